"""One need is one list, of the right kind; and some questions about a place are searches."""

import pytest

from tests.dialogue.plans import HERE

SENATE_SQUARE = {"lat": 60.1693, "lon": 24.9525}


def kinds(reply):
    return {card["tags"].get("amenity") or card["tags"].get("shop") for card in reply["places"]}


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("<bg> we drive a Tesla, <find> any [chargers|what]?", "charging_station"),
        ("<find> the car's outside, I need a [phone charger|what]", "mobile_phone"),
        ("<find> an [EV charging station|what]", "charging_station"),
        ("<find> [poop bags|what]", "pet"),
        ("<find> un [banco|what] donde sentarme", "bench"),
    ],
)
def test_words_have_the_sense_that_the_message_gives_them(mean, line, kind):
    assert kind in kinds(mean(line, **HERE))


@pytest.mark.parametrize("what", ["blood bank", "towel rental", "toilet seat", "funda de maleta"])
def test_a_part_does_not_stand_for_another_thing(mean, what):
    assert not mean(f"<find> [{what}|what]", **HERE)["places"]


def test_a_doctor_comes_with_the_emergency_number_and_what_the_map_lacks(mean):
    reply = mean("<find> a [doctor|what] or an [emergency room|what]", **HERE)
    assert "call 112" in reply.text and "“emergency room” my map has nothing" in reply.text
    assert not any("healthcare:speciality" in card["tags"] for card in reply["places"])


@pytest.mark.parametrize(
    ("line", "lists"),
    [
        ("<find> I need [aspirin|what], is there a [chemist|what]", 1),
        ("<find> any [shop|what] open? need [water|what] and [snacks|what]", 1),
        ("<find> a [toilet|what] with a [changing table|what]", 1),
        ("<find> a [gift shop|what]? <find> something [Moomin|filter]", 1),
        ("<find> a [sit down|what] with [coffee|what] and a [cinnamon bun|what]", 1),
        ("<find> a [shop|what] and a [pharmacy|what]", 2),
        ("<find> a [supermarket|what] and a [drinking fountain|what]", 2),
        ("<find> a [cafe|what] near [Kiasma|near], <find> and a [cafe|what] near [Ateneum|near]", 2),
    ],
)
def test_one_need_is_one_list(mean, line, lists):
    assert mean(line, **HERE).text.count("For “") == lists


def test_exclusions_hold_when_a_wider_kind_stands_in(mean):
    mean("<find> a [restaurant|what], she's [vegetarian|filter]", **HERE)
    reply = mean("<edit> no [pizza|drop kind] or burgers. <find> we want [local food|what]", **HERE)
    cuisines = " ".join(card["tags"].get("cuisine", "") for card in reply["places"])
    assert reply["places"] and "pizza" not in cuisines and "burger" not in cuisines


def test_whichever_is_open_answers_which_one(mean):
    assert mean("<go> take me to [Alko|to]", **HERE).kind == "question"
    reply = mean("<edit> whichever is [open|filter]", **HERE)
    assert reply.kind == "route" and reply.ends[1].startswith("Alko")


def test_a_bike_is_returned_by_the_destination(mean):
    mean("<go> [cycle|mode bike] to [Market Square|to]", "<find> a [city bike|what]", **HERE)
    reply = mean("<find> from the [first|from item]. <find> where do I [return the bike|what]?", **HERE)
    assert reply["origin"]["name"] == "Market Square"


def test_a_question_about_a_thing_by_a_place_is_about_what_is_found(mean):
    text = mean("<ask_place phone> a [pharmacy|what] by [Stockmann|near], and its number?", **HERE).text
    assert "from Stockmann:" in text and "Apteekki: The phone number is" in text


def test_a_toilet_in_a_park_is_searched_for(mean):
    assert kinds(mean("<ask_place toilets> has [Esplanadinpuisto|place] a toilet?", **HERE)) == {"toilets"}


def test_the_statue_in_the_square_is_where_one_stands(mean):
    reply = mean("<ask_place about> what's this [statue|place kind] in the [square|near]?", **SENATE_SQUARE)
    assert reply["places"][0]["name"] == "Alexander II"


def test_hours_are_for_the_day_of_the_plan(mean):
    text = mean(
        "<go> from [Oodi|from] to [Ateneum|to] [Monday|depart] at [9|depart]",
        "<ask_place hours> is [it|place there] open?",
    ).text
    assert "Monday" in text and "Today" not in text


