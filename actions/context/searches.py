"""What stands for a search, though it was not put as one."""

from actions.commands import AskPlace, AskTransit, Command, Edit, Find, PlaceRef
from actions.turn import Turn
from engine.operations.finding import names_a_kind, things_in
from engine.operations.sentences import (
    hired_in,
    is_a_thing,
    is_long_haul,
    is_off_the_map,
    pier_in,
    thing_in,
    wayside_in,
)


def as_a_search(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    match command:
        case AskPlace(topics=["toilets" | "other" as topic], place=None) if (
            state.last_route and state.focus == "trip" and not state.spoken_of
        ):  # "are there benches?"
            thing = turn.reply.words.label("toilets") if topic == "toilets" else wayside_in(command.said)
            return Find(what="places", words=thing, along_route=True, said=command.said) if thing else None
        case Edit(rides=[ride]) if is_long_haul(ride.words) and ride.role == "want":
            goal = _beyond_the_map(turn, command)  # one can at least get to the train
            return (
                AskTransit(topic="departures", words=ride.words, towards=goal, when=command.depart)
                if goal
                else None
            )
        case Edit(subject="trip", places=[*others, last]) if (pier := pier_in(last.words)) and (
            off := [
                said.words for said in others if said.form == "name" and is_off_the_map(turn.city, said.words)
            ]
        ):  # "it's Suomenlinna, just get me to the ferry"
            return AskTransit(topic="departures", words=pier, towards=off[0])
        case Edit(subject=None, places=[]) if (
            "closer" in command.changes and state.last_asked and (thing := _asked_for(state.last_asked))
        ):  # "then where is the nearest one?"
            near = (PlaceRef(form="there", role="near"),)
            return Find(what="places", words=thing, places=near, filters=command.filters, said=command.said)
        case Edit(subject=None) if not (state.trip.is_started or state.tour or turn.question):
            return _thing_among(command, is_listing=state.focus == "places")
    return None


def _beyond_the_map(turn: Turn, edit: Edit) -> str | None:
    """A goal that the map lacks. After a question about the goal, any one name is its answer."""
    doubt = turn.state.trip.doubt
    is_answer = doubt and doubt.role == "destination" and len(edit.places) == 1
    names = [
        said.words
        for said in (edit.places if is_answer else edit.having("destination"))
        if said.form == "name"
    ]
    is_off = names and is_off_the_map(turn.city, names[-1])
    return (
        names[-1] if is_off and (turn.position or turn.state.trip.origin) and not edit.having("via") else None
    )


def _thing_among(edit: Edit, *, is_listing: bool) -> Find | None:
    """With no plan to change, a thing is to be found: "a library would do". A dish only narrows a list."""
    wanted = [wish.word for wish in edit.filters if wish.role == "want"]
    if edit.given == {"places"} and is_listing and len(edit.places) == 1:
        things = [said.words for said in edit.having("via") if names_a_kind(said.words)]
    elif edit.given == {"mode"} and is_listing:
        things = list(filter(None, [hired_in(edit.said)]))
    elif edit.given == {"filters"} and is_listing:
        things = list(filter(is_a_thing, wanted))
    elif edit.given == {"filters"}:
        unwanted = [wish.word for wish in edit.filters if wish.role != "want"]
        named = things_in(", ".join([edit.said, *wanted]))
        things = [each for each in named if not any(each in word for word in unwanted)]
    else:
        return None
    filters = tuple(wish for wish in edit.filters if wish.word not in things[:1])
    return Find(what="places", words=things[0], filters=filters, said=edit.said) if things else None


def _asked_for(asked: AskPlace) -> str | None:
    """What a place was asked to have."""
    return thing_in(
        asked.said.replace(asked.place.words, ",") if asked.place and asked.place.words else asked.said
    )
