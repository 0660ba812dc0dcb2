"""Places that the conversation has shown come before the rest of the map."""

import pytest

from assistant.reader.linking import is_an_ordinal
from tests.dialogue.conftest import Reply

HERE = {"lat": 60.1710, "lon": 24.9410}
WALK = "<go> from the [Central Railway Station|from] to [Hotel Kämp|to]"
PHARMACIES = "<find along> a [pharmacy|what] on the way?"
CAR_PARKS = "<find> by [car|mode car], where can we [park|what] near [Stockmann|near]?"


def stops(reply: Reply):
    return [stop["name"] for stop in reply.trip["via"]]


@pytest.mark.parametrize(
    "line",
    [
        "<edit> stop at the [Kluuvi|via] one",
        "<edit> stop at the [Kluuvi one|via]",
        "<edit> add the [Kluuvi pharmacy|via]",
        "<go> ok, [kluuvin apteekki|to] then",
        "<edit> passiamo da quella di [Kluuvi|via]",
        "<edit> 去[Kluuvi|via]那家",
    ],
)
def test_a_word_of_its_name_tells_an_item_of_the_list(mean, line):
    reply = mean(WALK, PHARMACIES, line)
    assert (stops(reply), reply.ends[1]) == (["Kluuvin Apteekki"], "Hotel Kämp")


def test_the_one_that_is_named_after_a_place_is_not_that_place(mean):
    mean(CAR_PARKS, **HERE)
    assert (
        mean("<ask_place fee> is the [Stockmann|place] one free?")["places"][0]["name"] == "Stockmann Q-Park"
    )
    assert mean("<ask_place hours> is [Stockmann|place] open?")["places"][0]["name"] == "Stockmann"
    assert mean("<go> to the [underground|to] one", **HERE).ends[1] == "Autoparkki WTC"


def test_that_pharmacy_is_the_one_that_was_spoken_of_and_a_pharmacy_is_any(mean):
    asked = ("<ask_place hours> is [Erottajan Apteekki|place] open?", "<go> [Kiasma|from] to [Oodi|to]")
    assert stops(mean(*asked, "<edit> via that [pharmacy|via kind]")) == ["Erottajan Apteekki"]
    assert stops(mean("<undo> undo", "<edit> via a [pharmacy|via kind]")) == ["Apteekki Eliel"]


@pytest.mark.parametrize("words", ["second one", "第2家", "2番目のお店"])
def test_an_ordinal_is_no_name(mean, words):
    listed = mean("<find> [restaurants|what] near [Kiasma|near]")["places"]
    assert mean(f"<go> [{words}|to]").ends[1] == listed[1]["name"]


def test_an_item_is_picked_beside_a_stop(mean):
    listed = mean("<find> a [playground|what]", **HERE)["places"]
    reply = mean("<edit> the [first|to item], with a [toilet|via kind] on the way", **HERE)
    assert (reply.ends[1], len(stops(reply))) == (listed[0]["name"], 1)


def test_a_correction_replaces_what_was_mistaken_for_it(mean):
    mean("<go> [Kiasma|from] to [Scandic Kaisaniemi|to], not through [Vanha kirkkopuisto|off]")
    reply = mean("<edit> no, I meant [Kaisaniemi Park|place]")
    assert reply.ends[1] == "Scandic Kaisaniemi"
    assert [place["name"] for place in reply.trip["avoid_places"]] == ["Kaisaniemi Park"]


def test_a_kind_beside_a_name_only_tells_what_it_is(mean):
    mean("<go loop> from [Kiasma|from] to [Market Square|via] and back")
    reply = mean("<edit> no! [S-Market Sokos|place], the [supermarket|place]")
    assert (reply.ends[0], stops(reply)) == ("Kiasma", ["S-Market Sokos Helsinki"])


def test_the_walk_starts_at_the_car_and_goes_back_to_it(mean):
    park = mean(CAR_PARKS, "<pick> [1|number]", **HERE).ends[1]
    assert mean("<go> how far is it to [walk|mode walk] to [Kiasma|to]?", **HERE).ends == [park, "Kiasma"]
    assert mean("<go> from [Oodi|from] back to the [car|to]", **HERE).ends == ["Oodi", park]


