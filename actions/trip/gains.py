"""What a route's detour buys, in facts, and how far that can be trusted."""

import math
from operator import itemgetter

from actions.commands import Edit, SetTrip
from actions.reply import Reply
from actions.trip.planning import Planned
from actions.trip.sightings import wished_facts, wished_sentences
from actions.trip.wishes import MAX_DETOUR
from actions.turn import Turn
from engine.language.wording import Wording, whole_minutes
from engine.operations.city import LiveCity
from engine.operations.explanations import best_streets
from engine.operations.routes import Facts, Route, plan_trip
from engine.operations.scores import qualities

NOTICEABLE = 0.05  # a difference in local score that is worth a sentence
POOR = 0.35  # a score that does not deserve the wish's name
_MOST_FACTS, _MOST_SPOKEN_FACTS, _MOST_NAMES = 3, 2, 2
_NOTABLE_SHARE = 0.25
_MINOR_SIGNAL, _MAIN_SIGNAL = 0.3, 0.75  # of a quality's strongest
# Each fact that a signal or a quality stands for, and the least difference in it that is worth saying.
_FACTS = {
    "park_m": (("parks", "greenery"), 50),
    "waterside_m": (("water", "water_view"), 50),
    "traffic_m": (("traffic", "own_traffic"), 50),
    "lit_m": (("lighting",), 50),
    "cycle_track_m": (("cycleways",), 50),
    "cobbles_m": (("cobbles",), 50),
    "unpaved_m": (("unpaved",), 50),
    "tunnel_m": (("underpass",), 20),
    "sun_m": (("sunny",), 50),
    "ascent_m": (("hilly",), 5),
    "stairs": (("stairs",), 1),
}


def extra_minutes(planned: Planned) -> int:
    """Over the quickest way, as the difference of the two times that are shown."""
    shortest = planned.shortest or planned.route
    return max(0, whole_minutes(planned.route.minutes) - whole_minutes(shortest.minutes))


def tell_gain(city: LiveCity, reply: Reply, planned: Planned) -> None:
    """What it has of the wishes, against the quickest way if that is another."""
    words, route, extra = reply.words, planned.route, extra_minutes(planned)
    other = planned.shortest if planned.shortest and not _is_same(planned.shortest, route) else None
    judged = [word for word in route.scores if word not in planned.unjudged]
    gained = [word for word in judged if other and _gain(planned, word, route, other) >= NOTICEABLE]
    most = _MOST_SPOKEN_FACTS if reply.is_spoken else _MOST_FACTS
    facts = _facts(words, planned, other, most)
    if other and not (facts or gained or extra):  # it differs in nothing that a traveller would notice
        other = None
    facts = facts or _facts(words, planned, None, most, with_lacks=not gained)
    key = "gain.has" if not other else "gain.detour" if extra else "gain.free"
    facts = [*wished_facts(city, words, planned), *facts]
    rests = "benches" in planned.draft.want and not route.legs
    is_wanted = not set(judged).isdisjoint(planned.draft.want)
    if is_wanted and not (facts or rests or route.legs) and (gained or not other):
        streets = best_streets(city, route, other, words.language)[:_MOST_NAMES]
        facts = [words("fact.along", distance=words.metres(metres), street=name) for name, metres in streets]
        key = key if other else "gain.best"
    if listed := words.list(facts):
        reply.say(key, facts=listed, time=words.minutes(extra))
    elif extra:
        is_slight = judged and not gained and not planned.selected
        reply.say("gain.slight" if is_slight else "gain.slower", time=words.minutes(extra))
    if gained:
        keys = (f"better.{word}" for word in gained if word not in planned.draft.avoid)
        better = [words(key) for key in keys if key in words.phrases] or [words("better.any")]
        if extra or better != [words("better.any")]:  # which says nothing, unless it accounts for a detour
            sentence = words("gain.better", better=words.list(better))
            reply.lines.append(
                words.sentences([reply.lines.pop(), sentence]) if listed or extra else sentence
            )
    elif (
        planned.shortest and not other and not planned.selected and route.proven_best and not planned.unjudged
    ):
        reply.say("gain.none")
    reply.lines += wished_sentences(city, words, planned)
    if "slope" in planned.routes.shares.values():
        reply.lines += climb_in_words(words, route.facts)


def climb_in_words(words: Wording, facts: Facts) -> list[str]:
    """Nothing if the terrain is unknown."""
    if facts.ascent_m is None or facts.descent_m is None or facts.steepest_percent is None:
        return []
    up, down = (words.amount(metres, "meter") for metres in (facts.ascent_m, facts.descent_m))
    return [words("answer.slope", up=up, down=down, percent=words.number(round(facts.steepest_percent)))]


def tell_poor(turn: Turn, planned: Planned) -> None:
    """Own up to wishes that the route hardly meets, and offer more time if that would help."""
    reply, words, draft = turn.reply, turn.reply.words, planned.draft
    route = planned.route
    lacking = {"waterside": route.facts.waterside_m == 0}
    poor = [
        word
        for word in draft.want
        if (route.scores[word] < POOR or lacking.get(word)) and word not in planned.unjudged
    ]
    if poor:
        sentences = [words("gain.poor", words=words.quoted(poor))]
        if longer := _more_time(turn, planned, poor):
            sentences.append(words("gain.longer"))
            reply.button(words("button.longer"), longer)
        reply.lines.append(words.sentences(sentences))
    elif draft.has_length and "quiet" in draft.want and (route.facts.traffic_m or 0) > route.distance_m / 3:
        reply.say("gain.much_traffic")


