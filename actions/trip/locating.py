"""Finding on the map the places that a draft names, and putting them in it."""

from itertools import filterfalse, pairwise

from actions.commands import Wish
from actions.places import find, named
from actions.state.conversation import Named
from actions.state.draft import Draft, TripRole, Unplaced
from actions.trip.kinds import choose, doubt_choices, is_kind
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.along import namesakes_of_stop
from engine.operations.finding import names_a_kind
from engine.operations.places import PlaceRequest, resolve_place
from engine.operations.routes import MAX_VIA, MAX_WORDS
from engine.operations.scores import find_quality

SAME_PLACE_M = 30
_BY_THE_END_M = 400
_WIDE_M = 100  # the radius of a street or park, which a way may pass even if it is no stop


def locate(turn: Turn, draft: Draft) -> list[Wish]:
    """Settle each place that can be; leave the others with their problem.

    Gives the stops that turn out to be wishes, as in "past some old buildings".
    """
    if turn.position and _starts_here(turn, draft):
        draft.origin, draft.from_here = turn.position, True
    elif not draft.has("origin") and _leaves_lodging(draft):
        draft.origin = turn.state.lodging
    # The start comes first, since it tells which "Starbucks" is meant.
    draft.unsettled = sought = tuple(
        sorted(draft.unsettled, key=lambda each: (each.role != "origin", each.role == "via"))
    )
    roles, earlier_stops, wishes = {each.role for each in sought}, len(draft.via), []
    stop = next((each for each in sought if each.role == "via"), None)
    for each in filterfalse(is_kind, sought):
        if each.problem in (None, "missing") and (place := _find(turn, draft, each)):
            draft.settle(each)
            if not put(
                draft,
                each.role,
                place := named(turn, place),
                with_other_end=roles > {each.role} and each.role != "via",
            ):
                turn.reply.cannot("place.too_many", place=turn.reply.words.place(place))
            if each.role == "avoid":
                _avoid_namesakes(turn, draft, place)
            draft.stay_at(place, each.minutes)
            is_here = each.form == "here" or place == turn.position
            draft.from_here = is_here if each.role == "origin" else draft.from_here
            if len(sought) == 1 and (each.form != "point" or each.role == "via"):
                turn.state.just_named = Named(role=each.role, place=place)
        elif each.role == "origin" and each.problem == "unknown" and turn.position and not each.candidates:
            draft.settle(each)  # "just in from Rome"
            draft.origin, draft.from_here = turn.position, True
            turn.reply.cannot("place.left_out", said=each.text)
        elif each.role == "via" and each.problem == "ambiguous" and _is_a_chain(each.candidates):
            each.form, each.problem, each.candidates, each.labels = "nearest", None, [], []
        elif each.problem == "unknown" and each.role in ("via", "avoid") and find_quality(each.text):
            draft.settle(each)
            wishes.append(Wish(word=each.text, role="avoid" if each.role == "avoid" else "want"))
    for each in draft.unsettled if draft.avoid_places != turn.state.trip.avoid_places else ():
        if (each.role, each.problem) == ("avoid", "unknown"):  # "the cycle lane on X" must not hold X up
            draft.settle(each)
            turn.reply.cannot("place.left_out", said=each.text)
    if stop and earlier_stops and len(draft.via) == earlier_stops + 1:
        _fit_last_stop(draft, stop)
    return wishes


def locate_kinds(turn: Turn, draft: Draft) -> list[Wish]:
    """As `locate`, for places of a kind. They wait until the rest of the trip is known."""
    if draft.origin is None or not all(map(is_kind, draft.unsettled)):
        return []
    asked, wishes, order = len(draft.unsettled), [], draft.via
    doubt_choices(turn, draft)
    for each in sorted(draft.unsettled, key=lambda each: each.role != "destination"):
        if each.problem or (each.role == "via" and not (draft.destination or draft.loop)):
            continue
        if each.role == "via" and (quality := _as_quality(each)):
            draft.settle(each)
            wishes.append(quality)
        elif place := choose(turn, draft, each):
            draft.settle(each)
            if not put(draft, each.role, place, with_other_end=True):
                turn.reply.cannot("place.too_many", place=turn.reply.words.place(place))
            elif place in draft.via:
                _fit_last_stop(draft, each)
            draft.stay_at(place, each.minutes)
            if asked == 1 and not each.keep:
                turn.state.just_named = Named(role=each.role, place=place)
        elif each.role == "via" and each.problem == "unknown":
            draft.settle(each)
    # A stop that was chosen again keeps its place in the order.
    kept = iter(sorted((stop for stop in draft.via if stop in order), key=order.index))
    draft.via = tuple(next(kept) if stop in order else stop for stop in draft.via)
    return wishes


