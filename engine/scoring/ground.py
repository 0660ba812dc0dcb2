"""How much of some map features each street has near it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, compiled, offsets, ranges
from engine.base.strips import Strips, strips
from engine.osm.features import Feature
from engine.scoring.nearby import decay, decayed_sums
from engine.streets.graph import Streets

_SAMPLE_M = 30.0
_SITE_M = 15.0
_WIDE_AREA = 2.5  # an area this many times `half_m` wide counts in full
_ABUNDANT_SITES = 3_000
_MOST_SITES = 5_000  # on one line: a ferry route or a border may run far past the city


@dataclass(frozen=True)
class Reach:
    """See `decay`. With `cover`, a line or area counts by its extent alone, else as one object at least."""

    half_m: float
    within_m: float
    cover: bool = False


class Ground(NamedTuple):
    """Edges stand as samples along them, and features as sites along their lines and outlines."""

    sample_key: Floats
    sample_x: Floats
    sample_y: Floats
    sample_edge: Ints
    edge_samples: Ints  # how many each edge has
    first_site: Ints  # of each feature
    site_xy: Floats
    site_m: Floats  # the length that a site stands for
    width_m: Floats  # of each feature; infinite unless it is an area
    first_inside: Ints
    inside: Ints  # the samples that lie in each feature

    @property
    def samples(self) -> Strips:
        return Strips(self.sample_key, self.sample_x, self.sample_y, self.sample_edge)

    def nearness(self, features: Ints, weights: Floats, reach: Reach) -> Floats:
        """For each edge, the features' summed weights. One object at the spot or a line through it is 1."""
        sites, owner, masses = self.sites(features, reach)
        sums = self._sums(self.site_xy[sites], masses * weights[owner], reach)
        counts = self.first_inside[features + 1] - self.first_inside[features]
        if counts.any():
            inside = self.inside[ranges(self.first_inside[features], counts)]
            np.maximum.at(sums, inside, np.repeat(weights * self._fullness(features, reach), counts))
        return self._by_edge(sums)

    def site_count(self, features: Ints) -> int:
        return int((self.first_site[features + 1] - self.first_site[features]).sum())

    def reach_of(self, features: Ints) -> Reach:
        """For features with no signal to give their reach. Where they abound, only the nearest matter."""
        return Reach(20, 60) if self.site_count(features) > _ABUNDANT_SITES else Reach(50, 200)

    def nearness_of_points(self, xy: Floats, weights: Floats, reach: Reach) -> Floats:
        return self._by_edge(self._sums(xy, weights, reach))

    def sites(self, features: Ints, reach: Reach) -> tuple[Ints, Ints, Floats]:
        """The features' sites, which of the features each belongs to, and how much each counts."""
        counts = self.first_site[features + 1] - self.first_site[features]
        sites, owner = ranges(self.first_site[features], counts), np.repeat(np.arange(len(features)), counts)
        along_m = np.linspace(-reach.within_m, reach.within_m, 201)
        line_m = decay(along_m, reach.half_m, reach.within_m).mean() * 2 * reach.within_m
        # On an area's outline, half of the surroundings are that area.
        share = np.where(np.isinf(self.width_m[features]), 1, self._fullness(features, reach) / 2)
        masses = self.site_m[sites] / line_m * share[owner]
        as_object = (self.site_m[sites] == 0) | (not reach.cover)
        return sites, owner, np.maximum(masses, as_object / counts[owner])

    def _fullness(self, features: Ints, reach: Reach) -> Floats:
        shares: Floats = np.minimum(self.width_m[features] / (_WIDE_AREA * reach.half_m), 1)
        return shares

    def _sums(self, xy: Floats, masses: Floats, reach: Reach) -> Floats:
        xy, masses = np.ascontiguousarray(xy, dtype=np.float64), masses.astype(np.float64)
        return decayed_sums(self.samples, xy, masses, float(reach.half_m), float(reach.within_m))

    def _by_edge(self, sums: Floats) -> Floats:
        return _means(sums, self.sample_edge, self.edge_samples)


@compiled
def _means(values: Floats, owner: Ints, counts: Ints) -> Floats:
    """Of each owner's values, most of which are zero."""
    means = np.zeros(len(counts), np.float32)
    for index in range(len(values)):
        if values[index]:
            means[owner[index]] += values[index] / counts[owner[index]]
    return means


def build_ground(streets: Streets, features: Sequence[Feature]) -> Ground:
    import shapely

    xy, edge, _ = spaced_points(
        streets.plane.to_xy(streets.graph.lonlat), streets.graph.first_point, _SAMPLE_M
    )
    samples = strips(xy)
    shapes = np.array([feature.geometry for feature in features], dtype=object)
    shapes = shapely.transform(shapes, streets.plane.to_xy)
    site_xy, owner, site_m = sites_of(shapes)
    areas = np.flatnonzero(shapely.area(shapes) > 0)
    width_m = np.full(len(shapes), np.inf, dtype=np.float32)
    width_m[areas] = 2 * shapely.area(shapes[areas]) / shapely.length(shapes[areas])
    tree = shapely.STRtree(shapely.points(samples.x, samples.y))
    area, inside = tree.query(shapes[areas], predicate="contains")
    return Ground(
        sample_key=samples.key,
        sample_x=samples.x,
        sample_y=samples.y,
        sample_edge=edge[samples.source],
        edge_samples=np.bincount(edge).astype(np.int32),
        first_site=offsets(np.bincount(owner, minlength=len(shapes))),
        site_xy=site_xy.astype(np.float32),
        site_m=site_m.astype(np.float32),
        width_m=width_m,
        first_inside=offsets(np.bincount(areas[area], minlength=len(shapes))),
        inside=inside.astype(np.int32),
    )


def sites_of(shapes: Any) -> tuple[Floats, Ints, Floats]:
    """Points along shapely shapes or their outlines, the shape of each, and the metres that it stands for."""
    import shapely

    parts, owner = shapely.get_parts(shapes, return_index=True)
    outlines = np.where(shapely.get_type_id(parts) == 3, shapely.boundary(parts), parts)
    lines, part = shapely.get_parts(outlines, return_index=True)
    xy, line = shapely.get_coordinates(lines, return_index=True)
    drawn, counts = np.unique(line, return_counts=True)
    points, line, metres = spaced_points(xy, offsets(counts), _SITE_M)
    return points, owner[part[drawn[line]]], metres


def spaced_points(xy: Floats, first_point: Ints, spacing_m: float) -> tuple[Floats, Ints, Floats]:
    """Cut lines into equal pieces. Returns each piece's middle, line and length."""
    if not len(xy):
        return np.empty((0, 2)), np.empty(0, dtype=np.int64), np.empty(0)
    steps = np.concatenate(([0], np.hypot(*np.diff(xy, axis=0).T)))
    steps[first_point[:-1]] = 1  # any gap will do between lines
    run = np.cumsum(steps)
    start = run[first_point[:-1]]
    length = run[first_point[1:] - 1] - start
    counts = np.clip(np.ceil(length / spacing_m), 1, _MOST_SITES).astype(np.int64)
    line = np.repeat(np.arange(len(counts)), counts)
    piece_m = (length / counts)[line]
    at = start[line] + (ranges(np.zeros_like(counts), counts) + 0.5) * piece_m
    return np.column_stack([np.interp(at, run, xy[:, axis]) for axis in (0, 1)]), line, piece_m
