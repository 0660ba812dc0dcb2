"""Transit news for riders: what is wrong, how others feel, and their own reports."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, cast

from pydantic import BaseModel, Field

from engine.base.caller import Caller
from engine.base.clock import Moment, in_zone
from engine.city.live import LiveCity
from engine.finding.cues import has_cue
from engine.language.codes import Language
from engine.live.quotas import Quota
from engine.operations.city import NoFields
from engine.operations.registry import operation
from engine.routing.route import Leg as Leg
from engine.routing.route import Route
from engine.routing.trip import NoRouteError, TooLongError, Trip
from engine.transit.journeys.taken import Taken as Taken
from engine.transit.messages.agreement import troubles_in
from engine.transit.messages.events import Event, StatementKind, Target
from engine.transit.messages.news import CHAT, MOST_NAMED, pseudonym
from engine.transit.messages.news import Kept as Kept
from engine.transit.messages.opinions import Opinion, Sentiment
from engine.transit.messages.reader import Reading
from engine.transit.messages.sources import LONGEST_MESSAGE
from engine.transit.messages.trust import is_over_by
from engine.transit.messages.wording import Wording
from engine.transit.views import DisruptionView as DisruptionView
from engine.transit.views import EventView as EventView
from engine.transit.views import Feed as Feed
from engine.transit.views import OpinionView as OpinionView
from engine.transit.views import SourceView as SourceView
from engine.transit.views import feed_state

REPORTS = Quota("transit reports", 20, 3600)
WITHDRAWALS = REPORTS._replace(kind="transit withdrawals")  # apart, so that a report can be taken back
_MOST_OPINIONS = 5
MOST_RIDES = 200
_RIDE_OVER_S = 1800  # after its time of arrival, since it may be late


class TransitText(BaseModel):
    text: str = Field(max_length=LONGEST_MESSAGE)


class TransitReading(BaseModel):
    event: EventView | None
    kind: StatementKind
    sentiment: Sentiment


@operation("POST /api/transit/read")
def read_transit(city: LiveCity, request: TransitText) -> TransitReading:
    """Read a message about transit. Nothing is kept."""
    news = city.transit.news
    reading, [sentiment] = news.read(request.text), news.sentiments([request.text])
    event = EventView.of(reading.event) if reading.event else None
    return TransitReading(event=event, kind=reading.kind, sentiment=sentiment)


class TransitWords(BaseModel):
    """`words` are a rider's own, such as "is the 4 running?". A bare number is a line's."""

    words: str = Field(default="", max_length=LONGEST_MESSAGE)
    language: Language = "en"


class Subjects(BaseModel):
    """`subject` lists, in words, the lines, vehicles and stops that were named; it is "" if none was."""

    subject: str
    lines: list[str]
    unknown_lines: list[str]


@operation()
def transit_subjects(city: LiveCity, request: TransitWords) -> Subjects:
    """Find the lines and stops that some words name."""
    return subjects_of(city, named_in(city, request.words), city.transit.words(request.language))


class Status(Subjects):
    """`scope` is what the disruptions were sought for. `checked` says how far silence can be trusted.

    `lacks_journey`: the rider asked about their own way, and has none that rides.
    `may_be_report`: the words may have been news instead of a question, as "the 4 is stuck".
    `runs` says which of the journey's rides are cancelled, late or moved.
    `has_way_round`: with `avoid_reported`, the trip would be another journey.
    """

    feed: Feed
    disruptions: list[DisruptionView]
    runs: list[str]
    sources: list[SourceView]
    checked: str
    scope: Literal["all", "named", "journey"]
    lacks_journey: bool
    may_be_report: bool
    has_way_round: bool


class StatusWords(TransitWords):
    """`until` is how far ahead to look, if that is more than a day. What is over by `since` is left out."""

    since: Moment | None = None
    until: Moment | None = None


class StatusQuestion(StatusWords):
    """`trip` is the rider's own, and `rides` those of the route that they took of it.

    They are meant unless the words name something else.
    """

    trip: Trip | None = None
    rides: list[Taken] = Field(default=[], max_length=MOST_RIDES)


@operation("GET /api/transit/status")
def transit_status(city: LiveCity, request: StatusWords) -> Status:
    """List the disruptions: all, or those of the lines and stops that `words` name."""
    return ask_transit_status(city, StatusQuestion(**dict(request)))


@operation("POST /api/transit/status")
def ask_transit_status(city: LiveCity, request: StatusQuestion) -> Status:
    """List the disruptions of what `words` name, or else of a trip's journey, or else all."""
    transit, reading = city.transit, _read(city, request.words)
    words, named, sources = (
        transit.words(request.language),
        _named(city, reading),
        transit.news.store.sources(),
    )
    means_trip = not named and (reading.is_personal or not reading.named)
    until = in_zone(request.until, city.timezone).timestamp() if request.until else 0
    rides, has_way_round = _rides_meant(city, request) if means_trip else ([], False)
    step_free = bool(request.trip and request.trip.step_free)
    found, runs = transit.trouble_of(rides, request.language, step_free=step_free) if rides else ([], [])
    if not rides:
        found = transit.disruptions(named, until)
    elif until:  # the question is about more than these runs
        lines = [Target(line=ride.line) for ride in rides] if reading.is_personal else []
        found += [each for each in transit.disruptions(lines, until) if each not in found]
    if request.since:
        since = in_zone(request.since, city.timezone).timestamp()
        found = [each for each in found if not is_over_by(each, since, words.now)]
    is_own = bool(rides) and (reading.is_personal or not until)
    return Status(
        **dict(subjects_of(city, named, words)),
        feed=feed_state(sources, words.now),
        disruptions=[DisruptionView.of(disruption, transit, words) for disruption in found],
        runs=runs,
        sources=[SourceView.of(source, words.now) for source in sources],
        checked=words.sources(sources),
        scope="journey" if is_own else "named" if named else "all",
        lacks_journey=not rides and reading.is_personal and not named,
        may_be_report=reading.kind == "disruption" and bool(named),
        has_way_round=has_way_round,
    )


