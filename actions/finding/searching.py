"""Finding places of a kind, and refining the last search."""

from dataclasses import replace
from typing import Any

from actions.commands import Details, Edit, Find, PlaceRef, Wish
from actions.finding.arriving import places_meant, set_arrival
from actions.finding.listing import item_of, offer_more, tell_found, title_of
from actions.payloads import Asked, Payload
from actions.places import is_the_city, require
from actions.smalltalk import decline
from actions.state.conversation import Conversation
from actions.state.search import Search
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.operations.finding import (
    MOST_PLACES,
    FindRequest,
    FoundCard,
    FoundPlaces,
    any_meal,
    diets_in,
    find_places,
    is_a_condition,
    is_food,
    same_condition,
    same_kind,
)
from engine.operations.routes import MAX_WORDS, NoRouteError, TripError, TripRequest
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue, hired_in, is_findable
from engine.operations.tour_stops import is_meal

REMEMBERED = 200  # ids
_USED = {
    "places",
    "filters",
    "wishes",
    "kinds",
    "lengths",
    "depart",
    "arrive",
    "mode",
    "step_free",
    "others",
    "closer",
    "top",
}


def refines_search(edit: Edit, state: Conversation) -> bool:
    """Right after a search, "with a terrace" and "near the station" are about it, and "greener" is not."""
    fits = all(
        place.role in ("near", "origin") or (place.form == "nearest" and place.role in (None, "swap"))
        for place in edit.places
    )
    is_of_streets = any(wish.more and find_quality(wish.word) for wish in edit.wishes)
    is_of_streets |= bool(state.last_route or state.tour) and _is_of_the_way(edit, state)
    return bool(edit.given) and fits and edit.given <= _USED | {"shorter"} and not is_of_streets


def _is_of_the_way(edit: Edit, state: Conversation) -> bool:
    """Beside a plan: a length to fill, a way to get about, or a quality that is never asked of a place."""
    search, qualities = state.search, [wish for wish in edit.wishes if find_quality(wish.word)]
    is_by_it = bool(
        search and (search.along_route or (search.near and is_at(search.near, state.trip.destination)))
    )
    is_filled = state.trip.has_length or state.follows_tour
    if edit.arrive or (is_by_it and edit.having("origin")):
        return True
    if not edit.given & {"filters", "places", "closer", "others"}:
        if edit.mode and (is_by_it or qualities):
            return True
        if any(each.role != "limit" or (is_by_it and is_filled) for each in edit.lengths):
            return is_filled
    is_told = has_cue(edit.said, "route")
    return any(is_told or not is_a_condition(wish.said or wish.word) for wish in qualities)


def search_places(turn: Turn, command: Find | Edit) -> Payload:
    """An Edit, or a Find without words, refines the last search."""
    state, reply = turn.state, turn.reply
    search = _edited(turn, command)
    if not search.what and not search.filters:
        return _ask_what(turn)
    if command.given - _USED - {"shorter"}:
        reply.unused(command.said, in_part=True)
    if search.along_route and not _route(turn):
        reply.cannot("find.no_route")
        search.along_route = False
    if not (search.along_route or search.near or search.origin):
        if search.what and not is_findable(turn.city, search.what):  # then a position would be of no use
            return decline(turn, command.said)
        search.origin = require(turn, command, PlaceRef(form="here", role="origin"), "origin")
    try:
        found = _found(turn, search, command)
    except NoRouteError:
        off_map = search.near or search.origin
        reply.cannot("spots.off_map", place=off_map and reply.words.place(off_map))
        return Payload("question", Asked("origin", "unknown"))
    if not (search.what or found.places or search.shown):  # "anything open?"
        return _ask_what(turn)
    if (
        turn.listed_so_far
        and not found.places
        and _search(replace(turn, listed_so_far=()), search, search.max_minutes).places
    ):
        turn.offer([])  # the list before it has them all
        return Payload("places", found)
    if found.mode == "walk" and hired_in(search.what):
        search.mode = "walk"
    tell_found(turn, search, found)
    if found.places and has_cue(command.said, "available"):
        reply.cannot("find.not_live")
    if found.places or not search.shown:
        turn.offer(
            [item_of(turn, search, card) for card in found.places],
            [
                title_of(reply, search, card)
                for card in found.places
                if turn.city.has_streets and not turn.metadata.cards
            ],
        )
        state.spoken_of = found.places[0].place if found.places else None
    offer_more(reply, search, found)
    search.shown = [*search.shown, *(card.id for card in found.places if card.id)][-REMEMBERED:]
    search.best_minutes = _effort(found.places[0]) if found.places else search.best_minutes
    state.search, state.focus = search, "places"
    return Payload("places", found)


