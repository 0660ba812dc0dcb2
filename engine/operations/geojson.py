"""Routes as GeoJSON. docs/api.md describes the fields."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import rounded
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.notes.nearby import reported_blocks
from engine.operations.provisos import Proviso, route_provisos
from engine.operations.results import Coordinates, Numbers, Unwritten
from engine.routing.route import Facts, Hazard, Leg, Notice, Plan, Route, Step, StepFreeReport
from engine.routing.trip import Mode


class Position(NamedTuple):
    lat: float
    lon: float


@dataclass
class Summary:
    distance_m: float
    minutes: float
    scores: dict[str, float]
    local_scores: dict[str, float]


@dataclass
class Stretches:
    point: list[int]
    fit: Numbers


@dataclass
class Profile:
    along_m: Numbers
    height_m: Numbers


@dataclass
class Properties(Summary):
    """`little_data` are the words for which the city has little evidence along this route."""

    facts: Facts
    depart: datetime
    arrive: datetime
    steps: list[Step]
    shortest: Summary | None
    stretches: Stretches | None
    proven_best: bool
    step_free: StepFreeReport | None
    hazards: list[Hazard]
    unavoided: list[str]
    without_outline: list[str]
    reported_blocked: list[Position]
    little_data: list[str]
    provisos: list[Proviso]
    profile: Profile | None


@dataclass
class JourneyProperties(Properties):
    """Its `minutes` include `wait_minutes`, which pass before it sets out."""

    legs: Sequence[Leg]
    wait_minutes: float
    notices: Sequence[Notice]


@dataclass
class LineString:
    coordinates: Coordinates
    type: Literal["LineString"] = "LineString"


@dataclass
class Feature:
    geometry: LineString
    properties: JourneyProperties | Properties
    _route: Unwritten[Route]
    type: Literal["Feature"] = "Feature"

    @property
    def route(self) -> Route:
        """Unrounded, and with the streets that it uses."""
        return self._route


@dataclass
class PlainFeature:
    geometry: LineString
    properties: Summary
    type: Literal["Feature"] = "Feature"


@dataclass
class FeatureCollection:
    features: list[Feature]
    shortest: PlainFeature | None
    gaps_m: list[int]
    target_met: bool | None
    notices: Sequence[Notice]
    type: Literal["FeatureCollection"] = field(default="FeatureCollection", kw_only=True)


def feature_collection(
    city: LiveCity, plan: Plan, mode: Mode = "walk", language: Language = "en"
) -> FeatureCollection:
    shortest = (
        PlainFeature(LineString(plan.shortest.line), _summary(plan.shortest)) if plan.shortest else None
    )
    features = [
        Feature(
            LineString(route.line),
            _properties(city, route, shortest.properties if shortest else None, mode, language),
            route,
        )
        for route in plan.routes
    ]
    is_detour = shortest and plan.shortest is not plan.routes[0]
    return FeatureCollection(
        features, shortest if is_detour else None, plan.gaps_m, plan.target_met, plan.notices
    )


def as_one_route(legs: FeatureCollection) -> Route:
    """The legs of a tour end to end, to follow: it has their line and steps, and no stretches."""
    lines, parts = (
        [leg.geometry.coordinates for leg in legs.features],
        [leg.properties for leg in legs.features],
    )
    starts, none = np.cumsum([0, *map(len, lines)]).tolist(), np.zeros(0, dtype=np.int64)
    return Route(
        line=np.concatenate(lines),
        edges=none,
        stretch_m=np.zeros(0),
        first_point=none,
        distance_m=sum(part.distance_m for part in parts),
        minutes=sum(part.minutes for part in parts),
        depart=parts[0].depart,
        arrive=parts[-1].arrive,
        scores={},
        fit=None,
        steps=[step.moved(start) for start, part in zip(starts, parts, strict=False) for step in part.steps],
    )


def _summary(route: Route) -> Summary:
    scores = {word: round(score, 3) for word, score in route.scores.items()}
    local_scores = {word: round(score, 3) for word, score in route.local_scores.items()}
    return Summary(
        round(route.distance_m, 1), round(route.minutes + route.wait_minutes, 2), scores, local_scores
    )


def _properties(
    city: LiveCity, route: Route, shortest: Summary | None, mode: Mode, language: Language
) -> Properties:
    fit = route.fit
    properties = Properties(
        **vars(_summary(route)),
        facts=route.facts,
        depart=route.depart,
        arrive=route.arrive,
        steps=route.steps,
        shortest=shortest,
        stretches=None if fit is None else Stretches(route.first_point[:-1].tolist(), rounded(fit, 2)),
        proven_best=route.proven_best,
        step_free=route.step_free,
        hazards=route.hazards,
        unavoided=[place.label for place in route.unavoided],
        without_outline=[place.label for place in route.without_outline],
        reported_blocked=[Position(**block) for block in reported_blocks(city.note_store, route)],
        little_data=[
            word
            for word in (route.scores if route.distance_m else ())
            if city.scorer.has_little_data(word, route.edges, route.stretch_m, route.depart)
        ],
        provisos=route_provisos(city, mode, route, language),
        profile=Profile(*(rounded(each, 1) for each in route.profile)) if route.profile else None,
    )
    if not route.legs:
        return properties
    wait_minutes = round(route.wait_minutes, 2)
    return JourneyProperties(
        **vars(properties), legs=route.legs, wait_minutes=wait_minutes, notices=route.notices
    )
