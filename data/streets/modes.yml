# Who may go where, and how fast. The language of conditions is in docs/map-rules.md.
#   like, pushed: A mode whose rules follow these; one whose ways it may use on foot
#   access: Its access keys, most specific first
#   open, local, never: Ways that it may use by default, only to start or end a trip, or not even if signed
#   directions: One-ways. The first that holds decides.
#   kmh, speeds, share_of_maxspeed: Its usual speed, its speed by highway, and its most
#   slower, climb, downhill, seconds_per_step: Factors on time, for slopes, and for each stair
#   barriers, obstacles: Nodes that stop it unless its own key allows, or always
#   waits, turns: Seconds at nodes and turns. A mode with turns obeys turn restrictions.

walk:
  access: [foot]
  kmh: 4.8
  open:
    - highway: [trunk, trunk_link, primary, primary_link, secondary, secondary_link, tertiary, tertiary_link,
                unclassified, residential, living_street, service, road, track, pedestrian, footway, path,
                steps, corridor, elevator, platform, crossing]
      not motorroad: "yes"
    - {not highway: "*"}
    - {highway: [cycleway, busway, trunk, trunk_link], sidewalk: [both, left, right, "yes"]}
    - {highway: cycleway, segregated: ["yes", "no"]}
  never:
    - {sac_scale: [alpine_hiking, demanding_alpine_hiking, difficult_alpine_hiking]}
  directions:
    - {when: {oneway:foot: ["no", "false", "0"]}, go: both}
    - {when: {oneway:foot: &yes ["yes", "true", "1"]}, go: forward}
    - {when: {oneway:foot: &reverse ["-1", reverse]}, go: backward}
    - {when: {conveying: forward}, go: forward}
    - {when: {conveying: backward}, go: backward}
    # `oneway` is for vehicles, so it binds walkers only where no vehicle goes.
    - {when: {oneway: *yes, highway: &foot_only [footway, steps, corridor], not bicycle: &rideable ["yes", designated, permissive]}, go: forward}
    - {when: {oneway: *reverse, highway: *foot_only, not bicycle: *rideable}, go: backward}
  slower:
    - {when: {surface: [sand, mud]}, times: 1.4}
    - {when: {sac_scale: [mountain_hiking, demanding_mountain_hiking]}, times: 1.6}
  seconds_per_step: 0.5
  climb: 0.05
  downhill: {5: 0.93, 10: 1, 30: 1.5}
  barriers:
    - {barrier: &walls [wall, fence, hedge, retaining_wall, city_wall, ditch, debris, guard_rail, "yes"]}
    - {entrance: [emergency]}
  waits:
    - {when: {highway: elevator}, seconds: 45}

wheelchair:
  like: walk
  step_free: true
  kmh: 3.9
  never:
    - {wheelchair: "no"}
    - {sac_scale: "*", not sac_scale: strolling, not wheelchair: &accessible ["yes", designated]}
    - {surface: [sand, mud, grass, rock, stepping_stones, pebblestone, woodchips], not wheelchair: *accessible}
    - {smoothness: [very_bad, horrible, very_horrible], not wheelchair: *accessible}
    - {tracktype: [grade4, grade5], not wheelchair: *accessible}
    - {incline: "> 8.4", not highway: steps, not wheelchair: *accessible}
    - {width: "< 0.75"}
    - {ford: "*", not ford: "no"}
  slower:
    - {when: {surface: [gravel, dirt, ground, earth, unpaved, grass_paver, unhewn_cobblestone]}, times: 2.5}
    - {when: {surface: [cobblestone]}, times: 2}
    - {when: {surface: [sett, "cobblestone:flattened", fine_gravel, compacted]}, times: 1.3}
    - {when: {smoothness: bad}, times: 1.5}
    - {when: {wheelchair: limited}, times: 1.5}
  climb: 0.15
  downhill: {3: 0.9, 6: 1.1, 12: 1.8}
  obstacles:
    - {wheelchair: "no", barrier: "*"}
    - {wheelchair: "no", highway: [elevator, crossing]}
    - {wheelchair: "no", kerb: "*"}
    - {wheelchair: "no", entrance: "*"}
    - {wheelchair: "no", door: "*"}
    - {barrier: [kissing_gate, cycle_barrier, motorcycle_barrier, cattle_grid, chain], not wheelchair: *accessible}
    - {door: revolving, not wheelchair: *accessible}
    - {kerb: rolled, not wheelchair: *accessible}
    - {barrier: "*", maxwidth:physical: "< 0.75"}
    - {barrier: "*", width: "< 0.75"}
    - {ford: "*", not ford: "no"}

