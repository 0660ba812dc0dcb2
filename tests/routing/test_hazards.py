"""What a sensible person goes round, and what is said where there is no way round."""

import random

import numpy as np
import pytest

from engine.language.codes import LANGUAGES
from engine.routing.build import add_hazards
from engine.routing.reach import Reach
from engine.routing.router import Router
from engine.routing.times import TravelTimes
from engine.routing.trip import TooLongError, TripOptions
from engine.storage.folder import new_folder, open_folder
from engine.streets.hazards import HazardTable
from tests.maps import Sketch
from tests.routing.conftest import NOON
from tests.routing.test_rules import TRAVELLERS
from tests.routing.test_search import random_sketch

# The way round is a fifth longer.
BYPASS = """
A-B----x----C-D
  E---------F
"""
FERRATA = "highway=path via_ferrata_scale=3"


def bypassed(town, way, node="", **other_ways):
    ways = {"AB": "", "BxC": way, "CD": "", "BEFC": ""} | other_ways
    return town(Sketch(BYPASS, ways, nodes={"x": node}, metres=30))


def only_way(town, way, node=""):
    return town(Sketch("A-B----x----C-D", {"AB": "", "BxC": way, "CD": ""}, nodes={"x": node}, metres=30))


@pytest.mark.parametrize(
    ("way", "node", "kind", "travellers"),
    [
        ("highway=trunk maxspeed=90 sidewalk=no", "", "fast_road", "wshb"),
        ("highway=trunk", "", "fast_road", "wshb"),
        ("highway=primary maxspeed=60mph", "", "fast_road", "wshb"),
        ("highway=secondary maxspeed=DE:rural", "", "fast_road", "wshb"),
        ("highway=secondary maxspeed:type=GB:nsl_single", "", "fast_road", "wshb"),
        ("highway=primary maxspeed=70 sidewalk:right=yes", "", "fast_road", "b"),
        ("highway=primary maxspeed=70 sidewalk=separate cycleway:right=track", "", "fast_road", "wsh"),
        ("highway=primary maxspeed=70 sidewalk=both cycleway=shared_lane", "", "fast_road", "b"),
        ("highway=primary maxspeed=50", "", None, ""),
        ("highway=trunk maxspeed=50", "", None, ""),
        (FERRATA, "", "climbing_path", "wshb"),
        ("highway=path assisted_trail=yes", "", "climbing_path", "wshb"),
        ("highway=path", "safety_rope=yes", "climbing_path", "wshb"),
        ("highway=path ladder=no sac_scale=strolling", "", None, ""),
        ("highway=path mtb:scale=2-", "", "mountain_bike_trail", "b"),
        ("highway=path mtb:scale:imba=3", "", "mountain_bike_trail", "b"),
        ("highway=path mtb:type=downhill", "", "mountain_bike_trail", "wshb"),
        ("highway=path mtb:scale=0+", "", None, ""),
        ("", "highway=ford depth=0.6", "ford", "wshbc"),
        ("", "ford=no", None, ""),
        ("tidal=yes", "", "tide", "wshbc"),
        ("sidewalk=right sidewalk:right:wheelchair=no", "", "poor_pavement", "sh"),
        ("sidewalk:both=yes sidewalk:both:width=50cm", "", "poor_pavement", "sh"),
        ("sidewalk=both sidewalk:surface=cobblestone", "", "poor_pavement", "h"),
        ("sidewalk=both sidewalk:left:wheelchair=no", "", None, ""),
        ("highway=path incline=very_steep", "", "steep_slope", "h"),
        ("highway=path incline=up", "", None, ""),
        ("highway=path", "barrier=kerb kerb=yes", "kerb", "sh"),
        ("highway=path", "barrier=kerb kerb=yes kerb:height=2cm", None, ""),
        ("", "highway=crossing kerb=yes", None, ""),
    ],
)
def test_a_hazard_is_shunned_or_else_named(town, way, node, kind, travellers):
    free, forced = bypassed(town, way, node), only_way(town, way, node)
    for letter, options in TRAVELLERS.items():
        if letter == "c" and "highway=path" in way:
            continue
        route = free.route("AD", **options)
        assert ("x" not in free.nodes(route), route.hazards) == (letter in travellers, []), letter
        kinds = [hazard.kind for hazard in forced.route("AD", **options).hazards]
        assert kinds == [kind] * (letter in travellers), letter


def test_a_hazard_has_its_length_and_place_and_takes_no_time(town):
    streets = only_way(town, "tidal=yes name=The_Strand")
    route = streets.route("ABD")
    [hazard] = route.hazards
    start, end = streets.sketch["B"], streets.sketch["C"]
    assert (hazard.distance_m, hazard.street, hazard.lat, hazard.lon) == (
        300,
        "The Strand",
        start.lat,
        start.lon,
    )
    assert route.line[[hazard.first_point, hazard.last_point]].tolist() == [
        [p.lon, p.lat] for p in (start, end)
    ]
    assert route.minutes == pytest.approx(420 / 80, abs=0.01)
    assert [step.hazards for step in route.steps] == [(), (), ("tide",), ()]
    for language in LANGUAGES:
        route = streets.route("AD", language=language)
        assert route.hazards[0].text in route.steps[0].text


def test_a_ford_counts_only_for_those_who_cross_it(town):
    ways = {"BaxcC": "", "BEFC": ""}
    streets = town(Sketch("B---axc---C\nE---------F", ways, nodes={"x": "ford=yes"}, metres=30))
    assert [streets.path(stops) for stops in ("Ba", "aB", "ac")] == ["Ba", "aB", "aBEFCc"]
    assert streets.route("Ba").hazards == []


