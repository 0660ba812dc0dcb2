"""Stays, deadlines and days that come after a first reply, rightly read."""

import math

import pytest

from tests.dialogue.plans import HERE, TO_OODI, TOUR, WITH_STOPS, stops


@pytest.mark.parametrize(
    "stay",
    [
        "[20 min|condition] there",
        "[20 min|condition] in the [cafe|via]",
        "[20 min|condition] at [each|via all]",
    ],
)
def test_a_stay_moves_the_time_to_leave(mean, stay):
    first = mean(f"{TO_OODI} via a [cafe|via kind] by [12:30|arrive]")
    reply = mean(f"<edit> I want {stay}")
    hour, minute = divmod(12 * 60 + 30 - math.ceil(first.route["minutes"]) - 20, 60)
    assert f"Leave today at {hour}:{minute:02}" in reply.text and reply.text.count("Leave") == 1
    assert (stops(reply), reply["not_honoured"]) == (stops(first), [])


@pytest.mark.parametrize(("minutes", "is_late"), [(10, False), (30, True)])
def test_will_i_make_it_keeps_the_deadline(mean, minutes, is_late):
    mean(f"{WITH_STOPS} by [12:00|arrive]")
    reply = mean(
        f"<edit> [{minutes} min|condition] in [each|via all], <ask_route arrival> ok if I go [now|depart]?"
    )
    assert reply.trip["arrive"][11:16] == "12:00" and stops(reply) == ["Kiasma", "Stockmann"]
    assert ("too late for 12:00" in reply.text) == is_late


def test_when_to_leave_takes_the_time_to_be_there(mean):
    reply = mean(TO_OODI, "<ask_route departure> when must I leave to be there by [12|arrive]?")
    assert reply.trip["arrive"][11:16] == "12:00"


@pytest.mark.parametrize(("clock", "day"), [("17:05", "16"), ("13:00", "15")])
def test_a_trip_told_anew_at_about_its_hour_keeps_its_day(mean, clock, day):
    mean(f"{TO_OODI} by [17:20|arrive] [tomorrow|arrive]")
    assert mean(f"<go> from [Ateneum|from] to [Kiasma|to] by [{clock}|arrive]").trip["arrive"][8:10] == day


@pytest.mark.parametrize(
    ("said", "field", "time"),
    [
        ("before [sunset|arrive]", "arrive", "2030-06-15T22:4"),
        ("at [sunrise|depart]", "depart", "2030-06-16T03:5"),
        ("on [5 January|depart], before [dark|arrive]", "arrive", "2031-01-05T16:2"),
        ("at [1830|depart]", "depart", "2030-06-15T18:30"),
        ("[tomorrow|depart] at [0530|depart]", "depart", "2030-06-16T05:30"),
    ],
)
def test_times_by_the_sun_and_by_digits(mean, said, field, time):
    reply = mean(f"{TO_OODI} {said}")
    assert reply.trip[field].startswith(time) and not reply["not_honoured"]


def test_whether_one_is_in_time_is_answered_and_changes_nothing(mean):
    first = mean(TOUR)
    assert "in time for 15:00" in mean("<ask_route arrival> done by [15:00|arrive]?").text
    late = mean("<ask_route arrival> will we be done by [13:15|arrive]?")
    assert late.kind == "route_answer" and "too late for 13:15" in late.text
    assert mean("<yes> yes")["ends"][11:16] <= "13:15" < first["ends"][11:16]


def test_a_start_and_a_deadline_after_a_search_are_the_trips(mean):
    reply = mean(
        TO_OODI, "<find> a [cafe|what] [there|near there]", "<edit> from [Kiasma|from], by [11:45|arrive]"
    )
    assert (reply.kind, reply.ends, reply.trip["arrive"][11:16]) == ("route", ["Kiasma", "Oodi"], "11:45")


def test_a_time_after_a_search_is_the_trips(mean):
    reply = mean(
        TO_OODI, "<find> a [toilet|what]", "<go> we must be there by [14:30|arrive], [slowly|pace slow]"
    )
    assert (reply.ends, reply.trip["arrive"][11:16]) == (["Ateneum", "Oodi"], "14:30")


def test_stops_between_hours_are_a_timed_plan(mean):
    said = "<go> from [Kiasma|from] at [10|depart], [lunch|via kind] somewhere [cheap|via]"
    reply = mean(f"{said}, [Ateneum|to] by [3|arrive]", now="2030-06-15T08:00")
    assert reply.kind == "tour" and len(reply["stops"]) == 1 and "“cheap”" in reply.text


def test_where_a_train_leaves_from_is_where_to_be(mean):
    reply = mean("<go> my bus leaves [Kiasma|from], I must be there by [17:30|arrive]", **HERE)
    assert reply.ends == ["your location", "Kiasma"]


def test_a_day_that_is_left_unmarked_still_counts(mean):
    assert mean(f"{TO_OODI} on Wednesday by [12|arrive]").trip["arrive"][:16] == "2030-06-19T12:00"
