"""From an address to a house, and from two streets to their corner."""

from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Floats
from engine.base.geo import Plane
from engine.language.codes import Language
from engine.osm.features import features_named, features_tagged
from engine.places.addresses import find_house, has_number, houses_on, split_address, split_localities
from engine.places.describe import Describer
from engine.places.errors import Found
from engine.places.index import Arrays
from engine.places.phrases import read_phrase
from engine.places.resolver import Resolver
from engine.places.words import key_of, name_words
from engine.storage.folder import CityFolder

_LOCALITY_KEYS = ("postcode", "suburb", "district", "quarter", "neighbourhood", "city", "town", "village")
_HOUSE_M = 30
_LOCALITY_M = 3000
_CORNER_M = 30  # Two streets may meet at a roundabout or a square of another name.


class _House(NamedTuple):
    found: Found
    xy: Floats


class Houses:
    def __init__(self, folder: CityFolder, arrays: Arrays, resolver: Resolver, describer: Describer) -> None:
        self._folder, self._arrays, self._resolver, self._describer = folder, arrays, resolver, describer
        self._plane = Plane(*folder.facts["centre"])

    def find(self, text: str, near: Floats | None, language: Language) -> list[Found]:
        """If the text is an address or a corner, each one that may be meant."""
        head, localities = split_localities(text)
        address, corner = split_address(head), read_phrase("corner", text)
        if not (address or corner) or self._resolver.by_name.answer(name_words(text), near):
            return []
        found = self._corners(corner["one"], corner["other"], near, language) if corner else []
        return found or (self._addresses(*address, localities, near, language) if address else [])

    def _addresses(
        self, street: str, number: str, localities: list[str], near: Floats | None, language: Language
    ) -> list[Found]:
        streets = self._resolver.localities.streets(street, near)
        if streets is None:
            return []
        houses = [self._house_on(each, number, language) for each in streets.places]
        is_doubtful = streets.guessed
        if localities and (every := self._resolver.localities.streets(street, near, everywhere=True)):
            namesakes = [self._house_on(each, number, language) for each in every.places]
            located = self._located(namesakes, localities)
            houses, is_doubtful = located or houses, is_doubtful or (not located and len(namesakes) > 1)
        found = [house.found for house in houses]
        found = [house for house in found if not house.guessed] or found
        return [Found(house.place, house.guessed or is_doubtful) for house in found]

    def _house_on(self, street: int, number: str, language: Language) -> _House:
        """A number that the map lacks gives a neighbour's, or else the street, as a guess."""
        place, middle = self._describer.place(street, language), self._arrays.place_xy[street]
        houses = houses_on(self._folder, self._describer.local_name(street))
        houses = [house for house in houses if np.hypot(*(house.xy - middle)) < 2 * place.radius_m + 500]
        houses.sort(key=lambda house: float(np.hypot(*(house.xy - middle))))
        house = find_house(houses, number)
        if house is None:
            return _House(Found(place, guessed=True), middle)
        is_it, xy = has_number(house, number), np.array(house.xy)
        at = self._describer.place_at(xy, f"{place.name} {number if is_it else house.number}")
        return _House(Found(at, guessed=not is_it), xy)

    def _located(self, houses: list[_House], localities: list[str]) -> list[_House]:
        """Those whose own address has the most of the localities, or else that nearest a place so called."""
        said = {key_of(each) for each in localities}
        shared = [len(said & self._localities(house.xy)) for house in houses]
        best = [house for house, count in zip(houses, shared, strict=True) if count == max(shared)]
        for locality in localities if len(best) > 1 or not max(shared) else ():
            if (xy := self._resolver.localities.district(locality)) is not None:
                metres = [float(np.hypot(*(house.xy - xy))) for house in best]
                if min(metres) < _LOCALITY_M:
                    return [best[int(np.argmin(metres))]]
        return best if max(shared) else []

    def _localities(self, xy: Floats) -> set[str]:
        features = features_tagged(self._folder, "addr:housenumber", self._box(xy, _HOUSE_M))
        written = {each.tags.get(f"addr:{key}") for each in features for key in _LOCALITY_KEYS}
        return {key_of(each) for each in written if each}

    def _corners(self, one: str, other: str, near: Floats | None, language: Language) -> list[Found]:
        first, second = (
            self._resolver.localities.streets(text, near, everywhere=True) for text in (one, other)
        )
        if not first or not second:
            return []
        lines = {street: self._line(street) for street in (*first.places, *second.places)}
        found: list[Found] = []
        for pair in product(first.places, second.places):
            names = [self._describer.place(street, language).name for street in pair]
            between = shapely.shortest_line(lines[pair[0]], lines[pair[1]])
            if names[0] != names[1] and between is not None and between.length <= _CORNER_M:
                xy = shapely.get_coordinates(between).mean(axis=0)
                corner = self._describer.place_at(xy, f"{names[0]} & {names[1]}")
                if all(corner.metres_to(each.place) > 4 * _CORNER_M for each in found):
                    found.append(Found(corner, first.guessed or second.guessed))
        return found

    def _line(self, street: int) -> shapely.Geometry:
        box = self._box(self._arrays.place_xy[street], 2 * float(self._arrays.place_radius_m[street]) + 100)
        parts = features_named(self._folder, self._describer.local_name(street), box)
        shapes = [part.geometry for part in parts if "highway" in part.tags and part.osm_id[0] != "n"]
        return shapely.transform(shapely.GeometryCollection(shapes), self._plane.to_xy)

    def _box(self, xy: Floats, reach_m: float) -> list[float]:
        return [float(side) for side in self._plane.to_lonlat(np.array([xy - reach_m, xy + reach_m])).ravel()]
