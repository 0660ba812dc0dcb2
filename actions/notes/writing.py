"""Adding a note, and what its author can do with it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions.commands import AddNote, AskNotes, ChangeNote, NoteRef, PlaceRef, Steer
from actions.notes.drafting import offer_note, place_in
from actions.notes.reading import list_own, require_notes
from actions.payloads import Asked, Payload
from actions.places import named, require, with_place
from actions.reply import shortened
from actions.state.conversation import Item, Question, nth
from actions.turn import HaltError, Turn
from engine.base.geo import Place
from engine.operations import notes
from engine.operations.notes import InLanguage, NoteId, OwnNote
from engine.operations.sentences import locates, names_in, without_asides
from engine.operations.words import is_about


@dataclass
class KeptNote:
    """`note` is None when nothing was stored, or after a deletion. `deleted` are the ids of those erased."""

    note: OwnNote | None
    deleted: Sequence[str] = ()


_ELSEWHERE_M = 100  # a place that a note names, and that is further from its author
NO_NOTE = Payload("note", KeptNote(None))


def add_note(turn: Turn, command: AddNote) -> Payload:
    require_notes(turn)
    reply = turn.reply
    try:
        text = notes.note_text(without_asides(command.words) if command.is_draft else command.words)
    except notes.NoteLengthError as error:
        reply.say(
            "notes.too_long" if error.length else "notes.ask_text", length=error.length, most=error.most
        )
        place = command.place or (turn.position and PlaceRef.at(turn.position))
        turn.state.question = Question(expects="words", command=AddNote(place=place))
        reply.button(reply.words("notes.cancel"), Steer(do="deny"))
        return Payload("question", Asked("note"))
    if command.is_draft:
        likely = _where(turn, command) if command.place else place_in(turn, text) or turn.position
        return offer_note(turn, command.model_copy(update={"words": text}), likely)
    spot = _where(turn, command) if command.place else _unsaid_place(turn, command, text)
    try:
        request = notes.NewNote(text=text, lat=spot.lat, lon=spot.lon, language=turn.language)
        note = notes.add_note(turn.city, request, turn.caller)
    except notes.TooManyNotesError as error:
        return tell_limit(turn, error)
    return _tell_verdict(turn, note, spot)


def _unsaid_place(turn: Turn, command: AddNote, text: str) -> Place:
    """Where its author is, or "in" the place that it names. Of any other name, they are asked."""
    here, other = turn.position, place_in(turn, text)
    name = "".join(each.words for each in names_in(turn.city, text)[-1:])
    is_there = name and (locates(text, name) or not (here or name.islower()))
    if other and is_there and not (here and other.metres_to(here) <= _ELSEWHERE_M):
        return other
    if here and not (other and other.metres_to(here) > _ELSEWHERE_M):
        return here
    likely = [other, here] if here else [other, *turn.state.recent_places()]
    return _ask_where(turn, command, list(dict.fromkeys(filter(None, likely))))


def change_note(turn: Turn, command: ChangeNote) -> Payload:
    city, reply, caller = turn.city, turn.reply, turn.caller
    own = notes.own_notes(city, InLanguage(language=turn.language), caller).notes
    if command.how == "delete_all" and own:
        if not turn.is_explicit:
            reply.say("notes.ask_delete_all", count=len(own))
            return turn.confirm(ChangeNote(how="delete_all"), reply.words("notes.delete_all"))
        reply.say("notes.deleted_all", count=notes.delete_all_notes(city, InLanguage(), caller).count)
        turn.state.last_note, turn.state.listed = None, []
        return Payload("note", KeptNote(None, [note.id for note in own]))
    if command.how in ("move", "appeal"):
        require_notes(turn)
    note, is_guess = _meant(turn, command, own), bool(command.note.about)
    command = command.model_copy(update={"note": NoteRef(id=note.id)})
    request = NoteId(note_id=note.id, language=turn.language)
    if command.how == "move":
        spot = _where(turn, command)
        move = notes.MoveRequest(**dict(request), lat=spot.lat, lon=spot.lon)
        try:
            return _tell_verdict(turn, notes.move_note(city, move, caller), spot)
        except notes.TooManyNotesError as error:
            return tell_limit(turn, error)
    if command.how == "appeal":
        note = notes.appeal_note(city, request, caller)
        outcomes = {
            "review": "notes.review_asked",
            "accept": "notes.review_needless",
            "reject": "notes.review_done",
        }
        reply.say("reason.outside" if note.reason_code == "outside" else outcomes[note.verdict])
        turn.state.last_note = note.id
        return Payload("note", KeptNote(note))
    if is_guess or not turn.is_explicit:
        reply.say("notes.ask_delete", text=shortened(note.text))
        return turn.confirm(command, reply.words("notes.delete"))
    reply.say("notes.deleted", text=shortened(notes.delete_note(city, request, caller).text))
    turn.state.last_note, turn.state.listed = None, []
    return Payload("note", KeptNote(None, [note.id]))


def tell_limit(turn: Turn, error: notes.TooManyNotesError) -> Payload:
    turn.reply.cannot(f"notes.limit_{error.limit}", most=error.most)
    if error.limit == "in_all":
        turn.reply.button(turn.reply.words("notes.show_mine"), AskNotes(scope="own"))
    return NO_NOTE


def _meant(turn: Turn, command: ChangeNote, own: list[OwnNote]) -> OwnNote:
    """The sender's note that is meant. Else it halts with the list to choose from."""
    said, by_id = command.note, {note.id: note for note in own}
    if said.id and said.id not in by_id:
        turn.reply.say("notes.gone")
        raise HaltError(NO_NOTE)
    if said.number:  # it counts in the list that the user last saw, but "the last" is the newest
        item = nth(turn.state.listed, said.number)
        wanted = own[0].id if own and said.number == -1 else item and item.id
    else:
        latest = None if command.how == "delete" or said.about else turn.state.last_note
        fitting = [note for note in own if said.about and is_about(note.text, said.about)] or own
        wanted = said.id or (fitting[0].id if len(fitting) == 1 else latest)
    if wanted in by_id:
        return by_id[wanted]
    payload = list_own(turn, command if own else None)
    if own:
        turn.reply.say("notes.which")
    raise HaltError(payload)


