"""From a text to the places of the index that it may mean: each way of finding one, in its turn."""

from collections.abc import Callable

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.language.codes import Language
from engine.osm.categories import find_category
from engine.places.by_kind import ByKind
from engine.places.by_name import ByName
from engine.places.errors import NoPositionError
from engine.places.index import Index
from engine.places.kinds import lends_its_name
from engine.places.localities import Localities
from engine.places.mentions import Names
from engine.places.phrases import read_phrase
from engine.places.ranker import (
    BESIDE_M,
    LANDMARK,
    MOST_WORDS,
    NAMELESS_M,
    NONE,
    SPELT_RIGHT,
    WELL_KNOWN,
    Answer,
    Ranker,
    first_of,
)
from engine.places.ranking import WHOLE, distinct, is_a_stop, metres_from
from engine.places.words import Word, key_of, name_key, name_words
from engine.text.fold import has_cjk


class Resolver:
    def __init__(self, index: Index, names: Names, heart: Floats, is_on: Callable[[int, int], bool]) -> None:
        self._index, self._arrays, self._names = index, index.arrays, names
        self.ranker = Ranker(index, heart)
        self.by_name = ByName(self.ranker, names)
        self.by_kind = ByKind(self.ranker, self.by_name)
        self.localities = Localities(self.ranker, is_on)

    def answer(self, text: str, near: Floats | None, language: Language) -> Answer | None:
        words = _each_once(name_words(text))
        named = self._names.place_named(name_key(words))
        is_well_known = named is not None and self._arrays.place_prominence[named] >= WELL_KNOWN
        is_well_known = is_well_known and named not in self.by_name.only_titled(words, text)
        if self.is_the_centre(text):
            called = (words, name_words("city centre"))
            return first_of(np.concatenate([self.localities.districts(each) for each in called]))
        category = None if is_well_known else find_category(text, language)
        if category and not self._translates_a_name(words, text, near):
            # "The canals" are also the quarter whose bars and hotels are named after them.
            is_a_name = all(word.role == "proper" and word.concepts for word in words)
            around = self.by_name.by_namesakes(words, near, 4) if is_a_name else None
            if (
                named is not None
                and not around
                and text.istitle()
                and any(word.role != "kind" for word in words)
            ):
                return first_of(np.array([named]), guessed=True)  # "The Fishes"
            return around or self.by_kind.by_category(text, category, near)
        is_area = read_phrase("area", text) is not None
        answer = self.by_name.answer(words, near, text=text, is_area=is_area)
        if answer and not (answer.guessed and len(answer.places) == 1):
            is_a_kind = all(word.role == "kind" for word in words)
            return self.by_kind.greatest_part(answer, words, near) if is_a_kind else answer
        if answer := self.by_kind.by_looks(text, near) or answer:
            return answer
        foreign = None if is_well_known else find_category(text)
        if foreign and (answer := self.by_kind.by_category(text, foreign, near)):
            return answer
        if phrase := read_phrase("nearest", text):
            if near is None:
                raise NoPositionError(text)
            return first_of(self.by_kind.by_distance(phrase["what"], near))
        if (phrase := read_phrase("beside", text)) and len(words) <= MOST_WORDS:
            anchor = self.answer(phrase["anchor"], near, language)
            if anchor and len(anchor.places) == 1:
                return self._beside(phrase["what"], anchor)
        words = [part for word in words for part in self._index.split(word)]
        return (
            self.by_name.by_namesakes(
                words, near, 1 if sum(not self._index.is_optional(word) for word in words) > 1 else 3
            )
            or self.localities.in_district(words, near)
            or self.localities.qualified(words, near)
            or self.by_name.answer(words, near, loosely=True, is_area=is_area)
            or (self.localities.qualified(words, near, loosely=True) if has_cjk(text) else None)
        )

    def is_own_city(self, text: str) -> bool:
        words = name_words(text)
        return any(word.role != "spare" for word in words) and all(map(self._index.is_optional, words))

    def is_the_centre(self, text: str) -> bool:
        """The city's own name means its centre too, unless a place has it."""
        return read_phrase("centre", text) is not None or (
            self.is_own_city(text) and self._names.place_named(key_of(text)) is None
        )

    def near_misses(self, text: str, near: Floats | None, count: int) -> Ints:
        words = name_words(text)
        if self.ranker.letters(words) == 1:
            return NONE
        ranking = self.ranker.ranking(words, near, loosely=True)
        close = (ranking.merit > 0.35) & (ranking.coverage > 0.3) & (not self.ranker.is_generic(words))
        close &= (ranking.quality > 0.8) | (ranking.prominence >= WELL_KNOWN)
        if any(word.role == "kind" for word in words):  # An office is no misspelt shopping centre.
            close &= ranking.of_kind | (ranking.quality > SPELT_RIGHT) | (ranking.prominence >= WELL_KNOWN)
        # Of "the white cathedral" only the kind is understood. One of the great ones is the likeliest.
        kinds = [word for word in words if lends_its_name(word.concepts) and len(words) > 1]
        great = self.ranker.ranking(kinds, near)
        great = great.where((great.prominence >= LANDMARK) & ~is_a_stop(self._arrays, great.place))
        sure = close & (ranking.prominence >= WELL_KNOWN)
        # The Last Supper Bar is no answer, but the great church beside it may be.
        is_common = all(word.role != "proper" for word in words)
        namesakes = ranking.place[
            close & (ranking.quality > SPELT_RIGHT) & (ranking.coverage > 0.6) & is_common
        ]
        beside = [
            self.ranker.landmarks(self._arrays.place_xy[each], NAMELESS_M)[:1] for each in namesakes[:1]
        ]
        places = [
            ranking.place[sure],
            *beside,
            great.place[np.argsort(-great.prominence)],
            ranking.place[close],
        ]
        return distinct(self._arrays, np.concatenate(places)[:50], count)

    def _translates_a_name(self, words: list[Word], text: str, near: Floats | None) -> bool:
        """ "Marktplatz" is the Kauppatori before it is the nearest market."""
        if {word.role for word in words} != {"describing", "kind"} or read_phrase("any", text) is not None:
            return False
        best = self.ranker.ranking(words, near).where(np.s_[:1])
        return bool((best.believable & (best.coverage >= WHOLE) & (best.prominence >= WELL_KNOWN)).any())

    def _beside(self, what: str, anchor: Answer) -> Answer | None:
        xy = self._arrays.place_xy[anchor.places[0]]
        places = self.by_kind.by_distance(what, xy)[:1]
        reach_m = 3 * BESIDE_M + self._arrays.place_radius_m[anchor.places[0]]
        return first_of(places[metres_from(self._arrays, places, xy) < reach_m], anchor.guessed)


def _each_once(words: list[Word]) -> list[Word]:
    """Without a name's second translation: ナヴィリオ運河 says "canals" twice."""
    return [
        word
        for before, word in zip([Word(""), *words], words, strict=False)
        if not (word.role == "proper" and word.concepts and word.concepts == before.concepts)
    ]
