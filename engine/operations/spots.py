"""What to see next. Spots go by their ids, which outlive a rebuild of the city."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from engine.base.clock import Moment, in_zone
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.finding.recognising import names_a_kind
from engine.language.codes import LANGUAGES, Language
from engine.operations.cards import Card, card
from engine.operations.conditions import sift
from engine.operations.registry import operation
from engine.routing.trip import MAX_WORDS, Mode, TripOptions, Word
from engine.scoring.meaning import UnknownWordError
from engine.spots.kinds import kinds_in, kinds_named
from engine.spots.ranking import Method
from engine.spots.suggestions import MOST_SUGGESTIONS, Suggestion, Visitor, suggest
from engine.text.stems import endings
from engine.text.tokens import tokenize

__all__ = [
    "Card",
    "Ids",
    "Moment",
    "NextRequest",
    "NextSpots",
    "Spot",
    "SpotCard",
    "SpotsRequest",
    "VisitRequest",
    "Words",
    "find_spots",
    "is_for_a_visit",
    "is_plural",
    "names_spots",
    "next_spots",
    "spot_kinds_in",
]

MOST_IDS = 1000


Ids = Annotated[tuple[str, ...], Field(max_length=MOST_IDS)]
Words = Annotated[tuple[Word, ...], Field(max_length=MAX_WORDS)]


class VisitRequest(BaseModel):
    """`want` and `avoid` are of the spots. `unwanted` spots are left out.

    So are those not known to meet the conditions in `filters`, such as "free", or not known to lack
    those in `without`. An unknown word is refused, unless the request is `lenient`: then the result lists it.
    """

    model_config = ConfigDict(coerce_numbers_to_str=True, extra="forbid", allow_inf_nan=False)

    want: Words = ()
    avoid: Words = ()
    filters: Words = ()
    without: Words = ()
    unwanted: Ids = ()
    mode: Mode = "walk"
    step_free: bool = False
    pace_kmh: float | None = Field(default=None, ge=0.5, le=60)
    avoid_rides: Words = ()
    language: Language = "en"
    lenient: bool = False

    @model_validator(mode="after")
    def _can_travel(self) -> Self:
        self.travel()
        return self

    def travel(self) -> TripOptions:
        """There is no table of times by public transport, so its riders are timed on foot."""
        mode = "walk" if self.mode == "transit" else self.mode
        return TripOptions(
            mode=mode, step_free=self.step_free, pace_kmh=self.pace_kmh, avoid_rides=self.avoid_rides
        )

    def in_known_words(self, city: LiveCity) -> Self:
        """With the operator's aliases among its wishes replaced."""
        known = city.content.now().in_known_words
        return self.model_copy(
            update={"want": tuple(map(known, self.want)), "avoid": tuple(map(known, self.avoid))}
        )

    def check_words(self, unknown: list[str]) -> None:
        if unknown and not self.lenient:
            raise UnknownWordError(unknown[0])


class NextRequest(VisitRequest):
    """`visited` is oldest first, and if `lenient` it may have ids that the city has lost.

    With a `time`, the answer is a guide's: usual hours are assumed where none are known, kinds are mixed,
    and a spot at the `origin` counts as the last one visited. `like` asks for spots like that one, and
    `top` for the best known, wherever they are and whether or not they are open.
    """

    visited: Ids = ()
    limit: int = Field(default=10, ge=1, le=MOST_SUGGESTIONS)
    origin: Place | None = None
    time: Moment | None = None
    like: str | None = None
    top: bool = False
    max_minutes: float | None = Field(default=None, gt=0)
    method: Method = "learned"


@dataclass
class SpotCard(Card):
    score: float
    minutes: float | None


@dataclass
class NextSpots:
    """Best first. `closed` better ones were passed over. Without streets, minutes are `estimated`.

    `time` is when the visitor sets out, and `unanswered` are conditions that the map cannot tell.
    """

    spots: list[SpotCard]
    origin: Place | None
    mode: Mode
    estimated: bool
    closed: int
    unknown_words: list[str]
    unanswered: list[str]
    time: datetime


