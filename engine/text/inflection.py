"""From a word as it was typed to the forms that a list or a map may have, by a language's inflection.yml.

The rules give many forms that are no words, so a form counts only where a list or the map has it.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from typing import Literal

from engine.language.codes import Language
from engine.language.folders import read_language, read_languages

# data/languages/en/inflection.yml explains them.
Table = Literal["names", "leading", "faint", "words"]

_Step = list[tuple[re.Pattern[str], list[str]]]
_SHORTEST = 3  # letters, of a form or of a compound's part
_LONGEST = 40


@lru_cache(maxsize=4096)
def base_forms(word: str, language: Language, *tables: Table) -> tuple[str, ...]:
    """Of a folded word, the likeliest first."""
    found = []
    for steps in _rules(language, tables) if len(word) <= _LONGEST else ():
        forms = [word]
        for step in steps:
            forms = [
                pattern.sub(each, form)
                for form in forms
                for pattern, replacements in step
                if pattern.search(form)
                for each in replacements
            ]
        found += forms
    kept = (form for form in dict.fromkeys(found) if len(form) >= _SHORTEST or form.isdigit())
    return tuple(form for form in kept if form != word)


def common_forms(word: str, language: Language) -> tuple[str, ...]:
    """Of a word that is no name."""
    return base_forms(word, language, "names", "faint", "words")


@cache
def inflecting(*tables: Table) -> list[Language]:
    """The languages that have any of these rules."""
    return [code for code, rules in read_languages("inflection").items() if rules.keys() & tables]


class Vocabulary:
    """The folded words of some lists. One language's endings lead only to words of that language."""

    def __init__(self, listed: Iterable[tuple[str, Language]]) -> None:
        self._words: dict[Language, set[str]] = defaultdict(set)
        for word, language in listed:
            if language in inflecting("names", "words"):
                self._words[language].add(word)

    def listed_as(self, word: str, languages: Container[Language]) -> list[str]:
        """The listed words that it is a form of."""
        return [
            form
            for language, words in self._words.items()
            if language in languages
            for form in common_forms(word, language)
            if form in words
        ]

    def compound(self, word: str, languages: Container[Language]) -> tuple[str, str, int] | None:
        """The two listed words that it is made of, and the length of the first as it stands there."""
        for language, words in self._words.items():
            if language in languages and read_language(language, "inflection").get("compounds"):
                for cut in range(_SHORTEST, min(len(word), _LONGEST) - _SHORTEST):
                    head = next((f for f in _as_head(word[:cut], language) if f in words), None)
                    tails = (word[cut:], *common_forms(word[cut:], language)) if head else ()
                    if head and (tail := next((form for form in tails if form in words), None)):
                        return head, tail, cut
        return None


def _as_head(start: str, language: Language) -> list[str]:
    """What the first part of a compound may be by itself."""
    joints: dict[str, str] = read_language(language, "inflection")["compounds"]
    return [start, *(start.removesuffix(one) + other for one, other in joints.items() if start.endswith(one))]


@cache
def _rules(language: Language, tables: tuple[Table, ...]) -> list[list[_Step]]:
    listed = read_language(language, "inflection")
    return [
        [[(re.compile(pattern), forms.split("|")) for pattern, forms in step.items()] for step in steps]
        for table in tables
        for steps in listed.get(table, ())
    ]
