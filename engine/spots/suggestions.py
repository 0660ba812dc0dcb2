"""The next spots for one visitor: likely, to their taste, varied, and open when they get there."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.geo import Place
from engine.osm.hours import Hours
from engine.routing.trip import NoRouteError, TripOptions
from engine.scoring.qualities import find_quality
from engine.spots.area import Area
from engine.spots.counts import row
from engine.spots.kinds import kinds_named
from engine.spots.ranking import Method
from engine.spots.spots import Spots
from engine.spots.tastes import SUITS, Taste, taste_of

MOST_SUGGESTIONS = 100
SHORTEST_STAY = 0.5  # the share of a usual visit that must fit before closing time
_TASTE = 6.0  # log odds between a spot that suits perfectly and one that does not at all
_LIKENESS = 3.0
_FEATURED = 1.5
_RENOWN = 50.0  # in a list of the top sights, where a second cathedral is hardly less welcome
_GUIDES_BENT = 3.0  # a guide would rather send people a little further, to a better sight
_SAMENESS = 1.0  # log odds off, for each spot of its group that was just seen or is already listed
_FEWEST_FOLLOWERS = 5  # "people go there next" is never said of fewer
_MAIN_SIGHTS = 0.05  # the share of a city's spots
_CLOSE_MINUTES = 6
_FURTHEST_MINUTES = 90
_DOOR_M = 25  # how far a level way in may be from the nearest one, at a small place
_DETOUR = 1.3  # streets against the crow's flight
_KMH = {"walk": 4.8, "wheelchair": 4.0, "bike": 15.0, "car": 20.0}


@dataclass(frozen=True, kw_only=True)
class Visitor:
    """`visited` is oldest first. `want` and `avoid` are of the spots; `travel` is how they get there."""

    time: datetime
    visited: Sequence[int] = ()
    unwanted: Sequence[int] = ()
    origin: Place | None = None
    want: Sequence[str] = ()
    avoid: Sequence[str] = ()
    travel: TripOptions = TripOptions()  # noqa: RUF009 (it is frozen)


class Reason(NamedTuple):
    """`words` go with `suits` and `around`, `spot` with `like` and `followed`, `people` with `followed`."""

    why: Literal[
        "suits", "around", "like", "followed", "featured", "popular", "main_sight", "close", "known", "other"
    ]
    words: Sequence[str] = ()
    spot: int | None = None
    people: int = 0


class Suggestion(NamedTuple):
    """`minutes` away, if the visitor's position is known. Without streets it is an estimate."""

    spot: int
    score: float
    minutes: float | None
    hours: Hours
    reason: Reason


class Suggestions(NamedTuple):
    spots: list[Suggestion]
    unknown_words: list[str]
    closed: int  # how many better ones were passed over as closed


def suggest(
    city: Area,
    visitor: Visitor,
    limit: int,
    *,
    like: int | None = None,
    method: Method = "learned",
    as_guide: bool = True,
    top: bool = False,
    here_too: bool = False,
    surely_open: bool = False,
) -> Suggestions:
    """Best first. Spots that are known to be closed on arrival are always left out.

    A guide also leaves out those that probably are, and mixes the kinds even where the visits say
    that people go from statue to statue. The `top` ones are the best known, however far and whether or not
    they are open now. The spot at the origin is left out of the others, unless `here_too`. With
    `surely_open`, so is any that is shut, or has a door and unknown hours.
    """
    spots, visited = city.spots, list(visitor.visited)
    origin = visitor.origin or (spots.place(visited[-1]) if visited else None)
    taste = taste_of(city, visitor.want, visitor.avoid)
    scores = spots.ranker.scores(visited, spots.xy(origin) if origin else None, method).astype(np.float64)
    if top:
        scores = _RENOWN * spots.renown.astype(np.float64)
    elif as_guide and method == "learned" and not spots.has_visits:
        scores += _GUIDES_BENT * spots.renown
    likeness = None if like is None else _likeness(spots, like)
    mixed = method == "learned" and (as_guide or not spots.has_visits) and like is None
    if method == "learned":
        scores += _FEATURED * spots.featured
        scores += 0 if taste.overall is None else _TASTE * taste.overall
        scores += 0 if likeness is None else _LIKENESS * likeness
    scores[~allowed(spots, visitor, taste)] = -np.inf
    if visitor.origin and not (top or here_too) and (here := spots.at(visitor.origin)) is not None:
        scores[here] = -np.inf
    found: list[Suggestion] = []
    closed, wanted = 0, 3 * limit + 10 if mixed else limit
    ranked = best_first(scores, 20 * wanted)
    for start in range(0, len(ranked), wanted):
        batch = ranked[start : start + wanted].tolist()
        for spot, minutes in zip(
            batch, _minutes_to(city, origin, batch, visitor.travel.leaving(visitor.time)), strict=True
        ):
            hours = spots.hours(spot, visitor.time, assume=as_guide)
            if minutes == np.inf and (visitor.travel.max_minutes if top else as_guide):
                continue
            if (surely_open and hours.today is None and spots.has_door(spot)) or is_behind_steps(
                city, visitor, spot
            ):
                continue
            minutes = None if minutes == np.inf else minutes
            if (top and not surely_open) or hours.entry(
                minutes or 0, SHORTEST_STAY * spots.minutes[spot]
            ) == (minutes or 0):
                found.append(Suggestion(spot, float(scores[spot]), minutes, hours, Reason("other")))
            else:
                closed += len(found) < limit
        if len(found) >= (wanted + limit) / 2:
            break
    found = _varied(spots, found, visited, limit) if mixed else found[:limit]
    if method == "learned" and found:  # log odds become shares
        total = np.logaddexp.reduce(scores[ranked])
        found = [each._replace(score=float(np.exp(each.score - total))) for each in found]
    reasons = [reason_for(spots, each.spot, visitor, taste, like, each.minutes) for each in found]
    return Suggestions(
        [s._replace(reason=r) for s, r in zip(found, reasons, strict=True)], taste.unknown, closed
    )


