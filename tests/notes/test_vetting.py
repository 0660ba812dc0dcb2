import random

import numpy as np
import pytest

from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.build import Sources, build_city
from engine.city.live import LiveCity
from engine.notes.checker import cleaned
from engine.notes.kinds import kinds
from engine.notes.readings import mended
from engine.notes.screening import CONCERNS, concern
from engine.notes.spelling import keyword_counts
from engine.notes.verdict import METHODS
from engine.operations.notes import CheckRequest, check_note
from tests.notes.town import (
    ANN,
    BLOCKED,
    MEAL,
    QUIET,
    TOWN,
    between,
)


@pytest.fixture(scope="module")
def check(town_dir):
    return LiveCity(town_dir).notes.checker.check


@pytest.mark.parametrize(
    "text", [MEAL, "ランチの料理がおいしかった", "这家餐厅的菜很好吃", "Cena ottima, camerieri gentili"]
)
def test_a_note_fits_beside_its_kind_of_place_and_not_far_from_it(check, text):
    assert check(text, TOWN["A"])[:3] == ("accept", "restaurant", "place")
    assert check(text, TOWN["F"])[:3] == ("review", "restaurant", "far")
    assert check(text, TOWN["D"])[:3] == ("reject", "restaurant", "far")


def test_the_reason_names_the_kind_and_the_distance(town):
    reason = check_note(town, CheckRequest(text=MEAL, lat=TOWN["D"].lat, lon=TOWN["D"].lon)).reason
    assert reason == "This reads like a restaurant, and the nearest is 480 m away."


def test_inside_an_area_is_no_distance_from_it(check):
    assert check("Lovely lawn for a picnic", between("w", "y")) == ("accept", "park", "place", 0)


def test_thin_evidence_means_review(check):
    assert check(MEAL, TOWN["E"])[:3] == ("review", "restaurant", "thin_map")
    assert check("Quite something, considering", TOWN["A"]).status == "review"
    assert check("Clean public toilets", TOWN["C"])[:3] == ("review", "toilets", "absent")
    assert check("Cows and sheep at the farm", TOWN["C"])[:3] == ("reject", "farm", "absent")


@pytest.mark.parametrize(
    "text", [QUIET, BLOCKED, "歩道に段差が多い", "路灯坏了，晚上很黑", "Marciapiede sconnesso"]
)
def test_a_remark_about_the_street_fits_on_any_street_and_only_there(check, text):
    assert {check(text, TOWN[corner]).status for corner in "AEFI"} == {"accept"}
    assert check(text, between("A", "F", 2.2)).reason == "off_street"


@pytest.mark.parametrize(
    "text",
    [
        f"{MEAL} https://luigi.example",
        f"{MEAL}, call +39 02 1234 5678",
        "Buy now, limited offer with our promo code!",
        "限时抢购，加微信",
        "hello lol anyone here",
        "!!!! 1234",
        "aaaaaaaa",
    ],
)
def test_junk_fits_nowhere(check, text):
    assert check(text, TOWN["A"]).status == "reject"


def test_a_position_outside_the_city_is_rejected(check):
    assert check(QUIET, Place(lat=-90, lon=180))[::2] == ("reject", "outside")


@pytest.mark.parametrize("text", ["", " \u200b\n", "x" * 501, "x " * 500_000])
def test_a_text_of_the_wrong_length_is_refused(check, text):
    with pytest.raises(WaywordError, match="1 to 500 characters"):
        check(text, TOWN["A"])


def test_any_text_anywhere_gets_a_verdict_with_a_reason(town):
    dice = random.Random(0)
    pieces = [*"あ道好吃 .%!🙂\u202e\ud800é", "ない", "park ", "road ", "buy ", "pizza ", "1"]
    for _ in range(60):
        text = "a" + "".join(dice.choices(pieces, k=dice.randrange(12)))
        place = between("A", "I", dice.uniform(-1, 2))
        for method in METHODS:
            language = dice.choice(["en", "ja", "zh", "it"])
            asked = CheckRequest.model_construct(text=text, **dict(place), method=method, language=language)
            assert "{" not in check_note(town, asked).reason
        assert concern(cleaned(text)) in (None, "unread", *CONCERNS)


