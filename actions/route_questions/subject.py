"""The route or the tour that a question is about, in one shape."""

from datetime import datetime
from typing import NamedTuple

from actions.commands import Edit
from actions.spots.fitting import planned_tour
from actions.trip.planning import how, plan
from actions.trip.times import told_arrival
from actions.turn import Turn
from engine.operations.routes import Facts, Route, fix_on, summed
from engine.operations.transit import Leg

UNDER_WAY_M = 50


class Share(NamedTuple):
    label: str
    distance_m: int


class Subject(NamedTuple):
    distance_m: float
    minutes: float
    depart: datetime
    arrive: datetime
    facts: Facts
    mode: str
    wishes: tuple[str, ...]
    routes: list[Route]  # one after another
    travel_minutes: float | None = None  # of a tour, without its visits
    ahead: float | None = None  # the share of a route that lies before a user who is under way

    @property
    def is_tour(self) -> bool:
        return self.travel_minutes is not None

    @property
    def rides(self) -> list[Leg]:
        return [leg for route in self.routes for leg in route.legs if leg.line]

    def edit(self, **change: object) -> Edit:
        return Edit.model_validate({"subject": "tour" if self.is_tour else "trip", **change})


def subject_in_focus(turn: Turn) -> Subject:
    return _tour(turn) if turn.state.follows_tour else _route(turn)


def _route(turn: Turn) -> Subject:
    planned = plan(turn)
    route, draft = planned.route, planned.draft
    times, mode = (route.minutes, route.depart, told_arrival(route)), how(turn.reply, draft, route=route)
    subject = Subject(route.distance_m, *times, route.facts, mode, draft.words, [route])
    is_at_start = turn.position and draft.origin and turn.position.metres_to(draft.origin) < UNDER_WAY_M
    if turn.position and not (subject.rides or is_at_start):  # a loop ends there too
        fix = fix_on(route, turn.position)
        if not fix.is_off and min(fix.done_m, fix.remaining_m) > UNDER_WAY_M:
            return subject._replace(ahead=fix.remaining_m / route.distance_m)
    return subject


def _tour(turn: Turn) -> Subject:
    assert turn.state.tour
    tour, wishes = planned_tour(turn, turn.state.tour), (*turn.state.tour.want, *turn.state.trip.words)
    routes, mode = [leg.route for leg in tour.routes.features], turn.reply.words(f"mode.{tour.mode}")
    distance_m, facts = sum(leg.distance_m for leg in routes), summed([leg.facts for leg in routes])
    times = (tour.minutes, tour.starts, tour.ends)
    return Subject(distance_m, *times, facts, mode, wishes, routes, tour.travel_minutes)
