mode.walk: a piedi
mode.wheelchair: in sedia a rotelle
mode.bike: in bici
mode.car: in auto
mode.paced: "{mode} a {kmh} km/h"
mode.car_pace: In auto mi baso sulla velocità di ogni strada, quindi non posso cambiare l'andatura.
mode.run: "di corsa"

route.way: "Da {origin} a {destination}{via}: {time} {mode}, {distance}."
route.loop: "Un anello da {origin}{via}: {time} {mode}, {distance}."
route.via: ", passando per {stops}"
route.avoids: Evita {places}.
route.hazards: "Attenzione: il percorso comprende {hazards}."
route.hazard: "{hazard} ({details})"
route.hazard_comma: ", "
route.hazard_count: "in {count} punti"
route.unavoided: Non è stato possibile evitare del tutto {places}.
route.without_outline: "Evita ciò che la mappa mostra di {places}. Sulla mappa manca il perimetro, quindi potrebbe attraversarne una parte."
route.others: Questo è il percorso {number}. Ci sarebbe anche {others}.
route.other: il {number} ({time}, {distance})
route.target_missed: Avevi chiesto {length}, ma con le strade di qui non riesco ad avvicinarmi di più.
route.gap: Il percorso arriva solo a {distance} da {place}. Sulla mappa non risulta un modo per avvicinarsi di più {mode}.
route.gap_then: Il percorso arriva solo a {distance} da {place}. Sulla mappa non risulta una via più vicina aperta a quell'ora.

gain.scores: Ottiene {scores}.
gain.score: "{score} su 100 per {word}"
gain.score_avoided: "{score} su 100 per {word} (più è basso, meglio è)"

better.any: "più vicino a ciò che hai chiesto"
better.quiet: più tranquillo
better.lively: più vivace
better.green: più verde
better.waterside: più vicino all'acqua
better.fashionable: più alla moda
better.historic: più ricco di storia
better.scenic: più panoramico
better.artsy: più ricco d'arte
better.lit: meglio illuminato
better.shopping: più ricco di negozi
better.food: più ricco di posti dove mangiare
better.nightlife: più ricco di locali
better.romantic: più romantico
better.upscale: più elegante
better.jogging: più adatto alla corsa
better.smooth: più liscio
better.shady: più ombreggiato
better.sheltered: "più riparato"
better.cycling: "più adatto alla bici"
better.flat: "più pianeggiante"
better.car_free: "più lontano dalle auto"
better.sunny: "più soleggiato"

doubt.little_data: Da queste parti ho pochi dati su {words}, quindi prendilo come un'indicazione di massima.
doubt.safety: Mi baso su mappa e post, per esempio su illuminazione e vie frequentate. Non è una garanzia di sicurezza, quindi valuta anche tu.
doubt.unproven: Le strade possibili erano troppe per confrontarle tutte, quindi potrebbe essercene una migliore.

level.all: Sulla mappa non risultano gradini, e tutto il percorso è confermato senza barriere.
level.part: "Sulla mappa non risultano gradini. Per {confirmed} è confermato che non ce ne sono; per i restanti {unrecorded} mancano i dettagli."
level.none: Sulla mappa non risultano gradini, ma mancano i dettagli per confermarlo.
level.kerbs:
  one: Per un attraversamento non è indicato se c'è lo scivolo.
  other: Per {count} attraversamenti non è indicato se c'è lo scivolo.
level.lifts:
  one: Si usa un ascensore, e non so dirti se è in funzione.
  other: Si usano {count} ascensori, e non so dirti se sono in funzione.

edit.same_route: Il percorso non cambia.
edit.already_quickest: Questo è già il percorso più rapido.
edit.no_other_route: Non ho trovato un'altra strada abbastanza diversa da proporti.
edit.no_more_routes: Ho trovato solo {count} percorsi, quindi ecco il primo.
edit.undone: Torniamo al percorso di prima.
edit.loop_has_no_way_back: È un anello, quindi ti riporta già al punto di partenza. Non posso invertirne il senso.
edit.usual_loop: Ho puntato a {time}. Dimmi se lo vuoi più lungo o più corto.
wish.unknown: Qui non ho elementi per valutare «{word}», quindi non ne ho tenuto conto.
wish.too_many: Posso considerare {limit} preferenze alla volta, quindi ho tralasciato «{word}».
length.longest: Il massimo che posso pianificare è {length}.
length.nothing: Così non resterebbe né tempo né distanza, quindi non ne ho tenuto conto.
place.around: "zona {name}"
place.centre: "Centro città"
place.stands_in: "{place}, che ne prende solo il nome: il luogo stesso non è sulla mia mappa con quel nome"
place.unknown: Non trovo «{said}» sulla mia mappa di {city}.
place.none_of_kind: Sulla mia mappa di {city} non trovo nulla alla voce «{said}».
place.the_city: "{said} è l'intera città: mi serve un luogo o una via."
place.left_out: Ho tralasciato «{said}», perché non so dove sia.
place.too_many: Il percorso non può avere altri luoghi di questo tipo, quindi ho tralasciato {place}.

ask.both: Da dove parti? Dimmi anche dove vuoi arrivare, o quanto deve durare il giro.
ask.origin: Da dove parti?
ask.origin_for: Destinazione {destination}. Da dove parti?
ask.destination: Da {origin} dove vuoi andare? Oppure dimmi quanto tempo hai e ti preparo un anello.
ask.here: Non vedo dove ti trovi. Condividi la posizione, o dimmi un posto o una via lì vicino.
ask.there: Quale posto intendi?
ask.which: Più di un posto corrisponde a «{said}». Quale intendi?
ask.did_you_mean: È uno di questi? Altrimenti dimmi una via o un punto di riferimento lì vicino.
ask.another_name: Puoi darmi un altro nome, o una via o un punto di riferimento lì vicino?
ask.change: Cosa vuoi cambiare? Puoi indicare altri luoghi, una preferenza, un limite di tempo o un altro mezzo.

