# The widget's strings, which its JavaScript reads as t("KEY", {blank: value}).
chat.conversation: Conversation
chat.message: Message
chat.placeholder: Where to, and what kind of way?
chat.llm: Your messages may be sent to a language model to be read, without your position or who you are.
chat.send: Send
chat.restart: Start over
chat.you: 'You:'
chat.assistant: "{assistant}:"
chat.thinking: Waiting for the reply
chat.reconnecting: No connection. Trying again…
chat.lost: The connection dropped before my reply arrived.
chat.failed: Sorry, that did not work.
chat.send_again: Send again
chat.expired: "This conversation has expired, so I no longer have its plans."
chat.plan_again: "Plan that trip again"
chat.dictate: Speak your message
chat.read_aloud: Read replies aloud
chat.heard_nothing: I heard nothing. Please try again.
chat.no_microphone: Dictation is not available. Check that this site may use the microphone.
# For suggestions: a regular expression for what comes before a place's name, and what is typed after one.
chat.before_place: (?:^|\s)(?:to|from|via|near|past|at|around|avoid)\s+(?:the\s+)?
chat.after_place: ' '

embed.open: Plan a route
embed.title: Route assistant
embed.close: Close
embed.loading: "Loading…"
embed.failed: "The route assistant cannot be shown on this page."
embed.new_tab: "Open it in a new tab"

explanation.this_route: This route
feedback.up: "Helpful"
feedback.down: "Not helpful"
feedback.thanks: "Thank you for your rating."
feedback.ask: "May the people who run {assistant} read this one message and its reply?"
feedback.kept: "Nothing else is sent. It is kept for {days} days, or until you say “forget me”."
feedback.send: "Yes, send it"
feedback.decline: "No, thanks"
feedback.sent: "Sent. Thank you."
feedback.failed: "That was not sent. Please try again."
feedback.too_many: "No more can be sent from this connection today."

follow.route: "Follow this route"
follow.tour: "Follow this tour"
follow.starting: "Starting guidance."
follow.end: "End"
follow.voice: "Speak the turns"
follow.recentre: "Centre on my location"
follow.locating: "Finding your location…"
follow.no_position: "Your location is not available. Check that this site may use it."
follow.outside: "You are outside this map."
follow.vague: "Your location is too rough to guide you. Waiting for a better one."
follow.may_sleep: "The screen may turn off here, which pauses guidance."
follow.now: "Now"
follow.ahead: "In {distance}: {step}"
follow.then: "Then: {step}"
follow.arrived: "You have arrived"
follow.not_at_start: "You are not at the start yet"
follow.to_start: "Guide me to the start"
follow.from_here: "Join the route here"
follow.at_start: "Reach the start of your route"
follow.skip: "Skip the next stop"
follow.off: "You are off the route"
follow.planning: "Finding a way from here…"
follow.new_route: "You left the route. Here is a new one."
follow.over_limit: "The trip now comes to {length}, over your limit of {limit}."
follow.late: "You will arrive at about {time}, not by {limit}."
follow.misses_ride: "You may miss line {line} at {time}."
follow.ride_was_due: "Line {line} was due at {time}."
follow.off_ride: "You seem to be far from this line’s route."
follow.find_journey: "Find a new journey from here"
follow.new_journey: "Here is a new journey. It arrives at {time}."
follow.offline: "I cannot get a new route just now. Head for the line on the map."
follow.no_way: "I found no way from here that suits this trip."
follow.join_straight: "Go straight on to rejoin your route"
follow.join_left: "Turn left to rejoin your route"
follow.join_right: "Turn right to rejoin your route"
follow.join_u_turn: "Turn around to rejoin your route"

