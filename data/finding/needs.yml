# What people look for, where no one category of the map is just that. Each language's finding.yml has the words,
# and may also list any category (data/categories.yml, or the tagging schema's), which an entry here can add to.
#   tags       conditions (docs/map-rules.md), of which one must hold
#   spots      a kind of data/spots/kinds.yml, whose conditions count too
#   cuisine    short for a dish with these values of that tag
#   dish       an eatery whose name or texts have the word that was said counts too
#   meal       beside a dish it adds nothing: "sushi restaurant"
#   otherwise  what to give, saying so, if there is none, and to offer if the nearest is far
#   best       those that come first among places about as near
#   renown     the minutes that the least known counts as further away
#   sold_as    the need that is meant if it is to come from a shop
#   hired      one has no vehicle yet, and so goes there on foot
#   urgent     the reply gives the emergency number
#   door       false if it is out in the open, so that a lack of opening hours or of a name is no drawback

# Eating and drinking
anywhere: {tags: [{amenity: [cafe, restaurant, fast_food, bar, pub, library, toilets]}, {shop: [mall, department_store]}, {tourism: museum}]}
eat: {tags: [{amenity: [restaurant, fast_food, food_court]}], meal: true, otherwise: snack}
any_food: {tags: [{amenity: [restaurant, fast_food, food_court, cafe]}]}
amenity/restaurant: {meal: true, otherwise: eat}
amenity/fast_food: {tags: [{amenity: fast_food}, {amenity: restaurant, name: "~ ^(burger king|mcdonald|kfc$|subway$)"}], meal: true, otherwise: snack}
snack: {tags: [{amenity: [fast_food, cafe]}, {shop: [bakery, convenience, deli]}], meal: true, sold_as: groceries}
breakfast: {tags: [{cuisine: [breakfast, brunch]}, {breakfast: "yes", amenity: "*"}, {amenity: cafe}, {shop: bakery}], dish: true, meal: true}
brunch: {cuisine: [brunch, breakfast], otherwise: amenity/cafe}
amenity/cafe: {meal: true}
amenity/bar: {meal: true}
tea: {tags: [{cuisine: [tea, teahouse]}, {amenity: cafe}], dish: true}
cake:
  tags: [{cuisine: [cake, dessert, pastry, donut, waffle]}, {shop: [pastry, bakery, confectionery]}]
  best: [{amenity: "*"}, {shop: [pastry, bakery]}]
  dish: true
  otherwise: amenity/cafe
buns: {tags: [{amenity: cafe}, {shop: [pastry, bakery]}], best: [{cuisine: [cake, pastry]}, {shop: [pastry, bakery]}], dish: true}
sweets: {tags: [{shop: [confectionery, chocolate]}], otherwise: groceries}
drink: {tags: [{amenity: [cafe, bar, pub, biergarten]}]}
soft_drink: {tags: [{shop: [convenience, kiosk, supermarket, beverages]}, {vending: [drinks, water]}]}
beer: {tags: [{amenity: [pub, biergarten, bar]}], sold_as: bottle_shop}
craft_beer: {tags: [{microbrewery: "yes"}, {craft: brewery}, {drink:craft_beer: "yes"}], dish: true, otherwise: beer}
amenity/pub: {otherwise: beer}
amenity/pub/irish: {tags: [{amenity: [pub, bar], theme: irish}, {amenity: [pub, bar], name: "~ irish|^o'|malone|murphy"}], otherwise: beer}
wine_bar:
  tags: [&wine_bar {amenity: [bar, pub, cafe, restaurant], name: "~ enoteca|wine|viini|wein|vineria|ワイン"}, &has_wine {amenity: "*", drink:wine: ["yes", served]}]
  best: [{amenity: [bar, pub]}]
  otherwise: beer
wine: {tags: [{amenity: [bar, pub]}, *wine_bar, *has_wine], best: [*wine_bar, *has_wine], sold_as: bottle_shop}
cocktails: {tags: [{amenity: bar}, {cocktails: "yes"}], otherwise: beer}
live_music: {tags: [{live_music: "yes"}, {amenity: [music_venue, concert_hall]}, {theatre:type: concert_hall}]}
gay_bar:
  tags: [{amenity: [bar, pub, nightclub, cafe], lgbtq: [primary, only]}, {amenity: [bar, pub, nightclub, cafe], gay: ["yes", only]}]
