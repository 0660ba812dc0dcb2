"""How numbers and listed words make lengths and times, in any language.

data/languages/en/measures.yml describes the kinds of word. Rules apply in order, each to all that the
earlier ones found. Durations are in minutes, distances in km and paces in km/h.
"""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from engine.language.times import When
from engine.text.measures.chart import Rule

_MOST_MINUTES_AS_M = 90  # "20m" is a time and "800m" a distance
_MOST_HOURS_AS_H = 6  # "2h" is a length and "17h" a time


def _same(value: Any, *_: Any) -> Any:
    return value


def _when(**said: Any) -> When | None:
    """None for an hour, a day or a length that cannot be."""
    with suppress(ValueError):
        when = When(**said)
        date(when.year or 2000, when.month or 1, when.day or 1)
        return when
    return None


@lru_cache(maxsize=4096)
def clock_time(hour: float, minute: float = 0, exact: bool = False) -> When | None:
    """From 1 to 12, the half of the day is open unless the time is `exact`. None if no clock shows it."""
    if hour == 24:
        return _when(hour=0, minute=minute, part="night")
    return _when(hour=hour, minute=minute, half_unknown=1 <= hour <= 12 and not exact)


def _shifted(clock: When, minutes: float) -> When | None:
    """A whole hour, moved by less than an hour: a quarter to one is 12:45."""
    if clock.hour is None or clock.minute or not 0 < abs(minutes) < 60:
        return None
    hour = (clock.hour - (minutes < 0)) % 24 or 12 * clock.half_unknown
    return _when(**clock.said() | {"hour": hour, "minute": minutes % 60})


def _beside_half(minutes: float, shift: float, clock: When) -> When | None:
    """ "Fünf vor halb sechs" is 5:25."""
    return _shifted(clock, shift + minutes) if abs(shift) == 30 and abs(minutes) <= 10 else None


def _in_half(clock: When, hours: int) -> When | None:
    if clock.hour is None or (clock.hour > 12 and not hours):
        return None
    return _when(hour=clock.hour % 12 + hours, minute=clock.minute)


def _joined(*pieces: Any) -> When | None:
    """None if two of them say the same thing differently, as two days do."""
    whens = [piece for piece in pieces if isinstance(piece, When)]
    return whens[0].joined(whens[-1]) if len(whens) > 1 else whens[0]


def _speed(km: float, minutes: float) -> float | None:
    return 60 * km / minutes if 1 <= minutes <= 40 else None


def _either_way(first: float, second: float, day_first: bool) -> When | None:
    usual, other = _when(day=first, month=second), _when(day=second, month=first)
    return (usual or other) if day_first else (other or usual)


_LENGTHS: list[Rule] = [
    ("number", "number point number", lambda whole, _, tenths: whole + tenths / 10 if tenths < 10 else None),
    ("amount", "one? number|few glue? glue? plus?", lambda _, n, _1, _2, plus: n + (plus or 0)),
    ("amount", "one plus?", lambda one, plus: one + (plus or 0)),
    ("share", "one|number? fraction", lambda n, fraction: (n or 1) * fraction),
    ("amount", "number range amount", lambda low, _, high: high if low < high else None),
    ("times", "amount|share glue? glue? one?", _same),
    ("duration", "times minutes plus|fraction?", lambda n, unit, more: (n + (more or 0)) * unit),
    ("duration", "minutes plus", lambda unit, more: (1 + more) * unit),
    ("duration", "times m", lambda n, _: n if n <= _MOST_MINUTES_AS_M else None),
    ("duration", "one? duration", lambda _, minutes: minutes),
    # "1h30" has minutes, but the 一 of 1時間一周 is none.
    ("count", "number", lambda n: n if 5 <= n < 60 else None),
    ("duration", "duration and? duration|count", lambda a, _, b: a + b if b < 60 and not a % 60 else None),
    ("distance", "times km plus|fraction?", lambda n, unit, more: (n + (more or 0)) * unit),
    ("distance", "km plus", lambda unit, more: (1 + more) * unit),
    ("distance", "times m", lambda n, _: n / 1000),
    ("pace", "amount kmh", lambda n, unit: n * unit),
    ("pace", "per_hour amount km|kmh", lambda _, n, unit: n * unit),
    # Runners give the minutes that a kilometre takes.
    ("lap", "digits|dotted_digits minutes?", lambda digits, _: digits[0] + digits[1] / 60),
    ("lap", "duration count? seconds?", lambda minutes, seconds, _: minutes + (seconds or 0) / 60),
    ("pace", "lap|number per|slash km", lambda minutes, _, unit: _speed(unit, minutes)),
    ("pace", "lap km lap_word?", lambda minutes, unit, _: _speed(unit, minutes)),
    ("pace", "per? km|distance lap", lambda _, km, minutes: _speed(km, minutes) if km == 1 else None),
    ("pace", "lap|number lap_word", lambda minutes, _: _speed(1, minutes)),
    ("pace", "lap_word lap|number", lambda _, minutes: _speed(1, minutes)),
]

