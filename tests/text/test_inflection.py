"""Common words in any of their forms, and no language's words in another's text."""

import pytest

from engine.finding.parts import parts_of
from engine.language.codes import LANGUAGES
from engine.osm.categories import find_category
from engine.scoring.qualities import find_quality, qualities
from engine.text.fold import fold
from engine.text.languages import Multilingual, stop_words
from engine.text.tokens import tokenize


@pytest.mark.parametrize(
    ("quality", "forms"),
    [
        ("quiet", "rauhallista rauhallisempaa hiljaisin ruhigeren ruhigstes calmes tranquilas"),
        ("green", "vihreämpi vihreämpää puistoja grüneren gruen vertes verdes"),
        ("shady", "varjoisaa schattigeren ombragée ombragées sombreada"),
    ],
)
def test_a_wish_in_any_form(quality, forms):
    assert {form: (found := find_quality(form)) and found.id for form in forms.split()} == dict.fromkeys(
        forms.split(), quality
    )


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("fi", "apteekkeja", "pharmacy"),
        ("fi", "ilmaisia museoita", "free museum"),
        ("fi", "leikkipuistoon", "playground"),
        ("de", "veganes Restaurant", "vegan restaurant"),
        ("de", "Baeckerei", "bakery"),
        ("de", "Biobäckerei", "organic bakery"),
        ("fr", "musées gratuits", "museum free"),
        ("es", "farmacias abiertas", "pharmacy open"),
    ],
)
def test_what_is_looked_for_in_any_form(language, text, english):
    meant = [part.id for part in parts_of(english, "en")]
    assert all(meant)
    for told in (language, None):
        assert [part.id for part in parts_of(text, told)] == meant


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "pan for frying", "pan"),
        ("de", "ein Café das offen hat", "hat"),
        (None, "I am in pain", "pain"),
    ],
)
def test_another_languages_word_is_not_looked_for(language, text, word):
    assert not [part for part in parts_of(text, language) if part.said == word and part.is_of("needs")]


def test_an_obscure_category_needs_its_language():
    assert not any(find_category(word) for word in ("centre", "bus", "arena", "barn owl"))
    assert find_category("apteekkiin") is find_category("Apotheken") is find_category("pharmacy")


def test_a_list_applies_unless_the_text_is_plainly_in_another_language():
    there = Multilingual([("allá", "es", "there"), ("alla fine", "it", "end"), ("ok", "en", "ok")])
    found = {
        text: [match.value for match in there.find(tokenize(text))]
        for text in ("ok, llévame para allá", "ok, portami alla stazione con il tram", "alla fine")
    }
    assert list(found.values()) == [["ok", "there"], ["ok"], ["end"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_stop_word_is_a_wish_of_another_language(language):
    """Stop words are left out of every post, whatever its language."""
    wishes = {fold(word) for each in qualities().values() for word in each.synonyms[language]}
    assert not [word for other in LANGUAGES if other != language for word in wishes & stop_words(other)]
