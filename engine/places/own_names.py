"""Names that the operator gives to places while the city is served. They come before the map's."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.base.geo import Place
from engine.language.codes import Language
from engine.places.mentions import NameSpan
from engine.places.words import key_of
from engine.text.phrases import Phrases
from engine.text.tokens import tokenize

_PROMINENCE = 0.5
_LONG_ENOUGH = 6  # letters, from which a name is known despite a slip


class OwnName(NamedTuple):
    """`place` gives what it names, in a language."""

    name: str
    language: Language | None
    place: Callable[[Language], Place]


class OwnNames:
    def __init__(self, names: Iterable[OwnName] = ()) -> None:
        self._by_key: dict[str, list[OwnName]] = {}
        for each in names:
            self._by_key.setdefault(key_of(each.name), []).append(each)
        self._phrases = Phrases(names=((each.name, None) for same in self._by_key.values() for each in same))

    def __bool__(self) -> bool:
        return bool(self._by_key)

    def has(self, text: str) -> bool:
        return key_of(text) in self._by_key

    def named(self, text: str, language: Language) -> Place | None:
        """A name counts in every language. Of two that are spelt alike, that of the asker's comes first."""
        return self._place(key_of(text), language) if self._by_key else None

    def misspelt(self, text: str, language: Language) -> Place | None:
        key = key_of(text) if self._by_key else ""
        found = process.extractOne(key, list(self._by_key), scorer=OSA.distance, score_cutoff=1)
        return self._place(found[0], language) if found and len(key) >= _LONG_ENOUGH else None

    def starting(self, text: str, language: Language) -> list[Place]:
        """For a name that is being typed."""
        start = key_of(text) if self._by_key else ""
        keys = sorted((key for key in self._by_key if len(start) > 1 and key.startswith(start)), key=len)
        return list(dict.fromkeys(filter(None, (self._place(key, language) for key in keys))))

    def among(self, sentence: str, others: list[NameSpan]) -> list[NameSpan]:
        """The `others` and these names in a sentence. Of two that overlap, the longer is kept."""
        if not self._by_key:
            return others
        own = [NameSpan(m.start, m.end, _PROMINENCE, True) for m in self._phrases.find(tokenize(sentence))]
        kept: list[NameSpan] = []
        for span in sorted([*own, *others], key=lambda span: span.start - span.end):
            if all(span.end <= other.start or other.end <= span.start for other in kept):
                kept.append(span)
        return sorted(kept)

    def _place(self, key: str, language: Language) -> Place | None:
        same = sorted(self._by_key.get(key, ()), key=lambda e: (e.language != language, bool(e.language)))
        return same[0].place(language) if same else None
