version: "3.1"

nlu:
  - intent: show_streets
    examples: |
      - dov'è la [movida]{"entity": "wish", "role": "want"}?
      - dove c'è [vita]{"entity": "wish", "role": "want"}
      - dove si sta [tranquilli]{"entity": "wish", "role": "want"}
      - dove sono le strade più [verdi]{"entity": "wish", "role": "want"}
      - quali sono le vie più [alla moda]{"entity": "wish", "role": "want"}
      - quali zone sono [sicure]{"entity": "wish", "role": "want"}
      - qual è la parte più [storica]{"entity": "wish", "role": "want"} della città
      - qual è il quartiere più [vivace]{"entity": "wish", "role": "want"}
      - le strade più [belle]{"entity": "wish", "role": "want"} della città
      - mostrami le zone [tranquille]{"entity": "wish", "role": "want"}
      - fammi vedere le vie dello [shopping]{"entity": "wish", "role": "want"}
      - mostra sulla mappa le strade [alberate]{"entity": "wish", "role": "want"}
      - mappa dei posti [animati]{"entity": "wish", "role": "want"}
      - dove trovo [street art]{"entity": "wish", "role": "want"}
      - dove posso trovare un po' di [pace]{"entity": "wish", "role": "want"}
      - dove si mangia bene
      - dove si va a [bere]{"entity": "wish", "role": "want"} la sera
      - zona migliore per lo [shopping]{"entity": "wish", "role": "want"}?
      - le strade migliori per [correre]{"entity": "wish", "role": "want"}
      - in che zona c'è più [vita notturna]{"entity": "wish", "role": "want"}
      - ci sono quartieri [romantici]{"entity": "wish", "role": "want"}?
      - e le più [verdi]{"entity": "wish", "role": "want"}?
      - e le zone più [storiche]{"entity": "wish", "role": "want"}?
      - e invece i quartieri [artistici]{"entity": "wish", "role": "want"}?
      - dove c'è più [rumore]{"entity": "wish", "role": "want"}
      - quali strade sono [buie]{"entity": "wish", "role": "want"}
      - quali sono le zone più [pericolose]{"entity": "wish", "role": "want"}
      - dove non c'è [folla]{"entity": "wish", "role": "avoid"}
      - i quartieri meno [turistici]{"entity": "wish", "role": "avoid"}
      - dov'è [tranquillo]{"entity": "wish", "role": "want"} vicino a [Lasipalatsi]{"entity": "place", "role": "near"}
      - le vie più [vivaci]{"entity": "wish", "role": "want"} [qui]{"entity": "place", "role": "near"} intorno
      - dove si concentrano le [librerie]{"entity": "wish", "role": "want"}
      - quali vie sono più [gotiche]{"entity": "wish", "role": "want"}
      - qual è la zona migliore per il [sushi]{"entity": "wish", "role": "want"}
