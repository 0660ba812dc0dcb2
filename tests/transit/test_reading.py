import random

import pytest

from engine.base.errors import WaywordError
from engine.transit.messages.reader import EventReader
from engine.transit.messages.vocabulary import Vocabulary
from engine.transit.views import EventView
from tests.transit.labelled import is_read_right, labelled
from tests.transit.town import at

NOW = at("12:00")


@pytest.fixture(scope="module")
def read(demo):
    reader = EventReader(Vocabulary(), demo.transit.catalogue)
    return lambda text: reader.read(text, NOW)


@pytest.mark.parametrize(("name", "misses"), [("a", 0), ("b", 1)])
def test_labelled_messages(read, name, misses):
    wrong = [each.text for each in labelled(name) if not is_read_right(each, read(each.text).event)]
    assert len(wrong) <= misses, wrong


def test_kinds(read):
    kinds = [(each.text, each.reading) for each in labelled("a") if each.reading.islower()]
    assert [(text, read(text).kind) for text, _ in kinds] == kinds


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("At 4 pm the 9 was 10 minutes late and it is still delayed", ["9"]),
        ("Tram 4, 10 minutes late", ["4"]),
        ("Die Linien 2 und 4 fallen aus", ["2", "4"]),
        ("The 7:10 tram is delayed", []),
        ("3 trams are stuck at platform 2", []),
        ("0925 Lines 6 and 6T delayed, tickets are 2.80", ["6", "6T"]),
        ("Il 3 marzo tram deviati", []),
        ("9時10分現在、4番が5分遅れ", ["4"]),
        ("2、4号线晚点10分钟", ["2", "4"]),
        ("Metro line 1 is delayed", ["M1"]),
        ("#busX73: rallentamenti (coll. #tram3)", ["X73"]),
        ("Delays on the Central Line, take the Red Line", ["Central Line"]),
    ],
)
def test_a_line_is_no_time_or_count(read, text, lines):
    assert read(text).event.lines == lines


@pytest.mark.parametrize(
    ("text", "mode", "stops", "direction"),
    [
        (
            "M1 towards Vuosaari: no service between Kamppi and Rautatientori",
            "metro",
            ["Kamppi", "Rautatientori"],
            "Vuosaari",
        ),
        ("#tram4 > Katajanokka: fermo a Lasipalatsi", "tram", ["Lasipalatsi"], "Katajanokka"),
        ("山手線外回りは新宿〜渋谷間で運転見合わせ", None, ["新宿", "渋谷"], "outer loop"),
        ("往浦东方向的地铁在人民广场站停运", "metro", ["人民广场"], "浦东"),
        ("Northbound buses delayed at Snow Hill", "bus", ["Snow Hill"], "northbound"),
    ],
)
def test_mode_stop_and_direction(read, text, mode, stops, direction):
    event = EventView.of(read(text).event).model_dump()
    assert (event["mode"], event["stops"], event["direction"]) == (mode, stops, direction)
    assert event["cause"] == "UNKNOWN_CAUSE"


def test_each_line_has_its_own_news(read):
    statements = read("#tram4: riprende il percorso regolare, #tram9: devia; #M1: rallentamenti").statements
    assert [(kind, event.effect, event.lines) for kind, event in statements] == [
        ("recovery", "NO_EFFECT", ["4"]),
        ("disruption", "DETOUR", ["9"]),
        ("disruption", "SIGNIFICANT_DELAYS", ["M1"]),
    ]


@pytest.mark.parametrize(
    ("text", "kind", "until"),
    [
        ("Tram 4 suspended until 3 pm", "disruption", "15:00"),
        ("Tram 4 sospeso fino alle 18:30", "disruption", "18:30"),
        ("4番は15時まで運休", "disruption", "15:00"),
        ("Tram 4 suspended since yesterday, until 20 May", "disruption", "2025-05-21T00:00"),
        ("Tram 4 suspended until half past five tomorrow morning", "disruption", "2025-05-14T05:30"),
        ("Tram 4 suspended until Friday", "disruption", "2025-05-17T00:00"),
        ("Tram 4 sospeso fino alle 18.30", "disruption", "18:30"),
        ("Tram 4 suspended on 17/5", "announcement", "2025-05-18T00:00"),
        ("Tram 4 suspended on May 17", "announcement", "2025-05-18T00:00"),
        ("Tram 4 suspended on Friday", "planned", "2025-05-17T00:00"),
    ],
)
def test_when(read, text, kind, until):
    assert (read(text).kind, read(text).until) == (kind, at(until))


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Tram 4 delayed by 1 hour 10 minutes", 70),
        ("Tram 4 in ritardo di un'ora e dieci", 70),
        ("4番は1時間10分遅れています", 70),
        ("4路晚点一小时十分钟", 70),
        ("4番は15時30分から5分遅れ", 5),
        ("Tram 4 has delays of 10-15 min for the next 2 hours", 15),
        ("M1 M2 delays after the 24-hour strike", None),
    ],
)
def test_delays(read, text, minutes):
    assert read(text).event.delay_s == (minutes and 60 * minutes)


def test_the_operators_own_words(demo, tmp_path):
    file = tmp_path / "words.yml"
    file.write_text(
        "happenings: {effect: {NO_SERVICE: 'ei liikennöi'}}\nthings: {line: {M1: 'oranssi [linja]'}}"
    )
    event = (
        EventReader(Vocabulary(file), demo.transit.catalogue).read("Oranssi linja ei liikennöi", NOW).event
    )
    assert (event.effect, event.lines) == ("NO_SERVICE", ["M1"])
    for text, cause in (
        ("happenings: {effect: {CLOSED: a}}", "NO_SERVICE"),
        ("happenings: {efect: a}", "no list"),
    ):
        file.write_text(text)
        with pytest.raises(WaywordError, match=cause):
            Vocabulary(file)


def test_any_text_can_be_read(read):
    rng = random.Random(0)
    texts = [each.text for name in "ab" for each in labelled(name)]
    odd = ["", "\0", "31/2", "99:99", "until 24:00", "ｶﾞ", "ß", "\u200b", "(", "#", "線", "0月0日", "at ", "İ"]
    for _ in range(1500):
        pieces = (rng.choice(texts if rng.random() < 0.7 else odd) for _ in range(4))
        text = "".join(piece[rng.randrange(len(piece) // 2 + 1) :][: rng.randrange(30)] for piece in pieces)
        event = read(text).event
        assert not event or all(line.strip() for line in EventView.of(event).lines)


@pytest.mark.parametrize(
    ("text", "vehicles"),
    [
        ("Wegen des Streiks fahren keine Züge", {"train"}),
        ("Ich fahre mit der Tram 4, große Verspätung", {"tram"}),
        ("Tram 4 steht am Lasipalatsi fest", {"tram"}),
        ("Die Fähren fallen aus", {"ferry"}),
        ("Bei den Straßenbahnen kommt es zu Ausfällen", {"tram"}),
        ("Ratikoita ei tule lakon takia", {"tram"}),
        ("Autobuses cancelados por las huelgas", {"bus"}),
    ],
)
def test_inflected_words(read, text, vehicles):
    assert {target.vehicle for target in read(text).event.targets} == vehicles
