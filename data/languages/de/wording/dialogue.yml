# ../../en/wording/dialogue.yml explains these files.
# Names take no article and no ending here, so they stand after a colon, in brackets or as the subject.
# A length of time ends in a full stop of its own ("20 Min."), so it never ends a sentence.
list.comma: ", "
quoted: "„{text}“"
day.today: heute
day.tomorrow: morgen
day.at: "{day} um {clock}"
day.just_now: gerade eben
read_as: "Ich habe „{said}“ als {meant} verstanden."
place.here: dein Standort
place.pin: markierter Punkt

talk.greet: "Hallo! Sag mir, wohin du in {city} willst und wie der Weg sein soll, und ich finde ihn."
talk.help: "Ich bin {name}. Ich finde Wege durch {city}, die zu dir passen, nicht nur die schnellsten."
talk.thank: "Gern geschehen. Viel Spaß unterwegs!"
talk.goodbye: "Tschüss, und komm gut an!"
talk.okay: "Gut. Sag Bescheid, wenn du noch etwas brauchst."
talk.never_mind: "Kein Problem. Sag Bescheid, wenn du irgendwohin möchtest."
talk.restart: "Fangen wir neu an. Wohin möchtest du?"
talk.language: "Gern auf Deutsch. Wohin möchtest du?"
talk.languages: "Ich spreche {languages}. Schreib einfach in einer dieser Sprachen."
talk.no_trip: "Wir haben noch keine Route geplant. Sag mir, wo du startest und wohin du willst."
talk.nothing_to_undo: "Es gibt keine frühere Route, zu der ich zurückkehren könnte."
talk.nothing_to_choose: "Gerade gibt es keine Liste zur Auswahl. Sag mir, wohin du möchtest."
talk.old_button: "Diese Schaltfläche gehört zu einer Route, die ich nicht mehr habe. Ich habe nichts geändert. Schreib mir, was du möchtest."
choose.out_of_range:
  one: "Es gibt nur eine Möglichkeit."
  other: "Es stehen nur {count} zur Auswahl."

help.1_routes: "• Frag nach einer Route oder einer Runde: zu Fuß, im Rollstuhl, mit dem Rad oder dem Auto, mit Wünschen (ruhig, grün, gut beleuchtet …) und einem Zeitlimit."
help.2_edits: "• Ändere sie dann: „grüner“, „kürzer“, „am Dom vorbei“, „ohne Treppen“, „Rückweg“, „rückgängig“."
help.3_questions: "• Frag „warum dieser Weg?“, „Wegbeschreibung“ oder „wo ist es belebt?“."
help.9_forget: "• Ein Gespräch behalte ich einen Tag lang. Mit „lösch meine Daten“ löschst du es sofort."

decline.off_topic: "Dabei kann ich nicht helfen. Ich finde dir aber eine Route oder eine Runde in {city}, so ruhig, grün oder belebt, wie du magst."
decline.unavailable: "Das geht hier nicht. Ich kann eine Route oder eine Runde in {city} planen oder zeigen, wo es ruhig, grün oder belebt ist."
decline.bad_value: "Mit einer Angabe darin kann ich nichts anfangen, deshalb habe ich nichts geändert. Kannst du es anders sagen?"

example.way: "Ein ruhiger Fußweg von {origin} nach {destination}"
example.loop: "Eine grüne Runde ab {origin}, 30 Minuten"
example.streets: "Wo ist es belebt?"
button.my_trip: "Zurück zur Route"

talk.forget: "Mit deiner nächsten Nachricht beginnt ein neues Gespräch."
talk.unchanged: "In Ordnung, ich habe nichts geändert."
talk.privacy: "Ich speichere deine Nachrichten nicht, und ein Gespräch wird einen Tag nach der letzten Nachricht gelöscht."
forget.llm: >-
  Eine Nachricht kann auch zum Lesen an ein Sprachmodell gehen, zusammen mit der Art der laufenden Anfrage, aber ohne deinen Standort und ohne Angaben dazu, wer du bist.
  Der Betreiber des Modells kann sie speichern.
forget.kept: "Gespeichert habe ich {things}."
forget.ask: "Soll ich das alles löschen? Das lässt sich nicht rückgängig machen."
forget.done: "Ich habe {things} gelöscht."
forget.conversation: "dieses Gespräch (mit seinen Routen und Orten)"
forget.notes:
  one: "eine Notiz von dir"
  other: "{count} Notizen von dir"