map.region: Map
map.canvas: Map of {city}. Arrow keys move it, and Enter chooses its centre.
map.unavailable: This browser cannot draw the map. The chat still works.
map.locate: Show my location
map.zoom_in: Zoom in
map.zoom_out: Zoom out
map.no_position: Your location is not available. Allow it for this site, or tap the map.
map.outside: You are outside the map of {city}. Tap the map instead.
map.heat: Heat map
map.heat_word: Word for the heat map
map.heat_placeholder: 'Any word: quiet, coffee…'
map.heat_time: Time of day
map.heat_close: Close the heat map
map.heat_unknown: I have no map for “{word}”. Try another word.
map.heat_read_as: I read “{word}” as “{guess}”.
map.less: Less
map.more: More

notes.add: Add a note
notes.placeholder: What should others know about this spot?
notes.public: Anyone can read it. Your name is not shown.
notes.send: Add
notes.drag: Drag the pin to move your note.
notes.moved: Move my note here
notes.pin: 'Note: {text}'
notes.by_visitor: A visitor, {date}
notes.on_map: Show a note on the map
notes.reported: Reported as blocked, not confirmed
notes.confirmed: Closed by the city
notes.title: Notes
notes.list_queue: To review
notes.list_accept: On the map
notes.list_reject: Rejected
notes.none: There are none.
notes.accept: Accept
notes.only_warn: Only warn
notes.reject: Reject
notes.reopen: Reopen the way
notes.close: Close the way…
notes.erase: Erase
notes.sure: Erase this note for good?
notes.days: Days closed
notes.radius: Radius in metres (0 closes the nearest stretch)
notes.confirm: Close it to routes
notes.cancel: Cancel
notes.closed: '{distance} of street is closed.'
notes.public_later: Anyone can read it once a moderator has approved it. Your name is not shown.
notes.own: Your notes
notes.status_accept: On the map
notes.status_review: Waiting for a moderator
notes.status_reject: Not accepted
notes.delete: Delete
notes.deleted: Deleted
notes.report: Report
notes.report_sent: Thank you. A moderator will look at this note.
notes.report_failed: The report was not sent. Please try again.
notes.too_many_reports: No more reports can be sent from this connection today.
notes.gone: This note is no longer on the map.
notes.range: '{first}–{last} of {total}.'
notes.mode_approval: No note is public until you accept it.
notes.mode_automatic: Notes that pass the checks are public at once.
notes.mode_off: Notes are turned off, so visitors see none.
notes.previous: Previous page
notes.next: Next page
notes.refresh: Refresh
notes.search: Words in the note
notes.near: Near a place
notes.in_view: Only in the map's view
notes.filter: Search
notes.reports: 'Reports: {count}'
notes.keep: Keep
notes.sure_closed: Erase this note for good? The street stays closed until you lift the closure.
notes.geojson: Export this tab as GeoJSON
notes.csv: Export this tab as CSV
events.list: "Events"
trails.list: "Themed trails"
trails.stops: "{count} stops"
trails.take: "Take this trail"
content.title: "Content"
content.kinds: "Kind of content"
content.sights: "Sights"
content.trails: "Trails"
content.events: "Events"
content.calendars: "Calendars"
content.answers: "Answers"
content.aliases: "Aliases"
content.sights_help: "Add a sight, or describe, feature or hide one of the map's. The map's other sights stay."
content.trails_help: "A trail is a themed walk with its stops in your order. Visitors ask for it by name."
content.events_help: "These answer “what's on this weekend?”. Those from a calendar are changed in that calendar."
content.calendars_help: "An iCalendar feed is read every hour. Save it again to read it now."
content.answers_help: "Your answers to common questions. One never takes the place of a route or a search that succeeds."
content.aliases_help: "Other names for a place, and other words for a wish or a kind of place."
content.sights_columns: "name, text, lat, lon, place, category, hours, minutes, status, link, picture, credit"
content.trails_columns: "trail, trail_text, order, stop, lat, lon, text, minutes, link, picture, credit"
content.events_columns: "name, starts, ends, venue, text, category, status, repeat, until, link, picture, credit"
content.answers_columns: "question, answer, link, place"
content.aliases_columns: "alias, place, lat, lon, word, language"
content.file_help: "CSV, Excel or JSON, or .ics for events. Columns: {columns}. A heading such as text_ja gives a translation."
content.add: "Add"
content.import: "Import a file"
content.file: "File"
content.encoding: "Encoding"
content.date_order: "Dates such as 01/02/2030"
content.date_order.none: "As the file shows"
content.date_order.dmy: "Day first"
content.date_order.mdy: "Month first"
content.replace: "Remove those that the file lacks"
content.sure_replace: "Remove all of this kind that the file lacks? That cannot be undone."
content.too_large: "The file is over {size} MB. Split it, or use the command wayword content import."
content.imported: "Saved: {saved}. Removed: {removed}."
content.filter: "Search this list"
content.more: "{count} more. Search to find them."
content.edit: "Edit"
content.remove: "Remove"
content.removed: "Removed"
content.sure: "Remove “{title}”? That cannot be undone."
content.save: "Save"
content.saved: "Saved, and in use now: {title}"
content.back: "Back to the list"
content.language: "Language"
content.any_language: "Any"
content.name: "Name"
content.text: "Text"
content.link: "Link"
content.picture: "Picture"
content.credit: "Picture's credit"
content.remove_picture: "Remove the picture"
content.bad_picture: "{file} is not a picture that this browser can read. Try a JPEG or a PNG."
content.sight_place: "Place"
content.sight_place_help: "Leave it empty if the map has this name. Else give an address or a position, such as 60.17, 24.94."
content.mapped: "The map's own"
content.new: "Added to the map's"
content.status: "Suggestions and tours"
content.status.listed: "As usual"
content.status.featured: "Featured"
content.status.hidden: "Hidden"
content.hours: "Opening hours"
content.hours_help: "As OpenStreetMap writes them. Write “off” while it is closed."
content.category: "Category"
content.minutes: "Minutes there"
content.stop: "Stop"
content.stop_text: "What to see there"
content.add_stop: "Add a stop"
content.earlier: "Move up"
content.loop: "It ends at its first stop"
content.starts: "Starts"
content.ends: "Ends"
content.hour: "At"
content.times_help: "In the city's time. Leave the hours empty if it is on all day."
content.repeat: "Repeats"
content.repeat.none: "No"
content.repeat.daily: "Every day"
content.repeat.weekly: "Every week"
content.until: "Until"
content.venue: "Venue"
content.cancelled: "Cancelled"
content.over: "Over"
content.unplaced: "No place on the map"
content.dates: "{count} dates"
content.from_feed: "From a calendar"
content.url: "Address of the feed"
content.count: "Events: {count}"
content.read: "Read {time}"
content.questions: "Question"
content.questions_help: "One way to ask it on each line. Visitors see the first. More ways find more visitors."
content.answer: "Answer"
content.answer_place: "A place to go to"
content.alias: "Alias"
content.alias_place: "The place that it names"
content.word: "Or the word that it means"
content.word_help: "A wish such as quiet, or a kind of place such as pharmacy."
road_closures.title: Closures
road_closures.count: 'Closures: {count}'
road_closures.none: No street is closed.
road_closures.way: OpenStreetMap way {way}
road_closures.until: Until {time}
road_closures.radius: within {distance}
road_closures.lift: Lift the closure
road_closures.sure: Open {title} to routes again?
road_closures.lifted: Lifted
road_closures.unplaced: 'Not in force here: it is from an earlier version, and may be another city''s. If it belongs here, add it again.'

