import pytest

from assistant.channels.attachments import drawing_of
from engine.finding.directory import Text
from engine.finding.facts import about, website
from tests.finding.conftest import TOWN

MUSEUM = {"words": "Glass Museum"}
TO_THE_END = {"form": "point", "point": TOWN["Z"].model_dump(), "role": "destination"}


def find(words="", **fields):
    return {"do": "find", "what": "places", "words": words, **fields}


def edit(*places, **fields):
    return {"do": "edit", "places": places, **fields}


def kind(words, role="via", **fields):
    return {"form": "nearest", "words": words, "role": role, **fields}


def names(reply):
    return [card["name"] for card in reply["places"]]


def stops(reply):
    return [place["name"] for place in reply.trip["via"]]


def test_a_search_is_refined_and_then_used(ask):
    assert names(ask(find("cafe"))) == ["Bean", "Kukka", "Corso"]
    assert set(names(ask(edit(changes=["others"])))) == {"Estate", "Alba", "Dolce"}
    assert "That is all" in ask(edit(changes=["others"])).text
    assert names(ask(edit(filters=[{"word": "open"}])))[0] == "Kukka"
    assert names(ask(edit(filters=[{"word": "outdoor seating"}]))) == ["Corso", "Estate"]
    assert names(ask(edit({"words": "Clock Tower", "role": "near"}))) == ["Estate", "Corso"]
    assert names(ask(edit(changes=["closer"]))) == ["Corso", "Estate"]
    assert "nothing closer" in ask(edit(changes=["closer"])).text
    assert ask({"do": "ask_place", "place": {"form": "item", "number": 2}}).trip is None
    there = ask(edit({"form": "there", "role": "destination"}, subject="trip", mode="bike"))
    assert (there.ends, there.trip["mode"], names(there)) == (["your location", "Estate"], "bike", ["Estate"])


def test_without_a_position_it_asks_where(ask):
    assert ask(find("toilet"), at=None).kind == "question"
    found = ask(edit({"words": "Bean"}), at=None)
    assert (found.kind, found["origin"]["name"], found.trip) == ("places", "Bean", None)
    assert len(drawing_of(found)["listed"]) == 2


def test_a_limit_a_time_and_a_count_are_kept(ask):
    near = ask(find("cafe", lengths=[{"amount": 6, "unit": "minutes", "role": "limit"}]))
    assert names(near) == ["Bean", "Alba"]
    assert "Closed today, opens tomorrow at 10:00" in near.text
    later = ask(find("cafe", count=1, depart={"days_ahead": 1, "hour": 11}))
    assert names(later) == ["Alba"] and "tomorrow at 11:00" in later.text


def test_a_search_keeps_the_trip_and_a_pick_along_it_adds_a_stop(ask):
    trip = ask(edit(TO_THE_END)).trip
    assert ask(find("cash", along_route=True)).trip == trip
    picked = ask({"do": "pick", "number": 1})
    assert (stops(picked), picked.trip["destination"]) == (["ATM"], trip["destination"])


@pytest.mark.parametrize(
    ("fields", "said", "is_recorded"),
    [
        ({"topics": ["hours"]}, "Glass Museum: Closed today, opens tomorrow at 10:00.", True),
        ({"topics": ["hours"], "when": {"weekday": 4}}, "Friday 11 June: Open 10:00–18:00", True),
        (
            {"topics": ["hours"], "when": {"days_ahead": 1, "hour": 17}},
            "Tomorrow at 17:00: Open 10:00–18:00.",
            True,
        ),
        ({"topics": ["fee", "access"]}, "12 EUR. Only partly wheelchair accessible.", True),
        ({"topics": ["address"]}, "High Street 9", True),
        ({"topics": ["dogs"]}, "not recorded.\nIts website may say: https://glass.example", False),
        ({"topics": ["booking"]}, "+49 89 1234", False),
        ({"topics": ["other"], "wishes": [{"word": "wifi"}]}, "Wi-Fi: not recorded.", False),
    ],
)
def test_what_was_asked_is_answered_or_said_not_to_be_recorded(ask, fields, said, is_recorded):
    reply = ask({"do": "ask_place", "place": MUSEUM, **fields})
    assert (reply.kind, reply["topics"], reply.trip) == ("place", fields["topics"], None)
    assert said in reply.text
    assert bool(reply["not_honoured"]) != is_recorded


def test_a_place_is_described_by_the_operators_text_and_stays_the_subject(ask):
    assert ask({"do": "ask_place"}).kind == "question"
    assert "Built in 1650." in ask(edit({"words": "Clock Tower"})).text
    assert names(ask({"do": "ask_place", "topics": ["hours"]})) == ["Clock Tower"]
    assert names(ask({"do": "ask_place", "place": {"words": "Glass"}})) == ["Glass Museum"]
    tap = {"form": "point", "point": TOWN["p"].model_dump()}
    assert "“whenever”" in ask({"do": "ask_place", "place": tap, "topics": ["hours"]}).text
    assert "http" not in ask({"do": "ask_place", "place": MUSEUM, "topics": ["website"]}, voice=True).text


