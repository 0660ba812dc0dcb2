# The small words of trips and tours, in the notation of docs/word-lists.md.

# Said alone, these shun ferries as the vehicle words of transit.yml do. In a notice they need not mean one.
boat: ship, ships, (ferry|boat) (ride|rides|trip|trips|crossing|crossings)

# What is said between and around a request's stops. A list may be left out.
stops:
  between: "between, in between"  # within a share
  after: "(after|following|once (we|i)'ve (seen|done|visited)) [the|a|an|our|my|seeing|visiting] [the]"  # before the other stop
  before: "(before|prior to) [the|a|an|our|my|seeing|visiting] [the]"
  # In other languages `then_after` and `then_before` follow the other stop, and a `topic` word may lead to it.
  then: "(then|followed by|after that) [on] [to] [the|a|an|some], →"  # between two stops, in their order
  in_order: "in (that|this|the same|exactly that|that exact|this exact|the given|the following) order, in the order (given|listed|i)"
  another: "(another|a second|a third|one more|an extra|an additional), (another|second) (stop|break) for [a]"  # before a kind, or with `then_another` after it
  only: "(only|just) [want|need|keep] (one|1|a single) [stop for]"  # before a kind, or with `then_only` after it
  then_only: "is enough, is plenty, only once, just once"
  with: "(with|serving|(that|which) (has|serves|sells|does)|for|to (buy|get|grab|pick up)) [some|good|a|an]"  # between two kinds that one place may be
  no_place: "all, that, this, it, them, i, we, you, he, she, they, anything, everything, dark, #"  # what follows `after` and is no stop
  # These only hide a shorter reading.
  ignored: >-
    (not|don't|doesn't|needn't) ~ in (that|this) order, not [right|straight|just] (after|before),
    (start*|begin*|finish*|end*|along|together|and) [off|up|it] with [some|good|a|an]

stop: "stop, stops"  # with a number, one of the plan's
# Where ordinals need a counter word, `item` has the phrases for an entry of a list.

# Words of a request that have no span.
cues:
  instead: "instead, in its place, in place of, rather than"
  train: >-  # to be caught
    (my|our) ~ (train|bus|coach), (catch|catching|make|for|miss|before) (the|a) ~ (train|bus|coach), (train|bus|coach)
    (is|leaves|goes|departs|at), train's,
    before (my|our|the) next one, between (trains|buses), (my|our) connection, (a|the) (train|bus|coach) to catch
  ship: >-
    ship, ship's, cruise, all aboard, (my|our) ~ (ferry|boat), (catch|catching|make|for|miss|before) (the|a) ~ (ferry|boat),
    (ferry|boat) (is|leaves|goes|departs|sails|at)
  flight: "(my|our|a|the) ~ (flight|plane), flight (is|leaves|goes|departs|at), flight's"
  no_connection: >-  # these hide a train, ship or flight
    (off|from|on|by) [the|my|our|a] ~ (train|bus|coach|plane|flight|ferry), (train|bus|coach|ferry) (station|stop|terminal),
    (train|bus|flight|plane|ferry) (lands|landed|arrives|arrived|gets in|got in), flight of (stairs|steps)
  afterwards: >-  # the way begins at a time that is not known
    afterwards, after (that|this|breakfast|brunch|lunch|dinner|supper|eating|work|coffee), after (the|my|our) ~, (once|when)
    (we|i|we've|i've) ~ (done|eaten|finished)
  children: "kid, kids, child, children, toddler, toddlers, grandkids, grandchildren, little ones"
  seeing: "sightseeing, take photos, highlights, (see|seeing|visit|visiting) [all] the (main|best|top|famous|important|city|town|centre)"  # a walk is for the sights
  appointment: "meeting, appointment, interview, reservation, booking, exam, a (show|concert|match), (show|concert|film|play|match|class|it) (starts|begins|is at), curtain"
# Words before a place, or with `then_` after it, that point back at one that was shown: `that` at the place itself,
# and `one` at an item of a list that is told by it. An `article` is `that` before a kind.
pointing:
  that: "that, this, those, the same"
  then_that: "(you|we|i) [just] (mentioned|listed|showed|suggested|found|said), (from|on|in) (the|your) list"
  one: "the one (on|in|at|by|from|called) [the]"
  then_one: "one"
  article: "the"