operator.title: The operator's page
operator.pages: Pages
operator.token: The operator's token
operator.token_help: It is WAYWORD_TOKEN, or else in the file “token” in WAYWORD_HOME.
operator.wrong_token: That is not this server's token.
operator.sign_in: Sign in
operator.sign_out: Sign out
operator.retry: "Try again"
insight.title: "Insight"
insight.export: "Export as CSV"
insight.requests: "Requests"
insight.messages: "Typed or spoken"
insight.typed: "Typed or spoken: {count}"
insight.not_understood: "Not understood"
insight.in_part: "Understood in part: {share}"
insight.thumbs: "{up} up, {down} down"
insight.by_day: "By day"
insight.day: "Day"
insight.as_table: "As a table"
insight.nothing: "Nothing in this period."
insight.privacy: "These are counts only. A name is listed once at least {people} different people have asked for it, and who asked is not stored."
insight.meaning: "“Not understood” is what was declined as unclear or off the topic, or asked about. A message that was misread unnoticed is not among it."
insight.unknown_places: "Places not found"
insight.unknown_words: "Words not known"
insight.destinations: "Top destinations"
insight.wanted: "Wishes"
insight.avoided: "Wishes to avoid"
insight.languages: "Languages"
insight.kinds: "Kinds of reply"
insight.unlisted: "Requests for names that are not listed: {count}"
insight.add_alias: "Add as an alias"
insight.dismiss: "Dismiss"
insight.dismissed: "Taken off the list, until several people ask for it again."
insight.means_place: "It is a place"
insight.means_word: "It is a wish or a kind of place"
insight.which_place: "The place that it means"
insight.which_word: "The word that it means, such as quiet or pharmacy"
insight.add: "Add"
insight.added: "“{alias}” now means “{meant}”."
insight.exchanges: "Exchanges that visitors sent"
insight.exchanges_kept: "Each visitor agreed to send theirs. It is erased after {days} days."
insight.no_exchanges: "None in the last {days} days."
insight.more: "Show more"
insight.kind_route: "Route"
insight.kind_no_route: "No route possible"
insight.kind_question: "A question back"
insight.kind_tour: "Tour"
insight.kind_places: "Places of a kind"
insight.kind_place: "About a place"
insight.kind_spots: "Sights"
insight.kind_streets: "Streets for a word"
insight.kind_note: "A note added or changed"
insight.kind_notes: "Notes listed"
insight.kind_transit_report: "A rider's report"
insight.kind_transit_status: "Transit status"
insight.kind_transit_opinion: "Riders' opinions"
insight.kind_handoff: "Link or GPX"
insight.kind_directions: "Directions"
insight.kind_explanation: "Why this route"
insight.kind_events: "Events"
insight.kind_trails: "Trails"
insight.kind_answer: "One of your answers"
insight.kind_route_answer: "About the route"
insight.kind_smalltalk: "Small talk and help"
insight.kind_out_of_scope: "Declined"
insight.kind_emergency: "Emergency"
look.title: "Name and look"
look.name: "The assistant's name"
look.logo: "Logo (SVG, PNG, JPEG or WebP)"
look.remove_logo: "Remove the logo"
look.bad_logo: "{file} cannot be read as a picture. Choose an SVG, PNG, JPEG or WebP file."
look.colour: "Colour"
look.pick: "Pick from a palette"
look.colour_help: "Text in this colour is made darker or lighter where it would be hard to read."
look.city: "The city's name"
look.greeting: "Greeting"
look.greeting_help: "If it is empty, the built-in greeting is used."
look.examples: "Example questions"
look.examples_help: "Up to five, one on each line. Each is sent as if the visitor had typed it, so try them."
look.try: "Try what is saved, in the widget"
look.save: "Save"
look.saved: "Saved. Visitors see it from their next visit."
look.now: "As visitors see it"
look.sample: "A quiet walk to the station"
start_codes.title: "QR codes"
start_codes.about: "A sign for a hotel's desk or a harbour. Its code opens the assistant with that place as the start."
start_codes.place: "Where the sign will be"
start_codes.place_help: "Type a name or an address, or tap the map."
start_codes.name: "What to call it, if not as the map does"
start_codes.address: "The assistant's public address"
start_codes.make: "Make the code"
start_codes.local: "This address works only on this computer. Give the public one before you print."
start_codes.code: "QR code"
start_codes.scan: "Scan to find your way from here"
start_codes.print: "Print"
start_codes.download: "Download {kind}"

