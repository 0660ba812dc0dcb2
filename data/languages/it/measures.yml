# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
numerals: text2num

words:
  weekday: {5: sabati, 6: domeniche}
  item: {1: "primo, prima", 2: "secondo, seconda", 3: "terzo, terza", 4: "quarto, quarta", -1: "ultimo, ultima", -2: "penultimo, penultima"}
  run: {1: "primi, prime", -1: "ultimi, ultime"}
  next_item: prossima, prossimo, successiva, successivo
  one: un, una, uno, l
  few: {2: paio, 3: qualche, 10: decina, 12: dozzina, 15: quindicina, 20: ventina, 30: trentina, 40: quarantina, 50: cinquantina}
  fraction: {0.5: "mezz, mezza, mezzo", 0.25: "quarto, quarti"}
  plus: {0.5: "e mezza, e mezzo", 0.25: e un quarto, 0.75: e tre quarti}
  glue: di, d, buoni
  range: o
  and: e
  less: {-1: meno}
  minutes: {1: "minuto, minuti, min, minutini", 60: "ora, ore, oretta, orette, h"}
  duration: {30: "mezzora, mezzoretta", 240: mezza giornata, 420: "giornata intera, intera giornata"}
  days: {1: "giorno, giorni", 7: "settimana, settimane"}
  km: {1: "km, k, chilometro, chilometri, kilometri, kilometro", 0.001: "metri, mt", 1.609: "miglia, miglio", 0.00075: passi}
  kmh: {1: "km/h, kmh, km orari, chilometri orari, km all'ora, chilometri all'ora"}
  per: al, a, per, ogni
  lap_word: passo, di passo, passo di, ritmo, ritmo di
  seconds: secondi

  oclock: in punto
  at: alle, dalle, delle, verso le, entro le, dopo le, sono le, alle ore, dalle ore, le ore
  by: per le, le, ore
  follower: e, o, da, dal, dalla, a, al, alla, per, con, senza, ma, poi, se, circa, invece, grazie, in
  link: alle, dalle, verso, entro, per, prima delle, dopo, le, ore, alle ore, a, di, del, il, questo, questa, intorno alle

  nth_mark: °, o
  in: tra, fra, tra circa, fra circa
  street: via, viale, corso, piazza, piazzale, largo  # Via 25 Aprile is no date

  ignored: corriere della sera, che ora, per ora, ora di punta, l'ora di, ora di, ogni ora

times:
  moment:
    adesso, ora, in questo momento, subito, immediatamente, al più presto: {in_minutes: 0}
    stamattina, stamani, questa mattina: {days_ahead: 0, part: morning}
    questo pomeriggio: {days_ahead: 0, part: afternoon}
    stasera, questa sera: {days_ahead: 0, part: evening}
    stanotte, questa notte: {days_ahead: 0, part: night}
    domattina: {days_ahead: 1, part: morning}
    questo weekend, nel weekend, questo fine settimana, nel fine settimana: {weekday: 5}
    settimana prossima, prossima settimana, della prossima settimana, della settimana prossima: {weeks_ahead: 1}
    oggi: {days_ahead: 0}
    ferragosto: {month: 8, day: 15}
    domani: {days_ahead: 1}
    dopodomani, dopo domani: {days_ahead: 2}
    ieri: {days_ahead: -1}
  which: &which
    prossimo, prossima: {days_ahead: 1}
    scorso, scorsa: {days_ahead: -7}
  which_after: *which
  whole:
    mezzogiorno, ora di pranzo, all'ora di pranzo: {hour: 12}
    mezzanotte: {hour: 0, part: night}
    all'una, dall'una, l'una, dell'una: {hour: 1, half_unknown: true}
  part:
    di mattina, del mattino, della mattina, la mattina, al mattino, in mattinata: {part: morning}
    di pomeriggio, del pomeriggio, nel pomeriggio, il pomeriggio: {part: afternoon}
    di sera, della sera, la sera, in serata: {part: evening}
    di notte: {part: night}
  bare_part:
    mattina, mattino, mattina presto: {part: morning}
    pomeriggio: {part: afternoon}
    sera: {part: evening}
    notte: {part: night}
  mealtime:
    alba: {sun: sunrise}
    tramonto: {sun: sunset}
    buio, imbrunire, crepuscolo: {sun: dusk}
    colazione: {hour: 8, minute: 30}
    pranzo: {hour: 12, minute: 30}
    cena: {hour: 19}
    dopo colazione, dopo la colazione: {hour: 9, minute: 30}
    dopo pranzo, dopo il pranzo: {hour: 14}
    dopo cena, dopo la cena: {hour: 21}
    prima di pranzo, prima del pranzo: {hour: 11, minute: 30}
    prima di cena, prima della cena: {hour: 18}
