# ../en/measures.yml explains this file.
numerals: text2num
plain_days: true
accents: {zero: zéro, ieme: ième, premiere: première}

words:
  weekday: {0: lundis, 1: mardis, 2: mercredis, 3: jeudis, 4: vendredis, 5: samedis, 6: dimanches}
  item: {1: "premier, première, 1er, 1re, 1ère", 2: "deuxième, second, seconde, milieu", 3: troisième, 4: quatrième, 5: cinquième,
    -1: "dernier, dernière", -2: "avant-dernier, avant-dernière"}
  run: {1: "premiers, premières", -1: "derniers, dernières"}
  next_item: suivant, suivante, prochain, prochaine
  one: un, une
  few: {2: couple, 3: quelques, 10: dizaine, 12: douzaine, 15: quinzaine, 20: vingtaine, 30: trentaine, 40: quarantaine, 50: cinquantaine}
  fraction: {0.5: "demi, demie", 0.25: "quart, quarts"}
  plus: {0.5: "et demi, et demie", 0.25: "et quart, un quart", 0.75: trois quarts}
  point: virgule
  glue: de, d, bon, bons, bonne, bonnes, petit, petits, petite, petites, grosse, grosses
  range: à, ou
  and: et
  less: {-1: "moins, moins le"}
  minutes: {1: "minute, minutes, min, mins, mn", 60: "heure, heures, h, hr, hrs"}
  duration:
    15: (petit|bon|gros) quart d'heure
    30: (petite|bonne|grosse) demi-heure
    180: matinée, un après-midi, une après-midi
    240: demi-journée
    420: journée entière, journée complète, toute la journée, une journée
  days: {1: "jour, jours", 7: "semaine, semaines"}
  km: {1: "km, kms, k, kilomètre, kilomètres, kilo, kilos, borne, bornes", 0.001: "mètre, mètres", 1.609: "mile, miles", 0.00075: pas}
  kmh: {1: "km/h, kmh, km heure, km à l'heure, kilomètres heure, kilomètres à l'heure, kilomètres par heure"}
  per: au, par, le, du
  lap_word: allure, allure de, d'allure
  seconds: s, sec, secondes

  hour_mark: h, heure, heures, hr, hrs
  by: à, vers, pour, avant, après, jusqu'à
  since: dès, à partir de
  follower: et, ou, pile, environ, stp, svp, merci, plutôt, mais, puis, si, avec, sans, depuis, pour
  link: à, vers, pour, avant, après, dès, de, d, du, le, la, l, ce, au, aux alentours de, sur les coups de

  month: {1: jan, 2: fév, 7: juill}
  nth_mark: er, re, ère, e, ème
  in: dans, ds, d'ici, dans environ
  street: rue, rue du, avenue du, boulevard du, place du, quai du, cours du, métro  # la rue du 8 Mai 1945 is no date

  ignored: >-
    24h/24, 24/24, 7j/7, quelle heure, heure de pointe, heures de pointe, à l'heure, gare du midi, cherche-midi, canal du midi,
    pont neuf, tout à l'heure, pour l'instant

times:
  moment:
    maintenant, mtn, tout de suite, immédiatement, dès que possible, au plus vite, en ce moment: {in_minutes: 0}
    ce matin, à matin, cet avant-midi: {days_ahead: 0, part: morning}
    cet après-midi, cette après-midi, cet aprem, cette aprem, cet aprèm: {days_ahead: 0, part: afternoon}
    ce soir, à soir: {days_ahead: 0, part: evening}
    cette nuit: {days_ahead: 0, part: night}
    ce midi: {days_ahead: 0, hour: 12}
    ce week-end, ce weekend, ce we, en fin de semaine, cette fin de semaine: {weekday: 5}
    semaine prochaine, la semaine prochaine, de la semaine prochaine: {weeks_ahead: 1}
    jour de noël, à noël: {month: 12, day: 25}
    veille de noël: {month: 12, day: 24}
    jour de l'an: {month: 1, day: 1}
    saint-sylvestre: {month: 12, day: 31}
    aujourd'hui, ajd, auj, aujourdhui: {days_ahead: 0}
    demain, 2m1, 2main, dmain: {days_ahead: 1}
    après-demain: {days_ahead: 2}
    hier: {days_ahead: -1}
    avant-hier: {days_ahead: -2}
  which_after:
    prochain, qui vient: {days_ahead: 1}
    dernier, passé: {days_ahead: -7}
  whole:
    midi: {hour: 12}
    minuit: {hour: 0, part: night}
    à une heure, vers une heure: {hour: 1, half_unknown: true}
  part:
    du matin, du mat, le matin, au matin, dans la matinée, en matinée, l'avant-midi: {part: morning}
    de l'après-midi, l'après-midi, après-midi, de l'aprem, l'aprem, dans l'après-midi, en après-midi: {part: afternoon}
    du soir, le soir, au soir, en soirée, dans la soirée: {part: evening}
    de nuit, la nuit, dans la nuit: {part: night}
    fin de matinée, en fin de matinée: {hour: 11}
    début d'après-midi, en début d'après-midi, début d'aprem: {hour: 14}
    fin d'après-midi, en fin d'après-midi, fin d'aprem: {hour: 17}
  bare_part:
    matin, avant-midi: {part: morning}
    aprem: {part: afternoon}
    soir, soirée: {part: evening}
    nuit: {part: night}
  mealtime:  # as in France: in Belgium, Switzerland and Québec, "dîner" is often at noon
    lever (du|de) soleil, aube: {sun: sunrise}
    coucher (du|de) soleil: {sun: sunset}
    tombée de la nuit, crépuscule: {sun: dusk}
    petit déjeuner, petit déj: {hour: 8, minute: 30}
    déjeuner, heure du déjeuner, pause déj, temps de midi: {hour: 12, minute: 30}
    goûter: {hour: 16, minute: 30}
    apéro: {hour: 18, minute: 30}
    dîner, souper: {hour: 19}
    après le petit déjeuner, après le petit déj: {hour: 9, minute: 30}
    après le déjeuner, après déjeuner: {hour: 14}
    après le dîner, après dîner, après le souper, après souper: {hour: 21}
    avant le déjeuner: {hour: 11, minute: 30}
    avant le dîner, avant le souper: {hour: 18}
