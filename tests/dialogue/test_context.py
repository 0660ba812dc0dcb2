"""What a rightly read message comes to, given the rest of it and the last reply."""

from datetime import datetime, timedelta

import pytest

from tests.dialogue.conftest import at, go

AT_KIASMA = {"lat": 60.1720, "lon": 24.9370}
WAY = "<go> [Kiasma|from] to [Ateneum|to]"


def names(places):
    return [place["name"] for place in places]


def test_a_time_with_no_role_moves_the_one_that_the_trip_goes_by(mean):
    assert mean(f"{WAY} by [3 pm|arrive]", "<edit> make it [4.15|when]").trip["arrive"][11:16] == "16:15"
    assert mean(f"{WAY} at [3 pm|depart]", "<edit> make it [4.15|when]").route["depart"][11:16] == "16:15"


def test_a_vague_start_gives_its_day_to_the_arrival(mean):
    assert mean(f"{WAY} [tomorrow evening|depart], there by [6|arrive]").trip["arrive"][8:16] == "16T18:00"


def test_a_next_leg_starts_where_and_when_the_last_one_ends(mean):
    reply = mean(f"{WAY} [tomorrow|arrive] by [noon|arrive]", "<go onward> and then [Oodi|to]")
    assert reply.ends[0] == "Ateneum" and reply.route["depart"][8:16] == "16T12:00"


def test_a_lodging_is_the_start_when_no_other_is_known(mean):
    assert mean("<go> we stay at [Hotel Kämp|stay], how do we get to [Oodi|to]?").ends[0] == "Hotel Kämp"


def test_the_way_to_a_place_just_spoken_of_needs_no_there(mean):
    asked = "<ask_place hours> is [Ateneum|place] open?"
    reply = mean(asked, "<go> from [Kiasma|from] by [2 pm|arrive], [quietly|want quiet]")
    assert reply.ends == ["Kiasma", "Ateneum"]


def test_a_kind_with_the_is_the_place_that_is_in_view(mean):
    reply = mean(WAY, "<ask_place hours> when does the [museum|place] close?")
    assert names(reply["places"]) == ["Ateneum"]


def test_a_remark_says_what_a_search_is_for(mean):
    reply = mean("<bg> Dad is set on sushi, <find> what's [open|filter]?", **AT_KIASMA)
    assert reply["places"] and all("sushi" in str(card).lower() for card in reply["places"])


def test_either_of_two_things_is_one_search(mean):
    assert len(mean("<find> a [pub|what] or a [bar|what]", **AT_KIASMA)["places"]) == 3


def test_a_question_about_all_of_a_list_is_answered_for_each(mean):
    found = mean("<find> a [pharmacy|what]", **AT_KIASMA)["places"]
    assert names(mean("<ask_place hours> when do [they|place all] close?")["places"]) == names(found)


def test_a_filter_is_taken_back_by_other_words_for_it(mean):
    plain = names(mean("<find> a [cafe|what]", **AT_KIASMA)["places"])
    assert names(mean("<edit> with [outdoor seating|filter]", **AT_KIASMA)["places"]) != plain
    assert names(mean("<edit> forget the [terrace|drop]", **AT_KIASMA)["places"]) == plain


def test_sights_with_hours_to_fill_are_a_tour(mean):
    reply = mean("<edit> we're at [Kiasma|from] until [2 pm|arrive]. <sights> What can we see?")
    assert reply.kind == "tour" and reply["ends"][11:16] <= "14:00"


def test_two_times_of_a_tour_are_from_and_until(mean):
    reply = mean("<tour> from [Kiasma|from] [Monday|depart], [10|depart] to [1|depart]")
    assert reply["starts"][8:16] == "17T10:00" and "17T12:00" < reply["ends"][8:16] <= "17T13:00"


def test_a_demand_that_nothing_meets_is_quoted_back(mean):
    reply = mean(f"{WAY} for [under 20 euros|condition]")
    assert reply.kind == "route" and "under 20 euros" in reply["not_honoured"][0]


