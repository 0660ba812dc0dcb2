"""Whole words and their stems, as scoring counts them: a layer on the one tokeniser.

Scoring counts and shows words that no list has, and a single Japanese or Chinese character is no word.
So here alone their runs are cut by a dictionary: Japanese with fugashi, and Chinese with jieba.
"""

import threading
import unicodedata
from collections import Counter
from collections.abc import Iterable, Set
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engine.base.budget import unmetered
from engine.language.codes import Language
from engine.language.folders import read_languages, word_lists
from engine.text.chinese import segmenter
from engine.text.contacts import without_links
from engine.text.fold import ANY_KANA, fold, has_cjk
from engine.text.languages import stop_words
from engine.text.negation import NEGATIONS, negation_lists, scope
from engine.text.phrases import expanded
from engine.text.stems import own_stem, stem, stemmed_apart, stemmings
from engine.text.tokens import CLAUSE_MARKS, runs

CLAUSE_END = "."

_STOP = "stop"
_LOCK = threading.Lock()  # MeCab keeps state between calls.


class Term(NamedTuple):
    """`stem` is for comparing and `word` for showing. `language` is its text's, if that is stemmed apart."""

    stem: str
    word: str
    negated: bool = False
    language: Language | None = None

    @property
    def stems(self) -> tuple[str, ...]:
        """All by which `stemmings` may find it."""
        return (self.stem, own_stem(self.word, self.language)) if self.language else (self.stem,)


def words(text: str) -> list[str]:
    """Every word in lower case, with CLAUSE_END for punctuation. Links, @names and markup are left out.

    Japanese verbs and adjectives come in their dictionary form.
    """
    text = without_links(unicodedata.normalize("NFKC", text).lower()).replace("’", "'")
    for short, long in _contractions():
        text = text.replace(short, long)
    found = [
        run if run.isalnum() else CLAUSE_END for run in runs(text) if run.isalnum() or run in CLAUSE_MARKS
    ]
    if not has_cjk(text):
        return found
    cut = _japanese if ANY_KANA.search(text) else _chinese
    return [word for run in found for word in (cut(run) if has_cjk(run) else [run])]


def terms(text: str) -> list[Term]:
    """The words that carry meaning. In "not quiet at all" and "静かではない", "quiet" is negated."""
    every = words(text)
    language, apart = _languages_of(every)
    classified = (_classify(word, language, apart) for word in every)
    steps = [(at, kind) for at, kind in enumerate(classified) if kind is not _STOP]
    if not NEGATIONS.isdisjoint(kind for _, kind in steps):
        kinds = [kind if isinstance(kind, str) else "" for _, kind in steps]
        for step in scope(kinds, lambda first, second: steps[second][0] - steps[first][0] - 1):
            at, term = steps[step]
            steps[step] = at, term._replace(negated=True) if isinstance(term, Term) else term
    return [kind for _, kind in steps if isinstance(kind, Term)]


def stems_in(text: str) -> set[str]:
    """Those of the words that it affirms. Each line may be in another language."""
    return {
        each for line in text.splitlines() for term in terms(line) if not term.negated for each in term.stems
    }


def is_among(asked: Iterable[Term], stems: Set[str]) -> bool:
    """Whether some form of each of the words is."""
    return all(any(each in stems for (each,) in {(term.stem,), *stemmings([term.word])}) for term in asked)


def language_apart(text: str) -> Language | None:
    """The one of `stemmed_apart` that the text shows itself to be in."""
    return _languages_of(runs(text.lower()))[1]


def _languages_of(found: list[str]) -> tuple[Language | None, Language | None]:
    """The language that shows most of those stemmed by spelling, and one stemmed apart if it outdoes all."""
    counts = Counter(code for word in set(found) for code in _shown_by(word))
    spelt = Counter({code: count for code, count in counts.items() if code not in stemmed_apart()})
    best = _sole_best(counts)
    return _sole_best(spelt), best if best in stemmed_apart() else None


def _sole_best(counts: Counter[Language]) -> Language | None:
    most = max(counts.values(), default=0)
    best = [code for code, count in counts.items() if count == most]
    return best[0] if len(best) == 1 else None


@lru_cache(maxsize=1 << 16)
def _shown_by(word: str) -> tuple[Language, ...]:
    """The stemmed languages that have it as a stop word, or whose letters it has."""
    apart = stemmed_apart()
    return tuple(
        code
        for code, stop in _stop_words().items()
        if word in stop or (code in apart and (fold(word) in stop or apart[code].telling.search(word)))
    )


@lru_cache(maxsize=1 << 18)
def _classify(word: str, language: Language | None, apart: Language | None) -> Term | str:
    """The word's term, or the name of the list that it is in."""
    plain = fold(word)
    if plain in _function_words():
        return _function_words()[plain]
    if plain[:1].isdigit() or (len(plain) < 2 and (not has_cjk(plain) or ANY_KANA.match(plain))):
        return _STOP
    return Term(stem(word, language), word, language=None if has_cjk(plain) else apart)


def readings(text: str) -> list[tuple[str, str]]:
    """Each word of a Japanese text, and how it is pronounced, in katakana."""
    with _LOCK:
        return [(node.surface, node.feature.pron or node.surface) for node in _tagger()(text)]


def japanese_names(text: str) -> list[str]:
    """The words of a Japanese text that the dictionary takes for people's names."""
    with _LOCK:
        return [node.surface for node in _tagger()(text) if node.feature.pos3 == "人名"]


def _japanese(run: str) -> list[str]:
    with _LOCK:
        return [_dictionary_form(node.surface, node.feature_raw) for node in _tagger()(run)]


def _dictionary_form(surface: str, features: str) -> str:
    inflects = features.startswith(("動詞", "形容詞", "助動詞"))
    fields = features.split(",", 11) if inflects else []
    return fields[10] if len(fields) > 10 else surface


def _chinese(run: str) -> list[str]:
    # jieba's dictionary is in simplified characters.
    simplified = fold(run)
    pieces = [simplified] if len(run) <= 2 else segmenter().cut(simplified)
    cut, at = [], 0
    for piece in pieces:
        word, at = run[at : at + len(piece)], at + len(piece)
        cut += [word[0], word[1:]] if _is_two_words(piece) else [word]
    return [word for word in cut if word]


def _is_two_words(piece: str) -> bool:
    """jieba keeps some phrases whole, such as 很漂亮 ("very pretty"); 太平洋 is too common to be one."""
    if piece in _listed("split_negation"):
        return True
    if len(piece) < 3 or piece[0] not in _listed("split_adverbs"):
        return False
    return segmenter().count(piece[1:]) > 10 * segmenter().count(piece)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word for table in word_lists("text") for word in fold(table.get(name, "")).split())


@cache
def _function_words() -> dict[str, str]:
    """Each with its list. A dictionary keeps the `unnegated` whole, and `or_after` is too common to tell."""
    found = dict.fromkeys(_listed("stop"), _STOP) | {CLAUSE_END: "but"}
    for phrases, kind in negation_lists():
        if kind not in ("or_after", "unnegated"):
            found |= dict.fromkeys(map(fold, expanded(phrases)), kind)
    return found


@cache
def _stop_words() -> dict[Language, frozenset[str]]:
    tables = read_languages("text").items()
    return {code: stop_words(code) for code, table in tables if "stemming" in table}


@cache
def _contractions() -> list[tuple[str, str]]:
    return [pair for table in word_lists("text") for pair in table.get("contractions", {}).items()]


@cache
@unmetered()
def _tagger() -> Any:
    import fugashi

    return fugashi.Tagger()