def _where(turn: Turn, command: AddNote | ChangeNote) -> Place:
    """Halts with a question if the command does not say."""
    said = command.place
    if said and (said.form != "here" or turn.position):
        try:
            return require(turn, command, said, "origin")
        except HaltError as halt:
            assert isinstance(halt.payload.content, Asked)
            halt.payload.content.field = "note_place"
            raise
    return _ask_where(turn, command, turn.state.recent_places())


def _ask_where(turn: Turn, command: AddNote | ChangeNote, places: list[Place]) -> Place:
    turn.reply.say("notes.ask_where")
    items = [Item(command=with_place(command, PlaceRef.at(place)), place=place) for place in places]
    turn.offer(items, [turn.reply.words.place(place) for place in places])
    turn.state.question = Question(expects="place", command=command)
    raise HaltError(Payload("question", Asked("note_place", candidates=places)))


def _tell_verdict(turn: Turn, note: OwnNote, place: Place) -> Payload:
    reply, words, this = turn.reply, turn.reply.words, NoteRef(id=note.id)
    # The reason is of use only to an author who can act on it.
    outcome = "waits" if note.verdict == "review" and not note.misplaced else note.verdict
    reply.say(f"notes.{outcome}", place=words.place(named(turn, place)), reason=note.reason)
    if note.blocked:
        reply.say("notes.warns")
    if note.misplaced:
        reply.button(words("notes.move"), ChangeNote(how="move", note=this))
    if note.may_appeal:
        reply.say("notes.may_appeal")
        reply.button(words("notes.ask_review"), appeal := ChangeNote(how="appeal", note=this))
        turn.propose(appeal)
    reply.button(words("notes.delete"), ChangeNote(how="delete", note=this))
    turn.state.last_note, turn.state.listed, turn.state.spoken_of = note.id, [], named(turn, place)
    return Payload("note", KeptNote(note))
