"""From the conversation's trip to its routes, or to the question or refusal that stands in their way."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from actions.commands import Edit, Length, PlaceRef, Ride, SetTrip
from actions.payloads import Asked, Payload
from actions.places import ask_about
from actions.reply import Reply
from actions.state.conversation import Question
from actions.state.draft import Draft
from actions.trip.deadlines import sooner
from actions.trip.times import closed, drop_past_times, too_late
from actions.turn import HaltError, Turn
from engine.base.geo import Place
from engine.operations.provisos import Proviso
from engine.operations.routes import (
    ClosedError,
    FarFromStreetError,
    NoRouteError,
    Route,
    Routes,
    TooLateError,
    TooLongError,
    TripError,
    plan_trip,
)

LOOP_MINUTES = 30
_SLOWEST_RUN_KMH = 5.5


class Planned(NamedTuple):
    draft: Draft
    routes: Routes
    selected: int

    @property
    def route(self) -> Route:
        return self.routes.plan.routes[self.selected]

    @property
    def provisos(self) -> list[Proviso]:
        return self.routes.features[self.selected].properties.provisos

    @property
    def unjudged(self) -> set[str]:
        """The wishes whose scores say nothing here: flat without heights, or sunny at night."""
        return {proviso.unmet for proviso in self.provisos if proviso.unmet}

    @property
    def avoided(self) -> list[Place]:
        """The places that the route is known to keep clear of."""
        doubtful = (*self.route.unavoided, *self.route.without_outline)
        return [place for place in self.draft.avoid_places if place not in doubtful]

    @property
    def shortest(self) -> Route | None:
        return self.routes.plan.shortest


@dataclass
class Refused:
    """With `too_long` come the least limits that would work."""

    reason: Literal["too_long", "no_route", "far_from_street", "same_place"]
    needs_minutes: int | None = None
    needs_km: float | None = None


def plan(turn: Turn) -> Planned:
    """Routes are planned anew for each reply: that takes milliseconds, and keeps the state small."""
    state, reply, draft = turn.state, turn.reply, turn.state.trip
    if draft.gap():
        raise HaltError(ask_for_gap(turn))
    if here := turn.position:
        state.position = Place(lat=here.lat, lon=here.lon)
    drop_past_times(reply, draft, turn.city.now())
    told = len(reply.lines)
    try:
        if not _goes_nowhere(draft):
            routes = _in_good_time(turn, draft)
            draft.detour_minutes = None if draft.detour is None else routes.trip.max_minutes
            return Planned(draft, routes, draft.selected if draft.selected < len(routes.features) else 0)
        reply.say("refuse.same_place")
        _offer_loop(reply, draft)
        refused = Refused("same_place")
    except TooLateError as error:
        turn.propose(too_late(reply, draft, error, turn.city.now()))
        refused = Refused("too_long", error.minutes, error.km)
    except TooLongError as error:
        turn.propose(_too_long(reply, draft, error))
        refused = Refused("too_long", error.minutes, error.km)
    except ClosedError as error:
        reply.lines += [notice.text for notice in error.notices]
        if later := closed(reply, error, turn.city.now()):
            turn.propose(later)
        refused = Refused("no_route")
    except NoRouteError as error:
        refused = _no_way(reply, draft, error)
    if refused.reason in ("too_long", "no_route") and draft.destination:  # a misread place may be the cause
        places = filter(None, (draft.origin, *draft.via, draft.destination))
        reply.lines.insert(
            told, reply.words("refuse.trip", places=reply.words.list(list(map(reply.words.place, places))))
        )
    state.last_route, state.listed = None, []
    raise HaltError(Payload("no_route", refused))


def _in_good_time(turn: Turn, draft: Draft) -> Routes:
    request = draft.request(turn.language)
    routes = plan_trip(turn.city, request)
    if times := sooner(draft, routes.plan.routes[0], turn.city.now()):
        with suppress(TripError):  # a way may be shut at that time
            return plan_trip(turn.city, request.model_copy(update=times))
    return routes


def ask_for_gap(turn: Turn) -> Payload:
    """Ask for the one thing that the trip still lacks."""
    reply, draft = turn.reply, turn.state.trip
    turn.state.question, turn.state.focus = Question(expects="place"), "trip"
    if doubt := draft.doubt:
        return ask_about(
            turn, doubt, lambda place: Edit(subject="trip", places=(PlaceRef.at(place, doubt.role),))
        )
    turn.offer([])
    if draft.origin:
        reply.say("ask.destination", origin=reply.words.place(draft.origin))
        _offer_loop(reply, draft)
    elif draft.destination:
        reply.say("ask.origin_for", destination=reply.words.place(draft.destination))
    else:
        reply.say("ask.origin" if draft.loop or draft.has("destination") else "ask.both")
    return Payload("question", Asked("destination" if draft.origin else "origin"))


def how(reply: Reply, draft: Draft, *, on_foot: bool = False, route: Route | None = None) -> str:
    """How the user travels, to go with a time."""
    words = reply.words
    on_foot |= bool(route and route.legs and not route.has_ride)
    is_run = draft.mode == "walk" and "jogging" in draft.want and (draft.pace_kmh or 0) >= _SLOWEST_RUN_KMH
    mode = words("mode.run" if is_run else "mode.walk" if on_foot else f"mode.{draft.mode}")
    mode = words("mode.paced", mode=mode, kmh=words.number(draft.pace_kmh)) if draft.pace_kmh else mode
    return words("mode.and_ferry", mode=mode) if route and route.facts.ferries else mode


def _goes_nowhere(draft: Draft) -> bool:
    if not draft.origin or not draft.destination or draft.via or draft.has_length:
        return False
    return draft.origin.metres_to(draft.destination) < 1


def _offer_loop(reply: Reply, draft: Draft) -> None:
    length = Length(amount=draft.max_minutes or LOOP_MINUTES, unit="minutes")
    title = reply.words("button.loop", time=reply.words.minutes(length.amount))
    reply.button(title, Edit(subject="trip", loop=True, lengths=(length,)))


def _too_long(reply: Reply, draft: Draft, error: TooLongError) -> SetTrip:
    """Gives the change that would make the trip work."""
    words = reply.words
    reply.lines += [notice.text for notice in error.notices]
    reply.say(
        "refuse.too_long",
        limit=words.length(draft.max_minutes, draft.max_km),
        time=words.minutes(error.minutes),
        distance=words.metres(error.km * 1000),
        mode=how(reply, draft, on_foot=draft.mode == "transit" and bool(error.notices)),
    )
    minutes, km = (
        draft.max_minutes and max(draft.max_minutes, error.minutes),
        draft.max_km and max(draft.max_km, error.km),
    )
    raised, allow = SetTrip(values={"max_minutes": minutes, "max_km": km}), words.length(minutes, km)
    reply.say("refuse.allow", length=allow)
    reply.button(words("button.allow", length=allow), raised)
    reply.button(words("button.no_limit"), Edit(subject="trip", changes=("no_limit",)))
    if draft.mode == "walk" and not draft.step_free and draft.max_minutes:
        reply.button(words("button.bike"), Edit(subject="trip", mode="bike"))
    return raised


def _no_way(reply: Reply, draft: Draft, error: NoRouteError) -> Refused:
    words, mode = reply.words, reply.words(f"mode.{draft.mode}")
    if isinstance(error, FarFromStreetError):
        reply.say(
            "refuse.far_from_street",
            place=words.place(error.place),
            distance=words.metres(error.within_m),
            mode=mode,
        )
        return Refused("far_from_street")
    reply.lines += [notice.text for notice in error.notices]
    for ride in ("ferry", "lift"):
        if any(notice.kind == f"needs_{ride}" for notice in error.notices):
            allowed = Edit(subject="trip", rides=(Ride(words=ride, role="drop"),))
            reply.button(words(f"button.allow_{ride}"), allowed)
            return Refused("no_route")
    needs_level = draft.needs_level and draft.mode != "car"
    reply.say(
        "refuse.no_level_way" if needs_level else "refuse.no_loop" if draft.loop else "refuse.no_way",
        mode=mode,
    )
    if draft.mode in ("bike", "car"):
        reply.button(words("button.walk"), Edit(subject="trip", mode="walk"))
    if draft.via:
        reply.button(words("button.no_stops"), Edit(subject="trip", changes=("no_stops",)))
    return Refused("no_route")
