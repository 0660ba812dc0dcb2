"""Whether an edit starts another trip, and what that takes over from the last."""

from datetime import datetime

from actions.commands import Edit, PlaceRef
from actions.places import pointed_at, whereabouts
from actions.state.draft import Draft
from actions.trip.locating import is_at
from actions.trip.wishes import drop_all_wishes, drop_wish
from actions.turn import Turn
from engine.base.clock import after
from engine.base.geo import Place

_STANDING = {
    "want",
    "avoid",
    "stress",
    "mode",
    "step_free",
    "pace_kmh",
    "avoid_rides",
    "avoid_pushing",
}  # what a new trip keeps
_ENDS = {"origin", "destination", "from_here", "unsettled"}


def standing(draft: Draft, origin: Place | None = None) -> Draft:
    """A new trip, with how the user travels and their wishes but nothing else of the last."""
    return Draft(**{name: getattr(draft, name) for name in _standing(draft)}, origin=origin)


def _standing(draft: Draft) -> set[str]:
    return _STANDING | {"keeps_avoiding", "avoid_places"} if draft.keeps_avoiding else _STANDING


def opening(turn: Turn, edit: Edit) -> Draft:
    """The draft to apply the edit to: a copy of the trip, or what a new one keeps of it."""
    state, before = turn.state, turn.state.trip
    is_back = "reverse" in edit.changes and not before.is_way_back
    goes_on = "onward" in edit.changes or (is_back and (edit.having("destination") or state.follows_tour))
    if goes_on and (start := _end_so_far(turn)) and not edit.having("origin"):
        home = state.tour.origin if state.tour and is_back and not edit.having("destination") else None
        leg = {"depart": arrival_to_come(turn), "destination": home, "is_way_back": is_back}
        last = None if state.follows_tour or before.gap() else state.last_route
        earlier = {
            "avoid_places": before.avoid_places,
            "earlier_minutes": last and before.earlier_minutes + last.minutes,
        }
        return standing(before, start).model_copy(update=leg | (earlier if last else {}))
    if "reverse" in edit.changes and not edit.having("origin", "destination"):
        return _way_back(turn, edit)
    if former := _gone_back_to(turn, edit):
        return former.model_copy(deep=True)
    draft = standing(before) if edit.new else before.model_copy(deep=True)
    if edit.new and any(said.point == before.origin for said in edit.having("origin")):
        draft.avoid_places = before.avoid_places
    goals, is_outing = edit.having("destination", None), is_an_outing(edit)
    corrects = state.focus == "trip" and edit.having("drop", "swap")
    if edit.new or not (goals or is_outing) or corrects or "reverse" in edit.changes:
        return draft
    if state.focus in ("sights", "tour") or (
        state.focus == "places" and not (before.origin or before.destination)
    ):
        start = _start_after_a_list(turn, goals)
        draft.origin, draft.destination, draft.from_here = None if turn.position else start, None, False
    elif is_outing and (before.has("destination") or not before.gap()):
        draft.origin, draft.destination = None if turn.position and edit.said else before.origin, None
    elif (
        is_outing
        or edit.subject != "trip"
        or before.gap()
        or any(is_at(place, before.destination) for place in pointed_at(turn, goals[-1], before.origin))
    ):
        return draft
    elif not edit.having("origin") and (before.via or before.has_limit or before.depart or before.arrive):
        turn.reply.say("edit.afresh")
    draft.unsettled = ()
    start_afresh(draft, edit)
    if not edit.having("origin"):
        draft.avoid_places = before.avoid_places
    return draft


def _gone_back_to(turn: Turn, edit: Edit) -> Draft | None:
    """The trip before this one, if the edit only asks for its goal again, from the same start."""
    state, goals = turn.state, edit.having("destination")
    former = state.earlier[-1].trip if state.earlier and state.focus == "trip" else None
    if not (former and edit.said and edit.given == {"places"} and len(goals) == len(edit.places) == 1):
        return None
    is_aside = former.origin == state.trip.origin and former.destination != state.trip.destination
    meant = pointed_at(turn, goals[0], former.origin) if is_aside and not state.trip.via else []
    return former if any(is_at(place, former.destination) for place in meant) else None


