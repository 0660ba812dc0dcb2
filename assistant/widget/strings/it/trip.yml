title: Partenza, arrivo e mezzo
origin: Partenza
destination: Arrivo
origin_placeholder: Scegli la partenza o tocca la mappa
destination_placeholder: Scegli l’arrivo
suggestions: Suggerimenti
swap: Inverti partenza e arrivo
walk: A piedi
wheelchair: In sedia a rotelle
bike: In bici
car: In auto
transit: Con i mezzi
point: Punto sulla mappa
my_location: La mia posizione
use_my_location: Usa la mia posizione
set_origin: 'Partenza: {place}'
set_destination: 'Arrivo: {place}'
set_via: 'Tappa: {place}'
start_here: Parti da qui
end_here: Vai qui
stop_here: Aggiungi una tappa
link_copied: Link copiato. Mostra il percorso, non la conversazione.
copy_link: Copia questo link
open_link: Apri il percorso condiviso
broken_link: Il link è incompleto. Fattelo mandare di nuovo.
say_origin: da {place}
say_destination: fino a {place}
