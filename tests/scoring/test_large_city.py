"""The demo city, scored and routed as a large one would be, against its exact scores."""

from dataclasses import replace

import numpy as np
import pytest

from engine.base import patchwork
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.routing.trip import Trip, TripError
from engine.scoring.mrf import factorise, laplacian
from engine.scoring.rates import spread
from tests.routing.conftest import NOON

WORDS = ("quiet", "noisy", "green", "bookshops", "sushi", "green cafes", "shady")


@pytest.fixture
def exact(demo):
    return {word: demo.scorer.score(word, time=NOON) for word in WORDS}


@pytest.fixture
def large(demo, exact, monkeypatch):
    """Opens the city anew, with nothing scored."""
    for found in exact.values():
        assert found.scores.shape == found.confidence.shape  # both are now whole
    monkeypatch.setattr(patchwork, "LARGE_CITY", len(demo.streets) // 8)
    monkeypatch.setattr(patchwork, "DISTRICT", 128)
    # The demo is no wider than the usual allowance for joining a place to its street.
    monkeypatch.setattr("engine.routing.districts.CAR_SNAP_WITHIN_M", 0)
    return lambda: LiveCity(demo.folder.directory)


def test_a_rank_among_the_sample_is_near_the_exact_one_whatever_was_asked_first(exact, large):
    whole, piecemeal, random = large().scorer, large().scorer, np.random.default_rng(0)
    for word in WORDS:
        found, pieces = whole.score(word, time=NOON), piecemeal.score(word, time=NOON)
        assert np.abs(found.scores - exact[word].scores).max() < 0.02
        assert found.confidence == pytest.approx(exact[word].confidence)
        for edges in random.integers(len(found.scores), size=(5, 3)):
            assert pieces.patchwork.take(edges).tolist() == found.scores[edges].tolist()
        assert not pieces.patchwork.is_whole
        assert np.array_equal(pieces.scores, found.scores)


def routes_of(city, trip):
    try:
        routes = city.plan(trip, alternatives=1).routes
    except TripError:
        return []
    return [(route.line.tolist(), route.scores, route.local_scores) for route in routes]


def test_a_trip_scores_only_what_it_can_reach_and_goes_as_if_all_were_scored(demo, large):
    lazy, whole, random = large(), large(), np.random.default_rng(0)
    points, partly = demo.streets.graph.lonlat, 0
    for _ in range(40):
        start = points[random.integers(len(points))]
        near = points[np.hypot(*((points - start) * demo.streets.plane.scale).T) < 400]
        origin, end, stop = (Place(lon=lon, lat=lat) for lon, lat in (start, *random.choice(near, 2)))
        shape = random.choice(
            [
                {"destination": end},
                {"destination": end, "via": [stop]},
                {"destination": end, "max_km": 0.9, "avoid_places": [stop]},
                {"destination": end, "max_minutes": 9},
                {"via": [stop]},
                {"loop_km": 0.4},
            ]
        )
        wish = str(random.choice(["quiet", "green", "sushi"]))
        mode = str(random.choice(["walk", "walk", "bike", "car"]))
        trip = Trip(origin=origin, mode=mode, want=[wish], depart=NOON, **shape)
        lazy.scorer.forget()
        whole.router._costs._combined(trip, NOON, None).rates.whole()
        expected = routes_of(whole, trip)
        assert routes_of(lazy, trip) == expected
        partly += bool(expected) and not lazy.scorer.score(wish, time=NOON).patchwork.is_whole
    assert partly >= 15


def test_smoothing_by_cells_moves_ranks_little(demo, exact, monkeypatch):
    monkeypatch.setattr(patchwork, "LARGE_CITY", 1)
    scorer = LiveCity(demo.folder.directory).scorer
    model = scorer.model
    voices, metres = model.weights.text_voices, model.weights.edge_m
    field, smoother = spread(
        model.corpus, voices, model.map.all_levels(), laplacian(demo.streets), model.fit.eps, metres
    )
    model.rates = replace(model.rates, field=field, smoother=smoother)
    assert len(smoother.diagonal) == len(metres) // 10
    for word in ("bookshops", "sushi", "green cafes"):
        assert 0 < np.abs(scorer.score(word).scores - exact[word].scores).mean() < 0.03


@pytest.mark.parametrize("cells", [1, 50, 700])
def test_smoothing_by_cells_keeps_a_constant(demo, cells):
    anchor = np.linspace(0.01, 5, len(demo.streets))
    solved = factorise(laplacian(demo.streets), 8, anchor, cells).solve(np.column_stack((anchor, 2 * anchor)))
    assert solved == pytest.approx(np.array([[1], [2]]) * np.ones_like(anchor), rel=1e-3)
