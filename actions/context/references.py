"""What a request's places, wishes and times refer to in the plans: "the next one", "stop 2", "the cafe"."""

from itertools import pairwise

from actions.commands import (
    Command,
    Details,
    Edit,
    Find,
    Length,
    PlaceRef,
    Wish,
)
from actions.context.legs import as_leg, with_goal_as_stop
from actions.context.stays import with_stays
from actions.joining import joined
from actions.places import is_called, places_called, pointed_at, shown_place
from actions.referents import first_of_kind, of_kind, stop_for
from actions.spots.following import way_to_next
from actions.state.conversation import Conversation, nth
from actions.trip.locating import SAME_PLACE_M, is_at
from actions.trip.ordering import stop_meant
from actions.turn import Turn
from engine.base.geo import Place
from engine.language.times import When
from engine.operations.finding import is_a_condition, kind_in_context, names_a_kind, same_condition, same_kind
from engine.operations.fitting import are_of_one_kind, share_a_word
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue, hired_in, is_a_thing
from engine.operations.tour_stops import is_meal


def pinned_to_plans(turn: Turn, details: Edit | Find) -> Command:
    state = turn.state
    if isinstance(details, Edit):
        details = _as_order(turn, _with_conditions(turn, with_stays(turn, with_goal_as_stop(turn, details))))
        details = as_leg(turn, _with_stops(turn, _with_next(state, _each_once(turn, details))))
        details = _with_replaced(turn, details)
    elif details.depart == When(weekday=turn.city.now().weekday()):  # "anything open on a Monday?"
        details = details.model_copy(update={"depart": When(days_ahead=0)})
    return _with_plans(turn, details)


def _as_order(turn: Turn, edit: Edit) -> Edit:
    """ "The pharmacy first, then the ATM" orders the stops, if the trip has them all."""
    trip = turn.state.trip
    if (
        turn.state.focus != "trip"
        or trip.gap()
        or not 1 < len(edit.places) == len(edit.having("via", "destination"))
    ):
        return edit
    stops = [stop_meant(turn, trip, said, list(trip.via)) for said in edit.places]
    if not (all(stops) and edit.having("destination") and edit.given == {"places"}):
        return edit
    points = [PlaceRef.at(stop, "via") for stop in stops if stop]
    later = (then.model_copy(update={"after": first}) for first, then in pairwise(points))
    return Edit(places=tuple(later), said=edit.said)


def _with_replaced(turn: Turn, edit: Edit) -> Edit:
    """ "Via X instead" replaces the stop of X's kind, or else the one just named or the only one."""
    trip, just = turn.state.trip, turn.just_named
    new = edit.having("via")
    vague = [each for each in edit.having("drop", "swap") if each.form == "there"]
    if turn.state.follows_tour or len(new) != 1 or len(edit.places) != 1 + len(vague) or not trip.via:
        return edit
    if not (vague or has_cue(edit.said, "instead")):
        return edit
    found = pointed_at(turn, new[0], trip.origin)[:1]
    alike = (
        stop
        for stop in trip.via
        for place in found
        if stop != place and are_of_one_kind(turn.city, stop, place)
    )
    last = just.place if just and just.role == "via" else trip.via[0] if len(trip.via) == 1 else None
    old = next(alike, last)
    return (
        edit.model_copy(update={"places": (PlaceRef.at(old, "swap"), *new), "subject": None}) if old else edit
    )


def _with_next(state: Conversation, edit: Edit) -> Edit:
    """ "The next one" is a tour's next stop, and else the place last spoken of."""
    if not (said := next((each for each in edit.places if each.form == "next_item"), None)):
        return edit
    rest = tuple(each for each in edit.places if each != said)
    way = None if state.focus == "places" else way_to_next(state)
    if way and said.role in (None, "destination"):
        return joined(way, edit.model_copy(update={"places": rest}))
    point = way.places[-1].point if way else None
    meant = said.model_copy(update={"form": "point" if point else "there", "point": point})
    return edit.model_copy(update={"places": (*rest, meant)})


def _with_conditions(turn: Turn, edit: Edit) -> Edit:
    """In "lunch somewhere cheap", the last word is no place."""
    has_kind = any(said.form == "nearest" for said in edit.places)
    names = (said for said in edit.having("via") if has_kind and said.form == "name")
    found = [
        said
        for said in names
        if is_a_condition(said.words) and not places_called(turn, said.words, surely=True)
    ]
    filters = (*edit.filters, *(Wish(word=said.words) for said in found))
    return edit.model_copy(
        update={"places": tuple(p for p in edit.places if p not in found), "filters": filters}
    )


