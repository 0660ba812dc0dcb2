# ../en/plans.yml explains the lists.

boat: fähren, schiff, schiffe, schiffen, bootsfahrt, schifffahrt, überfahrt

stops:
  between: "zwischen, dazwischen"
  # "Nach" alone also means "to".
  after: "nach (dem|der|den|einem|einer|unserem|meinem) [besuch im|besuch der|besuch des], im anschluss an [den|die|das]"
  before: "vor (dem|der|den|einem|einer|unserem|meinem), vorm, bevor (ich|wir) [zum|zur|ins|nach|in die]"
  then: "(dann|danach|anschließend|hinterher|zum schluss) [noch|weiter] [zum|zur|zu|ins|nach|in die|in den|in ein|ein|eine|einen|der|die|das|den]"
  in_order: "in (dieser|der|genau dieser|genau der|folgender) reihenfolge, der reihe nach"
  another: >-
    noch ein (zweites|zweiter|weiteres|weiterer), noch (eine|einen) (zweite|zweiten|weitere|weiteren), ein
    (zweites|zweiter|weiteres|weiterer), (eine|einen) (zweite|zweiten|weitere|weiteren)
  only: "(nur|bloß) (ein|eine|einen|1) [einziges|einzige|einzigen]"
  then_only: "reicht, genügt, ist genug, nur einmal"
  with: "(mit|für|zum kaufen von|wo es) [einem|einer|einen|ein|eine|gutem|guten]"
  no_place: "allem, alles, ich, wir, dunkelheit, möglichkeit"
  ignored: >-
    nicht ~ in (dieser|der) reihenfolge, nicht [direkt|gleich] (nach|vor) (dem|der),
    (anfangen|beginnen|starten|enden|aufhören|zusammen|und) mit [einem|einer]

stop: "stopp, stopps, halt, station, stationen, zwischenstopp, zwischenhalt"

cues:
  instead: "stattdessen, statt, anstelle"
  train: "(mein|unser|meinen|unseren|der|den|zum) (zug|bus|ice|fernbus)"
  ship: "schiff, kreuzfahrt*, fähre"
  flight: "flug, flieger, rückflug, abflug"
  no_connection: "(zug|flug|flieger) (kommt|landet)"
  afterwards: "danach, anschließend, nach (dem|der) ~"
  children: "kindern, kinder, kleinkind, (mit|unser|mein) kind"
  seeing: "sehenswürdigkeiten, besichtigen, das wichtigste"
  appointment: "termin, besprechung, reservierung, vorstellung, konzert"
pointing:
  that: "diese, diesem, dieser, dieses, diesen"
  then_that: "von (eben|vorhin), (aus|von) der liste"
  one: "(der|die|das|dem|den) (am|an der|in der|beim|bei)"
  article: "zum, zur, im, ins, beim, am"
