"""The one path from a word to a score and a confidence for every street."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, weighted_mean
from engine.base.budget import check, loaded_once
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.base.patchwork import ByEdge, Patchwork
from engine.language.codes import Language
from engine.scoring.evidence import LITTLE_CONFIDENCE, Evidence, Street, best_streets, gather_evidence
from engine.scoring.geometry import HILLY, SHADY, Geometry
from engine.scoring.live import Heard, Notes
from engine.scoring.meaning import Meaning, Part, Reader
from engine.scoring.methods import DEFAULT, METHODS
from engine.scoring.model import Levels, Model
from engine.scoring.ranks import Ranks
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets

if TYPE_CHECKING:
    from engine.scoring.topic_methods import PaperMethods

CACHE_BYTES = 128_000_000
_MOST_CACHED_WORDS = 1_000
_MOST_CACHED_SCORES = 48


class WordScore(NamedTuple):
    """`scores` is each edge's percentile in the city, by length, or the share that `Geometry` gives it.

    The arrays are shared: do not write to them. The patchworks give some edges without scoring all.

    `word` is a built-in quality's id, or else the words as given. If they were not known, `read_as` is
    the nearest that was, which too may be a quality's id.
    """

    word: str
    read_as: str | None
    patchwork: Patchwork
    confidence_patchwork: Patchwork
    are_shares: bool = False

    @property
    def scores(self) -> Floats:
        return self.patchwork.whole()

    @property
    def confidence(self) -> Floats:
        return self.confidence_patchwork.whole()


class Scorer:
    """Safe to share between threads."""

    def __init__(
        self,
        folder: CityFolder,
        streets: Streets,
        notes: Notes | None = None,
        in_known_words: Callable[[str], str] = str,
    ) -> None:
        self._in_known_words = in_known_words
        self.model = Model(folder, notes)
        self.geometry = Geometry(folder)
        self._version = 0  # of the notes, when the cache of meanings was last emptied
        self._streets, self._ranks = streets, Ranks(self.model.weights.edge_m)
        self._reader = Reader(self.model)
        self._meaning = lru_cache(maxsize=_MOST_CACHED_WORDS)(self._reader.read)
        room = min(max(CACHE_BYTES // (8 * len(streets)), 4), _MOST_CACHED_SCORES)
        self._heard = lru_cache(maxsize=_MOST_CACHED_WORDS)(self._read_notes)
        self._scores = lru_cache(maxsize=room)(self._compute)

    def meaning(self, word: str) -> Meaning:
        return self._meaning(self._in_known_words(word))

    def score(self, word: str, method: str = DEFAULT, time: datetime | None = None) -> WordScore:
        """At a `time` in the city's zone, or else at no hour in particular.

        Raises UnknownWordError if nothing in the city is near the word's meaning.
        """
        if method not in METHODS:
            raise WaywordError(f"{method[:40]!r} is not a method. Choose from {', '.join(METHODS)}.")
        version = self.model.live.version() if self.model.live else 0
        if version != self._version:
            self._version = version
            self._meaning.cache_clear()
            self._heard.cache_clear()
        meaning = self.meaning(word)
        slots = tuple(time and self.model.slot(concept, time) for concept, _ in meaning.parts)
        # Scores are kept by the notes that went into them, so a note costs no other word its scores.
        notes = self._heard(meaning.parts, version)
        return WordScore(meaning.word, meaning.read_as, *self._scores(meaning.parts, slots, method, notes))

    def evidence(
        self, word: str, edges: Ints | Sequence[int], language: Language = "en", time: datetime | None = None
    ) -> Evidence:
        """What earned these edges their score. They may be a route's or one street's."""
        found = self.score(word, time=time)
        edges = np.unique(np.asarray(edges, dtype=np.int64))
        parts = self.meaning(word).parts
        return gather_evidence(
            self.model, self._streets, parts, found.patchwork, found.confidence_patchwork, edges, language
        )

    def has_little_data(self, word: str, edges: Ints, metres: Floats, time: datetime | None = None) -> bool:
        """Whether the word's score is little more than a guess along so many metres of each edge."""
        confidence = self.score(word, time=time).confidence_patchwork.take(edges)
        return weighted_mean(confidence, metres) < LITTLE_CONFIDENCE

    def share_of(self, word: str) -> Literal["sun", "shade", "slope"] | None:
        """What geometry measures for the word at an hour, if that is all that it means."""
        parts = self.meaning(word).parts
        quality = self.geometry.quality_of(parts[0]) if len(parts) == 1 else None
        if quality == SHADY and self.geometry.sun:
            return "sun" if parts[0].negated else "shade"
        return "slope" if quality == HILLY and self.geometry.terrain else None

    def shown(self, word: str) -> Bools | bool:
        """The edges that belong on the word's map."""
        return ~self.geometry.underground if self.share_of(word) in ("sun", "shade") else True

    def best_streets(
        self,
        word: str,
        count: int = 5,
        language: Language = "en",
        *,
        least: bool = False,
        near: Place | None = None,
        within_m: float = 1000,
        time: datetime | None = None,
    ) -> list[Street]:
        """The named streets most like the word, from different places; none if there is no evidence."""
        found = self.score(word, time=time)
        confidence = found.confidence * self.shown(word)
        around = (self._streets.plane.xy(near), within_m) if near else None
        return best_streets(self._streets, found.scores, confidence, count, language, least, around)

    def prepare(self) -> None:
        """Load now what would make the first unusual word slow."""
        self.score("bookshops")
        self._reader.guesser.prepare()

    def forget(self) -> None:
        """Empty the caches of words."""
        self._meaning.cache_clear()
        self._scores.cache_clear()

    @loaded_once
    def _paper(self) -> "PaperMethods":
        from engine.scoring.topic_methods import PaperMethods

        return PaperMethods(self.model, self._streets)

    def _read_notes(self, parts: tuple[Part, ...], _version: int) -> tuple[Heard, ...]:
        """With the version in the key, a thread that read earlier notes cannot leave its result behind."""
        return tuple(self.model.heard(concept) for concept, _ in parts)

    def _compute(
        self,
        parts: tuple[Part, ...],
        slots: tuple[datetime | None, ...],
        method: str,
        notes: tuple[Heard, ...],
    ) -> tuple[Patchwork, Patchwork, bool]:
        check()
        scores: list[ByEdge] = []
        confidences: list[ByEdge] = []
        for part, time, heard in zip(parts, slots, notes, strict=True):
            if shares := self.geometry.shares(part, time) if method == DEFAULT else None:
                score, confidence = Levels.of(*shares)
            else:
                level, confidence = (
                    self.model.levels(part.concept, time, heard)
                    if method == DEFAULT
                    else Levels.of(*self._paper.level(part.concept, method))
                )
                score = self._ranks.of(_negated(level) if part.negated else level)
            scores.append(score)
            confidences.append(confidence)
        if len(parts) > 1:
            score = self._ranks.of(_joined(np.multiply, scores))
            confidence, shares = _joined(np.minimum, confidences), None
        count = len(self._streets)
        return Patchwork(count, score), Patchwork(count, confidence), shares is not None


def _negated(level: ByEdge) -> ByEdge:
    return lambda edges: -level(edges)


def _joined(join: np.ufunc, parts: list[ByEdge]) -> ByEdge:
    return lambda edges: join.reduce([part(edges) for part in parts])
