import re
from itertools import pairwise

import pytest

from actions.speech import for_the_ear, spoken_wording
from assistant.dialogue.mending import mended
from assistant.reader.examples import parse_example
from assistant.reader.reader import Reading
from engine.base.geo import Place
from tests.dialogue.conftest import dialogue, say  # noqa: F401

# ruff: noqa: F811

WALK = "a walk from Kamppi Chapel to the cathedral"
IN_THE_PARK = {"lat": 60.1750, "lon": 24.9450}


def at(step):
    return {"lat": step["lat"], "lon": step["lon"]}


@pytest.mark.parametrize(
    ("request_", "unit"),
    [
        ("a quiet walk from Kiasma to Ateneum", "metres"),
        ("KiasmaからAteneumまで静かな道で", "メートル"),
        ("从Kiasma到Ateneum，要安静的路", "米"),
        ("un percorso tranquillo da Kiasma a Ateneum", "metri"),
    ],
)
def test_spoken_replies_are_short_and_have_no_symbols(say, request_, unit):
    replies = [say(request_, voice=True)]
    assert int(re.search(rf"(\d+) ?{unit}", replies[0].text)[1]) % 50 == 0
    asked = ["/explain_route", "/directions", "/how_far", '/show_streets{"wish": "green"}', "/help"]
    replies += [say(text, voice=True) for text in (*asked, "/suggest_spots")]
    assert len(replies[2]["steps"]) == 1
    for reply in replies:
        assert len(reply.text) < 400 and not re.search(
            r"[\n•()（）“”「«/]|(?<![:.\d])\d+\. |\d ?(m|km|min)\b", reply.text
        )


def test_lists_links_and_signs_are_put_for_the_ear():
    lines = ["⚠ Shut 9:00–10:30 (see https://example.org/a)", *(f"{n}. R&B {n}" for n in range(1, 6))]
    assert for_the_ear(lines, "en") == (
        "Shut 9:00 to 10:30, see. First, R and B 1. Second, R and B 2. Third, R and B 3. There are 2 more."
    )
    words = spoken_wording("it")
    assert [words.metres(m) for m in (3, 684, 990, 2340)] == [
        *("10 metri", "700 metri", "un chilometro", "2,3 chilometri")
    ]
    assert words.minutes(61) == "un'ora e un minuto"


@pytest.mark.parametrize(
    ("heard", "ends"),
    [
        ("from Campy Chapel to Stockman", ["Kamppi Chapel", "Stockmann"]),
        ("from Ted to Tornin' View Ori to Campy Chapel", ["Tähtitornin vuori", "Kamppi Chapel"]),
        ("Take me from Kiasma to Aetneum by Bike.", ["Kiasma", "Ateneum"]),
        ("from a Leelanochio to Stockman along the water", ["Elielinaukio", "Stockmann"]),
        ("from a teneum to Stockman along the water", ["Ateneum", "Stockmann"]),
        ("From Carcer, Italia to Metzitalo.", ["Casa Italia", "Metsätalo"]),
    ],
)
def test_names_are_matched_by_sound(say, heard, ends):
    reply = say(heard, voice=True)
    if reply.kind == "question":
        offered = [place["name"] for place in reply["candidates"]]
        reply = say(f"number {offered.index(ends[0]) + 1}", voice=True)
    assert reply.ends == ends and not reply.trip["via"]


def mend(city, labelled):
    text, clauses = parse_example(labelled)
    return mended(city, Reading(text, [], ["en"], clauses))


@pytest.mark.parametrize(
    ("labelled", "whole"),
    [
        (
            "<go> from [Siltav you|from] are in [Sami|from] to [Stockman|to]",
            "from Siltavyouareinsami to Stockman",
        ),
        ("<go> to [Kaisenami|to], [Botanical Garden|to], please", "to Kaisenamibotanicalgarden, please"),
        ("<go> from [a Leelanochio to Stockman|from]", "from Aleelanochio to Stockman"),
        ("<go> Alifi route to [Kiasma|to]", "a leafy route to Kiasma"),
        ("<go> from [Kiasma 2|from] [Ateneum|from]", "from Kiasma to Ateneum"),
    ],
)
def test_words_that_were_cut_wrongly_are_mended(demo, labelled, whole):
    assert mend(demo, labelled) == whole


@pytest.mark.parametrize(
    "labelled",
    [
        "<go> from [Keter|from] to [Stockman|to] by [bike|mode bike]",
        "<go> from [Mannerheimintie 2|from] to [the library|to]",
        "<go> Around noon to [Leyton|to]",
        "<go> Ideally to [the Opera House|to] and back",
        "<add_note> note at [Kiasma|near]: [Siltav you are in Sami|text]",
    ],
)
def test_other_words_stay_as_they_were_heard(demo, labelled):
    assert mend(demo, labelled) == parse_example(labelled).text


@pytest.mark.parametrize("name", ["Aarhus Cathedral", "Ferrara station", "Disneyland", "Alexanderplatz"])
def test_a_likeness_in_part_is_not_sure(demo, name):
    assert not demo.places.by_sound(name, "en").sure


def test_japanese_is_matched_by_its_reading(demo):
    assert demo.places.by_sound("木明日魔", "ja").candidates[0].place.name.endswith("Kiasma")
    assert not demo.places.by_sound("当て値有無", "ja").sure, "no more than a rough likeness"


def test_a_place_that_the_city_lacks_is_never_replaced_unasked(say):
    for name in ("the Eiffel Tower", "Buckingham Palace", "Times Square", "Heathrow", "Zorblax"):
        assert say(f"from Kiasma to {name}", voice=True).kind == "question", name


