"""What must be said beside a score of sun or slope, or a time by ferry."""

from datetime import datetime
from typing import Literal, NamedTuple

from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.language.wording import wording
from engine.routing.route import Route
from engine.routing.trip import Mode
from engine.scoring.geometry import HILLY, SHADY

ProvisoKind = Literal["clear_sky", "sun_down", "no_buildings", "no_terrain", "unknown_slopes", "ferry_times"]


class Proviso(NamedTuple):
    """`unmet` is a word that could not be judged: claim nothing for its score."""

    kind: ProvisoKind
    text: str
    unmet: str | None


def word_provisos(
    city: LiveCity, word: str, time: datetime | None, language: Language, route: Route | None = None
) -> list[Proviso]:
    """A `route` may leave the part of the city whose buildings or heights are known."""
    geometry, kinds = city.scorer.geometry, list[ProvisoKind]()
    for quality in map(geometry.quality_of, city.scorer.meaning(word).parts):
        if quality == HILLY and (not geometry.terrain or (route and route.facts.ascent_m is None)):
            kinds.append("no_terrain")
        elif quality == SHADY and (not geometry.sun or (route and route.facts.sun_m is None)):
            kinds.append("no_buildings")
        elif quality == SHADY and geometry.sun and time:
            is_day = geometry.sun.is_up(time) or (route and route.facts.sun_m)
            kinds.append("clear_sky" if is_day else "sun_down")
    return [_proviso(kind, None if kind == "clear_sky" else word, language) for kind in kinds]


def route_provisos(city: LiveCity, mode: Mode, route: Route, language: Language) -> list[Proviso]:
    found = [
        each for word in route.scores for each in word_provisos(city, word, route.depart, language, route)
    ]
    is_unknown = mode == "wheelchair" and route.facts.ascent_m is None
    if is_unknown and all(each.kind != "no_terrain" for each in found):
        found.append(_proviso("unknown_slopes", None, language))
    if route.facts.ferries and not route.has_ride:
        found.append(_proviso("ferry_times", None, language))
    return found


def _proviso(kind: ProvisoKind, unmet: str | None, language: Language) -> Proviso:
    return Proviso(kind, wording(language)(f"proviso.{kind}"), unmet)
