"""Suggestions, tours and the build from visits, and the tour planner against exhaustive search.

python -m benchmarks.spots DATA
"""

import csv
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import orjson
from scipy.spatial import KDTree

from benchmarks.harness import Client, milliseconds, print_table, serving
from engine.base.geo import Plane
from engine.city.build import Sources, build_city
from engine.city.live import LiveCity
from engine.routing.trip import TripOptions
from engine.spots.orienteering import LONGEST_WAIT, SAMENESS, Problem, solve
from engine.spots.outing import Outing
from engine.spots.suggestions import Visitor, suggest
from engine.spots.tours import fit_tour

SPOTS, VISITS, TRIP = 10_000, 1_000_000, 5
PLANE = Plane(9.19, 45.46)
MORNING = datetime(2030, 5, 15, 8, tzinfo=UTC)
CATEGORIES = ("Museum", "Park", "Church", "Historical", "Market", "Viewpoint")

Row = Sequence[object]


def random_problem(random: np.random.Generator, stops: int) -> Problem:
    xy = random.uniform(0, 25, (stops + 1, 2))
    travel = np.linalg.norm(xy[:, None] - xy, axis=2) * random.uniform(1, 1.3, (stops + 1, stops + 1))
    travel[:, -1] *= random.integers(2)  # half of the tours end at their last stop
    opens = random.uniform(-150, 90, stops)
    closes = opens + random.uniform(60, 400, stops)
    windows = np.stack((opens, closes, closes + 60, closes + 200), axis=1).reshape(stops, 2, 2)
    stay, value = random.choice([5.0, 10, 15, 30, 60], stops), random.uniform(0.1, 1, stops)
    group, budget = random.integers(4, size=stops), random.uniform(60, 240)
    most_stops, patience = int(random.integers(3, 8)), np.full(stops, LONGEST_WAIT)
    return Problem(travel, stay, windows, value, np.zeros(stops), group, budget, 0.01, most_stops, patience)


def score(problem: Problem, tour: Sequence[int]) -> float:
    """A tour's score, worked out apart from the planner. Minus infinity if a stop cannot be made in time."""
    at, clock = -1, 0.0
    for stop in tour:
        arrival = clock + problem.travel[at, stop]
        entries = [(max(arrival, opens), closes) for opens, closes in problem.windows[stop]]
        fitting = [
            a for a, closes in entries if a - arrival <= LONGEST_WAIT and a + problem.stay[stop] <= closes
        ]
        at, clock = stop, min(fitting, default=np.inf) + problem.stay[stop]
        if clock > problem.budget:
            return -np.inf
    clock += problem.travel[at, -1]
    ranked = sorted(tour, key=lambda stop: -problem.value[stop])
    groups = [problem.group[stop] for stop in ranked]
    value = sum(problem.value[s] * SAMENESS ** groups[:n].count(groups[n]) for n, s in enumerate(ranked))
    idle = clock - sum(problem.stay[stop] for stop in tour)
    return float(value - problem.toll * idle) if clock <= problem.budget else -1.0


def exhaustive(problem: Problem, tour: tuple[int, ...] = ()) -> float:
    best = score(problem, tour)
    if best == -np.inf or len(tour) == problem.most_stops:
        return best
    return max([best, *(exhaustive(problem, (*tour, s)) for s in range(len(problem.stay)) if s not in tour)])


