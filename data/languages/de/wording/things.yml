thing.after: "nach {distance}"
thing.at_start: "am Start"
thing.where: "Das ist {places}."
thing.first: "Die ersten kommen {places}."
thing.longest: "Die längsten Abschnitte liegen {places}."
thing.crossings:
  "=0": "Laut Karte ist keine Straße zu überqueren."
  "=1": "Du überquerst eine Straße."
  other: "Du überquerst {count} Straßen."
thing.some_signalled:
  "=1": "An einer Stelle gibt es eine Ampel."
  other: "An {count} Stellen gibt es eine Ampel."
thing.unsignalled: "Keine zeigt die Karte {places}."
thing.first_unsignalled: "Die ersten ohne kommen {places}."
thing.all_signalled:
  "=1": "Dort gibt es eine Ampel."
  other: "Überall gibt es eine Ampel."
thing.none_signalled: "Die Karte zeigt dort keine Ampel."
thing.lights:
  "=0": "Die Karte zeigt keine Ampel auf dem Weg."
  "=1": "Die Karte zeigt eine Ampel auf dem Weg."
  other: "Die Karte zeigt {count} Ampeln auf dem Weg."
thing.aids: "Die Karte verzeichnet an {audible} von {count} Querungen ein akustisches Signal und an {tactile} Bodenindikatoren. Solche Angaben fehlen oft."
thing.no_lift: "Der Weg nutzt keinen Aufzug."
thing.tram_tracks:
  "=0": "Die Karte zeigt keine Straßenbahngleise auf dem Weg."
  "=1": "Der Weg trifft an einer Stelle auf Straßenbahngleise."
  other: "Der Weg trifft an {count} Stellen auf Straßenbahngleise."
thing.along_tracks: "Insgesamt {distance} führen direkt daran entlang."
thing.pushing: "Du musst das Rad {distance} schieben."
thing.no_pushing: "Laut Karte kannst du die ganze Strecke fahren."
thing.slowed: "In der Zeit stecken {facts}."
thing.benches:
  "=0": "Die Karte zeigt keine Bank nahe am Weg."
  "=1": "Die Karte zeigt eine Bank nahe am Weg."
  other: "Die Karte zeigt {count} Bänke nahe am Weg."
thing.bench_gap: "Der längste Abschnitt ohne Bank ist {distance} lang und beginnt {start}."
thing.keeps_direction: "Die Route folgt ihrer Richtung."
thing.stops:
  "=0": "Es gibt keine Zwischenstopps."
  "=1": "Der einzige Stopp ist {names}."
  other: "Die Stopps sind der Reihe nach {names}."

suppose.takes: "Es wären {time} {mode}, für {distance}. Geplant sind {before} {usual}."
suppose.offer: "Soll ich dazu wechseln?"
suppose.not_of_tours: "Für eine andere Art der Fortbewegung müsste ich die Tour neu planen."

button.switch: "Wechseln"
button.allow_lift: "Aufzug erlauben"
button.keep_avoiding: "Weiter meiden"

notice.needs_lift: "Dafür ist ein Aufzug nötig, den du vermeiden wolltest."

avoid.only_crosses: "{places} wird nur gekreuzt."
avoid.left: "{distance} bleiben"
avoid.within: "bis auf {distance}"
avoid.touched: "nur wenige Meter"
avoid.parks: "Der Weg führt durch keinen Park."
avoid.parks_left: "Parks ließen sich nicht ganz vermeiden: {distance} bleiben."
avoid.station_lifts: "Ich kann nicht zusagen, dass es in den Stationen ohne Aufzug geht."
avoid.lasting: "Ich meide {places} auf jeder Route in diesem Gespräch. Einen Tag nach deiner letzten Nachricht vergesse ich es."
avoid.no_longer: "Ich meide {places} nicht mehr."

passes.stops: "Die Route hält bei {place}."
