"""Follow mode, with a simulated position. Speech and the wake lock are stand-ins that keep a record."""

import json
from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from engine.base.geo import Place
from tests.widget.visiting import PHONE, line_of

pytestmark = pytest.mark.browser

WALK = "walk from Kiasma to Helsinki Cathedral via Ateneum, no stairs"
IN_THE_PARK = [24.9445, 60.1760]
PHONE_PARTS = """
window.spoken = [];
window.locks = new Set();
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
navigator.wakeLock.request = async () => {
  const lock = { release: () => locks.delete(lock) };
  locks.add(lock);
  return lock;
};
"""


def metres(one, other):
    return Place(lon=one[0], lat=one[1]).metres_to(Place(lon=other[0], lat=other[1]))


def trip(**fields):
    return "/set_trip" + json.dumps({"origin": "Kiasma", "destination": "Helsinki Cathedral"} | fields)


def strides(line, length_m=20):
    """Points along a line, no further apart than this."""
    points = [line[0]]
    for one, other in pairwise(line):
        count = int(metres(one, other)) + 1
        for part in range(1, count + 1):
            point = [a + (b - a) * part / count for a, b in zip(one, other, strict=True)]
            points += [point] * (metres(points[-1], point) >= length_m)
    return [*points, line[-1]]


class Walker:
    def __init__(self, visit, server, message, kind="route", before=lambda page: None):
        def prepare(page):
            page.add_init_script(PHONE_PARTS)
            before(page)

        options = {"viewport": PHONE, "permissions": ["geolocation"]}
        self.visit = visit(server.url, before=prepare, **options)
        self.page = self.visit.page
        self.visit.say(message)
        self.reply = self.visit.reply(kind)
        self.step, self.notice = self.page.locator("#follow h1"), self.page.locator("#follow .notice")

    def follow(self, at):
        self.page.context.set_geolocation({"longitude": at[0], "latitude": at[1]})
        self.visit.press("Follow this")
        self.go(at)

    def go(self, *points, accuracy=5):
        for lon, lat in points:
            self.page.context.set_geolocation({"longitude": lon, "latitude": lat, "accuracy": accuracy})
            is_there = f"it.position?.lon === {lon} && it.position.lat === {lat}"
            self.visit.until("position.js", f"{is_there} && it.accuracy === {accuracy}")

    def stray(self, to):
        """Gives what the widget asks the server for, once it has taken the answer."""
        self.page.evaluate("spoken.length = 0")
        with self.page.expect_request("**/api/route*") as asked:
            self.go(to, [to[0] + 1e-5, to[1]])
        self.page.wait_for_function("() => spoken.some(text => text.includes('Here is a new one'))")
        return asked.value.post_data_json

    @property
    def way(self):
        return self.visit.use("storage.js", "it.recall('walk').way")

    @property
    def spoken(self):
        return self.page.evaluate("spoken")

    @property
    def is_awake(self):
        return self.page.evaluate("locks.size") == 1

    def forgo_map(self):
        """Drawing each stride in software would take most of a test's time."""
        self.page.evaluate("document.getElementById('stage').style.contentVisibility = 'hidden'")
        self.visit.use("map/map.js", "void (it.map.triggerRepaint = () => {})")


def test_each_turn_is_shown_and_spoken_until_arrival_with_the_screen_kept_on(visit, server):
    ann = Walker(visit, server, WALK)
    line, steps = line_of(ann.reply), ann.reply["routes"]["features"][0]["properties"]["steps"]
    ann.follow(line[0])
    expect(ann.step).to_have_text(steps[0]["text"])
    assert ann.is_awake and ann.visit.drawn("route") and ann.visit.accessibility_faults() == []
    dot, map_box = (ann.page.locator(each).bounding_box() for each in (".you", "#map"))
    assert dot["x"] + dot["width"] / 2 == pytest.approx(map_box["width"] / 2, abs=3)

    points = strides(line, 10)
    ann.forgo_map()
    ann.go(*points[:30])
    shown = ann.step.text_content()
    ann.go(IN_THE_PARK, points[29])  # a single echo
    ann.go(IN_THE_PARK, [24.9446, 60.1761], accuracy=500)
    expect(ann.notice).to_contain_text("too rough")
    assert not [url for url in ann.visit.requests if "/api/route" in url]
    ann.go(points[29])
    expect(ann.step).to_have_text(shown)

    ann.page.evaluate("locks.clear(); document.dispatchEvent(new Event('visibilitychange'))")
    assert ann.is_awake, "a browser drops the lock of a hidden page"
    ann.go(*points[30:])
    expect(ann.page.locator("#follow .distance")).to_have_text("You have arrived")
    texts = [step["text"] for step in steps[:-1]]
    assert [text for text in ann.spoken if text in texts] == texts, "each once, in order"
    assert any(text.startswith("In ") and "meters: " in text for text in ann.spoken)
    assert ann.spoken[-1] == "You have arrived" and not ann.is_awake
    ann.visit.press("End")
    expect(ann.page.locator("#message")).to_be_visible()