refuse.too_long: Entro {limit} non si può. Anche per la via più rapida servono {time} {mode}, e sono almeno {distance}.
refuse.trip: "Ho cercato un percorso tra {places}."
refuse.allow: Porto il limite a {length}?
refuse.far_from_street: Sulla mia mappa di {city} non c'è una strada percorribile {mode} entro {distance} da {place}. Prova con un posto in città.
refuse.no_way: Sulla mappa non c'è un collegamento {mode} tra questi luoghi. Prova con una partenza o un arrivo lì vicino.
refuse.no_level_way: Sulla mappa non c'è un percorso senza gradini, e non voglio mandarti per le scale. Prova con una partenza o un arrivo lì vicino.
refuse.no_loop: Da lì non ho trovato un anello {mode}. Prova con un'altra partenza o un'altra lunghezza.
refuse.same_place: Partenza e arrivo coincidono. Dimmi un'altra destinazione, oppure ti preparo un anello.

why.quickest: È il percorso più rapido {mode}, senza correre rischi inutili. Dimmi come lo preferisci, per esempio tranquillo o verde, e ne terrò conto.
why.length: Ho cercato un percorso di circa {length} che ripassi il meno possibile per le stesse strade.
why.best: Ho cercato il percorso migliore per {wishes} che allunghi al massimo di un quarto il tempo minimo.
why.best_within: Ho cercato il percorso migliore per {wishes} entro {limit}.
why.best_of_length: Ho cercato, tra i percorsi di circa {length}, il migliore per {wishes}.
why.chosen: Hai scelto il percorso {number}, che passa per strade diverse dalla mia prima proposta.
why.avoiding: evitare {words}
why.step_free: Ho escluso ogni tratto in cui la mappa segna dei gradini.
why.stops: Deve passare per {stops}.
why.evidence: "Per {word}: {sentences}"
why.reasons: Rispetto al resto della città, queste strade hanno {reasons}.
why.more: più {thing}
why.less: meno {thing}
why.places: Passi accanto o vicino a {names}.
why.post: Un post della zona dice {text}.
why.measured: Per gran parte del percorso ci sono misurazioni della città.
why.skips: Il percorso più rapido ({time}) ti farebbe passare per {streets}.
why.scale: Una strada nella media vale 50. Dove tutto il quartiere ha punteggi alti, confronto con le strade vicine.

step.listed: "{number}. {step}"
step.one: "Indicazione {number} di {total}: {step}"
step.with_distance: "{text} ({distance})"
step.no_more: Era l'ultima indicazione. Sei a destinazione!
step.whole: Sono {distance}, circa {time} {mode}.
step.remaining: Mancano {distance}, circa {time} {mode}.
step.go_on: Prosegui per {distance}.
step.replanned: Sei fuori percorso, quindi l'ho ricalcolato da dove ti trovi.
step.off_route: Sei a circa {distance} dal percorso. Scrivi «da qui» e lo ricalcolo.
step.far_from_start: "Il percorso parte da {place}, a {distance} da te, circa {time}."
step.offer_start: "Vuoi che ti guidi prima alla partenza?"

streets.best: "Le vie migliori per {word} a {city}:"
streets.least: "Le vie migliori per evitare {word} a {city}:"
streets.best_near: "Le vie migliori per {word} vicino a {place}:"
streets.least_near: "Le vie migliori per evitare {word} vicino a {place}:"
streets.item: "{number}. {name} ({score} su 100)"
streets.none: Qui nessuna via spicca per {word}.
streets.whole_city: Non so dove sia «{said}», quindi considero tutta la città.
streets.one_word: Mostro una parola alla volta, quindi ho tralasciato {words}.
streets.which_word: Che cosa cerchi? Tranquillo, verde, vivace o qualsiasi altra parola.
streets.unknown: Qui non ho elementi per valutare «{word}». Prova con un'altra parola.

button.why: Perché questa strada?
button.directions: Indicazioni
button.others: Un altro percorso
button.back: Il ritorno
button.quiet: Più tranquillo
button.green: Più verde
button.lively: Più vivace
button.route: Percorso {number} · {time}
button.quickest: Il più rapido
button.longer: Ho più tempo
button.guide: Passo per passo
button.next: Avanti
button.to_start: "Portami alla partenza"
button.how_far: Quanto manca?
button.loop: Un anello di {time}
button.allow: Fino a {length}
button.no_limit: Senza limite
button.bike: In bici
button.walk: A piedi
button.no_stops: Senza tappe
button.leave_out: Lascia stare
button.go_to: Vai a {place}

edit.no_such_stop: "Non c'è una tappa con quel numero."
edit.goal_left_out: "Non va più a {place}."
kind.offer_another: "Così non resta una tappa per «{what}». Ne scelgo un'altra?"
button.another_stop: "Scegline un'altra"
edit.reordered: "Ho messo le tappe nell'ordine che accorcia il percorso."
edit.now_avoiding: "Eviterò {words} dove posso."
edit.in_all: "Con il tratto precedente fanno {time} in tutto."
edit.lasting: "Ne terrò conto in questa conversazione, finché non chiedi altro."
edit.wishes_left_out: "Le preferenze di prima non valgono per questo percorso."
button.earlier_wishes: "Usa anche quelle"
