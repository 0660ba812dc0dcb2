"""The tags of a city's features. Each key with its value is stored once, as JSON, and they are sorted."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Ints, offsets, ranges
from engine.storage.blobs import Blobs, save_blobs
from engine.storage.folder import CityFolder


class _Arrays(NamedTuple):
    first: Ints  # of each feature, into `pairs`
    pairs: Ints


class StoredTags:
    def __init__(self, folder: CityFolder) -> None:
        self._arrays, self._pairs = folder.load("features.tags", _Arrays), Blobs(folder, "features.pairs")

    def of(self, ids: Sequence[int]) -> list[dict[str, str]]:
        first, pairs = (array.data for array in self._arrays)
        texts = (self._pairs.joined(pairs[first[id] : first[id + 1]], b",") for id in ids)
        return [orjson.loads(b"{%b}" % text) for text in texts]

    def having(self, ids: Ints, key: str, value: str | None = None) -> Ints:
        """Those of the features that have the key, with this value if one is given."""
        start = orjson.dumps(key) + b":" if value is None else _written(key, value)
        low, high = (bisect_left(self._pairs, each) for each in (start, start + b"\xff"))
        first, pairs = self._arrays
        counts = first[ids + 1] - first[ids]
        own = pairs[ranges(first[ids], counts)]
        found: Ints = ids.repeat(counts)[(own >= low) & (own < high)]
        return found


def save_tags(folder: CityFolder, tags: Sequence[dict[str, str]]) -> None:
    met: dict[tuple[str, str], int] = {}
    pairs = [met.setdefault(pair, len(met)) for own in tags for pair in own.items()]
    texts = [_written(*pair) for pair in met]
    order = sorted(range(len(texts)), key=texts.__getitem__)
    first = offsets(np.array([len(own) for own in tags], np.int32))
    folder.save("features.tags", _Arrays(first, np.argsort(order).astype(np.int32)[pairs]))
    save_blobs(folder, "features.pairs", [texts[row] for row in order])


def _written(key: str, value: str) -> bytes:
    return orjson.dumps({key: value})[1:-1]
