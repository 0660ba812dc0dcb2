"""Searches beside a trip, and what is said after their lists, rightly read."""

import pytest

from tests.dialogue.plans import HERE, LOOP, TO_OODI, stops


@pytest.mark.parametrize(
    "change", ["<edit> make it [7k|length]", "<edit> [2 km|add] more, and no [big roads|avoid noisy]"]
)
def test_a_length_after_a_search_is_the_loops(mean, change):
    assert mean(LOOP, "<find along> any [toilets|what] on it?", change).trip["loop_km"] == 7


def test_a_mode_with_a_wish_after_a_search_is_the_trips(mean):
    mean(f"{TO_OODI} by [bike|mode bike]", "<find> a [bike rack|what] [there|near there]")
    reply = mean("<edit> no, I'll [walk|mode walk], [under cover|want sheltered]")
    assert (reply.kind, reply.trip["mode"], reply.trip["want"]) == ("route", "walk", ["sheltered"])


def test_toilets_right_after_a_route_are_sought_along_it(mean):
    reply = mean(TO_OODI, "<ask_place toilets> are there toilets?")
    assert reply.kind == "places" and reply["along_route"]


@pytest.mark.parametrize(
    "asked",
    [
        "<ask_place hours> which of [those|place all] is open?",
        "<ask_place about> what about [Ateneum|place] and [Kiasma|place]?",
    ],
)
def test_a_question_after_a_list_plans_nothing(mean, asked):
    reply = mean("<find> [museums|what]", asked, **HERE)
    assert (reply.kind, reply.trip) == ("place", None) and reply.text.count("Open ") > 1


def test_todays_weekday_in_a_search_is_today(mean):
    assert mean("<find> a [cafe|what] on a [Saturday|when]", **HERE)["time"][:16] == "2030-06-15T11:00"


def test_a_shop_is_for_what_is_needed_and_all_of_it_open(mean):
    said = "<find> a [shop|what] [still open|filter]? <find> need [water|what] and a [phone charger|what]"
    reply = mean(said, now="2030-06-15T23:20", **HERE)
    assert "“shop”" not in reply.text and reply["places"][0]["open"]
    assert False not in [each["open"] for each in reply["places"]]


def test_the_well_known_that_are_closed_are_named(mean):
    reply = mean("<find> [art museums|what] [open|filter] on [Monday|when]", **HERE)
    assert "Ateneum" in reply.text.partition("Closed at that time")[2]


def test_a_list_of_far_or_closed_places_gets_near_ones(mean):
    reply = mean("<find> [lunch|what], [kid friendly|filter]", **HERE)
    assert min(each["minutes"] for each in reply["places"]) < 5 and "not recorded" in reply.text


@pytest.mark.parametrize(
    "asked", ["<find along> any [benches|want benches] on it?", "<find> somewhere to [sit|what] halfway?"]
)
def test_a_thing_on_the_way_is_sought_along_it(mean, asked):
    reply = mean(TO_OODI, "<find> a [toilet|what]", asked)
    assert reply["along_route"] and {each["category"] for each in reply["places"]} == {"Bench"}


def test_a_diet_holds_for_the_next_search_for_food(mean):
    mean("<find> a [restaurant|what], she's [vegan|filter]", **HERE)
    reply = mean("<find> not [burgers|no_filter]. <find> [italian|what] or [asian|what]?", **HERE)
    assert reply.text.count("For “") == 1 and all("Vegan food" in each["facts"] for each in reply["places"])


def test_an_unknown_name_with_a_kind_in_it_is_not_any_of_that_kind(mean):
    assert mean("<go> from [Kiasma|from] to the [Zzyzx restaurant|to]").kind == "question"


def test_a_place_found_on_the_way_becomes_a_stop(mean):
    name = mean(TO_OODI, "<find along> a [cafe|what] on the way?")["places"][0]["name"]
    reply = mean(f"<edit> let's take [{name}|to]")
    assert (stops(reply), reply.ends[1]) == ([name], "Oodi")


def test_a_kind_that_is_turned_down_leaves_the_list(mean):
    reply = mean("<find> a [restaurant|what]", "<edit> no, not [burgers|swap]", **HERE)
    assert reply.kind == "places" and "Burger" not in reply.text


def test_an_item_with_its_name_is_that_item(mean):
    second = mean("<find> [Marimekko|what]", **HERE)["places"][1]
    assert (
        mean("<go> to the [second|to item] [Marimekko|to]", **HERE).trip["destination"]["lat"]
        == second["lat"]
    )


def test_a_station_beside_a_city_bike_is_a_bike_station(mean):
    reply = mean("<edit> by [city bike|mode bike]? <find> where's a [station|what]?", **HERE)
    assert "city bike station" in reply["places"][0]["name"]


@pytest.mark.parametrize(
    ("said", "kind"), [("what else?", "places"), ("what else is worth seeing?", "spots")]
)
def test_what_else_goes_on_with_the_search(mean, said, kind):
    assert mean("<find> a [cafe|what]", f"<sights others> {said}", **HERE).kind == kind


def test_nobody_is_asked_where_they_are_for_what_cannot_be_found(mean):
    assert mean("<find> my [zzyzx settings|what]").kind == "out_of_scope"
