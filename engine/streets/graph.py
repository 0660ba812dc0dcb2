"""A city's streets: edges between junctions, as parallel arrays."""

import zlib
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Floats, Ints, ranges
from engine.base.geo import Place, Plane
from engine.language.codes import Language
from engine.osm.features import Tags
from engine.storage.folder import CityFolder
from engine.streets.grid import Grid, nearest_edges, segments_near

SIGNS = ""  # in place of a language: the names that are on the signs


class Graph(NamedTuple):
    """Edge `e` runs through `lonlat[first_point[e]:first_point[e + 1]]`, in its way's direction.

    Arc `2 * e` follows the edge and arc `2 * e + 1` goes against it. Things near on the ground are
    near in the arrays.
    """

    edge_nodes: Ints  # rows of (first node, last node)
    edge_m: Floats
    edge_way: Ints  # indexes `way_osm_id` and `Streets.way_tags`
    edge_kind: Ints  # a `WayKind`
    first_point: Ints
    lonlat: Floats
    node_osm_id: Ints  # negative for a bend that we added to cross a square
    way_osm_id: Ints  # negative for a square that is a relation

    @property
    def node_point(self) -> Ints:
        """A row of `lonlat` for each node."""
        points = np.empty(len(self.node_osm_id), dtype=np.int32)
        points[self.edge_nodes[:, 0]] = self.first_point[:-1]
        points[self.edge_nodes[:, 1]] = self.first_point[1:] - 1
        return points


class Labels(NamedTuple):
    """Ids for `Streets.name`; 0 is no name."""

    edge_name: Ints  # an unnamed pavement has that of the street it follows
    node_landmark: Ints


class Streets:
    def __init__(self, folder: CityFolder) -> None:
        self.folder = folder
        self.plane = Plane(*folder.facts["centre"])
        self.graph = folder.load("graph", Graph)
        self.grid = folder.load("grid", Grid)
        self.labels = folder.load("labels", Labels)
        self._names: dict[Language, list[str | None]] = {}

    def __len__(self) -> int:
        return len(self.graph.edge_m)

    @cached_property
    def way_tags(self) -> list[Tags]:
        """All tags of every way. Slow on a large city: for builds and exports, not for requests."""
        [(packed,)] = self.folder.query("SELECT packed FROM way_tags")
        tags: list[Tags] = orjson.loads(zlib.decompress(packed))
        return tags

    @cached_property
    def middles_xy(self) -> Floats:
        return points_along(self.graph, self.grid, np.arange(len(self)), 0.5)[0]

    def nearest(self, lonlat: Floats, *, within_m: float = 500) -> tuple[Ints, Floats]:
        """For each (lon, lat), the nearest edge but a ferry's and the metres to it; or -1 and infinity."""
        xy = self.plane.to_xy(np.asarray(lonlat, dtype=np.float64).reshape(-1, 2))
        return nearest_edges(
            self.grid, np.zeros(len(self), np.float32), xy, float(within_m), np.zeros_like(xy)
        )

    def lines(self, edges: Ints) -> Any:
        """The edges as shapely lines, in (lon, lat)."""
        import shapely

        counts = self.graph.first_point[edges + 1] - self.graph.first_point[edges]
        corners = self.graph.lonlat[ranges(self.graph.first_point[edges], counts)]
        return shapely.linestrings(corners, indices=np.repeat(np.arange(len(edges)), counts))

    def edges_named(self, name: str) -> Ints:
        """The edges of every street with this name in any language, and of their pavements."""
        rows = self.folder.query("SELECT id FROM name_index WHERE name = ?", [name.casefold()])
        if not rows:
            return np.empty(0, dtype=np.int64)
        return np.flatnonzero(np.isin(self.labels.edge_name, [row[0] for row in rows]))

    def edges_within(self, place: Place, radius_m: float) -> Ints:
        """The edges that come this near to a position, but for ferries."""
        x, y = self.plane.xy(place)
        return np.unique(self.grid.segments[segments_near(self.grid, x, y, float(radius_m)), 0])

    def names(self, language: Language) -> list[str | None]:
        """What to call each street and landmark, by the ids in `labels`. `SIGNS` is no language's."""
        if language not in self._names:
            [(names,)] = self.folder.query("SELECT names FROM names WHERE language = ?", [language])
            own = orjson.loads(names)
            signs = self.names(SIGNS) if "" in own and language != SIGNS else own
            self._names[language] = [name or sign for name, sign in zip(own, signs, strict=True)]
        return self._names[language]

    def name(self, name_id: int, language: Language) -> str | None:
        return self.names(language)[name_id]


def save_way_tags(folder: CityFolder, tags: list[Tags]) -> None:
    folder.create_table("way_tags", {"packed": bytes}, [(zlib.compress(orjson.dumps(tags)),)])


def points_along(graph: Graph, grid: Grid, edges: Ints, share: float | Floats) -> tuple[Floats, Floats]:
    """The point at a share of each edge's length, and the unit vector along the edge there."""
    before_m = np.concatenate(([0], np.cumsum(graph.edge_m, dtype=np.float64)))
    run_m = np.repeat(before_m[:-1], np.diff(graph.first_point)) + grid.point_m
    at_m = before_m[edges] + share * graph.edge_m[edges]
    point = np.clip(
        np.searchsorted(run_m, at_m) - 1, graph.first_point[edges], graph.first_point[edges + 1] - 2
    )
    step = (grid.xy[point + 1] - grid.xy[point]).astype(np.float64)
    direction = step / np.maximum(np.hypot(*step.T), 1e-9)[:, None]
    return grid.xy[point] + direction * (at_m - run_m[point])[:, None], direction
