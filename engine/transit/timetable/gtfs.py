"""GTFS feeds, read into one set of lists in which things refer to each other by index."""

import re
import tempfile
from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple
from zoneinfo import available_timezones

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import WaywordError
from engine.tables import ReadOptions
from engine.tables.times import ungrouped_day
from engine.tables.values import to_degrees, to_number
from engine.transit.timetable.catalogue import Line, Stop, hex_colour, vehicle_of
from engine.transit.timetable.gtfs_files import GtfsFiles
from engine.transit.timetable.schedule import (
    ANY,
    AS_USUAL,
    ASK_TO_ALIGHT,
    ASK_TO_BOARD,
    FORBIDDEN,
    NO_ALIGHTING,
    NO_BOARDING,
    PHONE_TO_ALIGHT,
    PHONE_TO_BOARD,
)
from engine.transit.timetable.stations import Entrance, Node, Pathway

BLANK = -1
LATEST_S = 7 * 86_400
_WEEK = "monday tuesday wednesday thursday friday saturday sunday"
_STEP_FREE = {1: True, 2: False}
_PICKUP = {1: NO_BOARDING, 2: PHONE_TO_BOARD, 3: ASK_TO_BOARD}
_DROP_OFF = {1: NO_ALIGHTING, 2: PHONE_TO_ALIGHT, 3: ASK_TO_ALIGHT}
_STAIRS, _ESCALATOR, _LIFT = 2, 4, 5
_INDOOR_M_S, _STAIR_S, _LIFT_S, _PATHWAY_S = 1.1, 1, 90, 30  # for a pathway that gives no time


class TripRow(NamedTuple):
    id: str
    line: int
    service: int
    headsign: str | None
    direction: int
    step_free: bool | None
    shape: Floats | None
    block: int


@dataclass
class Feeds:
    """Days are ordinals, and times are seconds from twelve hours before a service day's noon."""

    timezones: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    trips: list[TripRow] = field(default_factory=list)
    services: list[list[int]] = field(default_factory=list)  # feed, weekday bits, first day, last day
    exceptions: list[tuple[int, int, bool]] = field(default_factory=list)  # service, day, whether it runs
    # Seven numbers a call: trip, sequence, stop, arrival, departure, flags, and its number in `signs`.
    calls: "array[int]" = field(default_factory=lambda: array("i"))
    frequencies: list[tuple[int, int, int, int, bool]] = field(default_factory=list)
    transfers: dict[tuple[int, int], int] = field(default_factory=dict)  # seconds, or FORBIDDEN
    rules: list[tuple[int, ...]] = field(default_factory=list)  # as in `TripDetails`
    links: list[tuple[int, int, bool]] = field(default_factory=list)
    signs: dict[str | None, int] = field(default_factory=lambda: {None: 0})
    blocks: dict[tuple[int, str], int] = field(default_factory=dict)
    entrances: list[Entrance] = field(default_factory=list)
    pathways: list[Pathway] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_feeds(paths: Sequence[Path], options: ReadOptions) -> Feeds:
    feeds = Feeds()
    for path in paths:
        with tempfile.TemporaryDirectory() as scratch:
            files = GtfsFiles(path, Path(scratch), options)
            _Reader(files, feeds).read()
            feeds.notes += files.notes
    return feeds


@lru_cache(maxsize=1 << 18)
def clock_seconds(text: str | None) -> int:
    """Such as 8:05 or 25:10:00."""
    if not text:
        return BLANK
    hours, minutes, seconds = map(int, (text if text.count(":") == 2 else f"{text}:0").split(":"))
    if not (0 <= hours * 3600 < LATEST_S and 0 <= minutes < 60 and 0 <= seconds <= 60):
        raise ValueError(text)
    return hours * 3600 + minutes * 60 + seconds


def day_number(text: str) -> int:
    return date.fromisoformat(ungrouped_day(text)).toordinal()


def _position(lon: str | None, lat: str | None) -> tuple[float, float]:
    """Exporters write 0, 0 for a position that they lack."""
    x, y = to_degrees(lon), to_degrees(lat)
    if x is None or y is None or abs(x) > 180 or abs(y) > 90 or x == y == 0:
        raise ValueError
    return x, y


@lru_cache(maxsize=1024)
def _whole(text: str | None) -> int:
    """A feed that has been through pandas writes 2 as 2.0 in any column that has a blank."""
    return int(float(text)) if text else BLANK


def _seconds(text: str) -> int:
    """A spreadsheet writes 1200 as 1.200, which must not pass for one second."""
    if re.fullmatch(r"[1-9]\.\d{3}", text):
        raise ValueError(text)
    return _whole(text)


