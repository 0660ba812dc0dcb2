"""What earned some streets their score, and which streets score best."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, ranges
from engine.base.geo import Place
from engine.base.patchwork import Patchwork
from engine.language.codes import Language
from engine.language.wording import wording
from engine.osm.categories import category_of
from engine.osm.features import Feature, features_by_id
from engine.scoring.adverts import is_about_the_street
from engine.scoring.excerpts import excerpt
from engine.scoring.ground import Reach
from engine.scoring.meaning import Part
from engine.scoring.mentions import Mentions
from engine.scoring.model import Concept, Model
from engine.scoring.nearby import decay
from engine.scoring.qualities import qualities
from engine.scoring.signals import signals
from engine.streets.graph import Streets
from engine.streets.naming import name_in

LITTLE_CONFIDENCE = 0.3
_MOST_PLACES, _MOST_EXCERPTS, _MOST_REASONS = 5, 3, 3
_CANDIDATES = 40
_PLACE_WITHIN_M, _POST_WITHIN_M = 120, 120
_NOTABLE = 0.3  # standard deviations from the city's mean
_STRETCH_M, _LEAST_STRETCH_M, _APART_M = 300, 100, 300


class Reason(NamedTuple):
    """The streets have more of a signal than is usual in the city, or less. `label` is a noun."""

    signal: str
    label: str
    more: bool


class Source(NamedTuple):
    """A map feature, at its point nearest to the streets. `kind` reads like "Park"."""

    name: str | None
    kind: str
    lat: float
    lon: float
    osm_id: str


class Excerpt(NamedTuple):
    """A few words of a post, at its place rather than its own position. They are a stranger's text."""

    text: str
    lat: float
    lon: float
    credit: str | None  # of published text; it must be shown with the excerpt

    def credited(self, shown: str) -> str:
        """The excerpt as the caller shows it, followed by its credit."""
        return f"{shown} ({self.credit})" if self.credit else shown


class Evidence(NamedTuple):
    """`score` and `confidence` are means by length. Each list has its strongest item first.

    With `caveat`, say that the score describes lighting and liveliness and is no promise of safety.
    """

    score: float
    confidence: float
    little_data: bool
    caveat: bool
    measured: bool  # the operator's measurements cover most of the length
    reasons: list[Reason]
    places: list[Source]
    excerpts: list[Excerpt]


class Street(NamedTuple):
    """The best stretch of a named street."""

    name: str
    lat: float
    lon: float
    score: float
    confidence: float
    edges: Ints

    @property
    def place(self) -> Place:
        return Place(name=self.name, lat=self.lat, lon=self.lon)


def gather_evidence(
    model: Model,
    streets: Streets,
    parts: Sequence[Part],
    scores: Patchwork,
    confidence: Patchwork,
    edges: Ints,
    language: Language,
) -> Evidence:
    built_in = [concept.quality for concept, _ in parts if concept.quality]
    caveat = any(qualities()[id].caveat for id in built_in)
    if not len(edges):
        return Evidence(0.5, 0, True, caveat, False, [], [], [])
    beside = _Beside(model, streets, edges, language)
    trust = beside.mean(confidence)
    measured = any(beside.mean(model.measured[id].trust) > 0.5 for id in built_in if id in model.measured)
    reasons, places, excerpts = [], [], []
    for concept, negated in parts:
        mentions = model.mentions(concept)
        reasons += beside.reasons(concept, negated)
        places += beside.places(concept, negated, mentions)
        if not concept.quality or qualities()[concept.quality].posts >= 0.5:
            excerpts += beside.excerpts(mentions, negated)
    lists = reasons[:_MOST_REASONS], places[:_MOST_PLACES], excerpts[:_MOST_EXCERPTS]
    return Evidence(beside.mean(scores), trust, trust < LITTLE_CONFIDENCE, caveat, measured, *lists)


