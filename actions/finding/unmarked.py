"""A second look at the words that the reader left unmarked, for what the word lists and the map know.

It only ever adds a detail to a command, which would else be dropped without a word.
"""

from collections.abc import Sequence

from actions.clauses import is_search
from actions.commands import AskPlace, Command, Details, Edit, Find, PlaceRef, Wish
from actions.turn import Turn
from engine.operations.finding import kind_in_context, same_kind
from engine.operations.places import Reading
from engine.operations.sentences import (
    branch_in,
    conditions_of,
    end_after,
    errands_in,
    has_cue,
    is_joined_to,
    is_joined_to_the_way,
    landmark_in,
    locates,
    name_on_signs,
    names_in,
)


def with_unmarked(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    message = " ".join(dict.fromkeys(each.said for each in commands))
    found: list[Command] = []
    for command in commands:
        if is_search(command):
            found += _in_each_place(_search(turn, command, message))
        elif isinstance(command, Edit):
            found.append(_with_branches(turn, _with_errands(command)))
        elif isinstance(command, AskPlace):
            found += _questions(turn, command)
        else:
            found.append(command)
    return found


def _marked(details: Details) -> list[str]:
    wishes = (each.said or each.word for each in (*details.wishes, *details.filters))
    return [*(each.words for each in details.places), *(each.words for each in details.rides), *wishes]


def _search(turn: Turn, find: Find, message: str) -> Find:
    """With where it is to be, its conditions, and the sense that the whole message gives its words."""
    state, marked, places = turn.state, [find.words, *_marked(find)], find.places
    has_route = bool(state.last_route) and not state.follows_tour
    along = find.along_route or (has_route and has_cue(find.said, "along") and not find.having("near"))
    if along and any(is_joined_to_the_way(each.words, find.said) for each in find.having("near")):
        places = tuple(each for each in places if each.role != "near")
    if not (along or find.having("near", None)):
        is_lost = not (turn.position or find.having("origin"))
        names = [name for name in names_in(turn.city, find.said, marked) if name.is_near or is_lost]
        places += tuple(PlaceRef(words=name.words, role="near") for name in names[-1:])
    filters = find.filters + tuple(
        Wish(word=words, role="want" if is_wanted else "avoid")
        for words, is_wanted in conditions_of(find.words, find.said, marked)
    )
    sense = kind_in_context(find.words, message, find.mode or state.trip.mode, turn.language)
    if meant := sense or name_on_signs(turn.city, find.words):
        turn.reply.readings.append(Reading(find.words, meant))  # the list's heading names it
    changed = {"words": meant or find.words, "places": places, "filters": filters, "along_route": along}
    return find.model_copy(update=changed)


def _in_each_place(find: Find) -> list[Find]:
    """ "Near the start and the end" asks for two lists."""
    nears = find.having("near")
    if len(nears) == 1 and (end := end_after(nears[0].words, find.said)):
        nears.append(PlaceRef(form="end", words=end, role="near"))
    if len(nears) != 2 or not is_joined_to(
        nears[0].words, nears[1].words.removeprefix("the "), find.said.replace(" the ", " ")
    ):
        return [find]
    rest = tuple(each for each in find.places if each.role != "near")
    return [find.model_copy(update={"places": (*rest, near)}) for near in nears]


def _with_errands(edit: Edit) -> Edit:
    """What the lists know as something to get "on the way" is a stop."""
    if not has_cue(edit.said, "along"):
        return edit
    marked = list(filter(None, _marked(edit)))
    stops = (
        PlaceRef(form="nearest", words=thing, role="via")
        for thing in errands_in(edit.said)
        if not any(thing in each or each in thing or same_kind(thing, each) for each in marked)
    )
    return edit.model_copy(update={"places": (*edit.places, *stops)})


def _questions(turn: Turn, asked: AskPlace) -> list[AskPlace]:
    """One for each place that it names: "when do Ateneum and Kiasma close?"."""
    if not asked.place and (names := names_in(turn.city, asked.said, [each.said for each in asked.wishes])):
        asked = asked.model_copy(update={"place": PlaceRef(words=names[0].words)})
    if asked.place and (branch := _branch(turn, asked.place, [], asked.said)):
        asked = asked.model_copy(update={"place": branch})
    own = asked.place.words if asked.place and asked.place.form == "name" else ""
    if own and locates(asked.said, own) and (kind := landmark_in(asked.said.partition(own)[0])):
        return [asked.model_copy(update={"place": PlaceRef(form="nearest", words=kind, near=asked.place)})]
    for name in names_in(turn.city, asked.said, [own]) if own else ():
        other = asked.model_copy(update={"place": PlaceRef(words=name.words)})
        if is_joined_to(name.words, own, asked.said):
            return [other, asked]
        if is_joined_to(own, name.words, asked.said):
            return [asked, other]
    return [asked]


def _with_branches(turn: Turn, edit: Edit) -> Edit:
    """A shop and its street are one place, in the role of the one that is no mere stop."""
    for said in sorted(edit.places, key=lambda each: each.role == "via"):
        others = [each.words for each in edit.places if each is not said and each.words]
        if branch := _branch(turn, said, others, edit.said):
            places = (
                branch if each is said else each
                for each in edit.places
                if each is said or not (each.words and each.words in branch.words)
            )
            return edit.model_copy(update={"places": tuple(places)})
    return edit


def _branch(turn: Turn, said: PlaceRef, others: list[str], sentence: str) -> PlaceRef | None:
    if said.form not in ("name", "nearest") or not said.words or not has_cue(sentence, "on_street"):
        return None
    unmarked = names_in(turn.city, sentence.replace(said.words, ","), others)
    for other in (*others, *(name.words for name in unmarked)):
        for pair in ((said.words, other), (other, said.words)):
            if words := branch_in(turn.city, sentence, *pair):
                return said.model_copy(update={"form": "name", "words": words})
    return None
