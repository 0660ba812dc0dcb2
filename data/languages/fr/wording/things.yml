thing.after: "après {distance}"
thing.at_start: "au départ"
thing.where: "C'est {places}."
thing.first: "Les premiers endroits sont {places}."
thing.longest: "Les plus longs tronçons sont {places}."
thing.crossings:
  "=0": "La carte ne montre aucune rue à traverser."
  "=1": "Il y a une rue à traverser."
  other: "Il y a {count} rues à traverser."
thing.some_signalled:
  "=1": "Une traversée a des feux."
  other: "{count} traversées ont des feux."
thing.unsignalled: "La carte n'en montre pas {places}."
thing.first_unsignalled: "Les premières sans feux sont {places}."
thing.all_signalled:
  "=1": "Il y a des feux."
  other: "Il y a des feux partout."
thing.none_signalled: "La carte n'y montre pas de feux."
thing.lights:
  "=0": "La carte ne montre pas de feux sur ce trajet."
  "=1": "La carte montre un feu sur ce trajet."
  other: "La carte montre {count} feux sur ce trajet."
thing.aids: "Sur {count} traversées, la carte indique un signal sonore à {audible} et une bande podotactile à {tactile}. Ces détails manquent souvent."
thing.no_lift: "Ce trajet ne prend aucun ascenseur."
thing.tram_tracks:
  "=0": "La carte ne montre pas de rails de tram sur ce trajet."
  "=1": "Il rencontre des rails de tram à un endroit."
  other: "Il rencontre des rails de tram à {count} endroits."
thing.along_tracks: "Il les longe de près sur {distance} en tout."
thing.pushing: "Il faut pousser le vélo sur {distance}."
thing.no_pushing: "D'après la carte, tout se fait en selle."
thing.slowed: "La durée tient compte de ceci : {facts}."
thing.benches:
  "=0": "La carte ne montre aucun banc près de ce trajet."
  "=1": "La carte montre un banc près de ce trajet."
  other: "La carte montre {count} bancs près de ce trajet."
thing.bench_gap: "Le plus long tronçon sans banc fait {distance} et commence {start}."
thing.keeps_direction: "Le trajet en respecte le sens."
thing.stops:
  "=0": "Il n'y a pas d'étape."
  "=1": "La seule étape est {names}."
  other: "Les étapes sont, dans l'ordre, {names}."

suppose.takes: "Il faudrait {time} {mode}, pour {distance}. Le trajet prévu prend {before} {usual}."
suppose.offer: "Je passe à cette option ?"
suppose.not_of_tours: "Pour un autre moyen de déplacement, il faudrait refaire le circuit."

button.switch: "Changer"
button.allow_lift: "Accepter l'ascenseur"
button.keep_avoiding: "Continuer à éviter"

notice.needs_lift: "Il faut prendre un ascenseur, ce qui devait être évité."

avoid.only_crosses: "Il ne fait que traverser {places}."
avoid.left: "il reste {distance}"
avoid.within: "à {distance} au plus près"
avoid.touched: "quelques mètres seulement"
avoid.parks: "Il ne passe par aucun parc."
avoid.parks_left: "Je n'ai pas pu éviter tous les parcs : il reste {distance}."
avoid.station_lifts: "Je ne peux pas garantir que les stations se passent d'ascenseur."
avoid.lasting: "J'éviterai {places} pour tous les trajets de cette conversation. Je l'oublie un jour après le dernier message."
avoid.no_longer: "Je n'évite plus {places}."

passes.stops: "Il fait étape à {place}."
