# ../en/widget.yml explains this file.
chat.conversation: Gespräch
chat.message: Nachricht
chat.placeholder: Wohin, auf welchem Weg?
chat.llm: Deine Nachrichten können zum Lesen an ein Sprachmodell gehen, ohne deinen Standort und ohne Angaben dazu, wer du bist.
chat.send: Senden
chat.restart: Neu anfangen
chat.you: "Du:"
chat.assistant: "{assistant}:"
chat.thinking: Warten auf die Antwort
chat.reconnecting: Keine Verbindung. Neuer Versuch …
chat.lost: Die Verbindung ist abgebrochen, bevor meine Antwort ankam.
chat.failed: Das hat leider nicht geklappt.
chat.send_again: Erneut senden
chat.expired: Dieses Gespräch ist abgelaufen, deshalb habe ich seine Pläne nicht mehr.
chat.plan_again: Diese Route neu planen
chat.dictate: Nachricht sprechen
chat.read_aloud: Antworten vorlesen
chat.heard_nothing: Ich habe nichts gehört. Versuch es bitte noch einmal.
chat.no_microphone: Diktieren ist nicht verfügbar. Prüf, ob diese Seite das Mikrofon verwenden darf.
chat.before_place: (?:^|\s)(?:nach|zu[mr]?|vo[nm]|ab|bis|über|via|beim?|am|ins|nahe)\s+(?:(?:de[mnr]|die|das)\s+)?
chat.after_place: ' '

embed.open: Route planen
embed.title: Routenassistent
embed.close: Schließen
embed.loading: Wird geladen …
embed.failed: Der Routenassistent kann auf dieser Seite nicht angezeigt werden.
embed.new_tab: In neuem Tab öffnen

explanation.this_route: Diese Route
feedback.up: Hilfreich
feedback.down: Nicht hilfreich
feedback.thanks: Danke für deine Bewertung.
feedback.ask: "Darf das Team hinter {assistant} diese eine Nachricht und die Antwort darauf lesen?"
feedback.kept: "Sonst wird nichts gesendet. Sie wird {days} Tage aufbewahrt, oder bis du „lösch meine Daten“ sagst."
feedback.send: Ja, senden
feedback.decline: Nein, danke
feedback.sent: Gesendet. Danke.
feedback.failed: Das wurde nicht gesendet. Versuch es bitte noch einmal.
feedback.too_many: Über diese Verbindung lässt sich heute nichts mehr senden.

follow.route: Dieser Route folgen
follow.tour: Dieser Tour folgen
follow.starting: Die Navigation beginnt.
follow.end: Beenden
follow.voice: Abbiegehinweise ansagen
follow.recentre: Auf meinen Standort zentrieren
follow.locating: Dein Standort wird gesucht …
follow.no_position: Dein Standort ist nicht verfügbar. Prüf, ob diese Seite ihn verwenden darf.
follow.outside: Du bist außerhalb dieser Karte.
follow.vague: Dein Standort ist zu ungenau für die Navigation. Ich warte auf einen besseren.
follow.may_sleep: Der Bildschirm kann sich hier abschalten. Dann pausiert die Navigation.
follow.now: Jetzt
follow.ahead: "In {distance}: {step}"
follow.then: "Danach: {step}"
follow.arrived: Du bist am Ziel
follow.not_at_start: Du bist noch nicht am Start
follow.to_start: Führ mich zum Start
follow.from_here: Hier in die Route einsteigen
follow.at_start: Zum Start deiner Route
follow.skip: "Nächsten Halt auslassen"
follow.off: Du bist nicht auf der Route
follow.planning: Ich suche einen Weg von hier …
follow.new_route: Du hast die Route verlassen. Hier ist eine neue.
follow.over_limit: "Insgesamt sind es jetzt {length} und damit mehr, als du wolltest ({limit})."
follow.late: "Du kommst gegen {time} an, nicht bis {limit}."
follow.misses_ride: "Du könntest die Linie {line} um {time} verpassen."
follow.ride_was_due: "Die Linie {line} sollte um {time} abfahren."
follow.off_ride: "Du scheinst weit von der Strecke dieser Linie entfernt zu sein."
follow.find_journey: "Neue Verbindung ab hier suchen"
follow.new_journey: "Hier ist eine neue Verbindung. Ankunft um {time}."
follow.offline: Ich bekomme gerade keine neue Route. Steuere die Linie auf der Karte an.
follow.no_way: Von hier habe ich keinen Weg gefunden, der zu deinen Vorgaben passt.
follow.join_straight: Geradeaus zurück auf deine Route
follow.join_left: Links abbiegen, zurück auf deine Route
follow.join_right: Rechts abbiegen, zurück auf deine Route
follow.join_u_turn: Umkehren, zurück auf deine Route

