"""From a position to the points on nearby streets where a trip may start or end."""

import numpy as np

from engine.base.arrays import Floats, Ints, Records, compiled
from engine.routing.network import Arcs, Entries, Network, entries_of
from engine.routing.terms import TERMINAL
from engine.streets.grid import Grid, foot_point, nearest_edge, segments_near

# A point on an edge. `extra_m` is how much worse it is than the best, handicap included.
ANCHOR = np.dtype(
    [("edge", "i4")] + [(name, "f4") for name in ("along_m", "gap_m", "extra_m", "x", "y")], align=True
)
TIE_M = 0.05  # at a junction every edge is equally near
TOLL_PER_M = 10.0  # so high that only a lack of connection makes a trip start further away
_ANY_HANDICAP_M = 1e6  # but for that of a closed edge


@compiled
def anchors_near(
    grid: Grid, handicap_m: Floats, x: float, y: float, within_m: float, slack_m: float
) -> Records:
    """The nearest point of each usable edge that is at most `slack_m` worse than the best."""
    best, least = nearest_edge(grid, handicap_m, x, y, within_m, 0.0, 0.0)
    _, _, segments, xy, point_m = grid
    near = segments_near(grid, x, y, min(least + slack_m, within_m) if best >= 0 else 0.0)
    anchors, count = np.empty(len(near), ANCHOR), 0
    for index in near:
        edge, point = segments[index, 0], segments[index, 1]
        gap_m, share = foot_point(xy, point, x, y)
        if not gap_m + handicap_m[edge] - least <= slack_m:
            continue
        slot = 0
        while slot < count and anchors[slot].edge != edge:
            slot += 1
        anchor = anchors[slot]
        if slot == count or gap_m < anchor.gap_m:
            count = max(count, slot + 1)
            anchor.edge, anchor.gap_m, anchor.extra_m = edge, gap_m, gap_m + handicap_m[edge] - least
            anchor.along_m = point_m[point] + share * (point_m[point + 1] - point_m[point])
            anchor.x = xy[point, 0] + share * (xy[point + 1, 0] - xy[point, 0])
            anchor.y = xy[point, 1] + share * (xy[point + 1, 1] - xy[point, 1])
    return anchors[:count]


def terminals_of(anchors: Records, network: Network, edge_m: Floats, leaving: bool) -> Records:
    """The links by which a trip leaves the anchors, or else arrives at them."""
    return _terminals(anchors, network.arcs, network.entries, edge_m, leaving)


@compiled
def _terminals(anchors: Records, arcs: Arcs, entries: Entries, edge_m: Floats, leaving: bool) -> Records:
    room, links = 2 * len(anchors), entries.backward.links
    for anchor in anchors[: 0 if leaving else len(anchors)]:
        room += len(entries_of(entries, 2 * anchor.edge)) + len(entries_of(entries, 2 * anchor.edge + 1))
    terminals, count = np.empty(room, TERMINAL), 0
    for index, anchor in enumerate(anchors):
        length_m = edge_m[anchor.edge]
        for arc in range(2 * anchor.edge, 2 * anchor.edge + 2):
            metres = max(0.0, length_m - anchor.along_m) if leaving == (arc % 2 == 0) else anchor.along_m
            rows = entries.state[:0] if leaving else entries_of(entries, arc)
            for entry in range(int(arcs.state[arc] >= 0) if leaving else len(rows)):
                terminal, count = terminals[count], count + 1
                terminal.state = arcs.state[arc] if leaving else links[rows[entry]].state
                terminal.wait = 0 if leaving else links[rows[entry]].wait
                terminal.arc, terminal.metres, terminal.anchor = arc, metres, index
                terminal.share, terminal.enters = metres / length_m if metres > TIE_M else 0, not leaving
                terminal.seconds = arcs.seconds[arc] * metres / length_m
                terminal.toll = TOLL_PER_M * anchor.extra_m if anchor.extra_m > TIE_M else 0
    return terminals[:count]


def terminals_at(
    points: Records, grid: Grid, network: Network, handicap_m: Floats, edge_m: Floats, leaving: bool
) -> Records:
    """As `terminals_of`, but a point at the end of a one-way edge is also on the others that meet there."""
    found = [terminals_of(points, network, edge_m, leaving)]
    arcs, forward = network.arcs, 2 * points["edge"]
    is_one_way = (arcs.state[forward] < 0) | (arcs.state[forward + 1] < 0)
    to_end_m = np.minimum(points["along_m"], edge_m[points["edge"]] - points["along_m"])
    for index in np.flatnonzero(is_one_way & (to_end_m <= TIE_M)).tolist():
        x, y = float(points[index]["x"]), float(points[index]["y"])
        near = anchors_near(grid, handicap_m, x, y, TIE_M, _ANY_HANDICAP_M)
        found.append(terminals_of(near[near["gap_m"] <= TIE_M], network, edge_m, leaving))
        found[-1]["anchor"] = index
    return np.concatenate(found, dtype=TERMINAL) if found[1:] else found[0]


@compiled
def share_an_edge(these: Records, those: Records) -> bool:
    for this in these:
        for that in those:
            if this.edge == that.edge:
                return True
    return False


def at_same_point(anchors: Records, index: int) -> Records:
    """One anchor, then the others at its position, now all equally good."""
    anchors = np.roll(anchors, -index)
    chosen = anchors[0]
    apart_m = np.hypot(anchors["x"] - chosen["x"], anchors["y"] - chosen["y"])
    same: Records = anchors[(apart_m <= TIE_M) & (np.abs(anchors["extra_m"] - chosen["extra_m"]) <= TIE_M)]
    same["extra_m"] = 0
    return same


def without(handicap_m: Floats, closed: Ints) -> Floats:
    """The handicaps, with closed edges ruled out."""
    if len(closed):
        handicap_m = handicap_m.copy()
        handicap_m[closed] = np.inf
    return handicap_m
