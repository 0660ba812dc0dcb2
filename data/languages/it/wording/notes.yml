reason.place: Sembra parlare di {kind}, e la mappa lo conferma a {distance} da qui.
reason.place_here: Sembra parlare di {kind}, e la mappa lo conferma proprio qui.
reason.approved_nearby: Sembra parlare di {kind}, come una nota già approvata qui vicino.
reason.street: Sembra {kind}, e può valere per qualsiasi via.
reason.far: Sembra parlare di {kind}, ma il posto più vicino di questo tipo è a {distance}.
reason.absent: Sembra parlare di {kind}, ma sulla mappa non c'è nulla del genere per chilometri.
reason.thin_map: Sembra parlare di {kind}, ma qui la mappa è troppo scarna per verificarlo.
reason.off_street: Sembra {kind}, ma in questo punto non c'è una strada.
reason.unclear: Non capisco con certezza di che cosa parli.
reason.nowhere: Sembra {kind}, non una nota su un luogo.
reason.suspect: Potrebbe essere {kind} più che una nota su un luogo.
reason.contact: Le note non possono contenere link, numeri di telefono o altri recapiti.
reason.outside: Questo punto è fuori dalla mappa della città.
reason.refused_before: Un moderatore ha già respinto una nota simile.
reason.refused_lately: Di recente un moderatore ha respinto una nota in questo punto o dello stesso autore.
reason.crowded: Dalla stessa connessione è già arrivata una nota su questo punto.
reason.reported: Alcuni visitatori hanno segnalato questa nota.
reason.abuse: Potrebbe essere offensiva.
reason.threat: Potrebbe essere una minaccia.
reason.accusation: Potrebbe accusare qualcuno.
reason.person: Potrebbe nominare o indicare una persona.
reason.private: Potrebbe contenere un indirizzo o altri dati personali.
reason.unusual: Il testo è insolito per una nota su un luogo.
reason.unread: Usa una grafia o una lingua che non so controllare.
reason.operator_accept: Un moderatore l'ha accettata.
reason.operator_reject: Un moderatore l'ha respinta.
reason.few_neighbours: Qui intorno ci sono troppo poche note per un confronto.
reason.uniform_area: Sembra parlare di {kind}, a differenza di tutto ciò che c'è intorno.
reason.no_region: Le note qui intorno sono troppo varie per un confronto.
reason.similar_neighbour: Sembra parlare di {kind}, come una delle note vicine.
reason.no_similar_neighbour: Sembra parlare di {kind}, e nessuna nota vicina le somiglia.

notes.accept: Grazie! La tua nota è sulla mappa ({place}), visibile a tutti e senza il tuo nome. {reason}
notes.review: Ho salvato la tua nota ({place}); un moderatore la leggerà prima che compaia. {reason}
notes.reject: Non ho messo la tua nota sulla mappa ({place}). {reason}
notes.may_appeal: Vuoi che la faccia vedere a un moderatore?
notes.warns: Da ora avviso chi passa di qui. I percorsi eviteranno il tratto quando la città lo avrà confermato.
notes.ask_text: Che cosa vuoi scrivere nella nota? Potrà leggerla chiunque.
notes.ask_where: Dove va la nota? Dimmi un luogo o condividi una posizione.
notes.too_long: Sono {length} caratteri, e una nota può averne {most}. Me ne mandi una più breve?
notes.limit_today: Hai aggiunto {most} note in un giorno, che è il limite, quindi questa non l'ho salvata. Riprova domani.
notes.limit_in_all: Hai {most} note, che è il limite, quindi questa non l'ho salvata. Eliminane una per fare spazio.
notes.waits: Grazie! La tua nota ({place}) è in attesa di un moderatore. Una volta approvata sarà visibile a tutti, senza il tuo nome.
notes.off: A {city} le note sono disattivate.
notes.limit_connection: Da questa connessione o account sono arrivate {most} note in un giorno, che è il limite, quindi questa non l'ho salvata. Riprova domani.
notes.limit_moves: Le note si possono spostare {most} volte al giorno, quindi questa resta dov'è.
notes.limit_reports: Si possono segnalare {most} note al giorno, quindi questa non l'ho segnalata. Riprova domani.
notes.reported: Grazie. Ho segnalato la nota ai moderatori.
notes.not_public: Quella nota non è sulla mappa, quindi non c'è nulla da segnalare.
notes.report_how: Chiedi che cosa si dice vicino al luogo, poi scegli la nota da segnalare.
notes.report_number: Segnala la n. {number}
notes.report: Segnala una nota
notes.more_own: "Note più vecchie non elencate qui: {count}."
notes.review_asked: Un moderatore leggerà la tua nota. Chiedi “le mie note” per sapere a che punto è.
notes.review_needless: La tua nota è già sulla mappa, non serve una revisione.
notes.review_done: Un moderatore ha già letto questa nota e l'ha respinta.
notes.deleted: Ho eliminato la tua nota “{text}”.
notes.deleted_all:
  one: Ho eliminato la tua nota.
  other: Ho eliminato le tue {count} note.
notes.gone: Non è una delle tue note, oppure è stata eliminata.
notes.which: Quale intendi?
notes.own: "Le tue note, dalla più recente:"
notes.none_own: Non hai note.
notes.near: "Che cosa si dice nei dintorni ({place}):"
notes.none_near: Non ci sono ancora note pubbliche nei dintorni ({place}).
notes.along: "Che cosa si dice lungo il percorso:"
notes.none_along: Non ci sono ancora note pubbliche lungo il percorso.
notes.newest: "Le note più recenti a {place}:"
notes.item: "{number}. “{text}” ({detail})"
notes.status_accept: sulla mappa
notes.status_review: in attesa di un moderatore
notes.status_reject: non accettata
notes.blocked: ⚠ Qualcuno segnala un passaggio bloccato ({place}). Non è confermato.
notes.on_route:
  one: "Una nota lungo la strada: “{text}”"
  other: "{count} note lungo la strada, tra cui “{text}”"

notes.go_round: Evita quel punto
notes.move: Sposta il segnaposto
notes.ask_review: Chiedi una revisione
notes.delete: Eliminala
notes.delete_number: Elimina la n. {number}
notes.cancel: Lascia stare
notes.add_here: Aggiungi una nota
notes.show_mine: Le mie note


help.6_notes: "• Lascia un consiglio (“aggiungi una nota qui: i gradini sono ghiacciati”) o chiedi “che cosa si dice qui intorno?”."

notes.ask_delete: "Elimino la tua nota «{text}»? Non si può annullare."
notes.ask_delete_all:
  one: "Elimino la tua unica nota? Non si può annullare."
  other: "Elimino tutte le tue {count} note? Non si può annullare."
notes.delete_all: "Elimina tutte"
notes.draft_at: "Metto questa nota sulla mappa presso {place}, dove chiunque potrà leggerla? «{text}»"
notes.draft: "Metto questa nota sulla mappa, dove chiunque potrà leggerla? «{text}»"
