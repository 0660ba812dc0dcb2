"""`wayword build --wikipedia`."""

import json
import random

import numpy as np
import pytest

from engine.base.errors import WaywordError
from engine.base.resources import read_yaml, shipped
from engine.city.live import LiveCity
from engine.downloads.wikis import download_texts, read_listings
from engine.operations.describing import DescribeRequest, describe_place
from tests.maps import Sketch

TOWN = Sketch(
    "A---B---C\n|       |\nD---E---F", {"ABC": "name=Mill_Lane", "ADEFC": "name=Low_Road"}, metres=80
)
NAMES = read_yaml(shipped("data", "wikis.yml"))["listing"]


def page(id, text, lon=11.001, lat=47.9995, **more):
    return {"pageid": id, "title": f"Page {id}", "text": text, "lon": lon, "lat": lat} | more


@pytest.fixture
def download(city_of, services):
    streets = city_of(TOWN).streets
    return lambda zone="Europe/Prague": download_texts(streets, (), zone, lambda doing: None)[0]


def test_text_scores_streets_and_is_credited_where_it_is_quoted(services, wayword, tmp_path):
    listing = "{{see|name=Mill|lat=47.9995|long=11.002|content=A '''[[wheel|waterwheel]]''' turns here.}}"
    services.pages["wikivoyage/en"] = [page(9, f"Milltown is small.\n* {listing}", lon=11.15)]
    services.pages["wikipedia/en"] = [
        page(1, "The tower has a famous carillon."),
        page(2, "Milltown is a town.", type="city"),
        page(3, "A farm far from any street.", lon=11.09),
    ]
    (tmp_path / "posts.csv").write_text("lat,lon,text\n11.001,47.9995,I heard the carillon\n")
    status, report, _ = wayword(
        *("build", tmp_path / "city", "--osm", TOWN.write(tmp_path / "map.osm"), "--wikipedia"),
        *("--posts", tmp_path / "posts.csv", "--swap-lat-lon"),
    )
    assert (status, "1 articles, 1 Wikivoyage listings" in report) == (0, True)
    city = LiveCity(tmp_path / "city")
    evidence = [
        city.scorer.evidence(word, np.arange(len(city.streets))) for word in ("carillon", "waterwheel")
    ]
    assert {post.credited(post.text) for each in evidence for post in each.excerpts} == {
        "I heard the carillon",
        "The tower has a famous carillon (Wikipedia: Page 1, CC BY-SA 4.0, https://en.wikipedia.org/?curid=1)",
        "A waterwheel turns here (Wikivoyage: Page 9, CC BY-SA 4.0, https://en.wikivoyage.org/?curid=9)",
    }


def test_titles_and_redirects_are_names_and_languages_are_fame(services, wayword, tmp_path):
    church = "building=church amenity=place_of_worship religion=christian"
    nodes = {
        "A": f"{church} name=Altkirche wikidata=Q1",
        "C": f"{church} name=Neukirche wikidata=Q2",
        "F": "amenity=bar name=The_Last_Supper",
    }
    town = Sketch("A---B---C\n|       |\nD---E---F", {"ABCFEDA": ""}, nodes=nodes, metres=30)

    def article(id, node, title, **titles):
        others = {code: f"{title} {code}" for code in ("cs", "da", "el", "fr", "ko", "nl", "pl", "ru")}
        links = [{"lang": code, "title": each} for code, each in (others | titles).items()]
        more = {"title": title, "langlinks": links, "pageprops": {"wikibase_item": f"Q{id}"}}
        return page(id, "Text.", town[node].lon, town[node].lat, **more)

    redirects = [{"title": "Sugar Loaf"}, {"title": "Organ Loft", "fragment": "Organ"}]
    services.pages["wikipedia/en"] = [
        article(2, "C", "New Church (Milltown)", zh="新堂区教堂") | {"redirects": redirects},
        article(3, "E", "The Last Supper (Leonardo)", ja="最後の晩餐 (レオナルド)"),
    ]
    services.pages["wikipedia/zh"] = [page(7, "", title="新堂区教堂", redirects=[{"title": "白教堂"}])]
    assert (
        wayword("build", tmp_path / "city", "--osm", town.write(tmp_path / "map.osm"), "--wikipedia")[0] == 0
    )
    city = LiveCity(tmp_path / "city")
    for text, node in {"白教堂": "C", "sugar loaf": "C", "the Last Supper": "E", "最後の晩餐": "E"}.items():
        found = city.places.find(text)
        assert (found.place.metres_to(town[node]) < 2, found.guessed) == (True, False), text
    assert city.places.exact("Organ Loft") is None
    assert city.spots.place(int(city.spots.renown.argmax()), "zh").name == "新堂区教堂"


