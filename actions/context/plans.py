"""Which plan a request is for, and what it means for the stops of the one that there is."""

from actions.clauses import fills_hours, is_bare
from actions.commands import AskPlace, AskRoute, Command, Edit, Find, Pick, PlaceRef
from actions.context.references import numbered_stop
from actions.joining import joined
from actions.places import places_called, pointed_at
from actions.referents import stop_for
from actions.spots.continuing import SHORTEST_VISIT_MINUTES
from actions.spots.tastes import way_to
from actions.state.conversation import Conversation, nth
from actions.trip.locating import is_at
from actions.trip.starting import is_an_outing
from actions.turn import Turn
from engine.operations.sentences import connection_in, has_cue, sights_in
from engine.operations.spots import is_for_a_visit

_LONG_WALK_MINUTES, _LONGEST_STROLL_MINUTES = 90, 150
_OF_SIGHTS = ("architecture", "artsy", "cultural", "touristy")


def beside_a_plan(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    match command:
        case Find(what="places") if _is_for_another_stop(turn, command):
            stop = PlaceRef(form="nearest", words=command.words, role="swap")
            return Edit(places=(stop,), filters=command.filters, said=command.said)
        case Find(what="sights") if fills_hours(command):
            return joined(Edit(subject="tour", new=True), command)
        case Edit(subject="trip") if _is_a_day_out(turn, command):
            return command.model_copy(update={"subject": "tour", "new": True})
        case Edit(subject="trip") if turn.position and _is_to_be_reached(state, command):
            places = (
                each.model_copy(update={"role": "destination"}) if each.role == "origin" else each
                for each in command.places
            )
            return command.model_copy(update={"places": tuple(places)})
        case Edit(subject="trip") if _fills_the_day(command):
            return command.model_copy(
                update={"subject": "tour", "new": True, "changes": (*command.changes, "only")}
            )
        case Edit(subject="trip", is_asked=True, places=[PlaceRef(role="destination") as said]) if (
            command.given == {"places"} and state.focus == "trip" and _is_a_stop(turn, said)
        ):
            return AskRoute(topics=("duration",), place=said.model_copy(update={"role": None}))
        case Edit() if _is_on_the_way_there(state, command):
            goal = PlaceRef(form="there", role="destination")
            return command.model_copy(update={"places": (*command.places, goal), "subject": "trip"})
        case Edit():
            return _for_lone_stop(state, command, is_placed=bool(turn.position))
        case Pick(among="stops") if state.tour and (place := nth(state.tour.stops, command.number)):
            starts = [state.tour.origin, *state.tour.stops]
            return way_to(place, starts[state.tour.stops.index(place)], None).command
        case AskRoute(place=PlaceRef(form="lodging")) if state.trip.loop and not state.lodging:
            return command.model_copy(update={"place": None})  # a loop ends at home
        case AskRoute(place=PlaceRef(form="name") as said) if chosen := state.trip.chosen_as(said.words):
            return command.model_copy(update={"place": PlaceRef.at(chosen.place)})
        case AskPlace(place=PlaceRef(among="stops") as said) if place := numbered_stop(state, said):
            return command.model_copy(update={"place": PlaceRef.at(place)})
    return None


def _is_for_another_stop(turn: Turn, find: Find) -> bool:
    """ "Is there another cafe, with a terrace?", right after one was chosen as a stop."""
    trip, is_refined = turn.state.trip, bool(find.given) and find.given <= {"filters", "others"}
    stop = stop_for(turn, trip, find.words) if turn.state.focus == "trip" and is_refined else None
    return any(each.place == stop for each in trip.chosen)


def _is_to_be_reached(state: Conversation, edit: Edit) -> bool:
    """As in "my train leaves from X, and I must be there by five"."""
    has_goal = state.trip.has("destination") or edit.having("destination", "end", None)
    is_named = [each.form for each in edit.having("origin")] == ["name"]
    is_caught = len(edit.places) == 1 or connection_in(edit.said)
    return bool(edit.arrive and is_named and is_caught) and not (
        edit.depart or is_an_outing(edit) or has_goal
    )


def _is_a_stop(turn: Turn, said: PlaceRef) -> bool:
    trip = turn.state.trip
    places = places_called(turn, said.words, trip.origin) if trip.via and said.form == "name" else []
    return not trip.gap() and any(is_at(place, stop) for place in places for stop in trip.via)


def _is_on_the_way_there(state: Conversation, edit: Edit) -> bool:
    """With no trip, "a kebab on the way" is on the way to the place that was just spoken of."""
    has_way = state.trip.has("destination") or state.trip.loop or state.tour or edit.loop
    is_for_stops = edit.having("via") and not edit.having("destination", "end", None)
    return bool(state.spoken_of and is_for_stops and not has_way and has_cue(edit.said, "along"))


def _for_lone_stop(state: Conversation, edit: Edit, *, is_placed: bool) -> Command | None:
    """A stop with no way for it to be on is what the user is after."""
    trip, stops = state.trip, edit.having("via")
    is_asked = trip.doubt and trip.doubt.role == "destination"
    has_way = not is_asked and (trip.has("destination") or trip.loop or state.tour)
    is_searching = state.focus == "places" and is_bare(edit)
    asks_for_way = (
        edit.loop
        or (edit.lengths and not is_searching)
        or edit.having("destination", "end", None)
        or is_an_outing(edit)
    )
    if len(stops) > 1 and is_searching:  # "X, but past Y first"
        stops = [each for each in stops if each.share is None and each.form != "nearest"]
        edit = edit.model_copy(update={"subject": "trip"})
    if len(stops) != 1 or edit.subject == "tour" or has_way or asks_for_way:
        return None
    if stops[0].form == "nearest" and is_searching:  # the same search, for another thing
        return edit.model_copy(update={"places": (stops[0].model_copy(update={"role": None}),)})
    if stops[0].form == "nearest" and is_bare(edit) and not is_asked:
        rest = edit.model_copy(update={"places": tuple(edit.having("origin", "near"))})
        return joined(Find(what="places", words=stops[0].words), rest)
    if not (edit.subject or is_placed or trip.gap() == "destination" or trip.doubt):
        return None
    places = (
        each.model_copy(update={"role": "destination"}) if each in stops else each for each in edit.places
    )
    return edit.model_copy(update={"places": tuple(places)})


def _is_a_day_out(turn: Turn, edit: Edit) -> bool:
    """Time on foot with things to see is a tour, and no march."""
    minutes = max(
        (each.amount for each in edit.lengths if each.unit == "minutes" and each.role in ("target", None)),
        default=0,
    )
    is_on_foot = (edit.mode or turn.state.trip.mode) in ("walk", "wheelchair") and all(
        w.word != "jogging" for w in edit.wishes
    )
    if not is_on_foot or minutes < SHORTEST_VISIT_MINUTES:
        return False
    is_of_sights = minutes >= _LONG_WALK_MINUTES and any(
        w.role == "want" and w.word in _OF_SIGHTS for w in edit.wishes
    )
    if is_of_sights or sights_in(edit.said) or has_cue(edit.said, "seeing"):
        return True
    if is_an_outing(edit) and minutes > _LONGEST_STROLL_MINUTES and (edit.having("via") or edit.kinds):
        return True
    stops = (
        place for said in edit.having("via") if said.form != "nearest" for place in pointed_at(turn, said)[:1]
    )
    return sum(is_for_a_visit(turn.city, stop) for stop in stops) > 1


def _fills_the_day(edit: Edit) -> bool:
    """Stops between a start and an end that are hours apart are visits."""
    start, end = edit.depart, edit.arrive
    if not (start and end and start.hour and end.hour and edit.having("via")) or edit.mode in ("bike", "car"):
        return False
    hours = min((late - early) % 24 for late in end.hours() for early in start.hours())
    return 60 * hours > _LONGEST_STROLL_MINUTES
