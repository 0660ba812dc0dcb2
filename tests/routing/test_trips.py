"""Snapping, stops, avoiding, closures, loops and alternatives."""

import string
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from engine.base.budget import budget
from engine.base.clock import Clock
from engine.base.errors import WaywordError
from engine.live.closures import Closure, Closures
from engine.live.database import Database
from engine.routing.times import TravelTimes
from engine.routing.trip import FarFromStreetError, NoRouteError, TooLongError, TripOptions
from tests.maps import Sketch


def test_a_trip_starts_and_ends_at_the_nearest_points_of_streets(town):
    route = town(Sketch("  p     q\nA---------B", {"AB": ""})).plan("pq")
    assert route.routes[0].distance_m == pytest.approx(120, abs=0.5)
    assert route.gaps_m == [20, 20]


def test_a_trip_to_its_own_start_has_no_length(town):
    route = town(Sketch("  p\n  q\nA---B", {"AB": ""})).route("pq")
    assert (route.distance_m, len(route.line)) == (pytest.approx(0, abs=0.01), 2)


def test_a_car_goes_round_to_a_point_behind_it_on_a_one_way(town):
    streets = town(Sketch("A-p---q-B\n|       |\nD-------C", {"ApqBCDA": "oneway=yes"}))
    assert (streets.path("pq", mode="car"), streets.path("qp", mode="car")) == ("pq", "qBCDAp")


def test_a_wish_may_leave_the_street_that_both_ends_are_on(town):
    ways = {"ApqB": "quiet=0", "ACDB": "quiet=1"}
    streets = town(Sketch("Ap" + "-" * 30 + "qB\nC" + "-" * 32 + "D", ways))
    assert (streets.path("pq"), streets.path("pq", want=["quiet"])) == ("pq", "pACDBq")


def test_a_point_far_from_any_street_is_refused(town):
    with pytest.raises(FarFromStreetError):
        town(Sketch("A-B      p", {"AB": ""}, metres=100)).plan("Ap")


@pytest.mark.parametrize(
    "nearer",
    [
        "highway=footway",
        "tunnel=yes",
        "highway=footway level=-1",
        "route=ferry",
        "access=private",
        "highway=motorway",
    ],
)
def test_a_trip_does_not_start_on_a_way_that_is_cut_off_below_ground_or_unusable(town, nearer):
    drawing = "C-p-D\n\nA-x" + "-" * 40 + "B"
    joined = {} if nearer == "highway=footway" else {"DB": nearer}
    assert town(Sketch(drawing, {"AxB": "", "CD": nearer} | joined, metres=10)).path("pB") == "xB"


def test_a_loop_does_not_start_on_a_scrap(town):
    drawing = "C-p-D\n\nA-x" + "-" * 20 + "B" + "\n" * 20 + "F" + "-" * 22 + "E"
    plan = town(Sketch(drawing, {"AxBEFA": "", "CD": "highway=footway"}, metres=10)).plan("p", loop_km=0.86)
    assert (plan.target_met, plan.gaps_m[0]) == (True, 20)


@pytest.mark.parametrize("stop", "qx")
def test_a_stop_near_a_start_on_a_scrap_does_not_strand_the_trip(town, stop):
    drawing = "p-q\n\n\n\nA-x" + "-" * 250 + "B"
    streets = town(Sketch(drawing, {"AxB": "", "pq": "highway=footway"}, metres=10))
    assert streets.path(f"p{stop}B") == "AxB"


def test_step_free_is_not_met_by_stopping_short_of_the_stairs(town):
    streets = town(Sketch("A" + "-" * 60 + "BCD", {"AB": "", "BC": "highway=steps", "CD": ""}, metres=10))
    assert streets.path("AD") == "ABCD"
    for options in ({"step_free": True}, {"mode": "wheelchair"}, {"mode": "bike", "step_free": True}):
        with pytest.raises(NoRouteError, match="step-free"):
            streets.plan("AD", **options)


