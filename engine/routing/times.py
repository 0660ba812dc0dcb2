"""Tables of travel times between many places, without the routes."""

from collections.abc import Sequence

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


class TravelTimes:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets, closures: Closures) -> None:
        self._streets, self._closures = streets, closures
        self._costs = CostModel(streets, lambda word: np.empty(0))
        self._networks = {
            name: (folder.load(f"{name}.forward", Links), folder.load(f"{name}.arcs", Arcs), kmh)
            for name, kmh in folder.facts["networks"].items()
        }

    def minutes(
        self, origins: Sequence[Place], goals: Sequence[Place], options: TripOptions, within: Sequence[float]
    ) -> Floats:
        """The quickest time from each origin to each goal; infinite beyond that origin's `within` minutes.

        Raises FarFromStreetError if the first origin is off the map. Any other place there is unreachable.
        """
        step_free = options.step_free or options.mode == "wheelchair"
        name = network_name(options.mode, step_free=step_free)
        (first, links), arcs, kmh = self._networks.get(name) or self._networks[options.mode]
        costs = self._costs.costs(Trip(origin=origins[0]), self._closures.current())
        open_rate, edge_m = costs.plain.by_edge, self._streets.graph.edge_m
        handicap_m = _closed(arcs.handicap_m, costs.closed)
        snapper = Snapper(self._streets, handicap_m, options.mode)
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


def _closed(handicap_m: Floats, edges: Ints) -> Floats:
    if len(edges):
        handicap_m = handicap_m.copy()
        handicap_m[edges] = np.inf
    return handicap_m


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