def test_a_quality_is_answered_from_the_streets_with_its_caveat(ask):
    reply = ask(
        {
            "do": "ask_place",
            "place": {"words": "High Street"},
            "topics": ["other"],
            "wishes": [{"word": "safe"}],
        }
    )
    assert "the streets there" in reply.text and "no promise of safety" in reply.text


def test_an_article_is_cut_at_a_sentence_in_the_readers_language_and_keeps_its_credit():
    texts = [
        Text("wikipedia", f"{code} text. " + "More of it " * 40, f"by {code}", code) for code in ("fi", "it")
    ]
    assert about({"description": "A hall"}, texts, "it") == ("it text.", "by it")
    assert website({"website": "javascript:alert(1)"}) is None


def test_a_stop_of_a_kind_is_open_reachable_and_where_it_was_asked_for(ask):
    assert stops(ask(edit(TO_THE_END, kind("cafe", near={"words": "Kukka"})))) == ["Kukka"]
    level = ask(edit(step_free=True))
    assert (level.kind, stops(level)) == ("route", ["Corso"])
    assert stops(ask(edit({"words": "Clock Tower", "role": "near"}))) == [
        "Estate"
    ]  # Dolce has closed by then
    assert stops(ask(edit(kind("cafe", "drop"), kind("coffee", share=0.6)))) == ["Corso"]


def test_several_kinds_come_in_the_order_of_the_way(ask):
    reply = ask(edit(TO_THE_END, kind("supermarket"), kind("atm"), kind("zoo")))
    assert stops(reply) == names(reply) == ["ATM", "Quality Foods"]
    assert "zoo" in reply["not_honoured"][0]


def test_a_stop_remembers_its_kind(ask):
    seen = stops(ask(edit(TO_THE_END, kind("cafe"))))
    assert stops(ask(edit(pace="slow", mode="bike"))) == seen
    for again in (edit(kind("coffee", "swap")), edit(changes=["others"])):
        seen += stops(ask(again))
    assert len(set(seen)) == len(seen) == 3
    assert names(ask({"do": "ask_place", "place": {"words": "cafe"}, "topics": ["hours"]})) == seen[-1:]
    assert stops(ask(edit(kind("cafe", "drop")))) == []


def test_a_named_stop_can_be_swapped_by_its_kind_and_the_only_one_stays(ask):
    ask(edit(TO_THE_END, {"words": "Mirchi", "role": "via"}, kind("pharmacy")))
    assert "Mirchi" not in stops(ask(edit(kind("restaurant", "swap"))))
    kept = ask(edit(kind("pharmacy", "swap")))
    assert "Green Cross" in stops(kept) and "no other" in kept["not_honoured"][0]


def test_a_destination_of_a_kind_is_open_if_any_is(ask):
    assert ask(edit(kind("cafe", "destination"), filters=[{"word": "terrace"}])).ends[1] == "Corso"
    closed = ask(edit(kind("museum", "destination")))
    assert closed["places"][0]["open"] is False and "will be closed" in closed.text


@pytest.mark.parametrize(
    ("name", "topic", "said", "text"),
    [
        ("Corso", "other", "has it wifi and outdoor seating?", "Wi-Fi: not recorded. Outdoor seating: yes."),
        ("Bean", "other", "can we sit outside?", "Outdoor seating: no."),
        ("Bean", "other", "is it cash only?", "Cash payment: not recorded. Card payment: not recorded."),
        ("Verdura", "food", "ma hanno il senza glutine?", "Gluten free: not recorded."),
        ("Verdura", "food", "ヴィーガンメニューはありますか", "Vegan: yes."),
        ("Verdura", "other", "可以刷卡吗", "Card payment: not recorded."),
    ],
)
def test_each_feature_asked_about_is_answered_and_nothing_else(ask, name, topic, said, text):
    reply = ask({"do": "ask_place", "place": {"words": name}, "topics": [topic], "said": said})
    assert reply.text == f"{name} – {text}"
    assert bool(reply["not_honoured"]) == ("not recorded" in text)


def test_a_questions_words_add_topics_but_a_vague_word_or_a_name_asks_nothing(ask):
    def told(said, topic="other", place=MUSEUM):
        return ask({"do": "ask_place", "place": place, "topics": [topic], "said": said}).text

    assert told("what's their phone number?") == "Glass Museum: The phone number is +49 89 1234."
    assert "partly wheelchair" in told("is it step free?")
    assert "I can only tell" in told("is there a queue outside?")
    tap = {"form": "point", "point": TOWN["c"].model_dump() | {"name": "Dog Terrace"}}
    assert "I can only tell" in told("is the dog terrace busy?", place=tap)
    assert "12 EUR. A price for children is not recorded." in told("how much for children?", "fee")
    assert "not recorded" not in told("how much?", "fee")
    toilet = {"form": "point", "point": TOWN["w"].model_dump()}
    assert "There is a fee. The price is not recorded." in told("how much?", "fee", toilet)


def test_several_places_get_a_line_each(ask):
    ask(find("cafe"))
    asked = {"do": "ask_place", "place": {"form": "all_items"}, "topics": ["other"]}
    assert ask(asked | {"said": "do any of those have a terrace?"}).text.splitlines() == [
        "Bean – Outdoor seating: no.",
        "Kukka – Outdoor seating: not recorded.",
        "Corso – Outdoor seating: yes.",
    ]
