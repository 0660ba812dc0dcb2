version: "3.1"

nlu:
  - intent: suggest_spots
    examples: |
      - e ora cosa visito?
      - dove vado dopo
      - cosa dovrei vedere
      - cosa visitiamo adesso
      - cos'altro merita
      - cosa vale la pena vedere [qui]{"entity": "place", "role": "near"} intorno
      - consigliami un posto da visitare
      - suggeriscimi qualche attrazione
      - qualche consiglio nei dintorni?
      - cosa c'è da fare vicino a [Galleria degli Uffizi]{"entity": "place", "role": "near"}
      - cose da vedere in zona [La Fenice]{"entity": "place", "role": "near"}
      - quali sono i posti imperdibili
      - prossima meta?
      - ho visto il [Finlandia Hall]{"entity": "place", "role": "visited"}, e adesso?
      - siamo stati a [Tokyo Tower]{"entity": "place", "role": "visited"} e al [Ponte Vecchio]{"entity": "place", "role": "visited"}, dove andiamo ora
      - già visitati [Triennale]{"entity": "place", "role": "visited"}, [Bocconi]{"entity": "place", "role": "visited"} e [Navigli]{"entity": "place", "role": "visited"}. Altro?
      - ho appena finito al [Trastevere]{"entity": "place", "role": "visited"}, cosa mi proponi
      - stamattina abbiamo fatto [Esplanadi]{"entity": "place", "role": "visited"}, idee per dopo?
      - mi è piaciuto il [Trattoria da Mario]{"entity": "place", "role": "visited"}, qualcosa di simile?
      - qualcosa come [Via Indipendenza]{"entity": "place", "role": "visited"} ma più [tranquillo]{"entity": "wish", "role": "want"}
      - un posto simile ma più [tranquillo]{"entity": "wish", "role": "want"}
      - dopo [Castel Sant'Angelo]{"entity": "place", "role": "visited"} cosa si visita di solito
      - l'ho già visto
      - ci sono già stata
      - un posto [per bambini]{"entity": "wish", "role": "want"} qui vicino
      - qualche museo da visitare
      - un luogo [storico]{"entity": "wish", "role": "want"} da vedere nei paraggi
      - sono a [Via Indipendenza]{"entity": "place", "role": "origin"}, cosa c'è di [interessante]{"entity": "wish", "role": "want"} da vedere
      - mi annoio, cosa posso andare a vedere
      - dammi un altro posto da visitare

  - intent: plan_tour
    examples: |
      - organizzami un tour
      - pianifica un giro [turistico]{"entity": "wish", "role": "want"}
      - fammi un tour di [3 ore]{"entity": "duration", "role": "target"}
      - un tour [a piedi](mode) di [due ore]{"entity": "duration", "role": "target"} da [Via Indipendenza]{"entity": "place", "role": "origin"}
      - [tre ore]{"entity": "duration", "role": "target"} da [Palazzo della Ragione]{"entity": "place", "role": "origin"}, mi piace l'[arte]{"entity": "wish", "role": "want"}
      - ho [quattro ore]{"entity": "duration", "role": "target"}, cosa riesco a vedere
      - abbiamo [5 ore]{"entity": "duration", "role": "target"} in città, preparaci un itinerario
      - un itinerario per il pomeriggio
      - organizza la mia giornata
      - mezza giornata di visite partendo da [Trastevere]{"entity": "place", "role": "origin"}
      - mettimi insieme un giro delle [attrazioni]{"entity": "wish", "role": "want"} principali
      - i [monumenti]{"entity": "wish", "role": "want"} principali in [90 minuti]{"entity": "duration", "role": "target"}
      - voglio vedere più cose possibili in [2 ore]{"entity": "duration", "role": "target"}
      - un tour dei luoghi [storici]{"entity": "wish", "role": "want"}, [3 ore]{"entity": "duration", "role": "target"}, da [qui]{"entity": "place", "role": "origin"}
      - un giro dei [musei]{"entity": "wish", "role": "want"} in [bici](mode)
      - siamo a [Fori Imperiali]{"entity": "place", "role": "origin"} e abbiamo [tre ore]{"entity": "duration", "role": "target"} prima del treno, ci fai un giro [turistico]{"entity": "wish", "role": "want"}?
      - un tour da [Arco di Costantino]{"entity": "place", "role": "origin"} che finisca a [Feltrinelli]{"entity": "place", "role": "destination"}
      - programma di visita [con i bambini]{"entity": "wish", "role": "want"}
      - crea un tour con [Ikea]{"entity": "place", "role": "via"} e [Palazzo Pitti]{"entity": "place", "role": "via"}
      - fammi visitare la città in [un paio d'ore]{"entity": "duration", "role": "target"}

  - intent: change_tour
    examples: |
      - aggiungi [Santa Maria Novella]{"entity": "place", "role": "via"} al tour
      - metti [McDonald's]{"entity": "place", "role": "via"} nel programma di visita
      - togli [Arco di Costantino]{"entity": "place", "role": "drop"} dal tour
      - elimina la [seconda]{"entity": "ordinal", "role": "drop"} tappa
      - salta l'[ultima]{"entity": "ordinal", "role": "drop"} tappa del tour
      - cambia la [terza]{"entity": "ordinal", "role": "drop"} tappa con un'altra
      - nel tour sostituisci [Palazzo Pitti]{"entity": "place", "role": "drop"} con [Via Indipendenza]{"entity": "place", "role": "via"}
      - fai il tour di [due ore]{"entity": "duration", "role": "target"}
      - una tappa in più nel tour
