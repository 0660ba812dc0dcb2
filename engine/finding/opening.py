"""The time at which a place is to be open, from words such as "past nine", "on Sunday" or "late"."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from engine.base.clock import after
from engine.language.codes import Language
from engine.language.times import When
from engine.text.measures.finding import find_measures, find_when

# By their ids among the asides of each language's finding.yml.
NAMED_TIMES = {
    "late": When(days_ahead=0, hour=22),
    "early": When(hour=7, minute=30),
    "lunchtime": When(hour=12, minute=30),
    "dinnertime": When(hour=19, minute=30),
}
LEADS = frozenset(("until", "past", "before"))
_MIDDAY = 13  # "open on Sunday" is judged when most places that open at all are


class OpenAt(NamedTuple):
    """With `may_close`, a place that closes at that very time will do."""

    when: When
    may_close: bool = False

    def time(self, leaves: datetime, now: datetime) -> datetime:
        """One who leaves later today, as in "after 6 tonight", means that hour of today."""
        since = now if now.date() == leaves.date() and now < leaves else leaves
        return max(self.when.resolve(since), since)

    def moment(self, time: datetime) -> datetime:
        """When the door is tried, for that `time`."""
        return after(time, -60 * self.may_close)


def read_opening(text: str, asides: Collection[str], language: Language) -> OpenAt | None:
    """`asides` are the ids of those that the text has."""
    when = find_when(text) or find_when(text, language)
    named = next((NAMED_TIMES[id] for id in asides if id in NAMED_TIMES), None)
    if not LEADS.isdisjoint(asides) and not (when and when.has_clock):
        hours = [int(each.value) for each in find_measures(text) if each.kind == "number" and each.value < 24]
        clock = When(hour=hours[0], half_unknown=hours[0] <= 12) if hours else None
        when = when.joined(clock) if when and clock else when or clock
    if when is None or (named and when.in_minutes == 0):
        return OpenAt(named) if named else None
    if named and not when.has_clock:  # "late on Friday"
        when = when.day_alone().model_copy(update={"hour": named.hour, "minute": named.minute})
    elif when.half_unknown and when.part is None and not LEADS.isdisjoint(asides):
        when = when.model_copy(update={"part": _part_of_day(when, "before" in asides)})
    elif not when.has_clock and when.part is None and when.said() != {"days_ahead": 0}:
        when = when.model_copy(update={"hour": _MIDDAY})
    return OpenAt(when, "until" in asides)


def _part_of_day(when: When, is_before: bool) -> str | None:
    """ "Before 8" is in the morning, and "past 9" and "until 11" are not."""
    hour = (when.hour or 0) % 12
    if hour < 5:
        return None
    return "morning" if is_before else "evening"
