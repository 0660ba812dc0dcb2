"""Of a list of known words, those nearest in meaning to another, by the multilingual model."""

import threading
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.budget import check, unmetered
from engine.text.encoder import Encoder, encoder

# The model puts every word that it does not know near the same spot, the mean of all words.
_LEAST_DISTINCT = 0.65


class _Encoded(NamedTuple):
    words: list[str]
    groups: list[Floats]  # the words' vectors, as they are mapped from the disk
    mean: Floats
    lengths: Floats  # of what is left of each without the mean


class KnownWords:
    """`groups` gives the words, in lists whose vectors are kept on disk. Safe to share between threads."""

    def __init__(self, groups: Callable[[], list[list[str]]]) -> None:
        self._groups = groups
        self._encoded: _Encoded | None = None
        self._lock = threading.Lock()

    def prepare(self) -> None:
        """Encode the words now. That takes seconds the first time."""
        if model := encoder():
            self._encode(model)

    def nearest(self, text: str, least_cosine: float) -> list[str]:
        """The nearest first. There are none without the model."""
        model = encoder()
        if model is None:
            return []
        check()
        known = self._encode(model)
        [vector] = model.encode([text])
        rest = vector - (vector @ known.mean) * known.mean
        if (length := np.linalg.norm(rest)) < _LEAST_DISTINCT:
            return []
        # `rest` has nothing of the mean, so the words' share of that adds nothing to these products.
        cosines = np.concatenate([group @ rest for group in known.groups]) / (length * known.lengths)
        close = np.flatnonzero((cosines >= least_cosine) & (known.lengths >= _LEAST_DISTINCT))
        return [known.words[row] for row in close[np.argsort(-cosines[close], kind="stable")]]

    @unmetered()
    def _encode(self, model: Encoder) -> _Encoded:
        with self._lock:
            if self._encoded is None:
                listed = self._groups()
                groups = [model.encode_once(words) for words in listed]
                total = np.sum([group.sum(axis=0) for group in groups], axis=0)
                mean = total / np.linalg.norm(total)
                shares = np.concatenate([group @ mean for group in groups])
                lengths = np.sqrt(np.maximum(1 - shares**2, 1e-12))
                self._encoded = _Encoded([word for words in listed for word in words], groups, mean, lengths)
            return self._encoded
