"""What a rightly read follow-up does to the plan."""

import pytest

HERE = {"lat": 60.171, "lon": 24.941}
TO_OODI = "<go> from [Ateneum|from] to [Oodi|to]"
TO_A_CHAIN = "<go> take me to [Marimekko|to]"


def stops(reply):
    return [each["name"] for each in reply.trip["via"]]


def test_the_nearest_answers_which_one(mean):
    candidates = mean(TO_A_CHAIN, **HERE)["candidates"]
    nearest = min(candidates, key=lambda each: (each["lat"] - 60.171) ** 2 + (each["lon"] - 24.941) ** 2 / 4)
    assert mean("<edit closer> the nearest one", **HERE).trip["destination"] == nearest


@pytest.mark.parametrize("asked", [TO_A_CHAIN, "<ask_place hours> is [Marimekko|place] open?"])
def test_a_street_answers_which_one(mean, asked):
    question = mean("<edit> I'm at [Kiasma|from]", asked)
    [at] = [at for at, title in enumerate(question.buttons) if "Mikonkatu" in title]
    reply = mean("<edit> the one on [Mikonkatu|place]")
    places = reply["places"]
    assert round(question["candidates"][at]["lat"], 4) in [round(each["lat"], 4) for each in places]


def test_part_of_a_listed_name_is_that_place(mean):
    listed = mean("<find> [vegan lunch|what]", **HERE)["places"]
    name = next(each["name"] for each in listed if " " in each["name"])
    reply = mean(f"<go> ok [{name.split()[0].lower()}|to] then", **HERE)
    assert reply.ends[1] == name


@pytest.mark.parametrize(
    "said",
    [
        "<go> take me [there|to there], then to [Oodi|to]",
        "<go> take me [there|to there] <go> and to [Oodi|to]",
    ],
)
def test_there_before_another_goal_is_a_stop(mean, said):
    reply = mean("<ask_place hours> is [Kiasma|place] open?", said, **HERE)
    assert (stops(reply), reply.ends[1]) == (["Kiasma"], "Oodi")


def test_a_stop_that_comes_last_is_moved_and_not_added(mean):
    before = stops(mean(f"{TO_OODI} via [Kiasma|via] and an [Alko|via kind]"))
    assert stops(mean("<edit> do [alko|via] [last|share late]")) == before[::-1]
    assert stops(mean("<edit> you have [alko|via] twice")) == before[::-1]


def test_a_stop_after_the_destination_is_the_new_one(mean):
    reply = mean(TO_OODI, "<edit> and [Kiasma|via] after [Oodi|via]")
    assert (stops(reply), reply.ends[1]) == (["Oodi"], "Kiasma")


@pytest.mark.parametrize(
    ("change", "arrive"),
    [
        ("<edit earlier> be there [20 minutes|length] early", "18:40"),
        ("<edit later> make it [an hour|add] later", "20:00"),
    ],
)
def test_a_time_moves_by_the_amount_that_was_said(mean, change, arrive):
    reply = mean(f"{TO_OODI} by [19:00|arrive]", change)
    assert reply.trip["arrive"][11:16] == arrive and reply.trip["max_minutes"] is None


def test_a_tour_moves_by_the_amount_that_was_said(mean):
    first = mean("<tour> [2 hours|target] from [Kiasma|from] at [13:00|depart]")
    reply = mean("<edit later> start [45 minutes|length] later")
    assert (reply["starts"][11:16], reply["allowed_minutes"]) == ("13:45", first["allowed_minutes"])


def test_the_time_that_one_has_runs_from_now(mean):
    assert mean("<tour loop> I only have [2 hours|limit]", **HERE)["ends"][11:16] <= "13:00"


@pytest.mark.parametrize("answer", ["<yes> yes please", "<edit> please avoid those"])
def test_the_change_that_an_answer_offers_can_be_taken_up(mean, answer):
    asked = mean("<go> from [Hotel Kämp|from] to [Helsinki Cathedral|to]", "<ask_route surface> any cobbles?")
    assert asked.text.endswith("?") and asked.trip["want"] == []
    reply = mean(answer)
    assert reply.trip["want"] == ["smooth"]
    assert reply.route["facts"]["cobbles_m"] < 50 or "on cobbles" in reply.text


