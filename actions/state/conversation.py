"""The conversation: its plans, what is in focus, the last list and the one pending question."""

from datetime import datetime
from typing import Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    SerializerFunctionWrapHandler,
    field_serializer,
    field_validator,
    model_validator,
)

from actions.commands import AskPlace, Command, Role
from actions.state.compact import packed, unpacked
from actions.state.draft import Draft, TripRole
from actions.state.search import Search
from actions.state.sights import Itinerary, Outing
from engine.base.geo import Place
from engine.language.codes import Language
from engine.language.times import When
from engine.operations.transit import Taken

UNDO_DEPTH = 8
_MENTIONED, _SHOWN = 6, 12

Focus = Literal["trip", "tour", "sights", "places"]
Counted = TypeVar("Counted")


def nth(items: list[Counted] | tuple[Counted, ...], number: int | None) -> Counted | None:
    """The item that "the second" (2) or "the last" (-1) points at, if there is one."""
    return items[number - (number > 0)] if number and abs(number) <= len(items) else None


class Item(BaseModel):
    """An entry of the last list. Picking it stands for `command`. `id` is a spot's or a note's."""

    command: Command
    place: Place | None = None
    id: str | None = None
    label: str = ""  # what tells a candidate from its namesakes


class Question(BaseModel):
    """What the last reply waits for, and the command to run with the answer. A trip's gap needs none.

    A "yes" to a question that `confirms` acts as the button would. A place gets the `role`, and `said`
    are the words for it that were not found. `then` are the requests that wait for the answer.
    `more` is what "later ones" stands for.
    """

    expects: Literal["yes", "place", "words", "wish", "line", "position"]
    command: Command | None = None
    confirms: bool = False
    role: Role | None = None
    said: str = ""
    share: float | None = None  # with `time`, when a stop was to come
    time: When | None = None
    then: list[Command] = []
    more: Command | None = None


class Measures(BaseModel):
    minutes: float
    km: float
    rides: list[Taken] = []


class Named(BaseModel):
    role: TripRole
    place: Place


class Plans(BaseModel):
    """What "undo" brings back."""

    focus: Focus = "trip"
    trip: Draft = Draft()
    tour: Itinerary | None = None


