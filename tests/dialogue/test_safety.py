"""What must hold however a message is read: access needs, erasing, and shared trips."""

import json
import random

import pytest

from tests.dialogue.conftest import talker

WALK = "a walk from Kiasma to Helsinki Cathedral"
MORNING = {"now": "2030-05-15T09:00"}
HERE = {"lat": 60.1720, "lon": 24.9370}


def takes_stairs(reply):
    routes = reply.get("routes", {"features": []})["features"]
    return any(step["manoeuvre"] == "stairs" for route in routes for step in route["properties"]["steps"])


def is_step_free(reply):
    return reply.trip["step_free"] or reply.trip["mode"] == "wheelchair"


@pytest.mark.parametrize(
    "texts",
    [
        ["A step-free 2 hour tour tomorrow"],
        ["a 2 hour tour tomorrow, no stairs"],
        ["a 2 hour tour tomorrow", "I have a pram"],
        ["what should I see? I'm in a wheelchair", "a 2 hour tour tomorrow"],
    ],
)
def test_a_tour_and_its_legs_keep_off_steps(say, texts):
    tour = say(*texts, **MORNING)
    assert tour["step_free"] and tour["stops"] and not takes_stairs(tour)
    for text in ("show me the route", "directions", "directions", "what next?", "the first one"):
        reply = say(text, **MORNING)
        assert is_step_free(reply) and not takes_stairs(reply) and "stairs" not in reply.text, text


@pytest.mark.parametrize(
    "text",
    [
        "I don't want my wheelchair to get stuck",
        "stairs are fine",
        "on foot",
        "undo",
        "start over",
        "by bike",
    ],
)
def test_no_typed_message_lifts_a_need(say, text):
    say(WALK, "I'm in a wheelchair", text)
    reply = say("a walk from Ateneum to Helsinki Cathedral")
    assert reply.trip["mode"] == "wheelchair" and not takes_stairs(reply)


@pytest.mark.parametrize("answer", ["yes", "Allow stairs"])
def test_a_need_ends_by_a_yes_or_the_button(say, answer):
    asked = say(f"{WALK}, with a pram", "stairs are fine")
    assert (asked.kind, asked["field"], asked.trip["step_free"]) == ("question", "confirm", True)
    assert not is_step_free(say(asked.buttons.get(answer, answer)))


def test_a_late_yes_lifts_nothing(say):
    assert is_step_free(say(f"{WALK}, with a pram", "stairs are fine", "thanks", "yes"))


def test_the_planners_walk_button_ends_the_wheelchair(say):
    assert say(f"{WALK} by wheelchair", '/set_trip{"mode": "walk"}').trip["mode"] == "walk"


def test_a_strangers_link_does_not_lift_a_need(say, dialogue):
    shared = talker(dialogue)(WALK).trip
    reply = say("no stairs", f"/set_trip{json.dumps(shared)}")
    assert reply.trip == shared | {"step_free": True} and "Allow stairs" in reply.buttons


def test_a_reported_trip_reopens_as_the_same_trip(dialogue):
    chance = random.Random(3)
    starts = [
        "a green 3 km loop from Kiasma",
        WALK,
        "from Esplanadi to Kaisaniemi Park",
        "a 30 minute stroll from Ateneum to Kiasma",
    ]
    edits = [
        "avoid Kaisaniemi Park",
        "avoid Mannerheimintie",
        "via Stockmann",
        "quieter",
        "greener",
        "shorter",
    ]
    edits += [
        "longer",
        "by bike",
        "no stairs",
        "the way back",
        "walk slowly",
        "within 50 minutes",
        "/lift_limit",
    ]
    for number in range(24):
        texts = [chance.choice(starts), *chance.sample(edits, 3)] if number else [starts[0], edits[0]]
        sent = talker(dialogue)(*texts)
        opened = talker(dialogue)("a lively 1 km loop from Ateneum", f"/set_trip{json.dumps(sent.trip)}")
        assert (opened.kind, opened.trip) == (sent.kind, sent.trip), texts
        if sent.kind == "route":
            assert opened["routes"]["features"][0]["geometry"] == sent["routes"]["features"][0]["geometry"], (
                texts
            )


@pytest.fixture
def writer(say):
    """Has two notes."""
    for text in ("The coffee here is strong", "This pavement is icy"):
        say(f"/add_note{json.dumps({'note': text, 'place': HERE})}")
    yield say
    say("/forget_me")


@pytest.mark.parametrize(
    "text",
    [
        "what data do you keep about me?",
        "don't forget me",
        "forget me",
        "how do I delete all my notes?",
        "Delete my note about the coffee",
        "delete the last note",
        '/pick{"number":1}',
    ],
)
def test_nothing_is_erased_unasked(writer, text):
    trip = writer(WALK, "list my notes").trip
    assert writer(text).trip == trip or text.startswith("/pick")  # which gives the way to the note
    assert len(writer("no", "list my notes")["notes"]) == 2


def test_erasing_names_what_goes_and_claims_only_that(writer, dialogue):
    assert "2 notes of yours" in writer("forget me").text
    assert "note" not in talker(dialogue)("forget me", "yes").text
    assert "erased this conversation (its trips and places) and 2 notes" in writer("yes").text
    assert writer("list my notes")["notes"] == []


def test_a_note_that_is_not_clearly_meant_is_asked_for_and_then_named(writer):
    assert "Shall I delete your note “The coffee" in writer("Delete my note about the coffee").text
    assert "Which one" in writer("no", "Delete my note about the museum").text
    assert "Shall I delete your note “The coffee here is strong”" in writer("the second one").text
    listed = writer("yes", "list my notes")
    assert [note["text"] for note in listed["notes"]] == ["This pavement is icy"]
    assert writer(listed.buttons["Delete no. 1"], "list my notes")["notes"] == []


def test_a_yes_sent_before_the_question_does_not_outweigh_the_no_that_answers_it(do):
    assert do({"do": "forget_me"}, {"do": "affirm"}).kind == "question"
    assert "erased" not in do({"do": "deny"}).text
