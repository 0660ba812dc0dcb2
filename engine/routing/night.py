"""After dark a walk prefers lit streets, where that costs little."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.geo import Plane
from engine.base.notices import Notice
from engine.base.sun import DUSK_DEGREES, sun_position
from engine.language.wording import Wording
from engine.routing.route import Route
from engine.routing.search import Path, Rates
from engine.routing.trip import Trip
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets

LIT_DETOUR = 1.15  # of the quickest time
NOTABLE_M = 30.0
_BESIDE_WISHES = 0.25  # what the dark adds to a rate that wishes move by up to 1
_ABOUT_LIGHT = frozenset(("lit", "dark", "safe"))


class Unlit(NamedTuple):
    shares: Floats  # how likely each edge is to be dark


@lru_cache(maxsize=256)
def _is_dark(centre: Plane, minute: int) -> bool:
    return sun_position(*centre, 60 * minute).altitude < DUSK_DEGREES


class Night:
    def __init__(self, folder: CityFolder, streets: Streets) -> None:
        self._streets, self._unlit = streets, folder.load("unlit", Unlit).shares

    def bears_on(self, trip: Trip, time: datetime) -> bool:
        """A wish about light has the last word."""
        if not trip.prefer_lit or trip.mode not in ("walk", "wheelchair"):
            return False
        is_dark = _is_dark(self._streets.plane, int(time.timestamp() // 60))
        return is_dark and _ABOUT_LIGHT.isdisjoint((*trip.want, *trip.avoid))

    @cached_property
    def plain(self) -> Rates:
        """For a trip without wishes."""
        return Rates.shared(np.float32(1) + self._unlit, 1.0)

    def beside_wishes(self, edges: slice) -> Floats:
        """What it adds to their rates."""
        return np.float32(_BESIDE_WISHES) * self._unlit[edges]

    def unlit_m(self, paths: Sequence[Path]) -> float:
        edge_m = self._streets.graph.edge_m
        return sum(float(self._unlit[path.arcs >> 1] @ path.arc_m(edge_m)) for path in paths)

    def notices(self, trip: Trip, route: Route, quickest: Route | None, words: Wording) -> list[Notice]:
        """None unless it made a difference. A loop has nothing to be compared with."""
        if quickest:
            own_m, before_m = (self._unlit[each.edges] @ each.stretch_m for each in (route, quickest))
            if before_m - own_m < NOTABLE_M:
                return []
            if not (trip.want or trip.avoid) and (extra := route.minutes - quickest.minutes) >= 0.5:
                return [Notice("after_dark", words("dark.detour", time=words.minutes(extra)))]
        return [Notice("after_dark", words("dark.favoured"))]
