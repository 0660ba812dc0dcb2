"""A tour: stops that fit a time and their opening hours, joined by routes that follow the wishes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.base.geo import Place
from engine.osm.hours import Hours
from engine.routing.ferries import names_ferries
from engine.routing.trip import NoRouteError, Trip
from engine.spots.area import Area
from engine.spots.candidates import candidates_for
from engine.spots.legs import Leg, joined
from engine.spots.orienteering import solve
from engine.spots.outing import Outing
from engine.spots.problem import number_among, pairs_among, problem_of
from engine.spots.suggestions import (
    Reason,
    Visitor,
    reason_for,
)
from engine.spots.tastes import taste_of

_HASTE = (0.75, 0.5)


class Stop(NamedTuple):
    place: Place
    spot: int | None
    leg: Leg
    arrives: datetime
    enters: datetime
    leaves: datetime
    hours: Hours
    reason: Reason | None
    outside: bool


class LeftOut(NamedTuple):
    """A stop that was asked for. `steps` if the map says that it has them and the visitor cannot take any."""

    place: Place
    why: Literal["closed", "no_room", "steps", "ferry"]


class Tour(NamedTuple):
    stops: list[Stop]
    last_leg: Leg | None  # to the end
    minutes: float
    left_out: list[LeftOut]
    unknown_words: list[str]
    suits: bool = True  # whether a stop meets a wish, if there is one
    mistimed: Sequence[Place] = ()  # stops that are made, but not in their slot or order
    is_hurried: bool = False

    @property
    def legs(self) -> list[Leg]:
        return [stop.leg for stop in self.stops] + ([self.last_leg] if self.last_leg else [])


def fit_tour(city: Area, asked: Outing) -> Tour:
    """It has no stops if none fits. Raises NoRouteError if the start is off the map."""
    tour = _fitted(city, asked)
    lost = [each.place for each in tour.left_out if each.why != "steps"]
    given_up = [place for place in asked.slots if _as_stop(city, asked, place) in lost]
    pairs = [pair for pair in asked.pairs if all(number_among(lost, place) is None for place in pair)]
    pairs = list(asked.pairs) if asked.keeps_order else pairs
    if not given_up and len(pairs) == len(asked.pairs):
        return tour
    slots = {place: slot for place, slot in asked.slots.items() if place not in given_up}
    tour = fit_tour(city, replace(asked, slots=slots, pairs=pairs))
    stops, unslotted = [stop.place for stop in tour.stops], [_as_stop(city, asked, p) for p in given_up]
    early = [stops[second] for first, second in pairs_among(asked, stops).tolist() if second < first]
    return tour._replace(mistimed=[*tour.mistimed, *early, *(stop for stop in stops if stop in unslotted)])


def fit_in_haste(city: Area, asked: Outing) -> Tour:
    """As `fit_tour`, but with shorter visits if that makes room for stops that were asked for."""
    musts = [_as_stop(city, asked, place) for place in asked.must]

    def lost(tour: Tour) -> int:
        return sum(each.why == "no_room" and each.place in musts for each in tour.left_out)

    tour = fit_tour(city, asked)
    dropped = [LeftOut(place, "no_room") for place in asked.keep if number_among(musts, place) is None]
    for haste in _HASTE:
        if lost(tour):
            no_others = replace(asked.visitor, unwanted=range(len(city.spots)))
            hurried = fit_tour(city, replace(asked, haste=haste, keep=(), visitor=no_others))
            tour = min(tour, hurried._replace(is_hurried=True, left_out=hurried.left_out + dropped), key=lost)
    return tour


def _as_stop(city: Area, asked: Outing, place: Place) -> Place:
    spot = None if place in asked.own else city.spots.at(place)
    return place if spot is None else city.spots.place(spot, asked.language)


def _fitted(city: Area, asked: Outing) -> Tour:
    visitor = asked.visitor
    taste = taste_of(city, visitor.want, visitor.avoid, any_will_do=True)
    candidates, stepped = candidates_for(city, asked, taste)
    problem = problem_of(city, asked, candidates)
    order, legs = joined(city, asked, candidates, problem)
    stops, time = [], 0.0
    for number, leg in zip(order, legs, strict=False):
        chosen, arrives = candidates[number], time + leg.minutes
        # The leg may be quicker than was planned for, and the wait at the door that much longer.
        enters = chosen.hours.entry(arrives, chosen.stay)
        time = enters + chosen.stay
        times = [city.spots.calendar.after(visitor.time, minutes) for minutes in (arrives, enters, time)]
        reason = None if chosen.spot is None else reason_for(city.spots, chosen.spot, visitor, taste)
        stops.append(
            Stop(
                chosen.place,
                chosen.spot,
                leg,
                times[0],
                times[1],
                times[2],
                chosen.hours,
                reason,
                chosen.outside,
            )
        )
    last_leg = legs[-1] if asked.end and stops else None
    left_out = [LeftOut(each.place, "steps") for each in stepped] + [
        LeftOut(each.place, "ferry")
        if _needs_ferry(city, asked, each.place)
        else LeftOut(each.place, "no_room" if each.fits_within(asked.minutes) else "closed")
        for number, each in enumerate(candidates)
        if each.is_asked_for and number not in order
    ]
    wanted = [word for word in visitor.want if word in taste.fits]
    suits = not wanted or any(stop.spot is not None and taste.suited(stop.spot, wanted) for stop in stops)
    return Tour(stops, last_leg, time + (last_leg.minutes if last_leg else 0), left_out, taste.unknown, suits)


def _needs_ferry(city: Area, asked: Outing, place: Place) -> bool:
    """One that the visitor shuns."""
    travel = asked.visitor.travel.leaving(asked.visitor.time)
    try:
        if city.has_streets and names_ferries(travel.avoid_rides):
            city.router.plan(Trip(origin=asked.origin, destination=place, **travel.model_dump()))
    except NoRouteError as error:
        return any(notice.kind == "needs_ferry" for notice in error.notices)
    return False


def outline(city: Area, asked: Outing) -> list[tuple[Place, float]]:
    """The start and the stops of a tour, with the minutes after which it leaves each. It plans no routes."""
    taste = taste_of(city, asked.visitor.want, asked.visitor.avoid, any_will_do=True)
    candidates, _ = candidates_for(city, asked, taste)
    problem, stops = problem_of(city, asked, candidates), [(asked.origin, 0.0)]
    for cell in pairwise([-1, *solve(problem)]):
        stop = candidates[cell[1]]
        enters = stop.hours.entry(stops[-1][1] + float(problem.travel[cell]), stop.stay)
        stops.append((stop.place, float(enters + stop.stay)))
    return stops


def prepare(city: Area, now: datetime) -> None:
    """Load the compiled code and the calendar now, by planning a short tour."""
    if len(city.spots):
        origin, visitor = city.spots.place(int(city.spots.renown.argmax())), Visitor(time=now)
        with suppress(NoRouteError):
            fit_tour(city, Outing(visitor=visitor, origin=origin, minutes=60))