def tell_doubts(reply: Reply, planned: Planned) -> None:
    draft = planned.draft
    for proviso in planned.provisos:
        (reply.cannot if proviso.unmet else reply.say)(f"proviso.{proviso.kind}")
    little_data = planned.routes.features[planned.selected].properties.little_data
    if thin := [word for word in little_data if word not in planned.unjudged]:
        reply.say("doubt.little_data", words=reply.words.quoted(thin))
    if planned.routes.caveats:
        reply.say("doubt.safety")
    if draft.words and not (planned.route.proven_best or planned.selected or draft.loop or draft.has_length):
        reply.say("doubt.unproven")


def _more_time(turn: Turn, planned: Planned, poor: list[str]) -> Edit | SetTrip | None:
    """The change that gives the wishes the time that they need, if any would help."""
    if planned.draft.has_length:
        return Edit(subject="trip", changes=("longer",))
    if planned.route.legs:
        return None
    draft = planned.draft.model_copy(update={"detour": MAX_DETOUR, "max_minutes": None, "max_km": None})
    longer = plan_trip(turn.city, draft.request(turn.language)).plan.routes[0]
    if all(_gain(planned, word, longer, planned.route) < NOTICEABLE for word in poor):
        return None
    return SetTrip(values={"max_minutes": math.ceil(longer.minutes), "max_km": None})


def _is_same(one: Route, other: Route) -> bool:
    return one.edges.tobytes() == other.edges.tobytes()


def _gain(planned: Planned, word: str, route: Route, other: Route) -> float:
    return (route.local_scores[word] - other.local_scores[word]) * (-1 if word in planned.draft.avoid else 1)


def _facts(
    words: Wording, planned: Planned, other: Route | None, most: int, *, with_lacks: bool = True
) -> list[str]:
    """Those that the wishes are about and that speak for the route, the weightiest first."""
    weights, phrases = _weights(planned), []
    for name in sorted(weights, key=lambda name: -abs(weights[name])):
        now, before = (getattr(each.facts, name) if each else None for each in (planned.route, other))
        wanted, least = weights[name] > 0, _FACTS[name][1]
        if now is None or (other and before is None):
            continue
        if before is None:
            # Water is incidental to a wish such as "romantic".
            is_incidental = name == "waterside_m" and "waterside" not in planned.draft.words
            is_told = now >= least or (
                abs(weights[name]) >= 1 and (with_lacks or not wanted) and not is_incidental
            )
        else:
            is_told = (now - before) * (1 if wanted else -1) >= max(least, _NOTABLE_SHARE * min(now, before))
        if name == "cobbles_m" and weights[name] <= -_MAIN_SIGNAL and not (is_told and now):
            is_paved = not (now or planned.route.facts.unpaved_m)  # the answer to "no cobbles", gain or none
            phrases.append(
                (not now, words("fact.paved") if is_paved else _phrase(words, planned.route, name, now, None))
            )
        elif (
            is_told
            and (name, now) != ("unpaved_m", 0)
            and (name != "park_m" or "green" not in planned.draft.avoid)
        ):
            phrases.append((not now, _phrase(words, planned.route, name, now, before)))
    # What the route lacks comes last, or its "no" would seem to hold for all.
    return [text for _, text in sorted(phrases[:most], key=itemgetter(0))]


def _weights(planned: Planned) -> dict[str, float]:
    """How much the wishes ask for each fact, or below zero against it. A wish's main one weighs 1."""
    weights: dict[str, float] = {}
    for word in planned.draft.words:
        if not (quality := qualities().get(word)):
            continue
        sign = -1 if word in planned.draft.avoid else 1
        signals = dict(quality.signals) or {
            name: -weight for name, weight in qualities()[str(quality.opposite)].signals.items()
        }
        strongest = max(map(abs, signals.values()))
        signals |= {word: strongest, str(quality.opposite): -strongest}
        for name, (sources, _) in _FACTS.items():
            weight = sign * max((signals.get(source, 0) for source in sources), key=abs) / strongest
            if abs(weight) >= _MINOR_SIGNAL:
                weights[name] = weights.get(name, 0) + weight
    return {name: weight for name, weight in weights.items() if weight}


def _phrase(words: Wording, route: Route, name: str, now: int, before: int | None) -> str:
    if name == "stairs":
        flights = words("fact.stairs", count=now)
        return words("fact.instead", amount=flights, before=before) if now and before else flights
    where, parks = words(f"where.{name}"), route.facts.parks[:_MOST_NAMES]
    if name == "park_m" and sum(park.distance_m for park in parks) >= max(1, (1 - _NOTABLE_SHARE) * now):
        now = sum(park.distance_m for park in parks)
        where = words("where.named", names=words.list([park.name for park in parks]))
    if name != "ascent_m" and not now:
        return words("fact.none", where=where)
    amount = words("fact.amount", distance=words.metres(now), where=where)
    return words("fact.instead", amount=amount, before=words.metres(before)) if before else amount
