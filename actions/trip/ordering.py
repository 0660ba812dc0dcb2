"""Stops that were asked to come before or after others, and kinds that are one stop."""

from itertools import combinations

from actions.commands import Edit, PlaceRef
from actions.places import is_called, pointed_at
from actions.referents import first_of_kind, stop_for
from actions.state.conversation import Named, nth
from actions.state.draft import Draft
from actions.trip.kinds import reopen
from actions.trip.locating import SAME_PLACE_M
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.finding import is_an_item, names_a_kind, same_kind
from engine.operations.sentences import is_findable
from engine.operations.tour_stops import is_meal, meal_named, one_place_is_both


def with_kinds_joined(turn: Turn, edit: Edit) -> Edit:
    """ "Coffee with buns", "pizza or burgers" and "a restaurant for lunch" are one stop each."""
    places: list[PlaceRef] = []
    for said in edit.places:
        kind = next((each for each in reversed(places) if each.form == "nearest"), None)
        if kind and (words := _as_one(turn, kind, said)):
            both = said.model_copy(update={name: value for name, value in kind if value is not None})
            places[places.index(kind)] = both.model_copy(update={"words": words, "among": kind.among})
        else:
            places.append(said)
    return edit.model_copy(update={"places": tuple(places)})


def _as_one(turn: Turn, kind: PlaceRef, said: PlaceRef) -> str | None:
    """The words for a stop that is both, if one is meant."""
    if said.among == "either" and said.form == "nearest":
        return turn.reply.words("list.either", one=kind.words, other=said.words)
    if said.among == "same" and one_place_is_both(turn.city, kind.words, said.words):
        return f"{kind.words}, {said.words}"
    is_sold = is_an_item(said.words) and same_kind(kind.words, "supermarket")
    if said.among == "same" and (is_sold or not is_findable(turn.city, said.words)):
        return kind.words  # it is only what one goes there for
    if (said.form, said.role, kind.role) != ("nearest", "via", "via") or said.among == "another":
        return None
    items = [each.words for each in (kind, said) if is_an_item(each.words)]  # "a pharmacy, for painkillers"
    if (
        len(items) == 1
        and not (said.sides or said.time)
        and one_place_is_both(turn.city, kind.words, said.words)
    ):
        return f"{kind.words}, {said.words}"
    meals = [each.words for each in (kind, said) if meal_named(each.words) or same_kind(each.words, "food")]
    others = [each.words for each in (kind, said) if each.words not in meals]
    is_one = len(meals) == 1 and all(is_meal(turn.city, each.words[:200]) for each in (kind, said))
    is_apart = (kind.time and said.time) or (kind.share is not None and said.share is not None)
    return None if not is_one or is_apart else meals[0] if same_kind(others[0], "restaurant") else others[0]


def is_in_order(said: PlaceRef, edit: Edit) -> bool:
    """Whether it is ordered by another stop, or another by it."""
    return bool(said.sides) or any(said.called == other.called for p in edit.places for other, _ in p.sides)


def without_present(turn: Turn, draft: Draft, edit: Edit) -> Edit:
    """A place that the trip has is moved and not added. One of a kind is sought beside the other stop."""
    is_same_trip, places = not edit.having("origin", "destination"), []
    held = [*draft.via, *filter(None, (draft.origin, draft.destination))] if is_same_trip else []
    for said in edit.places:
        is_free = said.role == "via" and is_same_trip and not is_in_order(said, edit)
        if is_free and (_moved(turn, draft, said) or _is_kept(turn, draft, said, edit)):
            continue
        if said.role != "via" or not is_in_order(said, edit):
            places.append(said)
            continue
        among = [each for each in held if each in draft.via or not said.sides]
        stop = None if said.among == "another" else stop_meant(turn, draft, said, among)
        near = said.near or next(
            filter(None, (_beside(turn, draft, edit, o, held) for o, _ in said.sides)), None
        )
        chosen = draft.chosen_as(said.words)
        if stop:
            draft.stay_at(stop, said.minutes)
        if near and chosen and chosen.place == stop:
            reopen(draft, chosen, PlaceRef(near=near), edit, words=chosen.sought.text, is_refused=False)
        elif not stop:
            places.append(said.model_copy(update={"near": near}) if said.form == "nearest" else said)
    return edit.model_copy(update={"places": tuple(places)})


