"""A city's lines and stops, from its timetable or else from its map."""

import colorsys
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

import orjson

from engine.base.geo import Place
from engine.storage.folder import CityFolder
from engine.text.fold import fold
from engine.transit.timetable.stop_names import StopNames, unqualified

Vehicle = Literal["tram", "metro", "train", "bus", "ferry", "cable"]

_COLOURS = {
    "red": "E02020",
    "orange": "F08010",
    "yellow": "F0C810",
    "green": "30A040",
    "blue": "1070D0",
    "purple": "9050C0",
}
_SAME_HUE = 0.06  # of a turn
_BASIC_TYPES: dict[int, Vehicle] = {0: "tram", 1: "metro", 2: "train", 4: "ferry", 12: "metro"}
_BASIC_TYPES |= {5: "cable", 6: "cable", 7: "cable"}
_EXTENDED_TYPES: dict[int, Vehicle] = {1: "train", 3: "train", 4: "metro", 5: "metro", 6: "metro", 9: "tram"}
_EXTENDED_TYPES |= {10: "ferry", 12: "ferry", 13: "cable", 14: "cable"}


def vehicle_of(route_type: int) -> Vehicle:
    """For a GTFS route type; extended ones go by their hundreds."""
    return _BASIC_TYPES.get(route_type) or _EXTENDED_TYPES.get(route_type // 100, "bus")


def hex_colour(text: str | None) -> str | None:
    text = _COLOURS.get((text or "").lower(), text)
    return f"#{text[-6:].upper()}" if text and re.fullmatch("#?[0-9A-Fa-f]{6}", text) else None


class Line(NamedTuple):
    """`feed` counts the city's GTFS files from 1; 0 is the map. `stops` index the catalogue's."""

    feed: int
    id: str
    name: str
    vehicle: Vehicle
    aliases: list[str]
    stops: list[int]
    colour: str | None = None
    agency: str | None = None
    agency_name: str | None = None


class Stop(NamedTuple):
    """`station` is the id of its parent. `step_free` is None where nothing is recorded."""

    feed: int
    id: str
    name: str
    lat: float
    lon: float
    aliases: list[str]
    station: str | None = None
    step_free: bool | None = None
    platform: str | None = None

    @property
    def place(self) -> Place:
        return Place(name=self.name, lat=self.lat, lon=self.lon)


class Catalogue:
    def __init__(self, lines: list[Line], stops: list[Stop]) -> None:
        self.lines, self.stops = lines, stops

    def save(self, folder: CityFolder) -> None:
        parts = [orjson.dumps([tuple(row) for row in rows]).decode() for rows in (self.lines, self.stops)]
        folder.create_table("transit_catalogue", {"lines": str, "stops": str}, [parts])

    @classmethod
    def load(cls, folder: CityFolder) -> "Catalogue":
        if "transit" not in folder.facts:
            return cls([], [])
        [(lines, stops)] = folder.query("SELECT lines, stops FROM transit_catalogue")
        return cls([Line(*row) for row in orjson.loads(lines)], [Stop(*row) for row in orjson.loads(stops)])

    def lines_called(self, name: str, vehicle: Vehicle | None = None) -> list[int]:
        """Where a tram and a bus share a number, `vehicle` tells them apart."""
        named = self.line_names.get(fold(name), [])
        if vehicle is None:
            return named
        # People call a metro or a tram a train, and the other way round, but never a bus.
        alike = [line for line in named if (self.lines[line].vehicle == "bus") == (vehicle == "bus")]
        return [line for line in alike if self.lines[line].vehicle == vehicle] or alike

    def metro_coloured(self, colour: str) -> str | None:
        """The name of the one metro line whose colour has about the hue of this one."""

        def hue(code: str) -> float:
            return colorsys.rgb_to_hsv(*bytes.fromhex(code[1:]))[0]

        metros = (line for line in self.lines if line.vehicle == "metro" and line.colour)
        apart = ((line.name, abs(hue(line.colour or "") - hue(colour))) for line in metros)
        names = {name for name, turn in apart if min(turn, 1 - turn) < _SAME_HUE}
        return names.pop() if len(names) == 1 else None

    def lines_with_id(self, route_id: str, feed: int | None) -> list[int]:
        return [line for line in self._line_ids.get(route_id, ()) if feed in (None, self.lines[line].feed)]

    def stops_on(self, lines: Iterable[int]) -> set[int]:
        return {stop for line in lines for stop in self.lines[line].stops}

    def stops_called(self, name: str) -> list[int]:
        return self.stop_names.get(fold(name), [])

    def stops_with_id(self, stop_id: str, feed: int | None) -> list[int]:
        """A station's id stands for all its platforms."""
        return [stop for stop in self._stop_ids.get(stop_id, ()) if feed in (None, self.stops[stop].feed)]

    def stop_with_id(self, stop_id: str, feed: int) -> int | None:
        return next(
            (stop for stop in self.stops_with_id(stop_id, feed) if self.stops[stop].id == stop_id), None
        )

    def share_station(self, one: int, other: int) -> bool:
        a, b = self.stops[one], self.stops[other]
        return one == other or (a.station is not None and (a.feed, a.station) == (b.feed, b.station))

    @cached_property
    def line_names(self) -> dict[str, list[int]]:
        return _index(map(fold, (line.name, *line.aliases)) for line in self.lines)

    @cached_property
    def stop_names(self) -> dict[str, list[int]]:
        """Also the everyday ones. What is one stop's whole name is not short for another."""
        whole, short = (_index(map(fold, own) for own in names) for names in self._spellings)
        return short | whole

    @cached_property
    def shown_names(self) -> dict[str, str]:
        """For each of `stop_names`, one that is the same however those stops were called."""
        shown = {fold(name): name for names in self._spellings for own in names for name in own}
        for key, stops in self.stop_names.items():
            own = self.stops[stops[0]].name
            alike = (name for name in (unqualified(own), own) if self.stops_called(name) == stops)
            shown[key] = next(alike, shown[key])
        return shown

    @cached_property
    def _spellings(self) -> list[list[list[str]]]:
        """Each stop's whole names, and then each one's short names."""
        names = StopNames([stop.name for stop in self.stops])
        return [
            [[each for name in (stop.name, *stop.aliases) for each in spell(name)] for stop in self.stops]
            for spell in (names.whole, names.short)
        ]

    @cached_property
    def _line_ids(self) -> dict[str, list[int]]:
        return _index([line.id] for line in self.lines)

    @cached_property
    def _stop_ids(self) -> dict[str, list[int]]:
        return _index([stop.id, stop.station or stop.id] for stop in self.stops)


def _index(keys_of_each: Iterable[Iterable[str]]) -> dict[str, list[int]]:
    index = defaultdict(list)
    for number, keys in enumerate(keys_of_each):
        for key in dict.fromkeys(keys):
            index[key].append(number)
    return dict(index)
