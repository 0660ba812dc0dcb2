"""The hours of "at sunset" and "before dark", which depend on the city and the day."""

from actions.commands import Command
from actions.turn import Turn
from engine.language.times import When
from engine.operations.sunsets import by_the_clock


def with_sun_times(turn: Turn, command: Command) -> Command:
    """One that the day lacks is left out, and the reply says so."""
    said = {name: when for name, when in command if isinstance(when, When) and when.sun}
    days = [when.day_alone() for _, when in command if isinstance(when, When) and not when.is_time_of_day]
    times = {
        name: by_the_clock(turn.city, (days and when.joined(days[0])) or when) for name, when in said.items()
    }
    if None in times.values():
        turn.reply.unused(command.said, in_part=True)
    return command.model_copy(update=times) if times else command
