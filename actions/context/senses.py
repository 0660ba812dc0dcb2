"""The command that one stands for, by what the last reply was about."""

from collections.abc import Callable

from actions.commands import Command, Edit, Find, Unused
from actions.context.daylight import with_sun_times
from actions.context.follow_ups import as_follow_up
from actions.context.guidance import while_guiding
from actions.context.lists import after_a_list
from actions.context.offers import after_an_offer
from actions.context.plans import beside_a_plan
from actions.context.references import pinned_to_plans
from actions.context.searches import as_a_search
from actions.context.spoken_of import after_a_place, with_goal_unsaid
from actions.route_questions.asked import about_the_route
from actions.turn import Turn

# Each gives what the command stands for in its own situation, or None. The first that has a say decides.
_SENSES: tuple[Callable[[Turn, Command], Command | None], ...] = (
    about_the_route,
    as_a_search,
    as_follow_up,
    after_an_offer,
    while_guiding,
    after_a_place,
    beside_a_plan,
    after_a_list,
)


def in_context(turn: Turn, command: Command) -> Command:
    match command:
        case Unused(guesses=[guess]) if turn.is_explicit:  # it skips no question that typing would get
            command, turn.is_explicit = guess, False
    command = with_sun_times(turn, command)
    if isinstance(command, Edit | Find):
        command = pinned_to_plans(turn, with_goal_unsaid(turn.state, command))
    return next(filter(None, (sense(turn, command) for sense in _SENSES)), command)
