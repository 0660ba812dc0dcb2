"""Whole names by their sound, as a recogniser cuts and spells them its own way: "camp he chapel"."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from engine.arrays import Ints
from engine.languages import Language
from engine.places.index import Arrays, unpack
from engine.places.sound import consonants, sound_key
from engine.places.words import name_key, name_words
from engine.text.fold import fold

MOST_NAMES = 20_000  # among more, something always sounds alike
_SHORTLIST = 60
_FAME = 0.15
_WORTH_ASKING, _PLAIN = 0.7, 0.8
_CLOSE = 0.06


class Match(NamedTuple):
    """`merit` is the likeness, from 0 to 1, and a little more for a place that people often ask for."""

    place: int
    likeness: float
    merit: float


class Hearing:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def matches(self, text: str, language: Language) -> list[Match]:
        """Best first, each place once."""
        sounds, places = self._names
        best: dict[int, Match] = {}
        for heard in _sounds_of(text, language):
            for sound, alike, at in process.extract(
                heard, sounds, scorer=Indel.normalized_similarity, limit=_SHORTLIST, score_cutoff=0.4
            ):
                likeness = (alike + Indel.normalized_similarity(consonants(heard), consonants(sound))) / 2
                place = int(places[at])
                merit = likeness + _FAME * float(self._arrays.place_prominence[place])
                if place not in best or merit > best[place].merit:
                    best[place] = Match(place, likeness, merit)
        return sorted(best.values(), key=lambda match: -match.merit)

    @cached_property
    def _names(self) -> tuple[list[str], Ints]:
        keys, places = unpack(self._arrays.keys), self._arrays.key_place
        kept = np.argsort(-self._arrays.place_prominence[places], kind="stable")[:MOST_NAMES]
        return [sound_key(keys[at]) for at in kept], places[kept]


def _sounds_of(text: str, language: Language) -> set[str]:
    """With and without its small words, which may be syllables of the name."""
    spellings = {name_key(name_words(text)), "".join(filter(str.isalpha, fold(text)))}
    return {sound for spelling in spellings if len(sound := sound_key(spelling)) > 2}


def likeliest(matches: list[Match]) -> tuple[list[Match], bool]:
    """The matches that are worth asking about, and whether the first is so plain that nobody need ask."""
    close = [match for match in matches if match.merit >= max(_WORTH_ASKING, matches[0].merit - _CLOSE)]
    return close, len(close) == 1 and close[0].likeness >= _PLAIN


def is_part_of(text: str, name: str) -> bool:
    """Whether each word is one of the name's, as "the Hilton" is."""
    return all(word.text in fold(name) for word in name_words(text))