page.language: Language
page.resize: Resize the chat
page.unreachable: "The server did not answer. Check your connection, and try again."

route.options: Routes
route.number: Route {number}
route.poor_fit: Poor fit
route.good_fit: Good fit
route.quickest: Quickest
route.against_quickest: Against the quickest route
route.hazards: 'Take care:'
route.steps: Steps ({count})
route.profile: 'Heights along the route, from {low} to {high}'
route.climb: 'Up {up}, down {down}, steepest {percent}%'
route.gpx: Download GPX
route.maps_app: Open in Google Maps
route.share: Share link

places.list: Places found
places.add_stop: Add as a stop
places.details: Details
places.on_the_way: on the way
places.what_is_here: What is here?
spots.go: Take me there
spots.go_to: To {place}
spots.seen: Seen it
spots.about: about {time}
spots.near: What to see near here
spots.list: Suggested spots

streets.score: '{score} out of 100'

tour.timeline: The tour's stops
tour.swap: Swap {place} for something else
tour.drop: Leave out {place}
tour.wait: wait {time}

transit.title: "Transit"
transit.walk: "Walk {time}"
transit.towards: "towards {headsign}"
transit.late: "{minutes} min late"
transit.legs: "The journey"
transit.operator: "Operator"
transit.confirmed: "Several riders"
transit.unconfirmed: "Unconfirmed"
transit.upcoming: "Announced"
transit.confirm: "Confirm"
transit.dismiss: "Dismiss"
transit.lift: "Lift"
transit.decide: "Decide on: {title}"
transit.for: "A decision holds for"
transit.only_warns: "Riders' reports only warn. One that you confirm changes everyone's journeys, and one that you dismiss is shown to no one."
transit.did_confirm: "Confirmed: {title}"
transit.did_dismiss: "No longer shown: {title}"
transit.negative: "Negative"
transit.neutral: "Neutral"
transit.positive: "Positive"
transit.active: "Disruptions"
transit.nothing: "None is reported."
transit.sources: "Sources"
transit.no_sources: "No source is set up, so only reports in chat are known."
transit.fresh: "Up to date"
transit.stale: "Stale"
transit.sentiment: "Sentiment by line"
transit.no_opinions: "No rider's message names a line in this period."
transit.days: {one: "{count} day", other: "{count} days"}
transit.by_day: "Day by day"
transit.day: "Day"
emergency.call: "Call {number}"
emergency.police: "police"
emergency.ambulance: "ambulance"
emergency.fire: "fire"

