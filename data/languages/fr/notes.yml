# ../en/notes.yml explains this file.
restaurant:
  name: un restaurant
  words: restaurant, resto, brasserie, bistrot, serveur, serveuse, cuisinier, dîner, déjeuner, repas, plat, plat du
    jour, formule, copieux, délicieux, savoureux, viande, poisson, frites, pâtes, poulet, soupe, salade, mangé, manger,
    l'addition, à emporter, fait maison, cuisson, entrecôte, végétarien
  examples:
    - On a très bien mangé, assiettes copieuses et service rapide
    - Formule du midi correcte, pensez à réserver le samedi soir
    - Viande trop cuite et une heure d'attente entre les plats
    - petite adresse familiale, tout est frais et l'addition reste douce
cafe:
  name: un café
  words: expresso, petit noir, salon de thé, chocolat chaud, gâteau, glacier, crêpe, gaufre, torréfaction, tasse, café
    crème, petit déjeuner, goûter
  examples:
    - Très bon expresso, ils torréfient eux-mêmes
    - coin douillet pour un thé et une part de gâteau, il y a du wifi
    - Glaces artisanales, la pistache vaut la queue
bakery:
  name: une boulangerie
  words: boulangerie, boulanger, baguette, viennoiserie, pain au chocolat, chocolatine, pâtisserie, levain, fournée,
    éclair, croustillant
  examples:
    - Baguette encore chaude à sept heures, croissants pur beurre
    - les éclairs partent vite le dimanche matin
bar:
  name: un bar ou un pub
  words: bière, pinte, pression, apéro, vin, barman, comptoir, boîte de nuit, danser, videur, boire un verre, rhum,
    troquet
  examples:
    - Bon choix de bières à la pression et ambiance jusqu'à tard
    - Cocktails bien dosés, parfait pour l'apéro
    - on danse jusqu'à quatre heures, très bon dj
grocery:
  name: un magasin d'alimentation
  words: supermarché, supérette, épicerie, dépanneur, faire les courses, rayon, caisse, légumes, lait, surgelés, caddie,
    boucherie, fromage
  examples:
    - Pratique pour les courses, ouvert le dimanche et légumes frais
    - rayons bien remplis mais une seule caisse ouverte
market:
  name: un marché
  words: étal, maraîcher, producteurs, brocante, marché aux puces, marché couvert, marchander, halles
  examples:
    - Étals de fruits et de fromages tous les matins
    - brocante le dimanche, on peut marchander
shop:
  name: un magasin
  words: magasin, vêtements, fringues, chaussures, cabine d'essayage, soldes, vendeuse, cadeau, centre commercial,
    marques, bijoux, jouets, manteau, vitrine, friperie
  examples:
    - Jolis vêtements et toutes les tailles, cabines spacieuses
    - J'y ai trouvé des cadeaux originaux, beaucoup de choix
books:
  name: une librairie
  words: librairie, libraire, livres, bouquins, bande dessinée, papeterie, bouquiniste
  examples:
    - Librairie indépendante, j'y ai acheté deux polars et un guide
pharmacy:
  name: une pharmacie
  words: pharmacie, pharmacien, pharmacienne, ordonnance, médicament, doliprane, pansement, sirop, pommade
  examples:
    - Pharmacienne de bon conseil, elle m'a donné un sirop pour la toux
    - de garde la nuit, les médicaments arrivent dans la journée
health:
  name: un hôpital ou un cabinet médical
  words: hôpital, clinique, médecin, docteur, infirmière, dentiste, urgences, prise de sang, vaccin, vétérinaire,
    pédiatre, salle d'attente
  examples:
    - Des heures d'attente aux urgences mais des soignants compétents
    - consultation sérieuse et prise de sang rapide
hotel:
  name: un hôtel
  words: auberge de jeunesse, chambre, literie, séjour, séjourné, nuitée, dormi, matelas, oreiller, draps, dortoir
  examples:
    - Trois nuits ici, chambre propre et silencieuse
    - Accueil aimable à la réception, matelas dur et salle de bain minuscule
