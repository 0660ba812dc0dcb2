"""Conversations about trips, on the demo city."""

import json

import pytest

WALK = "a quiet walk from Kamppi Chapel to Ateneum"
FAR = "a quiet walk from Kamppi Chapel to Helsinki Cathedral"
ROUNDABOUT = "a quiet walk from Kiasma to Senate Square"  # the quiet way is not the quickest
LOOP = "a 2 km loop from Ateneum"
AT_KIASMA = {"lat": 60.1720, "lon": 24.9370}


def near(place, lat, lon):
    return abs(place["lat"] - lat) < 0.001 and abs(place["lon"] - lon) < 0.002


def is_ateneum(place):
    return near(place, 60.1700, 24.9442)


def is_kiasma(place):
    return near(place, **AT_KIASMA)


def test_a_route_tells_its_time_distance_and_what_the_detour_buys(say):
    reply = say(ROUNDABOUT)
    assert (reply.kind, reply.trip["want"]) == ("route", ["quiet"])
    assert f"{round(reply.route['minutes'])} min on foot" in reply.text
    assert "beside traffic" in reply.text and "out of 100" not in reply.text


def test_only_what_is_missing_is_asked_for(say):
    reply = say("I want a quiet walk to Ateneum within 30 minutes")
    assert (reply.kind, reply["field"], reply["reason"]) == ("question", "origin", "missing")
    trip = say("Kiasma").trip
    assert is_kiasma(trip["origin"]) and is_ateneum(trip["destination"])
    assert (trip["want"], trip["max_minutes"]) == (["quiet"], 30)


def test_the_users_position_is_the_start_and_moves_on_with_them(say):
    assert is_kiasma(say("take me to Ateneum", **AT_KIASMA).trip["origin"])
    assert is_ateneum(say("take me to Kamppi Chapel", lat=60.17, lon=24.9442).trip["origin"])


def test_here_without_a_position_is_asked_for(say):
    assert say("from here to Ateneum")["field"] == "origin"
    assert is_kiasma(say("from here", **AT_KIASMA).trip["origin"])


def test_the_nearest_waits_for_the_start(say):
    assert say("take me to the nearest pharmacy")["field"] == "origin"
    assert say("from Ateneum").route["distance_m"] < 500


def test_an_unknown_place_is_asked_about_and_never_guessed(say):
    reply = say("from Kiasma to Zorblax Tower")
    assert (reply["field"], reply["reason"], reply["said"]) == ("destination", "unknown", "Zorblax Tower")
    assert is_ateneum(say("Ateneum").trip["destination"])


def test_an_unknown_stop_can_be_left_out(say):
    before = say(WALK).trip
    assert say(say("via Zorblax Tower").buttons["Leave it out"]).trip == before


@pytest.mark.parametrize("answer", ["the second one", "2", '/pick{"number":2}'])
def test_namesakes_are_offered(say, answer):
    question = say("from Hesburger to Ateneum")
    assert question["reason"] == "ambiguous" and len(set(question.buttons)) == len(question["candidates"])
    assert say(answer).trip["origin"] == question["candidates"][1]


def test_a_guess_is_owned_up_to(say):
    reply = say("from Kiasma to Atenuem")
    assert reply["readings"][0]["said"] == "Atenuem" and "I read “Atenuem” as" in reply.text


def test_edits_keep_the_rest_of_the_trip_and_can_be_undone(say):
    first = say(WALK).trip
    assert say("greener").trip == first | {"want": ["quiet", "green"]}
    assert say("by bike").trip == first | {"want": ["quiet", "green"], "mode": "bike"}
    assert say("undo", "undo").trip == first
    assert say("undo").kind == "smalltalk"


def test_the_way_back_turns_the_stops_round_too(say):
    there = say("from Kamppi Chapel to Helsinki Cathedral via Kiasma and Ateneum").trip
    back = say("/reverse_route").trip
    assert (back["origin"], back["via"]) == (there["destination"], there["via"][::-1])


