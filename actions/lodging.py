"""Where the user is staying: asked once, and then remembered."""

from collections.abc import Sequence
from itertools import pairwise

from actions.clauses import is_bare
from actions.commands import Command, Details, Edit, PlaceRef, Stay
from actions.payloads import Asked, Payload
from actions.places import named, require
from actions.referents import first_of_kind
from actions.state.conversation import Item, Question
from actions.turn import Turn


def needs_lodging(turn: Turn, command: Command) -> bool:
    said = command.places if isinstance(command, Details) else (getattr(command, "place", None),)
    places = [
        each for place in said if place and place.role != "drop" for each in (place, place.near) if each
    ]
    lodgings = [place for place in places if place.form == "lodging"]
    if lodgings and not turn.state.lodging:  # "the hotel" may be one that the plan has
        turn.state.lodging = first_of_kind(turn, lodgings[0].words, turn.state.in_view())
    return bool(lodgings) and not turn.state.lodging


def ask_for_lodging(turn: Turn, command: Command) -> Payload:
    """Where the user set out from is the likeliest."""
    state, reply = turn.state, turn.reply
    starts = (state.tour.origin if state.tour else None, None if state.trip.from_here else state.trip.origin)
    places = list(dict.fromkeys(filter(None, starts)))
    reply.say("lodging.ask")
    items = [Item(command=Stay(place=PlaceRef.at(place)), place=place) for place in places]
    turn.offer(items, [reply.words.place(place) for place in places])
    state.question = Question(expects="place", command=Stay(), then=[] if command.do == "stay" else [command])
    return Payload("question", Asked("lodging", candidates=places))


def keep_lodging(turn: Turn, command: Stay) -> Payload:
    if not command.place:
        return ask_for_lodging(turn, command)
    place = require(turn, command, command.place, "destination", turn.state.trip.origin)
    if command.place.form == "here":  # "your location" is no name for it later on
        place = place.model_copy(update={"name": None})
    turn.state.lodging = place = named(turn, place)
    turn.state.listed = []
    return turn.reply.talk("lodging", place=turn.reply.words.place(place))


def with_lodging_named(turn: Turn, command: Command, message: Sequence[Command]) -> list[Command]:
    """In "my hotel is X" and "from my hotel, the X", the name says what the lodging is.

    A request that says no other start sets out from there.
    """
    places = command.places if isinstance(command, Details) else ()
    if name := next((each for each in places if each.role == "stay"), None):
        details = [each for each in message if isinstance(each, Details)]
        said = [place for each in details for place in each.places if place is not name]
        is_placed = any(each.role in ("origin", "near") or each.form == "lodging" for each in said)
        is_asked = turn.state.trip.is_started and turn.state.trip.gap()
        is_request = any(not is_bare(each) for each in details)
        start = PlaceRef(form="lodging", role="origin" if is_request else None)
        rest = [each for each in places if each is not name and (each.form, each.role) != ("lodging", None)]
        return _stay_and_request(
            command, name, rest + [start] * bool((is_request or is_asked) and not is_placed)
        )
    for lodging, name in pairwise(places):
        is_it = name.role is None or lodging.role is None or name.role == lodging.role != "via"
        if lodging.form == "lodging" and name.form in ("name", "start", "end", "there", "here") and is_it:
            role = lodging.role or name.role
            rest = [each for each in places if each not in (lodging, name)]
            rest += [lodging.model_copy(update={"role": role})] if role else []
            return _stay_and_request(command, name, rest)
    return [command]


def _stay_and_request(command: Command, lodging: PlaceRef, rest: list[PlaceRef]) -> list[Command]:
    request = command.model_copy(update={"places": tuple(rest)})
    stay = Stay(place=lodging.model_copy(update={"role": None}), said=command.said)
    return [stay] if isinstance(request, Edit) and not (request.given or request.new) else [stay, request]
