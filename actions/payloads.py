"""What a reply holds in `custom`, for front ends to draw. docs/chat.md describes the fields."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from actions.commands import Command
from engine.base.geo import Place

Json = dict[str, Any]
Why = Literal["off_topic", "not_understood", "unavailable", "no_plan", "language"]
# A message that asks for several things gets the first of their kinds.
Kind = Literal[
    "emergency",
    "question",
    "no_route",
    "tour",
    "route",
    "events",
    "trails",
    "places",
    "spots",
    "streets",
    "place",
    "note",
    "notes",
    "transit_report",
    "transit_status",
    "transit_opinion",
    "handoff",
    "directions",
    "explanation",
    "route_answer",
    "answer",
    "smalltalk",
    "out_of_scope",
]


class Payload(NamedTuple):
    """`content` is an operation's result, or a dataclass beside the action. Its fields go into `custom`.

    `again` asks for the same content. It stores nothing, and leaves nothing to an open question.
    """

    kind: Kind
    content: object
    again: Command | None = None


class Button(TypedDict):
    """A quick reply. Choosing it sends `payload` as the next message."""

    title: str
    payload: str


class Message(TypedDict):
    """One of a turn's messages, as Rasa's REST channel gives them. Exactly one has `custom`."""

    recipient_id: str
    text: NotRequired[str]
    buttons: NotRequired[list[Button]]
    custom: NotRequired[Json]


@dataclass
class Asked:
    """`candidates` are in the order of the first buttons."""

    field: Literal[
        "origin",
        "destination",
        "via",
        "avoid",
        "word",
        "change",
        "note",
        "note_place",
        "confirm",
        "lodging",
        "meaning",
    ]
    reason: Literal["missing", "unknown", "ambiguous", "doubtful"] = "missing"
    said: str | None = None
    candidates: Sequence[Place] = ()


@dataclass
class Talk:
    """After the topics `restart` and `forget` there is no trip, so clear the map."""

    topic: str


@dataclass
class Declined:
    reason: Why
