"""What the map says of each edge, by data/streets/facts.yml, for a route to add up."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

import numpy as np
import shapely
from pydantic import Field

from engine.base.arrays import Bools, Ints, Records, ranges
from engine.language.codes import LANGUAGES, Language
from engine.osm.conditions import Condition, Table, quantity, read_table
from engine.osm.features import Feature, Tags
from engine.osm.tag_index import TagIndex
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets, points_along
from engine.streets.naming import spoken_name
from engine.streets.park_paths import ParkPathRules, find_park_paths
from engine.streets.ways import WayKind

# Cities store a share by its place in this list.
Along = Literal[
    "park",
    "waterside",
    "lit",
    "unlit",
    "cobbles",
    "unpaved",
    "surface_recorded",
    "cycle_track",
    "traffic",
    "tunnel",
]
ALONG: tuple[Along, ...] = get_args(Along)
WHOLE = 255  # the share of an edge that is all of it
_SAMPLE_M = 25.0

EDGE = np.dtype(
    [
        ("shares", "u1", len(ALONG)),
        ("kind", "u1"),
        ("end_kinds", "u1", 2),  # LIFT or STEPS where its first or last node is one
        ("park_chance", "u1"),  # as a share: that it is in a park which has no outline on the map
        ("park", "i4"),  # indexes the city's park names; 0 is none
        ("steps", "f4"),  # its part of a flight's `step_count`; 0 if that is not recorded
    ],
    align=True,
)


class EdgeFacts(NamedTuple):
    edges: Records
    mapped: Bools  # for each of ALONG: whether the city's map has any at all


class AlongRule(Table):
    own: list[Condition] = Field(default_factory=list)
    near: list[Condition] = Field(default_factory=list)
    within_m: float = 0
    not_near: list[Condition] = Field(default_factory=list)


class FactTable(Table):
    along: dict[Along, AlongRule]
    park_paths: ParkPathRules


@cache
def _fact_table() -> FactTable:
    return FactTable.model_validate(read_table("facts.yml"))


def build_facts(folder: CityFolder, streets: Streets, features: Sequence[Feature]) -> None:
    table, graph = _fact_table(), streets.graph
    way_tags, tags = TagIndex(streets.way_tags), TagIndex(feature.tags for feature in features)
    edges, samples, park = np.zeros(len(streets), EDGE), _Samples(streets), np.full(len(streets), -1)
    mapped = np.zeros(len(ALONG), bool)
    for column, name in enumerate(ALONG):
        rule = table.along[name]
        own, ids = way_tags.select(rule.own)[graph.edge_way], np.flatnonzero(tags.select(rule.near))
        counted = ~own & ~way_tags.select(rule.not_near)[graph.edge_way] & (graph.edge_kind != WayKind.FERRY)
        near = [features[id] for id in ids.tolist()]
        feature, sample = samples.near(near, rule.within_m, counted)
        share = np.bincount(samples.edge[np.unique(sample)], minlength=len(streets)) / samples.counts
        edges["shares"][:, column] = np.rint(WHOLE * np.maximum(own, share))
        mapped[column] = len(ids) or own.any()
        if name == "park":
            # Of parks within parks, the largest that has a name is the one that people know.
            sizes = np.array([each.geometry.area * ("name" in each.tags) for each in near])
            order = np.argsort(sizes[feature], kind="stable")
            park[samples.edge[sample[order]]] = ids[feature[order]]
    chance, remnant = find_park_paths(table.park_paths, streets, way_tags, features, tags, park >= 0)
    edges["shares"][remnant >= 0, ALONG.index("park")] = WHOLE
    edges["park_chance"] = np.rint(WHOLE * chance)
    edges["park"] = _name_parks(folder, features, np.maximum(park, remnant))
    edges["kind"], edges["end_kinds"] = graph.edge_kind, _node_kinds(streets, features)[graph.edge_nodes]
    steps = np.array([quantity(each.get("step_count")) or 0 for each in streets.way_tags])
    edges["steps"] = graph.edge_m * (steps / np.bincount(graph.edge_way, graph.edge_m))[graph.edge_way]
    folder.save("facts", EdgeFacts(edges, mapped))


def park_names(folder: CityFolder, language: Language) -> list[str]:
    """By an edge's `park`. A city that was built before the language was added has its English names."""
    rows = folder.query("SELECT name FROM park_names WHERE language = ? ORDER BY id", [language])
    return [name for (name,) in rows] or park_names(folder, "en")


