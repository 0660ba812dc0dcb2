"""Questions about routes that are already planned: whether they pass a place, and how they suit a word."""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Floats, weighted_mean
from engine.base.geo import Place
from engine.base.sun import dusk_after
from engine.city.live import LiveCity
from engine.finding.directory import WHOLE_NAME
from engine.finding.wants import read_want
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.provisos import Proviso, word_provisos
from engine.operations.timeliness import out_of_season
from engine.routing.route import Notice, Route
from engine.routing.survey import Sighting, Survey
from engine.routing.things import (
    Thing,
    asks_how_long,
    asks_to_do_without,
    does_not_mind,
    is_meant_to_last,
    mode_named,
    names_lifts,
    thing_called,
    things_named,
)
from engine.scoring.evidence import LITTLE_CONFIDENCE
from engine.text.fold import fold

__all__ = [
    "Passage",
    "Rating",
    "Sighting",
    "Thing",
    "asks_how_long",
    "asks_to_do_without",
    "does_not_mind",
    "is_meant_to_last",
    "mode_named",
    "names_lifts",
    "namesakes_of_stop",
    "nearest_passage",
    "next_dusk",
    "of_kind_along",
    "passage_at_stop",
    "rating_along",
    "survey_along",
    "thing_called",
    "things_named",
]

_ON_M = 15  # of a street's middle, for its pavements
_BESIDE_M, _NEAR_M, _END_M = 60, 250, 60
_LEAST_RUN_M = 30  # less is only crossing a street, or cutting a corner
_MOST_MEASURED = 5  # of a kind; the others are judged by their middles and sizes

How = Literal["starts", "stops", "ends", "follows", "meets", "through", "beside", "rides_by", "near", "far"]


class Passage(NamedTuple):
    """How a way goes by a place. It comes nearest `after_m` from its start, and has `run_m` in or on it."""

    place: Place
    how: How
    away_m: int
    after_m: int
    run_m: int
    lat: float  # of the way, there
    lon: float

    @property
    def is_passed(self) -> bool:
        return self.how not in ("near", "far", "rides_by")


class Rating(NamedTuple):
    """A word's mean score along a way, and its metres in the city's best third of streets and its worst.

    `score` is None if the city knows too little of those streets.
    """

    word: str
    score: float | None
    high_m: int
    low_m: int
    caveat: bool
    provisos: list[Proviso]
    season: Notice | None


def nearest_passage(city: LiveCity, routes: Sequence[Route], places: Sequence[Place]) -> Passage:
    """Of the place that these routes, one after another, come nearest to."""
    parts = _parts(city, routes)
    return min(
        (_passage(city, parts, place) for place in places), key=lambda each: (not each.is_passed, each.away_m)
    )


def passage_at_stop(route: Route, stop: Place, number: int) -> Passage | None:
    """Of a route's stop, counted from 0. A loop may well go by it earlier."""
    before_m = accumulate((step.distance_m for step in route.steps), initial=0)
    stops = [(m, step) for m, step in zip(before_m, route.steps, strict=False) if step.manoeuvre == "stop"]
    if route.legs or number >= len(stops):
        return None
    after_m, step = stops[number]
    return Passage(
        stop,
        "stops",
        round(stop.metres_to(Place(lat=step.lat, lon=step.lon))),
        after_m,
        0,
        step.lat,
        step.lon,
    )


def of_kind_along(
    city: LiveCity, routes: Sequence[Route], what: str, language: Language, *, or_name: bool
) -> list[Place]:
    """The few places of a kind, or also of that name as a chain's are, that lie nearest to the routes."""
    directory = city.directory
    rows = read_want(directory, what, language=language).rows
    if or_name:
        rows = np.union1d(rows, *directory.with_terms([WHOLE_NAME + fold(what)]))
    lines = shapely.multilinestrings([part.line for part in _parts(city, routes)])
    away_m = (
        shapely.distance(lines, shapely.points(directory.arrays.xy[rows])) - directory.arrays.radius_m[rows]
    )
    listings = map(directory.listing, rows[np.argsort(away_m)[:_MOST_MEASURED]].tolist())
    return [directory.place(each.row, each.name(language) or each.label(language)) for each in listings]


