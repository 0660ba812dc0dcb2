"""Weighing the points near a position. All positions are metres in the city's plane."""

import numpy as np

from engine.base.arrays import Floats, compiled
from engine.base.strips import Strips, strip_range, strip_slice


def decay(metres: Floats, half_m: float, within_m: float) -> Floats:
    """1 on the spot, about a half at `half_m`, and 0 from `within_m` on."""
    floor = 1 / (1 + (within_m / half_m) ** 2)
    shares: Floats = np.maximum(1 / (1 + (metres / half_m) ** 2) - floor, 0) / (1 - floor)
    return shares


def decayed_sums(points: Strips, sites: Floats, masses: Floats, half_m: float, within_m: float) -> Floats:
    """For each of the sorted points, the sum over sites of mass times `decay`."""
    sums = np.zeros(len(points.key))  # numba would write to all of it, and most stays zero
    _add_decayed(sums, points, sites, masses, half_m, within_m)
    return sums


@compiled
def _add_decayed(
    sums: Floats, points: Strips, sites: Floats, masses: Floats, half_m: float, within_m: float
) -> None:
    floor = 1 / (1 + (within_m / half_m) ** 2)
    square = half_m * half_m
    for site in range(len(sites)):
        x, y, mass = sites[site, 0], sites[site, 1], masses[site] / (1 - floor)
        first, last = strip_range(y, within_m)
        for strip in range(first, last):
            start, end = strip_slice(points.key, strip, x, within_m)
            xs, ys, out = points.x[start:end], points.y[start:end], sums[start:end]
            for row in range(end - start):
                share = square / (square + (xs[row] - x) ** 2 + (ys[row] - y) ** 2) - floor
                out[row] += mass * (share if share > 0 else 0.0)
