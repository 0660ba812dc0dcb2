"""What leaves from a stop."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from engine.base.geo import Place
from engine.transit.journeys.aims import MORNING_BEGINS, NIGHT_ENDS, is_of_day
from engine.transit.journeys.day import Day
from engine.transit.journeys.search import Ride
from engine.transit.messages.placing import ONE_PLACE_M
from engine.transit.timetable.catalogue import Catalogue
from engine.transit.timetable.schedule import ANY, CUT, HOUR_S, NO_BOARDING

_NEAR_M, _AS_NEAR_M = 1500, 100


class Wanted(NamedTuple):
    """`goals` are stops of which a run must reach one; with none, it may go anywhere."""

    stops: Collection[int]
    goals: Collection[int]
    lines: Collection[int]


def stops_near(catalogue: Catalogue, stops: Collection[int], place: Place, *, named: bool) -> list[int]:
    """The nearest with its other platforms, and those as near. Of `named` ones, however far they are."""
    metres = {n: place.metres_to(catalogue.stops[n].place) for n in stops}
    least = min(metres.values(), default=0)
    if least > _NEAR_M and not named:
        return []
    return [n for n in stops if metres[n] <= least + (ONE_PLACE_M if named else _AS_NEAR_M)]


def departures(
    day: Day, wanted: Wanted, start: datetime, run: Literal["first", "last"] | None, count: int
) -> list[Ride]:
    """The next ones, the cancelled included; or else each line's first or last in each direction."""
    runs, found = day.runs, dict[tuple[int, int], Ride]()
    calls = np.flatnonzero(np.isin(runs.stop, list(wanted.stops)) & (day.planned.flags & NO_BOARDING == 0))
    calls = calls[np.isin(runs.line[runs.owners(calls)], list(wanted.lines))]
    low, high = MORNING_BEGINS.hour * HOUR_S, (24 + NIGHT_ENDS.hour) * HOUR_S
    times = runs.departure[calls]
    calls = calls[(low <= times) & (times < high) if run else times >= start.timestamp() - runs.epoch]
    calls = calls[runs.departure[calls].argsort(kind="stable")]
    for call in (calls[::-1] if run == "last" else calls).tolist():
        owner = runs.owner(call)
        later = np.arange(call + 1, runs.first_call[owner + 1])
        later = later[np.isin(runs.stop[later], list(wanted.goals))] if wanted.goals else later
        if not len(later):
            continue
        ride = Ride(owner, int(runs.line[owner]), call, int(later[0]), None)
        way = runs.direction[owner] if runs.direction[owner] != ANY else 2 + runs.stop[later[0]]
        if not run:
            found[owner, call] = ride
        elif is_of_day(day, call, run) and not is_cancelled(day, ride, wanted):
            found.setdefault((ride.line, int(way)), ride)
        if len(found) == count:
            break
    return sorted(found.values(), key=lambda ride: runs.departure[ride.boarded])


def is_cancelled(day: Day, ride: Ride, wanted: Wanted) -> bool:
    flags = day.runs.flags
    if wanted.goals:
        return day.is_broken(ride.boarded, ride.alighted)
    return bool(flags[ride.boarded] & NO_BOARDING or flags[ride.alighted] & CUT)
