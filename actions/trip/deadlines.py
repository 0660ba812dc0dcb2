"""A time to be there by: how much is kept in hand before it, when to set out for it, and what is left."""

from datetime import datetime

from actions.commands import Edit
from actions.reply import Reply
from actions.state.draft import Draft
from engine.base.clock import after, in_zone, seconds_between
from engine.operations.routes import Route
from engine.operations.sentences import Connection, connection_in
from engine.operations.words import count_clocks

# Minutes to have in hand.
MARGINS: dict[Connection | None, int] = {None: 0, "appointment": 5, "train": 10, "ship": 20, "flight": 120}
SOON_MINUTES = 30
_ERRANDS_MINUTES = 240  # stops of unknown length are set out for at once, if no more time is left


def margin_for(edit: Edit) -> int:
    """Before the train or meeting that it speaks of, unless it gives a margin or an earlier hour itself."""
    words = edit.said
    for named in filter(None, [each.words for each in edit.places] + [each.words for each in edit.rides]):
        words = words.replace(named, ",")
    connection = connection_in(words)
    has_own = "earlier" in edit.changes or (connection and count_clocks(words) > 1 + bool(edit.depart))
    return MARGINS[None if has_own else connection]


def stays_on(draft: Draft, route: Route) -> float:
    """The minutes that count. A ride would not wait for them."""
    return 0 if route.has_ride else sum(minutes for stop, minutes in draft.stays if stop in draft.via)


def sooner(draft: Draft, route: Route, now: datetime) -> dict[str, object] | None:
    """The times to plan for, where the `route` that leaves at the last minute would not do."""
    slack = seconds_between(now, route.depart) / 60
    if not draft.arrive or draft.depart or slack < 1:
        return None
    due, kept = in_zone(draft.arrive, now.tzinfo), stays_on(draft, route) + draft.margin
    is_open = (
        bool(draft.open_stops) and not (route.has_ride or draft.is_for_later) and slack <= _ERRANDS_MINUTES
    )
    is_flying = draft.margin >= MARGINS["flight"] and due.date() == now.date()
    if is_open or is_flying or slack < kept + SOON_MINUTES * (draft.margin >= MARGINS["train"]):
        room = max(seconds_between(now, due) / 60 - kept, route.minutes + 0.5)
        limit = None if route.has_ride else min(room, draft.max_minutes or room)
        return {"arrive": None, "max_minutes": limit or draft.max_minutes}
    return {"arrive": after(due, -60 * kept)} if kept else None


def tell_time_in_hand(reply: Reply, draft: Draft, route: Route, arrives: datetime, now: datetime) -> None:
    """What the stops of unknown length may take, or else what is to spare. `arrives` has the known stays."""
    words, places = reply.words, reply.words.list(list(map(reply.words.place, draft.open_stops)))
    due = in_zone(draft.arrive or arrives, now.tzinfo)
    spare, wanted = seconds_between(arrives.replace(second=0), due) // 60, words.clock(due)
    free = spare - draft.margin * (draft.margin <= spare and draft.margin < MARGINS["flight"])
    if spare < 0 and stays_on(draft, route):
        reply.cannot("time.after_deadline", wanted=wanted)
    elif places and free > 1 and not route.has_ride:
        by = words.clock(after(arrives, 60 * free))
        reply.say("time.for_stops", time=words.minutes(free), wanted=by)
        if free > SOON_MINUTES and not (draft.depart or stays_on(draft, route)):
            reply.say("time.latest", clock=words.clock(after(route.depart, 60 * free)))
        spare -= free
    elif places:
        is_ignored = any(stop in draft.via for stop, _ in draft.stays) and route.has_ride
        key = "time.leave_earlier" if draft.arrive and not draft.depart and _waits(route, now) else None
        (reply.cannot if is_ignored else reply.say)(key or "time.without_stays", places=places)
    if spare > 0 and (draft.margin or (stays_on(draft, route) and (draft.depart or not _waits(route, now)))):
        reply.say("time.in_hand", time=words.minutes(spare), wanted=wanted)


def _waits(route: Route, now: datetime) -> bool:
    return seconds_between(now, route.depart) >= 60
