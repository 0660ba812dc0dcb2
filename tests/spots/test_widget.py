import pytest

from tests.serving import serving

pytestmark = pytest.mark.browser


def test_spot_cards_have_pins_and_lead_to_a_route(server, visit):
    visitor = visit(server.url)
    cards = visitor.say("what is there to see near Stockmann?").locator(".spot")
    first = visitor.reply("spots")["spots"][0]["name"]
    assert cards.count() == 3
    assert visitor.widget.get_by_role("button", name=f"1. {first}").is_visible()
    assert visitor.accessibility_faults() == []
    cards.first.get_by_role("button", name="Seen it").click()
    later = visitor.reply("spots")["spots"]
    assert first not in [spot["name"] for spot in later]
    visitor.press("Take me there")
    assert visitor.reply()["trip"]["destination"]["name"] == later[-1]["name"]


def test_a_tour_is_a_timeline_beside_its_route(server, visit):
    visitor = visit(server.url)
    timeline = visitor.say("plan a three hour tour from Stockmann tomorrow").locator(".timeline")
    stops = visitor.reply("tour")["stops"]
    assert timeline.locator(".about strong").all_inner_texts() == [stop["name"] for stop in stops]
    assert timeline.locator("time").first.inner_text() == "10:00"
    assert visitor.drawn("leg-1")
    assert visitor.accessibility_faults() == []
    visitor.press(f"Leave out {stops[0]['name']}")
    assert {stop["name"] for stop in visitor.reply("tour")["stops"]} == {stop["name"] for stop in stops[1:]}


def test_the_page_works_without_streets(town, tmp_path, visit):
    town()
    with serving("--city", tmp_path / "town") as server:
        timeline = (
            visit(server.url).say("plan a three hour tour from Clock Tower tomorrow").locator(".timeline")
        )
        assert "Old Castle" in timeline.inner_text()
