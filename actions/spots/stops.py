"""How an edit changes a tour's start, end and stops."""

from datetime import datetime
from typing import Any

from actions.commands import Edit, PlaceRef
from actions.places import each_item, find, is_called, is_the_city, pointed_at, require, unplaced
from actions.referents import of_kind
from actions.spots.naming import is_a_meal, means_all, stops_alike, stops_called, stops_meant
from actions.spots.ordering import Stop, set_order, without_stand_in
from actions.spots.tastes import Tastes
from actions.spots.timing import give_way, set_timing, timing_of
from actions.state.conversation import nth
from actions.state.sights import Itinerary
from actions.trip.locating import is_at
from actions.trip.ordering import is_in_order
from actions.trip.stops import ROLES
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.conditions import subject_of
from engine.operations.finding import names_a_kind, same_kind, things_in
from engine.operations.spots import SpotsRequest, find_spots, names_spots
from engine.operations.tour_stops import KindRequest, KindStop, is_meal, meal_named, stops_of_kind
from engine.operations.tours import MOST_KINDS, MOST_STOPS

_MEAL_MINUTES = 45  # at a place that is named in a meal's stead


def edit_places(turn: Turn, tour: Itinerary, edit: Edit, wished: Tastes) -> None:
    """A kind of sight that is dropped as a whole is added to what `wished` avoids."""
    count, places = len(tour.stops), _places(turn, edit)
    places = _without_exchange(tour, places) if turn.state.focus == "tour" else places
    leaving = [said for said in places if said.role in ("drop", "swap", "avoid", "visited")]
    added = [said for said in places if said not in leaving and not is_the_city(turn, said)]
    if count:  # "my hotel is X" asks for no stop
        added = [said for said in added if (said.form, said.role) != ("lodging", None)]
    dropped, swapped = list[Place](), list[Place]()
    for said in leaving:
        if said.role == "drop" and _is_the_end(turn, tour, said):
            tour.end = None
            continue
        is_of_a_kind = said.form == "nearest" or means_all(said) or is_a_meal(said.words)
        is_ruled_out = said.role == "avoid" or not stops_called(turn, tour, said)
        if is_of_a_kind and said.role != "swap" and is_ruled_out:
            wished.avoid.append(said.words[:200])
            continue
        wished.avoid += [said.words[:200]] * (means_all(said) and names_spots(said.words))
        meant = stops_meant(turn, tour, edit, said)
        dropped += meant
        swapped += [stop for stop in meant if said.role in ("swap", "visited") and stop in tour.stops]
    if "others" in edit.changes and not leaving:
        dropped = swapped = [stop for stop in tour.stops if stop not in tour.must]
    swapped = list(dict.fromkeys(swapped))
    replaced = [_in_place_of(tour, stop) for stop in swapped]
    is_replaced = any(said.role in ("via", None) for said in added)
    _drop(turn, tour, dropped, [] if is_replaced else swapped, is_replaced=is_replaced)
    if count:
        change = ("more_stops" in edit.changes) - ("fewer_stops" in edit.changes)
        asked = [*tour.must, *(kind.at for kind in tour.kinds if kind.what)]
        least = max(sum(stop in asked for stop in tour.stops), 1)
        tour.most_stops = max(least, len(tour.stops) + len(swapped) + change)
    added = [without_stand_in(turn, tour, said) for said in added]
    give_way(tour, [said.share for said in added])
    room, placed = len(tour.stops), list[tuple[PlaceRef, Stop]]()
    for said in sorted(added, key=lambda said: said.role != "origin"):
        is_stop = said.role is None and (count or said.time or said.share is not None)
        role = ROLES.get(said.role, "via" if is_stop else "origin")
        if role == "origin":
            tour.origin, tour.has_own_start = require(turn, edit, said, role, tour.origin), True
        elif role == "destination" and said.form == "nearest":  # which one depends on the other stops
            tour.loop, tour.end, tour.stops, tour.most_stops = False, None, [], None
            give_way(tour, [1])
            _add(turn, tour, edit, said.model_copy(update={"share": 1}), KindStop(), wished)
        elif role == "destination":
            end = of_kind(turn, said, [tour.origin]) or require(turn, edit, said, role, tour.origin)
            tour.loop = said.form == "start" and is_at(end, tour.origin or turn.position)
            tour.end = None if tour.loop else end
        else:
            room -= _thin_out(turn, tour, said)
            stop, is_new = _add(turn, tour, edit, said, replaced.pop(0) if replaced else KindStop(), wished)
            placed += [(said, stop)] if stop else []
            room += is_new
            tour.most_stops = tour.most_stops and max(tour.most_stops, room)
    set_order(turn, tour, placed)


def _thin_out(turn: Turn, tour: Itinerary, said: PlaceRef) -> int:
    """Carry out "only one cafe". Gives how many stops went. One that was asked for by name stays."""
    alike = stops_alike(turn, tour, said.words[:200]) if said.among == "only" else []
    spare = sorted(alike, key=lambda stop: stop not in tour.must)[1:]
    _drop(turn, tour, spare, [], is_replaced=True)
    tour.most_stops = tour.most_stops and max(tour.most_stops - len(spare), 1)
    return len(spare)


def _without_exchange(tour: Itinerary, places: list[PlaceRef]) -> list[PlaceRef]:
    """In "swap stop 1 with stop 2", both stay and change places."""
    pair = [said for said in places if said.form == "item" and said.role in ("swap", "via")]
    at = [tour.stops.index(stop) for said in pair if (stop := nth(tour.stops, said.number))]
    if len(at) != 2 or {said.role for said in pair} != {"swap", "via"}:
        return places
    tour.stops[at[0]], tour.stops[at[1]] = tour.stops[at[1]], tour.stops[at[0]]
    return [said for said in places if said not in pair]


def _is_the_end(turn: Turn, tour: Itinerary, said: PlaceRef) -> bool:
    if not tour.end or stops_called(turn, tour, said):
        return False
    is_named = said.form == "name" and is_called(tour.end.name, said.words)
    return is_named or any(is_at(each, tour.end) for each in pointed_at(turn, said, tour.end))


def _places(turn: Turn, edit: Edit) -> list[PlaceRef]:
    """To go to all of a list is to stop at each. In "both museums", the kind says it all."""
    places = list(edit.places)
    for said in (each for each in edit.places if each.form == "all_items"):
        others = [each for each in places if each.role == said.role and each.form in ("name", "nearest")]
        if said.role in (None, "destination", "via"):
            places[places.index(said)] = said.model_copy(update={"role": "via"})
        elif others:
            places[places.index(others[0])] = others[0].model_copy(
                update={"form": "nearest", "role": "avoid"}
            )
            places.remove(said)
    return each_item(turn.state, places)


def _in_place_of(tour: Itinerary, stop: Place) -> KindStop:
    """What a stop hands on to the one that replaces it."""
    timings = [*(each for each in tour.kinds if each.at == stop), *(s for s in tour.timed if s.at == stop)]
    timing = timings[0].model_dump(include={"share", "time", "minutes"}) if timings else {}
    meal = tour.meal_names[tour.meals.index(stop)] if stop in tour.meals else None
    return KindStop(near=stop, meal=meal, **timing)


def _drop(
    turn: Turn, tour: Itinerary, stops: list[Place], swapped: list[Place], *, is_replaced: bool
) -> None:
    """A stop of a kind that is `swapped` makes way for another of that kind, and so does a meal."""
    for stop in stops:
        spots = find_spots(turn.city, SpotsRequest(at=stop))
        own = nth(tour.ids, tour.stops.index(stop) + 1) if stop in tour.stops else None
        tour.unwanted = list(dict.fromkeys(filter(None, [*tour.unwanted, own, *(each.id for each in spots)])))
        if stop in tour.meals and stop not in swapped and not is_replaced:
            tour.meal = False
            tour.no_meals.append(tour.meal_names[tour.meals.index(stop)])
    again = [
        kind.model_copy(update={"at": None, "near": kind.at}) for kind in tour.kinds if kind.at in swapped
    ]
    tour.leave_out(stops)
    tour.kinds += again


