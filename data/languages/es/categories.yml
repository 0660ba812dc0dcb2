# ../en/categories.yml explains this file.
railway/station: estación, estación de tren, estación de trenes, estación de ferrocarril, estación de cercanías
railway/station/subway: estación de metro, boca de metro, parada de metro, estación del metro, subte, estación de subte
railway/tram_stop: parada de tranvía, parada del tranvía
highway/bus_stop: parada de autobús, parada de bus, parada del bus, parada, paradero, parada de colectivo, parada de camión,
  parada de guagua
amenity/cafe: cafetería, café, cafecito
amenity/bar: bar, bar de copas, coctelería
amenity/restaurant: restaurante, restorán, sitio para comer, lugar para comer
amenity/ice_cream: heladería, helado, nevería
cuisine/pizza: pizzería
cuisine/ramen: ramen
amenity/toilets: baño, baño público, aseo, aseos, sanitarios, servicios higiénicos
amenity/pharmacy: farmacia, botica
shop/chemist: droguería, parafarmacia
amenity/atm: cajero, cajero automático
shop/supermarket: supermercado, súper
shop/convenience: tienda de alimentación, tienda de conveniencia, minisúper, tienda de abarrotes, tiendita
shop/books: librería
shop/bakery: panadería
shop/mall: centro comercial, plaza comercial
shop/department_store: grandes almacenes, tienda departamental
amenity/marketplace: mercado
building/cathedral: catedral
amenity/place_of_worship/christian: iglesia, parroquia
amenity/place_of_worship/buddhist: templo, templo budista
amenity/place_of_worship/shinto: santuario, santuario sintoísta
tourism/museum: museo
tourism/gallery: galería de arte
tourism/hotel: hotel
tourism/viewpoint: mirador
leisure/park: parque
leisure/playground: parque infantil, juegos infantiles
place/square: plaza
amenity/theatre: teatro
amenity/library: biblioteca
amenity/university: universidad
amenity/townhall: ayuntamiento, municipalidad, alcaldía
amenity/ferry_terminal: terminal de ferris, puerto, embarcadero
amenity/parking: estacionamiento, aparcamiento, parqueadero
historic/castle: castillo
tourism/artwork/statue: estatua, escultura
leisure/sauna: sauna
amenity/hospital: hospital
amenity/police: comisaría, policía, estación de policía
amenity/school: escuela, colegio
amenity/drinking_water: fuente de agua potable, agua potable, bebedero
highway/steps: escaleras, escalinata, escalones
