"""Stays, orders, corrections and questions that come after a first reply, rightly read."""

import pytest

HERE = {"lat": 60.171, "lon": 24.941}
KIASMA = "Museum of Modern Art Kiasma"  # as a sight
TO_OODI = "<go> from [Ateneum|from] to [Oodi|to]"
WITH_STOPS = f"{TO_OODI} via [Kiasma|via] and [Stockmann|via]"
LOOP = "<go loop> a [5 km|target] loop from [Kiasma|from]"
TOUR = "<tour> [3 hours|target] from [Ateneum|from] with [Kiasma|via] and [Kamppi Chapel|via]"


def stops(reply):
    return [each["name"] for each in reply.trip["via"]]


def visits(reply):
    return [each["name"] for each in reply["stops"]]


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
    hour, minute = divmod(12 * 60 + int(first.route["depart"][14:16]) - 20, 60)
    assert f"leave today at {hour}:{minute:02}" in reply.text and "Leave" not in reply.text
    assert (stops(reply), reply["not_honoured"]) == (stops(first), [])


@pytest.mark.parametrize(("minutes", "is_late"), [(10, False), (30, True)])
def test_will_i_make_it_keeps_the_deadline(mean, minutes, is_late):
    mean(f"{WITH_STOPS} by [12:00|arrive]")
    reply = mean(
        f"<edit> [{minutes} min|condition] in [each|via all], <ask_route arrival> ok if I go [now|depart]?"
    )
    assert reply.trip["arrive"][11:16] == "12:00" and stops(reply) == ["Kiasma", "Stockmann"]
    assert ("too late for 12:00" in reply.text) == is_late


def test_a_stay_at_each_stop_of_a_tour(mean):
    reply = mean(TOUR, "<edit> [20 minutes|condition] at [each stop|via all]")
    minutes = [
        [int(each[key][11:13]) * 60 + int(each[key][14:16]) for key in ("enters", "leaves")]
        for each in reply["stops"]
    ]
    assert {leaves - enters for enters, leaves in minutes} == {20}


def test_when_to_leave_takes_the_time_to_be_there(mean):
    reply = mean(TO_OODI, "<ask_route departure> when must I leave to be there by [12|arrive]?")
    assert reply.trip["arrive"][11:16] == "12:00"


@pytest.mark.parametrize(("place", "left"), [("Kiasma|via", ["Kiasma"]), ("Oodi|via", []), ("Oodi|to", [])])
def test_only_keeps_the_places_named(mean, place, left):
    reply = mean(WITH_STOPS, f"<edit only> just [{place}]")
    assert (stops(reply), reply.ends) == (left, ["Ateneum", "Oodi"])


def test_only_keeps_what_was_asked_of_a_tour(mean):
    assert len(visits(mean(TOUR))) > 2
    assert sorted(visits(mean("<edit only> only the two I said"))) == ["Kamppi Chapel", KIASMA]
    assert visits(mean("<edit only> just [Kiasma|via]")) == [KIASMA]


def test_a_tour_of_three_names_has_no_others(mean):
    reply = mean("<tour> from [Stockmann|from] see [Kiasma|via], [Ateneum|via] and [Kamppi Chapel|via]")
    assert sorted(visits(reply)) == ["Ateneum", "Kamppi Chapel", KIASMA]


def test_a_tour_for_those_who_cannot_walk_far_is_short(mean):
    assert (
        mean("<tour> [3 hours|target] from [Ateneum|from], we can't [walk|no_mode walk] far")["distance_m"]
        <= 1500
    )


def test_the_best_order_is_shorter(mean):
    asked = mean(WITH_STOPS)
    best = mean("<edit any_order> in the best order")
    assert stops(best) == ["Stockmann", "Kiasma"] and best.route["distance_m"] < asked.route["distance_m"]


def test_another_way_back_differs(mean):
    there = mean("<go> from [Kiasma|from] to [Helsinki Cathedral|to]")
    back = mean("<go reverse other_way> and back a different way")
    assert back.ends == there.ends[::-1] and back["selected"] == 1


def test_by_another_place_and_back_to_the_start_is_a_loop(mean):
    reply = mean(TO_OODI, "<go> to [Kiasma|to] instead and then back to [Ateneum|to]")
    assert (reply.ends, stops(reply)) == (["Ateneum", None], ["Kiasma"])