def _way_back(turn: Turn, edit: Edit) -> Draft:
    """It leaves once the way there has ended, and without that one's errands."""
    draft = turn.state.trip.model_copy(deep=True)
    if draft.is_way_back and edit.given != {"reverse"}:  # "and on the way back, no hills"
        return draft
    if draft.destination:
        draft.origin, draft.destination, draft.from_here = draft.destination, draft.origin, False
        draft.depart, draft.arrive, draft.run = arrival_to_come(turn), None, None
        for errand in (each.place for each in draft.chosen if each.place in draft.via):
            draft.via = tuple(stop for stop in draft.via if stop != errand)
            turn.reply.say("edit.back_without", place=turn.reply.words.place(errand))
        draft.is_way_back, draft.stays = not draft.is_way_back, ()
    elif draft.loop and len(draft.via) < 2:
        turn.reply.cannot("edit.loop_has_no_way_back")
    draft.via = draft.via[::-1]
    return draft


def _end_so_far(turn: Turn) -> Place | None:
    state, tour = turn.state, turn.state.tour
    if tour and state.follows_tour:
        return tour.last_place
    return state.spoken_of if state.trip.gap() else state.trip.destination or state.trip.origin


def arrival_to_come(turn: Turn) -> datetime | None:
    """A next leg of a trip on Monday is on Monday too."""
    trip, last = turn.state.trip, turn.state.last_route
    if turn.state.follows_tour:
        return None
    return trip.arrive or (trip.depart and last and after(trip.depart, 60 * round(last.minutes))) or None


def _start_after_a_list(turn: Turn, goals: list[PlaceRef]) -> Place | None:
    """The way back to where a tour starts is from its last stop."""
    tour = turn.state.tour
    if turn.state.focus != "tour" or not tour:
        return whereabouts(turn)
    is_back = goals and any(is_at(each, tour.origin) for each in pointed_at(turn, goals[-1], tour.origin))
    return (tour.end or tour.stops[-1]) if is_back and tour.stops else tour.origin


def is_an_outing(edit: Edit) -> bool:
    """A loop, a run or "a 30 minute walk": a trip that is asked for with nowhere to go."""
    has_length = any(length.unit and length.role in ("target", None) for length in edit.lengths)
    is_out = edit.loop or has_length or _is_a_run(edit)
    return edit.subject == "trip" and bool(is_out) and not edit.having("destination", "end", None)


def is_the_same_loop(before: Draft, edit: Edit) -> bool:
    """Whether an outing has no word of a loop, a start, a run or a mode that would make it another."""
    is_other = (
        edit.new
        or edit.loop
        or edit.having("origin", "near")
        or _is_a_run(edit) != ("jogging" in before.want)
    )
    return before.loop and not before.gap() and not is_other and edit.mode in (None, before.mode)


def start_afresh(draft: Draft, edit: Edit) -> None:
    """Leave the ends, how the user travels, and their wishes unless the edit brings its own."""
    blank = Draft()
    for name in Draft.model_fields.keys() - _standing(draft) - _ENDS:
        setattr(draft, name, getattr(blank, name))
    goes_on = {"onward", "reverse"}.intersection(edit.changes)
    if not goes_on and any(wish.role != "drop" and not wish.more for wish in edit.wishes):
        drop_all_wishes(draft)
    if edit.mode or edit.having("destination"):  # an errand after a run is no run
        drop_wish(draft, "jogging")
    if draft.mode != "wheelchair" and (_is_a_run(edit) or (draft.mode == "transit" and is_an_outing(edit))):
        draft.mode, draft.pace_kmh = "walk", None


def _is_a_run(edit: Edit) -> bool:
    return any((wish.word, wish.role) == ("jogging", "want") for wish in edit.wishes)
