"""What is shut, one-way or banned at some times is obeyed at the time of passing."""

import random
from datetime import datetime
from itertools import pairwise, product

import numpy as np
import pytest

from engine.routing.times import TravelTimes
from engine.routing.trip import ClosedError, Trip, TripOptions
from tests.maps import Sketch

DRAWING = """
    E---------F
    | p-----q |
    |         |
A---B-c--G--d-C---D
    |         |
      s-----r
"""
DIRECT, ROUND = "ABcGdCD", "ABEFCD"
NIGHT, NOON = "2027-06-09T23:30", "2027-06-09T12:00"  # a Wednesday
SUNDAY, WINTER = "2027-06-13T12:00", "2027-01-13T12:00"


def sketch(way=None, *, gate=None, area=None, way_round=True, **more):
    ways = {"AB": "", "BcGdC": way or "", "CD": ""} | ({"BEFC": ""} if way_round else {})
    return Sketch(DRAWING, ways | ({"pqrsp": area} if area else {}), nodes={"G": gate or ""}, **more)


def only(key, value, **tags):
    return {f"{key}:conditional": value, **tags}


PARK = {"leisure": "park", "name": "Elm Park", "opening_hours": "06:30-21:00"}
FERRY = {"route": "ferry", "duration": "00:01", "opening_hours": "07:00-19:00"}


@pytest.mark.parametrize(
    ("tags", "mode", "shut", "open"),
    [
        ({"way": {"opening_hours": "Mo-Sa 08:00-20:00"}}, "walk", SUNDAY, NOON),
        ({"way": {"opening_hours": "Nov-Mar off"}}, "bike", WINTER, NOON),
        ({"way": {"seasonal": "spring;summer"}}, "walk", WINTER, NOON),
        ({"way": only("access", "no @ (2027-01-04 - 2027-02-01)")}, "car", WINTER, NOON),
        ({"way": only("foot", "yes @ (sunrise-sunset)", foot="no")}, "wheelchair", NIGHT, NOON),
        ({"way": only("motor_vehicle", "no @ (Mo-Su); yes @ (Mo-Fr 10:00-16:00; Sa)")}, "car", SUNDAY, NOON),
        ({"way": only("motorcar", "destination @ (Su AND weight<3.5)")}, "car", SUNDAY, NOON),
        ({"way": only("oneway", "-1 @ (22:00-06:00)")}, "car", NIGHT, NOON),
        ({"way": only("oneway", "yes @ (We); -1 @ (Su)", oneway="reversible")}, "car", SUNDAY, NOON),
        ({"way": only("bicycle", "no @ Su")}, "bike", SUNDAY, NOON),
        ({"gate": {"barrier": "gate", "opening_hours": "7.00-21.00"}}, "walk", NIGHT, NOON),
        ({"gate": {"entrance": "yes", "opening_hours": "07:00-21:00"}}, "walk", NIGHT, NOON),
        ({"gate": only("locked", "no @ (07:00-21:00)", barrier="gate", locked="yes")}, "walk", NIGHT, NOON),
        ({"way": "highway=footway", "area": PARK}, "walk", NIGHT, NOON),
        (
            {"way": "highway=path", "area": only("access", "no @ winter", barrier="fence")},
            "bike",
            WINTER,
            NOON,
        ),
    ],
)
def test_a_way_is_used_only_while_it_is_open(town, tags, mode, shut, open):
    streets = town(sketch(**tags))
    plans = [streets.plan("AD", mode=mode, depart=time, prefer_lit=False) for time in (shut, open)]
    assert [streets.nodes(plan.routes[0]) for plan in plans] == [ROUND, DIRECT]
    assert not plans[1].notices


