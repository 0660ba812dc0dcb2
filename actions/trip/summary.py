"""The reply that gives a route: what it costs, what it buys, and what cannot be promised."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from actions.commands import AskRoute, Edit, Guide, Pick, PickRoute, SetTrip, Wish
from actions.payloads import Payload
from actions.places import named
from actions.reply import Reply, shortened
from actions.state.conversation import Item, Measures
from actions.transit import offer_way_round
from actions.trip.avoiding import tell_avoided, tell_pushing, tell_unavoided
from actions.trip.gains import tell_doubts, tell_gain, tell_poor
from actions.trip.hazards import tell_hazards
from actions.trip.planning import Planned, how
from actions.trip.times import tell_stays, tell_time_notices, tell_times
from actions.turn import Turn
from engine.operations.cards import Card
from engine.operations.city import LiveCity
from engine.operations.describing import CardsRequest, place_cards
from engine.operations.explanations import Pin, explain
from engine.operations.notes import AlongRequest, ShownNote, notes_along_route
from engine.operations.results import to_plain
from engine.operations.routes import MAX_WORDS, Route, Routes
from engine.operations.transit import ride_in_words, rides_of

LONG_GAP_M = 75
SUGGESTED_WISHES = ("quiet", "green", "lively")
NOTES_WITH_A_ROUTE = 8
_WARNINGS = 3
_TO_WHEELS = ("kerb", "poor_pavement")
_SHORTFALLS = ("no_timetable", "outside_timetable", "unknown_ride", "other_rides", "no_such_run")


@dataclass
class ShownRoute:
    """`routes` is /api/route's reply, and `selected` the index of the route in the text.

    `key` names the trip, for `PickRoute`.
    """

    routes: Routes
    selected: int
    labels: dict[str, str]
    evidence: list[Pin]
    notes: list[ShownNote]
    places: list[Card]
    key: str


def tell_route(turn: Turn, planned: Planned) -> Payload:
    state, reply, (draft, routes, selected) = turn.state, turn.reply, planned
    _headline(reply, planned)
    tell_avoided(turn.city, reply, planned)
    tell_times(reply, draft, planned.route, () if selected else routes.notices, turn.city.now())
    tell_stays(reply, draft, planned.route, turn.city.now())
    cards = _cards(turn, planned)
    only_stairs = state.access == "no_stairs"
    tell_hazards(reply, [h for h in planned.route.hazards if not (only_stairs and h.kind in _TO_WHEELS)])
    tell_pushing(reply, planned)
    if planned.route.legs:
        _journey(turn, planned)
    else:
        tell_time_notices(reply, planned.draft, () if selected else routes.notices)
    if draft.words:
        tell_gain(turn.city, reply, planned)
    _other_routes(reply, planned, in_text=not turn.metadata.cards)
    tell_poor(turn, planned)
    tell_caveats(turn.city, reply, planned, only_stairs=only_stairs)
    notes = _notes_along(turn, planned)
    if not selected and any(notice.kind == "way_round" for notice in routes.notices):
        offer_way_round(turn)
    elif reply.is_spoken and not state.last_route:
        reply.say("spoken.offer_steps")
        turn.propose(Guide(step="next"))
    _buttons(reply, planned)
    count, key = len(routes.features), draft.key
    turn.offer([Item(command=PickRoute(number=index + 1, of=key)) for index in range(count) if count > 1])
    state.last_route, state.spoken_of, state.focus = measures(planned.route), None, "trip"
    evidence = explain(turn.city, routes, selected, turn.language).evidence if turn.metadata.evidence else []
    labels = {word: reply.words.label(word) for word in draft.words}
    return Payload("route", ShownRoute(routes, selected, labels, evidence, notes, cards, key))


def tell_caveats(city: LiveCity, reply: Reply, planned: Planned, *, only_stairs: bool = False) -> None:
    """Where the route falls short of the trip, and what the map cannot vouch for."""
    tell_unavoided(city, reply, planned)
    _shortfalls(reply, planned)
    tell_doubts(reply, planned)
    if planned.draft.mode != "car":
        _step_free(reply, planned.route, only_stairs=only_stairs)


def measures(route: Route) -> Measures:
    return Measures(
        minutes=round(route.minutes, 2), km=round(route.distance_m / 1000, 4), rides=rides_of(route)
    )


def _headline(reply: Reply, planned: Planned) -> None:
    words, draft, route = reply.words, planned.draft, planned.route
    assert draft.origin
    stops = words.list([words.place(place) for place in draft.via])
    distance = words.metres(route.distance_m)
    if route.facts.ferry_m:
        distance = words("route.with_ferry", distance=distance, ferry=words.metres(route.facts.ferry_m))
    reply.say(
        "route.way" if draft.destination else "route.loop",
        origin=words.place(draft.origin),
        destination=reply.signed(draft.destination or draft.origin),
        via=words("route.via", stops=stops) if stops else "",
        time=words.minutes(route.minutes),
        mode=how(reply, draft, route=route),
        distance=distance,
    )


def _journey(turn: Turn, planned: Planned) -> None:
    """Its rides, and then what changed."""
    reply, route = turn.reply, planned.route
    reply.lines += [f"• {ride_in_words(turn.city, leg, turn.language)}" for leg in route.legs if leg.line]
    reply.lines += [notice.text for notice in route.notices]
    reply.not_honoured += [notice.text for notice in route.notices if notice.kind in _SHORTFALLS]
    if route.has_ride:
        reply.button(reply.words("transit.button_later"), Edit(subject="trip", changes=("later",)))


def _cards(turn: Turn, planned: Planned) -> list[Card]:
    """Of the stops and the destination, with a warning of any that is closed by then."""
    draft, route = planned.draft, planned.route
    assert draft.origin
    places = [*draft.via, draft.destination or draft.origin]
    metres = list(accumulate(a.metres_to(b) + 1 for a, b in pairwise([draft.origin, *places])))
    times = [route.depart + (route.arrive - route.depart) * (each / metres[-1]) for each in metres]
    held = list(zip(places, times, strict=True))[: len(draft.via) + bool(draft.destination)]
    cards = place_cards(turn.city, CardsRequest(places=held, language=turn.language))
    for card in cards:
        if card.open is False and (route.legs or planned.selected):  # else a notice says so
            turn.reply.say("kind.shut", place=card.name, hours=card.hours)
    return cards


def _other_routes(reply: Reply, planned: Planned, *, in_text: bool) -> None:
    words, others = reply.words, []
    for number, route in enumerate(planned.routes.plan.routes, 1):
        if number != planned.selected + 1:
            values = {"number": number, "time": words.minutes(route.minutes)}
            others.append(words("route.other", distance=words.metres(route.distance_m), **values))
            reply.button(words("button.route", **values), Pick(number=number))
    if others and in_text:
        reply.say("route.others", number=planned.selected + 1, others=words.list(others))


def _shortfalls(reply: Reply, planned: Planned) -> None:
    words, draft = reply.words, planned.draft
    if planned.routes.target_met is False:
        reply.cannot("route.target_missed", length=words.length(draft.loop_minutes, draft.loop_km))
    is_shut = any(notice.kind in ("closed_start", "closed_end") for notice in planned.routes.notices)
    for place, gap_m in zip(
        (draft.origin, *draft.via, draft.destination), planned.routes.gaps_m, strict=False
    ):
        if place and gap_m > LONG_GAP_M + place.radius_m:
            reply.say(
                "route.gap_then" if is_shut else "route.gap",
                place=words.place(place),
                distance=words.metres(gap_m),
                mode=words(f"mode.{draft.mode}"),
            )


def _step_free(reply: Reply, route: Route, *, only_stairs: bool) -> None:
    """Kerbs are nothing to one who only dislikes stairs."""
    if not (report := route.step_free):
        return
    words = reply.words
    key = "level.all" if not report.unrecorded_m else "level.part" if report.confirmed_m else "level.none"
    if only_stairs:
        reply.say("answer.stairs", count=0)
    else:
        reply.say(
            key, confirmed=words.metres(report.confirmed_m), unrecorded=words.metres(report.unrecorded_m)
        )
    if report.unrecorded_crossings and not only_stairs:
        reply.say("level.kerbs", count=report.unrecorded_crossings)
    if report.lifts:
        reply.say("level.lifts", count=report.lifts)


def _notes_along(turn: Turn, planned: Planned) -> list[ShownNote]:
    """Warn of blocked ways on the route, and mention the notes beside it."""
    reply, words, avoided = turn.reply, turn.reply.words, planned.draft.avoid_places
    found = notes_along_route(turn.city, AlongRequest.of(planned.route, NOTES_WITH_A_ROUTE))
    for note in found.blocked[:_WARNINGS]:
        reply.say("notes.blocked", place=words.place(named(turn, note.place)))
        if note.text:
            reply.lines[-1] = words.sentences([reply.lines[-1], words("quoted", text=shortened(note.text))])
    if fresh := [note.place for note in found.blocked if note.place not in avoided]:
        reply.button(
            words("notes.go_round"),
            SetTrip(values={"avoid_places": to_plain([*avoided, *fresh][:MAX_WORDS])}),
        )
    if found.others:
        reply.say("notes.on_route", count=len(found.others), text=shortened(found.others[0].text or ""))
    return [*found.blocked, *found.others]


def _buttons(reply: Reply, planned: Planned) -> None:
    words, draft = reply.words, planned.draft
    if draft.avoid_reported and any(notice.kind == "rerouted" for notice in planned.routes.notices):
        reply.button(words("transit.button_usual_way"), SetTrip(values={"avoid_reported": False}))
    if draft.words:
        reply.button(words("button.why"), AskRoute(topics=("why",)))
    reply.button(words("button.directions"), Guide())
    for word in () if draft.words else SUGGESTED_WISHES:
        reply.button(words(f"button.{word}"), Edit(subject="trip", wishes=(Wish(word=word),)))
    if not draft.alternatives:
        reply.button(words("button.others"), Edit(subject="trip", changes=("others",)))
    if draft.words and draft.destination:
        reply.button(words("button.back"), Edit(subject="trip", changes=("reverse",)))
