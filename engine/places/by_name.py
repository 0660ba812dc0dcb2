"""The places that words name, and whether that is sure."""

from functools import cached_property

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.places.index import FAMILIES
from engine.places.mentions import Names
from engine.places.ranker import (
    DISTRICT,
    LANDMARK,
    NAMELESS_M,
    NONE,
    RIVALS,
    SPELT_RIGHT,
    STANDS_OUT,
    WELL_KNOWN,
    Answer,
    Ranker,
    first_of,
    means_no_stop,
)
from engine.places.ranking import (
    MINOR,
    OTHER,
    STREET,
    WHOLE,
    Ranking,
    among_namesakes,
    contenders,
    distinct,
    is_a_stop,
    metres_from,
)
from engine.places.words import Word, name_key

_FIXTURE = FAMILIES.index("fixture")
_ARTWORKS = ("tourism=artwork",)
_HOTELS = ("tourism=hotel",)
_NAMED_AFTER_AREAS = tuple(
    f"amenity={each}" for each in ("place_of_worship", "library", "school", "hospital")
)
_MOST = 0.7  # of a name
_BRAND = -0.04  # a name's bonus


class ByName:
    def __init__(self, ranker: Ranker, names: Names) -> None:
        self._ranker, self._index, self._arrays = ranker, ranker.index, ranker.index.arrays
        self._names = names

    def answer(
        self,
        words: list[Word],
        near: Floats | None,
        *,
        loosely: bool = False,
        text: str = "",
        is_area: bool = False,
    ) -> Answer | None:
        ranking = self._ranker.ranking(words, near, loosely=loosely)
        if len(titled := self.only_titled(words, text)):
            ranking = ranking.where(~np.isin(ranking.place, titled))
        if self._ranker.is_generic(words):
            # "The chapel" is not a restaurant called Kappeli, and "Tokyo Tower" is not any tower in Tokyo.
            may_be_a_name = text.istitle() or not ranking.of_kind.any()
            is_its_name = (ranking.quality > 0.99) & ((ranking.prominence >= MINOR) | may_be_a_name)
            fitting = ranking.of_kind | is_its_name | (ranking.prominence >= WELL_KNOWN)
            named = ranking.where(fitting & (ranking.coverage >= 0.7))
            if not len(named.place) and not loosely and all(word.role == "kind" for word in words):
                known = fitting & (ranking.prominence >= WELL_KNOWN)
                known &= ranking.of_kind | ~is_a_stop(self._arrays, ranking.place)
                called_so = known & (ranking.coverage > 0)
                if (called_so & ranking.of_kind).any():  # a theatre with a museum in it is not "the museum"
                    called_so &= ranking.of_kind
                best = self._ranker.best_known(ranking.place[called_so if called_so.any() else known], near)
                return best and best._replace(guessed=True)
            ranking = named
        if not len(ranking.place) or not ranking.believable[0]:
            return None
        coverage, family = ranking.coverage[0], self._arrays.place_family[ranking.place[0]]
        said = [word for word in words if not self._index.is_optional(word)]
        if self._ranker.letters(words) == 1 and (
            coverage < WHOLE or self._names.place_named(name_key(words)) is None
        ):
            return None  # One character is in any name: "Area C" is not C & C.
        spelt = ranking.where(ranking.believable | ((ranking.quality > 0.95) & (not loosely)))
        if not is_area and len(rivals := self._rivals(said, spelt)) > 1:
            return Answer(rivals)
        # One word that many small places nearby bear is their neighbourhood's name more than any one's own.
        if is_area or (text and len(words) == 1):
            is_lesser = ranking.prominence[0] < (MINOR if coverage >= WHOLE else LANDMARK)
            is_lesser &= family == OTHER or (family != DISTRICT and (is_area or words[0].concepts != ()))
            if is_lesser and (around := self.by_namesakes(words, near, 4)):
                return around
            if is_lesser and is_area and family == OTHER and ranking.prominence[0] < MINOR:
                return None  # "the fashion district" is not a hairdresser called Fashion
        if text and coverage < WHOLE and (original := self._named_after(words, near, ranking)):
            return original
        if _is_vague(words, coverage) and ranking.prominence[0] < MINOR:
            return None  # "the Last Supper" is not the Last Supper Bar
        places = contenders(self._arrays, ranking, near_user=near is not None)
        stands_in = means_no_stop(words) and family not in (OTHER, DISTRICT)  # a shrine's station
        # "Kamppi" is a district before it is the chapel there, although the map may lack the district.
        is_borrowed = coverage < WHOLE and family == OTHER and all(word.role == "proper" for word in words)
        is_borrowed = is_borrowed and len(words) == 1 and ranking.place[0] in self._local
        is_guess = stands_in or is_borrowed or _is_a_guess(words, said, ranking, family)
        return Answer(places, bool(is_guess), stands_in=stands_in)

    def _rivals(self, said: list[Word], ranking: Ranking) -> Ints:
        """Those to ask about although one fits best: a chain's hotels, or a sight and its small namesake."""
        best = ranking.place[0]
        hotels = ranking.where(self._is_hotel[ranking.place] & (ranking.coverage > 0.3))
        if best in hotels.place and (ranking.coverage[0] < _MOST or ranking.bonus[0] <= _BRAND):
            return distinct(self._arrays, hotels.place, RIVALS)
        is_building = self._arrays.place_family[ranking.place] == OTHER
        if (
            len(said) == 1
            and is_building[0]
            and ranking.prominence[0] < MINOR
            and ranking.coverage[0] >= WHOLE
        ):
            greater = is_building & (ranking.prominence >= WELL_KNOWN) & (ranking.coverage > 0.25)
            greater &= ~self._is_hotel[ranking.place]
            if (places := ranking.place[greater][:1]).size:
                return np.array([*places, best])
        return NONE

    @cached_property
    def _is_hotel(self) -> Bools:
        return np.isin(np.arange(len(self._arrays.place_family)), self._index.tagged(_HOTELS))

    @cached_property
    def _local(self) -> Ints:
        return self._index.tagged(_NAMED_AFTER_AREAS)

    def only_titled(self, words: list[Word], text: str) -> Ints:
        """Artworks have any common word for a title. "The harbour" is no relief, though "Harbour" may be."""
        is_common = len(words) == 1 and words[0].role in ("kind", "describing")
        is_title = text.istitle() and len(text.split()) == 1
        if not is_common or is_title or "#statue" in words[0].concepts or "#fountain" in words[0].concepts:
            return NONE
        return self._index.tagged(_ARTWORKS)

    def by_namesakes(self, words: list[Word], near: Floats | None, least: int) -> Answer | None:
        if self._ranker.is_generic(words) or (
            least == 1 and not any(word.role == "proper" for word in words)
        ):
            return None
        middle = among_namesakes(self._arrays, self._ranker.ranking(words, near), least)
        if middle is None:
            return None
        return Answer(np.array([middle]), True, least > 1 and self._arrays.place_family[middle] == OTHER)

    def _named_after(self, words: list[Word], near: Floats | None, ranking: Ranking) -> Answer | None:
        """The greater place next door, spelt a little differently, whose name the best fit has borrowed."""
        arrays, best = self._arrays, ranking.place[0]
        if ranking.prominence[0] >= LANDMARK or any(word.role == "kind" for word in words):
            return None
        others = self._ranker.ranking(words, near, loosely=True)
        gap_m = metres_from(arrays, others.place, arrays.place_xy[best]) - arrays.place_radius_m[others.place]
        greater = others.prominence >= max(ranking.prominence[0] + STANDS_OUT, WELL_KNOWN)
        fits = (
            others.believable
            & (others.coverage >= ranking.coverage[0] - 0.1)
            & ~is_a_stop(arrays, others.place)
        )
        return first_of(others.place[greater & fits & (gap_m < NAMELESS_M)], guessed=True)


def _is_vague(words: list[Word], coverage: float) -> bool:
    return all(word.role not in ("proper", "kind") for word in words) and coverage < 0.9


def _is_a_guess(words: list[Word], said: list[Word], ranking: Ranking, family: int) -> bool:
    """Whether the best of the ranking may be only named like what is meant. `said` are the needed words."""
    coverage, quality, roles = ranking.coverage[0], ranking.quality[0], {word.role for word in words}
    is_small = family == STREET or (family == OTHER and ranking.prominence[0] < MINOR)
    doubts = (
        quality < SPELT_RIGHT or coverage < 0.35 or _is_vague(words, coverage),
        "proper" not in roles and coverage < 0.8,
        "kind" in roles and not ranking.of_kind[0] and coverage < 0.85,
        "kind" not in roles and is_small and coverage < 0.85,  # "Como" for Corso Como
        len(said) == 1 and coverage < (_MOST if quality > 0.99 else 0.85),  # "Venice" for Porta Venezia
        family == _FIXTURE and coverage < WHOLE,  # a crossing's lights are named after what is near
    )
    return any(doubts)