@pytest.mark.parametrize(("pace", "kmh"), [("6:00 per km", 10), ("5 min/km", 12), ("7:30 pace", 8)])
def test_a_runner_gives_minutes_for_each_kilometre(mean, pace, kmh):
    assert (
        mean(f"<go> [run|want jogging] [Kiasma|from] to [Oodi|to] at [{pace}|pace]").trip["pace_kmh"] == kmh
    )


def test_the_way_back_is_after_the_way_there(mean):
    reply = mean(f"{WAY} [tomorrow|arrive] by [9|arrive]", "<go reverse> and back at [5|depart]?")
    assert reply.ends == ["Ateneum", "Kiasma"] and reply.route["depart"][8:16] == "16T17:00"


def test_details_of_the_way_back_do_not_turn_it_round_again(mean):
    reply = mean(WAY, "<go reverse> and back?", "<edit reverse> on the way back keep it [quiet|want]")
    assert reply.ends == ["Ateneum", "Kiasma"] and reply.trip["want"] == ["quiet"]
    assert mean("<edit reverse> swap them").ends == ["Kiasma", "Ateneum"]


def test_the_way_back_to_another_place_starts_where_the_trip_ended(mean):
    assert mean(WAY, "<go reverse> and back to [Oodi|to]?").ends[0] == "Ateneum"


def test_the_way_back_has_no_errands_and_says_so(mean):
    [cafe] = mean(f"{WAY} via a [cafe|via kind]").trip["via"]
    reply = mean("<go reverse> and back?")
    assert reply.trip["via"] == [] and cafe["name"] in reply.text


def test_a_stop_comes_where_it_was_asked_for(mean):
    stops = mean(f"{WAY} via [Oodi|via]", "<edit> [Senate Square|via] [first|share early]").trip["via"]
    assert len(stops) == 2 and "Oodi" in stops[1]["name"]


def test_the_time_of_a_stop_on_a_route_is_owned_up_to(mean):
    assert "coffee" in mean(f"{WAY}, [coffee|via kind] at [15:30|share]")["not_honoured"][0]


def test_a_chosen_stop_that_is_not_wanted_is_dropped(mean):
    reply = mean(f"{WAY} via a [cafe|via kind]", "<edit> no [cafe|off kind]")
    assert reply.trip["via"] == reply.trip["avoid_places"] == []


def test_any_branch_of_a_chain_will_do_as_a_stop(mean):
    assert names(mean(f"{WAY} via [Espresso House|via]").trip["via"]) == ["Espresso House"]


def test_a_question_is_about_the_stop_that_was_just_added(mean):
    stops = names(mean(WAY, "<edit> via a [pharmacy|via kind]").trip["via"])
    assert names(mean("<ask_place hours> is [it|place there] open?")["places"]) == stops


def test_a_name_before_a_question_changes_nothing(mean):
    reply = mean(WAY, "<edit> [Oodi|place], <ask_place hours> is [it|place there] open?")
    assert reply.ends == ["Kiasma", "Ateneum"] and "Oodi" in reply["places"][0]["name"]


def test_there_may_be_what_a_remark_named(mean):
    assert mean("<bg> Ann loved Ateneum. <go> Take me [there|to there]", **AT_KIASMA).ends[1] == "Ateneum"


def test_a_bare_kind_after_a_search_is_another_search(mean):
    reply = mean("<find> a [cafe|what]", "<edit> and a [pharmacy|place]?", **AT_KIASMA)
    assert reply.kind == "places" and reply["places"][0]["tags"]["amenity"] == "pharmacy"


def test_directions_after_a_search_along_the_route_are_the_route_s(mean):
    reply = mean(WAY, "<find along> any [cafes|what] on the way?", "<guide> directions")
    assert (reply.kind, reply.ends) == ("directions", ["Kiasma", "Ateneum"])


def test_a_remark_gives_its_day_to_a_time_that_has_none(mean):
    assert mean(f"<bg> my exam is on Monday. {WAY} at [8:10|depart]").route["depart"][8:16] == "17T08:10"


@pytest.mark.parametrize("remark", ["we landed yesterday.", "we fly on Monday at 6."])
def test_another_event_s_day_is_not_the_trip_s(mean, remark):
    assert mean(f"<bg> {remark} {WAY} at [14:10|depart]").route["depart"][8:16] == "15T14:10"


