"""What is on, of the operator's events."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from engine.base.clock import Moment, in_zone
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.cues import without_cues
from engine.content.events import (
    On,
    asks_for_all,
    asks_for_more,
    asks_whats_on,
    called,
    is_about,
    kinds_in,
    on_during,
)
from engine.content.items import Event, Showing, in_language
from engine.content.periods import Period, period_alone, period_meant
from engine.language.codes import Language
from engine.language.wording import Wording, wording
from engine.operations.calendars import has_stale_calendar
from engine.operations.cards import picture_path
from engine.operations.places import NamedPlace, PlaceReader, Reading
from engine.operations.registry import operation
from engine.operations.spots import Words
from engine.osm.categories import find_category
from engine.places.words import key_of
from engine.text.measures.finding import find_when

__all__ = [
    "EventCard",
    "Events",
    "EventsRequest",
    "asks_for_more",
    "asks_whats_on",
    "event_asked_about",
    "event_called",
    "find_when",
    "has_events",
    "kinds_in",
    "list_events",
    "period_alone",
    "period_meant",
]

MOST_EVENTS = 50
USUAL_DAYS = 7
_NEAR_M, _AT_M = 800, 30
_AHEAD = timedelta(days=800)
_TIMES_TOLD = 2


class EventsRequest(BaseModel):
    """From `starts`, by default now, until `ends`, by default for seven days. What is over is left out.

    They have each of the `words`, such as "concerts" or "free". With an `id` it is that one, whenever it is.
    """

    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"words": ["concerts"]}]})

    starts: Moment | None = None
    ends: Moment | None = None
    words: Words = ()
    near: NamedPlace | None = None
    id: Annotated[str, Field(max_length=100)] | None = None
    limit: int = Field(default=5, ge=1, le=MOST_EVENTS)
    skip: int = Field(default=0, ge=0, le=100_000)
    language: Language = "en"


@dataclass
class EventCard:
    """`starts` and `ends` are of its first time, and `when` tells all. A `venue` may have no `place`."""

    id: str
    name: str
    when: str
    starts: datetime
    ends: datetime
    all_day: bool
    cancelled: bool
    venue: str | None
    place: Place | None
    category: str | None
    text: str | None
    link: str | None
    picture: str | None
    picture_credit: str | None


@dataclass
class Events:
    """`period` is in words. `more` follow those given, and `cancelled` ones were to be on then.

    If there are none, `instead` are the next ones, and else those without the `words`, or further away.
    `caveats` are sentences.
    """

    events: list[EventCard]
    is_one: bool  # was asked for by its id
    more: int
    cancelled: list[EventCard]
    instead: list[EventCard]
    starts: datetime
    ends: datetime
    period: str
    near: Place | None
    caveats: list[str]
    readings: list[Reading]


def has_events(city: LiveCity) -> bool:
    return city.content.now().has(Event)


@operation("POST /api/events")
def list_events(city: LiveCity, request: EventsRequest) -> Events:
    """List the events that are on in a period."""
    now, words, reader = city.now(), wording(request.language), PlaceReader(city, request.language)
    period, near = _period(request, now), reader.place(request.near) if request.near else None
    every = [event for event in city.content.now().all(Event) if request.id in (None, event.id)]
    wanted = [each for each in request.words if not asks_for_all(each)]

    def fitting(during: Period) -> list[On]:
        found = (on for on in on_during(every, during, request.language) if _is_near(on.event, near))
        return [on for on in found if all(is_about(on.event, each) for each in wanted)]

    def cards(found: list[On]) -> list[EventCard]:
        return [_card(words, on, now) for on in found[: request.limit]]

    found = sorted(fitting(period), key=lambda on: not _is_near(on.event, near, _AT_M))
    cancelled = [on for on in found if on.is_cancelled and not request.id]
    held, instead = [on for on in found if request.id or not on.is_cancelled], list[On]()
    if not held and not request.id:
        later = sorted(fitting(Period(period.ends, period.ends + _AHEAD)), key=lambda on: on.first.starts)
        choices = (
            [on for on in each if not on.is_cancelled]
            for each in (later, on_during(every, period, request.language))
        )
        instead = next(filter(None, choices), [])
    caveats = [words("events.stale")] * has_stale_calendar(city)
    if near and any(not on.event.place for on in on_during(every, period, request.language)):
        caveats.append(words("events.unplaced"))
    return Events(
        events=cards(held[request.skip :]),
        is_one=bool(request.id),
        more=max(len(held) - request.skip - request.limit, 0),
        cancelled=[] if request.skip else cards(cancelled),
        instead=cards(instead),
        starts=period.starts,
        ends=period.ends,
        period=_span_in_words(words, period.starts, period.ends, now, is_by_day=_is_by_day(period, now)),
        near=near,
        caveats=caveats,
        readings=reader.readings,
    )


def event_called(city: LiveCity, words: str, language: Language) -> EventCard | None:
    """The next event of this name, unless the words are also a place's name or a kind of place."""
    if not has_events(city) or not (events := called(city.content.now(), words[:200])):
        return None
    now = city.now()
    found = sorted(
        on_during(events, Period(now, now + _AHEAD), language),
        key=lambda on: (on.is_cancelled, on.first.starts),
    )
    is_whole = bool(found) and key_of(words) in map(key_of, found[0].event.name.values())
    if not found or find_category(words) or city.places.is_known(words, by_a_guess=not is_whole):
        return None
    return _card(wording(language), found[0], now)


