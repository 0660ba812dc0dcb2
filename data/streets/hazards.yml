# What a sensible person goes round. The language of conditions is in docs/map-rules.md.
#   who: Modes, or step_free
#   when, unless, steeper_than: Where it holds
#   times, seconds: The detour that each second on it, and each such way or node, is worth
#   serious: Only the plain route may pass it

# A road's pavements are each read as a footway, from its `sidewalk:*` keys. The best of them gives the road
# the tag `pavement`: usable, poor or unusable. What is closed to a wheelchair in modes.yml is unusable too.
pavements:
  unusable:
    - {incline: "*steep*", not wheelchair: &accessible ["yes", designated]}
    - {kerb: [raised, regular]}
    - {kerb:height: "> 0.03"}
    - {smoothness: impassable}
  poor:
    - {wheelchair: limited}
    - {width: "< 0.9", not wheelchair: *accessible}
    - {smoothness: bad, not wheelchair: *accessible}
    - {surface: [cobblestone, unhewn_cobblestone, gravel, dirt, ground, earth, unpaved, grass_paver],
       not wheelchair: *accessible}

# Of a kind's rules, the first that holds counts.
kinds:
  fast_road:
    - who: &on_foot [walk, wheelchair]
      when:
        - {highway: &main_roads ["trunk*", "primary*", "secondary*", "tertiary*"], maxspeed: "> 75"}
        - {highway: *main_roads, maxspeed: &open_road [none, "*:rural", "*:nsl_*", "*:national", "*:trunk"]}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:forward: "> 75"}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:backward: "> 75"}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:type: *open_road}
        - {highway: *main_roads, not maxspeed: "*", source:maxspeed: *open_road}
        - {highway: *main_roads, not maxspeed: "*", zone:traffic: *open_road}
        - {highway: "trunk*", maxspeed: "> 65"}
        - {highway: "trunk*", not maxspeed: "< 55", sidewalk: &absent ["no", none]}
        - {highway: "trunk*", not maxspeed: "< 55", sidewalk:both: *absent}
        - &expressway {expressway: "yes"}
        - &motorroad {motorroad: "yes"}
        - &motorway {highway: "motorway*"}
      unless: &has_pavement [{pavement: "*"}]
      times: 6
      serious: true
    - who: *on_foot
      when:
        - {highway: &roads ["trunk*", "primary*", "secondary*", "tertiary*", unclassified, residential, road],
           maxspeed: "> 65"}
        - {highway: *roads, maxspeed: *open_road}
        - {highway: *roads, maxspeed: "> 55", sidewalk: *absent}
        - {highway: *roads, maxspeed: "> 55", sidewalk:both: *absent}
        - {highway: "trunk*", sidewalk: *absent}
        - {highway: "trunk*", sidewalk:both: *absent}
        - &unsigned_trunk {highway: "trunk*", not maxspeed: "*"}
      unless: *has_pavement
      times: 2
    - who: [bike]
      when:
        - {highway: ["trunk*", "primary*"], maxspeed: "> 85"}
        - {highway: ["trunk*", "primary*"], maxspeed: *open_road}
        - {highway: "trunk*", maxspeed: "> 65"}
        - *expressway
        - *motorroad
        - *motorway
      unless: &has_cycle_lane
        - {cycleway: &cycle_lanes ["*lane", "*track", share_busway], not cycleway: shared_lane}
        - {cycleway:both: *cycle_lanes, not cycleway:both: shared_lane}
        - {cycleway:left: *cycle_lanes, not cycleway:left: shared_lane}
        - {cycleway:right: *cycle_lanes, not cycleway:right: shared_lane}
      times: 4
      serious: true
    - who: [bike]
      when:
        - {highway: *main_roads, maxspeed: "> 65"}
        - {highway: *main_roads, maxspeed: *open_road}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:forward: "> 65"}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:backward: "> 65"}
        - {highway: *main_roads, not maxspeed: "*", maxspeed:type: *open_road}
        - {highway: *main_roads, not maxspeed: "*", source:maxspeed: *open_road}
        - {highway: *main_roads, not maxspeed: "*", zone:traffic: *open_road}
        - *unsigned_trunk
      unless: *has_cycle_lane
      times: 1.6

  climbing_path:
    - who: &all [walk, wheelchair, bike, car]
      when:
        - {via_ferrata_scale: "*"}
        - {highway: via_ferrata}
        - {via_ferrata: "*", not via_ferrata: "no"}
        - {climbing:grade:uiaa: "*", highway: "*"}
      times: 100
      seconds: 7200
      serious: true
    - who: *all
      when:
        - {sac_scale: [demanding_mountain_hiking, "*alpine_hiking"]}
        - {highway: [ladder, scramble]}
        - {ladder: "*", not ladder: "no"}
        - {rungs: "*", not rungs: "no"}
        - {safety_rope: "*", not safety_rope: "no"}
        - {assisted_trail: "*", not assisted_trail: "no"}
        - {scramble: "*", not scramble: "no"}
      times: 8
      seconds: 900
      serious: true

  mountain_bike_trail:
    - who: [bike]
      when:
        - {mtb:scale: "> 1"}
        - {mtb:scale:imba: "> 1"}
        - {mtb:type: &downhill_runs ["*downhill*", freeride, bikepark, northshore, slopestyle, dirtjump, trial]}
      times: 15
      seconds: 120
      serious: true
    - who: [bike]
      when:
        - {mtb:scale:uphill: "> 2"}
        - {highway: [path, track], smoothness: [horrible, very_horrible]}
      times: 3
    - who: *on_foot
      when: [{mtb:type: *downhill_runs}]
      unless: [{foot: *accessible}]
      times: 6
      serious: true

  ford:
    - who: *all
      when:
        - {ford: "*", not ford: &no_wading ["no", stepping_stones], depth: "> 0.3"}
        - {highway: ford, depth: "> 0.3"}
        - {ford: boat}
      seconds: 7200
      serious: true
    - who: *all
      when: [{ford: "*", not ford: *no_wading, depth: "< 0.06"}]
      seconds: 120
    - who: [bike, car, step_free]
      when: &fords [{ford: "*", not ford: "no"}, {highway: ford}]
      seconds: 900
      serious: true
    - who: [walk]
      when: [{ford: stepping_stones}]
      seconds: 120
    - who: [walk]
      when: *fords
      seconds: 900
      serious: true

  tide:
    - who: *all
      when:
        - {tidal: "*", not tidal: "no"}
        - {ford: tidal}
        - {hazard: ["tide*", "tidal*"]}
      unless: [{route: ferry}, {bridge: "yes"}, {floating: "yes"}]
      times: 10
      seconds: 1800
      serious: true

  poor_pavement:
    - who: [wheelchair]
      when: [{pavement: unusable, highway: *main_roads}]
      times: 8
      serious: true
    - who: [wheelchair]
      when: [{pavement: unusable}]
      times: 3
    - who: [wheelchair]
      when: [{pavement: poor}]
      times: 1.7
    # Whoever goes by transit in a wheelchair has step-free walks.
    - who: [step_free]
      when: [{pavement: unusable}]
      times: 2

  steep_slope:
    - who: [wheelchair]
      when: [{incline: "*steep*"}, {incline: "> 8.4"}, {highway: incline_steep}]
      unless: [{wheelchair: *accessible}, {highway: steps}]
      times: 8
      seconds: 300
      serious: true
    - who: [wheelchair]
      steeper_than: 12
      when: &any_street [{highway: "*"}]
      unless: &vouched_for [{wheelchair: *accessible}, {highway: [steps, elevator]}]
      times: 20
      serious: true
    - who: [wheelchair]
      steeper_than: 8.4
      when: *any_street
      unless: *vouched_for
      times: 8
      serious: true

  kerb:
    - who: [step_free]
      when:
        - {kerb: ["yes", unknown]}
        - {barrier: kerb, not kerb: "*"}
      unless: [{kerb:height: "< 0.031"}, {height: "< 0.031"}, {wheelchair: *accessible}]
      seconds: 120
