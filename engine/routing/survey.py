"""Where along a route its crossings, stairs, benches and the like are, by data/streets/survey.yml.

It reads the map's features beside the line, which is too slow to do for every route.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Bools, Floats, Ints
from engine.base.budget import check
from engine.language.codes import Language
from engine.osm.conditions import Condition, Table, any_holds, read_table
from engine.osm.features import Feature, Tags, features_tagged
from engine.routing.route import Route
from engine.routing.things import Thing
from engine.streets.facts import ALONG, WHOLE, Along, EdgeFacts
from engine.streets.graph import Streets
from engine.streets.junctions import Junctions
from engine.streets.ways import WayKind

_SHARES: dict[Thing, Along] = {
    "cobbles": "cobbles",
    "unpaved": "unpaved",
    "tunnels": "tunnel",
    "unlit": "unlit",
}
_KINDS: dict[Thing, WayKind] = {"stairs": WayKind.STEPS, "lifts": WayKind.LIFT}
_BOX_M = 400  # of the line, for each look at the map
_BESIDE_M = 45.0  # a bench is on the way
_OF_A_CROSSING_M = 20.0
_ONE_PLACE_M = 30.0  # the two halves of a wide street are one crossing
_ONE_SET_M = 45.0
_ON_LINE_M, _ON_RAILS_M, _SAMPLE_M = 0.3, 3.0, 2.0
_TOUCHED_M = 0.5


class SurveyTable(Table):
    ways: dict[Thing, list[Condition]]
    crossed: list[Condition]
    traffic_lights: list[Condition]
    audible: list[Condition]
    tactile: list[Condition]
    benches: list[Condition]
    tram_tracks: list[Condition]


class Sighting(NamedTuple):
    """It begins `after_m` from the start. The street is the one that is followed there, or crossed."""

    after_m: float
    length_m: float = 0
    street: str | None = None
    has_lights: bool = False
    is_audible: bool = False
    is_tactile: bool = False
    is_at_end: bool = False


@cache
def _table() -> SurveyTable:
    return SurveyTable.model_validate(read_table("survey.yml"))


class Survey:
    """Of one route. A journey's rides are left out."""

    def __init__(self, streets: Streets, route: Route, language: Language) -> None:
        self._folder, self._streets, self._route, self._names = (
            streets.folder,
            streets,
            route,
            streets.names(language),
        )
        self._xy = streets.plane.to_xy(route.line)
        self._row_m = np.concatenate(([0], np.cumsum(np.hypot(*np.diff(self._xy, axis=0).T))))
        self._at_m = self._row_m[route.first_point[: len(route.edges)]]
        self._tagged = cache(self._features)

    def find(self, thing: Thing) -> list[Sighting]:
        """In their order."""
        route = self._route
        if not len(route.edges):
            return []
        if thing in _table().ways:
            return self._runs(np.array([any_holds(_table().ways[thing], tags) for tags in self._way_tags]))
        facts = self._folder.load("facts", EdgeFacts).edges[route.edges]
        if thing in _SHARES:
            return self._runs(facts["shares"][:, ALONG.index(_SHARES[thing])] > WHOLE / 2)
        if thing in _KINDS:
            nodes = [
                self._at(at) for at, end in self._junctions if facts["end_kinds"][at, end] == _KINDS[thing]
            ]
            return _joined(
                sorted([*self._runs(facts["kind"] == _KINDS[thing]), *nodes], key=_place), _TOUCHED_M
            )
        if thing == "pushing":
            return [] if route.pushed is None else self._runs(route.pushed)
        if thing == "kerbs":
            return list(map(self._at, route.unkerbed))
        if thing == "benches":
            return self._benches()
        if thing == "tram_tracks":
            return self._tram_tracks()
        return self._lights() if thing == "traffic_lights" else self._crossings()

    def _at(self, stretch: int, length_m: float = 0) -> Sighting:
        name = self._names[self._streets.labels.edge_name[self._route.edges[stretch]]]
        return Sighting(float(self._at_m[stretch]), length_m, name)

    def _near(self, after_m: float) -> Sighting:
        stretch = max(0, int(np.searchsorted(self._at_m, after_m, "right")) - 1)
        return self._at(stretch)._replace(after_m=after_m)

    def _runs(self, counts: Bools) -> list[Sighting]:
        metres = self._route.stretch_m
        stretches = np.flatnonzero(counts & (metres > _TOUCHED_M)).tolist()
        return _joined([self._at(at, float(metres[at])) for at in stretches], 2 * _TOUCHED_M)

    @cached_property
    def _junctions(self) -> list[tuple[int, int]]:
        """Each stretch that is entered at a node, and which end of its edge that is."""
        graph, route = self._streets.graph, self._route
        ends = graph.lonlat[
            np.stack((graph.first_point[route.edges], graph.first_point[route.edges + 1] - 1), 1)
        ]
        gaps = self._streets.plane.to_xy(ends.reshape(-1, 2)).reshape(-1, 2, 2)
        away_m = np.linalg.norm(gaps - self._xy[route.first_point[: len(route.edges)], None], axis=2)
        entered = np.flatnonzero(away_m.min(axis=1) < _ON_LINE_M).tolist()
        return [(at, int(away_m[at].argmin())) for at in entered if at]

    def _features(self, key: str) -> list[Feature]:
        """Those with the key that may lie beside the stretches."""
        route, found = self._route, dict[str, Feature]()
        margin = _BESIDE_M / np.array(self._streets.plane.scale)
        spans = [(leg.first_point, leg.last_point) for leg in route.legs if not leg.line]
        for first, last in spans or [(0, len(route.line) - 1)]:
            cuts = first + np.flatnonzero(np.diff(self._row_m[first : last + 1] // _BOX_M, prepend=-1))
            for start, end in zip(cuts, [*cuts[1:], last], strict=True):
                check()
                part = route.line[start : end + 1]
                box = np.concatenate((part.min(axis=0) - margin, part.max(axis=0) + margin)).tolist()
                found |= {each.osm_id: each for each in features_tagged(self._folder, key, box)}
        return list(found.values())

    @cached_property
    def _tags_by_id(self) -> dict[str, Tags]:
        return {each.osm_id: each.tags for each in self._tagged("highway")}

    def _tags_of(self, edges: Ints) -> list[Tags]:
        graph = self._streets.graph
        ids = graph.way_osm_id[graph.edge_way[edges]].tolist()
        return [self._tags_by_id.get(f"w{id}" if id > 0 else f"r{-id}", {}) for id in ids]

    @cached_property
    def _way_tags(self) -> list[Tags]:
        return self._tags_of(self._route.edges)

    def _shapes(self, features: Sequence[Feature]) -> Any:
        return shapely.transform(
            np.array([each.geometry for each in features], object), self._streets.plane.to_xy
        )

    def _marked(self, conditions: list[Condition]) -> Floats:
        """How far along the route its own nodes with such tags are, and the middles of such crossings."""
        nodes = [f for f in self._tagged("highway") if f.osm_id[0] == "n" and any_holds(conditions, f.tags)]
        tree, route = shapely.STRtree(shapely.points(self._xy)), self._route
        _, rows = tree.query(self._shapes(nodes), predicate="dwithin", distance=_ON_LINE_M)
        ways = np.array([any_holds(conditions, tags) for tags in self._way_tags])
        ways &= self._streets.graph.edge_kind[route.edges] == WayKind.CROSSING
        return np.sort(np.concatenate((self._row_m[rows], (self._at_m + route.stretch_m / 2)[ways])))

    def _crossings(self) -> list[Sighting]:
        """A street is crossed where it goes on to both sides. One that only joins may be on the far side."""
        graph, edges, table = self._streets.graph, self._route.edges, _table()
        junctions, found = self._folder.load("junctions", Junctions), list[Sighting]()
        for at, end in self._junctions:
            node = graph.edge_nodes[edges[at], end]
            others = junctions.arcs[junctions.first_arc[node] : junctions.first_arc[node + 1]] >> 1
            others = others[(others != edges[at]) & (others != edges[at - 1])]
            roads = others[np.array([any_holds(table.crossed, tags) for tags in self._tags_of(others)], bool)]
            if len(roads) >= 2:
                name = self._names[self._streets.labels.edge_name[roads].max()]
                found.append(Sighting(float(self._at_m[at]), 0, name))
        marks = [self._marked(each) for each in (table.traffic_lights, table.audible, table.tactile)]
        crossings = _joined(found, _ONE_PLACE_M, by_street=True)
        middles = np.array([each.after_m + each.length_m / 2 for each in crossings])
        has = np.zeros((len(crossings), len(marks)), bool)
        for column, marked in enumerate(marks if crossings else ()):  # each mark is of the nearest one alone
            away_m = np.abs(marked[:, None] - middles)
            has[away_m.argmin(axis=1)[away_m.min(axis=1) < _OF_A_CROSSING_M], column] = True
        return [Sighting(*each[:3], *own) for each, own in zip(crossings, has.tolist(), strict=True)]

    def _lights(self) -> list[Sighting]:
        """Those of one junction are one set. A walker on a road does not wait for those of the cars."""
        if self._route.mode not in ("bike", "car"):
            return [each for each in self._crossings() if each.has_lights]
        marked = self._marked(_table().traffic_lights).tolist()
        return _joined(list(map(self._near, marked)), _ONE_SET_M)

    @cached_property
    def _samples(self) -> tuple[Floats, Any]:
        """Even distances along the stretches, and a tree of the points there."""
        at_m = np.arange(0, self._row_m[-1], _SAMPLE_M)
        stretch = np.maximum(np.searchsorted(self._at_m, at_m, "right") - 1, 0)
        at_m = at_m[at_m <= (self._at_m + self._route.stretch_m)[stretch] + _SAMPLE_M]
        xy = np.stack([np.interp(at_m, self._row_m, each) for each in self._xy.T], axis=1)
        return at_m, shapely.STRtree(shapely.points(xy))

    def _benches(self) -> list[Sighting]:
        """One that is passed twice counts twice."""
        conditions, (at_m, tree) = _table().benches, self._samples
        keys = sorted({key for each in conditions for key in each.keys})
        benches = {f.osm_id: f for key in keys for f in self._tagged(key) if any_holds(conditions, f.tags)}
        which, samples = tree.query(
            self._shapes(list(benches.values())), predicate="dwithin", distance=_BESIDE_M
        )
        found = []
        for bench in np.unique(which):
            near_m = np.sort(at_m[samples[which == bench]])
            passes = np.split(near_m, np.flatnonzero(np.diff(near_m) > 2 * _BESIDE_M) + 1)
            found += [self._near(float(each.mean())) for each in passes]
        return sorted(found, key=_place)

    def _tram_tracks(self) -> list[Sighting]:
        """Where they are crossed or followed."""
        at_m, tree = self._samples
        tracks = [each for each in self._tagged("railway") if any_holds(_table().tram_tracks, each.tags)]
        _, samples = tree.query(self._shapes(tracks), predicate="dwithin", distance=_ON_RAILS_M)
        near = [self._near(at)._replace(length_m=_SAMPLE_M) for at in at_m[np.unique(samples)].tolist()]
        return _joined(near, _ONE_PLACE_M / 2)


def _place(sighting: Sighting) -> float:
    return sighting.after_m


def _joined(sightings: list[Sighting], within_m: float, *, by_street: bool = False) -> list[Sighting]:
    """Those that follow each other so closely are one, which is named for its longest street."""
    groups: list[list[Sighting]] = []
    for each in sightings:
        last = groups[-1][-1] if groups else None
        is_other = by_street and last and last.street and each.street and last.street != each.street
        if not last or is_other or each.after_m - last.after_m - last.length_m > within_m:
            groups.append([])
        groups[-1].append(each)
    return list(map(_as_one, groups))


def _as_one(group: list[Sighting]) -> Sighting:
    lengths = defaultdict[str, float](float)
    for each in group:
        if each.street:
            lengths[each.street] += each.length_m
    end_m = max(each.after_m + each.length_m for each in group)
    return Sighting(
        group[0].after_m, end_m - group[0].after_m, max(lengths, key=lengths.__getitem__, default=None)
    )