def test_full_cells_are_split_and_answers_continued(services, download):
    rng = random.Random(0)
    services.pages["wikipedia/it"] = [
        page(id, f"Palazzo {id}", 11 + rng.random() * 0.008, 48 - rng.random() * 0.001) for id in range(520)
    ]
    assert [each.text for each in download("Europe/Rome")] == [f"Palazzo {id}" for id in range(520)]


def test_lag_is_waited_out_and_an_error_is_not_cached(services, download):
    services.pages["wikipedia/en"] = [page(1, "A tower.")]
    lag, wrong = ({"error": {"code": code, "info": f"{code}!"}} for code in ("maxlag", "badvalue"))
    services.faults["wikipedia"] = [
        (200, {"Retry-After": 7}, json.dumps(lag).encode()),
        None,
        (200, {}, json.dumps(wrong).encode()),
    ]
    with pytest.raises(WaywordError, match="badvalue!"):
        download()
    done = services.asked[0]
    services.asked.clear()
    assert ([each.text for each in download()], services.waits) == (["A tower."], [7])
    assert done not in services.asked


def test_listings_are_found_in_any_order_and_among_any_markup():
    rng = random.Random(0)
    noise = [
        "{{see|name=No place|lat=|long=|content=x}}",
        "{{eat|lat=north|long=1|content=x}}",
        "==Do==",
        "<!-- {{ -->",
        "[[a|b]]",
    ]
    for _ in range(100):
        lon, lat = round(rng.uniform(-180, 180), 5), round(rng.uniform(-90, 90), 5)
        name, text = rng.choice([("name", "content"), ("Nome", "descrizione")])
        parts = [
            f"lat={lat}",
            f" long = {lon} ",
            f"{name}=[[Old Mill]]",
            f"{text}=''Quiet'' yard",
            "alt={{IATA|X}}",
        ]
        rng.shuffle(parts)
        lines = [
            *rng.sample(noise, 3),
            "* {{see" + "".join(rng.choice(["|", "\n| "]) + part for part in parts) + "}}",
        ]
        rng.shuffle(lines)
        assert list(read_listings("\n".join(lines), NAMES)) == [(lon, lat, "Old Mill. Quiet yard")]


def test_an_articles_opening_describes_the_place_that_cites_it(services, city_of):
    services.pages["wikipedia/en"] = [page(1, "The tower has a famous carillon.", lat=48.0001)]
    nodes = {"B": {"tourism": "attraction", "name": "Belfry", "wikipedia": "en:Page 1"}}
    city = city_of(Sketch("A-B-C", {"ABC": ""}, nodes=nodes, metres=80), wikipedia=True)
    told = describe_place(city, DescribeRequest(place="Belfry"))
    assert told.about == "The tower has a famous carillon."
    assert told.credit.startswith("Wikipedia: Page 1, CC BY-SA 4.0")


def test_a_passing_search_error_and_a_dropped_connection_end_no_build(services, download):
    services.pages["wikipedia/en"] = [page(1, "A tower.")]
    error = {"error": {"code": "cirrussearch-backend-error", "info": "Please try again later."}}
    services.faults["wikipedia"] = [(200, {}, json.dumps(error).encode()), ("cut", {}, b"")]
    assert ([each.text for each in download()], services.waits) == (["A tower."], [5, 15])


def test_a_download_without_a_contact_says_why_it_may_crawl(download, caplog, monkeypatch):
    download()
    assert caplog.text.count("Set WAYWORD_CONTACT") == 1
    monkeypatch.setenv("WAYWORD_CONTACT", "maps@example.org")
    download()
    assert caplog.text.count("Set WAYWORD_CONTACT") == 1
