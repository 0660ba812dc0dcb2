"""Which run is wanted: the next, the one that arrives in time, the first or last, or one beside those."""

import math
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.base.arrays import Bools
from engine.routing.route import Notice, Plan, Route
from engine.routing.timing import Timing
from engine.routing.trip import Trip, TripError
from engine.transit.journeys.day import Day
from engine.transit.journeys.search import WITHIN_S, Option, Search
from engine.transit.messages.wording import Wording
from engine.transit.timetable.schedule import HOUR_S

# Between these, a run belongs to the night or to the morning by its own service day.
MORNING_BEGINS, NIGHT_ENDS = time(3), time(4)
_LONGEST_WAIT_S = 90 * 60  # at a change of the last journey; a longer one is for the morning's first run
_MOST_STEPS = 20
_COMPARED, _SLOWER = 6, 1.5  # of the last journeys, one that takes so many times the quickest is unusual

_Attempt = Callable[[Literal["depart", "arrive"], float], Plan | None]


class Aim(NamedTuple):
    """`at` is a Unix time: when the day begins for `first`, and when its night ends for `last`."""

    kind: Literal["depart", "arrive", "first", "last"]
    at: float

    @property
    def is_backwards(self) -> bool:
        return self.kind in ("arrive", "last")


def evening_of(moment: datetime) -> date:
    """The day whose last runs are those of the night that this time is in or before."""
    return moment.date() - timedelta(moment.time() < NIGHT_ENDS)


def is_of_day(day: Day, call: int, kind: str) -> bool:
    """Whether a call is neither of the night before, for the `first`, nor of the morning after."""
    own, number = day.runs.day[day.runs.owner(call)], day.date.toordinal()
    if kind == "first":
        return bool(own >= number)
    return bool(own <= number or day.runs.departure[call] < (24 + MORNING_BEGINS.hour) * HOUR_S)


def options_for(search: Search, day: Day, aim: Aim, lines: Bools) -> list[Option]:
    """The best come first."""
    at = math.floor(aim.at - day.runs.epoch) if aim.is_backwards else math.ceil(aim.at - day.runs.epoch)
    for _ in range(_MOST_STEPS):
        start = search.latest_start(day, at, lines) if aim.is_backwards else at
        options = [] if start is None else search.options(day, start, lines)
        options = [option for option in options if option.arrival <= at or not aim.is_backwards]
        if aim.kind in ("depart", "arrive"):
            return options
        if fitting := [option for option in options if _fits(day, option, aim)]:
            return fitting
        if aim.kind == "last":
            at = options[0].arrival - 1 if options else at - WITHIN_S
        else:
            at = options[0].leave + 1 if options else at + WITHIN_S
        if not 0 < at < 28 * HOUR_S:
            break
    return []


def _fits(day: Day, option: Option, aim: Aim) -> bool:
    runs, rides = day.runs, option.rides
    waits_s = (runs.departure[b.boarded] - runs.arrival[a.alighted] for a, b in pairwise(rides))
    is_stranded = aim.kind == "last" and max(waits_s, default=0) > _LONGEST_WAIT_S
    is_today = aim.kind == "last" or option.leave < 24 * HOUR_S
    return is_today and not is_stranded and is_of_day(day, rides[0].boarded, aim.kind)


def plan_run(trip: Trip, timing: Timing, words: Wording, plan: Callable[[Aim], Plan]) -> Plan:
    """The trip's `run`. Where there is no such run, a notice says so beside the usual journey."""
    moment, usual = timing.moment, Aim("arrive" if timing.is_arrival else "depart", timing.moment.timestamp())
    now = datetime.fromtimestamp(words.now, moment.tzinfo)

    def attempt(kind: Literal["depart", "arrive", "first", "last"], at: float) -> Plan | None:
        try:
            found = plan(Aim(kind, at))
        except TripError:
            return None
        return found if found.routes[0].has_ride else None

    def at(day: date, clock: time) -> float:
        return datetime.combine(day, clock, moment.tzinfo).timestamp()

    if trip.run in ("earlier", "later"):
        return _beside(plan(usual), trip.run == "later", words, attempt)
    if trip.run == "first" and not trip.arrive:
        found = attempt("first", at(moment.date(), MORNING_BEGINS))
        if moment.date() == now.date() and (not found or _leave(found.routes[0]) < words.now):
            found = attempt("first", at(moment.date() + timedelta(1), MORNING_BEGINS))
    elif trip.run == "last" and not trip.arrive:
        found = attempt("last", at(evening_of(moment) + timedelta(1), NIGHT_ENDS))
        soonest = words.now if evening_of(moment) == evening_of(now) else -math.inf
        found = found and _last_usual(found, soonest, words, attempt)
        if found and _leave(found.routes[0]) < soonest:
            ride = next(leg for leg in found.routes[0].legs if leg.line)
            text = words("notice.last_gone", stop=ride.origin.name, time=words.clock(ride.depart))
            return noticed(plan(usual), Notice("no_such_run", text))
    else:
        return plan(usual)
    return found or noticed(plan(usual), Notice("no_such_run", words("notice.no_run")))


def noticed(plan: Plan, *notices: Notice) -> Plan:
    """With these before its own and each route's."""
    for route in plan.routes:
        route.notices = (*notices, *route.notices)
    return plan._replace(notices=(*notices, *plan.notices))


def _last_usual(last: Plan, soonest: float, words: Wording, attempt: _Attempt) -> Plan:
    """The very last way is often a slow one with a wait and a walk. Then it is only told of."""
    plans, final = [last], last.routes[0]
    while len(plans) < _COMPARED and (
        before := attempt("arrive", plans[-1].routes[0].arrive.timestamp() - 60)
    ):
        if _leave(before.routes[0]) < max(soonest, _leave(final) - 2 * HOUR_S):
            break
        plans.append(before)
    usual = _SLOWER * min(plan.routes[0].minutes for plan in plans) + 5
    found = next(plan for plan in plans if plan.routes[0].minutes <= usual)
    if _leave(found.routes[0]) >= _leave(final):
        return found
    text = words("notice.slower_last", leave=words.clock(final.depart), arrive=words.clock(final.arrive))
    return noticed(found, Notice("later_way", text))


def _beside(
    usual: Plan,
    later: bool,
    words: Wording,
    attempt: _Attempt,
) -> Plan:
    """The next journey that both leaves and arrives later, or earlier."""
    sign, route = 1 if later else -1, usual.routes[0]
    leave, arrive = _leave(route), route.arrive.timestamp()
    for _ in range(_MOST_STEPS):
        found = (
            attempt("depart", _leave(route) + 60)
            if later
            else attempt("arrive", route.arrive.timestamp() - 60)
        )
        if not found or _leave(route := found.routes[0]) < words.now <= leave:
            break
        if sign * (_leave(route) - leave) > 0 and sign * (route.arrive.timestamp() - arrive) > 0:
            return found
    return noticed(usual, Notice("no_such_run", words("notice.no_later" if later else "notice.no_earlier")))


def _leave(route: Route) -> float:
    """The last moment to set out."""
    walked_s = 0.0
    for leg in route.legs:
        if leg.line:
            return leg.depart.timestamp() - walked_s
        walked_s += leg.arrive.timestamp() - leg.depart.timestamp()
    return route.depart.timestamp()
