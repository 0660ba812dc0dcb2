"""One network's hazards: what they add to a path's cost, and which of them a path meets."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, Records, any_at, compiled
from engine.routing.search import Path
from engine.routing.snap import TIE_M
from engine.routing.terms import Penalties
from engine.storage.folder import CityFolder
from engine.streets.graph import Graph
from engine.streets.hazards import HAZARD_KINDS, HazardKind, Marks


class Met(NamedTuple):
    """A hazard along a path's arcs `first:end`, or at the start of arc `first` if the two are equal."""

    first: int
    end: int
    kind: HazardKind


class Hazards:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, network: str, added: Floats | None = None) -> None:
        """`added` is a further penalty along each arc."""
        self._marks = folder.load(f"{network}.hazards", Marks).marks
        self._arcs = np.ascontiguousarray(self._marks["arc"])
        self._arc_count = 2 * len(folder.load("graph", Graph).edge_m)
        self.bar_any, self._added = bool(self._marks["serious"].any()), added

    @cached_property
    def penalties(self) -> Penalties:
        """For the plain route, which passes a hazard if the way round is longer than that is worth."""
        return self._penalties(np.zeros(len(self._marks), bool))

    def barred_but_for(self, plain: Sequence[Path], edge_m: Floats) -> Penalties:
        """For any other route: no wish or limit is a reason for a serious hazard that the plain one shuns."""
        serious = self._marks["serious"]
        met = [self._passed(path.arcs, path.arc_m(edge_m))[0] for path in plain if self._may_meet(path.arcs)]
        if not any(serious[rows].any() for rows in met):
            return self._all_barred
        barred = serious.copy()
        barred[np.concatenate(met)] = False
        return self._penalties(barred)

    def met(self, arcs: Ints, metres: Floats) -> list[Met]:
        """In order, along one leg that travels so many metres of each arc."""
        return sorted(self._runs(*self._passed(arcs, metres))) if self._may_meet(arcs) else []

    def _may_meet(self, arcs: Ints) -> bool:
        return any_at(self.penalties.whole, arcs)

    def _passed(self, arcs: Ints, metres: Floats) -> tuple[Ints, Ints]:
        return _marks_passed(self._marks, self._arcs, arcs, metres.astype(np.float64, copy=False))

    def _runs(self, rows: Ints, indices: Ints) -> Iterator[Met]:
        along, at_nodes = set[tuple[int, int]](), set[tuple[int, int]]()
        kinds, at_entry = (self._marks[name][rows].tolist() for name in ("kind", "at_entry"))
        for kind, index, is_node in zip(kinds, indices.tolist(), at_entry, strict=True):
            (at_nodes if is_node else along).add((kind, index))
        for kind, first in along:
            if (kind, first - 1) not in along:
                end = next(end for end in count(first) if (kind, end) not in along)
                yield Met(first, end, HAZARD_KINDS[kind])
        for kind, at in at_nodes - along:  # a ford may be tagged both on its way and on a node of it
            if (kind, at - 1) not in along:
                yield Met(at, at, HAZARD_KINDS[kind])

    @cached_property
    def _all_barred(self) -> Penalties:
        return self._penalties(self._marks["serious"])

    def prepare(self) -> None:
        """Load the compiled code."""
        self._passed(self._arcs[:0], np.empty(0))

    def _penalties(self, barred: Bools) -> Penalties:
        def by_arc(marks: Records, penalties: Floats, added: Floats | None = None) -> Floats:
            # Untouched pages cost nothing.
            sums = np.zeros(self._arc_count, np.float32) if added is None else added.astype(np.float32)
            np.add.at(sums, marks["arc"], penalties)
            return sums

        marks = self._marks
        each, at_entry = np.where(barred, np.float32(np.inf), marks["penalty"]), marks["at_entry"]
        return Penalties(
            by_arc(marks[at_entry], each[at_entry]),
            by_arc(marks[~at_entry], each[~at_entry], self._added),
            by_arc(marks, each, self._added),
        )


@compiled
def _marks_passed(marks: Records, marked_arcs: Ints, arcs: Ints, metres: Floats) -> tuple[Ints, Ints]:
    """The rows of the marks that a leg passes, and the index of the arc where it passes each."""
    rows, indices = [], []
    for index, arc in enumerate(arcs):
        row = np.searchsorted(marked_arcs, arc)
        while row < len(marks) and marked_arcs[row] == arc:
            if index > 0 if marks[row].at_entry else metres[index] > TIE_M:
                rows.append(row)
                indices.append(index)
            row += 1
    return np.array(rows, np.int64), np.array(indices, np.int64)