def _moved(turn: Turn, draft: Draft, said: PlaceRef) -> bool:
    """Carry out "do X first", "only one X" and "an hour at X", if X is a stop already."""
    if said.minutes and said.point and said.point in draft.via:
        draft.stay_at(said.point, said.minutes)
        turn.state.just_named = Named(role="via", place=said.point)
        return said.share is None or _moved(turn, draft, said.model_copy(update={"minutes": None}))
    if said.among == "another" or said.near or said.minutes or said.time or said.share == 0.5:
        return False
    is_asked = said.share is not None or said.among == "only"
    chosen = draft.chosen_as(said.words) if said.form == "name" else None
    is_asked |= bool(chosen and is_called(chosen.sought.text, said.words))  # one branch of a chain will do
    stop = stop_meant(turn, draft, pinned(draft, said), list(draft.via)) if is_asked else None
    if not stop:
        return False
    twins = [each for each in draft.via if said.among == "only" and is_called(each.name, said.words)]
    rest = tuple(each for each in draft.via if each != stop and each not in twins)
    at = draft.via.index(stop) if said.share is None else len(rest) * (said.share > 0.5)
    draft.via = (*rest[:at], stop, *rest[at:])
    turn.state.just_named = Named(role="via", place=stop)
    return True


def _is_kept(turn: Turn, draft: Draft, said: PlaceRef, edit: Edit) -> bool:
    """As the kiosk is in "add the first one, and keep the kiosk"."""
    is_plain = (
        said == PlaceRef(form="nearest", words=said.words, role="via", points=said.points)
        and not edit.filters
    )
    is_aside = len(edit.having("via")) == len(edit.places) > 1
    return is_plain and is_aside and bool(first_of_kind(turn, said.words, draft.via))


def _beside(turn: Turn, draft: Draft, edit: Edit, other: PlaceRef, held: list[Place]) -> PlaceRef | None:
    if place := stop_meant(turn, draft, other, held):
        return PlaceRef.at(place)
    is_added = any(each.called == other.called for each in edit.having("via"))
    return other if is_added and other.form == "name" else None


def pinned(draft: Draft, said: PlaceRef) -> PlaceRef:
    """Numbers count the stops as they were before the change."""
    if said.form == "item" and (stop := nth(draft.via, said.number)):
        said = said.model_copy(update={"form": "point", "point": stop})
    sides = {name: pinned(draft, other) for name in ("after", "before") if (other := getattr(said, name))}
    return said.model_copy(update=sides)


def put_in_order(turn: Turn, draft: Draft) -> None:
    """Once all places are found, each of `draft.ordered` goes next to the stop that it was ordered by."""
    if draft.unsettled:
        return
    if draft.is_in_any_order and not draft.gap():
        draft.via, draft.is_in_any_order = shortest_order(draft), False
        turn.reply.lines += [turn.reply.words("edit.reordered")] * (len(draft.via) > 1)
    for said in draft.ordered:
        stop = stop_meant(turn, draft, said, list(draft.via))
        for other, is_after in said.sides if stop else ():
            rest = [each for each in draft.via if each != stop]
            end = draft.origin if is_after else draft.destination or draft.origin
            place = stop_meant(turn, draft, other, [*rest, *filter(None, [end])])
            place = nth(rest, len(rest) // 2) or end if other.form == "all_items" else place
            goal = [*filter(None, [draft.destination])]
            if stop and is_after and not place and stop_meant(turn, draft, other, goal):
                draft.via, draft.destination = (*rest, *goal), stop
            elif stop and place:
                at = rest.index(place) + is_after if place in rest else 0 if is_after else len(rest)
                draft.via = (*rest[:at], stop, *rest[at:])
            elif said.share is None:
                turn.reply.cannot("edit.order_unknown", said=other.words)
    draft.ordered = ()


def shortest_order(draft: Draft) -> tuple[Place, ...]:
    """Of its stops, by straight lines: each stretch of them is turned round for as long as that helps."""
    assert draft.origin
    way, is_better = [draft.origin, *draft.via, draft.destination or draft.origin], True
    while is_better:
        is_better = False
        for first, last in combinations(range(1, len(way) - 1), 2):
            before, after = way[first - 1], way[last + 1]
            kept = before.metres_to(way[first]) + way[last].metres_to(after)
            if before.metres_to(way[last]) + way[first].metres_to(after) < kept - 1:
                way[first : last + 1], is_better = reversed(way[first : last + 1]), True
    return tuple(way[1:-1])


def stop_meant(turn: Turn, draft: Draft, said: PlaceRef, places: list[Place]) -> Place | None:
    chosen = draft.chosen_as(said.words) if said.words else None
    own = (chosen and chosen.place, stop_for(turn, draft, said.words))
    alike = [place for place in own if place and place in places]
    if (said.form == "nearest" and (alike or names_a_kind(said.words))) or not places:
        return next(iter(alike), None)
    found = pointed_at(turn, said, draft.origin)
    there = [place for place in places if any(place.metres_to(each) < SAME_PLACE_M for each in found)]
    named = [place for place in places if said.words and is_called(place.name, said.words)]
    return next(iter([*(place for place in there if place in named), *named, *there, *alike]), None)
