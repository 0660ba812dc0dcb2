import json
import random

import pytest

from engine.base.geo import Place
from engine.finding.needs import filters, listed_phrases, need
from engine.finding.wants import read_want
from engine.language.codes import LANGUAGES
from engine.operations.finding import ChoiceRequest, FindRequest, choose_place, find_places, kind_in_context
from engine.operations.spots import NextRequest, next_spots
from engine.routing.trip import TripOptions
from tests.finding.conftest import NOON, TOWN
from tests.maps import Sketch


def find(city, what, near="A", **fields):
    return find_places(
        city, FindRequest(**{"what": what, "near": near and TOWN[near], "time": NOON} | fields)
    )


def names(found):
    return [card.name for card in found.places]


@pytest.mark.parametrize(
    ("what", "name"),
    [
        *((words, "Green Cross") for words in ("calpol", "tachipirina", "頭痛薬", "买点感冒药", "chemists")),
        *(
            (words, "ATM")
            for words in ("get some cash out", "dove fare il bancomat", "お金をおろせる", "取錢")
        ),
        *((words, "Verdura") for words in ("vegan lunch", "something to eat", "cena vegana", "素食餐厅")),
        *((words, "Mirchi") for words in ("indian restaurant", "curry", "thali", "mirchi", "インド料理")),
        ("somewhere to lock my bike", "Bicycle Parking"),
        ("accessible toilet", "Toilet"),
        ("nut free cafe", "Bean"),
        ("goulash", "Savotta"),
        ("museum cafe", "Bean"),
        ("quality foods", "Quality Foods"),
    ],
)
def test_everyday_words_find_their_kind(shops, what, name):
    assert names(find(shops, what))[0] == name


@pytest.mark.parametrize(
    "what",
    ["parrot food", "unicorns", "jacuzzi", "薬膳", "パンツ", "kosher dinner", "clock", "fix a zip", "?"],
)
def test_nothing_beats_a_wrong_kind(shops, what):
    assert names(find(shops, what)) == []


def test_a_slip_and_a_wider_kind_are_owned_up_to(shops):
    assert find(shops, "pharmacey").readings == [("pharmacey", "pharmacies")]
    assert "next best" in find(shops, "corner shop").not_honoured[0]
    assert find(shops, "goulash").places[0].reason == "“The goulash at Savotta is superb”"


@pytest.mark.parametrize(
    ("what", "condition", "time", "is_open"),
    [
        ("cafe", "open until 6", "06-07T18:00", True),
        ("cafe", "open past 6", "06-07T18:00", False),
        ("cafe open on Sunday", None, "06-13T13:00", True),
        ("cafe", "open late", "06-07T22:00", False),
    ],
)
def test_a_place_is_open_at_the_time_that_was_named(shops, what, condition, time, is_open):
    found = find(shops, what, filters=[condition] if condition else [])
    assert f"{found.time:%m-%dT%H:%M}" == time
    assert any(card.open for card in found.places) == is_open


def test_minutes_are_by_the_streets_and_private_places_are_left_out(shops):
    near, across = find(shops, "loo").places
    assert (near.tags["fee"], across.tags["fee"]) == ("yes", "no")
    assert TOWN["A"].metres_to(across.place) < TOWN["A"].metres_to(near.place)
    assert near.minutes < 4 < 30 < across.minutes
    assert find(shops, "loo", mode="bike").places[1].minutes < 15
    assert len(find(shops, "loo", max_minutes=10).places) == 1


def test_the_first_is_never_much_further_than_the_quickest_of_all(demo):
    directory, chance = demo.directory, random.Random(1)
    rows = directory.meeting(need("amenity/bicycle_parking").tags)
    every = [directory.place(row) for row in rows]
    for near in chance.sample(every, 10):
        near = Place(lat=near.lat + 0.0008, lon=near.lon)
        quickest = demo.times.minutes([near], every, TripOptions(), [60]).min()
        [first] = find_places(demo, FindRequest(what="bike rack", near=near, limit=1)).places
        assert quickest - 0.1 <= first.minutes <= quickest + 1.1