bottle_shop: {tags: [{shop: [alcohol, wine, beverages]}], otherwise: shop/supermarket}
groceries: {tags: [{shop: [supermarket, convenience]}]}
shop/supermarket: {otherwise: groceries}
shop/convenience: {otherwise: groceries}
shop/greengrocer: {otherwise: shop/supermarket}
shop/bakery: {otherwise: groceries}
shop/seafood: {otherwise: amenity/marketplace}
shop/deli: {otherwise: shop/supermarket}
cheese: {tags: [{shop: [cheese, dairy, deli]}], otherwise: shop/supermarket}
coffee_beans: {tags: [{shop: [coffee, tea]}, {craft: coffee_roaster}], otherwise: shop/supermarket}
asian_groceries:
  tags: [{shop: [supermarket, convenience, grocery, deli], cuisine: [asian, chinese, japanese, korean, indian]}, {shop: ethnic},
    {shop: [supermarket, convenience, grocery, deli], name: "~ asia|orient|china|cines|india|korea|tokyo|中[国华]|华人"}]
  otherwise: shop/supermarket
hot_water: {tags: [{amenity: cafe}]}
amenity/marketplace: {tags: [{amenity: marketplace}]}
local_food: {cuisine: [regional, local, traditional], otherwise: amenity/restaurant}
cuisine/pizza: {tags: [{cuisine: [pizza, italian_pizza]}, {amenity: [restaurant, fast_food], name: "~ pizz|ピザ|ピッツ"}]}
cuisine/italian: {cuisine: [italian, pasta, italian_pizza, sicilian]}
cuisine/pasta: {cuisine: [pasta, italian]}
cuisine/japanese: {cuisine: [japanese, sushi, ramen, soba, udon, tempura]}
cuisine/sushi: {tags: [{cuisine: sushi}, {amenity: [restaurant, fast_food], name: "~ sushi|寿司|鮨"}], otherwise: cuisine/japanese}
cuisine/ramen: {cuisine: [ramen], otherwise: cuisine/noodle}
cuisine/noodle: {cuisine: [noodle, noodles, ramen, soba, udon], otherwise: cuisine/asian}
cuisine/soba: {otherwise: cuisine/noodle}
cuisine/udon: {otherwise: cuisine/noodle}
cuisine/chinese: {cuisine: [chinese, cantonese, sichuan, chinese_dumplings, dim_sum], otherwise: cuisine/asian}
cuisine/hotpot: {cuisine: [hotpot, hot_pot], otherwise: cuisine/chinese}
dumplings: {cuisine: [dumpling, dumplings, chinese_dumplings, gyoza, dim_sum], otherwise: cuisine/chinese}
cuisine/asian: {cuisine: [asian, chinese, japanese, thai, vietnamese, korean, sushi, ramen, noodle, malaysian, indonesian]}
cuisine/indian: {cuisine: [indian, nepalese, nepali, pakistani]}
cuisine/curry: {cuisine: [curry, indian, nepalese, nepali]}
cuisine/mexican: {cuisine: [mexican, tex-mex, tacos]}
cuisine/spanish: {cuisine: [spanish, tapas]}
cuisine/kebab: {cuisine: [kebab, shawarma]}
cuisine/middle_eastern: {cuisine: [middle_eastern, lebanese, arab, falafel, syrian, persian], otherwise: cuisine/kebab}
cuisine/seafood: {cuisine: [seafood, fish]}
cuisine/steak_house: {cuisine: [steak_house, steak, grill, argentinian, meat]}
cuisine/barbecue: {cuisine: [barbecue, bbq, grill, yakiniku]}
cuisine/sandwich: {cuisine: [sandwich, piadina, panini, bagel], otherwise: snack}
cuisine/salad: {cuisine: [salad, poke]}
cuisine/chicken: {cuisine: [chicken, fried_chicken, wings]}
cuisine/fries: {cuisine: [fries, friture, chips, fish_and_chips, burger]}
cuisine/crepe: {cuisine: [crepe, pancake, waffle]}
cuisine/fine_dining: {otherwise: amenity/restaurant}
milanese: {cuisine: [milanese, lombard, italian], otherwise: local_food}
finnish: {cuisine: [finnish, scandinavian, nordic, lappish], otherwise: local_food}
izakaya: {tags: [{cuisine: [izakaya, yakitori]}, {amenity: [pub, bar, restaurant], name: "~ 居酒屋|izakaya"}], dish: true, otherwise: beer}

# The body
amenity/toilets: {otherwise: has_toilet, door: false}
has_toilet: {tags: [{toilets: "yes"}, {toilets:wheelchair: "yes"}, {amenity: [library, cafe]}, {shop: [mall, department_store]}]}
baby_change: {tags: [{changing_table: ["yes", limited]}, {diaper: ["yes", room]}], otherwise: amenity/toilets, door: false}
nursing: {tags: [{baby_feeding: ["yes", room]}], otherwise: indoors}
water: {tags: [{amenity: drinking_water}, {drinking_water: "yes"}], otherwise: soft_drink, sold_as: soft_drink, door: false}
seat: {tags: [{amenity: bench}, {leisure: picnic_table}], otherwise: leisure/park, door: false}
indoors: {tags: [{amenity: [library, cafe]}, {shop: [mall, department_store]}]}
picnic: {tags: [{tourism: picnic_site}, {leisure: [picnic_table, park]}], door: false}
bin: {tags: [{amenity: [waste_basket, waste_disposal]}, {bin: "yes"}], door: false}
amenity/recycling: {door: false}
recycle_glass: {tags: [{recycling:glass: "yes"}, {recycling:glass_bottles: "yes"}, {vending: bottle_return}], door: false}
recycle_batteries: {tags: [{recycling:batteries: "yes"}], door: false}
recycle_clothes: {tags: [{recycling:clothes: "yes"}], door: false}
recycle_paper: {tags: [{recycling:paper: "yes"}, {recycling:cardboard: "yes"}], door: false}
amenity/shower: {tags: [{amenity: shower}, {shower: ["yes", hot], not tourism: "*"}], otherwise: swim}
amenity/smoking_area: {door: false}
medicine: {tags: [{is: amenity/pharmacy}], otherwise: drugstore}
drugstore: {tags: [{is: shop/chemist}], otherwise: medicine}
toiletries: {tags: [{is: [shop/chemist, shop/supermarket, amenity/pharmacy]}]}
baby_supplies: {tags: [{is: [shop/supermarket, shop/chemist, amenity/pharmacy]}, {shop: baby_goods}]}
mobility_aids: {tags: [{shop: [medical_supply, mobility]}], otherwise: medicine}
doctor:  # no specialist
  tags: [{amenity: [doctors, clinic], not healthcare:speciality: "*"}, {healthcare: [doctor, clinic, centre], not healthcare:speciality: "*"},
    {healthcare:speciality: [general, paediatrics, internal, emergency]}]
  best: [{amenity: doctors}, {healthcare: doctor}]
  otherwise: amenity/hospital
  urgent: true
amenity/doctors/paediatrics: {otherwise: doctor, urgent: true}
amenity/hospital: {tags: [{amenity: hospital}], otherwise: doctor, urgent: true}
emergency_room: {tags: [{amenity: [hospital, clinic], emergency: "yes"}], otherwise: amenity/hospital, urgent: true}
emergency/defibrillator: {door: false, urgent: true}
amenity/drinking_water: {otherwise: soft_drink, door: false}
spa: {tags: [{amenity: [public_bath, spa]}, {leisure: [spa, sauna]}, {beauty: spa}]}
nails: {tags: [{beauty: nails}], otherwise: shop/beauty}