trip.title: Start, end and way of travel
trip.origin: Start
trip.destination: Destination
trip.origin_placeholder: Choose a start, or tap the map
trip.destination_placeholder: Choose a destination
trip.suggestions: Suggestions
trip.swap: Swap start and end
trip.walk: On foot
trip.wheelchair: By wheelchair
trip.bike: By bike
trip.car: By car
trip.transit: By public transport
trip.point: Point on the map
trip.my_location: My location
trip.use_my_location: Use my location
trip.set_origin: 'Start: {place}'
trip.set_destination: 'Destination: {place}'
trip.set_via: 'Stop: {place}'
trip.start_here: Start here
trip.end_here: Go here
trip.stop_here: Add a stop
trip.via: "New stop"
trip.via_placeholder: "Choose a stop"
trip.stops: "Stops"
trip.remove: "Remove {place}"
trip.remove_stop: "Remove this stop"
trip.undo: "Undo"
trip.when: "When"
trip.time: "Day and time"
trip.now: "Leave now"
trip.depart: "Leave at"
trip.arrive: "Arrive by"
trip.set_depart: "Leave: {time}"
trip.set_arrive: "Arrive by: {time}"
trip.link_copied: Link copied. It shows this trip, and not your conversation.
trip.copy_link: Copy this link
trip.open_link: Open the shared trip
trip.broken_link: This link is incomplete. Ask for it again.
transit.unsure: "None is known, but there is no current word from the operator."
transit.unreachable: "Not known: the server has not answered since {time}."
transit.cancelled: "Cancelled"
transit.departures: "Departures"
