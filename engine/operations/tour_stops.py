"""A tour's stops that are given by kind, and its meals. Each is sought where the tour is at that time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from functools import cached_property
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from engine.base.clock import after, seconds_between
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.finding.recognising import same_kind
from engine.finding.wants import read_want
from engine.operations.finding import ChoiceRequest, choose_place
from engine.operations.registry import operation
from engine.operations.spots import Words
from engine.routing.trip import MAX_WORDS, NoRouteError
from engine.spots.meals import (
    MEAL_MINUTES,
    Meal,
    Sitting,
    meal_at,
    meal_minutes,
    mealtime_in,
    serves_meals,
    sittings,
)
from engine.spots.outing import LONGEST_MINUTES, MOST_STOPS, Outing, OwnStop
from engine.spots.slots import Slot, during
from engine.spots.suggestions import suggest
from engine.spots.tastes import of_kinds
from engine.spots.tours import Stop, outline

__all__ = [
    "KindRequest",
    "KindStop",
    "Meal",
    "Order",
    "Slot",
    "TimedStop",
    "Timing",
    "is_meal",
    "meal_named",
    "one_place_is_both",
    "stops_of_kind",
]

_STOP_MINUTES = 20  # at a place that is no spot and serves no meal
_MEAL = "restaurant"
_MEAL_WITHIN_MINUTES = 15
_CHOICES = 3
_SAME_M = 5
_ON_TIME_MINUTES = 20
_ERRAND_MINUTES = 5
_ERRANDS = ("toilets", "atm", "drinking_water", "pharmacy", "luggage_locker", "post_box", "bureau_de_change")
_MOST_MINUTES_OFF = 75  # for a stop of a kind to be made all the same
_DAY_MINUTES = 1440

Clock = time  # within `Timing`, that name is a field's


class Timing(BaseModel):
    """A stop begins about a `time` of day, or else lies a `share` of the way along. It takes `minutes`.

    Up to a quarter of the way it is the first stop, and from three quarters the last.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    share: float | None = Field(default=None, ge=0, le=1)
    time: Clock | None = None
    minutes: float | None = Field(default=None, ge=1, le=LONGEST_MINUTES)


class TimedStop(Timing):
    """A stop that the tour must have."""

    at: Place


class KindStop(Timing):
    """A stop of a kind, in the user's words. Without any, it is where an earlier plan had a meal.

    It lies `near` a place, or else where the tour is by then. `at`, an earlier choice, stays if it can.
    """

    what: Annotated[str, Field(max_length=200)] = ""
    near: Place | None = None
    at: Place | None = None
    meal: Meal | None = None  # the one that it is to be, if it is a restaurant
    filters: Words = ()
    without: Words = ()


# Pairs of stops, the first of which comes first. Words stand for the stop of that kind.
Order = tuple[tuple[Place | str, Place | str], ...]


class Wanted(NamedTuple):
    """`due` are the meals to stop for, which meet the `diet`. `of_sights` are the conditions on sights.

    `skip` has the ids of places not to choose.
    """

    kinds: Sequence[KindStop]
    timed: Sequence[TimedStop]
    due: Sequence[Sitting]
    diet: Sequence[str]
    no_food: Sequence[str]
    of_sights: Sequence[str]
    skip: Sequence[str]
    order: Order


class Filled(NamedTuple):
    """The outing with the stops that were chosen. `unfound` are the kinds of which none would do.

    `caveats` are sentences on how a choice falls short, such as by being of a wider kind. `times` are those
    that stops were asked to have. Kinds whose time is far outside the tour are `untimely`, and left out.
    """

    outing: Outing
    kinds: dict[Place, str]
    meals: dict[Place, Meal]
    unfound: list[str]
    caveats: list[str]
    times: dict[Place, time]
    untimely: list[str]

    def is_off_time(self, stop: Stop) -> bool:
        minute = seconds_between(self.outing.visitor.time, stop.enters) / 60
        asked = (clock for place, clock in self.times.items() if place.metres_to(stop.place) < 1)
        return any(abs(_minute(self.outing, clock) - minute) > _ON_TIME_MINUTES for clock in asked)


def fill(city: LiveCity, outing: Outing, wanted: Wanted) -> Filled:
    """A restaurant that was asked for is the meal that its words or its time name, or else the next."""
    earlier = [kind.at for kind in wanted.kinds if kind.at]
    keep = [place for place in outing.keep if all(place.metres_to(at) > _SAME_M for at in earlier)]
    timings: dict[Place, Timing] = {each.at: each for each in wanted.timed}
    slots = {place: _slot(outing, timing) for place, timing in timings.items()}
    outing = replace(outing, must=list(dict.fromkeys((*outing.must, *timings))), keep=keep, slots=slots)
    outing = replace(outing, pairs=_pairs(wanted.order, {}))
    chooser, due = _Chooser(city, outing, wanted), list(wanted.due)
    must, own, filled = list(outing.must), {}, Filled(outing, {}, {}, [], chooser.caveats, {}, [])

    def stop_at(place: Place, sitting: Sitting | None, *, is_asked: bool = True) -> None:
        listings = city.directory.at(place)
        hours = city.spots.calendar.hours(city.directory.hours_of(listings), None, outing.visitor.time)
        stay = min(MEAL_MINUTES if _is_eatery(city, place) else _STOP_MINUTES, outing.minutes / 2)
        if any(each.is_stop or each.tags.get("amenity") in _ERRANDS for each in listings[:1]):
            stay = _ERRAND_MINUTES
        if sitting:
            length = slots.get(place, Slot()).stay or sitting.stay
            at_table = during(hours, sitting.first, sitting.last + length)
            if at_table.entry(0, length) <= sitting.last or not is_asked:
                due[:] = [each for each in due if each.meal != sitting.meal]
                hours, stay, filled.meals[place] = at_table, sitting.stay, sitting.meal
        own[place] = OwnStop(stay, hours, is_asked)

    filled.times.update((place, each.time) for place, each in timings.items() if each.time)
    for place in outing.must:
        if city.spots.at(place) is None:
            timing = timings.get(place, Timing())
            stop_at(place, _sitting(outing, due, timing) if _is_eatery(city, place) else None)
    for kind in sorted(
        (k for k in wanted.kinds if k.what), key=lambda k: not (k.time or k.meal or mealtime_in(k.what))
    ):
        eats, usual = is_meal(city, kind.what), mealtime_in(kind.what)
        sitting = _sitting(outing, due, kind, usual) if eats else None
        if usual and not (sitting or kind.time) and kind.share is None:
            kind = kind.model_copy(update={"time": usual})
            sitting = _sitting(outing, due, kind, usual) if eats else None
        if eats and not (sitting or usual or filled.meals):  # a tour that spans no meal has this one
            sitting = sittings(outing.visitor.time, outing.minutes, asked=True, skipped=())[0]
        if (eats or not usual) and _minutes_off(outing, kind.time) > _MOST_MINUTES_OFF:
            filled.untimely.append(kind.what)
            continue
        kind = kind.model_copy(update={"near": kind.near or _neighbour(wanted.order, kind, filled.kinds)})
        is_sight = bool(of_kinds(city.spots, [kind.what]).any())
        spot = chooser.spot(kind) if is_sight else None
        filters = (*kind.filters, *(wanted.of_sights if is_sight else wanted.diet if eats else ()))
        kind = kind.model_copy(update={"filters": tuple(dict.fromkeys(filters))[:MAX_WORDS]})
        if not (chosen := spot or chooser.place(kind, sitting, eats=eats)):
            filled.unfound.append(" ".join((*kind.filters, kind.what)))
            continue
        must.append(chosen)
        filled.kinds[chosen] = kind.what
        if kind.time and (eats or not usual):  # breakfast is whenever the day begins
            filled.times[chosen] = kind.time
        if any(each is not None for each in (kind.share, kind.time, kind.minutes)):
            slots[chosen] = _slot(outing, kind)
        if not is_sight or city.spots.at(chosen) is None:
            stop_at(chosen, sitting)
    tables = [kind for kind in wanted.kinds if not kind.what]
    for left, sitting in list(zip(range(len(due), 0, -1), due, strict=True)):
        table = tables[-left] if len(tables) >= left else KindStop()
        if chosen := chooser.place(
            table.model_copy(update={"filters": tuple(wanted.diet)}), sitting, eats=True
        ):
            must.append(chosen)
            stop_at(chosen, sitting, is_asked=False)
    return filled._replace(
        outing=replace(
            outing, must=must, own=own, of_kinds=filled.kinds, pairs=_pairs(wanted.order, filled.kinds)
        )
    )


def _places(stop: Place | str, chosen: dict[Place, str]) -> list[Place]:
    return [stop] if isinstance(stop, Place) else [place for place, what in chosen.items() if what == stop]


def _pairs(order: Order, chosen: dict[Place, str]) -> list[tuple[Place, Place]]:
    """Where the tour has several of a kind, the order is of the last that was asked for."""
    return [
        (a, b) for one, other in order for a in _places(one, chosen)[-1:] for b in _places(other, chosen)[-1:]
    ]


def _neighbour(order: Order, kind: KindStop, chosen: dict[Place, str]) -> Place | None:
    """The stop that it follows, or else the one that it precedes."""
    others = [*(a for a, b in order if b == kind.what), *(b for a, b in order if a == kind.what)]
    return next((place for other in others for place in _places(other, chosen)), None)


def meal_named(words: str, clock: time | None = None) -> Meal | None:
    """Lunch or dinner, if the words name one or else the time does."""
    meal = meal_at(usual) if (usual := mealtime_in(words) or clock) else None
    return None if meal == "meal" else meal


def _sitting(outing: Outing, due: list[Sitting], timing: Timing, usual: time | None = None) -> Sitting | None:
    """The meal that a restaurant is. A time or a share that was asked for overrules the meal's own hours."""
    start, minutes = outing.visitor.time, outing.minutes
    if timing.time or timing.share is not None:
        minute = _minute(outing, timing.time) if timing.time else (timing.share or 0) * minutes
        minute = min(max(minute, 0), minutes - meal_minutes(minutes))
        meal = meal_at(usual or after(start, 60 * minute).time())
        return Sitting(meal, 0, minute, minutes, meal_minutes(minutes))
    if not usual:
        asked = timing.meal if isinstance(timing, KindStop) else None
        return min(due, key=lambda each: each.meal != asked, default=None)
    possible = sittings(start, minutes, asked=True, skipped=())
    return next((each for each in possible if each.meal == meal_at(usual) != "meal"), None)


def _slot(outing: Outing, timing: Timing) -> Slot:
    """A time that the tour does not reach makes the stop its first or last."""
    if timing.time and _minutes_off(outing, timing.time):
        return Slot(float(_minute(outing, timing.time) > 0), None, timing.minutes)
    return Slot(timing.share, _minute(outing, timing.time) if timing.time else None, timing.minutes)


def _minutes_off(outing: Outing, clock: time | None) -> float:
    """How far a time lies before the tour, or after the last at which a stop can begin."""
    minute = _minute(outing, clock) if clock else 0
    return max(-minute - _STOP_MINUTES / 2, minute - max(outing.minutes - meal_minutes(outing.minutes), 0), 0)


def _minute(outing: Outing, clock: time) -> float:
    """Of the tour, which may run past midnight."""
    start = outing.visitor.time
    minute = seconds_between(start, datetime.combine(start.date(), clock, start.tzinfo)) / 60
    return minute + _DAY_MINUTES if minute + _DAY_MINUTES <= outing.minutes else minute


def _is_eatery(city: LiveCity, place: Place) -> bool:
    return any(serves_meals(listing.tags) for listing in city.directory.at(place))


class _Chooser:
    def __init__(self, city: LiveCity, outing: Outing, wanted: Wanted) -> None:
        self.caveats: list[str] = []
        self._mealtimes = [sitting.usual + sitting.stay / 2 for sitting in wanted.due]
        self._city, self._outing, self._skip, self._no_food = city, outing, list(wanted.skip), wanted.no_food
        taken = map(city.spots.at, (*outing.must, *outing.keep))
        self._taken = [*outing.visitor.unwanted, *(spot for spot in taken if spot is not None)]

    def spot(self, kind: KindStop) -> Place | None:
        spots, outing = self._city.spots, self._outing
        if kind.at:
            return kind.at if spots.at(kind.at) is not None else None
        near, minutes = self._where(kind, None)
        others = np.flatnonzero(~of_kinds(spots, [kind.what])).tolist()
        visitor = replace(
            outing.visitor,
            time=spots.calendar.after(outing.visitor.time, minutes),
            origin=Place(lat=near.lat, lon=near.lon),
            unwanted=self._taken + others,
            want=(),
            avoid=(),
        )
        found = [each.spot for each in suggest(self._city, visitor, 1, here_too=True).spots]
        self._taken += found
        return spots.place(found[0], outing.language) if found else None

    def place(self, kind: KindStop, sitting: Sitting | None, *, eats: bool) -> Place | None:
        (near, minutes), visitor = self._where(kind, sitting), self._outing.visitor
        no_food = [word for word in self._no_food if eats and not same_kind(word, kind.what)]
        filters, without = kind.filters, (*kind.without, *no_food)[:MAX_WORDS]
        request = ChoiceRequest(
            what=kind.what or _MEAL,
            filters=filters,
            without=without,
            near=near,
            time=self._city.spots.calendar.after(visitor.time, minutes),
            stay_minutes=sitting.stay if sitting else _STOP_MINUTES,
            open=not (kind.what or filters),
            max_minutes=None if kind.what or filters else _MEAL_WITHIN_MINUTES,
            limit=_CHOICES if kind.at else 1,
            skip=tuple(self._skip),
            language=self._outing.language,
            **visitor.travel.model_dump(include={"mode", "step_free", "pace_kmh"}),
        )
        try:
            found = choose_place(self._city, request)
        except NoRouteError:
            return None
        cards = found.places
        self.caveats += found.not_honoured if (kind.what or filters or without) and not kind.at else []
        again = [card for card in cards if kind.at and kind.at.metres_to(card.place) <= _SAME_M]
        if card := next(iter(again or cards), None):
            self._skip += filter(None, [card.id])
        return card.place if card else None

    def _where(self, kind: KindStop, sitting: Sitting | None) -> tuple[Place, float]:
        """The place to seek from, and the minutes into the tour."""
        length, slot = self._outline[-1][1], _slot(self._outing, kind)
        asked = sitting.usual if sitting else slot.minute
        if asked is None and slot.share is not None:
            asked = (slot.share if slot.is_timed else slot.rank > 0) * length
        asked = asked and min(max(asked, 0), self._outing.minutes)
        if given := kind.at or kind.near:
            leaves = min((given.metres_to(stop), leaves) for stop, leaves in self._outline)[1]
            return given, leaves if asked is None else asked
        # Unless told where, it breaks the longest stretch without a meal.
        stretch = max(pairwise(sorted([0, *self._mealtimes, length])), key=lambda ends: ends[1] - ends[0])
        minutes = sum(stretch) / 2 if asked is None else asked
        near, leaves = min(self._outline, key=lambda stop: abs(stop[1] - minutes))
        return (self._outing.end or near if slot.rank > 0 else near), leaves if asked is None else asked

    @cached_property
    def _outline(self) -> list[tuple[Place, float]]:
        return outline(self._city, self._outing)


def is_meal(city: LiveCity, what: str) -> bool:
    """Whether places of that kind are for a meal, as those for "ramen" are and those for "coffee" are not."""
    rows = read_want(city.directory, what).rows[:9].tolist()
    return 2 * sum(serves_meals(city.directory.listing(row).tags) for row in rows) > len(rows)


def one_place_is_both(city: LiveCity, one: str, other: str) -> bool:
    """Whether the city has a place of both kinds."""
    first, second = (read_want(city.directory, what[:200]).rows for what in (one, other))
    return bool(np.isin(first, second).any())


class KindRequest(BaseModel):
    what: Annotated[str, Field(max_length=200)]
    stops: tuple[Place, ...] = Field(max_length=MOST_STOPS)


@operation()
def stops_of_kind(city: LiveCity, request: KindRequest) -> list[Place]:
    """Give those of a tour's stops that are of a kind, such as "museum" or "cafe"."""
    is_of_kind, rows = of_kinds(city.spots, [request.what]), read_want(city.directory, request.what).rows

    def fits(place: Place) -> bool:
        if (spot := city.spots.at(place)) is not None and is_of_kind[spot]:
            return True
        return any(listing.row in rows for listing in city.directory.at(place))

    return list(filter(fits, request.stops))
