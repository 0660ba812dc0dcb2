"""Adding sights, trails, events and answers. One that has the id of an earlier one takes its place."""

from datetime import date, datetime, timedelta
from itertools import combinations
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from engine.base.clock import in_zone
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.items import (
    Answer,
    Event,
    Repeat,
    Showing,
    Sight,
    Status,
    Texts,
    Trail,
    TrailStop,
    in_language,
    web_address,
)
from engine.finding.facts import LONGEST_OWN_TEXT
from engine.language.codes import Language
from engine.operations.content_sites import id_for, mapped_namesake, sight_site, site_of, venue_site
from engine.operations.places import NamedPlace
from engine.operations.registry import operation
from engine.osm.hours import readable
from engine.places.words import key_of
from engine.routing.trip import Word
from engine.spots.outing import LONGEST_MINUTES, MOST_STOPS
from engine.tables.values import to_text

STOP_MINUTES = 10
MOST_SHOWINGS = 400
_MOST_WORDINGS = 20

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$")]
Name = Annotated[str, StringConstraints(max_length=200)]
Text = Annotated[str, StringConstraints(max_length=LONGEST_OWN_TEXT)]
Link = Annotated[str, StringConstraints(max_length=2000), AfterValidator(web_address)]
Questions = Annotated[list[Name], Field(max_length=_MOST_WORDINGS)]


class _ItemRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    id: Id | None = None
    language: Language = "en"
    text: Text | dict[Language, Text] = ""
    link: Link | None = None

    def texts(self, given: str | Texts) -> Texts:
        """One that is not given by language is in the request's."""
        by_language = {self.language: given} if isinstance(given, str) else given
        return {code: text for code, each in by_language.items() if (text := to_text(each))}


class _ShownRequest(_ItemRequest):
    name: Name | dict[Language, Name] = ""
    picture: Id | None = None
    credit: Word | None = None

    def names(self) -> Texts:
        return {code: " ".join(name.split()) for code, name in self.texts(self.name).items()}

    def shown(self, city: LiveCity, names: Texts) -> dict[str, Any]:
        if not names or not all(map(key_of, names.values())):
            raise WaywordError("Give a name, with letters or digits.")
        if self.picture and not city.content.store.picture(self.picture):
            raise WaywordError(f"No picture has the id {self.picture!r}. Add the picture first.")
        return {"name": names, "text": self.texts(self.text)} | self.model_dump(
            include={"link", "picture", "credit"}
        )


class SightRequest(_ShownRequest):
    """It is the map's own place if it has that place's name, or none. Else it is a new sight at `place`.

    `name` and `text` are in `language`, or given by language. `hours` are as OpenStreetMap writes them.
    """

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "Ateneum", "text": "Finnish art.", "status": "featured"}]}
    )

    place: NamedPlace | None = None
    category: Word | None = None
    hours: Annotated[str, StringConstraints(max_length=255)] | None = None
    minutes: float | None = Field(default=None, ge=1, le=480)
    status: Status = "listed"


@operation("POST /api/content/sights", token=True, status=201)
def add_sight(city: LiveCity, request: SightRequest) -> Sight:
    """Add a sight, or describe, feature or hide one of the map's."""
    return city.content.add(sight_of(city, request))


def sight_of(city: LiveCity, request: SightRequest) -> Sight:
    names, hours = request.names(), request.hours and readable(request.hours)
    if not (given := request.place or in_language(names, request.language)):
        raise WaywordError("Give the sight's name, its place or both.")
    if request.hours and not hours:
        raise WaywordError(
            f"The hours {request.hours[:60]!r} cannot be read. Write them as OpenStreetMap does, such as "
            "Tu-Su 10:00-18:00, or off while it is closed."
        )
    site = sight_site(city, given)
    names = names or ({request.language: site.names.get(request.language, site.name)} if site.name else {})
    shown, mapped = request.shown(city, names), mapped_namesake(city, site, names.values())
    site = mapped or site.model_copy(update={"name": in_language(names, "en"), "names": {}, "radius_m": 0})
    same = (
        each.id
        for each in city.content.now().all(Sight)
        if mapped and each.is_mapped and each.place.metres_to(site) < 1
    )
    return Sight(
        **shown,
        **request.model_dump(include={"category", "minutes", "status"}),
        id=next(same, None) or request.id or id_for(key_of(site.label), mapped and (site.lat, site.lon)),
        place=site,
        is_mapped=bool(mapped),
        hours=hours or None,
    )


class StopRequest(BaseModel):
    """A position needs a name."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    place: NamedPlace
    text: Text | dict[Language, Text] = ""
    minutes: float = Field(default=STOP_MINUTES, ge=1, le=240)


class TrailRequest(_ShownRequest):
    """Its stops are in their order. It is a loop if the last is the first."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"name": "Art Trail", "stops": [{"place": "Kiasma"}, {"place": "Ateneum"}]}]
        }
    )

    stops: list[StopRequest] = Field(max_length=100)


@operation("POST /api/content/trails", token=True, status=201)
def add_trail(city: LiveCity, request: TrailRequest) -> Trail:
    """Add a themed trail."""
    return city.content.add(trail_of(city, request))


