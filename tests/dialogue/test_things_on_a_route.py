"""Counts and positions of what is on a route, and what it keeps away from."""

import json

import pytest

from assistant.dialogue.dialogue import Dialogue
from engine.language.codes import LANGUAGES
from tests.dialogue.conftest import Reply, meant
from tests.dialogue.plans import TO_OODI
from tests.maps import Sketch

NOW = "2027-06-10T15:00"
# From A to H one crosses two streets and a driveway, and then takes the stairs, the lift or the long way.
TOWN = Sketch(
    """
      1     2   3
      t   b
A-----B-----C---D--E--F-G--H
      u               L
      4     5   6

                      M
""",
    {
        "ABCD": "highway=footway name=Mill_Walk",
        "DE": "highway=footway name=Mill_Walk surface=sett",
        "EF": "highway=footway name=Mill_Walk covered=yes",
        "FG": "highway=steps step_count=4",
        "FLG": "highway=footway",
        "FMG": "highway=footway",
        "GH": "highway=footway",
        "1B4": "highway=primary name=High_Street",
        "tu": "railway=tram highway=no",
        "2C5": "name=Low_Street",
        "3D6": "highway=service",
    },
    nodes={
        "B": "highway=crossing crossing=traffic_signals traffic_signals:sound=yes",
        "L": "highway=elevator",
        "b": "amenity=bench",
    },
    metres=30,
)


def trip(destination="H", **more):
    ends = {"origin": TOWN["A"].model_dump(), "destination": TOWN[destination].model_dump()}
    return [{"do": "set_trip", "values": ends | more}]


def ask(said, topic="other"):
    return meant(f"<ask_route {topic}> {said}")


@pytest.fixture
def talk(city_of):
    runner, slots = Dialogue(city_of(TOWN)).runner, {}

    def say(*messages, **metadata):
        nonlocal slots
        for commands in messages:
            slots, said = runner.turn(
                "reader", slots, {"commands": commands, "metadata": {"now": NOW} | metadata}
            )
        return Reply(said)

    return say


@pytest.mark.parametrize(
    ("said", "text"),
    [
        (
            "how many roads do I cross, and have they got traffic lights?",
            "You cross 2 streets. One of those crossings has traffic lights. "
            "The map shows none after 360 m (Low Street).",
        ),
        ("wie viele Ampeln?", "one set of traffic lights on it. That's after 180 m (High Street)."),
        ("do they beep?", "an audible signal at 1 of its 2 crossings, and tactile paving at 0."),
        ("where are the cobbles?", "90 m on cobbles, out of 810 m. That's after 480 m (Mill Walk)."),
        ("is there a roof?", "90 m under cover, out of 810 m. That's after 570 m (Mill Walk)."),
        ("where are the steps?", "one flight of stairs. That's after 660 m."),
        (
            "any benches?",
            "one bench on or near it. The longest stretch without one is 510 m, and begins after 300 m.",
        ),
        ("any tram rails?", "tram tracks in one place. That's after 180 m (Mill Walk)."),
        ("any bridges?", "The map shows no part of it on bridges."),
        ("which streets?", "It goes mainly along Mill Walk."),
    ],
)
def test_a_thing_is_counted_and_placed(talk, said, text):
    reply = talk(trip(), ask(said))
    assert text in reply.text and not (reply["ratings"] or reply["not_honoured"])
    for language in LANGUAGES:
        assert not talk(ask(said), language=language)["not_honoured"]


def test_what_the_map_cannot_tell_gets_no_other_answer(talk):
    assert talk(trip(), ask("is it a quiet time for sheep?")).text == "I can't tell that from my map."
    assert "about ice" in talk(ask("is it icy or hilly?", "slope"))["not_honoured"][0]


def test_a_bike_s_pushing_is_told_and_placed(talk):
    assert "push the bike for 480 m" in talk(trip("D", mode="bike")).text
    assert "480 m. That's at the start (Mill Walk)." in talk(ask("must I dismount?")).text
    assert "allows for 480 m of pushing" in talk(ask("why so slow?", "why")).text


def test_a_lift_is_placed_and_can_be_shunned(talk):
    assert talk(trip(step_free=True)).route["facts"]["lifts"] == 1
    asked = meant("<ask_place address> where is the [lift|place]?")
    assert "That's after 690 m." in talk(asked).text
    reply = talk([{"do": "affirm"}])
    assert (reply.route["facts"]["lifts"], reply.route["facts"]["stairs"]) == (0, 0)
    assert talk(meant("<edit> I don't mind the [lift|unwish]")).route["facts"]["lifts"] == 1
    assert talk(trip(want=["jogging"])).route["facts"]["lifts"] == 0


def test_a_lift_that_is_needed_is_offered(say_in):
    ways = {"AB": "highway=footway", "BCD": "highway=footway", "DE": "highway=footway"}
    town = Sketch("A---------B-C-D---------E", ways, nodes={"C": "highway=elevator"})
    ends = {"origin": town["A"].model_dump(), "destination": town["E"].model_dump()}
    say = say_in(town)
    reply = say("/set_trip" + json.dumps(ends | {"avoid_rides": ["lifts"]}))
    assert reply.kind == "no_route" and say(reply.buttons["Allow the lift"]).route["facts"]["lifts"] == 1