class _Beside:
    """Finds what lies beside some edges."""

    def __init__(self, model: Model, streets: Streets, edges: Ints, language: Language) -> None:
        from scipy.spatial import KDTree

        self._model, self._plane, self._edges, self._language = model, streets.plane, edges, language
        self._metres = model.weights.edge_m[edges]
        chosen = np.zeros(len(streets), dtype=bool)
        chosen[edges] = True
        self._chosen = chosen[model.ground.sample_edge]
        self._tree = KDTree(self._sample_xy(np.flatnonzero(self._chosen)))

    def mean(self, values: Floats | Patchwork) -> float:
        return float(np.average(values.take(self._edges), weights=self._metres))

    def reasons(self, concept: Concept, negated: bool) -> list[Reason]:
        found = {}
        for name, weight in _signal_weights(concept, negated).items():
            level = self._model.map.mean_level(name, self._edges, self._metres)
            # That something is rare here says little if the map hardly has it anywhere.
            if (
                level * weight > 0
                and abs(level) >= _NOTABLE
                and (level > 0 or self._model.map.is_mapped(name))
            ):
                found[Reason(name, wording(self._language)(f"signal.{name}"), level > 0)] = level * weight
        best_by_label = {reason.label: reason for reason in sorted(found, key=found.__getitem__)}
        return sorted(best_by_label.values(), key=found.__getitem__, reverse=True)

    def places(self, concept: Concept, negated: bool, mentions: Mentions) -> list[Source]:
        """Named features first, and one of each name or unnamed kind."""
        groups = [
            (*self._model.map.sources(name), signals()[name].reach, weight)
            for name, weight in _signal_weights(concept, negated).items()
            if weight > 0
        ]
        if not concept.quality and not negated:
            features, weights = self._model.features(concept, mentions)
            groups.append((features, weights, self._model.ground.reach_of(features), 1))
        worth: dict[int, float] = defaultdict(float)
        where = {}
        for features, weights, reach, weight in groups:
            for feature, amount, xy in self._near(features, weights, reach):
                worth[feature] += weight * amount
                where[feature] = xy
        best = sorted(worth, key=worth.__getitem__, reverse=True)[:_CANDIDATES]
        found = features_by_id(self._model.folder, best)
        sources = [
            self._source(feature, where[id])
            for id, feature in zip(best, found, strict=True)
            if "name" in feature.tags or not _is_way(feature)
        ]
        distinct: dict[str, Source] = {}
        for source in sorted(sources, key=lambda source: source.name is None):
            distinct.setdefault(source.name or source.kind, source)
        return [source for label, source in distinct.items() if label]

    def excerpts(self, mentions: Mentions, negated: bool) -> list[Excerpt]:
        """At most one by each author, and only what is about the street."""
        model, corpus = self._model, self._model.corpus
        strengths = (-1 if negated else 1) * mentions.strengths
        rows = np.flatnonzero((strengths > 0.5) & (corpus.text_feature[mentions.texts] < 0))
        xy = corpus.document_xy[corpus.text_document[mentions.texts[rows]]]
        worth = decay(self._distances(xy, _POST_WITHIN_M), 50, _POST_WITHIN_M)
        worth *= model.weights.text_voices[mentions.texts[rows]]
        found: dict[int, Excerpt] = {}
        for at in np.argsort(-worth, kind="stable")[: min(np.count_nonzero(worth), _CANDIDATES)].tolist():
            text, token = int(mentions.texts[rows[at]]), mentions.tokens[rows[at]]
            [(post, credit)] = model.folder.query("SELECT text, credit FROM posts WHERE id = ?", [text])
            shown = excerpt(post, model.spellings([int(corpus.token_word[token])])[0])
            if not shown or not is_about_the_street(
                post, shown, among_adverts=model.has_adverts and not credit
            ):
                continue
            if all(shown != other.text for other in found.values()):
                quoted = Excerpt(shown, *self._lat_lon(xy[at]), credit)
                found.setdefault(int(corpus.text_author[text]), quoted)
            if len(found) == _MOST_EXCERPTS:
                break
        return list(found.values())

    def _near(self, features: Ints, weights: Floats, reach: Reach) -> list[tuple[int, float, Floats]]:
        """The features that count most beside the edges: each one's id, its worth and its nearest point."""
        ground = self._model.ground
        sites, owner, masses = ground.sites(features, reach)
        xy, within_m = ground.site_xy[sites], min(reach.within_m, _PLACE_WITHIN_M)
        metres = self._distances(xy, within_m)
        close = np.flatnonzero(metres < within_m)
        # The edges may run through the middle of a park, far from its outline.
        counts = ground.first_inside[features + 1] - ground.first_inside[features]
        inside = ground.inside[ranges(ground.first_inside[features], counts)]
        through = self._chosen[inside]
        owner = np.concatenate((np.repeat(np.arange(len(features)), counts)[through], owner[close]))
        xy = np.concatenate((self._sample_xy(inside[through]), xy[close]))
        amounts = np.concatenate(
            (np.ones(through.sum()), masses[close] * decay(metres[close], reach.half_m, within_m))
        )
        worth = np.bincount(owner, amounts, len(features)) * weights
        best = np.argsort(-worth, kind="stable")[: min(np.count_nonzero(worth), _CANDIDATES)]
        return [(int(features[at]), worth[at], xy[np.argmax(amounts * (owner == at))]) for at in best]

    def _distances(self, xy: Floats, within_m: float) -> Floats:
        """Infinite past `within_m`."""
        low, high = self._tree.mins - within_m, self._tree.maxes + within_m
        boxed = (xy[:, 0] > low[0]) & (xy[:, 0] < high[0]) & (xy[:, 1] > low[1]) & (xy[:, 1] < high[1])
        metres = np.full(len(xy), np.inf)
        metres[boxed] = self._tree.query(xy[boxed], distance_upper_bound=within_m)[0]
        return metres

    def _sample_xy(self, samples: Ints) -> Floats:
        return np.column_stack((self._model.ground.sample_x[samples], self._model.ground.sample_y[samples]))

    def _source(self, feature: Feature, xy: Floats) -> Source:
        name = name_in(feature.tags, self._language)
        category = category_of(feature.tags)
        return Source(
            name, category.label(self._language) if category else "", *self._lat_lon(xy), feature.osm_id
        )

    def _lat_lon(self, xy: Floats) -> tuple[float, float]:
        lon, lat = self._plane.to_lonlat(xy).round(6).tolist()
        return lat, lon


