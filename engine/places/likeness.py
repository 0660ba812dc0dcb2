"""Whether two names have a word in common, in any language or form."""

from rapidfuzz.distance import Prefix

from engine.places.words import Word, is_cjk, name_words

_SHORTEST_STEM, _LONGEST_ENDING = 5, 3


def share_a_word(one: str, other: str) -> bool:
    """One that is no mere kind, such as "hotel"."""
    words = name_words(other)
    return any(word.role in ("proper", "describing") and is_among(word, words) for word in name_words(one))


def is_among(word: Word, others: list[Word]) -> bool:
    """Also translated, or with another ending: Kluuvin Apteekki is "the Kluuvi one"."""

    def is_alike(text: str) -> bool:
        if is_cjk(word.text):
            return len(word.text) > 1 and word.text in text
        shared = Prefix.similarity(word.text, text)
        return shared >= max(_SHORTEST_STEM, len(word.text) - _LONGEST_ENDING, len(text) - _LONGEST_ENDING)

    terms = frozenset((word.text, *word.concepts))
    return any(other.is_any(terms) or is_alike(other.text) for other in others)
