"""Routes beside OSRM (MLD) and Valhalla, all with snapping, steps and full geometry."""

import argparse
import csv
import gc
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.cities import TEN_MILANS, built
from benchmarks.first_requests import processor_ms
from benchmarks.harness import (
    Client,
    free_port,
    listening,
    milliseconds,
    peer_python,
    print_table,
    serving,
    side_by_side,
)
from benchmarks.load import workers_of
from engine.base.budget import budget
from engine.base.errors import WaywordError
from engine.city.live import LiveCity
from engine.operations.results import to_json
from engine.operations.routes import TripRequest, plan_trip
from engine.osm.map import read_osm
from engine.routing.build import build_networks
from engine.storage.folder import new_folder
from engine.streets.build import build_streets

Json = dict[str, Any]
Peers = Callable[..., Any]
WISHES = ("quiet", "green", "fashionable", "lively")
DEPART = "2030-06-18T14:00"  # a weekday in daylight, whenever this is run
FIRST_TIME = "Wayword, a wish, limit 1.3, the first time"


def main() -> None:
    parts = {part.__name__: part for part in (milan, http, malta, scale, building, loops)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument(
        "--peer-python", default="3.12", help="The peers need Python 3.12: a version or a path."
    )
    options = parser.parse_args()
    gc.set_threshold(20_000)  # as a worker has it
    python = peer_python("routing", options.peer_python, ["osrm-bindings==26.10.0", "pyvalhalla==3.9.1"])
    command = [python, Path(__file__).with_name("routing_peers.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:

        def peers(job: str, *arguments: object) -> Any:
            assert worker.stdin and worker.stdout
            print(json.dumps([job, arguments], default=str), file=worker.stdin, flush=True)
            return json.loads(worker.stdout.readline())

        for name in options.only or parts:
            with tempfile.TemporaryDirectory() as scratch:
                os.environ.update(WAYWORD_HOME=scratch, WAYWORD_MODEL="off", WAYWORD_TOKEN="benchmark")
                parts[name](options.data, Path(scratch), peers)


def answer(city: LiveCity, trip: Json) -> bytes:
    with budget():
        return to_json(plan_trip(city, TripRequest.model_validate(trip)))


def timed(city: LiveCity, trips: list[Json]) -> Callable[[], list[float]]:
    return partial(milliseconds, partial(answer, city), trips, time.process_time)


def first_time(folder: Path, trips: list[Json]) -> tuple[float, float]:
    """On a city that has just been opened, and so has no word's scores or weighed hierarchy."""
    city = LiveCity(folder)
    city.router.prepare()
    return median_and_p95(timed(city, trips)())


def median_and_p95(ms: list[float]) -> tuple[float, float]:
    return float(np.median(ms)), float(np.percentile(ms, 95))


def ends_of(trip: Json) -> list[tuple[float, float]]:
    return [(trip[end]["lon"], trip[end]["lat"]) for end in ("origin", "destination")]


def milan_walks(data: Path) -> list[Json]:
    with (data / "cases" / "routes" / "milan.csv").open() as rows:
        return [
            {
                "origin": {"lat": float(row["from_lat"]), "lon": float(row["from_lon"])},
                "destination": {"lat": float(row["to_lat"]), "lon": float(row["to_lon"])},
                "depart": DEPART,
            }
            for row in csv.DictReader(rows)
        ]


def with_wishes(city: LiveCity, trips: list[Json]) -> list[Json]:
    """Each trip with a wish, and 1.3 times its quickest time."""
    minutes = [json.loads(answer(city, trip))["features"][0]["properties"]["minutes"] for trip in trips]
    return [
        trip | {"want": [WISHES[i % len(WISHES)]], "max_minutes": 1.3 * minutes[i]}
        for i, trip in enumerate(trips)
    ]


def milan(data: Path, scratch: Path, peers: Peers) -> None:
    osm, folder = data / "cities" / "milan" / "streets.osm.pbf", built(data, "milan")
    peers("build_osrm", osm, scratch, "walk")
    peers("build_valhalla", osm, scratch)
    city, plain = LiveCity(folder), milan_walks(data)
    wished, ends = with_wishes(city, plain), [ends_of(trip) for trip in plain]
    tight = [trip | {"max_minutes": trip["max_minutes"] / 1.3 * 1.05} for trip in wished]
    runs = {
        "OSRM, plain": partial(peers, "time_routes", "osrm", "walk", ends),
        "Valhalla, plain": partial(peers, "time_routes", "valhalla", "walk", ends),
        "Wayword, plain": timed(city, plain),
        "Wayword, a wish, limit 1.3": timed(city, wished),
        "Wayword, a wish, limit 1.05": timed(city, tight),
        "Wayword, a 5 km loop with a wish": timed(city, [as_loop(trip, 5) for trip in wished]),
    }
    report("Milan on foot, in-process", side_by_side(runs) | {FIRST_TIME: first_time(folder, wished)})


def as_loop(trip: Json, km: float) -> Json:
    return trip | {"destination": None, "max_minutes": None, "loop_km": km}


def moved(city: LiveCity, trips: list[Json], rounds: int) -> Iterator[Json]:
    """The trips again and again, each time with both ends up to 200 m from where they were."""
    random = np.random.default_rng(0)
    for trip in trips * rounds:
        ends = np.add(ends_of(trip), random.uniform(-140, 140, (2, 2)) / city.streets.plane.scale)
        origin, destination = ({"lon": lon, "lat": lat} for lon, lat in ends.round(6).tolist())
        with suppress(WaywordError):
            answer(city, other := trip | {"origin": origin, "destination": destination})
            yield other


def http(data: Path, scratch: Path, peers: Peers) -> None:
    """Each kind of trip gets new servers. They take turns trip by trip, and are asked for none twice."""
    osrm = peers("build_osrm", data / "cities" / "milan" / "streets.osm.pbf", scratch, "walk")
    folder = built(data, "milan")
    city = LiveCity(folder)
    trips = list(moved(city, milan_walks(data), 6))
    query = "?steps=true&overview=full&geometries=geojson&generate_hints=false"
    rows = []
    for kind, asked in {"A wish, limit 1.3": with_wishes(city, trips), "Plain": trips}.items():
        port, times = free_port(), []
        with (
            listening([*osrm["server"], "-i", "127.0.0.1", "-p", port, "-l", "ERROR"], port) as peer,
            serving(folder) as (server, own_port),
        ):
            theirs, ours = Client(port), Client(own_port, os.environ["WAYWORD_TOKEN"])
            ours.wait_until_warm()
            [worker] = workers_of(server.pid)
            for number, trip in enumerate(asked):
                if number % 400 == 0:  # osrm-routed closes a connection after 512 requests
                    theirs.close()
                (a, b), body = ends_of(trip), json.dumps(trip).encode()
                url = f"/route/v1/foot/{a[0]},{a[1]};{b[0]},{b[1]}{query}"
                with suppress(RuntimeError):  # one of them has no route
                    times.append([asking(theirs, peer.pid, url), asking(ours, worker, "/api/route", body)])
        for title, part in (("the first 200", times[:200]), (f"the next {len(times) - 200}", times[200:])):
            for clock, (peer_ms, own_ms) in zip(
                ("Processor", "Client"), np.median(part, axis=0).T, strict=True
            ):
                rows.append((f"{kind}, {title}", clock, peer_ms, own_ms, own_ms / peer_ms))
    print_table(["Over HTTP: median ms", "Clock", "OSRM, plain", "Wayword", "Ratio"], rows)


def asking(client: Client, pid: int, path: str, body: bytes = b"") -> tuple[float, float]:
    """A request's milliseconds of the server's processor time, and by the client's clock."""
    before = processor_ms(pid)
    [waited] = milliseconds(partial(client.ask, path), [body])
    return processor_ms(pid) - before, waited


def building(data: Path, scratch: Path, peers: Peers) -> None:
    osm = data / "cities" / "milan" / "streets.osm.pbf"
    builds = [
        (*graph_seconds(osm, scratch / "graph"), peers("build_valhalla", osm, scratch)) for _ in range(3)
    ]
    graph_s, networks_s, valhalla_s = np.median(builds, axis=0).tolist()
    osrm_s = peers("build_osrm", osm, scratch, "walk")["seconds"]
    print_table(
        ["Building Milan", "Seconds"],
        [
            ("Wayword: OSM to the street graph", graph_s),
            ("Wayword: that, and the networks of all modes", networks_s),
            ("Valhalla: tiles", valhalla_s),
            ("OSRM: extract, partition and customise, on foot", osrm_s),
        ],
    )


def loops(data: Path, scratch: Path, peers: Peers) -> None:
    city = LiveCity(built(data, "milan"))
    wished = with_wishes(city, milan_walks(data))
    loop_quality(city, [as_loop(trip, 2 + i % 7) for i, trip in enumerate(wished)], "Loops of 2 to 8 km")
    strolls = [trip | {"max_minutes": None, "loop_minutes": trip["max_minutes"] * 1.5} for trip in wished]
    loop_quality(city, strolls, "Strolls of twice the quickest time")


def graph_seconds(osm: Path, directory: Path) -> tuple[float, float]:
    start = time.perf_counter()
    with new_folder(directory) as folder:
        read = read_osm([osm])
        streets = build_streets(folder, read)
        graph_s = time.perf_counter() - start
        build_networks(folder, streets, read)
    return graph_s, time.perf_counter() - start


def loop_quality(city: LiveCity, trips: list[Json], title: str) -> None:
    misses, twice, spurs = [], [], 0
    for trip in trips:
        route = plan_trip(city, TripRequest.model_validate(trip)).plan.routes[0]
        misses.append(
            abs(
                route.minutes / trip["loop_minutes"] - 1
                if "loop_minutes" in trip
                else route.distance_m / trip["loop_km"] / 1000 - 1
            )
        )
        corners = [tuple(corner) for corner in route.line.tolist()]
        segments = [frozenset(pair) for pair in pairwise(corners)]
        lengths = np.hypot(*np.diff(city.streets.plane.to_xy(route.line), axis=0).T)
        twice.append(1 - sum(dict(zip(segments, lengths, strict=True)).values()) / lengths.sum())
        spurs += any(a == b for a, b in pairwise(route.edges))
    rows = [("Miss of the target", misses), ("Length walked twice", twice)]
    print_table(
        [f"{title} ({len(trips)}; {spurs} with a spur)", "Median", "p95", "Worst"],
        [
            (name, *(f"{share:.1%}" for share in np.percentile(shares, [50, 95, 100])))
            for name, shares in rows
        ],
    )


def malta(data: Path, scratch: Path, peers: Peers) -> None:
    """Seeded trips between street corners of the main island that all three can route."""
    osm = data / "cities" / "malta" / "streets.osm.pbf"
    city = LiveCity(built(data, "malta"))
    peers("build_valhalla", osm, scratch)
    corners = city.streets.graph.lonlat[city.streets.graph.lonlat[:, 1] < 35.97]
    pairs = np.random.default_rng(0).choice(corners, (200, 2)).tolist()
    for mode in ("bike", "car"):
        peers("build_osrm", osm, scratch, mode)
        routed = np.add(*(peers("time_routes", peer, mode, pairs) for peer in ("osrm", "valhalla"))) > 0
        trips, km = [], []
        for (a, b), by_peers in zip(pairs, routed, strict=True):
            trip = {
                "origin": {"lon": a[0], "lat": a[1]},
                "destination": {"lon": b[0], "lat": b[1]},
                "mode": mode,
                "depart": DEPART,
            }
            with suppress(WaywordError):
                km += [
                    json.loads(answer(city, trip))["features"][0]["properties"]["distance_m"] / 1000
                ] * int(by_peers)
                trips += [trip] * int(by_peers)
        ends, wished = [ends_of(trip) for trip in trips], with_wishes(city, trips)
        runs = {
            "OSRM, plain": partial(peers, "time_routes", "osrm", mode, ends),
            "Valhalla, plain": partial(peers, "time_routes", "valhalla", mode, ends),
            "Wayword, plain": timed(city, trips),
            "Wayword, a wish, limit 1.3": timed(city, wished),
        }
        times = side_by_side(runs, 3) | {FIRST_TIME: first_time(built(data, "malta"), wished)}
        report(f"Malta by {mode} ({len(trips)} trips, median {np.median(km):.0f} km)", times)


def scale(data: Path, scratch: Path, peers: Peers) -> None:
    """The shorter half of the walks, in Milan and in ten copies of it."""
    walks = sorted(milan_walks(data), key=lambda trip: np.hypot(*np.subtract(*ends_of(trip))))[:100]
    runs = {}
    for name in ("milan", TEN_MILANS):
        city = LiveCity(built(data, name))
        wished = [trip | {"want": ["quiet"]} for trip in walks]
        plan_trip(city, TripRequest.model_validate(wished[0]))  # loading is no request's work
        for kind, trips in (("plain", walks), ("quiet", wished)):
            runs[f"{name} ({len(city.streets):,} edges), {kind}"] = timed(city, trips)
    print_table(
        ["Short walks", "Median ms", "p95 ms"], [(name, *ms) for name, ms in side_by_side(runs).items()]
    )


def report(title: str, times: dict[str, tuple[float, float]]) -> None:
    median, p95 = times["OSRM, plain"]
    print_table(
        [title, "Median ms", "p95 ms", "Median / OSRM's", "p95 / OSRM's"],
        [(name, *ms, ms[0] / median, ms[1] / p95) for name, ms in times.items()],
    )


if __name__ == "__main__":
    main()
