"""What a name means right after a list of places or an answer about one."""

from actions.commands import AskPlace, Command, Edit, PlaceRef, Wish
from actions.context.lists import listed_item
from actions.places import is_called
from actions.state.conversation import Conversation
from actions.turn import Turn
from engine.operations.finding import names_a_kind
from engine.operations.sentences import has_cue


def as_follow_up(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    if (
        state.last_asked
        and not _corrects_the_trip(state, command)
        and (again := _asked_again(state.last_asked, command))
    ):
        return again
    is_listing = state.focus == "places" and state.search and not turn.question
    return _of_the_search(turn, command) if is_listing and isinstance(command, Edit) else None


def _corrects_the_trip(state: Conversation, command: Command) -> bool:
    planned = [*state.trip.via, *filter(None, (state.trip.origin, state.trip.destination))]
    wrong = command.having("drop", "swap") if isinstance(command, Edit) else []
    return any(said.words and is_called(place.name, said.words) for said in wrong for place in planned)


def _asked_again(last: AskPlace, command: Command) -> AskPlace | None:
    """ "I meant X" and "what about X?" ask the same of X."""
    match command:
        case AskPlace(place=PlaceRef() as place, topics=["about" | "other"], wishes=[], when=None) if has_cue(
            command.said, "meant"
        ) or _only_asks_after(command.said, place):
            return last.model_copy(update={"place": place})
        case Edit(subject=None) if command.given == {"places"} and len(meant := command.having(None)) == 1:
            rest = command.having("drop", "swap", "avoid")
            is_other = meant[0].form == "name" or has_cue(command.said, "meant", "what_about")
            if is_other and meant[0].form != "nearest" and len(rest) + 1 == len(command.places):
                return last.model_copy(update={"place": meant[0]})
    return None


def _only_asks_after(said: str, place: PlaceRef) -> bool:
    """Whether it has hardly a word besides the name."""
    most = len("and what about the ?") if has_cue(said, "what_about") else len("は？")
    return bool(place.words) and len(said) - len(place.words) <= most


def _of_the_search(turn: Turn, edit: Edit) -> Command | None:
    """ "I meant X" moves a search that was around another place."""
    state = turn.state
    assert state.search
    search, meant = state.search, edit.having(None)
    unwanted = [
        Wish(word=said.words, role="avoid") for said in edit.having("drop", "swap") if said.form == "name"
    ]
    if 0 < len(unwanted) == len(edit.places) and not (state.trip.is_started or state.tour):  # "no, not pizza"
        return edit.model_copy(update={"places": (), "filters": (*edit.filters, *unwanted)})
    starts = [said for said in edit.having("origin") if listed_item(turn, said)]
    if starts and edit.given == {"places"} and not state.trip.gap():  # one that was found is the trip's start
        return None if edit.subject else edit.model_copy(update={"subject": "trip"})
    if len(meant) != 1 or meant[0].form != "name" or len(edit.having("drop", "swap")) + 1 != len(edit.places):
        return None
    [said] = meant
    is_corrected = search.near and has_cue(edit.said, "meant") and not (edit.subject or state.last_route)
    if not is_corrected or listed_item(turn, said) or names_a_kind(said.words):
        return None
    return edit.model_copy(update={"places": (said.model_copy(update={"role": "near"}),)})
