"""A tour's stops put in order and joined by real routes."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.base.geo import Place
from engine.routing.route import Route
from engine.routing.trip import NoRouteError, TooLongError, Trip
from engine.spots.area import Area
from engine.spots.candidates import Candidate
from engine.spots.orienteering import Problem, solve
from engine.spots.outing import Outing
from engine.spots.slots import in_rank
from engine.spots.suggestions import (
    estimated_metres,
)

_LONG_WALK_MINUTES = 15  # from which a rider takes a quicker ride


class Leg(NamedTuple):
    """`route` is None in a city without streets, and between two names for one point."""

    minutes: float
    route: Route | None
    metres: float  # but for rides


def joined(
    city: Area, asked: Outing, candidates: list[Candidate], problem: Problem
) -> tuple[list[int], list[Leg]]:
    """The stops in order, and the way to each and to the end. A leg that the router refuses is ruled out."""
    problem, refusals = _in_order(asked, candidates, problem), 0
    while True:
        effort = 1 if refusals < 2 else 0.15  # or many refusals would use up a request's time
        # Far from every sight, a long way to one is still better than no tour.
        order = solve(problem, effort) or solve(problem._replace(toll=problem.toll / 20), effort)
        places = [asked.origin, *(candidates[number].place for number in order), asked.end]
        legs, time = [], 0.0
        for cell, origin, goal in zip(pairwise([-1, *order, -1]), places, places[1:], strict=False):
            try:
                if order and origin and goal:
                    legs.append(_leg(city, asked, origin, goal, float(problem.travel[cell]), time))
                    if len(legs) <= len(order):
                        stop = candidates[cell[1]]
                        time = stop.hours.entry(time + legs[-1].minutes, stop.stay) + stop.stay
            except (NoRouteError, TooLongError) as error:
                # What has shut by then may only make the leg longer.
                needed = error.minutes if isinstance(error, TooLongError) and error.notices else 0
                problem.travel[cell] = needed if needed > problem.travel[cell] else np.inf
                refusals += 1
                break
        else:
            if (metres := sum(leg.metres for leg in legs)) <= asked.most_m:
                return order, legs
            minutes = sum(float(problem.travel[cell]) for cell in pairwise([-1, *order, -1]))
            problem = problem._replace(most_travel=minutes * min(max(asked.most_m / metres, 0.7), 0.98))


def _in_order(asked: Outing, candidates: list[Candidate], problem: Problem) -> Problem:
    """Without the legs that run against the earlier tour's order, unless that costs a stop that is wanted."""
    if not asked.order:
        return problem
    metres = np.array([[each.place.metres_to(stop) for stop in asked.order] for each in candidates])
    metres = metres.reshape(len(candidates), len(asked.order))
    rank = np.where(metres.min(axis=1) < 1, metres.argmin(axis=1), np.nan)
    onward = problem._replace(travel=in_rank(problem.travel, rank))
    kept, most = (problem.bonus[solve(each)].sum() for each in (onward, problem))
    return onward if kept >= most - 1 else problem


def _leg(city: Area, asked: Outing, origin: Place, goal: Place, minutes: float, time: float) -> Leg:
    """The route that best follows the wishes in the `minutes` planned for it, `time` into the tour."""
    if not city.has_streets or not minutes:
        return Leg(minutes, None, estimated_metres(minutes, asked.visitor.travel))
    travel = asked.visitor.travel.leaving(
        city.spots.calendar.after(asked.visitor.time, min(time, asked.minutes))
    )
    origin, goal = (city.times.doorstep(place, travel, asked.origin) for place in (origin, goal))
    trip = Trip(origin=origin, destination=goal, **travel.model_dump() | {"max_minutes": minutes})
    [route], *_, notices = city.router.plan(trip, language=asked.language)
    if any(notice.kind == "closed_end" for notice in notices):
        raise NoRouteError("The stop lies in grounds that are shut by then.")
    ride = asked.journey(trip) if asked.journey and route.minutes >= _LONG_WALK_MINUTES else None
    if ride and ride.wait_minutes + ride.minutes < route.minutes:
        return Leg(
            ride.wait_minutes + ride.minutes, ride, sum(leg.distance_m for leg in ride.legs if not leg.line)
        )
    return Leg(min(route.minutes, minutes), route, route.distance_m)
