"""The path that every change of a trip takes: edit a copy of the draft, keep it, then plan or ask."""

from contextlib import suppress

from actions.clauses import TRAVEL
from actions.commands import Edit, PlaceRef, SetTrip
from actions.payloads import Asked, Json, Payload
from actions.places import named, without_the_city
from actions.smalltalk import decline
from actions.state.conversation import Measures
from actions.state.draft import Draft, TripRole, Unplaced
from actions.trip.avoiding import keep_if_lasting, tell_if_allowed_again, with_parks_meant
from actions.trip.kinds import choose_again, is_kind
from actions.trip.lengths import drop_length, edit_lengths, lift_limits, scale_length, set_length
from actions.trip.locating import is_at, locate, locate_kinds
from actions.trip.losses import tell_losses
from actions.trip.ordering import pinned, put_in_order, with_kinds_joined, without_present
from actions.trip.planning import LOOP_MINUTES, Planned, plan
from actions.trip.rides import edit_rides, shift_run, with_ferries_as_rides
from actions.trip.starting import is_an_outing, is_the_same_loop, opening
from actions.trip.stops import edit_stops, with_only_those
from actions.trip.summary import measures, tell_route
from actions.trip.times import edit_times, on_the_same_day, shift_times, split_shift
from actions.trip.wishes import (
    allow_more_detour,
    drop_all_wishes,
    edit_travel,
    edit_wishes,
    scorable,
    with_filters_as_wishes,
)
from actions.turn import Turn
from engine.base.clock import in_zone
from engine.operations.routes import MAX_ALTERNATIVES, MAX_VIA, Trip, TripError, plan_trip

OFFERED_ALTERNATIVES = 2
LENGTH_STEP = 0.25  # the share of a loop that "shorter" takes off and "longer" adds
_CHANGES = {"reverse", "shorter", "longer", "no_limit", "no_stops", "no_wishes", "others", "earlier", "later"}
_USED = {"places", "filters", "wishes", "kinds", "lengths", "loop", "depart", "arrive", *TRAVEL, *_CHANGES}
_USED |= {"onward", "rides", "first_run", "last_run", "only", "any_order", "other_way"}


def edit_trip(turn: Turn, edit: Edit) -> Payload:
    """A new trip, a change to the last one, or the answer to a question about it."""
    reply, before, edit = turn.reply, turn.state.trip, with_ferries_as_rides(without_the_city(turn, edit))
    if not edit.given and not edit.new and not before.gap():
        reply.say("ask.change")
        return Payload("question", Asked("change"))
    if edit.given and split_shift(edit)[0].given <= _CHANGES and not before.is_started:
        return reply.talk("no_trip")
    if edit.places and len(edit.having("drop", "swap")) == len(edit.places) and not before.is_started:
        return decline(turn, edit.said, "no_plan")
    if (
        edit.given - _USED
        or edit.having("like")
        or any(said.form != "item" for said in edit.having("visited"))
    ):
        reply.unused(edit.said, in_part=True)
    edit = with_parks_meant(turn, with_filters_as_wishes(before, edit))
    has_amount, (edit, shift) = bool(edit.lengths), split_shift(edit)
    if is_an_outing(edit):  # Of a loop, "make the walk 45 minutes" is a change.
        edit = edit.model_copy(update={"subject": None} if is_the_same_loop(before, edit) else {"loop": True})
    draft = opening(turn, edit)
    if "no_wishes" in edit.changes:
        drop_all_wishes(draft)
        if not draft.loop:
            draft.prefer_lit = False
            drop_length(draft)
    if "only" in edit.changes and edit.having("via", "destination", None):
        edit = with_only_those(turn, draft, edit)
    draft.is_in_any_order |= "any_order" in edit.changes
    edit = choose_again(turn, draft, with_kinds_joined(turn, edit))
    ordered = [pinned(draft, said) for said in edit.places if said.sides]
    edit_stops(turn, draft, without_present(turn, draft, edit))
    draft.ordered += tuple(ordered)
    by_the_end = [1.0 for said in edit.places if (said.near or said).form == "end" and edit.having("via")]
    if shares := by_the_end + [said.share for said in edit.having("via") if said.share is not None]:
        draft.last_stop_late = max(shares) > 0.5 and (draft.loop or draft.has_length)
    if edit.filters and not any(map(is_kind, draft.unsettled)):
        reply.unused(edit.said, in_part=True)
    edit_wishes(turn, draft, [*locate(turn, draft), *(edit.wishes or edit.kinds)])
    tell_if_allowed_again(reply, before, draft, edit)
    edit_travel(reply, draft, edit)
    edit_lengths(reply, draft, edit, _to_add_to(turn, draft, edit))
    now, was_planned = turn.city.now(), bool(turn.state.last_route and not edit.having("destination"))
    edit_times(reply, draft, on_the_same_day(edit, draft, before, now), now, was_planned=was_planned)
    edit_rides(turn, draft, edit)
    if not (before.is_started or turn.question or edit.subject) and _is_stray(edit, draft):
        reply.lines, reply.not_honoured = [], []
        return decline(
            turn, edit.said, "off_topic" if edit.having(None) or edit.wishes or not edit.given else "no_plan"
        )
    if shift and (has_amount or not shift_run(turn, draft, later=shift > 0)):
        shift_times(reply, draft, now, shift, turn.state.appointment if has_amount else None)
    tell_losses(turn, draft, edit)
    _change(turn, draft, edit)
    if "other_way" in edit.changes and not draft.loop:  # a loop keeps off its own way anyway
        return pick_route(turn, 2 if draft.selected == 0 else 1, draft)
    if "others" in edit.changes:
        return pick_route(turn, draft.selected + 2 if draft == before else 1, draft)
    payload = replan(turn, draft, is_confirmed=keep_if_lasting(reply, draft, edit))
    if (
        edit.is_asked
        and draft.earlier_minutes
        and draft.mode == before.mode
        and (last := turn.state.last_route)
    ):
        reply.say("edit.in_all", time=reply.words.minutes(draft.earlier_minutes + last.minutes))
    return payload