class Opinions(Subjects):
    """`best` and `worst` are the most and least liked lines, where no one line was asked about."""

    opinions: list[OpinionView]
    best: OpinionView | None = None
    worst: OpinionView | None = None


@operation("GET /api/transit/opinions")
def transit_opinions(city: LiveCity, request: TransitWords) -> Opinions:
    """Tell how riders feel about the lines that `words` name, or else about all."""
    words, heard = city.transit.words(request.language), city.transit.news.opinions()
    named = named_in(city, request.words)

    def view(key: tuple[str, str]) -> OpinionView:
        return OpinionView.of(*key, heard.get(key, Opinion()), words)

    keys = list(dict.fromkeys((t.line or "", str(t.vehicle or "")) for t in named)) or [("", "")]
    told = Opinions(**dict(subjects_of(city, named, words)), opinions=list(map(view, keys[:_MOST_OPINIONS])))
    if len(keys) == 1 and not keys[0][0]:
        lines = [key for key in heard if all(key) and keys[0][1] in ("", key[1]) and heard[key].is_telling]
        lines = [key for key in lines if city.transit.catalogue.lines_called(key[0])]
        lines.sort(key=lambda key: heard[key].balance)
        if lines and heard[lines[0]].balance < heard[lines[-1]].balance:
            told.worst, told.best = view(lines[0]), view(lines[-1])
    return told


class RiderReport(TransitWords):
    """`earlier` is the `pending` of the receipt that these words answer."""

    earlier: str = Field(default="", max_length=LONGEST_MESSAGE)


class Receipt(Subjects):
    """What became of a report.

    `noted`: `event` is kept, `title` puts it in words, and `disruptions` are all that is known there.
    `withheld`: others are not told, as the city lacks what it names or the operator has dismissed it.
    `which_line`: nothing is kept yet; send the answer with `pending` as `earlier`.
    `what_is_wrong`: it names `subject` and no trouble, so it counts only as an opinion.
    `recovered`: the rider's own reports of it are withdrawn. `not_now`: it is about another time.
    `too_many`: nothing is kept, as the caller's address or account has used up its quota.
    `corrected`: what was kept is now about `subject`. `kept` is for a correction, if it named one line.
    """

    outcome: Literal[
        "noted", "withheld", "which_line", "what_is_wrong", "recovered", "not_now", "too_many", "corrected"
    ]
    kept: Kept | None = None
    pending: str = ""
    event: EventView | None = None
    title: str = ""
    disruptions: list[DisruptionView] = []


@operation()
def report_transit(city: LiveCity, request: RiderReport, caller: Caller) -> Receipt:
    """Take a rider's word on a line or stop."""
    transit, words = city.transit, city.transit.words(request.language)
    text = ": ".join(filter(None, (_spelled_out(city, request.words), request.earlier)))[:LONGEST_MESSAGE]
    reading = transit.news.read(text)
    placed = [t for t in _named(city, reading) if t.line or t.stop or t.vehicle == "metro"]
    subjects, withdraws = dict(subjects_of(city, placed, words)), reading.kind in ("recovery", "denial")
    if reading.kind in ("disruption", "none") and not placed:
        return Receipt(**subjects, outcome="which_line", pending=text)
    if len(reading.named) > MOST_NAMED:
        return Receipt(**subjects, outcome="which_line")
    if not city.quotas.spend(WITHDRAWALS if withdraws else REPORTS, caller.source):
        return Receipt(**subjects, outcome="too_many")
    subjects["kept"] = transit.news.take_own(text, caller.author, city.quotas.digest(caller.source))
    if reading.kind != "disruption":
        is_vague = reading.kind == "none" and placed
        return Receipt(
            **subjects, outcome="recovered" if withdraws else "what_is_wrong" if is_vague else "not_now"
        )
    shown = _shown(city, [event for kind, event in reading.statements if kind == "disruption"])
    return Receipt(
        **subjects,
        outcome="noted" if shown else "withheld",
        event=EventView.of(reading.event) if shown and reading.event else None,
        title=words.listed(map(words.event, shown)),
        disruptions=[DisruptionView.of(each, transit, words) for each in transit.disruptions(placed)],
    )


