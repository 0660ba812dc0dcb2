"""What a message can mean. A message is a list of commands, one for each clause.

A command does not know the conversation: "there", "stop 2" and "Monday at 8" are values, which the actions
resolve. One that has no action yet is quoted back as not honoured.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, SerializerFunctionWrapHandler, model_serializer

from engine.base.clock import Moment
from engine.base.geo import Place
from engine.language.codes import Language
from engine.language.times import When
from engine.operations.along import Thing
from engine.operations.describing import Topic
from engine.operations.routes import Mode
from engine.operations.transit import Kept

Words = Annotated[str, Field(max_length=2000)]
Form = Literal[
    "name", "nearest", "point", "here", "there", "item", "next_item", "all_items", "start", "end", "lodging"
]
Pointing = Literal["that", "one"]  # back at what was shown: "that cafe", "the Kluuvi one"
Role = Literal[
    "origin", "destination", "end", "via", "avoid", "drop", "swap", "near", "visited", "like", "stay"
]
Change = Literal[
    "reverse",
    "onward",  # from where the last trip ends
    "shorter",
    "longer",
    "no_limit",
    "no_stops",
    "no_wishes",
    "only",  # no stop but those that were named
    "any_order",
    "other_way",  # back by other streets
    "others",  # another route, other sights
    "closer",
    "top",  # the must-sees
    "more_stops",
    "fewer_stops",
    "whole_day",
    "with_meal",
    "earlier",
    "later",
    "first_run",
    "last_run",
]
RouteTopic = Literal[
    "why",
    "duration",
    "distance",
    "arrival",
    "departure",
    "slope",
    "stairs",
    "surface",
    "lighting",
    "shade",
    "parks",
    "traffic",
    "cycle_tracks",
    "ferry",
    "tunnels",
    "other",
]
TIME_TOPICS = {"duration", "distance", "arrival", "departure"}  # which a route's summary answers
PlaceTopic = Topic
Pace = float | Literal["slow", "fast"]  # km/h


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class PlaceRef(Value):
    """A place as it was spoken of. Without a role it answers the open question, or fills a free end.

    `words` are its name or, for `nearest`, its kind. `number` counts an `item` of the last list, from the
    end if below zero. A `destination` is somewhere to go now, and an `end` is where a tour finishes.
    """

    form: Form = "name"
    words: Words = ""
    number: int | None = None
    point: Place | None = None
    role: Role | None = None
    near: "PlaceRef | None" = None  # "a cafe near the cathedral"
    share: float | None = Field(default=None, ge=0, le=1)  # how far along the way: 0.5 for "halfway"
    time: When | None = None  # of a stop: "coffee at half past three"
    minutes: float | None = Field(default=None, gt=0, le=720)  # to spend at a stop
    # The stops that this one follows and precedes. They outrank a `share`.
    # After `all_items` is amid them: "between the two".
    after: "PlaceRef | None" = None
    before: "PlaceRef | None" = None
    # Of a kind: "another cafe", "only one cafe", or one stop with the kind before it: "with buns", "or tea".
    # Of an item: "stop 2" counts the plan's stops, whatever was listed since.
    among: Literal["another", "only", "same", "either", "stops"] | None = None
    points: Pointing | None = None

    @property
    def sides(self) -> "list[tuple[PlaceRef, bool]]":
        """The stops that it is ordered by, each with whether it comes after that one."""
        return [(other, other is self.after) for other in (self.after, self.before) if other]

    @property
    def called(self) -> tuple[Form, str, int | None]:
        """What two mentions of one place in a message share."""
        return self.form, self.words, self.number

    @classmethod
    def at(cls, point: Place, role: Role | None = None) -> "PlaceRef":
        return cls(form="point", point=point, role=role)


class Wish(Value):
    """`word` is a quality's id or any word as typed. `more` is for "greener"."""

    word: Words
    role: Literal["want", "avoid", "drop"] = "want"
    strength: float = Field(default=1, ge=0.1, le=10)
    more: bool = False
    said: Words = ""


class Length(Value):
    """A `limit` must be kept, a `target` filled. A missing role or unit is that of what it changes."""

    amount: float
    unit: Literal["minutes", "km"] | None = None
    role: Literal["limit", "target", "more", "less"] | None = None


