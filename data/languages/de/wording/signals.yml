# What replies call each signal: a noun that fits after "mehr" and "weniger".
signal.traffic: Straßenverkehr
signal.own_traffic: Straßenverkehr
signal.motorways: Autobahnen
signal.railways: Bahnstrecken
signal.signals: Ampeln
signal.stops: Haltestellen
signal.stations: Bahnhöfe
signal.greenery: Grün
signal.parks: Parks
signal.woods: Wald
signal.trees: Bäume
signal.flowers: Gärten und Blumenbeete
signal.cherry_trees: Kirschbäume
signal.autumn_trees: Bäume mit Herbstfärbung
signal.water: Wasser
signal.water_view: Wasser
signal.marinas: Boote
signal.views: Aussichtspunkte
signal.hills: Steigungen
signal.bustle: Läden und Cafés
signal.centre: Läden und Cafés
signal.shops: Läden
signal.malls: Einkaufszentren
signal.everyday: Läden für den Alltag
signal.fashion: Modegeschäfte
signal.luxury: Luxusgeschäfte und Luxushotels
signal.bargains: günstige Angebote
signal.souvenirs: Souvenirläden
signal.embassies: Botschaften
signal.offices: Büros
signal.hotels: Hotels
signal.eateries: Lokale
signal.delicacies: Lebensmittelläden
signal.cafes: Cafés
signal.bars: Bars
signal.clubs: Nachtclubs
signal.markets: Märkte
signal.heritage: historische Stätten
signal.landmarks: markante Gebäude
signal.worship: Gotteshäuser
signal.sights: Sehenswürdigkeiten
signal.museums: Museen
signal.galleries: Galerien
signal.artworks: Kunst im öffentlichen Raum
signal.stages: Theater und Kinos
signal.books: Bibliotheken und Buchhandlungen
signal.campuses: Hochschulen
signal.buildings: Gebäude
signal.towers: hohe oder neue Gebäude
signal.homes: Wohnhäuser
signal.industry: Industrie
signal.waste: Abfallanlagen
signal.bins: Mülleimer
signal.lamps: Straßenbeleuchtung
signal.toilets: Toiletten
signal.benches: Sitzbänke
signal.drinking_water: Trinkwasser
signal.play: Spielplätze
signal.dog_parks: Hundewiesen
signal.sport: Sportplätze
signal.own_path: autofreie Wege
signal.own_street: ausgebaute Straßen
signal.own_residential: Wohnstraßen
signal.pedestrian: Fußgängerzonen
signal.lighting: Straßenbeleuchtung
signal.covered: überdachte Abschnitte
signal.underpass: Unterführungen
signal.wide: breite Gehwege
signal.narrow: enge Gassen
signal.cobbles: Kopfsteinpflaster
signal.unpaved: unbefestigte Abschnitte
signal.smooth: glatte Beläge
signal.stairs: Treppen
signal.slope: Steigungen
signal.cycleways: Radwege
