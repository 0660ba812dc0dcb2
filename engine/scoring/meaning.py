"""From a word or phrase in any language to the concepts that a city can score."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.base.errors import WaywordError
from engine.language.codes import LANGUAGES
from engine.osm.categories import find_category
from engine.scoring.guessing import Guesser
from engine.scoring.mentions import Phrase
from engine.scoring.model import Concept, Model
from engine.scoring.qualities import Quality, find_quality, folded_phrasing, qualities
from engine.text.fold import fold, has_cjk
from engine.text.stems import stem, stemmings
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

    @property
    def has_caveat(self) -> bool:
        return any(qualities()[concept.quality].caveat for concept, _ in self.parts if concept.quality)


class Reader:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.guesser = Guesser(model)

    def read(self, text: str) -> Meaning:
        text = " ".join(text.split())
        meaning = None
        if len(text) <= MOST_CHARACTERS and text.isprintable():
            meaning = self._named(text) or self._parsed(text)
        if meaning is None:
            raise UnknownWordError(text)
        return meaning

    def _parsed(self, text: str) -> Meaning | None:
        """Words that are not a name as they stand: they may have fillers, a negation or several wishes."""
        every = terms(text)
        core = [term for term in every if fold(term.word) not in folded_phrasing("lessening", "fillers")]
        # Out of its sentence, a Japanese word may be cut into pieces.
        as_one = self._spoken([Term(fold(text), text)]) if has_cjk(text) else None
        if not core:
            return as_one or self._spoken(every)
        if not folded_phrasing("lessening").isdisjoint(map(fold, words(text))):
            core[0] = core[0]._replace(negated=not core[0].negated)
        negated = any(term.negated for term in core)
        if meaning := self._named(_joined(core)):
            return self._said_as(text, meaning, negated)
        if as_one and not negated:
            return as_one
        if len(every) > len(core) and (meaning := self._spoken(every)):  # "Little Italy"
            return self._said_as(text, meaning, any(term.negated for term in every))
        named = [self._named(term.word) for term in core[:_MOST_PARTS]]
        if not all(named) and (meaning := self._spoken(core)):
            return self._said_as(text, meaning, negated)
        known = [meaning or self._spoken([term]) for meaning, term in zip(named, core, strict=False)]
        if len(core) <= _MOST_PARTS and all(known):
            said = (
                self._said_as(text, each, term.negated)
                for each, term in zip(known, core, strict=True)
                if each
            )
            return Meaning(text, tuple(dict.fromkeys(part for each in said for part in each.parts)))
        guess = self.guesser.guess(_joined(core))
        if guess and (meaning := self._named(guess.word) or self._spoken(terms(guess.word))):
            negated = negated != guess.negated
            meaning = self._said_as(f"not {meaning.word}" if negated else meaning.word, meaning, negated)
            return Meaning(text, meaning.parts, read_as=meaning.word)
        meaning = self._spoken(core, more_notes_than=0)
        return meaning and self._said_as(text, meaning, negated)

    def _named(self, text: str) -> Meaning | None:
        if quality := find_quality(text):
            return self._of_quality(quality, text)
        if category := find_category(text):
            names = [text, *map(category.label, LANGUAGES)]
            phrases = self._phrases([text, *map(category.label, self._model.languages)])
            wordings = {each for name in names for each in _wordings(_name_terms(name))}
            concept = Concept(category=category.id, phrases=phrases, wordings=tuple(sorted(wordings)))
            return Meaning(text, (Part(concept),))
        return None

    def _spoken(self, parts: list[Term], more_notes_than: float = 1) -> Meaning | None:
        """One note alone cannot take a word from the guesser, which may know its meaning better."""
        phrase, live, wordings = self._model.phrase(parts), self._model.live, _wordings(parts)
        if not phrase and not (live and any(live.support(each) > more_notes_than for each in wordings)):
            return None
        concept = Concept(phrases=(phrase,) if phrase else (), wordings=wordings)
        return Meaning(_joined(parts), (Part(concept),))

    def _of_quality(self, quality: Quality, said: str = "") -> Meaning:
        """A synonym that the posts use often says more than its quality: gardens are green, but not woods.

        Any other way to name the quality stands for its labels, so that all give the same scores.
        """
        if not quality.signals:
            [part] = self._of_quality(qualities()[str(quality.opposite)]).parts
            return Meaning(quality.id, (part._replace(negated=True),))
        labels = [quality.id, *map(quality.label, LANGUAGES)]
        phrases = () if stem(said) in map(stem, labels) else self._often_posted([said])
        posted = [quality.id, *map(quality.label, self._model.languages)]
        phrases = phrases or self._often_posted(
            [label for label in posted if fold(label) not in folded_phrasing("generic")]
        )
        return Meaning(quality.id, (Part(Concept(quality.id, phrases=phrases)),))

    def _often_posted(self, names: list[str]) -> tuple[Phrase, ...]:
        plain = (
            [name for name in names if fold(name) not in folded_phrasing("ambiguous")]
            if self._model.post_count
            else []
        )
        return tuple(filter(self._model.is_often_posted, self._phrases(plain)))

    def _phrases(self, names: Iterable[str]) -> tuple[Phrase, ...]:
        """The names that the city's texts use. One that loses a stop word is no longer that name."""
        found: dict[tuple[int, ...], Phrase] = {}
        for name in names:
            parts = _name_terms(name)
            if (has_cjk(name) or len(parts) == len(words(name))) and (phrase := self._model.phrase(parts)):
                found.setdefault(phrase.stems, phrase)
        return tuple(sorted(found.values()))

    def _said_as(self, text: str, meaning: Meaning, negated: bool) -> Meaning:
        """The meaning of `text`, which holds that of `meaning` and may negate it."""
        quality = qualities().get(meaning.word)
        if not negated:
            return meaning if quality else meaning._replace(word=text)
        if quality and quality.opposite:
            return self._of_quality(qualities()[quality.opposite])
        return Meaning(text, tuple(Part(concept, not turned) for concept, turned in meaning.parts))


def _name_terms(name: str) -> list[Term]:
    """Taking Japanese and Chinese as one word spares loading their dictionaries."""
    return [Term(fold(name), name)] if has_cjk(name) else terms(name)


def _wordings(parts: list[Term]) -> tuple[tuple[str, ...], ...]:
    return tuple(stemmings(term.word for term in parts))


def _joined(parts: list[Term]) -> str:
    return ("" if all(has_cjk(term.word) for term in parts) else " ").join(term.word for term in parts)
