"""One need is one list, in however many words and clauses it was said."""

from collections.abc import Sequence

from actions.clauses import is_search
from actions.commands import Command, Edit, Find, PlaceRef, Unused, Wish
from actions.joining import joined
from actions.places import places_called
from actions.turn import Turn
from engine.operations.finding import names_a_kind, things_in
from engine.operations.needs import as_one_need, is_a_feature
from engine.operations.sentences import conditions_of


def one_for_each_need(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    found: list[Command] = []
    for command in _with_exclusions(turn, commands):
        for at in reversed(range(len(found))):
            earlier = found[at]
            if is_search(earlier) and is_search(command) and (both := _as_one(turn, earlier, command)):
                found[at] = both
                break
        else:
            found.append(_as_its_clause(command, found))
    return found


def is_covered(turn: Turn, unused: Unused, requests: Sequence[Command]) -> bool:
    """Whether a search already meets the unused words, as one for a dog park meets "leash"."""
    return any(
        as_one_need(turn.city, find.words, thing, None, turn.language)
        for find in requests
        if is_search(find) and find.words and not unused.guesses
        for thing in (*things_in(find.said), *things_in(unused.said))
        if unused.said in thing
    )


def _as_its_clause(command: Command, earlier: list[Command]) -> Command:
    """The search, made one along the route if an earlier search of its clause is."""
    is_along = any(is_search(each) and each.along_route and command.said in each.said for each in earlier)
    is_free = is_search(command) and command.said and not command.having("near")
    return command.model_copy(update={"along_route": True}) if is_along and is_free else command


def _with_exclusions(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """Beside a search, "no pizza" is a condition of it, unless a plan has stops to drop."""
    if turn.state.trip.via or turn.state.tour or not any(map(is_search, commands)):
        return list(commands)
    return [_exclusion(turn, each) or each for each in commands]


def _exclusion(turn: Turn, edit: Command) -> Find | None:
    if not isinstance(edit, Edit) or edit.subject or not edit.given <= {"places", "filters"}:
        return None
    kinds = list(filter(None, (_ruled_out(turn, each) for each in edit.having("drop", "swap", "avoid"))))
    if not kinds or len(kinds) < len(edit.places):
        return None
    kinds += [words for words, is_wanted in conditions_of("", edit.said, kinds) if not is_wanted]
    unwanted = (Wish(word=each, role="avoid") for each in kinds)
    return Find(what="places", filters=(*edit.filters, *unwanted), said=edit.said)


def _ruled_out(turn: Turn, said: PlaceRef) -> str | None:
    """A kind, or the name of a place that is neither an end of the trip nor to be kept away from."""
    if names_a_kind(said.words):
        return said.words
    named = places_called(turn, said.words) if said.form == "name" and said.role != "avoid" else []
    trip = turn.state.trip
    return named[0].name if len(named) == 1 and named[0] not in (trip.origin, trip.destination) else None


def _as_one(turn: Turn, first: Find, second: Find) -> Find | None:
    """A search without words gives details of the other. Two in different places stay two."""
    around = [
        {each.called for each in find.having("near") if each.form != "there"} for find in (first, second)
    ]
    if all(around) and around[0] != around[1]:
        return None
    words, between = first.words or second.words, _between(first, second)
    both = joined(first, second)
    filters = tuple(dict.fromkeys(both.filters))
    if first.words and second.words:
        if is_a_feature(second.words, between):
            filters += (Wish(word=second.words),)
        elif not (words := as_one_need(turn.city, first.words, second.words, between, turn.language) or ""):
            return None
    once = {
        name: tuple(dict.fromkeys(getattr(both, name))) for name in ("wishes", "kinds", "lengths", "changes")
    }
    along = first.along_route or second.along_route
    return both.model_copy(update=once | {"words": words, "filters": filters, "along_route": along})


def _between(first: Find, second: Find) -> str | None:
    """The words between the two things, if they are in one clause."""
    if not (first.words and second.words and second.said in first.said):
        return None
    between, is_there, _ = first.said.partition(first.words)[2].partition(second.words)
    return between if is_there else None
