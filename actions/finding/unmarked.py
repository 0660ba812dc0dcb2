"""What a search or a question says in words that the reader left unmarked, or marked as two things."""

from collections.abc import Sequence

from actions.clauses import joined
from actions.commands import AskPlace, AskRoute, Command, Edit, Find, PlaceRef, Wish
from actions.turn import Turn
from engine.operations.finding import diets_in, names_a_kind, same_condition, same_kind, things_in
from engine.operations.scores import find_quality
from engine.operations.sentences import (
    are_one_need,
    branch_in,
    condition_before,
    errands_in,
    has_cue,
    hired_in,
    is_a_thing,
    is_joined_to,
    means_a_station,
    means_any_shop,
    names_in,
    sights_in,
    sought_around,
    whole_phrase,
)
from engine.operations.tour_stops import is_meal


def with_unmarked(turn: Turn, requests: Sequence[Command]) -> list[Command]:
    found: list[Command] = []
    searches = any(isinstance(each, Find) for each in requests)
    hired = hired_in(" ".join(dict.fromkeys(each.said for each in requests))) if searches else None
    for command in requests:
        last = found[-1] if found else None
        match command:
            case Find(what="places") if hired and means_a_station(
                command.words
            ):  # "city bike? where's a station?"
                found.append(_search(turn, command.model_copy(update={"words": hired})))
            case Find(what="places") if _has_route(turn) and _is_of_the_streets(command):
                found.append(
                    AskRoute(topics=("other",), wishes=(Wish(word=command.words),), said=command.said)
                )
            case Find(what="places") if isinstance(last, Find) and _are_one(turn, last, command):
                found[-1] = last.model_copy(update={"words": f"{last.words} + {command.words}"})
            case Find(what="places") if isinstance(last, Find) and _leads_in(turn, last, command):
                for_each = last.model_copy(update={"said": command.said})
                found[-1] = joined(_search(turn, command), for_each).model_copy(
                    update={"along_route": last.along_route or command.along_route}
                )
            case Find(what="places"):
                found.append(_search(turn, command))
            case AskPlace(topics=["toilets"], place=None) if _is_of_the_route(turn, found):
                words = turn.reply.words.label("toilets")
                found.append(Find(what="places", words=words, along_route=True, said=command.said))
            case Edit() if asked := _asked_after(turn, command):
                found += asked
            case AskPlace():
                found += _question(turn, command)
            case Find(what="sights") if _has_route(turn) and has_cue(command.said, "along"):
                found.append(_sights_along(turn, command.said, command.count))
            case AskRoute(topics=["other"], place=None) if _has_route(turn) and sights_in(command.said):
                found.append(_sights_along(turn, command.said))
            case Edit(subject=None) if not searches:
                found.append(_sought(turn, command) or _with_branches(turn, _with_errands(command)))
            case Edit():
                found.append(_with_branches(turn, _with_errands(command)))
            case _:
                found.append(command)
    return found


def _has_route(turn: Turn) -> bool:
    return bool(turn.state.last_route) and not turn.state.follows_tour


def _is_of_the_route(turn: Turn, earlier: Sequence[Command]) -> bool:
    """Whether a question that names no place comes right after a route."""
    state = turn.state
    is_planned = bool(state.last_route) and state.focus == "trip" and not state.spoken_of
    return is_planned and not any(isinstance(each, Find | AskPlace) for each in earlier)


def _asked_after(turn: Turn, edit: Edit) -> list[AskPlace]:
    """After a list, "what about A and B?" and "which of those...?" ask, and plan nothing."""
    state, places = turn.state, edit.having(None, "via")
    is_open = edit.is_asked and not (edit.subject or turn.question) and edit.given == {"places"}
    is_several = len(places) > 1 or any(said.form == "all_items" for said in places)
    is_listing = state.focus == "places" and state.search and not state.search.along_route
    if not (is_open and is_listing and is_several and edit.having(None) and len(places) == len(edit.places)):
        return []
    return [
        AskPlace(place=said.model_copy(update={"role": None}), topics=("hours",), said=edit.said)
        for said in places
    ]


def _is_of_the_streets(find: Find) -> bool:
    """As "are there cobbles on the way?" is."""
    is_along = find.along_route or has_cue(find.said, "along")
    return is_along and bool(find_quality(find.words)) and not names_a_kind(find.words)


def _with_errands(edit: Edit) -> Edit:
    """What the lists know as something to get "on the way" is a stop, marked or not."""
    if not has_cue(edit.said, "along"):
        return edit
    marked = [
        *(each.words for each in edit.places),
        *(each.said or each.word for each in (*edit.wishes, *edit.filters)),
    ]
    marked += [each.words for each in edit.rides]
    things = [
        thing
        for thing in errands_in(edit.said)
        if not any(each and (thing in each or each in thing or same_kind(thing, each)) for each in marked)
    ]
    stops = (PlaceRef(form="nearest", words=thing, role="via") for thing in things)
    return edit.model_copy(update={"places": (*edit.places, *stops)}) if things else edit


