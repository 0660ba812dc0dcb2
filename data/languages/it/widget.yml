chat.conversation: Conversazione
chat.message: Messaggio
chat.placeholder: Dove vai, e che strada vuoi?
chat.llm: I tuoi messaggi possono essere inviati a un modello linguistico che li interpreta, senza la tua posizione né la tua identità.
chat.send: Invia
chat.restart: Ricomincia
chat.you: 'Tu:'
chat.assistant: "{assistant}:"
chat.thinking: In attesa della risposta
chat.reconnecting: Connessione assente. Riprovo…
chat.lost: La connessione è caduta prima della risposta.
chat.failed: Mi dispiace, non ha funzionato.
chat.send_again: Invia di nuovo
chat.expired: "Questa conversazione è scaduta, quindi non ho più i suoi percorsi."
chat.plan_again: "Ricalcola quel percorso"
chat.dictate: Detta il messaggio
chat.read_aloud: Leggi le risposte ad alta voce
chat.heard_nothing: Non ho sentito nulla. Riprova.
chat.no_microphone: La dettatura non è disponibile. Controlla che il sito possa usare il microfono.
chat.before_place: (?:^|\s)(?:(?:a|al|alla|allo|ai|da|dal|dalla|dallo|per|verso|evita)\s+|(?:all|dall)['’])
chat.after_place: ' '

embed.open: Trova un percorso
embed.title: Assistente per i percorsi
embed.close: Chiudi
embed.loading: "Caricamento…"
embed.failed: "L'assistente dei percorsi non può essere mostrato in questa pagina."
embed.new_tab: "Aprilo in una nuova scheda"

explanation.this_route: Questo percorso
feedback.up: "Utile"
feedback.down: "Non utile"
feedback.thanks: "Grazie per la valutazione."
feedback.ask: "Chi gestisce {assistant} può leggere solo questo messaggio e la sua risposta?"
feedback.kept: "Non viene inviato altro. Resta per {days} giorni, o finché non dici “cancella i miei dati”."
feedback.send: "Sì, invialo"
feedback.decline: "No, grazie"
feedback.sent: "Inviato. Grazie."
feedback.failed: "Non è stato inviato. Riprova."
feedback.too_many: "Per oggi non si può inviare altro da questa connessione."

follow.route: "Segui questo percorso"
follow.tour: "Segui questo giro"
follow.starting: "Avvio la guida."
follow.end: "Termina"
follow.voice: "Leggi le svolte ad alta voce"
follow.recentre: "Centra sulla mia posizione"
follow.locating: "Cerco la tua posizione…"
follow.no_position: "La tua posizione non è disponibile. Controlla che questo sito possa usarla."
follow.outside: "Sei fuori da questa mappa."
follow.vague: "La posizione è troppo imprecisa per guidarti. Ne aspetto una migliore."
follow.may_sleep: "Qui lo schermo potrebbe spegnersi, e la guida andrebbe in pausa."
follow.now: "Ora"
follow.ahead: "Tra {distance}: {step}"
follow.then: "Poi: {step}"
follow.arrived: "Sei a destinazione"
follow.not_at_start: "Non sei ancora alla partenza"
follow.to_start: "Guidami alla partenza"
follow.from_here: "Prendi il percorso da qui"
follow.at_start: "Raggiungi la partenza del percorso"
follow.skip: "Salta la prossima tappa"
follow.off: "Sei fuori percorso"
follow.planning: "Cerco una strada da qui…"
follow.new_route: "Sei fuori percorso. Eccone uno nuovo."
follow.over_limit: "Ora il viaggio è di {length}, oltre il tuo limite di {limit}."
follow.late: "Arriverai verso le {time}, non entro le {limit}."
follow.misses_ride: "Potresti perdere la linea {line} delle {time}."
follow.ride_was_due: "La linea {line} doveva partire alle {time}."
follow.off_ride: "Sembra che tu sia lontano dal percorso di questa linea."
follow.find_journey: "Cerca un altro viaggio da qui"
follow.new_journey: "Ecco un altro viaggio. Arrivo alle {time}."
follow.offline: "Al momento non riesco ad avere un nuovo percorso. Dirigiti verso la linea sulla mappa."
follow.no_way: "Da qui non ho trovato una strada adatta a questo viaggio."
follow.join_straight: "Prosegui dritto per riprendere il percorso"
follow.join_left: "Gira a sinistra per riprendere il percorso"
follow.join_right: "Gira a destra per riprendere il percorso"
follow.join_u_turn: "Torna indietro per riprendere il percorso"

map.region: Mappa
map.canvas: Mappa di {city}. Le frecce la spostano, Invio ne sceglie il centro.
map.unavailable: Questo browser non può mostrare la mappa. La chat funziona comunque.
map.locate: Mostra la mia posizione
map.zoom_in: Ingrandisci
map.zoom_out: Riduci
map.no_position: La tua posizione non è disponibile. Consentila per questo sito o tocca la mappa.
map.outside: Sei fuori dalla mappa di {city}. Tocca la mappa.
map.heat: Mappa di calore
map.heat_word: Parola per la mappa di calore
map.heat_placeholder: 'Una parola: verde, caffè…'
map.heat_time: Ora del giorno
map.heat_close: Chiudi la mappa di calore
map.heat_unknown: Non ho una mappa per «{word}». Prova un’altra parola.
map.heat_read_as: Ho inteso «{word}» come «{guess}».
map.less: Meno
map.more: Più

notes.add: Aggiungi una nota
notes.placeholder: Che cosa c'è da sapere su questo posto?
notes.public: Può leggerla chiunque. Il tuo nome non compare.
notes.send: Aggiungi
notes.drag: Trascina il segnaposto per spostare la nota.
notes.moved: Sposta qui la mia nota
notes.pin: 'Nota: {text}'
notes.by_visitor: Un visitatore, {date}
notes.on_map: Mostra una nota sulla mappa
notes.reported: Segnalato come bloccato, non confermato
notes.confirmed: Chiusura confermata dalla città
notes.title: Note
notes.list_queue: Da rivedere
notes.list_accept: Sulla mappa
notes.list_reject: Respinte
notes.none: Non ce ne sono.
notes.accept: Accetta
notes.only_warn: Solo avviso
notes.reject: Respingi
notes.reopen: Riapri il tratto
notes.close: Chiudi il tratto…
notes.erase: Cancella
notes.sure: Cancellare questa nota per sempre?
notes.days: Giorni di chiusura
notes.radius: Raggio in metri (0 chiude il tratto più vicino)
notes.confirm: Escludi dai percorsi
notes.cancel: Annulla
notes.closed: Chiusi {distance} di strada.
notes.public_later: Potrà leggerla chiunque dopo l'approvazione di un moderatore. Il tuo nome non compare.
notes.own: Le tue note
notes.status_accept: Sulla mappa
notes.status_review: In attesa di un moderatore
notes.status_reject: Non accettata
notes.delete: Elimina
notes.deleted: Eliminata
notes.report: Segnala
notes.report_sent: Grazie. Un moderatore controllerà questa nota.
notes.report_failed: La segnalazione non è partita. Riprova.
notes.too_many_reports: Per oggi da questa connessione non si possono inviare altre segnalazioni.
notes.gone: Questa nota non è più sulla mappa.
notes.range: '{first}–{last} di {total}.'
notes.mode_approval: Nessuna nota è pubblica finché non la accetti.
notes.mode_automatic: Le note che superano i controlli sono subito pubbliche.
notes.mode_off: Le note sono disattivate e i visitatori non ne vedono.
notes.previous: Pagina precedente
notes.next: Pagina successiva
notes.refresh: Aggiorna
notes.search: Parole nella nota
notes.near: Vicino a un luogo
notes.in_view: Solo nell'area visibile
notes.filter: Cerca
notes.reports: 'Segnalazioni: {count}'
notes.keep: Mantieni
notes.sure_closed: Cancellare questa nota per sempre? La strada resta chiusa finché non revochi la chiusura.
notes.geojson: Esporta la scheda in GeoJSON
notes.csv: Esporta la scheda in CSV
events.list: "Eventi"
trails.list: "Itinerari tematici"
trails.stops: "{count} tappe"
trails.take: "Segui l'itinerario"
content.title: "Contenuti"
content.kinds: "Tipo di contenuto"
content.sights: "Luoghi"
content.trails: "Itinerari"
content.events: "Eventi"
content.calendars: "Calendari"
content.answers: "Risposte"
content.aliases: "Alias"
content.sights_help: "Aggiungi un luogo, oppure descrivi, metti in evidenza o nascondi uno della mappa. Gli altri restano."
content.trails_help: "Un itinerario è una passeggiata a tema con le tappe nel tuo ordine. I visitatori lo chiedono per nome."
content.events_help: "Rispondono a «cosa c'è questo weekend?». Quelli di un calendario si modificano in quel calendario."
content.calendars_help: "Un feed iCalendar viene letto ogni ora. Salvalo di nuovo per leggerlo subito."
content.answers_help: "Le tue risposte alle domande frequenti. Non sostituiscono mai un percorso o una ricerca riusciti."
content.aliases_help: "Altri nomi di un luogo, e altre parole per un desiderio o un tipo di luogo."
content.sights_columns: "name, text, lat, lon, place, category, hours, minutes, status, link, picture, credit"
content.trails_columns: "trail, trail_text, order, stop, lat, lon, text, minutes, link, picture, credit"
content.events_columns: "name, starts, ends, venue, text, category, status, repeat, until, link, picture, credit"
content.answers_columns: "question, answer, link, place"
content.aliases_columns: "alias, place, lat, lon, word, language"
content.file_help: "CSV, Excel o JSON, oppure .ics per gli eventi. Colonne: {columns}. Un'intestazione come text_ja dà una traduzione."
content.add: "Aggiungi"
content.import: "Importa un file"
content.file: "File"
content.encoding: "Codifica"
content.date_order: "Date come 01/02/2030"
content.date_order.none: "Come risulta dal file"
content.date_order.dmy: "Prima il giorno"
content.date_order.mdy: "Prima il mese"
content.replace: "Rimuovi quelli che mancano nel file"
content.sure_replace: "Rimuovere tutti quelli di questo tipo che mancano nel file? Non si può annullare."
content.too_large: "Il file supera {size} MB. Dividilo, o usa il comando wayword content import."
content.imported: "Salvati: {saved}. Rimossi: {removed}."
content.filter: "Cerca nell'elenco"
content.more: "Altri: {count}. Cerca per trovarli."
content.edit: "Modifica"
content.remove: "Rimuovi"
content.removed: "Rimosso"
content.sure: "Rimuovere «{title}»? Non si può annullare."
content.save: "Salva"
content.saved: "Salvato e già in uso: {title}"
content.back: "Torna all'elenco"
content.language: "Lingua"
content.any_language: "Qualsiasi"
content.name: "Nome"
content.text: "Testo"
content.link: "Link"
content.picture: "Immagine"
content.credit: "Crediti dell'immagine"
content.remove_picture: "Rimuovi l'immagine"
content.bad_picture: "Questo browser non riesce a leggere {file} come immagine. Prova un JPEG o un PNG."
content.sight_place: "Posizione"
content.sight_place_help: "Lascia vuoto se la mappa ha questo nome. Altrimenti indica un indirizzo o una posizione, come 45.46, 9.19."
content.mapped: "Già sulla mappa"
content.new: "Aggiunto alla mappa"
content.status: "Suggerimenti e tour"
content.status.listed: "Come gli altri"
content.status.featured: "In evidenza"
content.status.hidden: "Nascosto"
content.hours: "Orari di apertura"
content.hours_help: "Come li scrive OpenStreetMap. Scrivi «off» finché è chiuso."
content.category: "Categoria"
content.minutes: "Minuti di visita"
content.stop: "Tappa"
content.stop_text: "Cosa vedere"
content.add_stop: "Aggiungi una tappa"
content.earlier: "Sposta su"
content.loop: "Finisce alla prima tappa"
content.starts: "Inizio"
content.ends: "Fine"
content.hour: "Alle"
content.times_help: "Nell'ora della città. Lascia vuoti gli orari se dura tutto il giorno."
content.repeat: "Si ripete"
content.repeat.none: "No"
content.repeat.daily: "Ogni giorno"
content.repeat.weekly: "Ogni settimana"
content.until: "Fino al"
content.venue: "Sede"
content.cancelled: "Annullato"
content.over: "Concluso"
content.unplaced: "Nessun luogo sulla mappa"
content.dates: "{count} date"
content.from_feed: "Da un calendario"
content.url: "Indirizzo del feed"
content.count: "Eventi: {count}"
content.read: "Letto: {time}"
content.questions: "Domanda"
content.questions_help: "Un modo di chiederlo per riga. I visitatori vedono il primo. Più modi scrivi, più spesso sarà trovata."
content.answer: "Risposta"
content.answer_place: "Un luogo da raggiungere"
content.alias: "Alias"
content.alias_place: "Il luogo che indica"
content.word: "Oppure la parola che significa"
content.word_help: "Un desiderio come tranquillo, o un tipo di luogo come farmacia."
road_closures.title: Chiusure
road_closures.count: 'Chiusure: {count}'
road_closures.none: Nessuna strada è chiusa.
road_closures.way: Way {way} di OpenStreetMap
road_closures.until: Fino al {time}
road_closures.radius: nel raggio di {distance}
road_closures.lift: Revoca la chiusura
road_closures.sure: Riaprire {title} ai percorsi?
road_closures.lifted: Revocata
road_closures.unplaced: 'Non è in vigore qui: viene da una versione precedente e potrebbe essere di un''altra città. Se riguarda questa, aggiungila di nuovo.'

operator.title: Pagina dell'operatore
operator.pages: Pagine
operator.token: Token dell'operatore
operator.token_help: È WAYWORD_TOKEN, oppure si trova nel file “token” in WAYWORD_HOME.
operator.wrong_token: Non è il token di questo server.
operator.sign_in: Accedi
operator.sign_out: Esci
operator.retry: "Riprova"
insight.title: "Statistiche"
insight.export: "Esporta in CSV"
insight.requests: "Richieste"
insight.messages: "Scritte o dettate"
insight.typed: "Scritte o dettate: {count}"
insight.not_understood: "Non capite"
insight.in_part: "Capite in parte: {share}"
insight.thumbs: "{up} su, {down} giù"
insight.by_day: "Per giorno"
insight.day: "Giorno"
insight.as_table: "Come tabella"
insight.nothing: "Niente in questo periodo."
insight.privacy: "Sono solo conteggi. Un nome compare quando lo hanno chiesto almeno {people} persone diverse, e chi lo ha chiesto non viene conservato."
insight.meaning: "“Non capite” sono le richieste respinte perché poco chiare o fuori tema, o di cui si è chiesto il senso. Un messaggio frainteso senza accorgersene non è tra queste."
insight.unknown_places: "Luoghi non trovati"
insight.unknown_words: "Parole sconosciute"
insight.destinations: "Destinazioni principali"
insight.wanted: "Desideri"
insight.avoided: "Da evitare"
insight.languages: "Lingue"
insight.kinds: "Tipi di risposta"
insight.unlisted: "Richieste di nomi non elencati: {count}"
insight.add_alias: "Aggiungi come alias"
insight.dismiss: "Ignora"
insight.dismissed: "Tolto dall'elenco, finché più persone non lo chiedono di nuovo."
insight.means_place: "È un luogo"
insight.means_word: "È un desiderio o un tipo di luogo"
insight.which_place: "Il luogo che indica"
insight.which_word: "La parola che significa, come tranquillo o farmacia"
insight.add: "Aggiungi"
insight.added: "Ora “{alias}” significa “{meant}”."
insight.exchanges: "Scambi inviati dai visitatori"
insight.exchanges_kept: "Ogni visitatore ha accettato di inviare il suo. Viene cancellato dopo {days} giorni."
insight.no_exchanges: "Nessuno negli ultimi {days} giorni."
insight.more: "Mostra altri"
insight.kind_route: "Percorso"
insight.kind_no_route: "Nessun percorso possibile"
insight.kind_question: "Una domanda di chiarimento"
insight.kind_tour: "Tour"
insight.kind_places: "Luoghi di un tipo"
insight.kind_place: "Su un luogo"
insight.kind_spots: "Cose da vedere"
insight.kind_streets: "Strade per una parola"
insight.kind_note: "Nota aggiunta o modificata"
insight.kind_notes: "Elenco di note"
insight.kind_transit_report: "Segnalazione di un passeggero"
insight.kind_transit_status: "Stato dei trasporti"
insight.kind_transit_opinion: "Pareri dei passeggeri"
insight.kind_handoff: "Link o GPX"
insight.kind_directions: "Indicazioni"
insight.kind_explanation: "Perché questo percorso"
insight.kind_events: "Eventi"
insight.kind_trails: "Itinerari a tema"
insight.kind_answer: "Una delle tue risposte"
insight.kind_route_answer: "Sul percorso"
insight.kind_smalltalk: "Convenevoli e aiuto"
insight.kind_out_of_scope: "Rifiutata"
insight.kind_emergency: "Emergenza"
look.title: "Nome e aspetto"
look.name: "Nome dell'assistente"
look.logo: "Logo (SVG, PNG, JPEG o WebP)"
look.remove_logo: "Togli il logo"
look.bad_logo: "{file} non si legge come immagine. Scegli un file SVG, PNG, JPEG o WebP."
look.colour: "Colore"
look.pick: "Scegli dalla tavolozza"
look.colour_help: "Il testo di questo colore viene scurito o schiarito dove si leggerebbe male."
look.city: "Nome della città"
look.greeting: "Saluto"
look.greeting_help: "Se è vuoto, si usa il saluto predefinito."
look.examples: "Domande di esempio"
look.examples_help: "Fino a cinque, una per riga. Ognuna è inviata come se l'avesse scritta il visitatore: provale."
look.try: "Prova nel widget ciò che è salvato"
look.save: "Salva"
look.saved: "Salvato. I visitatori lo vedranno dalla prossima visita."
look.now: "Come lo vedono i visitatori"
look.sample: "Una passeggiata tranquilla fino alla stazione"
start_codes.title: "Codici QR"
start_codes.about: "Un cartello per la reception di un hotel o per il porto. Il codice apre l'assistente con quel luogo come partenza."
start_codes.place: "Dove sarà il cartello"
start_codes.place_help: "Scrivi un nome o un indirizzo, o tocca la mappa."
start_codes.name: "Come chiamarlo, se non come la mappa"
start_codes.address: "Indirizzo pubblico dell'assistente"
start_codes.make: "Crea il codice"
start_codes.local: "Questo indirizzo funziona solo su questo computer. Inserisci quello pubblico prima di stampare."
start_codes.code: "Codice QR"
start_codes.scan: "Inquadra e trova la strada da qui"
start_codes.print: "Stampa"
start_codes.download: "Scarica {kind}"

page.language: Lingua
page.resize: Ridimensiona la chat
page.unreachable: "Il server non ha risposto. Controlla la connessione e riprova."

route.options: Percorsi
route.number: Percorso {number}
route.poor_fit: Poco adatto
route.good_fit: Adatto
route.quickest: Più rapido
route.against_quickest: Rispetto al percorso più rapido
route.hazards: 'Attenzione:'
route.steps: Indicazioni ({count})
route.profile: 'Quote lungo il percorso, da {low} a {high}'
route.climb: 'Salita {up}, discesa {down}, pendenza massima {percent}%'
route.gpx: Scarica GPX
route.maps_app: Apri in Google Maps
route.share: Condividi

places.list: Luoghi trovati
places.add_stop: Aggiungi come tappa
places.details: Dettagli
places.on_the_way: di strada
places.what_is_here: Che cosa c’è qui?
spots.go: Portami lì
spots.go_to: A {place}
spots.seen: Già visto
spots.about: circa {time}
spots.near: Cosa vedere qui vicino
spots.list: Luoghi consigliati

streets.score: '{score} su 100'

tour.timeline: Le tappe del tour
tour.swap: Sostituisci {place}
tour.drop: Togli {place}
tour.wait: attesa di {time}

transit.title: "Trasporti"
transit.walk: "{time} a piedi"
transit.towards: "per {headsign}"
transit.late: "{minutes} min di ritardo"
transit.legs: "Il viaggio"
transit.operator: "Gestore"
transit.confirmed: "Più passeggeri"
transit.unconfirmed: "Non confermato"
transit.upcoming: "Annunciato"
transit.confirm: "Conferma"
transit.dismiss: "Respingi"
transit.lift: "Revoca"
transit.decide: "Decidi su: {title}"
transit.for: "Una decisione vale per"
transit.only_warns: "Le segnalazioni dei passeggeri sono solo avvisi. Se ne confermi una cambia i viaggi di tutti; se la respingi non la vede nessuno."
transit.did_confirm: "Confermato: {title}"
transit.did_dismiss: "Non più mostrato: {title}"
transit.negative: "Negativi"
transit.neutral: "Neutri"
transit.positive: "Positivi"
transit.active: "Disservizi"
transit.nothing: "Nessuno segnalato."
transit.sources: "Fonti"
transit.no_sources: "Nessuna fonte configurata: ci sono solo le segnalazioni in chat."
transit.fresh: "Aggiornata"
transit.stale: "Non aggiornata"
transit.sentiment: "Opinioni per linea"
transit.no_opinions: "In questo periodo nessun messaggio cita una linea."
transit.days: {one: "{count} giorno", other: "{count} giorni"}
transit.by_day: "Giorno per giorno"
transit.day: "Giorno"
emergency.call: "Chiama il {number}"
emergency.police: "polizia"
emergency.ambulance: "ambulanza"
emergency.fire: "vigili del fuoco"

trip.title: Partenza, arrivo e mezzo
trip.origin: Partenza
trip.destination: Arrivo
trip.origin_placeholder: Scegli la partenza o tocca la mappa
trip.destination_placeholder: Scegli l’arrivo
trip.suggestions: Suggerimenti
trip.swap: Inverti partenza e arrivo
trip.walk: A piedi
trip.wheelchair: In sedia a rotelle
trip.bike: In bici
trip.car: In auto
trip.transit: Con i mezzi
trip.point: Punto sulla mappa
trip.my_location: La mia posizione
trip.use_my_location: Usa la mia posizione
trip.set_origin: 'Partenza: {place}'
trip.set_destination: 'Arrivo: {place}'
trip.set_via: 'Tappa: {place}'
trip.start_here: Parti da qui
trip.end_here: Vai qui
trip.stop_here: Aggiungi una tappa
trip.via: "Nuova tappa"
trip.via_placeholder: "Scegli una tappa"
trip.stops: "Tappe"
trip.remove: "Togli {place}"
trip.remove_stop: "Togli questa tappa"
trip.undo: "Annulla"
trip.when: "Quando"
trip.time: "Giorno e ora"
trip.now: "Parti ora"
trip.depart: "Parti alle"
trip.arrive: "Arriva entro"
trip.set_depart: "Partenza: {time}"
trip.set_arrive: "Arrivo entro: {time}"
trip.link_copied: Link copiato. Mostra il percorso, non la conversazione.
trip.copy_link: Copia questo link
trip.open_link: Apri il percorso condiviso
trip.broken_link: Il link è incompleto. Fattelo mandare di nuovo.
transit.unsure: "Nessuno noto, ma mancano notizie aggiornate dal gestore."
transit.unreachable: "Non si sa: il server non risponde dalle {time}."
transit.cancelled: "Cancellata"
transit.departures: "Partenze"
