"""Loops, and one-way strolls, of a given length.

A stroll begins with the most pleasant way out in some direction. From its end, one tree of cheapest
paths grows on and another grows back from the destination, both shy of the way out. Each state in
both trees closes a stroll of known length, so the best is picked from thousands. Where the map is too
small for that, the way out is extended first.
"""

from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Records
from engine.base.budget import check, improving
from engine.routing.network import Side
from engine.routing.rounds import arcs_through, deter, doubled_m, meeting_states, turning_states
from engine.routing.search import CHEAPEST, Leg, Limits, Path, Rates, Search
from engine.routing.snap import TIE_M
from engine.routing.terms import TERMINAL
from engine.routing.tree import Quest, Tree, arcs_to_root, grow
from engine.streets.graph import Streets

# Added to the rates of the edges that the way out has used, has run alongside, and has just come by.
_SAME_EDGE, _ALONGSIDE, _TURNING_BACK = 4.0, 1.0, 1000.0
_DOUBLING = 4.0  # what it adds to a stroll's mean rate if all of it is walked twice
_MOST_EXTENSIONS = 8
_MOST_WORK = 3_000_000  # in states settled, or their equivalent; past it, the best stroll so far must do

Totals = tuple[float, float, float]  # cost, seconds, metres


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
_ATTEMPTS = (_Attempt(0.75, 3, 1.04), _Attempt(0.55, 5, 1.1), _Attempt(0.3, 4, 1.6), _Attempt(1.6, 2, 1.6))
_THERE_AND_BACK = _Attempt(0.6, 2, 1.6, turn_about=True)
MOST_OVERSHOOT = max(attempt.overshoot for attempt in _ATTEMPTS)


class _WayOut(NamedTuple):
    state: int
    arcs: Ints
    start: int
    totals: Totals


class _Stroll(NamedTuple):
    fault: float
    path: Path
    way_out: _WayOut
    excess: float  # over the target, as a share of it
    doubled: float

    @property
    def good(self) -> bool:
        return abs(self.excess) < 0.05 and self.doubled < 0.08


