"""The last resorts for words that no list, name or text has. Whoever uses a guess owns up to it."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.finding.needs import Need, listed_phrases, need
from engine.osm.categories import find_category
from engine.text.fold import fold
from engine.text.known_words import KnownWords

_LEAST_COSINE = 0.84
_SAME_MEANING = 0.87  # a compound is that near to its own parts more often than not, and seldom nearer
_LEAST_LETTERS = 6  # a shorter word that is one letter from another is as likely a word of its own
_TWO_SLIPS = 10  # letters


def respelt(words: str) -> Need | None:
    """The need with a phrase that is a slip of the fingers away."""
    text = fold(words)
    if len(text) < _LEAST_LETTERS or not text.isascii():
        return None
    alike, slips = _spellings().get(text[0], {}), 1 + (len(text) >= _TWO_SLIPS)
    found = process.extractOne(text, list(alike), scorer=OSA.distance, score_cutoff=slips)
    return need(alike[found[0]]) if found else None


def guess_need(words: str) -> Need | None:
    """By a search term that only one category of the tagging schema has, or else by the model."""
    if (category := find_category(words, loosely=True)) and category.is_gone_to:
        return need(category.id)
    return _nearest(words, _LEAST_COSINE)


def need_meaning(compound: str) -> Need | None:
    """The need with a phrase that says the same, by the model."""
    return _nearest(compound, _SAME_MEANING)


def _nearest(words: str, least_cosine: float) -> Need | None:
    nearest = MEANINGS.nearest(words.lower(), least_cosine)
    return need(_english()[nearest[0]]) if nearest else None


@cache
def _spellings() -> dict[str, dict[str, str]]:
    """Needs by the first letter and then the whole of each phrase."""
    found: dict[str, dict[str, str]] = {}
    for phrase, entry in listed_phrases():
        if entry.list == "needs" and (text := fold(phrase)).isascii():
            found.setdefault(text[0], {}).setdefault(text, entry.id)
    return found


@cache
def _english() -> dict[str, str]:
    """The model is at its best in English, and reads other languages into the same space."""
    return {
        phrase.lower(): entry.id
        for phrase, entry in reversed(list(listed_phrases()))
        if entry.language == "en" and entry.list == "needs" and phrase.replace(" ", "").isalpha()
    }


MEANINGS = KnownWords(lambda: [list(_english())])
