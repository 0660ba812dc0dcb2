"""The route's steps, whole or one at a time, and how much of it remains."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from actions.commands import AskRoute, Edit, Guide
from actions.payloads import Payload
from actions.spots.fitting import planned_tour
from actions.spots.following import is_under_way
from actions.state.conversation import Conversation
from actions.state.draft import Draft
from actions.trip.editing import replan
from actions.trip.planning import how, plan
from actions.trip.starting import standing
from actions.turn import HaltError, Turn
from engine.base.clock import after
from engine.base.geo import Place
from engine.operations.geojson import Feature, FeatureCollection, as_one_route
from engine.operations.routes import Fix, Route, Step, TripError, fix_on, plan_trip

NEAR_M = 20  # closer positions are the same, as far as a phone can tell
_NEXT, _TO_START = Guide(step="next"), Guide(step="to_start")


class Instruction(NamedTuple):
    """`index` counts the route's steps from 0."""

    index: int  # type: ignore[assignment]  # the field hides tuple's method
    text: str
    distance_m: int
    lat: float
    lon: float


@dataclass
class Directions:
    """Every step of the route, or one. What remains counts from the first one given."""

    steps: list[Instruction]
    step_count: int
    remaining_m: int
    remaining_minutes: float


def list_steps(turn: Turn) -> Payload:
    reply, route = turn.reply, _route(turn)
    for number, step in enumerate(route.steps, 1):
        reply.say("step.listed", number=number, step=_worded(turn, step))
    reply.button(reply.words("button.guide"), _NEXT)
    turn.state.step = None
    return Payload("directions", _directions(route, range(len(route.steps)), route.distance_m))


def give_step(turn: Turn, wanted: int, *, is_shared: bool = False, looks_back: bool = False) -> Payload:
    """A new position on the route decides the step, in place of the one `wanted`."""
    reply, words, told = turn.reply, turn.reply.words, turn.state.step
    route, fix = (_route(turn), None) if looks_back else _follow(turn, is_shared=is_shared)
    is_opening = told is None or (is_shared and not (told and turn.state.follows_tour))
    is_due = is_opening and not (fix or looks_back or turn.state.approach_from or _is_touring(turn))
    if is_due and (approach := _approach(turn, route, turn.position)):
        return _offer_approach(turn, route, approach)
    is_at_turn = fix and fix.into_step_m < NEAR_M and (told is None or told < fix.step)
    index = min(wanted if fix is None else fix.step + (not is_at_turn), len(route.steps) - 1)
    if fix and not is_at_turn and fix.to_next_step_m >= NEAR_M:
        reply.say("step.go_on", distance=words.metres(fix.to_next_step_m))
    if wanted > index and not fix:
        reply.say("step.no_more")
    else:
        reply.say(
            "step.one", number=index + 1, total=len(route.steps), step=_worded(turn, route.steps[index])
        )
    turn.state.step = index
    if index < len(route.steps) - 1:
        _offer_next(turn)
        reply.button(words("button.how_far"), AskRoute(topics=("distance", "duration")))
    elif not turn.state.follows_tour and turn.state.trip.destination:
        reply.button(words("button.back"), Edit(subject="trip", changes=("reverse",)))
    return Payload("directions", _directions(route, range(index, index + 1), _metres_from(route, index)))


def lead_to_start(turn: Turn) -> Payload:
    """The steps begin where the user is, and go on along the route. Only a ride's time may change."""
    state, here = turn.state, turn.position or turn.state.position
    journey = None if state.follows_tour or state.trip.mode != "transit" else _in_reach(turn, here)
    state.approach_from, state.step = here, None
    directions = give_step(turn, 0, looks_back=True)
    return journey or directions


def _in_reach(turn: Turn, position: Place | None) -> Payload | None:
    """A later journey, if the one planned would be gone before the user is at its start."""
    route = plan(turn).route
    approach = _approach(turn, route, position)
    if not approach or approach.route.arrive <= route.depart:
        return None
    depart = after(approach.route.arrive, 59).replace(second=0, microsecond=0)
    payload = replan(turn, turn.state.trip.model_copy(update={"depart": depart, "run": None}))
    turn.reply.buttons = []
    return payload


def tell_remaining(turn: Turn) -> Payload:
    """From the user's position if that is on the route, else from the step they were last given."""
    (route, fix), reply, told = _follow(turn, is_shared=False), turn.reply, turn.state.step
    words = reply.words
    index = min(told or 0, len(route.steps) - 1)
    metres = _metres_from(route, index)
    fix = fix or (fix_on(route, turn.position, _last_passed(route, told)) if turn.position else None)
    if fix and fix.is_off:
        reply.say("step.off_route", distance=words.metres(fix.away_m))
    elif fix:
        index, metres = fix.step, fix.remaining_m
    directions = _directions(route, range(index, index + 1), metres)
    reply.say(
        "step.whole" if metres > route.distance_m - NEAR_M else "step.remaining",
        time=words.minutes(directions.remaining_minutes),
        distance=words.metres(metres),
        mode=how(reply, turn.state.trip, route=route),
    )
    reply.button(words("button.guide" if told is None else "button.next"), _NEXT)
    return Payload("directions", directions)


def _route(turn: Turn) -> Route:
    """A tour is followed as one route, and so is any plan with the way to its start."""
    if turn.state.tour and turn.state.follows_tour:
        legs = planned_tour(turn, turn.state.tour).routes
        if not legs.features:
            raise HaltError(turn.reply.talk("no_trip"))
        if here := turn.position:
            turn.state.position = Place(lat=here.lat, lon=here.lon)
        route, parts = as_one_route(legs), legs.features
    else:
        planned = plan(turn)
        route, parts = planned.route, [planned.routes.features[planned.selected]]
    approach = _approach(turn, route, turn.state.approach_from)
    return as_one_route(FeatureCollection([approach, *parts], None, [], None, ())) if approach else route


