"""The Markov random field that smooths observations over streets that meet.

Its mean solves `(diag(gamma + delta) + eps * L) eta = gamma * psi + delta * prior`, where `L` is the
Laplacian of the streets' similarities. The system is factorised once, and then smooths any signal.
"""

from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Floats, Ints, compiled
from engine.streets.graph import Streets

_SIZES = {
    "motorway": 4,
    "trunk": 4,
    "primary": 3,
    "secondary": 2,
    "tertiary": 2,
    "unclassified": 1,
    "residential": 1,
}
_USUAL_M, _LEAST_M = 50, 10


class Smoother(NamedTuple):
    """The system as `L D L'`, with edge `e` in row `row[e]`. `L` is by columns, without its unit diagonal."""

    row: Ints
    first: Ints
    below: Ints
    value: Floats
    diagonal: Floats

    def solve(self, pairs: Floats) -> Floats:
        """Solve for two right-hand sides at once: memory is the limit, so the second is nearly free."""
        return _substitute(self, np.ascontiguousarray(pairs, dtype=np.float32))


def laplacian(streets: Streets, *, by_size: bool, by_length: bool) -> Any:
    """`by_size` is the paper's similarity. `by_length` makes the smoothing reach metres, not junctions."""
    from scipy import sparse

    graph, count = streets.graph, len(streets)
    ends = sparse.csr_array((np.ones(2 * count), (np.repeat(np.arange(count), 2), graph.edge_nodes.ravel())))
    meeting = sparse.triu(ends @ ends.T, k=1).tocoo()
    a, b = meeting.row, meeting.col
    similarity = np.ones(len(a))
    if by_size:
        classes = (tags.get("highway", "").removesuffix("_link") for tags in streets.way_tags)
        size = np.array([_SIZES.get(name, 0) for name in classes])[graph.edge_way]
        similarity -= 0.2 * np.abs(size[a] - size[b])
    if by_length:
        similarity *= _USUAL_M / np.maximum((graph.edge_m[a] + graph.edge_m[b]) / 2, _LEAST_M)
    links = sparse.csc_array((similarity, (a, b)), shape=(count, count))
    links = links + links.T
    return sparse.diags_array(links.sum(axis=0)) - links


def factorise(laplacian: Any, eps: float, anchor: Floats) -> Smoother:
    """`anchor` is `gamma + delta`, and must be above zero."""
    from scipy import sparse
    from scipy.sparse.linalg import splu

    system = (eps * laplacian + sparse.diags_array(anchor.astype(np.float64))).tocsc()
    # Without pivoting, a symmetric matrix's U is D L'.
    factors = splu(system, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    lower = sparse.tril(factors.L, k=-1, format="csc")
    # Entries this small change nothing, and as subnormal numbers they would slow every solve.
    lower.data[np.abs(lower.data) < 1e-9] = 0
    lower.eliminate_zeros()
    return Smoother(
        factors.perm_c.astype(np.uint32),
        lower.indptr.astype(np.uint32),
        lower.indices.astype(np.uint32),
        lower.data.astype(np.float32),
        factors.U.diagonal().astype(np.float32),
    )


@compiled
def _substitute(smoother: Smoother, pairs: Floats) -> Floats:
    row, first, below, value, diagonal = smoother
    count = len(row)
    x = np.empty((count, 2), dtype=np.float32)
    for edge in range(count):
        x[row[edge], 0], x[row[edge], 1] = pairs[edge, 0], pairs[edge, 1]
    for column in range(count):
        a, b = x[column, 0], x[column, 1]
        for entry in range(first[column], first[column + 1]):
            x[below[entry], 0] -= value[entry] * a
            x[below[entry], 1] -= value[entry] * b
    for column in range(count - 1, -1, -1):
        a, b = x[column, 0] / diagonal[column], x[column, 1] / diagonal[column]
        for entry in range(first[column], first[column + 1]):
            a -= value[entry] * x[below[entry], 0]
            b -= value[entry] * x[below[entry], 1]
        x[column, 0], x[column, 1] = a, b
    solved = np.empty((2, count), dtype=np.float32)
    for edge in range(count):
        solved[0, edge], solved[1, edge] = x[row[edge], 0], x[row[edge], 1]
    return solved
