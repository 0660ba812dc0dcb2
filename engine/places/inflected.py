"""A place as a sentence has it, put as the map has it: "Vanhalle kirkolle" is "Vanha kirkko"."""

import re
from collections.abc import Iterator
from itertools import islice, product

from rapidfuzz.distance import Prefix

from engine.language.codes import Language
from engine.osm.categories import find_category
from engine.places.describe import Describer
from engine.places.index import Index
from engine.places.mentions import Names
from engine.places.own_names import OwnNames
from engine.places.phrases import read_phrase
from engine.places.words import key_of, lexicon, name_words
from engine.text.fold import fold, fold_with_offsets
from engine.text.inflection import Table, base_forms, inflecting

_WORD = re.compile(r"(\w+(?:['’:]\w+)*)")
_MOST_WORDS = 8
_MOST_READINGS = 48
_TABLES: tuple[Table, ...] = ("names", "leading", "faint", "words")


class Inflected:
    def __init__(self, index: Index, names: Names, describer: Describer) -> None:
        self._index, self._names, self._describer = index, names, describer

    def plain(self, text: str, language: Language, own: OwnNames | None = None) -> str:
        """The reading that is a whole name, or else a short one or a kind, or else has known words.

        The operator's `own` names come first, and the text as it was typed wins a tie.
        """
        pieces = _WORD.split(text)
        words = [(word, _TABLES[:2]) for word in pieces[1:-2:2]] + [(w, _TABLES[:1]) for w in pieces[-2:-1]]
        if language not in inflecting(*_TABLES) or len(words) > _MOST_WORDS:
            return text
        if (own and own.has(text)) or self._names.is_whole(key_of(text)):
            return text
        if own:
            every = [[word, *_forms(word, language, *tables, "faint")] for word, tables in words]
            if found := next(filter(own.has, _joined(pieces, every)), None):
                return found
        if phrase := read_phrase("beside", text):  # two places, each of which may be a whole name
            for part in phrase.values():
                text = text.replace(part, self.plain(part, language, own), 1)
            return text
        known = [self._known_forms(word, language, tables) for word, tables in words]
        return max(_joined(pieces, known), key=self._standing)

    def other_readings(self, text: str, language: Language) -> Iterator[str]:
        """For a guess: a misspelt name without its ending, and a name with another language's."""
        *start, last, end = _WORD.split(text) if _WORD.search(text) else ("", "")
        for form in islice(_forms(last, language, "names"), 2):
            yield "".join([*start, form, end])
        yield from self.in_any_language(text)

    def in_any_language(self, text: str) -> list[str]:
        """An ending of one letter is too little to go by: "Italian" is not "of Italia"."""
        readings = (self.plain(text, language) for language in inflecting("names"))
        return [reading for reading in readings if len(reading) < len(text) - 1]

    def _standing(self, reading: str) -> int:
        is_whole = self._names.is_whole(key_of(reading))
        name, _, kind = reading.rpartition(" ")
        has_its_kind = name and fold(kind) in lexicon().words and self._names.is_whole(key_of(name))
        return 2 if is_whole else is_whole is not None or bool(has_its_kind or find_category(reading))

    def _known_forms(self, word: str, language: Language, tables: tuple[Table, ...]) -> list[str]:
        """Those that the map or a list has. Kämp comes first for "Kämpistä", and Kamppi for "Kampista"."""
        is_known = self._is_known(word)
        forms = [form for form in _forms(word, language, *tables) if self._is_known(form)]
        if not is_known:
            forms += filter(self._is_known, _forms(word, language, "faint"))
            forms += filter(_is_common, _forms(word, language, "words"))
        forms.sort(key=lambda form: not self._is_spelt_so(form))
        return list(dict.fromkeys([word] * is_known + forms)) or [word]

    def _is_known(self, word: str) -> bool:
        return _is_common(word) or word.isdigit() or all(map(self._index.has, name_words(word)))

    def _is_spelt_so(self, word: str) -> bool:
        place = self._index.bearer(key_of(word))
        names = self._describer.names(place, "en") if place is not None else [word]
        return any(word.casefold() in name.casefold() for name in names)


def _is_common(word: str) -> bool:
    return fold(word) in lexicon().words or fold(word) in lexicon().stop or bool(find_category(word))


def _forms(word: str, language: Language, *tables: Table) -> Iterator[str]:
    """With the capitals and accents of the part that they share."""
    folded, offsets = fold_with_offsets(word)
    for form in base_forms(folded, language, *tables):
        shared = Prefix.similarity(folded, form)
        yield word[: offsets[shared]] + form[shared:]


def _joined(pieces: list[str], choices: list[list[str]]) -> Iterator[str]:
    for words in islice(product(*choices), _MOST_READINGS):
        yield "".join(words[at // 2] if at % 2 else piece for at, piece in enumerate(pieces))