# Errands
amenity/atm: {otherwise: amenity/bank, door: false}
amenity/bureau_de_change: {otherwise: amenity/bank}
amenity/post_box: {otherwise: amenity/post_office, door: false}
stamps: {tags: [{amenity: post_office}, {shop: [tobacco, kiosk]}]}
cigarettes: {tags: [{shop: [tobacco, kiosk, convenience]}, {tobacco: "yes"}, {vending: cigarettes}]}
newspapers: {tags: [{shop: [newsagent, kiosk]}]}
transit_tickets: {tags: [{vending: public_transport_tickets}, {shop: ticket, tickets:public_transport: "yes"}, {shop: kiosk}], otherwise: railway/station}
luggage: {tags: [{amenity: [luggage_locker, left_luggage, locker]}]}
laundry: {tags: [{shop: laundry}], otherwise: dry_cleaner}
dry_cleaner: {tags: [{shop: dry_cleaning}], otherwise: laundry}
printing: {tags: [{shop: copyshop}, {amenity: internet_cafe}], otherwise: amenity/library}
phone_charge: {tags: [{amenity: device_charging_station}], otherwise: indoors}
phone_shop: {tags: [{shop: [mobile_phone, telecommunication]}], otherwise: gadgets}
bags: {tags: [{shop: [bag, leather]}], otherwise: shop/department_store}
parcels: {tags: [{amenity: [parcel_locker, post_office]}]}
gadgets: {tags: [{shop: [electronics, mobile_phone, computer, mobile_phone_accessories]}], otherwise: shop/department_store}
work: {tags: [{amenity: [library, coworking_space]}, {office: coworking}, {amenity: cafe, internet_access: [wlan, "yes"]}]}
sundries: {tags: [{shop: [department_store, variety_store, convenience, supermarket]}]}
hardware: {tags: [{shop: [hardware, doityourself]}], otherwise: shop/department_store}
homeware: {tags: [{shop: [houseware, kitchen, department_store, variety_store]}]}
outdoor_gear: {tags: [{shop: outdoor}], otherwise: shop/sports}
keys: {tags: [{craft: [key_cutter, locksmith]}, {shop: locksmith}], otherwise: hardware}
cobbler: {tags: [{craft: shoemaker}, {shop: shoe_repair}]}
tailor: {tags: [{shop: tailor}, {craft: [tailor, dressmaker]}]}
shops: {tags: [{shop: [mall, department_store, clothes, gift]}]}
shop/gift: {tags: [{shop: [gift, souvenir, souvenirs]}], otherwise: shop/department_store}
souvenirs: {tags: [{shop: [gift, souvenir, souvenirs]}, {shop: "*", name: "~ souvenir|土産"}], otherwise: shop/department_store}
outlet: {tags: [{shop: "*", name: "~ outlet|アウトレット"}]}
luxury: {tags: [{shop: "*", name: "~ ^(gucci|prada|louis vuitton|chanel|herm[eè]s|dior|versace|giorgio armani|fendi|cartier|valentino|burberry)$"}], otherwise: shop/department_store}
childrens_clothes: {tags: [{clothes: [children, babies]}, {shoes: children}, {shop: baby_goods}], otherwise: shop/department_store}
used_books: {tags: [{shop: books, second_hand: ["yes", only]}, {books: antiquarian}, {shop: books, name: "~ anti[kq]|古書|古本"}], otherwise: shop/books}
art_supplies: {tags: [{shop: [craft, art_supplies, sewing, yarn]}], otherwise: shop/stationery}
photo_shop: {tags: [{shop: [camera, photo]}, {craft: photographic_laboratory}], otherwise: gadgets}
watchmaker: {tags: [{shop: watches}, {craft: [watchmaker, clockmaker]}], otherwise: shop/jewelry}
shop/interior_decoration: {tags: [{shop: [interior_decoration, interior_design, design, houseware]}], otherwise: shop/department_store}
tax_refund: {tags: [{name: "~ global blue|tax.?(free|refund)", office: "*"}, {name: "~ global blue|tax.?(free|refund)", amenity: "*"}], otherwise: amenity/bureau_de_change}
shop/second_hand: {tags: [{shop: [second_hand, charity]}, {shop: "*", second_hand: ["yes", only]}]}
shop/sports: {tags: [{shop: [sports, outdoor]}, {clothes: sports}], otherwise: shop/department_store}
shop/toys: {otherwise: shop/department_store}
shop/pet: {otherwise: shop/supermarket}
shop/stationery: {otherwise: shop/books}
shop/cosmetics: {tags: [{shop: [cosmetics, perfumery, chemist]}]}
tourist_office: {tags: [{tourism: information, information: [office, visitor_centre]}]}
lost_property: {tags: [{amenity: lost_property_office}], otherwise: amenity/police}
embassy: {tags: [{office: diplomatic}, {amenity: embassy}]}
bed: {tags: [{tourism: [hotel, hostel, guest_house, motel]}]}
tourism/hostel: {otherwise: bed}

# Getting about
amenity/bicycle_parking: {door: false}
amenity/bicycle_rental: {hired: true, door: false}
bike_return: {tags: [{amenity: bicycle_rental}], door: false}
amenity/car_rental: {hired: true}
bike_repair: {tags: [{shop: bicycle}, {amenity: bicycle_repair_station}, {service:bicycle:repair: "yes"}]}
bike_pump: {tags: [{amenity: [bicycle_repair_station, compressed_air]}, {service:bicycle:pump: "yes"}], otherwise: bike_repair, door: false}
scooters: {tags: [{amenity: [kick-scooter_rental, kick-scooter_parking, scooter_rental]}], otherwise: amenity/bicycle_rental, hired: true, door: false}
amenity/ferry_terminal: {door: false}
boat_trip: {tags: [{amenity: ferry_terminal}, {attraction: boat_ride}], door: false}
tour_bus: {tags: [{highway: bus_stop, name: "~ sightseeing|hop.on"}], otherwise: tourist_office, door: false}
airport_bus: {tags: [{highway: bus_stop, name: "~ airport (bus|shuttle)|shuttle|空港"}], door: false}
amenity/taxi: {door: false}
amenity/parking: {tags: [{amenity: [parking, parking_entrance]}], door: false}
disabled_parking: {tags: [{parking_space: disabled}, {capacity:disabled: "> 0"}, {capacity:disabled: "yes"}], otherwise: amenity/parking, door: false}
amenity/charging_station: {door: false}
stop: {tags: [{highway: bus_stop}, {railway: [tram_stop, station, halt, subway_entrance]}], door: false}
highway/bus_stop: {door: false}
railway/tram_stop: {door: false}
railway/station: {door: false}
railway/station/subway: {door: false}
highway/elevator: {door: false}

