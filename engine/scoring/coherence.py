"""Topics as people read them: their top words, and how well those go together."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.scoring.corpus import Corpus
from engine.scoring.model import Model

_TOP_WORDS = 10
_NEVER = 1e-12  # the chance of words that never meet, as in gensim


class Topic(NamedTuple):
    number: int
    share: float  # of the city's voices
    coherence: float
    words: list[str]


def describe_topics(model: Model) -> list[Topic]:
    """The topics that have at least two words, the most coherent first."""
    topics, corpus, voices = model.rates.topics, model.corpus, model.rates.field.document_voices
    stems = np.flatnonzero(topics.stem_row >= 0)
    if not len(stems):
        return []
    spelling = {int(corpus.word_stem[word]): word for word in model.common_words}
    shares = voices @ topics.mixes / voices.sum()
    tops = {}
    for number, chances in enumerate(topics.words.T):
        rows = np.argsort(-chances, kind="stable")[:_TOP_WORDS]
        top = stems[rows[chances[rows] > 10 * chances.min()]]  # the rest is only the prior
        if len(top) > 1:
            tops[number] = top.tolist()
    found = (
        Topic(
            number,
            float(shares[number]),
            _coherence(corpus, top),
            model.spellings([spelling[stem] for stem in top]),
        )
        for number, top in tops.items()
    )
    return sorted(found, key=lambda topic: -topic.coherence)


def _coherence(corpus: Corpus, stems: list[int]) -> float:
    uses = np.zeros((len(stems), len(corpus.document_xy)))
    for row, stem in zip(uses, stems, strict=True):
        row[corpus.text_document[corpus.text_of(corpus.find([stem]))]] = 1
    return mean_npmi(uses)


def mean_npmi(uses: Floats) -> float:
    """How much likelier than by chance two words share a document, from -1 to 1 (Röder et al. 2015).

    `uses` has a row for each word, with 1 for each document that has it.
    """
    together = uses @ uses.T / uses.shape[1] + _NEVER
    alone = uses.mean(axis=1)
    npmi = np.log(together / np.outer(alone, alone)) / -np.log(together)
    return float(npmi[np.triu_indices(len(uses), 1)].mean())
