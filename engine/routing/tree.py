"""Trees of cheapest paths: A* between two sets of terminals, inside the corridor that the limits allow."""

from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Ints, Records, compiled, inlined, unsigned
from engine.base.budget import check
from engine.routing.bounds import Aim, aim_at, least_way
from engine.routing.heap import pop, push
from engine.routing.hierarchy import Potentials, potential, set_sources
from engine.routing.network import Side
from engine.routing.terms import Terms, Totals, keeps_limits, link_step, plus, terminal_step, weight_of

# The best way found to a state. A root's `parent` is `~seed`. `mark` tells which run wrote it.
BRANCH = np.dtype(
    [(name, "f4") for name in ("weight", "cost", "seconds", "metres", "ahead")]
    + [(name, "i4") for name in ("parent", "arc", "mark")],
    align=True,
)
# How far a run has come: its two marks, its counts of states, and the best goal so far with its weight.
# No goal's state has more `ahead` than `near`.
_RUN = np.dtype(
    [(name, "i8") for name in ("queued", "done", "heap_size", "settled", "goal")]
    + [("near", "f8"), ("least", "f8")]
)
_SAFE_SHARE = 0.999  # of a bound: it is rounded, and all equal ways to a state should come before that state
STATES_AT_ONCE = 50_000  # some milliseconds, between looks at the budget


class Tree(NamedTuple):
    """Memory that runs reuse. `run` has one record."""

    branches: Records
    settled: Ints
    heap: Ints
    run: Records

    def settled_count(self) -> int:
        count: int = self.run["settled"].item()
        return count


class Quest(NamedTuple):
    """A tree grows until every state is settled whose paths to a goal may weigh less than `until`.

    It leaves out states that no path within the limits can visit; if `greedy`, also those whose best cannot.
    Only a tree that grows backwards may have `potentials` with weights, which must be for no higher costs.
    """

    seeds: Records
    goals: Records
    until: float
    greedy: bool
    potentials: Potentials


class Way(NamedTuple):
    """From a parent, by an arc, to a state; with the totals from the root."""

    parent: int
    arc: int
    state: int
    totals: Totals


class _Corridor(NamedTuple):
    behind: Aim
    ahead: Aim
    greedy: bool
    potentials: Potentials


def new_tree(states: int, links: int) -> Tree:
    # Zeroed pages cost nothing until they are touched, so a short walk is as cheap in a large city.
    heap = np.empty(2 * links + 4, np.int64)  # a push for each link and each seed
    return Tree(np.zeros(states, BRANCH), np.empty(states, np.int32), heap, np.zeros(1, _RUN))


def grow(tree: Tree, side: Side, quest: Quest, terms: Terms) -> int | None:
    """The goal that is reached best, if any is. Raises TooCostlyError when the budget is spent."""
    begun = finished = False
    while not finished:
        check()
        begun, finished = True, _grow_some(tree, side, quest, terms, STATES_AT_ONCE, begun)
    *_, goal, _, least = tree.run.item()
    return int(goal) if least < np.inf else None


@compiled
def _grow_some(tree: Tree, side: Side, quest: Quest, terms: Terms, states: int, begun: bool) -> bool:
    """Settle at most so many states. Returns whether the tree is then complete."""
    behind, ahead = aim_at(side.guide, quest.seeds, -side.sign), aim_at(side.guide, quest.goals, side.sign)
    corridor = _Corridor(behind, ahead, quest.greedy, quest.potentials)
    if not begun:
        run = tree.run[0]
        run.queued, run.done = run.done + 1, run.done + 2
        run.heap_size, run.settled, run.near, run.least = 0, 0, 0, np.inf
        if quest.potentials.weights.size:
            run.near = _start_potentials(side, quest, terms, run.done)
        _plant(tree, side, corridor, terms, quest.seeds)
    return _settle(tree, side, corridor, terms, quest, states)


@compiled
def _start_potentials(side: Side, quest: Quest, terms: Terms, mark: int) -> float:
    """From the goals. Returns the most that one of them adds to a weight."""
    nodes, costs, most = np.empty(len(quest.goals), np.int32), np.empty(len(quest.goals)), 0.0
    for index, goal in enumerate(quest.goals):
        nodes[index], costs[index] = side.guide.state_node[goal.state], terminal_step(goal, terms).cost
        if costs[index] < np.inf:
            most = max(most, costs[index])
        else:
            costs[index] = np.inf  # it is not a number for no length of a closed edge
    set_sources(quest.potentials, nodes, costs, mark)
    return most * terms.per_cost