@operation("POST /api/spots/next")
def next_spots(city: LiveCity, request: NextRequest) -> NextSpots:
    """Suggest where to go next.

    Raises NoRouteError if the origin is off the map.
    """
    request = request.in_known_words(city)
    spots, time, as_guide = city.spots, request.time or city.now(), request.time is not None
    numbers = spots.known if request.lenient else lambda ids: [spots.number(id) for id in ids]
    visited, like = numbers(request.visited), numbers([request.like] if request.like else [])
    if as_guide and request.origin and (here := spots.at(request.origin)) is not None:
        visited = [*(spot for spot in visited if spot != here), here]
    sifted, time = (
        sift(city, request.filters, request.without, request.language),
        in_zone(time, city.timezone),
    )
    visitor = Visitor(
        time=sifted.open_at.time(time, city.now()) if sifted.open_at else time,
        visited=visited,
        unwanted=spots.known(request.unwanted) + like + sifted.unmet,
        origin=request.origin,
        want=request.want,
        avoid=request.avoid,
        travel=request.travel().model_copy(update={"max_minutes": request.max_minutes}),
    )
    found = suggest(
        city,
        visitor,
        request.limit,
        like=next(iter(like), None),
        method=request.method,
        as_guide=as_guide,
        top=request.top,
        surely_open=sifted.must_be_open,
    )
    request.check_words(found.unknown_words + sifted.unanswered)
    cards = [_spot_card(city, request.language, each, visitor.time) for each in found.spots]
    return NextSpots(
        cards,
        request.origin,
        visitor.travel.mode,
        not city.has_streets,
        found.closed,
        found.unknown_words,
        sifted.unanswered,
        visitor.time,
    )


def _spot_card(city: LiveCity, language: Language, found: Suggestion, now: datetime) -> SpotCard:
    place = city.spots.place(found.spot, language)
    return SpotCard(
        **vars(card(city, language, place, found.spot, found.reason, found.hours, now, found.minutes or 0)),
        score=float(f"{found.score:.4g}"),
        minutes=None if found.minutes is None else round(found.minutes, 1),
    )


def names_spots(words: str) -> bool:
    """Whether they are for a kind of sight, such as "churches"."""
    return bool(kinds_named(words))


def is_plural(words: str) -> bool:
    """Whether they are the plural of a kind: "art museums" or "cafes", but not "Vatican Museums"."""

    def is_a_kind(text: str) -> bool:
        tokens = tokenize(text)
        return any(each.stop - each.first == len(tokens) for each in kinds_in(tokens)) or names_a_kind(text)

    pairs = (pair for language in LANGUAGES for pair in endings(language, "plural"))
    return is_a_kind(words) and any(
        words.endswith(other) and is_a_kind(words.removesuffix(other) + one) for one, other in pairs
    )


class SpotsRequest(BaseModel):
    ids: Ids = ()
    at: Place | None = None
    loosely: bool = False  # as `Spots.at` has it
    language: Language = "en"


class Spot(NamedTuple):
    id: str
    place: Place


@operation()
def find_spots(city: LiveCity, request: SpotsRequest) -> list[Spot]:
    """Give the spots that have these ids, and then the one that the place `at` is, if there are any."""
    spots = city.spots
    numbers = [
        *spots.known(request.ids),
        spots.at(request.at, loosely=request.loosely) if request.at else None,
    ]
    return [Spot(spots.rows[n].id, spots.place(n, request.language)) for n in numbers if n is not None]


def spot_kinds_in(sentence: str) -> list[str]:
    """The words that name kinds of spot."""
    return [sentence[match.start : match.end] for match in kinds_in(tokenize(sentence))]


def is_for_a_visit(city: LiveCity, place: Place) -> bool:
    """Whether it is a sight to go into, as a church is and a park is not."""
    spot = city.spots.at(place, loosely=True)
    return spot is not None and city.spots.has_door(spot)