def generate(folder: Path, random: np.random.Generator) -> tuple[Path, dict[str, Path]]:
    """Made-up spots of 30 words, and trips that favour near and popular ones, by id and by position."""
    xy, fame = random.normal(0, 3000, (SPOTS, 2)), random.pareto(1.5, SPOTS) + 0.1
    lonlat, words = PLANE.to_lonlat(xy), random.zipf(1.2, (SPOTS, 30)) % 20_000
    texts = (" ".join("".join("bdfgklmnpr"[int(d)] + "o" for d in str(w)) for w in row) for row in words)
    spots = ((n, f"Spot {n}", *lonlat[n, ::-1], CATEGORIES[n % 6], text) for n, text in enumerate(texts))
    near, trips = KDTree(xy).query(xy, 100)[1][:, 1:], VISITS // TRIP
    steps = [random.choice(SPOTS, trips, p=fame / fame.sum())]
    for _ in range(TRIP - 1):
        pull = np.log(fame[near[steps[-1]]]) + random.gumbel(size=(trips, 99))
        steps.append(near[steps[-1], pull.argmax(axis=1)])
    visited = np.array(steps).T.ravel()
    times = [(MORNING + timedelta(hours=step)).isoformat() for step in range(TRIP)]
    positions = PLANE.to_lonlat(xy[visited] + random.normal(0, 30, (VISITS, 2)))[:, ::-1].round(6).tolist()
    tables = {
        "spots": ("id name lat lon category text", spots),
        "id": ("user time spot", ((n // TRIP, times[n % TRIP], spot) for n, spot in enumerate(visited))),
        "position": (
            "user time lat lon",
            ((n // TRIP, times[n % TRIP], *at) for n, at in enumerate(positions)),
        ),
    }
    for name, (header, rows) in tables.items():
        with (folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header.split(), *rows])
    return folder / "spots.csv", {name: folder / f"{name}.csv" for name in ("id", "position")}


def timed(name: str, times: list[float], goal: str) -> Row:
    return name, f"{np.median(times[1:]):.3g} ms", f"{np.percentile(times[1:], 95):.3g} ms", goal


def large_city(folder: Path, random: np.random.Generator) -> list[Row]:
    (spots, visits), rows = generate(folder, random), []
    for by, file in visits.items():
        start = time.perf_counter()
        build_city(folder / "large", Sources(spots=spots, visits=[file]))
        rows.append(
            (f"Build from {VISITS:,} visits by {by}", f"{time.perf_counter() - start:.3g} s", "", "60 s")
        )
    city, histories = (
        LiveCity(folder / "large"),
        [random.integers(SPOTS, size=n % 6 + 1).tolist() for n in range(300)],
    )
    times = milliseconds(lambda visited: suggest(city, Visitor(time=MORNING, visited=visited), 10), histories)
    rows.append(timed(f"Ten suggestions among {SPOTS:,} spots", times, "5 ms"))
    requests = [("/api/spots/next", orjson.dumps({"visited": each})) for each in histories]
    os.environ["WAYWORD_RATE_LIMIT"] = "0"
    with serving(folder / "large") as (_, port):
        Client(port).time_each(requests)
        return [*rows, timed("The same over HTTP", Client(port).time_each(requests), "")]


def milan(data: Path, folder: Path) -> list[Row]:
    build_city(folder / "milan", Sources(osm=sorted((data / "cities" / "milan").glob("*.pbf"))))
    city, rows = LiveCity(folder / "milan"), []
    starts = city.places.prominent(40)
    visitors = [Visitor(time=MORNING, origin=start) for start in starts]
    rows.append(
        timed("Three suggestions in Milan", milliseconds(lambda v: suggest(city, v, 3), visitors), "")
    )
    for hours, want in ((3, ()), (3, ("artsy",)), (8, ("quiet", "historic"))):
        visitor = Visitor(time=MORNING, want=want, travel=TripOptions(want=want))
        tours = [Outing(visitor=visitor, origin=start, minutes=60 * hours) for start in starts]
        name = ", ".join((f"A {hours} h tour of Milan with its routes", *want))
        rows.append(timed(name, milliseconds(lambda tour: fit_tour(city, tour), tours), "200 ms"))
    return rows


def main(data: Path) -> None:
    random = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        rows = [*large_city(Path(folder), random), *milan(data, Path(folder))]
    print_table(("Task", "Median", "95th percentile", "Goal"), rows)
    problems = [random_problem(random, 9) for _ in range(100)]
    shares = np.array(
        [score(each, solve(each)) / best for each in problems if (best := exhaustive(each)) > 0]
    )
    figures = len(shares), int((shares > 1 - 1e-9).sum()), f"{shares.min():.4f}"
    print_table(("Random problems of 9 spots", "Solved to the best", "Worst share of the best"), [figures])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
