"""The path that every change takes: edit the draft, keep it, then plan or ask."""

from collections.abc import Callable

from actions.payloads import Payload
from actions.trip.draft import Draft
from actions.trip.lengths import edit_lengths
from actions.trip.locating import locate
from actions.trip.planning import Planned, with_plan
from actions.trip.questions import LOOP_MINUTES
from actions.trip.stops import edit_stops
from actions.trip.summary import measures, tell_route
from actions.trip.wishes import edit_mode, edit_wishes
from actions.turn import Turn
from engine.routing.trip import MAX_ALTERNATIVES

UNDO_DEPTH = 5


def current(turn: Turn) -> Draft:
    return Draft.from_slot(turn.slot("trip"))


def edited(turn: Turn, draft: Draft | None = None) -> Draft:
    """The conversation's trip with all that the message says of it."""
    draft = draft or current(turn)
    if turn.message.entities:
        edit_stops(turn, draft)
        locate(turn, draft)
        edit_wishes(turn, draft)
        edit_mode(turn, draft)
        edit_lengths(turn, draft)
    return draft


def replan(
    turn: Turn, draft: Draft, *, select: int = 0, then: Callable[[Turn, Planned], None] | None = None
) -> Payload:
    """Make `draft` the conversation's trip, and answer with its route `select` or with what is in the way.

    `then` may add to the telling of a route.
    """
    before = current(turn)
    locate(turn, draft)
    if draft.loop and not (draft.gap() or draft.has_length or draft.via):
        draft.loop_minutes = min(draft.max_minutes or LOOP_MINUTES, LOOP_MINUTES)
        turn.say("edit.usual_loop", time=turn.words.minutes(draft.loop_minutes))
    if not select:
        draft.alternatives = turn.message.metadata.alternatives
    draft.selected = select if 0 <= select <= MAX_ALTERNATIVES else 0
    _keep(turn, draft, before)

    def tell(turn: Turn, planned: Planned) -> Payload:
        if planned.selected != select:
            draft.selected = 0
            _keep(turn, draft, before)
            count = len(planned.plan.routes)
            turn.cannot("edit.no_other_route" if count == 1 else "edit.no_more_routes", count=count)
        elif (
            measures(planned.route) == turn.slot("last_route")
            and _same_ends(draft, before)
            and not turn.not_honoured
        ):
            turn.say("edit.same_route")
        payload = tell_route(turn, planned)
        if then:
            then(turn, planned)
        return payload

    return with_plan(turn, draft, tell)


def _keep(turn: Turn, draft: Draft, before: Draft) -> None:
    turn.set("trip", draft.to_slot() or None)
    earlier = turn.slot("earlier_trips") or []
    if draft != before:
        turn.set("step", None)
        if not before.gap():
            earlier = [*earlier, turn.slot("trip")][-UNDO_DEPTH:]
    turn.set("earlier_trips", earlier or None)


def _same_ends(draft: Draft, before: Draft) -> bool:
    return (draft.origin, draft.destination) == (before.origin, before.destination)
