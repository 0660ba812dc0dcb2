"""What visitors do with notes: check, write, read and report them."""

from datetime import datetime
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from engine.base.caller import Caller
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.language.wording import wording
from engine.live.notes import Area, Note
from engine.notes.checker import note_text
from engine.notes.errors import NoteLengthError, TooManyNotesError, UnknownNoteError
from engine.notes.kinds import kinds
from engine.notes.lifecycle import may_appeal
from engine.notes.nearby import newest_notes, notes_near, notes_on_lines, walked_lines, warns
from engine.notes.verdict import Method, Status, Verdict
from engine.operations.registry import operation
from engine.routing.route import Route

__all__ = [
    "NoteLengthError",
    "TooManyNotesError",
    "UnknownNoteError",
    "note_text",
]

_MISPLACED = ("far", "absent", "thin_map", "off_street", "outside", "unclear", "no_similar_neighbour")

Lat = Annotated[float, Field(ge=-90, le=90)]
Lon = Annotated[float, Field(ge=-180, le=180)]


class InLanguage(BaseModel):
    """`language` is that of the reasons and of street names."""

    model_config = ConfigDict(allow_inf_nan=False)

    language: Language = "en"


class Pin(InLanguage):
    lat: Lat
    lon: Lon

    @property
    def place(self) -> Place:
        return Place(lat=self.lat, lon=self.lon)


class NewNote(Pin):
    text: str


class CheckRequest(NewNote):
    method: Method | None = None


class NoteId(InLanguage):
    note_id: str


class MoveRequest(NoteId, Pin):
    pass


class Box(BaseModel):
    west: Lon = -180
    south: Lat = -90
    east: Lon = 180
    north: Lat = 90

    @property
    def area(self) -> Area:
        return Area.of_box(self.west, self.south, self.east, self.north)


class NewestRequest(Box):
    limit: int = Field(default=100, ge=1, le=500)


class NearRequest(BaseModel):
    place: Place
    limit: int = Field(default=5, ge=1, le=100)


class AlongRequest(BaseModel):
    """Each line is a list of (lon, lat)."""

    lines: list[Annotated[list[tuple[float, float]], Field(min_length=1)]]
    limit: int = Field(default=5, ge=0, le=100)

    @classmethod
    def of(cls, route: Route, limit: int) -> "AlongRequest":
        return cls.model_construct(lines=[line.tolist() for line in walked_lines(route)], limit=limit)


class Checked(BaseModel):
    verdict: Status
    category: str
    reason: str
    reason_code: str


class ShownNote(BaseModel):
    """`text` is a stranger's: show it as text. A report that waits has none. `date` is only a day."""

    id: str
    text: str | None
    lat: float
    lon: float
    category: str
    date: str
    blocked: Literal["reported", "confirmed"] | None

    @property
    def place(self) -> Place:
        return Place(lat=self.lat, lon=self.lon)


class OwnNote(ShownNote):
    """For its author, or the operator. Its `verdict` is accept if it is public, and review while it waits.

    `vetted` is what the checks made of it. `misplaced` says that another spot may suit it, and `may_appeal`
    that a review can be asked for.
    """

    text: str
    verdict: Status
    vetted: Status
    reason: str
    reason_code: str
    misplaced: bool
    may_appeal: bool


class NoteList(BaseModel):
    notes: list[ShownNote]


class OwnNotes(BaseModel):
    notes: list[OwnNote]


class RouteNotes(BaseModel):
    """Each in the order of the route. `blocked` are the reports that no closure has confirmed."""

    blocked: list[ShownNote]
    others: list[ShownNote]


class Erased(BaseModel):
    count: int


class Reported(BaseModel):
    reported: str


# The other methods load libraries for seconds on their first use.
@operation("POST /api/notes/check", token=lambda request: request.method not in (None, "default"))
def check_note(city: LiveCity, request: CheckRequest) -> Checked:
    """Vet a text at a position, and store nothing."""
    verdict = city.notes.checker.check(request.text, request.place, request.method)
    reason = _explained(verdict, request.language)
    return Checked(verdict=verdict.status, category=verdict.kind, reason=reason, reason_code=verdict.reason)


