"""Rides, disruptions and opinions in words, from each language's wording/rides.yml."""

from collections.abc import Iterable, Sequence
from datetime import datetime, time, tzinfo

from engine.language import wording
from engine.language.codes import Language
from engine.routing.route import Leg
from engine.transit.messages.events import Disruption, Event, Target
from engine.transit.messages.opinions import SENTIMENTS, WINDOW_DAYS, Opinion
from engine.transit.messages.sources import SourceState
from engine.transit.timetable.catalogue import Vehicle

_MOST_NAMED = 6
_LONGEST_QUOTE = 240


class Wording(wording.Wording):
    """For one reply, whose ages count back from `now`."""

    def __init__(self, language: Language, now: float, timezone: tzinfo) -> None:
        super().__init__(language)
        self.now, self.timezone = now, timezone

    def listed(self, items: Iterable[str]) -> str:
        names = list(dict.fromkeys(items))
        more = self("list.more", count=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else ""
        return self("list.comma").join(names[:_MOST_NAMED]) + more

    def line(self, name: str | None, vehicle: Vehicle | str | None) -> str:
        """A number needs its vehicle, as in "tram 4"; "Red Line" and "山手線" do not."""
        if name is None:
            return self(f"all.{vehicle or 'any'}")
        if any(map(str.isdigit, name)) or len(name) < 3:
            return self(f"line.{vehicle or 'any'}", name=name)
        return name

    def stop(self, name: str | None, platform: str | None) -> str:
        return self("at_platform", stop=name, platform=platform) if platform else name or ""

    def boarding(self, leg: Leg) -> str:
        key = "step.stay" if leg.stays_aboard else "step.board_any" if leg.every_minutes else "step.board"
        return self(key, **self._ride(leg))

    def alighting(self, leg: Leg) -> str:
        return self("step.alight", **self._ride(leg))

    def ride(self, leg: Leg) -> str:
        return self(
            "ride_on" if leg.stays_aboard else "ride_any" if leg.every_minutes else "ride", **self._ride(leg)
        )

    def age(self, then: float) -> str:
        return self.ago(self.now - then)

    def event(self, event: Event) -> str:
        """Such as "tram 4: no service between A and B (strike)"."""
        targets, where = event.targets or (Target(),), ""
        stops = [target.stop for target in targets if target.stop]
        if targets[0].to_stop:
            where = self("where.between", start=targets[0].stop, end=targets[0].to_stop)
        elif stops:
            where = self("where.at", stops=self.listed(stops))
        if directions := [target.direction for target in targets if target.direction]:
            where += self("where.towards", direction=self.listed(directions))
        starts = [target.trip_start_s for target in targets if target.trip_start_s is not None]
        some = all(t.trip_id or t.trip_start_s is not None for t in targets) and event.effect == "NO_SERVICE"
        effect = self("effect.cancelled_trips" if some else f"effect.{event.effect}", where=where)
        if event.delay_s and event.effect == "SIGNIFICANT_DELAYS":
            effect = self("effect.delay_of", where=where, minutes=round(event.delay_s / 60))
        if len(starts) == len(targets):
            times = (self.clock(time(start // 3600 % 24, start // 60 % 60)) for start in starts)
            effect = self("effect.of_runs", effect=effect, times=self.listed(times))
        if not (event.precise or event.texts or stops):
            effect = self("effect.unclear", effect=effect)
        cause = self.phrases.get(f"cause.{event.cause}")
        subject = self.listed(map(self._subject, targets))
        return self("event_with_cause" if cause else "event", subject=subject, effect=effect, cause=cause)

    def disruption(self, disruption: Disruption) -> str:
        """What is wrong, who says so, and since when."""
        event, values = disruption.event, {"sources": self.listed(disruption.sources)}
        what = self.event(event)
        if disruption.announced:
            what = self("announced", event=what)
        elif not event.holds_at(self.now):
            start = min((start for start, _ in event.periods if start > self.now), default=self.now)
            what = self("upcoming", event=what, time=self._moment(start))
        if end := event.end_after(self.now):
            what = self("until", event=what, time=self._moment(end))
        key = "said.riders" if disruption.riders else "said.confirmed" if disruption.id else "said.operator"
        said = self(key, count=disruption.riders, age=self.age(disruption.at), **values)
        # Its own words hold what ours leave out, such as the time or which run is meant.
        text = event.text(self.language) if disruption.announced or not event.precise else None
        quotes = [self("quoted", text=_shortened(own)) for own in (text, event.detail(self.language)) if own]
        return self.sentences([self("sentence", text=what), *quotes, said])

    def sources(self, states: Sequence[SourceState]) -> str:
        """How far silence can be trusted."""
        fresh = [state for state in states if not state.is_stale(self.now)]
        checked = self.listed(self("feed.item", name=s.name, age=self.age(s.heard_at or 0)) for s in fresh)
        told = [self("feed.fresh", feeds=checked)] if fresh else []
        for state in states:
            if state.is_stale(self.now):
                key = "feed.stale" if state.heard_at else "feed.silent"
                told.append(self(key, name=state.name, age=self.age(state.heard_at or 0)))
        if not any(state.official for state in states):
            told.append(self("feed.none"))
        return self.sentences(told)

    def opinion(self, subject: str, opinion: Opinion) -> str:
        counts = {name: opinion.counts[name] for name in SENTIMENTS}
        if not opinion.riders:
            return self("opinion.none", subject=subject, days=WINDOW_DAYS)
        told = [self("opinion.counts", subject=subject, days=WINDOW_DAYS, count=opinion.riders, **counts)]
        if top := opinion.complaints.most_common(3):
            items = (self("opinion.item", topic=self.topic(topic), count=count) for topic, count in top)
            told.append(self("opinion.complaints", topics=self.listed(items)))
        return self.sentences(told if opinion.is_telling else [*told, self("opinion.few")])

    def topic(self, topic: str) -> str:
        return self(f"topic.{topic}") if f"topic.{topic}" in self.phrases else topic

    def _subject(self, target: Target) -> str:
        lines = self.line(target.line, target.vehicle)
        return self("of_agency", lines=lines, agency=target.agency) if target.agency else lines

    def _moment(self, at: float) -> str:
        moment, now = (datetime.fromtimestamp(each, self.timezone) for each in (at, self.now))
        return self("day.at", day=self.day(moment.date(), now.date()), clock=self.clock(moment))

    def _ride(self, leg: Leg) -> dict[str, object]:
        return {
            "line": self.line(leg.line, leg.mode),
            "headsign": leg.headsign,
            "start": self.stop(leg.origin.name, leg.platform),
            "end": leg.destination.name,
            "depart": self.clock(leg.depart),
            "arrive": self.clock(leg.arrive),
            "every": leg.every_minutes,
            "count": leg.stops,
        }


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
