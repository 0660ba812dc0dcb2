# Model-written and model-labelled. ../en/sentiment.yml explains this file.
negative: |
  seit einer halben Stunde am Bahnsteig und keine einzige Durchsage
  der Fahrer hat mir die Tür vor der Nase zugemacht
  schon wieder zu spät zur Arbeit, vielen Dank auch
  jedes Jahr teurer und nichts funktioniert
  na super, der nächste Ausfall
  Anschluss verpasst, und keiner fühlt sich zuständig
  so voll, dass man nicht mal mehr reinkommt
  im Wagen stinkt es erbärmlich
  Heizung aus bei minus zehn Grad, geht's noch
  ich will mein Geld zurück
  auf meine Beschwerde kam nie eine Antwort
  laut App ist der Bus da, in echt nicht
  nachts fühle ich mich hier nicht sicher
  wozu gibt es eigentlich einen Fahrplan
  einfach an der Haltestelle vorbeigefahren
  jeden Morgen dasselbe Theater
  das hilft mir überhaupt nicht weiter
  nie wieder mit euch
  doppelt abgebucht und niemand geht ans Telefon
  des is a Frechheit, echt jetzt
neutral: |
  wann fährt sonntags die erste Bahn?
  darf ich mein Fahrrad mitnehmen
  wo bekomme ich eine Tageskarte
  von welchem Gleis geht der Zug
  bin gerade eingestiegen, in zwanzig Minuten da
  Linie 5 wird bis heute Abend umgeleitet
  wegen einer Signalstörung kein Verkehr zwischen den beiden Stationen
  die Haltestelle ist während der Bauarbeiten verlegt
  für Freitag ist ein Streik angekündigt
  ab Dezember gilt der neue Fahrplan
  weiß jemand, ob die U-Bahn fährt
  ich steige meistens am Rathaus um
  zur Info, der Aufzug ist außer Betrieb
  tagsüber fährt das Tram alle zehn Minuten
  ok, mache ich
  ich habe euch eine Nachricht geschickt
positive: |
  vielen Dank für die schnelle Hilfe
  der Busfahrer hat extra auf mich gewartet, so nett
  die neuen Züge sind richtig schön
  pünktlich, sauber und ein Sitzplatz
  hat alles wunderbar geklappt
  mein Portemonnaie wurde abgegeben, ich bin so froh
  großes Lob an das Personal
  trotz Schnee auf die Minute, Respekt
  schneller als mit dem Auto, gar nicht übel
  man hat mir sogar mit dem Kinderwagen geholfen
  freu mich schon auf die Fahrt
  merci vielmal, tipptopp

labels: {negative: negativ, positive: positiv}
