"""The search against brute force, on small random maps."""

import math
import random
import string
from itertools import pairwise

import numpy as np
import pytest

from engine.routing import floors, search
from engine.routing.costs import FLOOR
from engine.routing.heap import pop, push
from engine.routing.trip import NoRouteError, TooLongError
from tests.maps import Sketch

SPEED = 4.8 / 3.6


def random_sketch(rng, size):
    """A ragged grid whose ways differ in scores, speed and direction."""
    names = iter(string.ascii_letters)
    rows = [[" "] * (5 * size) for _ in range(5 * size)]
    grid = {}
    for y in range(size):
        for x in range(size):
            grid[x, y] = rows[5 * y + rng.randrange(4)][5 * x + rng.randrange(4)] = next(names)
    ways = {}
    for (x, y), name in grid.items():
        for other in (grid.get((x + 1, y)), grid.get((x, y + 1))):
            if other and rng.random() < 0.93:
                tags = f"highway=path a={rng.random()} b={rng.random()}"
                ways[name + other] = tags + rng.choice(["", "", "", " surface=sand", " oneway:foot=yes"])
    return Sketch("\n".join(map("".join, rows)), ways, metres=100)


def all_paths(sketch, start, end, fit, pace):
    """(cost, seconds, metres) of every path that visits no node twice."""
    arcs = {name: [] for name in sketch.cells}
    for (a, b), written in sketch.ways.items():
        tags = dict(pair.split("=") for pair in written.split())
        metres = sketch[a].metres_to(sketch[b])
        seconds = metres / SPEED * pace * (1.4 if "surface" in tags else 1)
        step = np.array([seconds * (FLOOR + 1 - fit(float(tags["a"]), float(tags["b"]))), seconds, metres])
        arcs[a].append((b, step))
        if "oneway:foot" not in tags:
            arcs[b].append((a, step))
    found, stack = [], [(start, np.zeros(3))]
    while stack:
        path, totals = stack.pop()
        if path[-1] == end:
            found.append((path, totals))
        else:
            stack += [(path + head, totals + step) for head, step in arcs[path[-1]] if head not in path]
    return dict(found)


WISHES = [
    ({"want": ["a"]}, lambda a, b: a),
    ({"avoid": ["a"]}, lambda a, b: 1 - a),
    ({"want": ["a", "b"], "stress": {"a": 2}}, lambda a, b: (max(a, 0.02) ** 2 * max(b, 0.02)) ** (1 / 3)),
    ({}, lambda a, b: FLOOR),
]


@pytest.mark.parametrize("seed", range(24))
def test_the_route_is_the_best_within_its_limits(town, seed, monkeypatch):
    monkeypatch.setattr(
        floors, "STATES_PER_SHORTCUT", 0 if seed % 2 else math.inf
    )  # with the hierarchy or not
    monkeypatch.setattr("engine.routing.locality._LEAST_STREETS_M", math.inf)  # scores stand as they are
    rng = random.Random(seed)
    sketch = random_sketch(rng, 4)
    streets, checked = town(sketch), 0
    for _ in range(12):
        start, end = rng.sample(sorted({name for way in sketch.ways for name in way}), 2)
        (wish, fit), pace = rng.choice(WISHES), rng.choice([1, 1, 0.8, 1.5])
        paths = all_paths(sketch, start, end, fit, pace)
        if not paths:
            with pytest.raises(NoRouteError):
                streets.plan(start + end)
            continue
        _, quickest, shortest = np.min(list(paths.values()), axis=0)
        for _ in range(10):
            seconds = rng.choice([math.inf, quickest * rng.uniform(0.97, 1.5)])
            metres = rng.choice([math.inf, shortest * rng.uniform(0.97, 1.5)])
            limits = {"max_minutes": seconds / 60, "max_km": metres / 1000}
            options = wish | {"pace_kmh": 4.8 / pace} | {key: x for key, x in limits.items() if x < math.inf}
            seconds = 1.25 * quickest if seconds == metres == math.inf else seconds
            allowed = {path: t[0] for path, t in paths.items() if t[1] <= seconds and t[2] <= metres}
            if not allowed:
                with pytest.raises(TooLongError):
                    streets.plan(start + end, **options)
                continue
            route = streets.route(start + end, **options)
            path = streets.nodes(route)
            assert route.proven_best
            assert allowed[path] == pytest.approx(min(allowed.values()), rel=1e-4)
            assert (route.minutes * 60, route.distance_m) == pytest.approx(paths[path][1:], rel=1e-4)
            checked += 1
    assert checked


def test_at_the_bound_on_work_the_limit_is_still_kept(town, monkeypatch):
    streets = town(random_sketch(random.Random(1), 7))
    quickest = streets.route("aW").minutes
    limits = [quickest * (1 + percent / 100) for percent in range(1, 20)]
    monkeypatch.setattr(search, "LABELS_BY_ROUND", (2,))
    routes = [streets.route("aW", want=["a"], max_minutes=limit) for limit in limits]
    assert all(route.minutes <= limit for route, limit in zip(routes, limits, strict=True))
    assert not all(route.proven_best for route in routes)


def test_the_heap_sorts():
    rng = random.Random(0)
    keys = [rng.choice([0, rng.random(), rng.uniform(0, 1e6)]) for _ in range(500)]
    heap, size, popped = np.empty(len(keys) + 4, np.int64), 0, []
    for item, key in enumerate(keys):
        size = push(heap, size, float(key), item)
    while size:
        item, size = pop(heap, size)
        popped.append(item)
    assert sorted(popped) == list(range(len(keys)))
    assert all(np.float32(keys[a]) <= np.float32(keys[b]) for a, b in pairwise(popped))