def best_streets(
    streets: Streets,
    scores: Floats,
    confidence: Floats,
    count: int,
    language: Language,
    least: bool,
    around: tuple[Floats, float] | None,
) -> list[Street]:
    """A stretch is the part of a named street in one cell of a grid. Short or doubtful ones count less."""
    xy, merit = streets.middles_xy, 1 - scores if least else scores
    wanted = (streets.labels.edge_name > 0) & (merit > 0.5) & (confidence > 0)
    if around:
        wanted &= np.hypot(*(xy - around[0]).T) <= around[1]
    edges = np.flatnonzero(wanted)
    cell = (xy[edges] // _STRETCH_M).astype(np.int64) & 0xFFFFF
    _, stretch = np.unique(
        streets.labels.edge_name[edges].astype(np.int64) << 40 | cell[:, 0] << 20 | cell[:, 1],
        return_inverse=True,
    )
    metres = streets.graph.edge_m[edges]
    # The best streets differ in the last hundredth of their percentile.
    rarity = -np.log(1.0001 - merit[edges]) * confidence[edges] ** 0.25
    worth = np.bincount(stretch, rarity * metres) / (np.bincount(stretch, metres) + _LEAST_STRETCH_M)
    found: list[Street] = []
    taken: list[Floats] = []
    for number in np.argsort(-worth, kind="stable")[: 40 * count].tolist():
        own = edges[stretch == number]
        middle = xy[own[merit[own].argmax()]]
        name = streets.name(int(streets.labels.edge_name[own[0]]), language)
        if (
            not name
            or not any(map(str.isalpha, name))  # a platform or a route number
            or any(name == street.name for street in found)
            or any(np.hypot(*(middle - other)) < _APART_M for other in taken)
        ):
            continue
        lon, lat = streets.plane.to_lonlat(middle).round(6).tolist()
        means = (
            float(np.average(values[own], weights=streets.graph.edge_m[own]))
            for values in (scores, confidence)
        )
        found.append(Street(name, lat, lon, next(means), next(means), own))
        taken.append(middle)
        if len(found) == count:
            break
    return found


def _is_way(feature: Feature) -> bool:
    return "highway" in feature.tags and feature.osm_id[0] == "w"


def _signal_weights(concept: Concept, negated: bool) -> dict[str, float]:
    weights = qualities()[concept.quality].signals if concept.quality else {}
    return {name: -weight if negated else weight for name, weight in weights.items()}
