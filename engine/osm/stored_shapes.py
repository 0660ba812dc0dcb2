"""The geometries of a city's features, without loss.

Points, lines and areas without holes are stored in OpenStreetMap's whole units. The few others are WKB.
"""

from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Ints, offsets, ranges
from engine.storage.blobs import Blobs, save_blobs
from engine.storage.folder import CityFolder

_UNITS_PER_DEGREE = 1e7
_POINT, _LINE, _AREA, _OTHER = 0, 1, 3, -1  # as shapely numbers them


class _Arrays(NamedTuple):
    kind: Ints
    first: Ints  # into `corners`
    corners: Ints
    others: Ints  # the features that are WKB


class StoredShapes:
    def __init__(self, folder: CityFolder) -> None:
        self._arrays, self._wkb = folder.load("features.shapes", _Arrays), Blobs(folder, "features.wkb")

    def of(self, ids: Ints) -> Any:
        """An array of shapely's geometries."""
        kinds, shapes = self._arrays.kind[ids], np.empty(len(ids), object)
        for kind in set(kinds.tolist()):
            shapes[kinds == kind] = self._of_kind(kind, ids[kinds == kind])
        return shapes

    def _of_kind(self, kind: int, ids: Ints) -> Any:
        _, first, corners, others = self._arrays
        if kind == _OTHER:
            return shapely.from_wkb([self._wkb[row] for row in others.searchsorted(ids).tolist()])
        if kind == _POINT:
            return shapely.points(corners[first[ids]] / _UNITS_PER_DEGREE)
        counts = first[ids + 1] - first[ids]
        lonlat = corners.take(ranges(first[ids], counts), axis=0) / _UNITS_PER_DEGREE
        owners = np.arange(len(ids)).repeat(counts)
        if kind == _LINE:
            return shapely.linestrings(lonlat, indices=owners)
        return shapely.polygons(shapely.linearrings(lonlat, indices=owners))


def save_shapes(folder: CityFolder, shapes: Any) -> None:
    kinds = shapely.get_type_id(shapes).astype(np.int8)
    lonlat, owners = shapely.get_coordinates(shapes, return_index=True)
    corners = np.rint(lonlat * _UNITS_PER_DEGREE).astype(np.int32)
    is_simple = np.isin(kinds, (_POINT, _LINE, _AREA)) & (shapely.get_num_interior_rings(shapes) == 0)
    is_simple &= ~shapely.is_empty(shapes)
    is_simple[owners[(corners / _UNITS_PER_DEGREE != lonlat).any(axis=1)]] = False
    kinds[~is_simple] = _OTHER
    first = offsets(shapely.get_num_coordinates(shapes) * is_simple)
    folder.save(
        "features.shapes", _Arrays(kinds, first, corners[is_simple[owners]], np.flatnonzero(~is_simple))
    )
    save_blobs(folder, "features.wkb", shapely.to_wkb(shapes[~is_simple]))