@operation("POST /api/notes", status=201)
def add_note(city: LiveCity, request: NewNote, caller: Caller) -> OwnNote:
    """Add a note. By default it waits for the operator's approval."""
    return in_full(city, city.notes.add(caller, request.text, request.place), request.language)


@operation("GET /api/notes/own")
def own_notes(city: LiveCity, request: InLanguage, caller: Caller) -> OwnNotes:
    """List one's own notes, newest first."""
    return OwnNotes(notes=[in_full(city, note, request.language) for note in city.notes.own(caller)])


@operation()
def move_note(city: LiveCity, request: MoveRequest, caller: Caller) -> OwnNote:
    """Move one's note, which is then vetted and approved anew."""
    return in_full(city, city.notes.move(caller, request.note_id, request.place), request.language)


@operation()
def appeal_note(city: LiveCity, request: NoteId, caller: Caller) -> OwnNote:
    """Ask the operator to look at one's note that vetting rejected."""
    return in_full(city, city.notes.appeal(caller, request.note_id), request.language)


@operation("DELETE /api/notes/own/{note_id}")
def delete_note(city: LiveCity, request: NoteId, caller: Caller) -> OwnNote:
    """Erase one's note."""
    return in_full(city, city.notes.delete(request.note_id, caller), request.language)


@operation()
def delete_all_notes(city: LiveCity, request: InLanguage, caller: Caller) -> Erased:
    """Erase all of one's notes in this city."""
    return Erased(count=city.notes.forget(caller))


@operation("POST /api/notes/{note_id}/report")
def report_note(city: LiveCity, request: NoteId, caller: Caller) -> Reported:
    """Put a public note before the operator."""
    city.notes.report(caller, request.note_id)
    return Reported(reported=request.note_id)


@operation("GET /api/notes")
def list_notes(city: LiveCity, request: NewestRequest) -> NoteList:
    """List the newest public notes in a box."""
    return NoteList(notes=_public(city, newest_notes(city.note_store, request.area, request.limit)))


@operation()
def notes_near_place(city: LiveCity, request: NearRequest) -> NoteList:
    """List the public notes around a place, nearest first."""
    return NoteList(notes=_public(city, notes_near(city.note_store, request.place, request.limit)))


@operation()
def notes_along_route(city: LiveCity, request: AlongRequest) -> RouteNotes:
    """List every report of a blocked way on a route, and the newest other notes beside it."""
    found = notes_on_lines(city.note_store, [np.array(line) for line in request.lines], request.limit)
    return RouteNotes(blocked=_public(city, found.blocked), others=_public(city, found.others))


def notes_are_on(city: LiveCity) -> bool:
    return city.note_store.shown


def in_full(city: LiveCity, note: Note, language: Language) -> OwnNote:
    has_a_place = note.kind in kinds() and kinds()[note.kind].fits != "nowhere"
    return OwnNote.model_validate(
        dict(_public(city, [note])[0])
        | {
            "text": note.text,
            "verdict": note.status,
            "vetted": note.vetted,
            "reason": _explained(note, language),
            "reason_code": note.reason,
            "misplaced": has_a_place and note.reason in _MISPLACED and note.status != "accept",
            "may_appeal": may_appeal(note),
        }
    )


def _public(city: LiveCity, notes: list[Note]) -> list[ShownNote]:
    return [
        ShownNote(
            id=note.id,
            text=note.text if note.status == "accept" else None,
            lat=round(note.lat, 5),
            lon=round(note.lon, 5),
            category=note.kind,
            date=datetime.fromtimestamp(note.created, city.timezone).date().isoformat(),
            blocked=_blocked(note),
        )
        for note in notes
    ]


def _blocked(note: Note) -> Literal["reported", "confirmed"] | None:
    return "confirmed" if note.closure else "reported" if warns(note) else None


def _explained(verdict: Verdict | Note, language: Language) -> str:
    words = wording(language)
    name = kinds()[verdict.kind].name(language) if verdict.kind in kinds() else verdict.kind
    reason = "place_here" if verdict.reason == "place" and (verdict.metres or 0) < 10 else verdict.reason
    return words(f"reason.{reason}", kind=name, distance=words.metres(verdict.metres or 0))
