"""From a word's levels to each street's percentile in the city, by length."""

import numpy as np

from engine.base import patchwork
from engine.base.arrays import Floats, compiled
from engine.base.patchwork import EVERYWHERE, ByEdge, Edges

SAMPLE = 10_000
_BINS = 1 << 16


class Ranks:
    """In a large city a street is ranked against a fixed sample, so that the others need no score."""

    def __init__(self, metres: Floats) -> None:
        self._edges: Edges = EVERYWHERE
        self._weights = metres
        if len(metres) > patchwork.LARGE_CITY:
            # One in each equal length of street. Neighbours are numbered together, so no part is left out.
            run, steps = np.cumsum(metres), np.arange(SAMPLE) + np.random.default_rng(0).random(SAMPLE)
            self._edges, counts = np.unique(
                np.searchsorted(run, steps / SAMPLE * run[-1]), return_counts=True
            )
            self._weights = counts.astype(np.float64)

    def of(self, level: ByEdge) -> ByEdge:
        known = level(self._edges)
        rank = _Ladder(known, self._weights)
        if self._edges is EVERYWHERE:
            return rank(known).__getitem__
        return lambda edges: rank(level(edges))


def percentiles(levels: Floats, metres: Floats) -> Floats:
    """The share of all metres with a lower level, and half of those with the same."""
    return _Ladder(levels, metres)(levels)


class _Ladder:
    """Counting into narrow bins is far quicker than sorting, and ties what differs only by rounding."""

    def __init__(self, levels: Floats, metres: Floats) -> None:
        self._low = float(levels.min())
        self._scale = (_BINS - 1) / max(float(levels.max()) - self._low, 1e-3)
        self._shares = _shares(levels, metres, self._low, self._scale)

    def __call__(self, levels: Floats) -> Floats:
        return _looked_up(levels, self._shares, self._low, self._scale)


@compiled
def _shares(levels: Floats, metres: Floats, low: float, scale: float) -> Floats:
    """By bin, with one more at each end for what lies beyond all these levels."""
    lengths = np.zeros(_BINS + 2)
    for index in range(len(levels)):
        lengths[int((levels[index] - low) * scale + 1)] += metres[index]
    shares, below, total = np.empty(len(lengths), np.float32), 0.0, lengths.sum()
    for index, length in enumerate(lengths):
        shares[index] = (below + length / 2) / total
        below += length
    return shares


@compiled
def _looked_up(levels: Floats, shares: Floats, low: float, scale: float) -> Floats:
    ranks = np.empty(len(levels), np.float32)
    for index in range(len(levels)):
        ranks[index] = shares[int(min(max((levels[index] - low) * scale + 1, 0), _BINS + 1))]
    return ranks