def test_a_place_that_is_named_twice_is_reached_once(mean):
    reply = mean(TO_OODI, "<go> I still want the [library|via]: [Kiasma|via], then the [library|to]")
    assert (stops(reply), reply.ends[1]) == (["Kiasma"], "Oodi")


def test_two_ways_of_travelling_are_two_legs(mean):
    reply = mean(
        f"{TO_OODI} on [foot|mode walk] <go> then [cycle|mode bike] from [there|from there] to [Stockmann|to]"
    )
    assert "From Ateneum to Oodi" in reply.text and "on foot" in reply.text
    assert (reply.ends, reply.trip["mode"], stops(reply)) == (["Oodi", "Stockmann"], "bike", [])


@pytest.mark.parametrize(("clock", "day"), [("17:05", "16"), ("13:00", "15")])
def test_a_trip_told_anew_at_about_its_hour_keeps_its_day(mean, clock, day):
    mean(f"{TO_OODI} by [17:20|arrive] [tomorrow|arrive]")
    assert mean(f"<go> from [Ateneum|from] to [Kiasma|to] by [{clock}|arrive]").trip["arrive"][8:10] == day


def test_a_place_that_was_turned_down_is_not_guessed_again(mean):
    mean("<go> from [Kamppi|from] to [Ateneum|to]", "<edit> [Zzyzx Mall|place], not the [chapel|drop]")
    assert mean("<edit> [Kampin keskus|place]").kind == "question"


@pytest.mark.parametrize(
    "change", ["<edit> make it [7k|length]", "<edit> [2 km|add] more, and no [big roads|avoid noisy]"]
)
def test_a_length_after_a_search_is_the_loops(mean, change):
    assert mean(LOOP, "<find along> any [toilets|what] on it?", change).trip["loop_km"] == 7


def test_a_mode_with_a_wish_after_a_search_is_the_trips(mean):
    mean(f"{TO_OODI} by [bike|mode bike]", "<find> a [bike rack|what] [there|near there]")
    reply = mean("<edit> no, I'll [walk|mode walk], [under cover|want sheltered]")
    assert (reply.kind, reply.trip["mode"], reply.trip["want"]) == ("route", "walk", ["sheltered"])


def test_one_parks_at_the_destination(mean):
    reply = mean(
        "<go> [driving|mode car] from [Kiasma|from] to [Market Square|to], <find> where can I [park|what]?"
    )
    assert "from Market Square" in reply.text


def test_another_of_a_chosen_kind_takes_its_place(mean):
    before = stops(mean(f"{TO_OODI} via a [cafe|via kind]"))
    reply = mean("<find others> any other [cafe|what]?")
    assert reply.ends[1] == "Oodi" and len(stops(reply)) == 1 and stops(reply) != before


def test_toilets_right_after_a_route_are_sought_along_it(mean):
    reply = mean(TO_OODI, "<ask_place toilets> are there toilets?")
    assert reply.kind == "places" and reply["along_route"]


@pytest.mark.parametrize(
    "asked",
    ["<edit> which of [those|place all] is open?", "<edit> what about [Ateneum|place] and [Kiasma|via]?"],
)
def test_a_question_after_a_list_plans_nothing(mean, asked):
    reply = mean("<find> [museums|what]", asked, **HERE)
    assert (reply.kind, reply.trip) == ("place", None) and reply.text.count("Open until") > 1


def test_that_pharmacy_is_the_one_of_the_plan(mean):
    [stop] = stops(mean(f"{TO_OODI} via a [pharmacy|via kind]", "<ask_route distance> how far?"))
    assert mean("<ask_place address> where is [that pharmacy|place there]?").text.startswith(stop)


def test_the_part_of_a_question_that_has_no_answer_is_named(mean):
    reply = mean("<ask_place hours other> is [Ateneum|place] open, and how high is the ceiling?")
    assert reply["not_honoured"] == ["I have nothing on the rest of your question."]


@pytest.mark.parametrize(
    ("place", "told"),
    [("Helsinki Cathedral", "Designed by Carl Ludvig Engel"), ("Vanha Kauppahalli", "not recorded")],
)
def test_who_made_it_is_told_or_said_to_be_unknown(mean, place, told):
    assert told in mean(f"<ask_place about> who designed [{place}|place]?").text.splitlines()[0]


