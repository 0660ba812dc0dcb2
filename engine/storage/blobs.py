"""Many short strings of bytes in two arrays. They take less room than a table's rows, and are read sooner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.storage.folder import CityFolder


class _Arrays(NamedTuple):
    first: Ints
    content: Ints


class Blobs:
    def __init__(self, folder: CityFolder, group: str) -> None:
        self._first, self._content = (array.data for array in folder.load(group, _Arrays))

    def __len__(self) -> int:
        return len(self._first) - 1

    def __getitem__(self, row: int) -> bytes:
        return self._content[self._first[row] : self._first[row + 1]].tobytes()

    def joined(self, rows: Iterable[int], between: bytes) -> bytes:
        first, content = self._first, self._content
        return between.join([content[first[row] : first[row + 1]] for row in rows])


def save_blobs(folder: CityFolder, group: str, blobs: Sequence[bytes]) -> None:
    content = np.frombuffer(b"".join(blobs), np.uint8)
    first = np.cumsum([0, *map(len, blobs)]).astype(np.min_scalar_type(len(content)))
    folder.save(group, _Arrays(first, content))
