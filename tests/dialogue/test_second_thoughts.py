"""Corrections of a trip's ends, modes and wishes, rightly read."""

import pytest

from tests.dialogue.plans import LOOP, TO_OODI, WITH_STOPS, stops


def test_another_way_back_differs(mean):
    there = mean("<go> from [Kiasma|from] to [Helsinki Cathedral|to]")
    back = mean("<go reverse other_way> and back a different way")
    assert back.ends == there.ends[::-1] and back["selected"] == 1


def test_by_another_place_and_back_to_the_start_is_a_loop(mean):
    reply = mean(TO_OODI, "<go> to [Kiasma|to] instead and then back to [Ateneum|to]")
    assert (reply.ends, stops(reply)) == (["Ateneum", None], ["Kiasma"])


def test_two_ways_of_travelling_are_two_legs(mean):
    reply = mean(
        f"{TO_OODI} on [foot|mode walk] <go> then [cycle|mode bike] from [there|from there] to [Stockmann|to]"
    )
    assert "From Ateneum to Oodi" in reply.text and "on foot" in reply.text
    assert (reply.ends, reply.trip["mode"], stops(reply)) == (["Oodi", "Stockmann"], "bike", [])


def test_a_place_that_was_turned_down_is_not_guessed_again(mean):
    mean("<go> from [Kamppi|from] to [Ateneum|to]", "<edit> [Zzyzx Mall|place], not the [chapel|drop]")
    assert mean("<edit> [Kampin keskus|place]").kind == "question"


def test_a_slow_pace_holds_for_a_journey(mean):
    reply = mean(f"{TO_OODI}, [slowly|pace slow]", "<edit> by [tram|ride]", "<edit> [walking|mode walk] then")
    assert reply.trip["pace_kmh"] == 3.5


def test_a_new_thing_to_avoid_is_named(mean):
    assert "keep away from “flowers”" in mean(TO_OODI, "<edit> no [flowers|avoid flowers]").text


def test_two_names_of_one_place_are_one_correction(mean):
    reply = mean(WITH_STOPS, "<edit> I meant the [Market Square|place], [Kauppatori|place]")
    assert reply.ends == ["Ateneum", "Kauppatori"] and len(stops(reply)) == 2


def test_without_the_bike_its_wish_goes(mean):
    mean(f"{TO_OODI} by [bike|mode bike] on [cycle paths|want cycling]")
    reply = mean("<edit> forget the [bike|no_mode bike], is there a [tram|ride]?")
    assert reply.trip["want"] == [] and "on foot" in reply.text


@pytest.mark.parametrize(("said", "wishes"), [("<go> make the walk", 2), ("<go loop> a loop of", 1)])
def test_a_loops_wishes_stay_unless_another_is_asked_for(mean, said, wishes):
    reply = mean(f"{LOOP}, [quiet|want]", f"{said} [45 min|target] by the [water|want waterside]")
    assert (len(reply.trip["want"]), reply.trip["loop_minutes"]) == (wishes, 45)


def test_cobbles_on_the_way_are_no_place(mean):
    assert mean(TO_OODI, "<ask_route surface> any cobblestones on the way?").kind == "route_answer"


def test_a_request_that_waited_follows_the_button(mean, do):
    mean(
        f"{TO_OODI}, [no stairs|step_free]",
        "<edit> [stairs are fine|steps_ok] <find along> a [cafe|what] on it?",
    )
    assert "For “cafe”" in do({"do": "edit", "step_free": False}, is_payload=True).text


def test_a_correction_of_the_trip_after_an_answer_is_of_the_trip(mean):
    mean(TO_OODI, "<ask_place hours> is [it|place there] open?")
    assert mean("<edit> I meant [Kiasma|place], not [Oodi|drop]").ends == ["Ateneum", "Kiasma"]


def test_never_mind_keeps_the_start_for_the_next_request(mean):
    mean("<go> from [Kiasma|from] to [Zzyzx|to]")
    assert mean("<never_mind> never mind, <go> to [Oodi|to]").ends == ["Kiasma", "Oodi"]


def test_a_goal_that_is_given_up_is_not_avoided(mean):
    reply = mean(TO_OODI, "<go> to [Kiasma|to] instead of [Oodi|off]")
    assert (reply.ends, reply.trip["avoid_places"]) == (["Ateneum", "Kiasma"], [])


def test_another_way_is_a_way_back(mean):
    assert mean(TO_OODI, "<go other_way> home a different way").ends == ["Oodi", "Ateneum"]


def test_of_two_modes_in_a_change_the_last_stands(mean):
    reply = mean(
        f"{TO_OODI} by [bike|mode bike]", "<edit> I'll leave the [bike|mode bike] and [walk|mode walk]"
    )
    assert reply.trip["mode"] == "walk"


def test_two_words_of_one_start_are_one_name(mean):
    assert mean("<go> from [Kamppi|from] [Chapel|from] to [Oodi|to]")["readings"] == []
