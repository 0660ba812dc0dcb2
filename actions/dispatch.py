"""From a command to the action that carries it out."""

from collections.abc import Callable
from functools import partial

from actions import access, declining, erasing, lodging, smalltalk, steering, transit
from actions.commands import (
    AddNote,
    AskNotes,
    AskPlace,
    AskProduct,
    AskRoute,
    AskTransit,
    ChangeNote,
    Command,
    Details,
    Edit,
    Emergency,
    Find,
    GiveAnswer,
    Guide,
    HandOff,
    ListEvents,
    Pick,
    PickRoute,
    PlaceRef,
    Report,
    SetLanguage,
    SetTrip,
    SmallTalk,
    Stay,
    Steer,
    TakeTrail,
    Unused,
)
from actions.content.answers import give_answer
from actions.content.events import find_events, tell_events
from actions.content.trails import take_trail
from actions.departures import tell_departures
from actions.directions import give_step, tell_remaining
from actions.emergency import tell_emergency, tell_position
from actions.finding.describing import tell_of_place
from actions.finding.searching import refines_search, search_places
from actions.handoff import hand_off
from actions.notes.reading import ask_notes
from actions.notes.reporting import report_note
from actions.notes.writing import add_note, change_note
from actions.payloads import Payload
from actions.route_answers import answer_about_route
from actions.route_questions.asked import with_things
from actions.spots.following import is_on_the_way, note_setting_out
from actions.spots.suggesting import refines_sights, suggest_sights
from actions.spots.touring import begins_tour, changes_tour, edit_tour
from actions.state.conversation import Conversation
from actions.streets import find_streets
from actions.trip.editing import edit_trip, pick_route, set_trip
from actions.trip.explanation import tell_why
from actions.trip.starting import is_an_outing
from actions.turn import HaltError, Turn


def carry_out(turn: Turn, command: Command) -> Payload:
    if isinstance(command, Details) and access.tells_a_need(command):
        access.hold(turn.state, command)
    if lodging.needs_lodging(turn, command):
        return lodging.ask_for_lodging(turn, command)
    asks_to_lift = False
    if isinstance(command, Details | SetTrip) and access.would_lift(turn.state, command):
        asks_to_lift = not access.lift_if_explicit(turn, command)
        if (
            asks_to_lift
            and isinstance(command, Edit)
            and command.given <= {"mode", "not_mode", "step_free"}
            and command.mode in (None, "walk")
        ):
            return access.ask_to_lift(turn)
    try:
        payload = _act(turn, command)
    except HaltError as halt:
        payload = halt.payload
    if asks_to_lift and payload.kind != "question":
        access.ask_to_lift(turn)
    _move_focus(turn.state, payload)
    if payload.kind == "route":
        note_setting_out(turn.state, turn.city.now())
        if turn.state.trip.mode in ("car", "bike"):
            turn.state.parked = turn.state.trip.destination
    return payload


def _move_focus(state: Conversation, payload: Payload) -> None:
    """After a search, following the plan or asking about it brings it back into focus."""
    if payload.kind in ("directions", "route_answer", "explanation", "handoff"):
        state.focus, state.spoken_of = "tour" if state.follows_tour else "trip", None
    if payload.kind not in ("place", "question", "smalltalk"):
        state.last_asked = None
    if payload.kind == "tour":
        state.step = None
    if payload.kind == "tour" or (payload.kind == "route" and state.last_plan == "tour"):
        state.approach_from = None
    if payload.kind in ("tour", "route"):
        state.last_plan = "tour" if payload.kind == "tour" else "trip"


def _act(turn: Turn, command: Command) -> Payload:
    match command:
        case Edit():
            return _edit(turn, command)
        case SetTrip():
            return set_trip(turn, command)
        case Find(what="sights"):
            return suggest_sights(turn, command)
        case Find(what="places"):
            return search_places(turn, command)
        case AskPlace(place=PlaceRef(form="here"), topics=["address"], wishes=[]):
            return tell_position(turn, command)
        case AskPlace():
            return tell_of_place(turn, command)
        case Find(what="streets"):
            return find_streets(turn, command)
        case Find(what="events"):
            return find_events(turn, command)
        case ListEvents():
            return tell_events(turn, command)
        case TakeTrail():
            return take_trail(turn, command)
        case GiveAnswer():
            return give_answer(turn, command)
        case PickRoute(of=str()):
            return steering.pick_of_its_trip(turn, command)
        case Guide() | AskRoute() | PickRoute():
            return _about_the_route(turn, command)
        case Pick():
            if not turn.state.listed:
                return turn.reply.talk("nothing_to_choose")
            turn.reply.cannot("choose.out_of_range", count=len(turn.state.listed))
            return steering.repeat(turn)
        case AskTransit(topic="status"):
            return transit.tell_status(turn, command)
        case AskTransit(topic="departures"):
            return tell_departures(turn, command)
        case AskTransit(topic="opinion"):
            return transit.tell_opinions(turn, command)
        case Emergency():
            return tell_emergency(turn)
        case Report():
            return transit.take_report(turn, command)
        case AskNotes():
            return ask_notes(turn, command)
        case AddNote():
            return add_note(turn, command)
        case ChangeNote(how="report"):
            return report_note(turn, command)
        case ChangeNote():
            return change_note(turn, command)
        case AskProduct():
            return smalltalk.give_help(turn) if command.topic == "help" else erasing.tell_what_is_kept(turn)
        case SmallTalk():
            return smalltalk.greet(turn) if command.topic == "greet" else turn.reply.talk(command.topic)
        case SetLanguage():
            return smalltalk.set_language(turn, command)
        case HandOff():
            return hand_off(turn, command)
        case Stay():
            return lodging.keep_lodging(turn, command)
        case Unused():
            return declining.nearest_help(turn, command, lambda instead: _act(turn, instead))
        case Steer():
            return _STEERING[command.do](turn)
    return smalltalk.decline(turn, command.said, "unavailable")


