"""Telling a common noun from a name, in a language that gives both a capital."""

import re
from collections.abc import Sequence
from functools import cache

from engine.base.budget import unmetered
from engine.language.codes import Language
from engine.language.folders import read_language
from engine.osm.categories import categories
from engine.text.inflection import common_forms
from engine.text.tokens import Token, token_words

_SHORTEST_HEAD = 4  # letters, of a compound's last part


def is_common_noun(tokens: Sequence[Token], at: int, language: Language) -> bool:
    """By the word itself, or else by an article or adjective before it. Two capitals in a row are a name."""
    word, before = tokens[at].word, tokens[at - 1]
    forms, listed = (word, *common_forms(word, language)), _listed(language)
    if not listed.isdisjoint(forms):
        return True
    follows_noun = (
        before.shape == "title" and before.word not in listed and not _fits("before", before.word, language)
    )
    if follows_noun or any(each.shape == "title" for each in tokens[at + 1 : at + 2]):
        return False
    heads = (form[cut:] for form in forms for cut in range(3, len(form) - _SHORTEST_HEAD + 1))
    return (
        not listed.isdisjoint(heads)
        or _fits("form", word, language)
        or _fits("before", before.word, language)
    )


def _fits(name: str, word: str, language: Language) -> bool:
    pattern = read_language(language, "screening").get("nouns", {}).get(name)
    return bool(pattern and re.fullmatch(pattern, word, re.VERBOSE))


@cache
@unmetered()
def _listed(language: Language) -> frozenset[str]:
    """The words of that language's categories, qualities, searches and kinds of note."""
    texts = [name for each in categories().values() for name in each.names.get(language, ())]
    texts += [word for words in read_language(language, "qualities").values() for word in words]
    texts += [
        text
        for kind in read_language(language, "notes").values()
        for text in (kind.get("words", ""), *kind.get("examples", ()))
    ]
    texts += [
        text
        for name in ("needs", "items")
        for text in read_language(language, "finding").get(name, {}).values()
    ]
    return frozenset(token_words(" ".join(texts)))
