"""The current route's steps, whole or one at a time."""

import numpy as np

from actions.payloads import DirectionsPayload, Payload
from actions.smalltalk import smalltalk
from actions.spots.reading import says
from actions.trip.editing import current
from actions.trip.planning import Planned, travel, with_plan
from actions.turn import ChatAction, Turn
from engine.geo import Plane
from engine.routing.route import Route

OFF_ROUTE_M = 100


class Directions(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        # "Directions to the station" asks for a new trip.
        return (
            turn.hand_over("action_plan_route")
            if _names_a_trip(turn)
            else with_plan(turn, current(turn), _all)
        )


class NextStep(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        if _names_a_trip(turn):
            return turn.hand_over("action_plan_route")
        step = turn.slot("step")
        if step is None and says(turn, "what_next"):  # while being guided, it asks for the next turn
            return turn.hand_over("action_suggest_spots")
        return _step(turn, 0 if step is None else step + 1)


class Repeat(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        step = turn.slot("step")
        return turn.hand_over("action_show_trip") if step is None else _step(turn, step)


class HowFar(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        if _names_a_trip(turn) or turn.message.last("mode"):
            return turn.hand_over("action_plan_route")
        draft = current(turn)
        return with_plan(turn, draft, _remaining) if draft.is_started else smalltalk(turn, "no_trip")


def _names_a_trip(turn: Turn) -> bool:
    return any(place.form in ("name", "nearest") for place in turn.message.all("place"))


def _all(turn: Turn, planned: Planned) -> DirectionsPayload:
    steps = planned.route.steps
    for index in range(len(steps)):
        turn.say("step.listed", number=index + 1, step=_worded(turn, planned.route, index))
    turn.button(turn.words("button.guide"), "next_step")
    turn.set("step", None)
    return _payload(turn, planned, range(len(steps)), planned.route.distance_m)


def _step(turn: Turn, wanted: int) -> Payload:
    def tell(turn: Turn, planned: Planned) -> DirectionsPayload:
        route = planned.route
        index = min(wanted, len(route.steps) - 1)
        if wanted > index:
            turn.say("step.no_more")
        else:
            turn.say("step.one", number=index + 1, total=len(route.steps), step=_worded(turn, route, index))
        turn.set("step", index)
        if index < len(route.steps) - 1:
            turn.propose("action_next_step")
            turn.button(turn.words("button.next"), "next_step")
            turn.button(turn.words("button.how_far"), "how_far")
        elif planned.draft.destination:
            turn.button(turn.words("button.back"), "reverse_route")
        return _payload(turn, planned, range(index, index + 1), _metres_from(route, index))

    draft = current(turn)
    return with_plan(turn, draft, tell) if draft.is_started else smalltalk(turn, "no_trip")


def _remaining(turn: Turn, planned: Planned) -> DirectionsPayload:
    """From the user's position if that is on the route, else from the step they were last given."""
    route, words = planned.route, turn.words
    index = min(turn.slot("step") or 0, len(route.steps) - 1)
    metres = _metres_from(route, index)
    if position := turn.position:
        # Only what lies ahead counts, since a loop's end is as near as its start.
        first = route.steps[index].point
        ahead = Plane(position.lon, position.lat).to_xy(route.line[first:]) @ np.array([1, 1j])
        legs = np.diff(ahead, append=ahead[-1])
        along = np.clip((-ahead * legs.conj()).real / np.maximum(np.abs(legs) ** 2, 1e-9), 0, 1)
        away = np.abs(ahead + along * legs)
        nearest = int(np.argmax(away <= away.min() + 1))
        if away[nearest] > OFF_ROUTE_M:
            turn.say("step.off_route", distance=words.metres(away[nearest]))
        else:
            metres = float(np.abs(legs[nearest:]).sum() - along[nearest] * abs(legs[nearest]))
            index = max(i for i, step in enumerate(route.steps) if step.point <= first + nearest)
    payload = _payload(turn, planned, range(index, index + 1), metres)
    turn.say(
        "step.whole" if metres > route.distance_m - 20 else "step.remaining",
        time=words.minutes(payload["remaining_minutes"]),
        distance=words.metres(metres),
        mode=travel(turn, planned.draft),
    )
    turn.button(words("button.guide" if turn.slot("step") is None else "button.next"), "next_step")
    return payload


def _metres_from(route: Route, index: int) -> float:
    return sum(step.distance_m for step in route.steps[index:]) if index else route.distance_m


def _worded(turn: Turn, route: Route, index: int) -> str:
    step = route.steps[index]
    if not step.distance_m:
        return step.text
    return turn.words(
        "step.with_distance", text=step.text.rstrip(".。"), distance=turn.words.metres(step.distance_m)
    )


def _payload(turn: Turn, planned: Planned, indices: range, remaining_m: float) -> DirectionsPayload:
    route = planned.route
    return {
        "kind": "directions",
        "language": turn.language,
        "trip": planned.trip,
        "steps": [
            {
                "index": index,
                "text": step.text,
                "distance_m": step.distance_m,
                "lat": step.lat,
                "lon": step.lon,
            }
            for index, step in enumerate(route.steps)
            if index in indices
        ],
        "step_count": len(route.steps),
        "remaining_m": round(remaining_m),
        "remaining_minutes": round(route.minutes * remaining_m / max(route.distance_m, 1), 1),
    }