def test_a_later_stop_goes_where_it_adds_least_and_can_be_dropped(say):
    first, second = say(FAR, "stop by Ateneum", "and pass by Kiasma").trip["via"]
    assert is_kiasma(first) and is_ateneum(second)
    assert say("skip Kiasma").trip["via"] == [second]
    assert say("/drop_stops").trip["via"] == []


def test_a_wish_replaces_its_opposite(say):
    assert say(WALK, '/plan_route{"wish":"noisy"}').trip["want"] == ["noisy"]


def test_shorter_keeps_the_wish_and_ends_at_the_quickest(say):
    minutes = [say(ROUNDABOUT).route["minutes"], *(say("/shorten_route").route["minutes"] for _ in range(4))]
    assert minutes == sorted(minutes, reverse=True) and minutes[1] < minutes[0]
    assert say("/show_trip").trip["want"] == ["quiet"]
    assert say("/drop_wishes").route["minutes"] == pytest.approx(minutes[-1], abs=0.2)
    assert "already the quickest" in say("/shorten_route").text


def test_shorter_does_not_hold_a_later_longer_trip_to_its_minutes(say):
    assert say(WALK, "/shorten_route", "via Helsinki Cathedral").kind == "route"


def test_an_impossible_limit_gets_the_least_that_works(say):
    reply = say(f"{FAR} within 2 minutes")
    assert (reply.kind, reply["reason"], reply.trip["max_minutes"]) == ("no_route", "too_long", 2)
    assert reply["needs_minutes"] - 1 < say("yes").route["minutes"] <= reply["needs_minutes"]
    assert say("/lift_limit").trip["max_minutes"] is None


def test_a_loops_length_changes_in_its_own_unit(say):
    assert say(LOOP, "make it 3").trip["loop_km"] == 3
    trip = say("make it half an hour").trip
    assert (trip["loop_km"], trip["loop_minutes"], trip["destination"]) == (None, 30, None)
    trip = say("go to Kiasma instead").trip
    assert trip["loop_minutes"] is None and is_kiasma(trip["destination"])


def test_a_new_trip_keeps_the_wheelchair_but_not_the_limit(say):
    trip = say("by wheelchair from Kiasma to Ateneum within 20 minutes", FAR).trip
    assert (trip["mode"], trip["max_minutes"]) == ("wheelchair", None)


def test_another_route_can_be_chosen_and_is_the_one_directed(say):
    now = "2030-06-15T11:00"  # a route has its times
    first, second = say(FAR, now=now), say("/other_route", now=now)
    assert second["selected"] == 1 and second.route != first.route
    assert [s["text"] for s in say("/directions", now=now)["steps"]] == [
        s["text"] for s in second.route["steps"]
    ]
    assert say("the first one", now=now).route == first.route


def test_a_front_end_can_set_points_and_reopen_a_trip(say):
    trip = say(f"{FAR} via Kiasma").trip
    say("/start_over", LOOP)
    assert say(f"/set_trip{json.dumps(trip)}").trip == trip
    moved = say('/set_trip{"origin": {"lat": 60.17, "lon": 24.9442}}').trip
    assert is_ateneum(moved["origin"]) and moved["destination"] == trip["destination"]


def test_a_point_outside_the_city_is_refused(say):
    assert say(WALK, '/set_trip{"origin": {"lat": 24.9, "lon": 60.1}}')["reason"] == "far_from_street"


def test_what_is_not_honoured_is_named(say):
    reply = say(WALK, '/plan_route{"wish":"zzyzx"}')
    assert reply.trip["want"] == ["quiet"] and "zzyzx" in reply["not_honoured"][0]


def test_safe_promises_nothing(say):
    assert "no promise of safety" in say("a safe walk from Kiasma to Ateneum").text
    assert "no promise of safety" in say("/explain_route").text


def test_a_trip_outlives_other_topics(say):
    trip = say(WALK).trip
    kinds = [say(text).kind for text in ("where is it lively?", "write me a poem", "thanks")]
    assert kinds == ["streets", "out_of_scope", "smalltalk"]
    assert say("make it greener").trip == trip | {"want": ["quiet", "green"]}


