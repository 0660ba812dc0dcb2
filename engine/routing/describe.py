"""From a trip's paths to a route that can be shown."""

from collections.abc import Sequence

import numpy as np

from engine.base.arrays import Floats, Ints, weighted_mean
from engine.language.codes import Language
from engine.language.wording import wording
from engine.routing.costs import Costs
from engine.routing.directions import Ending, add_cautions, worded
from engine.routing.facts import FactFinder
from engine.routing.hazards import Hazards
from engine.routing.legs import totals
from engine.routing.locality import relative
from engine.routing.manoeuvres import Signs, find_manoeuvres
from engine.routing.route import Hazard, Route, Step, StepFreeReport
from engine.routing.search import Path
from engine.routing.timing import Timing
from engine.routing.trace import trace
from engine.routing.trip import Trip
from engine.streets.graph import Streets
from engine.streets.junctions import Junctions
from engine.streets.ways import WayKind


class Describer:
    """For one trip."""

    def __init__(
        self,
        streets: Streets,
        junctions: Junctions,
        signs: Signs,
        hazards: Hazards,
        finder: FactFinder,
        trip: Trip,
        timing: Timing,
        costs: Costs,
        language: Language,
    ) -> None:
        self._streets, self._junctions, self._signs, self._finder = streets, junctions, signs, finder
        self._hazards, self._trip, self._costs, self._language = hazards, trip, costs, language
        self._timing = timing

    def route(self, paths: Sequence[Path], *, with_steps: bool = True) -> Route:
        graph, trip, wishes = self._streets.graph, self._trip, self._costs.wishes
        legs, steps, hazards, rows = [], [], [], 0
        for index, path in enumerate(paths):
            leg = trace(
                path.arcs,
                path.skip_m,
                path.stop_m,
                graph.first_point,
                graph.lonlat,
                self._streets.grid.point_m,
            )
            arcs, metres, first_row, line = leg
            if with_steps:
                met = self._hazards_met(leg)
                hazards += [hazard.moved(rows) for hazard in met]
                own = self._steps(leg, index)
                add_cautions(own, met, self._language)
                steps += [step.moved(rows) for step in own] if rows else own
            # Each leg starts on the last point of the one before.
            legs.append((arcs, metres, first_row[1:] + rows, line[1:]) if index else leg)
            rows += len(line) - 1
        arcs, metres, first_row, line = (
            map(np.concatenate, zip(*legs, strict=True)) if len(legs) > 1 else legs[0]
        )
        edges = arcs >> 1
        seconds, distance_m = totals(paths)
        step_free = trip.needs_level
        facts = self._finder.facts(arcs, metres, self._language, step_free=step_free)
        depart, arrive = self._timing.span(seconds)
        route = Route(
            line,
            edges,
            metres,
            first_row,
            distance_m,
            seconds / 60,
            {},
            None,
            steps,
            depart=depart,
            arrive=arrive,
            facts=facts,
        )
        route.proven_best, route.hazards = all(path.proven for path in paths), hazards
        route.mode = trip.mode
        route.pushed = self._signs.arc_pushed[arcs] if trip.mode == "bike" else None
        if wishes:
            words = (*trip.want, *trip.avoid)
            for word, scores, typical in zip(words, wishes.scores, wishes.typical, strict=True):
                along = scores.take(edges)
                route.scores[word] = weighted_mean(along, metres)
                route.local_scores[word] = weighted_mean(relative(along, typical), metres)
            route.fit = wishes.fit.take(edges)
        if step_free:
            route.step_free, route.unkerbed = self._step_free_report(arcs, metres, facts.lifts or 0)
        return route

    def _steps(self, leg: tuple[Ints, Floats, Ints, Floats], index: int) -> list[Step]:
        trip, language = self._trip, self._language
        ending: Ending = "stop" if index < len(trip.via) else "arrive" if trip.destination else "back"
        end = (*trip.via, trip.destination or trip.origin)[index]
        found = find_manoeuvres(self._signs, *leg, self._streets.plane.scale, trip.mode in ("bike", "car"))
        return worded(found, leg[3], self._streets, language, end, ending)

    def _hazards_met(self, leg: tuple[Ints, Floats, Ints, Floats]) -> list[Hazard]:
        arcs, metres, first_row, line = leg
        hazards = []
        for first, end, kind in self._hazards.met(arcs, metres):
            street = self._streets.name(int(self._streets.labels.edge_name[arcs[first] >> 1]), self._language)
            text, distance_m = wording(self._language)(f"hazard.{kind}"), round(metres[first:end].sum())
            lon, lat = line[first_row[first]].tolist()
            hazards.append(
                Hazard(kind, text, distance_m, street, int(first_row[first]), int(first_row[end]), lat, lon)
            )
        return hazards

    def _step_free_report(self, arcs: Ints, metres: Floats, lifts: int) -> tuple[StepFreeReport, list[int]]:
        graph, junctions, edges = self._streets.graph, self._junctions, arcs >> 1
        tails, heads = graph.edge_nodes[edges, arcs & 1], graph.edge_nodes[edges, ~arcs & 1]
        kinds = graph.edge_kind[edges]
        bounds = np.flatnonzero(np.diff(kinds == WayKind.CROSSING, prepend=False, append=False)).reshape(
            -1, 2
        )
        confirmed = junctions.edge_confirmed[edges] & (self._hazards.penalties.whole[arcs] == 0)
        unkerbed = []
        for start, end in bounds.tolist():
            kerbs = junctions.node_kerbs[[*tails[start:end], heads[end - 1]]].sum()
            if kerbs + junctions.edge_kerbs[edges[start:end]].max() < 2:
                confirmed[start:end] = False
                unkerbed.append(start)
        confirmed_m = round(metres[confirmed].sum())
        return StepFreeReport(confirmed_m, round(metres.sum()) - confirmed_m, len(unkerbed), lifts), unkerbed
