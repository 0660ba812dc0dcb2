"""The best choice and order of stops within a time: orienteering with time windows, by ruin and repair."""

import pickle
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, compiled, inlined

ROUNDS = 1500
LONGEST_WAIT = 20.0  # minutes, for a door to open
SAMENESS = 0.6  # what a stop keeps of its value, for each better one of its group on the tour
_TOLERANCE = 0.08  # how much worse than the best a tour may be, and still be built on
_SHUFFLE = 0.3  # the chance that a round begins by reversing a stretch


class Problem(NamedTuple):
    """Stops are numbered from 0. The last row of `travel` is the start, and its last column the end."""

    travel: Floats
    stay: Floats
    windows: Floats  # by stop, rows of (opens, closes) in order; a stay must lie within one
    value: Floats
    bonus: Floats  # a further value that sameness does not lessen: for stops that must be made
    group: Ints
    budget: float
    toll: float  # the value lost for each minute of travelling or waiting
    most_stops: int
    patience: Floats  # the longest wait before each stop
    most_travel: float = np.inf  # minutes, over all legs
    pairs: Ints = np.zeros((0, 2), np.int64)  # of two stops that are both made, the first comes first


@inlined
def entry(windows: Floats, stop: int, arrival: float, stay: float, patience: float) -> float:
    """When the visit can begin; infinite if it cannot."""
    for window in range(windows.shape[1]):
        begins = max(arrival, windows[stop, window, 0])
        if begins - arrival <= patience and begins + stay <= windows[stop, window, 1]:
            return float(begins)
    return np.inf


@inlined
def idle_minutes(problem: Problem, tour: Ints, count: int) -> float:
    """The time that the first `count` stops spend between visits; infinite if they do not fit."""
    travel, stay, windows = problem.travel, problem.stay, problem.windows
    at, time, visiting, moving = len(stay), 0.0, 0.0, 0.0
    for index in range(count):
        stop = tour[index]
        time = entry(windows, stop, time + travel[at, stop], stay[stop], problem.patience[stop]) + stay[stop]
        if not time <= problem.budget:
            return np.inf
        at, visiting, moving = stop, visiting + stay[stop], moving + travel[at, stop]
    time += travel[at, len(stay)]
    if not (time <= problem.budget and moving + travel[at, len(stay)] <= problem.most_travel):
        return np.inf
    for pair in range(len(problem.pairs)):
        is_too_late = False
        for index in range(count):
            if is_too_late and tour[index] == problem.pairs[pair, 0]:
                return np.inf
            is_too_late = is_too_late or tour[index] == problem.pairs[pair, 1]
    return float(time - visiting)


@inlined
def worth(problem: Problem, tour: Ints, count: int) -> float:
    value, group, total = problem.value, problem.group, 0.0
    for index in range(count):
        stop = tour[index]
        share = 1.0
        for at in range(count):
            other = tour[at]
            better = value[other] > value[stop] or (value[other] == value[stop] and other < stop)
            if better and group[other] == group[stop]:
                share *= SAMENESS
        total += share * value[stop] + problem.bonus[stop]
    return total


@inlined
def _insert(problem: Problem, tour: Ints, count: int, stop: int, score: float) -> float:
    """Put the stop where it costs least, if that beats `score`, and return the new score; or else `score`."""
    travel, outside = problem.travel, len(problem.stay)
    busy, at = problem.stay[stop], outside
    for index in range(count):
        busy, at = busy + travel[at, tour[index]] + problem.stay[tour[index]], tour[index]
    busy += travel[at, outside]
    place, least = count, np.inf
    for index in range(count, -1, -1):
        tour[index + 1], tour[index] = tour[index], stop
        before, after = tour[index - 1] if index else outside, tour[index + 1] if index < count else outside
        # Most places take too long even without any waiting, which is far quicker to tell.
        detour = travel[before, stop] + travel[stop, after] - travel[before, after]
        if busy == np.inf or busy + detour <= problem.budget + 1e-6:
            idle = idle_minutes(problem, tour, count + 1)
            if idle < least:
                place, least = index, idle
    new = worth(problem, tour, count + 1) - problem.toll * least if least < np.inf else -np.inf
    for index in range(place if new > score else count):
        tour[index], tour[index + 1] = tour[index + 1], stop
    return max(new, score)


@compiled
def best_tour(problem: Problem, luck: Floats) -> Ints:
    """`luck` has a row of random numbers for each round: four, and then two for each stop."""
    stops, stay = len(problem.stay), problem.stay
    best, base, tour = (
        np.zeros(stops + 1, np.int64),
        np.zeros(stops + 1, np.int64),
        np.zeros(stops + 1, np.int64),
    )
    best_count, base_count, best_score = 0, 0, -np.inf
    order = np.arange(stops)
    for dice in luck:
        count, visiting, taken = 0, 0.0, np.zeros(stops, np.bool_)
        low, high = int(dice[2] * base_count), int(dice[3] * base_count)
        for index in range(base_count):
            stop = base[low + high - index if dice[1] < _SHUFFLE and low <= index <= high else index]
            if dice[4 + stop] > dice[0] ** 2 + 0.1:
                tour[count], taken[stop], count, visiting = stop, True, count + 1, visiting + stay[stop]
        idle = idle_minutes(problem, tour, count)
        score = worth(problem, tour, count) - problem.toll * idle if idle < np.inf else -np.inf
        # The stops are tried by value, give or take.
        for index in range(stops):
            dice[4 + stops + index] = dice[4 + stops + index] ** 2 * (
                problem.value[index] + problem.bonus[index]
            )
        keys = dice[4 + stops :]
        for index in range(1, stops):
            while index > 0 and keys[order[index]] > keys[order[index - 1]]:
                order[index], order[index - 1] = order[index - 1], order[index]
                index -= 1
        for stop in order:
            if not taken[stop] and count < problem.most_stops and visiting + stay[stop] <= problem.budget:
                new = _insert(problem, tour, count, int(stop), score)
                if new > score:
                    score, count, visiting = new, count + 1, visiting + stay[stop]
        bonus = 0.0
        for index in range(count):
            bonus += problem.bonus[tour[index]]
        if score > -np.inf and score >= best_score - _TOLERANCE * abs(score - bonus):
            base_count = count
            for index in range(count):
                base[index] = tour[index]
        if score > best_score:
            best_score, best_count = score, count
            for index in range(count):
                best[index] = tour[index]
    return best[:best_count]


def solve(problem: Problem, effort: float = 1) -> list[int]:
    """The same problem always gets the same tour. `effort` is a share of the usual rounds."""
    return list(_solved(pickle.dumps(problem), effort))


@lru_cache(maxsize=64)
def _solved(pickled: bytes, effort: float) -> tuple[int, ...]:
    """A conversation poses the same problem several times. It is pickled since arrays cannot be keys."""
    problem = pickle.loads(pickled)
    luck = np.random.default_rng(0).random((round(effort * ROUNDS), 4 + 2 * len(problem.stay)))
    return tuple(best_tour(problem, luck).tolist())