@pytest.mark.parametrize(
    ("tags", "mode"),
    [
        ({"way": only("motor_vehicle", "no @ (22:00-06:00)")}, "walk"),
        ({"way": only("access", "no @ (22:00-06:00)", foot="yes")}, "walk"),
        ({"way": only("access", "delivery @ (22:00-06:00)")}, "walk"),
        ({"way": only("access", "no @ (22:00-06:00 AND weight>7.5); no @ snow")}, "car"),
        (
            {"way": {"highway": "pedestrian", "amenity": "marketplace", "opening_hours": "Sa 08:00-13:00"}},
            "walk",
        ),
        ({"gate": {"barrier": "lift_gate", "opening_hours": "07:00-21:00"}}, "walk"),
        ({"area": PARK}, "walk"),  # a public street
    ],
)
def test_hours_that_are_for_others_do_not_bind(town, tags, mode):
    assert town(sketch(**tags)).path("AD", mode=mode, depart=NIGHT) == DIRECT


def test_the_time_of_passing_counts_and_the_reply_gives_the_cause(town):
    park = town(sketch("highway=footway", area=PARK, metres=60))  # its paths are 4 to 10 minutes along
    assert park.path("AD", depart="2027-06-09T20:45") == DIRECT
    assert park.path("AD", depart="2027-06-09T20:55") == ROUND
    assert park.path("AD", depart="2027-06-10T06:28") == DIRECT
    assert park.path("AD", arrive="2027-06-10T06:40") == ROUND
    assert [notice.text for notice in park.plan("AD", depart=NIGHT, pace_kmh=3.6).notices] == [
        "Elm Park is closed at that time. It opens tomorrow at 06:30. That adds 6 min."
    ]
    assert "G" not in park.path("A", loop_km=2, depart=NIGHT)
    assert [notice.kind for notice in park.plan("AG", depart=NIGHT).notices] == ["closed_end"]
    assert park.path("GD", depart="2027-06-09T20:59") == "GdCD"  # one may still leave


def test_a_park_of_which_the_map_has_only_a_remnant_shuts_its_paths(town):
    drawing = """
    E-------------F
    |   p--q--r xy|
    |   |  |  |   |
A---B---c--G--d---C---D
    """
    paths = dict.fromkeys(("BcGdC", "cpqrd", "qG"), "highway=footway")
    park = town(Sketch(drawing, {"AB": "", "CD": "", "BEFC": "", "xy": PARK} | paths))
    assert [park.path("AD", depart=time) for time in (NIGHT, NOON)] == [ROUND, DIRECT]


def test_the_last_boat_may_be_taken_and_then_the_refusal_names_the_first(town):
    island = town(sketch(FERRY, way_round=False, metres=60))
    assert island.path("AD", depart="2027-06-09T18:55") == DIRECT
    with pytest.raises(ClosedError, match=r"ferry doesn't run.*tomorrow at 07:00") as refusal:
        island.plan("AD", depart="2027-06-09T18:58")
    assert refusal.value.details()["opens"] == "2027-06-10T07:00:00+02:00"


def test_a_bike_is_pushed_and_a_resident_drives_in_while_others_may_not(town):
    tags = only("bicycle", "no @ Su") | only("motor_vehicle", "destination @ Su")
    street = town(sketch(tags, way_round=False))
    ridden, pushed = (street.route("AD", mode="bike", depart=time) for time in (NOON, SUNDAY))
    assert pushed.minutes > 2 * ridden.minutes
    assert any("push" in step.text.lower() for step in pushed.steps)
    assert street.path("AG", mode="car", depart=SUNDAY) == "ABcG"


@pytest.mark.parametrize(
    ("tags", "members"),
    [
        (only("restriction", "no_straight_on @ (Su)"), {"via": "B", "to": "BcGdC"}),
        (only("restriction", "only_left_turn @ (Su)"), {"via": "B", "to": "BEFC"}),
        (only("restriction", "no_straight_on @ (Su)"), {"via": "BcGdC", "to": "CD"}),
        (only("restriction", "none @ (Mo-Sa)", restriction="no_straight_on"), {"via": "B", "to": "BcGdC"}),
        (
            {"restriction": "no_straight_on", "day_on": "Saturday", "day_off": "Sunday"},
            {"via": "B", "to": "BcGdC"},
        ),
    ],
)
def test_a_part_time_turn_ban_holds_only_then(town, tags, members):
    streets = town(sketch(relations=[({"type": "restriction"} | tags, {"from": "AB"} | members)]))
    assert [streets.path("AD", mode="car", depart=time) for time in (SUNDAY, NOON)] == [ROUND, DIRECT]
    assert streets.path("GD", mode="car", depart=SUNDAY) == "GdCD"


