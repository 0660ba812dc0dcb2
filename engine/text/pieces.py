"""A SentencePiece unigram model, with its vocabulary mapped from the cache folder.

The library's own processor takes half a second to load the multilingual model's 250,000 pieces, and 55 MB of
each worker. Here it only normalises the text.
"""

import math
import re
from functools import lru_cache
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceNormalizer, SentencePieceProcessor

from engine.base.caches import made_once

UNKNOWN = 0
_WORD = re.compile("▁[^▁]*")  # no piece reaches across a space
_UNKNOWN_PENALTY = 10


class Pieces:
    """Safe to share between threads."""

    def __init__(self, file: Path) -> None:
        folder = made_once("pieces", file.read_bytes(), lambda folder: _unpack(file, folder))
        self._normaliser = SentencePieceNormalizer(
            model_file=str(folder / "normaliser.model"),
            add_dummy_prefix=True,
            escape_whitespaces=True,
            remove_extra_whitespaces=True,
        )
        self._texts, self._ids, self._scores = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in ("texts", "ids", "scores")
        )
        self._longest = self._texts.itemsize // 4
        self._unknown_score = float(self._scores.min()) - _UNKNOWN_PENALTY
        self._cut = lru_cache(maxsize=4096)(self._likeliest)

    def of(self, text: str) -> list[tuple[int, int]]:
        """Each piece's id, and where in the text it ends."""
        normal, origins = self._normaliser.normalize(text, with_offsets=True)
        words = _WORD.finditer(normal.replace("\0", "\1"))  # numpy drops a last NUL, and no piece has either
        return [(id, origins[word.start() + end]) for word in words for id, end in self._cut(word[0])]

    def _likeliest(self, word: str) -> tuple[tuple[int, int], ...]:
        """By Viterbi's algorithm. A run of characters that no piece has is one unknown piece."""
        best = [(0.0, 0, UNKNOWN)] + [(-math.inf, 0, UNKNOWN)] * len(word)  # by end: score, start and id
        for start, end, id, score in self._candidates(word):
            if (total := best[start][0] + score) > best[end][0]:
                best[end] = total, start, id
        found: list[tuple[int, int]] = []
        end = len(word)
        while end:
            _, start, id = best[end]
            if id != UNKNOWN or not found or found[-1][0] != UNKNOWN:
                found.append((id, end))
            end = start
        return tuple(reversed(found))

    def _candidates(self, word: str) -> list[tuple[int, int, int, float]]:
        """The start, end, id and score of each piece within the word, in the order of their starts."""
        spans = [
            (start, end)
            for start in range(len(word))
            for end in range(start + 1, min(start + self._longest, len(word)) + 1)
        ]
        texts = np.array([word[start:end] for start, end in spans], self._texts.dtype)
        rows = self._texts.searchsorted(texts).clip(max=len(self._texts) - 1)
        known = np.flatnonzero(self._texts[rows] == texts)
        found = zip(
            known.tolist(), self._ids[rows[known]].tolist(), self._scores[rows[known]].tolist(), strict=True
        )
        unknown = [(at, at + 1, UNKNOWN, self._unknown_score) for at in range(len(word))]
        return sorted([*((*spans[at], id, score) for at, id, score in found), *unknown])


def _unpack(file: Path, folder: Path) -> None:
    from sentencepiece.sentencepiece_model_pb2 import ModelProto

    model = ModelProto.FromString(SentencePieceProcessor(model_file=str(file)).serialized_model_proto())
    rows = sorted(
        (each.piece, id, each.score) for id, each in enumerate(model.pieces) if each.type == each.NORMAL
    )
    for name, column in zip(("texts", "ids", "scores"), zip(*rows, strict=True), strict=True):
        np.save(folder / f"{name}.npy", np.array(column))
    del model.pieces[:]
    (folder / "normaliser.model").write_bytes(model.SerializeToString())
