"""Reading OpenStreetMap files."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import osmium
import shapely

from engine.arrays import Floats, Ints, offsets, ranges
from engine.errors import WaywordError
from engine.features import Feature, Tags

_UNITS_PER_DEGREE = 1e7
_NO_POSITION = 2**31 - 1
_AREA_KEYS = frozenset(("building", "landuse", "leisure", "amenity", "tourism"))
# Failing those, a closed way with one of these keys is a ring-shaped line, unless it says area=yes.
_LINE_KEYS = frozenset(("highway", "barrier", "railway", "route", "waterway", "power", "aerialway"))
_LINE_TAGS = frozenset((("natural", "coastline"), ("natural", "tree_row"), ("natural", "cliff")))


class Ways(NamedTuple):
    """Way `i` owns rows `first_node[i]:first_node[i + 1]` of `node_ids` and `lonlat`.

    A way that names nodes the file lacks appears once for each unbroken piece.
    """

    ids: Ints
    tags: list[Tags]
    first_node: Ints
    node_ids: Ints
    lonlat: Floats


class Member(NamedTuple):
    kind: str  # "n", "w" or "r"
    ref: int
    role: str


class Relation(NamedTuple):
    id: int
    tags: Tags
    members: list[Member]


class OsmMap(NamedTuple):
    """`features` has tagged nodes as points, ways as lines, and closed ways and multipolygons as areas."""

    ways: Ways
    node_tags: dict[int, Tags]
    relations: list[Relation]
    features: list[Feature]


def read_osm(files: Sequence[Path]) -> OsmMap:
    """Read files as one map. Of an object that is in several, the newest version counts."""
    with tempfile.TemporaryDirectory() as scratch:
        reader = _Reader()
        reader.read(_merged(files, Path(scratch, "merged.osm.pbf")))
    ways = reader.ways()
    features = reader.node_features() + _way_features(ways) + _relation_features(reader.relations, ways)
    features += reader.remnants({feature.osm_id for feature in features})
    if not features:
        raise WaywordError(f"{', '.join(map(str, files))} holds no map objects. Check the extract's area.")
    tagged = np.array([bool(tags) for tags in ways.tags], dtype=bool)
    return OsmMap(select_ways(ways, np.flatnonzero(tagged)), reader.node_tags, reader.relations, features)


def select_ways(ways: Ways, chosen: Ints) -> Ways:
    counts = np.diff(ways.first_node)[chosen]
    rows = ranges(ways.first_node[chosen], counts)
    tags = [ways.tags[way] for way in chosen.tolist()]
    return Ways(ways.ids[chosen], tags, offsets(counts), ways.node_ids[rows], ways.lonlat[rows])


def _merged(files: Sequence[Path], target: Path) -> Any:
    """One sorted file: editors and Overpass write objects in any order."""
    merger = osmium.MergeInputReader()
    for file in files:
        try:
            merger.add_file(str(file))
        except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
            message = (
                f"{file} cannot be read as OpenStreetMap data ({error}). Give a whole .osm.pbf or .osm file."
            )
            raise WaywordError(message) from error
    merged = osmium.io.File(str(target), "pbf,pbf_compression=none,add_metadata=false")
    with osmium.SimpleWriter(merged) as writer:
        merger.apply(writer, simplify=True)
    return merged


@dataclass
class _Reader:
    node_tags: dict[int, Tags] = field(default_factory=dict)
    node_lonlat: list[tuple[float, float]] = field(default_factory=list)
    way_ids: list[int] = field(default_factory=list)
    way_tags: list[Tags] = field(default_factory=list)
    way_sizes: list[int] = field(default_factory=list)
    way_nodes: list[int] = field(default_factory=list)  # id, x, y, id, x, y, ...
    relations: list[Relation] = field(default_factory=list)

    def read(self, file: Any) -> None:
        bare_nodes = osmium.filter.EmptyTagFilter()
        bare_nodes.enable_for(osmium.osm.NODE)
        positions = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
        positions.ignore_errors()
        osmium.apply(file, positions, bare_nodes, self)

    def node(self, node: Any) -> None:
        location = node.location
        if location.valid():
            self.node_tags[node.id] = _tags(node)
            self.node_lonlat.append((location.lon, location.lat))

    def way(self, way: Any) -> None:
        nodes, rows = way.nodes, self.way_nodes
        for node in nodes:
            location = node.location
            rows += (node.ref, location.x, location.y)
        self.way_ids.append(way.id)
        self.way_tags.append(_tags(way))
        self.way_sizes.append(len(nodes))

    def relation(self, relation: Any) -> None:
        members = [Member(member.type, member.ref, member.role) for member in relation.members]
        self.relations.append(Relation(relation.id, _tags(relation), members))

    def node_features(self) -> list[Feature]:
        points = shapely.points(np.array(self.node_lonlat).reshape(-1, 2))
        return [
            Feature(f"n{id}", tags, at) for (id, tags), at in zip(self.node_tags.items(), points, strict=True)
        ]

    def remnants(self, drawn: set[str]) -> list[Feature]:
        """A point for each named way or multipolygon of which the extract has only scattered nodes."""
        ends = list(accumulate(3 * size for size in self.way_sizes))
        spans = {
            id: slice(end - 3 * size, end)
            for id, size, end in zip(self.way_ids, self.way_sizes, ends, strict=True)
        }
        things = [
            (f"w{id}", tags, [id])
            for id, tags in zip(self.way_ids, self.way_tags, strict=True)
            if "name" in tags and "highway" not in tags
        ]
        things += [
            (f"r{id}", tags, [member.ref for member in members if member.kind == "w" and member.ref in spans])
            for id, tags, members in self.relations
            if "name" in tags and tags.get("type") == "multipolygon"
        ]
        features = []
        for osm_id, tags, ways in things:
            if osm_id not in drawn:
                rows = np.array([value for way in ways for value in self.way_nodes[spans[way]]]).reshape(
                    -1, 3
                )
                if len(known := rows[rows[:, 1] != _NO_POSITION, 1:]):
                    features.append(
                        Feature(osm_id, tags, shapely.Point(known.mean(axis=0) / _UNITS_PER_DEGREE))
                    )
        return features

    def ways(self) -> Ways:
        rows = np.array(self.way_nodes, dtype=np.int64).reshape(-1, 3)
        if (rows[:, 0] < 0).any():
            raise WaywordError(
                "The map has ways through nodes with negative ids, as an editor saves new objects. "
                "Give them ids with `osmium sort` and `osmium renumber` first."
            )
        way = np.repeat(np.arange(len(self.way_ids)), self.way_sizes)
        missing = rows[:, 1] == _NO_POSITION
        repeated = (np.diff(rows[:, 0], prepend=-1) == 0) & (np.diff(way, prepend=-1) == 0)
        piece = np.cumsum(missing | (np.diff(way, prepend=-1) > 0))
        kept = ~missing & ~repeated
        kept &= np.bincount(piece, weights=kept)[piece] >= 2
        _, first, counts = np.unique(piece[kept], return_index=True, return_counts=True)
        owners = way[kept][first]
        tags = [self.way_tags[owner] for owner in owners.tolist()]
        ids = np.array(self.way_ids, dtype=np.int64)[owners]
        return Ways(ids, tags, offsets(counts), rows[kept, 0], rows[kept, 1:] / _UNITS_PER_DEGREE)


def _tags(entity: Any) -> Tags:
    # dict(entity.tags) is slower: it ends each object's tags with an exception from C++.
    tags = entity.tags
    return dict(islice(tags, len(tags)))


def way_lines(ways: Ways) -> Any:
    """Each way as a shapely line."""
    owner = np.repeat(np.arange(len(ways.ids)), np.diff(ways.first_node))
    return shapely.linestrings(ways.lonlat, indices=owner) if len(owner) else np.empty(0, dtype=object)


def _way_features(ways: Ways) -> list[Feature]:
    shapes = way_lines(ways)
    closed = np.flatnonzero(shapely.is_closed(shapes) & (np.diff(ways.first_node) >= 4))
    areas = np.array([way for way in closed.tolist() if _is_area(ways.tags[way])], dtype=np.int64)
    if len(areas):
        corners, ring = shapely.get_coordinates(shapes[areas], return_index=True)
        polygons = shapely.polygons(shapely.linearrings(corners, indices=ring))
        shapes[areas] = shapely.make_valid(polygons, method="structure")
    rows = zip(ways.ids.tolist(), ways.tags, shapes, strict=True)
    return [Feature(f"w{id}", tags, shape) for id, tags, shape in rows if tags]


def _is_area(tags: Tags) -> bool:
    if "area" in tags:
        return tags["area"] != "no"
    if tags.get("waterway") in ("riverbank", "dock") or not tags.keys().isdisjoint(_AREA_KEYS):
        return True
    return _LINE_KEYS.isdisjoint(tags) and _LINE_TAGS.isdisjoint(tags.items())


def _relation_features(relations: list[Relation], ways: Ways) -> list[Feature]:
    """Multipolygons as areas. One that the extract cuts open keeps its outline, as lines."""
    features = []
    lines = way_lines(ways)
    order = np.argsort(ways.ids, kind="stable")
    ids = ways.ids[order]
    for relation in relations:
        if relation.tags.get("type") != "multipolygon" or len(relation.tags) == 1:
            continue
        refs = np.unique([member.ref for member in relation.members if member.kind == "w"])
        first, last = np.searchsorted(ids, refs), np.searchsorted(ids, refs, side="right")
        if (last > first).any():
            outline = shapely.multilinestrings(lines[order[ranges(first, last - first)]])
            area = shapely.build_area(outline)
            shape = outline if area.is_empty else shapely.make_valid(area, method="structure")
            features.append(Feature(f"r{relation.id}", relation.tags, shape))
    return features