def event_asked_about(city: LiveCity, said: str, language: Language) -> EventCard | None:
    """The event of a clause that has only its name, and words such as "tell me about"."""
    for words in (said, without_cues(said, "telling")):
        if event := event_called(city, words.strip(" .,!?¿¡。？！"), language):
            return event
    return None


def _period(request: EventsRequest, now: datetime) -> Period:
    asked = in_zone(request.starts, now.tzinfo) if request.starts else now
    usual = datetime.combine(asked, time(), now.tzinfo) + (_AHEAD if request.id else timedelta(USUAL_DAYS))
    ends = in_zone(request.ends, now.tzinfo) if request.ends else usual
    if ends < asked:
        raise WaywordError("The period ends before it starts. Give a later time for ends.")
    return Period(max(asked, now), ends) if ends > now else Period(now, now)


def _is_near(event: Event, near: Place | None, within_m: float = _NEAR_M) -> bool:
    return not near or bool(event.place and event.place.metres_to(near) <= within_m + near.radius_m)


def _is_by_day(period: Period, now: datetime) -> bool:
    return period.ends.time() == time() and (period.starts.time() == time() or period.starts == now)


def _card(words: Wording, on: On, now: datetime) -> EventCard:
    event, first, language = on.event, on.first, words.language
    place = event.place and event.place.place(language)
    return EventCard(
        id=event.id,
        name=event.called(language),
        when=_times_in_words(words, on, now),
        starts=first.starts,
        ends=first.ends,
        all_day=first.all_day,
        cancelled=on.is_cancelled,
        venue=event.venue or (place.name if place else None),
        place=place,
        category=event.category,
        text=in_language(event.text, language),
        link=event.link,
        picture=picture_path(event.picture),
        picture_credit=event.credit,
    )


def _times_in_words(words: Wording, on: On, now: datetime) -> str:
    def told(showing: Showing) -> str:
        starts, ends = (in_zone(each, now.tzinfo) for each in (showing.starts, showing.ends))
        return _span_in_words(words, starts, ends, now, is_by_day=showing.all_day)

    held = [each for each in on.times if not each.cancelled] or on.times
    off = [each for each in on.times if each.cancelled and not on.is_cancelled]
    parts = list(map(told, held[: _TIMES_TOLD if len(held) <= _TIMES_TOLD else 1]))
    parts += [words("events.more_times", count=len(held) - 1)] * (len(held) > _TIMES_TOLD)
    parts += [words("events.but_not", when=told(each)) for each in off[:_TIMES_TOLD]]
    return words("events.between").join(parts)


def _span_in_words(
    words: Wording, starts: datetime, ends: datetime, now: datetime, *, is_by_day: bool
) -> str:
    last = ends - timedelta(days=is_by_day)
    first_day, last_day = (words.day(each.date(), now.date()) for each in (starts, last))
    clocks = {"starts": words.clock(starts), "ends": words.clock(ends)}
    if is_by_day and last.date() <= starts.date():
        return first_day
    if is_by_day:
        return words(
            "events.until" if starts.date() < now.date() else "events.days", first=first_day, last=last_day
        )
    if ends - starts < timedelta(days=1):
        return words("events.hours" if ends > starts else "events.hour", day=first_day, **clocks)
    return words("events.long", first=first_day, last=last_day, **clocks)
