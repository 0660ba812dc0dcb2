# ../en/notes.yml explains this file. A name is in the nominative.
restaurant:
  name: ein Restaurant
  words: restaurant, gasthaus, wirtshaus, lokal, speisekarte, kellner, bedienung, abendessen, mittagessen, mittagstisch, vorspeise, hauptgang,
    portion, portionen, lecker, essen, gegessen, küche, schnitzel, braten, knödel, nudeln, suppe, döner, pommes, fisch, fleisch, soße, salat,
    vegetarisch, versalzen, rechnung, imbiss, gerichte, tisch reservieren
  examples:
    - Riesige Portionen, das Schnitzel hängt über den Tellerrand
    - Mittagstisch für zehn Euro, abends besser reservieren
    - Ewig aufs Essen gewartet, und dann war es lauwarm
    - Kleine Karte, alles frisch gekocht, auch was für Vegetarier
cafe:
  name: ein Café
  words: kaffee, kaffeehaus, milchkaffee, melange, hafermilch, tee, kuchen, torte, zimtschnecke, frühstück, eisdiele, kakao, rösterei, tasse, waffeln
  examples:
    - Guter Kaffee und hausgemachter Kuchen, schön zum Sitzen
    - gemütlich zum Frühstücken, Hafermilch ohne Aufpreis
    - Das Pistazieneis ist die Schlange wert
bakery:
  name: eine Bäckerei
  words: bäckerei, bäcker, brot, brötchen, semmeln, brezel, gebäck, sauerteig, konditorei, gebacken, gipfeli, backstube
  examples:
    - Morgens sind die Brötchen noch warm, das Roggenbrot ist schnell weg
    - backen alles selbst, beste Brezeln weit und breit
bar:
  name: eine Bar
  words: kneipe, bier, vom fass, pils, wein, schnaps, barkeeper, theke, tresen, biergarten, türsteher, tanzfläche, disko, beisl, absacker, brauerei
  examples:
    - Zehn Biere vom Fass und dienstags Quiz
    - starke Cocktails, nach Mitternacht wird es voll
    - Bis vier getanzt, guter DJ
grocery:
  name: ein Lebensmittelladen
  words: supermarkt, lebensmittel, einkauf, regale, kasse, obst, gemüse, milch, eier, tiefkühl, einkaufswagen, pfandautomat, discounter, metzger, käsetheke, sortiment
  examples:
    - Gut für den Wocheneinkauf, frisches Obst und Gemüse
    - abends sind die Regale leer und nur eine Kasse ist offen
market:
  name: ein Markt
  words: markt, wochenmarkt, flohmarkt, markthalle, stände, marktstand, händler, feilschen
  examples:
    - Samstags Stände mit Käse und Blumen, um eins wird abgebaut
shop:
  name: ein Geschäft
  words: laden, geschäft, kleidung, klamotten, schuhe, jacke, größen, umkleide, andenken, geschenke, kaufhaus, einkaufszentrum, schmuck, spielzeug, umtausch, anprobieren, schlussverkauf
  examples:
    - Schöne Auswahl an Jacken und Schuhen, gute Beratung
    - hier findet man immer ein Geschenk, wird auch eingepackt
books:
  name: eine Buchhandlung
  words: buchhandlung, buchladen, bücher, romane, krimis, antiquariat, taschenbuch, zeitschriften
  examples:
    - Kleiner Buchladen mit vielen Krimis, bestellt bis zum nächsten Tag
pharmacy:
  name: eine Apotheke
  words: apotheke, apothekerin, medikamente, rezept, schmerzmittel, tabletten, hustensaft, salbe, notdienst
  examples:
    - Hatten mein Medikament vorrätig und haben gut beraten
health:
  name: eine Praxis oder ein Krankenhaus
  words: krankenhaus, spital, klinik, praxis, arzt, ärztin, zahnarzt, notaufnahme, wartezimmer, patienten, röntgen, impfung, blutabnahme, behandlung, tierarzt
  examples:
    - Drei Stunden in der Notaufnahme, aber gründlich untersucht
    - Termin noch am selben Tag, kurze Zeit im Wartezimmer
hotel:
  name: ein Hotel
  words: jugendherberge, zimmer, bett, betten, rezeption, übernachtet, übernachtung, nächte, handtücher, matratze, doppelzimmer, frühstücksbuffet, unterkunft, einchecken
  examples:
    - Zwei Nächte geblieben, sauberes Zimmer und bequemes Bett
    - hellhörig, nach einem Zimmer zum Hof fragen
museum:
  name: ein Museum oder eine Galerie
  words: museum, museen, ausstellung, sammlung, gemälde, exponate, audioguide, sonderausstellung, dauerausstellung, kunstwerke, galerie, führung
  examples:
    - Spannende Sammlung, zwei Stunden sollte man einplanen
    - die Sonderausstellung lohnt sich, Taschen müssen in die Garderobe
