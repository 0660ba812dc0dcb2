"""The spots of a city that is being built: from the operator's file and from the map."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from pathlib import Path

import numpy as np
import shapely
from scipy.spatial import KDTree

from engine.base.arrays import Bools
from engine.base.errors import WaywordError
from engine.base.geo import Plane
from engine.osm.categories import category_of
from engine.osm.features import Feature, Tags
from engine.osm.hours import in_notation
from engine.places.gather import Entry
from engine.places.words import key_of
from engine.spots.fame import Fame
from engine.spots.kinds import PLAIN_SIGHT, classify, kind_of_category, kinds, kinds_named
from engine.spots.visits import plain_id
from engine.streets.naming import translated_names
from engine.tables import ReadOptions, Report, Table
from engine.tables.table import Box

MOST_CHARACTERS = 20_000  # of a spot's text; the rest is cut off
LONGEST_VISIT_MINUTES = 480
LISTED = "wayword:spot"  # the tag of a feature that stands for a row of the spots file

_DESCRIBING = ("name", "name:en", "description", "description:en", "artist_name", "architect", "subject")
_SAME_M = 250  # between a listed spot and its namesake on the map
_PART_M = 35  # a lesser spot this near to a greater one is a part of it, such as its crypt
_PART_PENALTY = 0.2
_GROUNDS = 1.5  # radii, as grounds are seldom round
_FRONT_M = 80  # beyond a square's radius
_GREAT = 0.7  # the interest beyond which a sight lends some to the square in front of it
_SHARED_FAME = 0.4
_QUARTER_M = 600
_QUARTER_BONUS = 0.1
_KIND_SHARE = 0.8  # how much of its kind's interest a sight has, where the map tells more of it
_FAMOUS_PROMENADE, _FAMOUS_STREET = 2, 3  # foreign languages


@dataclass
class Spot:
    """`texts` describe it, each with a weight. `tags` are the map's, or else only its name."""

    id: str
    tags: Tags
    lon: float
    lat: float
    kind: str
    interest: float
    texts: list[tuple[str, float]] = field(default_factory=list)
    radius_m: float = 0
    category: str | None = None
    hours: str | None = None
    minutes: float | None = None
    text: str | None = None  # the operator's own

    @property
    def name(self) -> str:
        return self.tags["name"]

    def translations(self) -> dict[str, str]:
        return translated_names(self.name, self.tags)


def unmapped(listed: Sequence[Spot], features: Sequence[Feature]) -> list[Feature]:
    """The listed spots that the map has no name for, as features, so that the place search finds them."""
    mapped = {name for feature in features if listed for key, name in feature.tags.items() if "name" in key}
    return [
        Feature(
            spot.id, spot.tags | {"tourism": "attraction", LISTED: "yes"}, shapely.Point(spot.lon, spot.lat)
        )
        for spot in listed
        if spot.name not in mapped
    ]


def read_spots(path: Path, area: Box | None, options: ReadOptions) -> tuple[list[Spot], Report]:
    optional = ("category", "text", "hours", "minutes")
    table = Table(path, ("id", "name", "lat", "lon"), optional, options=options, area=area)
    kind_for = lru_cache(maxsize=None)(kind_of_category)
    spots: dict[str, Spot] = {}
    for id, name, lat, lon, category, text, written, minutes in table:
        id, name = plain_id(id), " ".join(name.split())
        if id in spots and (spots[id].name, spots[id].lat, spots[id].lon) != (name, lat, lon):
            raise WaywordError(
                f"{path}: {spots[id].name!r} and {name!r} have the id {id!r}. Give each its own."
            )
        if id in spots:
            table.skip("repeated")
            continue
        hours = written and in_notation(written)
        if written and not hours:
            raise WaywordError(
                f"{path}: the hours of {name!r} cannot be read: {written[:60]!r}. "
                "Write them as OpenStreetMap does, such as Tu-Su 10:00-18:00, or leave them empty."
            )
        if minutes is not None and not 0 < minutes <= LONGEST_VISIT_MINUTES:
            raise WaywordError(f"{path}: a visit to {name!r} must take 1 to {LONGEST_VISIT_MINUTES} minutes.")
        kind = next(iter(kinds_named(name)), None) or kind_for(category or "") or PLAIN_SIGHT
        texts = [(f"{name}. {category or ''}. {(text or '')[:MOST_CHARACTERS]}", 1.0)]
        interest = max(kinds()[kind].interest, kinds()[PLAIN_SIGHT].interest)
        spots[id] = Spot(id, {"name": name}, lon, lat, kind, interest, texts, 0, category, hours, minutes)
        spots[id].text = text and text[:MOST_CHARACTERS]
    if not spots:
        raise WaywordError(f"{path} has no spots. Add a row for each, with id, name, lat and lon.")
    return list(spots.values()), table.report