def test_a_step_free_route_tells_what_the_map_confirms(town):
    crossing = "highway=footway footway=crossing surface=asphalt"
    ways = {
        "AB": "surface=asphalt",
        "BC": crossing,
        "CD": "",
        "DE": crossing,
        "Ex": "surface=asphalt",
        "xF": "wheelchair=yes",
    }
    kerb = "barrier=kerb kerb=lowered"
    streets = town(
        Sketch("A----BC----DE-x-F", ways, nodes={"B": kerb, "C": kerb, "D": kerb, "x": "highway=elevator"})
    )
    assert streets.route("AF", step_free=True).step_free == (200, 120, 1, 1)
    assert streets.route("AF").step_free is None


LADDER = """
G-------H-------I
|       |       |
A-------B-------C
|       |       |
|       |       |
D-------E-------F
"""
RUNGS = {
    "ABC": "name=High_Street quiet=0.1",
    "GHI": "quiet=0.7",
    "DEF": "quiet=1",
    "GAD": "",
    "HBE": "",
    "ICF": "",
}


@pytest.fixture
def ladder(town):
    return town(Sketch(LADDER, RUNGS))


def test_a_wish_takes_the_detour_that_the_limit_allows(ladder):
    paths = [ladder.path("AC", want=["quiet"], max_km=km) for km in (0.33, 0.41, 0.45)]
    assert paths == ["ABC", "AGHIC", "ADEFC"]
    plan = ladder.plan("AC", want=["quiet"], max_km=0.45)
    assert plan.shortest.scores == {"quiet": pytest.approx(0.1)}
    assert plan.routes[0].minutes == pytest.approx(440 / 80, abs=0.01)


def test_an_impossible_limit_is_refused_with_one_that_works(ladder):
    with pytest.raises(TooLongError) as refusal:
        ladder.plan("AF", max_minutes=3)
    assert ladder.route("AF", max_minutes=refusal.value.minutes, max_km=refusal.value.km).minutes < 5


def test_stops_are_visited_in_order_and_share_the_limit(ladder):
    route = ladder.route("AIEC")
    assert [step.manoeuvre for step in route.steps].count("stop") == 2
    assert [tuple(route.line[step.point]) for step in route.steps] == [
        (step.lon, step.lat) for step in route.steps
    ]
    path = ladder.nodes(route)
    assert path.index("I") < path.index("E") < path.rindex("C")
    for km in np.arange(0.33, 0.7, 0.02):
        assert ladder.route("ABC", want=["quiet"], max_km=km).distance_m <= 1000 * km + 0.1


def test_an_avoided_street_is_left_but_may_be_crossed(ladder):
    street = ladder.sketch["B"].model_copy(update={"name": "high street"})
    assert ladder.path("AC", avoid_places=[street]) == "AGHIC"
    assert ladder.path("HE", avoid_places=[street]) == "HBE"
    assert ladder.route("AC", avoid_places=[street], max_km=0.33).unavoided == [street]


def test_an_avoided_place_is_given_a_wide_berth(town):
    streets = town(Sketch(LADDER, RUNGS, metres=50))
    assert "B" not in streets.path("HE", avoid_places=[streets.sketch["B"]])


def test_a_closure_holds_until_it_ends_or_is_lifted(ladder):
    soon = datetime.now(UTC) + timedelta(hours=1)
    ladder.router.close(Closure(street="High Street", until=soon - timedelta(hours=2)))
    assert ladder.path("AC") == "ABC"
    closure = Closure(street="High Street", until=soon)
    assert ladder.router.close(closure) == pytest.approx(320, abs=1)
    assert ladder.path("AC") == ladder.path("AC", mode="car") == "AGHIC"
    ladder.router.close(Closure(area=ladder.sketch["H"].model_copy(update={"radius_m": 5}), until=soon))
    assert ladder.path("AC") == "ADEFC"
    ladder.closures.remove(closure.id)
    assert ladder.path("AC") == "ABC"
    with pytest.raises(WaywordError, match="no street like that"):
        ladder.router.close(Closure(street="Low Street", until=soon))


def test_a_request_sees_its_own_closures_and_the_next_one_those_of_others(ladder):
    others = Closures(Database(ladder.folder.directory / "live.sqlite"), "Town", Clock())
    own, other = (Closure(street="High Street", until=datetime.now(UTC) + timedelta(hours=n)) for n in (1, 2))
    with budget():
        assert ladder.closures.current() == ()
        ladder.closures.add(own)
        assert ladder.closures.current() == (own,)
        others.add(other)
        assert ladder.closures.current() == (own,)
    with budget():
        assert ladder.closures.current() == (own, other)


