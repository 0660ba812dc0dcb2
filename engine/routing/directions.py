"""Manoeuvres in words, from each language's wording/directions.yml."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal

from engine.base.arrays import Floats, Ints
from engine.base.geo import Place
from engine.language.codes import Language
from engine.language.wording import Wording, wording
from engine.routing.manoeuvres import Manoeuvre
from engine.routing.route import Hazard, Step
from engine.streets.graph import SIGNS, Streets
from engine.streets.hazards import HazardKind
from engine.streets.ways import WayKind

Ending = Literal["arrive", "stop", "back"]

_MANOEUVRES = [manoeuvre.name.lower() for manoeuvre in Manoeuvre]
_KINDS = [kind.name.lower() for kind in WayKind]
_ROAD, _SQUARE, _WIDEST_SQUARE_M = int(WayKind.ROAD), int(WayKind.SQUARE), 200
_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


@cache
def _template(
    language: Language, manoeuvre: int, kind: int, number: int, named: bool, same: bool, at: bool
) -> str:
    """A step's sentence, with {0} for its street and {1} for its landmark."""
    words = wording(language)
    along = _way(words, "along", _KINDS[kind], named=named)
    side = _MANOEUVRES[number % len(_MANOEUVRES)].rpartition("_")[2]
    return words(
        f"manoeuvre.{_MANOEUVRES[manoeuvre]}",
        at=words("step.at", name="{1}") if at else "",
        along=along,
        onto=along if same else _way(words, "onto", _KINDS[kind], named=named),
        then=words("step.then", name="{0}") if named else "",
        ferry=words("step.ferry", name="{0}") if named else "",
        turn=words(f"step.{side}") if side in ("left", "right") else "",
        compass=words(f"compass.{_COMPASS[number % 8]}"),
        exit=words("step.exit", count=number) if manoeuvre == Manoeuvre.ROUNDABOUT else "",
    )


def _way(words: Wording, how: str, kind: str, *, named: bool) -> str:
    """A named area is not said to be crossed: it is as often a pedestrian street as a square."""
    key = f"{how}.named" if named else f"{how}.{kind}"
    return words(key, name="{0}") if key in words.phrases else ""


def worded(
    manoeuvres: Ints, line: Floats, streets: Streets, language: Language, end: Place, ending: Ending
) -> list[Step]:
    """The steps of one leg, with a last one that tells of reaching its end."""
    steps, names, signs = [], streets.names(language), streets.names(SIGNS)
    street_before = landmark_before = 0
    positions = line[manoeuvres[:, 1]].tolist()
    for row, (lon, lat) in zip(manoeuvres.tolist(), positions, strict=True):
        manoeuvre, point, metres, street, landmark, kind, number = row
        at = landmark not in (0, landmark_before, street)
        kind = _ROAD if kind == _SQUARE and metres > _WIDEST_SQUARE_M else kind
        template = _template(language, manoeuvre, kind, number, street > 0, 0 < street == street_before, at)
        text = template.format(names[street], names[landmark])
        sign = (
            signs[street] if street != street_before and signs[street] not in (None, names[street]) else None
        )
        steps.append(
            Step(text, metres, _MANOEUVRES[manoeuvre], names[street], point, lat, lon, (), None, sign)
        )
        street_before, landmark_before = street, landmark
    text = wording(language)(f"ending.{ending}_named" if end.name else f"ending.{ending}", name=end.name)
    lon, lat = line[-1].tolist()
    return [*steps, Step(text, 0, "stop" if ending == "stop" else "arrive", None, len(line) - 1, lat, lon)]


def add_cautions(steps: list[Step], hazards: list[Hazard], language: Language) -> None:
    """Let each of one leg's steps name the hazards that come before the next."""
    if not hazards:
        return
    points, met = [step.point for step in steps], defaultdict[int, dict[HazardKind, str]](dict)
    for hazard in hazards:
        # One at the very point of a turn is told beforehand.
        find = bisect_left if hazard.first_point == hazard.last_point else bisect_right
        first, end = find(points, hazard.first_point) - 1, bisect_left(points, hazard.last_point)
        for index in range(max(first, 0), end):
            met[index][hazard.kind] = hazard.text
    for index, texts in met.items():
        step = steps[index]
        step.text = wording(language)(
            "step.caution", step=step.text, hazards=_listed(language, *texts.values())
        )
        step.hazards = tuple(texts)


@lru_cache(maxsize=256)
def _listed(language: Language, *texts: str) -> str:
    return wording(language).list([*texts])