museum:
  name: un musée
  words: musée, exposition, expo, tableaux, peintures, œuvres, audioguide, art contemporain, visite guidée, scénographie
  examples:
    - Collection très riche, gratuit le premier dimanche du mois
    - Belle expo temporaire, les tableaux sont bien expliqués
library:
  name: une bibliothèque
  words: bibliothèque, médiathèque, bibliothécaire, emprunter, salle de lecture, réviser, ouvrages
  examples:
    - Idéal pour réviser, on emprunte des livres avec la carte
theatre:
  name: un théâtre
  words: salle de concert, orchestre, comédien, acoustique, entracte, mise en scène, représentation, balcon
  examples:
    - Concert magnifique, acoustique parfaite même au balcon
    - comédiens excellents, belle programmation
cinema:
  name: un cinéma
  words: ciné, écran, séance, sous-titres, version originale, art et essai
  examples:
    - Films en VO, fauteuils confortables et grand écran
worship:
  name: un lieu de culte
  words: église, cathédrale, basilique, chapelle, mosquée, autel, prier, prière, nef, vitraux, orgue, crypte, clocher,
    paroisse
  examples:
    - Vitraux superbes et nef impressionnante
    - lieu de recueillement, pas de visite pendant la messe
school:
  name: une école
  words: école, enseignant, maîtresse, élèves, maternelle, crèche, lycée, cour de récré, devoirs
  examples:
    - Ma fille y est en primaire, les enseignants sont à l'écoute
university:
  name: une université
  words: université, fac, faculté, amphi, étudiants, thèse, partiels
  examples:
    - Amphis bondés mais bons profs, j'y ai fait ma licence
park:
  name: un parc
  words: parc, jardin, pelouse, herbe, parterre, fleurs, étang, écureuils, pique-nique, arbres, verdure
  examples:
    - Grande pelouse, parfait pour un pique-nique
    - Parterres fleuris, vieux arbres et un étang avec des canards
playground:
  name: une aire de jeux
  words: aire de jeux, plaine de jeux, balançoire, toboggan, bac à sable, tourniquet
  examples:
    - Les petits adorent le toboggan et les balançoires, c'est clôturé
sports:
  name: une salle ou un terrain de sport
  words: salle de sport, musculation, entraînement, terrain de foot, stade, vestiaires, patinoire, gymnase, pétanque
  examples:
    - Salle de muscu bien équipée et vestiaires propres
    - terrain de foot synthétique, bonne ambiance les jours de match
swimming:
  name: une piscine ou un sauna
  words: piscine, nager, natation, bassin, thermes, bonnet de bain, maître-nageur, longueurs
  examples:
    - Bassin propre pour faire ses longueurs, sauna bien chaud
station:
  name: une gare ou une station
  words: gare, station de métro, guichet, portillon, correspondance, rer, tgv, rame, composter
  examples:
    - Trains fréquents, mais la queue au guichet est interminable
    - correspondance très longue entre le métro et les quais
stop:
  name: un arrêt
  words: arrêt de bus, arrêt de tram, abribus, autobus, tramway
  examples:
    - Le bus passe toutes les dix minutes, pas d'abri à l'arrêt
ferry:
  name: un port
  words: bateau, embarcadère, ponton, traversier, traversée, croisière, embarquement
  examples:
    - Les bateaux pour les îles partent de ce ponton
parking:
  name: un parking
  words: stationnement, se garer, horodateur, parcmètre, place de parking
  examples:
    - Parking souterrain, toujours de la place mais cher de l'heure
fuel:
  name: une station-service ou un garage
  words: essence, station-service, gazole, carburant, garagiste, vidange, pneus, borne de recharge
  examples:
    - Fait le plein ici, le gazole est moins cher qu'ailleurs
bicycle:
  name: un service pour les vélos
  words: location de vélos, arceaux, vélib, atelier vélo, crevaison, vélociste
  examples:
    - Ils louent des vélos à l'heure et réparent les crevaisons
bank:
  name: une banque ou un distributeur
  words: banque, distributeur de billets, retrait, espèces, bureau de change, guichet automatique
  examples:
    - Retrait sans frais, conseillers aimables à l'agence