@pytest.mark.parametrize(
    ("now", "told"),
    [("12:00", "stays light until"), ("16:00", "gets dark on the way"), ("20:00", "It's dark")],
)
def test_a_question_about_light_tells_when_it_gets_dark(mean, now, told):
    walk = "<go> a [45 minute|target] walk from [Kiasma|from]"
    assert told in mean(walk, "<ask_route lighting> will it be dark?", now=f"2030-12-10T{now}").text


def test_steps_to_a_place_are_those_of_the_way_there(mean):
    reply = mean("<find> a [cafe|what]", "<guide> turn by turn to [Oodi|to]", **HERE)
    assert reply.ends[1] == "Oodi" and "1. Head" in reply.text


def test_leaving_those_out_leaves_out_every_unknown_stop(mean):
    mean("<tour> a tour from [Kiasma|from]", "<edit> add [Zorblax Tower|via] and [Quuxwood Hall|via]")
    reply = mean("<edit> leave [those|drop all] out")
    assert reply.kind == "tour" and len(reply["not_honoured"]) == 2 and reply["stops"]


def test_an_answer_is_not_lost_to_a_search_beside_it(mean):
    mean("<go> to [Oodi|to]")
    reply = mean("<edit> start from [Ateneum|from]. <find> any [toilets|what]?")
    assert reply.kind == "route" and reply.ends == ["Ateneum", "Oodi"]


def test_a_ride_of_some_minutes_is_ridden_and_not_pushed(mean):
    reply = mean("<go> a [30 minute|target] [bike ride|mode bike]", **HERE)
    assert reply.route["distance_m"] > 3500


TOUR = "<tour> [3 hours|target] of sights from [Kiasma|from]"


@pytest.mark.parametrize("said", ["<pick> take me to the [first stop|to item]", "<pick> stop [1|number]"])
def test_a_numbered_stop_is_the_tours_also_after_a_search(mean, said):
    first = mean(TOUR)["stops"][0]["name"]
    assert mean("<find along> any [toilets|what] on it?", said).ends[1] == first


def test_a_question_about_a_numbered_stop_is_not_about_the_last_search(mean):
    second = mean(TOUR)["stops"][1]["name"]
    reply = mean("<find> a [cafe|what]", "<ask_place hours> is [stop 2|place item] open?")
    assert reply["places"][0]["name"] == second


def test_less_walking_makes_a_tour_shorter_to_walk(mean):
    before = mean(TOUR)["distance_m"]
    assert mean("<edit> less [walking|no_mode walk]")["distance_m"] < 0.75 * before


def test_a_change_that_leaves_a_tour_as_it_was_says_so(mean):
    mean(f"{TOUR} at [13:00|depart]")
    assert mean("<edit> start at [13:00|depart]").text.startswith("That doesn't change the tour.")


def test_a_way_from_there_leaves_after_the_way_there(mean):
    reply = mean(f"{TO_OODI} by [14:30|arrive]", "<go> and from [there|from there] to [Kiasma|to]?")
    assert reply.ends == ["Oodi", "Kiasma"] and reply.trip["depart"][11:16] == "14:30"


def test_stops_and_then_back_here_are_a_loop(mean):
    reply = mean("<go> to [Kiasma|via], [Oodi|via] and back [here|to here]", **HERE)
    assert reply.text.startswith("A loop") and len(stops(reply)) == 2


def test_where_am_i(mean):
    asked = "<ask_place address> where am [I|place here]?"
    assert mean(asked).kind == "question"
    assert "Latitude 60.17100" in mean(asked, **HERE).text


def test_the_second_one_is_one_place(mean):
    second = mean("<find> a [pharmacy|what]", **HERE)["places"][1]
    reply = mean("<go> to the [second one|to item], and avoid [Mikonkatu|off]", **HERE)
    assert (reply.ends[1], stops(reply)) == (second["name"], [])


def test_a_later_end_gives_a_tour_more_time(mean):
    first = mean("<tour> we have [2 hours|limit] from [Kiasma|from]")
    reply = mean("<edit> our train is at [13:45|arrive]")
    assert {stop["name"] for stop in first["stops"]} < {stop["name"] for stop in reply["stops"]}
    assert "13:15" < reply["ends"][11:16] <= "13:35"


def test_a_place_in_the_order_that_is_denied_is_not_taken(mean):
    mean(f"{TOUR}, with [ice cream|via kind] [first|share early]")
    reply = mean("<edit> put the [ice cream|via kind] [last|share late], not [first|share early]")
    assert reply["stops"][-1]["kind"] == "ice cream"


def test_steps_are_a_distance(mean):
    assert mean("<go loop> about [3000 steps|target]", **HERE).trip["loop_km"] == 2.25