@inlined
def _settle(tree: Tree, side: Side, corridor: _Corridor, terms: Terms, quest: Quest, states: int) -> bool:
    run, done, (first, stop, links) = tree.run[0], tree.run[0].done, side.links
    for _ in range(states):
        if run.heap_size == 0:
            return True
        state, run.heap_size = pop(tree.heap, run.heap_size)
        branch = tree.branches[state]
        if branch.mark == done:
            continue
        if branch.weight + branch.ahead > max(run.least, quest.until):
            return True
        branch.mark, tree.settled[run.settled] = done, state
        run.settled += 1
        weight, so_far = np.float64(branch.weight), Totals(branch.cost, branch.seconds, branch.metres)
        if branch.ahead <= run.near:
            _reach_goals(run, quest.goals, terms, state, weight)
        for index in range(first[state], stop[state]):
            link = links[unsigned(index)]
            step = link_step(link, terms)
            way = Way(state, link.arc, link.state, plus(so_far, step))
            _offer(tree, side, corridor, terms, way, weight + weight_of(step, terms))
    return False


@inlined
def _plant(tree: Tree, side: Side, corridor: _Corridor, terms: Terms, seeds: Records) -> None:
    for index in range(len(seeds)):
        seed = seeds[index]
        step = terminal_step(seed, terms)
        weight = weight_of(step, terms) + seed.toll
        _offer(tree, side, corridor, terms, Way(~index, seed.arc, seed.state, step), weight)


@inlined
def _offer(tree: Tree, side: Side, corridor: _Corridor, terms: Terms, way: Way, weight: float) -> None:
    """Queue the way's state, if this is the lightest way to it so far and it is inside the corridor."""
    run, branch = tree.run[0], tree.branches[unsigned(way.state)]
    # A tie goes to the lower parent, so that the path does not depend on the bounds that guided the search.
    wins_tie = (np.float32(weight) == branch.weight) & (way.parent < branch.parent)
    is_lighter = (branch.mark != run.queued) | (np.float32(weight) < branch.weight) | wins_tie
    if not (branch.mark != run.done) & (weight < np.inf) & is_lighter:  # one jump to guess at, and not three
        return
    if branch.mark != run.queued or corridor.greedy:
        ahead = least_way(side.guide, way.state, corridor.ahead, terms)
        if not _may_lead_on(side, corridor, terms, way, ahead):
            return
        if corridor.potentials.weights.size:
            cost = potential(corridor.potentials, side.guide.state_node[unsigned(way.state)], run.done)
            if cost == np.inf:
                return
            cost = max(ahead.cost, cost * min(1.0, terms.pace))
            ahead = Totals(cost, ahead.seconds, ahead.metres)
        branch.mark, branch.ahead = run.queued, _SAFE_SHARE * weight_of(ahead, terms)
    branch.cost, branch.seconds, branch.metres = way.totals
    branch.weight, branch.parent, branch.arc = weight, way.parent, way.arc
    run.heap_size = push(tree.heap, run.heap_size, weight + branch.ahead, way.state)


@inlined
def _may_lead_on(side: Side, corridor: _Corridor, terms: Terms, way: Way, ahead: Totals) -> bool:
    if ahead.seconds == np.inf:
        return False
    if corridor.greedy:
        return keeps_limits(plus(way.totals, ahead), terms)
    first, stop, links = side.links
    dead_end = stop[way.state] - first[way.state] == 1 and links[first[way.state]].state == way.parent
    if dead_end and ahead.seconds > 0:
        return False
    if terms.max_seconds == np.inf and terms.max_metres == np.inf:
        return True
    return keeps_limits(plus(least_way(side.guide, way.state, corridor.behind, terms), ahead), terms)


@inlined
def _reach_goals(run: Any, goals: Records, terms: Terms, state: int, weight: float) -> None:
    for index in range(len(goals)):
        goal = goals[index]
        if goal.state == state:
            whole = weight + weight_of(terminal_step(goal, terms), terms) + goal.toll
            if whole < run.least or (whole == run.least and index < run.goal):
                run.goal, run.least = index, whole


@compiled
def arcs_to_root(branches: Records, state: int) -> tuple[Ints, int]:
    """The arcs from a state back to its seed, the seed's own included, and which seed that is."""
    count, at = 0, state
    while at >= 0:
        count, at = count + 1, branches[at].parent
    arcs = np.empty(count, np.int32)
    for index in range(count):
        arcs[index], state = branches[state].arc, branches[state].parent
    return arcs, ~at


@compiled
def path_from(
    branches: Records, goals: Records, index: int, terms: Terms
) -> tuple[Ints, int, tuple[float, ...]]:
    """The arcs from a goal to its seed, which seed that is, and the path's cost, seconds and metres."""
    goal = goals[index]
    rest, seed = arcs_to_root(branches, goal.state)
    arcs = np.empty(len(rest) + 1, np.int32)
    arcs[0] = goal.arc
    for i in range(len(rest)):
        arcs[i + 1] = rest[i]
    cost, seconds, metres = plus(branches[goal.state], terminal_step(goal, terms))
    return arcs, seed, (cost, seconds, metres)
