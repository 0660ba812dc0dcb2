"""Short messages after a reply about transit: "and the M2?", "later ones", "sorry, I meant the 5"."""

from collections.abc import Sequence

from actions.commands import AskRoute, AskTransit, Command, Edit, Length, Pick, Report, Unused
from actions.state.conversation import Question, nth
from actions.turn import Turn
from engine.operations.sentences import has_cue
from engine.operations.transit import TransitWords, transit_subjects

_MAY_WITHDRAW = ("report", "change_note", "never_mind", "undo", "unsure", "cannot")
_RUNS = {"first_run", "last_run"}
_CHANGEABLE = {
    "status": {"when", "depart"},
    "departures": {"when", "depart", "places", "rides", *_RUNS},
}


def with_withdrawal(commands: Sequence[Command]) -> list[Command]:
    """ "Cancel that report" tells of no cancelled service, and is about no note."""
    if not any(has_cue(each.said, "withdraw") for each in commands if each.do in _MAY_WITHDRAW):
        return list(commands)
    return [Report(withdraws=True), *(each for each in commands if each.do not in _MAY_WITHDRAW)]


def about_transit(turn: Turn, question: Question, command: Command) -> Command | None:
    """The last question or report again, with what this changes. None if it is a request of its own."""
    waiting = question.command
    if waiting and _names_a_line(turn, waiting, command):
        is_named = transit_subjects(turn.city, TransitWords(words=command.said)).lines
        words = str(command.number) if isinstance(command, Pick) and not is_named else command.said
        return waiting.model_copy(update={"words": words})
    if isinstance(waiting, Report) and waiting.earlier and isinstance(command, Report) and command.words:
        return command.model_copy(update={"earlier": waiting.earlier})
    # With a trip in hand, "a later one" and "by bus" are about that.
    if not (isinstance(waiting, AskTransit) and isinstance(command, Edit) and turn.state.trip.gap()):
        return None
    if command.subject or not command.given:
        return None
    if command.given <= {"later", "others"}:
        return question.more
    return _changed(waiting, command) if command.given <= _CHANGEABLE.get(waiting.topic, set()) else None


def _changed(asked: AskTransit, edit: Edit) -> AskTransit | None:
    if len(edit.having("origin", None)[:1]) < len(edit.places) or any(r.role != "want" for r in edit.rides):
        return None
    changed: dict[str, object] = {"when": edit.when or edit.depart or asked.when}
    if edit.places:
        changed |= {"place": edit.places[0], "towards": ""}
    if edit.rides:
        changed["words"] = ", ".join(ride.words for ride in edit.rides)
    for run in _RUNS & edit.given:
        changed["run"] = run
    return asked.model_copy(update=changed)


def _names_a_line(turn: Turn, waiting: Command, command: Command) -> bool:
    """Out of context, "7" or "and the M2?" would mean nothing. Only a clear one changes a report."""
    corrects = isinstance(waiting, Report) and bool(waiting.corrects)
    match command:
        case Pick() if isinstance(waiting, Report) and not corrects:  # it was asked which line
            return True
        case Pick() if nth(turn.state.listed, command.number) and (corrects or not command.bare):
            return False
        case Pick(bare=True):
            return True
        case Edit(lengths=[Length(unit=None)]):
            return command.given == {"lengths"}
        case Edit(subject=None, rides=[_, *_]) | AskRoute() if isinstance(waiting, Report) and not corrects:
            return bool(transit_subjects(turn.city, TransitWords(words=command.said)).subject)
        case Edit(subject=None, rides=[ride]) if command.given == {"rides"} and ride.role == "want":
            may_be = bool(turn.state.trip.gap())
        case _:
            may_be = isinstance(command, Pick) or (isinstance(command, Unused) and not corrects)
    return may_be and bool(transit_subjects(turn.city, TransitWords(words=command.said)).lines)
