"""Telling of a planned route: what it costs, what it buys, and what cannot be promised."""

from collections.abc import Sequence

from actions.notes.telling import tell_notes_along
from actions.payloads import Comparison, Pin, RoutePayload
from actions.trip.planning import Planned, travel
from actions.trip.riding import rides, tell_journey
from actions.turn import Turn
from engine.routing.export import feature_collection
from engine.routing.route import Route
from engine.scoring.evidence import LITTLE_CONFIDENCE, Evidence
from engine.scoring.qualities import qualities

LONG_GAP_M = 75
NOTICEABLE = 0.02  # a difference in score that is worth a sentence
LEAST_DETOUR_MINUTES = 0.5
POOR = 0.35  # a score that does not deserve the wish's name
SUGGESTED_WISHES = ("quiet", "green", "lively")


def tell_route(turn: Turn, planned: Planned) -> RoutePayload:
    draft, route = planned.draft, planned.route
    _headline(turn, planned)
    if route.legs:
        tell_journey(turn, planned.plan, route)
    if draft.words:
        tell_gain(turn, planned)
    _other_routes(turn, planned)
    _shortfalls(turn, planned)
    tell_doubts(turn, planned)
    if draft.mode != "car":
        _step_free(turn, route)
    notes = tell_notes_along(turn, route, planned.trip)
    _buttons(turn, planned)
    if turn.is_spoken and not turn.slot("last_route"):
        turn.say("spoken.offer_steps")
        turn.propose("action_next_step")
    turn.set("last_route", measures(route))
    turn.set("spoken_of", None)
    return {
        "kind": "route",
        "language": turn.language,
        "trip": planned.trip,
        "routes": feature_collection(planned.plan),
        "selected": planned.selected,
        "labels": {word: turn.words.label(word) for word in draft.words},
        "evidence": pins(evidence(turn, planned)) if turn.message.metadata.evidence else [],
        "notes": notes,
        "readings": turn.readings,
        "not_honoured": turn.not_honoured,
    }


def measures(route: Route) -> dict[str, float]:
    return {"minutes": round(route.minutes, 2), "km": round(route.distance_m / 1000, 4)}


def comparisons(turn: Turn, planned: Planned) -> list[Comparison]:
    shortest = planned.plan.shortest
    return [
        {
            "word": word,
            "label": turn.words.label(word),
            "score": round(score, 3),
            "shortest_score": round(shortest.scores[word], 3) if shortest else None,
        }
        for word, score in planned.route.scores.items()
    ]


def evidence(turn: Turn, planned: Planned) -> dict[str, Evidence]:
    scorer, edges = turn.city.scorer, planned.route.edges
    return {word: scorer.evidence(word, edges, turn.language) for word in planned.draft.want}


def pins(evidence: dict[str, Evidence]) -> list[Pin]:
    found: list[Pin] = []
    for word, grounds in evidence.items():
        for place in grounds.places:
            found.append(Pin(word=word, name=place.name, text=place.kind, lat=place.lat, lon=place.lon))
        for post in grounds.excerpts:
            found.append(Pin(word=word, name=None, text=post.credited(post.text), lat=post.lat, lon=post.lon))
    return found


def tell_gain(turn: Turn, planned: Planned) -> None:
    """What the detour buys against the quickest way, or for a loop how it stands in the city."""
    words, route, shortest = turn.words, planned.route, planned.plan.shortest
    gains, rest = [], []
    for word, score in route.scores.items():
        avoided = word in planned.draft.avoid
        values = {"score": round(100 * score), "word": words.quoted([word])}
        before = shortest.scores[word] if shortest else score
        if (before - score if avoided else score - before) >= NOTICEABLE:
            gains.append(
                words("gain.item", better=better(turn, word, avoided), before=round(100 * before), **values)
            )
        else:
            rest.append(words("gain.score_avoided" if avoided else "gain.score", **values))
    extra = route.minutes - shortest.minutes if shortest else 0
    if gains:
        key = "gain.detour" if extra >= LEAST_DETOUR_MINUTES else "gain.free"
        turn.say(key, time=words.minutes(extra), gains=words.list(gains))
    elif extra >= LEAST_DETOUR_MINUTES:
        turn.say("gain.slower", time=words.minutes(extra))
    elif shortest and not planned.selected:
        turn.say("gain.none")
    if rest:
        turn.say("gain.scores", scores=words.list(rest))


def _poorly_met(planned: Planned) -> list[str]:
    return [word for word in planned.draft.want if planned.route.scores[word] < POOR]


