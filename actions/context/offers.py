"""What a message means after the last reply offered something."""

from actions.commands import AddNote, Command, Edit, Steer
from actions.turn import Turn


def after_an_offer(turn: Turn, command: Command) -> Command | None:
    state, question = turn.state, turn.question
    offer = question.command if question and question.expects == "yes" else None
    match command:
        case Steer(do="affirm") if question and offer:
            turn.is_explicit = question.confirms
            return offer
        case Edit() if question and offer and _only_points(command):
            return command if question.confirms else offer
        case Steer(do="affirm") if question and question.expects == "place" and len(state.listed) == 1:
            return state.listed[0].command
        case AddNote(words=""):
            return next((each for each in state.buttons.values() if each.do == command.do), None)
    return None


def _only_points(edit: Edit) -> bool:
    """As "please avoid those" does, at what was just offered."""
    is_vague = all(each.form in ("there", "all_items") and each.role == "avoid" for each in edit.places)
    return bool(edit.said) and not edit.subject and edit.given <= {"places"} and is_vague