_STEERING = {
    "affirm": steering.affirm,
    "deny": steering.deny,
    "never_mind": steering.never_mind,
    "show_tour": steering.show_tour,
    "show_route": steering.show,
    "undo": steering.undo,
    "show": lambda turn: steering.repeat(turn) if turn.state.trip.gap() else steering.show(turn),
    "share_position": lambda turn: give_step(turn, turn.state.step or 0, is_shared=True),
    "start_over": erasing.start_over,
    "forget_me": erasing.forget,
}


def _edit(turn: Turn, edit: Edit) -> Payload:
    subject = _subject(turn.state, edit)
    if subject == "tour":
        return edit_tour(turn, edit)
    if subject == "places":
        return search_places(turn, edit)
    if subject == "sights":
        return suggest_sights(turn, edit)
    return edit_trip(turn, edit)


def _subject(state: Conversation, edit: Edit) -> str:
    """What an edit is about: what it names, or else what is in focus if it can be said of that."""
    if (
        edit.subject == "tour"
        and not (edit.new or state.tour)
        and state.trip.is_started
        and state.focus != "sights"
    ):
        return "trip"  # "drop the second stop" may be said of a route
    if edit.subject == "trip" and (edit.new or not edit.said or _asks_for_a_way(edit)):
        return "trip"
    if edit.subject in ("tour", "sights"):
        return edit.subject
    if state.tour and _only_of_a_tour(state, edit):
        return "tour"
    if (
        state.focus == "sights"
        and begins_tour(edit)
        and (state.follows_tour or state.trip.gap() or not edit.having("via"))
    ):
        return "tour"
    fits: dict[str, Callable[[Edit], bool]] = {
        "tour": changes_tour,
        "sights": refines_sights,
        "places": partial(refines_search, state=state),
    }
    if state.focus in fits and fits[state.focus](edit):
        return state.focus
    is_touring = state.follows_tour and state.focus != "trip"  # and has looked something up
    return "tour" if is_touring and changes_tour(edit) and not edit.having(None) else "trip"


def _asks_for_a_way(edit: Edit) -> bool:
    """Else it only has details, which may be of what is in focus: "can we go past X?"."""
    has_ends = bool(edit.having("destination", "origin", None)) or "reverse" in edit.changes
    return has_ends or is_an_outing(edit) or bool(edit.mode and edit.wishes)


def _only_of_a_tour(state: Conversation, edit: Edit) -> bool:
    """On the way to one of its stops, "drop stop 2" and "fewer stops" are still about the tour."""
    leaving = edit.having("drop", "swap") if not state.trip.via and state.focus != "sights" else []
    is_a_stop = is_on_the_way(state) and state.focus == "trip" and not state.trip.avoid_places
    is_leaving = any(place.form == "item" or is_a_stop for place in leaving)
    return is_leaving or not edit.given.isdisjoint({"more_stops", "fewer_stops", "whole_day", "with_meal"})


def _about_the_route(turn: Turn, command: Guide | AskRoute | PickRoute) -> Payload:
    state = turn.state
    if isinstance(command, Guide):
        return steering.guide(turn, command)
    if isinstance(command, AskRoute) and (state.follows_tour or state.trip.is_started):
        return _ask_route(turn, with_things(command))
    if isinstance(command, AskRoute) or not state.trip.is_started:
        return steering.show(turn)
    return pick_route(turn, command.number)


def _ask_route(turn: Turn, command: AskRoute) -> Payload:
    state, topics = turn.state, tuple(topic for topic in command.topics if topic != "why")
    question, is_of_more = (
        command.model_copy(update={"topics": topics}),
        command.place or command.wishes or command.things or command.mode,
    )
    if "why" in command.topics:
        if question.things and not state.follows_tour:  # "why so slow, must I push?"
            return answer_about_route(turn, question)
        if topics or is_of_more:
            answer_about_route(turn, question)
        return steering.show(turn) if state.follows_tour else tell_why(turn)
    if state.step is not None and topics and {"distance", "duration"}.issuperset(topics) and not is_of_more:
        return tell_remaining(turn)
    return answer_about_route(turn, question)