class _Reader:
    def __init__(self, files: GtfsFiles, feeds: Feeds) -> None:
        self._files, self._feeds, self._feed = files, feeds, len(feeds.timezones) + 1
        self._stops: dict[str, int] = {}
        self._nodes: dict[str, Node] = {}  # all of stops.txt, entrances and the like included
        self._lines: dict[str, int] = {}
        self._services: dict[str, int] = {}
        self._trips: dict[str, int] = {}

    def read(self) -> None:
        agencies = self._read_agencies()
        self._read_stops()
        self._read_lines(agencies)
        self._read_calendar()
        self._read_trips()
        self._read_calls()
        self._read_frequencies()
        self._read_transfers()
        self._read_pathways()

    def _read_agencies(self) -> dict[str | None, str | None]:
        """Their names, by id."""
        rows = list(
            self._files.rows("agency.txt", "agency_timezone", "agency_id agency_name", lambda *row: row)
        )
        zone = rows[0][0] if rows else ""
        known = {name.lower(): name for name in available_timezones()}
        if zone.lower() not in known:
            raise WaywordError(
                f"{self._files.path}: agency_timezone {zone!r} is not a time zone such as Europe/Rome."
            )
        self._feeds.timezones.append(known[zone.lower()])
        return {id or None: name for _, id, name in rows}

    def _read_stops(self) -> None:
        def parse(
            id: str,
            name: str | None,
            lat: str,
            lon: str,
            kind: str | None,
            station: str,
            level: str,
            code: str,
        ) -> tuple[int, Stop] | None:
            feed, step_free = self._feed, _STEP_FREE.get(_whole(level))
            self._nodes[id] = feed, id
            if _whole(kind) == 2:
                self._feeds.entrances.append(
                    Entrance((feed, id), (feed, station), *_position(lon, lat), step_free)
                )
            elif _whole(kind) == 4:  # a part of a platform
                self._feeds.pathways.append(Pathway((feed, id), (feed, station), 0, True, False))
            if _whole(kind) > 1:
                return None
            x, y = _position(lon, lat)
            return _whole(kind), Stop(feed, id, name or id, y, x, [], station, step_free, code or None)

        columns = "stop_name stop_lat stop_lon location_type parent_station wheelchair_boarding platform_code"
        rows = list(filter(None, self._files.rows("stops.txt", "stop_id", columns, parse)))
        stations = {stop.id: stop for kind, stop in rows if kind == 1}
        parents = {stop.station for _, stop in rows if stop.station}
        if lacking := sorted(parents - self._nodes.keys()):
            self._files.notes.append(
                f"{self._files.path.name}: stops.txt lacks {len(lacking):,} of the ids in parent_station, "
                f"such as {lacking[0]!r}. Their platforms count as separate stops."
            )
        for _, stop in rows:
            if station := stations.get(stop.station or ""):
                level = station.step_free if stop.step_free is None else stop.step_free
                stop = stop._replace(aliases=[station.name], step_free=level)
            if stop.id not in self._stops:
                self._stops[stop.id] = len(self._feeds.stops)
                self._feeds.stops.append(stop)

    def _read_lines(self, agencies: dict[str | None, str | None]) -> None:
        def parse(id: str, kind: str, short: str, long: str, colour: str, agency: str) -> Line:
            name, vehicle = short or long or id, vehicle_of(_whole(kind))
            # Riders say "the 24" for "RNV 24".
            number = [word for word in name.split()[1:] if any(map(str.isdigit, word))]
            aliases = [alias for alias in (long, *number[-1:]) if alias and alias != name]
            owner = agency or next(iter(agencies))
            return Line(
                self._feed, id, name, vehicle, aliases, [], hex_colour(colour), owner, agencies.get(owner)
            )

        columns = "route_short_name route_long_name route_color agency_id"
        for line in self._files.rows("routes.txt", "route_id route_type", columns, parse):
            if line.id not in self._lines:
                self._lines[line.id] = len(self._feeds.lines)
                self._feeds.lines.append(line)

    def _service(self, id: str) -> int:
        if id not in self._services:
            self._services[id] = len(self._feeds.services)
            self._feeds.services.append([self._feed, 0, 0, 0])
        return self._services[id]

    def _read_calendar(self) -> None:
        def weekly(id: str, first: str, last: str, *days: str) -> tuple[int, list[int]]:
            bits = sum(bool(_whole(runs)) << day for day, runs in enumerate(days))
            return self._service(id), [self._feed, bits, day_number(first), day_number(last)]

        def exception(id: str, day: datetime, kind: str) -> tuple[int, int, bool]:
            return self._service(id), day.toordinal(), _whole(kind) == 1

        rows = self._files.rows
        for service, row in rows("calendar.txt", f"service_id start_date end_date {_WEEK}", "", weekly):
            self._feeds.services[service] = row
        self._feeds.exceptions += rows("calendar_dates.txt", "service_id date exception_type", "", exception)

    def _read_shapes(self) -> dict[str, Floats]:
        def parse(id: str, order: str, lon: str, lat: str) -> tuple[str, tuple[int, float, float]]:
            return id, (_whole(order), *_position(lon, lat))

        points = defaultdict(list)
        columns = "shape_id shape_pt_sequence shape_pt_lon shape_pt_lat"
        for id, point in self._files.rows("shapes.txt", columns, "", parse):
            points[id].append(point)
        shapes = {id: np.array(sorted(rows))[:, 1:] for id, rows in points.items()}
        return {id: shape for id, shape in shapes.items() if (shape != shape[0]).any()}

    def _read_trips(self) -> None:
        shapes = self._read_shapes()

        def parse(
            id: str, line: str, service: str, sign: str, way: str, level: str, shape: str, block: str
        ) -> TripRow:
            owners, direction = (self._lines[line], self._services[service]), _whole(way)
            blocks = self._feeds.blocks
            number = blocks.setdefault((self._feed, block), len(blocks)) if block else ANY
            return TripRow(
                id, *owners, sign, direction, _STEP_FREE.get(_whole(level)), shapes.get(shape), number
            )

        columns = "trip_headsign direction_id wheelchair_accessible shape_id block_id"
        for trip in self._files.rows("trips.txt", "trip_id route_id service_id", columns, parse):
            if trip.id not in self._trips:
                self._trips[trip.id] = len(self._feeds.trips)
                self._feeds.trips.append(trip)

    def _read_calls(self) -> None:
        trips, stops, signs = self._trips, self._stops, self._feeds.signs

        def parse(
            trip: str, stop: str, order: str, into: str, out: str, on: str, off: str, sign: str
        ) -> "array[int]":
            times = clock_seconds(into or out), clock_seconds(out or into)
            flags = _PICKUP.get(_whole(on), 0) + _DROP_OFF.get(_whole(off), 0)
            shown = signs.setdefault(sign or None, len(signs))
            return array("i", (trips[trip], _whole(order), stops[stop], *times, flags, shown))

        columns = "arrival_time departure_time pickup_type drop_off_type stop_headsign"
        for call in self._files.rows("stop_times.txt", "trip_id stop_id stop_sequence", columns, parse):
            self._feeds.calls += call

    def _read_frequencies(self) -> None:
        def parse(trip: str, start: str, end: str, every: str, exact: str) -> tuple[int, int, int, int, bool]:
            if _whole(every) < 10:
                raise ValueError
            return (
                self._trips[trip],
                clock_seconds(start),
                clock_seconds(end),
                _whole(every),
                _whole(exact) == 1,
            )

        columns = "trip_id start_time end_time headway_secs"
        self._feeds.frequencies += self._files.rows("frequencies.txt", columns, "exact_times", parse)

    def _read_transfers(self) -> None:
        platforms = defaultdict(list)
        for stop in self._stops.values():
            platforms[self._feeds.stops[stop].station].append(stop)

        def parse(kind: str, least: str, *ids: str) -> _Transfer | None:
            trips = [self._trips[id] if id else ANY for id in ids[4:]]
            if _whole(kind) in (4, 5):
                self._feeds.links.append((self._trips[ids[4]], self._trips[ids[5]], _whole(kind) == 4))
                return None
            lines = [
                self._lines[id] if id and trip == ANY else ANY
                for id, trip in zip(ids[2:4], trips, strict=True)
            ]
            given_s = max(0, _seconds(least)) if least else AS_USUAL
            seconds = {1: 0, 2: given_s, 3: FORBIDDEN}.get(_whole(kind), AS_USUAL)
            starts, ends = ((id and platforms.get(id)) or [self._stops[id]] for id in ids[:2])
            return _Transfer(starts, ends, lines, trips, seconds)

        columns = "min_transfer_time from_stop_id to_stop_id "
        columns += "from_route_id to_route_id from_trip_id to_trip_id"
        for rule in sorted(
            filter(None, self._files.rows("transfers.txt", "transfer_type", columns, parse)), key=_narrowness
        ):
            pairs = list(product(rule.starts, rule.ends))
            if max(rule.lines + rule.trips) != ANY:
                self._feeds.rules += [(*pair, *rule.lines, *rule.trips, rule.seconds) for pair in pairs]
            elif rule.seconds != AS_USUAL:
                self._feeds.transfers |= dict.fromkeys(pairs, rule.seconds)

    def _read_pathways(self) -> None:
        def parse(start: str, end: str, mode: str, both: str, time: str, length: str, stairs: str) -> Pathway:
            steps = abs(_whole(stairs)) if stairs else 0
            measured_s = max((to_number(length, lambda _: ".") or 0) / _INDOOR_M_S, steps * _STAIR_S)
            seconds = (
                _seconds(time)
                if time
                else _LIFT_S
                if _whole(mode) == _LIFT
                else int(measured_s) or _PATHWAY_S
            )
            has_steps = _whole(mode) in (_STAIRS, _ESCALATOR) or (steps > 0 and _whole(mode) != _LIFT)
            return Pathway(self._nodes[start], self._nodes[end], seconds, _whole(both) == 1, has_steps)

        columns = "pathway_mode is_bidirectional traversal_time length stair_count"
        self._feeds.pathways += self._files.rows("pathways.txt", "from_stop_id to_stop_id", columns, parse)


class _Transfer(NamedTuple):
    starts: list[int]
    ends: list[int]
    lines: list[int]
    trips: list[int]
    seconds: int


def _narrowness(rule: _Transfer) -> tuple[int, int, int]:
    """Trips outrank lines, as the reference has it, and platforms outrank their stations."""
    return -rule.trips.count(ANY), -rule.lines.count(ANY), -len(rule.starts) * len(rule.ends)
