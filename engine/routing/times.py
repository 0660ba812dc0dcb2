"""Tables of travel times between many places, without the routes."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.arrays import Floats, Ints, Records, compiled
from engine.folder import CityFolder
from engine.geo import Place
from engine.live.closures import Closures
from engine.routing.costs import CostModel
from engine.routing.heap import pop, push
from engine.routing.legs import Snapper
from engine.routing.network import Arcs, Links, network_name
from engine.routing.snap import terminals_of
from engine.routing.tree import TERMINAL
from engine.routing.trip import FarFromStreetError, Trip, TripOptions
from engine.streets.graph import Streets

# A platform or courtyard path that leads nowhere gives way to a street up to this much further off.
_ISLAND_M = 80.0


class TravelTimes:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets, closures: Closures) -> None:
        self._streets, self._closures = streets, closures
        self._costs = CostModel(streets, lambda word: np.empty(0))
        self._networks = {
            name: (folder.load(f"{name}.forward", Links), folder.load(f"{name}.arcs", Arcs), kmh)
            for name, kmh in folder.facts["networks"].items()
        }
        self._handicap_m = cache(self._off_islands)

    def minutes(
        self, origins: Sequence[Place], goals: Sequence[Place], options: TripOptions, within: Sequence[float]
    ) -> Floats:
        """The quickest time from each origin to each goal; infinite beyond that origin's `within` minutes.

        Raises FarFromStreetError if the first origin is off the map. Any other place there is unreachable.
        """
        (first, links), arcs, kmh = self._networks[self._name(options)]
        closures, edge_m = self._closures.current(), self._streets.graph.edge_m
        open_rate = self._costs.costs(Trip(origin=origins[0]), closures).plain.by_edge
        snapper = self._snapper(options, origins[0])
        snapper.anchors(origins[0])

        def terminals(place: Place, leaving: bool) -> Records:
            try:
                return terminals_of(snapper.anchors(place), arcs, edge_m, leaving)
            except FarFromStreetError:
                return np.empty(0, TERMINAL)

        pace, table = kmh / (options.pace_kmh or kmh), np.full((len(origins), len(goals)), np.inf)
        arriving = [terminals(goal, False) for goal in goals]
        ends = np.concatenate([np.empty(0, TERMINAL), *arriving], dtype=TERMINAL)
        goal_of, end_states = np.arange(len(goals)).repeat(list(map(len, arriving))), ends["state"].copy()
        heap = np.empty(2 * len(links) + 64, np.int64)
        for row, (origin, limit) in enumerate(zip(origins, within, strict=True)):
            starts = terminals(origin, True)
            seconds = _seconds_to(first, links, open_rate, pace, starts, end_states, limit * 60.0, heap)
            np.minimum.at(table[row], goal_of, (seconds + ends["seconds"] * pace + ends["wait"]) / 60)
            table[row, table[row] > limit] = np.inf
        return table

    def doorstep(self, place: Place, options: TripOptions) -> Place:
        """The point of the streets that the times count from. A route from there takes as long."""
        anchor = self._snapper(options, place).anchors(place)[0]
        lon, lat = self._streets.plane.to_lonlat(np.array([anchor["x"], anchor["y"]], float)).tolist()
        return Place(name=place.name, lat=lat, lon=lon)

    def _name(self, options: TripOptions) -> str:
        name = network_name(options.mode, step_free=options.step_free or options.mode == "wheelchair")
        return name if name in self._networks else options.mode

    def _snapper(self, options: TripOptions, anywhere: Place) -> Snapper:
        handicap_m = self._handicap_m(self._name(options))
        closed = self._costs.costs(Trip(origin=anywhere), self._closures.current()).closed
        if len(closed):
            handicap_m = handicap_m.copy()
            handicap_m[closed] = np.inf
        return Snapper(self._streets, handicap_m, options.mode)

    def _off_islands(self, name: str) -> Floats:
        arcs = self._networks[name][1]
        return (arcs.handicap_m + _ISLAND_M * arcs.on_island).astype(arcs.handicap_m.dtype)


@compiled
def _seconds_to(
    first: Ints,
    links: Records,
    rate: Floats,
    pace: float,
    starts: Records,
    goals: Ints,
    limit: float,
    heap: Ints,
) -> Floats:
    """Dijkstra's algorithm, until all the goal states are settled or the limit is passed."""
    seconds, state_is = np.full(len(first) - 1, np.inf, np.float32), np.zeros(len(first) - 1, np.int8)
    wanted, settled, left, size = 1, 2, 0, 0
    for goal in goals:
        left += state_is[goal] != wanted
        state_is[goal] = wanted
    for start in starts:
        seconds[start.state] = min(seconds[start.state], start.seconds * pace + start.wait)
        size = push(heap, size, seconds[start.state], start.state)
    while size > 0 and left > 0:
        state, size = pop(heap, size)
        if state_is[state] == settled:
            continue
        left -= state_is[state] == wanted
        state_is[state] = settled
        for index in range(first[state], first[state + 1]):
            link = links[index]
            time = seconds[state] + (link.seconds * pace + link.wait) * rate[link.arc >> 1]
            if time <= limit and time < seconds[link.state]:
                seconds[link.state] = time
                size = push(heap, size, time, link.state)
    found = np.empty(len(goals), np.float32)
    for index in range(len(goals)):
        found[index] = seconds[goals[index]]
    return found
