"""What a note's spelling tells: its words, the kinds' keywords among them, and marks of junk.

Japanese and Chinese are read character by character, which needs no dictionary and misses no compound.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from engine.base.arrays import Floats
from engine.language.codes import Language
from engine.language.folders import read_languages
from engine.notes.kinds import kinds
from engine.text.fold import fold
from engine.text.inflection import Vocabulary
from engine.text.phrases import Phrases, expanded
from engine.text.stems import inflected, stem
from engine.text.tokens import Token, token_words, tokenize
from engine.text.words import language_apart

_FEWEST_LETTERS = 3


def features(text: str) -> list[str]:
    """Stems, pairs of neighbouring stems or characters, and each longer word's first letters."""
    words = [word for word in token_words(text) if word.isalpha() or word in "%!?$"]
    stems = [stem(word) for word in words]
    return [*stems, *map(" ".join, pairwise(stems)), *(f"{word[:4]}-" for word in words if len(word) > 4)]


def keyword_counts(text: str) -> Floats:
    """How many of each kind's words the text has. The longest wins, so a "car park" is no "park"."""
    counts = np.zeros(len(kinds()))
    for owners in {tuple(match.values) for match in _keywords().find(_as_listed(text))}:
        columns = list({column for _, column in owners})
        counts[columns] += 1 / len(columns)
    return counts


def has_no_words(text: str) -> bool:
    letters = {letter for letter in fold(text) if letter.isalpha()}
    return len(letters) < (_FEWEST_LETTERS if all(map(str.isascii, letters)) else 2)


def _as_listed(text: str) -> list[Token]:
    """Its tokens, with the dictionary's form of those that are inflected keywords."""
    tokens, language = tokenize(text), language_apart(text)
    if not language:
        return tokens
    taken = {at for match in _keywords().find(tokens) for at in range(match.first, match.stop)}
    forms = (
        [] if at in taken else _vocabulary().listed_as(each.word, [language])
        for at, each in enumerate(tokens)
    )
    return [each._replace(word=own[0]) if own else each for each, own in zip(tokens, forms, strict=True)]


def _listed() -> Iterator[tuple[str, Language, tuple[str, int]]]:
    for language, table in read_languages("notes").items():
        for column, id in enumerate(kinds()):
            yield from (
                (word, language, (word, column)) for word in expanded(table.get(id, {}).get("words", ""))
            )


@cache
def _keywords() -> Phrases[tuple[str, int]]:
    """Each with the form that is listed, and its kind's column. Stems would confuse too much."""
    return Phrases(inflected(_listed(), "plural", "gender"))


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary((fold(word), language) for word, language, _ in _listed())
