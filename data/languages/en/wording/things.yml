thing.after: "after {distance}"
thing.at_start: "at the start"
thing.where: "That's {places}."
thing.first: "The first come {places}."
thing.longest: "The longest stretches are {places}."
thing.crossings:
  "=0": "The map shows no street to cross on it."
  "=1": "You cross one street."
  other: "You cross {count} streets."
thing.some_signalled:
  "=1": "One of those crossings has traffic lights."
  other: "{count} of those crossings have traffic lights."
thing.unsignalled: "The map shows none {places}."
thing.first_unsignalled: "The first without are {places}."
thing.all_signalled:
  "=1": "It has traffic lights."
  other: "They all have traffic lights."
thing.none_signalled: "The map shows no traffic lights there."
thing.lights:
  "=0": "The map shows no traffic lights on it."
  "=1": "The map shows one set of traffic lights on it."
  other: "The map shows {count} sets of traffic lights on it."
thing.aids: "The map records an audible signal at {audible} of its {count} crossings, and tactile paving at {tactile}. It often lacks such details."
thing.no_lift: "It uses no lift."
thing.tram_tracks:
  "=0": "The map shows no tram tracks on it or across it."
  "=1": "It meets tram tracks in one place."
  other: "It meets tram tracks in {count} places."
thing.along_tracks: "For {distance} in all it runs right along them."
thing.pushing: "You have to push the bike for {distance}."
thing.no_pushing: "By the map, you can ride all the way."
thing.slowed: "The time allows for {facts}."
thing.benches:
  "=0": "The map shows no bench on or near it."
  "=1": "The map shows one bench on or near it."
  other: "The map shows {count} benches on or near it."
thing.bench_gap: "The longest stretch without one is {distance}, and begins {start}."
thing.keeps_direction: "The route keeps to their direction."
thing.stops:
  "=0": "It has no stops."
  "=1": "Its one stop is {names}."
  other: "The stops, in their order, are {names}."

suppose.takes: "It would take {time} {mode}, for {distance}. As planned it takes {before} {usual}."
suppose.offer: "Shall I switch to that?"
suppose.not_of_tours: "I can't tell that for another way of travelling without planning the tour again."

button.switch: "Switch to that"
button.allow_lift: "Allow the lift"
button.keep_avoiding: "Keep avoiding it"

notice.needs_lift: "That takes a lift, which you asked to avoid."

avoid.only_crosses: "It only crosses {places}."
avoid.left: "{distance} is left"
avoid.within: "it comes within {distance}"
avoid.touched: "only a few metres"
avoid.parks: "It keeps out of parks."
avoid.parks_left: "I couldn't keep it entirely out of parks: {distance} is left."
avoid.station_lifts: "I can't promise that the stations can be used without a lift."
avoid.lasting: "I'll keep away from {places} on every trip in this conversation. I forget it a day after your last message."
avoid.no_longer: "I'm no longer keeping away from {places}."

passes.stops: "It stops at {place}."
