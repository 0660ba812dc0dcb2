# What people ask about a route, in the notation of docs/word-lists.md. The longest phrase wins.

things:
  crossings: >-
    crossing, crossings, crosswalk*, zebra*, intersection*, junction*, (road|roads|street|streets) ~ (cross|crossed),
    (road|roads|street|streets) ~ to cross, (cross|crossing) ~ (road|roads|street|streets), (road|street) crossing*
  traffic_lights: >-
    traffic (light|lights|signal|signals), (red|pedestrian|stop|crossing) (light|lights), stoplight*, signals, signal(led|ed|ised|ized),
    green man, (set|sets) of lights, (many|at|with|have) lights
  crossing_aids: (audible|audio|acoustic|sound) [signal|signals], beep*, bleep*, tactile [paving]
  kerbs: kerb*, curb*
  lifts: lift, lifts, elevator, elevators
  stairs: stairs, stair, steps, staircase*, stairway*, (flight|flights) of (stairs|steps)
  cobbles: cobble*, setts
  unpaved: unpaved, gravel, dirt, mud, muddy
  tunnels: tunnel, tunnels, underpass*
  unlit: unlit, dark (bit|bits|part|parts|stretch|stretches)
  covered: covered, under cover, undercover, roof, roofed, sheltered, shelter, indoors, out of the rain, get wet
  bridges: bridge, bridges, footbridge*, overpass*, flyover*
  tram_tracks: (tram|streetcar|trolley) (track|tracks|rail|rails|line|lines), tramline*, rails, trams, tram (street|streets), tracks in the road
  one_way: one way (street|streets|road|roads|system|bit|bits), one ways, (it|them|any) one way
  pedestrian: pedestrian (zone|zones|street|streets|area|areas), pedestriani(s|z)ed
  pushing: >-
    ride (the whole way|all the way|all of it), rideable, push, pushing, dismount*,
    (walk|walking|wheel|wheeling) (the|my|our) (bike|bikes|bicycle), wheel it, get off (the|my) bike, get off (and walk|anywhere|at all)
  benches: bench, benches, seats, (place|places|somewhere|anywhere) to (sit|rest), without a (rest|seat)
  ice: icy, ice on, any ice, slippery, snow, snowy, gritted, ploughed, plowed, puddles, flooded
  streets: >-
    (which|what) (street|streets|road|roads|way), street names, (what's|what is) the route, (where|how) does (it|this|that|the route) go,
    what (does|will) it go (along|down|through)
  stops: (which|what|many|the|my|our) (stop|stops), order
  parks: park, parks
  # These only hide a shorter reading.
  other: >-
    (car|bike) (park|parks), (bus|tram) (stop|stops), (ferry|boat) crossing*, step free, stair free, many steps (will|would) (i|it),
    (can't|cannot|can not|unable to|not able to) ~ (stairs|steps), push (the|a|my|her|his) (pram|buggy|stroller|chair|wheelchair), pushing it

# Before or after a thing that is not wanted, where no negation stands.
shunning: avoid*, skip, lose, ditch, hate, rid of, out of, away from, scared of, afraid of
# As those do, these shun the thing that was just asked about.
without: without, rather not, (go|get) (round|around) (it|that|them)
not_minding: (don't|do not) mind, is (fine|ok|okay), happy to, can push, i'll push
# A wish that is to outlast the trip.
lasting: >-
  (i|we) always, always (avoid|keep|use|take|go|stay|prefer), avoid ~ always,
  remember, from now on, in [the] future, every time, never ever, never (send|take|route) (me|us), whenever i
# "How long if I walked?"
how_long: how long, how many minutes, how much (time|longer|quicker|faster), (would|is) ~ (quicker|faster|slower)
modes:
  walk: (i|we) [just] (walk|walked), on foot, walking instead, be walking
  bike: (i|we) [just] (cycle|cycled|biked), by (bike|bicycle), cycling instead
  car: (i|we) [just] (drive|drove), by (car|taxi), driving instead
  transit: (which|what) (tram|bus|metro|train), by (tram|bus|metro|train|public transport)
