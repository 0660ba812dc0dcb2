"""Times mean what they say, and the reply names the day."""

import json

import pytest

NOW = "2027-06-12T14:00"  # a Saturday
WALK = {"places": [{"words": "Kamppi Chapel", "role": "origin"}, {"words": "Ateneum", "role": "destination"}]}
LOOP = {"places": WALK["places"][:1], "loop": True}
TOMORROW_AT_8 = {"days_ahead": 1, "hour": 8}


@pytest.fixture
def edit(say):
    return lambda *edits, now=NOW: say(*(f"/edit{json.dumps(each)}" for each in edits), now=now)


@pytest.mark.parametrize(
    ("edits", "depart", "text"),
    [
        ([WALK], "06-12T14:00", "Leaving now, you arrive at 14:"),
        ([WALK | {"depart": {"in_minutes": 60}}], "06-12T15:00", "Leave today at 15:00 and arrive at 15:"),
        ([WALK | {"depart": {"hour": 8}}], "06-13T08:00", "Leave tomorrow at 08:00"),
        ([WALK, {"depart": TOMORROW_AT_8}, {"depart": {"weekday": 0}}], "06-14T08:00", "on Monday"),
        ([WALK, {"depart": TOMORROW_AT_8}, {"depart": {"in_minutes": 0}}], "06-12T14:00", "Leaving now"),
        ([WALK, {"depart": TOMORROW_AT_8}, WALK | {"new": True}], "06-12T14:00", "Leaving now"),
        ([WALK, {"depart": TOMORROW_AT_8}, {"changes": ["later"]}], "06-13T08:30", "tomorrow at 08:30"),
        ([WALK, {"arrive": TOMORROW_AT_8}, {"depart": {"hour": 16}}], "06-13T16:00", "tomorrow at 16:00"),
        ([WALK | {"depart": {"days_ahead": 0, "hour": 9}}], "06-12T14:00", "(today at 09:00) has passed"),
        ([WALK | {"depart": {"month": 2, "day": 30}}], "06-12T14:00", "no such day"),
        ([WALK | {"arrive": {"hour": 14, "minute": 2}}], "06-12T14:00", "can't make it by 14:02"),
    ],
)
def test_when_it_leaves(edit, edits, depart, text):
    reply = edit(*edits)
    assert reply.route["depart"] == f"2027-{depart}:00+03:00"
    assert text in reply.text
    assert bool(reply["not_honoured"]) == any(word in text for word in ("passed", "no such", "can't"))


@pytest.mark.parametrize(
    ("edits", "day"),
    [
        ([WALK | {"arrive": TOMORROW_AT_8}], 13),
        ([WALK | {"depart": {"days_ahead": 1}, "arrive": {"hour": 8}}], 13),
        ([WALK, {"depart": {"weekday": 0, "hour": 7}}, {"arrive": {"hour": 8}}], 14),
        ([WALK | {"arrive": TOMORROW_AT_8}, {"depart": {"weekday": 0}}], 14),
    ],
)
def test_to_arrive_by_a_time_it_leaves_as_late_as_it_can(edit, edits, day):
    reply = edit(*edits)
    assert f"2027-06-{day}T07:59" <= reply.route["arrive"] <= f"2027-06-{day}T08:00:00+03:00"
    assert f"at {reply.route['depart'][11:16]} and arrive" in reply.text


def test_with_both_times_the_gap_is_a_limit(edit, say):
    reply = edit(WALK | {"depart": {"hour": 16}, "arrive": {"hour": 16, "minute": 3}})
    assert reply.kind == "no_route" and "can't make it by 16:03" in reply.text
    assert say(reply.buttons["Arrive by 16:03"], now=NOW).route["arrive"] <= "2027-06-12T16:03:00+03:00"


def test_a_loop_lasts_until_it_is_time_to_be_back(edit):
    route = edit(LOOP | {"arrive": {"hour": 14, "minute": 45}}).route
    assert route["minutes"] > 38 and route["depart"] >= NOW and route["arrive"] <= "2027-06-12T14:45:00+03:00"


def test_a_time_that_has_gone_by_since_is_dropped(edit):
    edit(WALK | {"depart": {"hour": 15}})
    reply = edit({"mode": "bike"}, now="2027-06-12T17:00")
    assert reply.trip["depart"] is None and "has passed" in reply.text


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"depart": {"hour": 3}}, "Ateneum will be closed when you get there. It opens tomorrow at 10:00."),
        ({"depart": {"hour": 16, "minute": 40}}, "Ateneum closes at 17:00"),
        ({"wishes": [{"word": "cherry_blossoms"}]}, "usually from March to May"),
    ],
)
def test_it_warns_of_what_is_closed_or_out_of_season(edit, change, text):
    assert text not in edit(WALK).text
    assert text in edit(change).text


def test_one_time_for_both_ends_is_when_to_be_there(mean):
    trip = mean("<go> [Kiasma|from] to [Oodi|to], leave at [15:00|depart], there at [15:00|arrive]").trip
    assert (trip["depart"], trip["arrive"][11:16]) == (None, "15:00")
