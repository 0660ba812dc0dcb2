# ../en/finding.yml explains this file.
needs:
  anywhere: cafés et bâtiments publics
  eat: >-
    endroits où manger, manger, mange, déjeuner, dîner, souper, repas, faim, la dalle, bouffer, casser la croûte, se restaurer, cantine,
    buffet à volonté, repas de midi, plat du jour
  any_food: restaurants et cafés
  amenity/restaurant: restaurant, restau, bistrot, bouchon [lyonnais], estaminet, bonne table
  amenity/fast_food: restauration rapide, cuisine de rue, casse-croûte, snack-bar
  snack: en-cas, encas, grignoter, manger un (morceau|bout), sur le pouce, petit creux, collation, goûter, quatre-heures
  breakfast: petit déjeuner, petit déj, ptit déj, petit dèj
  brunch: brunch, bruncher
  amenity/cafe: café, petit noir, café (crème|au lait), expresso, chocolat chaud, boisson chaude, pause café, torréfacteur, cafét, kawa
  tea: salons de thé, salon de thé, (un|du|pause|tasse de) thé, thé (vert|à la menthe), tisane
  cake: pâtisseries, pâtisserie, gâteau, gâteaux, sucré, douceur
  sweets: confiseries, confiserie, bonbon, chocolat, chocolatier, chocolaterie, réglisse
  amenity/ice_cream: glacier, glace, crème glacée, crémerie, yaourt glacé
  drink: cafés et bars, soif, à boire, boire quelque chose
  soft_drink: magasins de boissons, boisson fraîche, bouteille d'eau, eau en bouteille, acheter de l'eau, canette
  beer: pubs et bars, bière, pinte, chope, (boire|prendre|boit) un (verre|coup|pot), cidre, dernier verre
  amenity/pub: pub, taverne
  craft_beer: bières artisanales, bière artisanale, microbrasserie, brasserie artisanale, bar à bières
  wine_bar: bars à vin, bar à (vin|vins), dégustation de (vin|vins), vin nature
  cocktails: bars à cocktails, bar à cocktails, apéro, apéritif, 5 à 7
  amenity/nightclub: boîte de nuit, discothèque, danser, sortir en boîte, faire la fête
  live_music: musique live, salle de concert, club de jazz, café-concert
  gay_bar: lieux LGBTQ, (bar|club|boîte) (gay|lesbien|queer|lgbt)
  amenity/karaoke_box: karaoké
  bottle_shop: magasins d'alcool, caviste, alcool, bouteille de vin, acheter (du vin|de la bière|des bières|de l'alcool), saq
  groceries: >-
    magasins d'alimentation, alimentation, [faire] (les|des|mes) courses, faire l'épicerie, commissions, lait, beurre, yaourt, provisions,
    papier toilette, lessive, de quoi pique-niquer
  shop/supermarket: supermarché, hypermarché, grosses courses
  shop/convenience: supérette, épicerie de nuit, night shop, kiosque
  shop/greengrocer: primeur, légume, fruits et légumes, fruiterie
  shop/bakery: boulangerie, boulanger, du pain, pain frais
  shop/butcher: boucherie, boucher, charcuterie
  shop/seafood: poissonnerie, poissonnier
  shop/deli: épicerie fine, traiteur
  amenity/marketplace: marché, halles, marché (couvert|aux puces|de noël|fermier), brocante
  local_food: cuisine locale, (cuisine|plat|plats|spécialité|spécialités|resto|restaurant) (local*|typique*|traditionnel*|régional*|du coin), spécialité
  finnish: cuisine finlandaise, finlandais, finlandaise, nordique, scandinave
  cuisine/pizza: pizza, part de pizza
  cuisine/italian: italien, italienne
  cuisine/pasta: pâtes
  cuisine/burger: burger
  cuisine/japanese: japonais, japonaise
  cuisine/sushi: sushi
  cuisine/ramen: ramen
  cuisine/noodle: nouilles
  izakaya: izakaya
  cuisine/chinese: chinois, chinoise
  dumplings: raviolis chinois, bouchées vapeur
  cuisine/hotpot: fondue chinoise
  cuisine/asian: asiatique, asiat
  cuisine/thai: thaï, thaïlandais, thaïlandaise
  cuisine/vietnamese: vietnamien, vietnamienne
  cuisine/korean: coréen, coréenne
  cuisine/indian: indien, indienne
  cuisine/curry: curry
  cuisine/mexican: mexicain, mexicaine
  cuisine/spanish: espagnol, espagnole
  cuisine/greek: cuisine grecque, grec, grecque
  cuisine/kebab: kebab, dürüm, chawarma
  cuisine/middle_eastern: cuisine du Moyen-Orient, libanais, libanaise
  cuisine/seafood: fruits de mer, poisson
  cuisine/steak_house: viande, entrecôte
  cuisine/barbecue: grillades
  cuisine/chicken: poulet, poulet (frit|rôti), rôtisserie
  cuisine/fries: frites, friterie, baraque à frites, fritkot
  cuisine/sandwich: sandwich, sandwicherie, jambon-beurre, casse-dalle
  cuisine/salad: salade, bar à salades
  cuisine/soup: soupe, potage
  cuisine/hot_dog: hot-dog, saucisse
  cuisine/crepe: crêpes, crêperie, galette, gaufre
  cuisine/juice: jus de fruits, bar à jus, jus
  cuisine/fine_dining: restaurant gastronomique, gastronomique, menu dégustation
  amenity/toilets: toilettes, chiottes, [faire] pipi, pisser, caca, petit coin, envie pressante, sanitaires, commodités, urinoir, salle de bain publique, laver les mains
  has_toilet: lieux qui ont peut-être des toilettes
  baby_change: tables à langer, table à langer, (changer|change) ~ (bébé|couche), espace (change|bébé)
  nursing: espaces d'allaitement, allaiter, allaitement, (chauffer|réchauffer) ~ biberon, donner le (sein|biberon)
  water: eau potable, point d'eau, fontaine (à eau|à boire|d'eau [potable]), remplir ~ (gourde|gourdes|bouteille|bouteilles), eau du robinet, abreuvoir
  seat: bancs, banc, [m|s|nous] (asseoir|assoir|assoie), (se|me|nous) (reposer|poser), faire une pause, souffler un peu
  indoors: >-
    lieux couverts, (se|me|nous) (réchauffer|rafraîchir), (s|m|nous) abriter [de la pluie], abri, à l'abri [de la pluie], au (chaud|sec|frais),
    tuer le temps, patienter
  picnic: coins pique-nique, pique-nique, pique-niquer, (aire|table) de pique-nique, bronzer
  bin: poubelles, poubelle, corbeille, jeter ~ (déchets|ordures)
  amenity/recycling: recyclage, recycler, tri sélectif, déchetterie
  amenity/shower: douche, (se|me) (doucher|laver)
  amenity/smoking_area: espace fumeurs, zone (fumeur|fumeurs), fumoir, fumer
  medicine: >-
    pharmacies, pharmacie [de garde], pharmacien, pharma, médicament, médoc, ordonnance, doliprane, dafalgan, efferalgan, spasfon, smecta,
    ibuprofène, aspirine, antidouleur, antihistaminique, pansement, sparadrap, sirop [pour la toux], collyre, pilule [du lendemain], thermomètre,
    test de grossesse, désinfectant, pommade, mal (de|à la) (tête|gorge), mal (de|au) ventre, rhume, fièvre, toux, coup de soleil, piqûre de moustique
  drugstore: parapharmacies et parfumeries
  toiletries: parapharmacies et supermarchés, (produits|affaires) de toilette, produits d'hygiène
  doctor: médecins, médecin, docteur, toubib, généraliste, cabinet médical, clinique, centre (médical|de santé), clsc, permanence médicale
  emergency_room: services d'urgences, urgences, points de suture
  amenity/dentist: dentiste, (mal|rage) (aux|de) dents, dent cassée
  amenity/veterinary: vétérinaire, véto
  emergency/defibrillator: défibrillateur
  shop/optician: opticien, lunettes [de soleil], lentilles de contact, verres de contact, produit (à|pour) lentilles
  shop/beauty: institut de beauté, salon de beauté
  shop/hairdresser: coiffeur, coiffeuse, salon de coiffure, barbier, couper les cheveux
  nails: ongleries, onglerie, manucure, ongles
  shop/massage: massage
  spa: bains et spas, thermes, bains (publics|thermaux), source chaude
  leisure/sauna: sauna, sauna (public|finlandais)
  amenity/atm: >-
    distributeur de billets, distributeur [automatique de billets], dab, guichet automatique, bancontact, postomat, tirette,
    (retirer|tirer) [de l'argent|du liquide|du cash|des sous|des espèces], retrait, liquide
  amenity/bank: banque, caisse populaire
  amenity/bureau_de_change: bureau de change, changer (de l'argent|des euros|des dollars|des devises)
  amenity/post_office: bureau de poste, la poste, (envoyer|expédier|poster) ~ (colis|paquet|recommandé)
  amenity/post_box: boîte aux lettres, (poster|envoyer) ~ (lettre|lettres|carte postale|cartes postales|courrier)
  stamps: bureaux de poste et kiosques, timbre
  cigarettes: tabacs et kiosques, [bureau de] tabac, buraliste, clope, briquet
  shop/e-cigarette: cigarette électronique, vapoteuse, e-liquide
  newspapers: marchands de journaux, journal, journaux, maison de la presse, kiosque à journaux
  transit_tickets: guichets et distributeurs de tickets, (ticket|tickets|billet|billets) de (métro|bus|tram|train), titre de transport, distributeur de tickets, billetterie
  luggage: consignes à bagages, consigne [à bagages], casier, (laisser|déposer|poser|stocker) ~ (bagage|bagages|valise|valises|sac|sacs)
  laundry: laveries, laverie [automatique], lavomatic, buanderie, salon-lavoir, laver ~ (linge|vêtements), faire une (lessive|machine)
  dry_cleaner: pressing, teinturier, nettoyage à sec, nettoyeur
  printing: boutiques de reprographie, reprographie, imprimer [un document|un billet|des documents], imprimerie, cybercafé
  amenity/photo_booth: photomaton, (photo|photos) d'identité
  phone_charge: recharge de téléphone, (charger|recharger|brancher) ~ (téléphone|tel|portable|gsm|natel|cell|cellulaire|ordi), plus de batterie, prise électrique
  phone_shop: boutiques de téléphonie, téléphonie, carte sim, réparer ~ (téléphone|portable|gsm|natel|cellulaire|écran), écran cassé
  gadgets: magasins d'électronique, électronique, informatique
  work: endroits pour travailler, travailler [au calme], bosser, télétravailler, réviser, étudier
  sundries: bazars
  hardware: quincailleries, quincaillerie, bricolage, outil
  keys: serruriers, serrurier, double (de|des) (clé|clés|clef|clefs)
  cobbler: cordonniers, cordonnier, cordonnerie, réparer ~ (chaussure|chaussures|talon)
  tailor: retoucheurs, retouche, retoucherie, couturière, tailleur
  shops: magasins, faire (les magasins|les boutiques|du shopping), magasiner
  shop/clothes: >-
    vêtements, fringues, habits, prêt-à-porter, manteau, veste, chandail, pantalon, chaussettes, gants, bonnet, tuque, écharpe,
    sous-vêtements, maillot de bain
  shop/shoes: chaussures, souliers, bottes, sandales, tongs, lacets
  shop/gift: cadeaux, cadeau
  souvenirs: boutiques de souvenirs, carte postale, cartes postales
  shop/second_hand: friperie, fripes, seconde main, dépôt-vente, ressourcerie
  shop/antiques: antiquaire, antiquités, brocanteur
  shop/books: librairie, livre, bouquin, bd, bande dessinée, guide de voyage
  shop/music: disquaire, vinyle, disque
  shop/toys: jouets, jouet, peluche
  shop/florist: fleuriste, fleur
  shop/jewelry: bijouterie, bijou, bijoux, bijoutier
  shop/cosmetics: cosmétiques, maquillage, parfum, parfumerie
  shop/sports: magasin de sport, articles de sport, matériel de (camping|randonnée|rando)
  shop/stationery: papeterie, stylo, cahier, enveloppe
  shop/pet: animalerie, croquettes, litière, (sac|sacs|sachets) (à|a|pour) (crottes|crotte|caca|déjections|chien)
  shop/furniture: meubles
  shop/interior_decoration: décoration, déco, boutique de design, design (finlandais|scandinave|italien)
  tourist_office: offices de tourisme, office (de|du) tourisme, (information|informations|info|infos) touristique*, syndicat d'initiative, plan de la ville
  lost_property: objets trouvés, objets perdus
  amenity/police: commissariat, flics, porter plainte
  embassy: ambassades, ambassade, consulat
  bed: hébergements, hébergement, dormir, se loger, passer la nuit, chambre d'hôtes, gîte
  tourism/hostel: auberge de jeunesse, dortoir
  amenity/bicycle_parking: stationnement vélo, (parking|arceau|arceaux|support|range) [à|pour] (vélo|vélos), (garer|attacher|laisser|barrer) ~ (vélo|vélos)
  amenity/bicycle_rental: location de vélos, location de vélo, louer ~ (vélo|vélos), (vélo|vélos) en libre-service, [station] (vélib|vélov|villo|bixi|publibike)
  bike_repair: réparation de vélos, réparer ~ (vélo|crevaison), (réparateur|magasin|atelier) [de] (vélo|vélos), vélociste, crevaison, chambre à air, pneu crevé,
    antivol [de vélo]
  bike_pump: pompes à vélo, pompe à vélo, (gonfler|regonfler) ~ (pneu|pneus|vélo), station de gonflage
  amenity/taxi: station de taxis, (station|borne) de taxi
  amenity/parking: parking, (se|me|nous) (garer|stationner|parquer), garer ~ (voiture|auto), place de (parking|parc|stationnement)
  disabled_parking: stationnement PMR, (place|places|parking|stationnement) (pmr|handicapé|handicapés)
  amenity/charging_station: borne de recharge, borne électrique, recharger ~ (voiture|auto)
  amenity/fuel: station-service, [station] essence, pompe à essence, carburant, gazole, (faire|fasse) le plein
  amenity/car_rental: location de voitures, location de voiture, louer une (voiture|auto)
  shop/car_repair: garagiste, mécanicien, réparer ~ (voiture|auto)
  stop: arrêts et stations, transports en commun, transport en commun
  highway/bus_stop: arrêt de bus, prendre le bus
  amenity/bus_station: gare routière, gare d'autocars, terminus d'autobus
  railway/station: gare, prendre le train
  railway/station/subway: station de métro, entrée du métro
  highway/elevator: ascenseur
  leisure/park: parc, espace vert, espaces verts, jardin, verdure, pelouse, (promener|sortir) (le|mon) chien
  leisure/playground: aire de jeux, (jeux|parc) pour [les] enfants, balançoire, toboggan, bac à sable, jouer, se défouler
  leisure/dog_park: parc à chiens, parc canin, caniparc, lâcher (le|mon) chien, parcs à chiens
  for_children: activités pour enfants, (activité|activités|sortie|sorties|truc|trucs) (pour|avec) [les|des] (enfants|petits), occuper les enfants
  swim: lieux de baignade, baignade, (se|me|nous) baigner, nager, piscine, piquer une tête
  natural/beach: plage
  gym: salles de sport, salle de (sport|gym|muscu|musculation), musculation, faire du sport
  leisure/fitness_station: agrès de plein air, parcours de santé, parcours vita, barre de traction
  football: terrains de football, terrain de (foot|football|soccer), jouer au foot, city stade
  tennis: courts de tennis, (court|terrain) de tennis, jouer au tennis
  basketball: terrains de basket, terrain de basket, jouer au basket
  skateboard: skateparks, faire du skate
  climbing: murs d'escalade, [mur d|salle d] escalade, salle de bloc
  yoga: studios de yoga
  leisure/ice_rink: patinoire, patiner, patin à glace
  leisure/bowling_alley: bowling, quilles
  leisure/amusement_arcade: salle d'arcade, salle de jeux
  amenity/cinema: cinéma, ciné, cinoche, voir un film
  tourism/viewpoint: point de vue, vue (panoramique|sur la ville), lever (de|du) soleil
  art: musées d'art et galeries, (musée|musées) d'art, exposition, expo, peinture, art (moderne|contemporain), beaux-arts
  street_art: art urbain, fresque, murale
  tourism/zoo: zoo, parc animalier, voir des animaux, ferme pédagogique
  tourism/theme_park: parc d'attractions, fête foraine, manège, montagnes russes
  amenity/library: bibliothèque, bibli, lire, emprunter un livre
  prayer_room: salles de prière, salle de prière
  amenity/place_of_worship: lieu de culte, prier
  amenity/place_of_worship/christian: église, la messe, chapelle, allumer un cierge
  amenity/place_of_worship/muslim: mosquée
  amenity/place_of_worship/jewish: synagogue
  cemetery: cimetières, cimetière
  amenity/fountain: fontaine
  amenity/vending_machine: distributeur automatique, distributeur de (boissons|snacks), machine distributrice
  bags: maroquineries, maroquinerie, valise, sac à (main|dos), portefeuille
  parcels: points relais, point relais, relais colis, (déposer|retirer|récupérer) ~ colis, colis
  amenity/hookah_lounge: bar à chicha, chicha, narguilé
  amenity/money_transfer: transfert d'argent, envoyer de l'argent
  milanese: cuisine milanaise, milanais, milanaise
  coffee_beans: boutiques de café et de thé, café (en grains|moulu), thé en vrac, brûlerie
  cheese: fromageries et épiceries fines, fromagerie, fromager, fromage
  asian_groceries: épiceries asiatiques, (épicerie|supermarché|magasin) (asiatique|chinois*|japonais*|indien*|coréen*)
  baby_supplies: articles pour bébé
  mobility_aids: magasins de matériel médical, matériel médical, (louer|réparer) ~ fauteuil [roulant], béquilles
  shop/baby_goods: puériculture, (louer|acheter) ~ poussette
  childrens_clothes: vêtements pour enfants, (vêtements|habits|chaussures) [pour|d|de] (enfant|enfants|bébé)
  art_supplies: magasins de loisirs créatifs, loisirs créatifs, matériel de (dessin|peinture), mercerie
  photo_shop: magasins de photo, magasin de photo, appareil photo, pellicule, développer ~ (photos|pellicule)
  watchmaker: horlogers, horloger, horlogerie, pile de montre
  tax_refund: bureaux de détaxe, détaxe
  outlet: magasins d'usine, magasin d'usine, déstockage
  luxury: boutiques de luxe, (boutique|magasin|magasins|marques) de luxe, grandes marques
  scooters: location de trottinettes, [louer une] trottinette [électrique]
  boat_trip: embarcadères, (balade|promenade|tour|excursion) en bateau, croisière, bateau-mouche
  tour_bus: bus touristiques, bus (touristique|panoramique)
  airport_bus: navettes pour l'aéroport, (navette|bus) [pour l|de l] aéroport
  indoor_play: aires de jeux couvertes, (aire|plaine|parc) de jeux (couvert*|intérieur*)
  science_museum: musées des sciences, musée (des sciences|d'histoire naturelle), muséum d'histoire naturelle, dinosaure
  amenity/pub/irish: pub irlandais
  hot_water: lieux qui donnent peut-être de l'eau chaude, eau (chaude|bouillante)
  used_books: bouquinistes, bouquiniste, bouquinerie, (livres|librairie) d'occasion
  buns: cafés et boulangeries
  wine: bars et bars à vin, verre de (vin|rouge|blanc), vin
  sunset: vues dégagées vers l'ouest, [voir le] coucher (de|du) soleil
  sights: sites à voir, site touristique, sites touristiques, curiosité, (quelque chose|choses|truc|trucs) à voir, qui vaut le (détour|coup d'œil)
  bike_return: stations de vélos, (rendre|reposer|déposer) ~ (vélo|vélos)
  amenity/ferry_terminal: embarcadère, ponton, quai des ferries
  recycle_glass: conteneurs à verre, (conteneur|bulle) à verre, (jeter|recycler) le verre
  recycle_batteries: collecte des piles, (jeter|recycler) [les|des|mes] piles
  recycle_clothes: conteneurs à vêtements, conteneur à vêtements
  recycle_paper: conteneurs à papier, conteneur à (papier|carton)
  outdoor_gear: magasins de plein air, matériel de camping
  homeware: articles ménagers
items:
  breakfast: tartines, œufs brouillés
  cake: éclair, macaron, tarte, beignet, beigne, gâteau d'anniversaire, mille-feuille
  finnish: soupe (de|au) saumon, renne, hareng, boulettes, pirogue carélienne, pain de seigle
  cuisine/pasta: lasagnes, bolognaise
  cuisine/chinese: canard laqué, riz cantonais
  cuisine/vietnamese: bo bun, nems
  cuisine/middle_eastern: houmous, taboulé
  cuisine/seafood: huître, moules [frites], homard, saumon, crevette
  cuisine/fries: poutine
  cuisine/sandwich: croque-monsieur
  milanese: escalope milanaise, risotto à la milanaise
  beer: vin chaud
  amenity/pub: (voir|regarder) le match
  toiletries: >-
    brosse à dents, dentifrice, shampoing, shampooing, savon, rasoir, serviettes hygiéniques, protections hygiéniques, préservatif, capote,
    couches, lingettes, tétine, crème solaire, mouchoir, anti-moustique, baume à lèvres, gel hydroalcoolique, bouchons d'oreilles, coupe-ongles
  gadgets: chargeur [de téléphone], adaptateur [de prise], batterie externe, écouteurs, carte mémoire, sèche-cheveux, clé usb, coque [de téléphone]
  sundries: parapluie, piles, imperméable, k-way, serviette de bain, tire-bouchon, décapsuleur, épingle à nourrice, fil et aiguille, jeu de cartes, ciseaux,
    lampe de poche
  baby_supplies: petits pots, lait (infantile|en poudre|pour bébé), biberon
  hardware: tournevis, ampoule électrique, colle, cadenas, ruban adhésif
  buns: viennoiserie, pain au chocolat, chocolatine, couque, (brioche|brioches|roulé|roulés) à la cannelle
  outdoor_gear: (sac|sacs) de couchage, duvet, bâtons de (marche|randonnée)
  shop/cosmetics: vernis [à ongles], mascara
  medicine: poche de (glace|froid), bouillotte, spray nasal, pastilles pour la gorge
  groceries: sachets de thé, filtres à café, allumettes, bougies, essuie-tout, glaçons
  homeware: (tasse|tasses) à café, (verre|verres) à vin
  shop/pet: laisse (pour|de) chien
alone:
  eat: nourriture, bouffe
  beer: verre, boire
  water: eau
  amenity/atm: argent, espèces, sous
  amenity/post_office: poste
  shops: magasin, commerce
  transit_tickets: billet
  amenity/nightclub: boîte
  tourism/viewpoint: vue
  tourist_office: plan, renseignements
  stop: arrêt
  bed: chambre
  amenity/bicycle_rental: vélo
filters:
  wheelchair: >-
    accès en fauteuil roulant, (accessible|accessibles|adapté|adaptée) [en|aux] (fauteuil|fauteuils|chaise) [roulant|roulants|roulante], accessibles,
    [accès] pmr, fauteuil roulant, handicapé, handicapés, de plain-pied, sans (marche|marches|escalier|escaliers), avec [une|la] poussette
  accessible_toilet: toilettes accessibles, avec [des] (toilettes|wc) (pmr|accessibles|adaptées)
  free: gratuit, gratuite, gratuits, gratuites, gratos, gratuitement, entrée (libre|gratuite), sans (payer|frais), pas payant
  outdoor_seating: terrasse, terrasses, en terrasse, dehors, à l'extérieur, en plein air
  indoor_seating: places en salle, en salle, places assises, (manger|s'asseoir) à l'intérieur
  dogs: chiens admis, chien, chiens, (chiens|animaux) (acceptés|autorisés|bienvenus), (accepte|acceptent) les (chiens|animaux)
  children: équipements pour enfants, enfant, enfants, (adapté|adaptée|adaptés) aux (enfants|familles), en famille, familial, chaise haute, menu enfant, coin jeux
  changing_table: table à langer, avec [une] table à langer
  toilets: toilettes, avec [des] (toilettes|wc)
  wifi: Wi-Fi, wifi gratuit, connexion [internet]
  takeaway: vente à emporter, (à|pour) emporter, à l'emporter
  delivery: livraison, qui livre, livrent
  cards: paiement par carte, (prend|prennent|accepte|acceptent) (la|les) (carte|cartes|cb), carte (bleue|bancaire|de crédit), par carte, cb, sans contact
  air_conditioning: climatisation, clim, climatisé, climatisée, climatisés, air climatisé
  smoking: fumeurs admis, fumeur, fumeurs
  smoke_free: non-fumeur, non-fumeurs, sans fumée
  always_open: ouvert 24 h/24, [ouvert|ouverte] 24 h [/ 24|sur 24], [ouvert|ouverte] 24/24, [ouvert|ouverte] toute la nuit, jour et nuit, toujours ouvert
  covered: couvert, couverte, couverts, couvertes, abrité, abritée, en intérieur, à l'intérieur
  chain: chaîne, chaînes, franchise
  independent: indépendant, indépendante, indépendants, indépendantes
  organic: bio, biologique
  vegan: végane, véganes, végétalien, végétalienne, végétaliens
  vegetarian: végétarien, végétarienne, végétariens, végétariennes, végé, sans viande
  gluten_free: sans gluten, cœliaque, coeliaque, (intolérant|intolérante|allergique) au gluten
  lactose_free: sans lactose, sans produits laitiers, (intolérant|intolérante) au lactose
  halal: halal, hallal
  kosher: casher, cacher, kasher
  cash: paiement en espèces, en (espèces|liquide), argent comptant, (prend|prennent|accepte|acceptent) (les espèces|le liquide)
  reservations: réservation possible, sur réservation, (prend|prennent) les réservations, on peut réserver
  walk_in: sans réservation, sans (réserver|résa|rendez-vous|rdv)
  sockets: prises électriques, prises, avec [une|des] (prise|prises)
  unisex: mixte, mixtes, non genré, non genrées
  only_vegan: entièrement végan, 100% (vegan|végan)
brands:
  mcdonald: mcdo, macdo, mac do
  moomin: moumine, moumines
asides:
  filler: >-
    le, la, les, l, un, une, des, du, de, d, au, aux, à, en, dans, sur, chez, et, je, j, on, nous, me, m, se, s, moi, mon, ma, mes, notre, nos, où, qui, que, qu,
    est, sont, y, il y a, ça, ce, cet, cette, quelque chose, qqch, quelque part, de quoi, endroit, endroits, lieu, lieux, coin, truc, trucs, genre, sorte,
    acheter, trouver, prendre, faire, fait, aller, avoir, peux, peut, pouvoir, besoin, envie, vend, vendent, sert, servent, proche, proches, près, plus,
    à côté, à proximité, pas loin, ici, svp, stp, vite, peu, petit, petite, vrai, vraie, autre, autres, aussi, juste, seulement, encore, publique, publiques, publics,
    pour (un|deux|trois|quatre|2|3|4), part de, morceau
  not: pas, sans, sauf, ni
  or: ou bien, ou
  with: avec, pour
  open: ouvert, ouverte, ouverts, ouvertes, (ouvert|ouverte|ouverts|ouvertes) (maintenant|là|en ce moment|aujourd'hui), encore (ouvert|ouverte|ouverts|ouvertes), pas fermé, ouvre
  late: ouvert tard, (ouverte|ouverts|ouvertes|ferme|ferment) tard, tard [le soir], en nocturne
  renowned: célèbre, célèbres, connu, connue, connus, réputé, réputée, populaire, emblématique, grand, grande, incontournable
  rated: bon, bonne, bons, bonnes, meilleur, meilleure, meilleurs, meilleures, (bien|mieux) (noté|notée|notés|notées), bons avis, recommandé, délicieux, étoilé
  unrecorded: >-
    pas [trop] (cher|chère|chers|chères), moins (cher|chère|chers), cher, bon marché, abordable, économique, sans se ruiner, chic, sympa, chaleureux, calme, tranquille,
    animé, bondé, romantique, branché, propre, propres, authentique, typique, touristique, sain, frais, épicé, à l'ombre, au soleil, avec [une] [belle] vue,
    sur le toit, (parle|parlent) français, menu en français, sans (attente|queue), rapide, sans (sucre|alcool|arachide|arachides|noix|porc)
  early: ouvert tôt, (ouverte|ouverts|ouvre|ouvrent) tôt, de bonne heure
  lunchtime: (ouvert|ouverte|ouverts) (le midi|pour le déjeuner|entre midi et deux)
  dinnertime: (ouvert|ouverte|ouverts) pour (le dîner|le souper|dîner|souper)
  until: jusqu'à, jusqu'au, ne ferme pas avant, ferme pas avant
  past: après, au-delà de
  before: avant
  local: du coin, de quartier, locaux
questions:
  phone: numéro de téléphone, (leur|son) (numéro|num|tel|téléphone)
  address: adresse
  maker: qui (l'a|a) (construit*|conçu*|dessiné*|sculpté*|peint*|réalisé*), architecte, sculpteur
  age: date de quand, de quand (ça date|date), (en|de) quelle année, quand ~ construit*, construit* quand
  website: site (web|internet), (leur|son) site
  hours: horaire, horaires, heures d'ouverture, heure de fermeture
  fee: prix, tarif, tarifs, payant, payante, droit d'entrée, c'est gratuit
  cards: la carte bleue, la cb
  cash: espèces, liquide
  sockets: prises, brancher
  smoking: fumer
  delivery: livrer
  outdoor_seating: (manger|boire|s'asseoir) ~ dehors
  nothing: dehors, à l'intérieur, à l'extérieur, gratuit, chaîne, en famille, adresse (mail|e-mail|courriel), carte (étudiant|musée|cadeau|sim|d'identité)
senses:
  - {need: amenity/charging_station, words: "chargeur, chargeurs, borne, bornes, recharger", beside: "voiture, Tesla", unless: "téléphone, portable"}
  - {need: amenity/bicycle_rental, words: "station, stations", beside: "(vélo|vélos) (en libre-service|de ville|de location)"}
  - {need: water, words: "fontaine, fontaines", beside: "boi*, soif, gourde, potable"}
  - {need: recycle_batteries, words: "piles", beside: "jeter, recycl*"}
cues:
  there: >-
    une fois (là-bas|sur place|arrivé|arrivée|arrivés), en arrivant, à l'arrivée, quand (j'y serai|on y sera|j'arrive|on arrive), (près|autour|à côté) de là,
    là-bas, à destination, près de (ma|la|notre) destination
  then: à (ce moment-là|cette heure-là), après ça, en sortant, après (le|la|l) (concert|spectacle|match|film|réunion|visite|pièce|séance),
    après (manger|le dîner|le déjeuner|le repas)
  venue: la (salle|destination), l'arrivée
  now: maintenant, en ce moment
  near: (près|proche|à côté|autour|en face|à proximité) (de|du|des|d), vers, devant, depuis
  near_it: à côté, à proximité, pas loin, tout près, aux alentours, dans (les environs|le quartier|les parages)
  here: (près|autour|à côté) de (moi|nous), près d'ici, par ici, là où (je suis|on est)
  along: (sur|pendant) (le|la|mon|ma|notre|ce) (chemin|trajet|route|parcours), en (chemin|route), le long du (trajet|parcours|chemin), au passage
  route: (le|mon|notre|ce) (trajet|parcours|chemin), (l|mon|notre|cet) itinéraire, (la|ma|cette) (boucle|balade), (passe|passer|passons) (par|devant)
  joined: où, avec, qui, pour, à, de, dans, chez
  apart: et, aussi, puis, ainsi que
  has: il y a, y a, y a-t-il, (ils|elles) ont, ont-ils, servent, vendent, sert, vend
  meant: je (voulais|veux) dire, je parlais (de|du|des|d)
  what_about: et (pour|le|la|les), pareil pour, même question pour
  also: aussi, également, aujourd'hui
  where: (c'est|est) où, où (est|se trouve), quel (quai|terminal|arrêt|embarcadère)
  vehicle: "voiture, mon vélo"
  worth: vaut (le coup|la peine|le détour), c'est (bien|connu|intéressant), à voir absolument
  on_street: sur, dans
  of: de, du, des, de la, à, pour
  many_senses: sac, sacs, station, banque, train, bague, place, port, école, lunettes
  street: lampadaire*, réverbère*, éclairage, nid de poule, trou, trottoir*, piste cyclable, passerelle, passage (piéton|souterrain), escalier*, rampe, banc,
    poubelle*, arbre, fontaine, toilettes, verglas, ascenseur, escalator
  style: gothique*, néoclassi*, fonctionnalis*
  available: (vélos|places) (disponibles|libres), en stock
  withdraw: (annul*|supprim*|retir*|efface*) (ce|le|mon|mes) (signalement|signalements)
  what_sort: quel (genre|type), quelle sorte
  aside: à noter, au fait, pour info
