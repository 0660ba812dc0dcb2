"""A note out of what the user has told: "the lift is out, can you make a note of that?"."""

from collections.abc import Sequence

from actions.commands import AddNote, Command, Edit, PlaceRef, Report, Steer, Unused
from actions.payloads import Asked, Payload
from actions.places import named, places_called
from actions.state.conversation import Question
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.sentences import names_in, stop_kind_in
from engine.operations.transit import TransitWords, is_of_the_street, transit_subjects


def with_drafts(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """A note gets the words or the place that it lacks from the rest of the message, or from the last one."""
    waiting = turn.question.command if turn.question else None
    placings = [each for each in commands if isinstance(each, Edit) and _is_only_a_place(each)][:1]
    place = placings[0].places[0].model_copy(update={"role": None}) if placings else None
    notes = [each for each in commands if isinstance(each, AddNote) and each.said]
    if not notes:
        is_drafted = isinstance(waiting, AddNote) and turn.question and turn.question.confirms
        return (is_drafted and _redrafted(_told_before(waiting), commands, place)) or [
            _drafted(turn, each) for each in commands
        ]
    note = max(notes, key=lambda each: bool(each.words))
    reports = [each for each in commands if isinstance(each, Report)]
    if not note.words and any(_names_transit(turn, each) for each in reports):
        return [each for each in commands if each not in notes]  # to note that is to report it
    told = " ".join(each.said for each in reports) or _told_before(waiting) or _remark_before(commands, note)
    whole = AddNote(
        words=note.words or told.strip(" ,、，")[:2000],
        is_draft=bool(told) and not note.words,
        place=note.place or place or (waiting.place if isinstance(waiting, AddNote) else None),
        said=note.said,
    )
    used = [*placings * (not note.place), *(each for each in reports if not _names_transit(turn, each))]
    return [whole if each is note else each for each in commands if each not in used]


def _drafted(turn: Turn, command: Command) -> Command:
    """A report of something in the street, such as a broken lamp, becomes the draft of a note."""
    if not isinstance(command, Report) or command.corrects or command.earlier:
        return command
    is_a_note = is_of_the_street(turn.city, TransitWords(words=command.words))
    return AddNote(words=command.words, is_draft=True, said=command.said) if is_a_note else command


def _redrafted(words: str, commands: Sequence[Command], place: PlaceRef | None) -> list[Command]:
    """After a draft, a place moves it, and a line makes a report of it."""
    match [each for each in commands if each.do not in ("deny", "affirm", "background")]:
        case [Edit(subject=None, rides=[_, *_], said=said)]:
            return [Report(words=said, earlier=words)]
        case [_] if place:
            return [AddNote(words=words, place=place, is_draft=True)]
    return []


def _names_transit(turn: Turn, report: Report) -> bool:
    words = TransitWords(words=report.words)
    return bool(transit_subjects(turn.city, words).subject) and not is_of_the_street(turn.city, words)


def _is_only_a_place(edit: Edit) -> bool:
    return not edit.subject and edit.given == {"places"} and len(edit.places) == 1


def _told_before(waiting: Command | None) -> str:
    return (
        waiting.earlier
        if isinstance(waiting, Report)
        else waiting.words
        if isinstance(waiting, AddNote)
        else ""
    )


def _remark_before(commands: Sequence[Command], note: AddNote) -> str:
    before = commands[: commands.index(note)]
    return " ".join(each.said for each in before if isinstance(each, Unused) and each.do == "background")


def place_in(turn: Turn, text: str) -> Place | None:
    """The place that a note names. "The station" is the one that the map would take it for."""
    names = [each.words for each in names_in(turn.city, text)]
    for words in reversed(names or [*filter(None, [stop_kind_in(text)])]):
        if len(found := places_called(turn, words, surely=bool(names))) == 1:
            return found[0]
    return None


def offer_note(turn: Turn, command: AddNote, place: Place | None) -> Payload:
    """Words that were said to Wayword are made public only after a yes."""
    reply = turn.reply
    note = AddNote(words=command.words, place=PlaceRef.at(place) if place else command.place)
    where = place and reply.words.place(named(turn, place))
    reply.say("notes.draft_at" if place else "notes.draft", text=command.words, place=where)
    reply.button(reply.words("notes.add_here"), note)
    reply.button(reply.words("notes.cancel"), Steer(do="deny"))
    turn.state.question = Question(expects="yes", command=note, confirms=True)
    return Payload("question", Asked("confirm"))