post:
  name: un bureau de poste
  words: bureau de poste, la poste, colis, timbre, lettre recommandée, courrier
  examples:
    - Une demi-heure de queue pour envoyer un recommandé et retirer un colis
toilets:
  name: des toilettes publiques
  words: toilettes, sanisette, papier toilette, sanitaires, table à langer, chiottes
  examples:
    - Toilettes publiques propres, mais payantes
beauty:
  name: un salon de coiffure ou de beauté
  words: coiffeur, coiffeuse, barbier, cheveux, brushing, esthéticienne, ongles, manucure
  examples:
    - Coupe et barbe impeccables, sans rendez-vous
monument:
  name: un monument
  words: fontaine, château, remparts, vestiges, plaque commémorative, forteresse, monument aux morts
  examples:
    - Grande statue en bronze à la mémoire des soldats
    - les remparts du château valent la photo
water:
  name: un bord de l'eau
  words: mer, rivière, fleuve, lac, berge, rive, vagues, pêcher, bord de l'eau
  examples:
    - Agréable de s'asseoir au bord de l'eau pour le coucher du soleil
beach:
  name: une plage
  words: plage, sable, parasol, transat, baignade, galets, crique
  examples:
    - Plage de sable fin, eau claire et baignade surveillée
farm:
  name: une ferme
  words: à la ferme, vaches, moutons, chèvres, tracteur, récolte, étable, verger, vignes, poules, agriculteur
  examples:
    - Des vaches au pré et des champs de blé, l'agriculteur vend ses œufs
mountain:
  name: une montagne
  words: montagne, sommet, skier, télésiège, remontées mécaniques, alpage, pistes de ski
  examples:
    - Pistes bien enneigées, télésiège rapide jusqu'au sommet
airport:
  name: un aéroport
  words: aéroport, avion, décollage, atterrissage, porte d'embarquement, douane, escale
  examples:
    - Vol en retard, contrôles rapides et bagages livrés tout de suite
golf:
  name: un golf
  words: dix-huit trous, parcours de golf
  examples:
    - Parcours de golf de 18 trous très bien entretenu
camping:
  name: un camping
  words: tente, camping-car, caravane, mobil-home, feu de camp
  examples:
    - Emplacements ombragés pour tentes et camping-cars
zoo:
  name: un zoo ou un aquarium
  words: parc animalier, girafes, manchots, requins, dauphins, animaux, enclos
  examples:
    - On a vu les lions et les manchots, animaux bien soignés
funfair:
  name: un parc d'attractions
  words: parc d'attractions, fête foraine, montagnes russes, manège, grande roue
  examples:
    - Montagnes russes géniales, mais longue attente aux manèges
cemetery:
  name: un cimetière
  words: cimetière, tombes, enterré, sépulture, caveau
  examples:
    - Tombes anciennes et caveaux de personnages célèbres
housing:
  name: un logement
  words: appartement, immeuble, loyer, copropriété, locataire, syndic
  examples:
    - J'habite cet immeuble, appartements lumineux mais loyers élevés
office:
  name: une administration
  words: mairie, préfecture, commissariat, ambassade, consulat, titre de séjour, démarches, carte d'identité, état civil
  examples:
    - Refait mes papiers au guichet, il faut prendre rendez-vous
factory:
  name: une usine
  words: usine, entrepôt, ouvriers, aciérie, cheminées, zone industrielle
  examples:
    - Grande usine avec ses cheminées, les ouvriers font les trois-huit
street:
  name: une remarque sur la rue
  words: rue, trottoir, passage piéton, nid-de-poule, pavés, lampadaire, éclairage, éclairé, sombre, bruyant, glissant,
    verglas, flaque, déchets, crottes, piste cyclable, cyclistes, piétons, montée, pente, marches, étroit, carrefour,
    feu rouge, ruelle, voitures, trottinettes, banc, raccourci, poussette, fauteuil roulant, chaussée, bitume, boue,
    double file, bordure
  examples:
    - Trottoir défoncé, on risque de trébucher
    - Très sombre le soir, je ne suis pas rassurée
    - Circulation incessante et beaucoup de bruit
    - Belle allée bordée d'arbres, agréable pour se promener
    - les voitures foncent, traverser est dangereux
    - Bordure trop haute, impossible en fauteuil roulant
    - ça glisse dès qu'il pleut, et il y a des flaques partout
    - Déchets et verre cassé par terre
    - Piste cyclable large et bien entretenue
    - ça grimpe fort, mais il y a un banc et une belle vue en haut
    - Noir de monde le samedi, attention aux pickpockets
    - les marches sont verglacées