def better(turn: Turn, word: str, avoided: bool = False) -> str:
    """Such as "quieter", or a phrase that suits any word."""
    key = "better.avoided" if avoided else f"better.{word}"
    known = avoided or (word in qualities() and key in turn.words.phrases)
    return turn.words(key if known else "better.any", word=turn.words.quoted([word]))


def tell_doubts(turn: Turn, planned: Planned) -> None:
    draft, route, thin = planned.draft, planned.route, []
    for word in draft.words if route.distance_m else ():
        confidence = turn.city.scorer.score(word).confidence[route.edges]
        if confidence @ route.stretch_m < LITTLE_CONFIDENCE * route.stretch_m.sum():
            thin.append(word)
    if thin:
        turn.say("doubt.little_data", words=turn.words.quoted(thin))
    if needs_caveat(draft.words):
        turn.say("doubt.safety")
    if draft.words and not (route.proven_best or planned.selected or draft.loop or draft.has_length):
        turn.say("doubt.unproven")


def needs_caveat(words: Sequence[str]) -> bool:
    return any(word in qualities() and qualities()[word].caveat for word in words)


def _headline(turn: Turn, planned: Planned) -> None:
    words, draft, route = turn.words, planned.draft, planned.route
    assert draft.origin
    stops = words.list([words.place(place) for place in draft.via])
    turn.say(
        "route.way" if draft.destination else "route.loop",
        origin=words.place(draft.origin),
        destination=words.place(draft.destination or draft.origin),
        via=words("route.via", stops=stops) if stops else "",
        time=words.minutes(route.minutes),
        mode=travel(turn, draft, on_foot=bool(route.legs) and not rides(route)),
        distance=words.metres(route.distance_m),
    )
    if avoided := [p for p in draft.avoid_places if p.name not in route.unavoided]:
        turn.say("route.avoids", places=words.list([words.place(place) for place in avoided]))


def _other_routes(turn: Turn, planned: Planned) -> None:
    routes, words = planned.plan.routes, turn.words
    numbers = range(1, len(routes) + 1) if len(routes) > 1 else ()
    turn.offer("action_select_route", [{"number": number} for number in numbers])
    others = []
    for number in numbers:
        if number != planned.selected + 1:
            route = routes[number - 1]
            values = {"number": number, "time": words.minutes(route.minutes)}
            others.append(words("route.other", distance=words.metres(route.distance_m), **values))
            turn.button(words("button.route", **values), "pick", number=number)
    if others and not turn.message.metadata.cards:
        turn.say("route.others", number=planned.selected + 1, others=words.list(others))


def _shortfalls(turn: Turn, planned: Planned) -> None:
    words, draft, plan = turn.words, planned.draft, planned.plan
    if plan.target_met is False:
        turn.cannot("route.target_missed", length=words.length(draft.loop_minutes, draft.loop_km))
    if poor := _poorly_met(planned):
        turn.say("gain.poor", words=words.quoted(poor))
        turn.button(words("button.longer"), "lengthen_route")
    if planned.route.unavoided:
        turn.cannot("route.unavoided", places=words.list(planned.route.unavoided))
    for place, gap_m in zip((draft.origin, *draft.via, draft.destination), plan.gaps_m, strict=False):
        if place and gap_m > LONG_GAP_M + place.radius_m:
            turn.say(
                "route.gap",
                place=words.place(place),
                distance=words.metres(gap_m),
                mode=words(f"mode.{draft.mode}"),
            )


def _step_free(turn: Turn, route: Route) -> None:
    if not (report := route.step_free):
        return
    words = turn.words
    key = "level.all" if not report.unrecorded_m else "level.part" if report.confirmed_m else "level.none"
    turn.say(key, confirmed=words.metres(report.confirmed_m), unrecorded=words.metres(report.unrecorded_m))
    if report.unrecorded_crossings:
        turn.say("level.kerbs", count=report.unrecorded_crossings)
    if report.lifts:
        turn.say("level.lifts", count=report.lifts)


def _buttons(turn: Turn, planned: Planned) -> None:
    words, draft = turn.words, planned.draft
    if draft.words:
        turn.button(words("button.why"), "explain_route")
    turn.button(words("button.directions"), "directions")
    if not draft.words:
        for word in SUGGESTED_WISHES:
            turn.button(words(f"button.{word}"), "plan_route", wish=word)
    if not draft.alternatives:
        turn.button(words("button.others"), "other_route")
    if draft.words and draft.destination:
        turn.button(words("button.back"), "reverse_route")
