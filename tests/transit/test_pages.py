from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.serving import TOKEN, serving
from tests.transit.test_chat import JOURNEY
from tests.transit.town import MAP
from tests.widget.test_follow import Walker, strides, trip
from tests.widget.visiting import line_of

pytestmark = pytest.mark.browser


def test_the_widget_and_the_operators_page(town, town_dir, visit):
    with serving("--city", town_dir) as server:

        def post(source, official, *messages):
            body = {"source": source, "official": official, "messages": messages}
            assert server.request("/api/transit/messages", body, token=TOKEN)[0] == 200

        post("Town <b>Transit</b>", True, {"text": "Tram 4 is suspended <img src=x> due to a strike"})
        post("riders", False, *({"text": "M1 is filthy, awful", "author": name} for name in "abc"))
        post("riders", False, {"text": "Love the M1", "author": "d"}, {"text": "M1 is stuck", "author": "e"})
        chat = visit(server.url)
        assert "Abbey → Docks" in chat.say(JOURNEY).locator(".legs").inner_text()
        assert chat.drawn("route") and chat.drawn("walks")
        status = chat.say("are there any delays on the metro?")
        assert "Unconfirmed" in status.locator(".disruptions").inner_text() and chat.drawn("disruptions")
        assert "<img src=x>" in chat.say("is the 4 running?").locator(".disruptions").inner_text()
        assert "Positive 1" in chat.say("how do people like the M1?").locator(".opinion").inner_text()
        assert (
            "towards Docks"
            in chat.say('/ask_transit{"topic":"departures","words":"55 from Abbey"}')
            .locator(".legs")
            .inner_text()
        )
        assert chat.accessibility_faults() == []

        operator = visit(f"{server.url}/operator?token={TOKEN}#transit")
        operator.page.wait_for_selector(".daily")
        shown = operator.page.inner_text("#page")
        assert (
            "Town <b>Transit</b>" in shown
            and "no service (strike)" in shown
            and "dirt and smell (3)" in shown
        )
        operator.press("7 days")
        operator.page.wait_for_selector(".daily > div:nth-child(7):last-child", state="attached")
        assert operator.accessibility_faults() == []

        post("riders", False, {"text": "Bus 55 is suspended", "author": "f"})
        operator.page.reload()
        assert operator.page.input_value(".duration select") == "1"
        operator.page.get_by_role("group", name="bus 55").get_by_text("Confirm").dblclick()
        operator.page.wait_for_selector("text=confirmed by the operator")
        assert operator.accessibility_faults() == []
        listed = server.request("/api/transit/status")[1]["disruptions"]
        assert {each["lines"][0]: each["binding"] for each in listed} == {"4": True, "55": True, "M1": False}
        assert server.request(f"/api/transit/reports/{listed[-1]['id']}", {"action": "confirm"})[0] == 401
        operator.press("Dismiss")
        operator.page.wait_for_selector(".disruptions >> text=M1", state="detached")
        operator.page.clock.install()
        operator.page.reload()
        operator.page.wait_for_selector(".daily")
        operator.page.route("**/overview*", lambda route: route.fulfill(body="not an answer"))
        operator.page.clock.fast_forward(16_000)
        operator.page.wait_for_selector("text=the server has not answered since")


@pytest.fixture(scope="module")
def served(town_dir, tmp_path_factory):
    with serving("--city", town_dir, env={"WAYWORD_HOME": str(tmp_path_factory.mktemp("home"))}) as server:
        yield server


def test_transit_cards_follow_the_language_and_a_report_is_not_made_twice(served, visit):
    chat = visit(served.url)
    chat.say('/report{"words": "the metro is stuck and filthy"}')
    chat.say('/ask_transit{"topic": "opinion", "words": "the metro"}')
    chat.say('/ask_transit{"topic": "departures", "words": "55 from Abbey"}')
    chat.say('/ask_transit{"topic": "departures", "run": "last_run"}')  # of the same line and stop
    kinds = ("transit_report", "transit_opinion", "transit_status")
    before = [chat.reply(kind) for kind in kinds]
    chat.page.select_option(".language select", "ja")
    chat.until(
        "chat/conversation.js", "it.transcript.every(e => !e.reply?.again || e.reply.language === 'ja')"
    )
    report, opinion, status = map(chat.reply, kinds)
    [old], [new] = before[0]["disruptions"], report["disruptions"]
    assert (new["id"], new["riders"]) == (old["id"], 1) and not new["title"].isascii()
    expect(chat.page.locator("[data-kind=transit_report] .card")).to_contain_text(new["title"])
    [old], [new] = before[1]["opinions"], opinion["opinions"]
    assert new["negative"] == old["negative"] == 1 and not new["label"].isascii()
    old, new = (
        [(each["line"], each["depart"]) for each in told["departures"]] for told in (before[2], status)
    )
    assert new == old != [] and not status["title"].isascii()


def first_ride(journey):
    ride = next(leg for leg in journey["properties"]["legs"] if leg["line"])
    return ride, datetime.fromisoformat(ride["depart"])


def test_a_ride_that_straying_would_miss_is_told_of(served, visit):
    ann = Walker(visit, served, f"{JOURNEY} tomorrow at 12:00")
    ride, leaves = first_ride(ann.reply["routes"]["features"][0])
    ann.page.clock.set_fixed_time(leaves - timedelta(minutes=3))
    ann.follow(line_of(ann.reply)[0])
    ann.forgo_map()
    assert ann.stray([MAP["p"].lon, MAP["p"].lat])["mode"] == "walk"
    expect(ann.notice).to_have_text(f"You may miss line {ride['line']} at {leaves:%H:%M}.")
    ann.go(*strides(ann.way["line"], 90))
    assert ann.spoken[-1] == "You have arrived"


def test_a_later_ride_is_offered_to_one_who_waits_in_vain_or_is_far_from_the_line(served, visit):
    journey = trip(
        origin="Hill Museum",
        destination="Wharf Gallery",
        mode="transit",
        rides=["tram 4"],
        step_free=True,
        arrive="2098-06-15T12:15",
    )
    ann = Walker(visit, served, journey, before=lambda page: page.clock.install())
    ride, leaves = first_ride(ann.reply["routes"]["features"][0])
    line = line_of(ann.reply)
    ann.page.clock.set_system_time(leaves - timedelta(minutes=10))
    ann.follow(line[0])
    ann.forgo_map()
    ann.go(*strides(line[: ride["first_point"] + 1], 50))
    expect(ann.notice).to_be_empty()
    ann.page.clock.fast_forward("12:00")  # without a step
    expect(ann.notice).to_have_text(f"Line 4 was due at {leaves:%H:%M}.")
    assert ann.notice.text_content() in ann.spoken and ann.visit.accessibility_faults() == []

    with ann.page.expect_request("**/api/route*") as asked:
        ann.visit.press("Find a new journey")
    expect(ann.step).to_contain_text(f"take tram 4 towards Docks at {leaves + timedelta(minutes=10):%H:%M}")
    expect(ann.notice).to_contain_text("not by 12:15")
    assert asked.value.post_data_json["step_free"]
    ann.go(*([MAP[at].lon, MAP[at].lat] for at in "B"))
    expect(ann.step).to_contain_text("Get off at Docks")
    ann.go(*([MAP["x"].lon + more, MAP["x"].lat] for more in (0, 1e-5)))
    expect(ann.notice).to_contain_text("far from this line")
    ann.go(*([MAP[at].lon, MAP[at].lat] for at in "CDw"))
    assert ann.spoken[-1] == "You have arrived"
