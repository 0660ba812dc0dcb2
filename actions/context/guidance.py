"""While one is being guided, "go back" and "the next one" are about the steps, and else they are not."""

from actions.commands import Command, Edit, Find, Guide, PlaceRef, Steer
from actions.turn import Turn


def while_guiding(turn: Turn, command: Command) -> Command | None:
    state, question = turn.state, turn.question
    is_guiding = bool(question and isinstance(question.command, Guide)) and state.step is not None
    match command:
        case Steer(do="undo") if state.step and is_guiding and not turn.is_explicit:
            return Guide(step="previous")
        case Edit() if command.given == {"later"} and is_guiding:
            return Guide(step="next")
        case Guide(step="previous") if state.step is None and state.earlier:
            return Steer(do="undo")
        case Guide(step="what_next"):
            return Find(what="sights") if state.step is None else Guide(step="next")
        case Steer(do="share_position") if state.focus != "trip" or state.trip.gap() or not state.last_route:
            is_goal = state.focus == "trip" and state.trip.gap() not in (None, "origin")
            return Edit(places=(PlaceRef(form="here", role=state.trip.gap() if is_goal else "origin"),))
    return None