library:
  name: eine Bibliothek
  words: bibliothek, bücherei, ausleihen, ausleihe, lesesaal, bibliotheksausweis, lernplätze, leihfrist
  examples:
    - Ruhiger Lesesaal zum Lernen, Rückgabe am Automaten
theatre:
  name: ein Theater oder Konzerthaus
  words: konzert, oper, ballett, orchester, bühne, aufführung, vorstellung, schauspieler, akustik, inszenierung, parkett, kabarett
  examples:
    - Großartige Inszenierung, auch oben im Rang hört man alles
cinema:
  name: ein Kino
  words: kino, leinwand, untertitel, originalfassung, kinosaal, filme
  examples:
    - Filme im Original, bequeme Sessel und große Leinwand
worship:
  name: ein Gotteshaus
  words: kirche, dom, kathedrale, kapelle, tempel, moschee, synagoge, gottesdienst, beten, orgel, kerze, kirchenfenster, krypta, kuppel, glocken, pfarrer
  examples:
    - Prächtiger Altar und bunte Fenster, während der Messe keine Besichtigung
school:
  name: eine Schule
  words: schule, lehrer, schüler, klassenzimmer, kita, grundschule, gymnasium, hausaufgaben, schulhof, unterricht
  examples:
    - Kleine Klassen und engagierte Lehrkräfte, unser Kind geht gern hin
university:
  name: eine Hochschule
  words: universität, hochschule, vorlesung, hörsaal, fakultät, studenten, studium, mensa, klausur
  examples:
    - Volle Hörsäle, aber gute Vorlesungen, habe hier studiert
park:
  name: ein Park
  words: garten, wiese, liegewiese, rasen, blumenbeete, teich, enten, eichhörnchen, picknick, bäume, grünanlage, hundewiese
  examples:
    - Große Wiese zum Picknicken unter alten Bäumen
    - schöne Beete und ein Teich mit Enten
playground:
  name: ein Spielplatz
  words: spielplatz, schaukel, rutsche, sandkasten, klettergerüst, wippe
  examples:
    - Die Kinder lieben die Rutsche, alles eingezäunt
sports:
  name: ein Fitnessstudio oder Sportplatz
  words: fitnessstudio, sportplatz, hanteln, geräte, fußballplatz, bolzplatz, turnhalle, stadion, laufband, tennisplatz, eisbahn
  examples:
    - Neue Geräte und saubere Duschen, abends voll
    - Bolzplatz mit Kunstrasen und Flutlicht
swimming:
  name: ein Schwimmbad oder eine Sauna
  words: schwimmbad, freibad, hallenbad, schwimmen, becken, aufguss, dampfbad, therme, badi, sprungturm
  examples:
    - Sauberes Becken zum Bahnenziehen, stündlich Aufguss
station:
  name: ein Bahnhof
  words: bahnhof, zug, züge, gleis, bahnsteig, u-bahn, s-bahn, fahrkartenautomat, rolltreppe, umsteigen, perron, pendler
  examples:
    - Zum hinteren Gleis braucht man fünf Minuten, knapp beim Umsteigen
stop:
  name: eine Haltestelle
  words: haltestelle, bushaltestelle, straßenbahn, wartehäuschen, endhaltestelle, bim
  examples:
    - Der Bus kommt alle zehn Minuten, ein Wartehäuschen fehlt
ferry:
  name: ein Hafen
  words: fähre, hafen, anleger, schiff, boote, kreuzfahrt, überfahrt, steg
  examples:
    - Vom Anleger fahren die Schiffe zu den Inseln
parking:
  name: ein Parkplatz
  words: parkplatz, parkhaus, tiefgarage, parken, stellplätze, parkschein, parkgebühr
  examples:
    - Enges Parkhaus, drei Euro die Stunde, aber immer was frei
fuel:
  name: eine Tankstelle oder Werkstatt
  words: tankstelle, tanken, benzin, sprit, waschanlage, werkstatt, reifenwechsel, ladesäule
  examples:
    - Günstig getankt, Waschanlage gleich daneben
bicycle:
  name: ein Ort für Fahrräder
  words: fahrradverleih, fahrradständer, fahrradwerkstatt, leihräder, fahrradladen, luftpumpe, velostation
  examples:
    - Verleihen Räder und flicken einen Platten sofort
bank:
  name: eine Bank oder ein Geldautomat
  words: geldautomat, bankomat, abheben, bargeld, sparkasse, wechselstube, gebühren, konto
  examples:
    - Abheben ohne Gebühr, der Automat gibt auch kleine Scheine