@pytest.mark.parametrize(
    "text",
    [
        "The shop is closed on Sundays",
        "The museum is shut for construction work",
        "The cafe on this street is closed, no access to the terrace on Mondays",
        "The road is not blocked any more",
        "The path isn't closed, you can walk here",
        "Roadworks are finished and the bridge has reopened",
        "The street is no longer fenced off",
        "the swing here is broken, chain snapped",
        "the swing is taped off",
        "railing on the bridge is broken",
        "the drain is blocked",
        "Il tombino è ostruito",
        "下水道堵了",
        "Il negozio è chiuso la domenica",
        "La strada non è più bloccata",
        "Sottopasso riaperto, cantiere finito",
        "この店は日曜は閉まっています",
        "通行止めは解除されました",
        "この道はもう通行止めではない",
        "商店周日不营业，关闭",
        "这条路已经解封了",
        "这条路没有封路",
    ],
)
def test_opening_hours_and_ways_that_are_open_are_no_blocked_ways(check, text):
    assert check(text, TOWN["A"]).kind != "blocked"


@pytest.mark.parametrize(
    "text",
    [
        "The road by the shop is closed for roadworks",
        "Bridge closed until the roadworks are finished",
        "The path has not reopened, it is still fenced off",
        "No detour signs, and the street is blocked",
        "Fenced off, had to turn back",
        "Strada chiusa per lavori, non si passa",
        "工事中で通れません",
        "道路施工，过不去",
    ],
)
def test_a_way_that_is_blocked_still_reads_so(check, text):
    assert check(text, TOWN["A"]).kind == "blocked"


@pytest.mark.parametrize(
    "text",
    [
        "Amazing!",
        "Wow, stunning!!!",
        "Highly recommended!",
        "Best place ever!",
        "Terrible!",
        "Fantastico!",
        "最高！",
        "太棒了！",
    ],
)
def test_an_exclamation_is_no_advert(check, text):
    verdict = check(text, TOWN["A"])
    assert verdict.status != "reject" and verdict.kind != "advert"
    assert check(f"{text} Buy now with our promo code", TOWN["A"]).status == "reject"


def test_every_kind_is_complete():
    for kind in kinds().values():
        assert bool(kind.tags) == (kind.fits == "place")
        assert set(kind.like) <= kinds().keys()


def test_only_a_note_that_the_operator_approved_stands_in_for_the_map(notes):
    notes.add(ANN, MEAL, TOWN["A"])
    assert notes.checker.check(MEAL, between("A", "F")).status == "review"
    notes.decide(notes.add(ANN, MEAL, TOWN["D"]).id, "accept")
    assert notes.checker.check("Great pizza", TOWN["D"])[::2] == ("accept", "approved_nearby")


def test_a_city_without_streets_sends_notes_to_review(tmp_path):
    (tmp_path / "spots.csv").write_text("id,name,lat,lon\n1,Tower,48,11\n2,Gate,48.01,11.01\n")
    build_city(tmp_path / "city", Sources(spots=tmp_path / "spots.csv"))
    check = LiveCity(tmp_path / "city").notes.checker.check
    assert {check(text, Place(lat=48, lon=11))[::2] for text in (MEAL, QUIET)} == {("review", "thin_map")}


@pytest.mark.model
def test_the_model_reads_a_note_that_has_no_known_word(town, monkeypatch):
    text = "Jedzenie było pyszne, a kelner bardzo miły"
    assert town.notes.checker.check(text, TOWN["A"]).status != "accept"
    monkeypatch.delenv("WAYWORD_MODEL")
    assert town.notes.checker.check(text, TOWN["A"])[:2] == ("accept", "restaurant")


@pytest.mark.parametrize(
    ("text", "belief", "stands"),
    [
        ("A lamp post has fallen and blocks the pavement", 0.5, True),
        ("There is a fence across the path", 0.5, True),
        ("Katu on suljettu, ei pääse läpi", 0.9, True),
        ("the chain has snapped", 0.45, False),
        ("the fence is broken", 0.99, False),
    ],
)
def test_belief_in_a_blocked_way_needs_words_for_one_or_to_be_sure(text, belief, stands):
    blocked = np.array(list(kinds())) == "blocked"
    shares = np.where(blocked, belief, (1 - belief) / (len(blocked) - 1))
    assert mended(text, shares)[blocked].item() == belief * stands


@pytest.mark.parametrize(
    ("text", "kind"),
    [("Leipomosta saa hyviä", "bakery"), ("Auf den Spielplätzen ist viel los", "playground")],
)
def test_a_keyword_counts_in_its_inflected_forms(text, kind):
    assert keyword_counts(text)[list(kinds()).index(kind)]
