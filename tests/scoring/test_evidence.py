import json

import pytest

from engine.base.errors import WaywordError
from engine.operations.scores import ScoresRequest, score_points
from engine.scoring.excerpts import excerpt
from tests.maps import Sketch


def test_evidence_names_what_is_beside_the_street(town):
    [park] = town.scorer.evidence("green", town.edges("Park Lane")).places
    assert park.name == "Rose Park"
    assert town.sketch["o"].lon - 1e-5 <= park.lon <= town.sketch["r"].lon + 1e-5
    assert town.scorer.evidence("green", town.edges("Main Road")).places == []
    assert [place.name for place in town.scorer.evidence("本屋", town.edges("Market Street")).places] == [
        "Folio"
    ]


def test_reasons_say_what_there_is_less_of_in_the_users_language(town):
    assert town.scorer.evidence("quiet", town.edges("Park Lane"), "it").reasons[0][1:] == ("traffico", False)
    assert town.scorer.evidence("noisy", town.edges("Main Road")).reasons[0][1:] == ("road traffic", True)


def test_only_safety_has_a_caveat(town):
    edges = town.edges("Market Street")
    assert [town.scorer.evidence(word, edges).caveat for word in ("安全", "dangerous", "lit")] == [
        True,
        True,
        False,
    ]


def test_excerpts_come_from_the_street_and_no_author_is_stored(town_with):
    town = town_with(
        [
            ("F", "maria_rossi", "Great jazz with @luigi. maria_rossi"),
            ("F", "b", "no jazz"),
            ("N", "c", "jazz!"),
        ]
    )
    evidence = town.scorer.evidence("jazz", town.edges("Market Street"))
    assert [each.text for each in evidence.excerpts] == ["Great jazz with"]
    assert evidence.little_data
    assert not any(b"maria_rossi" in file.read_bytes() for file in town.city.folder.path.iterdir())


@pytest.mark.parametrize(
    ("post", "word", "shown"),
    [
        ("Hi. So Quiet here, call +39 333 123 4567 or a.b@c.it! Bye", "quiet", "So Quiet here, call or"),
        ("<b>quiet</b>\x1b see https://x.example/a or spam.com/x", "quiet", "quiet see or"),
        (
            "unquiet " + "word " * 30 + "quiet " + "more " * 30,
            "quiet",
            "…" + "word " * 7 + "quiet" + " more" * 7 + "…",
        ),
        ("駅前。とても美しかった@taro。また来ます", "美しい", "とても美しかった"),
    ],
)
def test_an_excerpt_is_short_and_reaches_nobody(post, word, shown):
    assert excerpt(post, word) == shown


def test_best_streets_most_least_and_nearby(town):
    assert town.scorer.best_streets("waterside")[0].name == "Park Lane"
    assert town.scorer.best_streets("quiet", least=True)[0].name == "Main Road"
    assert town.scorer.best_streets("waterside", near=town.sketch["B"], within_m=200) == []


def test_measurements_reorder_the_streets_that_they_cover(town, town_with, tmp_path):
    assert town.on("Park Lane", "quiet") > town.on("Main Road", "quiet")

    def line(nodes, value):
        coordinates = [[town.sketch[node].lon, town.sketch[node].lat] for node in nodes]
        return {
            "type": "Feature",
            "properties": {"value": value},
            "geometry": {"type": "LineString", "coordinates": coordinates},
        }

    file = tmp_path / "noise.geojson"
    file.write_text(json.dumps({"type": "FeatureCollection", "features": [line("AD", 45), line("IL", 80)]}))
    measured = town_with(measurements=[("noisy", file)])
    assert measured.on("Park Lane", "quiet") < measured.on("Main Road", "quiet")
    assert measured.scorer.evidence("quiet", measured.edges("Main Road")).measured
    assert not measured.scorer.evidence("quiet", measured.edges("Plain Street")).measured


def test_measurements_give_a_quality_that_the_map_lacks(town, town_with, table):
    rows = [
        (town.sketch[node].lat, town.sketch[node].lon, value)
        for node, value in zip("BCNO", (1, 2, 8, 9), strict=True)
    ]
    file = table(("lat", "lon", "value"), rows)
    assert town_with(measurements=[("桜", file)]).best("cherry blossoms") == "Plain Street"
    with pytest.raises(WaywordError, match="not a built-in quality"):
        town_with(name="b", measurements=[("purple", file)])
    with pytest.raises(WaywordError, match="two different values"):
        town_with(name="c", measurements=[("quiet", table(("lat", "lon", "value"), rows[:1]))])


def test_an_advert_for_a_flat_is_quoted_only_where_it_speaks_of_the_street(town_with):
    texts = ["Jazz loft with wifi", "Jazz nest for two", "Two bedrooms. On a street full of jazz"]
    town = town_with([("F", f"host{number}", text) for number, text in enumerate(texts)])
    excerpts = town.scorer.evidence("jazz", town.edges("Market Street")).excerpts
    assert [each.text for each in excerpts] == ["On a street full of jazz"]


def test_a_place_is_named_in_the_readers_script(city_of):
    park = {"leisure": "park", "name": "代々木公園", "name:en": "Yoyogi Park", "name:zh-Hans": "代代木公园"}
    sketch = Sketch("a-----b\n p  q\n s  r", {"ab": "", "pqrsp": park}, metres=20)
    city = city_of(sketch)
    asked = (
        ScoresRequest(
            word="green",
            points=[{"lat": sketch["p"].lat, "lon": sketch["p"].lon}],
            evidence=True,
            language=code,
        )
        for code in ("it", "zh")
    )
    assert [score_points(city, each).evidence.places[0].name for each in asked] == [
        "Yoyogi Park",
        "代代木公园",
    ]
