# ../en/places.yml explains this file.
stop: le la les l un une de du des d au aux à et en sur
before_station: (gare|station|arrêt) [de|du|d]
spare: quartier, secteur, bâtiment, entrée, sncf

kinds:
  station: gare, gare ferroviaire, gare de train
  metro: métro, station de métro
  stop: arrêt, arrêt de bus, arrêt de tram
  street: rue, avenue, av, boulevard, bd, boul, chaussée, allée, impasse, ruelle, quai, chemin
  square: place, pl, parvis
  park: parc
  garden: jardin, jardins
  cathedral: cathédrale, dôme
  church: église, basilique
  chapel: chapelle
  shrine: sanctuaire
  temple: temple
  museum: musée, musée d art, musée des beaux arts
  gallery: galerie, galeries
  picture gallery: pinacothèque
  theatre: théâtre
  opera: opéra
  cinema: cinéma, ciné
  library: bibliothèque, médiathèque, bibli
  university: université, fac, faculté
  school: école, lycée
  hospital: hôpital, chu
  hotel: hôtel
  hostel: auberge de jeunesse, auberge
  cafe: café, salon de thé
  restaurant: restaurant, resto, brasserie
  store: magasin, grand magasin, boutique, librairie
  mall: centre commercial, centre d achats
  pharmacy: pharmacie
  city hall: hôtel de ville, mairie, maison communale
  castle: château, forteresse, citadelle
  palace: palais
  tower: tour
  bridge: pont
  gate: porte
  statue: statue, sculpture, monument
  fountain: fontaine
  cemetery: cimetière
  stadium: stade
  harbour: port, gare maritime, embarcadère
  bay: baie
  island: île

describing:
  crossing: croisement, carrefour
  central: central, centrale, principal, principale
  national: national, nationale
  market: marché
  hall: halle, halles, couvert
  old: vieux, vieil, vieille, ancien, ancienne
  new: nouveau, nouvel, nouvelle
  great: grand, grande
  saint: saint, sainte, ste
  north: nord
  south: sud
  east: est
  west: ouest
  east exit: sortie est
  west exit: sortie ouest
  south exit: sortie sud
  north exit: sortie nord
  royal: royal, royale
  presidential: présidentiel, présidentielle
  parliament: parlement
  senate: sénat
  government: gouvernement
  swedish: suédois, suédoise, suède
  finnish: finlandais, finlandaise, finnois, finlande
  german: allemand, allemande, allemagne
  russian: russe, russie
  japanese: japonais, japonaise, japon
  italian: italien, italienne, italie
  chinese: chinois, chinoise
  lutheran: luthérien, luthérienne
  orthodox: orthodoxe
  art: beaux arts
  modern: moderne, contemporain, contemporaine
  history: histoire, historique
  natural: naturel, naturelle
  science: sciences
  technology: technologie, techniques
  archaeological: archéologique, archéologie
  photographic: photographie, photographique
  music: musique
  memorial: mémorial
  botanical: botanique
  olympic: olympique
  public: publique, publics
  embassy: ambassade
  consulate: consulat
  police: commissariat
  academy: académie, académique
  ferris wheel: grande roue
  sea: mer
  pool: piscine
  bank: banque
  post office: poste, bureau de poste
  arch: arc
  column: colonne, colonnes
  peace: paix
  liberty: liberté
  republic: république
  victory: victoire
  rock: rocher, roche, roc
  smith: forgeron, forgerons
  city: ville, municipal, municipale
  house: maison
  last supper: cène
  two: deux
  three: trois
  four: quatre
  five: cinq

names:
  uspenski: ouspenski
  moomin: moumine, moumines
  mcdonalds: mcdo, macdo
  venezia: venise
  canals: canaux
  napoleone: napoléon
  ambrogio: ambroise

looks:
  great: grand, grande, gros, grosse, célèbre, fameux, fameuse
  white: blanc, blanche
  red: rouge, (en|de) (brique|briques) [rouge|rouges]
  yellow: jaune
  wooden: (en|de) bois
  glass: (en|de) verre

cities:
  beijing: pékin
  bologna: bologne
  london: londres

phrases:
  city:
    - "(?:la )?ville (?:de |d')(?P<name>.+)"
  corner:
    - "(?:(?:a l'|l'|au |le )?(?:angle|coin|croisement|intersection) (?:de la |de l'|des |de |du |d')?)(?P<one>.+?) (?:et|pis) (?:de la |de l'|des |de |du |d')?(?P<other>.+)"
    - "(?P<one>.+?),? (?:et|pis|(?:a l')?angle|(?:au )?coin)(?: de)? (?P<other>.+)"
  here:
    - "(d'|par )?(ici|icitte)|(ma |notre )?(position|localisation)( actuelle)?|(la )?ou (je suis|on est|nous sommes|je me trouve)|moi"
  nearest:
    - "(?:le |la |les |l')?(?P<what>.+?) (?:le|la|les) plus (?:proches?|pres)"
    - "(?:le |la )?plus proche (?P<what>.+)"
    - "(?P<what>.+?) (?:pres d'ici|pres de moi|a proximite|dans le coin|pas loin)"
  beside:
    - "(?P<what>.+?) (?:(?:le |la )?plus )?(?:pres|proche|a cote|en face) (?:de |du |des |d')(?P<anchor>.+)"
  centre:
    - "(le |au )?centre([ -]ville| historique| de la ville)?|en ville"
  area:
    - "(le )?(quartier|secteur) .+"
  any:
    - "(?:un|une|n'importe quel(?:le)?) .+"

article: "^(?:(?:le|la|les|une?|des|du|de la) |(?:de )?l')"
shop: "^(?:magasin|boutique) (?:de |d')|^(?:restaurant|resto)s? "
