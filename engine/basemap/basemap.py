"""Cutting the base map's tiles."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import orjson
import shapely

from engine.base.arrays import Floats, Ints
from engine.basemap.mvt import EXTENT, Properties, Shape, layer, paths_of
from engine.basemap.tile import MARGIN, MAX_ZOOM, Tile, to_world
from engine.osm.features import shapes_by_id
from engine.storage.blobs import Blobs
from engine.storage.folder import CityFolder

LAYERS = {"areas": Shape.AREA, "lines": Shape.LINE, "labels": Shape.POINT}
_HALF_A_PIXEL = 4


class Drawings(NamedTuple):
    """In the order that they are drawn, which keeps those that look alike together."""

    shape: Ints
    zoom: Ints  # the first at which it shows
    boxes: Floats  # as `Tile.meets` takes them
    look: Ints  # its properties, which are JSON
    source: Ints  # the feature that has its geometry, or `~row` of those that are the base map's own


class Basemap:
    def __init__(self, folder: CityFolder) -> None:
        self._folder = folder
        self._drawings = folder.load("drawings", Drawings)
        self._looks, self._own = Blobs(folder, "drawings.looks"), Blobs(folder, "drawings.wkb")

    def tile(self, tile: Tile) -> bytes:
        shown = tile.meets(self._drawings.boxes) & (self._drawings.zoom <= tile.zoom)
        return b"".join(
            self._layer(tile, name, shape, np.flatnonzero(shown & (self._drawings.shape == shape)))
            for name, shape in LAYERS.items()
        )

    def within(self, box: Sequence[float], zoom: int, shape: Shape) -> tuple[list[Properties], Any]:
        """The properties and geometries shown at a zoom in a box (left, top, right, bottom)."""
        (left, top, right, bottom), sides = self._drawings.boxes, np.array(box, np.float32)
        meets = (right >= sides[0]) & (bottom >= sides[1]) & (left <= sides[2]) & (top <= sides[3])
        ids = np.flatnonzero(meets & (self._drawings.zoom <= zoom) & (self._drawings.shape == shape))
        return self._properties(ids), self._geometries(ids, lambda world: world)

    def _properties(self, ids: Ints) -> list[Properties]:
        return [orjson.loads(self._looks[look]) for look in self._drawings.look[ids].tolist()]

    def _geometries(self, ids: Ints, from_world: Callable[[Floats], Floats]) -> Any:
        sources, geometries = self._drawings.source[ids], np.empty(len(ids), object)
        own = np.array([self._own[~source] for source in sources[sources < 0].tolist()], object)
        geometries[sources < 0] = shapely.transform(shapely.from_wkb(own), from_world)
        mapped = shapes_by_id(self._folder, sources[sources >= 0])
        geometries[sources >= 0] = shapely.transform(mapped, lambda lonlat: from_world(to_world(lonlat)))
        return geometries

    def _layer(self, tile: Tile, name: str, shape: Shape, ids: Ints) -> bytes:
        if not len(ids):
            return b""
        geometries = self._geometries(ids, tile.to_units)
        geometries = shapely.clip_by_rect(geometries, -MARGIN, -MARGIN, EXTENT + MARGIN, EXTENT + MARGIN)
        if tile.zoom < MAX_ZOOM:
            geometries = shapely.simplify(geometries, _HALF_A_PIXEL, preserve_topology=False)
        # All that look alike become one feature, which is less to write, send and draw.
        starts = (np.diff(self._drawings.look[ids], prepend=-1) != 0) | (shape == Shape.POINT)
        properties = self._properties(ids[starts])
        return layer(name, shape, paths_of(geometries, np.cumsum(starts) - 1, shape), properties)