_DAYS: list[Rule] = [
    ("nth", "number nth_mark", _same),
    ("date", "number|nth of? month", lambda day, _, month: _when(day=day, month=month)),
    ("date", "month one? number|nth day_mark?", lambda month, _, day, _1: _when(day=day, month=month)),
    ("date", "number slash number order", lambda a, _, b, order: _either_way(a, b, order)),
    ("date", "number slash number slash number", lambda y, _, m, _1, d: _when(year=y, month=m, day=d)),
    ("date", "number dash number dash number", lambda y, _, m, _1, d: _when(year=y, month=m, day=d)),
    ("date", "dotted_date", lambda said: _when(day=said[0], month=said[1], year=said[2])),
    ("date", "dotted_day nth_mark", lambda said, _: _when(day=said[0], month=said[1])),
    ("date", "date slash|of? number", lambda day, _, year: _when(**day.said() | {"year": year})),
    ("date", "number year_mark date", lambda year, _, day: _when(**day.said() | {"year": year})),
    ("date", "after_on nth closed", lambda _, day, _1: _when(day=day)),
    ("ignored", "street date", _same),
    ("day_of_month", "number day_mark", lambda day, _: _when(day=day)),
    ("named_day", "weekday", lambda weekday: When(weekday=weekday)),
    ("day", "named_day|date", _same),
    ("day", "named_day link? date", lambda _, _1, day: day),
    ("day", "named_day link? nth", lambda day, _, nth: _when(weekday=day.weekday, day=nth)),
    ("day", "dating_weekday number closed", lambda weekday, day, _: _when(weekday=weekday, day=day)),
    ("day", "which named_day", _joined),
    ("day", "named_day which_after", _joined),
    ("day", "in times days", lambda _, n, unit: _when(days_ahead=n * unit)),
    ("day", "times days later", lambda n, unit, _: _when(days_ahead=n * unit)),
]

# A `bare` time, such as 8 or 8.30, needs some word that shows it to be one. A `dial` is sure by itself.
_CLOCKS: list[Rule] = [
    ("dotted", "dotted_digits", lambda digits: clock_time(*digits)),
    ("bare", "number", clock_time),
    ("bare", "number count", lambda hour, minute: clock_time(hour, minute) if minute >= 10 else None),
    ("bare", "dotted", _same),
    ("whole", "number oclock", lambda hour, _: clock_time(hour)),
    ("marked", "number hour_mark", lambda hour, _: clock_time(hour)),
    ("bare", "marked", _same),
    ("whole", "marked", lambda clock: clock if not 1 <= clock.hour <= _MOST_HOURS_AS_H else None),
    ("whole", "after_at|after_by|after_since|after_day marked", lambda _, clock: clock),
    ("whole", "whole number", lambda clock, zero: None if zero else clock),
    ("count", "share", lambda share: 60 * share),
    ("count", "number minutes", lambda n, unit: n if unit == 1 else None),
    ("bare", "bare and|less count", lambda clock, sign, n: _shifted(clock, sign * n)),
    ("bare", "marked count", _shifted),
    ("dial", "whole", _same),
    ("dial", "digits oclock?", lambda digits, _: clock_time(*digits)),
    ("dial", "dotted oclock|hour_mark", _same),
    ("dial", "digits hour_mark", lambda digits, _: clock_time(*digits)),
    ("dial", "after_day dotted closed", lambda _, clock, _1: clock),
    ("dial", "whole and|less? count", lambda clock, sign, n: _shifted(clock, (sign or 1) * n)),
    ("dial", "whole count short", lambda clock, n, _: _shifted(clock, -n) if n <= 20 else None),
    ("dial", "less count whole", lambda _, n, clock: _shifted(clock, -n)),
    ("dial", "one? shift bare|whole", lambda _, n, clock: _shifted(clock, n)),
    ("dial", "count past bare|whole closed", lambda n, _, clock, _1: _shifted(clock, n)),
    ("dial", "after_by count to bare|whole closed", lambda _, n, _1, clock, _2: _shifted(clock, -n)),
    ("dial", "count before bare|whole closed", lambda n, _, clock, _1: _shifted(clock, -n)),
    ("dial", "count past shift bare|whole", lambda n, _, shift, clock: _beside_half(n, shift, clock)),
    ("dial", "count before shift bare|whole", lambda n, _, shift, clock: _beside_half(-n, shift, clock)),
    ("dial", "bare deadline", _same),
    ("dial", "bare|dial half", _in_half),
    ("dial", "noon link? dial", lambda _, _1, c: _in_half(c, 0 if c.hour in (10, 11) else 12)),
    ("clock", "bare part", _joined),
    ("clock", "part|bare_part? dial", _joined),
    ("clock", "dial part", _joined),
    ("time", "after_by|after_since bare closed", lambda _, clock, _1: clock),
    ("time", "after_at bare unnamed|closed", lambda _, clock, _1: clock),
]

_TIMES: list[Rule] = [
    ("time", "clock|day|part|moment", _same),
    ("time", "in one? duration", lambda _, _1, minutes: _when(in_minutes=minutes)),
    ("time", "duration later", lambda minutes, _: _when(in_minutes=minutes)),
    ("time", "day_of_month link? clock|part|bare_part", _joined),
    *[("time", "time|bare_part link? link? time|bare_part", _joined)] * 2,  # up to four pieces
]

RULES = [*_LENGTHS, *_DAYS, *_CLOCKS, *_TIMES]
