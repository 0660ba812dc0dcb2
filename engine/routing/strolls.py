"""Loops, and one-way strolls, of a given length.

A stroll has three parts. The first is the most pleasant way out in some direction. From its end, one
tree of cheapest paths grows on and another grows back from the destination, both shy of the first
part. Each state in both trees closes a stroll of known length, so the best is picked from thousands.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Ints, Records
from engine.routing.rounds import SECTORS, arcs_through, deter, doubled_m, meeting_states, turning_states
from engine.routing.search import CHEAPEST, Leg, Limits, Path, Rates, Search
from engine.routing.tree import TERMINAL, Tree, arcs_to_root, grow
from engine.streets.graph import Streets

_SAME_EDGE, _ALONGSIDE = 4.0, 1.0  # added to the rates of the edges that the way out has spoilt
_DOUBLING = 4.0  # what it adds to a stroll's mean rate if all of it is walked twice


class Target(NamedTuple):
    amount: float
    by_time: bool

    def of(self, seconds: float, metres: float) -> float:
        return seconds if self.by_time else metres

    def limits(self, amount: float) -> Limits:
        return Limits(seconds=amount) if self.by_time else Limits(metres=amount)

    def miss(self, seconds: float, metres: float) -> float:
        return abs(self.of(seconds, metres) / self.amount - 1)


class _Attempt(NamedTuple):
    reach: float  # of the way out and straight back, as a share of the length to spare
    directions: int
    overshoot: float
    turn_about: bool = False


# Each is tried only if those before it found nothing good.
_ATTEMPTS = (
    _Attempt(0.75, 3, 1.04),
    _Attempt(0.55, 5, 1.1),
    _Attempt(0.3, 4, 1.6),
    _Attempt(0.6, 2, 1.6, True),
)


class _Stroll(NamedTuple):
    fault: float
    path: Path
    good: bool


class _WayOut(NamedTuple):
    state: int
    arcs: Ints
    start: int
    totals: tuple[float, float, float]


class Stroller:
    def __init__(
        self, search: Search, streets: Streets, leg: Leg, rates: Rates, target: Target, limits: Limits
    ) -> None:
        self._search, self._streets, self._leg = search, streets, leg
        self._rates, self._target, self._limits = rates, target, limits

    def strolls(self, direct: float, wanted: int) -> list[Path]:
        """Candidates, best first. `direct` is the length of the plain way, in the target's unit."""
        found: list[_Stroll] = []
        for attempt in _ATTEMPTS if len(self._leg.starts) and len(self._leg.ends) else ():
            if any(stroll.good for stroll in found) or (attempt.turn_about and self._has_half(found)):
                break
            ways_out = self._ways_out(direct + attempt.reach * (self._target.amount - direct))
            for way_out in ways_out[: attempt.directions + 2 * (wanted - 1)]:
                found += self._closed(way_out, attempt)
        return [stroll.path for stroll in sorted(found, key=lambda stroll: stroll.fault)]

    def _has_half(self, found: list[_Stroll]) -> bool:
        return any(self._target.miss(stroll.path.seconds, stroll.path.metres) < 0.5 for stroll in found)

    def _grow(
        self, tree: Tree, sign: int, seeds: Records, goals: Records, rates: Rates, amount: float
    ) -> None:
        network = self._search.network
        terms = self._search.terms(rates, CHEAPEST, self._target.limits(amount))
        links = network.forward if sign > 0 else network.backward
        grow(tree, links, network.guide, sign, seeds, goals, rates.by_edge, terms, np.inf, True)

    def _ways_out(self, amount: float) -> list[_WayOut]:
        """The best first, but with those next to a better one after the rest."""
        tree, leg, guide = self._search.memory.tree, self._leg, self._search.network.guide
        self._grow(tree, 1, leg.starts, leg.ends, self._rates, amount)
        end_node = int(guide.state_node[leg.ends[0]["state"]])
        states, rates = turning_states(tree, guide, end_node, self._target.by_time, self._target.amount / 3)
        crowded = (np.roll(rates, 1) < rates) | (np.roll(rates, -1) < rates)
        ways = []
        for state in states[np.argsort(rates + 0.1 * crowded)][: min(SECTORS, (states >= 0).sum())].tolist():
            arcs, start = arcs_to_root(tree.branches, state)
            totals = tree.branches[state][["cost", "seconds", "metres"]].item()
            ways.append(_WayOut(state, arcs[::-1].copy(), start, totals))
        return ways

    def _closed(self, way_out: _WayOut, attempt: _Attempt) -> list[_Stroll]:
        """The best stroll that begins with this way out, if there is one."""
        search, target, leg = self._search, self._target, self._leg
        out, back = search.memory.tree, search.memory.second_tree
        rates = shy_of(self._streets, self._rates, way_out.arcs[1:])
        turn = np.zeros(1, TERMINAL)
        turn["state"], turn["arc"] = way_out.state, way_out.arcs[-1]
        left = attempt.overshoot * target.amount - target.of(*way_out.totals[1:])
        self._grow(out, 1, turn, leg.ends, rates, left)
        self._grow(back, -1, leg.ends, turn, rates, left)
        so_far, limits = np.array(way_out.totals), np.array(self._limits)
        states, faults = meeting_states(
            out, back, so_far, target.by_time, target.amount, limits, attempt.turn_about
        )
        best: list[_Stroll] = []
        for patch in np.argsort(faults).tolist():
            if faults[patch] >= (best[0].fault if best else np.inf):
                break
            arcs, end = arcs_through(way_out.arcs, out, back, int(states[patch]))
            turns_about = bool((arcs[1:] == arcs[:-1] ^ 1).any())
            if turns_about and not attempt.turn_about:
                continue
            lengths = search.edge_m[arcs >> 1]
            lengths[0], lengths[-1] = leg.starts[way_out.start]["metres"], leg.ends[end]["metres"]
            doubled = doubled_m(arcs, lengths, self._streets.graph.edge_nodes, search.network.guide.xy) / (
                lengths.sum() + 1
            )
            fault = faults[patch] + _DOUBLING * doubled
            if not best or fault < best[0].fault:
                parts = (
                    tree.branches[states[patch]][["cost", "seconds", "metres"]].item() for tree in (out, back)
                )
                cost, seconds, metres = map(sum, zip(way_out.totals, *parts, strict=True))
                path = search.path(leg, arcs, way_out.start, end, (cost, seconds, metres))._replace(
                    proven=False
                )
                best = [_Stroll(fault, path, doubled < 0.08 and target.miss(seconds, metres) < 0.05)]
        return best


def shy_of(streets: Streets, rates: Rates, arcs: Ints) -> Rates:
    """Rates that keep a path off these arcs' edges, and off those alongside."""
    by_edge = rates.by_edge.copy()
    deter(by_edge, rates.by_edge, streets.grid, streets.graph.first_point, arcs, _SAME_EDGE, _ALONGSIDE)
    return Rates(by_edge, rates.least)