def test_a_stop_with_no_way_to_be_on_is_what_is_wanted(mean):
    assert mean("<edit> I need a [pharmacy|via kind]", **AT_KIASMA).kind == "places"
    assert mean("<go> first to [Ateneum|via]", **AT_KIASMA).ends[1] == "Ateneum"


def test_a_diet_in_a_remark_holds_for_a_meal_only(mean):
    cards = mean("<find> [lunch|what] nearby? <bg> My friend is vegan", **AT_KIASMA)["places"]
    assert all(card["tags"]["diet:vegan"] in ("yes", "only") for card in cards)
    assert not mean("<find> an [ATM|what]? <bg> My friend is vegan", **AT_KIASMA)["not_honoured"]


def test_a_search_at_another_place_keeps_its_filters(mean):
    mean("<find> a [cafe|what] with [wifi|filter]", **AT_KIASMA)
    assert "internet_access" in mean("<find> I meant [cafes|what] by [Ateneum|near]")["places"][0]["tags"]


def test_a_wish_beside_a_search_along_the_route_is_the_route_s(mean):
    reply = mean(WAY, "<find along> a [toilet|what] on the way? <edit> And [quieter|want quiet more]")
    assert reply.trip["want"] == ["quiet"]


def test_the_hotel_is_the_one_that_the_trip_goes_to(mean):
    reply = mean(
        "<go> [Kiasma|from] to [Hotel Kämp|to]", "<edit> an [ATM|via kind] before the [hotel|to lodging]"
    )
    assert (reply.kind, reply.ends[1]) == ("route", "Hotel Kämp")


@pytest.mark.parametrize("mode", ["bike", "wheelchair"])
def test_without_a_timetable_a_ride_does_not_become_a_walk_for_those_on_wheels(mean, mode):
    reply = mean(f"{WAY} by [{mode}|mode {mode}]", "<edit> could I take the [metro|ride]?")
    assert reply.trip["mode"] == mode and "timetable" in reply["not_honoured"][0]


def test_time_at_a_stop_moves_the_arrival_or_the_start(mean):
    reply = mean(f"{WAY} via [Oodi|via], [an hour|condition] there")
    assert not reply["not_honoured"] and "With 1 hr at" in reply.text and "today at 12:" in reply.text
    assert "Leave today at 13:" in mean("<edit> be there by [15:00|arrive]").text
    assert "too late for 11:45" in mean("<edit> by [11:45|arrive]")["not_honoured"][0]


def test_a_length_at_a_numbered_stop_is_no_length_of_the_tour(mean):
    mean("<tour> [three hours|target] from [Kiasma|from]")
    reply = mean("<edit> stay [45 min|limit] at [stop 2|via item]")
    visits = [[datetime.fromisoformat(stop[end]) for end in ("enters", "leaves")] for stop in reply["stops"]]
    assert reply["allowed_minutes"] == 180 and timedelta(minutes=45) in [
        leaves - enters for enters, leaves in visits
    ]


def test_a_refusal_names_the_places_that_were_understood(mean):
    reply = mean(f"{WAY} in [a minute|limit]")
    assert reply.kind == "no_route" and "Kiasma and Ateneum" in reply.text


def test_a_button_may_be_typed(say):
    asked = say("from Kiasma to Ateneum, 1 minute at most")
    [title] = [title for title, payload in asked.buttons.items() if "no_limit" in payload]
    assert say(f"{title.upper()}!").kind == "route"


def test_a_search_that_only_leads_up_to_another_asks_nothing(mean):
    assert mean("<find> he has a fever, <find> any [pharmacy|what]?", **AT_KIASMA).kind == "places"


def test_a_thing_that_is_not_marked_is_still_looked_for(mean):
    assert mean("<find> and the pharmacy?", **AT_KIASMA)["places"][0]["tags"]["amenity"] == "pharmacy"


def test_an_old_search_does_not_fill_a_new_one(mean):
    assert mean("<find> a [cafe|what]", WAY, "<find along> is there a zzz?", **AT_KIASMA).kind == "question"