def _add(
    turn: Turn, tour: Itinerary, edit: Edit, said: PlaceRef, like: KindStop, wished: Tastes
) -> tuple[Stop | None, bool]:
    """Gives the stop, and whether it is one more. `like` is what it takes over from one that it replaces."""
    timing, is_ordered = timing_of(said, _start(turn, tour)), is_in_order(said, edit)
    if said.sides and tour.stops:
        timing = {"share": None, "time": None} | timing
    if is_ordered and any(each.at and each.what and _is_its_kind(said, each.what) for each in tour.kinds):
        said = said.model_copy(update={"form": "nearest"})
    if len(tour.must) + len(tour.kinds) >= MOST_STOPS or (
        said.form == "nearest" and len(tour.kinds) >= MOST_KINDS
    ):
        turn.reply.cannot("place.too_many", place=said.words or (said.point and said.point.label))
        return None, False
    if said.form == "nearest":
        near = said.near and find(turn, unplaced(turn.state, said.near), tour.origin, sight=True)
        if said.near and not near:
            turn.reply.cannot("place.left_out", said=said.near.words)
        asked: dict[str, Any] = timing | ({"near": near} if near else {})
        if wished.of_stops or wished.not_of_stops:
            asked |= {"filters": tuple(wished.of_stops), "without": tuple(wished.not_of_stops)}
        is_extra = said.among == "another" or like.near is not None
        if not is_extra and (stop := _present(turn, tour, said, asked, is_ordered=is_ordered)):
            set_timing(tour, stop, timing)
            return next((each.what for each in tour.kinds if each.at == stop), stop), False
        asked = {"near": None} | asked if said.sides else asked
        kind = like.model_copy(update=asked | {"what": said.words[:200]})
        is_new = _add_kind(turn, tour, kind, asked, is_extra=is_extra)
        return tour.kinds[-1].what, is_new
    present = stops_called(turn, tour, said) if (timing or is_ordered) and said.form == "name" else []
    lacked = of_kind(turn, said, [stop for stop in tour.must if stop not in tour.stops])  # "but the library!"
    present = [lacked] if lacked else present
    place = present[0] if len(present) == 1 else require(turn, edit, said, "via", like.near or tour.origin)
    place = next((stop for stop in tour.stops if is_at(place, stop)), place)
    spots = find_spots(turn.city, SpotsRequest(at=place, language=turn.language))
    place = spots[0].place if spots and place not in tour.stops else place
    handed_on = like.model_dump(include={"share", "time"}, exclude_none=True)
    handed_on |= {"minutes": like.minutes or _MEAL_MINUTES} if like.meal else {}
    set_timing(tour, place, timing or handed_on)
    return place, place not in tour.stops


def _is_its_kind(said: PlaceRef, what: str) -> bool:
    """As "the gelato" is, although it was read as a name."""
    return said.form == "name" and names_a_kind(said.words) and same_kind(what, said.words)


def _present(
    turn: Turn, tour: Itinerary, said: PlaceRef, asked: dict[str, Any], *, is_ordered: bool
) -> Place | None:
    """The stop that a kind means as it is. A tour may well have another sight of a kind, but not a cafe."""
    words, is_meant = said.words[:200], is_ordered or said.among == "only"
    if (
        asked.keys() & {"near", "filters"}
        or is_meal(turn.city, words)
        or (names_spots(words) and not is_meant)
    ):
        return None
    stops = stops_of_kind(turn.city, KindRequest(what=words, stops=tuple(tour.stops)))
    if asked:  # one that was chosen for its kind is chosen again, where the tour then is
        stops = [] if any(each.at in stops and each.what for each in tour.kinds) else stops
    elif stops and not is_meant:
        turn.reply.say("tour.has_kind", what=words, place=turn.reply.words.place(stops[0]))
        another = Edit(subject="tour", places=(said.model_copy(update={"among": "another"}),))
        turn.reply.button(turn.reply.words("button.tour_another"), another)
    return next(iter(stops), None)


def _add_kind(turn: Turn, tour: Itinerary, kind: KindStop, asked: dict[str, Any], *, is_extra: bool) -> bool:
    """It comes last in `tour.kinds`, and takes the place of the same meal or kind unless it `is_extra`."""
    planned = [each for each in tour.kinds if each.at and each.at in tour.stops]
    meal, old = meal_named(kind.what, kind.time), None
    tour.no_meals = [each for each in tour.no_meals if each != meal]
    if is_meal(turn.city, kind.what):
        meals = [each for each in planned if each.at in tour.meals and not kind.meal]
        same = [each for each in meals if each.at and _in_place_of(tour, each.at).meal in (meal, "meal")]
        old = next(iter(same or (meals if len(tour.meals) == 1 and not meal else [])), None)
    if not (old or meal or is_extra) and (asked or not names_spots(kind.what)):
        alike = [each for each in tour.kinds if each.what and same_kind(each.what, kind.what)]
        alike += [each for each in planned if each.what and each.at in stops_alike(turn, tour, kind.what)]
        old = next((each for each in alike if each in planned), None)
        untimed = [each for each in alike if not each.time and each.share is None and each.what == kind.what]
        if untimed and not old:  # it was asked for, and is yet to be chosen
            tour.kinds.remove(untimed[0])
    if not (old and old.at):
        tour.kinds.append(kind)
        return True
    is_plain = is_a_meal(kind.what) and things_in(kind.what) == [kind.what]
    what = old.what if old.what and is_plain and not subject_of(turn.city, kind.what) else kind.what
    if old.what and not same_kind(what, old.what):
        turn.reply.say("tour.replaces", what=what, place=turn.reply.words.place(old.at))
    carried = {"at": None, "what": what, "meal": _in_place_of(tour, old.at).meal}
    tour.leave_out([old.at])
    tour.kinds.append(old.model_copy(update=carried | asked))
    return False


def _start(turn: Turn, tour: Itinerary) -> datetime:
    return (tour.start or turn.city.now()).astimezone(turn.city.timezone)
