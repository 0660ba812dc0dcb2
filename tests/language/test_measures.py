import math
import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from cn2an import an2cn

from engine.language.codes import LANGUAGES
from engine.text.measures.finding import find_measures, find_when
from engine.text.measures.words import listed_words

NOW = datetime(2027, 1, 6, 15, 2, tzinfo=ZoneInfo("Europe/Rome"))  # a Wednesday


def measures(language, text):
    return [found[2:] for found in find_measures(text, language)]


@pytest.mark.parametrize(
    ("language", "kind", "value", "spellings"),
    [
        ("en", "duration", 90, "an hour and a half|one and a half hours|1h30|1.5 hrs|ninety minutes"),
        ("en", "duration", 45, "three quarters of an hour|forty-five mins|45m|30-45 minutes"),
        ("en", "duration", 30, "half an hour|a half hour|1/2 hour"),
        ("en", "distance", 2.5, "two point five km|2.5k|2,500 metres|2500m|two and a half kilometres"),
        ("en", "duration", 70, "1 hour 10 minutes|an hour and ten|1h 10m|70+ min|70-minute"),
        ("it", "duration", 90, "un'ora e mezza|un'ora e trenta|novanta minuti"),
        ("it", "duration", 30, "mezz'ora|mezzora|una mezzoretta|una trentina di minuti"),
        ("it", "duration", 120, "un paio d'ore|due orette"),
        ("it", "distance", 1.5, "1,5 km|un chilometro e mezzo|1.500 metri"),
        ("ja", "duration", 90, "1時間半|一時間三十分|９０分"),
        ("ja", "pace", 4, "時速4キロ"),
        ("zh", "duration", 90, "一个半小时|一小时三十分钟|一個半鐘頭|一点五小时"),
        ("zh", "duration", 30, "半个小时|两刻钟|二三十分钟"),
        ("zh", "distance", 3, "三千米|三公里|3000米"),
    ],
)
def test_every_spelling_gives_the_same_measure(language, kind, value, spellings):
    for text in spellings.split("|"):
        assert measures(language, text) == [(kind, value)], text


def test_any_number_of_minutes_reads_back():
    for minutes in random.Random(0).sample(range(1, 600), 80):
        hours, rest = divmod(minutes, 60)
        spellings = [
            ("zh", f"{an2cn(minutes)}分钟"),
            ("ja", f"{hours}時間{rest}分"),
            ("en", f"{hours} h and {rest} min"),
        ]
        for language, text in spellings:
            assert measures(language, text) == [("duration", minutes)], text