def test_there_and_then_on_is_one_trip(mean):
    first = mean("<find> a [pharmacy|what]", **HERE)["places"][0]["name"]
    reply = mean("<go onward> take me [there|via there] and then to [Oodi|to]", **HERE)
    assert (reply.trip["origin"]["lat"], stops(reply), reply.ends[1]) == (HERE["lat"], [first], "Oodi")


def test_a_next_leg_keeps_off_the_same_street_and_can_be_added_up(mean):
    first = mean("<go> [Kiasma|from] to [Ateneum|to], not on [Kaivokatu|off]").route["minutes"]
    reply = mean("<go onward> then to [Oodi|to]. <ask_route duration> How long in all?")
    assert f"{round(first + reply.route['minutes'])} min in all" in reply.text
    assert len(mean("<edit> still no [Kaivokatu|drop]").trip["avoid_places"]) == 1
    assert not mean("<edit> forget [Kaivokatu|drop]").trip["avoid_places"]


def test_a_goal_that_was_meant_as_a_stop_becomes_one(mean):
    mean("<go> [Kiasma|from] to [Hotel Kämp|to]", "<edit> [Ateneum|to] then")
    reply = mean("<edit> I meant on the way, I still need to get to [Hotel Kämp|to]")
    assert (stops(reply), reply.ends[1]) == (["Ateneum"], "Hotel Kämp")


def test_a_trip_may_start_at_an_item(mean):
    listed = mean(WALK, "<find> [city bikes|what]", **HERE)["places"]
    reply = mean("<go> from the [first|from item] to a [library|to kind]", **HERE)
    assert reply.ends[0] == listed[0]["name"]


def test_an_item_takes_the_place_of_a_stop_that_is_dropped(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Stockmann|via]")
    second = mean("<find> [cafes|what] near [Ateneum|near]")["places"][1]["name"]
    reply = mean("<pick> the [second|number], <edit> and not [Stockmann|drop]")
    assert (reply.ends, stops(reply)) == (["Kiasma", "Market Square"], [second])


def test_a_stop_goes_by_its_kind_however_it_was_added(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Stockmann|via] and [Ateneum|via]")
    assert stops(mean("<edit> the [museum|via kind] [first|share early]")) == ["Ateneum", "Stockmann"]


@pytest.mark.parametrize(
    "line",
    ["<edit> and at last to [Oodi|end]", "<go> [Oodi|to] please, [after the|share] [museum|share]"],
)
def test_a_trip_that_goes_further_keeps_its_goal_as_a_stop(mean, line):
    reply = mean("<go> [Hotel Kämp|from] to [Ateneum|to]", line)
    assert (reply.ends, stops(reply)) == (["Hotel Kämp", "Oodi"], ["Ateneum"])


def test_a_place_that_is_fine_after_all_is_no_new_goal(mean):
    mean("<go> [Ateneum|from] to [Oodi|to], not the [cycle lane|off] by [Kiasma|off]")
    reply = mean("<edit> [Kiasma|place] is fine")
    assert (reply.ends[1], reply.trip["avoid_places"]) == ("Oodi", [])


def test_a_stop_on_the_way_is_on_the_way_to_the_place_asked_about(mean):
    mean("<ask_place hours> is [Oodi|place] open?", **HERE)
    reply = mean("<edit> [food|via kind] on the way, [burgers|via] or [kebab|via]", **HERE)
    assert ("Oodi" in reply.ends[1], len(stops(reply))) == (True, 1)


def test_a_drive_to_a_listed_car_park_and_a_walk_are_two_legs(mean):
    mean("<go> [drive|mode car] from [Hotel Kämp|from] to the [National Theatre|to]")
    mean("<find> where do I [park|what] near the [theatre|near]?")
    drive = "<go> Eliel sounds good. [Drive|mode car] [there|to there]"
    reply = mean(f"{drive} <go> and [walk|mode walk] to the [theatre|to]")
    assert "From Hotel Kämp to Eliel" in reply.text
    assert (reply.ends[0], reply.trip["mode"]) == ("Eliel", "walk")


