"""Dijkstra's algorithm, for tables of times where no route is needed."""

from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, Records, compiled, inlined, unsigned
from engine.routing.heap import pop, push
from engine.routing.network import Links
from engine.routing.terms import Penalties, terminal_penalty

_WANTED, _REACHED, _SETTLED = 1, 2, 4
_WAY_ROUND = 2.0  # times the bound: how far to look for a way round a hazard that is within it


class Going(NamedTuple):
    """How the network is travelled. An infinite handicap closes an edge."""

    links: Links
    arc_seconds: Floats
    penalties: Penalties
    handicap_m: Floats
    pace: float


class _Memory(NamedTuple):
    state_is: Ints
    ways: Floats  # the cost and seconds of the cheapest to each state that is reached
    heap: Ints


@compiled
def plain_seconds(going: Going, seeds: Records, ends: Records, goals: int, within_s: float) -> Floats:
    """The plain route's time to each goal; infinite beyond `within_s`. An end's `anchor` is its goal."""
    state_is = np.zeros(len(going.links.first), np.int8)
    wanted = 0
    for end in ends:
        wanted += state_is[end.state] != _WANTED
        state_is[end.state] = _WANTED
    ways = np.empty((len(state_is), 2), np.float32)
    heap = np.empty(len(going.links.links) + len(seeds) + 4, np.int64)
    _settle(going, seeds, _Memory(state_is, ways, heap), wanted, within_s)
    costs, seconds = np.full(goals, np.inf), np.full(goals, np.inf)
    for end in ends:
        # A goal further along the same street is reached without a junction, unless a way round costs less.
        for seed in seeds:
            share = seed.share + end.share - 1.0
            if seed.arc == end.arc and share >= 0:
                along_s = (seed.seconds + end.seconds) * share / (1 + share) * going.pace
                cost = along_s + (going.penalties.along[end.arc] * share * going.pace if share > 0 else 0.0)
                if cost < costs[end.anchor]:
                    costs[end.anchor], seconds[end.anchor] = cost, along_s if along_s <= within_s else np.inf
        if state_is[end.state] & _SETTLED:
            step_s = end.seconds * going.pace + end.wait
            cost = ways[end.state, 0] + step_s + terminal_penalty(end, going.penalties) * going.pace
            if cost < costs[end.anchor]:
                whole_s = ways[end.state, 1] + step_s
                costs[end.anchor], seconds[end.anchor] = cost, whole_s if whole_s <= within_s else np.inf
    return seconds


@inlined
def _settle(going: Going, seeds: Records, memory: _Memory, wanted: int, within_s: float) -> None:
    """Find the cheapest way to each state, until the wanted ones are all settled."""
    (first, stop, links), arc_seconds, penalties, handicap_m, pace = going
    state_is, ways, heap = memory
    size, horizon = 0, within_s
    for seed in seeds:
        seconds = seed.seconds * pace + seed.wait
        cost = seconds + terminal_penalty(seed, penalties) * pace
        if _lowers(ways, state_is, seed.state, cost, seconds):
            size = push(heap, size, cost, seed.state)
    while size > 0 and wanted > 0:
        state, size = pop(heap, size)
        if state_is[state] & _SETTLED:
            continue
        wanted -= state_is[state] & _WANTED
        state_is[state] |= _SETTLED
        # A way that is too long still goes on while it may show a hazardous one not to be the plain route.
        if ways[state, 1] > within_s and ways[state, 0] > min(horizon, _WAY_ROUND * within_s):
            continue
        for index in range(first[state], stop[state]):
            link = links[unsigned(index)]
            arc, head = unsigned(link.arc), unsigned(link.state)
            if not state_is[head] & _SETTLED and handicap_m[unsigned(link.arc >> 1)] < np.inf:
                step_s, penalty = arc_seconds[arc] * pace + link.wait, penalties.whole[arc] * pace
                cost, seconds = ways[state, 0] + step_s + penalty, ways[state, 1] + step_s
                if _lowers(ways, state_is, head, cost, seconds):
                    size = push(heap, size, cost, link.state)
                    horizon = max(horizon, cost) if seconds <= within_s else horizon


@inlined
def _lowers(ways: Floats, state_is: Ints, state: Any, cost: float, seconds: float) -> bool:
    """Record a way to the state, if it is the cheapest so far."""
    lower: bool = not state_is[state] & _REACHED or cost < ways[state, 0]
    if lower:
        ways[state, 0], ways[state, 1] = cost, seconds
        state_is[state] |= _REACHED
    return lower


@compiled
def shortest_times(first: Ints, heads: Ints, weights: Floats, source: int) -> Floats:
    """Dijkstra's algorithm over a whole graph."""
    times, done = np.full(len(first) - 1, np.inf, np.float32), np.zeros(len(first) - 1, np.bool_)
    heap = np.empty(len(heads) + 4, np.int64)
    times[source] = 0
    size = push(heap, 0, 0.0, source)
    while size > 0:
        node, size = pop(heap, size)
        if not done[node]:
            done[node] = True
            for link in range(first[node], first[node + 1]):
                time = times[node] + weights[link]
                if time < times[heads[link]]:
                    times[heads[link]] = time
                    size = push(heap, size, time, heads[link])
    return times
