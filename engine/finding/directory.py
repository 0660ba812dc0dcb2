"""A built city's directory: all that a visitor may look for or ask about, with its tags as they are."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Bools, Floats, Ints
from engine.base.geo import Place, Plane
from engine.language.codes import Language
from engine.osm.conditions import TagCondition
from engine.osm.features import Tags, tags_by_id
from engine.osm.tag_index import TagIndex
from engine.places.index import Arrays as PlaceArrays
from engine.places.kinds import category_label
from engine.places.ranking import STREET
from engine.storage.folder import CityFolder
from engine.streets.naming import spoken_name
from engine.text.fold import fold, has_cjk
from engine.text.stems import stem
from engine.text.tokens import token_words

# What a term starts with: a word of a name, a word of a text, a whole name, an id.
NAME, TEXT, WHOLE_NAME, ID = "n:", "t:", "=", "@"
NOTHING: Ints = np.empty(0, np.int32)

_SAME_POINT_M = 1.5
_NAMESAKE_M = 120
_TAP_M = 25
_STOPS = {"public_transport", "highway", "railway"}


class Arrays(NamedTuple):
    """From west to east."""

    xy: Floats
    radius_m: Floats
    known: Floats  # 0 to 1: how well known it is
    is_named: Bools
    is_public: Bools
    hours: Ints  # of the table `directory_hours`; 0 for none


class Text(NamedTuple):
    """`source` is "operator", "wikipedia" or "post"."""

    source: str
    text: str
    credit: str | None = None
    language: str | None = None


class Own(NamedTuple):
    """What the operator has added of a place while the city is served."""

    names: dict[Language, str]
    link: str | None
    picture: str | None
    credit: str | None


class Listing(NamedTuple):
    """`id` is OpenStreetMap's, such as "n12", or that of one of the operator's spots."""

    row: int
    id: str
    tags: Tags
    category: str | None
    texts: list[Text]
    own: Own | None = None

    @property
    def is_stop(self) -> bool:
        return not _STOPS.isdisjoint(self.tags)

    def label(self, language: Language) -> str | None:
        return category_label(self.category, language)

    def name(self, language: Language) -> str | None:
        if self.own and language in self.own.names:
            return self.own.names[language]
        name = self.tags.get("name") or self.tags.get("brand")
        return spoken_name(name, self.tags, language) if name else None


def search_terms(text: str) -> list[str]:
    """Stems, and for Japanese and Chinese each two characters in a row, which needs no dictionary."""
    words = token_words(text)
    pairs = [one + other for one, other in pairwise(words) if has_cjk(one) and has_cjk(other)]
    return [*(stem(word) for word in words if word.isalnum() and not (pairs and has_cjk(word))), *pairs]


class _StoredTags(TagIndex):
    def __init__(self, folder: CityFolder, count: int) -> None:
        self._folder, self.count = folder, count

    def by_value(self, key: str) -> dict[str, list[int]]:
        found = self._folder.query("SELECT rows FROM directory_tags WHERE key = ?", [key])
        return orjson.loads(found[0][0]) if found else {}


class Directory:
    """A listing is its row here, and rows come sorted. Safe to share between threads."""

    def __init__(self, folder: CityFolder) -> None:
        self._folder = folder
        self.arrays = folder.load("directory", Arrays)
        self.plane = Plane(*folder.facts["centre"])
        self._east = np.ascontiguousarray(self.arrays.xy[:, 0])
        self._tags = _StoredTags(folder, len(self._east))
        self._hours = [hours for (hours,) in folder.query("SELECT hours FROM directory_hours ORDER BY id")]
        self.listing = lru_cache(maxsize=4096)(self._listing)
        self.meeting = lru_cache(maxsize=512)(self._meeting)
        self._at = lru_cache(maxsize=512)(
            self._find_at
        )  # a reply asks about each of its places several times

    def hours(self, row: int) -> str | None:
        hours: str | None = self._hours[self.arrays.hours[row]]
        return hours

    def hours_of(self, listings: list[Listing]) -> str | None:
        """Of the first that has any."""
        return next(filter(None, (self.hours(each.row) for each in listings)), None)

    def xy(self, place: Place) -> Floats:
        return self.plane.xy(place)

    def place(self, row: int, name: str | None = None) -> Place:
        (x, y), (east, north) = self.arrays.xy[row].tolist(), self.plane.scale
        lon, lat = round(self.plane.lon + x / east, 7), round(self.plane.lat + y / north, 7)
        return Place(name=name, lat=lat, lon=lon, radius_m=round(float(self.arrays.radius_m[row])))

    def metres(self, rows: Ints, xy: Floats) -> Floats:
        apart = self.arrays.xy[rows] - xy.astype(np.float32)
        metres: Floats = np.sqrt(apart[:, 0] ** 2 + apart[:, 1] ** 2)
        return metres

    def between(self, rows: Ints, west: float, east: float) -> Ints:
        """Those of the rows that lie in this strip of the plane."""
        first, last = np.searchsorted(rows, self._strip(west, east).astype(rows.dtype))
        return rows[first:last]

    def with_terms(self, terms: Iterable[str]) -> list[Ints]:
        found = (self._folder.query("SELECT rows FROM directory_terms WHERE term = ?", [t]) for t in terms)
        return [np.frombuffer(each[0][0], np.int32) if each else NOTHING for each in found]

    def mentioning(self, words: str, *fields: str) -> Ints:
        """The listings that have every one of the words in these fields, such as NAME."""
        each = [
            reduce(np.union1d, self.with_terms(field + term for field in fields))
            for term in dict.fromkeys(search_terms(words))
        ]
        return reduce(np.intersect1d, each) if each else NOTHING

    def by_name(self) -> dict[str, list[int]]:
        return self._tags.by_value("name")

    def with_ids(self, ids: Sequence[str]) -> Ints:
        return np.concatenate([NOTHING, *self.with_terms(ID + id for id in ids)])

    def at(self, place: Place) -> list[Listing]:
        """What the place is, the main part first: its namesake nearby, or else what is on that very point."""
        return list(self._at(place.name, place.lat, place.lon, place.radius_m))

    def _find_at(self, name: str | None, lat: float, lon: float, radius_m: float) -> list[Listing]:
        place = Place.model_construct(name=name, lat=lat, lon=lon, radius_m=radius_m)
        xy = self.xy(place)
        [rows] = self.with_terms([WHOLE_NAME + fold(place.name or "")])
        metres = self.metres(rows, xy)
        close = metres < _NAMESAKE_M + np.maximum(self.arrays.radius_m[rows], place.radius_m)
        rows, metres = rows[close], metres[close]
        if len(rows) and place.radius_m and metres.min() > _SAME_POINT_M and self._is_a_street(xy):
            kept = np.array([self._may_be_a_street(row) for row in rows.tolist()])
            rows, metres = rows[kept], metres[kept]
        if not len(rows):
            rows, metres = self._around(xy, _SAME_POINT_M)
            kept = place.radius_m < _NAMESAKE_M + 4 * self.arrays.radius_m[rows]  # an area is not a bar in it
            rows, metres = rows[kept], metres[kept]
        order = np.lexsort((metres / 500 - self.arrays.known[rows], metres > _SAME_POINT_M))
        return _one_thing([self.listing(row) for row in rows[order].tolist()])

    def beside(self, point: Place) -> Listing | None:
        """The nearest listing, for a finger on the map."""
        rows, metres = self._around(self.xy(point), _TAP_M)
        return self.listing(int(rows[metres.argmin()])) if len(rows) else None

    @cached_property
    def _streets_xy(self) -> Floats:
        places = self._folder.load("places", PlaceArrays)
        xy: Floats = places.place_xy[places.place_family == STREET]
        return xy

    def _is_a_street(self, xy: Floats) -> bool:
        return bool((np.abs(self._streets_xy - xy).max(axis=1) < _SAME_POINT_M).any())

    def _may_be_a_street(self, row: int) -> bool:
        """Unlike the station, the stop or the bike stand that bears its name."""
        tags = self.listing(row).tags
        return tags.get("place") == "square" or tags.get("highway") not in (None, "bus_stop", "elevator")

    def _around(self, xy: Floats, within_m: float) -> tuple[Ints, Floats]:
        rows = self._in_strip(xy[0] - within_m, xy[0] + within_m)
        metres = self.metres(rows, xy)
        return rows[metres < within_m], metres[metres < within_m]

    def _in_strip(self, west: float, east: float) -> Ints:
        return np.arange(*self._strip(west, east))

    def _strip(self, west: float, east: float) -> Ints:
        return np.searchsorted(self._east, np.array([west, east], self._east.dtype))

    def _meeting(self, conditions: tuple[TagCondition, ...]) -> Ints:
        """The public listings that meet any of the conditions."""
        return np.flatnonzero(self._tags.select(conditions) & self.arrays.is_public).astype(np.int32)

    def _listing(self, row: int) -> Listing:
        sql = "SELECT id, tags, category, texts FROM directory WHERE row = ?"
        [(id, tags, category, texts)] = self._folder.query(sql, [row])
        tags = tags_by_id(self._folder, [int(tags)])[0] if tags.isdigit() else orjson.loads(tags)
        return Listing(row, id, tags, category, [Text(*text) for text in orjson.loads(texts)])


def _one_thing(namesakes: list[Listing]) -> list[Listing]:
    """A museum's hours may be on its building, but are not those of a cafe or stop of its name."""
    shells = [each for each in namesakes if (each.category or "building").startswith("building")]
    uses = [each for each in namesakes if each not in shells]
    if not uses or "brand" in uses[0].tags:  # Two shops of a chain are two places, however close.
        return uses[:1] or shells
    if namesakes[0] in shells and uses[0].is_stop:
        return shells
    return [*(each for each in uses if each.category == uses[0].category), *shells]
