"""What the search runs on: one mode's states, and the links between them.

A link travels one arc of the street graph. For a walker a state is a node. For a vehicle it is the
arc just driven, and more where a restriction needs it. So every rule is settled before the search,
which knows none of them: when the city is built, or by `curfews` if it holds only at some times.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, Records, compiled
from engine.storage.folder import CityFolder
from engine.streets.rules import ModeRules, modes

# Its time and length are its arc's.
LINK = np.dtype([("state", "i4"), ("arc", "i4"), ("wait", "f4")], align=True)

LANDMARKS = 8
TICKS_PER_SECOND = 256
UNREACHED = 1 << 29  # ticks


class Links(NamedTuple):
    """State `s` has `links[first[s]:stop[s]]`, each naming the state at its other end.

    Other rows may be another network's. If each state's follow the last one's, no `stop` is stored.
    """

    first: Ints
    stop: Ints
    links: Records


class Guide(NamedTuple):
    """Lower bounds on the way between two states, by the triangle inequality (ALT) and as the crow flies."""

    state_node: Ints
    ticks: Ints  # for each node, the time from each of some landmarks, then minus that to each of others
    xy: Floats  # of each node, shrunk so that no edge is shorter than its chord
    metres_per_second: Floats  # one value, which turns a bound on time into one on length; 0 if none does


class Side(NamedTuple):
    """A network as a search sees it: going forwards (sign 1), or backwards (-1) from a trip's end."""

    links: Links
    guide: Guide
    sign: int


class Forks(NamedTuple):
    """The few arcs that may lead to another state than their usual one, in order, with each such state."""

    arc: Ints
    state: Ints


class Entries(NamedTuple):
    """An arc is entered by those backward links of the states it leads to that travel it."""

    state: Ints  # the usual one of each arc, even while it is shut
    forks: Forks
    backward: Links


class Arcs(NamedTuple):
    """How a trip gets on and off the network, part of the way along an arc."""

    state: Ints  # reached by starting on the arc; -1 if it is unusable
    seconds: Floats
    pushed: Bools
    handicap_m: Floats  # by edge, for snapping; infinite if unusable
    on_island: Bools  # by edge: little can be reached from it


class Network(NamedTuple):
    forward: Links
    backward: Links
    guide: Guide
    arcs: Arcs
    entries: Entries


def load_network(folder: CityFolder, name: str) -> Network:
    """What is written to it stays in it."""
    forward, backward = (load_links(folder, f"{name}.{side}") for side in ("forward", "backward"))
    arcs = folder.load(f"{name}.arcs", Arcs)
    entries = Entries(folder.array(f"{name}.arcs", "state"), folder.load(f"{name}.forks", Forks), backward)
    return Network(forward, backward, folder.load(f"{name}.guide", Guide), arcs, entries)


def load_links(folder: CityFolder, group: str) -> Links:
    first, stop, links = stored = folder.load(group, Links)
    return stored if len(stop) else Links(first[:-1], first[1:], links)


@compiled
def entries_of(entries: Entries, arc: int) -> Ints:
    """The rows of the backward links that travel an arc."""
    usual, forks, (first, stop, links) = entries
    start = np.searchsorted(forks.arc, arc)
    end, room = start, stop[usual[arc]] - first[usual[arc]] if usual[arc] >= 0 else 0
    while end < len(forks.arc) and forks.arc[end] == arc:
        end, room = end + 1, room + stop[forks.state[end]] - first[forks.state[end]]
    rows, count = np.empty(room, np.int32), 0
    for fork in range(start - (usual[arc] >= 0), end):
        state = usual[arc] if fork < start else forks.state[fork]
        for row in range(first[state], stop[state]):
            rows[count] = row
            count += links[row].arc == arc
    return rows[:count]


def network_name(mode: str, *, step_free: bool) -> str:
    return f"{mode}-step-free" if step_free else mode


def rules_of(network: str) -> ModeRules:
    return modes()[network.removesuffix("-step-free")]
