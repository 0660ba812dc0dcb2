"""Names for directions: of each edge, and of a landmark at each junction."""

from collections.abc import Sequence

import numpy as np
import orjson
import shapely

from engine.base.arrays import Floats, Ints
from engine.base.geo import Plane
from engine.language.codes import FACTS, LANGUAGES, Language
from engine.osm.conditions import keys_of
from engine.osm.features import Feature, Tags
from engine.storage.folder import CityFolder
from engine.streets.graph import SIGNS, Graph, Labels, points_along
from engine.streets.grid import Grid, nearest_edges
from engine.streets.ways import WayKind, first_metres, way_table

# How far from the middle of its street a pavement may be: when tagged as one, and when merely parallel.
_PAVEMENT_M = 30.0
_PARALLEL_PATH_M = 16.0
_ROMANISED_KEYS = ("name:en", "name:ja-Latn", "name:ja_rm", "name:zh-Latn-pinyin", "name:zh_pinyin")
# Their `ref` is on no street sign.
_UNNUMBERED = (None, "platform", "footway", "path", "cycleway", "steps", "elevator", "corridor")
_LAST_LATIN_LETTER = "\u024f"


class _Names:
    """Numbers the distinct names from 1, and gathers the translations of each from all that bear it."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        self.tags: list[Tags] = []

    def add(self, tags: Tags) -> int:
        name = tags.get("name") or (tags.get("ref") if tags.get("highway") not in _UNNUMBERED else None)
        if not name:
            return 0
        if name not in self.ids:
            self.tags.append({})
            self.ids[name] = len(self.tags)
        self.tags[self.ids[name] - 1].update(tags)
        return self.ids[name]

    def save(self, folder: CityFolder) -> None:
        named = list(zip(self.ids.values(), self.ids, self.tags, strict=True))
        save_names(folder, [(name, tags) for _, name, tags in named])
        folder.create_table(
            "name_index",
            {"name": str, "id": int},
            (
                (spelling.casefold(), id)
                for id, name, tags in named
                for spelling in (name, *(value for key, value in tags.items() if key.startswith("name:")))
            ),
            key=("name", "id"),
        )


def save_names(folder: CityFolder, named: list[tuple[str, Tags]]) -> None:
    """Those on the signs, and what each language calls them if that differs, in the order of their ids."""
    lists: dict[str, list[str]] = {SIGNS: [name for name, _ in named]}
    for language in LANGUAGES:
        spoken = ((name, spoken_name(name, tags, language)) for name, tags in named)
        lists[language] = ["" if own == name else own for name, own in spoken]
    rows = ((language, orjson.dumps([None, *names])) for language, names in lists.items())
    folder.create_table("names", {"language": str, "names": bytes}, rows, key="language")


def spoken_name(name: str, tags: Tags, language: Language) -> str:
    keys = (f"name:{language}", *FACTS[language].name_tags)
    if FACTS[language].script == "Latin" and name[0] > _LAST_LATIN_LETTER:
        keys += _ROMANISED_KEYS
    return next((tags[key] for key in keys if key in tags), name)


def name_in(tags: Tags, language: Language) -> str | None:
    """Of a thing that may have none."""
    return spoken_name(tags["name"], tags, language) if tags.get("name") else tags.get(f"name:{language}")


def translated_names(name: str, tags: Tags) -> dict[str, str]:
    """By language, where it is not the name."""
    spoken = {str(language): spoken_name(name, tags, language) for language in LANGUAGES}
    return {language: other for language, other in spoken.items() if other != name}


def build_labels(
    folder: CityFolder,
    graph: Graph,
    grid: Grid,
    way_tags: list[Tags],
    features: Sequence[Feature],
    plane: Plane,
) -> Labels:
    names = _Names()
    edge_name = np.array([names.add(tags) for tags in way_tags], dtype=np.int32)[graph.edge_way]
    is_pavement = np.array([tags.get("footway") == "sidewalk" for tags in way_tags], dtype=bool)
    unnamed = np.flatnonzero((edge_name == 0) & (graph.edge_kind == WayKind.PATH))
    reach_m = np.where(is_pavement[graph.edge_way[unnamed]], _PAVEMENT_M, _PARALLEL_PATH_M)
    edge_name[unnamed] = _names_alongside(graph, grid, edge_name, unnamed, reach_m)
    node_landmark = _landmarks(grid.xy[graph.node_point], features, plane, names)
    names.save(folder)
    return Labels(edge_name, node_landmark)


def _names_alongside(graph: Graph, grid: Grid, edge_name: Ints, edges: Ints, reach_m: Floats) -> Ints:
    """The name of the road that runs beside each edge at two of three points, or 0."""
    handicap_m = np.where((edge_name > 0) & (graph.edge_kind == WayKind.ROAD), 0, np.inf).astype(np.float32)
    votes = []
    for share in (0.2, 0.5, 0.8):
        xy, direction = points_along(graph, grid, edges, share)
        road, gap_m = nearest_edges(grid, handicap_m, xy, _PAVEMENT_M, direction)
        votes.append(np.where(gap_m <= reach_m, edge_name[road], 0))
    start, middle, end = votes
    return np.where((middle == start) | (middle == end), middle, np.where(start == end, start, 0))


def _landmarks(node_xy: Floats, features: Sequence[Feature], plane: Plane, names: _Names) -> Ints:
    """For each node, the named feature that is furthest inside its own reach."""
    rules = way_table().landmarks
    keys = keys_of(rules)
    named = [feature for feature in features if "name" in feature.tags and not keys.isdisjoint(feature.tags)]
    reach_m = np.array([first_metres(rules, feature.tags) for feature in named])
    named, reach_m = [named[i] for i in np.flatnonzero(reach_m)], reach_m[reach_m > 0]
    shapes = shapely.transform(np.array([feature.geometry for feature in named], dtype=object), plane.to_xy)
    nodes = shapely.points(node_xy)
    landmark, node = shapely.STRtree(nodes).query(shapes, predicate="dwithin", distance=reach_m)
    order = np.argsort(reach_m[landmark] - shapely.distance(shapes[landmark], nodes[node]), kind="stable")
    ids = np.array([names.add(feature.tags) for feature in named], dtype=np.int32)
    node_landmark = np.zeros(len(node_xy), dtype=np.int32)
    node_landmark[node[order]] = ids[landmark[order]]
    return node_landmark
