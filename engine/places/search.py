"""Finding a place from what somebody calls it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.categories import Category, find_category
from engine.folder import CityFolder
from engine.geo import Place
from engine.languages import Language
from engine.places.addresses import find_house, houses_on, split_address
from engine.places.describe import Describer
from engine.places.errors import (
    AmbiguousPlaceError,
    Candidate,
    NoPositionError,
    PlaceError,
    UnknownPlaceError,
)
from engine.places.gather import kind_table
from engine.places.index import FAMILIES, Index
from engine.places.mentions import Mention, Names
from engine.places.phrases import read_phrase, read_position
from engine.places.ranking import Ranking, contenders, distinct, metres_from, rank
from engine.places.words import Word, name_key, name_words
from engine.streets.graph import Streets

LONGEST_TEXT = 200
_MOST_WORDS = 12
_PUNCTUATION = ' .,!?。、！？"“”「」'
_BESIDE_M = 500
_LANDMARK = 0.6  # The prominence from which "the cathedral" is that one.
_SPELT_RIGHT = 0.935
_SUGGESTIONS = 3


class Found(NamedTuple):
    """`guessed` if the place was reached through a typo, a sound or a small part of its name."""

    place: Place
    guessed: bool = False


class _Answer(NamedTuple):
    """One place, or several to choose from."""

    places: Ints
    guessed: bool = False


class Places:
    def __init__(self, folder: CityFolder, streets: Streets | None) -> None:
        self._folder = folder
        self._index = Index(folder)
        self._arrays = self._index.arrays
        self._names = Names(self._arrays)
        self._describer = Describer(folder, self._arrays, streets)
        self._heart = np.array(folder.facts["places"]["heart"])
        self._fits = lru_cache(maxsize=2048)(self._index.fits)

    def resolve(
        self, text: str, *, near: Place | None = None, language: Language = "en", here: Place | None = None
    ) -> Place:
        """The place that is meant, named in `language`, or a PlaceError.

        `near` favours places around it and is what "nearest" refers to; `here` is the user's own position.
        """
        return self.find(text, near=near, language=language, here=here).place

    def find(
        self, text: str, *, near: Place | None = None, language: Language = "en", here: Place | None = None
    ) -> Found:
        """As `resolve`, and whether the place is a guess that the user should be told of."""
        text = " ".join(text.split()).strip(_PUNCTUATION)
        if len(text) > LONGEST_TEXT:
            raise UnknownPlaceError(text)
        if position := read_position(text):
            return Found(position)
        if read_phrase("here", text) is not None:
            if here is None:
                raise NoPositionError(text)
            return Found(here)
        near = near or here
        if house := self._house(text, near, language):
            return house
        answer = self._answer(text, near)
        if answer is None:
            misses = self._ranking(name_words(text), near, loosely=True).place[:50]
            raise UnknownPlaceError(
                text, self._candidates(distinct(self._arrays, misses, _SUGGESTIONS), language)
            )
        if len(answer.places) > 1:
            raise AmbiguousPlaceError(text, self._candidates(answer.places, language))
        return Found(self._describer.place(answer.places[0], language), answer.guessed)

    def nearest(self, text: str, near: Place, language: Language = "en") -> Place:
        """The nearest of a category ("cafe") or of a chain ("Starbucks")."""
        phrase = read_phrase("nearest", text[:LONGEST_TEXT])
        places = self._by_distance(phrase["what"] if phrase else text[:LONGEST_TEXT], near)
        if not len(places):
            raise UnknownPlaceError(text)
        return self._describer.place(places[0], language)

    def exact(self, text: str, language: Language = "en") -> Place | None:
        """The most prominent place whose whole name this is: no typos, parts or translations."""
        place = self._names.place_named(name_key(name_words(text[:LONGEST_TEXT])))
        return None if place is None else self._describer.place(place, language)

    def mentions(self, sentence: str) -> list[Mention]:
        """The longest names in a sentence, from left to right. Some are also plain words, such as "Forum"."""
        return self._names.mentions(sentence)

    def search(
        self, text: str, *, near: Place | None = None, language: Language = "en", limit: int = 8
    ) -> list[Candidate]:
        """Suggestions for a text that may be unfinished. What `resolve` would take or offer comes first."""
        try:
            found = self.resolve(text, near=near, language=language)
            first = [self._describer.candidate_at(found, language)]
        except PlaceError as error:
            first = error.candidates if isinstance(error, AmbiguousPlaceError) else []
        words = name_words(text[:LONGEST_TEXT])
        ranking = self._ranking(words, near, unfinished=True)
        if not len(ranking.place):
            ranking = self._ranking(words, near, loosely=True, unfinished=True)
        places = ranking.place[ranking.coverage > 0]
        if category := find_category(text[:LONGEST_TEXT]):
            places = self._sorted(self._index.of_category(category), near)
        elif first and (len(first) > 1 or self.find(text, near=near).guessed) and len(places):
            first = []  # "cast" is the start of "Castello" rather than a slip for "Cost".
        return self._describer.without_repeats(first, places, language, limit)

    def prominent(self, count: int, language: Language = "en") -> list[Place]:
        """The best-known sights and stations, well apart from each other."""
        places = np.arange(min(self._folder.facts["places"]["named"], 40 * count))
        nearness = 0.3 / (1 + metres_from(self._arrays, places, self._heart) / 2000)
        is_sight = self._arrays.place_family[places] == FAMILIES.index("other")
        places = places[np.argsort(-self._arrays.place_prominence[places] - nearness - 0.15 * is_sight)]
        return [self._describer.place(place, language) for place in distinct(self._arrays, places, count)]

    def name_at(self, point: Place, language: Language = "en") -> Candidate:
        """The point, named after the place or the street that it is at, if there is one."""
        return self._describer.point(point, language)

    def _answer(self, text: str, near: Place | None) -> _Answer | None:
        words = name_words(text)
        category = find_category(text) if len(words) <= 3 and self._is_common(words, text) else None
        if category:
            return self._of_category(text, category, near)
        if answer := self._by_name(words, near):
            return answer
        if phrase := read_phrase("nearest", text):
            if near is None:
                raise NoPositionError(text)
            places = self._by_distance(phrase["what"], near)
            return _Answer(places[:1]) if len(places) else None
        if phrase := read_phrase("beside", text):
            anchor = self._answer(phrase["anchor"], near)
            if anchor and len(anchor.places) == 1:
                places = self._by_distance(phrase["what"], self._describer.place(anchor.places[0], "en"))
                return _Answer(places[:1], anchor.guessed) if len(places) else None
        words = [part for word in words for part in self._index.split(word)]
        return self._by_name(words, near, loosely=True) or self._qualified(words, near)

    def _is_common(self, words: list[Word], text: str) -> bool:
        """Whether to read the text as a category, although "Duomo" and "Bar" are names too."""
        place = self._names.place_named(name_key(words))
        return place is None or self._arrays.place_prominence[place] < 0.4

    def _of_category(self, text: str, category: Category, near: Place | None) -> _Answer | None:
        places = self._index.of_category(category)
        wants_any = read_phrase("any", text) is not None
        particular = category.id in kind_table()["particular"] and not wants_any
        if near is not None and not particular and len(places):
            return _Answer(self._sorted(places, near)[:1])
        ranking = self._ranking(name_words(text), near)
        prominence = self._arrays.place_prominence[ranking.place]
        ranking = ranking.where((prominence >= _LANDMARK) & (ranking.coverage > 0.6))
        if len(ranking.place) and not wants_any:
            return _Answer(contenders(self._arrays, ranking, near_user=near is not None))
        if not len(places):
            return self._by_name(name_words(text), near)
        away_m = metres_from(self._arrays, places, self._centre(near))
        order = np.argsort(-self._arrays.place_prominence[places] - 0.3 / (1 + away_m / 1000))
        return _Answer(distinct(self._arrays, places[order], 5))

    def _by_name(self, words: list[Word], near: Place | None, *, loosely: bool = False) -> _Answer | None:
        ranking = self._ranking(words, near, loosely=loosely)
        if not len(ranking.place) or not ranking.believable[0]:
            return None
        # Without "Tokyo", "Tokyo Tower" is any tower.
        if (
            all(word.role == "kind" or self._index.is_optional(word) for word in words)
            and ranking.coverage[0] < 0.7
        ):
            return None
        places = contenders(self._arrays, ranking, near_user=near is not None)
        return _Answer(places, bool(ranking.quality[0] < _SPELT_RIGHT or ranking.coverage[0] < 0.45))

    def _qualified(self, words: list[Word], near: Place | None) -> _Answer | None:
        """A name with its street or district, in either order: "Esselunga, via Solari", "新宿 高島屋"."""
        for name, locality in _halves(words[:_MOST_WORDS]):
            ranking = self._ranking(name, near)
            ranking = ranking.where(ranking.believable & (ranking.coverage > 0.45))
            anchors = self._ranking(locality, near)
            anchors = anchors.where(anchors.believable & (anchors.coverage > 0.6))
            for anchor in anchors.place[:3] if len(ranking.place) else ():
                prominence = self._arrays.place_prominence
                is_area = FAMILIES[self._arrays.place_family[anchor]] != "other"
                gap_m = metres_from(self._arrays, ranking.place, self._arrays.place_xy[anchor])
                close = (gap_m < _BESIDE_M + self._arrays.place_radius_m[anchor]) & (ranking.place != anchor)
                close &= (self._arrays.place_family[ranking.place] == FAMILIES.index("other")) & (
                    is_area | (prominence[ranking.place] < prominence[anchor])
                )
                if close.any():
                    merit = np.where(close, ranking.merit - gap_m / 2000, -np.inf)
                    return _Answer(ranking.place[[merit.argmax()]])
        return None

    def _house(self, text: str, near: Place | None, language: Language) -> Found | None:
        address = split_address(text)
        if not address or self._by_name(name_words(text), near):
            return None
        written, number = address
        for loosely in (False, True):
            ranking = self._ranking(name_words(written), near, loosely=loosely)
            is_street = self._arrays.place_family[ranking.place] == FAMILIES.index("street")
            ranking = ranking.where(ranking.believable & is_street)
            if len(ranking.place):
                break
        else:
            return None
        streets = contenders(self._arrays, ranking, near_user=near is not None)
        found = [self._house_on(street, number, language) for street in streets]
        exact = [house for house in found if not house.guessed] or found
        if len(exact) > 1:
            raise AmbiguousPlaceError(text, self._candidates(streets, language))
        return Found(exact[0].place, exact[0].guessed or loosely)

    def _house_on(self, street: int, number: str, language: Language) -> Found:
        """A number that the map lacks gives a neighbour's, or else the street, as a guess."""
        place = self._describer.place(street, language)
        middle = self._arrays.place_xy[street]
        houses = houses_on(self._folder, self._describer.local_name(street))
        houses = [house for house in houses if np.hypot(*(house.xy - middle)) < 2 * place.radius_m + 500]
        house = find_house(houses, number)
        if house is None:
            return Found(place, guessed=True)
        at = self._describer.place_at(np.array(house.xy), f"{place.name} {house.number}")
        return Found(at, guessed=house.number != number)

    def _by_distance(self, text: str, near: Place) -> Ints:
        if category := find_category(text):
            return self._sorted(self._index.of_category(category), near)
        for loosely in (False, True):
            ranking = self._ranking(name_words(text), near, loosely=loosely)
            if ranking.believable.any():
                return self._sorted(ranking.place[ranking.believable], near)
        category = find_category(text, loosely=True)
        return self._sorted(self._index.of_category(category), near) if category else ranking.place[:0]

    def _sorted(self, places: Ints, near: Place | None) -> Ints:
        away_m = metres_from(self._arrays, places, self._centre(near))
        return places[np.argsort(away_m, kind="stable")]

    def _ranking(
        self, words: list[Word], near: Place | None, *, loosely: bool = False, unfinished: bool = False
    ) -> Ranking:
        words = list(dict.fromkeys(words)) if len(words) <= _MOST_WORDS else []
        fits = self._fits(tuple(words or [Word("\0")]), loosely=loosely, unfinished=unfinished)
        return rank(self._arrays, fits, self._centre(near))

    def _centre(self, near: Place | None) -> Floats:
        return self._heart if near is None else self._describer.xy(near)

    def _candidates(self, places: Ints, language: Language) -> list[Candidate]:
        return [self._describer.candidate(place, language) for place in places]


def _halves(words: list[Word]) -> Iterator[tuple[list[Word], list[Word]]]:
    for cut in range(1, len(words)):
        halves = words[:cut], words[cut:]
        if all(any(word.role == "proper" for word in half) for half in halves):
            yield halves
            yield halves[1], halves[0]
