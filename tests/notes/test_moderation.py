import copy
import csv
import io
import json

import pytest

from engine.base.caller import Caller
from engine.city.build import Sources, build_city
from engine.city.live import LiveCity
from engine.operations.moderation import QueueRequest, note_queue
from tests.notes.town import (
    ANN,
    BLOCKED,
    BOB,
    MEAL,
    QUIET,
    TOWN,
    between,
)
from tests.serving import TOKEN, serving

HERE = {"lat": TOWN["A"].lat, "lon": TOWN["A"].lon}


@pytest.mark.service
def test_over_http_a_note_is_checked_moderated_and_survives_a_kill_and_a_rebuild(town, town_dir, tmp_path):
    with serving("--city", town_dir) as server:
        status, checked = server.request("/api/notes/check", {"text": MEAL, **HERE})
        assert (status, checked["verdict"], checked["category"]) == (200, "accept", "restaurant")
        assert server.request("/api/notes")[1] == {"notes": []}
        for body in ({"text": MEAL}, {"text": "", **HERE}, {"text": MEAL, "lat": 91, "lon": 0}):
            assert server.request("/api/notes/check", body)[0] == 400
        assert server.request("/api/notes?west=nan")[0] == 400

        doubtful = town.notes.add(BOB, MEAL, TOWN["F"])
        path = f"/api/notes/moderation/{doubtful.id}"
        for refused in (
            server.request("/api/notes/moderation"),
            server.request("/api/notes/export"),
            server.request("/api/operator"),
            server.request(path, {"action": "accept"}),
            server.request(path, method="DELETE"),
            server.request("/api/notes/check", {"text": MEAL, "method": "paper", **HERE}),
        ):
            assert refused[0] == 401
        assert server.request("/api/notes")[1] == {"notes": []}
        assert [note["id"] for note in server.request("/api/notes/moderation", token=TOKEN)[1]["notes"]] == [
            doubtful.id
        ]
        assert server.request(path, {"action": "accept"}, token=TOKEN)[1]["verdict"] == "accept"
        assert [note["text"] for note in server.request("/api/notes")[1]["notes"]] == [MEAL]
        assert len(server.request("/api/notes/export", token=TOKEN)[1]["features"]) == 1
        assert server.request(path, method="DELETE", token=TOKEN)[0] == 200
        assert server.request(path, method="DELETE", token=TOKEN)[1]["error"]["code"] == "unknown_note"

        message = {"sender": "ann", "message": f"add a note here: {QUIET}", "metadata": HERE}
        acknowledged = server.request("/webhooks/rest/webhook", message, token=TOKEN)[1][-1]["custom"]["note"]
        server.process.kill()
        assert server.process.wait() == -9

    # One street fewer gives every edge and feature another number.
    smaller = copy.copy(TOWN)
    smaller.ways = {nodes: tags for nodes, tags in TOWN.ways.items() if nodes != "CG"}
    build_city(tmp_path / "rebuilt", Sources(osm=[smaller.write(tmp_path / "map.osm")]))
    rebuilt = LiveCity(tmp_path / "rebuilt")
    [note] = rebuilt.notes.own(ANN)
    assert (note.id, note.text, note.status, note.place) == (acknowledged["id"], QUIET, "review", TOWN["A"])
    rebuilt.notes.decide(note.id, "accept")
    assert rebuilt.note_store.said(["#quiet"])[1].tolist() == [1]


def test_the_command_line_moderates(town, notes, wayword):
    doubtful, blocked = (
        notes.add(ANN, f"{MEAL}\x1b[2J", TOWN["F"]),
        notes.add(BOB, BLOCKED, between("D", "E")),
    )
    listed = wayword("notes", "list")[1]
    assert listed.index(blocked.id) < listed.index(doubtful.id) and "\x1b" not in listed
    assert wayword("notes", "accept", doubtful.id)[1] == f"{doubtful.id}: accepted\n"
    assert "closes 800 m" in wayword("notes", "confirm", blocked.id)[1]
    assert wayword("notes", "list")[1] == ""
    wayword("notes", "reject", blocked.id)
    assert town.closures.current() == ()
    assert wayword("notes", "delete", "nothing")[0] == 2
    assert wayword("notes", "check", MEAL, "--at", "Luigi")[1].startswith("accept (restaurant)")


