"""What a message means after a reply that was about a place, and not about a plan."""

from actions.clauses import TRAVEL
from actions.commands import (
    AskPlace,
    AskRoute,
    Command,
    Edit,
    Find,
    Guide,
    PlaceRef,
    PlaceTopic,
    RouteTopic,
    Steer,
)
from actions.state.conversation import Conversation
from actions.turn import Turn

_THERE = PlaceRef(form="there", role="destination")
# "Until when?" and "are there steps?" can be asked of either.
_OF_A_PLACE: dict[RouteTopic, PlaceTopic] = {
    "arrival": "hours",
    "departure": "hours",
    "stairs": "access",
    "other": "other",
}


def after_a_place(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    is_along = state.focus == "places" and state.search and state.search.along_route
    is_listing = state.focus in ("sights", "places") and not is_along
    is_listing &= (
        len(state.listed) < 2 or bool(state.last_asked) or not state.last_route
    )  # or none was singled out
    is_unplanned = bool(state.trip.gap() and not state.tour)
    match command if state.spoken_of else None:
        case Guide(step="all" | "next") if (is_listing or is_unplanned) and state.step is None:
            return _way_there(state)
        case AskRoute(topics=["distance" | "duration", *_]) | Steer(do="show_route") if is_unplanned:
            return _way_there(state)
        case AskRoute(topics=topics) as asked if is_unplanned and _OF_A_PLACE.keys() >= set(topics):
            return AskPlace(
                topics=tuple(map(_OF_A_PLACE.__getitem__, topics)), wishes=asked.wishes, said=asked.said
            )
    return None


def with_goal_unsaid(state: Conversation, details: Edit | Find) -> Edit | Find:
    """ "How do we get over?" is about the place."""
    if (
        isinstance(details, Edit)
        and (details.subject == "trip" or details.given == {"onward"})
        and state.spoken_of
        and _goes_unsaid(state, details)
    ):
        return details.model_copy(update={"places": (*details.places, _THERE)})
    return details


def _goes_unsaid(state: Conversation, edit: Edit) -> bool:
    """Whether it asks for a way, and says at most from where, how and when. Wishes suggest a stroll."""
    is_plain = edit.given <= {
        "places",
        "depart",
        "arrive",
        "when",
        "onward",
        *TRAVEL,
        *["wishes", "kinds"] * bool(edit.arrive),
    }
    is_listing = state.focus == "sights" or (state.focus == "places" and not state.last_asked)
    if edit.given and edit.given <= {"depart", "arrive", "pace"} and is_listing and not state.trip.gap():
        return False  # a time alone picks none of a list
    return bool(edit.said) and is_plain and len(edit.having("origin")) == len(edit.places)


def _way_there(state: Conversation) -> Command:
    """As picking it from the list would ask."""
    listed = (item.command for item in state.listed if item.place == state.spoken_of)
    return next(listed, Edit(subject="trip", places=(_THERE,)))
