"""The nearest known word to one that is found nowhere: by its spelling, or else by the multilingual model."""

import hashlib
import os
import threading
from functools import cache

import numpy as np

from engine.arrays import Floats
from engine.categories import categories
from engine.resources import home
from engine.scoring.model import Model
from engine.scoring.qualities import qualities
from engine.text.encoder import REVISION, Encoder, encoder
from engine.text.fold import has_cjk

_LEAST_COSINE = 0.8
_MOST_CITY_WORDS = 2_000
_LEAST_VOICES = 2.0
_LEAST_LETTERS_FOR_A_TYPO = 6


class Guesser:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._known: tuple[list[str], Floats] | None = None
        self._lock = threading.Lock()

    def guess(self, text: str) -> str | None:
        return _respelt(text.lower()) or self._nearest(text)

    def prepare(self) -> None:
        """Encode the known words now. That takes seconds the first time for a city, and is kept on disk."""
        if model := encoder():
            self._known_words(model)

    def _nearest(self, text: str) -> str | None:
        model = encoder()
        if model is None:
            return None
        words, vectors = self._known_words(model)
        cosines = vectors @ model.encode([text.lower()])[0]
        return words[cosines.argmax()] if cosines.max() >= _LEAST_COSINE else None

    def _known_words(self, model: Encoder) -> tuple[list[str], Floats]:
        with self._lock:
            if self._known is None:
                mapped = self._model.folder.query("SELECT id FROM category_features ORDER BY id")
                kinds = [categories()[id].label().lower() for (id,) in mapped if id in categories()]
                spoken = [
                    word for word, voices in self._model.common_words.items() if voices >= _LEAST_VOICES
                ]
                groups = (_quality_words(), kinds + self._model.spellings(spoken[:_MOST_CITY_WORDS]))
                vectors = np.concatenate([_encoded(model, group) for group in groups])
                self._known = [word for group in groups for word in group], vectors
            return self._known


def _respelt(text: str) -> str | None:
    """A quality's word that is one slip of the fingers away."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if len(text) < _LEAST_LETTERS_FOR_A_TYPO or has_cjk(text):
        return None
    alike = [word for word in _quality_words() if word[0] == text[0]]
    found = process.extractOne(text, alike, scorer=OSA.distance, score_cutoff=1)
    return found[0] if found else None


@cache
def _quality_words() -> list[str]:
    """English, where the model is at its best, and each label."""
    return [
        word
        for quality in qualities().values()
        for language, words in quality.synonyms.items()
        for word in (words if language == "en" else words[:1])
    ]


def _encoded(model: Encoder, words: list[str]) -> Floats:
    name = hashlib.sha256("\n".join([REVISION, *words]).encode()).hexdigest()[:24]
    file = home() / "meanings" / f"{name}.npy"
    if not file.is_file():
        file.parent.mkdir(exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, model.encode(words))
        draft.replace(file)
    vectors: Floats = np.load(file)
    return vectors
