"""What the operator does with notes."""

from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from engine.base.geo import Place
from engine.base.settings import NotesMode
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.live.notes import Area, Note
from engine.notes.export import CONTENT_TYPES, Format, export
from engine.notes.kinds import kinds
from engine.notes.teaching import read_examples
from engine.notes.verdict import Status
from engine.operations.closures import Removed, closure_end
from engine.operations.notes import Box, InLanguage, NoteId, OwnNote, in_full
from engine.operations.registry import Download, operation
from engine.tables import ReadOptions
from engine.text.fold import fold

CLOSED_DAYS = 7
NEAR_M = 300


class QueueRequest(Box, InLanguage):
    """`search` wants all its words in the text, or is an id. `near`, a name or LAT,LON, replaces the box."""

    status: Literal["queue"] | Status = "queue"
    search: str = Field(default="", max_length=200)
    near: str = Field(default="", max_length=200)
    radius_m: float = Field(default=NEAR_M, gt=0, le=50_000, description="Beyond the edge of `near`.")
    offset: int = Field(default=0, ge=0)
    limit: int = Field(default=100, ge=1, le=1000)


class ModeratedNote(OwnNote):
    """`reports` counts the visitors who have objected to it."""

    street: str | None
    reports: int
    closure: str | None


class QueuePage(BaseModel):
    """`total` counts all the pages."""

    notes: list[ModeratedNote]
    total: int
    mode: NotesMode


class Decision(NoteId):
    """`confirm` closes a way until a time, which is the city's if it has no zone.

    With `seen_at`, a note that its author has moved from there since is not approved.
    """

    model_config = ConfigDict(extra="forbid")

    action: Literal["accept", "reject", "confirm"]
    until: datetime | None = None
    radius_m: float = Field(default=0, ge=0, le=1_000)
    seen_at: Place | None = None


class DecidedNote(ModeratedNote):
    closed_m: int | None = None
    until: str | None = None


class ExportRequest(BaseModel):
    format: Format = "geojson"
    status: Literal["all"] | Status = "accept"


class TeachRequest(BaseModel):
    """With no files, only the built-in examples remain."""

    files: list[Path]
    encoding: str | None = None


class Taught(BaseModel):
    reports: list[str]
    counts: dict[str, int]


@operation("GET /api/notes/moderation", token=True)
def note_queue(city: LiveCity, request: QueueRequest) -> QueuePage:
    """List a page of the queue, the most urgent first, or of the newest notes with a verdict."""
    store, area = city.note_store, request.area
    if request.near.strip():
        place = city.places.resolve(request.near, language=request.language)
        area = Area.around(place, place.radius_m + request.radius_m)
    words = fold(request.search).split()
    ids = [
        id
        for id, text in store.listed(area, request.status)
        if words == [id] or all(word in fold(text) for word in words)
    ]
    page = store.by_ids(ids[request.offset :][: request.limit])
    notes = [_moderated(city, note, request.language) for note in page]
    return QueuePage(notes=notes, total=len(ids), mode=city.notes.publishing.mode)


@operation("POST /api/notes/moderation/{note_id}", token=True)
def decide_note(city: LiveCity, request: Decision) -> DecidedNote:
    """Accept or reject a note, or close the way that it reports as blocked."""
    if request.action != "confirm":
        note = city.notes.decide(request.note_id, request.action, request.seen_at)
        return DecidedNote(**dict(_moderated(city, note, request.language)))
    until = closure_end(city, request.until or city.now() + timedelta(days=CLOSED_DAYS))
    note, metres = city.notes.confirm(request.note_id, until, request.radius_m, request.seen_at)
    told = dict(_moderated(city, note, request.language))
    return DecidedNote(**told, closed_m=round(metres), until=until.isoformat("T", "minutes"))


@operation("DELETE /api/notes/moderation/{note_id}", token=True)
def erase_note(city: LiveCity, request: NoteId) -> Removed:
    """Erase anyone's note. A closure that confirmed it stays."""
    return Removed(removed=city.notes.delete(request.note_id, None).id)


@operation("GET /api/notes/export", token=True, files=tuple(CONTENT_TYPES.values()))
def export_notes(city: LiveCity, request: ExportRequest) -> Download:
    """Give the public notes, or others, as GeoJSON or CSV."""
    store, statuses = city.note_store, get_args(Status) if request.status == "all" else [request.status]
    notes = [note for status in statuses for note in store.within(store.area, status)]
    content = export(notes, request.format, city.timezone)
    return Download(content, CONTENT_TYPES[request.format], f"notes.{request.format}")


@operation(token=True)
def teach_notes(city: LiveCity, request: TeachRequest) -> Taught:
    """Learn from files of labelled texts, in place of any given before."""
    options = ReadOptions(encoding=request.encoding)
    examples, reports = read_examples(request.files, options) if request.files else ({}, [])
    city.notes.checker.teach(examples)
    return Taught(reports=list(map(str, reports)), counts=dict(Counter(examples.values()).most_common()))


def note_kinds() -> dict[str, str]:
    """Each category's name, by its id. They are the same in every city."""
    return {kind.id: kind.name("en") for kind in kinds().values()}


def _moderated(city: LiveCity, note: Note, language: Language) -> ModeratedNote:
    street = city.places.street_at(note.place, language)
    more = {"street": street, "reports": note.reports, "closure": note.closure}
    return ModeratedNote.model_validate(dict(in_full(city, note, language)) | more)