def test_asking_how_long_it_is_to_a_stop_keeps_the_trip(mean):
    planned = mean(f"{TO_OODI} via [Kiasma|via]")
    reply = mean("<go> how long is it to [Kiasma|to]?")
    assert reply.trip == planned.trip and "min from the start" in reply.text
    assert mean("<go> take me to [Kiasma|to]").ends[1] == "Kiasma"


@pytest.mark.parametrize("stop", ["[there|via there]", "at the [cafe|via kind]"])
def test_a_stay_is_at_the_stop_that_the_trip_has(mean, stop):
    before = stops(mean(f"{TO_OODI} by [13:00|arrive]", "<edit> via a [cafe|via kind]"))
    reply = mean(f"<edit> I'll stop {stop} for [20 minutes|condition]")
    assert stops(reply) == before and "With 20 min at" in reply.text


def test_undo_said_twice_in_a_message_goes_back_once(mean):
    mean(TO_OODI, "<edit> via [Kiasma|via]", "<edit> by [bike|mode bike]")
    assert stops(mean("<undo> no, wait. <undo> go back")) == ["Kiasma"]


def test_a_loop_that_is_to_end_elsewhere_stays_as_long(mean):
    reply = mean("<go> a [40 minute|target] walk from [Kiasma|from]", "<edit> let it end at [Oodi|end]")
    assert reply.ends[1] == "Oodi" and reply.route["minutes"] > 35


def test_longer_fills_the_time_that_there_is(mean):
    mean(f"{TO_OODI}, [scenic|want], within [45 minutes|limit]")
    assert 40 < mean("<edit longer> make it longer").route["minutes"] <= 45


def test_a_tour_is_shown_again_with_the_same_stops(mean):
    tour = mean(TOUR, "<edit> only [15 minutes|condition] at [stop 1|via item]")
    assert mean(TO_OODI, "<show the_tour> show my tour")["stops"] == tour["stops"]


def test_any_other_question_gets_the_streets(mean):
    assert "mainly along" in mean(TO_OODI, "<ask_route other> what streets does it take?").text


WITH_COFFEE = f"{TO_OODI} with a [coffee|via kind]"


def test_a_named_stop_takes_the_place_of_a_chosen_one(mean):
    [chosen] = stops(mean(WITH_COFFEE))
    assert stops(mean(f"<edit> [Cafe Engel|via] instead of [{chosen}|swap]")) == ["Cafe Engel"]


def test_turning_a_chosen_stop_down_offers_another(mean):
    [chosen] = stops(mean(WITH_COFFEE))
    assert "Shall I choose another?" in mean(f"<edit> not [{chosen}|drop]").text
    assert stops(mean("<yes> yes")) not in ([], [chosen])


def test_a_stop_that_is_told_after_a_goal_comes_after_it(mean):
    said = "<go> to [Helsinki Cathedral|to], then an [ATM|via kind], then [Market Square|to]"
    assert stops(mean(said, **HERE))[0] == "Helsinki Cathedral"


def test_naming_the_stops_in_another_order_keeps_the_destination(mean):
    first, second = stops(mean(f"{TO_OODI} via [Kiasma|via] and [Stockmann|via]"))
    reply = mean(f"<go> [{second}|via] first, then [{first}|to]")
    assert (stops(reply), reply.ends[1]) == ([second, first], "Oodi")


def test_a_bare_number_is_the_length_of_a_loop_that_has_no_time(mean):
    trip = mean("<go> a [2 km|target] loop from [Kiasma|from]", "<edit> make it [3|when]").trip
    assert (trip["loop_km"], trip["depart"]) == (3, None)


def test_a_driver_parks_and_does_not_go_to_a_park(mean):
    said = (
        "<go> [drive|mode car] from [Kiasma|from] to [Stockmann|to] and [park|to kind] near [it|near there]"
    )
    assert mean(said)["places"][-1]["tags"]["amenity"].startswith("parking")


def test_a_place_that_was_found_may_be_the_start(mean):
    found = mean(TO_OODI, "<find> a [pharmacy|what]")["places"][1]["name"]
    assert mean(f"<edit> start from [{found}|from] then").ends == [found, "Oodi"]


def test_the_market_is_the_one_that_the_trip_has(mean):
    reply = mean("<go> from [Oodi|from] to [Market Square|to]", "<go> from the [market|from] to [Kiasma|to]")
    assert reply.ends == ["Market Square", "Kiasma"]


