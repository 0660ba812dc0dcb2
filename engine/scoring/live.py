"""Notes as evidence. They come and go while the city is served, so they are added to a word's level on use.

A note is stored with its marks, which are the qualities and stems that it speaks of, and with its voice.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np

from engine.base.arrays import Floats
from engine.base.geo import Plane
from engine.scoring.authors import voices
from engine.scoring.corpus import Corpus
from engine.scoring.ground import Ground, Reach
from engine.scoring.qualities import find_quality, folded_phrasing, qualities
from engine.scoring.signals import MOST_CONFIDENCE
from engine.text.fold import fold, has_cjk
from engine.text.words import terms

_PLACE_M = 100  # the side of a square that counts as one place
_LONGEST_SYNONYM = 3
# Unlike posts, notes do not inform like streets elsewhere: anyone can write one, so its effect stays local.
_REACH = Reach(40, 120)
_MOST_LIFT = 2.0  # standard deviations of the word's level
_VOICES_FOR_HALF = 2.0

Heard = tuple[bytes, ...]  # for each wording, rows of (lon, lat, voice), packed so that they can key a cache


class Notes(Protocol):
    def version(self) -> int:
        """Changes whenever what `said` gives does."""

    def said(self, marks: Sequence[str]) -> tuple[Floats, Floats]:
        """The (lon, lat) of each note with all these marks, and its voice, below zero for a denial."""


class LiveEvidence:
    def __init__(self, notes: Notes, ground: Ground, plane: Plane) -> None:
        self.version = notes.version
        self._notes, self._ground, self._plane = notes, ground, plane

    def support(self, stems: Sequence[str]) -> float:
        """How many voices use all these stems."""
        return float(np.abs(self._notes.said(stems)[1]).sum())

    def heard(self, wordings: Iterable[Sequence[str]]) -> Heard:
        """The notes that have all the marks of one of the wordings."""
        found = map(self._notes.said, wordings)
        return tuple(np.column_stack(said).astype(np.float64).tobytes() for said in found if len(said[1]))

    def added(self, heard: Heard, level: Floats, trust: Floats) -> tuple[Floats, Floats]:
        """A level and its confidence, with some notes."""
        found = (np.frombuffer(each).reshape(-1, 3) for each in heard)
        # The strongest wording counts, so that a note gains nothing by using several.
        each = np.array(
            [
                self._ground.nearness_of_points(self._plane.to_xy(rows[:, :2]), rows[:, 2], _REACH)
                for rows in found
            ]
        )
        near = np.maximum(each.max(axis=0), 0) + np.minimum(each.min(axis=0), 0)
        share = near / (np.abs(near) + _VOICES_FOR_HALF)
        lift = _MOST_LIFT * (float(level.std()) or 1) * share
        return level + lift, trust + np.maximum(MOST_CONFIDENCE - trust, 0) * np.abs(share)


def quality_mark(quality: str) -> str:
    return f"#{quality}"


def marks(text: str) -> dict[str, float]:
    """1 for what a text affirms, and -1 for what it denies. The longest synonym takes a word."""
    found, at = terms(text), 0
    said = {each: -1.0 if term.negated else 1.0 for term in found for each in term.stems}
    while at < len(found):
        run, quality = found[at : at + 1], None
        for length in range(_LONGEST_SYNONYM, 0, -1):
            run = found[at : at + length]
            phrase = ("" if has_cjk(run[0].word) else " ").join(term.word for term in run)
            if fold(phrase) not in folded_phrasing("ambiguous", "generic") and (
                quality := find_quality(phrase)
            ):
                break
        # "Little traffic" denies and "a little noisy" affirms, so neither counts.
        after = found[at + len(run) :][:1] if has_cjk(run[0].word) else []
        lessened = any(fold(term.word) in folded_phrasing("lessening") for term in (*found[:at][-1:], *after))
        at += len(run)
        if quality and not lessened:
            sign = -1.0 if any(term.negated for term in run) else 1.0
            owner = quality if quality.signals else qualities()[str(quality.opposite)]
            said[quality_mark(owner.id)] = sign if owner is quality else -sign
    return said


def author_voices(lonlat: Floats, texts: Sequence[str]) -> Floats:
    """The weights of one author's notes, exactly as if they were posts."""
    squares = Plane(*lonlat[0]).to_xy(lonlat) / _PLACE_M
    corpus = Corpus._make([np.empty(0)] * len(Corpus._fields))._replace(
        text_author=np.zeros(len(texts), dtype=np.int64),
        text_document=np.unique(squares.round(), axis=0, return_inverse=True)[1].ravel(),
        text_wording=np.unique([fold(text) for text in texts], return_inverse=True)[1],
        text_feature=np.full(len(texts), -1),
    )
    return voices(corpus, np.ones(len(texts), dtype=bool))
