version: "3.1"

nlu:
  - intent: suggest_spots
    examples: |
      - what next?
      - where should I go next
      - what should I see
      - what should we visit now
      - what else is worth seeing
      - what's worth a look around [here]{"entity": "place", "role": "near"}
      - recommend a place to visit
      - suggest some [sights]{"entity": "wish", "role": "want"}
      - any recommendations nearby?
      - what is there to do near [King's Cross]{"entity": "place", "role": "near"}
      - things to see around [Hotel Astoria]{"entity": "place", "role": "near"}
      - what are the [must-see]{"entity": "wish", "role": "want"} spots
      - top [attractions]{"entity": "wish", "role": "want"}?
      - where to next
      - I've seen [Asakusa]{"entity": "place", "role": "visited"}, what now?
      - we've been to [Bar Basso]{"entity": "place", "role": "visited"} and [Ueno Park]{"entity": "place", "role": "visited"}, where next
      - already visited [Nezu Shrine]{"entity": "place", "role": "visited"}, [Cafe Nero]{"entity": "place", "role": "visited"} and [Little Venice]{"entity": "place", "role": "visited"}. Anything else?
      - just finished at [Piazza del Popolo]{"entity": "place", "role": "visited"}, what's a good next stop
      - did [Senso-ji]{"entity": "place", "role": "visited"} this morning, any ideas for the afternoon
      - I loved [Museum of Natural History]{"entity": "place", "role": "visited"}, anything similar?
      - something like [Basilica di San Pietro]{"entity": "place", "role": "visited"} but [quieter]{"entity": "wish", "role": "want"}
      - something like this but [quieter]{"entity": "wish", "role": "want"}
      - after [Queen Elizabeth Hall]{"entity": "place", "role": "visited"}, what do people usually visit
      - I've seen that
      - been [there]{"entity": "place", "role": "visited"} already
      - we did that one yesterday, what else
      - somewhere for [kids]{"entity": "wish", "role": "want"} nearby
      - any good [museums]{"entity": "wish", "role": "want"} to visit
      - a [historic]{"entity": "wish", "role": "want"} place to see close by
      - I'm at [Akihabara]{"entity": "place", "role": "origin"}, what's [interesting]{"entity": "wish", "role": "want"} to see around here
      - I'm bored, what can I check out
      - give me another place to visit
      - what do [tourists]{"entity": "wish", "role": "want"} see here
      - any [hidden gems]{"entity": "wish", "role": "want"} to explore
      - where would you take a visitor

  - intent: plan_tour
    examples: |
      - plan a tour
      - plan a [sightseeing]{"entity": "wish", "role": "want"} tour for me
      - give me [a 3 hour]{"entity": "duration", "role": "target"} tour
      - [a two hour]{"entity": "duration", "role": "target"} [walking](mode) tour from [Asakusa]{"entity": "place", "role": "origin"}
      - [three hours]{"entity": "duration", "role": "target"} from [Holiday Inn Express]{"entity": "place", "role": "origin"}, I like [art]{"entity": "wish", "role": "want"}
      - I have [four hours]{"entity": "duration", "role": "target"}, what can I fit in
      - we have [5 hours]{"entity": "duration", "role": "target"} in town, plan us an itinerary
      - make me an itinerary for the afternoon
      - plan my day
      - half a day of [sightseeing]{"entity": "wish", "role": "want"} starting at [La Fenice]{"entity": "place", "role": "origin"}
      - put together a tour of the highlights
      - show me the main [sights]{"entity": "wish", "role": "want"} in [90 minutes]{"entity": "duration", "role": "target"}
      - I want to see as many [attractions]{"entity": "wish", "role": "want"} as possible in [2 hours]{"entity": "duration", "role": "target"}
      - a tour of [historic]{"entity": "wish", "role": "want"} places, [3 hours]{"entity": "duration", "role": "target"}, from [here]{"entity": "place", "role": "origin"}
      - can you organise a [museum]{"entity": "wish", "role": "want"} tour by [bike](mode)
      - we're at [Bar Basso]{"entity": "place", "role": "origin"} with [3 hours]{"entity": "duration", "role": "target"} before our flight, build us a tour
      - a [sightseeing]{"entity": "wish", "role": "want"} loop from [Bar Basso]{"entity": "place", "role": "origin"} taking in several [landmarks]{"entity": "wish", "role": "want"}
      - a tour from [Prado]{"entity": "place", "role": "origin"} ending at [Mannerheimintie 12]{"entity": "place", "role": "destination"}
      - day trip plan with the [kids]{"entity": "wish", "role": "want"}
      - create a tour including [Sant'Agostino]{"entity": "place", "role": "via"} and [Covent Garden]{"entity": "place", "role": "via"}
      - I've a layover of [six hours]{"entity": "duration", "role": "target"} and want to hit the top spots
      - string a few [sights]{"entity": "wish", "role": "want"} together for this morning
      - show me around the city for [a couple of hours]{"entity": "duration", "role": "target"}

  - intent: change_tour
    examples: |
      - add [Giardini Margherita]{"entity": "place", "role": "via"} to the tour
      - put [Baker Street 221]{"entity": "place", "role": "via"} in the itinerary
      - remove [Tokyo Metropolitan Theatre]{"entity": "place", "role": "drop"} from the tour
      - take [Musée d'Orsay]{"entity": "place", "role": "drop"} off the itinerary
      - drop the [second]{"entity": "ordinal", "role": "drop"} stop
      - skip the [last]{"entity": "ordinal", "role": "drop"} stop of the tour
      - swap the [third]{"entity": "ordinal", "role": "drop"} stop for something else
      - replace [Riverside Drive]{"entity": "place", "role": "drop"} with [Sörnäinen]{"entity": "place", "role": "via"} in the tour
      - make the tour [two hours]{"entity": "duration", "role": "target"}
      - one more stop on the tour
      - fewer stops in the tour