def test_a_found_place_with_a_stop_before_it_is_the_goal(mean):
    found = mean("<find> a [pub|what]", **HERE)["places"][0]["name"]
    reply = mean(f"<edit> [{found}|via] it is, but [Ateneum|via] [first|share early]", **HERE)
    assert (stops(reply), reply.ends[1]) == (["Ateneum"], found)


def test_a_time_to_be_at_a_tours_end_changes_the_tour(mean):
    mean(f"{TOUR}, to end at [Market Square|end]")
    reply = mean("<edit> I must be at the [square|to] by [12:45|arrive]")
    assert reply["end"]["name"] == "Market Square" and reply["ends"][11:16] <= "12:45"


def test_stops_keep_their_order_when_the_mode_changes(mean):
    mean(f"{TO_OODI} via a [post office|via kind] and an [Alko|via kind]")
    for last in ("post office", "Alko"):
        order = [each["lat"] for each in mean(f"<edit> the [{last}|via kind] [last|share late]").trip["via"]]
        assert [each["lat"] for each in mean("<edit> [no stairs|step_free]").trip["via"]] == order


def test_the_arrival_that_is_asked_for_includes_a_stay(mean):
    mean(f"{TO_OODI} via [Kiasma|via] for [half an hour|condition]")
    [line] = mean("<ask_route arrival> when do we arrive?").text.splitlines()
    assert line.startswith("With 30 min at")


def test_a_destination_that_gives_way_to_further_places_is_named(mean):
    reply = mean(TO_OODI, "<edit> add [Kiasma|via], then back to [Stockmann|to]")
    assert "It no longer goes to Oodi." in reply.text and "Go past Oodi" in reply.buttons


def test_an_hour_of_tonight_is_not_tomorrows(mean):
    reply = mean("<find> which [museums|what] are [open after 6|filter] [tonight|when]?", **HERE)
    assert "today at 18:00" in reply.text.splitlines()[0]


def test_a_diet_beside_a_search_is_no_search_of_its_own(mean):
    reply = mean("<edit> Ann is [vegan|filter] and so hungry. <find> where's [dinner|what]?", **HERE)
    assert reply.text.count("For “") == 1 and all("Vegan" in line for line in reply.text.splitlines()[1:3])


def test_what_a_new_trip_leaves_behind_is_named_and_can_be_had_back(mean, do):
    mean("<go> [Kiasma|from] to [Ateneum|to] via [Stockmann|via], [quiet|want quiet]")
    reply = mean("<go> from [Kiasma|from] to [Hotel Kämp|to], [well lit|want lit]")
    assert "It no longer goes to Stockmann." in reply.text
    assert "earlier wishes don't apply" in reply.text
    assert {"Go past Stockmann", "Use those too"} <= reply.buttons.keys()
    assert "no longer" not in mean("<go> from [Oodi|from] to [Market Square|to], [green|want]").text


def test_a_shop_and_what_it_is_for_are_one_stop(mean):
    reply = mean(
        "<go> [Kiasma|from] to [Hotel Kämp|to] via a [pharmacy|via kind], for [painkillers|via kind]"
    )
    assert reply.text.count("I chose") == len(reply.trip["via"]) == 1


def test_a_place_beyond_the_map_holds_up_no_search(mean):
    reply = mean("<go> a boat to [Suomenlinna|to]? <find> And a [toilet|what]?", lat=60.171, lon=24.941)
    assert "can't find “Suomenlinna”" in reply.text and "1. Toilet" in reply.text


def test_a_place_that_sounds_good_and_is_asked_about_is_no_new_trip(mean):
    before = mean("<go> [Oodi|from] to [Ateneum|to]").trip
    reply = mean("<go> [Ateneum Bistro|place] sounds good. <ask_place phone> Got [their|place there] number?")
    assert (reply.kind, reply.trip) == ("place", before)


def test_a_pace_that_is_only_a_distance_is_a_length(mean):
    mean("<go loop> a [3 km|target] loop from [Kiasma|from]")
    assert mean("<edit> [2 km|pace] will do").trip["loop_km"] == 2
    assert mean("<edit> at [6 km/h|pace]").trip["pace_kmh"] == 6


def test_extra_minutes_for_a_new_trip_are_on_top_of_its_quickest_way(mean):
    way = "<go> [Kiasma|from] to [Market Square|to], [green|want]"
    assert 20 < mean(f"{way}, I don't mind [10 extra minutes|add]").trip["max_minutes"] < 28