map.region: Karte
map.canvas: Karte von {city}. Die Pfeiltasten verschieben sie, die Eingabetaste wählt ihre Mitte.
map.unavailable: Dieser Browser kann die Karte nicht zeichnen. Der Chat funktioniert trotzdem.
map.locate: Meinen Standort zeigen
map.zoom_in: Vergrößern
map.zoom_out: Verkleinern
map.no_position: Dein Standort ist nicht verfügbar. Gib ihn für diese Seite frei oder tipp auf die Karte.
map.outside: Du bist außerhalb der Karte von {city}. Tipp stattdessen auf die Karte.
map.heat: Heatmap
map.heat_word: Wort für die Heatmap
map.heat_placeholder: "Ein Wort: ruhig, Kaffee …"
map.heat_time: Tageszeit
map.heat_close: Heatmap schließen
map.heat_unknown: Für „{word}“ habe ich keine Karte. Versuch es mit einem anderen Wort.
map.heat_read_as: Ich habe „{word}“ als „{guess}“ verstanden.
map.less: Weniger
map.more: Mehr

notes.add: Notiz eintragen
notes.placeholder: Was sollten andere über diese Stelle wissen?
notes.public: Alle können sie lesen. Dein Name wird nicht angezeigt.
notes.send: Eintragen
notes.drag: Zieh die Nadel, um deine Notiz zu verschieben.
notes.moved: Meine Notiz hierher verschieben
notes.pin: "Notiz: {text}"
notes.by_visitor: Ein Gast, {date}
notes.on_map: Eine Notiz auf der Karte zeigen
notes.reported: Als versperrt gemeldet, nicht bestätigt
notes.confirmed: Von der Stadt gesperrt
notes.title: Notizen
notes.list_queue: Zu prüfen
notes.list_accept: Auf der Karte
notes.list_reject: Abgelehnt
notes.none: Es gibt keine.
notes.accept: Freigeben
notes.only_warn: Nur warnen
notes.reject: Ablehnen
notes.reopen: Weg wieder öffnen
notes.close: Weg sperren …
notes.erase: Endgültig löschen
notes.sure: Diese Notiz endgültig löschen?
notes.days: Sperrung in Tagen
notes.radius: Radius in Metern (0 sperrt den nächsten Abschnitt)
notes.confirm: Für Routen sperren
notes.cancel: Abbrechen
notes.closed: "{distance} Straße sind gesperrt."
notes.public_later: Nach der Freigabe durch die Moderation können alle sie lesen. Dein Name wird nicht angezeigt.
notes.own: Deine Notizen
notes.status_accept: Auf der Karte
notes.status_review: Wartet auf die Moderation
notes.status_reject: Nicht angenommen
notes.delete: Löschen
notes.deleted: Gelöscht
notes.report: Melden
notes.report_sent: Danke. Die Moderation sieht sich diese Notiz an.
notes.report_failed: Die Meldung wurde nicht gesendet. Versuch es bitte noch einmal.
notes.too_many_reports: Über diese Verbindung lassen sich heute keine Meldungen mehr senden.
notes.gone: Diese Notiz steht nicht mehr auf der Karte.
notes.range: "{first}–{last} von {total}."
notes.mode_approval: Keine Notiz ist öffentlich, bevor du sie freigibst.
notes.mode_automatic: Notizen, die die Prüfungen bestehen, sind sofort öffentlich.
notes.mode_off: Notizen sind abgeschaltet, Gäste sehen also keine.
notes.previous: Vorige Seite
notes.next: Nächste Seite
notes.refresh: Aktualisieren
notes.search: Wörter in der Notiz
notes.near: In der Nähe eines Ortes
notes.in_view: Nur im Kartenausschnitt
notes.filter: Suchen
notes.reports: "Meldungen: {count}"
notes.keep: Behalten
notes.sure_closed: Diese Notiz endgültig löschen? Die Straße bleibt gesperrt, bis du die Sperrung aufhebst.
notes.geojson: Diesen Tab als GeoJSON exportieren
notes.csv: Diesen Tab als CSV exportieren
events.list: Veranstaltungen
trails.list: Themenwege
trails.stops: "{count} Stationen"
trails.take: Diesen Weg nehmen
content.title: Inhalte
content.kinds: Art der Inhalte
content.sights: Sehenswürdigkeiten
content.trails: Themenwege
content.events: Veranstaltungen
content.calendars: Kalender
content.answers: Antworten
content.aliases: Aliasse
content.sights_help: Füg eine Sehenswürdigkeit hinzu, oder beschreibe, empfiehl oder verbirg eine aus der Karte. Die übrigen der Karte bleiben.
content.trails_help: Ein Themenweg ist ein Rundgang mit Stationen in deiner Reihenfolge. Gäste fragen mit seinem Namen danach.
content.events_help: Sie beantworten „was ist am Wochenende los?“. Termine aus einem Kalender änderst du in diesem Kalender.
content.calendars_help: Ein iCalendar-Feed wird stündlich gelesen. Speichere ihn erneut, um ihn sofort zu lesen.
content.answers_help: Deine Antworten auf häufige Fragen. Sie ersetzen nie eine Route oder eine erfolgreiche Suche.
content.aliases_help: Andere Namen für einen Ort und andere Wörter für einen Wunsch oder eine Art von Ort.
content.sights_columns: "name, text, lat, lon, place, category, hours, minutes, status, link, picture, credit"
content.trails_columns: "trail, trail_text, order, stop, lat, lon, text, minutes, link, picture, credit"
content.events_columns: "name, starts, ends, venue, text, category, status, repeat, until, link, picture, credit"
content.answers_columns: "question, answer, link, place"
content.aliases_columns: "alias, place, lat, lon, word, language"
content.file_help: "CSV, Excel oder JSON, für Veranstaltungen auch .ics. Spalten: {columns}. Eine Überschrift wie text_ja liefert eine Übersetzung."
content.add: Hinzufügen
content.import: Datei importieren
content.file: Datei
content.encoding: Zeichenkodierung
content.date_order: Datumsangaben wie 01/02/2030
content.date_order.none: Wie aus der Datei ersichtlich
content.date_order.dmy: Tag zuerst
content.date_order.mdy: Monat zuerst
content.replace: Entfernen, was in der Datei fehlt
content.sure_replace: Alle Einträge dieser Art entfernen, die in der Datei fehlen? Das lässt sich nicht rückgängig machen.
content.too_large: Die Datei ist größer als {size} MB. Teile sie auf oder nutze den Befehl wayword content import.
content.imported: "Gespeichert: {saved}. Entfernt: {removed}."
content.filter: Diese Liste durchsuchen
content.more: "{count} weitere. Du findest sie über die Suche."
content.edit: Bearbeiten
content.remove: Entfernen
content.removed: Entfernt
content.sure: „{title}“ entfernen? Das lässt sich nicht rückgängig machen.
content.save: Speichern
content.saved: "Gespeichert und ab sofort in Verwendung: {title}"
content.back: Zurück zur Liste
content.language: Sprache
content.any_language: Alle
content.name: Name
content.text: Text
content.link: Link
content.picture: Bild
content.credit: Bildnachweis
content.remove_picture: Bild entfernen
content.bad_picture: "{file} ist kein Bild, das dieser Browser lesen kann. Versuch es mit JPEG oder PNG."
content.sight_place: Ort
content.sight_place_help: Lass das Feld leer, wenn die Karte diesen Namen kennt. Sonst gib eine Adresse oder Koordinaten an, etwa 60.17, 24.94.
content.mapped: Aus der Karte
content.new: Zur Karte ergänzt
content.status: Vorschläge und Touren
content.status.listed: Wie üblich
content.status.featured: Empfohlen
content.status.hidden: Verborgen
content.hours: Öffnungszeiten
content.hours_help: In der Schreibweise von OpenStreetMap. Schreib „off“, solange geschlossen ist.
content.category: Kategorie
content.minutes: Aufenthalt in Minuten
content.stop: Station
content.stop_text: Was es dort zu sehen gibt
content.add_stop: Station hinzufügen
content.earlier: Nach oben
content.loop: Endet an der ersten Station
content.starts: Beginn
content.ends: Ende
content.hour: Uhrzeit
content.times_help: In der Ortszeit der Stadt. Lass die Uhrzeiten leer, wenn es den ganzen Tag dauert.
content.repeat: Wiederholung
content.repeat.none: Keine
content.repeat.daily: Täglich
content.repeat.weekly: Wöchentlich
content.until: Bis
content.venue: Veranstaltungsort
content.cancelled: Abgesagt
content.over: Vorbei
content.unplaced: Kein Ort auf der Karte
content.dates: "{count} Termine"
content.from_feed: Aus einem Kalender
content.url: Adresse des Feeds
content.count: "Veranstaltungen: {count}"
content.read: "Gelesen: {time}"
content.questions: Frage
content.questions_help: Eine Formulierung pro Zeile. Gäste sehen die erste. Mehr Formulierungen erreichen mehr Gäste.
content.answer: Antwort
content.answer_place: Ein Ort als Ziel
content.alias: Alias
content.alias_place: Der gemeinte Ort
content.word: Oder das gemeinte Wort
content.word_help: Ein Wunsch wie ruhig oder eine Art von Ort wie Apotheke.
road_closures.title: Sperrungen
road_closures.count: "Sperrungen: {count}"
road_closures.none: Keine Straße ist gesperrt.
road_closures.way: OpenStreetMap-Weg {way}
road_closures.until: Bis {time}
road_closures.radius: im Umkreis von {distance}
road_closures.lift: Sperrung aufheben
road_closures.sure: "{title} wieder für Routen öffnen?"
road_closures.lifted: Aufgehoben
road_closures.unplaced: "Hier nicht in Kraft: Sie stammt aus einer früheren Version und gehört vielleicht zu einer anderen Stadt. Wenn sie hierher gehört, trag sie neu ein."

