"""What commands mean after one another: references, new trips, open questions and what cannot be done."""

import json

import pytest

from engine.language.codes import LANGUAGES
from engine.language.folders import read_language
from tests.dialogue.conftest import at, edit, go

AT_KIASMA = {"lat": 60.1720, "lon": 24.9370}
WAY = go(at("Kiasma", "origin"), at("Ateneum", "destination"))
TOUR = {"do": "edit", "subject": "tour", "new": True, "lengths": [{"amount": 120, "unit": "minutes"}]}
FROM_KIASMA = edit(at("Kiasma", "origin"))
LIMIT = {"amount": 40, "unit": "minutes", "role": "limit"}
RUN = go(wishes=[{"word": "jogging"}], lengths=[{"amount": 2, "unit": "km", "role": "target"}])
NEVER_MIND, UNDO = {"do": "never_mind"}, {"do": "undo"}


def ref(form, role=None, **fields):
    return {"form": form, "role": role, "words": form} | fields


def find(words):
    return {"do": "find", "what": "places", "words": words, "said": "a cafe and a pharmacy"}


def names(places):
    return [place["name"] for place in places]


@pytest.mark.parametrize("order", [1, -1])
def test_details_belong_to_the_request_beside_them(do, order):
    reply = do(*[FROM_KIASMA, TOUR, edit(step_free=True)][::order])
    assert (reply.kind, reply["origin"]["name"], reply["step_free"]) == ("tour", "Kiasma", True)
    assert reply["not_honoured"] == []


def test_several_searches_make_one_list(do):
    reply = do(find("cafe"), find("pharmacy"), FROM_KIASMA)
    assert [card["tags"]["amenity"] for card in reply["places"]] == ["cafe"] * 2 + ["pharmacy"] * 2
    assert f"3. {reply['places'][2]['name']}" in reply.text
    assert do({"do": "pick", "number": 3}).ends == ["Kiasma", reply["places"][2]["name"]]


def test_there_is_what_the_clause_before_was_about(do):
    ask = {"do": "ask_place", "place": at("Ateneum"), "topics": ["hours"]}
    reply = do(ask, go(ref("there", "destination")), FROM_KIASMA)
    assert (reply.kind, reply.ends) == ("route", ["Kiasma", "Ateneum"]) and "Open" in reply.text


def test_a_way_with_no_end_named_goes_to_the_place_just_asked_about(do):
    do(WAY)
    reply = do({"do": "ask_place", "place": at("Stockmann")}, go(arrive={"hour": 13}))
    assert reply.ends == ["Kiasma", "Stockmann"]


def test_the_way_back_from_a_tour_starts_at_its_last_stop(do):
    stops = names(do(TOUR, FROM_KIASMA)["stops"])
    reply = do({"do": "edit", "subject": "tour", "said": "enough of that"}, go(ref("start", "destination")))
    assert reply.ends == [stops[-1], "Kiasma"] and "enough of that" in reply["not_honoured"][0]


def test_a_start_at_the_users_position_moves_on_after_a_pick(do):
    do(find("cafe"), metadata=AT_KIASMA)
    do({"do": "pick", "number": 1}, metadata=AT_KIASMA)
    reply = do(go(at("Stockmann", "destination")), metadata={"lat": 60.17, "lon": 24.9442})
    assert reply.trip["origin"]["lon"] == 24.9442


def test_of_two_destinations_the_first_is_a_stop(do):
    reply = do(WAY, go(at("Stockmann", "destination")))
    assert (reply.ends, names(reply.trip["via"])) == (["Kiasma", "Stockmann"], ["Ateneum"])


def test_a_request_waits_for_the_answer_or_is_named(do):
    asking = (go(at("Ateneum", "destination")), {"do": "hand_off", "to": "gpx", "said": "to my watch"})
    do(*asking)
    assert "to my watch" in do({"do": "ask_transit"})["not_honoured"][0]
    assert do(*asking).kind == "question"
    assert do({"do": "background", "said": "hang on"}).kind == "smalltalk"
    reply = do(edit(at("Kiasma")))
    assert reply.ends == ["Kiasma", "Ateneum"] and "<trkpt" in reply["handoff"]["gpx"]


@pytest.mark.parametrize("lead", ["deny", "affirm", "never_mind"])
def test_a_word_that_leads_a_request_is_not_answered_by_itself(do, lead):
    do(WAY)
    reply = do({"do": lead}, edit(ref("there", "drop"), at("Stockmann")))
    assert reply.ends == ["Kiasma", "Stockmann"] and reply.text.startswith("From Kiasma")


