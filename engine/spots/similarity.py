"""How alike two spots are: the cosine of the tf-idf vectors of the texts about them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, diags_array

from engine.base.arrays import Floats, Ints, ranges
from engine.spots.counts import Matrix
from engine.text.words import terms


def describe_spots(texts: Sequence[Sequence[tuple[str, float]]]) -> tuple[Matrix, list[str]]:
    """A unit row for each spot, the weighted mean of its texts' vectors, and the stem of each column."""
    stems: dict[str, int] = {}
    cells: list[tuple[int, int, float]] = []
    shares: list[tuple[int, int, float]] = []
    for spot, described in enumerate(texts):
        for text, weight in described:
            found = Counter(term.stems[-1] for term in terms(text) if not term.negated)
            total = found.total()
            cells += [
                (len(shares), stems.setdefault(stem, len(stems)), n / total) for stem, n in found.items()
            ]
            shares.append((spot, len(shares), weight))
    frequencies = _matrix(cells, (len(shares), len(stems)))
    frequencies.data = np.log1p(frequencies.data)
    idf = np.log(len(shares) / np.bincount(frequencies.indices, minlength=len(stems)))
    vectors = _matrix(shares, (len(texts), len(shares))) @ frequencies @ diags_array(idf)
    lengths = np.sqrt(vectors.multiply(vectors).sum(axis=1))
    return (diags_array(1 / np.maximum(lengths, 1e-12)) @ vectors).astype(np.float32).tocsr(), list(stems)


def _matrix(cells: Sequence[tuple[int, int, float]], shape: tuple[int, int]) -> Matrix:
    row, column, value = np.array(cells, dtype=float).reshape(-1, 3).T
    return csr_array((value, (row.astype(np.int32), column.astype(np.int32))), shape=shape)


class Texts:
    """`by_term` is the transpose of `by_spot`, so one spot meets only those that share a word with it."""

    def __init__(self, by_spot: Matrix, by_term: Matrix) -> None:
        self._by_spot, self._by_term = by_spot, by_term

    def like(self, spot: int) -> Floats:
        cells = slice(*self._by_spot.indptr[spot : spot + 2])
        cosines = self.about(self._by_spot.indices[cells], self._by_spot.data[cells])
        cosines[spot] = 1
        return cosines

    def about(self, columns: Ints, weights: Floats) -> Floats:
        """Each spot's weighted sum of these terms."""
        first = self._by_term.indptr[columns]
        counts = self._by_term.indptr[columns + 1] - first
        cells = ranges(first, counts)
        products = self._by_term.data[cells] * weights.repeat(counts)
        return np.bincount(self._by_term.indices[cells], products, self._by_spot.shape[0]).astype(np.float32)
