# What replies call each signal of data/qualities/signals.yml: a noun that fits after "more" and "fewer".
# Those that take "less" are listed in language.yml.
signal.traffic: road traffic
signal.own_traffic: road traffic
signal.motorways: motorways
signal.railways: railway lines
signal.signals: traffic lights
signal.stops: transit stops
signal.stations: stations
signal.greenery: greenery
signal.parks: parks
signal.woods: woods
signal.trees: trees
signal.flowers: gardens and flower beds
signal.cherry_trees: cherry trees
signal.autumn_trees: trees that turn in autumn
signal.water: water
signal.water_view: water
signal.marinas: boats
signal.views: viewpoints
signal.hills: slopes
signal.bustle: shops and cafés
signal.centre: shops and cafés
signal.shops: shops
signal.malls: shopping centres
signal.everyday: everyday shops
signal.fashion: fashion shops
signal.luxury: luxury shops and hotels
signal.bargains: low-priced places
signal.souvenirs: souvenir shops
signal.embassies: embassies
signal.offices: offices
signal.hotels: hotels
signal.eateries: places to eat
signal.delicacies: food shops
signal.cafes: cafés
signal.bars: bars
signal.clubs: nightclubs
signal.markets: markets
signal.heritage: historic sites
signal.landmarks: notable buildings
signal.worship: places of worship
signal.sights: sights
signal.museums: museums
signal.galleries: galleries
signal.artworks: public art
signal.stages: theatres and cinemas
signal.books: libraries and bookshops
signal.campuses: universities
signal.buildings: buildings
signal.towers: tall or new buildings
signal.homes: homes
signal.industry: industry
signal.waste: waste sites
signal.bins: litter bins
signal.lamps: street lighting
signal.toilets: toilets
signal.benches: benches
signal.drinking_water: drinking water
signal.play: places to play
signal.dog_parks: dog parks
signal.sport: sports grounds
signal.own_path: car-free paths
signal.own_street: proper streets
signal.own_residential: residential streets
signal.pedestrian: pedestrian streets
signal.lighting: street lighting
signal.covered: covered stretches
signal.underpass: underpasses
signal.wide: wide pavements
signal.narrow: narrow lanes
signal.cobbles: cobbles
signal.unpaved: unpaved stretches
signal.smooth: smooth surfaces
signal.stairs: stairs
signal.slope: slopes
signal.cycleways: cycle lanes
