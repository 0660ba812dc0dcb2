thing.after: "a los {distance}"
thing.at_start: "en la salida"
thing.where: "Dónde: {places}."
thing.first: "Los primeros puntos están {places}."
thing.longest: "Los tramos más largos están {places}."
thing.crossings:
  "=0": "El mapa no muestra ninguna calle que cruzar."
  "=1": "Cruzas una calle."
  other: "Cruzas {count} calles."
thing.some_signalled:
  "=1": "Un cruce tiene semáforo."
  other: "{count} cruces tienen semáforo."
thing.unsignalled: "El mapa no muestra ninguno {places}."
thing.first_unsignalled: "Los primeros sin semáforo están {places}."
thing.all_signalled:
  "=1": "Tiene semáforo."
  other: "En todas hay semáforo."
thing.none_signalled: "El mapa no muestra semáforos ahí."
thing.lights:
  "=0": "El mapa no muestra semáforos en el camino."
  "=1": "El mapa muestra un semáforo en el camino."
  other: "El mapa muestra {count} semáforos en el camino."
thing.aids: "De {count} cruces, el mapa indica señal acústica en {audible} y pavimento táctil en {tactile}. A menudo faltan esos datos."
thing.no_lift: "No usa ningún ascensor."
thing.tram_tracks:
  "=0": "El mapa no muestra vías de tranvía en el camino."
  "=1": "Encuentra vías de tranvía en un punto."
  other: "Encuentra vías de tranvía en {count} puntos."
thing.along_tracks: "Va pegado a ellas durante {distance} en total."
thing.pushing: "Tienes que llevar la bici a pie durante {distance}."
thing.no_pushing: "Según el mapa, puedes pedalear todo el camino."
thing.slowed: "El tiempo tiene en cuenta {facts}."
thing.benches:
  "=0": "El mapa no muestra bancos cerca del camino."
  "=1": "El mapa muestra un banco cerca del camino."
  other: "El mapa muestra {count} bancos cerca del camino."
thing.bench_gap: "El tramo más largo sin banco es de {distance} y empieza {start}."
thing.keeps_direction: "La ruta respeta su sentido."
thing.stops:
  "=0": "No tiene paradas."
  "=1": "La única parada es {names}."
  other: "Las paradas, en orden, son {names}."

suppose.takes: "Serían {time} {mode}, para {distance}. Lo previsto son {before} {usual}."
suppose.offer: "¿Lo cambio?"
suppose.not_of_tours: "Para otra forma de moverte tendría que planear el recorrido de nuevo."

button.switch: "Cambiar"
button.allow_lift: "Permitir el ascensor"
button.keep_avoiding: "Seguir evitándolo"

notice.needs_lift: "Hace falta un ascensor, que pediste evitar."

avoid.only_crosses: "Solo cruza {places}."
avoid.left: "quedan {distance}"
avoid.within: "pasa a {distance}"
avoid.touched: "solo unos metros"
avoid.parks: "No pasa por ningún parque."
avoid.parks_left: "No he podido evitar los parques del todo: quedan {distance}."
avoid.station_lifts: "No puedo asegurar que en las estaciones no haga falta ascensor."
avoid.lasting: "Evitaré {places} en todas las rutas de esta conversación. Lo olvido un día después de tu último mensaje."
avoid.no_longer: "Ya no evito {places}."

passes.stops: "Hace una parada en {place}."
