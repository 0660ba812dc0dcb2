import asyncio
from datetime import datetime

import pytest

from assistant.dialogue.dialogue import Dialogue
from engine.base.caller import Caller
from engine.routing.trip import Trip
from tests.dialogue.conftest import talker
from tests.serving import TOKEN, serving, until
from tests.transit.town import MAP, alert, realtime

JOURNEY = "from Hill Museum to Wharf Gallery by public transport"


@pytest.fixture
def riders(town):
    """Gives a new rider's way to talk."""
    dialogue = Dialogue(town.city)
    return lambda: talker(dialogue)


@pytest.mark.parametrize("time", [None, "15:00"])
def test_far_from_a_journeys_start_the_way_there_is_offered_with_a_ride_that_can_be_caught(
    town, riders, time
):
    say, here = riders(), {"lat": MAP["x"].lat, "lon": MAP["x"].lon}
    journey = say(JOURNEY + f" at {time}" * bool(time)).route
    offer = say("guide me", **here)
    assert offer.text.startswith("The route starts at Hill Museum")
    led = say(offer.buttons["The way to the start"], **here)
    steps = [step["text"] for step in say("directions")["steps"]]
    if not time:
        there = town.city.plan(Trip(origin=MAP["x"], destination=MAP["h"])).routes[0].arrive
        journey = led.route
        assert datetime.fromisoformat(journey["depart"]) >= there and "Step 1 of" in led.text
    assert steps[-len(journey["steps"]) - 1 :] == [
        "Arrive at Hill Museum",
        *(step["text"] for step in journey["steps"]),
    ]


def test_status_tells_silence_from_no_feed(town, riders):
    say = riders()
    reply = say("is the 4 running?")
    assert (reply.kind, reply["feed"]) == ("transit_status", "none")
    assert "can't be sure" in reply.text and "no live feed" in reply.text
    town.feed(alert("NO_SERVICE", {"route_id": "rM"}), alert("NO_SERVICE", {"stop_id": "B"}))
    assert (
        say("is bus 55 running?").text
        == "No disruptions are reported for bus 55.\nChecked: Town Transit (just now)."
    )
    assert "no service at Bridge" in say("4").text
    assert (
        "M1: no service" in say("and the M1?").text and say("what's the weather like?").kind == "out_of_scope"
    )
    assert "M1：運転見合わせ" in say("地下鉄は動いていますか？").text
    assert "among the lines of Town" in say("is tram 77 running?").text
    town.now += 3600
    assert say("any delays?")["feed"] == "stale"


def test_reports_add_up_and_can_be_forgotten(town, riders):
    ann, bob = riders(), riders()
    reply = ann("tram 4 is not running, they say signal failure")
    assert (reply.kind, reply["event"]["lines"]) == ("transit_report", ["4"]) and "unconfirmed" in reply.text
    assert "Which line" in bob("I want to report that the tram is suspended").text
    assert "Source: 2 riders" in bob("4").text
    assert "Shall I plan a way round?" in riders()(JOURNEY).text
    bob("forget me", "yes")
    assert "Unconfirmed" in ann("is the 4 running?").text


def test_the_way_round_is_offered_and_taken(town, riders):
    say = riders()
    say(JOURNEY)
    riders()("tram 4 is not running")
    assert "Take the way round" in say("any trouble on my way?").buttons
    around = say("yes")
    assert around.trip["avoid_reported"] and "So I chose bus 55 instead of tram 4" in around.text
    usual = say(around.buttons["Take the usual way"])
    assert "tram 4 towards Docks" in usual.text and "Unconfirmed" in usual.text
    assert "bus 55 towards Docks" in say(usual.buttons["Take the way round"]).text
    assert "tram 4 towards Docks" in riders()(JOURNEY).text
    assert "bus 55" in riders()(JOURNEY, "yes", voice=True).text


def test_a_new_conversation_from_one_address_is_no_second_rider(town):
    dialogue = Dialogue(town.city)
    for tab in ("one", "two"):
        asyncio.run(dialogue.respond(tab, "tram 4 is not running", caller=Caller(tab, "192.0.2.1")))
    assert town.trouble() == ["Tram 4: no service. Unconfirmed: one rider said so, just now."]


