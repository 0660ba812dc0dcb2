import time
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from engine.base.budget import budget
from engine.base.caller import Caller
from engine.base.resources import home
from engine.city.live import LiveCity
from engine.notes.errors import NoteMovedError, UnknownNoteError
from engine.notes.nearby import notes_along, notes_near, reported_blocks
from engine.notes.publishing import DAY_S
from engine.scoring.meaning import UnknownWordError
from tests.notes.town import (
    ANN,
    BLOCKED,
    BOB,
    MEAL,
    MIDWAY,
    QUIET,
    TOWN,
    between,
    published,
    queue,
    route,
    score,
)


def on_disk(town):
    return b"".join(file.read_bytes() for file in home().glob("live.sqlite*"))


def test_only_its_author_can_change_a_note(notes):
    note = notes.add(ANN, MEAL, TOWN["D"])
    for attempt in (
        lambda: notes.move(BOB, note.id, TOWN["A"]),
        lambda: notes.appeal(BOB, note.id),
        lambda: notes.delete(note.id, BOB),
    ):
        with pytest.raises(UnknownNoteError):
            attempt()
    assert notes.own(ANN) == [note]


def test_a_rejected_note_can_be_moved_or_appealed_but_not_past_the_operator(automatic, town, notes):
    note = notes.add(ANN, MEAL, TOWN["D"])
    assert (note.status, queue(town)) == ("reject", [])
    notes.appeal(ANN, note.id)
    assert queue(town) == [note.id]
    assert notes.move(ANN, note.id, TOWN["A"]).status == "accept"
    notes.decide(note.id, "reject")
    assert notes.appeal(ANN, note.id).status == "reject"
    assert notes.add(ANN, MEAL, TOWN["r"]).status == "review"
    assert [notes.move(ANN, note.id, TOWN["A"]).status for _ in range(2)] == ["review", "review"]


def test_a_note_is_approved_only_where_the_operator_saw_it(town, notes):
    note = published(town, "ann", QUIET, TOWN["A"])
    assert notes.move(ANN, note.id, MIDWAY).status == "review"
    with pytest.raises(NoteMovedError):
        notes.decide(note.id, "accept", TOWN["A"])
    assert notes.decide(note.id, "accept", MIDWAY).status == "accept"


def test_a_repeated_message_makes_one_note(notes):
    assert notes.add(ANN, QUIET, TOWN["A"]) == notes.add(ANN, f" {QUIET}\n", TOWN["A"])


def test_forgetting_leaves_nothing_on_disk_and_senders_are_never_there(town, notes):
    notes.add(phone := Caller.account("+358401234567"), f"{QUIET} zanzibar", TOWN["A"])
    notes.add(BOB, QUIET, TOWN["A"])
    assert b"zanzibar" in on_disk(town) and b"358401234567" not in on_disk(town)
    assert notes.forget(phone) == 1
    assert b"zanzib" not in on_disk(town) and len(notes.own(BOB)) == 1


def test_reports_and_rejected_notes_lapse(town, notes):
    for text in (BLOCKED, "buy now zanzibar promo code", QUIET):
        notes.add(ANN, text, MIDWAY)
    with town.clock.set_to(town.now() + timedelta(days=31)):
        notes.erase_lapsed()
    assert len(notes.own(ANN)) == 3
    town.clock.source = lambda: time.time() + 31 * DAY_S
    assert [note.text for note in notes.own(ANN)] == [QUIET]
    notes.erase_lapsed()
    assert b"zanzibar" not in on_disk(town)


def test_a_blocked_way_warns_at_once_and_closes_only_when_confirmed(town, notes):
    direct_m, note = route(town).distance_m, notes.add(ANN, BLOCKED, MIDWAY)
    assert notes_along(notes.store, route(town).line, 5).blocked == [note] and queue(town) == [note.id]
    assert reported_blocks(notes.store, route(town)) == [{"lat": note.lat, "lon": note.lon}]
    assert route(town).distance_m == direct_m
    for days in (1, 2):
        notes.confirm(note.id, datetime.now(UTC) + timedelta(days=days))
    assert route(town).distance_m > direct_m + 200
    assert (len(town.closures.current()), queue(town)) == (1, [])
    notes.decide(note.id, "reject")
    assert route(town).distance_m == direct_m
    assert notes_along(notes.store, route(town).line, 5).blocked == []


def test_nearby_searches_agree_with_measuring_every_note(town, notes):
    dice = np.random.default_rng(0)
    added = [
        published(town, f"author {number}", QUIET, between(*ends, dice.random()))
        for number, ends in enumerate(["AE", "FI", "AF", "EI"] * 10)
    ]
    near = sorted(
        (note for note in added if note.place.metres_to(MIDWAY) <= 300),
        key=lambda n: n.place.metres_to(MIDWAY),
    )
    assert notes_near(notes.store, MIDWAY, 99) == near != []
    west, east = TOWN["D"], TOWN["E"]
    ends = [west.model_copy(update={"lon": np.clip(note.lon, west.lon, east.lon)}) for note in added]
    beside = {note for note, end in zip(added, ends, strict=True) if note.place.metres_to(end) <= 40}
    assert set(notes_along(notes.store, route(town).line, 99).others) == beside != set()


def test_accepted_notes_change_scores_at_once_in_every_worker(town, town_dir):
    other, spot = LiveCity(town_dir), between("C", "G")
    before = score(other, "quiet", spot)
    notes = [published(town, name, "This street is noisy at night", spot) for name in ("ann", "bob")]
    assert score(other, "quiet", spot) < before
    for note in notes:
        town.notes.decide(note.id, "reject")
    assert score(other, "quiet", spot) == before


def test_a_note_costs_other_words_no_scoring_and_its_request_sees_it(town):
    with budget():
        quiet, green = (town.scorer.score(word).scores for word in ("quiet", "green"))
        published(town, "ann", "This street is noisy at night", between("C", "G"))
        assert (town.scorer.score("quiet").scores != quiet).any()
        assert town.scorer.score("green").scores is green


def test_a_word_that_only_notes_use_can_be_scored(town):
    with pytest.raises(UnknownWordError):
        town.scorer.score("wisteria")
    published(town, "ann", "Wisteria all along this street", between("E", "I"))
    assert score(town, "wisteria", between("E", "I")) > 0.9 > score(town, "wisteria", between("A", "F"))


def test_one_author_has_one_voice_at_a_place_and_less_at_each_of_many(town, notes):
    for number in range(9):
        published(town, "piles", f"{QUIET} {number}", TOWN["A"])
        published(town, "spreads", f"A clean street {number}", between("A", "E", number / 8))
        published(town, "copies", "A safe street", between("F", "I", number / 8))
        published(town, f"one of many {number}", "A shady street", TOWN["A"])
    totals = [notes.store.said([f"#{word}"])[1].sum() for word in ("quiet", "clean", "safe", "shady")]
    assert totals == pytest.approx([1, 3, 1, 9])
