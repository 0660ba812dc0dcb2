# What casts shade, and where people walk. The language of conditions is in docs/map-rules.md.
#   buildings, parts, buried, roofs: What stands, what does not, and what has no walls at the ground
#   metres_per_level, metres_above_levels, usual_metres, unknown_metres: Heights where the map has none
#   trees, woods, evergreen, tree_metres, crown_metres: Trees and their usual size
#   covered, raised: Ways that are always in the shade, or pass over a building
#   pavement_metres, no_left_pavement, no_right_pavement, mapped_pavements: Where people walk along a road
#   built_up: The streets by which missing buildings are noticed

buildings:
  - {building: "*", not building: ["no", ruins, collapsed, demolished, proposed]}
parts:
  - {building:part: "*", not building:part: "no"}
buried:
  - {location: [underground, underwater]}
  - {parking: underground, not building:levels: "> 0", not height: "> 0"}
  - {layer: "-*", not building:levels: "> 0", not height: "> 0"}
roofs:
  - {building: [roof, carport, canopy, bridge]}
  - {building:part: roof}
  - {building: "*", min_height: "> 2"}
  - {building: "*", building:min_level: "> 0"}
metres_per_level: 3.2
metres_above_levels: 1.5
usual_metres:
  - {when: {building: [shed, garage, garages, hut, kiosk, cabin, toilets, service, greenhouse, container,
                       guardhouse, transformer_tower, shelter]}, metres: 3}
  - {when: {building: [bungalow, barn, stable, farm_auxiliary]}, metres: 5}
  - {when: {building: [house, detached, semidetached_house, terrace, farm]}, metres: 7.5}
  - {when: {building: [church, cathedral, mosque, synagogue]}, metres: 20}
unknown_metres: 10

trees:
  - {natural: [tree, tree_row]}
woods:
  - {natural: wood}
  - {landuse: forest}
evergreen:
  - {leaf_cycle: [evergreen, semi_evergreen]}
  - {leaf_type: needleleaved, not leaf_cycle: deciduous}
tree_metres: 12
crown_metres: 8

covered:
  - {covered: "*", not covered: "no"}
  - {tunnel: "*", not tunnel: "no"}
  - {indoor: ["yes", corridor]}
  - {highway: [corridor, elevator]}
raised:
  - {bridge: "*", not bridge: "no"}
  - {location: [roof, rooftop]}

# How far a road's pavements are from its middle, unless it has a `width` or `lanes`.
pavement_metres:
  - {when: {highway: ["trunk*", "primary*"]}, metres: 8}
  - {when: {highway: "secondary*"}, metres: 7}
  - {when: {highway: "tertiary*"}, metres: 6}
  - {when: {highway: [residential, unclassified, road]}, metres: 5}
  - {when: {highway: [living_street, pedestrian]}, metres: 3}
no_left_pavement:
  - {sidewalk: [right, separate]}
  - {sidewalk:left: &absent ["no", none, separate]}
  - {sidewalk:both: separate}
no_right_pavement:
  - {sidewalk: [left, separate]}
  - {sidewalk:right: *absent}
  - {sidewalk:both: separate}
mapped_pavements:
  - {footway: sidewalk}
  - {path: sidewalk}

# Streets that have buildings along them. Where the map shows next to none, it has left them out.
built_up:
  - {highway: [residential, living_street, pedestrian, tertiary, secondary]}
