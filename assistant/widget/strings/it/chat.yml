conversation: Conversazione
message: Messaggio
placeholder: Dove vai, e che strada vuoi?
send: Invia
restart: Ricomincia
you: 'Tu:'
assistant: 'Wayword:'
thinking: In attesa della risposta
reconnecting: Connessione assente. Riprovo…
lost: La connessione è caduta prima della risposta.
failed: Mi dispiace, non ha funzionato.
send_again: Invia di nuovo
dictate: Detta il messaggio
read_aloud: Leggi le risposte ad alta voce
heard_nothing: Non ho sentito nulla. Riprova.
no_microphone: La dettatura non è disponibile. Controlla che il sito possa usare il microfono.
before_place: (?:^|\s)(?:(?:a|al|alla|allo|ai|da|dal|dalla|dallo|per|verso|evita)\s+|(?:all|dall)['’])
after_place: ' '
