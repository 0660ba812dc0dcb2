"""How much more than elsewhere people use a word around each street."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.patchwork import ByEdge, Edges
from engine.scoring.corpus import Corpus
from engine.scoring.mentions import Mentions
from engine.scoring.mrf import Smoother, cells_for, factorise
from engine.scoring.topics import TopicModel

# A rate gets one made-up mention in so many texts, so that a rare word's few mentions do not look certain.
_PRIOR_TEXTS = 300
_LEAST_RATIO = 0.2
_DELTA = 0.05  # the prior's pull on a street, as a share of the mean pull of texts on one as long
_SAMPLE = 1001
_TRAITS, _RIDGE = 12, 4.0


class Field(NamedTuple):
    """Where the texts are."""

    document_voices: Floats
    informed: Floats  # the share of each edge's smoothed value that comes from texts, not from the prior
    typical: Ints  # a sample of edges, by informed length
    traits: Floats  # rows of principal components of the map's signals, scaled for a ridge regression


def spread(
    corpus: Corpus, voices: Floats, signals: Floats, laplacian: Any, eps: float, edge_m: Floats
) -> tuple[Field, Smoother]:
    """Lay the texts' voices on the streets, and factorise the MRF. `signals` has a row for each."""
    document_voices = corpus.by_document(slice(None), voices)
    gamma, metres = corpus.onto_edges(document_voices, len(edge_m)), np.maximum(edge_m, 1)
    total = max(float(gamma.sum()), 1)
    smoother = factorise(
        laplacian, eps, gamma + _DELTA * total * metres / metres.sum(), cells_for(len(edge_m))
    )
    informed = smoother.solve(np.column_stack((gamma, gamma)))[0].clip(1e-6, 1)
    run = np.cumsum(informed * metres, dtype=np.float64)
    typical = np.searchsorted(run, (np.arange(_SAMPLE) + 0.5) / _SAMPLE * run[-1])
    centred = signals - (signals @ gamma / total)[:, None]
    variances, axes = np.linalg.eigh((centred * gamma) @ centred.T / total)
    traits = (axes / np.sqrt((variances + _RIDGE) * total))[:, -_TRAITS:].T @ centred
    return Field(document_voices, informed, typical, traits.astype(np.float32)), smoother


@dataclass(frozen=True)
class Rates:
    corpus: Corpus
    voices: Floats  # of each text
    topics: TopicModel
    field: Field
    smoother: Smoother

    def lifts(self, *mentions: Mentions) -> Floats:
        """Three rows of log ratios to the city's rate: the word's own, its topics', and that on like streets.

        Those of several words add up. Mentions are only a right-hand side, so new ones need no rebuild.
        """
        smoothed, slopes = self._learnt(mentions)
        rows = smoothed.take(self.smoother.row, axis=1), _log_ratios(slopes @ self.field.traits)
        return np.vstack(rows) * len(mentions)

    def lift(self, weights: Floats, *mentions: Mentions) -> ByEdge:
        """`weights @ lifts`, for any edges."""
        smoothed, slopes = self._learnt(mentions)
        weights = (weights * len(mentions)).astype(np.float32)
        by_row, row, traits = weights[:2] @ smoothed, self.smoother.row, self.field.traits

        def lift(edges: Edges) -> Floats:
            lifts: Floats = by_row.take(row[edges]) + weights[2] * _log_ratios(slopes @ traits[:, edges])
            return lifts

        return lift

    def _learnt(self, mentions: Sequence[Mentions]) -> tuple[Floats, Floats]:
        """The two lifts that are smoothed, by the smoother's row, and how the rate rises with each trait."""
        heard = self.field.document_voices
        said, column, usual, by_topics = np.zeros(len(heard)), np.zeros(len(self._topic_voices)), 0.0, 0.0
        for each in mentions:
            own = self.corpus.by_document(each.texts, self.voices[each.texts] * each.strengths)
            rate = np.maximum(own, 0).sum() / self._all_voices
            scale = 1 / (rate + 1 / _PRIOR_TEXTS) / len(mentions)
            said += scale * own
            usual += scale * rate
            if expected := (chances := self.topics.column(each.stems)) @ self._topic_voices:
                column += scale * rate * self._all_voices / expected * chances
                by_topics += scale * rate
        # For each document, how far the word and its topics exceed what the city's rate would give it.
        topical = self.topics.mixes @ column.astype(np.float32) - np.float32(by_topics)
        surpluses = np.empty((len(heard), 2), np.float32)
        surpluses[:, 0], surpluses[:, 1] = said - usual * heard, topical * heard
        smoothed = self.smoother.solve_by_row(self.corpus.document_edges, surpluses)
        # The prior is the median street. The city's rate would be that of its most written-about parts.
        typical = self.smoother.row[self.field.typical]
        prior = np.median(smoothed[:, typical] / self._informed[typical], axis=1, keepdims=True)
        # The traits are centred on the voices, so the city's rate adds nothing to them.
        spoken = np.flatnonzero(said != 0)
        slopes = said[spoken].astype(np.float32) @ self._document_traits[spoken]
        return _log_ratios(smoothed + prior * (1 - self._informed)), slopes

    @cached_property
    def _all_voices(self) -> float:
        return float(self.field.document_voices.sum())

    @cached_property
    def _topic_voices(self) -> Floats:
        voices: Floats = self.field.document_voices.astype(np.float32) @ self.topics.mixes
        return voices

    @cached_property
    def _document_traits(self) -> Floats:
        edges = self.corpus.document_edges
        return np.column_stack([trait[edges].mean(axis=1) for trait in self.field.traits])

    @cached_property
    def _informed(self) -> Floats:
        """By the smoother's row."""
        informed = np.empty(len(self.smoother.diagonal), np.float32)
        informed[self.smoother.row] = self.field.informed
        return informed

    def support(self, mentions: Mentions) -> float:
        """How many voices speak of it."""
        return float(self.voices[mentions.texts] @ np.abs(mentions.strengths))


def _log_ratios(excess: Floats) -> Floats:
    """In place. Denials can take a ratio below zero, so the logarithm goes on as its tangent."""
    ratios = excess.reshape(-1)
    ratios += 1
    low = np.flatnonzero(ratios < _LEAST_RATIO)
    tangent = ratios[low] / _LEAST_RATIO - 1
    ratios[low] = _LEAST_RATIO
    np.log(ratios, out=ratios)
    ratios[low] += tangent
    return excess