def test_exports_keep_text_as_text_and_name_no_author(notes, wayword, tmp_path):
    texts = ['=HYPERLINK("x") quiet street', "@SUM(1) road", "-1+1;=2", '歩道が狭い, "très"']
    [author] = {notes.add(ANN, text, TOWN["A"]).author for text in texts}
    for name in ("notes.csv", "notes.geojson"):
        assert wayword("notes", "export", tmp_path / name, "--status", "all")[0] == 0
        assert author not in (tmp_path / name).read_text()
    rows = list(csv.DictReader(io.StringIO((tmp_path / "notes.csv").read_text("utf-8-sig"))))
    assert {row["text"] for row in rows} == {*(f"'{text}" for text in texts[:3]), texts[3]}
    features = json.loads((tmp_path / "notes.geojson").read_bytes())["features"]
    assert {feature["properties"]["text"] for feature in features} == set(texts)
    assert features[0]["geometry"]["coordinates"] == [HERE["lon"], HERE["lat"]]


def test_the_operators_examples_teach_a_running_worker(notes, wayword, tmp_path):
    def verdict():
        return notes.checker.check("Smaczny żurek", TOWN["A"]).status

    file = tmp_path / "labelled.csv"
    file.write_text("Category;Text\nRestaurant;smaczny żurek\nristorante;żurek był smaczny\nufo;valoja\n")
    assert verdict() == "review"
    assert "2 rows used, 1 skipped" in wayword("notes", "train", file)[1]
    assert verdict() == "accept"
    file.write_text("text,category\nvaloja,ufo\n")
    assert wayword("notes", "train", file)[0] == 2 and verdict() == "accept"
    wayword("notes", "train", "--clear")
    assert verdict() == "review"


def test_the_queue_pages_searches_filters_by_area_and_names_the_street(town, notes, wayword):
    places = [between("D", "E")] * 120 + [between("F", "G")]
    added = [notes.add(Caller.account(str(n)), f"{QUIET} È{'x' * n}", at) for n, at in enumerate(places)]

    def page(**fields):
        return note_queue(town, QueueRequest(**fields))

    assert [note.id for at in (0, 100) for note in page(offset=at).notes] == [note.id for note in added]
    assert (page().total, page(search=f"e{'X' * 119} traffic").total, page(search="%").total) == (121, 2, 0)
    for found in (page(near="Luigi", radius_m=250), page(east=TOWN["C"].lon), page(search=added[-1].id)):
        assert [(note.id, note.street) for note in found.notes] == [(added[-1].id, "Low Road")]
    _, listed, more = wayword("notes", "list", "--limit", "1", "--offset", "119")
    assert added[119].id in listed and "High Street" in listed and "--offset 120" in more
    assert wayword("notes", "list", "--near", "Atlantis")[0] == 2


@pytest.mark.service
def test_over_http_a_note_is_added_kept_by_its_secret_and_reported(town, town_dir):
    mine = {"Wayword-Author": "a" * 32}
    with serving("--city", town_dir) as server:
        status, note = server.request("/api/notes", {"text": QUIET, **HERE}, headers=mine)
        assert (status, note["verdict"], server.request("/api/notes")[1]) == (201, "review", {"notes": []})
        assert server.request("/api/notes/own", headers=mine)[1] == {"notes": [note]}
        assert server.request("/api/notes/own")[1] == {"notes": []}
        assert server.request("/api/notes/own", headers={"Wayword-Author": "ann"})[0] == 400
        report, own = f"/api/notes/{note['id']}/report", f"/api/notes/own/{note['id']}"
        assert server.request(report, {})[1]["error"]["code"] == "unknown_note"
        town.notes.decide(note["id"], "accept")
        assert [server.request(report, {})[0] for _ in range(2)] == [200, 200]
        [queued] = server.request("/api/notes/moderation?search=quiet&near=", token=TOKEN)[1]["notes"]
        assert (queued["reports"], queued["street"]) == (1, "High Street")
        assert [server.request(own, method="DELETE", headers=each)[0] for each in ({}, mine)] == [422, 200]