def test_straying_gives_a_new_route_to_the_next_stop_and_a_reload_keeps_it(visit, server):
    ann = Walker(visit, server, WALK)
    line = line_of(ann.reply)
    ann.follow(line[0])
    asked = ann.stray(IN_THE_PARK)
    way = ann.way
    assert asked["step_free"] and metres(way["line"][0], IN_THE_PARK) < 40 and way["line"][-1] == line[-1]
    assert "Stop at Ateneum" in [step["text"] for step in way["steps"]]
    expect(ann.step).to_have_text(way["steps"][0]["text"])

    ann.visit.press("Speak the turns")
    ann.page.reload()
    expect(ann.step).to_have_text(way["steps"][0]["text"])
    assert ann.is_awake and ann.spoken == []
    ann.visit.press("End")
    assert not ann.is_awake and ann.visit.drawn("route") and ann.visit.reply()["trip"] == ann.reply["trip"]


@pytest.mark.parametrize("mode", ["bike", "car"])
def test_a_ride_of_ones_own_is_followed_and_planned_anew_in_its_mode(visit, server, mode):
    ann = Walker(visit, server, trip(mode=mode))
    ann.follow(line_of(ann.reply)[0])
    ann.forgo_map()
    assert ann.stray(IN_THE_PARK)["mode"] == mode
    way = ann.way
    ann.go(*strides(way["line"], 40))
    assert ann.spoken[-1] == "You have arrived"
    assert all(step["text"] in "\n".join(ann.spoken) for step in way["steps"][:-1])


def test_a_new_route_keeps_within_what_is_left_of_a_limit_or_says_that_it_cannot(visit, server):
    ann = Walker(visit, server, trip(max_km=1.6, want=["green"]))
    line = line_of(ann.reply)
    ann.follow(line[0])
    ann.forgo_map()
    asked = ann.stray([24.9385, 60.1700])
    assert asked["want"] == ["green"] and ann.way["along"][-1] / 1000 <= asked["max_km"] < 1.45
    expect(ann.notice).to_be_empty()
    ann.stray(IN_THE_PARK)
    expect(ann.notice).to_contain_text("over your limit of 1.6 km")
    assert ann.notice.text_content() in ann.spoken


def test_a_new_route_says_that_it_arrives_too_late(visit, server):
    ann = Walker(visit, server, trip(arrive="2099-06-15T12:00"))
    depart = datetime.fromisoformat(ann.reply["routes"]["features"][0]["properties"]["depart"])
    ann.page.clock.set_fixed_time(depart + timedelta(minutes=8))
    ann.follow(line_of(ann.reply)[0])
    ann.stray(IN_THE_PARK)
    expect(ann.notice).to_contain_text("not by 12:00")


def test_a_loop_is_reached_first_and_rejoined_and_never_replaced(visit, server):
    ann = Walker(visit, server, "a 25 minute loop from Stockmann")
    loop = line_of(ann.reply)
    ann.follow(IN_THE_PARK)
    expect(ann.step).to_have_text("You are not at the start yet")
    assert ann.visit.accessibility_faults() == []
    ann.visit.press("Guide me to the start")
    expect(ann.step).to_contain_text("Head")
    way = ann.way
    assert way["line"][way["own"] :] == loop

    ann.forgo_map()
    ann.go(*strides(way["line"][: way["own"]], 60))
    expect(ann.step).to_have_text("Reach the start of your route")
    points = strides(loop, 60)
    ann.go(*points[:6])
    around = [[points[5][0] + x * 0.002, points[5][1] + y * 0.001] for x in (-1, 0, 1) for y in (-1, 0, 1)]
    ann.stray(max(around, key=lambda spot: min(metres(spot, point) for point in strides(loop))))
    way = ann.way
    rest = way["line"][way["own"] :]
    assert rest == loop[-len(rest) :] and len(strides(rest, 60)) > len(points) / 2
    assert any("to rejoin your route" in step["text"] for step in way["steps"])
    assert "You have arrived" not in ann.spoken
    ann.go(*strides(way["line"], 60))
    assert ann.spoken[-1] == "You have arrived"