def _ask_what(turn: Turn) -> Payload:
    turn.reply.say("find.what")
    return Payload("question", Asked("word"))


def _edited(turn: Turn, command: Find | Edit) -> Search:
    last, kinds = (
        turn.state.search,
        [each.words for each in command.places if each.form == "nearest" and each.role is None],
    )
    what = (command.words if isinstance(command, Find) else "".join(kinds[:1])).strip()[:200]
    wants_others = "others" in command.changes or bool(command.having("swap"))
    is_same = last and (what == last.what or (turn.state.focus == "places" and same_kind(what, last.what)))
    goes_on = not what and (turn.state.focus == "places" or not command.said or wants_others)
    if last and (goes_on or isinstance(command, Edit) or (is_same and (wants_others or command.places))):
        search = last.model_copy(deep=True, update={"what": what or last.what})
        search.shown = search.shown if wants_others else []
    else:
        search = Search(what=what)
        _start_from_context(turn, search)
        # It is for the same meal. But one who asks again for what was not found has given up the conditions.
        if last and turn.state.focus == "places" and is_meal(turn.city, what) and (last.shown or not is_same):
            search.filters = [*diets_in(last.what), *filter(_is_of_any_meal, last.filters)]
            search.without = [each for each in last.without if not same_kind(each, what)]
        is_other_food = last and turn.state.focus == "places" and is_food(what) and is_food(last.what)
        if last and is_other_food and not has_cue(command.said, "here", "near_it"):
            search.near = last.near or search.near
    search.origin = turn.position or search.origin
    _set_conditions(search, command)
    if (
        not what
        and any(same_kind(each, search.what) for each in search.without)
        and is_meal(turn.city, search.what)
    ):
        search.what = any_meal(turn.language)  # the very dish was given up
    _set_limits(turn, search, command)
    for said in places_meant(turn, command, search.what):
        if said.role in ("near", "origin") or (said.role is None and said.form != "nearest"):
            _set_place(turn, search, command, said)
    set_arrival(turn, search, command)
    return search


def _is_of_any_meal(condition: str) -> bool:
    return bool(diets_in(condition)) or same_condition(condition, "open")


def _start_from_context(turn: Turn, search: Search) -> None:
    """Without a position, "nearby" is by the place just asked about, or where the last plan starts."""
    state, last = turn.state, turn.state.search
    tour = state.tour.origin if state.tour else None
    starts = [state.trip.origin, tour, state.outing.origin, last.origin if last else None]
    if state.focus == "tour" and state.tour:
        starts.insert(0, state.tour.origin)
    if state.focus == "places" and last:
        starts.insert(0, last.origin)
    search.origin = next(filter(None, starts), None)
    if not turn.position:
        is_asked_about = state.spoken_of and all(item.place != state.spoken_of for item in state.listed)
        search.near = (
            state.spoken_of if is_asked_about else last.near if last and state.focus == "places" else None
        )


def _set_conditions(search: Search, command: Details) -> None:
    said = [
        each.model_copy(update={"word": each.said or each.word}) for each in (*command.wishes, *command.kinds)
    ]
    for wish in (*command.filters, *said, *[Wish(word="famous")] * ("top" in command.changes)):
        word = wish.word.strip()[:200]
        if (
            command.depart
            and command.depart.has_clock
            and same_condition(word, "open")
            and not any(map(str.isdigit, word))
        ):
            word = "open"  # "open tonight" gives way to "at 8"
        search.filters, search.without = (
            [each for each in words if not same_condition(each, word)]
            for words in (search.filters, search.without)
        )
        if word and wish.role != "drop":
            (search.filters if wish.role == "want" else search.without).append(word)
    search.filters, search.without = search.filters[-MAX_WORDS:], search.without[-MAX_WORDS:]


