"""The Markov random field that smooths observations over streets that meet.

Its mean solves `(diag(gamma + delta) + eps * L) eta = gamma * psi + delta * prior`, where `L` is the
Laplacian of the streets' similarities. The system is factorised once, and then smooths any signal.

A large city is solved for cells of a few streets, so that it takes no longer than a middling one.
Solving only around a trip would not do, as texts still have a pull of some hundredths two kilometres away.
"""

from typing import Any, NamedTuple

import numpy as np

from engine.base import patchwork
from engine.base.arrays import Floats, Ints, compiled, unsigned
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
_BESIDE_M = 300
_MOST_IN_A_CELL = 10
# A cell of one value puts all of a slope into the steps between cells, which is stiffer by about this
# power of their size.
_STIFFENING = 0.36


class Smoother(NamedTuple):
    """The system as `L D L'`, with edge `e` in row `row[e]`. The edges of a cell share a row.

    `L` is by columns, without its unit diagonal.
    """

    row: Ints
    first: Ints
    below: Ints
    value: Floats
    diagonal: Floats

    def solve(self, pairs: Floats) -> Floats:
        """From a pair of amounts for each edge to two rows of values."""
        return self.solve_by_row(np.arange(len(self.row))[:, None], pairs).take(self.row, axis=1)

    def solve_by_row(self, edges: Ints, pairs: Floats) -> Floats:
        """Each pair is shared equally by some edges. The second of a pair is nearly free."""
        return _substitute(self, edges, np.ascontiguousarray(pairs, dtype=np.float32))


def printed_laplacian(streets: Streets, *, by_size: bool) -> Any:
    """Of the streets that meet, as in the paper."""
    a, b, similarity = _meetings(streets)
    return _laplacian(a, b, similarity if by_size else np.ones(len(a)), len(streets))


def laplacian(streets: Streets) -> Any:
    """Half as in the paper, but reaching metres rather than junctions; half of streets that lie side by side.

    The second half gives a block's two sides, and a footway that joins nothing, their neighbourhood's value.
    """
    a, b, similarity = _meetings(streets)
    metres = np.maximum((streets.graph.edge_m[a] + streets.graph.edge_m[b]) / 2, _LEAST_M)
    c, d = _neighbours(streets.middles_xy)
    meeting = _laplacian(a, b, similarity * _USUAL_M / metres, len(streets))
    return (meeting + _laplacian(c, d, np.full(len(c), 0.5), len(streets))) / 2


def _meetings(streets: Streets) -> tuple[Ints, Ints, Floats]:
    """Each pair of edges that share a node, and their similarity by size."""
    from scipy import sparse

    graph, count = streets.graph, len(streets)
    ends = sparse.csr_array((np.ones(2 * count), (np.repeat(np.arange(count), 2), graph.edge_nodes.ravel())))
    pairs = sparse.triu(ends @ ends.T, k=1).tocoo()
    classes = (tags.get("highway", "").removesuffix("_link") for tags in streets.way_tags)
    size = np.array([_SIZES.get(name, 0) for name in classes])[graph.edge_way]
    return pairs.row, pairs.col, 1 - 0.2 * np.abs(size[pairs.row] - size[pairs.col])


def _neighbours(xy: Floats) -> tuple[Ints, Ints]:
    """The short sides of the Delaunay triangles, once for each triangle."""
    from scipy.spatial import Delaunay

    # Three far corners keep the triangulation sound for few points, or points in a line.
    corners = xy.mean(axis=0) + (np.ptp(xy, axis=0).max() + _BESIDE_M) * np.array([(-3, -3), (3, -3), (0, 4)])
    points = np.vstack((xy, corners))
    triangles = Delaunay(points).simplices
    a, b = triangles.ravel(), triangles[:, [1, 2, 0]].ravel()
    near = np.hypot(*(points[a] - points[b]).T) < _BESIDE_M
    return a[near], b[near]


def _laplacian(a: Ints, b: Ints, similarity: Floats, count: int) -> Any:
    from scipy import sparse

    links = sparse.csc_array((similarity, (a, b)), shape=(count, count))
    links = links + links.T
    return sparse.diags_array(links.sum(axis=0)) - links


