"""An operator's own names for places."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from engine.base.geo import Plane
from engine.places.gather import Entry
from engine.places.kinds import PlaceKind
from engine.places.words import key_of
from engine.tables import ReadOptions, Report, Table
from engine.tables.table import Box

# More than any prominence: an alias settles which place a name means.
BONUS = 1.0
_OWN_PLACE = PlaceKind(prominence=0.5)
_SAME_PLACE_M = 300
_CLEARLY_MORE_PROMINENT = 0.1


def add_aliases(entries: list[Entry], file: Path, plane: Plane, area: Box, options: ReadOptions) -> Report:
    """Each row has `alias`, and the name of a `place` on the map, or `lat` and `lon`, or both."""
    by_key = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: -entry.prominence):
        for key in {key_of(name) for name in entry.names}:
            by_key[key].append(entry)
    table = Table(file, ("alias",), ("place", "lat", "lon"), options=options, area=area)
    for alias, name, lat, lon in table:
        namesakes = by_key.get(key_of(name or ""), [])
        if lat is not None and lon is not None:
            x, y = plane.to_xy(np.array([lon, lat])).tolist()
            namesakes = [entry for entry in namesakes if _metres(entry, (x, y)) <= _SAME_PLACE_M][:1]
            if not namesakes:
                own = Entry({"name": name or alias}, _OWN_PLACE, (x, y), {name or alias: 0}, prominence=0.5)
                entries.append(own)
                by_key[key_of(name or alias)].append(own)
                namesakes = [own]
        if not namesakes:
            table.skip("with no position and no place of that name on the map")
        elif any(_is_rival(namesakes[0], other) for other in namesakes[1:]):
            table.skip("naming several places, so lat and lon are needed")
        else:
            namesakes[0].names[alias] = BONUS
    return table.report


def _is_rival(best: Entry, other: Entry) -> bool:
    return (
        best.prominence - other.prominence < _CLEARLY_MORE_PROMINENT
        and _metres(other, best.xy) > _SAME_PLACE_M
    )


def _metres(entry: Entry, xy: tuple[float, float]) -> float:
    return float(np.hypot(entry.xy[0] - xy[0], entry.xy[1] - xy[1]))
