"""One network's hours: which of them a path breaks, and the network as it is while some of them hold."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Bools, Floats, Ints, any_at, compiled, ranges
from engine.base.clock import after, seconds_between
from engine.osm.hours import Calendar
from engine.routing.islands import connected_parts, on_islands
from engine.routing.legs import totals
from engine.routing.network import Entries, Links, Network, entries_of, load_network, rules_of
from engine.routing.search import Path
from engine.routing.snap import TIE_M
from engine.storage.folder import CityFolder
from engine.streets.graph import Graph
from engine.streets.schedules import Bar, Schedule

Bars = frozenset[tuple[int, Bar]]  # what holds, by the schedule's number

_WAY_OUT_S = 600  # one who sets out inside a park before it shuts has this long to leave it
_STEP_S = 300  # spans of time are rounded outwards to this, so that trips share their networks
_MOST_CHANGES = 400


class Breach(NamedTuple):
    number: int
    bar: Bar
    time: datetime


class Curfews:
    """Safe to share between threads. The stored network has every way that is ever open."""

    def __init__(self, folder: CityFolder, name: str, graph: Graph, calendar: Calendar) -> None:
        self._folder, self._name, self._graph, self._calendar = folder, name, graph, calendar
        self._edge_m = graph.edge_m
        [(stored,)] = folder.query("SELECT schedules FROM schedules WHERE network = ?", [name])
        self.schedules = [Schedule(*each) for each in orjson.loads(stored)]
        self._of_arc: dict[int, list[int]] = {}
        for number, each in enumerate(self.schedules):
            for arc in each.arcs[-1:] if each.kind == "turn" else each.arcs:
                self._of_arc.setdefault(arc, []).append(number)
        self._is_timed = np.zeros(2 * len(graph.edge_m), bool)
        self._is_timed[list(self._of_arc)] = True
        self.always = load_network(folder, name)
        self._barred = lru_cache(maxsize=8)(self._with_bars)
        self._lasting = lru_cache(maxsize=32)(self._throughout)
        self._is_clear = lru_cache(maxsize=4096)(self._bars_nothing)

    def prepare(self) -> None:
        """Load the compiled code."""
        _waits(self.always.entries, np.zeros(1, np.int32))
        entries_of(self.always.entries, 0)

    def network(self, bars: Bars) -> Network:
        return self._barred(bars) if bars else self.always

    def local_edges(self, bars: Bars) -> list[Ints]:
        """Those that are now only for starting or ending a trip, if there are any."""
        arcs = [arc for number, bar in bars if bar == Bar.LOCAL for arc in self.schedules[number].arcs]
        return [np.unique(np.array(arcs) >> 1)] if arcs else []

    def lasting(self, start: datetime, seconds: float) -> Bars:
        """What holds unchanged from `start` for so long, or before it if `seconds` is below zero."""
        first, last = sorted((start.timestamp(), start.timestamp() + seconds))
        return (
            self._lasting(int(first // _STEP_S), int(last // _STEP_S) + 1) if self.schedules else frozenset()
        )

    def meets_any(self, paths: Sequence[Path]) -> bool:
        return any(any_at(self._is_timed, path.arcs) for path in paths)

    def breaches(
        self, paths: Sequence[Path], depart: datetime, network: Network, pace: float
    ) -> Iterator[Breach]:
        """In order, for a route that leaves at `depart`."""
        if not self._may_bar(paths, depart):
            return
        start_s = 0.0
        for path in paths:
            metres = path.arc_m(self._edge_m)
            times = start_s + _passing_seconds(path, metres / self._edge_m[path.arcs >> 1] * pace, network)
            for index in np.flatnonzero(self._is_timed[path.arcs] & (metres > TIE_M)).tolist():
                for number in self._of_arc[int(path.arcs[index])]:
                    for seconds in self._checked(number, path, metres, index, times):
                        if bar := self.bar_at(number, time := after(depart, seconds)):
                            yield Breach(number, bar, time)
            start_s += path.seconds

    def bar_at(self, number: int, time: datetime) -> Bar:
        schedule = self.schedules[number]
        holding = (self._calendar.holds(period, time) << bit for bit, period in enumerate(schedule.periods))
        return Bar(schedule.bars[sum(holding)])

    def lifted(self, breach: Breach) -> datetime | None:
        """When the bar next ends, if that is within a year."""
        time, periods = breach.time, self.schedules[breach.number].periods
        for _ in range(_MOST_CHANGES):
            changes = [change for each in periods if (change := self._calendar.next_change(each, time))]
            if not changes or seconds_between(breach.time, time := min(changes)) > 366 * 86_400:
                break
            if self.bar_at(breach.number, time) < breach.bar:
                return time
        return None

    def _may_bar(self, paths: Sequence[Path], depart: datetime) -> bool:
        """Most hours that a route meets are open for all of its time, so it need not be timed arc by arc."""
        start = depart.timestamp()
        steps = range(int(start // _STEP_S), int((start + totals(paths)[0] + 1) // _STEP_S) + 1)
        arcs = [arc for path in paths for arc in path.arcs[self._is_timed.take(path.arcs)].tolist()]
        numbers = {number for arc in arcs for number in self._of_arc[arc]}
        return not all(self._is_clear(number, steps) for number in numbers)

    def _bars_nothing(self, number: int, steps: range) -> bool:
        start = datetime.fromtimestamp(steps.start * _STEP_S, self._calendar.zone)
        changes = (self._calendar.next_change(period, start) for period in self.schedules[number].periods)
        is_steady = not any(time and time.timestamp() < steps.stop * _STEP_S for time in changes)
        return is_steady and not self.bar_at(number, start)

    def _checked(self, number: int, path: Path, metres: Floats, index: int, times: Floats) -> list[float]:
        """The times at which a schedule must let a path by, for the sake of its arc `index`."""
        kind, _, _, _, barred = self.schedules[number]
        enters, leaves = times[index : index + 2].tolist()
        if kind == "turn":
            return [enters] if path.arcs[: index + 1][-len(barred) :].tolist() == barred else []
        if kind == "gate":
            return [enters] if metres[:index].sum() > TIE_M else []
        if kind == "ferry":  # the last boat may leave as the hours end
            return [] if index and number in self._of_arc.get(int(path.arcs[index - 1]), ()) else [enters]
        if kind == "area" and leaves < _WAY_OUT_S and number in self._of_arc.get(int(path.arcs[0]), ()):
            return [float(times[0])]
        return [enters, leaves]

    def _throughout(self, first_step: int, last_step: int) -> Bars:
        start = datetime.fromtimestamp(first_step * _STEP_S, self._calendar.zone)
        periods = {period for each in self.schedules for period in each.periods}
        changes = ((period, self._calendar.next_change(period, start)) for period in periods)
        changing = {period for period, time in changes if time and time.timestamp() < last_step * _STEP_S}
        steady = (number for number, each in enumerate(self.schedules) if changing.isdisjoint(each.periods))
        return frozenset((number, bar) for number in steady if (bar := self.bar_at(number, start)))

    def _with_bars(self, bars: Bars) -> Network:
        """A fresh mapping copies only the pages that are written. Times only rise, so the bounds hold."""
        network = load_network(self._folder, self._name)
        arcs = network.arcs
        shut, gated, pushed = np.zeros((3, len(arcs.state)), bool)
        turns = []
        for number, bar in bars:
            schedule = self.schedules[number]
            if schedule.kind == "turn":
                turns.append(schedule.arcs)
            elif bar > Bar.LOCAL:
                (gated if schedule.kind == "gate" else shut if bar == Bar.SHUT else pushed)[schedule.arcs] = (
                    True
                )
        if pushed.any():
            self._push(network, pushed)
        for turn in turns:
            _ban(network, turn)
        for links in (network.forward.links, network.backward.links):
            links["wait"][(shut | gated)[links["arc"]]] = np.inf
        arcs.state[shut] = -1
        arcs.handicap_m[(arcs.state < 0).reshape(-1, 2).all(axis=1) & (shut[::2] | shut[1::2])] = np.inf
        if (shut | gated).any():  # a courtyard within a shut park is no place to end a trip
            first, stop, rows = network.backward
            has_entry = np.bincount(rows["arc"][ranges(first, stop - first)], minlength=len(shut)) > 0
            enterable = np.flatnonzero(has_entry & ~shut & ~gated)
            arcs.on_island[:] |= on_islands(self._graph, enterable, connected_parts(self._graph, enterable))
        return network

    def _push(self, network: Network, pushed: Bools) -> None:
        rules, arcs = rules_of(self._name).pushed, network.arcs
        assert rules
        on_foot = self._edge_m[np.flatnonzero(pushed) >> 1] * 3.6 / rules.kmh
        arcs.seconds[pushed], arcs.pushed[pushed] = np.maximum(arcs.seconds[pushed], on_foot), True


def _passing_seconds(path: Path, factors: Floats, network: Network) -> Floats:
    """When the path reaches each arc, and its end. Its waits at turns are not kept, so they are spread."""
    arcs, waits = network.arcs, _waits(network.entries, path.arcs)
    waits[0] = 0
    run = np.cumsum(np.append(0, arcs.seconds[path.arcs] * factors + np.nan_to_num(waits, posinf=0)))
    seconds: Floats = run * (path.seconds / max(run[-1], 1e-9))
    return seconds


@compiled
def _waits(entries: Entries, arcs: Ints) -> Floats:
    """Before each arc, by the first way into it."""
    waits = np.zeros(len(arcs), np.float32)
    for index, arc in enumerate(arcs):
        for row in entries_of(entries, arc)[:1]:
            waits[index] = entries.backward.links[row].wait
    return waits


def _ban(network: Network, turn: Sequence[int]) -> None:
    """One who has driven all but the last of these arcs is in a state of their own, and loses that link."""
    forward, backward, _, arcs, entries = network

    def rows(links: Links, states: set[int], arc: int) -> list[int]:
        spans = (range(links.first[state], links.stop[state]) for state in states)
        return [row for span in spans for row in span if links.links[row]["arc"] == arc]

    def heads(states: set[int], arc: int) -> set[int]:
        return set(forward.links["state"][rows(forward, states, arc)].tolist())

    states = heads(set(backward.links["state"][entries_of(entries, turn[0])].tolist()), turn[0])
    states |= {int(arcs.state[turn[0]])} - {-1}
    for arc in turn[1:-1]:
        states = heads(states, arc)
    forward.links["wait"][rows(forward, states, turn[-1])] = np.inf
    arriving = rows(backward, heads(states, turn[-1]), turn[-1])
    backward.links["wait"][[row for row in arriving if backward.links[row]["state"] in states]] = np.inf
