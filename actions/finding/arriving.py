"""A search by the end of the trip, which is for the time of getting there."""

from datetime import datetime

from actions.commands import Edit, Find, PlaceRef
from actions.state.search import Search
from actions.turn import Turn
from engine.base.clock import after
from engine.operations.sentences import has_cue, is_just, is_parking

_THERE_M = 150
_SOON_MINUTES = 10


def places_meant(turn: Turn, command: Find | Edit, what: str) -> list[PlaceRef]:
    """Its places, with what "when I get there", "after that" and "the hall" stand for. So does parking."""
    state, said, places = turn.state, command.said, list(command.places)
    end = state.trip.destination if state.last_route and not state.follows_tour else None
    if end:
        places = [PlaceRef.at(end, each.role) if is_just(each.words, "venue") else each for each in places]
    parks = isinstance(command, Find) and state.trip.mode in ("car", "bike") and is_parking(what)
    roles = ("near",) if parks and end else ("near", "origin")
    is_placed = any(each.role in roles or (not each.role and each.form != "nearest") for each in places)
    if is_placed or (isinstance(command, Find) and command.along_route) or has_cue(said, "here"):
        return places
    if has_cue(said, "there") and (end or state.spoken_of):
        is_listed = any(item.place == state.spoken_of for item in state.listed)
        return [
            *places,
            PlaceRef.at(end, "near") if end and is_listed else PlaceRef(form="there", role="near"),
        ]
    if end and (parks or has_cue(said, "then") or (has_cue(said, "venue") and has_cue(said, "near"))):
        return [*places, PlaceRef.at(end, "near")]
    return places


def set_arrival(turn: Turn, search: Search, command: Find | Edit) -> None:
    """A time that was said holds, and one that came from the trip goes with the place."""
    is_said = bool(command.depart or command.arrive) or has_cue(command.said, "now")
    if is_said:
        search.time = None if search.is_on_arrival and not (command.depart or command.arrive) else search.time
        search.is_on_arrival = False
    elif search.is_on_arrival or not search.time:
        search.time = _arrival(turn, search)
        search.is_on_arrival = search.time is not None


def _arrival(turn: Turn, search: Search) -> datetime | None:
    trip, last, now = turn.state.trip, turn.state.last_route, turn.city.now()
    end, around = trip.destination, search.near
    if turn.state.follows_tour or not (last and end and around and around.metres_to(end) < _THERE_M):
        return None
    if turn.position and turn.position.metres_to(end) < _THERE_M and not (trip.depart or trip.arrive):
        return None
    time = trip.arrive or after(trip.depart or now, 60 * round(last.minutes))
    return time if time > after(now, 60 * _SOON_MINUTES) else None