@pytest.mark.parametrize(
    ("meant", "en", "it", "ja", "zh"),
    [
        ("06 15:02", "leave now", "parto adesso", "今すぐ出発", "现在出发"),
        ("06 16:02", "in an hour", "tra un'ora", "1時間後に", "一个小时后"),
        ("06 17:00", "by 5 please|at five|5pm", "alle 5|entro le cinque", "5時に|17時", "五点|下午5点"),
        ("06 17:30", "half past five|at 5.30|5:30|at five thirty", "alle cinque e mezza", "5時半", "五点半"),
        ("06 17:45", "a quarter to six", "alle sei meno un quarto", "6時15分前", "差一刻六点|五点三刻"),
        ("06 17:50", "at ten to six|5:50 p.m.", "alle 17.50|alle 5 e 50", "17時50分", "五点五十"),
        ("06 21:00", "tonight|at 9 tonight", "stanotte|stasera alle 9", "今夜|今晩9時", "今晚|晚上九点"),
        ("06 21:30", "be back by 9:30 pm", "alle 9:30 di sera", "午後9時30分", "晚上9点30分"),
        ("07 00:00", "at midnight|tonight at 12", "a mezzanotte", "今夜12時|24時", "今晚十二点"),
        ("07 01:00", "tonight at 1|1 am", "stanotte all'una", "深夜1時", "明天凌晨一点"),
        ("07 05:30", "tomorrow at 05:30", "domani alle 05:30", "明日の05:30", "明天早上五点半"),
        ("07 08:00", "at 08:00|tomorrow I must be there by 8", "domattina alle 8", "明日8時", "明早八点"),
        ("07 09:00", "in the morning|tomorrow morning", "domani mattina", "明日の朝", "明天上午"),
        ("07 12:00", "at noon|12 pm", "a mezzogiorno", "正午|明日の昼", "中午|中午12点"),
        ("07 12:45", "tomorrow at quarter to one", "domani all'una meno un quarto", "明日12:45", "明天12:45"),
        (
            "07 20:00",
            "tomorrow evening at 8|at 8 tomorrow evening",
            "domani sera alle 8",
            "明日の夜8時",
            "明晚8点",
        ),
        (
            "08 08:15",
            "Friday at quarter past 8",
            "dopodomani alle 8 e un quarto",
            "金曜8時15分",
            "后天八点一刻",
        ),
        ("08 10:00", "the day after tomorrow|in two days", "dopodomani|tra 2 giorni", "2日後", "两天后"),
        ("08 15:30", "on Friday at 3:30", "venerdì alle 15:30", "明後日の午後3時半", "星期五下午三点半"),
        ("08 10:00", "8 January|Jan 8th|on the 8th", "l'8 gennaio", "1月8日|2027年1月8日", "一月八号"),
        ("08 10:00", "the eighth of January 2027|2027-01-08", "venerdì 8 gen", "8日の10時", "周五十点"),
        (
            "11 08:00",
            "next Monday at 8am",
            "lunedì prossimo alle otto",
            "来週の月曜の朝8時",
            "下周一早上八点",
        ),
        ("11 10:00", "make it Monday", "lunedì", "月曜日", "周一|星期一"),
        ("15 10:00", "Friday next week", "venerdì della prossima settimana", "来週の金曜日", "下周五"),
    ],
)
def test_times_mean_what_they_say(meant, en, it, ja, zh):
    for language, spellings in {"en": en, "it": it, "ja": ja, "zh": zh}.items():
        for text in spellings.split("|"):
            for told in (language, None):
                assert (when := find_when(text, told)), text
                assert f"{when.resolve(NOW):%Y-%m-%d %H:%M}" == f"2027-01-{meant}", (text, when)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "stop at 2 cafes|at 5 Main Street|walk in the sun|good morning|the 24 may be late|open 24/7"),
        ("en", "at one of the parks|night life|at 5 km/h|on the 5th floor|31 February|45.46, 9.19|at 99:99"),
        ("it", "alle 5 Vie|via 25 Aprile|a che ora chiude|un'ora|buona sera|2 ore e 10"),
        ("ja", "一時運転見合わせ|夜景|1時間|朝日|今井|1日コース"),
        ("zh", "安静一点|安静一点半小时|晚上好|十分安静|3号线|三点五公里"),
    ],
)
def test_what_only_looks_like_a_time_is_none(language, texts):
    for text in texts.split("|"):
        assert find_when(text, language) is None, text


def test_a_date_in_digits_is_read_in_the_order_of_its_language_if_it_can_be():
    days = [find_when(*said).date(NOW.date()) for said in [("2/8", "ja"), ("2/8", "it"), ("8/20", "en")]]
    assert [(day.month, day.day) for day in days] == [(2, 8), (8, 2), (8, 20)]


def test_spans_are_of_the_text_as_typed():
    text = "ｶﾞ: 2 hours 5 km, tomorrow at 8 with ３ stops"
    spans = [(text[start:end], kind) for start, end, kind, _ in find_measures(text)]
    assert spans == [
        ("2 hours", "duration"),
        ("5 km", "distance"),
        ("tomorrow at 8", "time"),
        ("３", "number"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_row_of_its_words_gives_spans_in_order_that_resolve(language):
    rng = random.Random(0)
    words = [word for phrases, _ in listed_words(language) for word in phrases.split(", ")]
    numbers = [
        "0",
        "1",
        "5",
        "12",
        "24",
        "31",
        "60",
        "2030",
        "999999",
        "8.30",
        "24:59",
        "十",
        "二三",
        "/",
        "-",
    ]
    for _ in range(300):
        text, reached = " ".join(rng.choice(rng.choice([words, numbers])) for _ in range(8)), 0
        for start, end, kind, value in find_measures(text, language):
            assert reached <= start < end <= len(text), text
            assert value.resolve(NOW).tzinfo if kind == "time" else 0 <= value < math.inf, text
            reached = end
