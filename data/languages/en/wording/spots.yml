help.4_spots: '• Ask “what should I see next?”, or for a tour: “three hours from the station, I like art”.'
talk.greet_spots: Hello! I can suggest what to see next in {city}, or plan a tour that fits your time.
tour.undone: Back to the tour before.
example.spots: What should I see?
decline.no_streets: I have no street map of {city}, so I can't plan routes or score streets here. I can suggest what to see, or plan a tour.
reason.suits: A good match for {words}
reason.around: "The streets around it score well for {words}"
reason.like: Similar to {place}
reason.like_suits: Similar to {place}, and a good match for {words}
reason.followed: '{people} visitors came here straight from {place}'
reason.featured: A featured sight
reason.popular: One of the most visited spots
reason.main_sight: One of the main sights
reason.known: A well-known sight
reason.close: Only a few steps away
reason.other: A local landmark
hours.open: Open {spans}
hours.open_now: "Open now, {spans}"
hours.always: Open all day
spots.intro: 'These are worth seeing in {city}:'
spots.intro_near: 'From {place}, I''d suggest:'
spots.item: '{number}. {name} ({category}). {details}.'
spots.between: '. '
spots.way: '{time} {mode}'
spots.way_about: About {time} {mode}
spots.closed: I've left out what is closed, or likely to be, by the time you get there.
spots.where: Tell me where you are, and I'll say how far each is.
spots.none: I have nothing more to suggest in {city} that is within reach and open.
spots.none_suits: I found nothing open and within reach that fits {words}.
spots.seen: 'Noted: you''ve seen {places}.'
spots.off_map: My map of {city} has no way from {place}.
button.more_spots: Something else
button.tour: Plan a tour
button.tour_start: Take me to the first stop
button.tour_loop: End where I start
button.tour_longer: An hour more
button.tour_morning: Start at 10:00
tour.intro:
  one: Here is a tour of {time} from {place}, with one stop and {travel} {mode}.
  other: Here is a tour of {time} from {place}, with {count} stops and {travel} {mode}.
tour.item: '{number}. {enters}–{leaves} {name}{details}'
tour.details: ' ({text})'
tour.end: You reach {place} at {clock}.
tour.estimated: I have no street map here, so the times between stops are estimates.
tour.unknown_hours: I don't know the opening hours of {places}, so check before you go.
tour.usual_time: I've allowed {time}; tell me if you have more or less.
tour.usual_start: I've started it at {place}; tell me if you start elsewhere.
tour.length: A tour takes {shortest} to {longest}, so I've planned for {time}.
tour.none: I can't fit any open spot into {time} from {place}. Try more time, another hour or another start.
tour.no_room: '{place} doesn''t fit in the time, so I''ve left it out.'
tour.closed: '{place} is closed then, or likely to be, so I''ve left it out.'
tour.not_a_stop: “{said}” isn't a stop of this tour.
tour.afresh: I've chosen the stops again to suit that.
tour.ferry: "{place} can only be reached by ferry, so I've left it out."
edit.order_unknown: "I can't tell which stop “{said}” is, so the order doesn't go by it."
button.tour_another: "Add another"
tour.has_kind: "For “{what}”, the tour already stops at {place}."
tour.no_more_km: "Another stop doesn't fit in the time and {distance}."
tour.made_room_km: "To keep within the time and {distance}, I've left out {places}."
tour.no_room_km: "{place} doesn't fit in the time and {distance}, so I've left it out."
tour.none_km: "I can't fit any open spot into {time} and {distance} from {place}. Try more time, a longer way or another start."
tour.within: "Your limit is {distance}."
tour.distance_walked: "You walk {distance} of it."
tour.distance: "That's {distance} in all."
tour.same_stops: "The stops stay the same."
tour.same: "That doesn't change the tour."
tour.no_more: Another stop doesn't fit in the time.
tour.none_suits: Nothing that fits {words} is open and within reach then, so these are other sights.
tour.how_to_change: 'You can add, drop or swap stops: “swap the second stop”.'

tour.steps: "The map says that {place} has steps, so I've left it out."
tour.starts: "It starts {time} and ends at {clock}."
tour.cut_short: "To be done by {clock}, it can take only {time}."
tour.no_time_left: "There is no time for a tour that ends {time}, so I haven't kept to that."
tour.unfound: I found no place for “{what}” that is open and within reach of the tour.
tour.no_meal: I found no restaurant that is open and fits into the tour.
tour.outside: The map says that {place} has steps, so you'll see it from outside.
reason.from_outside: From outside, as the way in has steps
reason.lunch: Lunch
reason.dinner: Dinner
reason.meal: A break to eat
sketch.world_heritage: a World Heritage Site
sketch.year: dating from {year}
sketch.architect: designed by {name}
sketch.artist_name: a work by {name}
spots.intro_top: 'The top sights of {city}:'
spots.shut: Closed today
spots.too_many: I list {count} at a time. Ask for more to see the next ones.
tour.kept: "I've kept {places} from before."
tour.not_kept: "This is a new tour, without {places}. Say “undo” for the one before."
tour.replaces: "“{what}” takes the place of {place}."
tour.end_given_up: "It now ends where it starts, and no longer at {place}."
tour.must_stays: "{place} stays, since you asked for it."
tour.mistimed: "I couldn't fit {place} in when or for as long as you asked, so it is {enters}–{leaves}."
tour.past_end: "It no longer has to be over by {clock}."
tour.not_reversed: "It can't be done the other way round at those hours."
tour.diet_unused: "The tour has no meal that is known to suit {words}. I'll keep to that for any meal."
tour.stop_times: "{place} is stop {number}, {time} from {before}. You are there {enters}–{leaves}."
button.tour_afresh: "Start afresh"
button.tour_meal: "Add a meal"
button.all_of_them: "All of them"
spots.for_time: "You would set out {time}."
spots.none_closer: "I know of nothing closer that is open."
spots.not_both: "Nothing also fits {words}, so I've let that go."
tour.all_open: "I go by what is open at the time of each visit."
tour.untimely: "The tour doesn't run at the time for “{what}”, so I've left that out."
tour.next_stop: "Next on your tour is {place}."
tour.made_room: "To fit the time, I've left out {places}."
tour.offer_km: "Shall I allow {distance}?"
button.tour_walk: "Just the walk"
tour.offer_walk: "Shall I plan just the way past these stops, without the visits?"
tour.spare: "I found nothing more that fits, so it leaves you {time} free."
tour.none_of_kind: "I couldn't fit in any “{what}” at those hours and with your other wishes."
tour.reordered: "The stops come in another order, to fit the time."
button.for_children: "For children"
spots.not_for_children: "I haven't chosen these with children in mind. Shall I?"
tour.unknown_place: "I can't find “{said}” on my map, so the tour is without it."
tour.hurried: "To fit in what you asked for, I've made the visits shorter than usual."
tour.new: "I've added {places}."
tour.gone: "It no longer stops at {places}."
tour.all_asked: "You asked for each of these stops, so tell me which to drop."
