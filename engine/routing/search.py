"""The best path for one leg of a trip."""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, Records, compiled
from engine.base.budget import improving
from engine.routing.floors import Basis, Floor, Floors
from engine.routing.hierarchy import Hierarchy, Potentials, new_potentials
from engine.routing.labels import TOLERANCE, Gap, new_labels, set_labels
from engine.routing.network import Network, Side
from engine.routing.snap import TIE_M, TOLL_PER_M, share_an_edge, terminals_of
from engine.routing.terms import Penalties, Terms
from engine.routing.tree import Quest, grow, new_tree, path_from

# The bound on a search's work. Each round sharpens the Lagrangian bound, then may make so many labels.
LABELS_BY_ROUND = (0, 2_000, 12_000, 300_000)


class Limits(NamedTuple):
    seconds: float = math.inf
    metres: float = math.inf

    def allow(self, seconds: float, metres: float) -> bool:
        return seconds <= self.seconds and metres <= self.metres


class Rates(NamedTuple):
    """What a second on each edge costs; infinite where it is closed."""

    by_edge: Floats
    least: float
    floor: Floor | None = None

    @classmethod
    def shared(cls, by_edge: Floats, least: float) -> "Rates":
        """Rates that are kept for later trips, and so are their own floor."""
        return cls(by_edge, least, Floor(lambda: by_edge))


class Weights(NamedTuple):
    cost: float = 0.0
    seconds: float = 0.0
    metres: float = 0.0


CHEAPEST, QUICKEST, SHORTEST = Weights(cost=1.0), Weights(seconds=1.0), Weights(metres=1.0)
NO_LIMITS = Limits()


class Leg(NamedTuple):
    """The anchors at both ends, and the terminals that join them to the network."""

    origins: Records
    destinations: Records
    starts: Records
    ends: Records


class Path(NamedTuple):
    """It begins `skip_m` into its first arc, at anchor `origin`, and ends `stop_m` into its last."""

    arcs: Ints
    skip_m: float
    stop_m: float
    cost: float
    seconds: float
    metres: float
    origin: int
    destination: int
    proven: bool = True

    def arc_m(self, edge_m: Floats) -> Floats:
        """The metres travelled on each arc."""
        metres: Floats = edge_m[self.arcs >> 1]
        metres[-1] = self.stop_m
        metres[0] -= self.skip_m
        return metres


class Memory:
    """What searches on any of some networks write to, one at a time."""

    def __init__(self, networks: list[Network], hierarchy: Hierarchy) -> None:
        states = max(len(each.guide.state_node) for each in networks)
        links = max(len(each.forward.links) + len(each.arcs.state) for each in networks)
        self.tree, self.second_tree = new_tree(states, links), new_tree(states, links)
        self.labels = new_labels(states, LABELS_BY_ROUND[-1])
        self.potentials = new_potentials(hierarchy)


