"""How much each street is like a word."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, field_validator

from engine.base.clock import Moment, in_zone, seconds_between
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.provisos import Proviso, word_provisos
from engine.operations.registry import operation
from engine.operations.results import Numbers
from engine.operations.timeliness import out_of_season
from engine.routing.trip import Word
from engine.scoring.evidence import LITTLE_CONFIDENCE, Evidence
from engine.scoring.export import writer_for
from engine.scoring.geometry import SHADY
from engine.scoring.meaning import UnknownWordError
from engine.scoring.methods import DEFAULT, METHODS
from engine.scoring.qualities import find_quality, qualities

__all__ = [
    "LITTLE_CONFIDENCE",
    "BestStreets",
    "Evidence",
    "ExportRequest",
    "Proviso",
    "ScoresRequest",
    "Street",
    "StreetRequest",
    "StreetsRequest",
    "UnknownWordError",
    "Wish",
    "WishRequest",
    "best_streets",
    "export_scores",
    "find_quality",
    "qualities",
    "read_wish",
    "score_points",
    "score_street",
]

MOST_POINTS = 10_000
STREET_WITHIN_M = 500


class WishRequest(BaseModel):
    word: Word
    language: Language = "en"
    time: Moment | None = None


@dataclass
class Wish:
    """`word` is a built-in quality's id, or else the words as given. `read_as` is a guess at unknown words.

    With `caveat`, say that the score describes lighting and liveliness and is no promise of safety.
    If it follows the clock, `times` are that day's quarter hours worth a map, and `time` is the nearest.
    """

    word: str
    read_as: str | None
    label: str
    opposite: str | None
    caveat: bool
    is_rank: bool  # and not a share
    share_of: str | None  # such as "shade"
    times: list[datetime]
    time: datetime | None
    provisos: list[Proviso]


@operation("GET /api/heat")
def read_wish(city: LiveCity, request: WishRequest) -> Wish:
    """Say how a word is read, if streets can be scored by it and so have a heat map.

    Raises UnknownWordError if they cannot.
    """
    word, read_as, *_ = city.scorer.score(request.word)
    quality, caveat = qualities().get(word), city.scorer.meaning(request.word).has_caveat
    now = in_zone(request.time, city.timezone) if request.time else city.now()
    times = _times_of_day(city, request.word, now)
    time = min(times, key=lambda each: abs(seconds_between(now, each)), default=None)
    share = city.scorer.share_of(request.word)
    return Wish(
        word,
        read_as,
        wording(request.language).label(word),
        quality.opposite if quality else None,
        caveat,
        share is None,
        share,
        times,
        time,
        word_provisos(city, request.word, time, request.language),
    )


def _times_of_day(city: LiveCity, word: str, now: datetime) -> list[datetime]:
    """For sun and shade, only those of daylight, unless the day has none."""
    scorer, midnight = city.scorer, now.replace(hour=0, minute=0, second=0, microsecond=0)
    timed = [part for part in scorer.meaning(word).parts if scorer.model.slot(part.concept, now)]
    times = [midnight + timedelta(minutes=minute) for minute in range(0, 24 * 60, 15)] if timed else []
    if not timed or any(part.concept.quality != SHADY for part in timed):
        return times
    sun = scorer.geometry.sun if scorer.geometry.quality_of(timed[0]) else None
    return ([time for time in times if sun.is_up(time)] or times) if sun else []


def _hour_of(request: WishRequest, wish: Wish) -> datetime | None:
    """Streets are judged at no hour in particular unless one is asked for, but shade needs one."""
    return wish.time if request.time or wish.share_of else None


class Point(BaseModel):
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)


class ScoresRequest(BaseModel):
    word: str = Field(min_length=1, max_length=100)
    points: list[Point] = Field(max_length=MOST_POINTS)
    method: str = DEFAULT
    time: Moment | None = None  # without it, at no hour in particular
    evidence: bool = False
    language: Language = "en"


@dataclass
class Scores:
    """A point with no street near it has the score null."""

    word: str
    read_as: str | None
    scores: Numbers
    confidence: Numbers
    evidence: Evidence | None
    provisos: list[Proviso]


# The first use of each other method learns a model of the whole city.
@operation("POST /api/scores", token=lambda request: request.method != DEFAULT and request.method in METHODS)
def score_points(city: LiveCity, request: ScoresRequest) -> Scores:
    """Score the street nearest each point."""
    time = request.time and in_zone(request.time, city.timezone)
    found = city.scorer.score(request.word, request.method, time)
    lonlat = np.array([(point.lon, point.lat) for point in request.points])
    edges, _ = city.streets.nearest(lonlat, within_m=STREET_WITHIN_M)
    return Scores(
        found.word,
        found.read_as,
        np.where(edges >= 0, found.scores[edges], np.float32("nan")),
        np.where(edges >= 0, found.confidence[edges], np.float32(0)),
        city.scorer.evidence(request.word, edges[edges >= 0], request.language, time)
        if request.evidence
        else None,
        word_provisos(city, request.word, time, request.language),
    )


class StreetsRequest(WishRequest):
    """With `least`, the streets that are least like the word. `near` keeps to a kilometre around a place."""

    count: Annotated[int, Field(ge=1, le=50)] = 5
    least: bool = False
    near: Place | None = None
    evidence: bool = False


class Street(NamedTuple):
    """The best stretch of a named street."""

    name: str
    lat: float
    lon: float
    score: float
    evidence: Evidence | None

    @property
    def place(self) -> Place:
        return Place(name=self.name, lat=self.lat, lon=self.lon)


@dataclass
class BestStreets(Wish):
    streets: list[Street]
    out_of_season: str | None


@operation()
def best_streets(city: LiveCity, request: StreetsRequest) -> BestStreets:
    """List the named streets that are most like a word, best first; none if there is no evidence."""
    scorer, word, language = city.scorer, request.word, request.language
    wish = read_wish(city, request)
    time = _hour_of(request, wish)
    best = scorer.best_streets(
        word, request.count, language, least=request.least, near=request.near, time=time
    )
    streets = [
        Street(
            each.name,
            each.lat,
            each.lon,
            round(each.score, 3),
            scorer.evidence(word, each.edges, language, time) if request.evidence else None,
        )
        for each in sorted(best, key=lambda street: street.score, reverse=not request.least)
    ]
    late = out_of_season(city, word, city.now(), wording(language))
    return BestStreets(**vars(wish), streets=streets, out_of_season=late.text if late else None)


class StreetRequest(WishRequest):
    street: str


@operation()
def score_street(city: LiveCity, request: StreetRequest) -> Evidence:
    """Give one street's score, and what earned it."""
    edges = city.streets.edges_named(request.street)
    time = _hour_of(request, read_wish(city, request))
    if not len(edges):
        raise WaywordError(
            f"No street of {city.name} is named {request.street!r}. Give its whole name, as on the map."
        )
    return city.scorer.evidence(request.word, edges, request.language, time)


class ExportRequest(BaseModel):
    word: Word
    file: Path
    method: str = DEFAULT
    time: Moment | None = None

    @field_validator("file")
    @classmethod
    def _has_a_format(cls, file: Path) -> Path:
        writer_for(file)
        return file


@operation(token=True)
def export_scores(city: LiveCity, request: ExportRequest) -> None:
    """Write every street's score to a file, in the format that its name has."""
    write, asked = writer_for(request.file), WishRequest(word=request.word, time=request.time)
    time = _hour_of(asked, read_wish(city, asked))
    write(
        request.file,
        city.streets,
        city.scorer.score(request.word, request.method, time),
        f"{city.name}: {request.word}",
    )
