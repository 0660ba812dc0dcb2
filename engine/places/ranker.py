"""What every way of finding a place shares: the places that fit some words, in order."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.places.index import FAMILIES, Index
from engine.places.kinds import lends_its_name
from engine.places.ranking import MINOR, Ranking, distinct, is_a_stop, metres_from, rank
from engine.places.words import Word

NONE = np.empty(0, dtype=np.int32)
MOST_WORDS = 12
BESIDE_M = 500
NAMELESS_M = 250
WELL_KNOWN = 0.4  # The prominence from which "Duomo" is a name rather than a category,
LANDMARK = 0.6  # and from which "the cathedral" is that one.
STANDS_OUT = 0.18
SPELT_RIGHT = 0.935
DISTRICT = FAMILIES.index("district")
RIVALS = 5
_TRANSPORT = frozenset(("#station", "#metro", "#stop", "#street", "#square"))


class Answer(NamedTuple):
    """One place, or several to choose from. One that `is_around` only marks an area that the map lacks.

    One that `stands_in` is a stop or a street that is named after what was said.
    """

    places: Ints
    guessed: bool = False
    is_around: bool = False
    stands_in: bool = False


class Ranker:
    """`near` is a position in the city's plane, or None; without one, the heart of the city is favoured."""

    def __init__(self, index: Index, heart: Floats) -> None:
        self.index, self._arrays, self._heart = index, index.arrays, heart
        self._fits = lru_cache(maxsize=512)(index.fits)

    def ranking(
        self, words: list[Word], near: Floats | None, *, loosely: bool = False, unfinished: bool = False
    ) -> Ranking:
        asked = tuple(dict.fromkeys(words)) if 0 < len(words) <= MOST_WORDS else (Word("\0"),)
        fits = self._fits(asked, loosely=loosely, unfinished=unfinished)
        return rank(self._arrays, fits, self._heart if near is None else near, no_stop=means_no_stop(words))

    def best_known(self, places: Ints, near: Floats | None, favoured: Ints = NONE) -> Answer | None:
        """The places to ask about, or the one that stands far above the others."""

        def standing(places: Ints) -> Floats:
            away_m = metres_from(self._arrays, places, self._heart if near is None else near)
            fame = self._arrays.place_prominence[places] + STANDS_OUT * np.isin(places, favoured)
            return fame + 0.3 / (1 + away_m / 1000)

        places = distinct(self._arrays, places[np.argsort(-standing(places))], 5)
        if len(places) > 1 and -np.diff(standing(places))[0] < STANDS_OUT:
            return Answer(places)
        return first_of(places, guessed=len(places) > 1)

    def landmarks(self, xy: Floats, within_m: float) -> Ints:
        """Those around a point, the best known first."""
        places = np.flatnonzero(self._arrays.place_prominence[: self.index.named] >= LANDMARK)
        return places[(metres_from(self._arrays, places, xy) < within_m) & ~is_a_stop(self._arrays, places)]

    def letters(self, words: list[Word]) -> int:
        return sum(len(word.text) for word in words if not self.index.is_optional(word))

    def is_generic(self, words: list[Word]) -> bool:
        return all(word.role == "kind" or self.index.is_optional(word) for word in words)

    def nearest_first(self, places: Ints, near: Floats | None, favoured: Ints = NONE) -> Ints:
        away_m = metres_from(self._arrays, places, self._heart if near is None else near)
        # A nameless patch of grass is seldom the park that is meant; toilets have no names anyway.
        nameless = (places >= self.index.named) & (self._arrays.place_prominence[places] >= MINOR)
        away_m += NAMELESS_M * nameless - BESIDE_M * np.isin(places, favoured)
        return places[np.argsort(away_m, kind="stable")]


def means_no_stop(words: list[Word]) -> bool:
    concepts = tuple(concept for word in words for concept in word.concepts)
    return lends_its_name(concepts) and _TRANSPORT.isdisjoint(concepts)


def first_of(places: Ints, guessed: bool = False) -> Answer | None:
    return Answer(places[:1], guessed) if len(places) else None
