"""From rides to a route that can be shown, with its walks planned on the streets."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.clock import seconds_between
from engine.base.geo import Place, metres_between
from engine.routing.facts import summed
from engine.routing.planner import DEFAULT_DETOUR
from engine.routing.route import Facts, Leg, Plan, Route, Step, StepFreeReport
from engine.routing.router import Router
from engine.routing.trip import NoRouteError, TooLongError, Trip
from engine.transit.journeys.day import Day
from engine.transit.journeys.raptor import NEVER
from engine.transit.journeys.search import Gate, Option, Ride, Search
from engine.transit.messages.wording import Wording
from engine.transit.timetable.catalogue import Catalogue
from engine.transit.timetable.schedule import ANY, Timetable

_EARLY_S = 60  # at the first stop, if there is time to spare
_NO_WALK_M = 5
_LEEWAY_S = 15  # between the search's time for a walk and the router's


class Part(NamedTuple):
    """One leg, with its points numbered from its own start. `walk` is its route, if it is on the streets."""

    leg: Leg
    line: Floats
    steps: list[Step]
    walk: Route | None = None


class Itinerary:
    """For one trip. Times are Unix times."""

    def __init__(
        self, timetable: Timetable, catalogue: Catalogue, router: Router, trip: Trip, words: Wording
    ) -> None:
        self._timetable, self._catalogue, self._router = timetable, catalogue, router
        self._trip, self._words = trip, words

    def parts(
        self, search: Search, day: Day, option: Option, ends: tuple[Place, Place], start: float, latest: float
    ) -> list[Part] | None:
        """None if one of its walks cannot be made in time, which is then taken out of the search."""
        runs, walker, rides = day.runs, search.walker, option.rides
        stop = int(runs.stop[rides[0].boarded])
        door, there = search.access.door_of(stop), self._place(stop)
        gates = None, walker.gate(door, there.name, leaving=False)
        span: tuple[float, float] = start, runs.epoch + int(runs.departure[rides[0].boarded])
        parts = self._walks((ends[0], there), gates, int(search.access.door_s[door]), span, "first")
        if parts is None:
            search.access.door_s[door] = NEVER
            return None
        for ride, following in zip(rides, [*rides[1:], None], strict=True):
            stays = ride is not rides[0] and ride.path is None
            parts.append(
                self._ride(day, ride, stays=stays, goes_on=following is not None and following.path is None)
            )
            if following and following.path is not None:
                change = self._change(search, day, ride, following)
                if change is None:
                    search.change_s[following.path] = NEVER
                    return None
                parts += change
        door, last = search.egress.door_of(int(runs.stop[rides[-1].alighted])), parts[-1].leg
        out, span = walker.gate(door, last.destination.name, leaving=True), (last.arrive.timestamp(), latest)
        walks = self._walks(
            (last.destination, ends[1]), (out, None), int(search.egress.door_s[door]), span, "last"
        )
        if walks is None:
            search.egress.door_s[door] = NEVER
            return None
        return parts + walks

    def _change(self, search: Search, day: Day, ride: Ride, following: Ride) -> list[Part] | None:
        runs, walker, path = day.runs, search.walker, following.path
        stops = int(runs.stop[ride.alighted]), int(runs.stop[following.boarded])
        here, there = map(self._place, stops)
        now, seconds = runs.epoch + int(runs.arrival[ride.alighted]), int(search.change_s[path])
        if not search.paths.walk_s[path]:
            return (
                []
                if (here.lat, here.lon) == (there.lat, there.lon)
                else [self._inside(here, there, now, seconds)]
            )
        out, into = walker.doors_between(*stops)
        gates = walker.gate(out, here.name, leaving=True), walker.gate(into, there.name, leaving=False)
        margin_s = max(0, int(search.paths.fixed_s[path]) - sum(gate.seconds for gate in gates if gate))
        leaves = runs.epoch + int(runs.departure[following.boarded])
        return self._walks((here, there), gates, seconds - margin_s, (now, leaves - margin_s), "change")

    def _walks(
        self,
        ends: tuple[Place, Place],
        gates: tuple[Gate | None, Gate | None],
        quickest_s: int,
        span: tuple[float, float],
        kind: Literal["first", "change", "last"],
    ) -> list[Part] | None:
        """Out of a station, along the streets and into a station, all within the span."""
        out, into = (gate or Gate(end, 0) for gate, end in zip(gates, ends, strict=True))
        now, until, street_s = (
            span[0] + out.seconds,
            span[1] - into.seconds,
            quickest_s - out.seconds - into.seconds,
        )
        walk = self._walk(
            out.place, into.place, street_s, until - now, until - street_s if kind == "first" else now
        )
        if walk is None:
            return None
        seconds = max(walk.minutes * 60, street_s)
        if kind == "first":
            now = max(now, (until - seconds - _EARLY_S) // 60 * 60)
        seconds = min(seconds, until - now)
        parts = [self._inside(ends[0], out.place, span[0], out.seconds, "step.leave")] if gates[0] else []
        parts.append(self.on_foot(walk, out.place, into.place, now, seconds, boards=kind != "last"))
        return parts + ([self._inside(into.place, ends[1], now + seconds, into.seconds)] if gates[1] else [])

    def on_foot(
        self, walk: Route, origin: Place, end: Place, start: float, seconds: float, *, boards: bool = False
    ) -> Part:
        leg = Leg("walk", origin, end, self._at(start), self._at(start + seconds), walk.distance_m)
        turns = walk.steps[:-1] if walk.distance_m >= _NO_WALK_M else []
        return Part(leg, walk.line, turns if boards else [*turns, walk.steps[-1]], walk)

    def _walk(
        self, origin: Place, end: Place, quickest_s: int, available_s: float, at: float
    ) -> Route | None:
        """Wishes may use time that would be spent waiting, but never cost a connection."""
        trip, limit_s = self._trip, min(available_s, 86_400)
        if (trip.want or trip.avoid) and not trip.avoid_places:
            limit_s = min(limit_s, DEFAULT_DETOUR * quickest_s)
        try:
            return self.plan_walk((origin, end), limit_s + _LEEWAY_S, at).routes[0]
        except (NoRouteError, TooLongError):
            return None

    def plan_walk(self, ends: tuple[Place, Place], limit_s: float | None, at: float) -> Plan:
        fields = {"origin": ends[0], "destination": ends[1], "via": (), "mode": "walk", "max_km": None}
        walk = self._trip.leaving(self._at(at)).model_copy(
            update=fields | {"max_minutes": limit_s and limit_s / 60}
        )
        return self._router.plan(walk, language=self._words.language)

    def _inside(
        self, origin: Place, end: Place, start: float, seconds: int, key: str = "step.change"
    ) -> Part:
        leg = Leg("walk", origin, end, self._at(start), self._at(start + seconds), origin.metres_to(end))
        text = self._words(key, stop=end.name)
        step = Step(text, round(leg.distance_m), "change", None, 0, origin.lat, origin.lon)
        return Part(leg, np.array([(origin.lon, origin.lat), (end.lon, end.lat)]), [step])

    def _ride(self, day: Day, ride: Ride, *, stays: bool, goes_on: bool) -> Part:
        runs, line, stops, words = (
            day.runs,
            self._catalogue.lines[ride.line],
            self._catalogue.stops,
            self._words,
        )
        if (pattern := runs.pattern[ride.run]) == ANY:
            drawn = np.array(
                [(stops[n].lon, stops[n].lat) for n in runs.stop[ride.boarded : ride.alighted + 1]]
            )
        else:
            shapes = self._timetable.shapes
            first = shapes.first_stop[pattern] - runs.first_call[ride.run]
            points = shapes.stop_point[[first + ride.boarded, first + ride.alighted]]
            drawn = shapes.lonlat[points[0] : points[1] + 1]
        origin, end = (self._place(int(runs.stop[call])) for call in (ride.boarded, ride.alighted))
        leg = Leg(
            line.vehicle,
            origin,
            end,
            self._at(runs.epoch + int(runs.departure[ride.boarded])),
            self._at(runs.epoch + int(runs.arrival[ride.alighted])),
            float(metres_between(drawn[:-1], drawn[1:]).sum()),
            line=line.name,
            colour=line.colour,
            headsign=day.headsign(ride.boarded),
            stops=ride.alighted - ride.boarded,
            delay_minutes=round(day.late_s(ride.alighted) / 60),
            every_minutes=round(int(runs.headway_s[ride.run]) / 60) or None,
            due=self._at(runs.epoch + int(day.planned.departure[ride.boarded])),
            platform=stops[runs.stop[ride.boarded]].platform,
            stays_aboard=stays,
        )
        board = Step(words.boarding(leg), round(leg.distance_m), "board", None, 0, origin.lat, origin.lon)
        alight = Step(words.alighting(leg), 0, "alight", None, len(drawn) - 1, end.lat, end.lon)
        return Part(leg, drawn, [board] if goes_on else [board, alight])

    def _place(self, number: int) -> Place:
        return self._catalogue.stops[number].place

    def _at(self, time: float) -> datetime:
        return datetime.fromtimestamp(round(time), self._timetable.timezone)


def joined(parts: Sequence[Part], start: float | None) -> Route:
    """`start` is when the traveller is ready, if given. Its edges, scores and facts are its walks'."""
    legs, steps, hazards, first_points, row = [], [], [], [], 0
    for part in parts:
        legs.append(replace(part.leg, first_point=row, last_point=row + len(part.line) - 1))
        steps += [step.moved(row) for step in part.steps]
        first_points += [part.walk.first_point[:-1] + row] if part.walk else []
        hazards += [hazard.moved(row) for hazard in part.walk.hazards] if part.walk else []
        row += len(part.line)
    line, walks = np.concatenate([part.line for part in parts]), [part.walk for part in parts if part.walk]
    metres = [walk.distance_m + 1e-9 for walk in walks]
    scores = {
        w: float(np.average([walk.scores[w] for walk in walks], weights=metres)) for w in walks[0].scores
    }
    reports = [walk.step_free for walk in walks if walk.step_free]
    boats = [Facts(ferries=1, ferry_m=round(leg.distance_m)) for leg in legs if leg.mode == "ferry"]
    return Route(
        line,
        np.concatenate([walk.edges for walk in walks]),
        np.concatenate([walk.stretch_m for walk in walks]),
        np.concatenate([*first_points, [row - 1]]),
        float(metres_between(line[:-1], line[1:]).sum()),
        seconds_between(legs[0].depart, legs[-1].arrive) / 60,
        scores,
        None,
        steps,
        proven_best=all(walk.proven_best for walk in walks),
        step_free=StepFreeReport(*map(sum, zip(*reports, strict=True))) if reports else None,
        hazards=hazards,
        legs=legs,
        wait_minutes=0 if start is None else max(0, legs[0].depart.timestamp() - start) / 60,
        local_scores=scores,  # each walk has other streets around it
        depart=legs[0].depart,
        arrive=legs[-1].arrive,
        facts=summed([*(walk.facts for walk in walks), *boats]),
    )
