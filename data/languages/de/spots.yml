# ../en/spots.yml explains this file.
art_museum: Kunstmuseum, Kunstmuseen
science_museum: Museum
museum: Museum, Museen, Ausstellung
zoo: Tierpark, Tiergarten, Tiere
amusement: Freizeitpark, Vergnügungspark
cathedral: Kathedrale, Dom
church: Kirche, Kapelle
temple: Gotteshaus, Tempel, Schrein, Moschee, Synagoge
palace: Palast, Paläste, Palais
castle: Burg oder Schloss, Burg, Burgen, Schloss, Schlösser, Festung
market: Markt, Märkte, Markthalle
garden: Garten, Gärten
park: Park, Strand, Grünanlage
playground: Spielplatz, Spielplätze
viewpoint: Aussichtspunkt, Aussichtspunkte
gallery: Galerie
square: Platz, Plätze
promenade: Fußgängerzone, Flaniermeile
bridge: Brücke
street: bekannte Straße
theatre: Theater oder Konzerthaus, Theater, Konzerthaus, Oper
library: Bibliothek, Bibliotheken, Bücherei
baths: Sauna oder Bad, Sauna, Therme, Bäder
shops: Einkaufszentrum, Einkaufen, Kaufhaus
plaque: Gedenkstätte, Gedenktafel
statue: Kunst im öffentlichen Raum, Statue, Skulptur, Brunnen
monument: historische Stätte, Denkmal, Denkmäler, Ruine
building: markantes Gebäude, Gebäude, Bauwerk
sight: Sehenswürdigkeit