def test_tables_of_times_agree_with_routes(town):
    park = town(sketch("highway=footway", area=PARK))
    times, (start, *goals) = TravelTimes(park.folder, park.streets, park.closures, park.router), "ADG"
    for time, inside in ((NOON, park.route("AG").minutes), (NIGHT, np.inf)):
        table = times.minutes(
            [park.sketch[start]], [park.sketch[g] for g in goals], TripOptions(depart=time), [60]
        )
        assert table[0] == pytest.approx([park.route("AD", depart=time).minutes, inside], abs=0.01)


def test_after_dark_a_walk_takes_lit_streets_if_that_costs_little(town):
    drawing = """
     E------------------F
    AB------------------CD
    """
    near = town(Sketch(drawing, {"ABCD": "highway=path lit=no", "BEFC": ""}))
    plan = near.plan("AD", depart=NIGHT)
    assert near.nodes(plan.routes[0]) == ROUND and [notice.kind for notice in plan.notices] == ["after_dark"]
    for options in ({"depart": NOON}, {"prefer_lit": False}, {"mode": "bike"}, {"max_km": 0.43}):
        assert near.path("AD", **{"depart": NIGHT} | options) == "ABCD"
    assert near.path("AD", depart=datetime(2027, 1, 13, 18)) == ROUND
    assert town(sketch("highway=path lit=no")).path("AD", depart=NIGHT) == DIRECT


@pytest.mark.parametrize("seed", range(3))
def test_rules_that_hold_for_now_give_the_routes_of_rules_that_always_do(town, seed):
    rng, rows = random.Random(seed), ["ABCDE", "FGHIJ", "KLMNO", "PQRST"]
    pairs = [a + b for line in (*rows, *map("".join, zip(*rows, strict=True))) for a, b in pairwise(line)]
    plain = {way: {"green": str(rng.random()), "maxspeed": str(rng.uniform(10, 29))} for way in pairs}
    rules = {way: rng.choice([("access", "no"), ("oneway", "yes")]) for way in rng.sample(pairs, 5)}
    turns = rng.sample([(a, b) for a in pairs for b in pairs if a[1] == b[0]], 6)

    def built(tag):
        ways = plain | {way: plain[way] | tag(*rule) for way, rule in rules.items()}
        ban = {"type": "restriction"} | tag("restriction", "no_straight_on")
        relations = [(ban, {"from": a, "via": a[1], "to": b}) for a, b in turns]
        return town(Sketch("\n\n\n\n".join("    ".join(row) for row in rows), ways, relations=relations))

    towns = built(lambda key, value: {key: value}), built(lambda key, value: only(key, f"{value} @ (We)"))
    for mode, ends in product(("walk", "car"), ("AT", "PE", "TA", "GN", "OB")):
        always, for_now = (each.route(ends, mode=mode) for each in towns)
        assert for_now.minutes == pytest.approx(always.minutes, abs=0.01)
        wish = {"mode": mode, "want": ["green"], "max_minutes": 1.6 * always.minutes, "alternatives": 2}
        always, for_now = (each.plan(ends, **wish).routes for each in towns)
        assert for_now[0].scores == pytest.approx(always[0].scores, abs=0.01)
        assert all(route.minutes <= wish["max_minutes"] + 0.01 for route in for_now)


def test_what_is_shut_is_named_in_the_travellers_script(town):
    streets = town(sketch("highway=footway", area=PARK | {"name": "楡公園", "name:en": "Elm Park"}))
    trip = Trip(origin=sketch()["A"], destination=sketch()["D"], depart=NIGHT, prefer_lit=False)
    assert "Elm Park" in streets.router.plan(trip, language="it").notices[0].text
