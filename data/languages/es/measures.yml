# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
numerals: text2num
plain_days: true
accents: {veintidos: veintidós, veintitres: veintitrés, veintiseis: veintiséis, septim: séptim, decim: décim}

words:
  weekday: {5: sábados, 6: domingos}
  item: {1: "primero, primera, primer, 1ro, 1ra, 1er", 2: "segundo, segunda, 2do, 2da, del medio, de en medio", 3: "tercero, tercera, tercer, 3ro, 3ra",
    4: "cuarto, cuarta, 4to, 4ta", -1: "último, última", -2: "penúltimo, penúltima, anteúltimo, anteúltima"}
  run: {1: "primeros, primeras", -1: "últimos, últimas"}
  next_item: siguiente, próximo, próxima
  one: un, una, uno, unos, unas, otro, otra, otros, otras
  few: {2: par, 10: decena, 12: docena, 20: veintena}
  fraction: {0.5: "media, medio", 0.25: "cuarto, cuartos, cuartito"}
  plus: {0.5: "y media, y medio", 0.25: y cuarto, 0.75: y tres cuartos}
  point: coma
  number: {21: veintiún, 5000: 5 mil, 8000: 8 mil, 10000: 10 mil}
  glue: de, buenos, buenas
  range: o, u, a
  and: "y, con"
  less: {-1: menos}
  minutes: {1: "minuto, minutos, min, mins, minutito, minutitos, minuticos", 60: "hora, horas, horita, horitas, h, hs, hr, hrs"}
  duration: {240: "medio día, media jornada", 420: "día entero, día completo, todo el día"}
  days: {1: "día, días", 7: "semana, semanas"}
  km:
    1: km, kms, k, kilómetro, kilómetros
    0.001: metros, mts
    0.1: cuadra, cuadras
    1.609: milla, millas
    0.00075: pasos
  kmh: {1: "km/h, kmh, (km|kilómetros) (por|la|a la) hora"}
  per: por, el, al, cada
  lap_word: ritmo, ritmo de, de ritmo
  seconds: segundos, seg

  oclock: en punto
  half: {0: "am, a.m", 12: "pm, p.m, del mediodía"}
  hour_mark: h, hs, hrs, horas
  before: para las  # as in Latin America: "un cuarto para las siete"
  shift: {-5: (cinco|5) para, -10: (diez|10) para, -15: cuarto para, -20: (veinte|20) para}  # before "la una"
  at: (a|sobre|hacia|para|desde|hasta|de|son) las, alas
  by: las, tipo
  follower: "y, o, de, del, por favor, desde, a, al, hasta, para, con, sin, pero, luego, si, porfa, mejor, aprox, más o menos, gracias, en, que"
  link: a, las, a las, al, el, de, del, este, esta, sobre las, hacia las, para las, como a las, a eso de las, antes de las, después de las, tipo, pero

  nth_mark: º, ª, °
  of: de
  "on": para el, hasta el
  in: en, dentro de, en unos, dentro de unos, de (aquí|acá) a
  street: (calle|avenida|av|avda|plaza|paseo|parque) [del]  # Avenida 9 de Julio is no date

  ignored: a qué hora, hora punta, hora pico, por ahora, de momento, ahora bien, ya que, ya no, menú del día, más tarde, media maratón, santo domingo

times:
  moment:
    ahora, ahora mismo, ahorita, ahoritita, ya mismo, enseguida, en seguida, al tiro, altiro, de inmediato, cuanto antes, lo antes posible: {in_minutes: 0}
    esta mañana: {days_ahead: 0, part: morning}
    esta tarde: {days_ahead: 0, part: afternoon}
    esta noche: {days_ahead: 0, part: night}
    anoche: {days_ahead: -1, part: night}
    este fin de semana, el fin de semana, finde: {weekday: 5}
    "[de] [la] semana (que viene|próxima|entrante), [de] [la] próxima semana": {weeks_ahead: 1}
    día de navidad: {month: 12, day: 25}
    nochebuena: {month: 12, day: 24}
    nochevieja: {month: 12, day: 31}
    día de año nuevo: {month: 1, day: 1}
    día de reyes: {month: 1, day: 6}
    hoy: {days_ahead: 0}
    mañana, mñn, mñna: {days_ahead: 1}
    pasado mañana: {days_ahead: 2}
    ayer: {days_ahead: -1}
    anteayer, antier, antes de ayer: {days_ahead: -2}
  which:
    próximo: {days_ahead: 1}
    pasado: {days_ahead: -7}
  which_after:
    que viene, próximo: {days_ahead: 1}
    pasado: {days_ahead: -7}
  whole:
    mediodía, (al|a) medio día, (doce|12) del día: {hour: 12}
    medianoche, media noche: {hour: 0, part: night}
    la una, la 1: {hour: 1, half_unknown: true}
  part:  # "mañana" alone is tomorrow, and with its article the morning
    "[por|en|de|a] la mañana, de [la] madrugada, (por|en|a) la madrugada": {part: morning}
    "[por|en|de|a] la tarde, de tarde": {part: afternoon}
    (a|en|por) la (tardecita|nochecita), al (atardecer|anochecer): {part: evening}
    (por|en|de|a) la noche, de noche: {part: night}
  bare_part:
    temprano, tempranito, a primera hora: {part: morning}
    noche: {part: night}
  mealtime:  # between Spain's hours and Latin America's
    amanecer, salida del sol: {sun: sunrise}
    atardecer, puesta (de|del) sol, ocaso: {sun: sunset}
    anochecer, anochezca, oscurezca: {sun: dusk}
    desayuno: {hour: 8, minute: 30}
    almuerzo, hora de (comer|almorzar): {hour: 13, minute: 30}
    cena, hora de cenar: {hour: 20, minute: 30}
    después (de desayunar|del desayuno): {hour: 9, minute: 30}
    después (de comer|de almorzar|del almuerzo|de la comida): {hour: 15}
    después (de cenar|de la cena): {hour: 22}
    antes (de comer|de almorzar|del almuerzo|de la comida): {hour: 12}
    antes (de cenar|de la cena): {hour: 19}
