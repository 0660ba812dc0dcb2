"""Tables of travel times between many places, without the routes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Records
from engine.base.budget import check
from engine.base.clock import in_zone
from engine.base.geo import Place
from engine.live.closures import Closure, Closures
from engine.routing.costs import CostModel
from engine.routing.curfews import Bars
from engine.routing.dijkstra import Going, plain_seconds
from engine.routing.hazards import Hazards
from engine.routing.legs import Snapper
from engine.routing.router import Router
from engine.routing.snap import terminals_at, without
from engine.routing.terms import TERMINAL
from engine.routing.trip import FarFromStreetError, TripOptions
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets

# A platform or courtyard path that leads nowhere gives way to a street up to this much further off.
_ISLAND_M = 80.0
_SHUT_OUT_M = 25.0  # a place is out of reach when what is shut keeps one this much further from it
_LONGEST_S = 86_400.0
_BEAR_ON_TIMES = ("mode", "step_free", "pace_kmh", "avoid_rides")
_MOST_REMEMBERED = 100  # goals, for each origin

_Point = tuple[float, float, float]  # all of a place that bears on times


class _Conditions(NamedTuple):
    """All else that a time depends on."""

    travel: tuple[tuple[str, object], ...]
    bars: Bars
    closures: tuple[Closure, ...]
    backwards: bool


class TravelTimes:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets, closures: Closures, router: Router) -> None:
        self._streets, self._closures, self._router = streets, closures, router
        self._costs = CostModel(streets)
        self._networks = {
            name: (Hazards(folder, name), kmh) for name, kmh in folder.facts["networks"].items()
        }
        self._handicap_m = lru_cache(maxsize=12)(self._off_islands)
        # A tour is planned again at each change or question, with mostly the same places.
        self._known = lru_cache(maxsize=512)(lambda point, within_s, conditions: dict[_Point, float]())

    def minutes(
        self,
        origins: Sequence[Place],
        goals: Sequence[Place],
        options: TripOptions,
        within: Sequence[float],
        *,
        during_minutes: float = 0,
        from_goals: bool = False,
    ) -> Floats:
        """The plain route's time from each origin to each goal; infinite beyond its `within` minutes.

        It keeps out of what is shut at the time to leave, and stays so for `during_minutes`.
        Raises FarFromStreetError if the first origin is off the map. Any other place there is unreachable.
        It takes a search from each origin or, with `from_goals`, one back from each goal.
        """
        now, curfews = self._router.now(), self._router.curfews(self._router.network_for(options))
        bars = curfews.lasting(in_zone(options.depart or now, now.tzinfo), 60 * during_minutes)
        travel = tuple((name, getattr(options, name)) for name in _BEAR_ON_TIMES)
        conditions = _Conditions(travel, bars, self._closures.current(), from_goals)
        limits_s = np.minimum(np.multiply(within, 60.0), _LONGEST_S)
        starts, ends = (
            [self._router.doors.door(each, options, origins[0]) for each in side] for side in (origins, goals)
        )
        always = Snapper(self._streets, self._open_handicap_m(options, conditions.closures), options.mode)
        always.anchors(origins[0])
        if from_goals:
            table = self._seconds(ends, starts, [limits_s.max()] * len(ends), options, conditions, always).T
            return np.where(table <= limits_s[:, None], table, np.inf) / 60
        return self._seconds(starts, ends, limits_s.tolist(), options, conditions, always) / 60

    def _seconds(
        self,
        roots: list[Place],
        others: list[Place],
        limits_s: list[float],
        options: TripOptions,
        conditions: _Conditions,
        always: Snapper,
    ) -> Floats:
        """A row for each root, which is searched from unless all of its times are known."""
        _, bars, closures, backwards = conditions
        name = self._router.network_for(options)
        hazards, kmh = self._networks[name]
        network = self._router.curfews(name).network(bars)
        edge_m, handicap_m = self._streets.graph.edge_m, self._open_handicap_m(options, closures, bars)
        snapper = Snapper(self._streets, handicap_m, options.mode)

        def terminals(door: Place, leaving: bool) -> Records:
            with suppress(FarFromStreetError):
                anchors = snapper.anchors(door)
                gap_m = anchors[0]["gap_m"] - door.radius_m - _SHUT_OUT_M
                if leaving or gap_m < 0 or options.mode == "car" or gap_m < always.anchors(door)[0]["gap_m"]:
                    return terminals_at(anchors, self._streets.grid, network, handicap_m, edge_m, leaving)
            return np.empty(0, TERMINAL)

        @cache
        def ends() -> Records:
            each = [terminals(other, backwards) for other in others]
            joined = np.concatenate([np.empty(0, TERMINAL), *each], dtype=TERMINAL)
            joined["anchor"] = np.arange(len(others)).repeat(list(map(len, each)))
            return joined

        links, pace = network.backward if backwards else network.forward, kmh / (options.pace_kmh or kmh)
        going = Going(links, network.arcs.seconds, hazards.penalties, handicap_m, pace)
        table, points = np.empty((len(roots), len(others))), list(map(_point, others))
        for row, (root, limit_s) in enumerate(zip(roots, limits_s, strict=True)):
            known = self._known(_point(root), limit_s, conditions)
            table[row] = [known.get(point, np.nan) for point in points]
            if np.isnan(table[row]).any():
                check()
                table[row] = plain_seconds(
                    going, terminals(root, not backwards), ends(), len(others), limit_s
                )
                if len(known) > _MOST_REMEMBERED:
                    known.clear()
                known.update(zip(points, table[row].tolist(), strict=True))
        return table

    def doorstep(self, place: Place, options: TripOptions, start: Place | None = None) -> Place:
        """The point of the streets that the times count from, if `start` is their first origin.

        A route from there takes as long.
        """
        place = self._router.doors.door(place, options, start or place)
        handicap_m = self._open_handicap_m(options, self._closures.current())
        anchor = Snapper(self._streets, handicap_m, options.mode).anchors(place)[0]
        lon, lat = self._streets.plane.to_lonlat(np.array([anchor["x"], anchor["y"]], float)).tolist()
        return Place(name=place.name, lat=lat, lon=lon)

    def _open_handicap_m(
        self, options: TripOptions, closures: tuple[Closure, ...], bars: Bars = frozenset()
    ) -> Floats:
        closed = self._costs.barred(options, closures)
        return without(self._handicap_m(self._router.network_for(options), bars), closed)

    def _off_islands(self, name: str, bars: Bars) -> Floats:
        arcs = self._router.curfews(name).network(bars).arcs
        return (arcs.handicap_m + _ISLAND_M * arcs.on_island).astype(arcs.handicap_m.dtype)


def _point(place: Place) -> _Point:
    return place.lat, place.lon, place.radius_m
