import itertools
from collections import Counter
from math import lgamma

import numpy as np
import pytest
from scipy import sparse

from engine.base.strips import strips
from engine.scoring.lda import ALPHA, BETA, Sampler
from engine.scoring.meanshift import mean_shift
from engine.scoring.metrics import Judge, Ranking
from engine.scoring.mrf import factorise, laplacian, printed_laplacian
from engine.scoring.nearby import decay, decayed_sums
from engine.scoring.ranks import percentiles


@pytest.mark.parametrize("seed", range(3))
def test_mean_shift_gives_the_clusters_of_scikit_learn(seed):
    from sklearn.cluster import MeanShift

    random = np.random.default_rng(seed)
    xy = random.uniform(-400, 400, (12, 2))[random.integers(12, size=150)] + random.normal(0, 25, (150, 2))
    theirs = MeanShift(bandwidth=50, bin_seeding=True).fit(xy)
    centres, labels = mean_shift(xy, 50)
    assert centres == pytest.approx(theirs.cluster_centers_)
    assert labels.tolist() == theirs.labels_.tolist()


def test_decayed_sums_match_the_plain_formula_even_far_from_the_centre():
    random = np.random.default_rng(0)
    points, sites = (random.uniform(-300, 300, (count, 2)) + np.array([9e6, -4e6]) for count in (400, 60))
    masses, index = random.random(60), strips(points)
    plain = decay(np.linalg.norm(points[:, None] - sites, axis=2), 30, 140) @ masses
    assert decayed_sums(index, sites, masses, 30.0, 140.0) == pytest.approx(plain[index.source])


def test_the_sampler_draws_from_the_exact_posterior():
    """Three tokens and 18 topics, which is more than one vector holds."""
    documents, words, topics = np.array([0, 0, 1]), np.array([0, 1, 1]), 18

    def pattern(state):
        return state[0] == state[1], state[1] == state[2], state[0] == state[2]

    exact = Counter()
    for state in itertools.product(range(topics), repeat=3):
        terms = [(zip(documents, state, strict=True), ALPHA, 1), (zip(words, state, strict=True), BETA, 1)]
        terms.append((state, 2 * BETA, -1))
        exact[pattern(state)] += np.exp(
            sum(
                sign * (lgamma(n + prior) - lgamma(prior))
                for items, prior, sign in terms
                for n in Counter(items).values()
            )
        )
    sampler, drawn, used = Sampler(documents, words, np.ones(3), (2, 2), topics, seed=1), Counter(), Counter()
    for _ in range(4000):
        for block in sampler._blocks:  # one at a time: two at once see each other's topic totals late
            sampler._totals += sampler._sample(block, sampler._random.integers(2**63, dtype=np.uint64))
        by_token = {(d, w): z for block in sampler._blocks for d, w, _, z in zip(*block, strict=True)}
        state = [by_token[token] for token in zip(documents, words, strict=True)]
        drawn[pattern(state)] += 1
        used.update(state)
    for key, weight in exact.items():
        assert drawn[key] / 4000 == pytest.approx(weight / exact.total(), abs=0.025)
    assert sorted(used) == list(range(topics))
    assert max(used.values()) < 1.6 * min(used.values())


def two_subjects(seed, weights=None):
    random = np.random.default_rng(0)
    documents = np.repeat(np.arange(300), 80)
    words = random.integers(10, size=len(documents)) + 10 * (documents % 2)
    words[:40] += 10  # the first document is half of each
    sampler = Sampler(
        documents, words, np.ones(len(words)) if weights is None else weights, (300, 20), 2, seed
    )
    sampler.sweep(30)
    return sampler.estimate()


def test_the_sampler_finds_planted_topics_and_repeats_itself_on_two_threads():
    found = two_subjects(seed=3)
    assert sorted(found.words[:10].sum(axis=0)) == pytest.approx([0, 1], abs=0.01)
    assert np.array_equal(found.mixes, two_subjects(seed=3).mixes)


def test_weights_count_in_a_documents_mix():
    weights = np.ones(300 * 80)
    weights[:40] = 3
    assert sorted(two_subjects(3).mixes[0]) == pytest.approx([0.5, 0.5], abs=0.02)
    assert sorted(two_subjects(3, weights).mixes[0]) == pytest.approx([0.25, 0.75], abs=0.02)


def test_the_solve_gives_the_mean_of_the_papers_gibbs_update(town):
    streets, random = town.city.streets, np.random.default_rng(0)
    gamma, psi = random.integers(3, size=len(streets)) * 100.0, random.random((len(streets), 2))
    links = printed_laplacian(streets, by_size=True)
    eta = factorise(links, 45, gamma + 1).solve(gamma[:, None] * psi + 0.01).T
    similarity = sparse.diags_array(links.diagonal()) - links
    mean = (gamma[:, None] * psi + 45 * similarity @ eta + 0.01) / (gamma + 45 * links.diagonal() + 1)[
        :, None
    ]
    assert eta == pytest.approx(mean, rel=1e-4)
    assert set(similarity.data.round(2)) - {0} == {1, 0.6}  # primary against residential


def test_smoothing_keeps_a_constant(town):
    anchor = np.linspace(0.01, 5, len(town.city.streets))
    solved = factorise(laplacian(town.city.streets), 64, anchor).solve(np.column_stack((anchor, 2 * anchor)))
    assert solved == pytest.approx(np.array([[1], [2]]) * np.ones_like(anchor), rel=1e-3)


def test_percentiles_go_by_length_and_share_ties():
    scores = percentiles(np.array([5, 1, 1, 9], dtype=np.float32), np.array([10.0, 30, 10, 50]))
    assert scores == pytest.approx([0.45, 0.2, 0.2, 0.75])
    assert percentiles(np.zeros(3, dtype=np.float32), np.ones(3)).tolist() == [0.5] * 3


def test_metrics_match_the_libraries_on_a_resample_with_ties():
    from scipy.stats import spearmanr
    from sklearn.metrics import ndcg_score, roc_auc_score

    random = np.random.default_rng(0)
    graded, counts = (
        random.integers(9, size=80) * 1.0,
        np.bincount(random.integers(80, size=80), minlength=80),
    )
    scores, binary = graded + random.integers(6, size=80), (graded > 5) * 1.0
    ranking, rows = Ranking(scores), np.repeat(np.arange(80), counts)
    assert Judge(graded).agreement(ranking, counts) == pytest.approx(spearmanr(graded[rows], scores[rows])[0])
    assert Judge(binary).agreement(ranking, counts) == pytest.approx(
        roc_auc_score(binary[rows], scores[rows])
    )
    assert Judge(binary).ndcg(ranking, counts) == pytest.approx(ndcg_score([binary[rows]], [scores[rows]]))
    truth, tied = np.array([1.0, 1, 0, 0, 1, 0, 0, 0]), Ranking(np.array([9, 8, 7, 6, 1, 1, 1, 1]))
    assert Judge(truth).precision_at_5(tied, np.ones(8)) == pytest.approx(2.25 / 5)
