"""The forms of a word, each in its own language. `stemming` and `endings` in text.yml have the rules."""

import re
import threading
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

import Stemmer

from engine.language.codes import LANGUAGES, Language
from engine.language.folders import read_language, read_languages
from engine.text.fold import fold, has_cjk

T = TypeVar("T")

BOUND = "-"  # ends a short stem that is no word, so that "pasta" is not "past"
_SHORT = 4  # letters; longer stems that two languages share are mostly akin, as in "moderno" and "modern"
_LOCK = threading.Lock()  # A stemmer keeps state between calls.


class _Stemming(NamedTuple):
    stemmer: Any
    spelling: re.Pattern[str]
    is_bound: bool
    unstemmed: list[str]


class Apart(NamedTuple):
    stemmer: Any
    telling: re.Pattern[str]


@lru_cache(maxsize=1 << 18)
def stem(word: str, language: Language | None = None) -> str:
    """The stem in `language`, if the word is spelt like one of its own, or else as its spelling tells."""
    word = fold(word)
    fitting = {code: rules for code, rules in _stemmings().items() if rules.spelling.fullmatch(word)}
    if len(word) < _SHORT or not fitting:
        return word
    if language not in fitting:
        found = [stem(word, code) for code in fitting]
        return word if word in found else min(found, key=len)
    rules = fitting[language]
    with _LOCK:
        cut: str = word if word in rules.unstemmed else rules.stemmer.stemWord(word)
    if rules.is_bound:
        return cut + BOUND * (len(cut) <= _SHORT)
    is_loan = cut == word[:-1] and len(fitting) == 1 and not rules.spelling.fullmatch(cut)  # "pizzas"
    return stem(cut) if is_loan else cut


@lru_cache(maxsize=1 << 16)
def own_stem(word: str, language: Language) -> str:
    """In one of `stemmed_apart`. It bears the language's code, so that it matches no text in another."""
    with _LOCK:
        return f"{fold(stemmed_apart()[language].stemmer.stemWord(word.lower()))}{BOUND}{language}"


@cache
def stemmed_apart() -> dict[Language, Apart]:
    """The languages whose words no spelling tells from others, so that only a whole text shows them."""
    return {
        code: Apart(Stemmer.Stemmer(code, 0), re.compile(rules["telling"]))
        for code, table in read_languages("text").items()
        if "telling" in (rules := table.get("stemming", {}))
    }


def languages_with(apart: Collection[Language]) -> list[Language]:
    """Those whose words count in texts that are known to be in only these of `stemmed_apart`."""
    return [code for code in LANGUAGES if code in apart or code not in stemmed_apart()]


def stemmings(words: Iterable[str], apart: Collection[Language] = LANGUAGES) -> list[tuple[str, ...]]:
    """The words' stems as each language has them, for words too few to show their language."""
    by_word = (
        [stem(word, language) for language in (None, *_stemmings())]
        + [stem(word) if has_cjk(word) else own_stem(word, code) for code in stemmed_apart() if code in apart]
        for word in words
    )
    return list(dict.fromkeys(zip(*by_word, strict=True)))


def inflected(listed: Iterable[tuple[str, Language, T]], *tables: str) -> Iterator[tuple[str, T]]:
    """Each phrase with its value, and then its other forms by these tables of `endings`, unless listed."""
    phrases = [(fold(phrase), phrase, language, value) for phrase, language, value in listed]
    yield from ((phrase, value) for _, phrase, _, value in phrases)
    known = {folded for folded, *_ in phrases}
    for folded, _, language, value in phrases:
        for one, other in endings(language, *tables):
            if folded.endswith(one) and (form := folded.removesuffix(one) + other) not in known:
                yield form, value


@cache
def endings(language: Language, *tables: str) -> list[tuple[str, str]]:
    """Each ending of a word as it is listed, with one that it may have instead."""
    listed = read_language(language, "text").get("endings", {})
    pairs = (pair for table in tables for pair in listed.get(table, {}).items())
    return [(one, other) for one, others in pairs for other in others.split(", ")]


@cache
def _stemmings() -> dict[Language, _Stemming]:
    return {
        code: _Stemming(
            Stemmer.Stemmer(code, 0),
            re.compile(rules["spelling"]),
            rules.get("bound", False),
            rules.get("unstemmed", "").split(),
        )
        for code, table in read_languages("text").items()
        if "spelling" in (rules := table.get("stemming", {}))
    }