def test_a_report_with_nothing_wrong_in_it_asks(town, riders):
    say = riders()
    reply = say('/transit_report{"transit_text": "something is odd on the M1"}')
    assert reply["event"] is None and not town.trouble()
    assert say(reply.buttons["Suspended"])["event"]["effect"] == "NO_SERVICE"


def test_opinion(town, riders):
    for rider in "abc":
        for _ in range(3):
            town.hears("M1 is packed again, awful", rider)
    town.hears("Love the M1", "d")
    reply = riders()("how do people like the M1?")
    assert reply.kind == "transit_opinion"
    assert "1 positive, 0 neutral and 3 negative messages from 4 riders" in reply.text
    assert "Main complaints: crowding (3)" in reply.text
    assert (
        riders()("the M1 is filthy").kind == "transit_report"
        and town.news.opinions()["M1", "metro"].riders == 5
    )
    assert "no rider's message" in riders()("what do people think of bus 55?").text


def test_a_journey_in_chat(town, riders):
    say = riders()
    reply = say(JOURNEY)
    assert (
        reply.trip["mode"] == "transit"
        and "• 12:10 tram 4 towards Docks, from Abbey to Docks (12:19)" in reply.text
    )
    town.feed(alert("DETOUR", {"route_id": "r4"}), alert("NO_SERVICE", {"route_id": "rM"}))
    assert [each["lines"] for each in say("any trouble on my way?")["disruptions"]] == [["4"]]
    assert "Get off at Docks" in say("directions").text
    assert say("leave tomorrow at 8").trip["depart"].startswith("2025-05-14T08:00")
    assert riders()("by wheelchair", JOURNEY).trip["step_free"]


@pytest.mark.service
def test_a_feed_suspends_a_line_and_the_line_returns(town, town_dir, web, tmp_path):
    """With two workers, beside a feed that hangs and one that sends rubbish."""
    web.answers |= {"/alerts": realtime(), "/hang": "hang", "/rubbish": b"<" * 100_000}
    (tmp_path / "home" / "transit-sources.yml").write_text(
        f"- {{name: Town Transit, kind: gtfs-realtime, url: '{web.url}/alerts', every_s: 0.2}}\n"
        f"- {{name: hang, kind: gtfs-realtime, url: '{web.url}/hang', timeout_s: 120}}\n"
        f"- {{name: rubbish, kind: rss, url: '{web.url}/rubbish', official: true}}\n"
    )
    with serving("--city", town_dir, "--workers", 2) as server:

        def reply():
            body = {"sender": "ann", "message": JOURNEY}
            return server.request("/webhooks/rest/webhook", body, token=TOKEN)[1][0]["text"]

        def reply_with(words):
            return until(lambda: words in (text := reply()) and text)

        reply_with("tram 4 towards Docks")
        web.answers["/alerts"] = realtime(alert("NO_SERVICE", {"route_id": "r4"}, cause="TECHNICAL_PROBLEM"))
        text = reply_with("bus 55 towards Docks")
        assert "Tram 4: no service (technical problem). Source: the operator (Town Transit)" in text
        assert "So I chose bus 55 instead of tram 4" in text
        web.answers["/alerts"] = realtime()
        assert "no service" not in reply_with("tram 4 towards Docks")
        assert [path for _, path, _ in web.asked].count("/hang") == 1  # so one worker polls
        assert "transit_feed" in server.request("/health")[1]["degraded"]

        posted = {"source": "Bluesky", "official": True, "messages": [{"id": 1, "text": "M1 is delayed"}]}
        assert (
            server.request("/api/transit/messages", posted)[0]
            == server.request("/api/transit/overview")[0]
            == 401
        )
        assert [server.request("/api/transit/messages", posted, token=TOKEN)[1]["new"] for _ in "12"] == [
            1,
            0,
        ]
        read = server.request("/api/transit/read", {"text": "Bus 55 is suspended, awful"})[1]
        assert (read["event"]["effect"], read["sentiment"]) == ("NO_SERVICE", "negative")
        assert [each["lines"] for each in server.request("/api/transit/status")[1]["disruptions"]] == [["M1"]]
        errors = [
            source["error"] for source in server.request("/api/transit/overview", token=TOKEN)[1]["sources"]
        ]
        assert "its answer is not RSS or Atom" in errors