def test_an_item_is_told_by_its_kind_if_that_is_asked(mean):
    mean("<find> [lunch|what]", **HERE)
    assert (
        "(" in mean("<ask_place hours> is the [third|place item] a canteen? till when?").text.split("\n")[0]
    )


def test_a_style_is_said_not_to_be_judged(mean):
    assert "“art nouveau”" in mean("<sights> any [art nouveau|want architecture]?", **HERE)["not_honoured"][0]


def test_a_train_off_the_map_gets_its_station(mean):
    reply = mean("<go> to [Tampere|to] by [train|ride]", **HERE)
    assert "isn't on my map" in reply.text and [card["category"] for card in reply["places"]] == ["Station"]


def test_what_a_place_lacks_is_then_sought_nearby(mean):
    mean("<ask_place toilets> is there an accessible toilet at [Oodi|place]?", **HERE)
    assert "For “accessible toilet”, from Oodi" in mean("<edit closer> the nearest one then?", **HERE).text


def test_a_sort_of_a_kind_narrows_the_list(mean):
    reply = mean("<find> a [pub|what]", "<edit> any [irish|filter] ones?", **HERE)
    assert "Molly Malone's" in reply.text and not reply["not_honoured"]


def test_a_word_of_the_need_is_not_quoted_back(do):
    find = {
        "do": "find",
        "what": "places",
        "words": "dog park",
        "said": "a dog park where he can go off leash",
    }
    assert "leash" not in do(find, {"do": "unsure", "said": "leash"}, metadata=HERE).text


def test_a_place_is_asked_whether_it_has_a_thing(mean):
    assert "EV charging: not recorded" in mean("<ask_place other> does [Kiasma|place] have EV charging?").text


def test_a_diet_that_finds_nothing_can_be_given_up(mean):
    assert "Without “gluten free”" in mean("<find> [Finnish food|what], [gluten free|filter]", **HERE).buttons
    assert mean("<find> just [Finnish food|what] then", **HERE)["places"]


def test_on_the_way_or_at_the_goal_is_along_the_route(mean):
    mean("<go> to [Oodi|to]", **HERE)
    assert mean("<find along> a [toilet|what] on the way or at [Oodi|near]?", **HERE)["along_route"]


def test_a_place_that_is_ruled_out_by_name_leaves_the_list(mean):
    reply = mean("<find> [churches|what]? <edit> not [Helsinki Cathedral|drop]", **SENATE_SQUARE)
    assert reply.kind == "places" and "Helsinki Cathedral" not in [card["name"] for card in reply["places"]]


def test_a_clock_time_outranks_open_tonight(mean):
    assert (
        mean("<find> [dinner|what], [open tonight|filter] at [20:15|when]", **HERE)["time"][11:16] == "20:15"
    )


def test_the_way_to_an_island_is_the_way_to_its_pier(mean):
    reply = mean("<go> it's [Suomenlinna|to], get me to where the [ferry leaves|to]", **HERE)
    assert kinds(reply) == {"ferry_terminal"} and "“Suomenlinna” isn't on my map" in reply.text


def test_another_dish_is_sought_in_the_same_place_and_without_what_was_ruled_out(mean):
    first = mean("<find> [lunch|what] near [Oodi|near], not [asian food|no_filter]", **HERE)
    assert "Asian" not in first.text and not first["not_honoured"]
    assert mean("<find> [pizza|what] then", **HERE)["origin"]["name"] == "Oodi"
    assert mean("<edit> no, not [pizza|no_filter]", **HERE)["places"]


def test_a_building_that_is_pointed_at_is_the_landmark_there(mean):
    reply = mean("<ask_place about> what's this [white building|place kind]?", lat=60.1703, lon=24.952)
    assert reply["readings"] == [{"said": "white building", "meant": "Helsinki Cathedral"}]


def test_a_name_beside_or_is_a_choice_of_its_own(mean):
    reply = mean("<find> [Marimekko|what] or a [Moomin shop|what]", **HERE)
    assert "Marimekko" in [card["name"] for card in reply["places"]] and not reply["not_honoured"]


def test_two_places_get_a_list_each(mean):
    mean("<go> from [Kiasma|from] to [Market Square|to]")
    text = mean("<find> [toilets|what] near the [start|near start] and the end?").text
    assert "from Kiasma:" in text and "from Market Square," in text


def test_benches_right_after_a_route_are_sought_along_it(mean):
    mean("<go> from [Kiasma|from] to [Market Square|to]")
    assert kinds(mean("<ask_place other> are there benches for her?")) == {"bench"}
