"""Streets and districts, and the places that are told by them."""

from collections.abc import Callable, Iterator

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.places.ranker import BESIDE_M, DISTRICT, MOST_WORDS, WELL_KNOWN, Answer, Ranker, first_of
from engine.places.ranking import OTHER, STREET, WHOLE, contenders, metres_from
from engine.places.words import Word, name_words

_DISTRICT_M = 2000
_MOST_NAMESAKES = 12


class Localities:
    def __init__(self, ranker: Ranker, is_on: Callable[[int, int], bool]) -> None:
        self._ranker, self._arrays = ranker, ranker.index.arrays
        self._is_on = is_on  # whether a place is on a street

    def streets(self, text: str, near: Floats | None, *, everywhere: bool = False) -> Answer | None:
        """Those that are likely to be meant or, with `everywhere`, all that have the name."""
        for loosely in (False, True):
            ranking = self._ranker.ranking(name_words(text), near, loosely=loosely)
            ranking = ranking.where(ranking.believable & (self._arrays.place_family[ranking.place] == STREET))
            if len(ranking.place) and everywhere:
                fitting = ranking.coverage >= ranking.coverage[0] - 0.2
                return Answer(ranking.place[fitting][:_MOST_NAMESAKES], loosely)
            if len(ranking.place):
                return Answer(contenders(self._arrays, ranking, near_user=near is not None), loosely)
        return self.in_district(name_words(text), near)

    def towns(self, text: str) -> Ints:
        """The towns and districts whose whole name this is."""
        ranking = self._ranker.ranking(name_words(text), None)
        is_district = self._arrays.place_family[ranking.place] == DISTRICT
        return np.asarray(ranking.place[is_district & (ranking.coverage >= WHOLE)])

    def district(self, text: str) -> Floats | None:
        """Where a district or a town is."""
        districts = self.districts(name_words(text))
        return self._arrays.place_xy[districts[0]] if len(districts) else None

    def districts(self, words: list[Word]) -> Ints:
        ranking = self._ranker.ranking(words, None)
        is_district = self._arrays.place_family[ranking.place] == DISTRICT
        return ranking.where(ranking.believable & is_district & (ranking.coverage > 0.8)).place

    def in_district(self, words: list[Word], near: Floats | None) -> Answer | None:
        """A street and then its district: "Chapel Rise, Thornlow"."""
        for cut in range(1, len(words)) if len(words) <= MOST_WORDS else ():
            for district in self.districts(words[cut:])[:1]:
                xy = self._arrays.place_xy[district]
                named = self._ranker.ranking(words[:cut], near)
                streets = named.place[named.believable & (named.coverage > 0.7)]
                streets = self._ranker.nearest_first(
                    streets[self._arrays.place_family[streets] == STREET], xy
                )
                if len(streets) and metres_from(self._arrays, streets[:1], xy)[0] < _DISTRICT_M:
                    return first_of(streets)
        return None

    def qualified(self, words: list[Word], near: Floats | None, *, loosely: bool = False) -> Answer | None:
        """A name with its street or district, in either order: "Esselunga, via Solari", "新宿 高島屋"."""
        arrays = self._arrays
        for name, locality in _halves(words) if len(words) <= MOST_WORDS else ():
            named = self._ranker.ranking(name, near, loosely=loosely)
            named = named.where(named.believable & (arrays.place_family[named.place] == OTHER))
            if not len(named.place):
                continue
            anchors = self._ranker.ranking(locality, near, loosely=loosely)
            for anchor in anchors.place[anchors.believable & (anchors.coverage > 0.6)][:3]:
                is_area = arrays.place_family[anchor] != OTHER
                gap_m = metres_from(arrays, named.place, arrays.place_xy[anchor])
                close = gap_m < BESIDE_M + arrays.place_radius_m[anchor]
                close &= is_area | (named.prominence < WELL_KNOWN)
                is_on = np.zeros(len(close), bool)
                if is_street := arrays.place_family[anchor] == STREET:
                    for at in np.argsort(gap_m)[:_MOST_NAMESAKES]:
                        is_on[at] = self._is_on(named.place[at], anchor)
                if close.any() or is_on.any():
                    best = np.where(
                        close | is_on, named.coverage + is_on / 2 - gap_m / 2000, -np.inf
                    ).argmax()
                    is_unsure = loosely or named.coverage[best] < WHOLE or (is_street and not is_on[best])
                    return Answer(named.place[[best]], bool(is_unsure))
        return None


def _halves(words: list[Word]) -> Iterator[tuple[list[Word], list[Word]]]:
    for cut in range(1, len(words)):
        halves = words[:cut], words[cut:]
        if all(any(word.role in ("proper", "describing") for word in half) for half in halves):
            yield halves
            yield halves[1], halves[0]
