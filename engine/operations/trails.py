"""The operator's themed trails."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from engine.base.clock import Moment
from engine.base.errors import WaywordError
from engine.city.live import LiveCity
from engine.content.cues import cues_in
from engine.content.items import Trail
from engine.content.trails import asks_for_trails, mention_in
from engine.finding.recognising import names_a_kind
from engine.language.codes import Language
from engine.operations.cards import TrailCard, trail_card
from engine.operations.places import NamedPlace
from engine.operations.registry import operation
from engine.operations.tours import LONGEST_MINUTES, Tour, TourRequest, plan_tour
from engine.places.words import key_of
from engine.routing.trip import Mode
from engine.scoring.qualities import find_quality

__all__ = [
    "TrailCard",
    "TrailMention",
    "TrailRequest",
    "Trails",
    "TrailsRequest",
    "asks_for_trails",
    "has_trails",
    "list_trails",
    "plan_trail",
    "trail_in",
]


class TrailsRequest(BaseModel):
    language: Language = "en"


@dataclass
class Trails:
    trails: list[TrailCard]
    is_one: bool = False  # was asked about by itself


def has_trails(city: LiveCity) -> bool:
    return city.content.now().has(Trail)


@operation("GET /api/trails")
def list_trails(city: LiveCity, request: TrailsRequest) -> Trails:
    """List the themed trails, with their stops."""
    cards = (trail_card(trail, request.language) for trail in city.content.now().all(Trail))
    return Trails(sorted(cards, key=lambda card: card.name.casefold()))


class TrailRequest(BaseModel):
    """`trail` is its id or its name. It starts at its first stop, unless it has an `origin`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    trail: Annotated[str, Field(max_length=200)]
    origin: NamedPlace | None = None
    depart: Moment | None = None
    mode: Mode = "walk"
    step_free: bool = False
    pace_kmh: float | None = Field(default=None, ge=0.5, le=60)
    language: Language = "en"


@operation("POST /api/trails/plan")
def plan_trail(city: LiveCity, request: TrailRequest) -> Tour:
    """Plan a themed trail as a timed tour of its stops, in their order."""
    trails, key = city.content.now().all(Trail), key_of(request.trail)
    named = (each for each in trails if request.trail == each.id or key in map(key_of, each.name.values()))
    if not (trail := next(named, None)):
        names = "; ".join(each.called(request.language) for each in trails) or "none"
        raise WaywordError(f"No trail is called {request.trail[:60]!r}. There are: {names}.")
    stops = trail_card(trail, request.language).stops
    asked = TourRequest(
        **request.model_dump(include={"depart", "mode", "step_free", "pace_kmh", "language"}),
        origin=request.origin or stops[0],
        destination=stops[0] if trail.loop else None,
        minutes=LONGEST_MINUTES,
        via=tuple(stops),
        no_meals=("lunch", "dinner"),
        trail=trail.id,
    )
    return plan_tour(city, asked)


class TrailMention(NamedTuple):
    """`words` speak of it. With `is_asked_about`, they are in a question such as "how long is it?"."""

    id: str
    name: str
    words: str
    is_sure: bool
    is_asked_about: bool


def trail_in(city: LiveCity, said: str, language: Language, *, has_a_plan: bool) -> TrailMention | None:
    """The trail that a clause speaks of. One with a plan in mind may mean that by "the green route"."""

    def is_common(words: str) -> bool:
        return bool(find_quality(words) or names_a_kind(words) or city.places.is_known(words))

    if not (found := mention_in(city.content.now(), said, is_common, has_a_plan=has_a_plan)):
        return None
    name, words = found.trail.called(language), said[found.start : found.end]
    return TrailMention(found.trail.id, name, words, found.is_sure, "about" in cues_in(said, "trails"))