def test_the_lodging_is_asked_for_once(do):
    home = go(ref("lodging", "destination"))
    assert do(FROM_KIASMA, home)["field"] == "lodging"
    reply = do(edit(at("Hotel Kämp"), step_free=True))
    assert (reply.ends, reply.trip["step_free"]) == (["Kiasma", "Hotel Kämp"], True)
    do(WAY)
    assert do(home).ends == ["Kiasma", "Hotel Kämp"]


def test_the_lodging_may_be_told_unasked_or_be_the_start(do):
    assert do(edit(ref("lodging"), at("Hotel Kämp")))["topic"] == "lodging"
    do(WAY)
    assert do(edit(ref("lodging", "origin"))).ends == ["Hotel Kämp", "Ateneum"]
    do({"do": "start_over"}, WAY)
    do(go(ref("lodging", "destination")))
    assert do(edit(ref("start"))).ends == ["Ateneum", "Kiasma"]


def test_all_of_a_list_can_be_visited_and_dropped(do):
    spots = do({"do": "find", "what": "sights", "places": [at("Kiasma", "near")]})["spots"]
    trip = do(go(ref("all_items", "destination"))).trip
    assert names([*trip["via"], trip["destination"]]) == names(spots)
    assert do(edit(ref("all_items", "drop"))).trip["via"] == []


def test_a_place_nearby_tells_namesakes_apart_and_is_no_start(do):
    reply = do(go(at("Kiasma", "origin"), at("Hesburger", "destination"), at("Kamppi Chapel", "near")))
    assert (reply.ends, reply.trip["via"], reply["not_honoured"]) == (["Kiasma", "Hesburger"], [], [])
    again = do(edit(at("Zorblax", "near")))
    assert again.trip == reply.trip and "Zorblax" in again["not_honoured"][0]


def test_a_new_trip_keeps_the_wish_but_no_stop_limit_or_time(do):
    do(WAY, edit(at("Stockmann", "via"), lengths=[LIMIT], depart={"hour": 15}, wishes=[{"word": "quiet"}]))
    same = do(go(ref("there", "destination"), mode="bike")).trip
    assert same["via"] and same["max_minutes"] and same["depart"]
    trip = do(go(at("Kamppi Chapel", "destination"))).trip
    assert (trip["via"], trip["max_minutes"], trip["depart"], trip["want"]) == ([], None, None, ["quiet"])


@pytest.mark.parametrize("before", [WAY | {"mode": "bike"}, TOUR, find("cafe")])
def test_a_run_is_a_loop_whatever_is_in_focus_and_the_next_trip_is_no_run(do, before):
    do(before, FROM_KIASMA)
    reply = do(RUN)
    assert (reply.ends, reply.trip["loop_km"], reply.trip["mode"]) == (["Kiasma", None], 2, "walk")
    trip = do(go(at("Ateneum", "destination"))).trip
    assert (trip["want"], trip["pace_kmh"], trip["loop_km"]) == ([], None, None)


def test_a_tour_stays_in_focus_while_it_is_followed(do):
    stops = names(do(TOUR, FROM_KIASMA)["stops"])
    assert names(do({"do": "show_route"})["stops"]) == stops
    assert all(stop in do({"do": "guide"}).text for stop in stops[-1:])
    moves = ({"do": "guide", "step": step} for step in ("next", "next", "previous", "next"))
    assert [do(move)["steps"][0]["index"] for move in (*moves, UNDO)] == [0, 1, 0, 1, 0]
    do({"do": "pick", "number": 1})
    assert names(do(edit(ref("item", "drop", number=2)))["stops"]) == [stops[0], *stops[2:]]


def test_after_a_search_the_last_plan_is_still_the_plan(do):
    trip = do(WAY).trip
    do(TOUR, FROM_KIASMA)
    [cafe, *_] = do(find("cafe") | {"along_route": True})["places"]
    reply = do(edit(ref("item", "via", number=1)))
    assert cafe["name"] in names(reply["stops"]) and reply.trip == trip
    do(find("cafe"))
    do({"do": "ask_route", "topics": ["duration"]})
    assert do(edit(depart={"hour": 14})).kind == "tour"


def test_an_unknown_name_is_no_dead_end(do):
    trip = do(WAY).trip
    lost = go(at("Zorblax", "origin"), at("Stockmann", "destination"))
    do(lost)
    assert do(NEVER_MIND).trip == trip
    do(lost)
    reply = do(edit(mode="bike"))
    assert (reply["field"], reply["reason"]) == ("origin", "missing")
    do({"do": "ask_transit"})
    assert do(edit(at("Kiasma"))).ends == ["Kiasma", "Stockmann"]


