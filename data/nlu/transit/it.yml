version: "3.1"

nlu:
  - intent: transit_status
    examples: |
      - il 4 circola?
      - la metro funziona?
      - i tram sono in orario
      - ci sono ritardi?
      - ci sono disagi oggi
      - problemi sul mio tragitto?
      - ci sono problemi sulla rossa
      - la linea 2 è in ritardo?
      - com'è la situazione della M3
      - domani c'è sciopero degli autobus?
      - i treni sono regolari
      - la gialla va?
      - com'è messa la verde stamattina
      - la stazione di [Bar Basso]{"entity": "place", "role": "near"} è chiusa?
      - ci sono avvisi sul servizio
      - il tram ha ripreso a circolare?
      - perché il mio treno è in ritardo
      - che succede in metro
      - tutto ok con la 90?
      - i mezzi vanno oggi
      - tra l'altro, ci sono interruzioni sulla metropolitana
      - sai se la lilla è ferma
      - stato delle linee
      - M2 tutto bene oggi?
      - gli autobus vanno
      - il tram è ancora fermo
      - problemi coi treni stasera
      - scioperi questa settimana?
      - la metro è aperta

  - intent: transit_opinion
    examples: |
      - cosa pensa la gente della M1?
      - che dicono i passeggeri del tram
      - come si trovano i pendolari con i treni
      - la metro è buona?
      - la linea 3 è affidabile
      - com'è giudicata la metropolitana
      - che reputazione ha la verde
      - gli utenti sono soddisfatti dei mezzi
      - di cosa si lamentano sulla 90
      - ai milanesi piace il tram?
      - opinioni sui mezzi pubblici
      - recensioni della gialla
      - di quale linea ci si lamenta di più
      - la rossa è decente o fa schifo secondo la gente
      - che ne pensano dell'ATM
      - il 14 è pessimo come dicono
      - alla gente piacciono gli autobus
      - che opinione c'è della metro
      - come valutano la linea 5

  - intent: transit_report
    examples: |
      - il 4 è bloccato in [Stazione di Santa Lucia]{"entity": "place", "role": "near"}
      - la metro si è fermata, siamo qui da dieci minuti
      - il tram 9 si è rotto
      - la gialla è sospesa tra [City Life]{"entity": "place", "role": "near"} e [Conad]{"entity": "place", "role": "near"}
      - niente treni a [Hotel Excelsior]{"entity": "place", "role": "near"}, parlano di un guasto
      - voglio segnalare un ritardo sulla linea 2
      - la 61 non passa da mezz'ora
      - siamo fermi in galleria sulla M3
      - hanno appena evacuato la stazione di [Tate Modern]{"entity": "place", "role": "near"}
      - occhio che i tram non passano in [Fori Imperiali]{"entity": "place", "role": "near"}
      - forti ritardi sulla verde in questo momento
      - il mio treno ha 20 minuti di ritardo
      - vi avviso che la metro è interrotta
      - la linea è ripartita
      - c'è stato un incidente, il 14 è deviato
      - sono sulla lilla e non si muove
      - ci hanno fatto scendere tutti dal treno
      - fermi da una vita prima di [Due Torri]{"entity": "place", "role": "near"} in metro
      - nessun tram da venti minuti in [Asakusa]{"entity": "place", "role": "near"}
      - la M1 si è appena bloccata
      - treni tutti soppressi a [Coop]{"entity": "place", "role": "near"}