class MapPlaces:
    """The map's named places, any of which may become a spot."""

    def __init__(self, entries: Sequence[Entry], features: Sequence[Feature], plane: Plane) -> None:
        self._fame = Fame(entries)
        self.entries = [
            entry
            for entry in entries
            if entry.tags.get("name")
            and not any(LISTED in tags for tags in entry.part_tags)
            and (entry.kind.family in ("other", "station") or self._is_street_to_see(entry))
            and entry.part_tags
        ]
        self.xy = np.array([entry.xy for entry in self.entries]).reshape(-1, 2)
        self._plane = plane
        self._osm_ids = {id(feature.tags): feature.osm_id for feature in features}
        self._kinds, self._bonuses, self.never = classify([entry.tags for entry in self.entries])

    def _is_street_to_see(self, entry: Entry) -> bool:
        least = _FAMOUS_PROMENADE if entry.tags.get("highway") == "pedestrian" else _FAMOUS_STREET
        is_famous = entry.kind.family == "street" and self._fame.abroad(entry) >= least
        return is_famous or entry.tags.get("place") == "square" or {"bridge", "historic"} <= entry.tags.keys()

    def sights(self) -> list[Spot]:
        rows = np.flatnonzero((self._kinds >= 0) & ~self.never)
        spots = [self.spot(row) for row in rows.tolist()]
        return _weigh_surroundings(spots, KDTree(self.xy[rows])) if spots else []

    def spot(self, row: int) -> Spot:
        entry = self.entries[row]
        kind = list(kinds())[self._kinds[row]] if self._kinds[row] >= 0 else PLAIN_SIGHT
        lon, lat = self._plane.to_lonlat(np.array(entry.xy)).tolist()
        stated = (tags.get("opening_hours") for tags in (entry.tags, *entry.part_tags))
        return Spot(
            self._osm_ids[id(entry.part_tags[0])],
            entry.tags,
            lon,
            lat,
            kind,
            _KIND_SHARE * kinds()[kind].interest + self._fame.of(entry) + float(self._bonuses[row]),
            [(f"{describe(entry.tags)}. {kinds()[kind].label('en')}", 1.0)],
            entry.radius_m,
            hours=next(filter(None, map(in_notation, filter(None, stated))), None),
        )

    def with_listed(self, listed: Sequence[Spot], sights: Sequence[Spot]) -> list[Spot]:
        """Both. A listed spot takes the place of its namesake nearby, and gets what the map knows of it."""
        others = {sight.id: sight for sight in sights}
        namesakes: dict[str, list[int]] = {}
        for row, entry in enumerate(self.entries if listed else ()):
            for name in entry.names:
                namesakes.setdefault(key_of(name), []).append(row)
        for spot in listed:
            xy = self._plane.to_xy(np.array([spot.lon, spot.lat]))
            rows = namesakes.get(key_of(spot.name), [])
            near = [
                row for row in rows if np.hypot(*(self.xy[row] - xy)) < _SAME_M + self.entries[row].radius_m
            ]
            if near:
                same = [self.spot(row) for row in near]
                mapped = next(filter(None, [others.pop(each.id, None) for each in same]), same[0])
                spot.tags, spot.radius_m = mapped.tags | spot.tags, mapped.radius_m
                spot.hours, spot.interest = (
                    spot.hours or mapped.hours,
                    min(max(spot.interest, mapped.interest), 1),
                )
                spot.kind = mapped.kind if spot.kind == PLAIN_SIGHT else spot.kind
        ids = {spot.id for spot in listed}
        return [*listed, *(sight for sight in sights if sight.id in others and sight.id not in ids)]


def describe(tags: Tags) -> str:
    category = category_of(tags)
    return ". ".join(
        [*(tags[key] for key in _DESCRIBING if key in tags), category.label() if category else ""]
    )


def _weigh_surroundings(spots: list[Spot], tree: KDTree) -> list[Spot]:
    """A sight among other sights is more likely a main one, and a square gains from a great sight on it.

    What lies inside a greater sight counts for less, and for nothing if it is only a room of it.
    """
    own = np.array([spot.interest for spot in spots])
    around = np.array([(own[rows] ** 3).sum() for rows in tree.query_ball_point(tree.data, _QUARTER_M)])
    interest, is_part = own.copy(), np.zeros(len(spots), dtype=bool)
    is_inside = _are_repeats(spots, tree)
    for row, spot in enumerate(spots):
        if spot.kind == "castle" or "sheltered" in kinds()[spot.kind].themes:
            near = np.array(tree.query_ball_point(tree.data[row], np.clip(spot.radius_m, _PART_M, 100)))
            is_part[near[own[near] < own[row]]] = True
        elif kinds()[spot.kind].grounds:
            near = tree.query_ball_point(tree.data[row], _GROUNDS * spot.radius_m)
            is_inside[
                [at for at in near if own[at] < own[row] and spots[at].kind in (PLAIN_SIGHT, spot.kind)]
            ] = True
        elif spot.kind == "square":
            near = np.array(tree.query_ball_point(tree.data[row], min(spot.radius_m, 100) + _FRONT_M))
            interest[row] += _SHARED_FAME * max(own[near[near != row]].max(initial=0) - _GREAT, 0)
    interest += _QUARTER_BONUS * (around / around.max() - 1) - _PART_PENALTY * is_part
    # The greatest are brought down to 1 in their order, and the others stay as they are.
    interest = np.interp(interest, [0, _GREAT, max(interest.max(), 1)], [0, _GREAT, 1])
    for spot, value in zip(spots, interest.tolist(), strict=True):
        spot.interest = value
    is_inside |= is_part & np.array([spot.kind == PLAIN_SIGHT for spot in spots])
    return list(compress(spots, ~is_inside))


def _are_repeats(spots: list[Spot], tree: KDTree) -> Bools:
    """A long wall may be mapped in pieces, and only the best of them is kept."""
    pieces: dict[tuple[str, str], list[int]] = {}
    found = np.zeros(len(spots), dtype=bool)
    for row in sorted(range(len(spots)), key=lambda row: -spots[row].interest):
        better = pieces.setdefault((spots[row].name, spots[row].kind), [])
        found[row] = bool((np.hypot(*(tree.data[better] - tree.data[row]).T) < _QUARTER_M).any())
        better.append(row)
    return found