def test_alternatives_differ_and_keep_the_limit(ladder):
    routes = ladder.plan("AC", want=["quiet"], max_km=0.45, alternatives=3).routes
    assert ladder.nodes(routes[0]) == "ADEFC"
    assert len(routes) >= 3
    for index, route in enumerate(routes):
        assert route.distance_m <= 450
        for other in routes[:index]:
            shared_m = route.stretch_m[np.isin(route.edges, other.edges)].sum()
            assert shared_m <= 0.6 * min(route.distance_m, other.distance_m)


def grid(size=7):
    """Blocks of 200 m. The two eastern streets are green."""
    rows = [string.ascii_letters[size * row : size * (row + 1)] for row in range(size)]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    ways = dict.fromkeys(rows, "green=0.2") | {
        c: f"green={0.2 + 0.8 * (i >= size - 2)}" for i, c in enumerate(columns)
    }
    return Sketch("\n".join(rows), ways, metres=200)


@pytest.mark.parametrize("mode", ["walk", "bike", "car"])
@pytest.mark.parametrize("km", [1.6, 2.4, 4])
def test_a_loop_has_its_length_and_repeats_nothing(town, mode, km):
    plan = town(grid()).plan("y", loop_km=km, mode=mode)
    route = plan.routes[0]
    assert plan.target_met
    assert route.distance_m == pytest.approx(1000 * km, rel=0.02)
    assert len(set(route.edges)) == len(route.edges)
    assert route.line[0].tolist() == route.line[-1].tolist()


def test_a_loop_seeks_out_the_wish_and_keeps_a_limit(town):
    streets = town(grid())
    assert streets.route("y", loop_km=3.2, want=["green"]).scores["green"] > 0.5
    assert streets.route("y", loop_km=3.2, max_minutes=31).minutes <= 31
    assert 24 <= streets.route("y", max_minutes=31).minutes <= 31


def test_a_loop_by_way_of_a_stop_comes_back_another_way(town):
    streets = town(grid())
    for options in ({}, {"loop_km": 3.2}):
        route = streets.route("yey", **options)
        assert "e" in streets.nodes(route)
        assert len(set(route.edges)) == len(route.edges)
    assert route.distance_m == pytest.approx(3200, rel=0.02)


def test_a_stroll_fills_the_time(town):
    streets = town(grid())
    plan = streets.plan("vB", loop_minutes=40, max_minutes=41)
    assert plan.target_met
    assert 37 < plan.routes[0].minutes <= 41
    assert plan.shortest.minutes == pytest.approx(15, abs=0.1)
    assert streets.plan("vB", loop_minutes=10).target_met is False


def test_a_target_that_cannot_be_met_is_said_to_be_missed(town):
    streets = town(Sketch("A----B--x\n|    |\nD----C", {"ABCDA": "", "Bx": ""}, metres=100))
    plan = streets.plan("A", loop_km=2)
    assert plan.target_met is False
    assert streets.nodes(plan.routes[0]) in ("ABCDA", "ADCBA")


def test_on_a_single_street_a_loop_is_there_and_back(town):
    streets = town(Sketch("A-B-C-D-E-F", dict.fromkeys(["AB", "BC", "CD", "DE", "EF"], ""), metres=100))
    assert streets.path("A", loop_km=1.6) == "ABCDEDCBA"


def test_a_table_of_times_that_was_kept_gives_way_to_a_closure_or_another_pace(ladder):
    times = TravelTimes(ladder.folder, ladder.streets, ladder.closures, ladder.router)

    def minutes(**options):
        table = times.minutes([ladder.sketch["A"]], [ladder.sketch["C"]], TripOptions(**options), [60])
        found, table[:] = table.item(), 0
        return found

    usual = minutes()
    assert minutes() == usual > minutes(pace_kmh=10) > 0
    ladder.router.close(Closure(street="High Street", until=datetime.now(UTC) + timedelta(hours=1)))
    assert minutes() > usual
