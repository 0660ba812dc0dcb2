"""Which of the places that fit is meant, and whether to be sure of it."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.places.index import FAMILIES, Arrays, Fits

MINOR = 0.3  # A prominence below this is a shop's or a side street's.
WHOLE = 0.99  # The coverage of a name said in full.
OTHER, STREET = FAMILIES.index("other"), FAMILIES.index("street")

# Coverage and prominence, less doubt about the spelling, must reach this: most of a cafe's name,
# half of a hotel's, or a word of a famous museum's.
_BELIEVABLE = 0.8
_DOUBT = 3.5  # per unit of quality lost, beyond a translation's
_RIGHT_KIND = 0.15  # and as much again if the name was said in full, bar the city's
_ONLY_NAMED_SO = 0.3
_IS_A_STOP = np.isin(FAMILIES, ("station", "stop", "fixture"))
_NEARNESS = 0.1
_CLEAR_LEAD = 0.1
_CHAIN = 4  # branches
_SAME_SPOT_M = 350
_SAME_BUILDING_M = 120
_NAMESAKES_M = 600


class Ranking(NamedTuple):
    """Best first."""

    place: Ints
    merit: Floats  # before nearness
    prominence: Floats
    coverage: Floats
    quality: Floats
    bonus: Floats  # below 0 for a brand or another second name
    of_kind: Bools
    believable: Bools
    away_m: Floats

    def where(self, kept: Bools | Ints | slice) -> "Ranking":
        return Ranking._make(column[kept] for column in self)


def is_a_stop(arrays: Arrays, places: Ints) -> Bools:
    """Or a junction, a lift or a sign, which are as often named after what is near them."""
    found: Bools = _IS_A_STOP[arrays.place_family[places]]
    return found


def rank(arrays: Arrays, fits: Fits, centre: Floats, *, no_stop: bool = False) -> Ranking:
    """With `no_stop`, the words are of a kind of place that stops are only named after."""
    prominence = arrays.place_prominence[fits.place]
    doubt = 1 - fits.quality
    support = fits.coverage + prominence + fits.bonus
    merit = support + _RIGHT_KIND * fits.of_kind * (1 + (fits.coverage >= 0.95)) - 2 * doubt - 2 * fits.missed
    merit -= _ONLY_NAMED_SO * (no_stop & is_a_stop(arrays, fits.place))
    believable = (fits.missed == 0) & (fits.coverage > 0)
    believable &= support - _DOUBT * np.maximum(doubt - 0.04, 0) >= _BELIEVABLE
    away_m = metres_from(arrays, fits.place, centre)
    order = np.lexsort((-merit - _NEARNESS / (1 + away_m / 1500), ~believable))
    columns = (fits.place, merit, prominence, fits.coverage, fits.quality, fits.bonus, fits.of_kind)
    return Ranking._make(column[order] for column in (*columns, believable, away_m))


def as_completions(ranking: Ranking) -> Ranking:
    """Of an unfinished name, the part that is missing says little against it."""
    merit = ranking.merit - 0.7 * ranking.coverage + 2 * _NEARNESS / (1 + ranking.away_m / 1500)
    order = np.argsort(-merit, kind="stable")
    return ranking.where(order[ranking.coverage[order] > 0])


def metres_from(arrays: Arrays, places: Ints, xy: Floats) -> Floats:
    metres: Floats = np.hypot(*(arrays.place_xy[places] - xy).T)
    return metres


def contenders(arrays: Arrays, ranking: Ranking, *, near_user: bool) -> Ints:
    """The best place, then those elsewhere that may as well be meant."""
    places, lead = ranking.place, ranking.merit[0] - ranking.merit
    if len(places) == 1:
        return places
    whole = ranking.coverage >= WHOLE
    # Against a name said in full, a longer one must be the better known.
    rival = (lead < np.where(whole[0] & ~whole, 0, _CLEAR_LEAD)) & (
        ranking.believable | (ranking.quality > 0.9)
    )
    branches = whole & ranking.believable & (arrays.place_family[places] == OTHER)
    if (
        branches[0]
        and branches.sum() >= _CHAIN
        and ranking.prominence[0] < 0.5
        and lead[branches].max() < 0.6
    ):
        rival = branches
    elif ranking.prominence[0] >= 0.5:
        rival &= ranking.away_m < 3 * ranking.away_m[0] + 3000
    # Every suburb has its Via Roma; the one in town is meant. A chain's branch must be by the user.
    if near_user or arrays.place_family[places[0]] == STREET:
        rival &= ranking.away_m < 2 * ranking.away_m[rival].min(initial=ranking.away_m[0]) + 1000
    return distinct(arrays, places[rival] if rival.any() else places[:1], 5)


def among_namesakes(arrays: Arrays, ranking: Ranking, least: int) -> int | None:
    """The middle one, if at least `least` places bear the words and most of them stand together.

    A lake that the map lacks is where the Lake Bar, the Lake Hotel and the Lake Pharmacy are.
    """
    places = ranking.place[(ranking.quality > 0.95) & (ranking.coverage > 0)][:50]
    if ((ranking.coverage >= 0.75) & (arrays.place_family[ranking.place] == OTHER)).sum() >= 3:  # a chain
        return None
    xy = arrays.place_xy[places]
    gap_m = np.hypot(*(xy[:, None] - xy).T)
    together = (gap_m < _NAMESAKES_M).sum(axis=1)
    if together.max(initial=0) < max(least, 0.6 * len(places)):
        return None
    return int(places[np.minimum(gap_m, _NAMESAKES_M).sum(axis=1).argmin()])


def distinct(arrays: Arrays, places: Ints, count: int) -> Ints:
    """The first `count` places that are not at the spot of an earlier one."""
    kept: list[int] = []
    while len(places) and len(kept) < count:
        first, places = places[0], places[1:]
        kept.append(first)
        if len(places):
            # A station and its square are one spot, but two cafes in one street are not.
            buildings = (arrays.place_family[places] == OTHER) & (arrays.place_family[first] == OTHER)
            reach_m = np.where(buildings, _SAME_BUILDING_M, _SAME_SPOT_M) + arrays.place_radius_m[places]
            gap_m = metres_from(arrays, places, arrays.place_xy[first])
            places = places[gap_m > reach_m + arrays.place_radius_m[first]]
    return np.array(kept, dtype=np.int32)
