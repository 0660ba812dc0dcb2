"""What a command means after the last reply. The reader sees one message, and cannot know."""

from actions.clauses import TRAVEL, fills_hours, is_bare, joined
from actions.commands import (
    AddNote,
    AskPlace,
    AskRoute,
    Command,
    Edit,
    Find,
    Guide,
    Length,
    Pick,
    PickRoute,
    PlaceRef,
    PlaceTopic,
    RouteTopic,
    Steer,
    Unused,
)
from actions.finding.follow_ups import as_follow_up
from actions.finding.searching import found_item, with_details
from actions.places import places_called
from actions.references import numbered_stop, pinned_to_plans
from actions.spots.tastes import way_to
from actions.state.conversation import Conversation, nth
from actions.trip.locating import is_at
from actions.trip.starting import is_an_outing
from actions.turn import Turn
from engine.operations.finding import names_a_kind

_LONGEST_STROLL_MINUTES = 150
# "Until when?" and "are there steps?" can be asked of either.
_OF_A_PLACE: dict[RouteTopic, PlaceTopic] = {
    "arrival": "hours",
    "departure": "hours",
    "stairs": "access",
    "other": "other",
}


def in_context(turn: Turn, command: Command) -> Command:
    """The command that this one stands for, or else itself."""
    state, question = turn.state, turn.question
    is_guiding = bool(question and isinstance(question.command, Guide)) and state.step is not None
    # The last reply was of a place, and not of a plan.
    is_along = state.focus == "places" and state.search and state.search.along_route
    is_listing = state.focus in ("sights", "places") and not is_along
    is_elsewhere = bool(state.spoken_of) and (is_listing or bool(state.trip.gap() and not state.tour))
    command = pinned_to_plans(turn, command) if isinstance(command, Edit | Find) else command
    if follow_up := as_follow_up(turn, command):
        return follow_up
    match command:
        case Steer(do="affirm") if question and question.expects == "yes" and question.command:
            turn.is_explicit = question.confirms
            return question.command
        case Edit() if question and question.expects == "yes" and question.command and _only_points(command):
            return command if question.confirms else question.command
        case Steer(do="affirm") if question and question.expects == "place" and len(state.listed) == 1:
            return state.listed[0].command
        case AddNote(words="") if offered := [
            each for each in state.buttons.values() if each.do == command.do
        ]:
            return offered[0]
        case Unused(guesses=[guess]) if turn.is_explicit:
            turn.is_explicit = False
            return in_context(turn, guess)
        # While guiding, "go back" and "the next one" are about the steps.
        case Steer(do="undo") if state.step and is_guiding and not turn.is_explicit:
            return Guide(step="previous")
        case Edit() if command.given == {"later"} and is_guiding:
            return Guide(step="next")
        case Guide(step="previous") if state.step is None and state.earlier:
            return Steer(do="undo")
        case Guide(step="all" | "next") if is_elsewhere and state.step is None:
            return _way_there(turn)
        case AskRoute(topics=["distance" | "duration", *_]) | Steer(do="show_route") if (
            is_elsewhere and state.trip.gap() and not state.tour
        ):
            return _way_there(turn)
        case AskRoute() if is_elsewhere and state.trip.gap() and not state.tour:
            topics = tuple(_OF_A_PLACE.get(topic, "other") for topic in command.topics)
            is_of_a_place = _OF_A_PLACE.keys() >= set(command.topics)
            return (
                AskPlace(topics=topics, wishes=command.wishes, said=command.said)
                if is_of_a_place
                else command
            )
        case Find(what="places") if _is_for_another_stop(state, command):
            stop = PlaceRef(form="nearest", words=command.words, role="swap")
            return Edit(places=(stop,), filters=command.filters, said=command.said)
        case Find(what="sights") if fills_hours(command):
            return joined(Edit(subject="tour", new=True), command)
        case Edit(subject="trip") if _is_a_day_out(command):
            return command.model_copy(update={"subject": "tour", "new": True})
        case Edit(subject="trip", is_asked=True, places=[PlaceRef(role="destination") as said]) if (
            command.given == {"places"} and state.focus == "trip" and _is_a_stop(turn, said)
        ):
            return AskRoute(topics=("duration",), place=said.model_copy(update={"role": None}))
        case Edit() if instead := _for_lone_stop(state, command):
            return instead
        case Edit(subject="trip") if state.spoken_of and _goes_unsaid(
            state, command
        ):  # "how do we get over?"
            there = PlaceRef(form="there", role="destination")
            return in_context(turn, command.model_copy(update={"places": (*command.places, there)}))
        case Edit(subject=None, places=[PlaceRef(form="name", role=None) as said]) if (
            state.focus == "places" and not question and names_a_kind(said.words)
        ):
            return joined(Find(what="places", words=said.words), command.model_copy(update={"places": ()}))
        case Pick(among="stops") if state.tour and (stop := nth(state.tour.stops, command.number)):
            starts = [state.tour.origin, *state.tour.stops]
            return way_to(stop, starts[state.tour.stops.index(stop)], None).command
        case AskPlace(place=PlaceRef(among="stops") as said) if stop := numbered_stop(state, said):
            return command.model_copy(update={"place": PlaceRef.at(stop)})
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
            return item.command if item else command
        case Guide(step="what_next"):
            return Find(what="sights") if state.step is None else Guide(step="next")
        case Steer(do="share_position") if state.focus != "trip" or state.trip.gap() or not state.last_route:
            is_goal = state.focus == "trip" and state.trip.gap() not in (None, "origin")
            return Edit(places=(PlaceRef(form="here", role=state.trip.gap() if is_goal else "origin"),))
        case Edit(places=[PlaceRef(form="there", role=None | "destination")]) if (
            state.focus == "sights" and command.given == {"places"}
        ):
            return state.listed[0].command if state.listed else command
        case Edit(places=[PlaceRef(form="there" | "item", role=None | "destination") as said]) if (
            state.focus == "places" and (item := found_item(state, said))
        ):
            return with_details(item, command)
    return command


