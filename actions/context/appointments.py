"""An hour that was named in passing, which "ten minutes before the dinner" counts from later on."""

from collections.abc import Sequence

from actions.commands import AskPlace, AskRoute, Command, Find, Unused
from actions.turn import Turn
from engine.language.times import When
from engine.operations.words import clock_in


def note_appointment(turn: Turn, commands: Sequence[Command]) -> None:
    now = turn.city.now()
    for when in filter(None, map(_time_of, commands)):
        if when.hour is not None and (moment := when.resolve(now)) > now:
            turn.state.appointment = moment


def _time_of(command: Command) -> When | None:
    match command:
        case Find():
            return command.when or command.depart or command.arrive
        case AskPlace():
            return command.when
        case AskRoute():
            return command.by
        case Unused(do="background" | "cannot"):
            return clock_in(command.said)
    return None
