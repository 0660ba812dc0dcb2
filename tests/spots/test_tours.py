from datetime import timedelta

import numpy as np
import pytest

from benchmarks.spots import exhaustive, random_problem, score
from engine.routing.trip import Trip, TripOptions
from engine.spots.orienteering import solve
from engine.spots.outing import Outing
from engine.spots.suggestions import Visitor
from engine.spots.tours import fit_tour
from tests.spots.conftest import NOON


@pytest.mark.parametrize("seed", range(25))
def test_the_planner_is_within_two_per_cent_of_exhaustive_search(seed):
    problem = random_problem(np.random.default_rng(seed), 7)
    assert score(problem, solve(problem)) >= 0.98 * exhaustive(problem)


@pytest.mark.parametrize("mode", ["walk", "wheelchair", "bike"])
def test_the_table_of_times_agrees_with_the_router(demo, mode):
    options = TripOptions(mode=mode, pace_kmh=6)
    places = [demo.times.doorstep(place, options) for place in demo.places.prominent(4)]
    table = demo.times.minutes(places[:1], places[1:], options, [60])[0]
    trips = [Trip(origin=places[0], destination=goal, mode=mode, pace_kmh=6) for goal in places[1:]]
    np.testing.assert_allclose(table, [demo.router.plan(trip).routes[0].minutes for trip in trips], atol=0.02)
    assert np.isinf(demo.times.minutes(places[:1], places[1:], options, [table.max() - 0.1])).sum() == 1


@pytest.mark.parametrize("mode", ["walk", "wheelchair", "bike", "car"])
def test_the_table_is_the_same_from_either_side_and_when_partly_known(demo, mode):
    options, places = TripOptions(mode=mode, pace_kmh=None if mode == "car" else 7), demo.places.prominent(9)
    within = np.linspace(3, 30, len(places)).tolist()
    part = demo.times.minutes(places, places[:4], options, within)
    table = demo.times.minutes(places, places, options, within)
    assert np.isinf(table).any() and np.isfinite(table).mean() > 0.3 and np.array_equal(table[:, :4], part)
    np.testing.assert_allclose(
        demo.times.minutes(places, places, options, within, from_goals=True), table, atol=0.02
    )


@pytest.mark.parametrize(
    ("hour", "minutes", "loop"), [(8, 240, False), (11, 180, True), (16, 120, False), (22, 45, True)]
)
def test_a_tour_keeps_its_time_and_every_stops_hours(demo, hour, minutes, loop):
    start, origin = NOON.replace(hour=hour, tzinfo=demo.timezone), demo.places.resolve("Stockmann")
    visitor = Visitor(time=start, travel=TripOptions(want=("green",)))
    tour = fit_tour(
        demo, Outing(visitor=visitor, origin=origin, minutes=minutes, end=origin if loop else None)
    )
    assert len(tour.stops) >= 2
    time = start
    for stop in tour.stops:
        assert "green" in stop.leg.route.scores
        assert stop.enters >= time + timedelta(minutes=stop.leg.route.minutes - 0.02)
        windows = demo.spots.hours(stop.spot, stop.enters).windows
        assert any(a <= 0 and (stop.leaves - stop.enters).seconds / 60 <= b + 0.01 for a, b in windows)
        time = stop.leaves
    assert time + timedelta(minutes=tour.last_leg.route.minutes if loop else 0) <= start + timedelta(
        minutes=minutes
    )


def test_a_stop_that_is_asked_for_is_made_or_named_as_closed(town):
    city = town()
    origin, art = (city.spots.place(spot) for spot in city.spots.known(["prints", "art"]))

    def plan(time):
        return fit_tour(city, Outing(visitor=Visitor(time=time), origin=origin, minutes=100, must=[art]))

    assert "Art House" in [stop.place.name for stop in plan(NOON).stops]
    assert plan(NOON.replace(day=13)).left_out == [(art, "closed")]
