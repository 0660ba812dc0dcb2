# ../en/categories.yml explains this file.
railway/station: gare, gare ferroviaire, gare de train
railway/station/subway: station de métro, métro, bouche de métro, arrêt de métro
railway/tram_stop: arrêt de tram, arrêt de tramway, station de tram, tramway
highway/bus_stop: arrêt de bus, arrêt d'autobus, abribus
amenity/cafe: café, salon de thé
amenity/bar: bar, bar à cocktails, troquet
amenity/restaurant: restaurant, resto, restau
amenity/ice_cream: glacier, glace, crème glacée, bar laitier
cuisine/pizza: pizzeria
cuisine/ramen: ramen
amenity/toilets: toilettes, toilettes publiques, sanisette
amenity/pharmacy: pharmacie
shop/chemist: parapharmacie, droguerie
amenity/atm: distributeur de billets, distributeur, guichet automatique
shop/supermarket: supermarché, grande surface
shop/convenience: supérette, épicerie, dépanneur
shop/books: librairie
shop/bakery: boulangerie
shop/mall: centre commercial, centre d'achats, galerie marchande
shop/department_store: grand magasin
amenity/marketplace: marché, marché couvert
building/cathedral: cathédrale
amenity/place_of_worship/christian: église
amenity/place_of_worship/buddhist: temple bouddhiste
amenity/place_of_worship/shinto: sanctuaire, sanctuaire shinto
tourism/museum: musée
tourism/gallery: galerie d'art, galerie
tourism/hotel: hôtel
tourism/viewpoint: point de vue, belvédère
leisure/park: parc, jardin public
leisure/playground: aire de jeux, plaine de jeux, place de jeux, terrain de jeux
place/square: place publique
amenity/theatre: théâtre
amenity/library: bibliothèque, médiathèque
amenity/university: université, fac
amenity/townhall: mairie, hôtel de ville, maison communale
amenity/ferry_terminal: embarcadère, gare maritime, terminal de ferry, traversier
amenity/parking: parking, stationnement
historic/castle: château
tourism/artwork/statue: statue
leisure/sauna: sauna
amenity/hospital: hôpital, hôpitaux
amenity/police: commissariat, poste de police, gendarmerie
amenity/school: école
amenity/drinking_water: eau potable, fontaine à boire, point d'eau
highway/steps: escalier, escaliers