operator.title: Verwaltung
operator.pages: Seiten
operator.token: Token für die Verwaltung
operator.token_help: Es steht in WAYWORD_TOKEN oder sonst in der Datei „token“ in WAYWORD_HOME.
operator.wrong_token: Das ist nicht das Token dieses Servers.
operator.sign_in: Anmelden
operator.sign_out: Abmelden
operator.retry: Erneut versuchen
insight.title: Auswertung
insight.export: Als CSV exportieren
insight.requests: Anfragen
insight.messages: Getippt oder gesprochen
insight.typed: "Getippt oder gesprochen: {count}"
insight.not_understood: Nicht verstanden
insight.in_part: "Teilweise verstanden: {share}"
insight.thumbs: "{up} positiv, {down} negativ"
insight.by_day: Nach Tagen
insight.day: Tag
insight.as_table: Als Tabelle
insight.nothing: Nichts in diesem Zeitraum.
insight.privacy: Das sind nur Zählungen. Ein Name erscheint erst, wenn mindestens {people} verschiedene Personen danach gefragt haben. Wer gefragt hat, wird nicht gespeichert.
insight.meaning: „Nicht verstanden“ ist, was als unklar oder themenfremd abgelehnt wurde oder zu einer Rückfrage führte. Unbemerkt missverstandene Nachrichten zählen nicht dazu.
insight.unknown_places: Nicht gefundene Orte
insight.unknown_words: Unbekannte Wörter
insight.destinations: Häufigste Ziele
insight.wanted: Wünsche
insight.avoided: Was vermieden werden soll
insight.languages: Sprachen
insight.kinds: Arten von Antworten
insight.unlisted: "Anfragen zu nicht aufgeführten Namen: {count}"
insight.add_alias: Als Alias hinzufügen
insight.dismiss: Verwerfen
insight.dismissed: Von der Liste genommen, bis wieder mehrere Personen danach fragen.
insight.means_place: Es ist ein Ort
insight.means_word: Es ist ein Wunsch oder eine Art von Ort
insight.which_place: Der gemeinte Ort
insight.which_word: Das gemeinte Wort, etwa ruhig oder Apotheke
insight.add: Hinzufügen
insight.added: „{alias}“ bedeutet jetzt „{meant}“.
insight.exchanges: Von Gästen eingesandte Nachrichten
insight.exchanges_kept: Alle Gäste haben dem Senden zugestimmt. Gelöscht wird nach {days} Tagen.
insight.no_exchanges: Keine in den letzten {days} Tagen.
insight.more: Mehr anzeigen
insight.kind_route: Route
insight.kind_no_route: Keine Route möglich
insight.kind_question: Rückfrage
insight.kind_tour: Tour
insight.kind_places: Orte einer Art
insight.kind_place: Zu einem Ort
insight.kind_spots: Sehenswürdigkeiten
insight.kind_streets: Straßen zu einem Wort
insight.kind_note: Notiz eingetragen oder geändert
insight.kind_notes: Notizen aufgelistet
insight.kind_transit_report: Meldung eines Fahrgasts
insight.kind_transit_status: Lage im Nahverkehr
insight.kind_transit_opinion: Meinungen von Fahrgästen
insight.kind_handoff: Link oder GPX
insight.kind_directions: Wegbeschreibung
insight.kind_explanation: Warum diese Route
insight.kind_events: Veranstaltungen
insight.kind_trails: Themenwege
insight.kind_answer: Eine deiner Antworten
insight.kind_route_answer: Zur Route
insight.kind_smalltalk: Smalltalk und Hilfe
insight.kind_out_of_scope: Abgelehnt
insight.kind_emergency: Notfall
look.title: Name und Aussehen
look.name: Name des Assistenten
look.logo: Logo (SVG, PNG, JPEG oder WebP)
look.remove_logo: Logo entfernen
look.bad_logo: "{file} lässt sich nicht als Bild lesen. Wähl eine SVG-, PNG-, JPEG- oder WebP-Datei."
look.colour: Farbe
look.pick: Aus einer Palette wählen
look.colour_help: Text in dieser Farbe wird dunkler oder heller, wo er schwer zu lesen wäre.
look.city: Name der Stadt
look.greeting: Begrüßung
look.greeting_help: Bleibt sie leer, gilt die eingebaute Begrüßung.
look.examples: Beispielfragen
look.examples_help: Bis zu fünf, eine pro Zeile. Jede wird gesendet, als hätte der Gast sie getippt. Probier sie also aus.
look.try: Den gespeicherten Stand im Widget ausprobieren
look.save: Speichern
look.saved: Gespeichert. Gäste sehen es ab ihrem nächsten Besuch.
look.now: So sehen es Gäste
look.sample: Ein ruhiger Fußweg zum Bahnhof
start_codes.title: QR-Codes
start_codes.about: Ein Schild für eine Hotelrezeption oder einen Hafen. Sein Code öffnet den Assistenten mit diesem Ort als Start.
start_codes.place: Wo das Schild stehen wird
start_codes.place_help: Gib einen Namen oder eine Adresse ein, oder tipp auf die Karte.
start_codes.name: Bezeichnung, falls anders als auf der Karte
start_codes.address: Öffentliche Adresse des Assistenten
start_codes.make: Code erstellen
start_codes.local: Diese Adresse funktioniert nur auf diesem Computer. Gib vor dem Drucken die öffentliche an.
start_codes.code: QR-Code
start_codes.scan: Scannen und von hier den Weg finden
start_codes.print: Drucken
start_codes.download: "{kind} herunterladen"

