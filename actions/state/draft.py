"""A trip while it is being talked about."""

import zlib
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from actions.commands import Form, PlaceRef, Pointing
from engine.base.geo import Place
from engine.language.codes import Language
from engine.operations.finding import names_a_kind, same_kind
from engine.operations.routes import MAX_ALTERNATIVES, MAX_VIA, MAX_WORDS, Trip, TripOptions, TripRequest

_PASSED_M = 70

TripRole = Literal["origin", "destination", "via", "avoid"]
Problem = Literal["missing", "unknown", "ambiguous", "doubtful"]


class KindAsked(BaseModel):
    """How a place of a kind is to be chosen. `skip` has the ids of those that were turned down."""

    near: PlaceRef | None = None
    share: float | None = None
    filters: list[str] = []
    without: list[str] = []
    skip: list[str] = []
    instead_of: "Chosen | None" = None


class Unplaced(BaseModel):
    """Words for a place that has not been found yet. `candidates` are what the user may choose from."""

    role: TripRole
    text: str
    form: Form = "name"
    points: Pointing | None = None
    problem: Problem | None = None
    candidates: list[Place] = []
    labels: list[str] = []
    kind: KindAsked | None = None
    share: float | None = None  # how far along the way a stop is to come
    minutes: float | None = None  # to spend there
    index: int | None = None  # among the stops, of the one that it replaces
    keep: str | None = None  # the id of an earlier choice, which stays if it still fits


class Chosen(BaseModel):
    """A place that was chosen for a kind, so that "a different cafe" can choose again."""

    place: Place
    id: str
    sought: Unplaced


KindAsked.model_rebuild()


class Draft(TripOptions):
    """Any part may be missing.

    `detour` is the share of the quickest time that wishes may add, after "shorter" or "longer". It is
    kept as a share so that it still makes sense when the places or the mode change.
    """

    model_config = ConfigDict(frozen=False)

    origin: Place | None = None
    destination: Place | None = None
    via: tuple[Place, ...] = Field(default=(), max_length=MAX_VIA)
    avoid_places: tuple[Place, ...] = Field(default=(), max_length=MAX_WORDS)
    loop: bool = False
    from_here: bool = False  # the origin is where the user was, and moves on with them
    is_way_back: bool = False
    earlier_minutes: float = 0  # of the legs that this one goes on from
    keeps_avoiding: bool = False  # its `avoid_places` hold for later trips too
    detour: float | None = None
    detour_minutes: float | None = None  # the limit that the detour came to
    alternatives: int = Field(default=0, ge=0, le=MAX_ALTERNATIVES)
    selected: int = Field(default=0, ge=0, le=MAX_ALTERNATIVES)
    unsettled: tuple[Unplaced, ...] = ()
    chosen: tuple[Chosen, ...] = ()
    ordered: tuple[PlaceRef, ...] = ()  # stops to move before or after others, once all are found
    is_in_any_order: bool = False  # the stops are to be put in the best, once all are found
    stays: tuple[tuple[Place, float], ...] = ()  # the minutes to spend at a stop
    margin: int = 0  # minutes to have in hand before `arrive`, for a train or the like
    is_for_later: bool = False  # it follows a meal or a visit, whose end is not known

    @property
    def open_stops(self) -> list[Place]:
        """The stops with no time set for them. A street or a park is only passed through."""
        return [stop for stop in self.via if stop not in dict(self.stays) and stop.radius_m < _PASSED_M]

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.want, *self.avoid)

    @property
    def has_length(self) -> bool:
        return bool(self.loop_minutes or self.loop_km)

    @property
    def has_limit(self) -> bool:
        return bool(self.max_minutes or self.max_km)

    @property
    def is_started(self) -> bool:
        return self != _BLANK

    @property
    def key(self) -> str:
        """Of a whole trip: the same for as long as it has the same routes to choose from."""
        return f"{zlib.crc32(f'{Trip(**self.trip_fields()).model_dump_json()} {self.detour}'.encode()):x}"

    def has(self, role: TripRole) -> bool:
        """Whether the user has named this end, found or not."""
        return getattr(self, role) is not None or any(each.role == role for each in self.unsettled)

    def settle(self, unplaced: Unplaced) -> None:
        self.unsettled = tuple(other for other in self.unsettled if other is not unplaced)

    def expect(self, unplaced: Unplaced) -> None:
        """Add a place to find. It takes over from an unfound one at the same end."""
        kept = (
            each for each in self.unsettled if each.role != unplaced.role or each.role in ("via", "avoid")
        )
        self.unsettled = (*kept, unplaced)

    def chosen_as(self, words: str | None = None) -> Chosen | None:
        """The last stop or destination that was chosen for these words, or for any."""
        held = [each for each in reversed(self.chosen) if each.place in (*self.via, self.destination)]
        is_kind = words and names_a_kind(words)  # "Kaisaniemi Park" is not just any park
        return next(
            (
                each
                for each in held
                if words in (None, each.sought.text)
                or (words and is_kind and same_kind(each.sought.text, words))
            ),
            None,
        )

    def stay_at(self, stop: Place, minutes: float | None) -> None:
        if minutes:
            self.stays = (
                *(each for each in self.stays if each[0] != stop and each[0] in self.via),
                (stop, minutes),
            )

    def take_over_stay(self, before: "Draft") -> None:
        """A stop that takes another's place gets the time that was to be spent there."""
        gone = [stop for stop in before.via if stop not in self.via]
        new = [stop for stop in self.open_stops if stop not in before.via]
        if len(gone) == len(new) == 1 and self.destination == before.destination:
            self.stay_at(new[0], dict(before.stays).get(gone[0]))

    def end_loop(self) -> None:
        if self.loop:
            self.loop, self.loop_minutes, self.loop_km = False, None, None

    @property
    def doubt(self) -> Unplaced | None:
        """The place to ask about. Those without a problem wait for the origin."""
        return next((each for each in self.unsettled if each.problem), None)

    def gap(self) -> TripRole | None:
        """The place to ask for next."""
        if self.doubt:
            return self.doubt.role
        if self.origin is None:
            return "origin"
        return "destination" if self.destination is None and not self.loop else None

    def request(self, language: Language) -> TripRequest:
        """The request that plans this trip, which must have no `gap`."""
        extras = {"detour": self.detour, "alternatives": self.alternatives, "language": language}
        return TripRequest.model_validate(self.trip_fields() | extras)

    def trip_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Trip.model_fields}

    def report(self) -> dict[str, Any] | None:
        """As /api/route takes it, but that it may lack its origin."""
        if not self.is_started:
            return None
        return self.trip_fields() | {"max_minutes": self.detour_minutes or self.max_minutes}


_BLANK = Draft()