def test_a_train_from_a_station_is_caught_there(mean):
    errand = "<go> I need a [pharmacy|via kind], then my train is at [17:30|arrive]"
    reply = mean(f"{errand} from the [Central Railway Station|from]", **HERE)
    assert ("Station" in reply.ends[1], len(stops(reply))) == (True, 1)


def test_it_is_the_stop_that_was_just_moved(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Stockmann|via] and [Ateneum|via]")
    reply = mean(
        "<edit> [Ateneum|via] [first|share early]. <ask_place hours> When does [it|place there] close?"
    )
    assert "Ateneum: " in reply.text


def test_a_next_leg_keeps_the_wishes(mean):
    mean("<go> [Kiasma|from] to [Ateneum|to], no [cobbles|avoid bumpy]")
    before = mean("<show> again").trip
    trip = mean("<go onward> then from [Ateneum|from] to [Oodi|to], [well lit|want lit]").trip
    assert {*trip["want"], *trip["avoid"]} == {*before["want"], *before["avoid"], "lit"}


@pytest.mark.parametrize(
    "line", ["<edit> use [Ateneum|via] instead", "<edit> [Ateneum|via], not [that one|swap there]"]
)
def test_a_stop_in_place_of_another_gets_its_turn_and_its_time(mean, line):
    way = "<go> [Oodi|from] to [Hotel Kämp|to] via [Stockmann|via] and [Amos Anderson|via]"
    mean(way, "<edit> [20 minutes|condition] at [Amos Anderson|via]")
    reply = mean(line)
    assert stops(reply) == ["Stockmann", "Ateneum"]
    assert "20 min at Ateneum" in reply.text


def test_a_name_with_a_kind_in_it_is_not_the_stop_that_was_chosen_for_the_kind(mean):
    mean("<go> [Stockmann|from] to [Hotel Kämp|to] via a [park|via kind]")
    assert "Kaisaniemi Park" in stops(mean("<edit> and via [Kaisaniemi park|via]"))


def test_an_item_is_not_added_again_for_its_kind(mean):
    listed = mean("<find> [Marimekko|what]", **HERE)["places"]
    reply = mean("<go> [2番|via item]の[Marimekko|via kind]に寄ってから[Oodi|to]へ", **HERE)
    assert [stop["lat"] for stop in reply.trip["via"]] == [listed[1]["lat"]]


def test_a_landmark_only_tells_which_one(mean):
    reply = mean("<go> from the [Scandic|from] by the [National Theatre|from] to [Oodi|to]")
    assert reply.ends[0].startswith("Scandic")


def test_a_name_that_is_also_a_kind_is_the_listed_place_of_that_name(mean):
    names = [
        each["name"]
        for each in mean("<find> [5|count] [pubs|what]", lat=60.1665, lon=24.944, now="2030-06-14T21:30")[
            "places"
        ]
    ]
    assert names.index("Bier-Bier") > 0
    assert mean("<ask_place hours> is [bier bier|place] open?")["places"][0]["name"] == "Bier-Bier"


def test_there_is_the_place_asked_about_and_not_the_first_sight(mean):
    mean("<sights> what is there to see?", **HERE)
    reply = mean("<ask_place hours> is [Hotel Kämp|place] open? <go> how far is [it|to there]?", **HERE)
    assert reply.ends[1] == "Hotel Kämp"


def test_it_passes_its_role_to_the_name_before_it(mean):
    reply = mean(
        "<go> [Kiasma|from] to [Hotel Kämp|to]", "<edit> I meant [Ateneum|to]. Keep off [it|off there]"
    )
    assert (reply.ends[1], reply.trip["avoid_places"][0]["name"]) == ("Hotel Kämp", "Ateneum")


def test_a_station_that_was_renamed_is_told_as_one(mean):
    reply = mean("<go> [Kiasma|from] to [Kaisaniemi metro|to]")
    assert "as University of Helsinki (Metro station)" in reply.text


