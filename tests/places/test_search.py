"""The ways to name a place of a small town."""

import random

import pytest

from engine.base.geo import Place
from engine.base.resources import read_yaml, shipped
from engine.city.build import Sources, build_city
from engine.city.live import LiveCity
from engine.osm.categories import categories
from engine.places.errors import AmbiguousPlaceError, NoPositionError, PlaceError, UnknownPlaceError
from tests.maps import Sketch

TOWN = Sketch(
    """
    a-S-s-b---c-M-d---------e-K-f
    |     1   2   3             |
    C     |                     D
    g--P--h----T--W-i---------E-j
    |     F  G H I              |
    k-----l--------------m--N---n
    """,
    {
        "abcd": "name=Via_Giuseppe_Verdi",
        "de": "name=Via_Giuseppe_Verdi",
        "ef": "",
        "ghij": "name=Corso_Monte_Bianco",
        "kl": "name=Via_Roma",
        "mn": "name=Via_Roma",
        "agk": "name=Töölönkatu",
        "bhl": "",
        "fjn": "",
    },
    nodes={
        "S": {"railway": "station", "name": "千駄ヶ谷", "name:en": "Sendagaya"},
        "s": {"railway": "subway_entrance", "name": "千駄ケ谷駅"},
        "M": {
            "tourism": "museum",
            "name": "Museo Brancaleone",
            "alt_name": "La Torretta;Il Branca",
            "wikidata": "Q1",
        },
        "K": {"tourism": "museum", "name": "渋谷写真美術館"},
        "C": {"amenity": "cafe", "name": "Coffee Corner"},
        "D": {"amenity": "cafe", "name": "Coffee Corner"},
        "E": {"amenity": "toilets"},
        "P": {"amenity": "pharmacy", "name": "Osaka Health Supplies"},
        "T": {"amenity": "theatre", "name": "Svenska Teatern", "name:en": "Swedish Theatre"},
        "W": {"highway": "bus_stop", "name": "Svenska Teatern"},
        "F": {"amenity": "bar", "name": "Vista Laghetto"},
        "G": {"amenity": "cafe", "name": "Sosta del Laghetto"},
        "H": {"shop": "shoes", "name": "Scarpe Laghetto"},
        "N": {"shop": "department_store", "name": "Stockmann"},
        "1": {"addr:street": "Via Giuseppe Verdi", "addr:housenumber": "14"},
        "2": {"addr:street": "Via Giuseppe Verdi", "addr:housenumber": "30/A"},
        "3": {
            "addr:quarter": "神宮前",
            "addr:neighbourhood": "一丁目",
            "addr:block_number": "2",
            "addr:housenumber": "3",
        },
    },
    metres=80,
)
ALIASES = "Alias;Place;Lat;Lon\nthe Leo;museo brancaleone\nour corner;Coffee Corner\nlost;Atlantis\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    (folder / "aliases.csv").write_text(f"{ALIASES}Festival Tent;;{TOWN['j'].lat};{TOWN['j'].lon}")
    sources = Sources(osm=[TOWN.write(folder / "map.osm")], aliases=[folder / "aliases.csv"])
    report = build_city(folder / "city", sources)
    return LiveCity(folder / "city").places, report


@pytest.fixture
def places(built):
    return built[0]


def is_at(place, node):
    return place.metres_to(TOWN[node]) < 2


@pytest.mark.parametrize(
    ("node", "texts"),
    [
        (
            "M",
            [
                "MUSEO BRANCALEONE",
                "brancaleone",
                "the Brancaleone museum",
                "il Branca",
                "alla Torretta",
                "the Leo",
            ],
        ),
        (
            "S",
            [
                "Sendagaya",
                "Sendagaya station",
                "stazione di Sendagaya",
                "千駄が谷駅",
                "千驮谷站",
                "Sendagaya staton",
            ],
        ),
        ("K", ["涩谷写真美术馆", "澀谷寫真美術館", "写真美術館"]),
        ("T", ["Svenska Teatern", "teatro svedese", "スウェーデン劇場", "瑞典剧院", "the theatre"]),
        ("N", ["stockmann department store", "斯托克曼百货"]),
        ("1", ["via Verdi 14", "14 Via Giuseppe Verdi", "Via Verdi, n. 14, 20121 Milano"]),
        ("2", ["via Verdi 30a"]),
        ("3", ["神宮前1-2-3", "神宮前一丁目２番３号"]),
        ("D", ["Coffee Corner near Stockmann", "a cafe near 写真美術館"]),
        ("C", ["Coffee Corner, Toolonkatu"]),
        ("j", ["festival tent"]),
    ],
)
def test_ways_to_name_a_place(places, node, texts):
    for text in texts:
        assert is_at(places.resolve(text), node), text


@pytest.mark.parametrize(
    ("text", "node"),
    [
        ("stokmann", "N"),
        ("ストックマン", "N"),
        ("brancaloene", "M"),
        ("via Verdi 16", "1"),
    ],
)
def test_a_guess_is_marked(places, text, node):
    found = places.find(text)
    assert found.guessed
    assert is_at(found.place, node)
    assert not places.find(found.place.name).guessed


@pytest.mark.parametrize("text", ["Laghetto", "the Laghetto area"])
def test_an_area_that_the_map_lacks_is_not_a_shop_named_after_it(places, text):
    found = places.find(text)
    assert (found.place.name, found.guessed, is_at(found.place, "G")) == ("Laghetto area", True, True)