post:
  name: eine Postfiliale
  words: postfiliale, postamt, paket, päckchen, briefmarken, einschreiben, briefkasten, packstation
  examples:
    - Zwanzig Minuten angestanden, um ein Paket abzuholen
toilets:
  name: eine Toilette
  words: toilette, toiletten, klo, klos, klopapier, wickeltisch, waschbecken
  examples:
    - Saubere öffentliche Toilette, kostet fünfzig Cent
beauty:
  name: ein Friseur oder Kosmetiksalon
  words: friseur, haarschnitt, haare, föhnen, nagelstudio, maniküre, kosmetik, rasur
  examples:
    - Guter Haarschnitt ohne Termin
monument:
  name: ein Denkmal
  words: denkmal, skulptur, brunnen, burg, schloss, ruine, gedenktafel, festung, mahnmal, wandbild
  examples:
    - Bronzefigur zur Erinnerung an die Opfer, mit Infotafel
water:
  name: ein Ufer
  words: ufer, fluss, meer, kanal, uferpromenade, wellen, angeln, seeufer, bucht
  examples:
    - Schön am Wasser zu sitzen, wenn die Sonne untergeht
beach:
  name: ein Strand
  words: strand, sandstrand, strandkorb, badestelle, dünen, sonnenschirm
  examples:
    - Feiner Sand und flaches, klares Wasser
farm:
  name: ein Bauernhof
  words: bauernhof, kühe, schafe, ziegen, traktor, ernte, weide, hühner, hofladen, weinberg, acker
  examples:
    - Kühe auf der Weide, Eier gibt es direkt ab Hof
mountain:
  name: ein Berg
  words: gipfel, skifahren, piste, sessellift, seilbahn, gletscher, berghütte, alm, wasserfall, bergtour
  examples:
    - Steiler Aufstieg zum Gipfel, oben eine Hütte
airport:
  name: ein Flughafen
  words: flughafen, flug, flugzeug, abflug, gepäckausgabe, sicherheitskontrolle
  examples:
    - Flug verspätet, dafür ging die Sicherheitskontrolle schnell
golf:
  name: ein Golfplatz
  words: golfplatz, abschlag, achtzehn loch
  examples:
    - Gepflegter Golfplatz mit 18 Löchern
camping:
  name: ein Campingplatz
  words: campingplatz, zelt, zelten, wohnmobil, wohnwagen, lagerfeuer
  examples:
    - Schattige Plätze für Zelt und Wohnmobil
zoo:
  name: ein Zoo oder Aquarium
  words: tierpark, tiergarten, löwen, elefanten, pinguine, giraffen, haie, gehege, fütterung
  examples:
    - Große Gehege, die Fütterung der Pinguine ist um drei
funfair:
  name: ein Freizeitpark
  words: freizeitpark, achterbahn, karussell, riesenrad, kirmes, fahrgeschäfte
  examples:
    - Wilde Achterbahn, aber lange Schlangen an allen Fahrgeschäften
cemetery:
  name: ein Friedhof
  words: friedhof, gräber, grabstein, begraben, grabmal
  examples:
    - Alte Gräber bekannter Leute unter hohen Bäumen
housing:
  name: ein Wohnhaus
  words: wohnung, wohnungen, miete, nachbarn, mieter, vermieter, treppenhaus, wohnhaus
  examples:
    - Helle Wohnungen, aber die Miete steigt jedes Jahr
office:
  name: eine Behörde
  words: rathaus, bürgeramt, behörde, amt, botschaft, konsulat, personalausweis, wartenummer, antrag, polizeiwache
  examples:
    - Ausweis verlängert, ohne Termin geht am Schalter nichts
factory:
  name: eine Fabrik
  words: fabrik, werk, lagerhalle, schornstein, schicht, stahlwerk, steinbruch
  examples:
    - Im Werk wird in drei Schichten gearbeitet, die Schornsteine qualmen
street:
  name: eine Bemerkung zur Straße
  words: straße, gehweg, gehsteig, bürgersteig, trottoir, zebrastreifen, schlagloch, schlaglöcher, kopfsteinpflaster, verkehr, laterne, laternen,
    beleuchtet, beleuchtung, dunkel, lärm, rutschig, glatt, glatteis, vereist, pfützen, müll, scherben, radweg, radfahrer, fußgänger, steigung, stufen,
    rampe, bordstein, holprig, kreuzung, ampel, gasse, allee, autos, raser, taschendiebe, sitzbank, abkürzung, rollstuhl, kinderwagen, unterführung,
    zugeparkt, matsch, stolperfalle
  examples:
    - Lose Platten auf dem Gehweg, man stolpert leicht
    - Abends stockdunkel, die Laternen sind aus
    - Autos rasen hier, man kommt kaum rüber
    - Schöne Allee, angenehm zum Spazieren
    - Bordstein nicht abgesenkt, mit dem Rollstuhl schwierig
    - Die Stufen sind vereist
    - Scherben auf dem Radweg
    - Ständig zugeparkt, mit Kinderwagen sehr eng
    - nachts viel Lärm vor den Häusern
    - Steil, aber oben steht eine Bank mit Aussicht