def edges_of_park(folder: CityFolder, tags: Tags) -> Ints:
    """By its name, so also for a park whose outline the map lacks."""
    names, name = park_names(folder, "en"), tags.get("name") and spoken_name(tags["name"], tags, "en")
    number = names.index(name) if name and name in names else -1
    return np.flatnonzero(folder.load("facts", EdgeFacts).edges["park"] == number)


def park_edges(folder: CityFolder) -> Ints:
    return np.flatnonzero(folder.load("facts", EdgeFacts).edges["shares"][:, ALONG.index("park")] > WHOLE / 2)


def lift_edges(folder: CityFolder) -> Ints:
    """Also those that end in one."""
    edges = folder.load("facts", EdgeFacts).edges
    return np.flatnonzero((edges["kind"] == WayKind.LIFT) | (edges["end_kinds"] == WayKind.LIFT).any(axis=1))


class _Samples:
    """Points spread evenly along every edge."""

    def __init__(self, streets: Streets) -> None:
        graph, self._plane = streets.graph, streets.plane
        dry_m = np.where(graph.edge_kind == WayKind.FERRY, 1, graph.edge_m)
        self.counts = np.ceil(dry_m / _SAMPLE_M).astype(np.int64)
        self.edge = np.repeat(np.arange(len(streets)), self.counts)
        share = (ranges(np.zeros_like(self.counts), self.counts) + 0.5) / self.counts[self.edge]
        self._tree = shapely.STRtree(shapely.points(points_along(graph, streets.grid, self.edge, share)[0]))

    def near(self, features: Sequence[Feature], within_m: float, edges: Bools) -> tuple[Ints, Ints]:
        """Pairs of a feature's index and a sample of these edges, where it is near or inside."""
        shapes = shapely.transform(np.array([each.geometry for each in features], object), self._plane.to_xy)
        if within_m:
            feature, sample = self._tree.query(shapes, predicate="dwithin", distance=within_m)
        else:
            feature, sample = self._tree.query(shapes, predicate="contains")
        kept = edges[self.edge[sample]]
        return feature[kept], sample[kept]


def _name_parks(folder: CityFolder, features: Sequence[Feature], edge_feature: Ints) -> Ints:
    """Store each name once, and give each edge's number for it."""
    ids, which = np.unique(edge_feature, return_inverse=True)
    parks: list[Tags] = [features[id].tags if id >= 0 else {} for id in ids.tolist()]
    by_name: dict[str, Tags] = {"": {}} | {tags.get("name", ""): tags for tags in parks}
    rows = (
        (number, language, name and spoken_name(name, tags, language))
        for number, (name, tags) in enumerate(by_name.items())
        for language in LANGUAGES
    )
    folder.create_table("park_names", {"id": int, "language": str, "name": str}, rows)
    numbers = {name: number for number, name in enumerate(by_name)}
    numbered: Ints = np.array([numbers[tags.get("name", "")] for tags in parks])[which]
    return numbered


def _node_kinds(streets: Streets, features: Sequence[Feature]) -> Ints:
    kinds = np.zeros(len(streets.graph.node_osm_id), np.uint8)
    for value, kind in (("elevator", WayKind.LIFT), ("steps", WayKind.STEPS)):
        ids = [int(id[1:]) for id, tags, _ in features if id[0] == "n" and tags.get("highway") == value]
        kinds[np.isin(streets.graph.node_osm_id, ids)] = kind
    return kinds
