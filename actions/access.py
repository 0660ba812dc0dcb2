"""Ending a need for no steps. It takes a button, or a question and a yes, however a message was read.

A mere dislike of stairs ends as soon as the user says so.
"""

from actions.commands import Details, Edit, SetTrip
from actions.payloads import Payload
from actions.state.conversation import Conversation
from actions.turn import Turn
from engine.operations.finding import same_condition


def tells_a_need(command: Details) -> bool:
    """Someone who asks for a place with wheelchair access must be able to get there, too."""
    asks = any(each.role == "want" and same_condition(each.word, "wheelchair") for each in command.filters)
    return bool(command.step_free or command.mode == "wheelchair" or asks)


def hold(state: Conversation, command: Details) -> None:
    """A need counts at once, whatever else the command is about and even if that cannot be done."""
    if command.mode == "wheelchair":
        state.access = "wheelchair"
    elif state.access in (None, "no_stairs"):
        state.access = "no_stairs" if command.step_free == "stairs" else "step_free"
    if state.trip.is_started and (state.focus == "places" or not isinstance(command, Edit)):
        state.keep(state.trip.model_copy())


def would_lift(state: Conversation, command: Details | SetTrip) -> bool:
    """Whether the command asks for a way that the conversation's need rules out."""
    in_wheelchair = state.access == "wheelchair"
    if isinstance(command, SetTrip):
        mode = command.values.get("mode", state.trip.mode)
        takes_steps = command.values.get("step_free") is False and mode != "wheelchair"
        return bool(state.access) and (
            takes_steps or (in_wheelchair and command.values.get("mode") == "walk")
        )
    only_walks = (
        command.mode == "walk" and state.trip.mode == "wheelchair" and command.given <= {"mode", "step_free"}
    )
    leaves_chair = in_wheelchair and (command.not_mode == "wheelchair" or only_walks)
    return bool(state.access) and (command.step_free is False or leaves_chair)


def lift_if_explicit(turn: Turn, command: Details | SetTrip) -> bool:
    """A whole trip comes from a shared link, whose sender knows nothing of this user's needs."""
    values = command.values if isinstance(command, SetTrip) else {"step_free": command.step_free}
    if not (turn.is_explicit or turn.state.access == "no_stairs") or "origin" in values:
        return False
    if not turn.is_explicit:
        turn.reply.say("access.stairs_again")
    turn.state.lift_access(only_wheelchair=values.get("step_free") is not False)
    return True


def ask_to_lift(turn: Turn) -> Payload:
    reply = turn.reply
    reply.cannot("access.kept_wheelchair" if turn.state.access == "wheelchair" else "access.kept_step_free")
    return turn.confirm(Edit(step_free=False), reply.words("button.allow_steps"))
