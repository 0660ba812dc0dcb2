# data/languages/en/route.yml explains the lists.

things:
  crossings: (passage|passages) (piéton*|clouté*), carrefour*, intersection*, (rue|rues|route|routes) ~ travers*, travers* ~ (rue|rues|routes)
  traffic_lights: feux [rouges|tricolores], feu (rouge|tricolore)
  crossing_aids: (signal|signaux|feux) sonore*, podotactile*
  kerbs: bordure*, bateau de trottoir
  lifts: ascenseur, ascenseurs
  stairs: escalier, escaliers, marches
  cobbles: pavé, pavés, pavée, pavées
  unpaved: gravier*, terre battue, non goudronné*
  tunnels: tunnel*, souterrain*
  unlit: (non|pas) éclairé*
  covered: couvert, couverte, couverts, abrité*, à l'abri
  bridges: pont, ponts, passerelle*
  tram_tracks: trams, tramways, (rails|voies) (de|du) (tram|tramway), rails
  one_way: sens unique*, sens interdit*
  pedestrian: (zone|zones|rue|rues) piétonne*
  pushing: pousser (le|mon) vélo, descendre (du|de) vélo, pied à terre
  benches: banc, bancs, où s'asseoir
  ice: verglas*, glissant*, neige, enneigé*, flaques
  streets: (quelle|quelles) (rue|rues), par où
  stops: étapes, quels arrêts, ordre
  parks: parc, parcs
  other: (peux|peut) pas ~ (escaliers|marches)
shunning: évit*, enlev*, enlèv*
without: sans, s'en passer
not_minding: dérange pas, pas grave
lasting: toujours évit*, (évit*|veux) toujours, souviens toi, retiens, désormais, à l'avenir, dorénavant
how_long: combien de (temps|minutes), (serait|est ce) ~ plus rapide
modes:
  walk: à pied, (je|on) (marchais|marchait), en marchant
  bike: (à|en) vélo
  car: en (voiture|taxi)
  transit: quel (tram|tramway|bus|métro), en (tram|bus|métro)
