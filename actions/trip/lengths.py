"""How a message changes a trip's limits, or the length of its loop."""

from datetime import datetime
from typing import Literal

from actions.message import Entity
from actions.trip.draft import Draft
from actions.trip.riding import set_departure
from actions.turn import Turn

Unit = Literal["minutes", "km"]

LONGEST_LOOP: dict[Unit, float] = {"minutes": 720, "km": 200}
LARGEST_BARE_KM = 9  # with nothing to go by, "make it 3" is kilometres and "make it 20" minutes
MINUTES_A_DAY = 24 * 60


def edit_lengths(turn: Turn, draft: Draft) -> None:
    """Call this after the places are edited: a length means one thing on a loop and another on a way."""
    for entity in turn.message.entities:
        if entity.entity in ("duration", "distance"):
            _edit(turn, draft, "minutes" if entity.entity == "duration" else "km", entity)
        elif entity.entity == "number" and turn.message.has_only("number", "wish", "mode", "loop"):
            _edit(turn, draft, _present_unit(draft, entity.number), entity)
    _edit_times(turn, draft)


def lift_limits(draft: Draft) -> None:
    draft.max_minutes = draft.max_km = draft.detour = None


def drop_length(draft: Draft) -> None:
    """A loop or stroll's length goes, and with it a limit that only repeated it."""
    if draft.max_minutes == draft.loop_minutes:
        draft.max_minutes = None
    if draft.max_km == draft.loop_km:
        draft.max_km = None
    draft.loop_minutes = draft.loop_km = None


def set_length(turn: Turn, draft: Draft, unit: Unit, amount: float, *, at_most: bool = False) -> None:
    if amount > LONGEST_LOOP[unit]:
        amount = LONGEST_LOOP[unit]
        turn.cannot("length.longest", length=_worded(turn, unit, amount))
    # Someone with somewhere to be must not be kept longer than they said.
    at_most |= not draft.loop or getattr(draft, f"max_{unit}") is not None
    drop_length(draft)
    setattr(draft, f"loop_{unit}", amount)
    if at_most:
        setattr(draft, f"max_{unit}", amount)


def _edit(turn: Turn, draft: Draft, unit: Unit, entity: Entity) -> None:
    amount = entity.number
    if entity.role in ("more", "less"):
        present = getattr(draft, f"loop_{unit}") or getattr(draft, f"max_{unit}")
        present = present or (turn.slot("last_route") or {}).get(unit, 0)
        amount = round(present + (amount if entity.role == "more" else -amount), 2)
    if amount <= 0:
        turn.cannot("length.nothing")
    elif draft.loop and entity.role == "limit" and _sets_length(turn, but=entity):
        setattr(draft, f"max_{unit}", amount)
    elif draft.loop or entity.role == "target" or (draft.has_length and entity.role != "limit"):
        set_length(turn, draft, unit, amount, at_most=entity.role == "limit")
    else:
        drop_length(draft)
        setattr(draft, f"max_{unit}", amount)
        draft.detour = None


def _sets_length(turn: Turn, *, but: Entity) -> bool:
    """Whether another part of the message is the loop's length: "a 3 km loop, within the hour"."""
    lengths = (*turn.message.all("duration"), *turn.message.all("distance"))
    return any(other is not but and other.role != "limit" for other in lengths)


def _present_unit(draft: Draft, number: float) -> Unit:
    if draft.loop_km or draft.loop_minutes:
        return "km" if draft.loop_km else "minutes"
    if bool(draft.max_km) != bool(draft.max_minutes):
        return "km" if draft.max_km else "minutes"
    return "km" if number <= LARGEST_BARE_KM else "minutes"


def _edit_times(turn: Turn, draft: Draft) -> None:
    """A time to arrive by is a limit, counted from the time to leave or else from now."""
    times = {entity.role or "depart": entity for entity in turn.message.all("time")}
    if not times:
        return
    now = datetime.fromtimestamp(turn.city.transit.news.clock(), turn.city.timezone)
    start = now.hour * 60 + now.minute
    if "depart" in times:
        ahead = _minutes_until(times["depart"], start)
        start += ahead
        if draft.mode == "transit":
            set_departure(turn, draft, now, ahead)
        elif "arrive" not in times:
            turn.cannot("time.ignored")
    if "arrive" not in times:
        return
    if draft.mode == "transit" and draft.depart:
        start = draft.depart.hour * 60 + draft.depart.minute
    minutes = _minutes_until(times["arrive"], start)
    _edit(turn, draft, "minutes", Entity(entity="duration", value=minutes, role="limit"))
    if minutes:
        turn.read_as(
            turn.message.said(times["arrive"]), turn.words("time.within", time=turn.words.minutes(minutes))
        )


def _minutes_until(time: Entity, start: int) -> int:
    hours, _, minutes = time.text.partition(":")
    clock = Entity(entity="number", value=hours).number * 60 + Entity(entity="number", value=minutes).number
    return int(clock - start) % (MINUTES_A_DAY if time.exact else MINUTES_A_DAY // 2)


def _worded(turn: Turn, unit: Unit, amount: float) -> str:
    return turn.words.minutes(amount) if unit == "minutes" else turn.words.metres(amount * 1000)