def test_the_guess_that_makes_sense_is_taken(say):
    heard = [{"text": "from Kiasma to the zebra zone"}, {"text": "from Kiasma to Ateneum"}]
    assert say("from Kiasma to a tiny room", voice=True, heard=heard).ends == ["Kiasma", "Ateneum"]


def test_a_doubtful_place_is_confirmed(say):
    say("from Kiasma")
    asked = say("to Ateneum", voice=True, confidence=0.2)
    assert (asked["reason"], asked.text) == ("doubtful", "Did you mean Ateneum?")
    assert say("no", voice=True)["field"] == "destination"
    say("to Stockmann", voice=True, confidence=0.2)
    assert say("yes", voice=True).ends == ["Kiasma", "Stockmann"]


def test_guidance_goes_on_from_a_new_position(say):
    route = say(WALK)
    steps, line = route.route["steps"], route["routes"]["features"][0]["geometry"]["coordinates"]
    assert say("next", **at(steps[0]))["steps"][0]["index"] == 0
    assert say("next", **at(steps[0]))["steps"][0]["index"] == 1, "standing still, it counts on"
    index, (step, following) = max(enumerate(pairwise(steps)), key=lambda each: each[1][0]["distance_m"])
    lon, lat = min(
        line[step["point"] : following["point"]],
        key=lambda point: abs(Place(lon=point[0], lat=point[1]).metres_to(Place(**at(following))) - 80),
    )
    reply = say("next", lat=lat, lon=lon)
    assert reply["steps"][0]["index"] == index + 1 and reply.text.startswith("Keep going for")
    assert say("how far now?", lat=lat, lon=lon)["remaining_m"] < route.route["distance_m"] - 50


def test_leaving_the_route_plans_the_rest_again(say):
    steps = say(f"{WALK} via Kiasma, 40 minutes at most").route["steps"]
    say("next", **at(steps[-3]))
    reply = say("next", voice=True, **IN_THE_PARK)
    assert reply.kind == "route" and reply.text.startswith("You've left the route")
    assert reply.ends == ["your location", "Helsinki Cathedral"]
    assert not reply.trip["via"] and reply.trip["max_minutes"] < 35
    assert say("next", **IN_THE_PARK)["steps"][0]["index"] == 1


def test_a_loop_that_is_left_leads_back_and_reading_ahead_changes_nothing(say):
    steps = say("a 20 minute loop from Stockmann", **IN_THE_PARK).route["steps"]
    assert say("next", lat=60.1765, lon=24.9450).kind == "directions"
    assert say("next", lat=60.1768, lon=24.9455)["steps"][0]["index"] == 1
    say("next", **at(steps[2]))
    assert say("/share_position", **IN_THE_PARK).ends == ["your location", "Stockmann"]


@pytest.mark.parametrize("message", ["guide me", "/share_position"])
@pytest.mark.parametrize("planned_at", [{}, IN_THE_PARK, {"lat": 60.1683, "lon": 24.9421}])
def test_far_from_a_loops_start_the_way_there_is_offered_and_the_loop_stays(say, planned_at, message):
    loop = say("a 20 minute loop from Stockmann", **planned_at)
    offer = say(message, **IN_THE_PARK)
    assert offer.text.startswith("The route starts at Stockmann") and offer.trip == loop.trip
    first = say(offer.buttons["The way to the start"], **IN_THE_PARK)
    assert Place(**at(first["steps"][0])).metres_to(Place(**IN_THE_PARK)) < 60 and first.trip == loop.trip
    texts = [step["text"] for step in say("directions")["steps"]]
    own = [step["text"] for step in loop.route["steps"]]
    assert texts[-len(own) - 1 :] == ["Arrive at Stockmann", *own]


def test_straying_on_the_way_to_the_start_keeps_the_loop_and_a_change_ends_that_way(say):
    loop = say("a 20 minute loop from Stockmann")
    say("guide me", "yes", "next", **IN_THE_PARK)
    strayed = say("next", lat=60.1750, lon=24.9390)
    assert strayed.text.startswith("You've left the route") and strayed.trip == loop.trip
    assert strayed["steps"][0]["index"] == 0 and strayed["step_count"] > len(loop.route["steps"])
    steps = say("make it green").route["steps"]
    assert say("directions")["step_count"] == len(steps)


def test_far_from_a_tours_start_the_way_there_is_offered_until_it_is_begun(say):
    tour = say('/plan_tour{"origin": "Stockmann", "duration": 90, "time": "10:00"}')
    own = [step["text"] for step in say("directions")["steps"]]
    offer = say("guide me", **IN_THE_PARK)
    assert offer.text.startswith("The route starts at Stockmann")
    first = say(offer.buttons["The way to the start"], **IN_THE_PARK)
    assert Place(**at(first["steps"][0])).metres_to(Place(**IN_THE_PARK)) < 60
    assert [step["text"] for step in say("directions")["steps"]][-len(own) - 1 :] == [
        "Arrive at Stockmann",
        *own,
    ]
    assert [stop["name"] for stop in say("/show_tour")["stops"]] == [stop["name"] for stop in tour["stops"]]
    assert say("directions")["step_count"] == len(own)
    say("guide me", "next", "next")
    assert "The way to the start" not in say("/share_position", **IN_THE_PARK).buttons


def test_nobody_has_left_a_route_before_setting_out(say):
    trip = say(WALK).trip
    assert say("guide me", **IN_THE_PARK).trip == trip
    say(WALK)
    abroad = say("guide me", lat=48.85, lon=2.35)
    assert abroad.trip == trip and "The way to the start" not in abroad.buttons
