"""A remark is no instruction, but it may hold what a request beside it leaves unsaid."""

from collections.abc import Sequence

from actions.commands import Command, Edit, Find, Wish
from actions.referents import named_in
from actions.turn import Turn
from engine.operations.errands import ErrandWords, place_named_in
from engine.operations.finding import diets_in, same_condition, things_in
from engine.operations.tour_stops import is_meal
from engine.operations.words import day_to_come


def note_place(turn: Turn, commands: Sequence[Command], remarks: str) -> None:
    """ "There" is a listed place that the message names, or else one that a remark names."""
    state = turn.state
    if state.focus in ("places", "sights") and (
        place := named_in(turn, " ".join(each.said for each in commands))
    ):
        state.spoken_of = place
    elif remarks and not (state.spoken_of or state.trip.destination or state.tour):
        state.spoken_of = place_named_in(turn.city, ErrandWords(words=remarks[-2000:]))


def with_remarks(turn: Turn, command: Command, remarks: str) -> Command:
    if isinstance(command, Find):
        return _with_diet(turn, _with_thing(command, remarks), remarks)
    if (
        isinstance(command, Edit)
        and turn.state.follows_tour
        and any(each.form == "there" for each in command.having("drop", "swap"))
    ):
        # The remarks tell what "it" is.
        command = command.model_copy(update={"said": f"{remarks} {command.said}".strip()})
    return _with_day(command, remarks) if isinstance(command, Edit) else command


def _with_thing(find: Find, remarks: str) -> Find:
    """As in "Dad is set on curry, what's open?". "Anywhere vegan?" lacks nothing."""
    is_whole = find.words or not all(same_condition(each.word, "open") for each in find.filters)
    own = "" if find.places else find.said  # the word lists may know a thing that the reader missed
    things = [] if is_whole or not (find.what == "places" or find.filters) else things_in(f"{remarks} {own}")
    return find.model_copy(update={"what": "places", "words": things[-1]}) if things else find


def _with_diet(turn: Turn, find: Find, remarks: str) -> Find:
    """As in "lunch nearby? My daughter is coeliac"."""
    if find.what != "places" or not (diets := diets_in(remarks)) or not is_meal(turn.city, find.words):
        return find
    return find.model_copy(update={"filters": (*find.filters, *(Wish(word=each) for each in diets))})


def _with_day(edit: Edit, remarks: str) -> Edit:
    """As in "my exam is on Friday, get me there by 9", or left unmarked. The reply names the day."""
    times = [each for each in (edit.depart, edit.arrive) if each]
    is_dayless = times and all(each.is_time_of_day for each in times)
    if not (is_dayless and (day := day_to_come(remarks) or day_to_come(edit.said))):
        return edit
    return edit.model_copy(update={"depart" if edit.depart else "arrive": times[0].joined(day) or times[0]})
