"""What sort of clause a command is: a search, bare details, a word about the user."""

from typing import TypeGuard

from actions.commands import (
    AskRoute,
    Command,
    Details,
    Edit,
    Find,
    Guide,
    HandOff,
)

TRAVEL = {"mode", "not_mode", "step_free", "pace"}


def is_search(command: Command) -> TypeGuard[Find]:
    return isinstance(command, Find) and command.what == "places"


def needs_a_plan(command: Command) -> bool:
    return isinstance(command, AskRoute | Guide | HandOff) or (
        isinstance(command, Find) and command.along_route
    )


def is_bare(command: Command) -> bool:
    """Whether it gives details without saying of what."""
    return isinstance(command, Edit) and not command.subject


def is_about_the_user(command: Command) -> bool:
    """Where they are and how they get about holds for all that they ask."""
    return (
        isinstance(command, Edit)
        and not command.subject
        and command.given <= {"places", *TRAVEL}
        and len(command.having("origin")) == len(command.places)
    )


def fills_hours(details: Details) -> bool:
    """Whether sights with these details are a tour."""
    is_long = any(each.unit == "minutes" and each.amount >= 60 for each in details.lengths)
    return bool(is_long or details.arrive or details.loop or details.having("via", "end"))
