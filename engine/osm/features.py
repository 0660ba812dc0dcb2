"""Map features: every tagged OpenStreetMap node, way and area, kept with the city."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from engine.base.arrays import Ints
from engine.osm.stored_shapes import StoredShapes, save_shapes
from engine.osm.stored_tags import StoredTags, save_tags
from engine.storage.folder import CityFolder

Tags = dict[str, str]


class Feature(NamedTuple):
    """`osm_id` reads like "n12", "w34" or "r56". The geometry is shapely's, in (lon, lat)."""

    osm_id: str
    tags: Tags
    geometry: Any


class _OsmIds(NamedTuple):
    letter: Ints
    number: Ints


class _Stored(NamedTuple):
    osm_ids: _OsmIds
    tags: StoredTags
    shapes: StoredShapes


_opened: WeakKeyDictionary[CityFolder, _Stored] = WeakKeyDictionary()


def save_features(folder: CityFolder, features: Sequence[Feature]) -> None:
    """Store the features; each one's id is its index in the sequence."""
    geometries = np.array([feature.geometry for feature in features], dtype=object)
    letters = np.array([ord(feature.osm_id[0]) for feature in features], np.uint8)
    numbers = np.array([int(feature.osm_id[1:]) for feature in features], np.int64)
    folder.save("features", _OsmIds(letters, numbers))
    save_tags(folder, [feature.tags for feature in features])
    save_shapes(folder, geometries)
    boxes = shapely.bounds(geometries)[:, [0, 2, 1, 3]].tolist()
    sides = ("west", "east", "south", "north")
    folder.create_rtree("feature_boxes", ("id", *sides), ((index, *box) for index, box in enumerate(boxes)))


def features_by_id(folder: CityFolder, ids: Iterable[int]) -> list[Feature]:
    """The stored features with these ids, in the order given."""
    return _features(folder, np.fromiter(ids, np.int64))


def tags_by_id(folder: CityFolder, ids: Iterable[int]) -> list[Tags]:
    return _stored(folder).tags.of(list(map(int, ids)))


def shapes_by_id(folder: CityFolder, ids: Ints) -> Any:
    return _stored(folder).shapes.of(ids)


def features_in_box(
    folder: CityFolder, west: float, south: float, east: float, north: float
) -> list[Feature]:
    """The stored features whose bounding boxes meet this one."""
    return _features(folder, _in_box(folder, [west, south, east, north]))


def features_named(folder: CityFolder, name: str, box: Sequence[float]) -> list[Feature]:
    """Those of `features_in_box` that have this `name` tag."""
    return _features(folder, _stored(folder).tags.having(_in_box(folder, box), "name", name))


def features_tagged(folder: CityFolder, key: str, box: Sequence[float]) -> list[Feature]:
    """Those of `features_in_box` that have this key."""
    return _features(folder, _stored(folder).tags.having(_in_box(folder, box), key))


def all_features(folder: CityFolder) -> list[Feature]:
    """None, for a city without a map."""
    if not folder.has_table("feature_boxes"):
        return []
    return _features(folder, np.arange(len(_stored(folder).osm_ids.number)))


def node_features(folder: CityFolder) -> list[Feature]:
    return _features(folder, np.flatnonzero(_stored(folder).osm_ids.letter == ord("n")))


def _stored(folder: CityFolder) -> _Stored:
    if folder not in _opened:
        _opened[folder] = _Stored(folder.load("features", _OsmIds), StoredTags(folder), StoredShapes(folder))
    return _opened[folder]


def _in_box(folder: CityFolder, box: Sequence[float]) -> Ints:
    sql = "SELECT id FROM feature_boxes WHERE east >= ? AND north >= ? AND west <= ? AND south <= ?"
    return np.array([id for (id,) in folder.query(sql, box)], np.int64)


def _features(folder: CityFolder, ids: Ints) -> list[Feature]:
    (letters, numbers), tags, shapes = _stored(folder)
    osm_ids = map("{:c}{}".format, letters[ids].tolist(), numbers[ids].tolist())
    return list(map(Feature, osm_ids, tags.of(ids.tolist()), shapes.of(ids)))
