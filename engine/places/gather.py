"""From map features to places: which count, how prominent each is, and which are parts of one."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.arrays import Floats
from engine.features import Feature, Tags
from engine.geo import Plane
from engine.places.words import core_key, name_key, name_words
from engine.resources import read_yaml, shipped

# What a name's tag adds to a match.
_NAME_TAG = re.compile(
    r"(?:(int|nat|reg|loc|alt|short|long|full|official|old)_)?name(?::[a-z]{2,3}(?:[-_]\w+)?)?"
)
_BONUS = {None: 0.0, "old": -0.25, "loc": -0.05}
_OTHER_NAMES = {
    "brand": -0.05,
    "brand:en": -0.05,
    "brand:ja": -0.05,
    "addr:housename": -0.2,
    "bridge:name": -0.2,
}


class Kind(NamedTuple):
    prominence: float
    family: str = "other"
    gap_m: float = 60


@dataclass
class Entry:
    """A place. `names` maps each of its names to a bonus; `xy` is in the city's plane."""

    tags: Tags
    kind: Kind
    xy: tuple[float, float]
    names: dict[str, float] = field(default_factory=dict)
    part_tags: list[Tags] = field(default_factory=list)
    radius_m: float = 0
    prominence: float = 0


class _Part(NamedTuple):
    tags: Tags
    kind: Kind
    names: dict[str, float]


def gather_places(features: Sequence[Feature], plane: Plane) -> list[Entry]:
    parts, shapes = [], []
    for feature in features:
        if part := _part(feature):
            parts.append(part)
            shapes.append(feature.geometry)
    outlines = shapely.transform(np.array(shapes, dtype=object), plane.to_xy)
    lines = shapely.get_dimensions(outlines) == 1
    points = shapely.point_on_surface(outlines)
    centroids = shapely.centroid(outlines)
    points = np.where(shapely.contains(outlines, centroids) & ~lines, centroids, points)
    points[lines] = shapely.line_interpolate_point(outlines[lines], 0.5, normalized=True)
    xy = np.column_stack([shapely.get_x(points), shapely.get_y(points)])
    length_m, area_m2 = np.where(lines, shapely.length(outlines), 0), shapely.area(outlines)
    return [
        _merged([parts[row] for row in rows], xy[rows], length_m[rows], area_m2[rows])
        for rows in _same_places(parts, shapely.bounds(outlines))
    ]


def has_tag(tags: Tags, listed: frozenset[str]) -> bool:
    return any(f"{key}={value}" in listed or f"{key}=*" in listed for key, value in tags.items())


def _part(feature: Feature) -> _Part | None:
    tags = feature.tags
    names = dict(_names(tags))
    if feature.geometry.is_empty or (not names and not has_tag(tags, _listed("unnamed"))):
        return None
    if has_tag(tags, _listed("ignored")) or (not names and tags.get("access") in ("private", "no")):
        return None
    return _Part(tags, kind_of(tags), names)


def _names(tags: Tags) -> Iterator[tuple[str, float]]:
    """The worst first, so that a name given twice keeps its best bonus."""
    found = [(bonus, value) for key, value in tags.items() if (bonus := _name_bonus(key)) is not None]
    for bonus, value in sorted(found):
        yield from ((name.strip(), bonus) for name in value.split(";") if name.strip())
    if "name" in tags and "branch" in tags:
        yield f"{tags['name']} {tags['branch']}", _OTHER_NAMES["brand"]


@lru_cache(maxsize=4096)
def _name_bonus(key: str) -> float | None:
    named = _NAME_TAG.fullmatch(key)
    return _BONUS.get(named[1], -0.02) if named else _OTHER_NAMES.get(key)


def kind_of(tags: Tags) -> Kind:
    ranks, kinds = _kinds()
    last = len(kinds) - 1
    if tags.get("public_transport") == "stop_position" and tags.get("railway", "stop") == "stop":
        on_rails = "yes" in (tags.get("train"), tags.get("subway"))
        tags = {"railway": "stop"} if on_rails else tags
    return kinds[
        min(
            (ranks.get(f"{key}={value}", ranks.get(f"{key}=*", last)) for key, value in tags.items()),
            default=last,
        )
    ]


