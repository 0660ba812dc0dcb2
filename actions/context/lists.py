"""What a number, a kind or "there" means after a list."""

from actions.clauses import joined
from actions.commands import Command, Edit, Find, Length, Pick, PickRoute, PlaceRef
from actions.finding.searching import found_item, with_details
from actions.state.conversation import nth
from actions.turn import Turn
from engine.operations.finding import names_a_kind
from engine.operations.sentences import sights_in
from engine.operations.words import wording_of

_FEW_WORDS = 5


def after_a_list(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    match command:
        case Edit(subject=None, places=[PlaceRef(form="name", role=None) as said]) if (
            state.focus == "places" and not turn.question and names_a_kind(said.words)
        ):
            return joined(Find(what="places", words=said.words), command.model_copy(update={"places": ()}))
        case Find(what="sights") if (
            state.focus == "places" and command.given == {"others"} and _is_bare(command)
        ):
            return command.model_copy(update={"what": "places"})
        case Pick() if item := nth(state.listed, command.number):
            turn.is_explicit = False  # a bare number may be meant for an earlier list
            return item.command
        case Pick(bare=True):
            return Edit(lengths=(Length(amount=command.number),), said=command.said)
        case Pick() if not state.listed and not state.trip.gap():
            return PickRoute(number=max(command.number, 1))
        # "Make it 2" changes a length if there is one.
        case Edit(lengths=[Length(unit=None) as length]) if (
            command.given == {"lengths"} and length.amount >= 1
        ):
            is_timed = state.focus == "tour" or state.trip.has_length or state.trip.has_limit
            item = nth(state.listed, int(length.amount)) if state.trip.unsettled or not is_timed else None
            return item.command if item else None
        case Edit(places=[PlaceRef(form="there", role=None | "destination")]) if (
            state.focus == "sights" and command.given == {"places"} and state.listed
        ):
            return state.listed[0].command
        case Edit(places=[PlaceRef(form="there" | "item", role=None | "destination") as said]) if (
            state.focus == "places" and (item := found_item(state, said))
        ):
            return with_details(item, command)
    return None


def _is_bare(find: Find) -> bool:
    """As "what else?" is, unlike "what else is worth seeing?"."""
    return bool(find.said) and len(wording_of(find.said).split()) <= _FEW_WORDS and not sights_in(find.said)
