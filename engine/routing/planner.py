"""Choosing the paths for one trip: the best, and others that are worth offering beside it."""

import math
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.budget import improving, running_low
from engine.routing.costs import Costs
from engine.routing.hazards import Hazards
from engine.routing.legs import MOST_SLACK_M, Snapper, best_paths, connect, totals, within_limits
from engine.routing.night import LIT_DETOUR, NOTABLE_M
from engine.routing.search import Leg, Limits, Path, Rates, Search
from engine.routing.snap import at_same_point
from engine.routing.strolls import MOST_OVERSHOOT, Stroller, Target, shy_of
from engine.routing.trip import NoRouteError, Trip
from engine.streets.graph import Streets

DEFAULT_DETOUR = 1.25
DEFAULT_LOOP_MINUTES = 30
MOST_SHARED = 0.6
_ROUNDING = Limits(seconds=0.005, metres=0.05)  # so that a route's reported length is a limit that it keeps
_HASTE = (0.8, 100.0)  # added to every rate, to trade a wish for time
_SHYNESS = (0.3, 0.8, 2.0)  # added to the rates of edges that a chosen route has
_WORSE_BY = 0.25  # than the best loop's mean rate: another is not worth offering
_ISLAND_TRIES = 25
_HEMMED_IN = 0.9  # a loop that misses its length by this much cannot get out without passing a hazard


class Choice(NamedTuple):
    legs: list[Leg]
    routes: list[list[Path]]  # best first; a path for each leg
    quickest: list[Path] | None
    target_met: bool | None = None

    @property
    def gaps_m(self) -> list[int]:
        """From each place of the trip to its street."""
        anchors = [self.legs[0].origins, *(leg.destinations for leg in self.legs)]
        return [round(near["gap_m"].item(0)) for near in anchors]


