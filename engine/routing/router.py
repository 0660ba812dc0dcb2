"""The one entry point for routes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.base.notices import Notice
from engine.language.codes import Language
from engine.language.wording import wording
from engine.live.closures import Closure, Closures
from engine.osm.hours import calendar_of
from engine.routing.avoidance import Zones
from engine.routing.costs import CostModel, Score, ShareOf
from engine.routing.curfews import Bars, Curfews
from engine.routing.describe import Describer
from engine.routing.doors import Doors
from engine.routing.facts import FactFinder
from engine.routing.ferries import names_ferries
from engine.routing.floors import Basis, Floors
from engine.routing.hazards import Hazards
from engine.routing.legs import Snapper
from engine.routing.manoeuvres import Signs
from engine.routing.network import Network, network_name
from engine.routing.night import Night
from engine.routing.outdoors import Outdoors
from engine.routing.passing import Passing
from engine.routing.planner import Choice, Planner
from engine.routing.route import Plan
from engine.routing.search import Memory, Search
from engine.routing.snap import without
from engine.routing.things import names_lifts
from engine.routing.timing import Timing, plan_in_time
from engine.routing.trip import NoRouteError, TooLongError, Trip, TripError, TripOptions
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.streets.junctions import Junctions

_PUSHED_TIMES = 10  # the detour that each second of pushing is worth, to one who shuns it


class _Profile(NamedTuple):
    name: str
    curfews: Curfews
    signs: Signs
    hazards: Hazards
    kmh: float

    @property
    def basis(self) -> Basis:
        return Basis(self.name, self.curfews.always, self.hazards.penalties.whole)


class Router:
    """Safe to share between threads. `score` gives a word's scores at a time."""

    def __init__(
        self,
        folder: CityFolder,
        streets: Streets,
        score: Score,
        closures: Closures,
        now: Callable[[], datetime],
        share_of: ShareOf = lambda word: None,
    ) -> None:
        self._streets, self._closures, self.now = streets, closures, now
        self._costs = CostModel(streets, score, share_of)
        self._outdoors = Outdoors(folder, share_of)
        self.zones, self.doors = Zones(folder, streets), Doors(folder)
        self._junctions = folder.load("junctions", Junctions)
        self._finder, self._floors = FactFinder(folder), Floors(folder)
        self._night, self.calendar = Night(folder, streets), calendar_of(folder)
        self._idle: list[Memory] = []  # reused, so there are only as many as searches have run at once
        self._profiles = {
            name: self._profile(folder, name, kmh) for name, kmh in folder.facts["networks"].items()
        }

    def plan(self, trip: Trip, *, alternatives: int = 0, language: Language = "en") -> Plan:
        """The best route and up to so many others. Raises NoRouteError or TooLongError if there is none.

        When the budget runs low it gives the best found, or raises TooCostlyError if it has found none.
        """
        trip = self.doors.between_doors(trip)
        try:
            return plan_in_time(
                trip, self.now(), partial(self._plan, alternatives=alternatives, language=language)
            )
        except (NoRouteError, TooLongError) as error:
            error.notices += tuple(
                Notice(kind, wording(language)(f"notice.{kind}")) for kind in self._rides_needed(trip)
            )
            raise

    def _rides_needed(self, trip: Trip) -> list[str]:
        """Of those that the trip shuns."""
        ferries, lifts = names_ferries(trip.avoid_rides), names_lifts(trip.avoid_rides)
        if ferries or lifts:
            with suppress(TripError):
                facts = self.plan(trip.model_copy(update={"avoid_rides": ()})).routes[0].facts
                needs = {"needs_ferry": ferries and facts.ferries, "needs_lift": lifts and facts.lifts}
                return [kind for kind, is_needed in needs.items() if is_needed]
        return []

    def _plan(self, trip: Trip, timing: Timing, *, alternatives: int, language: Language) -> Plan:
        profile = self._profiles[self.network_for(trip)]
        avoided = [self.zones.of(place).edges for place in trip.avoid_places]
        night = self._night if self._night.bears_on(trip, timing.moment) else None
        costs = self._costs.costs(trip, timing.moment, self._closures.current(), avoided, night)
        hazards = self._shunning_pushing if trip.avoid_pushing and trip.mode == "bike" else profile.hazards
        stepped = self._profiles["walk" if trip.mode == "wheelchair" else trip.mode]

        def choose(bars: Bars) -> Choice:
            network, own = profile.curfews.network(bars), costs
            if local := profile.curfews.local_edges(bars):
                own = self._costs.costs(trip, timing.moment, self._closures.current(), avoided + local, night)
            handicap_m = without(network.arcs.handicap_m, costs.closed)
            if not trip.needs_level:  # the street outside may be beyond steps
                handicap_m = self.zones.shunned(trip.avoid_places, handicap_m)
            snapper = Snapper(self._streets, handicap_m, trip.mode)
            with (
                self._search(profile, trip.pace_kmh, network) as search,
                self._search(stepped, None, stepped.curfews.always)
                if trip.needs_level
                else nullcontext() as with_steps,
            ):
                search.penalties = hazards.penalties
                planner = Planner(trip, self._streets, snapper, own, hazards, search, with_steps)
                return planner.choose(1 + alternatives)

        pace = profile.kmh / (trip.pace_kmh or profile.kmh)
        choice, bars, notices = Passing(profile.curfews, timing, pace, wording(language), self.now).choose(
            choose
        )
        _, choices, quickest, target_met = choice
        signs = (
            profile.signs._replace(arc_pushed=profile.curfews.network(bars).arcs.pushed)
            if bars
            else profile.signs
        )
        describer = Describer(
            self._streets,
            self._junctions,
            signs,
            profile.hazards,
            self._finder,
            trip,
            timing,
            costs,
            language,
        )
        routes = [describer.route(paths) for paths in choices]
        for route, paths in zip(routes, choices, strict=True):
            self._outdoors.add_to(route, paths, trip, language)
            route.unavoided = self.zones.entered(trip.avoid_places, route.line)
            route.without_outline = self.zones.without_outline(trip.avoid_places)
        shortest = routes[0] if quickest is choices[0] else None
        if quickest and not shortest:
            shortest = describer.route(quickest, with_steps=False)
            self._outdoors.add_to(shortest, quickest, trip, language)
        if night:
            notices += night.notices(
                trip, routes[0], shortest if trip.destination else None, wording(language)
            )
        return Plan(routes, shortest, choice.gaps_m, target_met, tuple(notices))

    @cached_property
    def _shunning_pushing(self) -> Hazards:
        arcs = self._profiles["bike"].curfews.always.arcs
        return Hazards(self._streets.folder, "bike", np.where(arcs.pushed, _PUSHED_TIMES * arcs.seconds, 0))

    def prepare(self) -> None:
        """Load the compiled code now, by planning a loop and a walk whose limit binds."""
        self._floors.prepare(self._profiles["walk"].basis)
        self._profiles["walk"].hazards.prepare()
        self._profiles["walk"].curfews.prepare()
        lon, lat = self._streets.plane
        start = Place(lat=lat, lon=lon, radius_m=10_000)
        with suppress(WaywordError):
            line = self.plan(Trip(origin=start, loop_km=3, want=("green",))).routes[0].line
            for lon, lat in line[len(line) // 4 :: len(line) // 4 + 1].tolist():
                end = Place(lat=lat, lon=lon)
                minutes = self.plan(Trip(origin=start, destination=end)).routes[0].minutes
                self.plan(
                    Trip(origin=start, destination=end, want=("green",), max_minutes=1.01 * minutes + 0.01)
                )

    def curfews(self, network: str) -> Curfews:
        return self._profiles[network].curfews

    def close(self, closure: Closure) -> float:
        """Add a closure, which must close something. Returns the metres of street that it does."""
        edges = self._costs.edges_closed(closure)
        if not len(edges):
            raise WaywordError(
                "The map has no street like that to close. Check the name, way id or position."
            )
        self._closures.add(closure)
        return float(self._streets.graph.edge_m[edges].sum())

    def network_for(self, options: TripOptions) -> str:
        """A mode that never takes steps has no second network without them."""
        name = network_name(options.mode, step_free=options.needs_level)
        return name if name in self._profiles else options.mode

    def _profile(self, folder: CityFolder, name: str, kmh: float) -> _Profile:
        curfews = Curfews(folder, name, self._streets.graph, self.calendar)
        network = curfews.always
        graph, junctions = self._streets.graph, self._junctions
        signs = Signs(
            graph.edge_nodes,
            graph.edge_m,
            graph.edge_kind,
            *self._streets.labels,
            junctions.node_lift,
            junctions.first_arc,
            junctions.arcs,
            junctions.arc_bearing,
            network.arcs.state,
            network.arcs.pushed,
        )
        return _Profile(name, curfews, signs, Hazards(folder, name), kmh)

    @contextmanager
    def _search(self, profile: _Profile, pace_kmh: float | None, network: Network) -> Iterator[Search]:
        try:
            memory = self._idle.pop()
        except IndexError:
            memory = Memory([each.curfews.always for each in self._profiles.values()], self._floors.hierarchy)
        kmh = pace_kmh or profile.kmh
        try:
            edge_m, penalties = self._streets.graph.edge_m, profile.hazards.penalties
            pace, basis = profile.kmh / kmh, profile.basis
            yield Search(network, edge_m, memory, penalties, pace, kmh / 3.6, self._floors, basis)
        finally:
            self._idle.append(memory)
