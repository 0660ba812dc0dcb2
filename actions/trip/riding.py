"""The parts of a conversation about a trip that only a journey by transit has."""

from datetime import datetime, timedelta

from actions.trip.draft import Draft
from actions.turn import Turn
from engine.routing.route import Plan, Route


def rides(route: Route) -> bool:
    return any(leg.line for leg in route.legs)


def set_departure(turn: Turn, draft: Draft, now: datetime, minutes_ahead: int) -> None:
    """A clock time is the next such one, or tomorrow's if the message says so."""
    depart = now.replace(second=0, microsecond=0) + timedelta(minutes=minutes_ahead)
    if turn.city.transit.news.says_tomorrow(turn.message.text):
        day, time = now + timedelta(days=1), turn.message.all("time")[0]
        hour = depart.hour if time.exact else (depart.hour - 6) % 12 + 6  # "at 8" is in the morning
        depart = depart.replace(day.year, day.month, day.day, hour)
    draft.depart = depart


def tell_journey(turn: Turn, plan: Plan, route: Route) -> None:
    """Its times and rides, and then what changed. The notices are about the first route."""
    words = turn.city.transit.words(turn.language)
    if rides(route):
        leave, arrive = route.legs[0].depart, route.legs[-1].arrive
        is_today = leave.date() == datetime.fromtimestamp(words.now, leave.tzinfo).date()
        key = "transit.times" if is_today else "transit.times_on"
        turn.say(key, leave=f"{leave:%H:%M}", arrive=f"{arrive:%H:%M}", day=leave.date())
        turn.lines += [f"• {words.ride(leg)}" for leg in route.legs if leg.line]
    if route is plan.routes[0] or plan.shortest:
        turn.lines += [notice.text for notice in plan.notices]
    turn.not_honoured += [n.text for n in plan.notices if n.kind in ("no_timetable", "outside_timetable")]
