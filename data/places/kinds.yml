# How map features become places. A tag is "key=value" or "key=*"; the first entry that fits counts.
#   prominence  0 to 1, before fame (Wikipedia, translations) and size add to it
#   family      parts of one family with the same name become one place...
#   gap_m       ...if they are no further apart than this
kinds:
  - {tags: [station=subway], prominence: 0.5, family: station, gap_m: 450}
  - {tags: [railway=station, railway=halt, public_transport=station], prominence: 0.55, family: station, gap_m: 450}
  - {tags: [building=train_station], prominence: 0.5, family: station, gap_m: 450}
  - {tags: [railway=subway_entrance, railway=train_station_entrance, railway=stop], prominence: 0.42, family: station, gap_m: 450}
  - {tags: [railway=tram_stop, highway=bus_stop, public_transport=*, highway=platform], prominence: 0.17, family: stop, gap_m: 350}
  - {tags: [building=cathedral, historic=castle], prominence: 0.62}
  - {tags: [tourism=attraction, tourism=zoo, tourism=theme_park, tourism=aquarium, aeroway=aerodrome], prominence: 0.55, gap_m: 200}
  - {tags: [tourism=museum], prominence: 0.5}
  - {tags: [place=city, place=town, place=village, place=borough, place=suburb, place=quarter, place=neighbourhood, place=island], prominence: 0.38, family: district, gap_m: 1000}
  - {tags: [place=square], prominence: 0.42, family: street, gap_m: 250}
  - {tags: [amenity=theatre, amenity=townhall, amenity=university, amenity=hospital, amenity=ferry_terminal, amenity=bus_station,
      amenity=concert_hall, amenity=arts_centre, amenity=marketplace, shop=mall, shop=department_store, leisure=stadium], prominence: 0.42, gap_m: 200}
  - {tags: [leisure=park, leisure=garden, leisure=nature_reserve, landuse=cemetery, natural=beach, natural=water], prominence: 0.36, gap_m: 200}
  - {tags: [tourism=hotel, tourism=hostel, amenity=place_of_worship, amenity=library, amenity=cinema, tourism=gallery,
      tourism=viewpoint, historic=monument, historic=city_gate, building=church, man_made=tower], prominence: 0.35}
  - {tags: [highway=primary, highway=secondary, highway=pedestrian], prominence: 0.3, family: street, gap_m: 400}
  - {tags: [highway=traffic_signals, highway=motorway_junction, highway=crossing, highway=elevator, amenity=bicycle_rental,
      amenity=taxi, amenity=parking, amenity=parking_entrance, amenity=charging_station, amenity=vending_machine, amenity=atm,
      tourism=information, entrance=*, railway=*], prominence: 0.05, family: fixture}
  - {tags: [highway=footway, highway=steps, highway=corridor, highway=path, highway=service], prominence: 0.17, family: street, gap_m: 400}
  - {tags: [highway=*], prominence: 0.25, family: street, gap_m: 400}
  - {tags: [tourism=artwork, historic=*, amenity=fountain], prominence: 0.27}
  - {tags: [waterway=*], prominence: 0.32, family: waterway, gap_m: 1000}
  - {tags: [amenity=*, shop=*, tourism=*, leisure=*, building=*, man_made=*, natural=*, place=*], prominence: 0.2}
default: {prominence: 0.12}

# Never a place.
ignored: [railway=rail, railway=subway, railway=tram, railway=light_rail, railway=abandoned, railway=razed, railway=platform_edge,
  highway=proposed, highway=construction, highway=motorway, highway=motorway_link, power=*, route=*, boundary=administrative,
  boundary=political, boundary=postal_code]

# Kept without a name, for "the nearest toilet".
unnamed: [amenity=*, shop=*, tourism=*, historic=*, leisure=*, railway=subway_entrance, railway=tram_stop, highway=bus_stop]

# "The museum" means a particular one, so it is asked which. "The station" means the nearest.
particular: [tourism/museum, tourism/gallery, tourism/hotel, amenity/theatre, amenity/university, building/cathedral,
  historic/castle, amenity/place_of_worship/christian, amenity/place_of_worship/shinto, amenity/place_of_worship/buddhist,
  place/square, tourism/artwork/statue]
