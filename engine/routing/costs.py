"""What each edge costs on a trip: by its wishes, the places that it avoids, and closures."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from datetime import datetime
from functools import cached_property, lru_cache, partial
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.geo import Place
from engine.base.patchwork import Patchwork
from engine.live.closures import Closure
from engine.routing.districts import Districts
from engine.routing.ferries import ferry_edges, names_ferries
from engine.routing.floors import Floor
from engine.routing.locality import Locality, relative
from engine.routing.night import Night
from engine.routing.search import Limits, Rates, Search
from engine.routing.snap import anchors_near
from engine.routing.things import names_lifts
from engine.routing.trip import Trip, TripOptions
from engine.streets.facts import lift_edges, park_edges
from engine.streets.graph import Streets

FLOOR = 0.15  # what a second on a perfect street costs; on the worst it costs one more
AVOIDED = 30.0  # added to the cost of a second in a place that the trip avoids
_LEAST_RATE = FLOOR - 1e-6  # after rounding
_CLOSED_WITHIN_M = 40.0
_LEAST_SCORE = 0.02  # keeps one hopeless wish from hiding the others in their geometric mean
_CACHED_WISHES = 32

Score = Callable[[str, datetime], Patchwork]  # a word's scores, at a time in the city's zone
# What a word's scores are shares of, if they are no ranks.
ShareOf = Callable[[str], Literal["sun", "shade", "slope"] | None]


class Wishes(NamedTuple):
    scores: tuple[Patchwork, ...]  # for each wanted word, then each avoided one
    typical: tuple[float, ...]  # of each, around the trip: see `relative`
    fit: Patchwork
    rates: Patchwork
    least_rate: float
    floor: Floor


class Costs(NamedTuple):
    plain: Rates  # without the wishes
    wished: Callable[[Search, Limits], Rates]  # an edge that is out of reach within the limits may be closed
    wishes: Wishes | None
    closed: Ints
    night: Night | None  # if `wished` favours lit streets
    unasked: Ints  # the ferries that a loop or stroll takes only to reach one of its places


class CostModel:
    def __init__(
        self,
        streets: Streets,
        score: Score = lambda word, time: Patchwork.of(np.ones(1)),
        share_of: ShareOf = lambda word: None,
    ) -> None:
        self._streets, self._score, self._share_of = streets, score, share_of
        self._ones = Rates.shared(np.ones(len(streets), np.float32), 1.0)
        self._wishes: OrderedDict[object, Wishes] = OrderedDict()
        self._districts = Districts(streets)
        self._lock, self._locality = threading.Lock(), Locality(streets, self._districts)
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
        # One who avoids greenery keeps out of parks, and a runner out of lifts, if there is any other way.
        avoided = [*avoided, self._parks] if "green" in trip.avoid else avoided
        avoided = [*avoided, self._lifts] if "jogging" in trip.want else avoided

        def adjusted(rates: Rates) -> Rates:
            if not avoided and not len(closed):
                return rates
            by_edge = rates.by_edge.copy()
            for edges in avoided:
                by_edge[edges] += AVOIDED
            by_edge[closed] = np.inf
            return rates._replace(by_edge=by_edge)

        def wished(search: Search, limits: Limits) -> Rates:
            if not wishes:
                return adjusted(night.plain) if night else plain
            reached = () if wishes.rates.is_whole else self._districts.reached(trip, search, limits)
            return adjusted(Rates(wishes.rates.over(reached), wishes.least_rate, wishes.floor))

        plain = adjusted(self._ones)
        unasked = self._ferries[:0] if names_ferries(trip.rides) else self._ferries
        return Costs(plain, wished, wishes, closed, night, unasked)

    def barred(self, options: TripOptions, closures: tuple[Closure, ...]) -> Ints:
        closed = self.closed_by(closures)
        closed = np.concatenate([closed, self._lifts]) if names_lifts(options.avoid_rides) else closed
        return np.concatenate([closed, self._ferries]) if names_ferries(options.avoid_rides) else closed

    @cached_property
    def _lifts(self) -> Ints:
        return lift_edges(self._streets.folder)

    @cached_property
    def _parks(self) -> Ints:
        return park_edges(self._streets.folder)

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
        key = (scores, typical, len(trip.want), weights, night)
        with self._lock:
            if key in self._wishes:
                self._wishes.move_to_end(key)
                return self._wishes[key]
        count = len(self._streets)
        fit = Patchwork(count, partial(_fit, scores, typical, len(trip.want), weights))
        rates = Patchwork(
            count,
            lambda edges: FLOOR + 1 - fit.within(edges) + (night.beside_wishes(edges) if night else 0),
            np.inf,
        )
        least = float(rates.whole().min()) if rates.is_one_piece else _LEAST_RATE
        wishes = Wishes(scores, typical, fit, rates, least, Floor(rates.whole))
        with self._lock:
            self._wishes[key] = wishes
            if len(self._wishes) > _CACHED_WISHES:
                self._wishes.popitem(last=False)
        return wishes


def _fit(
    scores: tuple[Patchwork, ...],
    typical: tuple[float, ...],
    wanted: int,
    weights: tuple[float, ...],
    edges: slice,
) -> Floats:
    """How well a district's streets meet the wishes, of which so many are wanted and the rest avoided."""
    local = (relative(each.within(edges), usual) for each, usual in zip(scores, typical, strict=True))
    met = [score if index < wanted else 1 - score for index, score in enumerate(local)]
    if len(met) == 1:
        return met[0]
    logs = sum(
        weight * np.log(np.maximum(each, _LEAST_SCORE)) for weight, each in zip(weights, met, strict=True)
    )
    fit: Floats = np.exp(logs / sum(weights))
    return fit