page.language: Sprache
page.resize: Größe des Chats ändern
page.unreachable: Der Server hat nicht geantwortet. Prüf deine Verbindung und versuch es noch einmal.

route.options: Routen
route.number: Route {number}
route.poor_fit: Passt kaum
route.good_fit: Passt gut
route.quickest: Schnellste
route.against_quickest: Im Vergleich zur schnellsten Route
route.hazards: "Vorsicht:"
route.steps: Schritte ({count})
route.profile: Höhenprofil der Route, von {low} bis {high}
route.climb: "{up} bergauf, {down} bergab, steilste Stelle {percent} %"
route.gpx: GPX speichern
route.maps_app: In Google Maps öffnen
route.share: Link teilen

places.list: Gefundene Orte
places.add_stop: Als Stopp hinzufügen
places.details: Details
places.on_the_way: am Weg
places.what_is_here: Was ist hier?
spots.go: Bring mich hin
spots.go_to: "Ziel: {place}"
spots.seen: Schon gesehen
spots.about: etwa {time}
spots.near: Sehenswertes in der Nähe
spots.list: Vorgeschlagene Orte

streets.score: "{score} von 100"

tour.timeline: Stationen der Tour
tour.swap: "Austauschen: {place}"
tour.drop: "Weglassen: {place}"
tour.wait: "{time} warten"