def test_why_gives_evidence(say):
    reply = say("a green walk from Kamppi Chapel to Helsinki Cathedral", "why this way?")
    [green] = reply["comparisons"]
    assert green["score"] > green["shortest_score"]
    assert reply["evidence"][0]["name"] in reply.text


def test_steps_come_one_at_a_time(say):
    count = say(WALK, "/directions")["step_count"]
    assert [say(text)["steps"][0]["index"] for text in ("/next_step", "ok", "/repeat")] == [0, 1, 1]
    assert "arrived" in say(*["/next_step"] * (count - 1)).text


def test_how_far_counts_from_the_users_position(say):
    reply = say(FAR)
    line = reply["routes"]["features"][0]["geometry"]["coordinates"]
    assert "From where you are, about" in say("/how_far", lon=line[-9][0], lat=line[-9][1]).text
    say('/guide{"step":"next"}')
    left = [say("/how_far", lon=lon, lat=lat)["remaining_m"] for lon, lat in (line[0], line[-9], line[-1])]
    assert left[0] == pytest.approx(reply.route["distance_m"], rel=0.01) and left[0] > left[1] > left[2] == 0


def test_a_listed_street_can_be_gone_to(say):
    street = say("where is it lively?")["streets"][1]
    assert say("the second one", **AT_KIASMA).trip["destination"]["name"] == street["name"]


@pytest.mark.parametrize(
    ("language", "request_", "unit"),
    [
        ("it", "Vorrei andare a piedi fino all'Ateneum", "a piedi"),
        ("ja", "Ateneumまで行きたい", "徒歩"),
        ("zh", "我想去Ateneum", "步行"),
    ],
)
def test_the_language_holds_through_a_bare_name(say, language, request_, unit):
    reply = say(request_, "Kiasma", language="en-GB")
    assert (reply.kind, reply["language"]) == ("route", language) and unit in reply.text


def test_the_clients_language_counts_when_it_changes(say):
    assert [say("/greet", language=tag)["language"] for tag in ("zh-TW", "sv", "it")] == ["zh", "zh", "it"]


@pytest.mark.parametrize("language", ["en", "ja", "zh", "it"])
def test_the_examples_work(say, language):
    examples = say("/greet", language=language).buttons.values()
    assert [say(example).kind for example in examples] == ["route", "route", "streets", "spots"]


def test_a_run_is_timed_at_a_runners_pace(say):
    reply = say('/plan_route{"wish":"jogging","duration":10}', **AT_KIASMA)
    assert "at 9 km/h" in reply.text and reply.route["distance_m"] > 1200
    assert say("/drop_wishes").trip["pace_kmh"] is None


def test_a_bare_name_corrects_the_place_just_named(say):
    trip = say(FAR, "start from Stockmann", "Kiasma").trip
    assert is_kiasma(trip["origin"]) and "Cathedral" in trip["destination"]["name"]


def test_a_tapped_point_is_named(say):
    assert say(FAR, f"/set_trip{json.dumps({'origin': AT_KIASMA})}").trip["origin"]["name"]


def test_via_before_a_name_is_a_stop(say):
    [stop] = say(FAR, "via Kiasma").trip["via"]
    assert is_kiasma(stop)


def test_a_side_remark_does_not_hold_up_a_change(say):
    reply = say(LOOP, '/plan_route{"place":"my knees ache","distance":1}')
    assert (reply.kind, reply.trip["loop_km"]) == ("route", 1) and "my knees ache" in reply["not_honoured"][0]


def test_a_time_given_before_the_places_is_a_limit(say):
    trip = say('/plan_route{"duration":25}', WALK).trip
    assert (trip["max_minutes"], trip["loop_minutes"]) == (25, None)


@pytest.mark.parametrize("entities", ['{"number":4}', '{"place":"Zorblax"}', '{"wish":"zzyzx"}'])
def test_stray_words_do_not_start_a_trip(say, entities):
    assert say(f"/plan_route{entities}").kind == "out_of_scope"
