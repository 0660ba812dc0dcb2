"""What a number, a kind or "there" means after a list."""

from actions.commands import Command, Edit, Find, Length, Pick, PickRoute, PlaceRef
from actions.joining import joined
from actions.places import pointed_at, shown_place
from actions.state.conversation import Item, nth
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.operations.finding import names_a_kind
from engine.operations.sentences import is_a_category, sights_in
from engine.operations.words import wording_of

_FEW_WORDS = 5


def after_a_list(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    match command:
        case Edit(subject=None, places=[PlaceRef(form="name", role=None, points=None) as said]) if (
            state.focus == "places" and not turn.question and _is_no_item(turn, said)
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
            item = listed_item(turn, command.places[0]) if state.spoken_of else state.listed[0]
            return item.command if item else None
        case Edit() if state.focus == "places" and not turn.question:
            return _with_item(turn, command)
    return None


def listed_item(turn: Turn, said: PlaceRef) -> Item | None:
    """The entry of the last list that "there", "number 2" or a name stands for."""
    state = turn.state
    if said.form == "item":
        return nth(state.listed, said.number)
    place = state.spoken_of if said.form == "there" else said.point or shown_place(turn, said)
    return next((item for item in state.listed if place and item.place == place), None)


def _is_no_item(turn: Turn, said: PlaceRef) -> bool:
    """A kind or a chain, unless the list has a place of that very name."""
    names = (wording_of(each.name or "") for each in turn.state.listed_places())
    return names_a_kind(said.words) and (is_a_category(said.words) or wording_of(said.words) not in names)


def _with_item(turn: Turn, edit: Edit) -> Edit | None:
    """To go to a place that was found is to pick it, with whatever else is said. One on the way is a stop."""
    state, goals = turn.state, edit.having("destination", None)
    if not goals and edit.subject and edit.having("origin"):  # "X then, from Y"
        goals = edit.having("via")
    item = listed_item(turn, goals[0]) if len(goals) == 1 and edit.said and not edit.loop else None
    if not (item and state.search and isinstance(picked := item.command, Edit)) or edit.having("end"):
        return None
    left = [
        place for said in edit.having("drop", "swap") for place in pointed_at(turn, said, state.trip.origin)
    ]
    rest = tuple(each for each in edit.places if each is not goals[0])
    replaces_a_stop = any(is_at(place, stop) for place in left for stop in state.trip.via)
    if item.place and replaces_a_stop:
        places = (*edit.having("drop", "swap", "via", "avoid"), PlaceRef.at(item.place, "via"))
        return edit.model_copy(update={"places": places, "subject": None, "new": False})
    is_instead = any(is_at(place, state.trip.destination) for place in left)
    is_change = (
        goals[0].form == "name"
        and goals[0].role != "via"
        and not goals[0].points
        and state.last_route
        and picked.new
    )
    if is_instead or is_change or (edit.having("origin") and picked.having("via")):
        return None
    own = tuple(each for each in picked.places if each.role != "origin" or not edit.having("origin"))
    picked = picked.model_copy(update={"places": own, "depart": None if edit.arrive else picked.depart})
    return joined(picked, edit.model_copy(update={"places": rest}))


def _is_bare(find: Find) -> bool:
    """As "what else?" is, unlike "what else is worth seeing?"."""
    return bool(find.said) and len(wording_of(find.said).split()) <= _FEW_WORDS and not sights_in(find.said)
