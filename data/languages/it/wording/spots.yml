help.4_spots: '• Chiedi “cosa vedo adesso?”, oppure un tour: “tre ore dalla stazione, mi piace l''arte”.'
talk.greet_spots: Ciao! Posso suggerirti cosa vedere a {city} o preparare un tour su misura per il tuo tempo.
tour.undone: Torno al tour precedente.
example.spots: Cosa c'è da vedere?
decline.no_streets: Non ho la mappa stradale di {city}, quindi non posso calcolare percorsi né valutare le strade. Posso suggerirti cosa vedere o preparare un tour.
reason.suits: In linea con {words}
reason.around: "Le vie intorno sono in linea con {words}"
reason.like: Simile a {place}
reason.like_suits: Simile a {place} e in linea con {words}
reason.followed: '{people} visitatori sono venuti qui subito dopo {place}'
reason.featured: Un luogo in evidenza
reason.popular: Uno dei luoghi più visitati
reason.main_sight: Una delle attrazioni principali
reason.known: Un luogo molto noto
reason.close: A pochi passi
reason.other: Da vedere in zona
hours.open: Aperto {spans}
hours.open_now: "Aperto ora, {spans}"
hours.always: Aperto tutto il giorno
spots.intro: 'Ecco cosa vale la pena vedere a {city}:'
spots.intro_near: 'Da {place} ti consiglio:'
spots.item: '{number}. {name} ({category}). {details}.'
spots.between: '. '
spots.way: '{time} {mode}'
spots.way_about: Circa {time} {mode}
spots.closed: Ho escluso ciò che al tuo arrivo sarà chiuso, o probabilmente lo sarà.
spots.where: Dimmi dove sei e ti dirò quanto distano.
spots.none: Non ho altro da suggerire a {city} che sia raggiungibile e aperto.
spots.none_suits: Non ho trovato nulla di aperto e raggiungibile in linea con {words}.
spots.seen: Va bene, hai già visto {places}.
spots.off_map: La mia mappa di {city} non ha strade che partano da {place}.
button.more_spots: Qualcos'altro
button.tour: Prepara un tour
button.tour_start: Portami alla prima tappa
button.tour_loop: Torna al punto di partenza
button.tour_longer: Un'ora in più
button.tour_morning: Parti alle 10:00
tour.intro:
  one: Ecco un tour di {time} da {place}, con una tappa e {travel} {mode}.
  other: Ecco un tour di {time} da {place}, con {count} tappe e {travel} {mode}.
tour.item: '{number}. {enters}–{leaves} {name}{details}'
tour.details: ' ({text})'
tour.end: Arrivi a {place} alle {clock}.
tour.estimated: Non ho la mappa stradale, quindi i tempi tra le tappe sono stime.
tour.unknown_hours: 'Non conosco gli orari di {places}: controlla prima di andare.'
tour.usual_time: Ho previsto {time}; dimmi se hai più o meno tempo.
tour.usual_start: Lo faccio partire da {place}; dimmi se parti da un altro posto.
tour.length: Un tour dura da {shortest} a {longest}, quindi ho previsto {time}.
tour.none: Da {place} non riesco a far stare in {time} nessun luogo aperto. Prova con più tempo, un altro orario o un'altra partenza.
tour.no_room: '{place} non ci sta nel tempo, quindi l''ho escluso.'
tour.closed: '{place} a quell''ora è chiuso, o è probabile che lo sia, quindi l''ho escluso.'
tour.not_a_stop: “{said}” non è una tappa di questo tour.
tour.afresh: Ho scelto di nuovo le tappe di conseguenza.
tour.ferry: "{place} si raggiunge solo in traghetto, quindi l'ho escluso."
edit.order_unknown: "Non so quale tappa sia «{said}», quindi l'ordine non ne tiene conto."
button.tour_another: "Aggiungine un altro"
tour.has_kind: "Per «{what}» il tour si ferma già a {place}."
tour.no_more_km: "Un'altra tappa non ci sta nel tempo e in {distance}."
tour.made_room_km: "Per stare nel tempo e in {distance} ho escluso {places}."
tour.no_room_km: "{place} non ci sta nel tempo e in {distance}, quindi l'ho escluso."
tour.none_km: "Da {place} non riesco a far stare in {time} e {distance} nessun luogo aperto. Prova con più tempo, più strada o un'altra partenza."
tour.within: "Il tuo limite è {distance}."
tour.distance_walked: "A piedi sono {distance}."
tour.distance: "In tutto sono {distance}."
tour.same_stops: "Le tappe restano le stesse."
tour.same: "Il tour non cambia."
tour.no_more: Un'altra tappa non ci sta nel tempo.
tour.none_suits: A quell'ora non c'è nulla di aperto e raggiungibile in linea con {words}, quindi ho scelto altri luoghi.
tour.how_to_change: 'Puoi aggiungere, togliere o sostituire le tappe: “cambia la seconda tappa”.'