class Ride(Value):
    """A line or a kind of vehicle, as in "by bus" and "avoid the 20"."""

    words: Words
    role: Literal["want", "avoid", "drop"] = "want"


class NoteRef(Value):
    """One of the sender's notes: by id, by its place in the last list, or by what it is about."""

    id: Words | None = None
    number: int | None = None
    about: Words | None = None


class Clause(Value):
    """`said` is the clause as typed. It is quoted back, or handed to an operation, but never searched."""

    said: Words = ""

    @model_serializer(mode="wrap")
    def _with_name(self, plain: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {"do": getattr(self, "do", None), **plain(self)}  # also when defaults are left out


class Details(Clause):
    """All that can be said of a trip, a tour or a search."""

    places: tuple[PlaceRef, ...] = ()
    wishes: tuple[Wish, ...] = ()
    kinds: tuple[Wish, ...] = ()  # of places, wanted or left out: "museums, but no churches"
    filters: tuple[Wish, ...] = ()  # on places: "open now", "with outdoor seating"
    lengths: tuple[Length, ...] = ()
    rides: tuple[Ride, ...] = ()
    changes: tuple[Change, ...] = ()
    mode: Mode | None = None
    not_mode: Mode | None = None
    step_free: bool | Literal["stairs"] | None = None  # "stairs" only dislikes them, and tells of no need
    pace: Pace | None = None
    loop: bool | None = None
    depart: When | None = None
    arrive: When | None = None
    when: When | None = None  # whichever of the two the plan goes by: "make it 5:15"

    @property
    def given(self) -> set[str]:
        """The names of the details that it holds, and each of its changes."""
        names = Details.model_fields.keys() - {"said", "changes"}
        return {name for name in names if getattr(self, name) not in (None, ())} | set(self.changes)

    def having(self, *roles: Role | None) -> list[PlaceRef]:
        return [place for place in self.places if place.role in roles]


class Edit(Details):
    """Change what is in focus, or the `subject` that the words name. With `new`, start another."""

    do: Literal["edit"] = "edit"
    subject: Literal["trip", "tour", "sights"] | None = None
    new: bool = False
    is_asked: bool = False  # as a question, which leaves what it can as it is: "how long to X?"
    count: int | None = Field(default=None, ge=1, le=100)  # of stops or sights


class SetTrip(Clause):
    """Set fields of a reported trip to exact values: a tap on the map, a button, a shared link."""

    do: Literal["set_trip"] = "set_trip"
    values: dict[str, JsonValue]


class Find(Details):
    """Sights to see next, the streets most like a wish, or places by `words` such as "vegan lunch"."""

    do: Literal["find"] = "find"
    what: Literal["sights", "streets", "places", "events"]
    words: Words = ""
    along_route: bool = False
    count: int | None = Field(default=None, ge=1, le=100)


class AskRoute(Clause):
    do: Literal["ask_route"] = "ask_route"
    topics: tuple[RouteTopic, ...]
    place: PlaceRef | None = None  # "do we pass the Duomo?"
    wishes: tuple[Wish, ...] = ()  # "is it safe?"
    by: When | None = None  # "will we be back by five?"
    things: tuple[Thing, ...] = ()  # "where is the lift?"; those that `said` names are added
    mode: Mode | None = None  # with `pace`, what it supposes: "how long would it be on foot?"
    pace: Pace | None = None


class AskPlace(Clause):
    do: Literal["ask_place"] = "ask_place"
    place: PlaceRef | None = None
    topics: tuple[PlaceTopic, ...] = ("about",)
    wishes: tuple[Wish, ...] = ()  # "is Punavuori safe at night?"
    when: When | None = None


class AskTransit(Clause):
    """The transit reader finds the lines and stops in `words`."""

    do: Literal["ask_transit"] = "ask_transit"
    topic: Literal["status", "opinion", "departures"] = "status"
    words: Words = ""
    place: PlaceRef | None = None
    towards: Words = ""  # a stop
    when: When | None = None
    run: Literal["first_run", "last_run"] | None = None


class AskNotes(Clause):
    do: Literal["ask_notes"] = "ask_notes"
    scope: Literal["own", "route", "place"] = "place"
    place: PlaceRef | None = None


class AskProduct(Clause):
    do: Literal["ask_product"] = "ask_product"
    topic: Literal["help", "privacy"] = "help"


class Pick(Clause):
    """Take an item of the last list. A `bare` number may also be a length or a line.

    A button carries its `item`, since there may be a later list by the time that it is pressed.
    """

    do: Literal["pick"] = "pick"
    number: int
    item: "Command | None" = None
    bare: bool = False
    among: Literal["stops"] | None = None


class PickRoute(Clause):
    """Take a route of the trip whose key is `of`, or else of the present one."""

    do: Literal["pick_route"] = "pick_route"
    number: int
    of: Words | None = None


class Guide(Clause):
    """Give the route's steps. `what_next` is the next step while guiding, and else asks for sights."""

    do: Literal["guide"] = "guide"
    step: Literal["all", "next", "what_next", "previous", "again", "to_start"] = "all"


class Steer(Clause):
    do: Literal[
        "affirm",
        "deny",
        "never_mind",
        "undo",
        "show",
        "show_tour",
        "show_route",
        "share_position",
        "start_over",
        "forget_me",
    ]


class HandOff(Clause):
    do: Literal["hand_off"] = "hand_off"
    to: Literal["link", "gpx", "maps_app"] = "link"


class Stay(Clause):
    """Where the user is staying, which a `lodging` stands for from then on."""

    do: Literal["stay"] = "stay"
    place: PlaceRef | None = None


class SetLanguage(Clause):
    """Without a language, it is one that we lack."""

    do: Literal["set_language"] = "set_language"
    language: Language | None = None


class AddNote(Clause):
    """The words of a draft were not given as a note's, so the user is asked first."""

    do: Literal["add_note"] = "add_note"
    words: Words = ""
    is_draft: bool = False
    place: PlaceRef | None = None


class ChangeNote(Clause):
    do: Literal["change_note"] = "change_note"
    how: Literal["move", "appeal", "delete", "delete_all", "report"]
    note: NoteRef = NoteRef()
    place: PlaceRef | None = None


class Report(Clause):
    """A rider's news of a line or a stop. `earlier` is what they said before being asked which.

    With `corrects`, the words name the line that their last report was meant for.
    """

    do: Literal["report"] = "report"
    words: Words = ""
    earlier: Words = ""
    corrects: Kept | None = None
    withdraws: bool = False  # all of their reports


class TakeTrail(Details):
    """One of the operator's trails, which with `asks` is only told of. Without an id, list them."""

    do: Literal["take_trail"] = "take_trail"
    id: Words | None = None
    asks: bool = False


class ListEvents(Clause):
    """The operator's events, by exact values, or the one with this id."""

    do: Literal["list_events"] = "list_events"
    id: Words | None = None
    starts: Moment | None = None
    ends: Moment | None = None
    words: tuple[Words, ...] = ()
    near: Place | None = None
    skip: int = 0
    count: int | None = None


class GiveAnswer(Clause):
    """One of the operator's answers to common questions."""

    do: Literal["give_answer"] = "give_answer"
    id: Words = ""


class Emergency(Clause):
    do: Literal["emergency"] = "emergency"


class SmallTalk(Clause):
    do: Literal["small_talk"] = "small_talk"
    topic: Literal["greet", "thank", "goodbye"]


class Unused(Clause):
    """No instruction (`background`), one that we have no means for (`cannot`), or one not understood."""

    do: Literal["background", "cannot", "unsure"]
    guesses: tuple["Command", ...] = ()  # what it may have meant, to ask with buttons


Command = Annotated[
    Edit
    | SetTrip
    | Find
    | AskRoute
    | AskPlace
    | AskTransit
    | AskNotes
    | AskProduct
    | Pick
    | PickRoute
    | Guide
    | Steer
    | HandOff
    | Stay
    | SetLanguage
    | AddNote
    | ChangeNote
    | Report
    | TakeTrail
    | ListEvents
    | GiveAnswer
    | Emergency
    | SmallTalk
    | Unused,
    Field(discriminator="do"),
]
Pick.model_rebuild()
Unused.model_rebuild()