def test_todays_weekday_in_a_search_is_today(mean):
    assert mean("<find> a [cafe|what] on a [Saturday|when]", **HERE)["time"][:16] == "2030-06-15T11:00"


def test_a_note_that_names_another_place_asks_where_it_belongs(mean):
    asked = mean("<add_note> [the lamp outside Kiasma is broken|text], please note that", **HERE)
    assert (asked.kind, list(asked.buttons)) == ("question", ["Kiasma", "your location"])
    assert "at Kiasma" in mean("<pick> the [first|number]", **HERE).text


def test_a_doubtful_no_beside_a_request_is_not_asked_about(do):
    doubt = {"do": "unsure", "said": "no, not a loop", "guesses": [{"do": "deny"}]}
    trip = {"do": "edit", "subject": "trip", "places": [{"words": "Ateneum"}, {"words": "Oodi"}]}
    assert do(doubt, trip)["not_honoured"] == []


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


def test_a_stop_that_has_to_go_brings_in_no_other(mean):
    before = visits(mean("<tour> [3 hours|target]", "<edit> add [Cafe Engel|via]", **HERE))
    reply = mean("<edit> [Ateneum|via] for [90 min|condition], and drop the [last|drop item]", **HERE)
    assert set(visits(reply)) < set(before)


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


def test_a_report_says_so_when_it_cannot_name_the_station(mean):
    [line] = mean("<report> the lift in the metro at Kiasma is broken")["not_honoured"]
    assert "Kiasma" in line


def test_of_two_websites_the_one_with_its_name_is_given(mean):
    assert "https://ateneum.fi" in mean("<ask_place website> website of [Ateneum|place]?").text


def test_whether_one_is_in_time_is_answered_and_changes_nothing(mean):
    first = mean(TOUR)
    assert "in time for 15:00" in mean("<ask_route arrival> done by [15:00|arrive]?").text
    late = mean("<ask_route arrival> will we be done by [13:15|arrive]?")
    assert late.kind == "route_answer" and "too late for 13:15" in late.text
    assert mean("<yes> yes")["ends"][11:16] <= "13:15" < first["ends"][11:16]


@pytest.mark.parametrize(
    "asked", ["<find along> any [benches|want benches] on it?", "<find> somewhere to [sit|what] halfway?"]
)
def test_a_thing_on_the_way_is_sought_along_it(mean, asked):
    reply = mean(TO_OODI, "<find> a [toilet|what]", asked)
    assert reply["along_route"] and {each["category"] for each in reply["places"]} == {"Bench"}


def test_a_start_and_a_deadline_after_a_search_are_the_trips(mean):
    reply = mean(
        TO_OODI, "<find> a [cafe|what] [there|near there]", "<edit> from [Kiasma|from], by [11:45|arrive]"
    )
    assert (reply.kind, reply.ends, reply.trip["arrive"][11:16]) == ("route", ["Kiasma", "Oodi"], "11:45")


def test_a_diet_holds_for_the_next_search_for_food(mean):
    mean("<find> a [restaurant|what], she's [vegan|filter]", **HERE)
    reply = mean("<find> not [burgers|no_filter]. <find> [italian|what] or [asian|what]?", **HERE)
    assert reply.text.count("For “") == 1 and all("Vegan food" in each["facts"] for each in reply["places"])


def test_a_slow_pace_holds_for_a_journey(mean):
    reply = mean(f"{TO_OODI}, [slowly|pace slow]", "<edit> by [tram|ride]", "<edit> [walking|mode walk] then")
    assert reply.trip["pace_kmh"] == 3.5


def test_a_new_thing_to_avoid_is_named(mean):
    assert "keeping away from “flowers”" in mean(TO_OODI, "<edit> no [flowers|avoid flowers]").text


def test_two_names_of_one_place_are_one_correction(mean):
    reply = mean(WITH_STOPS, "<edit> I meant the [Market Square|place], [Kauppatori|place]")
    assert reply.ends == ["Ateneum", "Kauppatori"] and len(stops(reply)) == 2


def test_a_tour_by_the_end_of_tomorrows_trip_is_tomorrow(mean):
    mean(f"{TO_OODI} [tomorrow|arrive] by [14:00|arrive]")
    assert mean("<tour> then [an hour|target] [nearby|near here]")["starts"][:16] == "2030-06-16T14:00"


