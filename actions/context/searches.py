"""What stands for a search, though it was not put as one."""

from actions.commands import AskPlace, AskTransit, Command, Edit, Find, Wish
from actions.turn import Turn
from engine.operations.finding import things_in
from engine.operations.sentences import is_a_thing, is_long_haul, is_off_the_map


def as_a_search(turn: Turn, command: Command) -> Command | None:
    state = turn.state
    match command:
        case AskPlace(topics=["toilets"], place=None) if (
            state.last_route and state.focus == "trip" and not state.spoken_of
        ):
            return Find(
                what="places", words=turn.reply.words.label("toilets"), along_route=True, said=command.said
            )
        case Edit(rides=[ride]) if is_long_haul(ride.words) and ride.role == "want":
            goal = _beyond_the_map(turn, command)  # one can at least get to the train
            return (
                AskTransit(topic="departures", words=ride.words, towards=goal, when=command.depart)
                if goal
                else None
            )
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
    return names[-1] if is_off and turn.position and not edit.having("via") else None


def _thing_among(edit: Edit, *, is_listing: bool) -> Find | None:
    """With no plan to change, a thing is to be found: "a library would do". A dish only narrows a list."""
    if not edit.given <= {"filters", "places", *["mode", "others"] * is_listing} or edit.having("via") != [
        *edit.places
    ]:
        return None
    if edit.places and not is_listing:
        return None
    unwanted = [wish.word for wish in edit.filters if wish.role != "want"]
    sentence = ", ".join([edit.said, *(wish.word for wish in edit.filters)])
    things = (each for each in things_in(sentence) if not any(each in word for word in unwanted))
    if not (thing := next((each for each in things if not is_listing or is_a_thing(each)), None)):
        return None
    filters: tuple[Wish, ...] = tuple(wish for wish in edit.filters if thing not in wish.word)
    return Find(what="places", words=thing, filters=filters, said=edit.said)
