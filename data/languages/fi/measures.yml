# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
compounds: true

words:
  number:
    1: yksi, yhdeksi, yks, yhden, yhen, yhtä, yhdessä, yhdellä, ykkönen, ykkösen, ykköstä, ykköseen, ykkösellä
    2: kaksi, kahdeksi, kaks, kahden, kahen, kahta, kahdessa, kahdella, kakkonen, kakkosen, kakkosta, kakkoseen, kakkosella
    3: kolme, kolmeksi, kolmen, kolmea, kolmee, kolmessa, kolmella, kolmisen, kolmonen, kolmosen, kolmosta, kolmoseen, kolmosella
    4: neljä, neljäksi, neljän, neljää, neljässä, neljällä, nelisen, nelonen, nelosen, nelosta, neloseen, nelosella
    5: viisi, viideksi, viis, viiden, viien, viittä, viidessä, viidellä, viitisen, (vito|viito)(nen|sen|sta|seen|sella)
    6: kuusi, kuudeksi, kuus, kuuden, kuutta, kuudessa, kuudella, kuutisen, (kuto|kuuto)(nen|sen|sta|seen|sella)
    7: seitsemän, seittemän, seitsemää, seitsemässä, seitsemällä, seitsemisen, seiska, seiskan, seiskaa, seiskalla
    8: kahdeksan, kaheksan, kahdeksaa, kahdeksassa, kahdeksalla, kasi, kasin, kasia, kasilla
    9: yhdeksän, yheksän, yhdeksää, yhdeksässä, yhdeksällä, ysi, ysin, ysiä, ysillä
    10: kymmenen, kymmeneksi, kymmentä, kymmenessä, kymmenellä, kymmenisen, kymppi, kympin, kymppiä, kympillä
    11: (yksi|yks|yhden|yhen|yhtä)toista, ykstoist
    12: (kaksi|kaks|kahden|kahen|kahta)toista, kakstoist
    13: (kolme|kolmen)toista
    14: (neljä|neljän)toista
    15: (viisi|viis|viiden|viittä|viidessä|viitisen)toista, viistoist
    16: (kuusi|kuus|kuuden)toista
    17: seitsemäntoista
    18: kahdeksantoista
    19: yhdeksäntoista
    20: kaksikymmentä, kakskyt, kahdenkymmenen, kahtakymmentä, kahdessakymmenessä, parikymmentä, parikyt, parinkymmenen
    30: kolmekymmentä, kolkyt, kolmenkymmenen, kolmessakymmenessä
    40: neljäkymmentä, nelkyt, neljänkymmenen, neljässäkymmenessä
    50: viisikymmentä, viiskyt, viidenkymmenen
    60: kuusikymmentä, kuuskyt, kuudenkymmenen
    90: yhdeksänkymmentä, yhdeksänkymmenen
    100: sata, sadan
    200: kaksisataa, kahdensadan, parisataa, parinsadan
    300: kolmesataa, kolmensadan
    500: viisisataa, viissataa, viidensadan
    1000: tuhat, tuhannen
    10000: kymmenentuhatta, kymmenen tuhatta, 10 000
  nth:
    1: &first ensimmäi(nen|se*|stä), eka, eka(n|an|a|ssa|sta|lla|lle|lta|na|ks|ksi)
    2: &second toinen, toise(n|en|ssa|sta|lla|lle|lta|na|ksi), toista, toka, toka(n|an|a|ssa|sta|lla|lle|lta|na)
    3: &third kolmas, kolmanne*, kolmante*, kolmatta
    4: &fourth neljäs, neljänne(n|ssä|stä|llä|lle|ltä), neljänte*, neljättä
    5: viides, viidenne*, viidente*, viidettä
    6: kuudes, kuudenne*, kuudente*, kuudetta
    7: seitsemäs, seitsemänne*, seitsemänte*
    8: kahdeksas, kahdeksanne*, kahdeksante*
    9: yhdeksäs, yhdeksänne*, yhdeksänte*
    10: kymmenes, kymmenenne*, kymmenente*
  item:
    1: *first
    2: *second
    3: *third
    4: *fourth
    -1: viimei(nen|se*|stä), vika, vika(n|an|a|ssa|sta|lla|lle|lta), jälkimmäi*, alin, alimmai*
    -2: toiseksi viimei*, tokavika*
  run: {1: "ensimmäiset, ekat", -1: "viimeiset, vikat"}
  next_item: seuraava*
  few: {1.5: "puolitoista, puoltoista, puolentoista, puolessatoista", 2: "pari, parin, parissa, parilla", 3: "muutama, muutaman, muutamassa"}
  fraction: {0.5: "puoli, puol, puolen, puolessa, puolella, puolta, puolisen"}
  plus: {0.5: "ja puoli, ja puol, ja puolen"}
  glue: lisää
  range: tai, viiva
  and: ja
  point: pilkku
  minutes:
    1: minuut*, min, minsa, minsaa, minsan, minsassa, minsalla, minssaa, minuttia
    15: varttia, vartin, vartissa
    60: tunti, tuntia, tuntii, tunnin, tunnissa, tunnilla, tuntiin, tunniksi, h, t
  duration:
    15: vartti, vartin, vartissa, vartilla, varttia, varttitun*, neljännestun*
    30: puolituntia, puoltuntia, puolituntinen, puolentunnin
    60: tunti, tuntia, tuntii, tunnin, tunnissa, tunnilla, tuntiin, tunniksi, tuntinen
    240: puoli päivää, puol päivää, puolen päivän, puolessa päivässä
    420: koko (päivä|päivän|päiväksi)
  distance: {1: "kilometri, kilometrin, kilometrillä, kilsa, kilsan, kilsalla"}
  days: {1: "päivä, päivää, päivän", 7: "viikko, viikkoa, viikon"}
  km: {1: "km, k, kilometri, kilometri(ä|i|n|llä|ssä|in), kilsa, kilsa(a|n|lla|ssa|an)", 0.001: "metri, metriä, metrii, metrin, metrillä", 1.609: "mailia, mailin",
    0.00075: "askelta, askeleen"}
  kmh: {1: "km/h, km/t, kmh, (km|kilometriä|kilsaa) tunnissa, (km|kilometrin) tuntivauh*"}
  per: per
  lap_word: kilometrivauh*, kilsavauh*, vauhti, vauhtia, vauhdilla, kilometriaika
  seconds: sekuntia, sekunnin, sek

  at: klo, kello, kl, ennen, ennen (klo|kello)
  by: noin, viimeistään, aikaisintaan, tasan
  deadline: mennessä, jälkeen, maissa, aikaan, aikoihin, pintaan, paikkeilla, tienoilla, asti, saakka, alkaen, :(ksi|ks|lta|een|aan|sta), ksi, lta
  shift: {-30: "puoli, puol, puolen", 15: "(varttia|vartin|vartti) yli", -15: "(varttia|vartin|vartti) (vaille|vailla)"}
  past: yli
  before: vaille, vailla
  follower: ja, tai, mutta, mut, niin, sitten, sit, jos, kiitos, perillä, lähtö, siellä, käy, sopii, eikä, vaan
  link: klo, kello, kl, noin, joskus, viimeistään, aikaisintaan, ennen, jo, vasta, tasan, -

  weekday:
    0: maanantai(ksi|ks|lle|sin|hin|n)
    1: tiistai(ksi|ks|lle|sin|hin|n)
    2: keskiviiko(ksi|ks|lle|n), keskiviikko(isin|on)
    3: torstai(ksi|ks|lle|sin|hin|n)
    4: perjantai(ksi|ks|lle|sin|hin|n)
    5: lauantai(ksi|ks|lle|sin|hin|n)
    6: sunnuntai(ksi|ks|lle|sin|hin|n)
  month: {1: "tammikuu(ssa|n|lle)", 2: "helmikuu(ssa|n|lle)", 3: "maaliskuu(ssa|n|lle)", 4: "huhtikuu(ssa|n|lle)", 5: "toukokuu(ssa|n|lle)", 6: "kesäkuu(ssa|n|lle)",
    7: "heinäkuu(ssa|n|lle)", 8: "elokuu(ssa|n|lle)", 9: "syyskuu(ssa|n|lle)", 10: "lokakuu(ssa|n|lle)", 11: "marraskuu(ssa|n|lle)", 12: "joulukuu(ssa|n|lle)"}
  nth_mark: .
  of: päivä, päivänä
  later: päästä, pääst, kuluttua

  ignored: hyvää (huomenta|iltaa|päivää|yötä), ei nyt, heti (alkuun|aluksi|kun), tunti tunnilta

