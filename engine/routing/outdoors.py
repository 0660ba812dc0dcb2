"""What the sun and the terrain do to a route: its facts, its profile, and the side of the street to take."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.language.codes import Language
from engine.language.wording import wording
from engine.routing.costs import ShareOf
from engine.routing.route import Profile, Route
from engine.routing.search import Path
from engine.routing.trip import Trip
from engine.storage.folder import CityFolder
from engine.streets.graph import Graph
from engine.streets.slopes import open_terrain
from engine.sun.shade import open_sun
from engine.terrain.profile import ascent_of, heights_along

_MOST_UNKNOWN = 0.1  # of a route, for its metres of sun to be told
_WORTH_CROSSING_M, _WORTH_CROSSING_SHARE = 15, 0.15


class _Stretches(NamedTuple):
    """A route travels `metres` of each arc, from `skip_m` into it."""

    arcs: Ints
    skip_m: Floats
    metres: Floats


class Outdoors:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, share_of: ShareOf) -> None:
        self._sun, self._terrain, self._share_of = open_sun(folder), open_terrain(folder), share_of
        self._edge_m = folder.load("graph", Graph).edge_m

    def add_to(self, route: Route, paths: Sequence[Path], trip: Trip, language: Language) -> None:
        if self._sun or self._terrain:
            legs = [self._stretches(path) for path in paths]
            whole = legs[0] if len(legs) == 1 else _Stretches(*map(np.concatenate, zip(*legs, strict=True)))
            self._add_heights(route, whole)
            self._add_sun(route, whole, trip, language)

    def _stretches(self, path: Path) -> _Stretches:
        skip_m = np.zeros(len(path.arcs), np.float32)
        skip_m[0] = path.skip_m
        return _Stretches(path.arcs, skip_m, path.arc_m(self._edge_m))

    def _add_heights(self, route: Route, stretches: _Stretches) -> None:
        if not self._terrain:
            return
        along_m, height_m, steepest = heights_along(self._terrain, self._edge_m, *stretches)
        if np.isfinite(height_m.sum()):
            facts, ascent_m = route.facts, ascent_of(height_m)
            facts.ascent_m, facts.descent_m = round(ascent_m), round(ascent_m + height_m[0] - height_m[-1])
            facts.steepest_percent, route.profile = round(steepest, 1), Profile(along_m, height_m)

    def _light_sought(self, trip: Trip) -> str | None:
        for word in (*trip.want, *trip.avoid):
            if (light := self._share_of(word)) in ("sun", "shade"):
                return "sun" if (light == "sun") == (word in trip.want) else "shade"
        return None

    def _add_sun(self, route: Route, stretches: _Stretches, trip: Trip, language: Language) -> None:
        if not self._sun:
            return
        sun_m, unknown = self._sun.along(*stretches, route.depart, route.arrive)
        if unknown > _MOST_UNKNOWN:
            return
        on_foot = trip.mode in ("walk", "wheelchair")
        light = self._light_sought(trip) if on_foot else None
        if not light:
            route.facts.sun_m = round(sun_m.sum() / 2)
            return
        runs = _by_step(route, stretches.metres, sun_m) if route.steps else sun_m
        route.facts.sun_m = round((runs.max(axis=1) if light == "sun" else runs.min(axis=1)).sum())
        for step, (left_m, right_m) in zip(route.steps, runs.tolist(), strict=False):
            if abs(left_m - right_m) >= max(_WORTH_CROSSING_M, _WORTH_CROSSING_SHARE * step.distance_m):
                step.side = "left" if (left_m > right_m) == (light == "sun") else "right"
                step.text = wording(language)(f"step.{light}_{step.side}", step=step.text)


def _by_step(route: Route, metres: Floats, sun_m: Floats) -> Floats:
    """A walker keeps to one side from one turn to the next."""
    first = route.first_point.searchsorted([step.point for step in route.steps])
    turns_m, ends_m = np.append(0, route.stretch_m.cumsum())[first], np.append(0, metres.cumsum())
    return np.column_stack(
        [np.diff(np.interp(turns_m, ends_m, np.append(0, side.cumsum()))) for side in sun_m.T]
    )
