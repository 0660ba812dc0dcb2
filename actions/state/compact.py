"""The stored form of the undo steps. Each leaves out what it shares with the step before it."""

from itertools import pairwise
from typing import Any

from actions.payloads import Json

_SAME = "="  # no field of a trip or a tour takes free text
_PLANS = ("trip", "tour")


def packed(steps: list[Json]) -> list[Json]:
    return [
        step | {plan: _changes(before.get(plan), step[plan]) for plan in _PLANS if step.get(plan)}
        for before, step in pairwise([{}, *steps])
    ]


def unpacked(steps: list[Json]) -> list[Json]:
    whole: list[Json] = [{}]
    for step in steps:
        whole.append(
            step | {plan: _whole(whole[-1].get(plan), step[plan]) for plan in _PLANS if step.get(plan)}
        )
    return whole[1:]


def _changes(before: Json | None, plan: Json) -> Json | str:
    if plan == before:
        return _SAME
    return {name: _SAME if before and before.get(name) == value else value for name, value in plan.items()}


def _whole(before: Any, plan: Any) -> Any:
    if plan == _SAME:
        return before
    return {name: before[name] if value == _SAME else value for name, value in plan.items()}
