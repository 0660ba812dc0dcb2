"""From a word or phrase in any language to the concepts that a city can score."""

from functools import cache
from typing import NamedTuple

from engine.categories import Category, find_category
from engine.errors import WaywordError
from engine.languages import LANGUAGES
from engine.scoring.corpus import has_cjk
from engine.scoring.guessing import Guesser
from engine.scoring.mentions import Phrase
from engine.scoring.model import Concept, Model
from engine.scoring.qualities import Quality, find_quality, phrasing, qualities
from engine.text.fold import fold
from engine.text.words import Term, terms, words

MOST_CHARACTERS = 100
_MOST_PARTS = 4


class UnknownWordError(WaywordError):
    code = "unknown_word"

    def __init__(self, word: str) -> None:
        super().__init__(
            f"Nothing in this city's map or posts means {word[:MOST_CHARACTERS]!r} or anything near it. "
            "Try another word, such as quiet, green or lively."
        )
        self.word = word


class Part(NamedTuple):
    concept: Concept
    negated: bool = False


class Meaning(NamedTuple):
    """A street must meet every part. `word` is a built-in quality's id, or else the words as given.

    `read_as` is set when the words were not known and this is a guess; it too may be a quality's id.
    """

    word: str
    parts: tuple[Part, ...]
    read_as: str | None = None


class Reader:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.guesser = Guesser(model)

    def read(self, text: str) -> Meaning:
        text = " ".join(text.split())
        if len(text) > MOST_CHARACTERS or not text.isprintable():
            raise UnknownWordError(text)
        if meaning := self._named(text):
            return meaning
        every = terms(text)
        lessened = not _phrasing("lessening").isdisjoint(map(fold, words(text)))
        core = [
            term for term in every if fold(term.word) not in _phrasing("lessening") | _phrasing("fillers")
        ]
        core = [term._replace(negated=term.negated != (lessened and at == 0)) for at, term in enumerate(core)]
        if not core:
            raise UnknownWordError(text)
        negated, core_text = any(term.negated for term in core), _joined(core)
        if meaning := self._named(core_text):
            return _said_as(text, meaning, negated)
        if len(every) > len(core) and (meaning := self._spoken(every)):
            return _said_as(text, meaning, every[0].negated)
        if meaning := self._spoken(core):
            return _said_as(text, meaning, negated)
        if 1 < len(core) <= _MOST_PARTS:
            known = [(self._named(term.word) or self._spoken([term]), term.negated) for term in core]
            if all(meaning for meaning, _ in known):
                parts = (
                    part for each, turned in known if each for part in _said_as(text, each, turned).parts
                )
                return Meaning(text, tuple(dict.fromkeys(parts)))
        guess = self.guesser.guess(core_text if negated or len(core) == 1 else text)
        if guess and (meaning := self._named(guess) or self._spoken(terms(guess))):
            meaning = _said_as(f"not {meaning.word}" if negated else meaning.word, meaning, negated)
            return Meaning(text, meaning.parts, read_as=meaning.word)
        raise UnknownWordError(text)

    def _named(self, text: str) -> Meaning | None:
        if quality := find_quality(text):
            return _of_quality(quality.id, self._own_phrase(quality, text))
        if category := find_category(text):
            return Meaning(
                text, (Part(Concept(category=category.id, phrases=self._phrases_of(category, text))),)
            )
        return None

    def _own_phrase(self, quality: Quality, text: str) -> tuple[Phrase, ...]:
        """A synonym that the city's posts use says more than its quality: "gardens" is green, but not woods."""
        if not self._model.post_count or not quality.signals or fold(text) in _phrasing("ambiguous"):
            return ()
        if text.casefold() in (quality.id, *map(quality.label, LANGUAGES)):
            return ()
        parts = terms(text)
        phrase = self._phrase(parts) if len(parts) == len(words(text)) else None
        return (phrase,) if phrase and self._model.is_often_posted(phrase) else ()

    def _spoken(self, parts: list[Term]) -> Meaning | None:
        phrase = self._phrase(parts)
        return Meaning(_joined(parts), (Part(Concept(phrases=(phrase,))),)) if phrase else None

    def _phrases_of(self, category: Category, text: str) -> tuple[Phrase, ...]:
        """The category's name in each language, as far as the city's texts use it."""
        names = [text, *(category.label(language) for language in LANGUAGES)]
        found = (self._phrase(terms(name)) for name in names if self._model.has_cjk or not has_cjk(name))
        return tuple(sorted({phrase.stems: phrase for phrase in reversed(list(found)) if phrase}.values()))

    def _phrase(self, parts: list[Term]) -> Phrase | None:
        query = self._model.folder.query
        stems = [
            row[0] for term in parts for row in query("SELECT id FROM stems WHERE stem = ?", [term.stem])
        ]
        if not parts or len(stems) < len(parts) or not len(self._model.corpus.find(stems)):
            return None
        spellings = (query("SELECT id FROM words WHERE word = ?", [fold(term.word)]) for term in parts)
        return Phrase(tuple(stems), tuple(rows[0][0] if rows else -1 for rows in spellings))


def _of_quality(id: str, phrases: tuple[Phrase, ...] = ()) -> Meaning:
    quality = qualities()[id]
    part = Part(Concept(id, phrases=phrases)) if quality.signals else Part(Concept(quality.opposite), negated=True)
    return Meaning(id, (part,))


def _said_as(text: str, meaning: Meaning, negated: bool) -> Meaning:
    """The meaning of `text`, which holds that of `meaning` and may negate it."""
    quality = qualities().get(meaning.word)
    if not negated:
        return meaning if quality else meaning._replace(word=text)
    if quality and quality.opposite:
        return _of_quality(quality.opposite)
    return Meaning(text, tuple(Part(concept, not turned) for concept, turned in meaning.parts))


def _joined(parts: list[Term]) -> str:
    return ("" if all(has_cjk(term.word) for term in parts) else " ").join(term.word for term in parts)


@cache
def _phrasing(kind: str) -> frozenset[str]:
    return frozenset(map(fold, phrasing(kind)))