transit.title: Nahverkehr
transit.walk: "{time} zu Fuß"
transit.towards: Richtung {headsign}
transit.late: "{minutes} Min. Verspätung"
transit.legs: Die Verbindung
transit.operator: Verkehrsbetrieb
transit.confirmed: Mehrere Fahrgäste
transit.unconfirmed: Unbestätigt
transit.upcoming: Angekündigt
transit.confirm: Bestätigen
transit.dismiss: Verwerfen
transit.lift: Aufheben
transit.decide: "Entscheiden: {title}"
transit.for: Eine Entscheidung gilt für
transit.only_warns: Meldungen von Fahrgästen warnen nur. Bestätigst du eine, ändert sie die Verbindungen aller. Verwirfst du eine, sieht sie niemand.
transit.did_confirm: "Bestätigt: {title}"
transit.did_dismiss: "Wird nicht mehr angezeigt: {title}"
transit.negative: Negativ
transit.neutral: Neutral
transit.positive: Positiv
transit.active: Störungen
transit.nothing: Es ist keine gemeldet.
transit.sources: Quellen
transit.no_sources: Es ist keine Quelle eingerichtet. Bekannt sind nur Meldungen aus dem Chat.
transit.fresh: Aktuell
transit.stale: Veraltet
transit.sentiment: Stimmung nach Linie
transit.no_opinions: In diesem Zeitraum nennt keine Nachricht von Fahrgästen eine Linie.
transit.days: {one: "{count} Tag", other: "{count} Tage"}
transit.by_day: Tag für Tag
transit.day: Tag
emergency.call: "{number} anrufen"
emergency.police: Polizei
emergency.ambulance: Rettungsdienst
emergency.fire: Feuerwehr

