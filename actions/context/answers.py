"""Whether a message answers the question that the last reply asked."""

from collections.abc import Sequence

from actions.clauses import is_bare
from actions.commands import (
    AddNote,
    ChangeNote,
    Command,
    Edit,
    Find,
    Guide,
    PlaceRef,
    SetTrip,
    Stay,
    Steer,
    Unused,
)
from actions.context.transit_answers import about_transit
from actions.joining import joined
from actions.places import is_called, places_called, with_place
from actions.state.conversation import Item, Question
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.finding import FindRequest, find_places
from engine.operations.routes import MAX_WORDS
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue

_LONGEST_NAME = 3  # words, for an answer that the map does not know to count as a name


def as_answer(turn: Turn, commands: Sequence[Command]) -> list[Command] | None:
    """The commands that the message stands for, if it starts with an answer to the pending question."""
    if not (question := turn.question):
        return None
    if question.expects == "words" and isinstance(question.command, AddNote) and not turn.is_explicit:
        return _as_note(turn, question.command, commands)
    asides = ("background", "small_talk", "deny", "affirm")
    first, *rest = [command for command in commands if command.do not in asides] or commands
    if isinstance(first, Unused) and len(commands) > 1:
        return None
    if isinstance(question.command, Stay) and question.then and is_bare(first):
        assert isinstance(first, Edit)
        request, place = question.then[0], _place_given(turn, question, first)
        if isinstance(request, Edit | Find):  # "the Scandic, and no stairs"
            details = first.model_copy(update={"places": () if place else first.places})
            question.then[0] = joined(request, details) if details.given else request
            return [Stay(place=place), *rest]
    if question.expects == "place" and isinstance(first, Edit):
        if chosen := _candidate(turn, first):
            details = first.model_copy(update={"places": (), "changes": (), "filters": ()})
            if isinstance(chosen, Edit | Find) and details.given:
                chosen = joined(chosen, details)
            return [chosen, *rest]
        doubt, [said, *more] = turn.state.trip.doubt, first.places or [None]
        if doubt and said and not (more or question.command) and has_cue(first.said, "meant"):
            return [first.model_copy(update={"places": (said.model_copy(update={"role": None}),)}), *rest]
        if not question.command and rest and is_bare(first) and first.places:  # or a search would take it
            return [first.model_copy(update={"subject": "trip"}), *rest]
    if rest and isinstance(first, Edit) and not first.given:  # these words are no name
        return None
    answer = _answer(turn, question, first)
    return [answer, *rest] if answer else None


def _candidate(turn: Turn, answer: Edit) -> Command | None:
    """After "which one?": "the nearest", "the one near X", or words that only one candidate has."""
    trip, said = turn.state.trip, next(iter(answer.places), None)
    items = {item.place: item for item in turn.state.listed if item.place and item.label}
    asked = (turn.question and turn.question.role) or (trip.doubt and trip.doubt.role)
    if not items or len(answer.places) > 1 or (said and said.role not in (None, "near", asked)):
        return None
    if answer.filters and not said:
        return _fitting(turn, answer, items)
    anchors: Sequence[Place | None] = []
    if _means_nearest(answer, list(items)):
        anchors = (turn.position, trip.origin, trip.destination)
    elif said and said.role == "near":
        anchors = places_called(turn, said.words, next(iter(items)))
    if anchor := next(filter(None, anchors), None):
        return items[min(items, key=anchor.metres_to)].command
    if not (said and said.form == "name" and len(items) > 1):
        return None
    # A street may be written in another script than the label has it.
    names = [said.words, *(str(each.name) for each in places_called(turn, said.words)[:1])]
    for name in names:
        if len(found := [item for item in items.values() if name.casefold() in item.label.casefold()]) == 1:
            return found[0].command
    return None


def _fitting(turn: Turn, answer: Edit, items: dict[Place, Item]) -> Command:
    """For "whichever is open": the nearest candidate that is, or else a search, which says why none is."""
    doubt = turn.state.trip.doubt
    name = (turn.question and turn.question.said) or (doubt.text if doubt else "")
    request = FindRequest(
        what=name,
        near=turn.position or turn.state.trip.origin or next(iter(items)),
        filters=tuple(wish.word[:200] for wish in answer.filters if wish.role == "want")[:MAX_WORDS],
        time=turn.state.trip.depart,
        language=turn.language,
    )
    found = find_places(turn.city, request)
    fitting = (item for card in found.places for place, item in items.items() if is_at(place, card.place))
    chosen = None if found.not_honoured else next(fitting, None)
    return chosen.command if chosen else Find(what="places", words=name, filters=answer.filters)


def _means_nearest(answer: Edit, candidates: list[Place]) -> bool:
    match answer.places:
        case [PlaceRef(form="nearest") as said]:
            return any(is_called(each.name, said.words) for each in candidates)
        case [said]:
            return (said.form, said.role) == ("here", "near")
    return "closer" in answer.changes


