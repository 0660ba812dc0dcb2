"""The next, first or last departures from a stop."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from engine.base.clock import Moment, in_zone
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.operations.places import NamedPlace, PlaceReader
from engine.operations.registry import operation
from engine.operations.transit import MOST_RIDES, Subjects, Taken, TransitWords, named_in, subjects_of
from engine.transit.messages.wording import Wording
from engine.transit.timetable.catalogue import Vehicle
from engine.transit.timetable.stop_names import unqualified
from engine.transit.views import DisruptionView, Feed, SourceView, feed_state

if TYPE_CHECKING:
    from engine.transit.journeys.day import Day
    from engine.transit.journeys.departures import Wanted
    from engine.transit.journeys.search import Ride


class DeparturesRequest(TransitWords):
    """`words` may name lines, the stop and a stop to go to. Else it is `stop`, or the nearest to `near`.

    `stop` is a stop's name or any place, and `towards` a stop's name. `rides` are those of the rider's
    journey: with no stop given, it is for the first of them on the lines named.
    """

    stop: NamedPlace | None = None
    towards: str | None = Field(default=None, max_length=200)
    near: Place | None = None
    rides: list[Taken] = Field(default=[], max_length=MOST_RIDES)
    time: Moment | None = None
    run: Literal["first", "last"] | None = None
    limit: int = Field(default=5, ge=1, le=50)


class Departure(BaseModel):
    """`depart` is as expected, and `due` as in the timetable. `live`: the operator predicts this run."""

    line: str
    mode: Vehicle
    colour: str | None
    headsign: str
    stop: Place
    platform: str | None
    depart: datetime
    due: datetime
    delay_minutes: int
    every_minutes: int | None
    live: bool
    cancelled: bool
    text: str


class Departures(Subjects):
    """`title` says what is listed, or why nothing is. `checked` says how far silence can be trusted.

    `stop` and `towards` are the stops that it took to be meant.
    """

    outcome: Literal["listed", "none", "which_stop", "no_timetable"]
    title: str
    stop: Place | None = None
    towards: Place | None = None
    departures: Sequence[Departure] = ()
    disruptions: Sequence[DisruptionView] = ()
    feed: Feed
    sources: list[SourceView]
    checked: str


@operation("POST /api/transit/departures")
def transit_departures(city: LiveCity, request: DeparturesRequest) -> Departures:
    """List what leaves from a stop, with live delays."""
    from engine.transit.journeys.notices import concerning

    transit, words, now = city.transit, city.transit.words(request.language), city.now()
    named = [target for target in named_in(city, request.words) if target.line or target.vehicle]
    sources, start = transit.news.store.sources(), in_zone(request.time or now, city.timezone)
    told = Departures(
        **dict(subjects_of(city, named, words)),
        outcome="no_timetable",
        title=words(
            "departures.no_timetable", city=city.name_in(words.language), day=words.full_date(start.date())
        ),
        feed=feed_state(sources, words.now),
        sources=[SourceView.of(source, words.now) for source in sources],
        checked=words.sources(sources),
    )
    if transit.obstacle(start, words):
        return told
    lines = transit.lines_of(named) if named else range(len(transit.catalogue.lines))
    if not (wanted := _wanted(city, request, list(lines))):
        return told.model_copy(update={"outcome": "which_stop", "title": words("departures.which_stop")})
    day, rides = _listed(city, wanted, start, request)
    stops, goals = ([unqualified(transit.catalogue.stops[n].name) for n in own] for own in wanted[:2])
    told.stop, told.towards = (_first_stop(city, own) for own in wanted[:2])
    key = (
        f"departures.{request.run or 'next'}"
        if rides
        else "departures.none"
        if stops
        else "departures.no_stop"
    )
    where = words("where.towards", direction=goals[0]) if goals else ""
    told.title = words(key, stop=words.listed(stops), where=where, subject=told.subject or words("all.any"))
    told.outcome = "listed" if rides else "none"
    told.departures = [_departure(city, day, ride, wanted, words) for ride in rides]
    ends = day.runs.first_call[1:] - 1
    whole = rides if wanted.goals else [ride._replace(alighted=int(ends[ride.run])) for ride in rides]
    found = concerning(day, whole) if rides else transit.disruptions(named) if named else []
    told.disruptions = [DisruptionView.of(each, transit, words) for each in found]
    return told


def _first_stop(city: LiveCity, numbers: Collection[int]) -> Place | None:
    stops = (city.transit.catalogue.stops[number] for number in numbers)
    return next((Place(name=unqualified(stop.name), lat=stop.lat, lon=stop.lon) for stop in stops), None)


def _wanted(city: LiveCity, request: DeparturesRequest, lines: list[int]) -> "Wanted | None":
    """None if no stop or place is given."""
    from engine.transit.journeys.departures import Wanted, stops_near

    catalogue, (name, goal) = city.transit.catalogue, city.transit.news.stops_asked(request.words)
    served = catalogue.stops_on(lines)
    stop, towards = request.stop, request.towards
    own = (ride for ride in request.rides if not set(lines).isdisjoint(catalogue.lines_called(ride.line)))
    if not (name or stop) and (ride := next(own, None)):
        stop, towards = ride.origin.name, ride.destination.name
    goals = catalogue.stops_called(goal or towards or "")
    stops = catalogue.stops_called(name or (stop if isinstance(stop, str) else ""))
    if stops and stops == goals:
        stops, stop = [], None
    if stops:
        middle = Place(lat=city.streets.plane.lat, lon=city.streets.plane.lon)
        stops = stops_near(catalogue, served.intersection(stops) or stops, request.near or middle, named=True)
    elif place := PlaceReader(city, request.language).place(stop, request.near) if stop else request.near:
        stops = stops_near(catalogue, served, place, named=False)
    else:
        return None if lines else Wanted([], goals, lines)
    platforms = [n for own in stops for n in catalogue.stops_called(unqualified(catalogue.stops[own].name))]
    here = stops and catalogue.stops[stops[0]].place
    return Wanted(
        stops_near(catalogue, sorted({*stops, *platforms}), here, named=True) if here else [], goals, lines
    )


def _listed(
    city: LiveCity, wanted: "Wanted", start: datetime, request: DeparturesRequest
) -> tuple["Day", list["Ride"]]:
    """Once today's first runs have all left, tomorrow's are meant."""
    from engine.transit.journeys.aims import evening_of
    from engine.transit.journeys.departures import departures

    transit, date = city.transit, evening_of(start) if request.run == "last" else start.date()
    assert transit.journeys
    for ahead in (0, 1):
        day = transit.journeys.day(date + timedelta(ahead), transit.news.situation(), step_free=False)
        rides = departures(day, wanted, start, request.run, request.limit)
        has_left = all(
            day.runs.epoch + int(day.runs.departure[ride.boarded]) < city.clock() for ride in rides
        )
        if not (request.run == "first" and date == city.now().date() and has_left):
            break
    return day, rides


def _departure(city: LiveCity, day: "Day", ride: "Ride", wanted: "Wanted", words: Wording) -> Departure:
    from engine.transit.journeys.departures import is_cancelled

    runs, catalogue, call = day.runs, city.transit.catalogue, ride.boarded
    line, stop = catalogue.lines[ride.line], catalogue.stops[runs.stop[call]]
    depart, due = (
        datetime.fromtimestamp(runs.epoch + int(own.departure[call]), city.timezone)
        for own in (runs, day.planned)
    )
    late, every = (
        round((depart.timestamp() - due.timestamp()) / 60),
        round(int(runs.headway_s[ride.run]) / 60),
    )
    cancelled, today = is_cancelled(day, ride, wanted), city.now().date()
    remarks = [
        stop.platform and words("departure.platform", platform=stop.platform),
        every and words("departure.every", minutes=every),
        words("departure.cancelled") if cancelled else late > 0 and words("departure.late", minutes=late),
        depart.timestamp() < words.now and words("departure.gone"),
    ]
    clock = words.clock(depart)
    text = words(
        "departure",
        time=clock
        if depart.date() == today
        else words("day.at", day=words.day(depart.date(), today), clock=clock),
        line=words.line(line.name, line.vehicle),
        headsign=day.headsign(call),
    )
    return Departure(
        line=line.name,
        mode=line.vehicle,
        colour=line.colour,
        headsign=day.headsign(call),
        stop=stop.place,
        platform=stop.platform,
        depart=depart,
        due=due,
        delay_minutes=late,
        every_minutes=every or None,
        live=bool(day.is_live[ride.run]),
        cancelled=cancelled,
        text=words.listed([text, *(remark for remark in remarks if isinstance(remark, str))]),
    )
