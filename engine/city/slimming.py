"""Upgrade steps. Format 1 stored some things twice, and others unpacked."""

import zlib
from typing import NamedTuple

import numpy as np
import orjson
import shapely
from numpy.lib.recfunctions import require_fields

from engine.base.arrays import Ints, Records
from engine.basemap.build import save_drawings
from engine.osm.features import Feature, save_features
from engine.routing.network import LINK, Arcs, load_links
from engine.routing.sharing import NO_STOPS, forks_of
from engine.storage.folder import CityFolder
from engine.streets.graph import save_way_tags


class _Links(NamedTuple):
    links: Records


class _Stops(NamedTuple):
    stop: Ints


def add_forks(folder: CityFolder) -> None:
    """They take the place of a list of each arc's entries."""
    for name in folder.facts["networks"]:
        for side in ("forward", "backward"):
            folder.save(f"{name}.{side}", _Stops(NO_STOPS))
        backward, arcs = load_links(folder, f"{name}.backward"), folder.load(f"{name}.arcs", Arcs)
        folder.save(f"{name}.forks", forks_of(backward, arcs.state))


def tables_to_arrays(folder: CityFolder) -> None:
    """The map's features and the base map's drawings."""
    if not folder.has_table("features"):
        return
    rows = folder.query("SELECT osm_id, tags, geometry FROM features ORDER BY id")
    features = [Feature(osm_id, orjson.loads(tags), shapely.from_wkb(wkb)) for osm_id, tags, wkb in rows]
    for table in ("features", "feature_boxes"):
        folder.query(f"DROP TABLE {table}")
    save_features(folder, features)
    rows = folder.query("SELECT CAST(properties AS BLOB), geometry FROM drawings ORDER BY id")
    shapes, zooms = (folder.array("drawings", name) for name in ("shape", "zoom"))
    geometries = shapely.from_wkb(np.array([wkb for _, wkb in rows], object))
    save_drawings(folder, shapes, zooms, [look for look, _ in rows], geometries, np.full(len(rows), -1))
    folder.query("DROP TABLE drawings")


def slim(folder: CityFolder) -> None:
    for name in folder.facts["networks"]:
        for group in (f"{name}.forward", f"{name}.backward"):
            folder.save(group, _Links(require_fields(folder.load(group, _Links).links, LINK)))
    save_way_tags(
        folder, [orjson.loads(tags) for (tags,) in folder.query("SELECT tags FROM ways ORDER BY id")]
    )
    folder.query("DROP TABLE ways")
    for id, nearness in folder.query("SELECT id, nearness FROM category_features WHERE nearness NOT NULL"):
        folder.query("UPDATE category_features SET nearness = ? WHERE id = ?", [zlib.compress(nearness), id])
