import pytest

from engine.operations.answers import QuestionRequest, find_answers
from engine.text.encoder import download_model
from tests.content.conftest import load


@pytest.fixture(autouse=True)
def answers(city):
    load(city, "answers")


WALK = "<go> from [Kiasma|from] to [Ateneum|to]"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<cannot> can I drink the water from the tap?", "on water"),
        ("<ask_place other> is the tap water safe?", "on water"),
        ("<ask_route other> 水道水は飲めますか", "on water"),
        ("<find> where can I buy the [city card|what]", "on the card"),
        ("<go> how do I get from the [airport|from] to the [city centre|to]?", "on the airport"),
    ],
)
def test_an_answer_stands_in_where_there_was_none_and_changes_no_plan(mean, text, answer):
    trip, reply = mean(WALK).trip, mean(text)
    assert answer in reply.text
    assert (reply.kind, reply.trip, reply["not_honoured"]) == ("answer", trip, [])


def test_it_is_in_the_visitors_language(say):
    assert "水についての見本の回答です。" in say("水道水は飲めますか").text


def test_it_goes_beside_a_route_or_a_search_and_never_in_its_place(mean):
    reply = mean(f"{WALK} <cannot> and do I have to tip in restaurants")
    assert reply.kind == "route" and "on tipping" in reply.text and not reply["not_honoured"]
    reply = mean("<find> Where can I find a [pharmacy|what] at night?")
    assert reply.kind == "places" and reply["places"] and "on pharmacies" in reply.text
    reply = mean("<find> find a [pharmacy|what]")
    assert reply.kind == "places" and "Sample" not in reply.text


@pytest.mark.parametrize(("act", "kind"), [("emergency", "emergency"), ("help", "smalltalk")])
def test_no_answer_is_given_for_what_may_be_an_emergency(mean, act, kind):
    reply = mean(f"<{act}> What do I do in an emergency?")
    assert reply.kind == kind and "Sample" not in reply.text


def test_a_near_miss_is_offered_and_given_on_request(mean):
    reply = mean("<cannot> do I need to tip in hotels?")
    assert "Sample" not in reply.text and list(reply.buttons) == ["Do I need to tip in restaurants?"]
    assert "on tipping" in mean("<yes> yes").text


def test_a_question_that_was_open_outlasts_an_answer(mean):
    mean("<ask_place hours> when does it open?", "<cannot> Do I need to tip in restaurants?")
    assert mean("<edit> [Ateneum|place]")["topics"] == ["hours"]


@pytest.mark.parametrize(
    ("question", "fit"),
    [
        ("Is tap water safe to drink in Helsinki, please?", "same"),
        ("is the tap water safe?", "sure"),
        ("is the sea water safe to drink?", "near"),
        ("is the tap water safe to pour?", "near"),
        ("how much is the city card?", "near"),
        ("how do I get to the airport from the city centre?", "near"),
        ("what is the weather like?", None),
    ],
)
def test_other_words_are_at_most_near(city, question, fit):
    assert find_answers(city, QuestionRequest(question=question)).fit == fit


@pytest.mark.model
def test_the_model_reads_a_question_in_a_language_that_the_office_did_not_write(city, monkeypatch):
    monkeypatch.delenv("WAYWORD_MODEL")
    download_model()
    for question in ("シティカードはどこで買えますか？", "在哪里可以买到城市卡？"):
        assert "on the card" in find_answers(city, QuestionRequest(question=question)).answers[0].text
    for question in ("Do I need to tip in taxis?", "河水可以喝吗"):
        assert find_answers(city, QuestionRequest(question=question)).fit in ("near", None)
