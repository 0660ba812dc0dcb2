"""The exact search under limits: label setting, ordered and pruned by a Lagrangian bound."""

from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Ints, Records, compiled, inlined
from engine.base.budget import running_low
from engine.routing.bounds import Aim, aim_at, least_way
from engine.routing.heap import pop, push
from engine.routing.network import Side
from engine.routing.terms import Terms, Totals, keeps_limits, link_step, plus, terminal_step, weight_of
from engine.routing.tree import BRANCH, Tree, Way, arcs_to_root

# One of several ways to reach a state, with the fields of a tree's branch so that `arcs_to_root` reads both.
# `rival` is the label that was settled at the same state before it.
LABEL = np.dtype([("state", "i4"), ("rival", "i4"), *BRANCH.descr], align=True)
# How far a run has come. The best path has these totals, and leaves `label` by `end` or along the tree.
_RUN = np.dtype(
    [(name, "f8") for name in ("cost", "seconds", "metres")]
    + [(name, "i8") for name in ("label", "end", "made", "heap_size")]
    + [(name, "?") for name in ("along_tree", "overflowed")],
    align=True,
)
TOLERANCE = 1e-5  # sums are single precision
LABELS_AT_ONCE = 2_000  # some milliseconds, between looks at the budget
_NO_RIVAL = -1


class Labels(NamedTuple):
    """Memory that runs reuse. `newest` is each state's last settled label, and `run` has one record."""

    labels: Records
    newest: Ints
    heap: Ints
    run: Records


class Gap(NamedTuple):
    """What is left to search once `tree` has been grown backwards from the ends, on the same terms.

    No path costs less than its weight minus `allowance`, the weight of the limits themselves.
    """

    tree: Tree
    starts: Records
    ends: Records
    allowance: float


class Found(NamedTuple):
    arcs: Ints
    start: int
    end: int
    totals: Totals


def new_labels(states: int, most: int) -> Labels:
    heap = np.empty(most + 4, np.int64)
    return Labels(np.empty(most, LABEL), np.empty(states, np.int32), heap, np.zeros(1, _RUN))


def set_labels(
    memory: Labels, side: Side, gap: Gap, terms: Terms, to_beat: float
) -> tuple[Found | None, bool]:
    """The cheapest path that keeps the limits and costs less than `to_beat`, and whether that is certain.

    It is not if the labels or the budget ran out first.
    """
    memory.run[0] = (to_beat, 0, 0, 0, 0, 0, 0, False, False)
    finished = _set_some(memory, side, gap, terms, LABELS_AT_ONCE, False)
    while not finished and not running_low():
        finished = _set_some(memory, side, gap, terms, LABELS_AT_ONCE, True)
    cost, seconds, metres, label, end, _, _, along_tree, overflowed = memory.run.item()
    proven = finished and not overflowed
    if not cost < to_beat:
        return None, proven
    before, start = arcs_to_root(memory.labels, label)
    if along_tree:
        after, end = arcs_to_root(gap.tree.branches, int(memory.labels[label]["state"]))
    else:
        after = gap.ends["arc"][end : end + 1]
    return Found(np.concatenate((before[::-1], after)), start, end, Totals(cost, seconds, metres)), proven


@compiled
def _set_some(memory: Labels, side: Side, gap: Gap, terms: Terms, count: int, begun: bool) -> bool:
    """Settle at most so many labels. Returns whether the run has then ended."""
    aim = aim_at(side.guide, gap.ends, 1)
    if not begun:
        _begin(memory, side, gap, aim, terms)
    return _settle(memory, side, gap, aim, terms, count)


@inlined
def _begin(memory: Labels, side: Side, gap: Gap, aim: Aim, terms: Terms) -> None:
    for index in range(gap.tree.run[0].settled):
        memory.newest[gap.tree.settled[index]] = _NO_RIVAL
    for index in range(len(gap.starts)):
        start = gap.starts[index]
        way = Way(~index, start.arc, start.state, terminal_step(start, terms))
        _offer(memory, side, gap, aim, terms, way)


@inlined
def _settle(memory: Labels, side: Side, gap: Gap, aim: Aim, terms: Terms, count: int) -> bool:
    run, (first, stop, links) = memory.run[0], side.links
    for _ in range(count):
        if run.heap_size == 0 or run.overflowed:
            return True
        at, run.heap_size = pop(memory.heap, run.heap_size)
        label = memory.labels[at]
        if label.weight - gap.allowance >= run.cost * (1 - TOLERANCE):
            return True
        if _is_beaten(memory, label.state, label, terms):
            continue
        label.rival, memory.newest[label.state] = memory.newest[label.state], at
        _finish(run, gap, terms, label, at)
        for index in range(first[label.state], stop[label.state]):
            link = links[index]
            way = Way(at, link.arc, link.state, plus(label, link_step(link, terms)))
            _offer(memory, side, gap, aim, terms, way)
    return False


@inlined
def _offer(memory: Labels, side: Side, gap: Gap, aim: Aim, terms: Terms, way: Way) -> None:
    """Make a label of the way, if it may yet lead to a cheaper path within the limits."""
    run, rest = memory.run[0], gap.tree.branches[way.state]
    weight = weight_of(way.totals, terms) + rest.weight
    if rest.mark != gap.tree.run[0].done or not weight - gap.allowance < run.cost:
        return
    if not keeps_limits(plus(way.totals, least_way(side.guide, way.state, aim, terms)), terms):
        return
    if _is_beaten(memory, way.state, way.totals, terms):
        return
    run.overflowed = run.made == len(memory.labels)
    if not run.overflowed:
        label = memory.labels[run.made]
        label.cost, label.seconds, label.metres = way.totals
        label.weight, label.parent, label.arc, label.state = weight, way.parent, way.arc, way.state
        run.heap_size = push(memory.heap, run.heap_size, weight, run.made)
        run.made += 1


@inlined
def _finish(run: Any, gap: Gap, terms: Terms, label: Any, at: int) -> None:
    """Take as the best a path that goes on from the label along the tree, or straight to an end."""
    if _improves(run, plus(label, gap.tree.branches[label.state]), terms):
        run.label, run.along_tree = at, True
    for index in range(len(gap.ends)):
        end = gap.ends[index]
        if end.state == label.state and _improves(run, plus(label, terminal_step(end, terms)), terms):
            run.label, run.along_tree, run.end = at, False, index


@inlined
def _improves(run: Any, totals: Totals, terms: Terms) -> bool:
    better: bool = totals.cost < run.cost and keeps_limits(totals, terms)
    if better:
        run.cost, run.seconds, run.metres = totals
    return better


@inlined
def _is_beaten(memory: Labels, state: int, totals: Any, terms: Terms) -> bool:
    """Whether a label settled at the state is no worse in cost and in all that is limited."""
    seconds = totals.seconds if terms.max_seconds < np.inf else np.inf
    metres = totals.metres if terms.max_metres < np.inf else np.inf
    rival = memory.newest[state]
    while rival != _NO_RIVAL:
        label = memory.labels[rival]
        if label.cost <= totals.cost and label.seconds <= seconds and label.metres <= metres:
            return True
        rival = label.rival
    return False
