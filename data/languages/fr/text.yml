# ../en/text.yml explains this file.
stop: >-
  aussi au aux avais avait avec avez avons avoir ce cela celle celui ces cet cette ceux chez comme dans de depuis des donc
  dont du elle elles en est et etaient etait ete etre eux il ils je la le les leur leurs lui mais meme mes moi mon nos
  notre nous ont ou par parce pour pourquoi qu quand que quel quelle quelles quels qui sa ses sommes sont sous suis sur
  tes toi tous tout toute toutes tres trop tu un une vos votre vous
fillers: rue rues chemin chemins trajet itineraire parcours balade quartier quartiers endroit endroits beaucoup plein assez plutot vraiment pres
lessening: moins peu loin evite eviter evitant evitez
generic: joli jolie jolis jolies beau beaux belles agreable agreables charmant charmante sympa sympas panoramique ancien ancienne famille
lodgings: appartement appartements appart chambre chambres logement duplex meuble louer loyer
outdoors: rue rues ruelle ruelles quartier parc quai quais berges
ambiguous: >-
  stylé anime laid marches eau mer bois rive plat plats feux cotes ambiance tendance histoire couvert couverte
  couverts propre propres sure sures ombre desert sacre louche vivant etudiant larges
endings:
  plural: {"": s, eau: eaux, eu: eux, al: aux}
stemming: {telling: "[âêîôûëïçœ]|é.|è..|eau|eux$"}
negation:
  not: pas, sans, jamais, aucun, aucune, ni, pas du tout, même pas, (n'est|ne sont|n'y a) plus
  hardly: peu, guère, à peine
  or: ou
  but: mais, pourtant, cependant, par contre
  only: seulement, uniquement
  unnegated: pas mal, à deux pas, à quelques pas, sans doute
contacts:
  dot: point
  at: arobase
  digits: zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf
