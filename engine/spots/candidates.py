"""The places that a tour may stop at, each with its worth, its stay and its hours."""

from typing import NamedTuple

import numpy as np

from engine.base.geo import Place
from engine.osm.hours import Hours
from engine.routing.trip import NoRouteError
from engine.spots.area import Area
from engine.spots.outing import Outing, OwnStop
from engine.spots.slots import Slot
from engine.spots.suggestions import (
    Visitor,
    allowed,
    best_first,
    estimated_minutes,
    is_behind_steps,
)
from engine.spots.tastes import SUITS, Taste, of_kinds

CANDIDATES = 36
_OWN_STOP_MINUTES = 20  # at a place that the user adds and that is not a spot
_MUST_SEE_MINUTES = 60  # however quickly it is seen, it is worth a visit of this length
_OUTSIDE_MINUTES = _LEAST_MINUTES = 10
_BY_DAY = range(10, 17)
_IN_VIEW_M = 80  # beyond its radius
_KEENNESS = 4.0  # a spot's value grows by e for each quarter of renown
_OFF_TASTE = 0.015  # what a spot keeps of its value if it meets no wish: it only fills spare time
_KEPT, _SUGGESTED, _MUST = 1e3, 2e4, 1e5  # the bonus of an earlier stop, of a meal, and of one asked for
_OF_A_KIND = _MUST / 2


class Candidate(NamedTuple):
    place: Place
    spot: int | None
    stay: float
    hours: Hours
    value: float
    bonus: float = 0
    group: int | None = None  # of those that are more of the same
    outside: bool = False  # it is only looked at, as the way in has steps
    slot: Slot = Slot()

    @property
    def is_asked_for(self) -> bool:
        return self.bonus not in (0, _SUGGESTED)

    def fits_within(self, minutes: float) -> bool:
        """Whether it is open for its stay at some time of a tour of that length."""
        return self.hours.entry(0, self.stay) + self.stay <= minutes


def candidates_for(city: Area, asked: Outing, taste: Taste) -> tuple[list[Candidate], list[Candidate]]:
    """Those that the tour may have, and those that were asked for but are behind steps."""
    return _without_steps(city, asked.visitor, _candidates(city, asked, taste))


def _candidates(city: Area, asked: Outing, taste: Taste) -> list[Candidate]:
    """The stops asked for, then the spots most worth the way to them that are open in that time."""
    spots, visitor = city.spots, asked.visitor
    appeal = np.exp(_KEENNESS * (spots.renown - spots.renown.max(initial=0)))
    is_a_must = spots.must_sees
    if taste.overall is not None:
        is_suited = taste.overall >= SUITS
        appeal, is_a_must = appeal * np.where(is_suited, taste.overall**3, _OFF_TASTE), is_a_must & is_suited
    # A short tour has short visits, but none is cut below half.
    stay = np.clip(5 * (asked.minutes // 15), spots.minutes / 2, spots.minutes).round()
    stay = np.where(spots.arrays.minutes > 0, spots.minutes, stay)
    stay = np.full(len(stay), asked.stay) if asked.stay else stay
    value = appeal * ((np.where(is_a_must, np.maximum(stay, _MUST_SEE_MINUTES), stay) + 5) / 35) ** 0.75

    is_unique = spots.must_sees | of_kinds(spots, visitor.want)

    def candidate(spot: int, bonus: float = 0) -> Candidate:
        hours = spots.hours(spot, visitor.time)
        if bonus == _KEPT:  # the lesser ones make room first
            bonus *= (0.2 + spots.renown[spot] ** 2) * (stay[spot] / _OWN_STOP_MINUTES) ** 0.5
        place, group = spots.place(spot, asked.language), None if is_unique[spot] else spots.group[spot]
        return Candidate(place, spot, stay[spot], hours, value[spot], bonus, group)

    found: dict[object, Candidate] = {}
    for places, bonus in ((asked.must, _MUST), (asked.keep, _KEPT)):
        for place in places:
            spot, always = None if place in asked.own else spots.at(place), _always(city, visitor)
            minutes, hours, is_asked = asked.own.get(place, OwnStop(_OWN_STOP_MINUTES, always))
            own = Candidate(place, None, minutes, hours, 0.1, bonus if is_asked else _SUGGESTED)
            each = own if spot is None else candidate(spot, bonus)
            if (
                bonus == _MUST
                and spot is not None
                and each.hours.today is None
                and visitor.time.hour in _BY_DAY
            ):
                each = (
                    each if each.fits_within(asked.minutes) else each._replace(hours=always)
                )  # it was a guess
            each = each._replace(
                stay=min(each.stay, max(round(each.stay * asked.haste), _LEAST_MINUTES)),
                bonus=_OF_A_KIND if place in asked.of_kinds else each.bonus,
            )
            if slot := asked.slots.get(place):
                each = each._replace(stay=slot.stay or each.stay, slot=slot)
                each = each._replace(hours=slot.hours(each.hours, each.stay, asked.minutes))
            found.setdefault(place if spot is None else spot, each)
    metres = spots.ranker.metres_from(spots.xy(asked.origin))
    away = estimated_minutes(metres, visitor.travel)
    back = (
        estimated_minutes(spots.ranker.metres_from(spots.xy(asked.end)), visitor.travel) if asked.end else 0
    )
    spare = (1 - (0.8 * (away + back) + stay) / asked.minutes).clip(0)
    spare = np.minimum(spare, (1 - 0.7 * (away + back) / asked.most_travel).clip(0))
    possible = allowed(spots, visitor, taste, 0.1 if visitor.avoid and not visitor.want else 0) & (spare > 0)
    if "sheltered" in taste.own:  # whatever else is wanted, it is not to be in the rain
        possible &= taste.own["sheltered"] >= SUITS
    for word in visitor.avoid:
        possible &= taste.fits.get(word, 0) < 0.75
    ranked = best_first(np.where(possible, appeal * (0.05 + spare) ** 2, -np.inf), 20 * CANDIDATES)
    of_group = np.zeros(spots.group.max(initial=0) + 1, dtype=int)
    for spot in ranked.tolist():
        if len(found) >= CANDIDATES:
            break
        crowded = of_group[spots.group[spot]] >= CANDIDATES / 4 and of_group.sum() < len(ranked) - CANDIDATES
        if spot in found or (crowded and not is_unique[spot]) or is_behind_steps(city, visitor, spot):
            continue
        if (each := candidate(spot)).fits_within(asked.minutes):
            found[spot] = each
            of_group[spots.group[spot]] += 1
    return list(found.values())


def _always(city: Area, visitor: Visitor) -> Hours:
    return city.spots.calendar.hours(None, None, visitor.time)


def _without_steps(
    city: Area, visitor: Visitor, candidates: list[Candidate]
) -> tuple[list[Candidate], list[Candidate]]:
    """Those that this visitor can get into or at least see from a level street, and the others."""
    level, stepped = [], []
    for each in candidates:
        if not each.bonus or each.spot is None or not is_behind_steps(city, visitor, each.spot):
            level.append(each)
        elif city.spots.has_front(each.spot) and _is_in_view(city, visitor, each.place):
            level.append(each._replace(stay=_OUTSIDE_MINUTES, hours=_always(city, visitor), outside=True))
        else:
            stepped.append(each)
    return level, stepped


def _is_in_view(city: Area, visitor: Visitor, place: Place) -> bool:
    try:
        street = city.times.doorstep(place, visitor.travel) if city.has_streets else place
    except NoRouteError:
        return False
    return place.metres_to(street) <= place.radius_m + _IN_VIEW_M
