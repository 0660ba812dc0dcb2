"""The built-in qualities, such as quiet and green, and their words in each language."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, product

from engine.base.resources import read_yaml, shipped
from engine.language.codes import LANGUAGES, Language
from engine.language.folders import read_language, read_languages
from engine.language.wording import wording
from engine.text.fold import fold
from engine.text.inflection import common_forms, inflecting

_MOST_WORDS, _MOST_FORMS = 3, 200


@dataclass(frozen=True)
class Quality:
    """data/qualities/evidence.yml describes the fields."""

    id: str
    opposite: str | None
    synonyms: dict[Language, tuple[str, ...]]
    signals: dict[str, float]
    posts: float
    caveat: bool
    every_minutes: int | None
    season: tuple[int, ...]

    def label(self, language: Language) -> str:
        return wording(language).label(self.id)


@cache
def qualities() -> dict[str, Quality]:
    """Every built-in quality, by id."""
    words = read_languages("qualities")
    return {
        id: Quality(
            id,
            entry.get("opposite"),
            {language: tuple(words[language].get(id, ())) for language in LANGUAGES},
            entry.get("signals", {}),
            entry.get("posts", 1.0),
            entry.get("caveat", False),
            entry.get("every_minutes"),
            tuple(entry.get("season", ())),
        )
        for id, entry in read_yaml(shipped("data", "qualities", "evidence.yml")).items()
    }


def find_quality(phrase: str) -> Quality | None:
    """The quality that has this whole phrase as its id or as a synonym, in any language and form."""
    return _by_phrase().get(_key(phrase)) or _by_form(fold(_key(phrase)))


def phrasing(kind: str, languages: Iterable[Language] = LANGUAGES) -> list[str]:
    """One of the lists of these languages' text.yml, for all of them together."""
    return [word for code in languages for word in read_language(code, "text").get(kind, "").split()]


@cache
def folded_phrasing(*kinds: str) -> frozenset[str]:
    return frozenset(fold(word) for kind in kinds for word in phrasing(kind))


@cache
def _by_phrase() -> dict[str, Quality]:
    return {
        _key(phrase): quality
        for quality in qualities().values()
        for phrases in ((quality.id,), *quality.synonyms.values())
        for phrase in phrases
    }


@lru_cache(maxsize=1024)
def _by_form(phrase: str) -> Quality | None:
    """Also without its accents, in a language whose words are inflected."""
    words = phrase.split()
    for language, listed in _inflected().items() if len(words) <= _MOST_WORDS else ():
        for forms in islice(product(*((word, *common_forms(word, language)) for word in words)), _MOST_FORMS):
            if found := listed.get(" ".join(forms)):
                return found
    return None


@cache
def _inflected() -> dict[Language, dict[str, Quality]]:
    return {
        language: {
            fold(_key(word)): each for each in qualities().values() for word in each.synonyms[language]
        }
        for language in inflecting("words")
    }


def _key(phrase: str) -> str:
    folded = unicodedata.normalize("NFKC", phrase).casefold()
    return " ".join(folded.replace("-", " ").replace("_", " ").replace("’", "'").split())
