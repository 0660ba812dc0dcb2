"""The ground that an avoided place covers, and whether a line keeps clear of it.

All of it follows from the place's name, position and radius, so a trip that is sent again avoids the same.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Floats, Ints
from engine.base.budget import check
from engine.base.geo import Place
from engine.osm.features import Feature, Tags, features_in_box, features_named
from engine.storage.folder import CityFolder
from engine.streets.facts import edges_of_park
from engine.streets.graph import Streets
from engine.streets.grid import nearest_edges

BERTH_M = 40.0  # at least, round a point and beside a line such as a canal
_SLACK_M = 2.0  # positions and radii are rounded, and a street may run on a park's very edge
_CROSSING_M = 25.0  # less than this along an avoided street is only crossing it
_ON_STREET_M, _SAMPLE_M = 8.0, 5.0
_NAMESAKE_M = 150.0
_FRINGE_M = 25.0  # a trip starts or ends on a street this much further off, if that is outside


class Zone(NamedTuple):
    """A street, an outline and a circle round the place, any of which may be empty."""

    place: Place
    street: Ints  # edges; also the paths of a park that lacks its outline
    outline: Any  # shapely's, in the city's plane
    radius_m: float
    edges: Ints  # that meet any of the three
    lacks_outline: bool  # it is an area, of which the map has only a point or pieces


class Zones:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder, streets: Streets) -> None:
        self._folder, self._streets = folder, streets
        self.of = lru_cache(maxsize=32)(self._zone)

    def entered(self, places: tuple[Place, ...], line: Floats) -> list[Place]:
        """Those of the places that a line of (lon, lat) does not keep clear of."""
        if not places:
            return []
        drawn = shapely.linestrings(self._streets.plane.to_xy(line))
        return [place for place in dict.fromkeys(places) if self._enters(self.of(place), drawn)]

    def without_outline(self, places: tuple[Place, ...]) -> list[Place]:
        """Those of the places that no line can be said to keep clear of."""
        return [place for place in dict.fromkeys(places) if self.of(place).lacks_outline]

    def shunned(self, places: tuple[Place, ...], handicap_m: Floats) -> Floats:
        """Handicaps by which a place at an area's edge is joined to the street outside, not a path within."""
        for zone in map(self.of, places):
            if zone.radius_m:
                handicap_m = handicap_m.copy()
                handicap_m[zone.edges] += _FRINGE_M
        return handicap_m

    def shape_of(self, place: Place) -> tuple[Any, bool]:
        """The place itself in the city's plane, without a berth, and whether it is a street."""
        zone, shapes = self.of(place), self._shapes(self._parts(place))
        if len(zone.street) and not any(shape.area for shape in shapes):
            lines = shapely.multilinestrings(self._streets.lines(zone.street))
            lines = shapely.transform(lines, self._streets.plane.to_xy)
            return (lines.buffer(_ON_STREET_M), False) if zone.lacks_outline else (lines, True)
        return shapely.union_all(shapely.make_valid(shapes)) if shapes else self._point(place), False

    def named_like_stop(self, place: Place) -> list[str]:
        """If the place is a mere stop, the names of the grounds and streets around that hold its own."""
        name, here = (place.name or "").casefold(), features_in_box(self._folder, *self._box(place, _SLACK_M))
        if not any(_is_stop(each.tags) and _is_the_place(each, each.geometry, place) for each in here):
            return []
        around = features_in_box(self._folder, *self._box(place, _NAMESAKE_M))
        names = (
            each.tags.get("name", "")
            for each in around
            if each.geometry.length and (_is_ground(each.tags) or "highway" in each.tags)
        )
        return sorted({each for each in names if name in each.casefold() and name != each.casefold()})

    def _enters(self, zone: Zone, line: Any) -> bool:
        if line.distance(self._point(zone.place)) < zone.radius_m or line.intersects(zone.outline):
            return True
        street_m = float(self._streets.graph.edge_m[zone.street].sum())
        return street_m > 0 < line.length and self._metres_along(zone.street, line) > min(
            _CROSSING_M, street_m / 2
        )

    def _metres_along(self, street: Ints, line: Any) -> float:
        xy = shapely.get_coordinates(line.segmentize(_SAMPLE_M))
        steps = np.diff(xy, axis=0)
        metres = np.hypot(*steps.T)
        handicap_m = np.full(len(self._streets), np.inf, np.float32)
        handicap_m[street] = 0
        directions = steps / (metres[:, None] + 1e-9)
        edges, _ = nearest_edges(
            self._streets.grid, handicap_m, xy[:-1] + steps / 2, _ON_STREET_M, directions
        )
        return float(metres[edges >= 0].sum())

    def _zone(self, place: Place) -> Zone:
        check()
        streets, radius_m = self._streets, max(place.radius_m, BERTH_M)
        around, street = streets.edges_within(place, radius_m), streets.edges_named(place.name or "")
        parts = self._parts(place)
        shapes = self._shapes(parts)
        outline = shapely.union_all([shape.buffer(-_SLACK_M if shape.area else BERTH_M) for shape in shapes])
        remnants = [] if any(shape.area for shape in shapes) else [p for p in parts if _is_ground(p.tags)]
        if not remnants and np.isin(street, around).any():
            radius_m = 0
        else:  # a shop may bear the name of a street elsewhere
            street = edges_of_park(self._folder, remnants[0].tags) if remnants else street[:0]
            # A place's radius only sums up its shape, unless the traveller asks for a wider one.
            if not outline.is_empty and place.radius_m <= _size_m(outline) + 3 * _SLACK_M:
                radius_m = BERTH_M
        edges = [street, streets.edges_within(place, radius_m) if radius_m else street]
        if not outline.is_empty:
            reach_m = np.hypot(*(shapely.get_coordinates(outline) - self._point(place).coords[0]).T).max()
            near = streets.edges_within(place, float(reach_m))
            area = shapely.transform(outline, streets.plane.to_lonlat)
            shapely.prepare(area)
            edges.append(near[shapely.intersects(area, streets.lines(near))] if len(near) else near)
        return Zone(place, street, outline, radius_m, np.unique(np.concatenate(edges)), bool(remnants))

    def _parts(self, place: Place) -> list[Feature]:
        """What the place is on the map: the feature at its position, and those of that name around it."""
        point, parts = self._point(place), []
        here = features_in_box(self._folder, *self._box(place, _SLACK_M)) if place.name else []
        for feature in here:
            shape = self._shape(feature)
            if shape.distance(point) <= _SLACK_M and _is_the_place(feature, shape, place):
                box = self._box(place, 2 * place.radius_m + BERTH_M)
                parts += [feature, *features_named(self._folder, feature.tags.get("name", ""), box)]
        return parts

    def _shapes(self, parts: list[Feature]) -> list[Any]:
        return [shape for shape in map(self._shape, parts) if shape.length]

    def _shape(self, feature: Feature) -> Any:
        """Empty for a street, which is avoided by its edges so that it may be crossed."""
        if "highway" in feature.tags and not feature.geometry.area:
            return shapely.Point()
        return shapely.transform(feature.geometry, self._streets.plane.to_xy)

    def _point(self, place: Place) -> Any:
        return shapely.Point(self._streets.plane.xy(place))

    def _box(self, place: Place, reach_m: float) -> list[float]:
        east, north = (reach_m / metres for metres in self._streets.plane.scale)
        return [place.lon - east, place.lat - north, place.lon + east, place.lat + north]


def _is_the_place(feature: Feature, shape: Any, place: Place) -> bool:
    """By any of its names; or by its size, since a place that has no name goes by its kind."""
    names = {
        name.strip().casefold()
        for key, value in feature.tags.items()
        if "name" in key
        for name in value.split(";")
    }
    same_size = shape.area > 0 and abs(math.sqrt(shape.area / math.pi) - place.radius_m) <= 0.5
    return same_size or (place.name or "").casefold() in names


def _is_stop(tags: Tags) -> bool:
    return tags.get("highway") == "bus_stop" or tags.get("railway") == "tram_stop"


def _is_ground(tags: Tags) -> bool:
    """Whether it covers an area, however it is drawn."""
    is_park = tags.get("leisure") in ("park", "garden", "nature_reserve")
    return is_park or "landuse" in tags or tags.get("amenity") == "grave_yard"


def _size_m(outline: Any) -> float:
    """Half the diagonal of its box, which the radius that the city gives a place never exceeds."""
    west, south, east, north = outline.bounds
    return math.hypot(east - west, north - south) / 2