def _to_add_to(turn: Turn, draft: Draft, edit: Edit) -> Measures | None:
    """ "Ten minutes more" are on top of the last route, or for another trip of its quickest way."""
    last, before = turn.state.last_route, turn.state.trip
    is_same = last and (draft.origin, draft.destination) == (before.origin, before.destination)
    if is_same or draft.gap() or draft.loop or all(each.role != "more" for each in edit.lengths):
        return last
    with suppress(TripError):
        planned = Planned(draft, plan_trip(turn.city, draft.request(turn.language)), 0)
        return measures(planned.shortest or planned.route)
    return None


def _is_stray(edit: Edit, draft: Draft) -> bool:
    """Out of the blue, numbers, and words that the city has nothing for, are not about a trip."""

    def is_lost(place: PlaceRef) -> bool:
        unknown = [each.text for each in draft.unsettled if each.problem == "unknown" and not each.candidates]
        return place.form == "there" or (
            place.words in unknown and place.role not in ("origin", "destination")
        )

    has_length, others = any(length.unit for length in edit.lengths), edit.given & {"loop", "rides", *TRAVEL}
    others |= set() if edit.lengths else edit.given & {"depart", "arrive"}
    return (
        bool(edit.given or edit.said)
        and not (draft.words or has_length or others)
        and all(map(is_lost, edit.places))
    )


def _change(turn: Turn, draft: Draft, edit: Edit) -> None:
    before = turn.state.trip
    if "no_limit" in edit.changes:
        if not draft.loop:
            drop_length(draft)
        lift_limits(draft)
    if "no_stops" in edit.changes:
        if before.doubt and before.doubt.role == "via":
            draft.unsettled = tuple(each for each in draft.unsettled if each != before.doubt)
        else:
            draft.via = tuple(stop for stop in draft.via if stop not in before.via)
    walks_less = edit.not_mode == draft.mode == before.mode == "walk" and edit.given == {"not_mode"}
    if walks_less or ("shorter" in edit.changes and not edit.lengths):
        _shorten(turn, draft)
    if "longer" in edit.changes and not edit.lengths:
        _lengthen(turn, draft)


def _shorten(turn: Turn, draft: Draft) -> None:
    if draft.has_length:
        scale_length(turn.reply, draft, 1 - LENGTH_STEP)
    elif not draft.gap():
        is_unchanged = draft == turn.state.trip
        turn.state.keep(draft.model_copy())
        planned = plan(turn)
        quickest = (planned.shortest or planned.route).minutes
        if (extra := planned.route.minutes - quickest) > 0.05:
            draft.prefer_lit &= bool(draft.words)
            draft.detour = round(extra / 2 / quickest, 3) if extra > 1 else 0
        elif is_unchanged:
            turn.reply.cannot("edit.already_quickest")


def _lengthen(turn: Turn, draft: Draft) -> None:
    last = turn.state.last_route
    if draft.has_length:
        scale_length(turn.reply, draft, 1 + LENGTH_STEP)
    elif draft.max_minutes and last and last.minutes < (1 - LENGTH_STEP) * draft.max_minutes:
        set_length(turn.reply, draft, "minutes", draft.max_minutes)  # there is time that it does not use
    elif draft.words:
        allow_more_detour(draft, past_limits=True)
    else:
        lift_limits(draft)
        if last:
            set_length(turn.reply, draft, "minutes", round(last.minutes * (1 + 2 * LENGTH_STEP)) + 1)


