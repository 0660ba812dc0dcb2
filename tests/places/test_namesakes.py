"""What is only named alike is not taken for the place that was asked for."""

import re

import pytest

from engine.operations.places import PlaceRequest, resolve_place
from engine.places.errors import AmbiguousPlaceError, UnknownPlaceError
from tests.maps import Sketch

CHURCHES = Sketch(
    "A---B-R---W---T-H",
    {"ABRWTH": ""},
    nodes={
        "A": "building=cathedral name=Sankt_Olof building:colour=red wikidata=Q1",
        "B": "amenity=bar name=The_Last_Supper_Bar",
        "R": "tourism=attraction name=Refettorio wikidata=Q2 wikipedia=it:Refettorio",
        "W": "building=cathedral name=Sankt_Erik building:colour=white wikidata=Q3",
        "H": "tourism=artwork name=Harbour",
    },
    metres=100,
)


def test_a_place_is_told_by_its_looks_and_never_by_a_namesake_of_common_words(city_of):
    places = city_of(CHURCHES).places
    for text, name in (("the white cathedral", "Sankt Erik"), ("赤い大聖堂", "Sankt Olof")):
        found = places.find(text)
        assert (found.place.name, found.guessed) == (name, True)
    with pytest.raises(UnknownPlaceError, match="Did you mean Refettorio"):
        places.resolve("the Last Supper")
    with pytest.raises(UnknownPlaceError):
        places.resolve("the harbour")
    assert places.resolve("Harbour").name == "Harbour"


NAMESAKES = Sketch(
    "A--B--C--D--U--I--S--T--e--f",
    {"ABCDUISTe": "", "ef": "name=Corso_Como"},
    nodes={
        "A": "tourism=hotel name=Nordia_Harbour_View brand=Nordia",
        "B": "tourism=hotel name=Nordia_Plaza",
        "C": "shop=hairdresser name=Fashion",
        "D": "amenity=cafe name=Statale_Cafe",
        "U": "amenity=university name=Università_Cattolica_del_Sacro_Cuore",
        "I": "office=insurance name=Cattolica",
        "S": "railway=station name=Porta_Venezia",
        "T": "place=town name=Borgo name:sv=Borgå_stad name:ja=ボルゴ",
    },
    metres=100,
)


def test_what_is_only_named_alike_is_never_given_without_a_doubt(city_of):
    places = city_of(NAMESAKES).places
    assert [text for text in ("Como", "la Statale", "Venice") if not places.find(text).guessed] == []
    assert not any(places.find(text).guessed for text in ("Corso Como", "Statale cafe", "Nordia Plaza"))
    for text, first in (("Nordia hotel", "Nordia Harbour View"), ("Cattolica", "Università")):
        with pytest.raises(AmbiguousPlaceError, match=f"may be {first}"):
            places.resolve(text)
    with pytest.raises(UnknownPlaceError):
        places.resolve("the fashion district")
    assert places.is_the_city("ボルゴ", "borgo") and not places.is_the_city("ボルゴ", "Oslo")


LACKING = Sketch(
    "A--C--N--S--Q--T--M--e--f--G",
    {"ACNSQTMe": "name=Long_Road", "ef": "name=Yoyo_Park_Road", "fG": ""},
    nodes={
        "A": "highway=bus_stop name=Acquario_Civico",
        "C": {"amenity": "fast_food", "name": "C & C"},
        "N": "office=ngo name=UNA_Finland",
        "S": "railway=subway_entrance name=明治神宮前",
        "Q": "public_transport=stop_position tram=yes name=Quayside",
        "T": "amenity=theatre name=Teatro_Grande alt_name=Museo_Teatrale wikidata=Q1",
        "M": "amenity=bar name=Mexico",
    },
    metres=60,
)


def test_what_the_map_lacks_is_not_taken_for_something_else(city_of):
    city = city_of(LACKING)

    def resolved(text, **fields):
        return resolve_place(city, PlaceRequest(text=text, **fields))

    assert {resolved(text).outcome for text in ("Area C", "zona C", "Finland", "Pinacoteca")} == {"unknown"}
    assert not resolved("Area C").candidates
    assert {resolved(text).outcome for text in ("C & C", "UNA Finland", "Mexico", "Yoyo Park Road")} == {
        "found"
    }
    for text, name in (
        ("Aquarium", "Acquario Civico"),
        ("明治神宮", "明治神宮前"),
        ("Yoyo Park", "Yoyo Park Road"),
    ):
        for spoken in (False, True):
            assert re.match(f"{name}.* only named after it", resolved(text, spoken=spoken).label)
    for text in ("centro storico", "centro", "downtown"):
        assert resolved(text, sight=True).label.startswith("City centre")
    assert city.places.search("Quayside")[0].kind == "Tram stop"
