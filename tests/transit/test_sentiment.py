import csv
import json

import numpy as np
import pytest
from scipy import sparse

from engine.transit.messages.opinions import SENTIMENTS
from engine.transit.messages.sentiment.delta_tfidf import delta_idf
from engine.transit.messages.sentiment.trained import figures
from tests.transit.labelled import labelled


def macro_f1(news):
    messages = [each for name in "ab" for each in labelled(name) if each.sentiment]
    guesses = news.sentiments([each.text for each in messages])
    truth = [each.sentiment for each in messages]
    return figures(
        *(np.array([SENTIMENTS.index(name) for name in names]) for names in (truth, guesses))
    ).macro_f1


def test_the_word_lists_alone(town):
    assert macro_f1(town.news) > 0.75
    texts = ["not clean at all", "not bad", "快適じゃない", "不舒服", "lento ma comodo e pulito", ""]
    assert town.news.sentiments(texts) == [
        "negative",
        "positive",
        "negative",
        "negative",
        "positive",
        "neutral",
    ]


@pytest.mark.model
def test_with_the_model(town, monkeypatch):
    monkeypatch.delenv("WAYWORD_MODEL")
    assert macro_f1(town.news) > 0.8


def test_delta_idf():
    counts = sparse.csr_matrix([[2, 1, 0], [1, 1, 0], [0, 1, 0], [0, 1, 0]])
    assert delta_idf(counts, np.array([True, True, False, False])) == pytest.approx(
        [np.log2(0.5 / 2.5), 0, 0]
    )


@pytest.mark.parametrize("method", ["linear", "paper"])
def test_training(town, town_dir, tmp_path, wayword, method):
    """In Estonian, of which the default knows nothing."""
    words = {"NEG": "vilets", "Neutral": "sõiduplaan", "1": "vahva"}
    with (tmp_path / "labels.csv").open("w", newline="") as file:
        rows = [(f"{word} tramm {number}", label) for label, word in words.items() for number in range(12)]
        csv.writer(file, delimiter=";").writerows([("Tweet", "Label"), *rows, rows[0], ("hmm", "mixed")])
    command = ["transit", "train", "--city", town_dir]
    status, report, _ = wayword(*command, tmp_path / "labels.csv", "--method", method)
    assert (
        status == 0 and "36 rows used, 2 skipped" in report and "cross-validation: macro F1 1.000" in report
    )
    assert town.news.sentiments([f"{word} buss" for word in words.values()]) == list(SENTIMENTS)
    assert wayword(*command, "--reset")[0] == 0
    assert (
        json.loads(wayword("transit", "read", "--city", town_dir, "vilets buss")[1])["sentiment"] == "neutral"
    )


def test_too_few_labels(town, town_dir, tmp_path, wayword):
    (tmp_path / "labels.csv").write_text("text,sentiment\ngood,positive\n")
    status, _, error = wayword("transit", "train", "--city", town_dir, tmp_path / "labels.csv")
    assert status == 2 and "0 negative" in error