@operation()
def is_of_the_street(city: LiveCity, request: TransitWords) -> bool:
    """Tell whether a report is for a note: of a lamp or a pavement, or of a lift at no stop that is known."""
    reading = _read(city, request.words)
    named = _named(city, reading)
    if reading.event and reading.event.effect == "ACCESSIBILITY_ISSUE":
        return not any(t.line or t.stop or t.vehicle == "metro" for t in named)
    return has_cue(request.words, "street") and not any(t.line or t.vehicle for t in named)


class Correction(TransitWords):
    """`words` name the line that was meant, and `kept` is from the receipt of the report."""

    kept: Kept


@operation()
def correct_report(city: LiveCity, request: Correction, caller: Caller) -> Receipt:
    """Move one's own report, and the opinion in it, to another line."""
    words = city.transit.words(request.language)
    meant = [target for target in named_in(city, request.words) if target.line][:1]
    subjects = dict(subjects_of(city, meant, words))
    if not meant:
        return Receipt(**subjects, outcome="which_line", kept=request.kept)
    if not city.quotas.spend(REPORTS, caller.source):
        return Receipt(**subjects, outcome="too_many")
    kept, events = city.transit.news.correct_own(request.kept, caller.author, meant[0])
    title = words.listed(map(words.event, _shown(city, events)))
    return Receipt(**subjects, outcome="corrected", kept=kept, title=title)


def _shown(city: LiveCity, events: Sequence[Event]) -> list[Event]:
    """What other riders are told of a rider's events."""
    ids = {trouble.id for event in events for trouble in troubles_in(event, city.transit.catalogue)}
    return [disruption.event for disruption in city.transit.disruptions() if disruption.id in ids]


class RiderData(BaseModel):
    reports: int
    opinions: int


@operation()
def count_rider_data(city: LiveCity, request: NoFields, caller: Caller) -> RiderData:
    """Count the reports and opinions that are kept of the caller."""
    reports, opinions = city.transit.news.store.count(pseudonym(CHAT, caller.author))
    return RiderData(reports=reports, opinions=opinions)


@operation()
def forget_rider(city: LiveCity, request: NoFields, caller: Caller) -> RiderData:
    """Erase the caller's reports and opinions, and count what was erased."""
    reports, opinions = city.transit.news.store.forget(pseudonym(CHAT, caller.author))
    return RiderData(reports=reports, opinions=opinions)


def _spelled_out(city: LiveCity, words: str) -> str:
    number = words.strip(" ?!.。？")
    return f"line {number}" if number.isdigit() and not city.transit.news.read(words).named else words


def _read(city: LiveCity, words: str) -> Reading:
    return city.transit.news.read(_spelled_out(city, words)) if words else Reading([], ())


def named_in(city: LiveCity, words: str) -> list[Target]:
    return _named(city, _read(city, words))


def _named(city: LiveCity, reading: Reading) -> list[Target]:
    """Without the stops that the city lacks. A line that it lacks is kept, as the map may be old."""
    known = []
    for target in reading.named:
        if target.stop and not city.transit.catalogue.stops_called(target.stop):
            target = target.model_copy(update={"stop": None, "to_stop": None})
        known += [target] if target.line or target.stop or target.vehicle else []
    return list(dict.fromkeys(known))


def subjects_of(city: LiveCity, named: Sequence[Target], words: Wording) -> Subjects:
    catalogue = city.transit.catalogue
    lines = {t.line: t.vehicle for t in named if t.line}
    return Subjects(
        subject=words.listed(
            words.line(t.line, t.vehicle) if t.line or not t.stop else t.stop for t in named
        ),
        lines=list(lines),
        unknown_lines=[
            line
            for line, vehicle in lines.items()
            if catalogue.lines and not catalogue.lines_called(line, vehicle)
        ],
    )


def _rides_meant(city: LiveCity, request: StatusQuestion) -> tuple[list[Taken], bool]:
    """Those given or, if they are over, the trip's usual and present ones; and `has_way_round`."""
    trip, routes = request.trip, []
    if not city.transit.timetable:
        return [], False
    for calm in (False, True) if trip and trip.mode == "transit" else ():
        with suppress(NoRouteError, TooLongError):
            routes.append(city.transit.plan(cast(Trip, trip), calm=calm).routes[0])
    over = city.clock() - _RIDE_OVER_S
    rides = [ride for ride in request.rides if in_zone(ride.arrive, city.timezone).timestamp() > over]
    has_way_round = any(notice.kind == "way_round" for route in routes for notice in route.notices)
    return rides or [ride for route in routes for ride in rides_of(route)], has_way_round


def rides_of(route: Route) -> list[Taken]:
    return [Taken.model_validate(leg, from_attributes=True) for leg in route.legs if leg.line]


def lines_meant(city: LiveCity, words: str) -> set[int]:
    """Numbers that stand for the lines of a word of a trip's `rides`."""
    return city.transit.lines_meant(words)


def ride_in_words(city: LiveCity, leg: Leg, language: Language, *, with_stops: bool = False) -> str:
    words = city.transit.words(language)
    ride = words.ride(leg)
    return words("ride_with_stops", ride=ride, count=leg.stops) if with_stops else ride