def test_open_is_for_the_time_of_arrival_and_unknown_hours_come_last(shops):
    assert {card.name: card.open for card in find(shops, "cafe", limit=9).places} == {
        "Bean": None,
        "Kukka": True,
        "Corso": True,
        "Estate": True,
        "Alba": False,
        "Dolce": False,  # it is open at noon, and closes on the way
    }
    assert names(find(shops, "cafe", open=True, limit=9)) == ["Kukka", "Corso", "Estate", "Bean"]
    assert names(find(shops, "cafe", filters=["open tomorrow at 11"]))[0] == "Alba"
    assert "not recorded" in find(shops, "pharmacy", open=True).not_honoured[0]
    assert find(shops, "museum", open=True).all_closed


def test_not_recorded_is_neither_yes_nor_no(shops):
    terraces = find(shops, "cafe with a terrace")  # they are far, so a near one follows them
    assert names(terraces) == ["Corso", "Estate", "Alba"]
    assert ["not recorded" in card.facts[0] for card in terraces.places] == [False, False, True]
    assert names(find(shops, "cafe", filters=["outdoor seating"], without=["chain"])) == ["Corso", "Alba"]
    assert [card.tags["fee"] for card in find(shops, "free toilet").places] == ["no"]
    dogs, reviews = (find(shops, "cafe", filters=[words]) for words in ("dog friendly", "good reviews"))
    assert dogs.places and "dogs allowed" in dogs.not_honoured[0]
    assert reviews.places and "no reviews" in reviews.not_honoured[0]
    assert "a fireplace" in find(shops, "cafe", filters=["a fireplace"]).not_honoured[0]


def test_a_wheelchair_is_sent_to_no_place_with_or_behind_steps(shops):
    assert {"Bean", "Kukka"}.isdisjoint(names(find(shops, "cafe", mode="wheelchair", limit=9)))
    assert "Kukka" not in names(find(shops, "cafe", step_free=True, limit=9))


def test_along_a_trip_the_detour_counts_and_what_is_behind_does_not(shops):
    along = {"origin": TOWN["A"], "destination": TOWN["Z"]}
    cards = {card.name: card for card in find(shops, "cafe", None, along=along, limit=9).places}
    assert cards["Corso"].detour_minutes < 0.5 < cards["Kukka"].detour_minutes
    assert cards["Corso"].minutes == pytest.approx(10, abs=1.5)
    assert set(names(find(shops, "cafe", "G", along=along, limit=2))) == {"Dolce", "Estate"}


def test_a_detour_does_not_cut_out_a_stop(city_of):
    block = Sketch(
        """
            c-S-d
        a---b   e---z
            f-T-g
        """,
        {"ab": "", "bcSde": "", "bfTge": "", "ez": ""},
        nodes={"T": "amenity=toilets"},
        metres=25,
    )
    city, ends = city_of(block), {"origin": block["a"], "destination": block["z"]}
    direct, past = (
        find(city, "loo", None, along=ends | {"via": via}).places[0].detour_minutes
        for via in ([], [block["S"]])
    )
    assert direct < 0.2 < 1 < past


def test_a_chosen_place_stays_open_for_the_stay(shops):
    def chosen(minutes):
        return names(
            choose_place(shops, ChoiceRequest(what="cafe", near=TOWN["d"], time=NOON, stay_minutes=minutes))
        )

    assert (chosen(5), chosen(45)) == (["Dolce"], ["Estate"])


def test_spots_have_the_same_card(shops):
    cards = {card.id: card for card in next_spots(shops, NextRequest(time="2027-06-08T12:00")).spots}
    assert (cards["glass"].tags["charge"], cards["glass"].open, cards["tower"].open) == ("12 EUR", True, None)


def test_every_listed_id_exists_and_each_label_finds_its_own_need(shops):
    entries = {entry for _, entry in listed_phrases()}
    assert {entry.id for entry in entries if entry.list == "filters"} == filters().keys()
    wider = {need(entry.id).otherwise for entry in entries if entry.list in ("needs", "alone")} - {None}
    for language in LANGUAGES:  # a button searches for the wider need by its label
        read = {
            id: [
                each.id
                for each in read_want(shops.directory, need(id).label(language), language=language).needs
            ]
            for id in wider
        }
        assert {id: found for id, found in read.items() if found != [id]} == {}


