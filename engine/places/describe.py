"""Places of the index as they are shown: a name in the reader's language, a kind and a whereabouts."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Floats, Ints
from engine.base.geo import Place, Plane
from engine.language.codes import Language
from engine.places.errors import Candidate
from engine.places.index import FAMILIES, Arrays
from engine.places.kinds import category_label
from engine.places.words import key_of, name_key, name_words
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.text.fold import has_cjk

_AT_M = 25  # How close a point must be to a small place to be named after it.
_STREET_M = 60
_LANDMARK_M = 1500
_REPEAT_M = 400


class _Row(NamedTuple):
    name: str | None
    spoken: dict[str, str]  # by language, where it is not the name
    category: str
    other_names: list[str]


class Describer:
    def __init__(self, folder: CityFolder, arrays: Arrays, streets: Streets | None) -> None:
        self._folder = folder
        self._arrays = arrays
        self._streets = streets
        self._plane = Plane(*folder.facts["centre"])
        self._named = slice(folder.facts["places"]["named"])  # Named places come first, most prominent first.
        self._row = lru_cache(maxsize=4096)(self._read_row)

    def xy(self, place: Place) -> Floats:
        return self._plane.xy(place)

    def place_at(self, xy: Floats, name: str | None, radius_m: float = 0) -> Place:
        lon, lat = self._plane.to_lonlat(xy).tolist()
        return Place(name=name, lat=round(lat, 6), lon=round(lon, 6), radius_m=round(radius_m))

    def local_name(self, place: int) -> str:
        return self._row(int(place)).name or ""

    def names(self, place: int, language: Language) -> list[str]:
        row = self._row(int(place))
        return list(filter(None, (row.name, row.spoken.get(language), *row.other_names)))

    def place(self, place: int, language: Language, asked: str = "") -> Place:
        """Under the name that was `asked`, if that is one of its own; without any name, by its kind."""
        row = self._row(int(place))
        name = row.spoken.get(language, row.name) or self._kind(place, language)
        words = name_words(asked)
        is_street = FAMILIES[self._arrays.place_family[place]] == "street"
        if name and not is_street and any(word.role != "kind" for word in words):
            own = (
                other
                for other in (name, row.name, *row.other_names)
                if other and has_cjk(other) == has_cjk(name)
            )
            name = next((other for other in own if key_of(other) == name_key(words)), name)
        return self.place_at(self._arrays.place_xy[place], name, float(self._arrays.place_radius_m[place]))

    def candidate(self, place: int, language: Language) -> Candidate:
        found = self.place(place, language)
        family = FAMILIES[self._arrays.place_family[place]]
        on_street = family in ("other", "fixture")
        where = (self.street_at(found, language) if on_street else None) or self._landmark(found, language)
        kind = None if family == "street" else self._kind(place, language)
        return Candidate(found, kind, where, float(self._arrays.place_prominence[place]))

    def position(self, place: Place, language: Language) -> Candidate:
        """For a place outside the index, such as a house."""
        return Candidate(place, None, self._landmark(place, language))

    def without_repeats(self, places: Ints, language: Language, limit: int) -> list[Candidate]:
        """A stop that is named after its square is not listed beside it."""
        listed: list[Candidate] = []
        for at in places[: 5 * limit]:
            place = self.place(at, language)
            reach_m = 50 if FAMILIES[self._arrays.place_family[at]] == "other" else _REPEAT_M
            if not any(
                other.name == place.name and other.metres_to(place) <= reach_m for other, *_ in listed
            ):
                listed.append(self.candidate(at, language))
            if len(listed) == limit:
                break
        return listed

    def point(self, point: Place, language: Language) -> Candidate:
        arrays, named = self._arrays, self._named
        gap_m = self.metres(point)
        solid = np.isin(arrays.place_family[named], (FAMILIES.index("other"), FAMILIES.index("station")))
        inside = np.flatnonzero(
            solid & (gap_m < np.maximum(np.minimum(arrays.place_radius_m[named], 400), _AT_M))
        )
        street = self.street_at(point, language)
        if not len(inside):
            return Candidate(
                Place(name=street, lat=point.lat, lon=point.lon), None, self._landmark(point, language)
            )
        reach_m = np.maximum(arrays.place_radius_m[inside], _AT_M)
        best = inside[np.argmax(arrays.place_prominence[inside] - 0.3 * gap_m[inside] / reach_m)]
        name = self.place(best, language).name
        return Candidate(Place(name=name, lat=point.lat, lon=point.lon), self._kind(best, language), street)

    def street_at(self, point: Place, language: Language) -> str | None:
        if self._streets is None:
            return None
        # The nearest edge is often an unnamed path, so look a few steps to each side too.
        steps = np.array([[0, 0], [15, 0], [-15, 0], [0, 15], [0, -15], [35, 0], [-35, 0], [0, 35], [0, -35]])
        edges, _ = self._streets.nearest(self._plane.to_lonlat(self.xy(point) + steps), within_m=_STREET_M)
        names = self._streets.labels.edge_name[edges[edges >= 0]]
        return next(street_names(self._streets, names, language), None)

    def is_on(self, place: int, street: int) -> bool:
        """Whether that is the street which the place is shown with."""
        return self.street_at(self.place(place, "en"), "en") in self.names(street, "en")

    def _landmark(self, point: Place, language: Language) -> str | None:
        gap_m = self.metres(point)
        close = np.flatnonzero(gap_m < _LANDMARK_M)
        for at in close[np.argsort(gap_m[close] / 2500 - self._arrays.place_prominence[close])[:5]]:
            if (name := self.place(at, language).name) != point.name:
                return name
        return None

    def metres(self, point: Place) -> Floats:
        """To each named place."""
        xy, (x, y) = self._arrays.place_xy[self._named], self.xy(point).tolist()
        metres: Floats = np.sqrt(np.square(xy[:, 0] - x) + np.square(xy[:, 1] - y))
        return metres

    def _kind(self, place: int, language: Language) -> str | None:
        return category_label(self._row(int(place)).category, language)

    def _read_row(self, place: int) -> _Row:
        sql = "SELECT name, spoken, category, names FROM places WHERE id = ?"
        [(name, spoken, category, names)] = self._folder.query(sql, [place])
        return _Row(name, orjson.loads(spoken), category or "", names.splitlines())


def street_names(streets: Streets, ids: Ints, language: Language) -> Iterator[str]:
    """Without the ways that go only by a number, such as platforms, which tell no one where they are."""
    names = (streets.name(id, language) for id in ids.tolist())
    return (name for name in names if name and sum(map(str.isalpha, name)) > name[0].isdigit())
