"""Times to be there by, and time at stops. It is 11:00."""

import pytest

ERRANDS = "<go> [Oodi|from] to [Market Square|to] via [Kamppi Chapel|via] and [Helsinki Cathedral|via]"


def leaves(reply):
    return reply.route["depart"][11:16]


def stops(reply):
    return [stop["name"] for stop in reply.trip["via"]]


def test_stops_of_unknown_length_are_set_out_for_now(mean):
    reply = mean(f"{ERRANDS} by [13:00|arrive]")
    free = 120 - round(reply.route["minutes"])
    assert leaves(reply) == "11:00" and f"leaves 1 hr {free - 60} min for" in reply.text


def test_on_another_day_it_says_to_leave_earlier_for_them(mean):
    assert "leave earlier" in mean(f"{ERRANDS} by [13:00|arrive] [tomorrow|arrive]").text


@pytest.mark.parametrize(
    ("words", "arrives"),
    [
        ("my train leaves at", "17:09"),
        ("our ship sails at", "16:59"),
        ("mein Zug fährt um", "17:09"),
        ("just got off the train, be there at", "17:19"),
        ("my flight is at", "11:0"),
    ],
)
def test_a_connection_has_time_in_hand(mean, words, arrives):
    reply = mean(f"<go> [Oodi|from] to [Kiasma|to], {words} [17:20|arrive]")
    assert reply.route["arrive"][11:].startswith(arrives)
    assert ("before 17:20" in reply.text) == (arrives != "17:19")


def test_extra_minutes_for_a_stop_are_a_stay(mean):
    mean("<go> [Oodi|from] to [Market Square|to] via an [ATM|via kind] by [12:00|arrive]")
    reply = mean("<edit> allow [5 more minutes|add] for the [ATM|via]")
    assert "With 5 min at" in reply.text and reply.trip["max_minutes"] is None
    assert reply.route["arrive"][11:16] == "11:54"


def test_each_of_a_kind_and_a_meal_between_them(mean):
    reply = mean(
        ERRANDS,
        "<edit> [20 minutes|condition] in [each church|via all], and a [restaurant|via kind] for "
        "[lunch|via kind] [between the two|share], [an hour|condition]",
    )
    assert stops(reply)[::2] == ["Kamppi Chapel", "Helsinki Cathedral"] and len(stops(reply)) == 3
    assert "With 1 hr 40 min at" in reply.text and not reply["not_honoured"]


def test_a_question_beside_a_stay_has_one_arrival(mean):
    reply = mean(
        ERRANDS, "<ask_route arrival> there by [2|arrive]? <edit> [10 min|condition] at [each|via all]"
    )
    assert reply.text.count("you arrive") == 1 and "in time for 14:00" in reply.text


@pytest.mark.parametrize(
    "earlier", ["<find> [sushi|what] near [Oodi|near] at [19:30|when]", "<bg> the show starts at 19:30"]
)
def test_an_appointment_is_remembered(mean, earlier):
    reply = mean(earlier, "<go earlier> [Oodi|from] to [Kiasma|to], [10 minutes|length] before it begins")
    assert reply.trip["arrive"][11:16] == "19:20"


@pytest.mark.parametrize(
    "later", ["<go onward> and then on to [Ateneum|to]", "<go> after the film, [Ateneum|from] to [Oodi|to]"]
)
def test_a_way_for_afterwards_does_not_leave_now(mean, later):
    reply = mean("<go> [Oodi|from] to [Kiasma|to]", later)
    assert reply.kind == "route" and "now" not in reply.text


def test_another_day_keeps_the_hour(mean):
    assert leaves(mean("<go> [Oodi|from] to [Kiasma|to]", "<edit> [tomorrow|when] instead")) == "11:00"


def test_a_yes_with_a_limit_counts_from_the_route_before(mean):
    before = mean("<go> [Oodi|from] to [Helsinki Cathedral|to]").route["minutes"]
    reply = mean("<ask_route surface> cobbles?", "<yes> yes, <edit> for [2 minutes|add] more at most")
    assert reply.trip["want"] == ["smooth"] and reply.trip["max_minutes"] == pytest.approx(
        before + 2, abs=0.02
    )


def test_a_meeting_has_five_minutes_unless_another_hour_is_given(mean):
    way = "<go> [Oodi|from] to [Kiasma|to], the meeting is at"
    assert mean(f"{way} [15:00|arrive]").route["arrive"][11:16] == "14:54"
    assert mean(f"{way} 15:00 so by [14:45|arrive]").route["arrive"][11:16] == "14:44"


def test_a_street_on_the_way_is_no_stop(mean):
    reply = mean("<go> [Oodi|from] to [Market Square|to] along [Mannerheimintie|via] by [13:00|arrive]")
    assert leaves(reply) > "12:30" and "stopping" not in reply.text


def test_a_stop_in_anothers_place_keeps_its_time(mean):
    mean("<go> [Oodi|from] to [Market Square|to], [25 minutes|condition] in [Kiasma|via]")
    assert "With 25 min at Ateneum" in mean("<edit> [Ateneum|via] instead of [Kiasma|swap]").text


def test_a_bare_number_at_a_stop_is_minutes(mean):
    assert "With 30 min at" in mean(ERRANDS, "<edit> [15|condition] at [both|via all]").text


def test_a_later_leg_does_not_leave_now_for_its_stops(mean):
    onward = "<go onward> then to [Market Square|to] via [Stockmann|via] by [13:00|arrive]"
    assert leaves(mean("<go> [Oodi|from] to [Kiasma|to]", onward)) > "12:30"
