"""Events from iCalendar feeds, which are read again every hour."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.edition import Edition
from engine.content.items import Calendar, Event, web_address
from engine.language.codes import LANGUAGES, Language
from engine.operations.content_items import Id
from engine.operations.content_sites import id_for, site_of, venue_site
from engine.operations.registry import operation

READ_EVERY_S = 3600
STALE_AFTER_S = 86_400

logger = logging.getLogger(__name__)


def _feed_address(given: str) -> str:
    return web_address(re.sub(r"(?i)^webcals?://", "https://", given.strip()))


class CalendarRequest(BaseModel):
    """`language` is that of its events' names and texts."""

    model_config = ConfigDict(extra="forbid")

    id: Id | None = None
    url: Annotated[str, StringConstraints(max_length=2000), AfterValidator(_feed_address)]
    language: Language = "en"


@dataclass
class CalendarState:
    """It was last `read` then. `fault` says why the last try failed, and `remarks` what it could not use."""

    id: str
    url: str
    language: Language
    events: int
    read: datetime | None
    fault: str | None
    remarks: list[str]


class Events(NamedTuple):
    events: list[Event]
    remarks: list[str]


@operation("POST /api/content/calendars", token=True, status=201)
def add_calendar(city: LiveCity, request: CalendarRequest) -> CalendarState:
    """Follow an iCalendar feed, or read one again now. One that cannot be read is refused."""
    calendar = Calendar(id=request.id or id_for(request.url), url=request.url, language=request.language)
    _read(city, calendar, is_new=True)
    return next(state for state in calendar_states(city) if state.id == calendar.id)


def calendar_states(city: LiveCity) -> list[CalendarState]:
    now, states = city.content.now(), []
    checks = city.content.store.checks() if now.has(Calendar) else {}
    for each in now.all(Calendar):
        _, read, fault = checks.get(each.id, (None, None, None))
        when = datetime.fromtimestamp(round(read), city.timezone) if read else None
        count = len(now.events_of(each.id))
        states.append(CalendarState(each.id, each.url, each.language, count, when, fault, each.remarks))
    return states


def has_stale_calendar(city: LiveCity) -> bool:
    ids = [each.id for each in city.content.now().all(Calendar)]
    checks, least = city.content.store.checks() if ids else {}, city.clock.source() - STALE_AFTER_S
    return any((checks[id].read or 0) < least for id in ids if id in checks)


def read_due_calendars(city: LiveCity) -> None:
    """A feed that fails keeps the events that it had."""
    for calendar in city.content.now().all(Calendar):
        now = city.clock.source()
        if city.content.store.claim_check(calendar.id, now, now - READ_EVERY_S):
            try:
                _read(city, calendar, is_new=False)
            except WaywordError as error:
                logger.warning("The calendar %s was not read: %s", calendar.id, error)
                city.content.store.note_check(calendar.id, now, str(error))


def _read(city: LiveCity, calendar: Calendar, *, is_new: bool) -> None:
    from engine.content.fetching import fetch

    events, remarks = events_in(city, fetch(calendar.url, "calendar"), calendar.language, calendar.id)
    read, now = calendar.model_copy(update={"remarks": remarks}), city.content.now()

    def earlier(present: Edition) -> list[Event]:
        if not is_new and calendar not in present.all(Calendar):
            raise WaywordError("It was changed or removed while it was being read.")
        return present.events_of(calendar.id)

    before = [event.model_dump_json() for event in now.events_of(calendar.id)]
    if read not in now.all(Calendar) or before != [event.model_dump_json() for event in events]:
        city.content.save([read, *events], earlier)
    city.content.store.note_check(calendar.id, city.clock.source(), None)


def events_in(city: LiveCity, content: bytes, language: Language, calendar: str | None = None) -> Events:
    """Of an iCalendar file, by id."""
    from engine.content.ical import read_calendar

    read, events, site_at = (
        read_calendar(content, city.now()),
        dict[str, Event](),
        cache(partial(venue_site, city)),
    )
    for entry, times in read.events.items():
        tagged = (entry.language or "").lower().partition("-")[0]
        code, site = tagged if tagged in LANGUAGES else language, None
        with suppress(WaywordError, ValueError):
            if entry.point:
                name = entry.venue and entry.venue.partition(",")[0]
                site = site_of(city, Place(lat=entry.point[0], lon=entry.point[1])).model_copy(
                    update={"name": name}
                )
        id = id_for(calendar, code, entry.uid)
        id = id_for(id, times[0].starts.timestamp()) if id in events else id  # one date of a series differs
        events[id] = Event(
            id=id,
            name={code: entry.name},
            text={code: entry.text} if entry.text else {},
            link=entry.link,
            times=times,
            venue=entry.venue,
            place=site or (site_at(entry.venue) if entry.venue and not entry.point else None),
            category=entry.category,
            calendar=calendar,
            uid=entry.uid,
        )
    found = sorted(events.values(), key=lambda event: event.id)
    left_out = [f"Left out: {_some(read.faults)}."] if read.faults else []
    return Events(found, left_out + unplaced_venues(found))


def unplaced_venues(events: list[Event]) -> list[str]:
    venues = sorted({event.venue for event in events if event.venue and not event.place})
    return [f"Not found on the map, so shown without a route: {_some(venues)}. An alias places one."] * bool(
        venues
    )


def _some(texts: list[str]) -> str:
    return "; ".join(texts[:10]) + (f"; and {len(texts) - 10:,} more" if len(texts) > 10 else "")
