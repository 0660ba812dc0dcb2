"""A customisable contraction hierarchy of the street graph, which gives the search a tight bound on cost.

Its shortcuts are the same for every mode and wish, and weighing them for one takes some milliseconds. It
knows nothing of turns, hours or closures, which only add to a cost: the search itself still finds the path.
See Strasser and Zeitz, "A Fast and Tight Heuristic for A* in Road Networks".
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, compiled, grouped, inlined, unsigned
from engine.streets.graph import Graph

UP, DOWN = 0, 1  # the rows of the shortcuts' weights


class Hierarchy(NamedTuple):
    """Rank `r` has shortcuts to the ranks `upper[first[r]:first[r + 1]]`, which ascend from its parent's.

    Those are all its ancestors, and all have shortcuts to each other.
    """

    rank: Ints  # of each node
    first: Ints
    upper: Ints


class Potentials(NamedTuple):
    """The least cost from some sources to each rank, worked out when it is first asked for.

    Without `weights` there are none. The other arrays are memory that runs reuse.
    """

    hierarchy: Hierarchy
    weights: Floats
    costs: Floats
    marks: Ints  # the run that knows each cost
    pending: Ints


def build_hierarchy(graph: Graph) -> Hierarchy:
    """Nodes are ranked by minimum degree, which SciPy offers only as a part of factorising a matrix."""
    from scipy import sparse
    from scipy.sparse.linalg import splu

    count = len(graph.node_osm_id)
    links = sparse.csc_array((np.ones(len(graph.edge_nodes)), graph.edge_nodes.T), shape=(count, count))
    links = links + links.T
    system = (sparse.diags_array(links.sum(axis=0) + 1e-3) - links).tocsc()
    factors = splu(system, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    rank = factors.perm_c.astype(np.int32)
    low, high = np.sort(rank[graph.edge_nodes], axis=1).T.copy()
    first, order = grouped(high, count)
    lower, upper = _contracted(first, low[order]).reshape(-1, 2).T.copy()
    first, order = grouped(lower, count)
    return Hierarchy(rank, first, upper[order])


@compiled
def _contracted(first: Ints, lower: Ints) -> Ints:
    """Each shortcut's two ranks, by the upper. A rank inherits the higher neighbours of its children."""
    count = len(first) - 1
    parent, seen, ends = np.full(count, -1), np.arange(count), []
    for high in range(count):
        for neighbour in lower[first[high] : first[high + 1]]:
            low = np.int64(neighbour)
            while seen[low] != high:
                ends.append(low)
                ends.append(np.int64(high))
                seen[low], parent[low] = high, high if parent[low] < 0 else parent[low]
                low = parent[low]
    return np.array(ends, np.int32)


@compiled
def customised(hierarchy: Hierarchy, edge_nodes: Ints, arc_costs: Floats) -> Floats:
    """What each shortcut costs, up and down, by the cheapest way over lower ranks."""
    rank, first, upper = hierarchy
    weights = np.full((2, len(upper)), np.inf, np.float32)
    for arc in range(len(arc_costs)):
        tail, head = rank[edge_nodes[arc >> 1, arc & 1]], rank[edge_nodes[arc >> 1, ~arc & 1]]
        if tail != head:
            shortcut, way = first[min(tail, head)], UP if tail < head else DOWN
            while upper[shortcut] != max(tail, head):
                shortcut += 1
            weights[way, shortcut] = min(weights[way, shortcut], arc_costs[arc])
    up, down = weights[UP], weights[DOWN]
    for low in range(len(first) - 1):
        end = first[low + 1]
        for near in range(first[low], end):
            across, near_up, near_down = first[upper[near]], up[near], down[near]
            for index in range(near + 1, end if min(near_up, near_down) < np.inf else 0):
                far = unsigned(index)
                while upper[unsigned(across)] != upper[far]:
                    across += 1
                at, across = unsigned(across), across + 1
                up[at], down[at] = min(up[at], near_down + up[far]), min(down[at], down[far] + near_up)
    return weights


def new_potentials(hierarchy: Hierarchy) -> Potentials:
    count = len(hierarchy.rank)
    memory = np.empty(count, np.float32), np.zeros(count, np.int32), np.empty(count, np.int32)
    return Potentials(hierarchy, np.empty((2, 0), np.float32), *memory)


@compiled
def set_sources(potentials: Potentials, nodes: Ints, costs_at: Floats, mark: int) -> None:
    """Begin a run, with a `mark` that no other has had, from nodes that cost so much to reach."""
    (rank, first, upper), weights, costs, _, pending = potentials
    count = 0
    for node in nodes:
        count = _unknown_ancestors(potentials, rank[node], count, mark)
    for index, node in enumerate(nodes):
        costs[rank[node]] = min(costs[rank[node]], costs_at[index])
    pending[:count].sort()
    up = weights[UP]
    for low in pending[:count]:
        cost = costs[low]
        for index in range(first[low], first[low + 1] if cost < np.inf else 0):
            high = unsigned(upper[unsigned(index)])
            costs[high] = min(costs[high], cost + up[unsigned(index)])
    _descend(potentials, count)


@inlined
def potential(potentials: Potentials, node: int, mark: int) -> float:
    """The least cost from the run's sources to a node."""
    rank = potentials.hierarchy.rank[unsigned(node)]
    _descend(potentials, _unknown_ancestors(potentials, rank, 0, mark))
    cost: float = potentials.costs[unsigned(rank)]
    return cost


@inlined
def _unknown_ancestors(potentials: Potentials, rank: int, count: int, mark: int) -> int:
    """Add a rank and its ancestors to so many pending ones, up to one that is known. Returns their count."""
    (_, first, upper), _, costs, marks, pending = potentials
    at = unsigned(rank)
    while marks[at] != mark:
        marks[at], costs[at], pending[unsigned(count)] = mark, np.inf, at
        count += 1
        if first[at] < first[at + unsigned(1)]:
            at = unsigned(upper[unsigned(first[at])])
    return count


@inlined
def _descend(potentials: Potentials, count: int) -> None:
    (_, first, upper), weights, costs, _, pending = potentials
    for step in range(count):
        low = unsigned(pending[unsigned(count - 1 - step)])
        least = np.float32(costs[low]).view(np.int32)  # costs sort as their bits do, which compare sooner
        for index in range(first[low], first[low + unsigned(1)]):
            cost = costs[unsigned(upper[unsigned(index)])] + weights[DOWN, unsigned(index)]
            least = min(least, np.float32(cost).view(np.int32))
        costs[low] = np.int32(least).view(np.float32)
