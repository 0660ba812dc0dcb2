"""The times that a clause gives."""

from collections.abc import Sequence

from actions.payloads import Json
from assistant.reader.labels import TIME_ROLES, Span
from assistant.reader.marked import UNITS, Marked
from engine.language.times import When
from engine.text.measures.finding import find_measures
from engine.text.measures.grammar import clock_time


def schedule_of(said: Marked, *, is_outing: bool) -> Json:
    """Two times of one role are from and until, if they are all that an outing has."""
    is_open = said.clause.act == "edit" and not said.spans("depart", "arrive")
    departs = times_of(said, said.spans("depart", *["when"] * (not is_open)) + parts_of_day(said))
    arrives = times_of(said, said.spans("arrive"))
    both = departs + arrives
    if is_outing and len(both) == 2 and _is_a_period(both[0][0], both[1][0]):
        departs, arrives = both[:1], both[1:]
    when = _last(said, times_of(said, said.spans("when"))) if is_open else None
    return {"depart": _last(said, departs), "arrive": _last(said, arrives), "when": when}


def _is_a_period(first: When, second: When) -> bool:
    """ "Ten" and "two" are, and "3 pm" and "2:30" are not."""
    if first.hour is None or second.hour is None:
        return False
    return (min(first.hours()), first.minute) < (max(second.hours()), second.minute)


def parts_of_day(said: Marked) -> list[Span]:
    """ "The morning" may be given as a length."""
    spans = (span for span in said.spans("target", "limit", "length") if not said.value(span, *UNITS))
    return [span for span in spans if (when := said.value(span, "time", "bare_part")) and not when.has_clock]


def when_of(said: Marked) -> When | None:
    return _last(said, times_of(said, said.spans(*TIME_ROLES)))


def _last(said: Marked, times: Sequence[tuple[When, Span]]) -> When | None:
    """It stands, on the day of those before it if it has none. They are quoted back."""
    if not times:
        return None
    said.unread += [said.words(span) for time, span in times[:-1] if time.in_minutes != 0]
    return times[-1][0].joined(times[0][0].day_alone()) or times[-1][0]


def times_of(said: Marked, spans: Sequence[Span]) -> list[tuple[When, Span]]:
    """The grammar reads a time with the words around it, such as "at" and "pm", and else by itself.

    Parts that go together are one time, with its last span.
    """
    start = said.clause.start
    if not spans:
        return []
    around = said.without([span for span in said.clause.spans if span not in spans])
    found, parts = find_measures(around, said.language, ("time", "mealtime")), []
    for span in spans:
        whole = [
            each.value for each in found if each.start + start < span.end and span.start < each.end + start
        ]
        part = whole[0] if whole else said.value(span, "time", "bare_part", "mealtime", "bare", "duration")
        if not whole and said.words(span).isdecimal():
            part = _by_digits(said.words(span))
        elif isinstance(part, float | int):
            part = When(in_minutes=part)
        parts += [(each, span) for each in whole or [part or said.not_read(span)] if each]
    times: list[tuple[When, Span]] = []
    for time, span in sorted(dict(parts).items(), key=lambda each: each[0].in_minutes != 0):
        if times and (both := times[-1][0].joined(time)):  # "now" comes first, and so gives way
            times[-1] = (both, span)
        else:
            times.append((time, span))
    return times


def _by_digits(digits: str) -> When | None:
    """ "7", "730" and "0730"."""
    hour, minute = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
    return clock_time(hour, minute, exact=digits.startswith("0"))