def _each_once(turn: Turn, edit: Edit) -> Edit:
    """In "S-Market, the supermarket" and "the market square, Kauppatori", two are one place."""
    if whole := _as_one_name(turn, edit):
        return edit.model_copy(update={"places": (whole,), "subject": None})
    places = list(edit.places)
    for pair in pairwise(edit.places):
        for gloss, said in (pair, pair[::-1]):
            is_beside = gloss.role == said.role in (None, "avoid", "destination") or (
                gloss.points and not gloss.role
            )
            if (
                is_beside
                and gloss.form == said.form == "name"
                and _tells_of(turn, gloss, said)
                and said in places
            ):
                places = [each for each in places if each is not gloss]
    return edit.model_copy(update={"places": tuple(places)})


def _as_one_name(turn: Turn, edit: Edit) -> PlaceRef | None:
    """Two names side by side are no start and goal if they are one place, or together one that was shown."""
    if [(each.form, each.role) for each in edit.places] != [("name", "origin"), ("name", "destination")]:
        return None
    first, second = edit.places
    both = PlaceRef(words=f"{first.words} {second.words}")
    if both.words not in edit.said or edit.loop:
        return None
    if shown_place(turn, both):
        return both
    return second.model_copy(update={"role": None}) if _tells_of(turn, first, second) else None


def _tells_of(turn: Turn, gloss: PlaceRef, said: PlaceRef) -> bool:
    found = pointed_at(turn, said)[:1]
    if of_kind(turn, gloss, found):
        return not names_a_kind(said.words)
    others = places_called(turn, gloss.words)[:1]
    return any(one.metres_to(other) < SAME_PLACE_M for one in found for other in others)


def _with_stops(turn: Turn, edit: Edit) -> Edit:
    places = (_as_meant(turn, edit, said) for said in edit.places)
    return edit.model_copy(update={"places": tuple(filter(None, places))})


def _as_meant(turn: Turn, edit: Edit, said: PlaceRef) -> PlaceRef | None:
    """A name that the map lacks may be a kind. A "there" with nothing to point at is no stop."""
    state = turn.state
    is_repeated = said.form == "there" and said.role == "via" and not (said.sides or said.minutes)
    if (
        is_repeated
        and any(each.form == "name" for each in edit.having("via"))
        and not edit.having("destination")
    ):
        return None  # "X sounds good, use that"
    if place := _planned(turn, edit, said):
        return said.model_copy(
            update={"form": "point", "point": place} | ({"role": "via"} if said.minutes else {})
        )
    match said:
        case PlaceRef(form="there", role="via") if edit.having("destination"):
            return None
        case PlaceRef(form="there", role="origin") if edit.having("end") and not edit.subject:
            return None  # "we must end at X, the bus leaves from there"
        case PlaceRef(form="nearest") if (
            state.search and hired_in(state.search.what) and same_kind(said.words, "station")
        ):
            return said.model_copy(update={"words": state.search.what})  # of the city bikes
        case PlaceRef(form="nearest"):  # "and park near it"
            kind = kind_in_context(said.words, edit.said, edit.mode or state.trip.mode, turn.language)
            return said.model_copy(update={"words": kind or said.words})
        case PlaceRef(form="name", role=role) if (role == "via" and names_a_kind(said.words)) or (
            role == "destination" and is_a_thing(said.words)
        ):
            is_named = not is_meal(turn.city, said.words) and (
                places_called(turn, said.words, surely=True)
                or any(
                    share_a_word(said.words, each.name or "") for each in places_called(turn, said.words)[:1]
                )
            )
            is_known = is_named or of_kind(turn, said, (*state.in_view(), *state.listed_places()))
            return said if is_known else said.model_copy(update={"form": "nearest"})
    return said


