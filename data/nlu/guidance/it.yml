version: "3.1"

nlu:
  - intent: explain_route
    examples: |
      - perché?
      - perché questa strada?
      - perché questo percorso
      - perché hai scelto questo
      - come mai mi fai passare di qua
      - come mai questo giro
      - spiega
      - spiegami il percorso
      - mi spieghi la scelta?
      - cosa lo rende tranquillo?
      - cos'ha di verde
      - è davvero sicuro?
      - è proprio la strada più verde?
      - sei sicuro che sia tranquilla
      - come fai a sapere che è vivace
      - perché la deviazione?
      - perché non la strada diretta
      - perché è più lungo del percorso più breve
      - perché non andiamo dritti
      - in base a cosa?
      - che prove hai
      - cosa ci guadagno ad allungare
      - che differenza c'è con il più veloce
      - cos'ha di speciale questo percorso
      - perché passa da [Castel Sant'Angelo]{"entity": "place", "role": "near"}
      - per quale motivo di là
      - cosa vedrò lungo questo percorso

  - intent: directions
    examples: |
      - indicazioni
      - le indicazioni per favore
      - mi dai le indicazioni?
      - mostrami i passaggi
      - elenca tutte le svolte
      - indicazioni passo passo
      - istruzioni complete
      - vorrei le indicazioni dettagliate
      - descrivimi il percorso
      - che vie devo prendere
      - scrivimi tutto il tragitto
      - dimmi esattamente come andare
      - leggimi tutto il percorso
      - spiegami la strada svolta per svolta

  - intent: next_step
    examples: |
      - avanti
      - prossimo passo
      - qual è la prossima svolta
      - e poi?
      - poi
      - e adesso?
      - dove vado ora
      - dove giro
      - da che parte adesso
      - fatto, la prossima
      - vai avanti
      - continua
      - guidami
      - avvia la navigazione
      - partiamo, primo passo
      - qual è la prima indicazione
      - un passo alla volta
      - sono all'angolo, ora dove
      - destra o sinistra?
      - e dopo?

  - intent: repeat
    examples: |
      - ripeti
      - puoi ripetere?
      - ripeti per favore
      - come scusa?
      - non ho capito
      - non ho sentito
      - di nuovo
      - ridimmi l'ultima indicazione
      - cosa hai detto

  - intent: how_far
    examples: |
      - quanto manca?
      - quanto è lontano
      - quanto ci vuole
      - quanto ci metto
      - manca molto?
      - siamo quasi arrivati?
      - quanti minuti mancano
      - qual è la distanza
      - a che ora arrivo
      - quanti km sono
      - quanto è lungo il percorso