class Search:
    """Searches on one network at one pace, for one thread."""

    def __init__(
        self,
        network: Network,
        edge_m: Floats,
        memory: Memory,
        penalties: Penalties,
        pace: float,
        usual_speed: float,
        floors: Floors,
        basis: Basis,
    ) -> None:
        self._floors, self.basis = floors, basis
        self.usual_speed = usual_speed  # metres a second
        self.network, self.edge_m, self.memory, self.pace = network, edge_m, memory, pace
        self.forward = Side(network.forward, network.guide, 1)
        self.backward = Side(network.backward, network.guide, -1)
        self.penalties = penalties

    def leg(self, origins: Records, destinations: Records) -> Leg:
        starts = terminals_of(origins, self.network, self.edge_m, True)
        return Leg(
            origins, destinations, starts, terminals_of(destinations, self.network, self.edge_m, False)
        )

    def terms(self, rates: Rates, weights: Weights, limits: Limits) -> Terms:
        seconds = self.network.arcs.seconds
        return Terms(
            *weights, rates.by_edge, rates.least, self.penalties, seconds, self.edge_m, self.pace, *limits
        )

    def lightest(
        self, leg: Leg, rates: Rates, weights: Weights, corridor: Limits = NO_LIMITS, until: float = 0.0
    ) -> Path | None:
        """The lightest path. It may break the corridor's limits, but none that keeps them is lighter."""
        tree, terms = self.memory.tree, self.terms(rates, weights, corridor)
        floor, potentials = rates.floor if weights.cost else None, self.memory.potentials
        shortcuts = self._floors.weights(floor, self.basis) if floor else None
        if shortcuts is not None:
            potentials = Potentials(potentials.hierarchy, shortcuts, *potentials[2:])
        goal = grow(tree, self.backward, Quest(leg.ends, leg.starts, until, False, potentials), terms)
        if floor and shortcuts is None:
            self._floors.count(floor, self.basis, tree.settled_count())
        paths = self._along_one_edge(leg, rates)
        if goal is not None:
            arcs, end, totals = path_from(tree.branches, leg.starts, goal, terms)
            paths.append(self.path(leg, arcs, goal, end, totals))
        if len(paths) < 2:
            return paths[0] if paths else None

        def weight(path: Path) -> float:
            extra_m = leg.origins[path.origin]["extra_m"] + leg.destinations[path.destination]["extra_m"]
            return float(np.dot(weights, (path.cost, path.seconds, path.metres)) + TOLL_PER_M * extra_m)

        return min(paths, key=weight)

    def best(self, leg: Leg, rates: Rates, limits: Limits) -> Path | None:
        """The cheapest path that keeps the limits, or the best found within the bounds on work."""
        over = self.lightest(leg, rates, CHEAPEST, limits)
        if over is None or limits.allow(over.seconds, over.metres):
            return over
        by_time = over.seconds / limits.seconds >= over.metres / limits.metres
        limit = limits.seconds if by_time else limits.metres

        def amount(path: Path) -> float:
            return path.seconds if by_time else path.metres

        under = self.lightest(leg, rates, QUICKEST if by_time else SHORTEST, limits)
        if under is None or amount(under) > limit:
            return None
        best = _cheapest_within(limits, under, *self._along_one_edge(leg, rates))
        with improving():
            for labels in LABELS_BY_ROUND:
                # The price of the amount at which the paths on either side of the limit weigh the same.
                price = max(0.0, (under.cost - over.cost) / (amount(over) - amount(under)))
                weights = Weights(1.0, price, 0.0) if by_time else Weights(1.0, 0.0, price)
                heaviest = (best.cost if best else math.inf) + price * limit
                found = self.lightest(
                    leg, rates, weights, limits, heaviest * (1 + TOLERANCE) if labels else 0.0
                )
                assert found
                under, over = (found, over) if amount(found) <= limit else (under, found)
                best = _cheapest_within(limits, best, found)
                if labels:
                    terms = self.terms(rates, weights, limits)
                    best, proven = self._improved(best, leg, terms, price * limit, labels)
                    if proven:
                        return best
        return best and best._replace(proven=False)

    def _improved(
        self, best: Path | None, leg: Leg, terms: Terms, allowance: float, most_labels: int
    ) -> tuple[Path | None, bool]:
        memory = self.memory.labels._replace(labels=self.memory.labels.labels[:most_labels])
        gap = Gap(self.memory.tree, leg.starts, leg.ends, allowance)
        found, proven = set_labels(memory, self.forward, gap, terms, best.cost if best else math.inf)
        return self.path(leg, *found) if found else best, proven

    def path(self, leg: Leg, arcs: Ints, start: int, end: int, totals: tuple[float, ...]) -> Path:
        """The path along these arcs from one of a leg's starts to one of its ends."""
        skip_m, stop_m, origin, destination = _ends(leg.starts, start, leg.ends, end, self.edge_m)
        cost, seconds, metres = totals
        return Path(arcs, skip_m, stop_m, cost, seconds, metres, origin, destination)

    def _along_one_edge(self, leg: Leg, rates: Rates) -> list[Path]:
        """Paths that reach no node, and so no state."""
        if not share_an_edge(leg.origins, leg.destinations):
            return []
        paths = []
        for origin, destination in np.argwhere(
            leg.origins["edge"][:, None] == leg.destinations["edge"]
        ).tolist():
            edge = int(leg.origins[origin]["edge"])
            length_m = float(self.edge_m[edge])
            from_m, to_m = (
                float(leg.origins[origin]["along_m"]),
                float(leg.destinations[destination]["along_m"]),
            )
            for arc, skip_m, stop_m in (
                (2 * edge, from_m, to_m),
                (2 * edge + 1, length_m - from_m, length_m - to_m),
            ):
                share = (stop_m - skip_m) / length_m
                penalty = float(self.penalties.along[arc]) * share if stop_m - skip_m > TIE_M else 0.0
                if share >= 0 and self.network.arcs.state[arc] >= 0 and penalty < math.inf:
                    seconds = float(self.network.arcs.seconds[arc]) * self.pace * share
                    cost = seconds * float(rates.by_edge[edge]) + penalty * self.pace
                    totals = cost, seconds, stop_m - skip_m
                    paths.append(
                        Path(np.array([arc], np.int32), skip_m, stop_m, *totals, origin, destination)
                    )
        return paths


@compiled
def _ends(
    starts: Records, start: int, ends: Records, end: int, edge_m: Floats
) -> tuple[float, float, int, int]:
    """How far into their arcs a start and an end lie, and their anchors."""
    first, last = starts[start], ends[end]
    return edge_m[first.arc >> 1] - first.metres, last.metres, first.anchor, last.anchor


def _cheapest_within(limits: Limits, *paths: Path | None) -> Path | None:
    kept = [path for path in paths if path and limits.allow(path.seconds, path.metres)]
    return min(kept, key=lambda path: path.cost, default=None)
