# Each language has these files and keys. Names in braces are filled in; docs/languages.md has the notation.
list.comma: ", "
quoted: "“{text}”"
day.today: today
day.tomorrow: tomorrow
day.at: "{day} at {clock}"
day.just_now: just now
read_as: I read “{said}” as {meant}.
place.here: your location
place.pin: the marked point

talk.greet: Hello! Tell me where you're going in {city} and what kind of way you'd like, and I'll find it.
talk.help: "I'm {name}. I find ways through {city} that suit you, not only the quickest."
talk.thank: You're welcome. Enjoy the trip!
talk.goodbye: Goodbye, and have a good trip!
talk.okay: Good. Tell me if you need anything else.
talk.never_mind: No problem. Tell me when you want to go somewhere.
talk.restart: Let's start afresh. Where would you like to go?
talk.language: English it is. Where would you like to go?
talk.languages: I speak {languages}. Just write in one of them.
talk.no_trip: We haven't planned a route yet. Tell me where you're starting and where you're going.
talk.nothing_to_undo: There's no earlier route to go back to.
talk.nothing_to_choose: There's no list to choose from just now. Tell me where you'd like to go.
talk.old_button: "That button is for a trip that I no longer have, so I've changed nothing. Tell me in words what you'd like."
choose.out_of_range:
  one: There's only one to choose from.
  other: There are only {count} to choose from.

# `help` prints every key that starts with "help.", in order.
help.1_routes: "• Ask for a route or a loop: on foot, by wheelchair, by bike or by car, with any wish (quiet, leafy, well-lit…) and a time limit."
help.2_edits: "• Then change it: “greener”, “shorter”, “via the cathedral”, “no stairs”, “the way back”, “undo”."
help.3_questions: "• Ask “why this way?”, “directions” or “where is it lively?”."
help.9_forget: "• I keep a conversation for a day. Say “forget me” to erase it now."

decline.off_topic: I can't help with that one. I can find you a route or a loop in {city}, as quiet, green or lively as you like.
decline.unavailable: I can't do that here. I can plan a route or a loop in {city}, or show where it's quiet, green or lively.
decline.bad_value: That has a value I can't use, so I've changed nothing. Could you say it another way?

example.way: A quiet walk from {origin} to {destination}
example.loop: A green 30 minute loop from {origin}
example.streets: Where is it lively?
button.my_trip: Back to my trip

talk.forget: "Your next message starts a new conversation."
talk.unchanged: "All right, I've changed nothing."
talk.privacy: "I don't store your messages, and a conversation is erased a day after its last one."
forget.llm: "A message may also be sent to a language model to be read, with the kind of request that we are on, but not your position or who you are. Whoever runs that model may keep it."
forget.kept: "I keep {things}."
forget.ask: "Shall I erase all of that? It can't be undone."
forget.done: "I've erased {things}."
forget.conversation: "this conversation (its trips and places)"
forget.notes:
  one: "one note of yours"
  other: "{count} notes of yours"
forget.reports:
  one: "one transit report"
  other: "{count} transit reports"
forget.opinions:
  one: "one opinion of a line"
  other: "{count} opinions of lines"
forget.exchanges: {"one": "one exchange that you sent with a rating", "other": "{count} exchanges that you sent with a rating"}
forget.counts: >-
  The one exception is a message that you agree to send with a rating, which is kept with its reply for {days} days.
  I also count requests, and the places and words that several people ask for, but not who asked.
access.kept_step_free: "I'm still keeping you away from steps, as you asked earlier. Shall I allow stairs from now on?"
access.kept_wheelchair: "I'm still planning for a wheelchair, as you asked earlier. Shall I plan on foot from now on, and allow stairs?"
access.still: "I'll still keep you away from steps."
access.stairs_again: "Stairs are allowed again."
unused.whole: "I haven't done anything about “{said}”."
unused.part: "I couldn't use all of “{said}”."
unused.unnamed: "Part of that doesn't apply here, so I've left it out."
decline.not_understood: "I couldn't make use of that, so I've changed nothing. Could you say it another way?"
decline.too_costly: "That's more than I can work out in one go, so I've changed nothing. Try fewer stops or wishes, or a shorter trip."
button.keep: "No, leave it"
button.forget: "Erase it all"
button.allow_steps: "Allow stairs"
talk.noted: "I see. Tell me if that changes where or how you'd like to go."
talk.no_tour: "We haven't planned a tour yet. Tell me how long you have, and I'll make one."
talk.lodging: "I'll remember that you're staying at {place}."
lodging.ask: "Where are you staying? Give me its name or address, and I'll remember it."
unused.later: "Once that's settled, I'll come to “{said}”."
edit.afresh: "This is a new trip, so the last one's stops, limits and times no longer apply."
edit.not_in_trip: "“{said}” isn't part of this trip, so there was nothing to take out."
events.unknown: "I don't know what's on in {city}, as I have no listings of events. I can suggest sights."
errand.taxi: "I can't order a taxi, but I can find a rank."
errand.taxi_rank: "taxi stand"
errand.weather: "I have no weather forecast, but I can keep a route in the shade or under cover."
errand.booking: "I can't book or buy anything, so you'd need to ask the place itself."
errand.call: "I can't make calls, but I can look up a place's number."
talk.not_right: "All right, I've changed nothing. If something is wrong, tell me what to change."
decline.no_plan: "There's nothing planned yet to change that way. Tell me where you'd like to go, or what you're looking for."
edit.back_without: "The way back leaves out {place}."
edit.stop_has_no_time: "A route has no times for its stops, so I haven't timed “{said}”. A tour can."
edit.near_what: "I'm not sure what should be near “{said}”, so the places are as they were."
button.past: "Go past {place}"
list.either: "{one} or {other}"
