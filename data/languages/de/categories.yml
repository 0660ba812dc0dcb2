# ../en/categories.yml explains this file.
railway/station: Bahnhof, Bahnhöfe, Hbf, Bahnstation, S-Bahnhof, S-Bahn-Station
railway/station/subway: U-Bahn-Station, U-Bahn, U-Bahnhof, U-Bahnstation, Metrostation, U-Bahn-Haltestelle
railway/tram_stop: Straßenbahnhaltestelle, Tramhaltestelle, Tramstation, Straßenbahn
highway/bus_stop: Bushaltestelle, Busstation
amenity/cafe: Café, Kaffee, Kaffeehaus, Kaffeehäuser
amenity/bar: Bar
amenity/restaurant: Restaurant, Gasthaus, Gaststätte, Wirtshaus, Gasthof, Lokal
amenity/ice_cream: Eisdiele, Eis, Eiscafé, Eissalon, Eisladen
cuisine/pizza: Pizza, Pizzerien
cuisine/ramen: Ramen
amenity/toilets: Toilette, öffentliche Toilette, Klo, WC
amenity/pharmacy: Apotheke
shop/chemist: Drogerie, Drogeriemarkt
amenity/atm: Geldautomat, Geldautomaten, Bankomat, Bankomaten, Bankautomat, Bankautomaten
shop/supermarket: Supermarkt, Supermärkte, Lebensmittelmarkt
shop/convenience: Minimarkt, Späti, Spätkauf, Greißler, Tante-Emma-Laden
shop/books: Buchhandlung, Buchladen, Buchläden
shop/bakery: Bäckerei, Bäcker
shop/mall: Einkaufszentrum, Einkaufszentren, Shoppingcenter
shop/department_store: Kaufhaus, Warenhaus, Kaufhäuser
amenity/marketplace: Markt, Märkte, Wochenmarkt
building/cathedral: Kathedrale, Dom
amenity/place_of_worship/christian: Kirche
amenity/place_of_worship/buddhist: Tempel, buddhistischer Tempel
amenity/place_of_worship/shinto: Schrein, Shinto-Schrein, Schreine
tourism/museum: Museum, Museen
tourism/gallery: Kunstgalerie, Galerie
tourism/hotel: Hotel
tourism/viewpoint: Aussichtspunkt, Aussichtspunkte, Aussichtsplattform
leisure/park: Park, Grünanlage
leisure/playground: Spielplatz, Spielplätze, Kinderspielplatz
place/square: Platz
amenity/theatre: Theater
amenity/library: Bibliothek, Bücherei, Bibliotheken
amenity/university: Universität, Hochschule
amenity/townhall: Rathaus, Gemeindeamt
amenity/ferry_terminal: Fähranleger, Fähre, Fährterminal, Hafen, Anlegestelle, Schiffstation
amenity/parking: Parkplatz, Parkplätze, Parkhaus, Tiefgarage
historic/castle: Burg oder Schloss, Burg, Schloss, Festung, Schlösser
tourism/artwork/statue: Statue, Skulptur
leisure/sauna: Sauna, Saunen
amenity/hospital: Krankenhaus, Spital, Klinik
amenity/police: Polizeiwache, Polizei, Polizeistation, Polizeiposten
amenity/school: Schule
amenity/drinking_water: Trinkwasser, Trinkbrunnen, Wasserspender
highway/steps: Treppe, Stufen, Stiege
