region: Mappa
canvas: Mappa di {city}. Le frecce la spostano, Invio ne sceglie il centro.
unavailable: Questo browser non può mostrare la mappa. La chat funziona comunque.
locate: Mostra la mia posizione
zoom_in: Ingrandisci
zoom_out: Riduci
no_position: La tua posizione non è disponibile. Consentila per questo sito o tocca la mappa.
outside: Sei fuori dalla mappa di {city}. Tocca la mappa.
heat: Mappa di calore
heat_word: Parola per la mappa di calore
heat_placeholder: 'Una parola: verde, caffè…'
heat_close: Chiudi la mappa di calore
heat_unknown: Non ho una mappa per «{word}». Prova un’altra parola.
heat_read_as: Ho inteso «{word}» come «{guess}».
less: Meno
more: Più
