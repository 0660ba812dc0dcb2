"""Upgrade steps. Format 1 stored some things twice, and others unpacked."""

import zlib
from typing import NamedTuple

import orjson
from numpy.lib.recfunctions import require_fields

from engine.base.arrays import Ints, Records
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
