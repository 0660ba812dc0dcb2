"""What a question asks of the route: the things that it names, and a mode that it supposes."""

from collections.abc import Sequence
from itertools import pairwise

from actions.commands import TIME_TOPICS, AskPlace, AskRoute, Command, Edit, Find, Ride, RouteTopic, Wish
from actions.trip.avoiding import NO_PUSHING
from actions.turn import Turn
from engine.operations.along import (
    Thing,
    asks_how_long,
    asks_to_do_without,
    does_not_mind,
    mode_named,
    thing_called,
    things_named,
)

# A question about one of these is answered by where it is, and never by a score.
_OF_QUALITY: dict[str, Thing] = {
    "traffic_lights": "traffic_lights",
    "few_lights": "traffic_lights",
    "sheltered": "covered",
    "benches": "benches",
}
_AS_TOPIC: dict[Thing, RouteTopic] = {
    "stairs": "stairs",
    "cobbles": "surface",
    "unpaved": "surface",
    "tunnels": "tunnels",
    "unlit": "lighting",
    "parks": "parks",
}
# The topics that a question about the thing is mistaken for.
_INSTEAD_OF: dict[Thing, set[RouteTopic]] = {
    "crossings": {"traffic"},
    "traffic_lights": {"traffic", "lighting"},
    "tram_tracks": {"traffic", "surface"},
    "covered": {"tunnels"},
}
# Nobody looks for these as places, or asks them of a place without naming it.
_OF_THE_WAY = {
    "crossings",
    "traffic_lights",
    "crossing_aids",
    "kerbs",
    "stairs",
    "cobbles",
    "unpaved",
    "unlit",
    "pushing",
}
_WITHOUT: dict[Thing, Edit] = {
    "lifts": Edit(rides=(Ride(words="lift", role="avoid"),)),
    "stairs": Edit(step_free="stairs"),
    "cobbles": Edit(wishes=(Wish(word="smooth"),)),
    "unpaved": Edit(wishes=(Wish(word="smooth"),)),
    "traffic_lights": Edit(wishes=(Wish(word="few_lights"),)),
    "tunnels": Edit(wishes=(Wish(word="sheltered", role="avoid"),)),
    "parks": Edit(wishes=(Wish(word="green", role="avoid"),)),
}


def about_the_route(turn: Turn, command: Command) -> Command | None:
    """Right after a route, "where is the lift?" is about the one on it."""
    state = turn.state
    is_shown = state.focus == "tour" or (state.focus == "trip" and bool(state.last_route))
    if not is_shown or state.spoken_of:
        return None
    vague = {"other", "address", "about", *["access"] * state.trip.loop}  # a loop has no place to get into
    match command:
        case Edit() if command.mode and command.given <= {"mode", "rides"} and asks_how_long(command.said):
            return AskRoute(topics=("duration",), mode=command.mode, said=command.said)
        case AskPlace(place=place) if vague.issuperset(command.topics):
            named = [thing_called(place.words)] if place else things_named(command.said)
            is_of_it = not {"lifts", "tunnels", "tram_tracks", *_OF_THE_WAY}.isdisjoint(named)
        case Find(what="places" | "streets") if not command.places:
            named = [thing_called(each) for each in (command.words, *(wish.said for wish in command.wishes))]
            is_of_it = not _OF_THE_WAY.isdisjoint(named)
        case _:
            return None
    return AskRoute(topics=("other",), said=command.said) if is_of_it else None


def with_thing_shunned(commands: Sequence[Command]) -> list[Command]:
    """In "where is the lift? can we do without it?", the question says what to do without."""
    found = list(commands)
    for at, (asked, then) in enumerate(pairwise(commands), 1):
        is_vague = isinstance(then, Edit) and not then.given and asks_to_do_without(then.said)
        if is_vague and isinstance(asked, AskRoute | AskPlace):
            edit = next((_WITHOUT[each] for each in things_named(asked.said) if each in _WITHOUT), then)
            found[at] = edit.model_copy(update={"said": then.said})
    return found


def with_pushing_meant(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """On a ride by bike, a word on pushing that asks nothing is a wish to do without, or takes that back."""
    remarks = (each.said for each in commands if isinstance(each, Edit) or each.do == "background")
    said = next((each for each in remarks if "pushing" in things_named(each)), None)
    if not said or "bike" not in (
        turn.state.trip.mode,
        *(each.mode for each in commands if isinstance(each, Edit)),
    ):
        return list(commands)
    wish = NO_PUSHING.model_copy(update={"role": "drop"}) if does_not_mind(said) else NO_PUSHING
    rest = [each for each in commands if not (each.do == "unsure" and each.said in said)]
    if not any(isinstance(each, Edit) and each.said == said for each in rest):
        return [Edit(subject="trip", wishes=(wish,), said=said), *rest]
    return [_riding(each, wish) if isinstance(each, Edit) and each.said == said else each for each in rest]


def _riding(edit: Edit, wish: Wish) -> Edit:
    """ "Walk the bike" names no other mode."""
    mode = "bike" if edit.mode == "bike" else None
    return edit.model_copy(update={"mode": mode, "not_mode": None, "wishes": (*edit.wishes, wish)})


def with_things(question: AskRoute) -> AskRoute:
    """A thing takes the place of the wish, the place or the topic that its words were taken for."""
    place = question.place
    is_thing = place and thing_called(place.words) not in (None, "parks", "stops")
    said = (
        question.said.replace(place.words, ",") if place and place.words and not is_thing else question.said
    )
    is_open = "other" in question.topics and not (place and not is_thing) and not question.wishes
    wished = {
        wish: _OF_QUALITY.get(wish.word) or thing_called(wish.said or wish.word) for wish in question.wishes
    }
    wished = {wish: thing for wish, thing in wished.items() if thing != "parks"}
    named = [each for each in things_named(said) if is_open or each not in ("streets", "stops", "parks")]
    things = list(dict.fromkeys((*question.things, *named, *filter(None, wished.values()))))
    mistaken = {topic for thing in things for topic in _INSTEAD_OF.get(thing, ())}
    topics = [topic for topic in question.topics if topic not in mistaken]
    topics += [_AS_TOPIC[thing] for thing in things if thing in _AS_TOPIC]
    mode = question.mode or mode_named(said)
    if mode and not things and asks_how_long(said) and TIME_TOPICS.isdisjoint(topics):
        topics = ["duration"]
    is_supposed = not TIME_TOPICS.isdisjoint(topics) or (mode == "transit" and is_open and not things)
    if mode == "wheelchair" and is_open and not things:  # "is that all right for a wheelchair?"
        topics = ["stairs", "surface"]
    return question.model_copy(
        update={
            "things": tuple(things),
            "topics": tuple(dict.fromkeys(topics)) or ("other",),
            "place": None if is_thing else place,
            "wishes": tuple(wish for wish in question.wishes if not wished.get(wish)),
            "mode": mode if is_supposed else None,
        }
    )