def test_a_kerb_at_a_crossing_is_named_to_those_who_cross(town):
    ways = {"WxE": "", "NxS": "highway=footway"}
    streets = town(Sketch("  N\n  |\nW-x-E\n  |\n  S", ways, nodes={"x": "highway=crossing kerb=yes"}))
    assert {hazard.kind for hazard in streets.route("NS", mode="wheelchair").hazards} == {"kerb"}


def test_no_wish_limit_alternative_or_loop_takes_a_serious_hazard(town):
    streets = bypassed(town, f"{FERRATA} green=1", BEFC="green=0")
    assert streets.path("AD", want=["green"], max_minutes=60) == "ABEFCD"
    with pytest.raises(TooLongError) as refusal:
        streets.plan("AD", max_km=0.45)
    assert refusal.value.km == pytest.approx(0.48, abs=0.011)
    others = [
        *streets.plan("AD", alternatives=3).routes,
        *streets.plan("A", loop_km=0.78, alternatives=2).routes,
    ]
    assert not any("x" in streets.nodes(route) for route in [*others, streets.route("ADA")])


def test_a_limit_may_take_a_mild_hazard_and_names_it(town):
    route = bypassed(town, "", "kerb=yes").route("AD", mode="wheelchair", max_km=0.45)
    assert [hazard.kind for hazard in route.hazards] == ["kerb"]


def test_a_loop_from_a_fast_road_leaves_by_it(town):
    ways = {
        "ABC": "highway=trunk maxspeed=90",
        "BG": "highway=trunk maxspeed=90",
        "CD": "",
        "DE": "",
        "EF": "",
        "FC": "",
    }
    route = town(Sketch("A-B-C----D\n  G |    |\n    F----E", ways, metres=50)).route("A", loop_km=1.1)
    assert route.distance_m == pytest.approx(1100, rel=0.1)
    assert sum(hazard.distance_m for hazard in route.hazards) == 400


@pytest.mark.parametrize(
    ("way", "confirmed"),
    [
        ("surface=asphalt sidewalk=both", True),
        ("sidewalk=left sidewalk:left:surface=asphalt", True),
        ("surface=asphalt sidewalk=right sidewalk:right:wheelchair=no", False),
        ("surface=asphalt sidewalk=both sidewalk:both:surface=sett", False),
        ("highway=footway surface=asphalt wheelchair=no", False),
        ("highway=footway surface=asphalt smoothness=bad", False),
        ("highway=trunk surface=asphalt maxspeed=90", False),
    ],
)
def test_only_a_way_that_wheels_can_use_counts_as_confirmed(town, way, confirmed):
    assert only_way(town, way).route("BC", step_free=True).step_free.confirmed_m == 300 * confirmed


@pytest.mark.parametrize("seed", [0, 1, 5])  # the last two have places at the ends of one-way streets
def test_tables_and_walks_to_stops_take_as_long_as_the_plain_route(town, seed):
    rng = random.Random(seed)
    sketch = random_sketch(rng, 4)
    for way in sketch.ways:
        sketch.ways[way] += rng.choice(["", "", "", " tidal=yes", " ford=stepping_stones"])
    streets = town(sketch)
    names = sorted({name for way in sketch.ways for name in way})
    places = [sketch[name] for name in names]
    table = TravelTimes(streets.folder, streets.streets, streets.closures, streets.router).minutes(
        places, places, TripOptions(), [999] * len(names)
    )
    reach = Reach(streets.folder, streets.streets, step_free=False)
    xy = streets.streets.plane.to_xy(np.array([(place.lon, place.lat) for place in places]))
    points = np.concatenate(reach.points(xy, 10))
    for a, b in np.argwhere(np.isfinite(table) & (table > 0.1)).tolist():
        minutes = streets.route(names[a] + names[b]).minutes
        assert table[a, b] == pytest.approx(minutes, abs=0.01)
        assert reach.seconds(tuple(xy[a]), points, 60_000)[b] / 60 == pytest.approx(minutes, abs=0.01)
        inwards = reach.seconds(tuple(xy[b]), points, 60_000, inwards=True)
        assert inwards[a] / 60 == pytest.approx(minutes, abs=0.01)


def test_a_tables_bound_does_not_make_a_hazard_the_way(town):
    streets = bypassed(town, FERRATA)
    times, ends = (
        TravelTimes(streets.folder, streets.streets, streets.closures, streets.router),
        [streets.sketch[name] for name in "AD"],
    )
    assert times.minutes(ends[:1], ends[1:], TripOptions(), [5.5]).tolist() == [[np.inf]]


@pytest.mark.parametrize(("node", "is_whole"), [("ford=yes", True), ("rungs=12", False)])
def test_a_city_stored_without_hazards_gains_them_or_says_what_it_lacks(
    town, tmp_path, monkeypatch, node, is_whole
):
    with monkeypatch.context() as earlier:
        earlier.setattr(HazardTable, "is_at_node", lambda *_: False)
        streets = only_way(town, "tidal=yes", node)
    for file in streets.folder.path.glob("*.hazards.*"):
        file.unlink()
    with new_folder(tmp_path / "upgraded", like=streets.folder) as copy:
        assert add_hazards(copy) == is_whole
    streets.router = Router(
        open_folder(tmp_path / "upgraded"), streets.streets, streets.scores, streets.closures, lambda: NOON
    )
    assert [hazard.kind for hazard in streets.route("AD").hazards] == ["tide", "ford"][: 1 + is_whole]
