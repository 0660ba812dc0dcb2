"""Scores as they stand among the streets within reach of a trip.

A score is a rank in the whole city, so in its centre all may be 97 to 100 for "historic", and no detour
would pay. Dividing each street's odds by those of the typical street around the trip puts that one at a half.
Differences in log odds stay as they were, so streets that differ only by noise still cost the same.
"""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, compiled
from engine.base.patchwork import Districtwise, Patchwork
from engine.routing.districts import Districts
from engine.routing.trip import Trip
from engine.streets.graph import Streets
from engine.streets.ways import WayKind

_LEAST_CELL_M, _MOST_CELLS = 150.0, 256  # along a side of the grid
_LEAST_STREETS_M = 10_000  # fewer do not show what is typical
_MARGIN = 0.15  # of a trip's span, which its detours may stray beyond its places
_LOOP_M_PER_MINUTE = {"bike": 250, "car": 500}
_WALKED_M_PER_MINUTE, _USUAL_LOOP_MINUTES = 80, 30
_STEP = 0.5  # in log odds. With few distinct values, trips share their costs.
_LEAST_SHARE = 1e-4
_CACHED_WORDS = 32

Box = tuple[int, int, int, int]  # the first cell and the one past the last, eastwards and then northwards


class _Cells(NamedTuple):
    west: float
    south: float
    side_m: float
    shape: tuple[int, int]
    of_edge: Ints
    edge_m: Floats


class Locality:
    """Safe to share between threads."""

    def __init__(self, streets: Streets, districts: Districts) -> None:
        self._streets, self._districts = streets, districts
        self._log_odds = lru_cache(maxsize=_CACHED_WORDS)(self._new_log_odds)

    def typical(self, trip: Trip, scores: Patchwork) -> float:
        """The mean log odds of the streets within reach, or 0 if that is less.

        Where a word is scarce, its ranks tell apart streets that all lack it, so they are not raised.
        """
        left, right, bottom, top = box = self._box(trip)
        metres = _within(self._metres, box)
        if metres < _LEAST_STREETS_M:
            return 0.0
        sums, summing = self._log_odds(scores)
        if summing.left:
            west, south, side_m = self._cells[:3]
            low, high = ((west + x * side_m, south + y * side_m) for x, y in ((left, bottom), (right, top)))
            summing.do(self._districts.meeting(low, high))
        return max(0, round(_within(sums, box) / metres / _STEP)) * _STEP

    def _box(self, trip: Trip) -> Box:
        cells, plane = self._cells, self._streets.plane
        places, (east, north) = (trip.origin, *trip.via, trip.destination or trip.origin), plane.scale
        xs = sorted([((place.lon - plane.lon) * east - cells.west) / cells.side_m for place in places])
        ys = sorted([((place.lat - plane.lat) * north - cells.south) / cells.side_m for place in places])
        span = math.hypot(xs[-1] - xs[0], ys[-1] - ys[0])
        margin = max(_MARGIN * span, (_length_m(trip) / cells.side_m - span) / 4, 1)
        columns, rows = cells.shape
        return *_covering(xs, margin, columns), *_covering(ys, margin, rows)

    def _new_log_odds(self, scores: Patchwork) -> tuple[Floats, Districtwise]:
        """By cell, their sum over its metres, and the work that fills it in."""
        cells, sums = self._cells, np.zeros(self._cells.shape)

        def add(edges: slice) -> None:
            shares = np.clip(scores.within(edges), _LEAST_SHARE, 1 - _LEAST_SHARE)
            amounts = cells.edge_m[edges] * np.log(shares / (1 - shares))
            np.add.at(sums.reshape(-1), cells.of_edge[edges], amounts.astype(np.float64))

        return sums, Districtwise(len(self._streets), add)

    @cached_property
    def _metres(self) -> Floats:
        cells = self._cells
        return (
            np.bincount(cells.of_edge, cells.edge_m, math.prod(cells.shape))
            .astype(float)
            .reshape(cells.shape)
        )

    @cached_property
    def _cells(self) -> _Cells:
        graph = self._streets.graph
        xy = self._streets.grid.xy[graph.first_point[:-1]]
        side_m = max(_LEAST_CELL_M, float(np.ptp(xy, axis=0).max()) / _MOST_CELLS)
        column, row = ((xy - xy.min(axis=0)) // side_m).astype(np.intp).T
        # A square has many ways across it, and would outweigh the streets around.
        edge_m = np.where(np.isin(graph.edge_kind, (WayKind.FERRY, WayKind.SQUARE)), 0, graph.edge_m)
        (west, south), shape = xy.min(axis=0).tolist(), (int(column.max()) + 1, int(row.max()) + 1)
        return _Cells(west, south, side_m, shape, column * shape[1] + row, edge_m)


@compiled
def relative(scores: Floats, typical: float) -> Floats:
    """The scores, with their odds divided by those of the typical street."""
    if not typical:
        return scores
    one, odds = np.float32(1), np.float32(math.exp(typical))
    return scores / (scores + (one - scores) * odds)


def _covering(ordered: list[float], margin: float, count: int) -> tuple[int, int]:
    """The first of so many cells that some positions and their margin meet, and the one past the last."""
    return min(max(int(ordered[0] - margin), 0), count), min(max(int(ordered[-1] + margin) + 1, 0), count)


def _length_m(trip: Trip) -> float:
    """Roughly how far a loop or a stroll goes."""
    minutes = trip.loop_minutes or (0 if trip.destination or trip.via else _USUAL_LOOP_MINUTES)
    return 1000 * (trip.loop_km or 0) or minutes * _LOOP_M_PER_MINUTE.get(trip.mode, _WALKED_M_PER_MINUTE)


@compiled
def _within(by_cell: Floats, box: Box) -> float:
    left, right, bottom, top = box
    return float(by_cell[left:right, bottom:top].sum())
