"""Values by edge that are worked out a district at a time, when first needed.

Edges are numbered so that neighbours stay together, and a district is a run of them. A city that is not large
is one district. A value never depends on which other districts have been worked out.
"""

import threading
from collections.abc import Callable, Iterable

import numpy as np

from engine.base.arrays import Floats, Ints

LARGE_CITY = 110_000  # edges
DISTRICT = 8_192

Edges = slice | Ints
ByEdge = Callable[[Edges], Floats]  # what it gives may be shared: do not write to it
EVERYWHERE = slice(None)


def districts_of(edge_count: int) -> list[slice]:
    size = DISTRICT if edge_count > LARGE_CITY else edge_count
    return [slice(start, start + size) for start in range(0, edge_count, size)]


class Districtwise:
    """Work that is done at most once for each district. Safe to share between threads."""

    def __init__(self, edge_count: int, work: Callable[[slice], None]) -> None:
        # Once this is empty, nothing keeps what the work needed.
        self.left = {number: (work, edges) for number, edges in enumerate(districts_of(edge_count))}
        self._lock = threading.Lock()

    def do(self, districts: Iterable[int]) -> None:
        with self._lock:
            for number in self.left.keys() & districts:
                work, edges = self.left[number]
                work(edges)
                del self.left[number]


class Patchwork:
    """Safe to share between threads. Its arrays are shared too: do not write to them."""

    def __init__(
        self, edge_count: int, values_of: Callable[[slice], Floats], blank: float | None = None
    ) -> None:
        values = self._values = np.empty(edge_count, np.float32)
        if blank is not None:
            values.fill(blank)
        self._filling = Districtwise(edge_count, lambda edges: values.__setitem__(edges, values_of(edges)))
        self.is_one_piece = len(self._filling.left) == 1

    @classmethod
    def of(cls, values: Floats) -> "Patchwork":
        return cls(len(values), values.__getitem__)

    @property
    def is_whole(self) -> bool:
        return not self._filling.left

    def over(self, districts: Iterable[int]) -> Floats:
        """Outside these districts a value may be the blank or, without one, anything."""
        if self._filling.left:
            self._filling.do(districts)
        return self._values

    def whole(self) -> Floats:
        return self.over(range(len(self._values) // DISTRICT + 1))

    def within(self, district: slice) -> Floats:
        return self.over([district.start // DISTRICT])[district]

    def take(self, edges: Ints) -> Floats:
        if self._filling.left:
            self.over([0] if self.is_one_piece else np.unique(edges // DISTRICT).tolist())
        return self._values.take(edges)