def allowed(spots: Spots, visitor: Visitor, taste: Taste, least_fit: float = SUITS) -> Bools:
    chosen = np.ones(len(spots), dtype=bool) if taste.overall is None else taste.overall >= least_fit
    chosen[[*visitor.visited, *visitor.unwanted]] = chosen[spots.hidden] = False
    return chosen & ~spots.has_steps if visitor.travel.needs_level else chosen


def is_behind_steps(city: Area, visitor: Visitor, spot: int) -> bool:
    """Whether the map says that this visitor cannot get in, or the level ways end short of the spot."""
    if not visitor.travel.needs_level:
        return False
    if city.spots.has_steps[spot] or not city.has_streets:
        return bool(city.spots.has_steps[spot])
    place, level = city.spots.place(spot), visitor.travel
    any_way = TripOptions(mode="walk" if level.mode == "wheelchair" else level.mode)
    try:
        level_m, any_m = (place.metres_to(city.times.doorstep(place, each)) for each in (level, any_way))
    except NoRouteError:
        return True
    return level_m > any_m + max(place.radius_m, _DOOR_M)


def best_first(scores: Floats, most: int) -> Ints:
    top = np.argpartition(-scores, most)[:most] if most < len(scores) else np.arange(len(scores))
    top = top[np.isfinite(scores[top])]
    return top[np.argsort(-scores[top], kind="stable")]


def reason_for(
    spots: Spots,
    spot: int,
    visitor: Visitor,
    taste: Taste,
    like: int | None = None,
    minutes: float | None = None,
) -> Reason:
    """The most telling thing that is true of it."""
    # That a museum is a museum goes without saying.
    words = [word for word in taste.suited(spot, visitor.want) if find_quality(word) or not kinds_named(word)]
    around, words = words, [word for word in words if taste.is_own(spot, word)]
    if like is not None and spots.group[spot] == spots.group[like]:
        return Reason("like", words, like)
    if words:
        return Reason("suits", words)
    if around:
        return Reason("around", around)
    if visitor.visited and spots.has_visits:
        people = int(row(spots.ranker.counts.moves, visitor.visited[-1])[spot])
        if people >= _FEWEST_FOLLOWERS:
            return Reason("followed", spot=visitor.visited[-1], people=people)
    reason = standing_of(spots, spot)
    is_close = reason.why == "other" and minutes is not None and minutes <= _CLOSE_MINUTES
    return Reason("close") if is_close else reason


def standing_of(spots: Spots, spot: int) -> Reason:
    """How well known it is."""
    if spots.featured[spot]:
        return Reason("featured")
    is_main = (spots.renown > spots.renown[spot]).sum() < min(max(_MAIN_SIGHTS * len(spots), 5), 15)
    if is_main and spots.arrays.visitors[spot] >= _FEWEST_FOLLOWERS:
        return Reason("popular")
    if is_main and spots.arrays.interest[spot] >= 0.55:
        return Reason("main_sight")
    return Reason("known" if spots.arrays.interest[spot] >= 0.55 else "other")


def estimated_minutes(metres: Floats, travel: TripOptions) -> Floats:
    minutes: Floats = metres * _DETOUR / (travel.pace_kmh or _KMH[travel.mode]) * 0.06
    return minutes


def estimated_metres(minutes: float, travel: TripOptions) -> float:
    """Along the streets."""
    return minutes * (travel.pace_kmh or _KMH[travel.mode]) / 0.06


def _minutes_to(
    city: Area, origin: Place | None, goals: list[int], travel: TripOptions
) -> list[float | None]:
    spots = city.spots
    if origin is None:
        return [None] * len(goals)
    if not city.has_streets:
        metres = np.linalg.norm(spots.arrays.xy[goals] - spots.xy(origin), axis=1)
        return list(estimated_minutes(metres, travel).tolist())
    places = [spots.place(spot) for spot in goals]
    return list(
        city.times.minutes([origin], places, travel, [travel.max_minutes or _FURTHEST_MINUTES])[0].tolist()
    )


def _likeness(spots: Spots, spot: int) -> Floats:
    kind = spots.arrays.kind
    alike: Floats = 0.8 * (spots.group == spots.group[spot]) + 0.4 * (kind == kind[spot])
    alike += 0.6 * np.sqrt(spots.ranker.texts.like(spot).clip(0, 1))
    return alike


def _varied(spots: Spots, found: list[Suggestion], visited: list[int], limit: int) -> list[Suggestion]:
    """Take the best in turn; each makes the rest of its group less welcome."""
    group, scores = spots.group[[each.spot for each in found]], np.array([each.score for each in found])
    for age, spot in enumerate(visited[:-3:-1], 1):
        scores[group == spots.group[spot]] -= _SAMENESS / 2 / age
    chosen = []
    for _ in range(min(limit, len(found))):
        best = int(scores.argmax())
        chosen.append(found[best]._replace(score=float(scores[best])))
        scores[group == group[best]] -= _SAMENESS
        scores[best] = -np.inf
    return chosen
