"""Which texts speak of a phrase or a quality."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.scoring.corpus import Corpus, Vocabulary
from engine.scoring.qualities import phrasing, qualities
from engine.text.fold import fold, has_cjk
from engine.text.stems import languages_with
from engine.text.words import terms, words

_OTHER_SPELLING = 0.4  # a word that only shares the stem may well be another word


class Phrase(NamedTuple):
    stems: tuple[int, ...]
    words: tuple[int, ...]  # -1 for a spelling that no text has

    def spelt_so(self, corpus: Corpus, tokens: Ints) -> Bools:
        same: Bools = np.all(
            [corpus.token_word[tokens + at] == word for at, word in enumerate(self.words)], axis=0
        )
        return same


class Mentions(NamedTuple):
    """A strength of 1 affirms, and -1 denies."""

    texts: Ints
    strengths: Floats
    tokens: Ints  # where in each text
    stems: Ints  # the words, for the topic model


def phrase_mentions(corpus: Corpus, phrases: Sequence[Phrase]) -> Mentions:
    found = []
    for phrase in phrases:
        tokens = corpus.find(phrase.stems)
        exact = phrase.spelt_so(corpus, tokens)
        found.append((phrase, tokens, np.where(exact | ~exact.any(), 1, _OTHER_SPELLING)))
    return _gathered(corpus, found)


def quality_mentions(corpus: Corpus, vocabulary: Vocabulary) -> dict[str, Mentions]:
    """The posts that use each quality's words. Those of an opposite with no signals of its own deny it.

    Spellings must match, as the lists have the inflections and stems would confuse "porto" with "porta".
    The longest synonym takes a word, so "low traffic" is not also "traffic".
    """
    taken = np.arange(len(corpus.token_word)) >= corpus.first_token[corpus.post_count]
    found = defaultdict(list)
    for phrase, id in _synonyms(vocabulary) if corpus.post_count else ():
        tokens = corpus.find(phrase.stems)
        tokens = tokens[phrase.spelt_so(corpus, tokens) & ~taken[tokens]]
        taken[tokens[:, None] + np.arange(len(phrase.stems))] = True
        quality = qualities()[id]
        owner, strength = (id, 1.0) if quality.signals else (quality.opposite, -quality.posts)
        if strength and len(tokens):
            found[owner].append((phrase, tokens, np.full(len(tokens), strength)))
    return {id: _gathered(corpus, found[id]) for id, quality in qualities().items() if quality.signals}


def _synonyms(vocabulary: Vocabulary) -> list[tuple[Phrase, str]]:
    """The synonyms that the vocabulary can spell, and their qualities, longest first."""
    cjk = any(map(has_cjk, vocabulary.words))  # if not, their dictionaries need not load
    languages = languages_with(vocabulary.languages)
    misleading = {_plain(word) for kind in ("ambiguous", "generic") for word in phrasing(kind, languages)}
    ranked = []
    for quality in qualities().values():
        for synonym in dict.fromkeys(text for code in languages for text in quality.synonyms[code]):
            if (has_cjk(synonym) and not cjk) or _plain(synonym) in misleading:
                continue
            parts = terms(synonym)
            dropped = len(words(synonym)) - len(parts)
            # "Out of the sun" is not "sun". And the two cutters may differ on a word in Han alone.
            usable = parts and not any(part.negated for part in parts) and (len(parts) > 1 or not dropped)
            spellings = [[fold(part.word) for part in parts]] if usable else []
            for spelling in (*spellings, [fold(synonym)]):
                if all(word in vocabulary.words for word in spelling):
                    ids = tuple(vocabulary.words[word] for word in spelling)
                    phrase = Phrase(tuple(vocabulary.word_stem[word] for word in ids), ids)
                    ranked.append((-len(ids), dropped, phrase, quality.id))
    return [(phrase, id) for _, _, phrase, id in sorted(ranked)]


def _plain(word: str) -> str:
    """Without accents, as posts are compared: "panorámico" would find "panoramico"."""
    return word if has_cjk(word) else fold(word)


def _gathered(corpus: Corpus, found: Sequence[tuple[Phrase, Ints, Floats]]) -> Mentions:
    """One mention for each text, from where each phrase stands and how strongly it counts there."""
    tokens = np.concatenate([np.empty(0, dtype=np.int32), *(tokens for _, tokens, _ in found)])
    strengths = np.concatenate([np.empty(0), *(strengths for _, _, strengths in found)])
    strengths[corpus.token_negated[tokens]] *= -1
    texts, first, text = np.unique(corpus.text_of(tokens), return_index=True, return_inverse=True)
    stems = {phrase.stems[0] for phrase, _, each in found if len(phrase.stems) == 1 and (each > 0).all()}
    return Mentions(
        texts.astype(np.int32),
        np.clip(np.bincount(text, strengths), -1, 1).astype(np.float32),
        tokens[first],
        np.array(sorted(stems), dtype=np.int32),
    )
