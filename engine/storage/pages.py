"""A table whose rows repeat themselves, stored as short pages of which each is kept once."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints

_PAGE = 32  # columns


class Paged(NamedTuple):
    page_of: Ints  # by row and run of columns
    pages: Ints

    def row(self, row: int, columns: slice | Ints, width: int) -> Ints:
        """`table[row, columns]`, of a table so wide."""
        if not isinstance(columns, slice):
            cells: Ints = self.pages[self.page_of[row].take(columns // _PAGE), columns % _PAGE]
            return cells
        start, stop, _ = columns.indices(width)
        pages = self.pages.take(self.page_of[row, start // _PAGE : -(-stop // _PAGE)], axis=0)
        return pages.ravel()[start % _PAGE :][: stop - start]


def paged(table: Ints) -> Paged:
    pages = np.pad(table, ((0, 0), (0, -table.shape[1] % _PAGE)), "edge").reshape(-1, _PAGE)
    _, kept, page_of = np.unique(pages.view(f"V{pages.strides[0]}").ravel(), True, True)
    # In the order of their first use, so that a row is read from start to end.
    return Paged(
        kept.argsort().argsort()[page_of].astype(np.int32).reshape(len(table), -1), pages[np.sort(kept)]
    )
