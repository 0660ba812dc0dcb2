"""What is counted of a chat turn. No message is among it."""

from collections.abc import Callable

from actions.commands import SmallTalk
from actions.message import UserMessage
from actions.payloads import Asked, Declined, Payload
from actions.state.conversation import Conversation
from actions.streets import ShownStreets
from actions.turn import Turn
from engine.insight.counting import Listed, Request, Understood


def count_turn(turn: Turn, message: UserMessage) -> Callable[[Payload], None]:
    """Call it before the turn, and what it gives after it. What a plan only keeps is not counted again."""
    wished, goal = _wishes(turn.state), turn.state.trip.destination

    def count(payload: Payload) -> None:
        first, trip = message.commands[0], turn.state.trip
        is_opening = message.is_payload and isinstance(first, SmallTalk) and first.topic == "greet"
        if is_opening or message.metadata.aside or not message.caller:  # without a caller it is the warm-up
            return
        is_new = first.do != "undo"
        names: list[tuple[Listed, str]] = [
            *(_wishes(turn.state) - wished if is_new else ()),
            *turn.reply.unknown,
        ]
        if isinstance(shown := payload.content, ShownStreets):
            names.append(("avoided" if shown.avoided else "wanted", shown.word))
        destination = (
            trip.destination if is_new and trip.destination != goal and not trip.is_way_back else None
        )
        understood = None if message.is_payload else _understood(message, payload)
        turn.city.counting.count(
            Request(message.caller, turn.language, payload.kind, understood, names, destination)
        )

    return count


def _wishes(state: Conversation) -> set[tuple[Listed, str]]:
    plans = [plan for plan in (state.trip, state.tour, state.outing) if plan]
    wanted: set[tuple[Listed, str]] = {("wanted", word) for plan in plans for word in plan.want}
    return wanted | {("avoided", word) for plan in plans for word in plan.avoid}


def _understood(message: UserMessage, payload: Payload) -> Understood:
    """What is declined as off the topic may as well have been misread, so it counts as not understood."""
    match payload.content:
        case Declined(reason="not_understood" | "language" | "off_topic") | Asked(field="meaning"):
            return "none"
    is_alone = len(message.commands) == 1  # then it was used after all, as the answer to a question
    return "whole" if is_alone or all(command.do != "unsure" for command in message.commands) else "part"
