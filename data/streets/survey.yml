# What a question about a route finds on it. The language of conditions is in docs/map-rules.md.

# A way that counts with its whole length.
ways:
  covered:
    - {covered: "*", not covered: "no"}
    - {tunnel: "*", not tunnel: "no"}
    - {indoor: ["yes", corridor]}
    - {highway: corridor}
  bridges: [{bridge: "*", not bridge: "no"}]
  one_way: [{oneway: ["yes", "-1"], not highway: [footway, cycleway, path, steps]}]
  pedestrian: [{highway: pedestrian}]

# To get over one of these is to cross a street. A driveway is none.
crossed:
  - highway: [trunk, trunk_link, primary, primary_link, secondary, secondary_link, tertiary, tertiary_link, unclassified,
              residential, living_street, busway]
# Of a crossing's node or way.
traffic_lights: [{highway: traffic_signals}, {crossing: traffic_signals}, {crossing:signals: "yes"}]
audible: [{traffic_signals:sound: "*", not traffic_signals:sound: "no"}]
tactile: [{tactile_paving: "*", not tactile_paving: ["no", incorrect]}]

benches: [{amenity: bench}, {leisure: picnic_table}]
tram_tracks: [{railway: tram, not tunnel: "yes"}]
