# The words by which people look for places, as phrases (docs/word-lists.md). Plurals are added, and so are the
# names of categories.yml and of the tagging schema. The first phrase of a need or a filter is its label.
#   needs    by an id of data/finding/needs.yml, or a category's
#   items    the same, for one dish or product, which a place of that kind may well lack
#   alone    the same, for words that mean it only by themselves: "food" does, and "cat food" does not
#   filters  by an id of data/finding/filters.yml
#   brands   nicknames, by words of the name on the map
#   asides   filler adds nothing, and neither does not; or and with join kinds; open is about hours, as are the times
#            late, early, lunchtime and dinnertime; until, past and before lead an hour;
#            renowned asks for the best known, and so does rated, which like unrecorded the map cannot answer;
#            local is no chain, where one eats or drinks
#   questions  in a question about one place, more words for a topic or a filter. Those of `nothing` ask for none there:
#              "is there a queue outside?"
#   senses   `words` that mean another `need` if the message has one of the phrases `beside` and none of `unless`, and
#            the trip is by that `mode`. The first that fits decides.
#   cues     small words of a whole sentence; engine/finding/cues.py says what each tells
needs:
  anywhere: cafes and public buildings
  eat: >-
    places to eat, eat, eating, eat out, lunch, dinner, supper, meal, hungry, starving, peckish, dine, dining, eatery, grub, nosh,
    hot meal, proper meal, feed (us|me|the kids), dinner reservation, lunchtime, buffet, canteen, place to eat, somewhere to eat,
    eats
  any_food: restaurants and cafes
  amenity/restaurant: restaurant, sit down meal, bistro, brasserie, trattoria, osteria, diner, resto, date night
  amenity/fast_food: fast food, junk food, street food, takeaway, takeout, take out, food truck, drive through, drive thru
  snack: snacks, snack, [quick] bite [to eat], nibble, quick lunch, light lunch, something small, munchies, something light,
    packed lunch, something for the (train|journey|road)
  breakfast: breakfast, brekkie, brekky, morning coffee and toast
  brunch: brunch
  amenity/cafe: >-
    coffee, cup of coffee, espresso, latte, cappuccino, flat white, americano, macchiato, caffeine [fix], cuppa, hot drink, warm drink,
    hot chocolate, cocoa, caff, coffee break, coffee bar, cafeteria, iced coffee, fika, roastery,
    decaf, (oat|soy|almond) [milk] (latte|cappuccino|coffee), sit down and a coffee
  tea: tea, cup of tea, afternoon tea, tea house, teahouse
  cake: cakes, cake, dessert, pudding, pastry, patisserie, something sweet, sweet treat, treat, cake shop
  sweets: sweet shops, sweets, candy, chocolate, liquorice, licorice, salmiakki, pick and mix, sweet shop
  amenity/ice_cream: icecream, gelateria, sorbet, ice lolly, popsicle, frozen yogurt, froyo, soft serve, milkshake
  drink: cafes and bars, something to drink, thirsty
  soft_drink: shops with drinks, cold drink, soft drink, soda, coke, bottled water, bottle of water, buy [some] water, energy drink, fizzy drink
  beer: pubs and bars, beer, pint, lager, ale, cider, cold one, booze, get drunk, (have|grab|get) a drink, nightcap, drinks, shots
  amenity/pub: pub, boozer, tavern, beer hall
  craft_beer: craft beer, brewery, brewpub, microbrewery, taproom, ipa, local beer, beer tasting
  wine_bar: wine bars, wine bar, wine tasting, natural wine
  cocktails: cocktail bars, cocktail, cocktail bar, aperitivo, aperitif, [aperol] spritz, negroni, gin [and tonic], whisky, whiskey, speakeasy, martini
  amenity/nightclub: nightclub, night club, clubbing, [go] dancing, dance, disco, techno, rave, party
  live_music: live music, gig, concert, jazz [club|bar], concert hall, live band, music venue
  gay_bar: LGBTQ venues, (gay|queer|lesbian|lgbt|lgbtq) (bar|club), drag show
  amenity/karaoke_box: karaoke, karaoke bar
  bottle_shop: alcohol shops, off licence, off license, offie, liquor [store], bottle shop, bottle of (wine|vodka|whisky|gin), buy [some] (wine|beer|alcohol|booze), wine shop, alcohol, bottle o
  groceries: >-
    food shops, groceries, food (shop|shopping|store), buy [some] food, milk, butter, supplies, picnic (food|supplies|stuff), crisps, cereal, yoghurt,
    grocer, minimarket, mini market, toilet (paper|roll), loo roll, washing powder, detergent, provisions, bin bags
  shop/supermarket: big shop, weekly shop, hypermarket
  shop/convenience: konbini, combini, conbini, bodega, kiosk, mini mart, minimart, late shop
  shop/greengrocer: fruit, vegetables, veg, fruit and veg, bananas, apples
  shop/bakery: bread, loaf, baguette, sourdough, baker
  shop/butcher: butcher
  shop/seafood: fishmonger, fish (market|shop|counter), fresh fish
  shop/deli: deli, delicatessen
  amenity/marketplace: market hall, food market, farmers market, flea market, street market, food hall, covered market, christmas market
  local_food: local food, (local|traditional|typical|regional) (food|cuisine|dish|speciality|specialty|restaurant)
  finnish: Finnish food, finnish, nordic, scandinavian
  cuisine/pizza: pizza, pizzeria, slice [of pizza], margherita, calzone
  cuisine/italian: italian
  cuisine/pasta: pasta, spaghetti
  cuisine/burger: burger, hamburger, cheeseburger
  cuisine/japanese: japanese
  cuisine/sushi: sushi, sashimi, maki
  cuisine/ramen: ramen
  cuisine/noodle: noodle, noodle soup
  izakaya: izakaya
  cuisine/chinese: chinese
  dumplings: dumplings, dumpling, dim sum, gyoza
  cuisine/hotpot: hot pot, hotpot
  cuisine/asian: asian, stir fry, wok
  cuisine/thai: thai
  cuisine/vietnamese: vietnamese
  cuisine/korean: korean
  cuisine/indian: indian
  cuisine/curry: curry
  cuisine/mexican: mexican, taco, burrito, nachos, quesadilla, taqueria
  cuisine/spanish: spanish, tapas, tapas bar
  cuisine/greek: greek
  cuisine/kebab: kebab, doner, shawarma
  cuisine/middle_eastern: middle eastern, lebanese
  cuisine/seafood: seafood, fish
  cuisine/fish_and_chips: fish and chips, chippy, chip shop, chipper
  cuisine/steak_house: steak, steakhouse, steak house, meat
  cuisine/barbecue: barbecue, bbq, grill
  cuisine/chicken: chicken, fried chicken, [chicken] wings, nugget
  cuisine/fries: fries, chips, french fries
  cuisine/sandwich: sandwich, sarnie, panini, panino, toastie, wrap, sub
  cuisine/salad: salad, poke [bowl], something healthy, healthy (food|lunch)
  cuisine/soup: soup
  cuisine/hot_dog: hot dog, hotdog, sausage
  cuisine/crepe: pancake, crepe, waffle
  cuisine/bubble_tea: bubble tea, boba, milk tea
  cuisine/juice: juice, smoothie
  cuisine/fine_dining: fine dining, tasting menu
  amenity/toilets: >-
    toilet, loo, bog, lav, john, gents, ladies [room], men's room, rest room, public convenience, pee, wee, piss, poo, poop, potty, take a leak,
    spend a penny, urinal, dunny, facilities, wash my hands, nature calls, powder room, comfort break, relieve myself, bursting,
    khazi, wash [our] hands, changing places toilet, toilet break
  has_toilet: places that may have a toilet
  baby_change: >-
    baby changing, baby change, (change|changing) ~ (nappy|diaper|baby), (nappy|diaper) (change|changing), changing (table|station|facilities|room for babies),
    baby changing (table|room|facilities|station)
  nursing: nursing rooms, nursing room, breastfeed*, breast feed*, (feed|nurse) (the|my|a|our) baby, baby room, (warm|heat) [up] ~ (bottle|milk|baby food)
  water: >-
    drinking water, tap water, water (tap|point|refill|fountain), drinking fountain, (fill|refill|top up) ~ (bottle|bottles), refill, bottle refill, bubbler,
    (he|she|it|dog) can drink, drink of water,
    top up ~ (bottle|bottles), (fountain|somewhere) ~ drink from, water for ~ dog, dog water
  seat: benches, bench, sit [down], seat, rest [my|our] [feet|legs], sit down, take a break, breather, have a rest, sit in the shade, somewhere shady, shade
  indoors: >-
    indoor places, warm up, get warm, cool (down|off), (out of|escape|hide from|shelter from) the (rain|heat|cold|sun|wind|snow), shelter, stay dry,
    wait out the rain, somewhere (warm|cool|dry|indoors|inside), kill [some] time, wait
  picnic: picnic spots, picnic, picnic (spot|table|area), lie on the grass, sunbathe
  bin: bins, bin, (rubbish|litter|trash|garbage|waste|poo|dog poo) [bin|can], throw ~ away, dustbin
  amenity/recycling: recycling, recycle, recycle ~ (cans|plastic)
  amenity/shower: shower, have a wash, freshen up
  amenity/smoking_area: smoking area, smoke, have a (smoke|cigarette)
  medicine: >-
    pharmacies, pharmacy, pharmacist, chemist, apothecary, medicine, medication, meds, pill, tablets, prescription, painkiller, pain killer, pain relief, paracetamol,
    ibuprofen, aspirin, tylenol, advil, nurofen, panadol, calpol, antihistamine, hay fever, allergy (pills|tablets), cough (syrup|medicine|drops), cold medicine,
    lozenge, plaster, band aid, bandaid, bandage, blister [plaster], inhaler, insulin, eye drops, imodium, antacid, headache, morning after pill, thermometer,
    (pregnancy|covid) test, antiseptic, first aid, travel sickness, vitamins, antibiotic, ointment, sore throat, upset stomach,
    lemsip, strepsils, gaviscon, medical shop, electrolytes, (something|anything) for (a|my|his|her) (cold|cough|headache|fever|burn|rash|hangover), strapping tape, night pharmacy,
    (mosquito|insect|bug) bite, sunburn, diarrhoea, diarrhea, constipation, heartburn, period pain, cramps, flu, fever, cough, nausea, rash, migraine,
    (insect|mosquito) bite cream, cold sore [cream]
  drugstore: health and beauty shops
  toiletries: chemists and supermarkets, toiletries
  doctor: doctors, doctor, gp, clinic, walk in (clinic|centre), health (centre|center), medical (centre|center|help), urgent care, physician, nurse,
    paediatrician, pediatrician, (children's|kids|out of hours|emergency) doctor
  emergency_room: emergency departments, emergency (room|department), a&e, a and e, er, casualty, stitches, x ray
  amenity/dentist: dentist, toothache, dental, broken tooth
  amenity/veterinary: vet, veterinarian, animal hospital, pet (pharmacy|clinic|hospital)
  emergency/defibrillator: defibrillator, aed, defib
  shop/optician: optician, glasses, spectacles, sunglasses, contact (lens|lenses|solution), reading glasses, contact lens solution,
    (contact lens|lens) (fluid|liquid), (fix|repair|mend) ~ (glasses|spectacles), eye (test|doctor)
  shop/hairdresser: hairdresser, haircut, hair cut, barber [shop], hair salon, (cut|get) my hair [cut|done], trim, shave, blow dry
  nails: nail salons, nail salon, nails, manicure, pedicure, nail bar
  shop/massage: massage
  spa: baths and spas, spa, onsen, sento, hot spring, bathhouse, bath house, public bath, hammam, thermal baths
  leisure/sauna: public sauna, smoke sauna, steam room, (finnish|traditional) sauna
  amenity/atm: >-
    ATM, cash, cash (machine|point|dispenser), hole in the wall, withdraw*, (get|take|draw) [out] [some] (cash|money|euros|yen) [out], bank machine, bancomat
  amenity/bank: bank
  amenity/bureau_de_change: currency exchange, money (exchange|changer), (change|exchange) [some|my] (money|currency|dollars|pounds|euros|yen), bureau de change, forex
  amenity/post_office: post office, (post|send|mail|ship) ~ (parcel|package)
  amenity/post_box: post box, postbox, mailbox, letterbox, letter box, (post|send|mail) ~ (letter|postcard|postcards|card)
  stamps: post offices and kiosks, stamp, postage
  cigarettes: tobacconists and kiosks, cigarette, cigs, ciggies, smokes, tobacco, tobacconist, lighter, rolling papers
  shop/e-cigarette: vape [shop]
  newspapers: newsagents, newsagent, newspaper, magazine, newsstand
  transit_tickets: >-
    ticket machines and kiosks, ticket (machine|office), (bus|tram|metro|train|transit|transport|day|travel) (ticket|pass|card), top up my ~ card, travelcard
  luggage: >-
    luggage storage, left luggage, locker, luggage locker, coin locker, bag (drop|storage), baggage storage, (leave|store|drop|stash|dump) ~ (luggage|bag|bags|suitcase|suitcases|backpack|backpacks)
  laundry: launderettes, launderette, laundrette, laundromat, laundry, wash ~ clothes, do ~ washing, washing machine
  dry_cleaner: dry cleaner, dry cleaning
  printing: copy shops, copy shop, print*, photocop*, scan, internet cafe, xerox, print ~ (pass|ticket|tickets|document|documents)
  amenity/photo_booth: photo booth, passport photo
  phone_charge: phone charging, (charge|recharge|plug in) ~ (phone|laptop|mobile|iphone), charge up, power (socket|outlet), plug socket, outlet for my laptop
  phone_shop: phone shops, phone shop, sim [card], esim, (fix|repair) my (phone|screen), phone repair, phone credit, cracked screen,
    (laptop|computer|tablet|iphone) repair, (fix|repair) my (laptop|computer|tablet)
  gadgets: electronics shops, electronics
  work: places to work, work, study, coworking, co working, work on my laptop, get some work done, remote work, desk, laptop, (take|make) a ~ call
  sundries: general shops
  hardware: hardware shops, hardware [store|shop], diy, tools
  keys: key cutters, locksmith, key cut*, (cut|copy) ~ (key|keys), keys cut
  cobbler: shoe repairs, cobbler, shoe repair, (fix|repair|mend) ~ (shoe|shoes|boot|boots|heel)
  tailor: tailors, tailor, alteration, seamstress
  shops: places to shop, go shopping
  shop/clothes: clothes, clothing, fashion, boutique, jacket, coat, jumper, sweater, t shirt, shirt, jeans, trousers, dress, socks, gloves, hat,
    scarf, underwear, swimsuit, menswear, womenswear, [swimming] trunks, swimwear, rain jacket, thermals, thermal underwear, mittens, beanie
  shop/shoes: shoes, trainers, sneakers, boots, sandals, flip flops, shoelace, laces, insole
  shop/gift: gift, present
  souvenirs: souvenir shops, souvenir, postcard, fridge magnet, keepsake, memento, [souvenir] magnet
  shop/second_hand: second hand, secondhand, vintage [clothes|clothing], thrift [store|shop], charity shop, thrifting, op shop
  shop/antiques: antique
  shop/books: book, guidebook, novel, comic, book shop, book store
  shop/music: record (shop|store), vinyl, records
  shop/toys: toy, lego, teddy [bear]
  shop/florist: flower, florist, bouquet, roses
  shop/jewelry: jewellery, jewelry, jeweller, ring, earrings, necklace
  shop/cosmetics: cosmetics, make up, makeup, perfume, skincare, lipstick
  shop/sports: sports (shop|gear), running shoes, (football|soccer|hockey) (shirt|jersey|kit|scarf|boots)
  shop/stationery: stationery, pen, notebook, envelope, birthday card, (greeting|greetings|get well) card
  shop/pet: pet (shop|store|food|supplies), (dog|cat) (food|treats), poo bags, cat litter, (poop|dog|doggy|waste) bags, dog (poo|poop|waste) bags
  shop/variety_store: pound shop, dollar store, 100 yen shop
  shop/furniture: furniture
  shop/interior_decoration: design (shop|store), home decor, (finnish|nordic|scandinavian|italian) design
  tourist_office: tourist information, tourist (info|office), visitor (centre|center), information (desk|point|centre), info point, (city|paper|tourist) map,
    (tram|metro|bus|transit|street) map
  lost_property: lost property, lost and found
  amenity/police: cops, report a (theft|crime), koban, garda [station]
  embassy: embassies, embassy, consulate
  bed: places to stay, place to stay, somewhere to (stay|sleep), accommodation, sleep, room for the night, bed for the night, stay the night, b&b, bed and breakfast, guesthouse, lodging
  tourism/hostel: hostel, backpackers, dorm
  amenity/bicycle_parking: >-
    bike parking, lock (it|them) up, (bike|bicycle|cycle) (rack|stand|parking|park|storage), (lock|park|leave|chain) [up] ~ (bike|bikes|bicycle|bicycles) [up]
  amenity/bicycle_rental: >-
    bike rental, (bike|bicycle|cycle) (rental|hire|share|sharing|station|dock), city bike [station], docking station, (rent|hire|borrow) ~ (bike|bikes|bicycle),
    (rental|hire) (bike|bicycle), city bike rental
  bike_repair: >-
    bike repair, (bike|bicycle|cycle) (repair|shop|mechanic|store|light|lock), (fix|repair|mend) ~ (bike|bicycle|puncture|flat|chain), puncture [repair], inner tube, flat (tyre|tire), helmet
  bike_pump: bike pumps, [bike|bicycle|air|tyre|tire] pump, (pump|inflate) [up] ~ (tyre|tyres|tire|tires), air for ~ (tyres|tires), (tyre|tire) pressure
  amenity/taxi: taxi rank, taxi, cab, (taxi|cab) (rank|stand)
  amenity/parking: parking (garage|space|spot), (park|leave) (the|my|our) car, garage, multi storey, (somewhere|place|where) to park
  disabled_parking: disabled parking, (disabled|accessible|handicap|blue badge) parking
  amenity/charging_station: (ev|car|electric car) (charger|charging), charging (station|point), charge (my|the|our) (car|ev|tesla),
    (ev|electric vehicle|electric car) (charging|charge) (station|point), supercharger
  amenity/fuel: petrol [station], gas station, fuel, diesel, fill up [the car|the tank], service station, filling station, servo
  amenity/car_rental: car (rental|hire), (rent|hire) a car
  shop/car_repair: mechanic, car repair, (fix|repair) (my|the) car
  stop: stops and stations, public transport, transit stop
  highway/bus_stop: bus, catch a bus
  amenity/bus_station: bus station, coach station, bus terminal
  railway/station: train
  railway/station/subway: tube, metro entrance, subway entrance
  highway/elevator: lift, elevator
  leisure/park: green space, greenery, garden, grass, trees, walk (the|my) dog, nature
  leisure/playground: play (area|park|ground), playpark, swing, slide, sandpit, climbing frame, run around, let off steam, burn off [some] energy,
    play, run about, (toddler|toddlers|kids|children|son|daughter|little one) (can|could|to) (play|run [around|about]), splash pad,
    let [the|my|our] (kids|children) (run|play) [around|about], park with a playground
  leisure/dog_park: dog park, dog run, off (leash|lead) [area], let ~ off (the|his|her) (lead|leash)
  for_children: things for children, (things|something|activities) [to do] (for|with) [the] (kids|children), kids activities, soft play, entertain the kids,
    (things|something|activities) [to do] (for|with) [a|my|our|the] (toddler|toddlers|child|kid|baby|little one)
  swim: places to swim, swim, swimming [pool], pool, lido, [take a|go for a] dip, ice swimming, swimming (hall|baths)
  natural/beach: beach, seaside
  gym: gyms, gym, work out, workout, fitness, lift weights, exercise, gym day pass
  leisure/fitness_station: outdoor gym, pull up bar, calisthenics
  football: football pitches, (football|soccer) [pitch|field], kick a ball, play football
  tennis: tennis courts, [play] tennis [court]
  basketball: basketball courts, [play] basketball [court], shoot hoops
  skateboard: skate parks, skate park, skatepark, skateboard*
  climbing: climbing walls, climbing [wall|gym], bouldering
  yoga: yoga studios, yoga, pilates
  leisure/ice_rink: ice rink, [ice] skating, [ice] hockey
  leisure/bowling_alley: bowling
  leisure/amusement_arcade: arcade
  amenity/cinema: cinema, movie, film, movie theater, (watch|see) a (film|movie)
  tourism/viewpoint: view point, observation (deck|tower), panorama, photo spot, skyline, [watch|see] [the] sunrise
  art: art museums and galleries, art, art museum, painting, exhibition, (modern|contemporary) art
  street_art: street art, mural, graffiti
  tourism/zoo: zoo, see [some] animals, petting zoo
  tourism/theme_park: amusement park, funfair, roller coaster
  amenity/library: read a book, borrow a book, read, somewhere to read
  prayer_room: prayer rooms, prayer room, (multifaith|multi-faith) room
  amenity/place_of_worship: pray, place of worship
  amenity/place_of_worship/christian: mass, chapel, light a candle, sunday service, (church|organ) (concert|service)
  amenity/place_of_worship/muslim: mosque, masjid, friday prayer
  amenity/place_of_worship/jewish: synagogue, shul
  cemetery: cemeteries, cemetery, graveyard
  amenity/fountain: fountain
  amenity/vending_machine: vending machine
  bags: bag shops, suitcase, handbag, rucksack, backpack, wallet
  parcels: parcel points, parcel (locker|point|shop), (drop off|pick up|collect) ~ (parcel|package), courier
  amenity/hookah_lounge: shisha, hookah
  amenity/money_transfer: (send|transfer|wire) money
  milanese: Milanese food, milanese
  coffee_beans: coffee and tea shops, coffee beans, ground coffee, loose [leaf] tea, tea shop
  cheese: cheese shops and delis, cheese, cheesemonger, parmesan
  asian_groceries: Asian food shops, (asian|chinese|japanese|korean|indian|oriental|ethnic) (supermarket|grocery|groceries|market|food shop|food store)
  baby_supplies: baby supplies
  mobility_aids: mobility shops, (wheelchair|mobility scooter) (rental|hire|repair), (rent|hire|borrow|fix) ~ wheelchair, crutches, walking stick
  shop/baby_goods: baby shop, (stroller|pram|buggy|pushchair) (rental|hire), (rent|hire|buy) ~ (stroller|pram|buggy|pushchair)
  childrens_clothes: children's clothes, (baby|kids|kids'|children's|toddler) (clothes|clothing|shoes)
  art_supplies: art and craft shops, (art|craft) (supplies|materials), sketchbook, yarn
  photo_shop: camera and photo shops, camera (shop|store|repair), film (developing|processing|roll), develop ~ (film|photos), camera film
  watchmaker: watch shops, watch (battery|repair|strap), watchmaker
  tax_refund: tax refund offices, (tax|vat) (refund|back), tax free (refund|office), global blue
  outlet: outlet shops, outlet [store|shop|mall]
  luxury: luxury shops, luxury (shopping|brands|goods), designer (shops|clothes|brands|bags)
  scooters: scooter rental, [e|electric|kick] scooter [rental|hire]
  boat_trip: boat piers, boat (trip|tour|ride), (sightseeing|canal|harbour|river) cruise, water (taxi|bus)
  tour_bus: sightseeing buses, (sightseeing|tour|tourist) bus, hop on hop off [bus]
  airport_bus: airport buses, airport (bus|shuttle|coach), (bus|shuttle|coach) to the airport
  indoor_play: indoor play areas, indoor (playground|play area|play), play (centre|center)
  science_museum: science museums, (science|technology|natural history|dinosaur) (museum|centre|center), dinosaur, planetarium
  amenity/pub/irish: irish (pub|bar)
  hot_water: places that may give hot water, (hot|boiling) water
  used_books: second-hand bookshops, (secondhand|second hand|used|antiquarian) (book|bookshop|bookstore|book shop)
  buns: cafes and bakeries
  wine: bars and wine bars, glass of wine, wine, prosecco, champagne
  sunset: open views to the west, sunset [spot|view], sundown, (watch|see) the sun (set|go down), (watch|see) the sunset
  sights: >-
    sights, sight, landmark, attraction, worth (seeing|a look|a photo|a picture|a stop|photographing|stopping for), (anything|something|things) to see,
    (anything|something) interesting, photogenic
  bike_return: bike docks, (return|dock|drop off) ~ (bike|bikes|bicycle)
  amenity/ferry_terminal: ferry terminal, ferry, ferry (pier|dock|stop), pier, boat, boats
  recycle_glass: glass recycling, bottle bank, return [my] bottles, bottle return, recycle ~ (bottles|glass|jars)
  recycle_batteries: battery recycling, (recycle|dispose of|throw away|get rid of) [my|old|used|dead|some] batteries
  recycle_clothes: clothes recycling, clothes bank, (recycle|donate) ~ clothes
  recycle_paper: paper recycling, recycle ~ (paper|cardboard)
  outdoor_gear: outdoor shops, outdoor (gear|shop), camping gear, hiking (gear|boots)
  homeware: household shops, household goods, kitchenware, homeware
  shop/beauty: eyebrows, (eyebrow|lash) (threading|tint), waxing, facial, beautician
  amenity/telephone: public phone, pay phone, payphone, phone box
items:
  breakfast: fry up, full english, porridge, eggs
  brunch: avocado toast, eggs benedict
  tea: matcha, chai
  cake: cheesecake, tiramisu, cannoli, pie, panettone, churros, birthday cake, doughnut, donut, cupcake
  finnish: salmon soup, reindeer, karelian (pie|pasty), herring, meatballs, reindeer (steak|meat|stew), elk, rye bread, vendace
  cuisine/pasta: carbonara, lasagne, lasagna, gnocchi, ravioli, bolognese
  cuisine/japanese: tempura, tonkatsu, katsu, okonomiyaki, takoyaki, bento, teriyaki
  izakaya: yakitori, sake
  cuisine/chinese: peking duck, fried rice, chow mein, sichuan, szechuan, cantonese
  dumplings: bao, momo, pierogi
  cuisine/thai: pad thai, tom yum, green curry
  cuisine/vietnamese: pho, banh mi
  cuisine/korean: bibimbap, kimchi, korean (bbq|barbecue)
  cuisine/indian: biryani, tandoori, naan, tikka masala, dosa, thali, chaat, idli, samosa, dal
  cuisine/spanish: paella, pintxos
  cuisine/greek: gyros, souvlaki
  cuisine/middle_eastern: falafel, hummus, mezze
  cuisine/seafood: oyster, mussel, lobster, salmon, prawn
  cuisine/barbecue: ribs
  cuisine/sandwich: bagel, piadina, focaccia, (bacon|sausage|fillet) roll
  milanese: risotto, ossobuco, osso buco, cotoletta, polenta, mondeghili
  beer: mulled wine, glogi, happy hour
  amenity/pub: sports bar, watch the (match|game|football), pub quiz, sunday roast
  toiletries: >-
    toothbrush, toothpaste, shampoo, deodorant, soap, razor, tampon, sanitary (pad|towel), pads, period products, condom, nappy, diaper, [baby|wet] wipes, dummy,
    pacifier, sunscreen, sun cream, suncream, sunblock, tissues, insect repellent, bug spray, mosquito (spray|repellent), lip balm, hand sanitiser, hand sanitizer,
    face mask, earplugs, breast pump, hairbrush, comb, nail clippers, tweezers, (dental|tooth) floss, mouthwash, shower gel, conditioner, shaving (foam|cream),
    cotton (buds|pads|wool), hair (tie|band|gel|spray|clip), moisturiser, hand cream, panty liner, menstrual cup, nail file, dry shampoo, eye mask, ear plugs
  gadgets: >-
    [phone|laptop] charger, [charging|usb] cable, [plug|travel|power] (adapter|adaptor), power bank, headphones, earphones, earbuds, memory card, sd card, hair dryer,
    hairdryer, usb (stick|drive), flash drive, phone (case|cover), screen protector, (hdmi|lightning|ethernet) cable, computer mouse, extension (lead|cord),
    selfie stick, tripod, bluetooth speaker, alarm clock
  sundries: umbrella, brolly, battery, poncho, raincoat, towel, sewing kit, bottle opener, corkscrew, (aa|aaa) batteries, safety pin, needle and thread,
    shoe polish, playing cards, luggage (scale|tag|strap), (travel|neck) pillow, [reusable] water bottle, scissors, sticky tape, sellotape, wrapping paper, torch,
    flashlight, reflector, slippers, blanket, balloon, lint roller, gift (wrap|bag), wine opener, hand warmer
  baby_supplies: baby (food|milk|bottle|stuff), [baby] formula, formula milk, baby (wipes|food pouch), sippy cup, bib, swim nappies
  hardware: screwdriver, light bulb, duct tape, glue, padlock, super glue, superglue, hammer, screws, pliers, cable ties, rope, tape measure
  buns: croissant, cinnamon (bun|roll), bun, muffin, cookie, korvapuusti, pulla, scone, brownie
  medicine: (ice|cold|heat) pack, hot water bottle, nicotine (gum|patch), hearing aid batteries, (knee|ankle|wrist) (brace|support), compression socks,
    nasal spray, saline, rehydration salts, aloe vera, after sun, laxative, teething gel, nappy cream, throat (spray|lozenge|sweets), allergy medicine,
    hangover cure, cough sweets
  shop/cosmetics: nail (polish|varnish) [remover], mascara, eyeliner, hair dye, lip gloss
  groceries: tea bags, coffee filters, instant coffee, (chocolate|protein|energy|cereal|granola) bar, (plastic|shopping|carrier|freezer) bag,
    paper (towel|plate|cup), kitchen roll, napkin, cling film, tin foil, ice cubes, bag of ice, chewing gum, matches, [birthday] candles,
    (oat|soy|almond|lactose free) milk, sparkling water, washing up liquid, charcoal, sugar, salt, flour, rice, nuts, honey, jam
  homeware: (wine|beer|drinking) glasses, mug, frying pan, saucepan, cutlery, (kitchen|bread) knife, can opener, kettle, bed sheets, pillow, coat hanger, vase,
    toilet brush, coffee (grinder|cup|maker|pot), kitchen scale, picture frame, flower pot
  outdoor_gear: sleeping (bag|mat), tent, (walking|hiking|trekking) poles, camping gas, thermos, compass, (ice|shoe) (grips|spikes), fishing (rod|tackle|gear)
  shop/sports: >-
    [swimming|swim] goggles, (swim|swimming) cap, yoga mat, gym (clothes|bag), sportswear, tennis (ball|racket), ice skates, frisbee
  shop/pet: dog (bowl|lead|leash|collar|toy|coat), muzzle, flea treatment
  souvenirs: key (ring|chain), keyring, keychain, reindeer (hide|skin), snow globe
  shop/toys: board game, jigsaw, train set, colouring book, bucket and spade, doll
  shop/books: (children's|kids|picture|phrase) book, dictionary
  shop/stationery: pencil, crayon, printer paper
  bags: (laptop|tote|travel|duffel) bag, money belt
  cigarettes: lottery ticket, scratch card
alone:
  eat: food, cuisine
  beer: drink
  water: water
  amenity/atm: money
  shops: shop, store, shopping
  transit_tickets: ticket
  amenity/nightclub: club
  tourism/viewpoint: view
  tourist_office: map, information, info
  stop: stop
  bed: room, bed
  railway/station: station
  amenity/bicycle_rental: bike, bicycle, bikes
filters:
  wheelchair: wheelchair access, wheelchair [accessible|friendly], accessible, disabled [access], step free [access|entrance], no (steps|stairs),
    level (access|entrance), ramp, handicap*, barrier free, (pram|stroller|buggy) friendly, step free entry, no step [at the door],
    with [a|the|our|my] (pram|stroller|buggy|pushchair), with (the|her|his|my) chair
  accessible_toilet: accessible toilet, with [a|an] (accessible|disabled|wheelchair) (toilet|toilets|loo|bathroom|restroom)
  free: free, free (entry|admission|entrance|of charge|to use), no (fee|charge), for free, costs nothing, don't have to pay, doesn't charge, without [a] fee,
    without paying, no (entry|entrance|admission) (fee|charge), no ticket needed, (do not|don't|not) (need|want) to pay, not have to pay, no cost
  outdoor_seating: outdoor seating, (outdoor|outside) (seats|tables|seating|area), terrace, patio, (sit|eat|seats|tables|seating) (outside|outdoors),
    outdoor, outdoors, outside, al fresco, beer garden, beer gardens, with a (garden|courtyard)
  indoor_seating: indoor seating, (sit|eat|seats|seating) (inside|indoors|in), with seats, with seating
  dogs: dogs allowed, dog, dogs, (dog|pet) friendly, (dogs|pets) (allowed|welcome|ok), (allows|allow|takes|take|accepts|bring) [my|the] (dog|dogs|pets), pets,
    (dog|dogs|pets) allowed inside
  children: facilities for children, (kid|kids|child|family|baby|toddler) friendly, kids, children, family, high chair*, highchair*, (kids|children's) menu, play corner,
    kid, child, toddler, (good|ok|okay|suitable) (for|with) [a] (kids|children|toddler|toddlers|families), with a play (area|room)
  changing_table: changing table, with [a] (changing table|baby changing|baby change), baby changing [facilities], baby change
  toilets: toilet, toilets, (with|has) [a] (toilet|toilets|loo|bathroom|restroom), loo, bathroom, restroom
  wifi: Wi-Fi, wifi, wi fi, free (wifi|wi fi), internet, wlan, get online
  takeaway: takeaway, take away, to go, takeout, to take away
  delivery: delivery, delivers
  cards: card payment, (takes|take|accepts|accept|pay by|pay with) [a] [credit] (card|cards), [credit|debit] cards, credit card, contactless, visa, mastercard, apple pay, google pay,
    card only
  air_conditioning: air conditioning, air conditioned, air con, aircon, ac, a/c
  smoking: smoking, smoking allowed
  smoke_free: no smoking, non smoking, smoke free
  always_open: open round the clock, [open] 24 (hour|hours|h|hr|hrs), [open] 24/7, [open] all night, always open
  covered: covered, underground, indoor, indoors, sheltered, under cover, inside
  chain: chain, chains
  independent: independent, indie, family run, non chain, nonchain, independently owned, mom and pop
  organic: organic
  vegan: vegan, plant based, vegans
  vegetarian: vegetarian, veggie, meat free, no meat, meatless, vegetarians, pure veg, veg (food|options)
  gluten_free: gluten free, gf, coeliac, celiac, (no|without) gluten
  lactose_free: lactose free, dairy free, no dairy, lactose intolerant
  halal: halal
  kosher: kosher
  cash: cash payment, (takes|take|accepts|accept|pay with|pay in|pay) cash, cash only
  reservations: reservations, (takes|take|accepts) (reservations|bookings), bookable, can (book|reserve) [a table]
  walk_in: no booking needed, (no|without) [a] (booking|reservation|appointment) [needed|required], walk ins
  sockets: power sockets, with [a] [power|plug] (socket|sockets|outlets|plugs)
  unisex: gender neutral, unisex, all gender
  only_vegan: fully vegan, (all|only|completely|entirely|100%) vegan, vegan only
brands:
  mcdonald: mcdonalds, mcdonald's, maccas, maccies, mcd, mickey d's, big mac, happy meal
  starbucks: starbucks, sbux
  kfc: kfc, kentucky fried chicken
  burger king: burger king
  7 eleven: 7 eleven, seven eleven, 7 11, 7/11
  moomin: moomin, moomins
asides:
  filler: >-
    a, an, the, some, any, my, our, me, us, i, we, it, one, ones, to, of, in, at, on, from, by, let, and, &, that, that's, which, where, is, are, has, have, can,
    could, somewhere, someplace, anywhere, something, anything, place, places, spot, spots, joint, option, options, stuff, kind of, sort of, type, style, get, buy,
    grab, find, go, do, use, need, want, pick up, sells, sell, selling, serves, serve, serving, serving up, near, nearby, nearest, closest, close, close by, around,
    here, public, please, quick, quickly, new, bit, few, little, cup, glass, bowl, proper, real, friendly, only, also, other, another, different, more, his, her,
    their, just, up, still, try, stall, stand, merch, merchandise, for (one|two|three|four|2|3|4), asap, urgent, urgently, right now, will, be, would, normal,
    ordinary, regular, usual, simple, plain, then, downtown, in town, in the (centre|center)
  not: no, not, without, isn't
  or: or
  with: with, for
  open: open, open now, still open, open right now, opened, opens, not closed, open today, still serving, not closing soon
  late: open late, late night, late, late opening, open (till|until) late, stays open late
  renowned: famous, well known, popular, main, big, biggest, large, major, iconic, classic, bigger, larger
  rated: good, best, great, nice, decent, top, excellent, amazing, [good|great|top|best] (reviews|ratings|rating),
    (well|highly|top|best) (rated|reviewed), recommended, tasty, delicious, michelin [star|starred], nicer, better
  unrecorded: >-
    cheap, cheaper, cheapest, cheapish, affordable, budget, inexpensive, expensive, pricey, reasonably priced, fancy, posh, upscale, cosy, cozy, quiet, quieter, calm,
    lively, busy, crowded, romantic, cute, trendy, hip, cool, clean, safe, secure, authentic, touristy, casual, small, healthy, fresh, hot, warm, cold, spicy, sunny,
    shady, with a view, (nice|good|sea) view, rooftop, english speaking, speaks english, english menu, no queue, fast, lovely,
    (nut|peanut|sugar|alcohol|egg|soy|wheat|caffeine|allergen|duty|tax) free, strong
  early: open early, opens early, early opening, open (for|at) breakfast
  lunchtime: open (for|at) (lunch|lunchtime)
  dinnertime: open (for|at) (dinner|supper)
  until: until, till, til, (doesn't|does not|won't) (close|shut) (before|until|till)
  past: past, after, later than
  before: before
  local: local, locally owned, locals
questions:
  maker: "who (designed|built|made|sculpted|painted), architect, sculptor, designer"
  age: "when was ~ (built|made|opened|founded), how old is, what year"
  phone: (phone|telephone|contact) (number|no), (their|its) (phone|number), number to (call|ring)
  address: address
  website: website, web site, homepage, web page
  hours: (opening|closing) (hours|times|time)
  fee: price, prices, (entry|entrance|admission) (fee|charge|price), is it free
  cards: card, amex
  cash: cash
  sockets: socket, sockets, plugs, [power] outlets, plug in
  smoking: smoke
  delivery: deliver
  outdoor_seating: (sit|eat|drink) ~ outside
  nothing: inside, outside, outdoor, outdoors, indoor, free, family, to go, chain, chains, independent, indie, family run, visa, ramp,
    (city|travel|museum|student|tourist|id|gift|sim|library) (card|cards), hot (dog|dogs), (email|e-mail) address, (power|plug) adapter
senses:
  - {need: amenity/bicycle_parking, words: "park", beside: &to_park "(i|we|you|one|can|could|where to|somewhere to|place to|need to|want to|how to) park", mode: bike}
  - {need: amenity/parking, words: "park", beside: *to_park}
  - {need: amenity/parking, words: "park", mode: car, unless: "(a|an|the|any|some|nearest|closest|nice|big|green|quiet|which|another) park"}
  - {need: amenity/charging_station, words: "charger, chargers, charge, charging, plug in", beside: "car, van, ev, tesla, hybrid, electric vehicle", unless: "phone, laptop"}
  - {need: amenity/charging_station, words: "charger, chargers, charge, charging", mode: car, unless: "phone, laptop, buy, usb"}
  - {need: amenity/bicycle_rental, words: "station, stations, dock, docks", beside: "(city|rental|hire|shared) (bike|bikes), bike share, (rent|hire|pick up|return) ~ (bike|bikes)"}
  - {need: amenity/bicycle_rental, words: "bike, bikes, bicycle, bicycles", beside: "rent, hire, borrow"}
  - {need: amenity/taxi, words: "rank, stand", beside: "taxi, taxis, cab, cabs"}
  - {need: water, words: "fountain, fountains, tap", beside: "drink*, thirsty, refill, bottle"}
  - {need: recycle_batteries, words: "battery, batteries", beside: "recycl*, dispose, throw ~ (away|out), get rid"}
  - {need: recycle_clothes, words: "clothes", beside: "recycl*, donate, get rid"}
cues:
  there: >-
    (when|once|after|as soon as) (i|we) (get|are|arrive|got) there, (when|once) (i'm|we're) there, (when|once) (i|we) arrive, on arrival,
    (from|near|around|close to|next to|by) there, at the other end, (near|by|at|close to) (my|the|our) destination
  then: >-
    (open|by|and) then, (still|anything|be) open then, at that (time|hour), after that, afterwards,
    after the (concert|show|game|match|film|movie|meeting|event|play|gig|visit), after (dinner|lunch|the meal|eating|we eat)
  venue: the (hall|venue|destination|concert hall|arena|end)
  now: now, at the moment
  near: near, nearest to, closest to, close to, next to, around, by, outside, opposite, from
  near_it: near (it|there|by), nearby, close by, (close|next) to (it|there), around (it|there), in the area, next door
  here: near (me|us|here), around here, where (i am|we are)
  along: (on|along) (the|my|our|that|this) (way|route|walk), en route, halfway, half way, midway, (will|do) (i|we) (pass|go past|walk past)
  route: (the|my|our|this|that) (route|loop|walk|run|ride|way), go (by|along|through|past|via), walk (by|along|through|past)
  joined: where, with, that, which, for, to, at, from, in, selling, serving
  apart: and, also, then, plus, as well as, &
  has: (has|have|got) (it|they), (it|they|that|this|place) (has|have|got), have (a|an|any), (is|are) there, serve, serves, sell, sells, do they (do|offer|stock)
  meant: meant, i mean, i was asking about, talking about
  what_about: (what|how) about, and (the|for), same for
  also: also, too, as well, today
  where: where, which (pier|terminal|stop|dock)
  vehicle: "car, rental car, my bike, our bikes, [where] [we|i] parked"
  worth: worth, any good, is it (good|nice|famous|popular|interesting), should (i|we) (go|visit|bother), must see, well known
  on_street: on, in, at
  any_place: station, point, centre, center, studio, salon, parlour, parlor, area, zone, facility, service, counter, booth, outlet, venue, house, class, lounge,
    site, ground
  many_senses: station, bank, bag, bags, train, bus, glasses, ring, pool, lift, tube, port, square, temple, mass, film, pump, tablets, seat, desk, school,
    mechanic, stamp, bin, nails, pen, book
  street: street (light|lights|lamp|lamps), streetlight*, lamp*, lights, pothole*, hole, pavement*, sidewalk*, footpath*, path, (bike|cycle) (lane|path|track),
    kerb*, curb*, manhole*, underpass, footbridge, crossing, steps, stairs, ramp, bench*, bin, bins, rubbish, litter, graffiti, glass, tree, fountain, toilet*,
    playground, gate, scaffolding, cobble*, icy, slippery, lift, elevator, escalator
  style: art nouveau, art deco, jugend*, gothic, neogothic, baroque, rococo, renaissance, romanesque, neoclassic*, brutalis*, modernis*, functionalis*, bauhaus,
    national romantic*, victorian, georgian
  available: (bikes|spaces|spots|docks|tables|seats|lockers|chargers) (available|left|free), free (spaces|docks), in stock, availability
  withdraw: (cancel|delete|withdraw|remove|retract|scrap|ignore|undo|take back|take down) (that|this|the|my|all my|my last|my earlier) (report|reports),
    take (my|that) (report|warning) (back|down), withdraw what i (said|reported)
  what_sort: (what|which) (kind|sort|type)
  aside: btw, by the way, fyi, just so you know, heads up, [please] note that, [it] (might|may|could) help (others|other people|someone),
    (can|could) you [please] (report|note|log) (that|it|this)
