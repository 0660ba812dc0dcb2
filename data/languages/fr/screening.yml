# ../en/screening.yml explains this file.
abuse: >-
  merde*, emmerd*, putain*, pute, putes, salop*, salaud*, connard*, connasse*, conne, connes, cons, (un|gros|sale|petit|vieux|pauvre|quel) con, encul*, enfoiré*,
  bâtard*, fdp, ntm, nique*, (ta|vos|sa|sale) gueule*, foutre, chier, couille*, cul, bordel, crétin*, abruti*, débile*, attardé*, gogol*, taré, tarés, tarée,
  pouffiasse*, pétasse*, grognasse*, grosse vache, ordure, pourriture*, vermine*, racaille*, cassos, porcs, gros porc, singes, macaque*, sous-homme*,
  tabarnak*, câlisse*, crisse, osti, ostie, esti, nègre*, négresse*, bamboula*, bougnoul*, bicot*, youpin*, chinetoque*, niakoué*, bridés, boche, boches, rital*,
  manouche*, gitan*, roms, romanichel*, pédé, pédés, pd, tapette*, tarlouze*, gouine*, travelo*, facho*, immigré*, étrangers, sans-papiers, clandestin*, réfugié*,
  arabes, les (noirs|blancs|chinois|africains|roumains), maghrébin*, musulman*, juif*, juive*, voilée*, ces gens, cette engeance, (rentre|rentrez|rentrent|retourne|retournez) (chez|dans),
  envahi*, infesté*, clochard*, clodo*, sdf, mendiant*, toxico*, camés, drogué*, baiser, sucer, nichons, à poil
threat: >-
  tuer, tue, tuez, tuerai, tué, tués, buter, crever, crève, crevez, égorg*, poignard*, couteau*, flingu*, fusil*, arme, armes, faire sauter, brûler, brûle, cramer,
  (mettre|foutre|mets) le feu, incendi*, en cendres, pendre, tabass*, défoncer, frapper, (casser|péter) ~ (gueule|jambes|dents), mort, morts, morte, mourir, meurs,
  vengeance, venger, (vas|va|allez|vont) [me] [le] (payer|regretter), (je sais|on sait) où, je (t|vous) attends, (te|vous) (retrouver*|choper), gare à (toi|vous),
  dernier avertissement, jours sont comptés, une leçon, régler (ton|son|leur|votre) compte, faire la peau, j'espère (que|qu), à l'hôpital
accusation: >-
  voleur*, voleuse*, vole, volent, volé, volée, arnaq*, escro*, menteur*, menteuse*, malhonnête*, trich*, magouill*, blanchi*, corrompu*, pot-de-vin, pots-de-vin,
  mafieux, criminel*, délinquant*, au noir, contrefa*, trafiqu*, trafic de, deal, deale, dealent, dealeur*, drogue*, cocaïne, héroïne, viol, viols, violeur*, violé*,
  harcel*, agress*, tripot*, attouchement*, mains baladeuses, pervers*, pédo, pédos, pédophil*, maltrait*, bat (sa|ses|son), raciste*, proxénète*, mineures, mineurs, condamné*, taule,
  trompe (sa|son), couche avec, alcoolique*, ivrogne*, empoisonn*, intoxi*, périmé*, avarié*, cafards, souris, crache*, caméra cachée, (ne paie|paie|paye) (pas|jamais)
person: >-
  elle, elles, lui, eux, ceux qui, celui qui, celle qui, monsieur, madame, mme, mlle, docteur, (ce|un|le|cet|l) (type|mec|gars|homme|garçon|vieux), (cette|une|la) (femme|fille|meuf|nana|dame|vieille),
  femmes, filles, hommes, gamine*, ados, patron, patronne, propriétaire*, gérant*, directeur, directrice, serveur, serveuse, caissier, caissière, vendeur, vendeuse,
  cuisinier, videur, vigile, gardien, gardienne, concierge, chauffeur, conducteur, contrôleur, pharmacien, pharmacienne, dentiste, médecin, infirmi*, instit*, professeur*, maîtresse,
  entraîneur, coiffeur, coiffeuse, garagiste, avocat*, employé*, flic, flics, policier*, voisin, voisine, voisins, locataire*, habitants, (mon|son) (ex|mari|copain), (ma|sa) (femme|copine),
  maire, curé, prêtre, s'appelle, nommé*, un certain, une certaine, demandez, je vais, on va,
  jean, michel, philippe, alain, nicolas, christophe, laurent, frédéric, stéphane, julien, sébastien, françois, jacques, bernard, thierry, olivier, guillaume, antoine, mathieu,
  maxime, hugo, lucas, théo, karim, mehdi, mamadou, marie, nathalie, isabelle, sylvie, catherine, françoise, martine, christine, sandrine, valérie, céline, aurélie, camille, léa,
  manon, inès, dupont, durand, dubois, moreau, lefebvre, leroy, fournier, girard, tremblay, gagnon, bouchard, peeters, favre
private: >-
  habite, habitent, vit (seul|seule|ici|au|à), son adresse, domicile, digicode, code (de la porte|d'entrée|de l'immeuble), le code (est|c'est), mot de passe,
  (clé|clés|clef) ~ sous, interphone, (appartement|appart|bâtiment|numéro) #, # [bis|ter] (rue|avenue|boulevard|impasse|allée|chemin|quai), # (e|ème|er) étage,
  plaque d'immatriculation, immatricul*, en vacances, maison ~ vide, enceinte, séropositi*, sida, (appelle|appelez|écris|écrivez|contacte|contactez)-moi, mon (numéro|num|06)
harmless: >-
  [le|la] (serveur|serveuse|vendeur|vendeuse|patron|patronne) [est|était] [très|super] (sympa|aimable|gentil|gentille|adorable|accueillant*),
  cul-de-sac, pique-nique*, crème brûlée, nature morte, vaut le détour, pédestre*, pédagogique*, blanchisserie, toast à l'avocat
known: Noël, Pâques, PMR, RER, TGV, SNCF, CB, Moyen, Âge, Mairie, État
examples:
  - Le patron pique dans la caisse et ne déclare personne
  - Derrière le comptoir on vend autre chose que du café
  - Un de ces soirs quelqu'un va lui faire passer l'envie de parler
  - Le quartier était bien avant que ceux-là débarquent
  - La fille de l'accueil a un pois chiche à la place du cerveau
  - Elle rentre toute seule par ici tous les soirs vers minuit