def test_an_unknown_name_with_a_kind_in_it_is_not_any_of_that_kind(mean):
    assert mean("<go> from [Kiasma|from] to the [Zzyzx restaurant|to]").kind == "question"


def test_a_quality_that_a_question_names_is_rated(mean):
    assert mean(TO_OODI, "<ask_route other> how many traffic lights is that?")["ratings"]


def test_a_name_that_is_also_a_word_for_a_kind_is_that_place(mean):
    assert mean("<find> [bars|what]", "<go> let's do [Vin-Vin|to]", **HERE).ends[1] == "Vin-Vin"


@pytest.mark.parametrize(
    ("errand", "count"), [("get some cash", 1), ("post a letter", 1), ("have a think", 0)]
)
def test_an_errand_on_the_way_is_a_stop_even_if_unmarked(mean, errand, count):
    assert len(stops(mean(f"{TO_OODI}, I need to {errand} on the way"))) == count


def test_a_kind_that_is_kept_is_not_added_again(mean):
    [kiosk] = stops(mean(f"{TO_OODI} via a [kiosk|via kind]"))
    assert sorted(stops(mean("<edit> add [Kiasma|via] and keep the [kiosk|via kind]"))) == sorted(
        ["Kiasma", kiosk]
    )


def test_no_need_for_the_park_drops_that_stop(mean):
    assert (
        stops(mean(f"{TO_OODI} via [Kaisaniemi Park|via]", "<edit> no need for the [park|unwish green]"))
        == []
    )


def test_without_the_bike_its_wish_goes(mean):
    mean(f"{TO_OODI} by [bike|mode bike] on [cycle paths|want cycling]")
    reply = mean("<edit> forget the [bike|no_mode bike], is there a [tram|ride]?")
    assert reply.trip["want"] == [] and "on foot" in reply.text


@pytest.mark.parametrize(("said", "wishes"), [("<go> make the walk", 2), ("<go loop> a loop of", 1)])
def test_a_loops_wishes_stay_unless_another_is_asked_for(mean, said, wishes):
    reply = mean(f"{LOOP}, [quiet|want]", f"{said} [45 min|target] by the [water|want waterside]")
    assert (len(reply.trip["want"]), reply.trip["loop_minutes"]) == (wishes, 45)


def test_a_place_found_on_the_way_becomes_a_stop(mean):
    name = mean(TO_OODI, "<find along> a [cafe|what] on the way?")["places"][0]["name"]
    reply = mean(f"<edit> let's take [{name}|to]")
    assert (stops(reply), reply.ends[1]) == ([name], "Oodi")


def test_cobbles_on_the_way_are_no_place(mean):
    assert mean(TO_OODI, "<find along> any [cobblestones|what] on the way?").kind == "route_answer"


def test_a_kind_that_is_turned_down_leaves_the_list(mean):
    reply = mean("<find> a [restaurant|what]", "<edit> no, not [burgers|swap]", **HERE)
    assert reply.kind == "places" and "Burger" not in reply.text


def test_a_time_after_a_search_is_the_trips(mean):
    reply = mean(
        TO_OODI, "<find> a [toilet|what]", "<go> we must be there by [14:30|arrive], [slowly|pace slow]"
    )
    assert (reply.ends, reply.trip["arrive"][11:16]) == (["Ateneum", "Oodi"], "14:30")


def test_a_request_that_waited_follows_the_button(mean, do):
    mean(
        f"{TO_OODI}, [no stairs|step_free]",
        "<edit> [stairs are fine|steps_ok] <find along> a [cafe|what] on it?",
    )
    assert "For “cafe”" in do({"do": "edit", "step_free": False}, is_payload=True).text


def test_there_is_the_stop_that_the_same_message_names(mean):
    reply = mean(
        WITH_STOPS, "<edit> [20 min|condition] at [Kiasma|via] <ask_place phone> its [number|place there]?"
    )
    assert "Kiasma: The phone number" in reply.text


def test_stops_between_hours_are_a_timed_plan(mean):
    said = "<go> from [Kiasma|from] at [10|depart], [lunch|via kind] somewhere [cheap|via]"
    reply = mean(f"{said}, [Ateneum|to] by [3|arrive]", now="2030-06-15T08:00")
    assert reply.kind == "tour" and len(reply["stops"]) == 1 and "“cheap”" in reply.text


