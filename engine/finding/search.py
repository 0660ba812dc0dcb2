"""From a want to its best places, and what had to give way to find any."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.finding.chains import verdicts
from engine.finding.directory import NOTHING, Directory
from engine.finding.nearest import Approach, Reached, best
from engine.finding.needs import Need, conditions_of, filters, need, stand_ins
from engine.finding.wants import Condition, Want
from engine.osm.hours import Calendar

# In minutes: what a listing counts as further away than it is.
_UNKNOWN = 1.0  # times how little it is known
_UNKNOWN_FOR_THE_BEST = 25.0
_NAMELESS = 2.5  # a patch of grass is seldom the park that is meant
_UNMENTIONED = 4.0  # it has the cuisine, and nothing says that it has the dish
_NO_KITCHEN = 10.0  # a bar or a cafe, for one who wants a cuisine
_NO_HOURS = 0.5
_NO_HOURS_AT_NIGHT = 8.0
_NO_HOURS_FOR_A_STOP = 3.0
_CLOSED = 25.0
_ACCESS_UNKNOWN = 3.0
_NIGHT = (22, 7)
_SAME_M = 60
_FAR_MINUTES = 10
_WELL_KNOWN, _MOST_CLOSED = 0.5, 3
_OPEN_FIRST: list[list[bool | None]] = [[True], [None]]
_ANY_HOURS: list[list[bool | None]] = [[True, None, False]]


class Asked(NamedTuple):
    """With `level`, no place has steps. A `stop` must not be closed for that many minutes.

    A place is to be open at the `moment`, if one was named, and else on arrival.
    """

    time: datetime
    limit: int
    skipped: Ints = NOTHING
    favoured: Ints = NOTHING  # the choice, if it fits at all
    level: bool = False
    most_minutes: float = math.inf
    stop: float | None = None
    moment: datetime | None = None
    can_reach: Callable[[Reached], bool] = lambda _: True

    def there(self, calendar: Calendar, reached: Reached, stay: float = 0) -> datetime:
        return calendar.after(self.moment or self.time, stay + (0 if self.moment else reached.minutes))


@dataclass
class Findings:
    """`instead` is a wider need, taken for lack of any. Of the `unrecorded` these places tell nothing.

    With `all_closed`, there are such places, but none is open. With `has_nearer`, those that meet the
    conditions are far, and near ones of which that is not recorded follow them.
    """

    reached: list[Reached] = field(default_factory=list)
    instead: Need | None = None
    unrecorded: list[Condition] = field(default_factory=list)
    all_closed: bool = False
    has_nearer: bool = False


class Search:
    def __init__(
        self, directory: Directory, calendar: Calendar, approach: Approach, want: Want, asked: Asked
    ) -> None:
        self._directory, self._calendar, self._approach = directory, calendar, approach
        self._want, self._asked = want, asked
        self._mentioning = set(want.mentioning.tolist())
        keen = [
            directory.meeting(each.filter.best)
            for each in want.conditions
            if each.is_wanted and each.filter.best
        ]
        keen += [directory.meeting(each.best) for each in want.needs if each.best]
        self._renown = max(
            [_UNKNOWN_FOR_THE_BEST if want.wants_renown else _UNKNOWN, *(each.renown for each in want.needs)]
        )
        is_a_meal = any(each.is_cuisine for each in want.needs)
        self._kitchens = directory.meeting(conditions_of("kitchen")) if is_a_meal else None
        self._specialists = set(np.concatenate(keen).tolist()) if keen else None
        self._has_door = all(each.has_door for each in want.needs)
        self._level = directory.meeting(filters()["wheelchair"].yes) if asked.level else None

    def findings(self) -> Findings:
        """A condition that no place is recorded to meet gives way before the kind does."""
        all_closed = False
        for instead, rows in self._kinds():
            for unrecorded, meeting in self._meeting(rows):
                kept = np.intersect1d(meeting, self._asked.favoured) if len(self._asked.favoured) else NOTHING
                if reached := (len(kept) and self._best(kept)) or self._best(meeting):
                    nearer = [] if unrecorded else self._nearer(rows, meeting, reached)
                    reached = [*reached[: self._asked.limit - len(nearer)], *nearer]
                    return Findings(reached, instead, unrecorded, has_nearer=bool(nearer))
                if self._want.must_be_open or self._asked.stop is not None:
                    all_closed |= bool(best(self._approach, meeting, 1, self._beyond_reach))
                if len(self._asked.skipped) and len(np.intersect1d(rows, self._asked.skipped)):
                    return Findings(all_closed=all_closed)  # there are no more of what was shown
        return Findings(all_closed=all_closed)

    def lacking(self) -> list[str]:
        """Those of the things joined by "or" of which none is within reach."""
        return [
            said for said, rows in self._want.choices if not best(self._approach, rows, 1, self._beyond_reach)
        ]

    def well_known_closed(self, reached: list[Reached]) -> list[Reached]:
        """Those that one would miss in a list of open places, if that ran short of any known to be."""
        if (
            not self._want.must_be_open
            or sum(bool(self.is_open(each)) for each in reached) >= self._asked.limit
        ):
            return []
        rows = self._want.rows[self._directory.arrays.known[self._want.rows] >= _WELL_KNOWN]
        return best(self._approach, rows, _MOST_CLOSED, self._unless_closed)

    def _unless_closed(self, reached: Reached) -> float:
        return self._beyond_reach(reached) if self.is_open(reached) is False else math.inf

    def is_open(self, reached: Reached, stay: float = 0) -> bool | None:
        if not (hours := self._directory.hours(reached.row)):
            return None
        return self._calendar.is_open(hours, self._asked.there(self._calendar, reached, stay))

    def _kinds(self) -> Iterator[tuple[Need | None, Ints]]:
        """A list may offer a kiosk for a fountain. A stop is chosen unasked, so only other food stands in."""
        yield None, self._want.rows
        needs = (
            each for each in self._want.needs if self._asked.stop is None or each.is_dish or each.is_meal
        )
        first = next((each for each in needs if each.otherwise), None)
        for wider in stand_ins(first) if first else ():
            yield wider, self._directory.meeting(wider.tags)
        diets = [each.filter for each in self._want.conditions if each.is_wanted and each.filter.is_essential]
        if diets and any(each.is_dish for each in self._want.needs):  # the diet matters more than the dish
            yield need(diets[0].on), self._directory.meeting(need(diets[0].on).tags)

    def _nearer(self, rows: Ints, meeting: Ints, reached: list[Reached]) -> list[Reached]:
        """For a list whose best is far or closed, those at under half the way that are not known to fail."""
        least = min(_effort(each) + _CLOSED * (self.is_open(each) is False) for each in reached)
        if least < _FAR_MINUTES or self._asked.limit == 1 or self._asked.stop is not None:
            return []
        *_, (_, loosest) = self._meeting(rows)
        found = self._best(np.setdiff1d(loosest, meeting))
        return [each for each in found if 2 * _effort(each) < least][: self._asked.limit - 1]

    def _meeting(self, rows: Ints) -> Iterator[tuple[list[Condition], Ints]]:
        """Those that meet every condition, and then with more and more of them only not known to fail."""
        directory, conditions = self._directory, list(dict.fromkeys(self._want.conditions))
        rows = rows[~_among(rows, self._want.unwanted)]
        if len(self._asked.skipped):
            rows = np.setdiff1d(rows, self._asked.skipped, assume_unique=True)
        if self._asked.level:
            rows = rows[~_among(rows, directory.meeting(filters()["wheelchair"].no))]
        meets = {}
        for each in conditions:
            yes, no = (_among(rows, known) for known in verdicts(directory, each.filter))
            meets[each] = (yes, no & ~yes) if each.is_wanted else (no & ~yes, yes)
        rarest = sorted(
            (each for each in conditions if not each.filter.is_essential), key=lambda c: meets[c][0].sum()
        )
        for count in range(len(rarest) + 1):
            kept = np.ones(len(rows), bool)
            for each, (yes, no) in meets.items():
                kept &= ~no if each in rarest[:count] else yes
            yield rarest[:count], rows[kept]

    def _best(self, rows: Ints) -> list[Reached]:
        """If they must be open, those that are known to be come before any whose hours are not recorded."""
        found: list[Reached] = []
        for states in _OPEN_FIRST if self._want.must_be_open else _ANY_HOURS:
            these = rows[self._directory.arrays.hours[rows] > 0] if states == [True] else rows
            spare = 2 + self._asked.limit // 5  # for those that turn out to be there twice, or out of reach
            for each in best(
                self._approach, these, self._asked.limit + spare, partial(self._handicap, states)
            ):
                is_new = len(found) < self._asked.limit and not any(self._is_same(each, one) for one in found)
                if is_new and self._asked.can_reach(each):
                    found.append(each)
            if len(found) == self._asked.limit:
                break
        return found

    def _beyond_reach(self, reached: Reached) -> float:
        return math.inf if _effort(reached) > self._asked.most_minutes else 0

    def _handicap(self, states: list[bool | None], reached: Reached) -> float:
        arrays, stop, row = self._directory.arrays, self._asked.stop, reached.row
        is_open = self.is_open(reached)
        if is_open not in states or (stop is not None and False in (is_open, self.is_open(reached, stop))):
            return math.inf
        minutes = self._renown * (1 - float(arrays.known[row]))
        minutes += _CLOSED * (is_open is False) + _UNMENTIONED * bool(
            self._mentioning and row not in self._mentioning
        )
        minutes += _UNMENTIONED * (self._specialists is not None and row not in self._specialists)
        minutes += _NO_KITCHEN * (self._kitchens is not None and not _has(self._kitchens, row))
        if not arrays.is_named[row] and (self._has_door or arrays.radius_m[row] > 8):
            minutes += _NAMELESS
        if is_open is None and self._has_door:
            is_day = _NIGHT[1] <= self._asked.time.hour < _NIGHT[0]
            minutes += (_NO_HOURS if stop is None else _NO_HOURS_FOR_A_STOP) if is_day else _NO_HOURS_AT_NIGHT
        if self._level is not None and self._has_door and not _has(self._level, row):
            minutes += _ACCESS_UNKNOWN
        return minutes + self._beyond_reach(reached)

    def _is_same(self, one: Reached, other: Reached) -> bool:
        """A map may have a place both as a point and as its building, and a stop on both sides."""
        directory = self._directory
        names = [directory.listing(each.row).tags.get("name") for each in (one, other)]
        apart_m = math.dist(directory.arrays.xy[one.row], directory.arrays.xy[other.row])
        reach_m = _SAME_M + directory.arrays.radius_m[[one.row, other.row]].max() if names[0] else _SAME_M / 4
        return bool(names[0] == names[1] and apart_m < reach_m)


def _effort(reached: Reached) -> float:
    return reached.minutes if reached.detour is None else reached.detour


def _has(rows: Ints, row: int) -> bool:
    return bool(_among(np.array([row], np.int32), rows)[0])


def _among(rows: Ints, others: Ints) -> np.ndarray:
    """As `np.isin`, for sorted `others`."""
    if not len(others):
        return np.zeros(len(rows), bool)
    found: np.ndarray = others[np.searchsorted(others, rows).clip(max=len(others) - 1)] == rows
    return found