# Time off
leisure/park: {tags: [{leisure: park}, {leisure: garden, name: "*"}], door: false}
leisure/playground: {otherwise: leisure/park, door: false}
leisure/dog_park: {otherwise: leisure/park, door: false}
indoor_play: {tags: [{leisure: [indoor_play, trampoline_park]}, {leisure: playground, indoor: "yes"}, {kids_area: "yes"}], otherwise: amenity/library}
for_children: {tags: [{leisure: [playground, indoor_play, water_park, trampoline_park]}, {tourism: [zoo, aquarium, theme_park]}], door: false}
swim: {tags: [{sport: swimming, not shop: "*"}, {leisure: [swimming_area, water_park, bathing_place]}, {leisure: swimming_pool, name: "*"}, {natural: beach}]}
natural/beach: {otherwise: swim, door: false}
gym: {tags: [{leisure: fitness_centre}, {leisure: sports_centre, sport: fitness}], otherwise: leisure/sports_centre}
leisure/fitness_station: {door: false}
football: {tags: [{leisure: "*", sport: soccer}], door: false}
tennis: {tags: [{leisure: "*", sport: tennis}], door: false}
basketball: {tags: [{leisure: "*", sport: basketball}], door: false}
skateboard: {tags: [{leisure: "*", sport: skateboard}], door: false}
climbing: {tags: [{leisure: "*", sport: [climbing, bouldering]}]}
yoga: {tags: [{sport: [yoga, pilates]}]}
tourism/viewpoint: {tags: [{tourism: viewpoint}, {tower:type: observation}], otherwise: sights, door: false}
sunset:  # engine/operations/sunsets.py keeps those that the late sun reaches
  tags: [{tourism: viewpoint}, {natural: [beach, peak]}, {man_made: pier}, {leisure: [park, marina], name: "*"}, {place: square}, {amenity: bench}]
  best: [{tourism: viewpoint}, {natural: [beach, peak]}]
  otherwise: tourism/viewpoint
  door: false
sights:
  tags: [{tourism: [attraction, viewpoint], name: "*"}, {tourism: [museum, artwork], wikidata: "*"}, {historic: "*", wikidata: "*"},
    {amenity: [place_of_worship, fountain, theatre, marketplace], wikidata: "*"}, {leisure: park, wikidata: "*"}, {place: square, wikidata: "*"}]
  renown: 15
  door: false
tourism/museum: {tags: [{tourism: museum}, {tourism: gallery, museum: "*"}, {tourism: gallery, building: museum}]}
science_museum:
  tags: [{amenity: planetarium}, {tourism: museum, museum: [science, technology, nature, natural_history]},
    {tourism: museum, name: "~ scien|natur|tiede|tieteel|techn|tecn|科学|科技"}]
  otherwise: tourism/museum
leisure/ice_rink: {tags: [{leisure: ice_rink}, {leisure: "*", sport: [ice_skating, ice_hockey]}]}
art: {tags: [{tourism: gallery, not shop: hairdresser}], spots: art_museum, otherwise: tourism/museum, renown: 10}
tourism/artwork/statue: {tags: [{artwork_type: [statue, sculpture]}, {memorial: [statue, bust]}, {historic: monument}], renown: 6, door: false}
street_art: {tags: [{artwork_type: [mural, graffiti]}], door: false}
prayer_room:
  tags: [{amenity: place_of_worship, religion: [multifaith, muslim]}, {amenity: prayer_room}]
  otherwise: amenity/place_of_worship
amenity/place_of_worship/christian: {tags: [{amenity: place_of_worship, religion: christian}]}
cemetery: {tags: [{landuse: cemetery}, {amenity: grave_yard}], door: false}
amenity/fountain: {door: false}
place/square: {door: false}