def test_the_route_and_its_tiles_outlast_the_connection(visit, server):
    ann = Walker(visit, server, "walk from Kamppi Chapel to Helsinki Cathedral")
    points = strides(line_of(ann.reply), 100)
    ann.visit.until("map/tiles.js", "it.missingTiles() === 0")
    ann.page.route("**/tiles/**", lambda request: request.abort())  # or the browser's own cache would serve
    ann.page.context.set_offline(True)
    ann.follow(points[0])
    for some in (points[:4], points[4:-2]):
        ann.go(*some)
        assert ann.visit.drawn("route") and ann.visit.drawn("base")

    ann.go(IN_THE_PARK, [24.9446, 60.1761])
    expect(ann.notice).to_contain_text("cannot get a new route")
    expect(ann.step).to_have_text("You are off the route")
    assert ann.visit.drawn("route"), "the line to head for is in view"
    ann.page.unroute_all()
    ann.page.context.set_offline(False)
    ann.page.wait_for_function("() => spoken.some(text => text.includes('Here is a new one'))")
    assert ann.visit.drawn("base")


def test_a_tour_is_followed_from_stop_to_stop(visit, server):
    tour = '/plan_tour{"origin": "Kiasma", "duration": 180, "time": "10:00"}'
    ann = Walker(visit, server, tour, "tour")
    first, second, *_ = (leg["geometry"]["coordinates"] for leg in ann.reply["routes"]["features"])
    ann.follow(first[0])
    ann.forgo_map()
    ann.go(*strides(first, 60))
    expect(ann.step).to_contain_text(ann.reply["stops"][0]["name"])
    assert "You have arrived" not in ann.spoken
    lon, lat = second[0]
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):  # a look around
        spots = [[lon + x * 0.0012, lat + y * 0.0006 + more] for more in (0, 1e-5)]
        ann.go(*spots * (min(metres(spots[0], point) for point in strides(first + second, 5)) > 45))
    assert not [url for url in ann.visit.requests if "/api/route" in url]


def test_straying_from_a_tour_tells_when_it_gets_too_long_and_a_stop_can_be_skipped(visit, server):
    ann = Walker(visit, server, '/plan_tour{"origin": "Stockmann", "duration": 120, "time": "10:00"}', "tour")
    first, *others = (f"Arrive at {stop['name']}" for stop in ann.reply["stops"])
    ann.follow(ann.reply["routes"]["features"][0]["geometry"]["coordinates"][0])
    ann.forgo_map()
    ann.stray(IN_THE_PARK)
    expect(ann.notice).to_contain_text("over your limit of 2 hr")
    assert first in [step["text"] for step in ann.way["steps"]]
    too_long = ann.notice.text_content()
    ann.visit.press("Skip the next stop")
    expect(ann.page.locator("#follow .offers")).to_be_empty()
    expect(ann.notice).not_to_have_text(too_long)
    ann.go(*strides(ann.way["line"], 60))  # some stops lie between two positions
    assert [text for text in ann.spoken if text.startswith("Arrive at")] == others[:-1] != []
    assert ann.spoken[-1] == "You have arrived"


def test_a_stop_is_not_passed_over_for_the_way_back_on_the_other_side_of_the_street(visit, server):
    ann = visit(server.url)
    there_and_back = [[24.94, 60.17], [24.94, 60.171], [24.9403, 60.171], [24.9403, 60.17]]
    way = {"line": there_and_back, "along": [0, 111, 128, 239], "minutes": 3}
    way["steps"] = [{"manoeuvre": "stop", "point": 1}, {"manoeuvre": "arrive", "point": 3}]
    progress = "{done: 60, furthest: 60, last: null}"
    fix = f"it.advance({json.dumps(way)}, {progress}, [24.9403, 60.1706], {{accuracy: 5}})"
    assert ann.use("follow/progress.js", fix)["progress"]["done"] == pytest.approx(67, abs=1)