def rating_along(city: LiveCity, routes: Sequence[Route], word: str, language: Language) -> Rating:
    """Each route counts at the time when it sets out. Raises UnknownWordError."""
    found = [(city.scorer.score(word, time=route.depart), route.edges) for route in routes]
    scores = np.concatenate([each.patchwork.take(edges) for each, edges in found])
    confidence = np.concatenate([each.confidence_patchwork.take(edges) for each, edges in found])
    metres = np.concatenate([route.stretch_m for route in routes])
    is_known = metres.sum() > 0 and weighted_mean(confidence, metres) >= LITTLE_CONFIDENCE
    provisos = (each for route in routes for each in word_provisos(city, word, route.depart, language, route))
    return Rating(
        word,
        round(weighted_mean(scores, metres), 3) if is_known else None,
        round(float(metres[scores > 2 / 3].sum())),
        round(float(metres[scores < 1 / 3].sum())),
        city.scorer.meaning(word).has_caveat,
        list(dict.fromkeys(provisos)),
        out_of_season(city, word, routes[0].depart, wording(language)),
    )


def survey_along(city: LiveCity, routes: Sequence[Route], thing: Thing, language: Language) -> list[Sighting]:
    """Where the thing is on these routes, one after another."""
    found, before_m = list[Sighting](), 0.0
    for route in routes:
        sightings = Survey(city.streets, route, language).find(thing)
        found += [each._replace(after_m=before_m + each.after_m) for each in sightings]
        before_m += route.distance_m
    end_m = max(before_m - _END_M, 0.9 * before_m)
    return [each._replace(is_at_end=each.after_m > end_m) for each in found]


def namesakes_of_stop(city: LiveCity, place: Place, language: Language) -> list[Place]:
    """The parks, squares and streets that a bus or tram stop is named after. None for any other place."""
    names = city.router.zones.named_like_stop(place)
    return list(filter(None, (city.places.exact(name, language) for name in names)))


class _Part(NamedTuple):
    """A line in the city's plane, which begins `after_m` into the way."""

    line: Any
    after_m: float
    is_ride: bool


def _parts(city: LiveCity, routes: Sequence[Route]) -> list[_Part]:
    pieces: list[tuple[Floats, bool]] = []
    for route in routes:
        legs = [(route.line[leg.first_point : leg.last_point + 1], bool(leg.line)) for leg in route.legs]
        pieces += legs or [(route.line, False)]
    parts, after_m = [], 0.0
    for points, is_ride in pieces:
        line = shapely.linestrings(city.streets.plane.to_xy(np.concatenate((points, points[-1:]))))
        parts.append(_Part(line, after_m, is_ride))
        after_m += line.length
    return parts


def _passage(city: LiveCity, parts: list[_Part], place: Place) -> Passage:
    shape, is_street = city.router.zones.shape_of(place)

    def rank(part: _Part) -> tuple[bool, float]:
        """What is passed on foot comes first, since a ride may be underground."""
        away_m = part.line.distance(shape)
        return part.is_ride or away_m > _BESIDE_M, round(away_m)

    part = min(parts, key=rank)
    away_m, ground = part.line.distance(shape), shape.buffer(_ON_M) if is_street else shape
    walked = [each.line.intersection(ground) for each in parts if not each.is_ride]
    # To cross a street is to be on it for its width, and at a slant for longer.
    runs_m = shapely.length(shapely.get_parts(shapely.line_merge(walked))) - 2 * _ON_M * is_street
    run_m = float(runs_m[runs_m >= _LEAST_RUN_M].sum())
    met = part.line.intersection(ground)
    nearest = shapely.get_coordinates(shapely.shortest_line(part.line, shape) if met.is_empty else met)
    at_m = float(part.line.project(shapely.points(nearest)).min())
    lon, lat = city.streets.plane.to_lonlat(shapely.get_coordinates(part.line.interpolate(at_m)))[0].tolist()
    after_m, whole_m = part.after_m + at_m, parts[-1].after_m + parts[-1].line.length
    how: How
    if part.is_ride:
        how = "rides_by" if away_m <= _NEAR_M else "far"
    elif run_m:
        how = "follows" if is_street else "through"
    elif away_m > _BESIDE_M or (is_street and met.is_empty):
        how = "near" if away_m <= _NEAR_M else "far"
    elif is_street:
        how = "meets"
    else:
        how = "starts" if after_m < _LEAST_RUN_M else "ends" if after_m > whole_m - _LEAST_RUN_M else "beside"
    return Passage(place, how, round(away_m), round(after_m), round(run_m), round(lat, 7), round(lon, 7))


def next_dusk(city: LiveCity, time: datetime) -> datetime | None:
    """That very time, if it is dark then."""
    dusk = dusk_after(*city.streets.plane, time.timestamp())
    return None if dusk is None else datetime.fromtimestamp(dusk, city.timezone)