def _set_limits(turn: Turn, search: Search, command: Find | Edit) -> None:
    if when := command.depart or command.arrive:
        search.time = None if when.in_minutes == 0 else when.resolve(turn.city.now(), before=search.time)
    for length in command.lengths:
        if length.unit and length.amount > 0 and length.role not in ("more", "less"):
            setattr(search, f"max_{length.unit}", length.amount)
        else:
            turn.reply.unused(command.said, in_part=True)
    search.mode = command.mode or search.mode
    if isinstance(command, Find):
        search.along_route |= command.along_route
        search.count = min(command.count or search.count, MOST_PLACES)
        if (command.count or 0) > MOST_PLACES:
            turn.reply.cannot("find.most", count=MOST_PLACES)


def _set_place(turn: Turn, search: Search, command: Find | Edit, said: PlaceRef) -> None:
    if is_the_city(turn, said) and (search.origin or search.near):
        return
    if said.form == "here" and (search.origin or search.near):
        search.near = None if search.origin else search.near
    elif said.role == "origin":
        search.origin, search.near = require(turn, command, said, "origin", search.origin), None
    else:
        search.near = require(turn, command, said, "origin", search.origin or search.near)
    search.along_route &= isinstance(command, Find) and command.along_route and said.role == "origin"


def _route(turn: Turn) -> TripRequest | None:
    """What "on the way" is along: the tour if that is in focus, or else the trip."""
    trip, tour = turn.state.trip, turn.state.tour
    if tour and tour.origin and tour.stops and turn.state.follows_tour:
        *via, end = [*tour.stops, *filter(None, [tour.end])]
        travel: dict[str, Any] = {"mode": trip.mode, "step_free": trip.step_free, "depart": tour.start}
        return TripRequest(origin=tour.origin, via=tuple(via), destination=end, **travel)
    return None if trip.gap() else trip.request(turn.language)


def _found(turn: Turn, search: Search, command: Details) -> FoundPlaces:
    wants_closer = bool({"closer", "shorter"} & command.given) and not command.having("near")
    if wants_closer and search.near and turn.position:  # to the user, and not to the place that was named
        search.near, wants_closer = None, False
    found = _search(turn, search, search.max_minutes)
    if wants_closer and search.best_minutes is not None:
        closer = _search(turn, search, max(search.best_minutes - 0.1, 0.01))
        if closer.places and closer.not_honoured == found.not_honoured:
            return closer
        turn.reply.say("find.no_closer")
    return found


def _search(turn: Turn, search: Search, max_minutes: float | None) -> FoundPlaces:
    trip = turn.state.trip
    mode = search.mode or trip.mode
    # One parks at a place that was named, and walks from there.
    mode = "walk" if search.near and (mode == "car" or (mode == "bike" and not search.mode)) else mode
    request = FindRequest(
        what=search.what,
        near=turn.position if search.along_route else search.near or search.origin,
        along=_route(turn) if search.along_route else None,
        route=trip.selected,
        filters=tuple(search.filters),
        without=tuple(search.without),
        time=search.time,
        limit=search.count,
        skip=(*search.shown, *(item.id for item in turn.listed_so_far if item.id)),
        mode="wheelchair" if mode in ("walk", "transit") and turn.state.access == "wheelchair" else mode,
        step_free=trip.step_free or turn.state.access in ("no_stairs", "step_free"),
        pace_kmh=trip.pace_kmh if mode == trip.mode else None,
        max_minutes=max_minutes,
        max_km=search.max_km,
        language=turn.language,
    )
    try:
        return find_places(turn.city, request)
    except TripError:
        if not search.along_route:
            raise
    turn.reply.cannot("find.no_route")
    search.along_route, search.origin = False, search.origin or trip.origin
    return _search(turn, search, max_minutes)


def _effort(card: FoundCard) -> float:
    return card.minutes if card.detour_minutes is None else card.detour_minutes