def _sights_along(turn: Turn, said: str, count: int | None = None) -> Find:
    words = turn.reply.words("find.sights")
    return Find(what="places", words=words, along_route=True, count=count, said=said)


def _are_one(turn: Turn, first: Find, second: Find) -> bool:
    is_of_one_clause = first.what == "places" and first.said == second.said and first.words and second.words
    return bool(is_of_one_clause) and are_one_need(turn.city, first.words, second.words, first.said)


def _leads_in(turn: Turn, first: Find, second: Find) -> bool:
    """In "is a shop open? I need water" and "no burgers. Italian?", the second says what the first is for."""
    is_vague = not first.words or means_any_shop(turn.city, first.words)
    return first.what == "places" and first.said != second.said and bool(second.words) and is_vague


def _search(turn: Turn, find: Find) -> Find:
    if not find.words and (thing := next((each for each in find.wishes if is_a_thing(each.said)), None)):
        rest = {
            name: tuple(w for w in getattr(find, name) if w.said != thing.said)
            for name in ("wishes", "kinds")
        }
        find = find.model_copy(update=rest | {"words": thing.said})  # "are there benches?"
    if _has_route(turn) and has_cue(find.said, "along") and not find.having("near"):
        find = find.model_copy(update={"along_route": True})
    words, places, filters = whole_phrase(find.words, find.said), find.places, find.filters
    marked = [words, *(each.words for each in places), *(each.word for each in filters)]
    marked += [each.said or each.word for each in find.wishes]
    if not (find.along_route or find.having("near", None)):
        is_lost = not (turn.position or find.having("origin"))
        names = [name for name in names_in(turn.city, find.said, marked) if name.is_near or is_lost]
        places += tuple(PlaceRef(words=name.words, role="near") for name in names[-1:])
    diets = [diet for diet in diets_in(find.said) if not any(same_condition(diet, each) for each in marked)]
    if diets and is_meal(turn.city, words):
        filters += tuple(Wish(word=diet) for diet in diets)
    before = condition_before(words, find.said)
    if before and not any(before in each for each in (*marked, *diets)):
        filters += (Wish(word=before),)
    return find.model_copy(update={"words": words, "places": places, "filters": filters})


def _question(turn: Turn, asked: AskPlace) -> list[Command]:
    """In "is there a toilet near it?", the answer is a search."""
    if not asked.place and (names := names_in(turn.city, asked.said, [each.said for each in asked.wishes])):
        asked = asked.model_copy(update={"place": PlaceRef(words=names[0].words)})
    if asked.place and (branch := _branch(turn, asked.place, [], asked.said)):
        asked = asked.model_copy(update={"place": branch})
    own = asked.place.words if asked.place else ""
    if own and asked.place and asked.place.form == "name":  # "Ateneum or Kiasma?"
        for name in names_in(turn.city, asked.said, [own]):
            other = asked.model_copy(update={"place": PlaceRef(words=name.words)})
            if is_joined_to(name.words, own, asked.said):
                return [other, asked]
            if is_joined_to(own, name.words, asked.said):
                return [asked, other]
    thing = sought_around(asked.said.replace(own, ",") if len(own) > 2 else asked.said)
    if not thing or (asked.place and (asked.place.near or asked.place.form in ("nearest", "all_items"))):
        return [asked]
    return [asked, Find(what="places", words=thing, places=(PlaceRef(form="there", role="near"),))]


def _sought(turn: Turn, edit: Edit) -> Find | None:
    """The search that a few details with nothing else to go to stand for."""
    state = turn.state
    search = state.search if state.focus == "places" else None
    if edit.given == {"mode"} and (hired := hired_in(edit.said)):
        # "What about city bikes?" gives no way to get to what was found, where nothing was.
        is_meant = has_cue(edit.said, "hire") or (search and (not search.shown or hired_in(search.what)))
        return Find(what="places", words=hired, said=edit.said) if is_meant else None
    if search and edit.given == {"places"} and not (state.trip.is_started or state.tour):
        [said, *more] = edit.places  # "a library would do"
        is_kind = (said.form, said.role) == ("name", "via") and not more and names_a_kind(said.words)
        return Find(what="places", words=said.words, said=edit.said) if is_kind else None
    if edit.given != {"filters"}:
        return None
    if search:  # "any bigger supermarket?"
        thing = next((each for each in edit.filters if each.role == "want" and is_a_thing(each.word)), None)
        rest = tuple(each for each in edit.filters if each != thing)
        return Find(what="places", words=thing.word, filters=rest, said=edit.said) if thing else None
    unwanted = [wish.word for wish in edit.filters if wish.role != "want"]
    sentence = ", ".join([edit.said, *(wish.word for wish in edit.filters)])
    things = [each for each in things_in(sentence) if not any(each in word for word in unwanted)]
    if not things or state.focus != "trip" or state.trip.is_started:
        return None
    filters = tuple(wish for wish in edit.filters if wish.word != things[0])
    return Find(what="places", words=things[0], filters=filters, said=edit.said)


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