def set_trip(turn: Turn, command: SetTrip) -> Payload:
    """A whole reported trip takes nothing from the one that is open."""
    values = {name: value for name, value in command.values.items() if name in Trip.model_fields}
    is_whole = {"origin", "destination", "want"} <= values.keys()
    if is_whole:
        turn.state.last_route = None
    known, sought = _without_names(values)
    draft = Draft.model_validate(known if is_whole else dict(turn.state.trip) | known)
    draft.origin = draft.origin and named(turn, draft.origin)
    draft.destination = draft.destination and named(turn, draft.destination)
    draft.via = tuple(named(turn, place) for place in draft.via)
    draft.depart, draft.arrive = (
        each and in_zone(each, turn.city.timezone) for each in (draft.depart, draft.arrive)
    )
    draft.unsettled = tuple(each.model_copy() for each in draft.unsettled if each.role not in values)
    draft.unsettled += sought
    draft.from_here &= "origin" not in values and not sought
    if draft.has("destination"):
        if values.keys().isdisjoint({"loop_minutes", "loop_km"}):
            draft.end_loop()
        draft.loop = False
    elif draft.has_length or ("destination" in values and draft.via):
        draft.loop = True
    if "max_minutes" in values or "max_km" in values:
        draft.detour = None
    draft.want, draft.avoid = (
        tuple(dict.fromkeys(found for word in words if (found := scorable(turn, word))))
        for words in (draft.want, draft.avoid)
    )
    draft.stress = {word: weight for word, weight in draft.stress.items() if word in draft.words}
    return replan(turn, draft)


def _without_names(values: Json) -> tuple[Json, tuple[Unplaced, ...]]:
    """Takes out the places that are given as names, which have yet to be found."""
    known, names = dict(values), list[tuple[TripRole, str]]()
    for role in ("origin", "destination"):
        if isinstance(values.get(role), str):
            names.append((role, known.pop(role)))
    if isinstance(via := values.get("via"), list):
        known["via"] = [stop for stop in via if not isinstance(stop, str)]
        names += [("via", stop) for stop in via[: MAX_VIA + 1] if isinstance(stop, str)]
    return known, tuple(Unplaced(role=role, text=name.strip()[:200]) for role, name in names)


def pick_route(turn: Turn, number: int, draft: Draft | None = None) -> Payload:
    """Move to one of the trip's alternatives, and list them all."""
    draft = draft or turn.state.trip.model_copy(deep=True)
    draft.alternatives = min(max(draft.alternatives, OFFERED_ALTERNATIVES, number - 1), MAX_ALTERNATIVES)
    return replan(turn, draft, select=number - 1)


def replan(turn: Turn, draft: Draft, *, select: int = 0, is_confirmed: bool = False) -> Payload:
    """Make `draft` the conversation's trip, and answer with its route `select` or with what is in the way."""
    state, reply, before = turn.state, turn.reply, turn.state.trip
    edit_wishes(turn, draft, locate(turn, draft))
    edit_wishes(turn, draft, locate_kinds(turn, draft))
    put_in_order(turn, draft)
    draft.take_over_stay(before)
    if draft.via and draft.destination and is_at(draft.destination, draft.origin):
        draft.destination, draft.loop = None, True
    if draft.loop and not (draft.gap() or draft.has_length or draft.via):
        draft.loop_minutes = min(draft.max_minutes or LOOP_MINUTES, LOOP_MINUTES)
        reply.say("edit.usual_loop", time=reply.words.minutes(draft.loop_minutes))
    if not select:
        draft.alternatives = turn.metadata.alternatives
    draft.selected, draft.detour_minutes = select if 0 <= select <= MAX_ALTERNATIVES else 0, None
    state.keep(draft)
    state.focus = "trip"
    planned = plan(turn)
    if planned.selected != select:
        draft.selected, count = 0, len(planned.routes.features)
        reply.cannot("edit.no_other_route" if count == 1 else "edit.no_more_routes", count=count)
    elif (measures(planned.route), _outline(draft)) == (state.last_route, _outline(before)):
        reply.lines += [reply.words("edit.same_route")] * (not (reply.not_honoured or is_confirmed))
    return tell_route(turn, planned)


def _outline(draft: Draft) -> tuple[object, ...]:
    return draft.origin, draft.via, draft.destination, draft.depart, draft.arrive, draft.stays, draft.mode
