"""Which languages a few words may be in, so that one language's list does not misread another's text."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache

from engine.language.codes import LANGUAGES, Language
from engine.language.folders import read_language
from engine.text.fold import fold


@cache
def stop_words(language: Language) -> frozenset[str]:
    return frozenset(fold(read_language(language, "text").get("stop", "")).split())


def known_words(
    words: Sequence[str], listed: Mapping[Language, Set[int]], languages: Iterable[Language] = LANGUAGES
) -> dict[Language, set[int]]:
    """Where the folded words that each language knows stand: its stop words, and those `listed`."""
    return {
        language: {at for at, word in enumerate(words) if word in stop}.union(listed.get(language, ()))
        for language in languages
        for stop in [stop_words(language)]
    }


def likeliest(known: Mapping[Language, Set[int]]) -> list[Language]:
    """Those that know the most words, which is all of them if none knows any."""
    most = max(map(len, known.values()), default=0)
    return [language for language, own in known.items() if len(own) == most]
