"""Fitting a city's smoothing and weights, by predicting where authors who were held out use words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.scoring.authors import Habits, voices
from engine.scoring.corpus import Corpus
from engine.scoring.mentions import Mentions, Phrase, phrase_mentions
from engine.scoring.metrics import auc
from engine.scoring.qualities import qualities
from engine.scoring.rates import Rates, smoothing
from engine.scoring.signals import MapEvidence
from engine.scoring.topics import learn_topics

_EPS_CHOICES = (4.0, 16.0, 64.0, 256.0)
_HELD_OUT = 0.3
_LEAST_AUTHORS = 200
_MOST_TESTED_POSTS = 20_000
_TESTED_WORDS, _COMMON_WORDS, _LEAST_MENTIONS = 100, 400, 5
_PRIOR_SPREAD = (0.3, 0.3, 0.15)  # how far a quality's three weights are expected to lie from the usual
# People who write "quiet" on a main road do not make it quiet, so a fit may only raise this.
MAP_WEIGHT = 0.25


@dataclass
class Fit:
    """Weights are of a word's own rate, its topics and the map, in log odds of a mention."""

    eps: float = 4.0
    word_weights: list[float] = field(default_factory=lambda: [0.7, 0.3, MAP_WEIGHT])
    quality_weights: dict[str, list[float]] = field(default_factory=dict)
    held_out_auc: float | None = None


@dataclass(frozen=True)
class Learner:
    """What a city's rates are learnt from. `counted` leaves out repeats."""

    corpus: Corpus
    counted: Bools
    laplacian: Any
    edge_m: Floats
    seed: int

    def rates(self, choices: Sequence[float], without: Bools | None = None) -> Iterator[Rates]:
        """One for each choice of eps."""
        counted = self.counted if without is None else self.counted & ~without
        weights = Habits.of(self.corpus, counted).smoothed_weights()
        weights /= weights[counted].mean() if counted.any() else 1
        voice = voices(self.corpus, counted)
        topics = learn_topics(self.corpus, counted, weights, self.seed)
        for eps in choices:
            yield Rates(self.corpus, voice, topics, *smoothing(self.corpus, voice, self.laplacian, eps, self.edge_m))


def fit(learner: Learner, post_edges: Ints, mentions: Mapping[str, Mentions], evidence: MapEvidence) -> Fit:
    """The usual values, if there are too few authors to hold some out."""
    corpus, random = learner.corpus, np.random.default_rng(learner.seed)
    authors = corpus.text_author[: corpus.post_count]
    if len(np.unique(authors)) < _LEAST_AUTHORS:
        return Fit()
    held = (random.random(corpus.text_author.max() + 1) < _HELD_OUT)[corpus.text_author] & (
        corpus.text_feature < 0
    )
    tested = random.permutation(np.flatnonzero(held & learner.counted))[:_MOST_TESTED_POSTS]
    edges, voice = post_edges[tested], voices(corpus, learner.counted)[tested]

    def said(found: Mentions) -> Floats:
        return np.isin(tested, found.texts[found.strengths > 0.5]).astype(np.float64)

    words = [(found, said(found)) for found in _common_words(corpus, learner.counted)]
    words = [(found, truth) for found, truth in words if _is_testable(truth)]
    if not words:
        return Fit()
    truths = np.array([truth for _, truth in words])
    usual, trials = np.array(Fit().word_weights), []
    for eps, rates in zip(_EPS_CHOICES, learner.rates(_EPS_CHOICES, without=held), strict=True):
        lifts = np.array([rates.lifts(found)[:, edges].T for found, _ in words])
        weights, likelihood = _logistic(lifts, truths, voice, usual[:2], np.ones(2))
        agreement = np.mean([auc(truth, lift @ weights) for truth, lift in zip(truths, lifts, strict=True)])
        trials.append((likelihood, eps, weights, float(agreement), rates))
    _, eps, weights, agreement, rates = max(trials, key=lambda trial: trial[0])

    usual[:2] = np.maximum(weights, 0.1)
    fitted = Fit(eps, usual.tolist(), {}, float(agreement))
    for id, found in mentions.items():
        if _is_testable(truth := said(found)):
            columns = np.vstack((rates.lifts(found), evidence.level(qualities()[id].signals)))[:, edges].T
            weights, _ = _logistic(columns[None], truth[None], voice, usual, np.array(_PRIOR_SPREAD))
            fitted.quality_weights[id] = np.maximum(weights, (0.1, 0, MAP_WEIGHT)).tolist()
    return fitted


def _is_testable(truth: Floats) -> bool:
    return bool(_LEAST_MENTIONS <= truth.sum() <= len(truth) - _LEAST_MENTIONS)


def _common_words(corpus: Corpus, counted: Bools) -> list[Mentions]:
    in_posts = (counted & (corpus.text_feature < 0))[corpus.token_text]
    commonest = np.argsort(-np.bincount(corpus.token_word[in_posts]), kind="stable")
    chosen = commonest[: _COMMON_WORDS : _COMMON_WORDS // _TESTED_WORDS].tolist()
    return [phrase_mentions(corpus, [Phrase((corpus.word_stem[word],), (word,))]) for word in chosen]


def _logistic(
    columns: Floats, truths: Floats, voice: Floats, prior: Floats, spread: Floats
) -> tuple[Floats, float]:
    """Logistic regression by Newton's method, with a normal prior: the weights and the log likelihood.

    `columns` is word by post by predictor. The words share the weights, but each has its own base rate.
    """
    rate = np.average(truths, axis=1, weights=voice)[:, None]
    centred = columns - np.average(columns, axis=1, weights=voice)[:, None]
    x, y = centred.reshape(-1, len(prior)), truths.ravel()
    offset, count = np.repeat(np.log(rate / (1 - rate)), len(voice)), np.tile(voice, len(truths))
    weights = np.zeros(len(prior))
    for _ in range(6):
        chance = (1 + np.tanh((offset + x @ weights) / 2)) / 2
        slope = x.T @ (count * (y - chance)) - (weights - prior) / spread**2
        curvature = (x.T * (count * chance * (1 - chance))) @ x + np.diag(spread**-2.0)
        weights += np.clip(np.linalg.solve(curvature, slope), -1, 1)
    odds = offset + x @ weights
    return weights, float(count @ (y * odds - np.logaddexp(0, odds)))
