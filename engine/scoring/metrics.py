"""How well scores agree with the truth. Tied scores count as if their order were drawn by lot."""

import numpy as np

from engine.arrays import Floats


def ranks(values: Floats) -> Floats:
    """From 0, with tied values at the middle of their ranks."""
    _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
    middles: Floats = np.cumsum(counts) - (counts + 1) / 2
    return middles[group]


def auc(truth: Floats, scores: Floats) -> float:
    """The chance that a true case outscores a false one."""
    true = truth > 0
    trues, falses = int(true.sum()), int((~true).sum())
    if not trues or not falses:
        return np.nan
    return float((ranks(scores)[true].sum() - trues * (trues - 1) / 2) / (trues * falses))


def spearman(truth: Floats, scores: Floats) -> float:
    """Zero for scores that are all the same."""
    a, b = (ranks(values) - (len(values) - 1) / 2 for values in (truth, scores))
    return float(a @ b / np.sqrt((a @ a) * (b @ b))) if a.any() and b.any() else 0.0


def ndcg(relevance: Floats, scores: Floats) -> float:
    gains = 2.0**relevance - 1
    discounts = 1 / np.log2(np.arange(len(gains)) + 2)
    ideal = np.sort(gains)[::-1] @ discounts
    return float(_best_first(gains, scores) @ discounts / ideal) if ideal else np.nan


def precision_at(count: int, relevant: Floats, scores: Floats) -> float:
    return float(_best_first(relevant, scores)[:count].mean())


def _best_first(values: Floats, scores: Floats) -> Floats:
    _, group, counts = np.unique(-scores, return_inverse=True, return_counts=True)
    return np.repeat(np.bincount(group, values) / counts, counts)
