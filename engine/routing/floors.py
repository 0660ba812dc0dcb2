"""Which rates get the hierarchy weighed for them: those whose searches have wasted as much as that takes."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, compiled
from engine.base.budget import unmetered
from engine.routing.hierarchy import Hierarchy, customised
from engine.routing.network import Links, Network
from engine.storage.folder import CityFolder
from engine.streets.graph import Graph

CACHE_BYTES = 32_000_000
USUAL_STATES = 300  # a search by the hierarchy takes as long as one without it that settles so many
STATES_PER_SHORTCUT = 0.125  # weighing one takes about as long as settling so many
_LEAST_CACHED = 3


class Floor:
    """Rates that many searches share. A trip's own may be higher on any edge, and never lower."""

    def __init__(self, by_edge: Callable[[], Floats]) -> None:
        self.by_edge = by_edge
        self.wasted = Counter[str]()  # states, on each network


class Basis(NamedTuple):
    """A network at its most open, and the least that its hazards add to each arc."""

    name: str
    network: Network
    penalties: Floats


class Floors:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder) -> None:
        self.hierarchy = folder.load("hierarchy", Hierarchy)
        self._edge_nodes = folder.load("graph", Graph).edge_nodes
        self._weights: OrderedDict[tuple[Floor, str], Floats] = OrderedDict()
        self._room = max(CACHE_BYTES // (8 * len(self.hierarchy.upper) + 1), _LEAST_CACHED)
        self._lock = threading.Lock()

    def weights(self, floor: Floor, basis: Basis) -> Floats | None:
        """Those of the shortcuts, if they are worth having by now."""
        key = floor, basis.name
        with self._lock:
            if key in self._weights:
                self._weights.move_to_end(key)
                return self._weights[key]
            if floor.wasted[basis.name] < STATES_PER_SHORTCUT * len(self.hierarchy.upper):
                return None
            floor.wasted[basis.name] = 0  # so no other thread begins, and if dropped they must be earned anew
        with unmetered():
            weights = self._weighed(self.hierarchy, basis.network.forward, floor.by_edge(), basis)
        with self._lock:
            self._weights[key] = weights
            if len(self._weights) > self._room:
                self._weights.popitem(last=False)
        return weights

    def count(self, floor: Floor, basis: Basis, states: int) -> None:
        """A search without weights has settled so many."""
        floor.wasted[basis.name] = max(0, floor.wasted[basis.name] + states - USUAL_STATES)

    def prepare(self, basis: Basis) -> None:
        """Load the compiled code, by weighing nothing."""
        nothing = Hierarchy._make(array[:0] for array in self.hierarchy)
        no_links = Links._make(array[:0] for array in basis.network.forward)
        self._weighed(nothing, no_links, basis.penalties[:0], basis)

    def _weighed(self, hierarchy: Hierarchy, links: Links, rates: Floats, basis: Basis) -> Floats:
        costs = _arc_costs(links, basis.network.arcs.seconds, rates, basis.penalties)
        return customised(hierarchy, self._edge_nodes, costs)


@compiled
def _arc_costs(links: Links, seconds: Floats, rates: Floats, penalties: Floats) -> Floats:
    """Each arc's cost by the link that waits least for it."""
    costs = np.full(2 * len(rates), np.inf, np.float32)
    first, stop, rows = links
    start = 0
    for state in range(len(first)):
        if state + 1 == len(first) or first[state + 1] != stop[state]:  # most states' rows follow on
            for link in rows[first[start] : stop[state]]:
                arc = link.arc
                costs[arc] = min(costs[arc], (seconds[arc] + link.wait) * rates[arc >> 1] + penalties[arc])
            start = state + 1
    return costs
