"""A message as the networks take it: a row of numbers for each token."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import get_args
from zlib import crc32

import numpy as np

from engine.base.arrays import Ints
from engine.language.folders import read_languages
from engine.scoring.qualities import qualities
from engine.text.encoder import Encoder
from engine.text.phrases import Phrases
from engine.text.tokens import UNSPACED, Shape, Token

MOST_TOKENS = 250  # no request is this long, and the work must stay bounded
BUCKETS = 2**15
CLUE_VALUES = 256
_MOST_PIECES = 400
_SHAPES = get_args(Shape)
# Each clue has its own range of values.
_NAME, _SPACED, _KIND, _IN_PIECE, _QUALITY = 10, 14, 16, 18, 24


def clues(tokens: Sequence[Token], names: Sequence[tuple[int, int]], sorts: Sequence[str]) -> Ints:
    """Each token's shape, and whether it is in one of the city's `names`, a kind of place or a quality."""
    rows = np.tile([0, _NAME, _SPACED, _KIND, _QUALITY], (len(tokens), 1))
    for at, token in enumerate(tokens):
        rows[at, 0] = _SHAPES.index(token.shape)
        rows[at, 1] += next(
            (1 + (token.start > start) for start, end in names if start <= token.start < end), 0
        )
        rows[at, 2] += at > 0 and token.start > tokens[at - 1].end
    for match in _listed().find(tokens):
        rows[match.first : match.stop, 3] += "" in match.values
        rows[match.first : match.stop, 4] += next(
            (1 + sorts.index(id) for id in match.values if id in sorts), 0
        )
    return rows


def listed_words(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """The kinds and qualities that are written without spaces, by their characters."""
    return [
        (match.start, match.end) for match in _listed().find(tokens) if tokens[match.first].shape in UNSPACED
    ]


def grams(tokens: Sequence[Token]) -> Ints:
    """For the network that has no base model: hashes of each word, its parts, and its pair with the next."""
    words = [token.word for token in tokens]
    return np.array(
        [(*_grams(word), _hash(f"{word} {then}")) for word, then in zip(words, [*words[1:], ""], strict=True)]
    )


def pieces(encoder: Encoder, text: str, tokens: Sequence[Token]) -> tuple[Ints, Ints, Ints]:
    """The base model's ids; then for each token the index of its piece, and as a clue its place in that."""
    lowered = text.lower() if text.isupper() else text
    ids, ends = encoder.pieces(lowered if len(lowered) == len(text) else text, _MOST_PIECES)
    first = [min(bisect_right(ends, token.start), len(ids) - 1) for token in tokens]
    within = [min(first[:at][-4:].count(piece), 3) for at, piece in enumerate(first)]
    return np.array(ids), np.array(first), _IN_PIECE + np.array(within)


@lru_cache(maxsize=50_000)
def _grams(word: str) -> tuple[int, ...]:
    word = "0" * min(len(word), 4) if word.isdecimal() else word
    parts = (
        word,
        f"<{word[:2]}",
        f"<{word[:3]}",
        f"<{word[:5]}",
        f"{word[-2:]}>",
        f"{word[-4:]}>",
        word[1:4],
    )
    return tuple(_hash(f"{at}{part}") for at, part in enumerate(parts))


def _hash(text: str) -> int:
    return crc32(text.encode(errors="replace")) % BUCKETS


@cache
def _listed() -> Phrases[str]:
    """The words for each quality, by its id, and those for kinds of place, by no id."""
    wishes = [
        (word, id) for id, each in qualities().items() for words in each.synonyms.values() for word in words
    ]
    kinds = [
        (word, "")
        for table in read_languages("categories").values()
        for words in table.values()
        for word in words.split(", ")
    ]
    return Phrases(names=[*wishes, *kinds])
