"""A route told in facts, and questions about it."""

import json
import re
from typing import get_args

import pytest

from actions.commands import RouteTopic
from engine.language.codes import LANGUAGES
from tests.maps import Sketch

NOW = "2027-06-10T15:00:40"
# A main road, a way round through a park with stairs, and a ferry to an island.
TOWN = Sketch(
    """
A-------------B-------C-D
 p           q
  E----s-t--F
 o           r
""",
    {
        "AB": "highway=primary name=Main_Road lit=yes surface=asphalt",
        "AEs": "highway=footway",
        "st": "highway=steps step_count=9",
        "tFB": "highway=footway surface=sett",
        "pqrop": "leisure=park name=Rose_Park",
        "BC": "route=ferry foot=yes",
        "CD": "highway=footway",
    },
    metres=60,
)


def ask(*topics):
    return "/ask_route" + json.dumps({"topics": topics})


def trip(stops, **values):
    origin, destination = (TOWN[name].model_dump() for name in stops)
    return "/set_trip" + json.dumps({"origin": origin, "destination": destination, "want": [], **values})


@pytest.fixture
def talk(say_in):
    say = say_in(TOWN)
    return lambda *texts, **metadata: say(*texts, now=NOW, **metadata)


def test_the_reply_leads_with_facts_whose_minutes_add_up(talk):
    reply = talk(trip("AB", want=["green", "quiet"], max_minutes=20))
    minutes, quickest = (int(each["minutes"] + 0.5) for each in (reply.route, reply.route["shortest"]))
    assert re.search(r"\d+ m through Rose Park and \d+ m beside traffic instead of 840 m", reply.text)
    assert f"for {minutes - quickest} min more" in reply.text and f"at 15:{minutes}" in reply.text
    assert "out of 100" not in reply.text and "out of 100" in talk(ask("why")).text
    first = talk(trip("AD")).text.splitlines()[0]
    assert "on foot and by ferry" in first and "480 m by boat" in first


@pytest.mark.parametrize(
    "refusal",
    [
        {"rides": [{"words": "フェリー", "role": "avoid"}]},
        {"wishes": [{"word": "boats", "role": "avoid"}]},
        {"places": [{"words": "traghetto", "role": "avoid", "form": "nearest"}]},
    ],
)
def test_a_trip_that_needs_a_shunned_ferry_says_so(talk, refusal):
    reply = talk(trip("AD"), "/edit" + json.dumps(refusal))
    assert reply.kind == "no_route" and "takes a ferry, which you asked to avoid" in reply.text
    assert talk(reply.buttons["Allow the ferry"]).route["facts"]["ferries"] == 1


def test_times_by_ferry_come_with_a_warning(talk):
    for reply in (talk(trip("AD")), talk(ask("arrival"))):
        assert "no timetable for the ferry" in reply.text
    assert "ferry" not in talk(trip("AB")).text


def test_more_time_is_offered_only_where_it_would_help(talk):
    assert "Allow longer" in talk(trip("AB", want=["quiet"], max_minutes=11)).buttons
    reply = talk(trip("Es", want=["noisy"]))
    assert "Few streets around here" in reply.text and "Allow longer" not in reply.buttons


def test_a_question_is_answered_from_the_map_and_changes_nothing(talk):
    planned = talk(trip("AB", want=["green"], max_minutes=20))
    for language in reversed(LANGUAGES):
        for topic in set(get_args(RouteTopic)) - {"why"}:
            reply = talk(ask(topic), language=language, voice=language == "it")
            assert (reply.kind, reply["topics"], reply.trip) == ("route_answer", [topic], planned.trip)
            assert reply.text and bool(reply["not_honoured"]) == (topic == "other")
    reply = talk(ask("stairs", "surface", "slope"), language="en")
    stairs, surface, slope, offer = reply.text.splitlines()
    assert stairs == "It has one flight of stairs. That's after 470 m. There are 9 steps in all."
    assert re.fullmatch(r"The map shows 350 m on cobbles, .* The surface of 590 m isn't recorded\.", surface)
    assert "no heights" in slope and offer == "Shall I avoid them?"
    assert talk(reply.buttons["Avoid them"]).route["facts"]["stairs"] == 0


def test_by_voice_a_yes_takes_the_change_that_was_offered(talk):
    reply = talk(trip("AB", want=["green"], max_minutes=20), ask("stairs"), voice=True)
    assert reply.text.endswith("Shall I avoid them?") and talk("/affirm", voice=True).trip["step_free"]


def test_how_far_is_directions_only_while_being_guided(talk):
    assert talk(trip("AB"), ask("distance")).kind == "route_answer"
    assert talk('/guide{"step":"next"}', ask("distance", "duration")).kind == "directions"


def test_a_tour_in_focus_answers_with_the_times_that_were_told(say):
    tour = say('/edit{"subject":"tour","places":[{"words":"Kiasma","role":"origin"}]}', now=NOW)
    reply = say(ask("duration", "stairs"), now=NOW)
    legs = [leg["properties"] for leg in tour["routes"]["features"]]
    assert (reply.kind, reply["minutes"]) == ("route_answer", tour["minutes"])
    assert reply["facts"]["stairs"] == sum(leg["facts"]["stairs"] for leg in legs)


def test_the_streets_that_suit_a_wish_have_their_own_lengths_and_not_their_steps(say_in):
    ways = {"AB": "name=Vine_Street", "BC": "name=Dull_Street", "CD": "name=Far_Street"}
    bars = dict.fromkeys("pqr", "amenity=bar")
    town = Sketch(" p q r\nA-----B----C" + "-" * 40 + "D", ways, nodes=bars, metres=50)
    ends = {"origin": town["A"].model_dump(), "destination": town["C"].model_dump()}
    reply = say_in(town)("/set_trip" + json.dumps(ends | {"want": ["nightlife"]}), now=NOW)
    assert [step["street"] for step in reply.route["steps"]] == ["Vine Street", "Dull Street", None]
    assert "best is 300 m along Vine Street" in reply.text and "no better detour" in reply.text


def test_the_german_for_has_is_no_hat(mean):
    mean("<find> [cafes|what] near [Kiasma|near]")
    assert "Hat:" not in mean("<ask_place website> hat das [zweite|place item] ne Webseite").text