@pytest.mark.parametrize("after", [{"do": "deny"}, edit(step_free=True)])
def test_a_tour_stands_without_a_stop_that_is_not_found(do, after):
    do(TOUR, FROM_KIASMA)
    assert do(edit(at("Zorblax", "via"))).kind == "question"
    reply = do(after)
    assert reply.kind == "tour" and "Zorblax" in reply["not_honoured"][0]


def test_a_notes_text_may_read_like_a_route(do):
    do({"do": "add_note"})
    reply = do(go(at("harbour", "destination"), said="Great view towards the harbour"))
    assert (reply["field"], reply.trip) == ("note_place", None)


def test_a_doubt_is_asked_with_buttons_that_skip_no_confirmation(do, dialogue):
    reply = do({"do": "unsure", "said": "hm", "guesses": [WAY, {"do": "forget_me"}]})
    assert (reply["field"], list(reply.buttons)) == ("meaning", ["Route to Ateneum", "Erase my data"])
    pressed = [
        {"do": "unsure"} | json.loads(payload.removeprefix("/unsure")) for payload in reply.buttons.values()
    ]
    assert do(pressed[1], is_payload=True)["field"] == "confirm"
    assert do(pressed[0], is_payload=True).ends == ["Kiasma", "Ateneum"]


@pytest.mark.parametrize(
    ("said", "kind", "first"),
    [
        ("book a table at Hotel Kämp", "place", "Hotel Kämp"),
        ("call them", "place", "Ateneum"),
        ("そこに電話して", "place", "Ateneum"),
        ("chiamami un taxi", "places", None),
        ("call grandma", "out_of_scope", None),
        ("will it rain?", "out_of_scope", None),
    ],
)
def test_what_cannot_be_done_gets_the_nearest_useful_thing(do, said, kind, first):
    trip = do(WAY).trip
    reply = do({"do": "cannot", "said": said})
    assert (reply.kind, reply.trip) == (kind, trip) and reply["not_honoured"]
    if kind == "places":
        assert reply["places"][0]["tags"]["amenity"] == "taxi"
    elif first:
        assert reply["places"][0]["name"] == first and "phone" in reply["topics"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_taxi_rank_is_found_in_each_language(do, language):
    reply = do({"do": "cannot", "said": "taxi"}, languages=[language], metadata=AT_KIASMA)
    assert {card["tags"]["amenity"] for card in reply["places"]} == {"taxi"}


def test_events_are_not_known_and_sights_are_offered(do):
    reply = do({"do": "find", "what": "events"})
    assert reply["spots"] and "events" in reply["not_honoured"][0]


def test_the_language_holds_if_the_message_may_be_in_it(do):
    told = (["ja"], ["zh", "ja"], [], ["zh"], ["it", "en"])
    assert [do({"do": "affirm"}, languages=each)["language"] for each in told] == ["ja"] * 3 + ["zh", "it"]


def test_a_language_that_we_lack_is_told_so_and_changes_nothing(do):
    unspoken = read_language("other", "unspoken")
    assert {"sv", "pl"} <= unspoken.keys() - set(LANGUAGES)
    for code, phrase in unspoken.items():
        reply = do(WAY, languages=[code])
        assert (reply.kind, reply.trip, reply["language"]) == ("out_of_scope", None, "en")
        assert reply.text.startswith(phrase.partition("{")[0]) and "日本語" in reply.text
    assert do({"do": "emergency"}, languages=["sv"]).kind == "emergency"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("sv", "Hej, jag skulle vilja promenera till domkyrkan utan trappor"),
        ("ru", "Как пройти к собору?"),
        ("pt", "Quero ir a pé até a catedral, por favor"),
        ("nl", "Ik wil naar het station lopen"),
        ("ko", "대성당에 어떻게 가요?"),
    ],
)
def test_a_language_that_we_lack_is_told_by_its_words_or_its_script(say, code, text):
    assert say(text).text.startswith(read_language("other", "unspoken")[code].partition("{")[0])


def test_a_remark_that_is_taken_for_a_wish_gets_no_guess(mean):
    reply = mean("<go> walk my dog from [Kiasma|from] to [Oodi|to], somewhere [he can drink|want]")
    assert not reply.trip["want"] and "he can drink" in "".join(reply["not_honoured"])
