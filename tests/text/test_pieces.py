import random
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from benchmarks.understanding import MESSAGES
from engine.text.encoder import FILES, MODEL, REVISION
from engine.text.pieces import Pieces

TEXTS = [line for file in MESSAGES for line in file.read_text().splitlines()]
ODD = "ab e  \n\t\0▁ﬁ㍿½Ｚ…静か道ｶﾞ😀\u200d\u0301𪚥𐍈\ue000тих<s>.1İ"


def check_against_the_library(file, texts):
    ours, theirs, chance = Pieces(file), SentencePieceProcessor(model_file=str(file)), random.Random(0)
    for text in [*texts, *("".join(chance.choices(ODD, k=chance.randrange(9))) for _ in texts)]:
        cut = theirs.encode(text, out_type="offset_mapping")
        found = ours.of(text)
        ids = [id for id, _ in found]
        assert sorted(ids) == sorted(cut["ids"]), text
        if ids == cut["ids"]:  # else it is a tie, as of "." and "..." in either order
            assert [end for _, end in found] == [end for _, end in cut["offsets"]], text


def test_a_small_model_cuts_as_the_library_does(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.base.caches.cache", lambda: tmp_path)
    texts = ["a quiet street to the station", "静かな道で駅まで", "una strada tranquilla", "the quiet way"]
    options = {"vocab_size": 60, "hard_vocab_limit": False, "minloglevel": 2, "num_threads": 1}
    SentencePieceTrainer.train(sentence_iterator=iter(texts), model_prefix=str(tmp_path / "m"), **options)
    check_against_the_library(tmp_path / "m.model", [*texts, *TEXTS[::10]])


@pytest.mark.model
def test_the_multilingual_model_cuts_as_the_library_does():
    file = hf_hub_download(MODEL, FILES[1], revision=REVISION, local_files_only=True)
    check_against_the_library(Path(file), TEXTS)
