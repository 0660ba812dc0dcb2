# ../en/spots.yml explains this file.
art_museum: museo de arte, museos de arte, pinacoteca
science_museum: museo
museum: museo, exposición, exposiciones
zoo: zoológico o acuario, zoológico, acuario, animales
amusement: parque de atracciones, parque de diversiones, parque temático
cathedral: catedral, catedrales
church: iglesia, capilla, basílica
temple: lugar de culto, templo, santuario, mezquita, sinagoga
palace: palacio
castle: castillo, fortaleza
market: mercado
garden: jardín, jardines
park: parque, playa
playground: parque infantil, juegos infantiles
viewpoint: mirador, miradores
gallery: galería de arte, galería
square: plaza
promenade: calle peatonal, paseo marítimo
bridge: puente
street: calle conocida
theatre: teatro o sala de conciertos, teatro
library: biblioteca
baths: sauna o baños, sauna, termas, balneario
shops: centro comercial, grandes almacenes, compras
plaque: lugar conmemorativo, placa
statue: obra de arte público, estatua, escultura, fuente
monument: lugar histórico, monumento, ruinas
building: edificio emblemático, edificio
sight: lugar de interés