bike:
  access: [bicycle, vehicle]
  kmh: 16
  open:
    - highway: [trunk, trunk_link, primary, primary_link, secondary, secondary_link, tertiary, tertiary_link,
                unclassified, residential, living_street, service, road, track, cycleway, path]
      not motorroad: "yes"
    - {route: ferry}
  never:
    - {highway: [steps, elevator]}
    - {sac_scale: "*", not sac_scale: [strolling, hiking]}
  directions:
    - {when: {oneway:bicycle: &no ["no", "false", "0"]}, go: both}
    - {when: {oneway:bicycle: *yes}, go: forward}
    - {when: {oneway:bicycle: *reverse}, go: backward}
    - {when: {cycleway: &opposite [opposite, opposite_lane, opposite_track, opposite_share_busway]}, go: both}
    - {when: {cycleway:left: *opposite}, go: both}
    - {when: {cycleway:right: *opposite}, go: both}
    - {when: {cycleway:left:oneway: &against ["-1", "no"], not oneway: *reverse}, go: both}
    - {when: {cycleway:right:oneway: *against, not oneway: *reverse}, go: both}
    - {when: {cycleway:both:oneway: *against}, go: both}
    - {when: {bicycle:backward: *rideable, not oneway: *reverse}, go: both}
    - &oneway_no {when: {oneway: *no}, go: both}
    - &oneway {when: {oneway: *yes}, go: forward}
    - &oneway_reverse {when: {oneway: *reverse}, go: backward}
    - &reversible {when: {oneway: reversible}, go: neither}
    - &roundabout {when: {junction: [roundabout, circular]}, go: forward}
    - &motorway {when: {highway: [motorway, motorway_link]}, go: forward}
  slower:
    - {when: {highway: [footway, pedestrian, living_street, platform, corridor]}, times: 1.5}
    - {when: {surface: [sett, cobblestone, unhewn_cobblestone, gravel, dirt, ground, earth, unpaved]}, times: 1.4}
    - {when: {surface: [sand, mud, grass, pebblestone, rock]}, times: 2.5}
    - {when: {highway: track, not surface: "*"}, times: 1.3}
    - {when: {smoothness: [very_bad, horrible, very_horrible]}, times: 1.6}
  climb: 0.15
  downhill: {3: 0.72, 6: 0.6, 12: 0.65, 25: 1.2}
  pushed: {like: walk, kmh: 3.6, seconds_per_step: 4, seconds_to_dismount: 10,
           never: [{conveying: "*", not conveying: "no"}]}
  barriers:
    - {barrier: *walls}
  obstacles:
    - {barrier: [stile, turnstile, full-height_turnstile, kissing_gate], not bicycle: *rideable}
  waits:
    - {when: {highway: elevator}, seconds: 60}
    - {when: {highway: traffic_signals}, seconds: 8}
    - {when: {barrier: [gate, cycle_barrier, wicket_gate]}, seconds: 8}
  turns: {seconds: 3, about_seconds: 30, about_anywhere: true}

car:
  access: [motorcar, motor_vehicle, vehicle]
  kmh: 25
  speeds:
    motorway: 95
    motorway_link: 55
    trunk: 70
    trunk_link: 45
    primary: 45
    primary_link: 35
    secondary: 40
    secondary_link: 32
    tertiary: 35
    tertiary_link: 28
    unclassified: 30
    living_street: 10
    service: 14
    track: 12
    pedestrian: 8
  share_of_maxspeed: 0.85
  open:
    - highway: [motorway, motorway_link, trunk, trunk_link, primary, primary_link, secondary, secondary_link,
                tertiary, tertiary_link, unclassified, residential, living_street, service, road]
      not service: [emergency_access, bus]
    - {route: ferry, ferry: [motorway, trunk, primary, secondary, tertiary, unclassified, residential]}
  local:
    - {service: [driveway, parking_aisle, drive-through]}
    - {highway: track}
  never:
    - {highway: [steps, elevator, corridor]}
    - {maxwidth: "< 1.8"}
    - {maxheight: "< 1.6"}
    - {smoothness: [horrible, very_horrible]}
  directions:
    - {when: {oneway:motorcar: *no}, go: both}
    - {when: {oneway:motorcar: *yes}, go: forward}
    - {when: {oneway:motor_vehicle: *no}, go: both}
    - {when: {oneway:motor_vehicle: *yes}, go: forward}
    - *oneway_no
    - *oneway
    - *oneway_reverse
    - *reversible
    - *roundabout
    - *motorway
  slower:
    - {when: {surface: [gravel, dirt, ground, earth, unpaved, sand, mud, grass]}, times: 1.6}
  barriers:
    - barrier: "*"
      not barrier: ["no", gate, lift_gate, swing_gate, sliding_gate, toll_booth, border_control, cattle_grid,
                    entrance, height_restrictor, sally_port, arch, kerb]
    - {barrier: kerb, not kerb: [lowered, flush, "no", rolled], not highway: crossing}
    - {highway: elevator}
  obstacles:
    - {barrier: "*", maxwidth: "< 1.8"}
    - {barrier: "*", maxheight: "< 1.6"}
  waits:
    - {when: {highway: traffic_signals}, seconds: 10}
    - {when: {highway: [stop, mini_roundabout]}, seconds: 3}
    - {when: {barrier: [gate, lift_gate, swing_gate, sliding_gate, toll_booth, border_control]}, seconds: 30}
  turns: {seconds: 6, about_seconds: 60, about_anywhere: false}
