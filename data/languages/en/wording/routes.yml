mode.walk: on foot
mode.wheelchair: by wheelchair
mode.bike: by bike
mode.car: by car
mode.paced: "{mode} at {kmh} km/h"
mode.car_pace: By car I go by each road's speed, so I can't change the pace.
mode.run: "running"

route.way: "From {origin} to {destination}{via}: {time} {mode}, {distance}."
route.loop: "A loop from {origin}{via}: {time} {mode}, {distance}."
route.via: ", via {stops}"
route.avoids: It keeps clear of {places}.
route.hazards: "Take care: the route includes {hazards}."
route.hazard: "{hazard} ({details})"
route.hazard_comma: ", "
route.hazard_count: "in {count} places"
route.unavoided: I couldn't keep entirely clear of {places}.
route.without_outline: "It keeps off what the map shows of {places}. The map lacks the outline, so it may still cross a part."
route.others: This is route {number}. You could also take {others}.
route.other: route {number} ({time}, {distance})
route.target_missed: You asked for {length}, and this is as near as the streets here let me get.
route.gap: The route only comes within {distance} of {place}. The map shows no closer way {mode}.
route.gap_then: The route only comes within {distance} of {place}. The map shows no closer way that is open then.

gain.scores: It scores {scores}.
gain.score: "{score} out of 100 for {word}"
gain.score_avoided: "{score} out of 100 for {word} (lower is better)"

# If no quality that is gained has a line here, `better.any` stands for them.
better.any: "closer to what you asked for"
better.quiet: quieter
better.lively: livelier
better.green: greener
better.waterside: more by the water
better.fashionable: more fashionable
better.historic: more historic
better.scenic: more scenic
better.artsy: artier
better.lit: better lit
better.shopping: better for shopping
better.food: better for food
better.nightlife: better for nightlife
better.romantic: more romantic
better.upscale: more upscale
better.jogging: better for running
better.smooth: smoother
better.shady: shadier
better.sheltered: "more sheltered"
better.cycling: "better for cycling"
better.flat: "flatter"
better.car_free: "further from cars"
better.sunny: "sunnier"

doubt.little_data: I have little data on {words} around here, so take that as a rough guide.
doubt.safety: I go by what the map and posts show, such as lighting and busy streets. That's no promise of safety, so use your own judgement.
doubt.unproven: There were too many ways to compare them all, so a better one may exist.

level.all: The map shows no steps on it, and confirms the whole way as step-free.
level.part: The map shows no steps on it. It confirms {confirmed} as step-free, and records no details for the other {unrecorded}.
level.none: The map shows no steps on it, but records no details that confirm it's step-free.
level.kerbs:
  one: The kerbs at one crossing aren't recorded.
  other: The kerbs at {count} crossings aren't recorded.
level.lifts:
  one: It uses a lift, and I can't tell whether that's working.
  other: It uses {count} lifts, and I can't tell whether they're working.

edit.same_route: That doesn't change the route.
edit.already_quickest: This is already the quickest way.
edit.no_other_route: I found no other way that's different enough to offer.
edit.no_more_routes: I found only {count} routes, so here's the first.
edit.undone: Back to the route before.
edit.loop_has_no_way_back: This is a loop, so it already brings you back. I can't turn it round.
edit.usual_loop: I've aimed for {time}. Tell me if you'd like it longer or shorter.
wish.unknown: I have nothing to judge “{word}” by here, so I've left that out.
wish.too_many: I can weigh {limit} wishes at once, so I've left out “{word}”.
length.longest: The longest I can plan is {length}.
length.nothing: That would leave no time or distance at all, so I've ignored it.
place.around: "{name} area"
place.centre: City centre
place.stands_in: "{place}, which is only named after it: my map lacks the place itself under that name"
place.unknown: I can't find “{said}” on my map of {city}.
place.none_of_kind: I can't find any “{said}” on my map of {city}.
place.the_city: "{said} is the whole city, so I need a place or street in it."
place.left_out: I've left out “{said}”, as I couldn't place it.
place.too_many: A trip can't take more places of that kind, so I've left out {place}.

ask.both: Where are you starting from? Tell me where you're heading too, or how long a loop you'd like.
ask.origin: Where are you starting from?
ask.origin_for: To {destination}, then. Where are you starting from?
ask.destination: Where to from {origin}? Or tell me how long you have, and I'll make it a loop.
ask.here: I can't see where you are. Share your location, or name a place or street near you.
ask.there: Which place do you mean?
ask.which: More than one place matches “{said}”. Which do you mean?
ask.did_you_mean: Is it one of these? If not, give me a street or a landmark near it.
ask.another_name: Could you give me another name for it, or a street or landmark nearby?
ask.change: What would you like to change? You can name other places, a wish, a time limit or another way to travel.