def test_an_item_with_its_name_is_that_item(mean):
    second = mean("<find> [Marimekko|what]", **HERE)["places"][1]
    assert (
        mean("<go> to the [second|to item] [Marimekko|to]", **HERE).trip["destination"]["lat"]
        == second["lat"]
    )


def test_a_station_beside_a_city_bike_is_a_bike_station(mean):
    reply = mean("<edit> by [city bike|mode bike]? <find> where's a [station|what]?", **HERE)
    assert "city bike station" in reply["places"][0]["name"]


def test_no_lifts_is_no_need_to_avoid_steps(mean):
    reply = mean(TO_OODI, "<edit> [no lifts|step_free], and [quiet|want]")
    assert not reply.trip["step_free"] and "no lifts" in reply["not_honoured"][0]


def test_a_line_with_its_station_answers_which_line(mean):
    mean("<report> the escalator is broken")
    assert "noted it" in mean("<edit> the [metro|ride], at [Kiasma|to]").text


def test_a_lone_stop_from_a_known_position_is_the_destination(mean):
    assert mean("<edit> [Kiasma|via] then", **HERE).ends[1] == "Kiasma"


def test_where_a_train_leaves_from_is_where_to_be(mean):
    reply = mean("<go> my bus leaves [Kiasma|from], I must be there by [17:30|arrive]", **HERE)
    assert reply.ends == ["your location", "Kiasma"]


def test_scrapping_a_tour_for_a_loop_gives_the_loop(mean):
    assert mean(TOUR, f"<edit> scrap the [museums|drop] {LOOP}").kind == "route"


def test_a_correction_of_the_trip_after_an_answer_is_of_the_trip(mean):
    mean(TO_OODI, "<ask_place hours> is [it|place there] open?")
    assert mean("<edit> I meant [Kiasma|place], not [Oodi|drop]").ends == ["Ateneum", "Kiasma"]


@pytest.mark.parametrize(
    ("said", "kind"), [("what else?", "places"), ("what else is worth seeing?", "spots")]
)
def test_what_else_goes_on_with_the_search(mean, said, kind):
    assert mean("<find> a [cafe|what]", f"<sights others> {said}", **HERE).kind == kind


def test_a_day_that_is_left_unmarked_still_counts(mean):
    assert mean(f"{TO_OODI} on Wednesday by [12|arrive]").trip["arrive"][:16] == "2030-06-19T12:00"


def test_a_condition_with_no_place_to_be_about_is_a_wish(mean):
    assert mean(TO_OODI, "<edit> not too [noisy|no_filter]").trip["want"] == ["quiet"]


def test_nobody_is_asked_where_they_are_for_what_cannot_be_found(mean):
    assert mean("<find> my [zzyzx settings|what]").kind == "out_of_scope"


def test_never_mind_keeps_the_start_for_the_next_request(mean):
    mean("<go> from [Kiasma|from] to [Zzyzx|to]")
    assert mean("<never_mind> never mind, <go> to [Oodi|to]").ends == ["Kiasma", "Oodi"]


def test_not_by_the_park_drops_that_stop(mean):
    reply = mean(f"{TO_OODI} via [Esplanadinpuisto|via]", "<edit> not by the [park|off]")
    assert (stops(reply), reply["not_honoured"]) == ([], [])


def test_a_goal_that_is_given_up_is_not_avoided(mean):
    reply = mean(TO_OODI, "<go> to [Kiasma|to] instead of [Oodi|off]")
    assert (reply.ends, reply.trip["avoid_places"]) == (["Ateneum", "Kiasma"], [])


def test_the_cafe_of_a_question_is_the_one_that_was_chosen(mean):
    [cafe] = stops(mean(f"{LOOP} via a [cafe|via kind]"))
    assert cafe in mean("<ask_route other> when do I reach the [cafe|place]?").text


def test_another_way_is_a_way_back(mean):
    assert mean(TO_OODI, "<go other_way> home a different way").ends == ["Oodi", "Ateneum"]


def test_of_two_modes_in_a_change_the_last_stands(mean):
    reply = mean(
        f"{TO_OODI} by [bike|mode bike]", "<edit> I'll leave the [bike|mode bike] and [walk|mode walk]"
    )
    assert reply.trip["mode"] == "walk"


def test_two_words_of_one_start_are_one_name(mean):
    assert mean("<go> from [Kamppi|from] [Chapel|from] to [Oodi|to]")["readings"] == []
