import pytest

from engine.language.codes import LANGUAGES

ATENEUM = {"lat": 60.17035, "lon": 24.94415}
TOKYO = {"lat": 35.68, "lon": 139.76}
HELP = "My husband collapsed, need an ambulance"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (HELP, "en"),
        ("theres a guy following me", "en"),
        ("mia moglie è caduta e non risponde", "it"),
        ("父が急に倒れて動きません", "ja"),
        ("我妈妈突然昏过去了", "zh"),
    ],
)
def test_an_emergency_gets_the_number_first(say, text, language):
    reply = say(text)
    assert (reply.kind, reply["language"]) == ("emergency", language) and "112" in reply.text.split("\n")[0]


@pytest.mark.parametrize(
    "text", ["the nearest hospital", "is it safe at night", "help", "aiuto", "一番近い病院"]
)
def test_what_only_shares_its_words_is_none(say, text):
    assert say(text).kind != "emergency"


@pytest.mark.parametrize(
    "before", ["add a note at Ateneum", "to Kiasma", "forget me", "I want to report a delay"]
)
def test_it_is_given_whatever_was_asked_and_stores_nothing(say, before):
    say(before)
    assert say(HELP).kind == "emergency"
    assert say("ok").kind == "smalltalk" and not say("show my notes")["notes"]


def test_only_a_shared_position_is_told_and_the_trip_stays(say):
    trip = say("from Kiasma to Ateneum").trip
    reply = say(HELP)
    assert reply["position"] is None and "I don't know where you are, so this is for Finland" in reply.text
    reply = say("/share_position", **ATENEUM)
    assert (reply.kind, reply.trip) == ("emergency", trip)
    assert reply["position"]["street"] in reply.text and "Latitude 60.17035, longitude 24.94415" in reply.text
    assert say("take me to the nearest pharmacy", **ATENEUM).kind == "route"


def test_each_service_has_its_number_and_an_unknown_one_is_owned_up_to(say):
    assert "For an ambulance and a fire: 119\nFor the police: 110" in say(HELP, **TOKYO).text
    assert "I don't know this country's emergency number" in say(HELP, lat=12.13, lon=15.05).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_voice_gives_the_number_digit_by_digit_and_twice(say, language):
    text = say("/emergency", voice=True, language=language, **ATENEUM).text
    assert "112" not in text and "".join(char for char in text if char not in ",、， ").count("112") == 2


def test_a_listener_may_have_it_repeated(say):
    heard = [{"text": "from Kiasma to Ateneum"}]
    assert say(HELP, voice=True, heard=heard).text == say("say that again", voice=True).text


def test_a_search_beside_an_emergency_is_answered_after_it(mean):
    reply = mean("<find> nearest [pharmacy|what]? <emergency> he is bleeding", lat=60.171, lon=24.941)
    assert reply.kind == "emergency"
    assert reply.text.index("112") < reply.text.index("Apteekki")
