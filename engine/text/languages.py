"""Which languages a few words may be in, so that one language's list does not misread another's text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from typing import Generic, Literal, TypeVar

from engine.language.codes import FACTS, LANGUAGES, Language
from engine.language.folders import read_language
from engine.text.fold import fold
from engine.text.phrases import Keeps, Match, Phrases
from engine.text.tokens import Token

T = TypeVar("T")
_Spoken = tuple[Language | None, T]  # a value with its list's language

_CHANCE = 2  # so many words of a text may be another language's by chance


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


@cache
def plain_languages() -> frozenset[Language | None]:
    """Those whose words count in any text: English, which all borrow from, and those of another script."""
    return frozenset((None, "en", *(code for code in FACTS if FACTS[code].script != FACTS["en"].script)))


def outdone(known: Mapping[Language, Set[int]]) -> set[Language]:
    """Those that know only some of the words that another knows, or next to none beside it."""
    return {
        language
        for language, own in known.items()
        if any(own < other or len(own) <= min(_CHANCE, len(other) - _CHANCE) for other in known.values())
    }


class Multilingual(Generic[T]):
    """The phrases of several languages. "Alla" is no Spanish "there" in "portami alla stazione"."""

    def __init__(self, lists: Iterable[tuple[str, Language | None, T]]) -> None:
        """A list of no language applies to every text."""
        self._phrases = Phrases((written, (language, value)) for written, language, value in lists)

    def find(self, tokens: Sequence[Token]) -> list[Match[T]]:
        """From left to right, the longest phrase at each place. None overlap."""
        matches = self._phrases.find(tokens)
        keeps = _keeping(tokens, matches)
        return list(map(_unwrapped, self._phrases.find(tokens, keeps) if keeps else matches))

    def find_all(self, tokens: Sequence[Token]) -> Iterator[Match[T]]:
        """Also the phrases within or across others."""
        return map(_unwrapped, self._phrases.find_all(tokens, _keeping(tokens, self._phrases.find(tokens))))

    def at(self, tokens: Sequence[Token], first: int) -> Match[T] | None:
        """The longest phrase that starts with this token."""
        match = self._phrases.at(tokens, first, _keeping(tokens, self._phrases.find(tokens)))
        return match and _unwrapped(match)


def _keeping(tokens: Sequence[Token], matches: list[Match[_Spoken[T]]]) -> Keeps[_Spoken[T]]:
    """Of two languages that know the very same words, the later is left out, unless it is `borrowed`."""
    if all(language in plain_languages() for each in matches for language, _ in each.values):
        return None
    listed = listed_by((match, [language for language, _ in match.values]) for match in matches)
    known = known_words([token.word for token in tokens], listed)
    sets = list(known.values())
    later = {code for at, code in enumerate(known) if known[code] in sets[:at] and not FACTS[code].borrowed}
    unlikely = (outdone(known) | later) - plain_languages()
    return lambda value: value[0] not in unlikely


def _unwrapped(match: Match[_Spoken[T]]) -> Match[T]:
    values = [value for _, value in match.values]
    return Match([each for at, each in enumerate(values) if each not in values[:at]], *match[1:])


def listed_by(matches: Iterable[tuple[Match[T], Iterable[Language | None]]]) -> dict[Language, set[int]]:
    """The tokens that each language's phrases cover."""
    listed: dict[Language, set[int]] = defaultdict(set)
    for match, languages in matches:
        for language in filter(None, languages):
            listed[language].update(range(match.first, match.stop))
    return listed


@cache
def conjunctions(meaning: Literal["and", "or"]) -> frozenset[str]:
    """The folded words for it, in the languages that have spaces."""
    file, table = ("measures", "words") if meaning == "and" else ("text", "negation")
    spaced = (code for code in LANGUAGES if FACTS[code].spaces)
    written = (read_language(code, file).get(table, {}).get(meaning, "") for code in spaced)
    return frozenset(fold(each.partition(",")[0]) for each in written if each)
