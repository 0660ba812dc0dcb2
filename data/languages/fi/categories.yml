# ../en/categories.yml explains this file.
railway/station: rautatieasema, asema, juna-asema
railway/station/subway: metroasema, metropysäkki
railway/tram_stop: raitiovaunupysäkki, ratikkapysäkki, sporapysäkki
highway/bus_stop: bussipysäkki, linja-autopysäkki, dösäpysäkki
amenity/cafe: kahvila, kahvio, kahvi, kahvipaikka, kuppila
amenity/bar: baari, cocktailbaari, viinibaari
amenity/restaurant: ravintola, ruokaravintola, rafla
amenity/ice_cream: jäätelökioski, jäätelö, jäätelöbaari, jätski, jätskikiska
cuisine/pizza: pizzeria, pitsa, pitseria, pizzapaikka
cuisine/ramen: ramen, ramenpaikka
amenity/toilets: vessa, yleisövessa, yleinen vessa, käymälä, veski
amenity/pharmacy: apteekki
shop/chemist: kemikalio
amenity/atm: pankkiautomaatti, käteisautomaatti, ottoautomaatti
shop/supermarket: ruokakauppa, marketti, supermarketti
shop/convenience: lähikauppa, elintarvikekioski
shop/books: kirjakauppa
shop/bakery: leipomo
shop/mall: kauppakeskus, ostoskeskus, ostari
shop/department_store: tavaratalo
amenity/marketplace: tori, markkinapaikka
building/cathedral: tuomiokirkko, katedraali
amenity/place_of_worship/christian: kirkko
amenity/place_of_worship/buddhist: temppeli, buddhalaistemppeli
amenity/place_of_worship/shinto: pyhäkkö, šintopyhäkkö
tourism/museum: museo
tourism/gallery: taidegalleria
tourism/hotel: hotelli
tourism/viewpoint: näköalapaikka, näkötorni
leisure/park: puisto
leisure/playground: leikkipaikka, leikkipuisto, leikkikenttä
place/square: aukio
amenity/theatre: teatteri
amenity/library: kirjasto
amenity/university: yliopisto
amenity/townhall: kaupungintalo, kunnantalo, raatihuone
amenity/ferry_terminal: lauttaterminaali, laivaterminaali, lauttalaituri, satama
amenity/parking: pysäköintipaikka, parkkipaikka, parkkihalli, pysäköinti
historic/castle: linna, linnoitus
tourism/artwork/statue: patsas, veistos
leisure/sauna: sauna
amenity/hospital: sairaala
amenity/police: poliisiasema, poliisi, poliisilaitos
amenity/school: koulu
amenity/drinking_water: juomavesipiste, juomavesi, vesipiste, vesiposti
highway/steps: portaat, rappuset, raput