def test_an_ordinal_counts_the_listed_places_of_its_kind(mean):
    listed = mean("<find> a [playground|what]", **HERE)["places"]
    reply = mean("<go> from the [second playground|from] to [Oodi|to]")
    assert reply.trip["origin"]["lat"] == listed[1]["lat"]


def test_i_meant_answers_the_open_question_whatever_role_it_seems_to_have(mean):
    mean("<go> from [Xyzzyplugh|from] to [Oodi|to]")
    assert mean("<edit> I meant [Kiasma|to]").ends == ["Kiasma", "Oodi"]


def test_asking_for_the_former_goal_brings_its_trip_back(mean):
    mean("<go> to [Hotel Kämp|to] via [Ateneum|via]", "<go> how far is [Oodi|to]?", **HERE)
    assert stops(mean("<go> back to the [Hotel Kämp|to] route", **HERE)) == ["Ateneum"]


def test_what_comes_after_the_goal_is_the_goal(mean):
    reply = mean("<go> [Kiasma|from] to [Ateneum|to], and after that I need a [pharmacy|via kind]")
    assert stops(reply) == ["Ateneum"]
    assert mean("<go> [Kiasma|from] to [Ateneum|to] then, via a [pharmacy|via kind]").ends[1] == "Ateneum"


def test_a_street_that_was_a_stop_is_avoided_when_it_is_refused(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Mannerheimintie|via]")
    trip = mean("<edit> no, NOT along [Mannerheimintie|off]").trip
    assert (trip["via"], trip["avoid_places"][0]["name"]) == ([], "Mannerheimintie")


def test_a_stop_is_known_by_an_inflected_word_of_its_name(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Golden Rax Pizza Buffet|via]", language="fi")
    assert stops(mean("<edit> vaihda [Raxin|swap] tilalle [Ateneum|via]", language="fi")) == ["Ateneum"]


def test_a_kind_with_its_street_is_one_item(mean):
    listed = mean("<find> a [playground|what]", **HERE)["places"]
    item = next(each for each in listed if "Lönnrotinkatu" in each["facts"])
    trip = mean("<go> to the [playground|to] on [Lönnrotinkatu|to]", **HERE).trip
    assert (trip["destination"]["lat"], trip["via"]) == (item["lat"], [])


def test_the_station_is_not_the_one_that_the_trip_starts_at(mean):
    reply = mean("<go> to the [railway station|to] from [Kaisaniemi metro|from]")
    assert (reply.kind, "Central" in reply.ends[1]) == ("route", True)


def test_another_start_to_the_same_goal_keeps_the_deadline(mean):
    mean("<go> [Oodi|from] to [Ateneum|to] by [18:30|arrive]")
    assert mean("<edit> no, from [Kiasma|from] to [Ateneum|to]").trip["arrive"]


def test_directions_after_a_list_are_those_of_the_trip(mean):
    trip = mean(WALK).trip
    reply = mean("<find> [cafes|what] near [Kiasma|near]", "<guide> the steps, please")
    assert (reply.kind, reply.trip) == ("directions", trip)


def test_a_chain_that_is_listed_is_picked_by_its_name(mean):
    mean(WALK, "<find along> [9|count] [burgers|what] on the way?")
    assert stops(mean("<edit> [hesburger|place] is fine")) == ["Hesburger"]


def test_that_street_is_the_one_just_asked_about(mean):
    reply = mean(WALK, "<ask_route why> why along [Mikonkatu|place]? <edit> avoid [that street|off there]")
    assert reply.trip["avoid_places"][0]["name"] == "Mikonkatu"


def test_one_name_that_is_read_as_two_ends_is_one_place(mean):
    mean("<find> [supermarkets|what] near [Sokos|near]", **HERE)
    assert mean("<go> [S-Market|from] [Sokos|to]", **HERE).ends[1] == "S-Market Sokos Helsinki"
    assert mean("<go> [Kiasma|from] [Oodi|to]").ends == ["Kiasma", "Oodi"]


def test_a_word_that_is_an_ordinal_only_without_its_dots_is_none():
    assert is_an_ordinal("toista", "fi") and not is_an_ordinal("töistä", "fi")
