"""A card stays true to its reply while the conversation, the language and the map move on."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from engine.language.wording import points, wording
from engine.live.conversations import city_keys
from tests.widget.visiting import TRIP, line_of

pytestmark = pytest.mark.browser
HERE = {"longitude": 24.9500, "latitude": 60.1720}


def test_a_button_acts_on_the_list_that_it_belongs_to(visit, server):
    ann = visit(server.url)
    ann.say(TRIP)
    second = ann.reply()["routes"]["features"][1]["geometry"]["coordinates"]
    expect(ann.say("to Espresso House")).to_have_attribute("data-kind", "question")
    ann.page.locator(".option").nth(1).click()
    assert ann.reply()["trip"]["destination"]["name"] == "Helsinki Cathedral"
    assert line_of(ann.reply()) == second

    ann.say("to Espresso House")
    cafe = ann.reply("question")["candidates"][1]
    ann.say("/list_notes" + '{"mine": true}')  # another list, which leaves the pins on the map
    ann.page.locator(".pin", has_text="2").press("Enter")
    assert ann.reply()["trip"]["destination"] == cafe


def test_closing_the_heat_map_brings_the_route_back(visit, server):
    ann = visit(server.url)
    ann.say(TRIP)
    ann.say("where is it lively?")
    expect(ann.page.locator(".pin", has_text="1")).to_have_count(1)
    ann.press("Close the heat map")
    expect(ann.page.locator(".pin", has_text="1")).to_have_count(0)
    assert ann.drawn("route") and not ann.drawn("heat")


def test_an_expired_conversation_says_so_and_offers_its_trip_again(visit, server, demo):
    ann = visit(server.url)
    ann.say(TRIP)
    line = line_of(ann.reply())
    key, _ = city_keys(demo.name, "web:" + ann.use("storage.js", "it.recall('session')"))
    assert demo.database.execute("UPDATE conversations SET moved = 0 WHERE id = ? RETURNING 1", [key])
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # back at the tab
    expect(ann.page.locator(".turn").last).to_contain_text("has expired")
    expect(ann.page.locator(".card, .end")).to_have_count(0)
    assert not ann.drawn("route")
    ann.press("Plan that trip again")
    assert line_of(ann.reply()) == line


def test_a_card_follows_the_language(visit, server):
    ann = visit(server.url)
    ann.say(TRIP)
    ann.page.locator(".option").nth(1).click()
    line = line_of(ann.reply())
    ann.say("why this way?")
    ann.page.select_option(".language select", "it")
    expect(ann.page.locator(".card .row").first).to_contain_text(re.compile("verso|Dirigiti|Procedi"))
    expect(ann.page.locator(".gain").first).to_contain_text("verde")
    expect(ann.page.locator(".comparisons strong")).to_have_text("verde")
    assert line_of(ann.reply()) == line

    ann.say("una farmacia vicino a Kiasma")
    names = [place["id"] for place in ann.reply("places")["places"]]
    ann.page.select_option(".language select", "en")
    expect(ann.page.locator(".spot .about").first).to_have_attribute("lang", "en")
    expect(ann.page.locator(".card .row").first).to_contain_text("Head")
    assert [place["id"] for place in ann.reply("places")["places"]] == names


def test_answers_and_the_heat_map_follow_the_language_unless_they_are_of_an_earlier_plan(visit, server):
    ann = visit(server.url)
    ann.say(TRIP)
    ann.say('/ask_route{"topics": ["parks"]}')
    shares, bars = ann.reply("route_answer")["shares"], ann.page.locator("[data-kind=route_answer] .card")
    ann.say("where is it lively?")
    ann.page.select_option(".language select", "it")
    expect(bars).not_to_contain_text(shares[0]["label"])
    told = ann.reply("route_answer")
    assert told["language"] == "it" and told["shares"][0]["distance_m"] == shares[0]["distance_m"]
    expect(ann.page.locator(".heat > input")).to_have_value("vivace")

    ann.say('/set_trip{"destination": "Ateneum"}')
    ann.page.select_option(".language select", "de")
    expect(bars).to_have_count(0)
    assert ann.drawn("route") and ann.reply()["language"] == "de"


def test_every_card_follows_a_typed_change_of_language_and_the_plan_stays(visit, server):
    ann = visit(server.url)
    ann.say(TRIP)
    line = line_of(ann.reply())
    ann.say("a pharmacy near Kiasma")
    ann.say('/plan_tour{"origin": "Kiasma", "duration": 90, "time": "10:00"}')
    stops, turns = [stop["id"] for stop in ann.reply("tour")["stops"]], ann.page.locator(".turn").count()
    ann.say("speak Italian")
    expect(ann.page.locator(".gain").first).to_contain_text("verde")
    assert [ann.reply(kind)["language"] for kind in ("route", "places", "tour")] == ["it"] * 3
    assert ann.page.locator(".turn").count() == turns + 2 and line_of(ann.reply()) == line
    assert ann.drawn("leg-0") and [stop["id"] for stop in ann.reply("tour")["stops"]] == stops
    assert ann.say("/show_route").get_attribute("data-kind") == "tour"
    ann.say("where is it lively?")
    expect(ann.page.locator(".end")).to_have_count(0)  # those of the trip before the tour


@pytest.mark.parametrize("start", ["the button", "the word"])
def test_a_shared_link_names_the_senders_position_by_its_street(visit, server, start):
    allowed = ["geolocation", "clipboard-read", "clipboard-write"]
    ann = visit(server.url, geolocation=HERE, permissions=allowed)
    ann.say("walk to Ateneum")
    if start == "the button":
        ann.press("Use my location")
    else:
        ann.press("Show my location")
        expect(ann.page.locator(".you")).to_be_visible()
        ann.say("from here to Ateneum")
    expect(ann.page.get_by_role("combobox", name="Start")).to_have_value("My location")
    ann.press("Share link")
    expect(ann.page.locator("#toast")).to_contain_text("Link copied")
    link = ann.page.evaluate("navigator.clipboard.readText()")
    ann.page.goto(link)
    expect(ann.page.locator(".mine").last).to_contain_text("Open the shared trip")
    origin = ann.reply()["trip"]["origin"]
    assert origin["lat"] == HERE["latitude"] and "location" not in origin["name"]


def test_text_and_card_round_alike(visit, server):
    ann, words = visit(server.url), wording("en")
    metres = [7, 19.5, 25, 43, 45, 844.96, 845, 855, 994.9, 995, 1050, 1150, 1250, 1349.97]
    shown = ann.use("figures.js", f"{[round(each, 1) for each in metres]}.map(it.distance)")
    assert shown == [words.metres(each) for each in metres]
    scores = [each / 1000 for each in range(1001)]
    assert ann.use("figures.js", f"{scores}.map(it.points)") == [points(each - 4e-4) for each in scores]


def test_no_badge_covers_another_on_a_small_phone(visit, server):
    ann = visit(server.url, viewport={"width": 360, "height": 640})
    ann.say(TRIP)
    ann.page.locator(".option").nth(1).click()
    ann.answered()
    for zoom_out in (0, 2):  # the second brings the routes within a badge's width
        ann.use("map/map.js", f"void it.map.setZoom(it.map.getZoom() - {zoom_out})")
        ann.drawn("route")
        expect(ann.page.locator(".badge.current")).to_be_visible()
        boxes = [badge.bounding_box() for badge in ann.page.locator(".badge:visible").all()]
        assert len(boxes) > 1 and not any(overlap(*pair) for pair in combinations(boxes, 2))


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )
