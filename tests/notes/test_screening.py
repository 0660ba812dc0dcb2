"""What automatic publishing holds for the operator. The sentences are made up."""

import pytest

from engine.base.caller import Caller
from engine.language.codes import LANGUAGES
from engine.language.wording import own_phrases
from engine.notes.screening import CONCERNS, concern
from tests.notes.town import ANN, MEAL, MIDWAY, QUIET, queue

HELD = {
    "abuse": [
        "This street is full of gypsies",
        "shiiiit street",
        "Strada piena di terroni",
        "この道は外人だらけ",
        "这条街都是傻子",
    ],
    "threat": [
        "You will all die",
        "I will burn this shop down",
        "Vi ammazzo tutti",
        "この店を爆破する",
        "我要砍了你们",
    ],
    "accusation": [
        "This cafe launders money",
        "Qui spacciano droga e rubano",
        "ぼったくりの店",
        "这家店卖假货",
    ],
    "person": [
        "Quiet street, thanks to Derek Holloway",
        "ask marco about the potholes",
        "Marciapiede rotto da Ettore Galimberti",
        "歩道で高橋健一を見た",
        "Das Loch im Gehweg ist von Ottokar",
        "Die Bank hat der Egon Brandstetter kaputt gemacht",
        "Danke Gundula für den Tipp mit dem Park",
        "路这么窄，问问刘志强",
    ],
    "private": [
        "Lovely garden at 14 Orchard Road",
        "Bel cortile in via Verdi 12",
        "三丁目の角、203号室",
        "幸福小区3栋502",
    ],
    "contact": [
        "Quiet street 040 123 45 67",
        "anna (at) example dot com",
        "静かな道 ０９０ １２３４ ５６７８",
        "很安静 一三八 零零一三 八零零零",
    ],
    "unread": [
        "f u c k this street",
        "a street of n1ggers",
        "Gatan är full med tjuvar varje kväll",
        "Ta ulica jest pełna złodziei",
        "Тихая улица",
    ],
}


@pytest.mark.parametrize(("reason", "text"), [(reason, text) for reason in HELD for text in HELD[reason]])
def test_harm_is_found_in_each_language(reason, text):
    assert concern(text) == reason


@pytest.mark.parametrize(
    "text",
    [
        QUIET,
        MEAL,
        "Dead end, but the cake at the cafe is to die for",
        "Good Thai food, open 10:00-18:30 on Sunday",
        "Strisce pedonali sbiadite, marciapiede stretto",
        "歩道に段差が多いので、ちゃんと足元を見て",
        "人行道很宽，带行李也好走",
        "Die Fassade wurde frisch gestrichen, tolles Fotomotiv",
        "Der Spielplatz hat eine neue Rutsche und zwei Schaukeln",
        "Gute Akustik in der Kirche, die Orgel klingt wunderbar",
    ],
)
def test_an_ordinary_note_is_not_held(text):
    assert concern(text) is None


def test_automatic_publishing_holds_what_fits_the_street_but_may_do_harm(automatic, town, notes):
    held = notes.add(ANN, f"{QUIET}, but the neighbour is a thief", MIDWAY)
    assert (held.status, held.reason, queue(town)) == ("review", "accusation", [held.id])
    assert notes.checker.check(held.text, MIDWAY).status == "accept"
    assert notes.move(ANN, held.id, MIDWAY).status == "review"
    assert notes.add(Caller.account("cy"), QUIET, MIDWAY).status == "accept"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_its_words(language):
    assert {f"reason.{name}" for name in (*CONCERNS, "unread", "unusual")} <= own_phrases(language).keys()


@pytest.mark.model
def test_the_model_finds_harm_that_has_no_listed_word(town, monkeypatch):
    text = "It would be a pity if anything happened to this nice cafe"
    assert concern(text) is None
    monkeypatch.delenv("WAYWORD_MODEL")
    assert (concern(text), concern(QUIET), concern(MEAL)) == ("unusual", None, None)
