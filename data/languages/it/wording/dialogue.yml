list.comma: ", "
quoted: "«{text}»"
day.today: oggi
day.tomorrow: domani
day.at: "{day} alle {clock}"
day.just_now: proprio ora
read_as: Ho inteso «{said}» come {meant}.
place.here: dove sei
place.pin: punto indicato

talk.greet: Ciao! Dimmi dove vuoi andare a {city} e che tipo di strada preferisci, e te la trovo.
talk.help: "Sono {name}. A {city} trovo la strada che fa per te, non solo la più rapida."
talk.thank: Figurati. Buon giro!
talk.goodbye: A presto, e buon giro!
talk.okay: Bene. Se ti serve altro, dimmelo.
talk.never_mind: Nessun problema. Quando vuoi andare da qualche parte, dimmelo.
talk.restart: Ricominciamo da capo. Dove vuoi andare?
talk.language: Va bene, parliamo italiano. Dove vuoi andare?
talk.languages: Parlo {languages}. Scrivimi in una di queste lingue.
talk.no_trip: Non abbiamo ancora un percorso. Dimmi da dove parti e dove vuoi arrivare.
talk.nothing_to_undo: Non c'è un percorso precedente a cui tornare.
talk.nothing_to_choose: Al momento non c'è un elenco da cui scegliere. Dimmi dove vuoi andare.
talk.old_button: "Quel pulsante è di un percorso che non ho più, quindi non ho cambiato nulla. Dimmi a parole cosa vuoi."
choose.out_of_range:
  one: C'è una sola possibilità.
  other: Le possibilità sono solo {count}.

help.1_routes: "• Chiedimi un percorso o un giro ad anello: a piedi, in sedia a rotelle, in bici o in auto, come lo vuoi (tranquillo, verde, illuminato…) e con un limite di tempo."
help.2_edits: "• Poi cambialo: «più verde», «più corto», «passando dal duomo», «senza scale», «il ritorno», «annulla»."
help.3_questions: "• Chiedi «perché questa strada?», «indicazioni» o «dove c'è più vita?»."
help.9_forget: "• Conservo la conversazione per un giorno. Scrivi «dimenticami» per cancellarla subito."

decline.off_topic: Su questo non posso aiutarti. Posso trovarti un percorso o un giro a {city}, tranquillo, verde o vivace come preferisci.
decline.unavailable: Qui non posso farlo. Posso preparare un percorso o un giro a {city}, o mostrarti le zone più tranquille, verdi o vivaci.
decline.bad_value: C'è un valore che non posso usare, quindi non ho cambiato nulla. Puoi dirlo in un altro modo?

example.way: Una passeggiata tranquilla da {origin} a {destination}
example.loop: Un giro ad anello di 30 minuti nel verde da {origin}
example.streets: Dove c'è più vita?
button.my_trip: Torna al percorso

talk.forget: "Il prossimo messaggio apre una nuova conversazione."
talk.unchanged: "Va bene, non ho cambiato nulla."
talk.privacy: "Non conservo i tuoi messaggi, e una conversazione viene cancellata un giorno dopo l'ultimo."
forget.llm: "Un messaggio può anche essere inviato a un modello linguistico, con il tipo di richiesta in corso ma senza la tua posizione né la tua identità. Chi lo gestisce potrebbe conservarlo."
forget.kept: "Conservo {things}."
forget.ask: "Cancello tutto? Non si può annullare."
forget.done: "Ho cancellato {things}."
forget.conversation: "questa conversazione (percorsi e luoghi)"
forget.notes:
  one: "una tua nota"
  other: "{count} tue note"
forget.reports:
  one: "una segnalazione sui mezzi"
  other: "{count} segnalazioni sui mezzi"
forget.opinions:
  one: "un parere su una linea"
  other: "{count} pareri sulle linee"
forget.exchanges: {"one": "uno scambio che hai inviato con una valutazione", "other": "{count} scambi che hai inviato con una valutazione"}
forget.counts: >-
  L'unica eccezione è un messaggio che accetti di inviare con una valutazione, che resta con la sua risposta per {days} giorni.
  Conto anche le richieste, e i luoghi e le parole chiesti da più persone, ma non chi le ha fatte.
access.kept_step_free: "Continuo a evitare i gradini, come avevi chiesto. D'ora in poi posso usare le scale?"
access.kept_wheelchair: "Continuo a cercare percorsi per la sedia a rotelle, come avevi chiesto. D'ora in poi vado a piedi, anche con le scale?"
access.still: "Continuerò a evitare i gradini."
access.stairs_again: "Le scale sono di nuovo ammesse."
unused.whole: "Non ho fatto nulla per «{said}»."
unused.part: "Non ho potuto tener conto di tutto in «{said}»."
unused.unnamed: "Una parte qui non si applica, quindi l'ho tralasciata."
decline.not_understood: "Non sono riuscito a capire, quindi non ho cambiato nulla. Puoi dirlo in un altro modo?"
decline.too_costly: "È più di quanto posso calcolare in una volta, quindi non ho cambiato nulla. Prova con meno tappe o preferenze, o con un percorso più breve."
button.keep: "No, lascia così"
button.forget: "Cancella tutto"
button.allow_steps: "Consenti le scale"
talk.noted: "Capisco. Dimmi pure se questo cambia dove o come vuoi andare."
talk.no_tour: "Non abbiamo ancora preparato un giro. Dimmi quanto tempo hai e te ne preparo uno."
talk.lodging: "Mi ricorderò che alloggi qui: {place}."
lodging.ask: "Dove alloggi? Dimmi il nome o l'indirizzo e me lo ricorderò."
unused.later: "Chiarito questo, passerò a «{said}»."
edit.afresh: "È un nuovo percorso, quindi tappe, limiti e orari del precedente non valgono più."
edit.not_in_trip: "«{said}» non fa parte di questo percorso, quindi non c'era nulla da togliere."
events.unknown: "Non so quali eventi ci siano a {city}, perché non ne ho un calendario. Posso suggerirti cosa vedere."
errand.taxi: "Non posso chiamare un taxi, ma posso cercare un posteggio."
errand.taxi_rank: "posteggio taxi"
errand.weather: "Non ho le previsioni del tempo, ma posso scegliere un percorso all'ombra o al coperto."
errand.booking: "Non posso prenotare né acquistare: dovresti rivolgerti direttamente al posto."
errand.call: "Non posso telefonare, ma posso cercare il numero di un posto."
talk.not_right: "Va bene, non ho cambiato nulla. Se qualcosa non va, dimmi cosa cambiare."
decline.no_plan: "Non c'è ancora nulla da modificare così. Dimmi dove vuoi andare o cosa cerchi."
edit.back_without: "Al ritorno non passo da {place}."
edit.stop_has_no_time: "Un percorso non ha orari per le tappe, quindi non ho fissato un orario per «{said}». Un tour può farlo."
edit.near_what: "Non so bene cosa debba essere vicino a «{said}», quindi i luoghi restano gli stessi."
button.past: "Passa da {place}"
list.either: "{one} o {other}"