@pytest.mark.parametrize(
    "line",
    [
        "<edit> [no lifts|step_free]",
        "<edit> avoid the [lift|off]",
        "<edit> skip the [elevator|step_free]",
        "<edit> ohne [Aufzug|avoid]",
        "<edit> [エレベーター|want]は避けて",
    ],
)
def test_no_lifts_lasts_however_it_is_marked(mean, line):
    reply = mean(TO_OODI, line, "<go> [Kiasma|from] to [Stockmann|to]")
    assert "It uses no lift." in reply.text
    assert not any(reply.trip[name] for name in ("step_free", "avoid_places", "want", "avoid"))
    assert not mean("<edit> [lifts are ok|steps_ok]").trip["avoid_rides"]


@pytest.mark.parametrize(
    ("words", "is_need"),
    [
        ("[no stairs|step_free]", False),
        ("[階段は避けたい|step_free]", False),
        ("[step-free|step_free]", True),
        ("[lifts only|step_free]", True),
        ("I [can't do stairs|step_free]", True),
        ("with a [pram|step_free], <edit> so [no stairs|step_free]", True),
    ],
)
def test_only_a_dislike_of_stairs_ends_without_a_question(mean, words, is_need):
    reply = mean(TO_OODI, f"<edit> {words}")
    assert reply.trip["step_free"] and ("step-free" in reply.text) == is_need
    assert mean("<edit> [stairs are fine|steps_ok] then").trip["step_free"] == is_need


@pytest.mark.parametrize(
    "line",
    [
        "<ask_route duration> how long by [bike|mode bike]?",
        "<ask_route duration> how long if I cycled?",
        "<edit> wie lange mit dem [Rad|mode bike]?",
        "<ask_route cycle_tracks> would [cycling|mode bike] be quicker?",
    ],
)
def test_the_time_by_another_mode_changes_nothing(mean, line):
    planned, reply = mean(TO_OODI), mean(line)
    assert reply.trip == planned.trip
    minutes = round(mean("<yes> yes").route["minutes"])
    assert f"It would take {minutes} min by bike" in reply.text


@pytest.mark.parametrize("role", ["off", "drop"])
def test_a_stop_s_name_avoids_what_it_is_named_after(mean, role):
    way = "<go> [Svenska Teatern|from] to [Kauppatori|to], [green|want]"
    assert mean(way).route["facts"]["parks"]
    reply = mean(f"<edit> not [Esplanadi|{role}]")
    assert "Esplanadinpuisto" not in str(reply.route["facts"]["parks"])
    assert "It keeps clear of Esplanadinpuisto" in reply.text


@pytest.mark.parametrize("wish", [", [scenic|want]", ", [green|want]"])
def test_the_park_is_none_that_is_far_off(mean, wish):
    assert mean(f"<go> [Svenska Teatern|from] to [Kauppatori|to]{wish}").route["facts"]["park_m"]
    reply = mean("<edit> not through the [park|off]")
    assert not reply.route["facts"]["park_m"]
    assert [each["name"] for each in reply.trip["avoid_places"]] == ["Esplanadinpuisto"] * ("green" in wish)


def test_what_is_left_of_an_avoided_street_is_told(talk):
    street = TOWN["C"].model_dump() | {"name": "Mill Walk"}
    assert "Mill Walk (450 m is left)" in talk(trip("D", avoid_places=[street]))["not_honoured"][0]


def test_a_place_that_is_always_avoided_outlasts_the_trip(mean):
    reply = mean(TO_OODI, "<edit> always avoid [Mannerheimintie|off]")
    assert "on every trip" in reply.text and "doesn't change" not in reply.text
    assert "It only crosses Mannerheimintie." in mean("<go> [Kamppi Chapel|from] to [Ateneum|to]").text


def test_two_wishes_in_one_span_both_count(mean):
    assert mean(f"{TO_OODI}, [well lit busy|want lit] streets").trip["want"] == ["lit", "lively"]


def test_a_run_is_called_a_run(say):
    assert "min running at" in say("a 2 km run from Kiasma").text


def test_a_wish_for_no_cobbles_is_told_of_cobbles(mean):
    text = mean(
        "<go> [Oodi|from] to [Kauppatori|to] by [wheelchair|mode wheelchair], no [cobbles|avoid bumpy]"
    ).text
    assert "m on cobbles" in text and "unpaved" not in text


def test_a_stop_towards_the_end_of_a_loop_comes_late(mean):
    mean(
        "<go loop> a [2 km|target] loop from [Kiasma|from]",
        "<edit> a [cafe|via kind] [near the end|share late]",
    )
    reply = mean("<ask_route other> when do I reach the [cafe|place]?")
    assert reply["passage"]["after_m"] > 0.6 * reply["distance_m"] > 1100


def test_a_question_says_what_to_do_without(talk):
    reply = talk(trip(step_free=True), meant("<ask_place other> where's the lift? <edit> can we do without?"))
    assert (reply.route["facts"]["lifts"], reply["not_honoured"]) == (0, [])
    assert "Shall I" not in reply.text


def test_the_crossings_whose_kerbs_are_unknown_are_placed(mean):
    planned = mean("<go> [Kiasma|from] to [Stockmann|to] by [wheelchair|mode wheelchair]")
    kerbs = mean("<ask_route other> which crossings are those?").text.splitlines()[0]
    assert kerbs.count("after ") == min(4, planned.route["step_free"]["unrecorded_crossings"]) > 0


def test_pushing_can_be_avoided_and_what_is_left_is_told(mean, talk):
    way = "<go> [bike|mode bike] from [Kaisaniemi park|from] to [Fabianinkatu 14|to]"
    assert "Less pushing" in mean(way).buttons and mean("<bg> I hate having to push").trip["avoid_pushing"]
    assert not mean("<edit> I don't mind pushing").trip["avoid_pushing"]
    assert "480 m of pushing is left" in talk(trip("D", mode="bike", avoid_pushing=True)).text