def _start(state: Conversation) -> Place | None:
    return state.tour.origin if state.tour and state.follows_tour else state.trip.origin


def _is_touring(turn: Turn) -> bool:
    tour = turn.state.tour
    return bool(tour and turn.state.follows_tour and is_under_way(tour, turn.city.now()))


def _approach(turn: Turn, route: Route, position: Place | None) -> Feature | None:
    """The quickest way to the start, with no ride. None for someone on the route, or with no way there."""
    state, start = turn.state, _start(turn.state)
    if not (position and start):
        return None
    if position.metres_to(start) < NEAR_M + start.radius_m or not fix_on(route, position).is_off:
        return None
    way = standing(state.trip, position).model_copy(update={"destination": start, "detour": 0})
    if not state.follows_tour:
        way.avoid_places = state.trip.avoid_places
    if way.mode == "transit":
        way.mode = "wheelchair" if state.access == "wheelchair" else "walk"
    with suppress(TripError):
        return plan_trip(turn.city, way.request(turn.language)).features[0]
    return None


def _offer_approach(turn: Turn, route: Route, approach: Feature) -> Payload:
    """With the first step, for someone who only wants to read ahead."""
    reply, words, origin = turn.reply, turn.reply.words, _start(turn.state)
    assert origin
    reply.say(
        "step.far_from_start",
        place=words.place(origin),
        distance=words.metres(approach.route.distance_m),
        time=words.minutes(approach.route.minutes),
    )
    reply.say("step.one", number=1, total=len(route.steps), step=_worded(turn, route.steps[0]))
    reply.say("step.offer_start")
    turn.state.step = 0
    turn.propose(_TO_START)
    reply.button(words("button.to_start"), _TO_START)
    reply.button(words("button.next"), _NEXT)
    return Payload("directions", _directions(route, range(1), route.distance_m))


def _follow(turn: Turn, *, is_shared: bool) -> tuple[Route, Fix | None]:
    """Where the user is on the route, if that is news. If they have left it, it halts with a new one."""
    before, position, draft = turn.state.position, turn.position, turn.state.trip
    route = _route(turn)
    if not position or (before and not is_shared and position.metres_to(before) < NEAR_M):
        return route, None
    passed = _last_passed(route, turn.state.step)
    fix, last = fix_on(route, position, passed), before and fix_on(route, before, passed)
    if not fix.is_off:
        return route, fix
    # Someone who was not on the route before is reading ahead; and a line's drawn way is only rough.
    # On a tour, people step off the route to see things.
    if turn.state.follows_tour or (not is_shared and ((last and last.is_off) or draft.mode == "transit")):
        return route, None
    was_on, told = bool(last and not last.is_off), turn.state.step
    # Nobody has left a route on which they have not set out. A loop would be lost by planning it anew.
    if (told is None or not (told or was_on)) and (draft.loop or not (was_on or is_shared)):
        turn.state.approach_from = turn.state.approach_from and position
        return _route(turn), None
    done_m = last.done_m if last and was_on else route.distance_m - _metres_from(route, passed)
    turn.reply.say("step.replanned")
    own = plan(turn).route
    done_m -= route.distance_m - own.distance_m
    if turn.state.approach_from and done_m < 0:  # on the way to the start
        raise HaltError(lead_to_start(turn))
    payload = replan(turn, _rest_of(own, draft, position, done_m))
    turn.reply.lines.append(_worded(turn, plan(turn).route.steps[0]))
    turn.state.step = 0
    _offer_next(turn)
    raise HaltError(payload)


def _rest_of(route: Route, draft: Draft, position: Place, done_m: float) -> Draft:
    """The trip from `position`, without the stops, time and distance of the route's first `done_m`."""
    minutes, km = route.minutes * done_m / max(route.distance_m, 1), done_m / 1000
    spent = {"max_minutes": minutes, "loop_minutes": minutes, "max_km": km, "loop_km": km}
    left = {name: round(given - used, 1) for name, used in spent.items() if (given := getattr(draft, name))}
    return draft.model_copy(
        update={
            "origin": position,
            "from_here": True,
            "destination": draft.destination or draft.origin,
            "loop": False,
            "via": tuple(stop for stop in draft.via if fix_on(route, stop).done_m >= done_m),
            **{name: value if value > 0 else None for name, value in left.items()},
        }
    )


def _offer_next(turn: Turn) -> None:
    turn.propose(_NEXT)
    turn.reply.button(turn.reply.words("button.next"), _NEXT)


def _last_passed(route: Route, told: int | None) -> int:
    """The step last given may still lie ahead."""
    return max(0, min(told or 0, len(route.steps)) - 1)


def _metres_from(route: Route, index: int) -> float:
    return sum(step.distance_m for step in route.steps[index:]) if index else route.distance_m


def _worded(turn: Turn, step: Step) -> str:
    reply, words, end = turn.reply, turn.reply.words, turn.state.trip.destination
    text = step.text if reply.is_spoken else words.signed(step.text, step.street, step.sign)
    if step.manoeuvre == "arrive" and end and end.name:
        text = text.replace(end.name, reply.signed(end))
    if not step.distance_m:
        return text
    return words("step.with_distance", text=text.rstrip(".。"), distance=words.metres(step.distance_m))


def _directions(route: Route, indices: range, remaining_m: float) -> Directions:
    steps = [(index, route.steps[index]) for index in indices]
    return Directions(
        [Instruction(index, step.text, step.distance_m, step.lat, step.lon) for index, step in steps],
        len(route.steps),
        round(remaining_m),
        round(route.minutes * remaining_m / max(route.distance_m, 1), 1),
    )
