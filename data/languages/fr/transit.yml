# ../en/transit.yml explains this file.
happenings:
  effect:
    NO_SERVICE: >-
      interrompu*, suspendu*, interruption [de|du] (service|trafic|circulation), (pas|plus) de (métro|métros|tram|trams|bus|train|trains|rer|service),
      aucun (métro|tram|bus|train|rer), [ne] (circule|circulent|roule|roulent) plus, rien ne (circule|roule), non desservi*, plus desservi*, trafic (coupé|arrêté)
    DETOUR: dévié, déviée, déviés, déviées, déviation*, détourné*, itinéraire (modifié|bis|provisoire), (change|changement) d'itinéraire, (prend|fait) un (autre chemin|détour)
    REDUCED_SERVICE: >-
      (service|trafic|offre|fréquence) [est|sera] (réduit|réduite|allégé|allégée|limité|limitée), service (minimum|partiel), (un|1) (train|tram|métro|bus) sur (deux|trois|#),
      moins de (trains|trams|métros|bus|rames), terminus (provisoire|avancé|exceptionnel), partiellement interrompu*, (limité|limitée) à, voie unique
    STOP_MOVED: arrêt ~ (déplacé|reporté), arrêts ~ (déplacés|reportés), arrêt (provisoire|temporaire), déplacement de l'arrêt
    SIGNIFICANT_DELAYS: >-
      retards, retardé*, (du|de|un|gros) retard, # min* de retard, perturbé*, perturbation*, ralenti, ralentie, ralentissement*, vitesse réduite,
      temps (d'attente|de parcours) [est|sont] allongé*
    MODIFIED_SERVICE: (horaire|horaires|service|desserte) (modifié*|adapté*), changement (de quai|de voie|d'horaire|d'horaires)
    ACCESSIBILITY_ISSUE: pas d'ascenseur, (pas|non|plus) accessible aux (pmr|fauteuils), inaccessible aux (pmr|fauteuils)
  weak:
    SIGNIFICANT_DELAYS: >-
      en retard, bloqué*, coincé*, immobilisé*, pogné*, (est|sont|sommes|toujours) à l'arrêt, à l'arrêt depuis, (arrêté|arrêtés|arrêtée) (depuis|entre|dans|en pleine),
      (j'attends|on attend) ~ depuis, que j'attends, qu'on attend, toujours (pas là|rien), (roule|avance) au pas, [ne|n] (avance|bouge) plus
    NO_SERVICE: évacué*, évacuation, tout le monde descend, fait descendre, [ne] (marche|fonctionne|passe) plus
    STOP_MOVED: a été déplacé, est déplacé
  cancelled: supprimé*, annulé*, suppression*
  closed: fermé, fermée, fermés, fermées, fermeture*
  replaced: (bus|navette|navettes|autobus) de (remplacement|substitution), bus relais, remplacé* par (des|un) (bus|autobus|car|cars)
  broken: en panne, panne, pannes, hors service, hs, en dérangement, brisé, brisée, cassé, cassée, défectueux, indisponible*
  negated:
    NO_SERVICE: circule, circulent, circulera, circuleront, roule, roulent, desservi*, dessert, fonctionne, fonctionnent, marche, assuré*
    SIGNIFICANT_DELAYS: avance, avancent, bouge, bougent, repart, vient, venu, passé
  recovery: >-
    a repris, repris, reprend, reprise [progressive|du trafic], rétabli*, rouvert*, réouvert*, remarche, refonctionne, (circule|circulent|roule|roulent|fonctionne|marche) (de|à) nouveau,
    retour à la normale, (c'est|est|sont) reparti*, ça repart, remis* en service
  normal: >-
    (trafic|service) (normal|fluide), (circule|circulent|roule|roulent|fonctionne) (normalement|bien), à l'heure, (pas de|aucun|aucune) (problème*|souci*), rien à signaler
  resolved: résolu*, réglé, réparé*, terminé*, levé, levée, fin de l'incident, dégagé*
  cause:
    TECHNICAL_PROBLEM: >-
      (incident|problème|souci|défaillance) (technique|électrique|mécanique|d'exploitation|de signalisation|d'aiguillage|de porte*), avarie, caténaire*,
      panne (de signalisation|électrique|de courant|d'aiguillage|de matériel), coupure (de courant|d'électricité)
    STRIKE: grève, grèves, mouvement social, débrayage, arrêt de travail, action syndicale
    DEMONSTRATION: manif, manifs, manifestation*, manifestants, cortège
    ACCIDENT: accident (de personne|grave de voyageur|de la circulation), accrochage, déraill*, percuté*, renversé*, heurté*
    WEATHER: intempéries, météo, neige, verglas, inondation*, inondé*, tempête, orage*, vent violent, fortes pluies, canicule, brouillard, chute d'arbre
    MAINTENANCE: entretien, travaux de (maintenance|nuit), réparation*
    CONSTRUCTION: travaux, chantier*
    POLICE_ACTIVITY: forces de l'ordre, (colis|bagage|sac) (suspect|abandonné|oublié), alerte à la bombe, mesure* de sécurité, intervention policière
    MEDICAL_EMERGENCY: malaise [voyageur], voyageur malade, samu, intervention des secours, évanoui*
    SPECIAL_EVENT: défilé, braderie, course cycliste, feu d'artifice
    HOLIDAY: jour férié, jours fériés
    OTHER_CAUSE: embouteillage*, bouchons, incendie, dégagement de fumée, sur les voies, (voiture|véhicule) mal garé*, manque de (personnel|conducteurs|chauffeurs), forte affluence
  lift:
    lift: ascenseur*, rampe
    escalator: escalier* (mécanique*|roulant*)
  amenity: clim, climatisation, chauffage, distributeur*, valideur*, composteur*, guichet*, appli, écran*, toilettes, siège*, sortie
  unrelated: réunion*, rendez-vous, rdv, mon vol, mon cours, école, soirée, livraison, commande, abonnement, musée, magasin, resto, mon (chef|pote|ordi|téléphone)
  own_fault: panne de réveil, (de|c'est) ma faute, (je suis|je serai|je vais être|jsuis) [un peu|très] en retard
  untrue: rumeur*, fausse alerte, c'est faux, intox
  but: mais, cependant, pourtant, alors que
  because: en raison (de|d|du|des), à cause (de|d|du|des), suite (à|au|aux), à la suite (de|d|du), pour cause (de|d), parce (que|qu)
  earlier: après, précédent*, plus tôt
  was: était, étaient, avait, avaient
  past: hier, avant-hier, (semaine|année|nuit) (dernière|passée), (mois|an|hiver|été|week-end) (dernier|passé), l'autre (jour|soir|fois), il y a # (jours|semaines|mois|ans), à l'époque
  future: demain, après-demain, (semaine|année) prochaine, (mois|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche) prochain, ce week-end, (prévu|prévue|annoncé|annoncée) pour, préavis
  now: maintenant, en ce moment, actuellement, à l'instant, encore, présentement
  today: aujourd'hui, ajd, ce matin, cet après-midi
  later: ce soir, cette nuit, en soirée
  since:
    ahead: à partir (de|du), à compter (de|du), dès le
    behind: depuis
  until: jusqu'à, jusqu'au, jusqu'en, jusque
  indefinitely: jusqu'à nouvel (ordre|avis), durée indéterminée
  will: sera, seront, devrait, devraient, bientôt, estimé*, prévue vers, reprendra
  maybe: peut-être, risque (de|d), pourrait, pourraient, certains (trains|trams|bus|métros)
  slight: léger, légers, légère, légères, légèrement
  habit: tous les (jours|matins|soirs), tout le temps, souvent, à chaque fois, toujours en (retard|panne), jamais à l'heure, comme d'hab*
  if: si jamais, s'il y a, si (le|la|les), en cas (de|d), au cas où, j'espère, pourvu (que|qu)
  opener: est-ce (que|qu), y a-t-il, combien de temps, quand est-ce
  why: pourquoi, pk, comment ça se fait
  asking: (quelqu'un|qqn) sait, (vous savez|savez-vous|tu sais) si, je me demande, c'est vrai (que|qu)
  instead: empruntez, emprunter, prenez, utilisez, privilégiez, reportez-vous
  aside: au lieu (de|du), (valable|valables|acceptés) (sur|dans)
  lasting: pendant, toutes les, pour une durée (de|d)
  ignored: fermeture des portes, portes fermées, par accident, en panne d'inspiration, mieux vaut tard, pas mal, pas seulement, sans doute, je sais pas, je ne sais pas

things:
  vehicle:
    tram: tramway
    metro: métro
    train: rer, transilien
    bus: autobus, autocar, car postal, noctilien
    ferry: bateau, traversier, navette (fluviale|maritime)
    cable: téléphérique, funiculaire, télécabine
  vehicles:
    tram: tramways, lignes de (tram|tramway)
    metro: lignes de métro
    bus: les bus, lignes de bus, les autobus
    ferry: bateaux, traversiers
  verb: est, sont, circule, roule, ne, n'est, dévié, déviée, bloqué, bloquée, supprimé, interrompue
  line_word: ligne, lignes
  number: numéro, n°
  article: le, la, les, mon, du
  unit: heure, heures, h, mn, jour, jours, semaine*, mois, ans, arrêts, personnes, voyageurs, fois, mètres, janvier, février, mars, avril,
    mai, juin, juillet, août, septembre, octobre, novembre, décembre
  numbered: voie, quai, sortie, voiture, ascenseur
  stop: arrêt, arrêts, gare, gares
  service: trafic, voyageur*, conducteur*, chauffeur*, rame, rames, voies, desserte, horaires
  run: (mon|ce|notre) (train|tram|bus|métro|rer), celui de #, (train|départ|bus) de # h
  own_way: (mon|notre) (trajet|chemin|itinéraire), en chemin
  everywhere: tout le réseau, ensemble du réseau, toutes les lignes, partout
  at: au niveau (de|du|d), à hauteur (de|du|d), près (de|du|d), devant, à la station
  between: entre
  and: et
  towards: vers, en direction (de|du|d), dans le sens
  direction:
    both: dans les deux (sens|directions)
  colour:
    {Red Line: ligne rouge, Green Line: ligne verte, Blue Line: ligne bleue, Orange Line: ligne orange, Yellow Line: ligne jaune,
    Purple Line: ligne violette}
  ignored: (bus|navette|navettes) de (remplacement|substitution), bus relais, en train (de|d), pourquoi, aujourd'hui, demain, hier, merci

goals:
  to: vers, pour, jusqu'à, jusqu'au

feelings:
  positive: >-
    j'adore, adorable, génial*, nickel, parfait*, impeccable, agréable*, sympa*, aimable*, gentil, gentille, serviable*, merci, chapeau, ravi, ravie,
    propre, propres, confortable*, rapide, rapides, efficace*, fiable*, ponctuel*, pratique, à l'heure, au top, très bien, trop bien, rien à redire, plaisir
  negative: >-
    nul, nulle, nuls, honte, honteux, lamentable*, scandale*, inadmissible, insupportable, déteste, marre, ras le bol, galère*, enfer, cauchemar, catastroph*, pire,
    bordel, merde, putain, chiant*, relou, saoul*, énerv*, déçu*, tanné*, n'importe quoi, foutage de gueule, incompétent*, désagréable*, malpoli*, dégueu*, dégoûtant*,
    crade, saleté, pue, puent, bondé*, blindé*, entassé*, étouff*, dangereux, trop cher, hors de prix, arnaque, raté, rembours*, (aucune|pas d) (info*|annonce*|explication*),
    encore en (retard|panne), toujours en retard, plus jamais
  trouble: retard, retards, bloqué*, coincé*, supprimé*, annulé*, panne*, attends, attente, problème*, encore
  but: mais, par contre
  ignored: nulle part, pas de (souci|problème), merci de

topics:
  delays: retard, retards, attente, attend, attends, lenteur, jamais à l'heure, bloqué*
  breakdowns: panne*, supprimé*, annulé*, interrompu*, grève*
  crowding: bondé*, blindé*, entassé*, serré*, trop de monde, pas de place
  dirt: saleté, crade, dégueu*, pue, puent, odeur*, déchets
  staff: chauffeur*, conducteur*, conductrice*, contrôleur*, personnel, malpoli*
  safety: insécurité, dangereux, agress*, voleur*, harcèl*, bagarre*, peur
  price: cher, chère, prix, tarif*, arnaque
  comfort: chaud, chaleur, froid, clim, chauffage, étouff*, bruit, bruyant*
  information: annonce*, affichage, explication*, appli
  access: ascenseur*, fauteuil*, poussette*, pmr