def test_a_street_is_one_place_with_its_own_name(places):
    assert places.resolve("via verdi").name == "Via Giuseppe Verdi"
    assert places.resolve("corso Montebianco").name == "Corso Monte Bianco"
    assert places.find("via Verdi 900") == (places.resolve("via Verdi"), True, False)


def test_a_place_is_named_in_the_askers_language(places):
    assert [places.resolve("Sendagaya", language=code).name for code in ("it", "ja")] == [
        "Sendagaya",
        "千駄ヶ谷",
    ]


def test_the_parts_of_a_station_are_listed_once(places):
    assert len(places.search("千駄ヶ谷")) == 1


def test_branches_are_asked_about_unless_one_is_by_the_user(places):
    with pytest.raises(AmbiguousPlaceError) as asked:
        places.resolve("Coffee Corner")
    assert len({candidate.label for candidate in asked.value.candidates}) == 2
    assert is_at(places.resolve("Coffee Corner", near=TOWN["f"]), "D")


@pytest.mark.parametrize(
    "text", ["Glimmerwick Museum", "Stockmann station", "Osaka", "紫云猫头鹰塔", "", "x" * 500]
)
def test_an_unknown_place_stays_unknown(places, text):
    with pytest.raises(UnknownPlaceError):
        places.resolve(text)


def test_near_misses_are_offered(places):
    with pytest.raises(UnknownPlaceError, match="Did you mean Stockmann"):
        places.resolve("Stockmann station")


@pytest.mark.parametrize(
    "text", ["the nearest toilet", "il bagno più vicino", "最寄りのトイレ", "最近的厕所", "a loo"]
)
def test_the_nearest_of_a_kind(places, text):
    assert is_at(places.resolve(text, near=TOWN["a"]), "E")


@pytest.mark.parametrize("text", ["here", "qui", "現在地", "这里", "nearest cafe"])
def test_some_places_need_a_position(places, text):
    with pytest.raises(NoPositionError):
        places.resolve(text)
    assert is_at(places.resolve(text, here=TOWN["C"]), "C")


@pytest.mark.parametrize(
    "text", ["48.5, -11.25", "48,5; -11,25", "48.5°N 11.25°W", "geo:48.5,-11.25?z=3", "(48.5 -11.25)"]
)
def test_coordinates(places, text):
    assert places.resolve(text) == Place(lat=48.5, lon=-11.25)


def test_aliases_that_name_no_one_place_are_reported(built):
    [line] = [line for line in built[1] if line.startswith("aliases.csv")]
    assert "2 rows used, 2 skipped" in line
    assert "several places" in line


def test_exact_takes_only_whole_names(places):
    assert places.exact("via giuseppe verdi").name == "Via Giuseppe Verdi"
    assert [places.exact(text) for text in ("verdi", "stokmann", "museum", "")] == [None] * 4


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        ("from Töölönkatu to the swedish theatre, please", ["Töölönkatu", "swedish theatre"]),
        ("Straße: dalla Sosta del Laghetto al Brancaleone", ["Sosta del Laghetto", "Brancaleone"]),
        ("千駄ヶ谷駅から涩谷写真美术馆まで", ["千駄ヶ谷駅", "涩谷写真美术馆"]),
        ("从千驮谷站出发", ["千驮谷站"]),
        ("Sendagaya station, la stazione di Sendagaya", ["Sendagaya station", "stazione di Sendagaya"]),
        ("a quiet walk", []),
    ],
)
def test_names_in_a_sentence(places, sentence, names):
    assert [sentence[found.start : found.end] for found in places.mentions(sentence)] == names


def test_a_point_is_named_after_what_is_there(places):
    assert [places.name_at(TOWN[node]).place.name for node in "Mm"] == ["Museo Brancaleone", "Via Roma"]
    assert places.name_at(Place(lat=0, lon=0)).place.name is None


def test_any_text_gives_a_place_or_a_place_error(places):
    generator = random.Random(3)
    pieces = [
        "via ",
        "Verdi",
        " near ",
        "14",
        "the ",
        "nearest ",
        "丁目",
        "最近的",
        *"駅のーッャ-'\0\ud800%斯😀,. ²٣a",
    ]
    for _ in range(400):
        text = "".join(generator.choices(pieces, k=generator.randrange(6)))
        assert all(
            candidate.label for candidate in places.search(text, near=generator.choice([None, TOWN["a"]]))
        )
        assert all(0 <= found.start < found.end <= len(text) for found in places.mentions(text))
        try:
            assert places.resolve(text, near=TOWN["a"]).name
        except PlaceError as error:
            assert "\n" not in str(error)


def test_a_city_without_names_finds_nothing(city_of):
    places = city_of(Sketch("a-b", {"ab": ""})).places
    assert (places.search("a cafe"), places.prominent(3), places.mentions("to Rome")) == ([], [], [])
    with pytest.raises(UnknownPlaceError):
        places.resolve("ストックマン")


def test_every_relabelled_category_exists():
    table = read_yaml(shipped("data", "places", "labels.yml"))
    ids = [*table["shown_as"], *(id for each in table["shown_as"].values() for id in each), *table["unshown"]]
    assert [id for id in ids if id not in categories()] == []
