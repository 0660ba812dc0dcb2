"""What each edge costs on a trip: by its wishes, the places that it avoids, and closures."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.geo import Place
from engine.live.closures import Closure
from engine.routing.ferries import ferry_edges, names_ferries
from engine.routing.locality import Locality, relative
from engine.routing.night import Night
from engine.routing.search import Rates
from engine.routing.snap import anchors_near
from engine.routing.trip import Trip, TripOptions
from engine.streets.graph import Streets

FLOOR = 0.15  # what a second on a perfect street costs; on the worst it costs one more
AVOIDED = 30.0  # added to the cost of a second in a place that the trip avoids
_CLOSED_WITHIN_M = 40.0
_LEAST_SCORE = 0.02  # keeps one hopeless wish from hiding the others in their geometric mean
_CACHED_WISHES = 32

Score = Callable[[str, datetime], Floats]  # a word's score for every edge, at a time in the city's zone
# What a word's scores are shares of, if they are no ranks.
ShareOf = Callable[[str], Literal["sun", "shade", "slope"] | None]


class Wishes(NamedTuple):
    scores: tuple[Floats, ...]  # for each wanted word, then each avoided one
    typical: tuple[float, ...]  # of each, around the trip: see `relative`
    fit: Floats
    rates: Rates


class Costs(NamedTuple):
    plain: Rates  # without the wishes
    wished: Rates
    wishes: Wishes | None
    closed: Ints
    night: Night | None  # if `wished` favours lit streets
    unasked: Ints  # the ferries that a loop or stroll takes only to reach one of its places


class CostModel:
    def __init__(
        self,
        streets: Streets,
        score: Score = lambda word, time: np.empty(0),
        share_of: ShareOf = lambda word: None,
    ) -> None:
        self._streets, self._score, self._share_of = streets, score, share_of
        self._ones = Rates.shared(np.ones(len(streets), np.float32), 1.0)
        self._wishes: OrderedDict[object, Wishes] = OrderedDict()
        self._lock, self._locality = threading.Lock(), Locality(streets)
        self._ferries = ferry_edges(streets)
        self.closed_by = lru_cache(maxsize=1)(self._all_closed)

    def costs(
        self,
        trip: Trip,
        time: datetime,
        closures: tuple[Closure, ...],
        avoided: list[Ints],
        night: Night | None,
    ) -> Costs:
        """`avoided` has the edges of each place that the trip avoids."""
        wishes = self._combined(trip, time, night) if trip.want or trip.avoid else None
        closed = self.barred(trip, closures)

        def adjusted(rates: Rates) -> Rates:
            if not avoided and not len(closed):
                return rates
            by_edge = rates.by_edge.copy()
            for edges in avoided:
                by_edge[edges] += AVOIDED
            by_edge[closed] = np.inf
            return rates._replace(by_edge=by_edge)

        plain = adjusted(self._ones)
        wished = wishes.rates if wishes else night.plain if night else None
        unasked = self._ferries[:0] if names_ferries(trip.rides) else self._ferries
        return Costs(plain, adjusted(wished) if wished else plain, wishes, closed, night, unasked)

    def barred(self, options: TripOptions, closures: tuple[Closure, ...]) -> Ints:
        closed = self.closed_by(closures)
        return np.concatenate([closed, self._ferries]) if names_ferries(options.avoid_rides) else closed

    def edges_closed(self, closure: Closure) -> Ints:
        streets = self._streets
        if closure.street:
            edges = streets.edges_named(closure.street)
            return np.intersect1d(edges, self._edges_around(closure.area)) if closure.area else edges
        if closure.area:
            return self._edges_around(closure.area)
        return np.flatnonzero(streets.graph.way_osm_id[streets.graph.edge_way] == closure.way)

    def _all_closed(self, closures: tuple[Closure, ...]) -> Ints:
        return np.concatenate([np.empty(0, np.int64), *map(self.edges_closed, closures)])

    def _edges_around(self, place: Place) -> Ints:
        """The edges within a place's radius or, if it has none, the nearest."""
        if place.radius_m:
            return self._streets.edges_within(place, place.radius_m)
        x, y = self._streets.plane.xy(place)
        return anchors_near(self._streets.grid, self._ones.by_edge, x, y, _CLOSED_WITHIN_M, 0.5)["edge"]

    def _combined(self, trip: Trip, time: datetime, night: Night | None) -> Wishes:
        words = (*trip.want, *trip.avoid)
        scores = tuple(self._score(word, time) for word in words)
        weights = tuple(trip.stress.get(word, 1.0) for word in words)
        # A share means the same everywhere: half in the shade is no worse for having shadier streets around.
        typical = tuple(
            0.0 if self._share_of(word) else self._locality.typical(trip, each)
            for word, each in zip(words, scores, strict=True)
        )
        # Keyed by the arrays themselves, which the value keeps alive: new scores for a word make a new entry.
        key = (tuple(map(id, scores)), typical, len(trip.want), weights, night)
        with self._lock:
            if key in self._wishes:
                self._wishes.move_to_end(key)
                return self._wishes[key]
        met = [
            score if index < len(trip.want) else 1 - score
            for index, score in enumerate(map(relative, scores, typical))
        ]
        fit = met[0]
        if len(met) > 1:
            logs = sum(
                weight * np.log(np.maximum(each, _LEAST_SCORE))
                for weight, each in zip(weights, met, strict=True)
            )
            fit = np.exp(logs / sum(weights))
        by_edge = (FLOOR + 1 - fit).astype(np.float32)
        rates = Rates.shared(by_edge, float(by_edge.min()))
        wishes = Wishes(scores, typical, fit, night.added_to(rates) if night else rates)
        with self._lock:
            self._wishes[key] = wishes
            if len(self._wishes) > _CACHED_WISHES:
                self._wishes.popitem(last=False)
        return wishes