class Conversation(Plans):
    """Each field is a Rasa slot of its name."""

    language: Language | None = None
    client_language: Language | None = None  # the last that the metadata named
    access: Literal["no_stairs", "step_free", "wheelchair"] | None = None  # the first is only a dislike
    earlier: list[Plans] = []
    listed: list[Item] = []
    buttons: dict[str, Command] = {}  # the last reply's, by the words of their titles
    question: Question | None = None
    outing: Outing = Outing()
    search: Search | None = None
    spoken_of: Place | None = None  # what "there" stands for, if not the trip's destination
    last_asked: AskPlace | None = None  # what the last reply answered
    mentioned: list[Place] = []  # what has been in view, the latest first
    shown: list[Place] = []  # what has been listed, likewise
    parked: Place | None = None  # where the last trip by car or bike ended
    last_plan: Literal["trip", "tour"] = "trip"  # which of them was last in focus
    turned_down: Place | None = None  # the last to be taken out of a trip, which is no guess any more
    lodging: Place | None = None
    just_named: Named | None = None  # the one place that the last message named
    last_route: Measures | None = None
    step: int | None = None  # the index of the last step given
    approach_from: Place | None = None  # where the steps begin, if they first lead to the trip's start
    position: Place | None = None  # where the user was when the route was last spoken of
    last_note: str | None = None
    appointment: datetime | None = None  # the last hour that was named outside a plan

    @field_serializer("earlier", mode="wrap", when_used="json")
    def _pack(self, steps: list[Plans], plain: SerializerFunctionWrapHandler) -> list[dict[str, Any]]:
        return packed(plain(steps))

    @field_validator("earlier", mode="before")
    @classmethod
    def _unpack(cls, steps: Any) -> Any:
        return unpacked(steps) if steps and isinstance(steps[0], dict) else steps

    @model_validator(mode="after")
    def _meets_access(self) -> Self:
        self._hold_access(self.trip)
        return self

    @property
    def follows_tour(self) -> bool:
        """Whether "the route" is the tour's: it was the last plan in focus, or is the only whole one."""
        plan = self.focus if self.focus in ("trip", "tour") else self.last_plan
        return bool(self.tour) and (plan == "tour" or bool(self.trip.gap()))

    @property
    def stops(self) -> list[Place] | tuple[Place, ...]:
        """The stops of the tour if "the route" is the tour's, and else of the trip."""
        return self.tour.stops if self.tour and self.follows_tour else self.trip.via

    def keep(self, draft: Draft) -> None:
        """Make this the trip. Whatever made it, it gets the access need. Raises ValidationError."""
        self._hold_access(draft)
        Draft.model_validate(dict(draft))
        if draft != self.trip:
            self.step = self.approach_from = None
        self.trip = draft

    def lift_access(self, *, only_wheelchair: bool = False) -> None:
        """The one way in which an access need ends."""
        step_free, mode = only_wheelchair and self.trip.step_free, self.trip.mode
        self.access = "step_free" if step_free else None
        changed = {"step_free": step_free, "mode": "walk" if mode == "wheelchair" else mode}
        self.keep(self.trip.model_copy(update=changed))

    def plans(self) -> Plans:
        """Trips and tours are replaced, never changed in place, so this stays as it is."""
        focus: Focus = "tour" if self.focus != "trip" and self.follows_tour else self.focus
        return Plans.model_construct(focus=focus, trip=self.trip, tour=self.tour)

    def remember(self, before: Plans) -> None:
        """Let "undo" go back to `before`, if that differs and had something to show."""
        is_whole = bool(before.focus == "tour" and before.tour) or not before.trip.gap()
        if is_whole and (before.trip, before.tour) != (self.trip, self.tour):
            self.earlier = [*self.earlier, before][-UNDO_DEPTH:]

    def give_up_doubts(self) -> None:
        """Forget the trip's places that were asked about, once the talk has moved on."""
        if self.trip.doubt:
            sought = tuple(each for each in self.trip.unsettled if not each.problem)
            self.trip = self.trip.model_copy(update={"unsettled": sought})

    def recent_places(self) -> list[Place]:
        """What "there" may be, the likeliest first."""
        places = (self.spoken_of, self.trip.destination, self.trip.origin, self.lodging)
        return list(dict.fromkeys(filter(None, places)))

    def in_view(self) -> list[Place]:
        """The places of the last answer and of the plan, the likeliest to be meant first."""
        trip, tour = self.trip, self.tour if self.follows_tour else None
        planned = (*tour.stops, tour.end, tour.origin) if tour else (trip.destination, *trip.via, trip.origin)
        around = self.search.near if self.search else None
        return list(
            dict.fromkeys(filter(None, (self.spoken_of, *planned, around, self.lodging, *self.mentioned)))
        )

    def listed_places(self) -> list[Place]:
        """The listed places that were found or suggested. Candidates for a name are left out."""
        return [item.place for item in self.listed if item.place and item.id]

    def note_mentioned(self) -> None:
        """So that "the church" is still known when the plan has moved on."""
        stops = self.tour.stops if self.tour else []
        self.mentioned = [place for place in self.in_view() if place.name and place not in stops][:_MENTIONED]
        self.shown = list(dict.fromkeys((*self.listed_places(), *self.shown)))[:_SHOWN]

    def _hold_access(self, draft: Draft) -> None:
        if draft.mode == "wheelchair":
            self.access = "wheelchair"
        elif draft.step_free:
            self.access = self.access or "step_free"
        if self.access == "wheelchair" and draft.mode == "walk":
            draft.mode, draft.pace_kmh = "wheelchair", None
        if self.access and draft.mode != "wheelchair":
            draft.step_free = True