blocked:
  name: ein versperrter Weg
  words: gesperrt, sperrung, vollsperrung, abgesperrt, versperrt, blockiert, baustelle, bauzaun, bauarbeiten, umleitung, kein durchkommen, kein durchgang,
    unpassierbar, überflutet, umgestürzter baum, gerüst
  examples:
    - Gehweg wegen Baustelle gesperrt, kein Durchkommen
    - Unterführung steht unter Wasser, man muss außen herum
    - Brücke gesperrt, Umleitung ist ausgeschildert
    - Ein umgestürzter Baum liegt quer über dem Weg
advert:
  name: Werbung
  words: jetzt kaufen, jetzt bestellen, jetzt anrufen, klick, rabattcode, gutschein, sonderangebot, abonniere, folgt mir, kontaktiere uns, geld verdienen,
    kredit, versandkostenfrei, verkaufe, nur heute, unschlagbar, gewinnspiel, besucht uns, unser angebot, unsere webseite
  examples:
    - Nur heute 50 % Rabatt, jetzt zugreifen!
    - Von zu Hause Geld verdienen, schreib mir
    - Besucht unsere Pizzeria, mit dem Code gibt es ein Getränk gratis
    - Verkaufe gebrauchten Roller, Preis Verhandlungssache
    - Umzüge und Entrümpelung zum Festpreis, jetzt anrufen
chatter:
  name: Geplauder
  words: hallo, servus, moin, guten morgen, gute nacht, glückwunsch, ich liebe dich, vermisse dich, langweilig, keine ahnung, leute, danke, wie geht's, hdl
  examples:
    - moin Leute, was geht
    - mir ist so langweilig
    - Lisa ich liebe dich
    - Test Test eins zwei drei
    - bin in fünf Minuten da, warte auf mich
    - heute geht einfach alles schief
    - wie ändere ich mein Profilbild
gibberish:
  name: Buchstabensalat
  words: qwertz, blabla
  examples:
    - qwertz uiop asdf jklö
    - der und weil Banane mit ob ob

readings:
  shut: >-
    gesperrt*, sperrung*, vollsperrung*, abgesperrt*, absperrung*, versperrt*, blockiert*, geschlossen*, baustelle*, bauzaun*, bauarbeiten, gerüst*,
    umleitung*, überflutet*, überschwemmt*, unpassierbar*, eingestürzt*, umgestürzt*, aufgerissen*
  no_way: kein (durchkommen|durchgang|zugang|durchlass), keine durchfahrt, (kommt|komme|kommen) ~ nicht (durch|vorbei|rüber|weiter), außen (herum|rum), umkehren, quer über
  way: >-
    straße*, weg, wege, gehweg*, gehsteig*, bürgersteig*, trottoir*, fußweg*, radweg*, veloweg*, brücke*, unterführung*, treppe*, stiege*, stufen, gasse*,
    übergang*, durchgang*, pfad*, tor, kreuzung*, rampe*, fahrbahn*, platz, allee
  fixture: >-
    schaukel*, rutsche, wippe, sitzbank, parkbank, bänke, mülleimer, gully*, abfluss, brunnen, wasserhahn, laterne*, ampel*, schild, schilder, zaun, geländer,
    handlauf, fenster, automat, automaten, parkuhr, fahrradständer, ladesäule*
  over: >-
    wieder (offen|frei|geöffnet|passierbar|begehbar|befahrbar|freigegeben), freigegeben, aufgehoben, (ist|sind) [jetzt|endlich] (weg|vorbei|fertig|beendet|abgebaut|geräumt)
  regular: >-
    montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags, feiertags, werktags, an (wochenenden|feiertagen), (jeden|jede) (tag|abend|nacht|woche),
    öffnungszeit*, ruhetag, mittagspause, schließt um
  opinion: >-
    toll*, wunderbar*, wunderschön*, herrlich*, großartig*, fantastisch*, traumhaft*, klasse, leiwand, perfekt*, empfehl*, sehenswert*, lohnt sich, so schön,
    (schöner|netter|guter) (ort|platz), lieblingsplatz, schrecklich*, furchtbar*, enttäuschend*, überbewertet
  neutral: (in|auf) dieser straße, auf dem weg, (wird|soll) ~ wieder (geöffnet|freigegeben), bis ~ (fertig|beendet|vorbei)
