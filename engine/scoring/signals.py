"""Map evidence: the signals of data/qualities/signals.yml, measured for every edge."""

import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict

from engine.base.arrays import Floats, Ints, offsets
from engine.base.errors import WaywordError
from engine.base.patchwork import EVERYWHERE, Edges
from engine.base.resources import read_yaml, shipped
from engine.osm.conditions import TagCondition, Weighted
from engine.osm.tag_index import TagIndex
from engine.scoring.beyond import beyond_the_map
from engine.scoring.ground import Ground, Reach
from engine.storage.folder import CityFolder
from engine.storage.pages import Paged, paged
from engine.streets.facts import WHOLE, EdgeFacts
from engine.streets.graph import Streets
from engine.streets.ways import WayKind

MOST_CONFIDENCE = 0.9
_STEPS_PER_DEVIATION = 1000
# A signal that few streets have is not stretched to weigh as much as one that tells all streets apart.
_LEAST_DEVIATION = 0.3
_FEW_OBJECTS = 3  # with this many in the city, a signal is half trusted
_SHORES = (TagCondition({"natural": ["coastline", "water"]}), TagCondition({"waterway": "riverbank"}))
_MAPPED = ("amenity", "building", "landuse", "leisure", "natural", "shop", "tourism")


class Signal(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    near: Weighted = []
    own: Weighted = []
    times: Weighted = []
    half_m: float = 50
    within_m: float | None = None
    unit: float = 1
    cover: bool = False
    complete: bool = False
    goes_on: bool = False
    park_paths: float = 0
    when_open: bool = False

    @property
    def reach(self) -> Reach:
        return Reach(self.half_m, self.within_m or 4 * self.half_m, self.cover)


class _Arrays(NamedTuple):
    trust: Floats  # of each signal, by how many objects in the city give it
    first_source: Ints
    source_feature: Ints
    source_weight: Floats
    mapped: Floats  # how fully each edge's surroundings are mapped, 0 to 1


@cache
def signals() -> dict[str, Signal]:
    table = read_yaml(shipped("data", "qualities", "signals.yml"))
    return {name: Signal.model_validate(entry) for name, entry in table.items()}


class MapEvidence:
    def __init__(self, folder: CityFolder) -> None:
        self._arrays = folder.load("signals", _Arrays)
        self._levels = folder.load(
            "signals", Paged
        )  # signal by edge: deviations from the mean, in fixed point
        self._rows = {name: row for row, name in enumerate(folder.facts["signals"])}
        self.mapped = self._arrays.mapped

    def level(
        self,
        weights: Mapping[str, float],
        instead: Mapping[str, Floats] | None = None,
        edges: Edges = EVERYWHERE,
    ) -> Floats:
        """The weighted signals, roughly in standard deviations. Some may come `instead`."""
        scale = _STEPS_PER_DEVIATION * math.hypot(*weights.values())
        level = np.zeros_like(self.mapped[edges], dtype=np.float32)
        for name, weight in weights.items():
            own = (
                instead[name][edges] * _STEPS_PER_DEVIATION
                if instead and name in instead
                else self._stored(name, edges)
            )
            level += own * np.float32(weight / scale)
        return level

    def confidence(self, weights: Mapping[str, float], edges: Edges) -> Floats:
        """The share of the weight that rests on something that the map has around each edge."""
        total = sum(weight**2 for weight in weights.values())
        everywhere = where_mapped = 0.0
        for name, weight in weights.items():
            share = MOST_CONFIDENCE * weight**2 / total * float(self._arrays.trust[self._row(name)])
            if signals()[name].own or signals()[name].complete:
                everywhere += share
            else:
                where_mapped += share
        return everywhere + where_mapped * self.mapped[edges]

    def coverage(self, weights: Mapping[str, float]) -> float:
        """The share of the weight that rests on signals which this city's map has."""
        trust = [self._arrays.trust[self._row(name)] for name in weights]
        return float(np.average(trust, weights=np.square(list(weights.values()))))

    def all_levels(self) -> Floats:
        """Every signal for every edge, with the rare ones' extremes cut off."""
        levels = np.array([self._stored(name, EVERYWHERE) for name in self._rows])
        return np.clip(levels / np.float32(_STEPS_PER_DEVIATION), -4, 4)

    def is_mapped(self, name: str) -> bool:
        return bool(self._arrays.trust[self._row(name)] >= 0.5)

    def mean_level(self, name: str, edges: Ints, metres: Floats) -> float:
        levels = self._stored(name, edges)
        return float(np.average(levels, weights=metres)) / _STEPS_PER_DEVIATION

    def sources(self, name: str) -> tuple[Ints, Floats]:
        """The features that give a signal, and their weights."""
        rows = slice(*self._arrays.first_source[self._row(name) :][:2])
        return self._arrays.source_feature[rows], self._arrays.source_weight[rows]

    def _stored(self, name: str, edges: Edges) -> Ints:
        return self._levels.row(self._row(name), edges, len(self.mapped))

    def _row(self, name: str) -> int:
        if name not in self._rows:
            raise WaywordError(f"This city was built without the signal {name!r}. Build it again.")
        return self._rows[name]


def standardised(amount: Floats, metres: Floats) -> Floats:
    """In deviations from the city's mean."""
    amount = amount - np.average(amount, weights=metres)
    deviation = max(np.sqrt(np.average(amount**2, weights=metres)), _LEAST_DEVIATION)
    deviations: Floats = np.clip(amount / deviation, -30, 30)
    return deviations


def build_signals(
    folder: CityFolder, streets: Streets, ground: Ground, tags: TagIndex, metres: Floats
) -> None:
    way_tags = TagIndex(streets.way_tags)
    park_chance = folder.load("facts", EdgeFacts).edges["park_chance"] / WHOLE
    levels, counts, features, weights = [], [], [], []
    for signal in signals().values():
        weight = tags.weights(signal.near, signal.times)
        chosen = np.flatnonzero(weight)
        own = way_tags.weights(signal.own, signal.times)
        amount = own[streets.graph.edge_way]
        near = signal.park_paths * park_chance
        if len(chosen):
            near = np.maximum(near, ground.nearness(chosen, weight[chosen], signal.reach))
        if len(chosen) and signal.goes_on:
            near += _from_beyond(streets, ground, tags, chosen, weight[chosen], signal.reach)
        amount += np.log1p(near / signal.unit)
        levels.append(np.rint(standardised(amount, metres) * _STEPS_PER_DEVIATION).astype(np.int16))
        counts.append(len(chosen) + np.count_nonzero(own))
        features.append(chosen.astype(np.int32))
        weights.append(weight[chosen].astype(np.float32))
    things = np.flatnonzero(tags.select(TagCondition({key: "*"}) for key in _MAPPED))
    things = things[ground.first_site[things + 1] > ground.first_site[things]]
    around = ground.nearness_of_points(
        ground.site_xy[ground.first_site[things]], np.ones(len(things)), Reach(150, 400)
    )
    trust = np.array(counts) / (np.array(counts) + _FEW_OBJECTS)
    first = offsets(np.array([len(chosen) for chosen in features]))
    arrays = _Arrays(
        trust,
        first,
        np.concatenate(features),
        np.concatenate(weights),
        around / (around + 2),
    )
    folder.save("signals", arrays)
    folder.save("signals", paged(np.array(levels)))
    folder.facts["signals"] = list(signals())


def _from_beyond(
    streets: Streets, ground: Ground, tags: TagIndex, features: Ints, weights: Floats, reach: Reach
) -> Floats:
    """The nearness that the features would add if they were as dense past the map's edge as within it."""
    dry = streets.graph.edge_kind[ground.sample_edge] != WayKind.FERRY
    shores = ground.sites(np.flatnonzero(tags.select(_SHORES)), reach)[0]
    street_xy = np.column_stack((ground.sample_x, ground.sample_y))[dry]
    xy, mapped_cells = beyond_the_map(street_xy, ground.site_xy[shores], reach.within_m)
    _, owner, masses = ground.sites(features, reach)
    return ground.nearness_of_points(xy, np.full(len(xy), masses @ weights[owner] / mapped_cells), reach)
