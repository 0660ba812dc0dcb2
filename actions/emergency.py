"""Whom to call, and where to say that one is."""

from actions.commands import AskPlace, Emergency, Guide
from actions.payloads import Asked, Payload
from actions.places import places_called
from actions.reply import Reply
from actions.state.conversation import Question
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.emergency import (
    EmergencyHelp,
    EmergencyNumber,
    EmergencyRequest,
    Whereabouts,
    emergency,
)

_IN_SIGHT_M = 100


def tell_emergency(turn: Turn) -> Payload:
    """Only a shared position is told: the start of a trip may be nowhere near the user."""
    reply = turn.reply
    found = _looked_up(turn)
    _numbers(reply, found.numbers)
    reply.say("emergency.cannot_call")
    if found.position:
        reply.say("emergency.position")
        _position(reply, found.position)
    else:
        country = reply.words.locale.territories.get(found.country or "")
        reply.say("emergency.no_position", place=country or reply.city_name)
    if reply.is_spoken and found.numbers:
        _numbers(reply, found.numbers)  # a listener cannot look back
    turn.state.question = Question(expects="position", command=Emergency())
    return Payload("emergency", found)


def tell_numbers(turn: Turn) -> None:
    """Say the emergency numbers alone, as beside a search for a doctor."""
    _numbers(turn.reply, _looked_up(turn).numbers)


def tell_position(turn: Turn, command: AskPlace) -> Payload:
    """For "where am I?"."""
    at = _looked_up(turn).position
    if not at:
        turn.reply.say("ask.position")
        turn.state.question = Question(expects="position", command=command)
        return Payload("question", Asked("origin"))
    payload = turn.reply.talk("position")
    _position(turn.reply, at)
    turn.state.spoken_of = landmark_in_sight(turn) or turn.state.spoken_of
    if not turn.state.trip.gap():
        turn.reply.button(turn.reply.words("button.guide"), Guide(step="next"))
    return payload


def landmark_in_sight(turn: Turn) -> Place | None:
    """The landmark that the user stands by, if any."""
    at = _looked_up(turn).position
    name = at.landmark if at and (at.landmark_m or 0) <= _IN_SIGHT_M else None
    return next(iter(places_called(turn, name, turn.position)), None) if name else None


def _looked_up(turn: Turn) -> EmergencyHelp:
    return emergency(turn.city, EmergencyRequest(position=turn.position, language=turn.language))


def _numbers(reply: Reply, numbers: list[EmergencyNumber]) -> None:
    words = reply.words
    # A voice would read 112 as a hundred and twelve, and 000 as nought.
    dialled = [
        words("spoken.pause").join(each.number) if reply.is_spoken else each.number for each in numbers
    ]
    if len(numbers) == 1:
        reply.say("emergency.call", number=dialled[0])
    else:
        reply.say("emergency.call_one_of" if numbers else "emergency.unknown")
        for each, number in zip(numbers, dialled, strict=True):
            services = words.list([words(f"emergency.{service}") for service in each.services])
            reply.say("emergency.number", services=services, number=number)


def _position(reply: Reply, at: Whereabouts) -> None:
    if at.street:
        reply.say("emergency.corner" if at.corner else "emergency.street", street=at.street, corner=at.corner)
    if at.house:
        reply.say("emergency.house", house=at.house)
    if at.landmark and at.landmark_m:
        reply.say("emergency.landmark", landmark=at.landmark, distance=reply.words.metres(at.landmark_m))
    if not (reply.is_spoken and at.street):
        reply.say("emergency.coordinates", lat=f"{at.lat:.5f}", lon=f"{at.lon:.5f}")