def _planned(turn: Turn, edit: Edit, said: PlaceRef) -> Place | None:
    """The place of the plan that is meant."""
    state = turn.state
    match said:
        case PlaceRef(form="there", role="via") if edit.having("destination"):  # "there, and then to X"
            return state.spoken_of or state.trip.destination
        case PlaceRef(form="there", role="via") if said.minutes and not state.spoken_of:
            return turn.just_named.place if turn.just_named else nth(state.trip.via, -1)
        case PlaceRef(form="name", role="via" | None) if said.minutes and not state.follows_tour:
            return stop_meant(turn, state.trip, said, list(state.trip.via))
        case PlaceRef(form="nearest", role="via", among=None, near=None) if said.minutes:
            # "Half an hour at the cafe"
            return None if edit.filters or state.follows_tour else stop_for(turn, state.trip, said.words)
        case PlaceRef(form="nearest", role="via", near=None) if edit.having("destination") and (
            goal := first_of_kind(turn, said.words, [state.trip.destination])
        ):  # "to the restaurant, but the library first"
            is_kept = any(
                is_at(each, goal) for end in edit.having("destination") for each in pointed_at(turn, end)
            )
            return None if is_kept or edit.filters or edit.having("drop", "swap") else goal
        case PlaceRef(form="nearest", points="that", role="via" | "destination" | "end", near=None) if not (
            edit.filters or said.among or state.trip.chosen_as(said.words) or state.follows_tour
        ):
            ends = (None if edit.having("origin") else state.trip.origin, state.trip.destination)
            is_a_stop = first_of_kind(turn, said.words, state.trip.via)
            return (
                None if is_a_stop and not edit.subject else shown_place(turn, said, ends * (not edit.subject))
            )
        case PlaceRef(among="stops") if state.focus in ("places", "sights"):
            return numbered_stop(state, said)
    return None


def numbered_stop(state: Conversation, said: PlaceRef) -> Place | None:
    return nth(state.stops, said.number)


def _with_plans(turn: Turn, details: Details) -> Command:
    """A time is the one that the plan goes by, and "forget the X" is of whatever X is in it."""
    state = turn.state
    trip, search = state.trip, state.search if state.focus == "places" else None
    wished = (*trip.words, *(state.tour.want if state.tour else ()))

    def is_stop(words: str) -> bool:
        is_of_trip = state.focus == "trip" or (isinstance(details, Edit) and details.having("destination"))
        return bool(is_of_trip and (trip.chosen_as(words) or stop_for(turn, trip, words)))

    def is_given_up(said: PlaceRef) -> bool:
        """As Y is in "to X instead of Y"."""
        goal = trip.destination if state.focus == "trip" and details.having("destination") else None
        return bool(goal and (is_called(goal.name, said.words) or of_kind(turn, said, [goal])))

    def is_wish(words: str) -> bool:
        if search:
            return any(same_condition(words, each) for each in (*search.filters, *search.without))
        if any(same_condition(words, each) for each in _conditions(state)):
            return True
        quality = find_quality(words)
        return bool(quality and quality.id in wished and not is_stop(words) and not state.follows_tour)

    as_wishes = [each for each in details.having("drop") if each.words and is_wish(each.words)]
    as_stops = [
        each
        for each in details.wishes
        if each.role == "drop" and each.word not in wished and is_stop(each.said)
    ]
    unwanted = [
        each for each in details.having("avoid") if each.words and (is_stop(each.words) or is_given_up(each))
    ]
    changed: dict[str, object] = {
        "places": (
            *(each for each in details.places if each not in (*as_wishes, *unwanted)),
            *(each.model_copy(update={"role": "drop"}) for each in unwanted),
            *(
                PlaceRef(
                    form="nearest" if trip.chosen_as(each.said) else "name", words=each.said, role="drop"
                )
                for each in as_stops
            ),
        ),
        "wishes": (
            *(each for each in details.wishes if each not in as_stops),
            *(Wish(word=each.words, role="drop", said=each.words) for each in as_wishes),
        ),
    }
    if (when := details.when) and _is_a_length(state, when):
        changed |= {"lengths": (*details.lengths, Length(amount=when.hour or 0)), "when": None}
    elif details.when:
        is_due = state.focus == "trip" and trip.arrive and not (trip.depart or details.arrive)
        role = "arrive" if is_due else "depart"
        said = getattr(details, role)
        changed |= {role: (said and said.joined(details.when)) or details.when, "when": None}
    command = details.model_copy(update=changed)
    assert isinstance(command, Edit | Find)
    return command


def _is_a_length(state: Conversation, when: When) -> bool:
    """As the 7 of "make it 7" is, for a loop of some kilometres that has no time."""
    is_bare = when.half_unknown and when == When(hour=when.hour, half_unknown=True)
    trip = state.trip
    return bool(is_bare and state.focus == "trip" and trip.loop_km and not (trip.depart or trip.arrive))


def _conditions(state: Conversation) -> list[str]:
    """On the sights or the tour in focus."""
    if state.focus == "tour" and state.tour:
        return [*state.tour.filters, *state.tour.without, *state.tour.diet]
    return [*state.outing.filters, *state.outing.without] if state.focus == "sights" else []
