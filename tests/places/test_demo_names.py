"""Names in the demo city, also over HTTP."""

from urllib.parse import urlencode

import pytest

from engine.places.errors import UnknownPlaceError


def test_the_citys_own_name_is_told_from_its_places(demo):
    own = [
        "Helsinki",
        "ヘルシンキ",
        "赫尔辛基市",
        "the city of Helsinki",
        "la città di Helsinki",
        "Helsinki area",
    ]
    others = ["Helsinki Cathedral", "Helsinki station", "ヘルシンキ駅", "Milano", "city", "area", ""]
    assert [text for text in own + others if demo.places.is_the_city(text, "demo")] == own


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ヘルシンキ大聖堂", "Helsinki Cathedral"),
        ("piazza del Senato", "Helsinki Senate Square"),
        ("カイサニエミ公園", "Kaisaniemi Park"),
        ("the chapel", "Kamppi Chapel"),
        ("kiasma", "Kiasma"),
    ],
)
def test_the_demo_city(demo, text, name):
    assert demo.places.resolve(text).name == name


@pytest.mark.parametrize("text", ["Helsinki Bridge", "Kiasma Ateneum", "Cathedral Cemetery"])
def test_known_words_do_not_make_a_known_place(demo, text):
    with pytest.raises(UnknownPlaceError):
        demo.places.resolve(text)


def test_the_station_is_the_main_one_rather_than_the_nearest_metro(demo):
    places = demo.places
    for near in (None, places.resolve("Senate Square")):
        found = places.resolve("the railway station", near=near)
        assert found.metres_to(places.resolve("Helsingin päärautatieasema")) < 200


def test_the_endpoint(server):
    def get(**query):
        return server.request(f"/api/places?{urlencode(query)}")

    [first, _] = get(q="aten", limit=2)[1]["places"]
    assert (first["name"], first["kind"]) == ("Ateneum", "Museum")
    assert get(lat=first["lat"], lon=first["lon"])[1]["places"][0]["name"] == "Ateneum"
    assert get(q="") == (200, {"places": []})
    for query in ({}, {"lat": 60}, {"q": "a", "language": "xx"}, {"q": "a" * 201}, {"lat": "nan", "lon": 1}):
        status, reply = get(**query)
        assert (status, reply["error"]["code"]) == (400, "bad_request")