blocked:
  name: un passage bloqué
  words: rue barrée, route barrée, trottoir barré, bloqué, barrières, chantier, travaux, déviation, on ne passe pas,
    impraticable, inondé, arbre tombé, fermé à la circulation, faire demi-tour, échafaudage, accès interdit
  examples:
    - Trottoir barré par un chantier, on ne passe pas
    - Passage souterrain inondé, il faut faire le tour
    - pont fermé à la circulation, suivre la déviation
    - Un arbre tombé bloque le chemin
advert:
  name: une publicité
  words: achetez, cliquez, code promo, offre exceptionnelle, abonnez-vous, suivez-moi, contactez-nous, contactez-moi,
    gagnez, investissez, livraison gratuite, à vendre, profitez, notre site, devis gratuit, prix imbattables, venez
    nombreux
  examples:
    - Offre exceptionnelle, moins 60 % aujourd'hui seulement, achetez vite !
    - Gagnez de l'argent depuis chez vous avec la crypto, contactez-moi
    - Suivez-moi et abonnez-vous à ma chaîne
    - Venez dans notre pizzeria, boisson offerte avec le code promo
    - Vends scooter bon état, prix à débattre
    - Déménagements à prix imbattables, devis gratuit
chatter:
  name: du bavardage
  words: salut, coucou, mdr, ptdr, bonjour, bonne nuit, bon anniversaire, je t'aime, tu me manques, je m'ennuie, bonne
    année, ça va, les gars, bisous
  examples:
    - salut les gars, ça va ?
    - Je m'ennuie, j'ai trop sommeil
    - je t'aime Camille
    - mdr t'es bête
    - essai un deux trois
    - Allez les Bleus, ce soir on gagne
    - Faut que je pense à appeler mamie
    - j'arrive dans cinq minutes, attends-moi
gibberish:
  name: un texte sans queue ni tête
  words: blabla, azerty
  examples:
    - azerty qsdf blabla gna gna
    - le de que la pour avec sur

readings:
  shut: >-
    fermé, fermée, fermés, fermées, bloqu*, barré*, condamné*, chantier*, travaux, déviation*, coupé, coupée, inondé*, impraticable*,
    échafaudage*, obstrué*, effondré*, tombé*
  no_way: >-
    [ne] (passe|traverse) (pas|plus), (peut|peux) (pas|plus) (passer|traverser), impossible de (passer|traverser), faire (le tour|demi-tour),
    accès interdit
  way: >-
    rue, rues, ruelle, trottoir*, pont, passerelle, souterrain, chemin, sentier, piste, escalier*, portail, carrefour, tronçon, chaussée,
    voie, allée, quai, circulation
  fixture: balançoire*, toboggan*, banc, bancs, poubelle*, fontaine*, robinet*, lampadaire*, panneau*, clôture*, rambarde*, fenêtre*, distributeur*, horodateur*, horloge
  over: >-
    rouvert*, réouvert*, (de|à) nouveau (ouvert*|praticable|accessible), (passe|passer) (de|à) nouveau, débloqué*, dégagé*,
    terminé, terminés, fini, finis, enlevé*, retiré*
  regular: >-
    (le|les|chaque) (lundi*|mardi*|mercredi*|jeudi*|vendredi*|samedi*|dimanche*), jours fériés, tous les (jours|soirs), la nuit,
    horaire*, pour congés, entre midi et deux, ferme à
  opinion: >-
    magnifique*, superbe*, splendide*, génial*, sublime, incroyable*, parfait*, très (beau|belle|joli|jolie), bel endroit, je recommande,
    à voir, à ne pas manquer, j'adore, décevant*, nul
  neutral: dans cette rue, (sera|seront) (rouvert*|terminé*|enlevé*), jusqu'à ce que ~ (fini*|terminé*)
