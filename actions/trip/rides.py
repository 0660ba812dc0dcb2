"""How an edit changes which vehicles and lines a journey takes, and which run."""

from typing import Literal

from actions.commands import Edit, Ride, Wish
from actions.state.draft import Draft
from actions.turn import Turn
from engine.operations.along import names_lifts
from engine.operations.city import NoFields, city_facts
from engine.operations.routes import (
    MAX_WORDS,
    TripError,
    TripRequest,
    names_ferries,
    names_ferry_or_lift,
    plan_trip,
)
from engine.operations.transit import lines_meant

_ON_WHEELS = ("wheelchair", "bike")
_RUNS: dict[str, Literal["first", "last"]] = {"first_run": "first", "last_run": "last"}


def with_ferries_as_rides(edit: Edit) -> Edit:
    """ "No ferry" and "no lifts" are also read as a wish, a filter, or a place to keep away from."""
    shuns_lifts = names_lifts(each.words for each in edit.rides if each.role == "avoid")

    def is_ride(wish: Wish) -> bool:
        words = wish.said or wish.word
        return (shuns_lifts and names_lifts([words])) or (wish.role != "want" and names_ferry_or_lift(words))

    wishes = [each for each in (*edit.wishes, *edit.filters) if is_ride(each)]
    places = [each for each in edit.having("avoid", "drop") if names_ferry_or_lift(each.words)]
    rides = [Ride(words=each.said or each.word, role=each.role) for each in wishes if each.role != "want"]
    rides += [Ride(words=each.words, role="avoid") for each in places]
    rest = {
        name: tuple(each for each in getattr(edit, name) if each not in (*wishes, *places))
        for name in ("wishes", "filters", "places")
    }
    return edit.model_copy(update=rest | {"rides": (*edit.rides, *rides)}) if wishes or places else edit


def edit_rides(turn: Turn, draft: Draft, edit: Edit) -> None:
    """Call this after the mode and the times are edited."""
    wanted = [ride.words for ride in edit.rides if ride.role == "want"]
    run = next((_RUNS[change] for change in edit.changes if change in _RUNS), None)
    # "I'm in a wheelchair" takes back no wish for the tram.
    if wanted or run or (draft.mode == "wheelchair" and turn.state.trip.mode == "transit" and draft.rides):
        draft.step_free |= draft.mode == "wheelchair"
        is_on_foot = draft.mode == "walk" and "jogging" not in draft.want
        draft.pace_kmh = draft.pace_kmh if draft.mode == "transit" or edit.pace or is_on_foot else None
        draft.mode = "transit"
    own = edit.mode if edit.mode in _ON_WHEELS else turn.state.trip.mode
    is_on_wheels = own in _ON_WHEELS and own != edit.not_mode
    if draft.mode == "transit" and is_on_wheels and not city_facts(turn.city, NoFields()).has_timetable:
        turn.reply.cannot("ride.no_timetable")  # a walk in its place would be of no use
        before = turn.state.trip
        draft.mode, draft.step_free = own, before.step_free or bool(edit.step_free)
        draft.pace_kmh = draft.pace_kmh or (before.pace_kmh if own == before.mode else None)
        return
    if wanted or draft.mode != "transit" or (edit.mode == "transit" and not edit.rides):
        draft.rides = ()
    for ride in sorted(edit.rides, key=lambda ride: ride.role != "want"):
        change_ride(turn, draft, ride)
    has_hour = edit.depart is not None and (
        edit.depart.hour is not None or edit.depart.in_minutes is not None
    )
    if run and not edit.arrive:
        draft.depart, draft.arrive = draft.depart or draft.arrive, None
        draft.run = None if has_hour and run == "first" else run  # "the first one after seven" is the next
    elif has_hour or edit.arrive or draft.mode != "transit":
        draft.run = None


def change_ride(turn: Turn, draft: Draft, ride: Ride) -> None:
    """A later word outranks an earlier one, unless it only makes an exception to that."""
    words, lines = ride.words.strip()[:200], lines_meant(turn.city, ride.words)

    def is_replaced(other: str, *, by_part: bool) -> bool:
        theirs = lines_meant(turn.city, other)
        is_same = other == words or any(
            names([other]) and names([words]) for names in (names_ferries, names_lifts)
        )
        return is_same or (bool(theirs) and (bool(theirs & lines) if by_part else theirs <= lines))

    if ride.role != "want":
        draft.rides = tuple(other for other in draft.rides if not is_replaced(other, by_part=False))
    is_wanted_again = ride.role == "want" and len(lines) == 1
    draft.avoid_rides = tuple(
        each for each in draft.avoid_rides if not is_replaced(each, by_part=is_wanted_again)
    )
    if words and ride.role != "drop":
        name = "rides" if ride.role == "want" else "avoid_rides"
        setattr(draft, name, (*getattr(draft, name), words)[-MAX_WORDS:])


def shift_run(turn: Turn, draft: Draft, *, later: bool) -> bool:
    """Move a journey to the run after or before its own. False if it rides nothing."""
    if draft.mode != "transit" or draft.gap() or not (last := turn.state.last_route) or not last.rides:
        return False
    request = draft.trip_fields() | {"language": turn.language, "max_minutes": None}
    try:
        if draft.run:
            request |= {"depart": plan_trip(turn.city, TripRequest(**request)).plan.routes[0].depart}
        plan = plan_trip(turn.city, TripRequest(**request | {"run": "later" if later else "earlier"})).plan
    except TripError:
        return False
    if any(notice.kind == "no_such_run" for notice in plan.notices):
        turn.reply.cannot("notice.no_later" if later else "notice.no_earlier")
    elif draft.arrive and not later and plan.routes[0].depart >= turn.city.now():  # it is still a deadline
        draft.depart, draft.arrive, draft.run = None, plan.routes[0].arrive, None
    else:
        draft.depart, draft.arrive, draft.run = max(plan.routes[0].depart, turn.city.now()), None, None
    return True