times:
  moment:
    nyt, heti, nyt heti, saman tien, samantien, välittömästi, mahdollisimman pian, tähän aikaan: {in_minutes: 0}
    tänä aamuna, tän aamuna: {days_ahead: 0, part: morning}
    tänä iltapäivänä: {days_ahead: 0, part: afternoon}
    tänä iltana, tänäiltana, täksi illaksi, tälle illalle, tän illan, tämän illan: {days_ahead: 0, part: evening}
    tänä yönä, ensi yönä, ens yönä: {days_ahead: 0, part: night}
    viime yönä: {days_ahead: -1, part: night}
    huomenaamu*, huomisaamu*: {days_ahead: 1, part: morning}
    huomenilla*, huomisilta*, huomisilla*: {days_ahead: 1, part: evening}
    viikonloppuna, viikonlopuksi, viikonlopulle, (tänä|ensi|ens) viikonloppuna, vkl: {weekday: 5}
    (ensi|ens) (viikolla|viikolle|viikon|viikoksi): {weeks_ahead: 1}
    tänään, tänää, tälle päivälle, täksi päiväksi, tämän päivän: {days_ahead: 0}
    huomenna, huomena, huomen, huomiseksi, huomiseks, huomiselle, huomiseen, huomisen: {days_ahead: 1}
    ylihuomenna, ylihuomen, ylihuomise*, yli huomenna: {days_ahead: 2}
    eilen: {days_ahead: -1}
    jouluaatto*: {month: 12, day: 24}
    joulupäivä*: {month: 12, day: 25}
    tapaninpäivä*: {month: 12, day: 26}
    uudenvuodenaatto*, uudenvuoden aatto*: {month: 12, day: 31}
    uudenvuodenpäivä*: {month: 1, day: 1}
    loppiaisena: {month: 1, day: 6}
    vappuaatto*: {month: 4, day: 30}
    vappuna, vappupäivä*: {month: 5, day: 1}
    itsenäisyyspäivä*: {month: 12, day: 6}
  which:
    ensi, ens, tulevana, seuraavana: {days_ahead: 1}
    viime: {days_ahead: -7}
  whole:
    puoleltapäivin, puolelta päivin, puolenpäivän (aikaan|maissa), puoleenpäivään, puoleen päivään, keskipäiv*, lounasaikaan: {hour: 12}
    keskiyö*, puoliltaöin, puolilta öin, puolenyön (aikaan|maissa): {hour: 0, part: night}
    yhdeltä, yhdelt, yheltä, yhelt, yhdeksi, yhdeks, yheks, yhteen (asti|mennessä), yhdestä: {hour: 1, half_unknown: true}
    kahdelta, kahdelt, kahelta, kahelt, kahdeksi, kahdeks, kaheks, kahteen, kahdesta: {hour: 2, half_unknown: true}
    kolmelta, kolmelt, kolmeksi, kolmeks, kolmeen, kolmesta: {hour: 3, half_unknown: true}
    neljältä, neljält, neljäksi, neljäks, neljään, neljästä: {hour: 4, half_unknown: true}
    viideltä, viidelt, viieltä, viideksi, viideks, viieks, viiteen, viidestä: {hour: 5, half_unknown: true}
    kuudelta, kuudelt, kuuelta, kuudeksi, kuudeks, kuueks, kuuteen, kuudesta: {hour: 6, half_unknown: true}
    (seitsemä|seittemä|seiska)(ltä|lt|ksi|ks|än|stä): {hour: 7, half_unknown: true}
    (kahdeksa|kaheksa)(lta|lt|ksi|ks|an|sta), kasi(lta|lt|ksi|ks|in|sta): {hour: 8, half_unknown: true}
    (yhdeksä|yheksä)(ltä|lt|ksi|ks|än|stä), ysi(ltä|lt|ksi|ks|in|stä): {hour: 9, half_unknown: true}
    kymmene(ltä|lt|ksi|ks|en|stä), kympi(ltä|lt|ksi|ks): {hour: 10, half_unknown: true}
    (yhdeltä|yheltä|yhdeksi|yhdeks|yhteen|yhdestä)toista: {hour: 11, half_unknown: true}
    (kahdelta|kahelta|kahdeksi|kahdeks|kahteen|kahdesta)toista: {hour: 12, half_unknown: true}
  part:
    aamulla, aamul, aamuksi, aamulle, aamusta, aamuisin, aamupäiv*, aikaisin aamulla: {part: morning}
    iltapäiv*: {part: afternoon}
    illalla, illal, illaksi, illalle, illasta, iltaisin, illemmalla, alkuillasta: {part: evening}
    yöllä, yöksi, öisin, aamuyöllä, aamuyöstä: {part: night}
  bare_part:
    aamu, aamuna, aamun: {part: morning}
    ilta, iltana, illan: {part: evening}
    yönä, yön: {part: night}
  mealtime:
    auringonnousu, auringonnousun, auringonnousua, auringonnousuksi: {sun: sunrise}
    auringonlasku, auringonlaskun, auringonlaskua, auringonlaskuksi: {sun: sunset}
    pimeää, pimeän, hämärää, hämärän: {sun: dusk}
    aamiaise*, aamiainen, aamupala*: {hour: 8, minute: 30}
    lounas, lounaa*: {hour: 12, minute: 30}
    päivälli*: {hour: 17}
    illallinen, illallise*: {hour: 19}
    (aamiaisen|aamupalan) jälkeen: {hour: 9, minute: 30}
    lounaan jälkeen: {hour: 14}
    illallisen jälkeen: {hour: 21}
    ennen lounasta: {hour: 11, minute: 30}
    ennen illallista: {hour: 18}
