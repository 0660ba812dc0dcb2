thing.after: "dopo {distance}"
thing.at_start: "alla partenza"
thing.where: "Dove: {places}."
thing.first: "I primi punti sono {places}."
thing.longest: "I tratti più lunghi sono {places}."
thing.crossings:
  "=0": "La mappa non mostra strade da attraversare."
  "=1": "Attraversi una strada."
  other: "Attraversi {count} strade."
thing.some_signalled:
  "=1": "Un attraversamento ha il semaforo."
  other: "{count} attraversamenti hanno il semaforo."
thing.unsignalled: "La mappa non ne mostra {places}."
thing.first_unsignalled: "I primi senza sono {places}."
thing.all_signalled:
  "=1": "C'è il semaforo."
  other: "C'è sempre il semaforo."
thing.none_signalled: "Lì la mappa non mostra semafori."
thing.lights:
  "=0": "La mappa non mostra semafori sul percorso."
  "=1": "La mappa mostra un semaforo sul percorso."
  other: "La mappa mostra {count} semafori sul percorso."
thing.aids: "Su {count} attraversamenti, la mappa indica un segnale acustico in {audible} e la pavimentazione tattile in {tactile}. Spesso questi dettagli mancano."
thing.no_lift: "Non usa ascensori."
thing.tram_tracks:
  "=0": "La mappa non mostra binari del tram sul percorso."
  "=1": "Incontra i binari del tram in un punto."
  other: "Incontra i binari del tram in {count} punti."
thing.along_tracks: "Per {distance} in tutto li costeggia da vicino."
thing.pushing: "Devi portare la bici a mano per {distance}."
thing.no_pushing: "Secondo la mappa puoi pedalare per tutto il percorso."
thing.slowed: "Il tempo tiene conto di: {facts}."
thing.benches:
  "=0": "La mappa non mostra panchine lungo il percorso."
  "=1": "La mappa mostra una panchina lungo il percorso o vicino."
  other: "La mappa mostra {count} panchine lungo il percorso o vicino."
thing.bench_gap: "Il tratto più lungo senza è di {distance} e comincia {start}."
thing.keeps_direction: "Il percorso ne rispetta il senso."
thing.stops:
  "=0": "Non ha tappe."
  "=1": "L'unica tappa è {names}."
  other: "Le tappe, in ordine, sono {names}."

suppose.takes: "Ci vorrebbero {time} {mode}, per {distance}. Ora sono {before} {usual}."
suppose.offer: "Vuoi che passi a questo?"
suppose.not_of_tours: "Per un altro modo di muoversi dovrei ripianificare il giro."

button.switch: "Passa a questo"
button.allow_lift: "Consenti l'ascensore"
button.keep_avoiding: "Continua a evitare"

notice.needs_lift: "Serve un ascensore, che hai chiesto di evitare."

avoid.only_crosses: "Si limita ad attraversare {places}."
avoid.left: "restano {distance}"
avoid.within: "passa a {distance}"
avoid.touched: "solo pochi metri"
avoid.parks: "Non passa per i parchi."
avoid.parks_left: "Non ho potuto evitare del tutto i parchi: restano {distance}."
avoid.station_lifts: "Non posso garantire che nelle stazioni si possa fare a meno dell'ascensore."
avoid.lasting: "Eviterò {places} in ogni percorso di questa conversazione. Lo dimentico un giorno dopo il tuo ultimo messaggio."
avoid.no_longer: "Non evito più {places}."

passes.stops: "Fa tappa a {place}."
