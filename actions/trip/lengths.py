"""How an edit changes a trip's limits, or the length of its loop."""

from typing import Literal

from actions.commands import Edit, Length
from actions.reply import Reply
from actions.state.conversation import Measures
from actions.state.draft import Draft

Unit = Literal["minutes", "km"]

LONGEST_LOOP: dict[Unit, float] = {"minutes": 720, "km": 200}
LARGEST_BARE_KM = 9  # with nothing to go by, "make it 3" is kilometres and "make it 20" minutes


def edit_lengths(reply: Reply, draft: Draft, edit: Edit, last_route: Measures | None) -> None:
    """Call this after the places are edited: a length means one thing on a loop and another on a way."""
    # In "a 3 km loop, within the hour" the limit is not the loop's length.
    has_own_length = any(length.role != "limit" for length in edit.lengths)
    for length in edit.lengths:
        unit, amount = length.unit or _present_unit(draft, length.amount), length.amount
        if length.role in ("more", "less"):
            present = getattr(draft, f"loop_{unit}") or getattr(draft, f"max_{unit}")
            present = present or getattr(last_route, unit, 0)
            amount = round(present + (amount if length.role == "more" else -amount), 2)
        elif length.role is None and "longer" in edit.changes:  # "longer, say 25 minutes" is to be filled
            length = length.model_copy(update={"role": "target"})
        if draft.loop and length.role == "limit" and has_own_length and amount > 0:
            setattr(draft, f"max_{unit}", amount)
        else:
            _apply(reply, draft, length.model_copy(update={"amount": amount}), unit)


def lift_limits(draft: Draft) -> None:
    draft.max_minutes = draft.max_km = draft.detour = None


def drop_length(draft: Draft) -> None:
    """A loop or stroll's length goes, and with it a limit that only repeated it."""
    if draft.max_minutes == draft.loop_minutes:
        draft.max_minutes = None
    if draft.max_km == draft.loop_km:
        draft.max_km = None
    draft.loop_minutes = draft.loop_km = None


def set_length(reply: Reply, draft: Draft, unit: Unit, amount: float, *, at_most: bool = False) -> None:
    if amount > LONGEST_LOOP[unit]:
        amount, words = LONGEST_LOOP[unit], reply.words
        reply.cannot(
            "length.longest",
            length=words.minutes(amount) if unit == "minutes" else words.metres(amount * 1000),
        )
    # Someone with somewhere to be must not be kept longer than they said.
    at_most |= not draft.loop or getattr(draft, f"max_{unit}") is not None
    if unit == "minutes" and amount <= sum(minutes for _, minutes in draft.stays):
        draft.stays = ()  # "no, half an hour in all"
    drop_length(draft)
    setattr(draft, f"loop_{unit}", amount)
    if at_most:
        setattr(draft, f"max_{unit}", amount)


def scale_length(reply: Reply, draft: Draft, factor: float) -> None:
    if draft.loop_km:
        set_length(reply, draft, "km", max(0.1, round(draft.loop_km * factor, 1)))
    elif draft.loop_minutes:
        set_length(reply, draft, "minutes", max(1, round(draft.loop_minutes * factor)))


def _apply(reply: Reply, draft: Draft, length: Length, unit: Unit) -> None:
    if length.amount <= 0:
        reply.cannot("length.nothing")
    elif draft.loop or length.role == "target" or (draft.has_length and length.role != "limit"):
        set_length(reply, draft, unit, length.amount, at_most=length.role == "limit")
    else:
        drop_length(draft)
        setattr(draft, f"max_{unit}", length.amount)
        draft.detour = None


def _present_unit(draft: Draft, number: float) -> Unit:
    if draft.has_length:
        return "km" if draft.loop_km else "minutes"
    if bool(draft.max_km) != bool(draft.max_minutes):
        return "km" if draft.max_km else "minutes"
    return "km" if number <= LARGEST_BARE_KM else "minutes"
