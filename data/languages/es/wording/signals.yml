signal.traffic: tráfico
signal.own_traffic: tráfico
signal.motorways: autopistas
signal.railways: vías de tren
signal.signals: semáforos
signal.stops: paradas de transporte
signal.stations: estaciones
signal.greenery: vegetación
signal.parks: parques
signal.woods: bosques
signal.trees: árboles
signal.flowers: jardines y flores
signal.cherry_trees: cerezos
signal.autumn_trees: árboles que cambian de color en otoño
signal.water: agua
signal.water_view: agua
signal.marinas: barcos
signal.views: miradores
signal.hills: cuestas
signal.bustle: tiendas y cafeterías
signal.centre: tiendas y cafeterías
signal.shops: tiendas
signal.malls: centros comerciales
signal.everyday: comercios de barrio
signal.fashion: tiendas de moda
signal.luxury: tiendas y hoteles de lujo
signal.bargains: sitios baratos
signal.souvenirs: tiendas de recuerdos
signal.embassies: embajadas
signal.offices: oficinas
signal.hotels: hoteles
signal.eateries: sitios para comer
signal.delicacies: tiendas de alimentación
signal.cafes: cafeterías
signal.bars: bares
signal.clubs: discotecas
signal.markets: mercados
signal.heritage: lugares históricos
signal.landmarks: edificios notables
signal.worship: lugares de culto
signal.sights: lugares de interés
signal.museums: museos
signal.galleries: galerías
signal.artworks: arte público
signal.stages: teatros y cines
signal.books: bibliotecas y librerías
signal.campuses: universidades
signal.buildings: edificios
signal.towers: edificios altos o nuevos
signal.homes: viviendas
signal.industry: industria
signal.waste: instalaciones de residuos
signal.bins: papeleras
signal.lamps: alumbrado
signal.toilets: baños
signal.benches: bancos para sentarse
signal.drinking_water: agua potable
signal.play: zonas de juego
signal.dog_parks: parques para perros
signal.sport: instalaciones deportivas
signal.own_path: caminos sin coches
signal.own_street: calles propiamente dichas
signal.own_residential: calles residenciales
signal.pedestrian: calles peatonales
signal.lighting: alumbrado
signal.covered: tramos cubiertos
signal.underpass: pasos subterráneos
signal.wide: aceras anchas
signal.narrow: callejuelas
signal.cobbles: adoquines
signal.unpaved: tramos sin pavimentar
signal.smooth: pavimento liso
signal.stairs: escaleras
signal.slope: cuestas
signal.cycleways: carriles bici
