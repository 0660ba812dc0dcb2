"""When a tour stops to eat."""

from collections.abc import Collection
from datetime import datetime, time, timedelta
from typing import Literal, NamedTuple

from engine.base.clock import seconds_between
from engine.osm.features import Tags
from engine.text.measures.finding import find_measures

Meal = Literal["lunch", "dinner", "meal"]

MEAL_MINUTES = 50
_LONG_MINUTES = 210  # a shorter tour has a meal only on request
_LEAD_MINUTES = 10  # to get there, and away again


class _Times(NamedTuple):
    """When a meal begins. A tour spans it if it is under way at the `usual` time and still at the `last`."""

    first: time
    usual: time
    last: time


_TIMES: dict[Meal, _Times] = {
    "lunch": _Times(time(11, 30), time(12, 30), time(14)),
    "dinner": _Times(time(18), time(19), time(20, 30)),
}


class Sitting(NamedTuple):
    """It begins between `first` and `last`, at best at `usual`. All are minutes from the tour's start."""

    meal: Meal
    first: float
    usual: float
    last: float
    stay: float


def sittings(start: datetime, minutes: float, *, asked: bool, skipped: Collection[Meal]) -> list[Sitting]:
    """The meals that a tour spans. If one is `asked` for, then at least one: at a mealtime, if any fits."""
    stay = meal_minutes(minutes)
    latest = minutes - stay - _LEAD_MINUTES
    spanned, touched = [], []
    for day in (start.date(), start.date() + timedelta(days=1)):
        for meal, times in _TIMES.items():
            first, usual, last = (
                seconds_between(start, datetime.combine(day, each, start.tzinfo)) / 60 for each in times
            )
            if meal not in skipped and first + 2 * _LEAD_MINUTES <= latest and last >= 2 * _LEAD_MINUTES:
                touched.append(Sitting(meal, first, min(max(usual, _LEAD_MINUTES), latest), last, stay))
                if usual >= 0 and last <= minutes and minutes >= _LONG_MINUTES:
                    spanned.append(touched[-1])
    if not asked:
        return spanned
    return touched or [Sitting("meal", 0, (minutes - stay) / 2, minutes, stay)]


def meal_minutes(tour_minutes: float) -> float:
    return min(MEAL_MINUTES, 5 * max(tour_minutes // 15, 1))


def meal_at(clock: time) -> Meal:
    """What a meal that begins then is called."""
    return "lunch" if 11 <= clock.hour < 16 else "dinner" if clock.hour >= 17 else "meal"


def mealtime_in(words: str) -> time | None:
    """The usual time of the meal that words such as "vegan dinner" name."""
    whens = (found.value for found in find_measures(words, None, ("mealtime",)))
    return next((time(when.hour, when.minute) for when in whens if not when.sun), None)


def serves_meals(tags: Tags) -> bool:
    return tags.get("amenity") in ("restaurant", "fast_food", "food_court")
