import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from engine.base.resources import shipped
from engine.language.checking import blanks
from engine.language.wording import own_phrases, wording


def test_a_spoken_phrase_needs_no_more_than_the_written_one():
    phrases = own_phrases("en").items()
    needs = {key: blanks(each["other"] if isinstance(each, dict) else each) for key, each in phrases}
    assert not [key for key in needs if not needs[key] <= needs[key.removeprefix("voice.")]]


def test_every_phrase_that_an_action_names_exists():
    code = "".join(file.read_text() for file in shipped("actions").rglob("*.py"))
    named = set(re.findall(r'(?:say|cannot|words)\(\s*"([\w.]+)"', code))
    assert len(named) > 50
    assert named <= wording("en").phrases.keys()


@pytest.mark.parametrize(
    ("language", "minutes", "metres", "expected"),
    [
        ("en", 0.2, 7, "1 min, 7 m"),
        ("en", 59.6, 996, "1 hr, 1 km"),
        ("it", 95, 2340, "1 h 35 min, 2,3 km"),
        ("ja", 90, 684, "1時間30分, 680m"),
        ("zh", 12, 12_000, "12分钟, 12公里"),
    ],
)
def test_amounts_are_rounded_and_written_as_locals_do(language, minutes, metres, expected):
    words = wording(language)
    assert f"{words.minutes(minutes)}, {words.metres(metres)}" == expected


def test_the_users_words_stay_text():
    assert "{city.folder}" in wording("en")("place.unknown", said="{city.folder}", city="Helsinki")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "today; tomorrow; Monday 4 January; 2 January 2028; 08:05; 119 min ago; a, b and c"),
        ("it", "oggi; domani; lunedì 4 gennaio; 2 gennaio 2028; 08:05; 119 min fa; a, b e c"),
        (
            "fi",
            "tänään; huomenna; maanantaina 4. tammikuuta; 2. tammikuuta 2028; "
            "8.05; 119 min sitten; a, b ja c",
        ),
        ("ja", "今日; 明日; 1月4日月曜日; 2028年1月2日; 8:05; 119分前; a、b、c"),
        ("zh", "今天; 明天; 1月4日星期一; 2028年1月2日; 08:05; 119分钟前; a、b、c"),
    ],
)
def test_days_times_and_lists_are_written_as_locals_do(language, expected):
    words, today = wording(language), date(2027, 1, 2)
    days = [words.day(today + timedelta(ahead), today) for ahead in (0, 1, 2, 365)]
    clock = words.clock(datetime(2027, 1, 2, 8, 5, tzinfo=ZoneInfo("Asia/Tokyo")))
    assert "; ".join([*days, clock, words.ago(7199), words.list(["a", "b", "c"])]) == expected


def test_a_count_chooses_its_own_form_before_its_plural():
    exits = [wording("en")("step.exit", count=count) for count in (1, 7)]
    assert exits == ["first exit", "exit number 7"]
    assert ["a lift" in wording("en")("level.lifts", count=count) for count in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("language", "key", "values", "expected"),
    [
        ("es", "time.at", {"clock": "1:05"}, "a la 1:05"),
        ("es", "time.at", {"clock": "11:05"}, "a las 11:05"),
        ("fr", "why.more", {"thing": "arbres"}, "plus d'arbres"),
        ("fr", "why.more", {"thing": "parcs"}, "plus de parcs"),
        ("en", "why.less", {"thing": "places to eat"}, "fewer places to eat"),
        ("en", "why.less", {"thing": "road traffic"}, "less road traffic"),
    ],
)
def test_a_word_fits_the_value_after_it(language, key, values, expected):
    assert wording(language)(key, **values) == expected


def test_a_sentence_starts_with_a_capital_whatever_fills_it():
    values = {"destination": "Oodi", "via": "", "time": "5 min", "mode": "jalan", "distance": "400 m"}
    assert wording("fi")("route.way", origin="sijaintisi", **values).startswith("Sijaintisi – Oodi")


def test_the_first_of_a_month_is_an_ordinal_in_french():
    words, today = wording("fr"), date(2026, 12, 20)
    assert [words.day(date(2027, 1, day), today) for day in (1, 11)] == [
        "vendredi 1er janvier",
        "lundi 11 janvier",
    ]
    assert words.full_date(date(2027, 1, 1)) == "1er janvier 2027"