class Stroller:
    def __init__(
        self, search: Search, streets: Streets, leg: Leg, rates: Rates, target: Target, limits: Limits
    ) -> None:
        self._search, self._streets = search, streets
        # From a junction, the first arc is one that leaves it.
        self._leg = leg._replace(starts=leg.starts[leg.starts["metres"] > TIE_M])
        self._rates, self._target, self._limits = rates, target, limits
        self._work = 0
        self._found: list[_Stroll] = []

    def strolls(self, direct: float, wanted: int) -> list[Path]:
        """Candidates, best first. `direct` is the length of the plain way, in the target's unit."""
        if not len(self._leg.starts) or not len(self._leg.ends):
            return []
        candidates = self._candidates(direct, wanted)
        self._found.extend(islice(candidates, 1))
        with improving():
            for stroll in candidates:
                self._found.append(stroll)
        return [stroll.path for stroll in sorted(self._found, key=lambda stroll: stroll.fault)]

    def _candidates(self, direct: float, wanted: int) -> Iterator[_Stroll]:
        for attempt in (*_ATTEMPTS, _THERE_AND_BACK):
            if self._is_spent() or any(
                stroll.good or (attempt.turn_about and stroll.excess > -0.5) for stroll in self._found
            ):
                break
            ways_out = self._ways_out(None, direct + attempt.reach * (self._target.amount - direct))
            best = yield from self._closed_each(ways_out[: attempt.directions + 2 * (wanted - 1)], attempt)
            for _ in range(0 if attempt.turn_about else _MOST_EXTENSIONS):
                if not best or best.excess > -0.04 or self._is_spent():
                    break
                left = self._target.amount - self._target.of(*best.way_out.totals[1:])
                best = yield from self._closed_each(self._ways_out(best.way_out, 0.85 * left)[:3], attempt)

    def _is_spent(self) -> bool:
        return bool(self._found) and self._work > _MOST_WORK

    def _grow(
        self, tree: Tree, side: Side, seeds: Records, goals: Records, rates: Rates, amount: float
    ) -> None:
        terms = self._search.terms(rates, CHEAPEST, self._target.limits(amount))
        grow(tree, side, Quest(seeds, goals, np.inf, True, self._search.memory.potentials), terms)
        self._work += tree.settled_count()

    def _ways_out(self, before: _WayOut | None, amount: float) -> list[_WayOut]:
        """From the start, or on from another way out. The best first, but unlike ones before like ones."""
        tree, leg, guide = self._search.memory.tree, self._leg, self._search.network.guide
        seeds, rates = (
            (_turn(before), self._shy_of(before, False)[0]) if before else (leg.starts, self._rates)
        )
        self._grow(tree, self._search.forward, seeds, leg.ends, rates, amount)
        end_node = int(guide.state_node[leg.ends[0]["state"]])
        states, faults = turning_states(
            tree, guide, end_node, self._target.by_time, self._target.amount / 3, self._search.usual_speed
        )
        crowded = (np.roll(faults, 1) < faults) | (np.roll(faults, -1) < faults)
        ways = []
        for state in dict.fromkeys(states[np.argsort(faults + 0.1 * crowded)].tolist()):
            if state >= 0:
                arcs, start = arcs_to_root(tree.branches, state)
                if before:
                    arcs = np.concatenate((before.arcs, arcs[-2::-1]))
                    ways.append(_WayOut(state, arcs, before.start, _summed(before.totals, state, tree)))
                else:
                    ways.append(_WayOut(state, arcs[::-1].copy(), start, _summed((0, 0, 0), state, tree)))
        return [way for way in ways if not before or way.state != before.state]

    def _shy_of(self, way_out: _WayOut, turn_about: bool) -> tuple[Rates, Records]:
        """Rates and ends that keep the rest of a stroll off its way out."""
        arcs, ends = way_out.arcs, self._leg.ends.copy()
        # A loop that starts part of the way along an edge should come back by its other part.
        partly = self._leg.starts[way_out.start]["metres"] < self._search.edge_m[arcs[0] >> 1] - TIE_M
        rates = shy_of(self._streets, self._rates, arcs[int(partly) :])
        ends["toll"] = _SAME_EDGE * self._search.network.arcs.seconds[arcs[0]] * (ends["arc"] == arcs[0] ^ 1)
        if len(arcs) > 1 and not turn_about:
            rates.by_edge[arcs[-1] >> 1] += _TURNING_BACK
        return rates, ends

    def _closed_each(
        self, ways_out: list[_WayOut], attempt: _Attempt
    ) -> Generator[_Stroll, None, _Stroll | None]:
        """Yields each way's stroll, and returns the best of them."""
        strolls = []
        for way_out in ways_out:
            if stroll := self._closed(way_out, attempt):
                strolls.append(stroll)
                yield stroll
        return min(strolls, key=lambda stroll: stroll.fault, default=None)

    def _closed(self, way_out: _WayOut, attempt: _Attempt) -> _Stroll | None:
        """The best stroll that begins with this way out."""
        search, target, leg = self._search, self._target, self._leg
        out, back = search.memory.tree, search.memory.second_tree
        rates, ends = self._shy_of(way_out, attempt.turn_about)
        left = attempt.overshoot * target.amount - target.of(*way_out.totals[1:])
        self._grow(out, search.forward, _turn(way_out), ends, rates, left)
        self._grow(back, search.backward, ends, _turn(way_out), rates, left)
        so_far, limits = np.array(way_out.totals), np.array(self._limits)
        states, faults = meeting_states(
            out, back, so_far, target.by_time, target.amount, limits, attempt.turn_about, search.usual_speed
        )
        best = None
        for patch in np.argsort(faults).tolist():
            if faults[patch] >= (best.fault if best else np.inf) or (best and self._work > _MOST_WORK):
                break
            check()
            arcs, end = arcs_through(way_out.arcs, out, back, int(states[patch]))
            lengths = search.edge_m[arcs >> 1]
            lengths[0], lengths[-1] = leg.starts[way_out.start]["metres"], leg.ends[end]["metres"]
            if not attempt.turn_about and ((arcs[1:] == arcs[:-1] ^ 1) & (lengths[1:] > TIE_M)).any():
                continue
            doubled = (
                doubled_m(arcs, lengths, self._streets.graph.edge_nodes, search.network.guide.xy)
                / lengths.sum()
            )
            self._work += 300 + len(arcs) ** 2 // 100
            fault = faults[patch] + _DOUBLING * doubled
            if not best or fault < best.fault:
                totals = _summed(way_out.totals, states[patch], out, back)
                path = search.path(leg, arcs, way_out.start, end, totals)._replace(proven=False)
                best = _Stroll(fault, path, way_out, target.of(*totals[1:]) / target.amount - 1, doubled)
        return best


def _turn(way_out: _WayOut) -> Records:
    """A terminal of no length at the end of a way out."""
    turn = np.zeros(1, TERMINAL)
    turn["state"], turn["arc"] = way_out.state, way_out.arcs[-1]
    return turn


def _summed(totals: Totals, state: int, *trees: Tree) -> Totals:
    cost, seconds, metres = totals
    for tree in trees:
        branch = tree.branches[state]
        cost, seconds, metres = (
            cost + float(branch["cost"]),
            seconds + float(branch["seconds"]),
            metres + float(branch["metres"]),
        )
    return cost, seconds, metres


def shy_of(streets: Streets, rates: Rates, arcs: Ints) -> Rates:
    """Rates that keep a path off these arcs' edges, and off those alongside."""
    by_edge = rates.by_edge.copy()
    deter(by_edge, rates.by_edge, streets.grid, streets.graph.first_point, arcs, _SAME_EDGE, _ALONGSIDE)
    return Rates(by_edge, rates.least)