forget.reports:
  one: "eine Störungsmeldung"
  other: "{count} Störungsmeldungen"
forget.opinions:
  one: "eine Meinung zu einer Linie"
  other: "{count} Meinungen zu Linien"
forget.exchanges:
  one: "eine mit einer Bewertung gesendete Nachricht samt Antwort"
  other: "{count} mit einer Bewertung gesendete Nachrichten samt Antworten"
forget.counts: >-
  Die einzige Ausnahme ist eine Nachricht, die du freiwillig mit einer Bewertung sendest: Sie wird samt Antwort {days} Tage aufbewahrt.
  Außerdem zähle ich Anfragen sowie Orte und Wörter, nach denen mehrere Leute fragen, aber nicht, wer gefragt hat.
access.kept_step_free: "Ich vermeide weiterhin Stufen, wie du es vorhin wolltest. Soll ich Treppen ab jetzt zulassen?"
access.kept_wheelchair: "Ich plane weiterhin für den Rollstuhl, wie du es vorhin wolltest. Soll ich ab jetzt zu Fuß planen und Treppen zulassen?"
access.still: "Ich vermeide weiterhin Stufen."
access.stairs_again: "Treppen sind wieder erlaubt."
unused.whole: "„{said}“ habe ich nicht berücksichtigt."
unused.part: "„{said}“ konnte ich nur zum Teil berücksichtigen."
unused.unnamed: "Ein Teil davon passt hier nicht, deshalb habe ich ihn weggelassen."
decline.not_understood: "Damit konnte ich nichts anfangen, deshalb habe ich nichts geändert. Kannst du es anders sagen?"
decline.too_costly: "Das ist mehr, als ich auf einmal berechnen kann, deshalb habe ich nichts geändert. Versuch es mit weniger Stopps oder Wünschen oder einer kürzeren Strecke."
button.keep: "Nein, so lassen"
button.forget: "Alles löschen"
button.allow_steps: "Treppen zulassen"
talk.noted: "Verstehe. Sag mir, wenn sich dadurch dein Ziel oder dein Weg ändern soll."
talk.no_tour: "Wir haben noch keine Tour geplant. Sag mir, wie viel Zeit du hast, dann stelle ich eine zusammen."
talk.lodging: "Ich merke mir deine Unterkunft: {place}."
lodging.ask: "Wo übernachtest du? Nenn mir den Namen oder die Adresse, dann merke ich es mir."
unused.later: "Sobald das geklärt ist, kümmere ich mich um „{said}“."
edit.afresh: "Das ist eine neue Route. Die Stopps, Limits und Zeiten der letzten gelten nicht mehr."
edit.not_in_trip: "„{said}“ gehört nicht zu dieser Route, es gab also nichts zu streichen."
events.unknown: "Ich weiß nicht, was in {city} los ist, denn ich habe keinen Veranstaltungskalender. Ich kann dir Sehenswürdigkeiten vorschlagen."
errand.taxi: "Ein Taxi bestellen kann ich nicht, aber einen Taxistand finden."
errand.taxi_rank: "Taxistand"
errand.weather: "Ich habe keine Wettervorhersage, kann aber eine schattige oder überdachte Route suchen."
errand.booking: "Ich kann nichts buchen oder kaufen. Dafür musst du dich direkt dorthin wenden."
errand.call: "Anrufen kann ich nicht, aber die Telefonnummer eines Ortes nachschlagen."
talk.not_right: "In Ordnung, ich habe nichts geändert. Wenn etwas nicht stimmt, sag mir, was ich ändern soll."
decline.no_plan: "Es ist noch nichts geplant, was ich so ändern könnte. Sag mir, wohin du möchtest oder was du suchst."
edit.back_without: "Auf dem Rückweg entfällt: {place}."
edit.stop_has_no_time: "Die Stopps einer Route haben keine Uhrzeiten, deshalb habe ich für „{said}“ keine festgelegt. Bei einer Tour geht das."
edit.near_what: "Ich weiß nicht genau, was in der Nähe von „{said}“ liegen soll. Die Orte bleiben deshalb, wie sie waren."
button.past: "Über: {place}"
list.either: "{one} oder {other}"
