"""How much more than elsewhere people use a word around each street."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.scoring.corpus import Corpus
from engine.scoring.mentions import Mentions
from engine.scoring.mrf import Smoother
from engine.scoring.topics import TopicModel

# A rate gets one made-up mention in so many texts, so that a rare word's few mentions do not look certain.
_PRIOR_TEXTS = 300
_LEAST_RATIO = 0.2


@dataclass(frozen=True)
class Rates:
    corpus: Corpus
    voices: Floats  # of each text
    document_voices: Floats
    topics: TopicModel
    smoother: Smoother

    def lifts(self, mentions: Mentions) -> Floats:
        """Two rows of log ratios to the city's rate: of the word itself, and of the topics that give it.

        Both are linear in the mentions until the logarithm, so a mention needs no new factorisation.
        """
        total = self.document_voices.sum()
        said = self.corpus.by_document(mentions.texts, self.voices[mentions.texts] * mentions.strengths)
        rate = np.maximum(said, 0).sum() / total
        scale = 1 / (rate + 1 / _PRIOR_TEXTS)
        own = (said - rate * self.document_voices) * scale
        expected = (self.topics.mixes @ self.topics.column(mentions.stems)) * self.document_voices
        topical = expected * (total / expected.sum()) - self.document_voices if expected.any() else expected
        topical *= rate * scale
        count = len(self.smoother.row)
        excess = self.smoother.solve(
            np.column_stack([self.corpus.onto_edges(row, count) for row in (own, topical)])
        )
        # Denials can take a ratio below zero, so the logarithm goes on as its tangent.
        floored = np.maximum(excess, np.float32(_LEAST_RATIO - 1))
        lifts: Floats = np.log1p(floored) + (excess - floored) / np.float32(_LEAST_RATIO)
        return lifts

    def support(self, mentions: Mentions) -> float:
        """How many voices speak of it."""
        return float(self.voices[mentions.texts] @ np.abs(mentions.strengths))