def trail_of(city: LiveCity, request: TrailRequest) -> Trail:
    names = request.names()
    shown = request.shown(city, names)
    stops = [
        TrailStop(place=sight_site(city, each.place), text=request.texts(each.text), minutes=each.minutes)
        for each in request.stops
    ]
    is_loop = len(stops) > 2 and _is_same(stops[0].place, stops[-1].place)
    stops = stops[:-1] if is_loop else stops
    if not 2 <= len(stops) <= MOST_STOPS:
        raise WaywordError(
            f"A trail has 2 to {MOST_STOPS} stops, and this has {len(stops)}. Split a longer one."
        )
    if nameless := next((stop.place for stop in stops if not stop.place.name), None):
        raise WaywordError(f"The stop at {nameless.label} has no name. Give it one.")
    for one, other in combinations([stop.place for stop in stops], 2):
        if _is_same(one, other):
            raise WaywordError(f"The stops {one.label} and {other.label} are at one place. Keep one of them.")
    if sum(stop.minutes for stop in stops) > LONGEST_MINUTES / 2:
        raise WaywordError(f"A trail's stops may take {LONGEST_MINUTES // 2} minutes in all. Shorten them.")
    return Trail(**shown, id=request.id or _id_of(names), stops=stops, loop=is_loop)


def _is_same(one: Place, other: Place) -> bool:
    return one.metres_to(other) <= 5


class EventRequest(_ShownRequest):
    """A time without a zone is the city's. With only dates it is on all day, and `ends` is its last day.

    With `repeat`, it is on again at the same hours up to the day `until`. `venue` is in any words. It has a
    position if the map knows them for sure, or if `place` gives one.
    """

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"name": "Jazz night", "starts": "2030-05-17T19:00", "venue": "Oodi"}]
        }
    )

    starts: Annotated[str, StringConstraints(max_length=40)]
    ends: Annotated[str, StringConstraints(max_length=40)] | None = None
    repeat: Repeat | None = None
    until: date | None = None
    venue: Word | None = None
    place: NamedPlace | None = None
    category: Word | None = None
    cancelled: bool = False

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if bool(self.repeat) != bool(self.until):
            raise ValueError("give both repeat and until, the last day on which it may begin")
        return self


@operation("POST /api/content/events", token=True, status=201)
def add_event(city: LiveCity, request: EventRequest) -> Event:
    """Add an event."""
    return city.content.add(event_of(city, request))


def event_of(city: LiveCity, request: EventRequest) -> Event:
    names, times = request.names(), _showings(city, request)
    shown, venue = request.shown(city, names), request.venue
    site = site_of(city, request.place) if request.place else venue_site(city, venue) if venue else None
    return Event(
        **shown,
        **request.model_dump(include={"repeat", "venue", "category"}),
        id=request.id or _id_of(names, times[0].starts.timestamp(), venue),
        times=times,
        place=site and site.model_copy(update={"name": site.name or venue}),
    )


def _showings(city: LiveCity, request: EventRequest) -> list[Showing]:
    """Repeats keep to the clock on the wall, also when it changes for the summer."""
    (starts, is_a_day), (ends, ends_with_day) = (
        _moment(city, request.starts),
        _moment(city, request.ends or request.starts),
    )
    ends += timedelta(days=ends_with_day)
    if ends < starts or (ends == starts and ends_with_day):
        raise WaywordError("The event ends before it starts. Give a later end.")
    step = timedelta(days=7 if request.repeat == "weekly" else 1)
    count = ((request.until or starts.date()) - starts.date()) // step + 1
    if not 1 <= count <= MOST_SHOWINGS:
        raise WaywordError(
            f"An event may be on 1 to {MOST_SHOWINGS} times. Check the day until which it repeats."
        )
    if count > 1 and ends - starts > step:
        raise WaywordError(
            "The event would repeat before it has ended. Give the end of its first day, and until."
        )
    return [
        Showing(
            starts=in_zone(starts + each * step, city.timezone),
            ends=in_zone(ends + each * step, city.timezone),
            all_day=is_a_day and ends_with_day,
            cancelled=request.cancelled,
        )
        for each in range(count)
    ]


def _moment(city: LiveCity, written: str) -> tuple[datetime, bool]:
    """And whether it is only a day."""
    try:
        moment = datetime.fromisoformat(written.strip())
        if not 1970 < moment.year < 3000:
            raise ValueError(written)
    except ValueError:
        raise WaywordError(f"{written!r} is no date. Write it as 2030-05-17 or 2030-05-17T19:00.") from None
    return in_zone(moment, city.timezone), len(written.strip()) <= len("2030-05-17")


class AnswerRequest(_ItemRequest):
    """`questions` are ways to ask for the `text`, in `language` or by language. `place` gets a button."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"questions": ["Can I drink the tap water?"], "text": "Yes."}]}
    )

    questions: Questions | dict[Language, Questions]
    place: NamedPlace | None = None


@operation("POST /api/content/answers", token=True, status=201)
def add_answer(city: LiveCity, request: AnswerRequest) -> Answer:
    """Add the answer to a common question."""
    return city.content.add(answer_of(city, request))


def answer_of(city: LiveCity, request: AnswerRequest) -> Answer:
    given = (
        {request.language: request.questions} if isinstance(request.questions, list) else request.questions
    )
    ways = {code: [" ".join(each.split()) for each in asked if key_of(each)] for code, asked in given.items()}
    questions, text = {code: asked for code, asked in ways.items() if asked}, request.texts(request.text)
    if not questions or not text:
        raise WaywordError("Give at least one question, and the text of its answer.")
    return Answer(
        id=request.id or _id_of({code: asked[0] for code, asked in questions.items()}),
        questions=questions,
        text=text,
        link=request.link,
        place=site_of(city, request.place) if request.place else None,
    )


def _id_of(names: Texts, *more: object) -> str:
    return id_for((in_language(names, "en") or "").casefold(), *more)
