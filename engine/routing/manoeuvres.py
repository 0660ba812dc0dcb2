"""Finding the few places on a route where a person needs to be told something."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, compiled, inlined
from engine.streets.ways import WayKind

_ROUNDABOUT, _SQUARE = int(WayKind.ROUNDABOUT), int(WayKind.SQUARE)
_STEPS, _LIFT, _FERRY = int(WayKind.STEPS), int(WayKind.LIFT), int(WayKind.FERRY)

# A turn must show both close up and from afar. So a bend is none, nor is a sidestep to the other pavement.
_CLOSE_M, _MIDDLE_M, _FAR_M = 12.0, 22.0, 45.0
_CLOSE_DEGREES, _FAR_DEGREES = 25.0, 38.0
_SAME_STREET_DEGREES = 65.0  # a street that bends less than this at a junction is simply followed
_ONE_TURN_M = 25.0  # turns closer together than this are told as one
_FORK_DEGREES, _FORK_M = 35.0, 25.0
_NAMING_M = 120.0  # a step is named for the street that most of its first metres are on
_NEW_NAME_M = 50.0  # going straight on, a name that replaces another is told only if it lasts this long
_PUSH_M = 15.0


class Manoeuvre(IntEnum):
    NONE = 0
    DEPART = 1
    STRAIGHT = 2
    SLIGHT_LEFT = 3
    SLIGHT_RIGHT = 4
    LEFT = 5
    RIGHT = 6
    SHARP_LEFT = 7
    SHARP_RIGHT = 8
    KEEP_LEFT = 9
    KEEP_RIGHT = 10
    U_TURN = 11
    ROUNDABOUT = 12
    STAIRS = 13
    LIFT = 14
    FERRY = 15
    LEAVE_FERRY = 16
    PUSH = 17
    RIDE = 18
    CARRY = 19


class Signs(NamedTuple):
    """What directions read of the streets, for one mode."""

    edge_nodes: Ints
    edge_m: Floats
    edge_kind: Ints
    edge_name: Ints
    node_landmark: Ints
    node_lift: Bools
    first_arc: Ints
    node_arcs: Ints
    arc_bearing: Floats
    arc_state: Ints
    arc_pushed: Bools


@compiled
def find_manoeuvres(
    signs: Signs,
    arcs: Ints,
    metres: Floats,
    first_row: Ints,
    line: Floats,
    scale: tuple[float, float],
    wheeled: bool,
) -> Ints:
    """A row for each step: manoeuvre, row of the line, metres, street, landmark, kind of way, and a number.

    The number is a roundabout's exit, the compass point to set off in, or the turn (a manoeuvre) into
    stairs, a lift or a stretch of pushing.
    """
    count = len(arcs)
    xy, row_m = _measured(line, scale)
    at_m = np.empty(count + 1)
    for i in range(count + 1):
        at_m[i] = row_m[first_row[i]]
    told, turns, numbers = np.zeros(count, np.int64), np.zeros(count, np.int64), np.zeros(count, np.int64)
    _mark_turns(turns, signs, arcs, at_m, first_row, xy, row_m, wheeled)
    _mark_changes(told, numbers, turns, signs, arcs, at_m, wheeled)
    east, north = _offset(xy, row_m, 0, _FAR_M)
    told[0], numbers[0] = Manoeuvre.DEPART.value, int(np.arctan2(east, north) * 4 / np.pi + 8.5) % 8
    steps, size, i = np.empty((count, 7), np.int64), 0, 0
    street, before_m, run_m = 0, 0.0, 0.0
    while i < count:
        end = _step_end(signs, arcs, metres, told, i)
        if end < count and not told[end]:
            told[end] = Manoeuvre.STRAIGHT.value
        street, kind = _main_way(signs, arcs, metres, told, i)
        for j in range(i, end):
            run_m += metres[j]
        landmark = signs.node_landmark[signs.edge_nodes[arcs[i] >> 1, arcs[i] & 1]] if i else 0
        length = int(np.rint(run_m) - np.rint(before_m))
        step = steps[size]
        step[0], step[1], step[2], step[3] = told[i], first_row[i], length, street
        step[4], step[5], step[6] = landmark, kind, numbers[i]
        size, i, before_m = size + 1, end, run_m
    return steps[:size]


@compiled
def _measured(line: Floats, scale: tuple[float, float]) -> tuple[Floats, Floats]:
    xy, row_m = np.empty((len(line), 2)), np.zeros(len(line))
    for row in range(len(line)):
        xy[row, 0], xy[row, 1] = line[row, 0] * scale[0], line[row, 1] * scale[1]
        if row:
            row_m[row] = row_m[row - 1] + np.sqrt(
                (xy[row, 0] - xy[row - 1, 0]) ** 2 + (xy[row, 1] - xy[row - 1, 1]) ** 2
            )
    return xy, row_m


@inlined
def _offset(xy: Floats, row_m: Floats, row: int, ahead_m: float) -> tuple[float, float]:
    """From a row of the line to the point so many metres further along it, or back."""
    step, near = (1 if ahead_m > 0 else -1), row
    while 0 <= near + step < len(row_m) and abs(row_m[near + step] - row_m[row]) < abs(ahead_m):
        near += step
    far = min(max(near + step, 0), len(row_m) - 1)
    share = (abs(ahead_m) - abs(row_m[near] - row_m[row])) / (abs(row_m[far] - row_m[near]) + 1e-9)
    east = xy[near, 0] + share * (xy[far, 0] - xy[near, 0]) - xy[row, 0]
    return east, xy[near, 1] + share * (xy[far, 1] - xy[near, 1]) - xy[row, 1]


@inlined
def _degrees(xy: Floats, row_m: Floats, row: int, span_m: float) -> float:
    """How far the line turns to the right at a row, seen over a span either side."""
    (x0, y0), (x1, y1) = _offset(xy, row_m, row, -span_m), _offset(xy, row_m, row, span_m)
    return float(np.degrees(np.arctan2(x0 * y1 - y0 * x1, -(x0 * x1 + y0 * y1))))


@inlined
def _mark_turns(
    turns: Ints,
    signs: Signs,
    arcs: Ints,
    at_m: Floats,
    first_row: Ints,
    xy: Floats,
    row_m: Floats,
    wheeled: bool,
) -> None:
    last, last_sharpness = 0, 0.0
    for i in range(1, len(arcs)):
        node = signs.edge_nodes[arcs[i] >> 1, arcs[i] & 1]
        name, name_before = signs.edge_name[arcs[i] >> 1], signs.edge_name[arcs[i - 1] >> 1]
        if arcs[i] == arcs[i - 1] ^ 1 and at_m[i] > 1:
            turns[i] = Manoeuvre.U_TURN.value
            continue
        choice = signs.first_arc[node + 1] - signs.first_arc[node] > 2 or name != name_before
        if not choice or at_m[i] < _CLOSE_M or at_m[-1] - at_m[i] < _CLOSE_M:
            continue
        followed = name > 0 and name == name_before
        close = _degrees(xy, row_m, first_row[i], _CLOSE_M)
        far = _degrees(xy, row_m, first_row[i], _FAR_M) if abs(close) > _CLOSE_DEGREES else 0.0
        if close * far > 0 and abs(far) > (_SAME_STREET_DEGREES if followed else _FAR_DEGREES):
            turn, sharpness = (
                _turn((_degrees(xy, row_m, first_row[i], _MIDDLE_M) + far) / 2),
                abs(close + far),
            )
        else:
            turn, sharpness = _fork(signs, arcs[i - 1], arcs[i], node, wheeled), 1.0
        if (
            turn
            and last
            and at_m[i] - at_m[last] < _ONE_TURN_M
            and (turn % 2 == turns[last] % 2 or min(sharpness, last_sharpness) == 1)
        ):
            if sharpness <= last_sharpness:
                continue
            turns[last] = 0
        if turn:
            turns[i], last, last_sharpness = turn, i, sharpness


@inlined
def _turn(degrees: float) -> int:
    size = abs(degrees)
    left = Manoeuvre.SLIGHT_LEFT if size < 55 else Manoeuvre.LEFT if size < 130 else Manoeuvre.SHARP_LEFT
    return left.value + (degrees > 0)


@inlined
def _fork(signs: Signs, before: int, arc: int, node: int, wheeled: bool) -> int:
    """Keep left or right, if a like way goes on about as straight and no name tells the two apart."""
    names, kinds, edge = signs.edge_name, signs.edge_kind, arc >> 1
    heading = signs.arc_bearing[before ^ 1] + 180
    ours = (signs.arc_bearing[arc] - heading + 180) % 360 - 180
    for other in signs.node_arcs[signs.first_arc[node] : signs.first_arc[node + 1]]:
        if (
            other == arc
            or signs.arc_state[other] < 0
            or signs.arc_pushed[other]
            or kinds[other >> 1] != kinds[edge]
        ):
            continue
        if kinds[edge] == _SQUARE or (names[edge] > 0 and names[edge] == names[before >> 1]):
            continue
        if not wheeled and min(signs.edge_m[edge], signs.edge_m[other >> 1]) < _FORK_M:
            continue
        theirs = (signs.arc_bearing[other] - heading + 180) % 360 - 180
        if abs(theirs) < min(_FORK_DEGREES, abs(ours) + 10):
            return Manoeuvre.KEEP_RIGHT.value if ours > theirs else Manoeuvre.KEEP_LEFT.value
    return 0


@inlined
def _mark_changes(
    told: Ints, numbers: Ints, turns: Ints, signs: Signs, arcs: Ints, at_m: Floats, wheeled: bool
) -> None:
    """Tell of stairs, lifts, ferries, roundabouts and pushing, and elsewhere of the turns."""
    kinds, pushing, entry, stairs_m = signs.edge_kind, False, 0, -np.inf
    for i in range(1, len(arcs)):
        kind, before = kinds[arcs[i] >> 1], kinds[arcs[i - 1] >> 1]
        node = signs.edge_nodes[arcs[i] >> 1, arcs[i] & 1]
        pushed = signs.arc_pushed[arcs[i]]
        if pushed and not pushing:
            end = i
            while end < len(arcs) and signs.arc_pushed[arcs[end]]:
                end += 1
            pushed = at_m[end] - at_m[i] >= _PUSH_M
        told[i], numbers[i] = turns[i], turns[i]
        if kind == _FERRY:
            told[i] = 0 if before == _FERRY else Manoeuvre.FERRY.value
        elif before == _FERRY:
            told[i] = Manoeuvre.LEAVE_FERRY.value
        elif (kind == _LIFT and before != _LIFT) or (signs.node_lift[node] and before != _LIFT):
            told[i] = Manoeuvre.LIFT.value
        elif kind == _STEPS:
            # Flights with a landing between them are one staircase.
            stairs = Manoeuvre.CARRY if signs.arc_pushed[arcs[i]] else Manoeuvre.STAIRS
            told[i] = stairs.value if at_m[i] - stairs_m > _ONE_TURN_M else 0
            stairs_m = at_m[i + 1]
        elif pushed != pushing:
            told[i] = Manoeuvre.PUSH.value if pushed else Manoeuvre.RIDE.value
        elif wheeled and not pushed and before == _ROUNDABOUT and entry:
            told[i] = 0
            numbers[entry] += _has_exit(signs, node)
        elif wheeled and not pushed and kind == _ROUNDABOUT and before != _ROUNDABOUT:
            told[i], numbers[i], entry = Manoeuvre.ROUNDABOUT.value, 0, i
        pushing = pushed


@inlined
def _has_exit(signs: Signs, node: int) -> bool:
    for arc in signs.node_arcs[signs.first_arc[node] : signs.first_arc[node + 1]]:
        if (
            signs.arc_state[arc] >= 0
            and not signs.arc_pushed[arc]
            and signs.edge_kind[arc >> 1] != _ROUNDABOUT
        ):
            return True
    return False


@inlined
def _main_way(signs: Signs, arcs: Ints, metres: Floats, told: Ints, start: int) -> tuple[int, int]:
    """The name and the kind of way that a step mostly begins on. A name counts for more than none."""
    end, run_m = start, 0.0
    while end < len(arcs) and run_m < _NAMING_M and (end == start or not told[end]):
        run_m += metres[end] * (signs.edge_kind[arcs[end] >> 1] != _ROUNDABOUT)
        end += 1
    best, most = start, -1.0
    for i in range(start, end):
        name, weight = signs.edge_name[arcs[i] >> 1], 0.0
        for j in range(start, end):
            if signs.edge_name[arcs[j] >> 1] == name and signs.edge_kind[arcs[j] >> 1] != _ROUNDABOUT:
                weight += min(metres[j], _NAMING_M) * (3 if name else 1)
        # Among the edges of that name, the longest gives the kind.
        if weight + metres[i] / 1e4 > most:
            best, most = i, weight + metres[i] / 1e4
    return int(signs.edge_name[arcs[best] >> 1]), int(signs.edge_kind[arcs[best] >> 1])


@inlined
def _step_end(signs: Signs, arcs: Ints, metres: Floats, told: Ints, start: int) -> int:
    """At the next manoeuvre, or where another street takes over."""
    street, run_m = 0, 0.0
    for i in range(start, len(arcs)):
        if i > start and told[i]:
            return i
        name, kind = signs.edge_name[arcs[i] >> 1], signs.edge_kind[arcs[i] >> 1]
        if kind in (_ROUNDABOUT, _FERRY):
            continue
        if name and name != street and _lasts(signs, arcs, metres, told, i):
            if street or run_m > _NAMING_M:
                return i
            street = name
        run_m += metres[i]
    return len(arcs)


@inlined
def _lasts(signs: Signs, arcs: Ints, metres: Floats, told: Ints, start: int) -> bool:
    name, run_m = signs.edge_name[arcs[start] >> 1], 0.0
    for i in range(start, len(arcs)):
        other = signs.edge_name[arcs[i] >> 1]
        if (i > start and told[i]) or (other != name and other > 0 and metres[i] > _ONE_TURN_M):
            break
        run_m += metres[i] * (other == name)
        if run_m >= _NEW_NAME_M:
            return True
    return False