refuse.too_long: I can't do that within {limit}. Even the quickest way needs {time} {mode}, and is {distance} long.
refuse.trip: "I looked for a way between {places}."
refuse.allow: Shall I allow {length}?
refuse.far_from_street: My map of {city} has no way to go {mode} within {distance} of {place}. Try a place inside the city.
refuse.no_way: The map shows no way between those places {mode}. Try a start or end nearby.
refuse.no_level_way: The map shows no step-free way for that trip, and I won't send you over steps. Try a start or end nearby.
refuse.no_loop: I couldn't find a loop {mode} from there. Try another start or length.
refuse.same_place: That starts and ends at the same place. Name another destination, or I can make it a loop.

why.quickest: It's the quickest way {mode}, short of taking needless risks. Give me a wish, such as quiet or green, and I'll weigh that too.
why.length: I looked for a route of about {length} that repeats itself as little as possible.
why.best: I looked for the best way for {wishes} that adds at most a quarter to the quickest time.
why.best_within: I looked for the best way for {wishes} within {limit}.
why.best_of_length: I looked for a route of about {length} that does best for {wishes}.
why.chosen: You picked route {number}, which takes other streets than my first choice.
why.avoiding: avoiding {words}
why.step_free: I left out every way where the map shows steps.
why.stops: It has to pass {stops}.
why.evidence: "On {word}: {sentences}"
why.reasons: Compared with the rest of the city, these streets have {reasons}.
why.more: more {thing}
why.less: fewer {thing}
why.places: You pass or come near {names}.
why.post: A post from along the way says {text}.
why.measured: The city's own measurements cover most of the way.
why.skips: The quickest way ({time}) would take you along {streets}.
why.scale: A typical street scores 50. Where a whole district scores high, I compare with the streets around.

step.listed: "{number}. {step}"
step.one: "Step {number} of {total}: {step}"
step.with_distance: "{text} ({distance})"
step.no_more: That was the last step. You've arrived!
step.whole: It's {distance}, about {time} {mode}.
step.remaining: "{distance} to go, about {time} {mode}."
step.go_on: Keep going for {distance}.
step.replanned: You've left the route, so I've planned it again from where you are.
step.off_route: You're about {distance} from the route. Say “from here” and I'll plan it again.
step.far_from_start: "The route starts at {place}, {distance} from you, about {time}."
step.offer_start: "Shall I guide you to the start first?"

streets.best: "The best streets for {word} in {city}:"
streets.least: "The streets with the least of {word} in {city}:"
streets.best_near: "The best streets for {word} near {place}:"
streets.least_near: "The streets with the least of {word} near {place}:"
streets.item: "{number}. {name} ({score} out of 100)"
streets.none: No street here stands out for {word}.
streets.whole_city: I couldn't place “{said}”, so this is for the whole city.
streets.one_word: I show one word at a time, so I've left out {words}.
streets.which_word: What are you looking for? Quiet, green, lively, or any other word.
streets.unknown: I have nothing to judge “{word}” by here. Try another word.

button.why: Why this way?
button.directions: Directions
button.others: Another route
button.back: The way back
button.quiet: Quieter
button.green: Greener
button.lively: Livelier
button.route: Route {number} · {time}
button.quickest: Just the quickest
button.longer: Allow longer
button.guide: Step by step
button.next: Next
button.to_start: "The way to the start"
button.how_far: How far now?
button.loop: A loop of {time}
button.allow: Allow {length}
button.no_limit: No limit
button.bike: By bike
button.walk: On foot
button.no_stops: Without the stops
button.leave_out: Leave it out
button.go_to: To {place}

edit.no_such_stop: "There's no stop with that number."
edit.goal_left_out: "It no longer goes to {place}."
kind.offer_another: "That leaves no stop for “{what}”. Shall I choose another?"
button.another_stop: "Choose another"
edit.reordered: "I've put the stops in the order that keeps the way short."
edit.now_avoiding: "I'll keep away from {words} where I can."
edit.in_all: "With the way before it, that makes {time} in all."
edit.lasting: "I'll keep to that in this conversation, until you ask for something else."
edit.wishes_left_out: "Your earlier wishes don't apply to this trip."
button.earlier_wishes: "Use those too"
