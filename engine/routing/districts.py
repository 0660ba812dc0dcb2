"""Which of a large city's districts a trip can reach, and so which need scores."""

from functools import cached_property

import numpy as np

from engine.base import patchwork
from engine.base.arrays import Bools, Floats
from engine.base.geo import Place
from engine.routing.floors import Basis
from engine.routing.legs import CAR_SNAP_WITHIN_M, MOST_SLACK_M
from engine.routing.search import Limits, Search
from engine.routing.trip import Trip
from engine.streets.graph import Streets

_MARGIN = 1.05  # the city's plane is not quite true to scale
_RUNS = 32  # in a district, each with its box. One box would be far too wide, as the numbering jumps.


class Districts:
    def __init__(self, streets: Streets) -> None:
        self._streets = streets
        self._first_edges = np.arange(0, len(streets), patchwork.DISTRICT // _RUNS)
        self._speeds: dict[str, Floats] = {}

    def meeting(self, low: tuple[float, float], high: tuple[float, float]) -> list[int]:
        """Those with streets that may lie between two corners in the city's plane."""
        lows, highs = self._corners
        meets = (high >= lows.T) & (low <= highs.T)
        return _districts_with(meets[:, 0] & meets[:, 1])

    def reached(self, trip: Trip, search: Search, limits: Limits) -> list[int]:
        """No route that keeps the limits enters any other, even if it goes straight and at top speed."""
        least_m = self._metres_from(trip.origin) + self._metres_from(trip.destination or trip.origin)
        speeds, inside = self._top_speeds(search.basis), least_m <= least_m.min()
        while True:  # a run that comes within reach may have a ferry or a motorway
            speed = max(float(speeds[inside].max()) / search.pace, search.usual_speed)
            wider = inside | (least_m <= _MARGIN * min(limits.metres, limits.seconds * speed))
            if (wider == inside).all():
                return _districts_with(inside)
            inside = wider

    def _metres_from(self, place: Place) -> Floats:
        """To each run, from the nearest point where a route may begin or end for the place."""
        (lows, highs), xy = self._corners, self._streets.plane.xy(place)[:, None]
        gaps = np.maximum(np.maximum(lows - xy, xy - highs), 0)
        metres: Floats = np.maximum(np.hypot(*gaps) - place.radius_m - CAR_SNAP_WITHIN_M - MOST_SLACK_M, 0)
        return metres

    def _top_speeds(self, basis: Basis) -> Floats:
        if basis.name not in self._speeds:
            arcs = basis.network.arcs
            seconds = np.where(arcs.state >= 0, arcs.seconds, np.inf)
            speeds = self._streets.graph.edge_m / (np.minimum(seconds[::2], seconds[1::2]) + 1e-3)
            self._speeds[basis.name] = np.maximum.reduceat(speeds, self._first_edges)
        return self._speeds[basis.name]

    @cached_property
    def _corners(self) -> tuple[Floats, Floats]:
        xy, starts = self._streets.grid.xy, self._streets.graph.first_point[self._first_edges]
        return np.minimum.reduceat(xy, starts).T.copy(), np.maximum.reduceat(xy, starts).T.copy()


def _districts_with(runs: Bools) -> list[int]:
    districts: list[int] = np.unique(np.flatnonzero(runs) // _RUNS).tolist()
    return districts