def test_the_command_line_finds_and_describes(shops, wayword):
    city = ("--city", shops.folder.directory)
    status, out, _ = wayword("find", "loo", "--near", "Alba", "--with", "free", "--format", "json", *city)
    assert (status, [card["tags"]["fee"] for card in json.loads(out)["places"]]) == (0, ["no"])
    assert "Green Cross" in wayword("find", "aspirin", "--near", "Alba", "--to", "Clock Tower", *city)[1]
    assert "The fee is 12 EUR." in wayword("describe", "Glass Museum", "--topic", "fee", *city)[1]
    assert wayword("find", " ", "--near", "Alba", *city)[0] == wayword("describe", "Atlantis", *city)[0] == 2


def test_http_finds_and_describes(server):
    status, found = server.request("/api/places/find", {"what": "loo", "near": "Kiasma", "limit": 2})
    assert (status, [card["tags"]["amenity"] for card in found["places"]]) == (200, ["toilets"] * 2)
    status, told = server.request("/api/places/describe", {"place": "Ateneum", "topics": ["address"]})
    assert (status, told["address"]) == (200, "Kaivokatu 2")
    assert server.request("/api/places/find", {"what": "loo"})[0] == 400


THIN = Sketch(
    "A-g-b-r-k-n-m-i-c" + "-" * 40 + "f-Z",
    {"AgbrknmicfZ": ""},
    nodes={
        "g": "amenity=ice_cream cuisine=italian name=Gelateria_Italiana",
        "b": "amenity=bar cuisine=italian name=Spritz",
        "r": "amenity=restaurant cuisine=italian name=Nonna",
        "k": "shop=kiosk name=Kiosk",
        "n": "amenity=cafe name=Inside outdoor_seating=no",
        "m": "tourism=museum name=Museum toilets:wheelchair=yes",
        "i": "amenity=restaurant cuisine=ramen name=Menya",
        "c": "amenity=cafe name=Close wheelchair=yes",
        "f": "amenity=cafe name=Far outdoor_seating=yes",
    },
    metres=50,
)


def in_thin(city_of, what, **fields):
    return find_places(city_of(THIN), FindRequest(what=what, near=THIN["A"], time=NOON, **fields))


def test_a_cuisine_is_had_in_a_restaurant_first_and_never_at_an_ice_cream_shop(city_of):
    assert names(in_thin(city_of, "Italian food")) == ["Nonna", "Spritz"]


def test_a_stand_in_is_offered_in_a_list_but_never_chosen_as_a_stop(city_of):
    assert names(in_thin(city_of, "drinking fountain")) == ["Kiosk"]
    chosen = choose_place(city_of(THIN), ChoiceRequest(what="drinking fountain", near=THIN["A"]))
    assert not chosen.places and chosen.wider


def test_near_places_with_nothing_recorded_follow_a_far_one(city_of):
    found = in_thin(city_of, "cafe", filters=["outdoor seating"])
    assert [(card.name, card.facts) for card in found.places] == [
        ("Far", ["Outdoor seating"]),
        ("Close", ["Outdoor seating: not recorded"]),
    ]


@pytest.mark.parametrize(("what", "wanted"), [("accessible toilet", []), ("toilet", ["wheelchair access"])])
def test_an_accessible_toilet_may_be_in_any_place(city_of, what, wanted):
    found = in_thin(city_of, what, filters=wanted)
    assert (names(found), found.not_honoured) == (["Museum"], [])


@pytest.mark.parametrize(("what", "brand"), [("一兰拉面", "一兰"), ("Ichiran ramen", "Ichiran")])
def test_a_brand_that_the_map_lacks_is_named(city_of, what, brand):
    found = in_thin(city_of, what)
    assert names(found) == ["Menya"] and f"None on my map has “{brand}”" in found.not_honoured[0]
    assert not in_thin(city_of, "Starbucks coffee").places


@pytest.mark.parametrize(
    ("sentence", "mode", "meant"),
    [
        ("where can I park", "walk", "car park"),
        ("where can I park", "bike", "bicycle parking"),
        ("park near the Duomo", "car", "car park"),
        ("is there a park nearby", "car", None),
        ("park near the Duomo", "walk", None),
    ],
)
def test_to_park_is_not_a_park(sentence, mode, meant):
    assert kind_in_context("park", sentence, mode, "en") == meant