tour.steps: "Secondo la mappa {place} ha dei gradini, quindi l'ho tralasciato."
tour.starts: "Si parte {time} e si finisce alle {clock}."
tour.cut_short: "Per finire entro le {clock}, può durare solo {time}."
tour.no_time_left: "Non c'è tempo per un tour che finisca {time}, quindi non ne ho tenuto conto."
tour.unfound: Per “{what}” non ho trovato un posto aperto e raggiungibile durante il tour.
tour.no_meal: Non ho trovato un ristorante aperto che stia nel tour.
tour.outside: Secondo la mappa {place} ha dei gradini, quindi la visita è dall'esterno.
reason.from_outside: Dall'esterno, perché l'ingresso ha dei gradini
reason.lunch: Pranzo
reason.dinner: Cena
reason.meal: Una pausa per mangiare
sketch.world_heritage: patrimonio dell'umanità
sketch.year: risale al {year}
sketch.architect: su progetto di {name}
sketch.artist_name: opera di {name}
spots.intro_top: 'Da non perdere a {city}:'
spots.shut: Oggi chiuso
spots.too_many: Ne elenco {count} alla volta. Chiedimene altri per vedere i successivi.
tour.kept: "Ho mantenuto {places} dal tour di prima."
tour.not_kept: "Questo è un nuovo tour, senza {places}. Di' “annulla” per tornare a quello di prima."
tour.replaces: "“{what}” prende il posto di {place}."
tour.end_given_up: "Ora finisce dove comincia, e non più a {place}."
tour.must_stays: "{place} resta, perché l'avevi chiesto."
tour.mistimed: "Non sono riuscito a mettere {place} quando o per quanto hai chiesto, quindi è {enters}–{leaves}."
tour.past_end: "Non deve più finire entro le {clock}."
tour.not_reversed: "In quegli orari non si può fare al contrario."
tour.diet_unused: "Il tour non ha un pasto adatto a {words}. Ne terrò conto per ogni pasto."
tour.stop_times: "{place} è la tappa {number}, a {time} da {before}. Sei lì {enters}–{leaves}."
button.tour_afresh: "Ricomincia da zero"
button.tour_meal: "Aggiungi un pasto"
button.all_of_them: "Tutti"
spots.for_time: "Partiresti {time}."
spots.none_closer: "Non conosco nulla di aperto più vicino."
spots.not_both: "Niente è in linea anche con {words}, quindi l'ho tralasciato."
tour.all_open: "Mi regolo su ciò che è aperto all'ora di ogni visita."
tour.untimely: "Il tour non copre l'orario di “{what}”, quindi l'ho escluso."
tour.next_stop: "Nel tuo tour ora c'è {place}."
tour.made_room: "Per stare nel tempo ho escluso {places}."
tour.offer_km: "Porto il limite a {distance}?"
button.tour_walk: "Solo la passeggiata"
tour.offer_walk: "Vuoi solo il percorso che passa per queste tappe, senza le visite?"
tour.spare: "Non ho trovato altro di adatto, quindi avanzano {time}."
tour.none_of_kind: "Non sono riuscito a inserire «{what}» con questi orari e le altre richieste."
tour.reordered: "Per stare nei tempi, l'ordine delle tappe è cambiato."
button.for_children: "Per bambini"
spots.not_for_children: "Non li ho scelti pensando ai bambini. Vuoi che lo faccia?"
tour.unknown_place: "Non trovo «{said}» sulla mia mappa, quindi non è nel tour."
tour.hurried: "Per far stare ciò che hai chiesto, ho accorciato le visite."
tour.new: "Ho aggiunto {places}."
tour.gone: "Non si ferma più a {places}."
tour.all_asked: "Hai chiesto tu ognuna di queste tappe: dimmi quale togliere."
