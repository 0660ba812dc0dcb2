add: Aggiungi una nota
placeholder: Che cosa c'è da sapere su questo posto?
public: Può leggerla chiunque. Il tuo nome non compare.
send: Aggiungi
drag: Trascina il segnaposto per spostare la nota.
moved: Sposta qui la mia nota
pin: 'Nota: {text}'
by_visitor: Un visitatore, {date}
on_map: Mostra una nota sulla mappa
reported: Segnalato come bloccato, non confermato
confirmed: Chiusura confermata dalla città
title: Note
list_queue: Da rivedere
list_accept: Sulla mappa
list_reject: Respinte
count: 'Note: {count}'
first: Sono mostrate le prime {count}.
none: Non ce ne sono.
accept: Accetta
only_warn: Solo avviso
reject: Respingi
reopen: Riapri il tratto
close: Chiudi il tratto…
erase: Cancella
sure: Cancellare questa nota per sempre?
days: Giorni di chiusura
radius: Raggio in metri (0 chiude il tratto più vicino)
confirm: Escludi dai percorsi
cancel: Annulla
closed: Chiusi {distance} di strada.
geojson: Esporta tutte in GeoJSON
csv: Esporta tutte in CSV
