# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
numerals: text2num
accents: {funf: fünf, zwolf: zwölf, dreissig: dreißig}
compounds: true

words:
  number: {2: zwo, 5: fuenf, 12: zwoelf, 15: fuenfzehn, 50: fuenfzig}
  item:
    1: erste, ersten, erster, erstes, erstem, erstere, ersteres, oberste, obersten
    2: zweite, zweiten, zweiter, zweites, zweitem, mittlere, mittleren
    3: dritte, dritten, dritter, drittes, drittem
    4: vierte, vierten, vierter, viertes, viertem
    5: fünfte, fünften, fünfter, fünftes, fünftem
    -1: letzte, letzten, letzter, letztes, letztem, letztere, letzteres, unterste, untersten
    -2: vorletzte, vorletzten, vorletzter, vorletztes
  run: {1: "ersten, oberen", -1: "letzten, unteren"}
  next_item: nächste, nächsten, nächster, nächstes, folgende, folgenden
  one: ein, eine, einen, einer, einem, eines, ne, nen, ner
  few: {1.5: "anderthalb, eineinhalb", 2: beiden, 2.5: zweieinhalb, 3: paar, 3.5: dreieinhalb, 4.5: viereinhalb, 5.5: fünfeinhalb, 12: dutzend}
  fraction: {0.5: "halbe, halben, halber, halbes", 0.25: viertel, 0.75: dreiviertel}
  plus: {0.5: "einhalb, und eine halbe"}
  point: komma
  glue: gute, guten, knappe, knappen, volle, vollen, ganze, weitere, zusätzliche
  range: bis, oder
  and: und
  minutes:
    1: minute, minuten, min, minütchen, minütig*, minuetig*
    60: stunde, stunden, std, stund, stündchen, stünderl, stündli, stündig*, stuendig*, h
  hour_mark: h
  duration:
    15: viertelstunde, viertelstündchen, viertelstund, viertelstündig*
    30: halbstündig*
    45: dreiviertelstunde, dreiviertelstündig*
    60: einstündig*, stündchen
    90: anderthalbstündig*, eineinhalbstündig*
    120: zweistündig*
    180: dreistündig*
    240: halber tag, halben tag, halbtägig*, halbtags, vierstündig*
    420: ganzer tag, ganzen tag, ganztägig*, ganztags
  days: {1: "tag, tage, tagen", 7: "woche, wochen"}
  km: {1: "km, k, kilometer, kilometern", 0.001: "meter, metern", 1.609: "meile, meilen", 0.00075: "schritte, schritten"}
  kmh: {1: "km/h, kmh, stundenkilometer, stundenkilometern, (km|kilometer|kilometern) (pro|die|in der) stunde"}
  per: pro, je, auf den
  lap_word: pace, pace von, schnitt, er schnitt, er pace
  seconds: sek, sekunden

  oclock: uhr
  # "Viertel neun" is 8:15 and "dreiviertel neun" 8:45, in the east and the south.
  shift:
    -45: viertel
    -30: halb, halbi
    -15: viertel vor, dreiviertel, drei viertel
    15: viertel nach, viertel über, viertel ab
    -5: kurz vor
    5: kurz nach
  past: nach
  before: vor
  at: punkt
  by: um, gegen, bis, ab, vor, nach, spätestens, frühestens, auf, um (ca|circa|etwa|ungefähr)
  since: von, seit
  follower: >-
    und, oder, bis, von, vom, zu, zum, zur, nach, mit, ohne, aber, dann, wenn, weil, bitte, danke, los, losgehen, losfahren, starten,
    da, dort, hier, sein, ankommen, abfahren, aufbrechen, zurück, wieder, weg, fertig, im, ins, an, beim, bei, auf, aus, über, ich, wir,
    muss, müssen, will, wollen, möchte, geht, fährt, ist, wäre, passt, statt, nicht, noch, schon, offen, geöffnet, rum, herum, daheim, zuhause
  link: um, am, gegen, ab, bis, vor, nach, so, den, dem, der, diesen, dieser, spätestens, etwa, ca

  weekday: {0: montags, 1: dienstags, 2: mittwochs, 3: donnerstags, 4: freitags, 5: "samstags, sonnabend, sonnabends", 6: sonntags}
  month: {1: jänner, 2: feber, 3: maerz}
  nth_mark: .
  "on": am, auf den, für den, bis zum
  in: in, in (etwa|ca|circa|ungefähr|gut|knapp)
  street: strasse des, platz des  # Straße des 17. Juni is no date

  ignored: guten morgen, guten abend, gute nacht, rund um die uhr, auf halbem weg, ab und zu, gleich (bei|beim|neben|am|um die)

times:
  moment:
    jetzt, sofort, jetzt gleich, jetzt sofort, so bald wie möglich, so schnell wie möglich: {in_minutes: 0}
    heute, heut, hüt: {days_ahead: 0}
    (heute|heut) (morgen|früh|frueh|vormittag|in der früh): {days_ahead: 0, part: morning}
    morgen, morgigen, morn: {days_ahead: 1}
    morgen (früh|frueh|in der früh): {days_ahead: 1, part: morning}
    montagmorgen, montag morgen: {weekday: 0, part: morning}
    dienstagmorgen, dienstag morgen: {weekday: 1, part: morning}
    mittwochmorgen, mittwoch morgen: {weekday: 2, part: morning}
    donnerstagmorgen, donnerstag morgen: {weekday: 3, part: morning}
    freitagmorgen, freitag morgen: {weekday: 4, part: morning}
    samstagmorgen, samstag morgen: {weekday: 5, part: morning}
    sonntagmorgen, sonntag morgen: {weekday: 6, part: morning}
    übermorgen, uebermorgen: {days_ahead: 2}
    gestern: {days_ahead: -1}
    am wochenende, dieses wochenende, übers wochenende: {weekday: 5}
    (nächste|nächster|naechste|kommende|kommender) woche: {weeks_ahead: 1}
    heiligabend, heiligen abend: {month: 12, day: 24}
    silvester: {month: 12, day: 31}
    neujahr: {month: 1, day: 1}
  which:
    nächsten, nächster, naechsten, kommenden, kommender: {days_ahead: 1}
    letzten, vergangenen: {days_ahead: -7}
  whole:
    mittag, mittags, mittagszeit: {hour: 12}
    mitternacht: {hour: 0, part: night}
    ein uhr: {hour: 1, half_unknown: true}
  part:
    morgens, vormittags, frühmorgens, am morgen, am vormittag, in der früh: {part: morning}
    nachmittags, am nachmittag: {part: afternoon}
    abends, am abend: {part: evening}
    nachts, in der nacht: {part: night}
  bare_part:
    früh, frueh, vormittag: {part: morning}
    nachmittag: {part: afternoon}
    abend: {part: evening}
    nacht: {part: night}
  mealtime:
    sonnenaufgang: {sun: sunrise}
    sonnenuntergang: {sun: sunset}
    dunkelheit, dunkel, dämmerung: {sun: dusk}
    frühstück, zmorge: {hour: 8, minute: 30}
    mittagessen, mittagspause, zmittag: {hour: 12, minute: 30}
    abendessen, abendbrot, nachtessen, nachtmahl, znacht: {hour: 19}
    nach dem frühstück: {hour: 9, minute: 30}
    nach dem mittagessen, nach der mittagspause: {hour: 14}
    nach dem (abendessen|abendbrot|nachtessen): {hour: 21}
    vor dem mittagessen, vorm mittagessen: {hour: 11, minute: 30}
    vor dem (abendessen|abendbrot|nachtessen), vorm abendessen: {hour: 18}