def _answer(turn: Turn, question: Question, command: Command) -> Command | None:
    waiting = question.command
    if question.expects == "place" and (place := _place_given(turn, question, command)):
        if not waiting:
            return Edit(places=(place,), said=command.said)
        if isinstance(waiting, Edit | Find) and isinstance(command, Edit) and command.places:
            waiting = joined(waiting, command.model_copy(update={"places": ()}))
        timing = (
            {} if place.time or place.share is not None else {"share": question.share, "time": question.time}
        )
        return with_place(waiting, place.model_copy(update={"role": question.role, **timing}))
    if question.expects == "place" and isinstance(waiting, Edit | Find):
        # The request stands without the place, if the user says so or goes on with its other details.
        goes_on = isinstance(command, Edit) and is_bare(command) and command.given
        if goes_on or (command.do == "deny" and question.role in ("via", "avoid")):
            if question.said:
                turn.reply.cannot("place.left_out", said=question.said)
            return _without_unknown(turn, waiting, command) if isinstance(command, Edit) else waiting
    if question.expects == "position" and command.do == "share_position":
        return waiting
    if question.expects == "position" and isinstance(command, Guide) and command.step == "again":
        return waiting
    if question.expects == "wish" and waiting and isinstance(command, Edit) and command.given == {"wishes"}:
        return None if command.subject else waiting.model_copy(update={"wishes": command.wishes})
    return about_transit(turn, question, command) if question.expects == "line" else None


def _without_unknown(turn: Turn, waiting: Edit | Find, answer: Edit) -> Command:
    """In "leave that out", it is the place that was not found. "Those" are the other unknown ones too."""
    pointed = [each for each in answer.having("drop") if each.form in ("there", "all_items")]
    are_all = any(each.form == "all_items" for each in pointed)
    names = [each for each in waiting.having("via") if are_all and each.form == "name"]
    for each in (unknown := [each for each in names if not places_called(turn, each.words)]):
        turn.reply.cannot("place.left_out", said=each.words)
    both = joined(waiting, answer)
    return both.model_copy(update={"places": tuple(p for p in both.places if p not in (*pointed, *unknown))})


def _as_note(turn: Turn, waiting: AddNote, commands: Sequence[Command]) -> list[Command] | None:
    """A note may read like anything. Only of a whole trip between known places is the user asked."""
    first, pieces = commands[0], list[str]()
    if isinstance(first, AddNote) and first.words:
        return [first.model_copy(update={"place": first.place or waiting.place})]
    if first.do in ("never_mind", "start_over", "forget_me") or (first.do == "deny" and len(commands) == 1):
        return None
    for command in commands:  # one clause may have given several
        pieces += [command.said] * (not pieces or command.said not in pieces[-1])
    note = waiting.model_copy(update={"words": turn.reply.words.sentences(pieces)})
    if isinstance(first, Edit) and first.having("origin") and (first.having("destination") or first.loop):
        ends = first.having("origin", "destination")
        if all(end.form == "name" and places_called(turn, end.words, surely=True) for end in ends):
            return [Unused(do="unsure", said=note.words, guesses=(note, first))]
    return [note]


def _is_another_matter(question: Question, place: PlaceRef) -> bool:
    """ "Drop the museums" and "add an ice cream" are no other name for a stop that was not found."""
    is_leaving = place.role in ("drop", "swap", "avoid", "visited") and place.role != question.role
    return is_leaving or bool(question.said and (place.form, place.role) == ("nearest", "via"))


def _place_given(turn: Turn, question: Question, command: Command) -> PlaceRef | None:
    """A reader cannot know that a place was asked for, and a name can look like anything."""
    match command:
        case Steer(do="share_position") if question.command:
            return PlaceRef(form="here")
        case SetTrip(values={"origin": dict(point)}) if question.command and len(command.values) == 1:
            return PlaceRef.at(Place.model_validate(point))
        case Edit(subject=None, places=[place]) if question.command and _is_another_matter(question, place):
            return None
        case Edit(subject=None, places=[place]) if question.command and (
            command.given == {"places"} or place.role in (None, question.role or "origin")
        ):
            return place
        case Edit(subject=None, places=[place, PlaceRef(role="near")]) if question.command:
            return place  # "on X, next to the station"
        case ChangeNote(how="move", place=PlaceRef() as place) if not turn.is_explicit:
            return place if isinstance(question.command, AddNote | ChangeNote) else None
        case Edit(wishes=[wish]) if command.given == {"wishes"} and not find_quality(wish.word):
            return PlaceRef(words=wish.word) if places_called(turn, wish.word, surely=True) else None
        case Unused() | Edit() if command.said[:1].isalnum() and not (
            isinstance(command, Edit) and command.given
        ):
            may_be_name = bool(question.command) and command.do in ("edit", "unsure")
            is_short = may_be_name and len(command.said.split()) <= _LONGEST_NAME
            return (
                PlaceRef(words=command.said)
                if is_short or places_called(turn, command.said, surely=True)
                else None
            )
    return None
