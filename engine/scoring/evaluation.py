"""Comparing the scoring methods against a file of true values."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import WaywordError
from engine.scoring.corpus import STREET_WITHIN_M
from engine.scoring.meaning import UnknownWordError
from engine.scoring.metrics import Judge, Ranking
from engine.scoring.scorer import Scorer
from engine.streets.graph import Streets
from engine.tables import ReadOptions, Table

_RESAMPLES = 200


class Truth(NamedTuple):
    """`values` has a row of each word's true values at the edges, with NaN where there is none."""

    edges: Ints
    values: dict[str, Floats]
    notes: list[str]


class Estimate(NamedTuple):
    """A mean over words, and its 95% bootstrap interval over points."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def read_truth(file: Path, scorer: Scorer, streets: Streets, options: ReadOptions | None = None) -> Truth:
    """Columns `lat` and `lon`, and one of numbers for each word."""
    words = Table(file, ("lat", "lon"), ("id",), options=options).other_headings()
    table = Table(file, ("lat", "lon"), numbers=words, options=options)
    rows = np.array(list(table), dtype=np.float64).reshape(-1, 2 + len(words))
    edges, _ = streets.nearest(rows[:, 1::-1], within_m=STREET_WITHIN_M)
    rows, notes, values = rows[edges >= 0], [str(table.report)], {}
    if len(edges) and not len(rows):
        raise WaywordError(f"No point of {file} is near a street. Name its city with --city.")
    if far := len(edges) - len(rows):
        notes.append(f"Left out {far:,} points that lie over {STREET_WITHIN_M:.0f} m from every street.")
    for word, column in zip(words, rows[:, 2:].T, strict=True):
        if len(np.unique(column[~np.isnan(column)])) < 2:
            notes.append(f"Left out the column {word!r}: it has no two different numbers.")
            continue
        values[word] = column
        try:
            scorer.meaning(word)
        except UnknownWordError:
            notes.append(f"The city does not know {word!r}, so every method scores it as by chance.")
    if not values:
        raise WaywordError(
            f"{file} has no word to judge. After lat and lon it needs a column of numbers for each."
        )
    return Truth(edges[edges >= 0], values, notes)


def compare(scorer: Scorer, truth: Truth, methods: Sequence[str]) -> Iterator[str]:
    """A Markdown table, a line at a time. Words with a truth of 0 and 1 have AUC, and the others rho."""
    judges = {word: Judge(values[~np.isnan(values)]) for word, values in truth.values.items()}
    kinds = [kind for kind in (True, False) if any(judge.is_binary == kind for judge in judges.values())]
    headings = ["nDCG", "Precision@5", *("AUC" if binary else "Spearman's rho" for binary in kinds)]
    yield f"| Method | {' | '.join(headings)} |"
    yield "|---" * (1 + len(headings)) + "|"
    binary = np.array([judge.is_binary for judge in judges.values()])
    for method in methods:
        figures = np.array([_figures(scorer, truth, word, judges[word], method) for word in judges])
        columns = [figures[..., 0], figures[..., 1], *(figures[binary == kind, :, 2] for kind in kinds)]
        yield f"| {method} | {' | '.join(str(_estimate(column)) for column in columns)} |"


def _figures(scorer: Scorer, truth: Truth, word: str, judge: Judge, method: str) -> list[list[float]]:
    """The three measures on the points as given, then on each resample. All methods meet the same ones."""
    edges = truth.edges[~np.isnan(truth.values[word])]
    try:
        ranking = Ranking(scorer.score(word, method).scores[edges])
    except UnknownWordError:
        ranking = Ranking(np.zeros(len(edges)))
    draws = np.random.default_rng(0).integers
    samples = (
        np.bincount(draws(len(edges), size=len(edges)), minlength=len(edges)) * 1.0 for _ in range(_RESAMPLES)
    )
    measures = (judge.ndcg, judge.precision_at_5, judge.agreement)
    return [[measure(ranking, counts) for measure in measures] for counts in (np.ones(len(edges)), *samples)]


def _estimate(by_word_and_sample: Floats) -> Estimate:
    """A resample that misses all of a word's true cases takes the word's figure from the points as given."""
    means = np.where(np.isnan(by_word_and_sample), by_word_and_sample[:, :1], by_word_and_sample).mean(axis=0)
    return Estimate(means[0], *np.quantile(means[1:], (0.025, 0.975)))
