"""From what a mode may do on each arc to the states and links of its network."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, offsets, ranges
from engine.streets.graph import Graph
from engine.streets.junctions import Junctions
from engine.streets.passages import Passages
from engine.streets.restrictions import Arcs, Restrictions
from engine.streets.rules import ModeRules

_STRAIGHT_DEGREES = 30


class Moves(NamedTuple):
    """Links as parallel arrays."""

    tail: Ints
    head: Ints
    arc: Ints
    wait: Floats

    def where(self, chosen: Bools | Ints) -> "Moves":
        return Moves._make(column[chosen] for column in self)


class States(NamedTuple):
    node: Ints  # of each state
    after_arc: Ints  # the state of one who starts on each arc
    moves: Moves


def joined(*parts: Moves) -> Moves:
    return Moves._make(np.concatenate(columns) for columns in zip(*parts, strict=True))


def node_states(graph: Graph, passages: Passages) -> States:
    tails, heads = graph.edge_nodes.ravel(), graph.edge_nodes[:, ::-1].ravel()
    wait = passages.node_wait[tails] + passages.wait
    arcs = np.flatnonzero(passages.usable & np.isfinite(wait)).astype(np.int32)
    nodes = np.arange(len(graph.node_osm_id), dtype=np.int32)
    return States(
        nodes, np.where(passages.usable, heads, -1), Moves(tails[arcs], heads[arcs], arcs, wait[arcs])
    )


def turn_states(
    by_node: States,
    heads: Ints,
    passages: Passages,
    junctions: Junctions,
    rules: ModeRules,
    restrictions: Restrictions,
) -> States:
    """A state for each arc, so that a link is a turn, which takes time and may be banned.

    `heads` is the node after each arc that any of the mode's networks uses, so that they number states alike.
    """
    assert rules.turns
    state_arc = np.flatnonzero(heads >= 0).astype(np.int32)
    state_arc = state_arc[np.argsort(heads[state_arc], kind="stable")]
    node = heads[state_arc]
    after_arc = np.full(len(passages.usable), -1, dtype=np.int32)
    after_arc[state_arc] = np.arange(len(state_arc))
    after_arc[~passages.usable] = -1

    exits = by_node.moves.where(np.argsort(by_node.moves.tail, kind="stable"))
    counts = np.bincount(exits.tail, minlength=len(by_node.node))
    ways_on = counts[node] * passages.usable[state_arc]
    tail = np.arange(len(state_arc), dtype=np.int32).repeat(ways_on)
    exit = ranges(offsets(counts)[node], ways_on)
    before, arc, at = state_arc[tail], exits.arc[exit], node[tail]

    degrees = np.abs((junctions.arc_bearing[arc] - junctions.arc_bearing[before ^ 1]) % 360 - 180)
    turning = (degrees > _STRAIGHT_DEGREES) & (np.diff(junctions.first_arc) > 2)[at]
    about = arc == before ^ 1
    wait = exits.wait[exit] + np.where(
        about, rules.turns.about_seconds, turning * degrees * (rules.turns.seconds / 90)
    )
    if rules.pushed:
        wait[passages.pushed[arc] & ~passages.pushed[before]] += rules.pushed.seconds_to_dismount
    moves = Moves(tail, after_arc[arc], arc, wait)
    if not rules.turns.about_anywhere:
        moves = moves.where(~about | (counts[at] == 1))
    ridden = passages.usable & ~passages.pushed
    part_time = (each.arcs for each in restrictions.part_time(rules.access))
    banned, watched = (
        {arcs for arcs in each if ridden[list(arcs)].all()}
        for each in (restrictions.banned(rules.access), part_time)
    )
    return _restricted(States(node, after_arc, moves), banned, watched)


def _restricted(states: States, banned: set[Arcs], watched: set[Arcs]) -> States:
    """Take out the banned sequences. One who has begun a long one is in a state of its own (Aho-Corasick).

    The `watched` get such states too, so that a search can ban them for a time.
    """
    moves = states.moves  # sorted by tail
    begun = sorted({arcs[:end] for arcs in banned | watched for end in range(1, len(arcs))})
    longer = [arcs for arcs in begun if len(arcs) > 1]
    state = {arcs: int(states.after_arc[arcs[0]]) for arcs in begun}
    state |= {arcs: len(states.node) + number for number, arcs in enumerate(longer)}
    first = offsets(np.bincount(moves.tail, minlength=len(states.node)))
    kept = np.ones(len(moves.tail), dtype=bool)
    added: list[tuple[int, int, int]] = []
    for arcs in begun:
        last = states.after_arc[arcs[-1]]
        for move in range(first[last], first[last + 1]):
            kept[move] &= len(arcs) > 1
            endings = [(*arcs[start:], int(moves.arc[move])) for start in range(len(arcs))]
            if banned.isdisjoint(endings):
                head = next((state[ending] for ending in endings if ending in state), moves.head[move])
                added.append((state[arcs], head, move))
    tail, head, copied = np.array(added, dtype=np.int32).reshape(-1, 3).T
    node = np.concatenate((states.node, states.node[states.after_arc[[arcs[-1] for arcs in longer]]]))
    return States(
        node, states.after_arc, joined(moves.where(kept), moves.where(copied)._replace(tail=tail, head=head))
    )


def without_through_traffic(states: States, local: Bools) -> States:
    """Allow local arcs only at a trip's ends: each state after one gets a leaving and an arriving copy."""
    if not local.any():
        return states
    moves, count = states.moves, len(states.node)
    inside = np.unique(np.concatenate((states.after_arc[local], moves.head[local[moves.arc]])))
    leaving = np.full(count, -1, dtype=np.int32)
    leaving[inside] = count + np.arange(len(inside))
    arriving = leaving + len(inside)
    onto_local, from_inside = local[moves.arc], leaving[moves.tail] >= 0
    entering, within, out = (
        moves.where(m) for m in (onto_local, onto_local & from_inside, ~onto_local & from_inside)
    )
    return States(
        np.concatenate((states.node, states.node[inside], states.node[inside])),
        np.where(local, leaving[states.after_arc], states.after_arc),
        joined(
            moves.where(~onto_local),
            within._replace(tail=leaving[within.tail], head=leaving[within.head]),
            out._replace(tail=leaving[out.tail]),
            entering._replace(head=arriving[entering.head]),
            within._replace(tail=arriving[within.tail], head=arriving[within.head]),
        ),
    )