def _same_places(parts: list[_Part], boxes: Floats) -> Iterator[list[int]]:
    groups = defaultdict(list)
    for row, part in enumerate(parts):
        if "name" in part.tags:
            groups[part.kind.family, _group_key(part.tags["name"], part.kind.family)].append(row)
        else:
            yield [row]
    for rows in groups.values():
        if len(rows) == 1:
            yield rows
            continue
        gap_m = max(parts[row].kind.gap_m for row in rows)
        yield from ([rows[at] for at in cluster] for cluster in clusters(boxes[rows], gap_m))


@lru_cache(maxsize=1 << 16)
def _group_key(name: str, family: str) -> str:
    return (core_key if family == "station" else name_key)(name_words(name))


def clusters(boxes: Floats, gap_m: float) -> Iterator[list[int]]:
    """Groups of (left, bottom, right, top) boxes that are chained by gaps of at most `gap_m`."""
    left = dict(enumerate(boxes.tolist()))
    while left:
        cluster = [next(iter(left))]
        reached = [left.pop(cluster[0])]
        while reached and left:
            west, south, east, north = reached.pop()
            near = [
                row
                for row, box in left.items()
                if max(box[0] - east, west - box[2], box[1] - north, south - box[3]) <= gap_m
            ]
            cluster += near
            reached += [left.pop(row) for row in near]
        yield sorted(cluster)


def _merged(parts: list[_Part], xy: Floats, length_m: Floats, area_m2: Floats) -> Entry:
    fame = [_fame(part.tags, part.kind.family) for part in parts]
    main = max(range(len(parts)), key=lambda at: (parts[at].kind.prominence + fame[at], area_m2[at]))
    kind, tags = parts[main].kind, parts[main].tags
    names: dict[str, float] = {}
    for part in parts:
        names |= {name: max(bonus, names.get(name, bonus)) for name, bonus in part.names.items()}
        if part.tags is not tags:
            tags = {key: value for key, value in part.tags.items() if key.startswith("name:")} | tags
    length, area = float(length_m.sum()), float(area_m2.max())
    if length and not area_m2[main]:  # A street is met half way along.
        middle = np.average(xy, axis=0, weights=length_m)
        main = int(np.argmin(np.hypot(*(xy - middle).T)))
    radius_m = max(
        math.sqrt(area / math.pi),
        min(length, float(np.hypot(*np.ptp(xy, axis=0))) or length) / 2 if length else 0,
    )
    size = 0.05 * math.log10(1 + area / 1000) + 0.06 * math.log10(1 + length / 300)
    prominence = min(1, kind.prominence + max(fame) + size)
    x, y = xy[main].tolist()
    return Entry(tags, kind, (x, y), names, [part.tags for part in parts], min(radius_m, 5000), prominence)


def _fame(tags: Tags, family: str) -> float:
    """Somebody wrote an article about it, or translated its name. A chain's branches have brand:wikidata."""
    article = "wikipedia" in tags or "wikidata" in tags
    translations = sum(key.startswith("name:") for key in tags)
    return (0.08 if family in ("street", "stop") else 0.17) * article + 0.012 * min(translations, 10)


@cache
def kind_table() -> dict[str, Any]:
    table: dict[str, Any] = read_yaml(shipped("data", "places", "kinds.yml"))
    return table


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(kind_table()[name])


@cache
def _kinds() -> tuple[dict[str, int], list[Kind]]:
    """The kinds, the default last, and the place of each tag among them."""
    rules: Iterable[dict[str, Any]] = [*kind_table()["kinds"], kind_table()["default"]]
    ranks: dict[str, int] = {}
    for rank, rule in enumerate(rules):
        ranks = dict.fromkeys(rule.get("tags", ()), rank) | ranks
    return ranks, [Kind(**{key: value for key, value in rule.items() if key != "tags"}) for rule in rules]
