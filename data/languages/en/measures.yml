# The words of lengths and times, which engine/text/measures/grammar.py joins. The names of months and weekdays come from Babel.
# A kind lists phrases, or phrases by their value. A language leaves out the kinds that it does not need.
# List every form that people type: nothing here is inflected for you. Kinds that English does not need:
#   number, nth    numbers in words, by their value, where `numerals` cannot read them: {5: "viisi, viiden"}
#   at             leads to nothing but an hour: "alle", "klo", "a las"
#   deadline       follows a number and makes it an hour: "17 mennessä"
#   hour_mark      follows an hour of the clock and a number of hours alike, and so is also under `minutes`: "17h30", "1h30"
#   before         as `to`, but sure without a word to lead it: "zehn vor sechs", "kymmentä vaille kuusi"
#   less           takes minutes off the hour before it: {-1: "moins, moins le"}
#   which_after    under `times`, as `which` but after the weekday: "lundi prochain"
# Kinds that others use differently:
#   shift          "halb sechs" and "puoli kuusi" are 5:30, so {-30: halb}
#   few            any amount that is one word: {1.5: anderthalb}
#   duration       any length that is one word: {15: Viertelstunde, 60: tunti}
#   nth_mark       may be ".", which also makes "5.1." a date
#   whole          under `times`, also an hour that is one word: {"viideltä, viideksi": {hour: 5, half_unknown: true}}
# Beside `numerals`, a language may have:
#   accents        the parts of numbers that text2num reads only with their accents: {funf: fünf}
#   plain_days     true if a plain number after a weekday is its date: "el viernes 12"
#   compounds      true if a weekday joins a part of the day ("Freitagabend"), and listed tens join ones

numerals: text2num  # what reads numbers in words: text2num (de, en, es, fr, it, nl, pt), cn2an, or nothing

words:
  item: {1: "top, former", 2: "middle, other", -1: "last, final, latter, bottom"}  # a place in a list; from its end if below zero
  run: {1: "first, top", -1: "last, final, bottom"}  # before a number: "the first two"
  next_item: next, following
  one: a, an, the, another
  few: {2: couple, 3: few, 12: dozen}
  fraction: {0.5: half, 0.25: "quarter, quarters"}
  plus: {0.5: "and a half, and half", 0.25: and a quarter}
  glue: of, more, extra, good, full, whole, ish, additional, odd  # may stand between a number and its unit
  range: to, or
  and: and
  minutes: {1: "minute, minutes, min, mins, mn, minuts, mintues", 60: "hour, hours, hr, hrs, h"}
  duration: {240: "half day, half a day", 420: "full day, whole day"}
  days: {1: "day, days", 7: "week, weeks"}
  km:
    1: km, kms, k, kilometre, kilometres, kilometer, kilometers, klicks
    0.001: metre, metres, meter, meters
    1.609: mile, miles, mi
    0.000914: yards
    0.00075: steps, paces
  kmh:
    1: km/h, kmh, kph, km per hour, km an hour, kilometres an hour, kilometres per hour, kilometers per hour
    1.609: mph, miles per hour, miles an hour
  per: per, a, each, every
  lap_word: pace, splits  # makes a time one for each kilometre
  seconds: s, sec, secs, seconds

  oclock: o'clock, oclock
  half: {0: "am, a.m", 12: "pm, p.m"}  # of the day
  shift: {30: "half past, half", 15: "quarter past, quarter after", -15: "quarter to, quarter till"}  # minutes, before an hour
  past: past
  to: to
  # A plain number is an hour after `by` or `since` if a mark, a time or a `follower` comes next: not so "at 2 cafes".
  # After `at`, for words that lead to nothing but hours, it is one unless a name comes next.
  by: at, by, around, about, before, after, until, till, til, at about, at around
  since: from, since
  follower: >-
    and, or, to, from, for, with, without, but, so, then, if, please, pls, instead, sharp, ish, latest, via, near, i, we, because,
    is, it, until, till, by, leaving, starting, going, heading, walking, would, works, not, no, thanks
  link: at, on, in, the, this, around, about, by, before, after  # may stand between the pieces of one time

  weekday: {0: "mon, mondays", 1: "tue, tues, tuesdays", 2: "wed, weds, wednesdays", 3: "thu, thur, thurs, thursdays",
    4: "fri, fridays", 5: "on sat, saturdays", 6: "on sun, sundays"}
  month: {9: sept}
  nth_mark: st, nd, rd, th
  of: of
  "on": on the, for the, until the, make it the  # before a day without its month
  in: in, in about, in around
  later: from now

  # These only hide a shorter reading.
  ignored: >-
    24/7, 1/2 day, 1/2 way, one by one, may be, may have, may not, may run, may take, may also, for now, by now, now and then,
    at one point, at one time, wait a minute

# Words that stand for a partial time, with the fields of `When` in engine/language/times.py.
times:
  moment:
    now, right now, rn, at the moment, this minute, this second, right away, straight away, immediately, asap, as soon as possible: {in_minutes: 0}
    tonight, tonite, this night: {days_ahead: 0, part: night}
    last night: {days_ahead: -1, part: night}
    this morning: {days_ahead: 0, part: morning}
    this afternoon: {days_ahead: 0, part: afternoon}
    this evening: {days_ahead: 0, part: evening}
    this weekend, this wkend, at the weekend, on the weekend: {weekday: 5}
    next week: {weeks_ahead: 1}
    christmas day: {month: 12, day: 25}
    christmas eve: {month: 12, day: 24}
    new year's day: {month: 1, day: 1}
    new year's eve: {month: 12, day: 31}
    today: {days_ahead: 0}
    tomorrow, tmoro, tmrw, tmr, tomorow, tommorow, tommorrow: {days_ahead: 1}
    the day after tomorrow, day after tomorrow: {days_ahead: 2}
    yesterday: {days_ahead: -1}
  which:  # before a weekday
    next, this coming: {days_ahead: 1}
    last: {days_ahead: -7}
  whole:
    noon, midday, 12 noon, lunchtime: {hour: 12}
    midnight, 12 midnight: {hour: 0, part: night}
  part:
    in the morning: {part: morning}
    in the afternoon: {part: afternoon}
    in the evening: {part: evening}
    at night: {part: night}
  bare_part:  # a time only beside another: not so "night life"
    morning, early morning: {part: morning}
    afternoon: {part: afternoon}
    evening: {part: evening}
    night: {part: night}
  mealtime:  # a time only where one is looked for: "until dinner"
    sunrise, sunup, dawn, daybreak: {sun: sunrise}
    sunset, sundown: {sun: sunset}
    dusk, dark, nightfall: {sun: dusk}
    breakfast: {hour: 8, minute: 30}
    lunch, lunchtime: {hour: 12, minute: 30}
    dinner, supper, dinnertime: {hour: 19}
    after breakfast: {hour: 9, minute: 30}
    after lunch: {hour: 14}
    after dinner, after supper: {hour: 21}
    before lunch: {hour: 11, minute: 30}
    before dinner: {hour: 18}
