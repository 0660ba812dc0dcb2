"""Choosing what the base map shows, by data/streets/basemap.yml."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import orjson
import shapely

from engine.base.arrays import Ints
from engine.basemap.basemap import Drawings
from engine.basemap.mvt import Properties, Shape
from engine.basemap.sea import sea_areas
from engine.basemap.tile import MAX_ZOOM, to_world
from engine.osm.conditions import Condition, Table, any_holds, keys_of, read_table
from engine.osm.features import Feature, Tags
from engine.storage.blobs import save_blobs
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.streets.naming import translated_names
from engine.streets.ways import TagSets, WayKind

_TILE_PX = 512
_VISIBLE_PX = 2
_WORTH_A_LABEL_PX = 70
_HIDDEN = "hidden"
_POLYGONS = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)


class Rule(Table):
    kind: str
    zoom: int
    when: list[Condition]


class BasemapTable(Table):
    areas: list[Rule]
    lines: list[Rule]
    labels: list[Rule]


class _Layer(NamedTuple):
    shape: Shape
    geometries: Any  # in the unit square
    zooms: Ints
    properties: list[Properties]
    copied: Sequence[Feature] = ()  # the features whose geometries these are, if any


def build_basemap(folder: CityFolder, features: Sequence[Feature], streets: Streets) -> None:
    table = BasemapTable.model_validate(read_table("basemap.yml"))
    types = shapely.get_type_id(np.array([feature.geometry for feature in features], dtype=object))
    lines = [features[index] for index in np.flatnonzero(types == shapely.GeometryType.LINESTRING).tolist()]
    coasts = [line.geometry for line in lines if line.tags.get("natural") == "coastline"]
    areas = [features[index] for index in np.flatnonzero(np.isin(types, _POLYGONS)).tolist()]
    graph = streets.graph
    sea = sea_areas(coasts, graph.lonlat[graph.first_point[:-1][graph.edge_kind != WayKind.FERRY]])
    layers = [
        _Layer(Shape.AREA, _in_world(sea), np.zeros(len(sea), dtype=int), [{"kind": "sea"}] * len(sea)),
        _areas(areas, table.areas),
        _lines(lines, table.lines),
        _labels([each for each in features if each.tags.get("name")], table.labels),
    ]
    geometries = np.concatenate([layer.geometries for layer in layers])
    numbers = {id(feature): number for number, feature in enumerate(features)}
    copied = [[numbers[id(each)] for each in layer.copied] or [-1] * len(layer.zooms) for layer in layers]
    save_drawings(
        folder,
        np.concatenate([np.full(len(layer.zooms), layer.shape) for layer in layers]),
        np.minimum(np.concatenate([layer.zooms for layer in layers]), MAX_ZOOM),
        [orjson.dumps(each) for layer in layers for each in layer.properties],
        geometries,
        np.concatenate(copied),
    )


def save_drawings(
    folder: CityFolder, shapes: Ints, zooms: Ints, properties: list[bytes], geometries: Any, features: Ints
) -> None:
    """`features` names the one that each geometry is projected from, or has -1."""
    wkb = shapely.to_wkb(geometries)
    order = np.array(sorted(range(len(wkb)), key=lambda row: (properties[row], wkb[row])), np.int64)
    looks: dict[bytes, int] = {}
    look = np.array([looks.setdefault(properties[row], len(looks)) for row in order.tolist()], np.int32)
    source = features[order].astype(np.int32)
    own = order[source < 0]
    source[source < 0] = ~np.arange(len(own))
    boxes = shapely.bounds(geometries[order]).T.astype(np.float32)
    folder.save(
        "drawings",
        Drawings(shapes[order].astype(np.uint8), zooms[order].astype(np.uint8), boxes, look, source),
    )
    save_blobs(folder, "drawings.looks", list(looks))
    save_blobs(folder, "drawings.wkb", wkb[own])


def _areas(features: list[Feature], rules: list[Rule]) -> _Layer:
    features, matched = _matching(features, rules)
    shapes = _in_world([feature.geometry for feature in features])
    zooms = np.maximum(_zooms(rules, matched), _zoom_to_span(shapes, _VISIBLE_PX))
    return _Layer(Shape.AREA, shapes, zooms, [{"kind": rules[rule].kind} for rule in matched], features)


def _lines(features: list[Feature], rules: list[Rule]) -> _Layer:
    features, matched = _matching(features, rules)
    properties: list[Properties] = [
        {"kind": rules[rule].kind} | _names(feature.tags)
        for feature, rule in zip(features, matched, strict=True)
    ]
    shapes = _in_world([feature.geometry for feature in features])
    return _Layer(Shape.LINE, shapes, _zooms(rules, matched), properties, features)


def _labels(features: list[Feature], rules: list[Rule]) -> _Layer:
    features, matched = _matching(features, rules)
    shapes = _in_world([feature.geometry for feature in features])
    usual = _zooms(rules, matched)
    zooms = np.clip(_zoom_to_span(shapes, _WORTH_A_LABEL_PX), np.maximum(usual - 2, 0), usual)
    properties: list[Properties] = [
        {"kind": rules[rule].kind, "rank": rule, "zoom": zoom} | _names(feature.tags)
        for feature, rule, zoom in zip(features, matched, zooms.tolist(), strict=True)
    ]
    return _Layer(Shape.POINT, shapely.point_on_surface(shapes), zooms, properties)


def _matching(features: list[Feature], rules: list[Rule]) -> tuple[list[Feature], list[int]]:
    """The features to draw, and the index of each one's rule."""
    tags = TagSets.of([feature.tags for feature in features], keys_of(rules))
    matched = tags.judge(partial(_first_rule, rules), np.int32)
    return [features[index] for index in np.flatnonzero(matched >= 0)], matched[matched >= 0].tolist()


def _first_rule(rules: list[Rule], tags: Tags) -> int:
    index = next((index for index, rule in enumerate(rules) if any_holds(rule.when, tags)), -1)
    return -1 if rules[index].kind == _HIDDEN else index


def _zooms(rules: list[Rule], matched: list[int]) -> Ints:
    return np.array([rules[rule].zoom for rule in matched], dtype=np.int64)


def _zoom_to_span(shapes: Any, pixels: float) -> Ints:
    """The first zoom at which each shape covers a square of this side."""
    side = np.maximum(np.sqrt(shapely.area(shapes)), 1e-12)
    zooms: Ints = np.ceil(np.log2(pixels / _TILE_PX / side)).astype(np.int64)
    return zooms


def _in_world(geometries: Sequence[Any]) -> Any:
    return shapely.transform(np.array(geometries, dtype=object), to_world)


def _names(tags: Tags) -> Properties:
    """The name on the signs, and under each language's code what the directions call it, if that differs."""
    if not (name := tags.get("name")):
        return {}
    return {"name": name, **translated_names(name, tags)}
