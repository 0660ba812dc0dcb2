"""Where the user is staying: asked once, and then remembered."""

from actions.commands import Command, Details, PlaceRef, Stay
from actions.payloads import Asked, Payload
from actions.places import named, require
from actions.referents import of_kind
from actions.state.conversation import Item, Question
from actions.turn import Turn


def needs_lodging(turn: Turn, command: Command) -> bool:
    said = command.places if isinstance(command, Details) else (getattr(command, "place", None),)
    places = [
        each for place in said if place and place.role != "drop" for each in (place, place.near) if each
    ]
    lodgings = [place for place in places if place.form == "lodging"]
    if lodgings and not turn.state.lodging:  # "the hotel" may be one that the plan has
        turn.state.lodging = of_kind(turn, PlaceRef(words=lodgings[0].words), turn.state.in_view())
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
