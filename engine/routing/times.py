"""Tables of travel times between many places, without the routes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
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


class _Asked(NamedTuple):
    """All that a table depends on."""

    origins: tuple[Place, ...]
    goals: tuple[Place, ...]
    within: tuple[float, ...]
    travel: tuple[tuple[str, object], ...]
    bars: Bars
    closures: tuple[Closure, ...]


class TravelTimes:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets, closures: Closures, router: Router) -> None:
        self._streets, self._closures, self._router = streets, closures, router
        self._costs = CostModel(streets)
        self._networks = {
            name: (Hazards(folder, name), kmh) for name, kmh in folder.facts["networks"].items()
        }
        self._handicap_m = lru_cache(maxsize=12)(self._off_islands)
        self._kept = lru_cache(maxsize=128)(self._table)  # each change or question plans a tour again

    def minutes(
        self,
        origins: Sequence[Place],
        goals: Sequence[Place],
        options: TripOptions,
        within: Sequence[float],
        *,
        during_minutes: float = 0,
    ) -> Floats:
        """The plain route's time from each origin to each goal; infinite beyond its `within` minutes.

        It keeps out of what is shut at the time to leave, and stays so for `during_minutes`.
        Raises FarFromStreetError if the first origin is off the map. Any other place there is unreachable.
        """
        now, curfews = self._router.now(), self._router.curfews(self._router.network_for(options))
        bars = curfews.lasting(in_zone(options.depart or now, now.tzinfo), 60 * during_minutes)
        travel = tuple((name, getattr(options, name)) for name in _BEAR_ON_TIMES)
        asked = _Asked(tuple(origins), tuple(goals), tuple(within), travel, bars, self._closures.current())
        return self._kept(asked).copy()

    def _table(self, asked: _Asked) -> Floats:
        origins, goals, within, travel, bars, closures = asked
        options = TripOptions().model_copy(update=dict(travel))
        name = self._router.network_for(options)
        hazards, kmh = self._networks[name]
        network = self._router.curfews(name).network(bars)
        links, arcs = network.forward, network.arcs
        edge_m, handicap_m = self._streets.graph.edge_m, self._open_handicap_m(options, closures, bars)
        snapper = Snapper(self._streets, handicap_m, options.mode)
        always = (
            Snapper(self._streets, self._open_handicap_m(options, closures), options.mode)
            if bars
            else snapper
        )
        always.anchors(origins[0])

        def terminals(place: Place, leaving: bool) -> Records:
            door = self._router.doors.door(place, options, origins[0])
            with suppress(FarFromStreetError):
                anchors = snapper.anchors(door)
                gap_m = anchors[0]["gap_m"] - place.radius_m - _SHUT_OUT_M
                if leaving or gap_m < 0 or options.mode == "car" or gap_m < always.anchors(door)[0]["gap_m"]:
                    return terminals_at(anchors, self._streets.grid, network, handicap_m, edge_m, leaving)
            return np.empty(0, TERMINAL)

        going = Going(links, arcs.seconds, hazards.penalties, handicap_m, kmh / (options.pace_kmh or kmh))
        arriving = [terminals(goal, False) for goal in goals]
        ends = np.concatenate([np.empty(0, TERMINAL), *arriving], dtype=TERMINAL)
        ends["anchor"] = np.arange(len(goals)).repeat(list(map(len, arriving)))
        table = np.empty((len(origins), len(goals)))
        for row, (origin, limit) in enumerate(zip(origins, within, strict=True)):
            check()
            within_s = min(limit * 60.0, _LONGEST_S)
            table[row] = plain_seconds(going, terminals(origin, True), ends, len(goals), within_s) / 60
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