trip.title: Start, Ziel und Verkehrsmittel
trip.origin: Start
trip.destination: Ziel
trip.origin_placeholder: Start wählen oder Karte antippen
trip.destination_placeholder: Ziel wählen
trip.suggestions: Vorschläge
trip.swap: Start und Ziel tauschen
trip.walk: Zu Fuß
trip.wheelchair: Im Rollstuhl
trip.bike: Mit dem Rad
trip.car: Mit dem Auto
trip.transit: Mit Bus und Bahn
trip.point: Punkt auf der Karte
trip.my_location: Mein Standort
trip.use_my_location: Meinen Standort verwenden
trip.set_origin: "Start: {place}"
trip.set_destination: "Ziel: {place}"
trip.set_via: "Stopp: {place}"
trip.start_here: Hier starten
trip.end_here: Hierhin
trip.stop_here: Stopp hinzufügen
trip.via: Neuer Stopp
trip.via_placeholder: Stopp wählen
trip.stops: Stopps
trip.remove: "Entfernen: {place}"
trip.remove_stop: Diesen Stopp entfernen
trip.undo: Rückgängig
trip.when: Wann
trip.time: Tag und Uhrzeit
trip.now: Jetzt starten
trip.depart: Start um
trip.arrive: Ankunft bis
trip.set_depart: "Start: {time}"
trip.set_arrive: "Ankunft bis: {time}"
trip.link_copied: Link kopiert. Er zeigt diese Route, nicht dein Gespräch.
trip.copy_link: Diesen Link kopieren
trip.open_link: Geteilte Route öffnen
trip.broken_link: Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken.
transit.unsure: Es ist keine bekannt, aber vom Verkehrsbetrieb liegt nichts Aktuelles vor.
transit.unreachable: "Unbekannt: Der Server antwortet seit {time} nicht."
transit.cancelled: Fällt aus
transit.departures: Abfahrten