def test_a_denial_in_both_the_words_and_the_role_counts_once(mean):
    assert mean(f"{WAY} [車の少ない|avoid noisy]").trip["want"] == ["quiet"]


def test_a_place_found_for_later_is_gone_to_from_where_and_when_it_was_sought(mean):
    reply = mean(WAY, "<find> [pizza|what] near [there|near there] at [13:00|when]", "<pick> [1|number]")
    assert reply.ends[0] == "Ateneum" and reply.route["depart"][11:16] == "13:00"


def test_a_place_stays_known_when_the_plan_has_moved_on(mean):
    mean("<go> [Oodi|from] to [Helsinki Cathedral|to]", "<go> [Kiasma|from] to [Stockmann|to]")
    assert mean("<go> from the [church|from] to [Oodi|to]").ends[0] == "Helsinki Cathedral"


def test_a_loop_can_end_elsewhere(mean):
    mean("<go loop> [40 minutes|target] from [Kiasma|from]", **AT_KIASMA)
    reply = mean("<edit> end at a [bar|via kind] instead of [Kiasma|swap]", **AT_KIASMA)
    assert reply.ends[0] == "Kiasma" and reply.ends[1] and not reply.trip["via"]


def test_dropping_what_the_trip_lacks_avoids_no_guessed_place(mean):
    reply = mean(WAY, "<edit> drop the [bridge|drop]")
    assert reply.trip["avoid_places"] == [] and reply["not_honoured"]


def test_a_close_deadline_is_told_with_the_time_to_spare(mean):
    assert "to spare" in mean(f"{WAY} by [11:25|arrive]").text


def test_a_deadline_that_is_given_twice_is_no_period(mean):
    reply = mean("<tour> from [Kiasma|from]. We sail at [3pm|arrive], so back by [2:30|arrive]")
    assert reply["ends"][11:16] <= "14:30"


def test_without_its_destination_a_trip_ends_at_its_last_stop(mean):
    assert "Oodi" in mean(f"{WAY} via [Oodi|via]", "<edit> skip [Ateneum|drop]").ends[1]


def test_a_start_that_the_map_lacks_gives_way_to_the_position(mean):
    reply = mean("<go> from [Zzyzxville|from] to [Ateneum|to]", **AT_KIASMA)
    assert reply.kind == "route" and "Zzyzxville" in reply["not_honoured"][0]


def test_an_access_need_in_a_search_starts_no_trip_and_holds_for_the_next(mean):
    assert mean("<find> a [cafe|what], I use a [wheelchair|mode wheelchair]", **AT_KIASMA).trip is None
    assert mean(WAY).trip["mode"] == "wheelchair"


def test_words_with_no_value_start_no_trip(mean):
    assert mean("<edit> pink is best").kind == "out_of_scope"


def test_a_name_that_is_taken_for_a_kind_is_owned_up_to(mean):
    assert mean("<go> from The [Fishes|from] to [Ateneum|to]").ends[0] == "The Fishes"


@pytest.mark.parametrize(
    ("wish", "wanted"), [("[poco rumorosa|avoid]", "quiet"), ("[pochi|want] [semafori|want]", "few_lights")]
)
def test_a_wish_for_less_is_not_turned_round(mean, wish, wanted):
    assert mean(f"{WAY} {wish}").trip["want"] == [wanted]


def test_the_way_to_a_place_sought_for_a_wheelchair_has_no_steps(mean):
    reply = mean(
        "<find> a [bar|what], one of us is in a [wheelchair|filter]", "<pick> [1|number]", **AT_KIASMA
    )
    assert reply.trip["step_free"]


def test_a_guess_that_needs_a_plan_is_not_offered_without_one(do):
    doubt = {"do": "unsure", "said": "remind me at", "guesses": [{"do": "show"}, {"do": "edit"}]}
    assert (do(doubt).kind, do(doubt)["reason"]) == ("out_of_scope", "not_understood")
    do(go(at("Kiasma", "origin"), at("Oodi", "destination")))
    assert do(doubt).kind == "question"
