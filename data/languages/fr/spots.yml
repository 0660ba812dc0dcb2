# ../en/spots.yml explains this file.
art_museum: musée d'art, musées d'art, musée des beaux-arts
science_museum: musée
museum: musée, exposition
zoo: zoo ou aquarium, parc animalier, animaux
amusement: parc d'attractions, parcs d'attractions, fête foraine
cathedral: cathédrale
church: église, chapelle, basilique
temple: lieu de culte, lieux de culte, sanctuaire, mosquée
palace: palais
castle: château, forteresse, citadelle
market: marché, halles
garden: jardin
park: parc, plage
playground: aire de jeux, aires de jeux
viewpoint: point de vue, points de vue, belvédère
gallery: galerie d'art, galerie
square: place publique, places publiques
promenade: rue piétonne, rues piétonnes
bridge: pont
street: rue célèbre
theatre: théâtre ou salle de concert, théâtre, salle de concert
library: bibliothèque
baths: sauna ou bains, bains, thermes
shops: centre commercial, centres commerciaux, grand magasin
plaque: mémorial, plaque commémorative
statue: œuvre d'art public, fontaine
monument: site historique, sites historiques, vestiges
building: bâtiment remarquable, bâtiment, édifice
sight: site à voir
