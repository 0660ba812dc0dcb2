import itertools
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from assistant.reader.decoding import best_runs
from assistant.reader.examples import read_examples
from assistant.reader.reader import Reader
from benchmarks.understanding import MESSAGES, faults
from engine.base.resources import shipped


@pytest.fixture(scope="module")
def reader(demo):
    return Reader(demo)


FIRST, FURTHER = ("en", "ja", "zh", "it"), ("fi", "de", "fr", "es")


def share_right(reader, languages):
    files = [file for file in MESSAGES if file.stem in languages]
    right = [not any(faults(reader, each, file.stem)) for file in files for each in read_examples(file)]
    return sum(right) / len(right)


@pytest.mark.parametrize(("languages", "least"), [(FIRST, 0.8), (FURTHER, 0.655)])
def test_the_small_network_reads_messages_that_were_never_trained_on(reader, languages, least):
    assert share_right(reader, languages) >= least


@pytest.mark.model
@pytest.mark.parametrize(("languages", "least"), [(FIRST, 0.86), (FURTHER, 0.845)])
def test_the_large_network_reads_messages_that_were_never_trained_on(reader, monkeypatch, languages, least):
    monkeypatch.delenv("WAYWORD_MODEL")
    assert share_right(reader, languages) >= least


def test_our_weights_are_under_ten_megabytes():
    assert 0 < sum(file.stat().st_size for file in shipped("data", "reader").iterdir()) <= 10_000_000


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("from Kiasma to Oodi please", ["en"]),
        ("portami da Kiasma a Oodi", ["it"]),
        ("Kiasmaまで行きたい", ["ja"]),
        ("Kiasma", []),
    ],
)
def test_a_name_tells_no_language(reader, text, languages):
    assert list(reader.read(text).languages) == languages


@pytest.mark.parametrize("text", ["公園", "現在地", "大聖堂"])
def test_a_few_han_characters_may_be_japanese(reader, text):
    assert "ja" in (reader.read(text).languages or ["ja"])


def test_whatever_follows_the_colon_is_the_note(reader):
    [note] = reader.read("add a note at Kiasma: the ramp towards Oodi is icy, take me home").commands
    assert (note.place.words, note.words) == ("Kiasma", "the ramp towards Oodi is icy, take me home")


def test_every_token_of_any_text_is_in_exactly_one_clause(reader):
    latin = (
        "from to via no wait by 25:61 9999999 1e9 0 half hour km m 1/2 Kiasma here quiet stairs -> : , note"
    )
    others = "から まで じゃなくて 半 時間 時 分 百 〇 点 千米 从 到 不对 个半 e mezza"
    pieces = [*latin.split(), *others.split(), "½", "㍿", "ｶﾞ", "🙂", "\u0308", "\u200b", "\0", "\ud800", "²"]
    chance = random.Random(0)
    texts = [
        chance.choice(("", " ")).join(chance.choices(pieces, k=chance.randint(0, 9))) for _ in range(500)
    ]
    for text in [*texts, "Kiasma to " * 200, "一" * 2000]:
        reading = reader.read(text)
        assert reading.commands and reading.for_rasa()["commands"]
        for before, after in itertools.pairwise(reading.clauses):
            assert not any(char.isalnum() for char in text[before.end : after.start]), text
        for clause in reading.clauses:
            assert all(clause.start <= span.start < span.end <= clause.end for span in clause.spans), text


def test_what_lies_beyond_the_longest_message_is_quoted_back(reader):
    assert reader.read("la " * 260 + "no stairs").commands[-1].said.endswith("no stairs")


def test_threads_do_not_disturb_each_other(reader):
    texts = ["Kiasma to Oodi by bike", "渋谷から静かな道で", "da Oodi a Kiasma", "why?"] * 20
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(reader.read, texts)) == list(map(reader.read, texts))


def test_the_runs_are_the_best_of_all():
    chance = np.random.default_rng(0)
    for _ in range(30):
        scores, starts = chance.normal(size=(4, 3)), chance.normal(size=(4, 3))

        def worth(labels, is_first, scores=scores, starts=starts):
            is_whole = all(is_first[at] or labels[at] == labels[at - 1] for at in range(1, 4))
            paid = sum(starts[at, labels[at]] for at in range(1, 4) if is_first[at])
            return scores[range(4), labels].sum() + paid if is_whole else -np.inf

        every = itertools.product(itertools.product(range(3), repeat=4), itertools.product((0, 1), repeat=4))
        assert worth(*best_runs(scores, starts)) == pytest.approx(max(worth(*each) for each in every))


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    command = [sys.executable, "-c", "import assistant.reader.networks"]
    subprocess.run(command, env=env | {"HOME": str(tmp_path)}, check=True)
    assert not list(tmp_path.rglob("Microsoft"))
