# ../en/transit.yml explains this file. A separable verb has a gap before its particle: "fällt ~ aus".
happenings:
  effect:
    NO_SERVICE: >-
      kein (betrieb|verkehr|zugverkehr|bahnverkehr|busverkehr|tramverkehr), keine (züge|bahnen|busse|trams|straßenbahnen|u bahnen|s bahnen|fähren),
      eingestellt, unterbrochen, unterbruch, streckensperrung*, betriebsunterbrechung*, nichts (fährt|geht mehr), (fährt|geht) [gar] (nichts|nix), lahmgelegt,
      (fährt|fahren|verkehrt|verkehren) [heute|derzeit|gerade|zurzeit|aktuell|momentan] [gar] nicht [mehr], (hält|halten) [heute|derzeit] nicht
    DETOUR: umleitung*, umgeleitet, umleiten, (andere|anderen|geänderte|geänderten) (strecke|route|linienweg|linienführung), (fährt|fahren) ~ umweg
    REDUCED_SERVICE: >-
      eingeschränkt*, ausgedünnt*, notfahrplan, notbetrieb, pendelverkehr, eingleisig*, kurzgeführt, kurzführung, (fährt|fahren|verkehrt|verkehren) nur (bis|zwischen|alle),
      (endet|enden) (vorzeitig|bereits|schon), weniger (züge|busse|bahnen|fahrten), nur (jeder|jede) zweite
    STOP_MOVED: ersatzhaltestelle*, haltestellenverlegung*, haltestelle ~ (verlegt|verschoben)
    SIGNIFICANT_DELAYS: >-
      verspätung*, verspätet*, verspaetung*, verzögerung*, verzögert*, # min* (später|zu spät), unregelmäßig*, längere* (wartezeit*|fahrzeit*|intervall*),
      störung, störungen, betriebsstörung*, gestört, beeinträchtig*
    MODIFIED_SERVICE: fahrplanänderung*, gleiswechsel, gleisänderung*, sonderfahrplan, (geänderter|geändertem) fahrplan
    ACCESSIBILITY_ISSUE: nicht barrierefrei, kein (aufzug|fahrstuhl|lift), kein (stufenloser|barrierefreier) zugang
  weak:
    SIGNIFICANT_DELAYS: >-
      zu spät, (steht|stehen|stehe) (seit|schon|still|im|immer noch), (steckt|stecken|stecke|hängt|hängen|sitzen|sitze) ~ fest, (steht|stehen) (am|an|im|in|bei|vor) ~ fest, feststecken, stillstand,
      (warte|warten) (seit|schon), lässt auf sich warten, im schritttempo, im stau, blockiert, (kommt|kommen) [einfach|immer noch] nicht, geht nicht (weiter|voran)
    NO_SERVICE: geräumt, evakuiert, alle (raus|aussteigen), (mussten|müssen) ~ aussteigen, (fährt|fahren) ~ durch
    STOP_MOVED: verlegt
  cancelled: (fällt|fallen|fiel|fielen) ~ aus, ausgefallen, ausfall, ausfälle, ausfällen, zugausf*, fahrtausf*, entfällt, entfallen, gestrichen
  closed: gesperrt, sperrung*, geschlossen
  replaced: ersatzverkehr, schienenersatzverkehr, sev, ersatzbus*, bahnersatz*, durch busse ersetzt
  broken: kaputt, defekt*, außer betrieb, liegengeblieben, liegen geblieben, panne
  negated:
    NO_SERVICE: fährt, fahren, verkehrt, verkehren, in betrieb, bedient, funktioniert, verfügbar
    SIGNIFICANT_DELAYS: gekommen, weiterfahren, losgefahren, vom fleck, in sicht
  recovery: >-
    (fährt|fahren|verkehrt|verkehren|läuft|laufen|rollt|geht|funktioniert) [jetzt|endlich] wieder, wieder (in betrieb|aufgenommen|frei|freigegeben|geöffnet|offen|normal|planmäßig|regulär),
    geht [endlich|jetzt] weiter, normalisiert, entwarnung
  normal: >-
    planmäßig, nach plan, pünktlich, regelbetrieb, normalbetrieb, (fährt|fahren|läuft|verkehrt|verkehren) [ganz] (normal|regulär|wie gewohnt), nicht betroffen, keine probleme, störungsfrei
  resolved: behoben, beseitigt, repariert, aufgehoben, beendet, abgeschlossen, abgewendet, (ist|sind) vorbei
  cause:
    TECHNICAL_PROBLEM: >-
      technisch*, signalstörung*, weichenstörung*, stellwerk*, oberleitung*, fahrleitung*, fahrzeugstörung*, türstörung*, stromausfall, schadhaft*, fahrzeugschaden, gleisschaden
    STRIKE: streik, streiks, gestreikt, bestreikt, streiken, warnstreik*, arbeitskampf
    DEMONSTRATION: kundgebung*, demo, versammlung, protestzug
    ACCIDENT: unfall*, verkehrsunfall*, zusammenstoß*, kollision*, entgleis*, angefahren, personenunfall, personenschaden
    WEATHER: wetter, unwetter*, witterung*, schnee*, glätte, glatteis, vereist*, sturm*, orkan*, gewitter, hochwasser, überflut*, starkregen, nebel, hitze, umgestürzte* (baum|bäume)
    MAINTENANCE: wartung*, instandhaltung*, gleisarbeiten, reparatur*, unterhaltsarbeiten
    CONSTRUCTION: bauarbeiten, baustelle*, baumaßnahme*, gleisbau*, straßenarbeiten
    POLICE_ACTIVITY: polizei*, (verdächtiger|verdächtigen|herrenloser|herrenlosen) (gegenstand*|koffer*), bombendrohung, bombenentschärfung
    MEDICAL_EMERGENCY: notarzt*, rettungseinsatz*, krankenwagen, medizinisch*, erkrankte* fahrgast*, ärztliche* versorgung, zusammengebrochen
    SPECIAL_EVENT: veranstaltung*, großveranstaltung*, umzug, konzert, fußballspiel
    HOLIDAY: feiertag*
    OTHER_CAUSE: stau, verkehrsaufkommen, feuerwehreinsatz*, rauchentwicklung, falschparker*, (person|personen) (im|auf dem) gleis, personalmangel, personalausfall, erdbeben
  lift:
    lift: aufzug*, aufzüge, fahrstuhl*, rampe
    escalator: rolltreppe*, fahrtreppe*
  amenity: klimaanlage, heizung, wlan, fahrkartenautomat*, ticketautomat*, entwerter, anzeige, anzeigetafel, toilette*, sitz, sitze, fenster, parkhaus, ausgang, eingang, treppe, steckdose*
  unrelated: termin, besprechung, flug, unterricht, vorlesung, schule, paket, lieferung, bestellung, handy, laden, büro, freund, freundin, kollege, kollegin
  own_fault: verschlafen, meine schuld, (ich bin|bin) [etwas|viel] (zu spät|spät dran), ich komme zu spät
  untrue: gerücht*, fehlalarm, falschmeldung, stimmt nicht
  but: aber, jedoch, allerdings, obwohl, während
  because: wegen, aufgrund, auf grund, infolge, weil, grund ist, grund dafür
  earlier: nach (einem|einer), vorangegangen*, vorherig*, früheren
  was: war, waren, hatte, hatten, gab
  past: >-
    gestern, vorgestern, (letzte|letzten|letztes|vorige|vorigen|vergangene|vergangenen) (nacht|woche|monat|jahr|winter|sommer|wochenende|mal),
    vor ~ (tagen|wochen|monaten|jahren), neulich, damals, letztens
  future: >-
    morgen, übermorgen, (nächste|nächsten|nächstes|kommende|kommenden|kommendes) (woche|monat|jahr|wochenende|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag),
    am wochenende, in (#|zwei|drei) (tagen|wochen), angekündigt, geplant
  now: jetzt, gerade, grad, derzeit, zurzeit, aktuell, momentan, im moment, immer noch, schon wieder, weiterhin
  today: heute, heute (morgen|früh|vormittag|nachmittag)
  later: heute (abend|nacht), später heute
  since:
    ahead: ab, von, vom
    behind: seit
  until: bis [zum|voraussichtlich|einschließlich]
  indefinitely: bis auf weiteres, auf unbestimmte zeit
  will: voraussichtlich, soll, sollen, bald, in kürze, demnächst, sobald
  maybe: möglich, möglicherweise, eventuell, vielleicht, (kann|könnte|können) [es] zu, einzelne, vereinzelt*
  slight: leichte, leichten, geringe, geringen, geringfügig*, kleinere
  habit: immer, ständig, dauernd, jeden (tag|morgen|abend), jedes mal, täglich, meistens, oft, nie pünktlich, chronisch
  if: wenn, falls, hoffentlich, ich hoffe, dachte, befürchtet, stell dir vor
  opener: fährt (die|der|das), fahren (die|heute), gibt es, gibt's, ist (die|der|das), sind die, hat (die|der|das), fällt (die|der|das), wann, wie lange
  why: warum, wieso, weshalb
  asking: weiß (jemand|wer|einer), weißt du, kann (jemand|mir jemand), stimmt es, frage mich, hat jemand
  instead: nutzen sie, benutzen sie, nehmen sie, bitte (nutzen|benutzen), ausweichen, weichen sie, alternativ, umsteigen (auf|in)
  aside: statt, anstatt, anstelle, (gültig|gelten) (in|im|auf)
  lasting: für die nächsten, in den nächsten, dauert
  ignored: guten morgen, keine ahnung, nicht nur, nicht sicher, kein wunder, nein danke, besser spät, türen geschlossen, zur arbeit, entschuldige die störung

things:
  vehicle:
    tram: straßenbahn, bim, stadtbahn, tramlinie, straßenbahnlinie
    metro: u bahn, ubahn, untergrundbahn
    train: zug, s bahn, sbahn, schnellbahn, regionalbahn, regionalzug
    bus: autobus, linienbus, buslinie, nachtbus, obus, postauto
    ferry: fähre, schiff
    cable: seilbahn, standseilbahn, zahnradbahn, gondel
  vehicles:
    tram: straßenbahnen, tramlinien
    metro: u bahnen
    train: züge, s bahnen
    bus: busse, buslinien
    ferry: (die|alle|keine|den) fähren, fähren (fahren|fallen|verkehren|sind|haben), schiffe  # alone, it folds to "fahren"
  numeral: {1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 12: zwölf}
  verb: ich fahre, fahre (ich|mit), ist, sind, fährt, fahren, fällt, steht, kommt, verkehrt, wird, er
  line_word: linie, linien
  number: nummer
  article: die, der, den, dem, meine, unsere, beide
  unit: >-
    minuten, stunde, stunden, std, sekunden, uhr, tage, tagen, wochen, monate, monaten, jahre, jahren, haltestellen, stationen, leute, personen, fahrgäste, franken, meter,
    mal, grad, prozent, wagen, januar, jänner, februar, märz, juni, juli, oktober, dezember
  numbered: gleis, steig, bahnsteig, kante, ausgang, tür, wagen, aufzug, rolltreppe
  stop: haltestelle, haltestellen, bahnhof, bahnsteig, perron
  service: fahrgast, fahrgäste, fahrer, fahrerin, gleis*, strecke, fahrplan, nahverkehr, öffis, öpnv, bahn, pendler
  run: fahrt, abfahrt, (mein|meine|unser|unsere|dieser|diese) (zug|bahn|bus|tram|u bahn|s bahn)
  own_way: (meinem|unserem|meiner|unserer) (weg|route|strecke|verbindung|fahrt), unterwegs
  everywhere: alle linien, (gesamte|gesamten|ganze|ganzen) (netz|stadt|stadtgebiet|nahverkehr), stadtweit, netzweit, überall
  at: am, an der, bei, beim, vor, hinter, höhe, im bereich
  between: zwischen, von, vom
  and: und, bis
  towards: richtung, in richtung, fahrtrichtung
  direction:
    inbound: stadteinwärts
    outbound: stadtauswärts
    both: (beide|beiden) richtungen, (beide|beiden) fahrtrichtungen
  colour:
    {Red Line: (rote|roten) linie, Green Line: (grüne|grünen) linie, Blue Line: (blaue|blauen) linie, Yellow Line: (gelbe|gelben) linie}
  ignored: ersatzbus*, (durch|mit) (busse|bussen), warum, heute, morgen, gestern, wegen, achtung, hinweis, bitte, leider, ich, wie, verspätung*, störung*

goals:
  to: nach, zum, zur, richtung, bis

feelings:
  positive: >-
    toll, tolle*, klasse, spitze, wunderbar*, großartig*, fantastisch*, perfekt*, hervorragend*, gut, gute*, beste*, schön*, danke*, dank, dankbar, lob, respekt, leiwand, tipptopp,
    froh, freu*, zufrieden*, begeistert, liebe, angenehm*, entspannt*, freundlich*, nett, nette*, hilfsbereit*, höflich*, sauber*, bequem*, schnell, zuverlässig*, pünktlich*,
    reibungslos*, kann nicht (klagen|meckern)
  negative: >-
    hasse, schrecklich*, furchtbar*, schlimm*, schlecht*, mies, miese*, katastroph*, frechheit, unverschämt*, zumutung, lächerlich*, peinlich*, unfassbar, unmöglich, albtraum,
    ein witz, saftladen, scheiß*, mist, verdammt*, kotzt, nerv*, genervt, ärger*, wütend, sauer, enttäusch*, (schnauze|nase) voll, nie wieder, es reicht, geht's noch, danke für nichts,
    na (toll|super|prima), unfreundlich*, dreckig*, schmutzig*, stinkt, eklig*, überfüllt*, rappelvoll, eiskalt, unbequem*, unzuverlässig*, unpünktlich*, gefährlich*,
    teuer, überteuert, abzocke, verpasst, beschwerde, keine (info*|durchsage|antwort), immer zu spät, schon wieder, ewig
  trouble: zu spät, verspät*, ausfall, ausgefallen, kaputt, warte, warten, gewartet, langsam, störung*, stunden, immer noch
  but: aber, jedoch
  ignored: guten (morgen|tag|abend), gute nacht, ganz schön, kein problem, gut # minuten

topics:
  delays: zu spät, verspät*, warte*, gewartet, langsam, unpünktlich*, unzuverlässig*, nie pünktlich
  breakdowns: kaputt, defekt*, panne*, ausfall, ausfälle, ausgefallen, fällt ~ aus, störung*, streik*
  crowding: überfüllt*, voll, rappelvoll, gedränge, gequetscht, sardinen*, kein sitzplatz
  dirt: dreck*, schmutz*, stink*, gestank, müll, eklig*, klebrig*
  staff: unfreundlich*, fahrer*, busfahrer*, personal, kontrolleur*, schaffner*
  safety: unsicher, gefährlich*, angst, taschendieb*, geklaut, betrunken*, belästig*, schlägerei
  price: teuer, überteuert, preis*, fahrpreis*, abzocke
  comfort: heiß, hitze, kalt, eiskalt, stickig, klimaanlage, heizung, lärm, unbequem*
  information: durchsage*, ansage*, anzeige*, auskunft, informationen
  access: aufzug*, fahrstuhl*, rolltreppe*, rollstuhl*, kinderwagen, barrierefrei*
