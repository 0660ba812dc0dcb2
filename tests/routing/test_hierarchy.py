"""The hierarchy's bounds against Dijkstra's algorithm, and routes with it against those without."""

import math
from datetime import timedelta

import numpy as np
import pytest
from scipy.sparse.csgraph import csgraph_from_dense, dijkstra

from engine.base.geo import Place
from engine.routing import floors
from engine.routing.hierarchy import build_hierarchy, customised, new_potentials, potential, set_sources
from engine.routing.router import Router
from engine.routing.trip import Trip, TripError
from engine.streets.graph import Graph
from tests.routing.conftest import NOON


@pytest.mark.parametrize("seed", range(20))
def test_a_potential_is_the_least_cost_from_the_sources(seed):
    """With loops, parallel edges, one-ways, islands and sources that cannot be reached."""
    rng = np.random.default_rng(seed)
    count = int(rng.integers(2, 60))
    edge_nodes = rng.integers(count, size=(int(rng.integers(1, 2 * count)), 2), dtype=np.int32)
    costs = np.where(rng.random(edge_nodes.size) < 0.2, np.inf, rng.uniform(1, 99, edge_nodes.size))
    direct = np.full((count, count), np.inf)
    np.minimum.at(direct, (edge_nodes.ravel(), edge_nodes[:, ::-1].ravel()), costs)
    least = dijkstra(csgraph_from_dense(direct, np.inf))
    graph = Graph._make([None] * len(Graph._fields))._replace(edge_nodes=edge_nodes, node_osm_id=range(count))
    hierarchy = build_hierarchy(graph)
    weights = customised(hierarchy, edge_nodes, costs.astype(np.float32))
    potentials = new_potentials(hierarchy)._replace(weights=weights)
    for mark in range(1, 5):
        sources, tolls = rng.integers(count, size=mark, dtype=np.int32), rng.choice([0, 5, 40, np.inf], mark)
        set_sources(potentials, sources, tolls, mark)
        nodes = rng.permutation(count)
        found = [potential(potentials, node, mark) for node in nodes]
        assert found == pytest.approx((least[sources] + tolls[:, None]).min(axis=0)[nodes], rel=1e-5)


def router_of(city):
    def score(word, time):
        return city.scorer.score(word).patchwork

    return Router(city.folder, city.streets, score, city.closures, lambda: NOON)


def random_trips(city, count):
    rng = np.random.default_rng(0)
    for _ in range(count):
        origin, destination, other = (
            Place(lon=lon, lat=lat) for lon, lat in rng.choice(city.streets.graph.lonlat, 3).tolist()
        )
        mode = str(rng.choice(["walk", "wheelchair", "bike", "car"]))
        options = [
            {"want": ["green"]},
            {"avoid": ["lively"]},
            {"avoid_places": [other]},
            {"depart": NOON + timedelta(hours=13)},
            {"max_km": 1.4 * origin.metres_to(destination) / 1000},
            {"pace_kmh": None if mode == "car" else rng.uniform(2, 25)},
        ]
        chosen = {key: value for each in options if rng.random() < 0.4 for key, value in each.items()}
        yield Trip(origin=origin, destination=destination, mode=mode, **chosen)


def lines_of(router, trip):
    try:
        return [route.line.tolist() for route in router.plan(trip, alternatives=1).routes]
    except TripError as error:
        return str(error)


def test_routes_are_the_same_with_the_hierarchy_as_without(demo, monkeypatch):
    trips, lines = list(random_trips(demo, 60)), []
    for states in (math.inf, 0):
        monkeypatch.setattr(floors, "STATES_PER_SHORTCUT", states)
        router = router_of(demo)
        lines.append([lines_of(router, trip) for trip in trips])
    assert lines[0] == lines[1]
    assert sum(isinstance(each, list) for each in lines[0]) > 30


def test_a_wish_is_weighed_once_and_only_when_its_searches_have_wasted_as_much(demo, monkeypatch):
    weighed = []
    monkeypatch.setattr(floors, "customised", lambda *given: weighed.append(1) or customised(*given))
    router, corners = router_of(demo), demo.streets.graph.lonlat
    west, east = (Place(lon=lon, lat=lat) for lon, lat in np.quantile(corners, [0.1, 0.9], axis=0).tolist())
    for _ in range(20):
        router.plan(Trip(origin=west, destination=west.model_copy(update={"lat": west.lat + 5e-4})))
    assert not weighed
    counts = []
    for _ in range(80):
        router.plan(Trip(origin=west, destination=east, want=["quiet"]))
        counts.append(len(weighed))
    assert (counts[0], counts[-1]) == (0, 2), "once for the plain route, and once for the wish"