def _is_for_another_stop(state: Conversation, find: Find) -> bool:
    """ "Is there another cafe, with a terrace?", right after one was chosen as a stop."""
    chosen = state.trip.chosen_as(find.words) if state.focus == "trip" and find.words else None
    is_refined = bool(find.given) and find.given <= {"filters", "others"}
    return bool(chosen and chosen.place in state.trip.via and is_refined)


def _is_a_stop(turn: Turn, said: PlaceRef) -> bool:
    trip = turn.state.trip
    places = places_called(turn, said.words, trip.origin) if trip.via and said.form == "name" else []
    return not trip.gap() and any(is_at(place, stop) for place in places for stop in trip.via)


def _only_points(edit: Edit) -> bool:
    """As "please avoid those" does, at what was just offered."""
    is_vague = all(each.form in ("there", "all_items") and each.role == "avoid" for each in edit.places)
    return bool(edit.said) and not edit.subject and edit.given <= {"places"} and is_vague


def _for_lone_stop(state: Conversation, edit: Edit) -> Command | None:
    """A stop with no way for it to be on is what the user is after."""
    trip, stops = state.trip, edit.having("via")
    is_asked = trip.doubt and trip.doubt.role == "destination"
    has_way = not is_asked and (trip.has("destination") or trip.loop or state.tour)
    is_searching = state.focus == "places" and is_bare(edit)
    asks_for_way = (
        edit.loop
        or (edit.lengths and not is_searching)
        or edit.having("destination", "end", None)
        or is_an_outing(edit)
    )
    if len(stops) > 1 and is_searching:  # "X, but past Y first"
        stops = [each for each in stops if each.share is None and each.form != "nearest"]
        edit = edit.model_copy(update={"subject": "trip"})
    if len(stops) != 1 or edit.subject == "tour" or has_way or asks_for_way:
        return None
    if stops[0].form == "nearest" and is_searching:  # the same search, for another thing
        return edit.model_copy(update={"places": (stops[0].model_copy(update={"role": None}),)})
    if stops[0].form == "nearest" and is_bare(edit) and not is_asked:
        rest = edit.model_copy(update={"places": tuple(edit.having("origin", "near"))})
        return joined(Find(what="places", words=stops[0].words), rest)
    if not (edit.subject or trip.gap() == "destination" or trip.doubt):
        return None
    places = (
        each.model_copy(update={"role": "destination"}) if each in stops else each for each in edit.places
    )
    return edit.model_copy(update={"places": tuple(places)})


def _is_a_day_out(edit: Edit) -> bool:
    """Hours on foot with places not to be missed are a tour, and no march."""
    is_long = any(each.unit == "minutes" and each.amount > _LONGEST_STROLL_MINUTES for each in edit.lengths)
    is_on_foot = edit.mode in (None, "walk", "wheelchair") and all(w.word != "jogging" for w in edit.wishes)
    return is_an_outing(edit) and is_long and is_on_foot and bool(edit.having("via") or edit.kinds)


def _goes_unsaid(state: Conversation, edit: Edit) -> bool:
    """Whether it asks for a way, and says at most from where, how and when. Wishes suggest a stroll."""
    is_plain = edit.given <= {"places", "depart", "arrive", *TRAVEL, *["wishes", "kinds"] * bool(edit.arrive)}
    if edit.given and edit.given <= {"depart", "arrive"} and state.focus == "sights" and not state.trip.gap():
        return False  # a time alone picks none of several suggestions
    return bool(edit.said) and is_plain and len(edit.having("origin")) == len(edit.places)


def _way_there(turn: Turn) -> Command:
    """To the place last spoken of, as picking it from the list would ask."""
    state = turn.state
    listed = (item.command for item in state.listed if item.place == state.spoken_of)
    return next(listed, Edit(subject="trip", places=(PlaceRef(form="there", role="destination"),)))
