import csv
import json

import networkx
import numpy as np
import pytest

from engine.scoring.coherence import mean_npmi
from engine.scoring.methods import METHODS
from tests.maps import Sketch
from tests.serving import TOKEN


def test_score_shows_the_best_streets_and_their_evidence(wayword, town):
    status, out, _ = wayword("score", "by", "the", "water", "--city", town.directory)
    assert status == 0
    assert out.startswith("Park Lane: 0.")
    assert "Swan Lake" in out
    assert (
        'I read "fashonable" as "fashionable".' in wayword("score", "fashonable", "--city", town.directory)[1]
    )
    out = wayword("score", "safe", "--street", "market street", "--city", town.directory)[1]
    assert "street lighting above average" in out
    assert "no promise of safety" in out
    assert "静か" in wayword("score", "--list")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["xqzvbn"], "xqzvbn"),
        (["quiet", "--out", "map.doc"], ".geojson"),
        (["quiet", "--out", "missing/map.csv"], "missing"),
        (["quiet", "--street", "Nowhere"], "Nowhere"),
        (["quiet", "--method", "bm25"], "--out"),
    ],
)
def test_a_mistake_gets_one_line(wayword, town, arguments, cause):
    status, _, error = wayword("score", *arguments, "--city", town.directory)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


def test_each_format_holds_every_street(wayword, city_of, tmp_path):
    ways = {"AB": {"highway": "primary", "name": "=1+1 <&>"}, "BC": "", "CD": "", "BE": ""}
    city = city_of(Sketch("A--B-----C-----D\n\n\n   E", ways))
    for kind in ("png", "geojson", "CSV", "graphml"):
        assert wayword("score", "quiet", "--out", tmp_path / f"m.{kind}", "--city", tmp_path / "city")[0] == 0
    scores = pytest.approx(city.scorer.score("quiet").scores, abs=1e-4)
    features = json.loads((tmp_path / "m.geojson").read_text())["features"]
    assert [feature["properties"]["score"] for feature in features] == scores
    rows = list(csv.DictReader((tmp_path / "m.CSV").read_text("utf-8-sig").splitlines()))
    assert [float(row["score"]) for row in rows] == scores
    assert {row["name"] for row in rows} == {"'=1+1 <&>", ""}
    graph = networkx.read_graphml(tmp_path / "m.graphml")
    assert (len(graph.nodes), len(graph.edges), graph.graph["crs"]) == (5, 8, "epsg:4326")
    assert graph.edges["1", "2"]["name"] == "=1+1 <&>"
    assert graph.edges["2", "1"]["geometry"].startswith(f"LINESTRING ({graph.nodes['2']['x']} ")
    assert (tmp_path / "m.png").read_bytes().startswith(b"\x89PNG")


def test_topics_lists_words_that_go_together(wayword, posted, town):
    lines = wayword("topics", "--city", posted.directory)[1].splitlines()
    assert any(" 1.00 " in line and "herons" in line and "nest" in line for line in lines)
    assert "too little text" in wayword("topics", "--city", town.directory)[1]


def test_coherence_runs_from_words_that_never_meet_to_those_that_always_do():
    some, others, unrelated = [1, 1, 0, 0], [0, 0, 1, 1], [1, 0, 1, 0]
    found = [mean_npmi(np.array([some, each], float)) for each in (others, unrelated, some)]
    assert found == pytest.approx([-0.95, 0, 1], abs=0.001)


def test_evaluate_compares_every_method(wayword, posted, table):
    at = posted.sketch
    rows = [
        (at[node].lat, at[node].lon, int(node in "JK"), "BCFGNOJK".index(node) // 2, "")
        for node in "BCFGJKNO"
    ]
    truth = table(("lat", "lon", "herons", "green", "remarks"), rows)
    status, out, notes = wayword("evaluate", truth, "--city", posted.directory)
    header, _, *lines = ([cell.strip() for cell in line.split("|")[1:-1]] for line in out.splitlines())
    assert (status, header) == (0, ["Method", "nDCG", "Precision@5", "AUC", "Spearman's rho"])
    assert [line[0] for line in lines] == list(METHODS)
    assert lines[0][3] == "1.000 (1.000 to 1.000)"
    assert "remarks" in notes
    far = table(("lat", "lon", "green"), [(1, 1, 0), (1, 1, 1)])
    assert "near a street" in wayword("evaluate", far, "--city", posted.directory)[2]


ESPLANADI, KAIVOKATU, LONDON = (
    {"lat": 60.16745, "lon": 24.9475},
    {"lat": 60.17045, "lon": 24.9415},
    {"lat": 51.5, "lon": 0},
)


def test_the_api_scores_the_street_nearest_each_point(server):
    body = {"word": "緑", "points": [ESPLANADI, KAIVOKATU, LONDON], "evidence": True}
    status, reply = server.request("/api/scores", body)
    assert (status, reply["word"], reply["read_as"]) == (200, "green", None)
    assert reply["scores"][0] > 0.7 > 0.4 > reply["scores"][1]
    assert (reply["scores"][2], reply["confidence"][2]) == (None, 0)
    assert any("Esplan" in (place["name"] or "") for place in reply["evidence"]["places"])
    assert (
        len(server.request("/api/scores", {"word": "quiet", "points": [ESPLANADI] * 2000})[1]["scores"])
        == 2000
    )
    assert server.request("/api/scores", {"word": "quiet", "points": []})[1]["scores"] == []


def test_the_papers_methods_need_the_token(server):
    body = {"word": "sushi", "points": [ESPLANADI], "method": "bm25"}
    assert server.request("/api/scores", body)[0] == 401
    assert server.request("/api/scores", body, token=TOKEN)[0] == 200


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"word": "xqzvbn"}, "unknown_word"),
        ({"word": "a" * 101}, "bad_request"),
        ({"method": "magic"}, "bad_request"),
        ({"points": [{"lat": 91, "lon": 0}]}, "bad_request"),
        ({"points": [LONDON] * 10_001}, "bad_request"),
    ],
)
def test_the_api_refuses_with_a_code(server, change, code):
    status, reply = server.request("/api/scores", {"word": "quiet", "points": [ESPLANADI]} | change)
    assert (status // 100, reply["error"]["code"]) == (4, code)