def cells_for(edge_count: int) -> int:
    """How many values a city's smoothing may tell apart."""
    return max(patchwork.LARGE_CITY, edge_count // _MOST_IN_A_CELL)


def factorise(laplacian: Any, eps: float, anchor: Floats, most_cells: int | None = None) -> Smoother:
    """`anchor` is `gamma + delta`, and must be above zero."""
    from scipy import sparse
    from scipy.sparse.linalg import splu

    cell, laplacian = _coarsened(laplacian, anchor, most_cells or len(anchor))
    system = (eps * laplacian + sparse.diags_array(np.bincount(cell, anchor))).tocsc()
    # Without pivoting, a symmetric matrix's U is D L'.
    factors = splu(system, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    lower = sparse.tril(factors.L, k=-1, format="csc")
    # Entries this small change nothing, and as subnormal numbers they would slow every solve.
    lower.data[np.abs(lower.data) < 1e-9] = 0
    lower.eliminate_zeros()
    return Smoother(
        factors.perm_c[cell].astype(np.uint32),
        lower.indptr.astype(np.uint32),
        lower.indices.astype(np.uint32),
        lower.data.astype(np.float32),
        factors.U.diagonal().astype(np.float32),
    )


def _coarsened(laplacian: Any, anchor: Floats, most: int) -> tuple[Ints, Any]:
    """Each edge's cell, and the cells' Laplacian. Those join first that smoothing would make most alike."""
    from scipy import sparse

    cell = np.arange(len(anchor))
    if len(cell) <= most:
        return cell, laplacian
    links = sparse.triu(-laplacian, k=1, format="coo")
    while (count := links.shape[0]) > most and links.nnz:
        slack = 1 / np.bincount(cell, anchor)
        order = np.argsort(-links.data * (slack[links.row] + slack[links.col]), kind="stable")
        order = order[: len(order) // 3 + 1]  # the weaker links wait for a later round
        joined = np.unique(_matched(links.row[order], links.col[order], count, most), return_inverse=True)[1]
        ends = np.sort([joined[links.row], joined[links.col]], axis=0)
        merged = sparse.csr_array((links.data, tuple(ends)), shape=(joined.max() + 1,) * 2)
        cell, links = joined[cell], sparse.triu(merged, k=1, format="coo")
    sizes = np.bincount(cell)
    similarity = links.data / ((sizes[links.row] + sizes[links.col]) / 2) ** _STIFFENING
    return cell, _laplacian(links.row, links.col, similarity, len(sizes))


@compiled
def _matched(a: Ints, b: Ints, count: int, most: int) -> Ints:
    """A greedy matching, until only `most` are left. Both of a pair get the number of its first."""
    number, taken = np.arange(count), np.zeros(count, np.bool_)
    for link in range(len(a)):
        if count > most and not taken[a[link]] and not taken[b[link]]:
            taken[a[link]] = taken[b[link]] = True
            number[b[link]] = a[link]
            count -= 1
    return number


@compiled
def _substitute(smoother: Smoother, edges: Ints, pairs: Floats) -> Floats:
    row, first, below, value, diagonal = smoother
    count, share = len(diagonal), np.float32(1 / edges.shape[1])
    x = np.zeros(2 * count, dtype=np.float32)  # each row's pair, side by side
    for source in range(len(edges)):
        a, b = pairs[source, 0] * share, pairs[source, 1] * share
        for each in range(edges.shape[1]):
            at = unsigned(2) * row[unsigned(edges[source, each])]
            x[at] += a
            x[at + unsigned(1)] += b
    for column in range(count):
        a, b = x[2 * column], x[2 * column + 1]
        for entry in range(first[column], first[column + 1]):
            at, factor = unsigned(2) * below[entry], value[entry]
            x[at] -= factor * a
            x[at + unsigned(1)] -= factor * b
    for column in range(count - 1, -1, -1):
        a, b = x[2 * column] / diagonal[column], x[2 * column + 1] / diagonal[column]
        for entry in range(first[column], first[column + 1]):
            at, factor = unsigned(2) * below[entry], value[entry]
            a -= factor * x[at]
            b -= factor * x[at + unsigned(1)]
        x[2 * column], x[2 * column + 1] = a, b
    return np.ascontiguousarray(x.reshape(count, 2).T)
