"""Whether a request is the next leg of the trip, or makes the whole of it longer."""

from actions.commands import Edit, PlaceRef
from actions.places import pointed_at
from actions.referents import first_of_kind, of_kind
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.sentences import has_cue


def as_leg(turn: Turn, edit: Edit) -> Edit:
    state = turn.state
    if state.follows_tour or not edit.having("destination", "end"):
        return edit
    if edit.loop and edit.lengths and not edit.having("origin"):
        return _as_loop_from_goal(turn, edit)
    if "onward" in edit.changes:
        return _with_way_there(turn, edit)
    rest = tuple(
        each for each in edit.places if (each.role, each.form) not in (("origin", "there"), ("origin", "end"))
    )
    goal = state.trip.destination
    is_from_goal = rest != edit.places and state.spoken_of in (None, goal)
    if goal and edit.having("destination") and (is_from_goal or _leaves_the_vehicle(turn, edit)):
        return edit.model_copy(update={"places": rest, "changes": (*edit.changes, "onward")})
    return edit


def _as_loop_from_goal(turn: Turn, edit: Edit) -> Edit:
    """ "Then half an hour's walk, back to the restaurant" starts where one is going to be."""
    state, said = turn.state, edit.having("destination", "end")[-1]
    known = list(filter(None, (state.trip.destination, state.spoken_of)))
    start = next((each for place in pointed_at(turn, said) for each in known if is_at(place, each)), None)
    if not start:
        return edit
    places = (PlaceRef.at(start, "origin") if each is said else each for each in edit.places)
    return edit.model_copy(update={"places": tuple(places), "subject": "trip"})


def _with_way_there(turn: Turn, edit: Edit) -> Edit:
    """A leg goes on from a way that was planned. "Take me there, and then to X" asks for both."""
    state = turn.state
    has_stop = any(
        said.point in (state.spoken_of, state.trip.destination) for said in edit.having("via") if said.point
    )
    is_listed = state.focus == "places" and state.trip.gap() and not state.last_asked
    is_timed = edit.depart or edit.arrive or edit.when
    if edit.having("origin") or not (has_stop or (is_listed and state.spoken_of and not is_timed)):
        return edit
    first = [PlaceRef.at(state.spoken_of, "via")] if state.spoken_of and not has_stop else []
    changes = tuple(each for each in edit.changes if each != "onward")
    return edit.model_copy(update={"places": (*first, *edit.places), "changes": changes})


def _leaves_the_vehicle(turn: Turn, edit: Edit) -> bool:
    """After a drive to a car park, a walk starts there."""
    trip = turn.state.trip
    is_walk = edit.mode == "walk" and trip.mode in ("car", "bike") and not edit.having("origin")
    kinds = ("car park", "bicycle parking")
    return is_walk and any(first_of_kind(turn, kind, [trip.destination]) for kind in kinds)


def with_goal_as_stop(turn: Turn, edit: Edit) -> Edit:
    """The trip's goal is kept as a stop by "and end at X", "X after it" and "I meant on the way to X"."""
    state, ends = turn.state, edit.having("destination", "end")
    trip, goal = state.trip, None if state.follows_tour else state.trip.destination
    if not (goal and ends) or edit.having("origin", "drop", "swap") or edit.loop or "onward" in edit.changes:
        return edit
    said = ends[-1]
    former = state.earlier[-1].trip.destination if state.earlier else None

    def means(each: PlaceRef, place: Place | None) -> bool:
        return any(is_at(found, place) for found in pointed_at(turn, each, trip.origin))

    is_last = said.role == "end" and not (edit.subject or trip.has_length or state.focus != "trip")
    is_next = said.after and (means(said.after, goal) or of_kind(turn, said.after, [goal]))
    came_with_stops = state.earlier and len(trip.via) > len(state.earlier[-1].trip.via)
    is_former = (
        len(edit.places) == 1 and (came_with_stops or has_cue(edit.said, "along")) and means(said, former)
    )
    if not (is_last or is_next or is_former) or any(means(each, goal) for each in edit.places):
        return edit
    stop = PlaceRef.at(goal, "via").model_copy(update={"share": 1.0})
    rest = (each.model_copy(update={"after": None}) if each is said else each for each in edit.places)
    return edit.model_copy(update={"places": (stop, *rest), "subject": None, "new": False})