def _avoid_namesakes(turn: Turn, draft: Draft, place: Place) -> None:
    """Nobody shuns a bus stop: they mean the park and the streets that it is named after."""
    if namesakes := namesakes_of_stop(turn.city, place, turn.language):
        draft.avoid_places = _without(draft.avoid_places, place)
        for each in namesakes:
            put(draft, "avoid", each, with_other_end=False)


def _is_a_chain(places: list[Place]) -> bool:
    """Then any branch on the way will do."""
    return len(places) > 2 and len({place.name for place in places}) == 1


def _as_quality(sought: Unplaced) -> Wish | None:
    """ "Past some old buildings" names no kind of place."""
    is_wish = find_quality(sought.text) and not names_a_kind(sought.text)
    return Wish(word=sought.text) if is_wish else None


def _starts_here(turn: Turn, draft: Draft) -> bool:
    if not draft.has("origin") or draft.origin != turn.state.trip.origin:  # which was just said
        return not draft.has("origin")
    goals = [each for each in draft.unsettled if each.role == "destination" and not each.problem]
    nearest = turn.state.last_route and not draft.has_length and any(goal.form == "nearest" for goal in goals)
    return bool(goals and (draft.from_here or nearest))


def _leaves_lodging(draft: Draft) -> bool:
    goes_out = any(each.role == "destination" and each.form != "lodging" for each in draft.unsettled)
    return goes_out or draft.loop


def _find(turn: Turn, draft: Draft, sought: Unplaced) -> Place | None:
    """A place that knowing the start may yet settle is left without a problem."""
    start_is_open = draft.origin is None or any(each.role == "origin" for each in draft.unsettled)
    end = draft.destination if sought.role == "via" else None
    place = find(turn, sought, None if start_is_open else draft.origin, end=end)
    if place and sought.role == "via" and sought.form == "name" and draft.origin and draft.destination:
        place = _least_out_of_the_way(turn, place, draft.origin, draft.destination)
    can_wait = start_is_open and sought.role != "origin" and sought.form in ("name", "nearest")
    if can_wait and sought.problem in ("missing", "ambiguous"):
        sought.problem, sought.candidates, sought.labels = None, [], []
    return place


def _least_out_of_the_way(turn: Turn, stop: Place, start: Place, end: Place) -> Place:
    """In "to the university in X Square", the stop is the campus that is there."""
    request = PlaceRequest(text=stop.name or "", near=end, nearest=True, language=turn.language)
    other = resolve_place(turn.city, request).place if stop.metres_to(end) > start.metres_to(end) else None
    return other if other and other.metres_to(end) < _BY_THE_END_M else stop


def put(draft: Draft, role: TripRole, place: Place, *, with_other_end: bool) -> bool:
    """False if the trip has no room for it."""
    was_stop = any(is_at(place, stop) for stop in draft.via)
    draft.stays = tuple((place if is_at(place, stop) else stop, minutes) for stop, minutes in draft.stays)
    draft.via, draft.avoid_places = _without(draft.via, place), _without(draft.avoid_places, place)
    is_an_end = is_at(place, draft.destination) or (is_at(place, draft.origin) and not draft.via)
    if (role == "avoid" and was_stop and place.radius_m < _WIDE_M) or (role == "via" and is_an_end):
        pass  # "not past X after all" only takes the stop back, and the way to or from X passes it
    elif role == "destination":
        # "Take me back to where I started" turns the trip round.
        if draft.destination and is_at(place, draft.origin) and not with_other_end:
            draft.origin, draft.from_here = draft.destination, False
        draft.destination = place
    elif role == "origin":
        if is_at(place, draft.destination) and not with_other_end:
            draft.destination, draft.via = None, ()
        draft.origin = place
    elif role == "via" and len(draft.via) < MAX_VIA:
        draft.via += (place,)
    elif role == "avoid" and len(draft.avoid_places) < MAX_WORDS:
        draft.avoid_places += (place,)
    else:
        return False
    return True


def is_at(place: Place, other: Place | None) -> bool:
    return other is not None and place.name == other.name and place.metres_to(other) < SAME_PLACE_M


def _without(places: tuple[Place, ...], place: Place) -> tuple[Place, ...]:
    return tuple(other for other in places if not is_at(place, other))


def _fit_last_stop(draft: Draft, sought: Unplaced) -> None:
    """A stop that is added later goes first or last if so asked, and else where it adds least."""
    *stops, new = draft.via
    if sought.index is not None:
        draft.via = (*stops[: sought.index], new, *stops[sought.index :])
    elif (share := sought.share) is not None and share != 0.5:
        draft.via = (new, *stops) if share < 0.5 else (*stops, new)
    elif draft.origin:
        legs = list(pairwise([draft.origin, *stops, draft.destination or draft.origin]))
        added = [round(a.metres_to(new) + new.metres_to(b) - a.metres_to(b)) for a, b in legs]
        stops.insert(min(reversed(range(len(legs))), key=added.__getitem__), new)
        draft.via = tuple(stops)