class Planner:
    def __init__(
        self,
        trip: Trip,
        streets: Streets,
        snapper: Snapper,
        costs: Costs,
        hazards: Hazards,
        search: Search,
        with_steps: Search | None,
    ) -> None:
        self._trip, self._streets, self._snapper = trip, streets, snapper
        self._costs, self._search, self._with_steps = costs, search, with_steps
        self._hazards = hazards
        self._wished = costs.plain  # until it is known how far the trip can reach
        self._limits = Limits(
            (trip.max_minutes or math.inf) * 60 + _ROUNDING.seconds,
            (trip.max_km or math.inf) * 1000 + _ROUNDING.metres,
        )

    def choose(self, wanted: int) -> Choice:
        trip, search, costs, limits = self._trip, self._search, self._costs, self._limits
        places = [trip.origin, *trip.via, trip.destination or trip.origin]
        legs, quickest = connect(places, self._snapper, search, costs.plain, self._with_steps)
        search.penalties = self._hazards.barred_but_for(quickest, search.edge_m)
        base = within_limits(search, legs, quickest, costs.plain, limits)
        if target := self._target():
            furthest = target.limits(2 * MOST_OVERSHOOT * max(target.amount, target.of(*totals(base))))
            self._wished = _ashore_but_for(costs.wished(search, furthest), costs.unasked, base)
            return self._filling(target, legs, base, quickest if trip.destination else None, wanted)
        if not trip.max_minutes and not trip.max_km:
            limits = Limits(seconds=DEFAULT_DETOUR * totals(quickest)[0] + _ROUNDING.seconds)
        self._wished = costs.wished(search, limits)
        if not trip.destination:
            self._wished = _ashore_but_for(self._wished, costs.unasked, base)
        if costs.wishes or base is not quickest:
            best = best_paths(search, legs, base, self._wished, limits)
        else:
            best = self._better_lit(legs, base, limits)
        if not trip.destination:
            best = self._another_way_back(legs, best, limits)
        routes = [best]
        if wanted > 1:
            others = self._others(routes, legs, base, limits, wanted)
            self._add_distinct(routes, takewhile(lambda _: not running_low(), others), wanted)
        return Choice(legs, routes, quickest)

    def _better_lit(self, legs: list[Leg], quickest: list[Path], limits: Limits) -> list[Path]:
        night = self._costs.night
        if not night or (unlit_m := night.unlit_m(quickest)) < NOTABLE_M:
            return quickest
        little = limits._replace(seconds=min(limits.seconds, LIT_DETOUR * totals(quickest)[0]))
        lit = best_paths(self._search, legs, quickest, self._wished, little)
        return lit if unlit_m - night.unlit_m(lit) >= NOTABLE_M else quickest

    def _target(self) -> Target | None:
        """The length that a loop or stroll aims for, which a limit caps."""
        trip = self._trip
        minutes, km = trip.loop_minutes, trip.loop_km
        if not minutes and not km and not trip.destination and not trip.via:
            km = trip.max_km and min(trip.max_km, 200)
            minutes = None if km else min(trip.max_minutes or DEFAULT_LOOP_MINUTES, 720)
        return Target(minutes * 60, True) if minutes else Target(km * 1000, False) if km else None

    def _filling(
        self, target: Target, legs: list[Leg], base: list[Path], quickest: list[Path] | None, wanted: int
    ) -> Choice:
        """The legs share the spare length as for a limit; one then wanders to use what is left."""
        limits = self._within_reach(target, base)
        aim = min(target.amount, 0.985 * target.of(*limits))
        capped = Limits(*map(min, limits, target.limits(max(aim, target.of(*totals(base))) + 0.1)))
        best = best_paths(self._search, legs, base, self._wished, capped)
        routes = []
        if target.of(*totals(best)) < 0.97 * aim:
            at = len(legs) - (2 if self._trip.last_stop_late and self._trip.via else 1)
            others = best[:at] + best[at + 1 :]
            seconds, metres = totals(others)
            rest = target._replace(amount=aim - target.of(seconds, metres))
            rates = shy_of(self._streets, self._wished, _arcs(others)) if others else self._wished
            left = Limits(limits.seconds - seconds, limits.metres - metres)
            with improving() if self._trip.destination or self._trip.via else nullcontext():
                legs[at], strolls = self._strolls(legs[at], base[at], rates, rest, left, wanted)
                routes = [[*best[:at], stroll, *best[at + 1 :]] for stroll in strolls]
        if not routes or target.miss(*totals(best)) < target.miss(*totals(routes[0])):
            routes.insert(0, [path._replace(proven=False) for path in best])
        if totals(routes[0])[1] < 1 and not self._trip.destination:
            raise NoRouteError("No loop can be made from this place. Try a longer one, or another start.")
        chosen, miss = routes[:1], target.miss(*totals(routes[0]))
        worst_rate = _mean_rate(routes[0]) + _WORSE_BY
        alike = (paths for paths in routes[1:] if _mean_rate(paths) <= worst_rate)
        self._add_distinct(
            chosen, (paths for paths in alike if target.miss(*totals(paths)) <= max(miss, 0.1)), wanted
        )
        return Choice(legs, chosen, quickest, miss <= 0.1)

    def _within_reach(self, target: Target, base: list[Path]) -> Limits:
        """The limits, with one in the other unit also told in the target's, at the mode's usual speed."""
        speed = self._search.usual_speed
        seconds, metres = self._limits
        least = totals(base)
        if target.by_time:
            return Limits(min(seconds, max(metres / speed, least[0])), metres)
        return Limits(seconds, min(metres, max(seconds * speed, least[1])))

    def _strolls(
        self, leg: Leg, direct: Path, rates: Rates, target: Target, limits: Limits, wanted: int
    ) -> tuple[Leg, list[Path]]:
        def strolls_from(leg: Leg) -> list[Path]:
            stroller = Stroller(self._search, self._streets, leg, rates, target, limits)
            return stroller.strolls(target.of(direct.seconds, direct.metres), wanted)

        def goes_far(paths: list[Path], most_miss: float = 0.5) -> bool:
            return bool(paths) and target.miss(paths[0].seconds, paths[0].metres) < most_miss

        strolls = strolls_from(leg)
        is_loop, on_island = (
            not self._trip.destination and not self._trip.via,
            self._search.network.arcs.on_island,
        )
        if is_loop and self._hazards.bar_any and not goes_far(strolls, _HEMMED_IN):
            self._search.penalties = self._hazards.penalties
            strolls = strolls_from(leg)
        if is_loop and not goes_far(strolls) and on_island[leg.origins[0]["edge"]]:
            # The nearest street is a scrap that leads nowhere. One off the islands is tried first.
            nearby = self._snapper.anchors(self._trip.origin, MOST_SLACK_M / 2)
            for index in np.lexsort((nearby["extra_m"], on_island[nearby["edge"]]))[:_ISLAND_TRIES].tolist():
                other = self._search.leg(*[at_same_point(nearby, index)] * 2)
                if goes_far(paths := strolls_from(other)) or not on_island[nearby[index]["edge"]]:
                    return other, paths
        return leg, strolls

    def _another_way_back(self, legs: list[Leg], paths: list[Path], limits: Limits) -> list[Path]:
        seconds, metres = totals(paths[:-1])
        rates = shy_of(self._streets, self._wished, _arcs(paths[:-1]))
        left = Limits(limits.seconds - seconds, limits.metres - metres)
        back = paths[-1]
        with improving():
            back = self._search.best(legs[-1], rates, left) or back
        return [*paths[:-1], back._replace(proven=False)]

    def _others(
        self, chosen: list[list[Path]], legs: list[Leg], base: list[Path], limits: Limits, wanted: int
    ) -> Iterator[list[Path]]:
        """Quicker routes that give up some of the wish, then ones that shun those chosen so far."""
        wished = self._wished
        avoided = self._costs.plain.by_edge  # also scales what is avoided, so that haste does not drown it
        for haste in _HASTE if self._costs.wishes else ():
            rates = Rates(
                (wished.by_edge + np.float32(haste) * avoided) / np.float32(1 + haste),  # nor the hazards
                (wished.least + haste) / (1 + haste),
            )
            yield best_paths(self._search, legs, base, rates, limits)
        for _ in range(wanted - 1):
            count = len(chosen)
            for shyness in _SHYNESS:
                by_edge = wished.by_edge.copy()
                by_edge[_arcs([path for paths in chosen for path in paths]) >> 1] += shyness
                yield best_paths(self._search, legs, base, wished._replace(by_edge=by_edge), limits)
                if len(chosen) > count:
                    break
            else:
                return

    def _add_distinct(self, chosen: list[list[Path]], candidates: Iterable[list[Path]], wanted: int) -> None:
        for paths in candidates if len(chosen) < wanted else ():
            edges, metres = self._stretches(paths)
            for other in chosen:
                other_edges, other_m = self._stretches(other)
                shared_m = max(
                    metres[np.isin(edges, other_edges)].sum(), other_m[np.isin(other_edges, edges)].sum()
                )
                if shared_m >= MOST_SHARED * min(metres.sum(), other_m.sum()):
                    break
            else:
                chosen.append([path._replace(proven=False) for path in paths])
                if len(chosen) == wanted:
                    return

    def _stretches(self, paths: list[Path]) -> tuple[Ints, Floats]:
        return _arcs(paths) >> 1, np.concatenate([path.arc_m(self._search.edge_m) for path in paths])


def _ashore_but_for(rates: Rates, ferries: Ints, needed: list[Path]) -> Rates:
    """A boat is no way to fill a length, or to come back by other streets."""
    if not len(ferries):
        return rates
    by_edge = rates.by_edge.copy()
    by_edge[np.setdiff1d(ferries, _arcs(needed) >> 1)] = np.inf
    return rates._replace(by_edge=by_edge)


def _arcs(paths: list[Path]) -> Ints:
    return np.concatenate([path.arcs for path in paths])


def _mean_rate(paths: list[Path]) -> float:
    return sum(path.cost for path in paths) / (totals(paths)[0] + 1)
