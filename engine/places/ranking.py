"""Which of the places that fit is meant, and whether to be sure of it."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.places.index import FAMILIES, Arrays, Fits

# Coverage and prominence, less doubt about the spelling, must reach this: all of a cafe's name,
# half of a hotel's, or a word of a famous museum's.
_BELIEVABLE = 0.8
_DOUBT = 3.0  # per unit of quality lost
_CLEAR_LEAD = 0.1
_SAME_SPOT_M = 350
_NEARNESS = 0.1
_STREET = FAMILIES.index("street")


class Ranking(NamedTuple):
    """Best first."""

    place: Ints
    merit: Floats  # before nearness
    coverage: Floats
    quality: Floats
    believable: Bools
    away_m: Floats

    def where(self, kept: Bools | Ints) -> "Ranking":
        return Ranking._make(column[kept] for column in self)


def rank(arrays: Arrays, fits: Fits, centre: Floats) -> Ranking:
    prominence = arrays.place_prominence[fits.place]
    doubt = 1 - fits.quality
    merit = fits.coverage + prominence + fits.bonus - 2 * doubt - 2 * fits.missed
    believable = (fits.missed == 0) & (fits.coverage > 0)
    believable &= (
        fits.coverage + prominence + fits.bonus - _DOUBT * np.maximum(doubt - 0.04, 0) >= _BELIEVABLE
    )
    away_m = metres_from(arrays, fits.place, centre)
    order = np.lexsort((-merit - _NEARNESS / (1 + away_m / 1500), ~believable))
    return Ranking(fits.place, merit, fits.coverage, fits.quality, believable, away_m).where(order)


def metres_from(arrays: Arrays, places: Ints, xy: Floats) -> Floats:
    metres: Floats = np.hypot(*(arrays.place_xy[places] - xy).T)
    return metres


def contenders(arrays: Arrays, ranking: Ranking, *, near_user: bool) -> Ints:
    """The best place, then those elsewhere that may as well be meant."""
    places, best = ranking.place, ranking.place[0]
    rival = (ranking.merit > ranking.merit[0] - _CLEAR_LEAD) & (ranking.believable | (ranking.quality > 0.9))
    # Every suburb has its Via Roma; the one in town is meant. A chain's branch must be by the user.
    if near_user or arrays.place_family[best] == _STREET:
        rival &= ranking.away_m < 2 * ranking.away_m[0] + 1500
    rival[0] = True
    return distinct(arrays, places[rival], 5)


def distinct(arrays: Arrays, places: Ints, count: int) -> Ints:
    """The first `count` places that are not at the spot of an earlier one."""
    kept: list[int] = []
    while len(places) and len(kept) < count:
        first, places = places[0], places[1:]
        kept.append(first)
        if len(places):
            reach_m = _SAME_SPOT_M + arrays.place_radius_m[first] + arrays.place_radius_m[places]
            same_family = arrays.place_family[places] == arrays.place_family[first]
            if arrays.place_family[first] == FAMILIES.index(
                "other"
            ):  # Two cafes in one street are two places.
                reach_m = np.where(same_family, reach_m - _SAME_SPOT_M + 120, reach_m)
            places = places[metres_from(arrays, places, arrays.place_xy[first]) > reach_m]
    return np.array(kept, dtype=np.int32)
