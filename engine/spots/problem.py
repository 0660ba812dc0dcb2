"""A tour's candidates as the numbers that the orienteering solver takes."""

from collections.abc import Sequence
from functools import partial
from itertools import compress

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.geo import Place
from engine.spots.area import Area
from engine.spots.candidates import Candidate
from engine.spots.orienteering import LONGEST_WAIT, Problem
from engine.spots.outing import MOST_STOPS, Outing
from engine.spots.slots import in_rank
from engine.spots.suggestions import (
    estimated_minutes,
)

_LONGEST_LEG_M = 1600.0  # as the crow flies, between two stops that were not asked for
_TOLL = 0.012  # a minute between stops, against the value of the best spot
_HURRIED_MINUTES = 180
_WANTED_WAIT_MINUTES = 60
_WINDOWS = 4
_SAME_STOP_M = 5


def problem_of(city: Area, asked: Outing, candidates: list[Candidate]) -> Problem:
    windows = np.full((len(candidates), _WINDOWS, 2), -1.0)
    for number, each in enumerate(candidates):
        spans = each.hours.windows[:_WINDOWS]
        windows[number, : len(spans)] = np.reshape(spans, (-1, 2))
    stay, value, bonus = (
        np.array([(c.stay, c.value, c.bonus) for c in candidates], float).reshape(-1, 3).T.copy()
    )
    group = [-1 - number if each.group is None else each.group for number, each in enumerate(candidates)]
    usual_stops = max(3 + int(asked.minutes // 45) + len(asked.own), len(asked.must) + len(asked.keep))
    # Someone with the whole day minds the way less.
    toll = _TOLL * min(1, (_HURRIED_MINUTES / asked.minutes) ** 2)
    # Where few spots suit a taste, those few would make all others seem not worth a step.
    typical = np.sort(value)[-6:][:3] if asked.visitor.want else np.sort(value)[-3:]
    return Problem(
        travel=in_rank(_travel(city, asked, candidates), [each.slot.rank for each in candidates]),
        stay=stay,
        windows=windows,
        value=value,
        bonus=bonus,
        group=np.array(group, np.int64),
        budget=float(asked.minutes),
        toll=float(toll * typical.mean()) if candidates else 0.0,
        most_stops=min(usual_stops if asked.most_stops is None else asked.most_stops, MOST_STOPS),
        patience=np.array([_patience(asked, each) for each in candidates], float),
        most_travel=asked.most_travel,
        pairs=pairs_among(asked, [each.place for each in candidates]),
    )


def _patience(asked: Outing, candidate: Candidate) -> float:
    """Where no stop may be added to fill a gap, one that is wanted is waited for."""
    if candidate.slot.is_timed:
        return asked.minutes
    return _WANTED_WAIT_MINUTES if candidate.bonus and asked.most_stops else LONGEST_WAIT


def _travel(city: Area, asked: Outing, candidates: list[Candidate]) -> Floats:
    """Minutes from each candidate and then the start, to each candidate and then the end."""
    travel, places = asked.visitor.travel, [each.place for each in candidates]
    origins, goals = [asked.origin, *places], [*places, asked.end or asked.origin]
    xy = [np.array([city.spots.xy(place) for place in each]) for each in (origins, goals)]
    metres = np.linalg.norm(xy[0][:, None] - xy[1], axis=2)
    table = estimated_minutes(metres, travel)
    if city.has_streets:
        needed = np.array([*(each.bonus > 0 for each in candidates), asked.end is not None])
        # Meals and errands are added late. They get searches of their own, so the spots' need no repeating.
        is_own = np.array([*(each.spot is None for each in candidates), False])
        furthest_m = (metres * (needed & ~is_own)).max(axis=1)
        within = estimated_minutes(np.maximum(1.5 * furthest_m, _LONGEST_LEG_M), travel)
        within[np.append(True, needed[:-1])] = asked.minutes
        minutes = partial(
            city.times.minutes,
            origins,
            options=travel.leaving(asked.visitor.time),
            during_minutes=asked.minutes / 2,
        )
        table[:, ~is_own] = minutes(
            list(compress(goals, ~is_own)), within=within.clip(0, asked.minutes).tolist()
        )
        if own := list(compress(goals, is_own)):
            table[:, is_own] = minutes(own, within=[asked.minutes] * len(origins), from_goals=True)
        table = table * asked.detour + 0.02
    table[metres < 1] = 0
    if not asked.end:
        table[:, -1] = 0
    return np.roll(table, -1, axis=0)


def number_among(places: Sequence[Place], place: Place) -> int | None:
    nearest = min(places, key=place.metres_to, default=None)
    return places.index(nearest) if nearest and place.metres_to(nearest) <= _SAME_STOP_M else None


def pairs_among(asked: Outing, places: Sequence[Place]) -> Ints:
    """By their numbers, with all that follow from them, also by way of a stop that is not among these."""
    named = list(dict.fromkeys(place for pair in asked.pairs for place in pair))
    pairs = set(asked.pairs)
    for middle in named:
        pairs |= {(a, b) for a in named if (a, middle) in pairs for b in named if (middle, b) in pairs}
    numbers = {place: number for place in named if (number := number_among(places, place)) is not None}
    found = {(numbers[a], numbers[b]) for a, b in pairs if a in numbers and b in numbers}
    return np.array(sorted(pair for pair in found if pair[0] != pair[1]), np.int64).reshape(-1, 2)
