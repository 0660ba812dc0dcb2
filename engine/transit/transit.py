"""The one entry point for public transport."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

import numpy as np

from engine.base.arrays import Bools
from engine.base.budget import loaded_once
from engine.base.clock import Clock, in_zone
from engine.language.codes import Language
from engine.live.closures import Closures
from engine.live.database import Database
from engine.routing.costs import CostModel
from engine.routing.route import Notice, Plan
from engine.routing.router import Router
from engine.routing.things import names_lifts
from engine.routing.timing import plan_in_time
from engine.routing.trip import Trip
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.text.fold import fold
from engine.transit.journeys.taken import Taken
from engine.transit.messages.events import Disruption, Target
from engine.transit.messages.news import News
from engine.transit.messages.placing import placed
from engine.transit.messages.store import TransitStore
from engine.transit.messages.trust import CALM
from engine.transit.messages.wording import Wording
from engine.transit.timetable.catalogue import Catalogue
from engine.transit.timetable.schedule import Timetable

if TYPE_CHECKING:
    from engine.transit.journeys.planner import Journeys
    from engine.transit.journeys.trouble import Trouble

_AHEAD_S = 86_400  # alerts that begin within this are told of already


class Transit:
    """Safe to share between threads. `streets` opens the street graph and its router on demand."""

    def __init__(
        self,
        folder: CityFolder,
        database: Database,
        closures: Closures,
        clock: Clock,
        streets: Callable[[], tuple[Streets, Router]],
        city_name: Callable[[Language], str],
    ) -> None:
        self._city_name = city_name
        self._folder, self._closures, self._streets = folder, closures, streets
        self.timezone = ZoneInfo(folder.facts["timezone"])
        self.catalogue = Catalogue.load(folder)
        self.timetable = Timetable(folder) if folder.facts.get("transit") else None
        self.news = News(TransitStore(database, folder.facts["name"]), self.catalogue, self.timezone, clock)

    @loaded_once
    def journeys(self) -> "Journeys | None":
        """None in a city without a timetable."""
        if not self.timetable:
            return None
        from engine.transit.journeys.planner import Journeys

        return Journeys(self._folder, *self._streets(), self.timetable, self.catalogue)

    def words(self, language: Language) -> Wording:
        return Wording(language, self.news.clock(), self.timezone)

    def plan(
        self, trip: Trip, *, alternatives: int = 0, language: Language = "en", calm: bool = False
    ) -> Plan:
        """A journey or, with a notice that says why, the walk. Raises NoRouteError or TooLongError.

        A `calm` one is by the timetable alone.
        """
        from engine.transit.journeys.aims import noticed
        from engine.transit.journeys.planner import Conditions, walk_instead

        words, journeys = self.words(language), self.journeys
        now = datetime.fromtimestamp(int(words.now), self.timezone)
        if why := self.obstacle(in_zone(trip.depart or trip.arrive or now, self.timezone), words, trip):
            return walk_instead(self._streets()[1], trip, why, words, alternatives)
        assert journeys
        closed, situation = (
            self._costs.closed_by(self._closures.current()),
            CALM if calm else self.news.situation(),
        )
        situation = situation.as_reported if trip.avoid_reported else situation
        conditions = Conditions(situation, closed, self.news.opinions(), words, self._choices(trip))
        plan = plan_in_time(
            trip, now, lambda own, timing: journeys.plan(own, timing, conditions, alternatives)
        )
        vehicles = (word for word in (*trip.rides, *trip.avoid_rides) if not names_lifts([word]))
        if unknown := [word for word in vehicles if not self.lines_meant(word)]:
            plan = noticed(
                plan, Notice("unknown_ride", words("notice.unknown_ride", rides=words.quoted(unknown)))
            )
        if sources := [source for source in self.news.store.sources() if source.official]:
            checked = Notice("feed", words.sources(sources))
            for route in plan.routes:
                route.notices = (*route.notices, checked) if route.has_ride else route.notices
        return plan._replace(notices=tuple(plan.routes[0].notices))

    def lines_meant(self, words: str) -> set[int]:
        """The lines that a name or a rider's words stand for, such as "24", "bus 20" or "地下鉄"."""
        return set(self.catalogue.lines_called(words)) or self.lines_of(self.news.read(words).named)

    def lines_of(self, targets: Sequence[Target]) -> set[int]:
        """People also call a metro a train, and a tram too where there is nothing else on rails."""
        catalogue, lines = self.catalogue, set[int]()
        for target in targets:
            if target.line:
                lines.update(catalogue.lines_called(target.line, target.vehicle))
            elif target.vehicle:
                tiers = [("train", "metro"), ("tram",)] if target.vehicle == "train" else [(target.vehicle,)]
                found = (
                    [n for n, line in enumerate(catalogue.lines) if line.vehicle in tier] for tier in tiers
                )
                lines.update(next(filter(None, found), ()))
        return lines

    def trouble_of(self, rides: Sequence[Taken], language: Language, *, step_free: bool) -> "Trouble":
        from engine.transit.journeys.trouble import Trouble, trouble_of

        assert self.journeys
        situation, found = self.news.situation(), []
        for ride in rides:
            day = self.journeys.day(in_zone(ride.due, self.timezone).date(), situation, step_free=step_free)
            found.append(trouble_of(day, self.catalogue, ride, self.words(language)))
        disruptions = {id(each): each for trouble in found for each in trouble.disruptions}
        return Trouble(
            list(disruptions.values()), list(dict.fromkeys(t for each in found for t in each.runs))
        )

    def disruptions(self, about: Sequence[Target] = (), until: float = 0) -> list[Disruption]:
        """Those that bear on any of the targets, or else all, from now for a day or `until` a later time.

        Current ones are first.
        """
        now = self.news.clock()
        found = [
            disruption
            for disruption in self.news.situation().disruptions
            if any(
                start < max(until, now + _AHEAD_S) and now < end
                for start, end in disruption.event.periods or [(0, now + 1)]
            )
            and (
                not about
                or any(self._meet(a, t) for a in about for t in disruption.event.targets or [Target()])
            )
        ]
        return sorted(
            found, key=lambda disruption: disruption.announced or not disruption.event.holds_at(now)
        )

    def prepare(self) -> None:
        """Have today's timetable ready as it now stands, so that no traveller waits for that."""
        situation = self.news.situation()
        self.news.opinions()
        if self.journeys:
            self.journeys.prepare(datetime.fromtimestamp(self.news.clock(), self.timezone).date(), situation)

    @loaded_once
    def _costs(self) -> CostModel:
        return CostModel(self._streets()[0])

    def _choices(self, trip: Trip) -> list[Bools]:
        numbers = np.arange(len(self.catalogue.lines))
        wanted, avoided = (
            np.isin(numbers, [line for word in words for line in self.lines_meant(word)])
            for words in (trip.rides, trip.avoid_rides)
        )
        return [wanted & ~avoided, ~avoided] if wanted.any() else [~avoided]

    def obstacle(self, start: datetime, words: Wording, trip: Trip | None = None) -> Notice | None:
        """Why there can be no ride then."""
        if not self.timetable:
            return Notice("no_timetable", words("notice.no_timetable", city=self._city_name(words.language)))
        if trip and (not trip.destination or trip.loop_minutes or trip.loop_km):
            return Notice("loop", words("notice.loop"))
        first, last = self.timetable.first_day, self.timetable.last_day
        # The last day's night runs go on into the small hours.
        if not first <= start.date() <= last and not ((start.date() - last).days == 1 and start.hour < 4):
            days = {"first": first, "last": last, "day": start.date()}
            text = words(
                "notice.outside_timetable", **{name: words.full_date(day) for name, day in days.items()}
            )
            return Notice("outside_timetable", text)
        return None

    def _meet(self, asked: Target, hit: Target) -> bool:
        """Whether trouble at `hit` bears on a question about `asked`."""
        hit, lines = placed(hit, self.catalogue)[0], self.lines_of([asked])
        if hit.agency and lines and all(self.catalogue.lines[line].agency != hit.agency_id for line in lines):
            return False
        vehicles = {asked.vehicle, hit.vehicle} - {None}
        if len(vehicles) > 1 and (asked.vehicle, hit.vehicle) != ("train", "metro"):
            return False
        if asked.line and hit.line:
            return fold(asked.line) == fold(hit.line)
        if asked.stop and hit.stop and not hit.to_stop:
            return fold(asked.stop) == fold(hit.stop) or bool(self.stops_of(asked) & self.stops_of(hit))
        if (asked.stop and (hit.line or hit.to_stop)) or (hit.stop and asked.line):
            whole = Target(line=hit.line, vehicle=hit.vehicle) if hit.line else hit
            return bool(self.stops_of(asked) & self.stops_of(whole))
        return True

    def stops_of(self, target: Target) -> set[int]:
        """The stops that it names, or else those of its line."""
        catalogue = self.catalogue
        if target.line and not catalogue.stops_called(target.stop or ""):
            lines = catalogue.lines_called(target.line, target.vehicle)
            return catalogue.stops_on(lines)
        return {stop for name in (target.stop, target.to_stop) for stop in catalogue.stops_called(name or "")}
