"""The city's names inside a sentence."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from engine.base.budget import loaded_once
from engine.language.folders import word_lists
from engine.places.index import Arrays, unpack
from engine.places.words import is_cjk, lexicon
from engine.text.inflection import Table, base_forms, inflecting
from engine.text.languages import known_words, likeliest
from engine.text.phrases import Phrases
from engine.text.tokens import Token, whole_words

_CJK_LINKS = "の的けが"
_TABLES: tuple[Table, ...] = ("names", "leading", "faint")
_SAME_START = 3  # letters that no ending changes


class NameSpan(NamedTuple):
    """Character offsets. A name that is not `whole` is a prominent place's short form, such as "Kiasma"."""

    start: int
    end: int
    prominence: float
    whole: bool


class Names:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    @loaded_once
    def _keys(self) -> list[str]:
        return unpack(self._arrays.keys)

    def place_named(self, key: str) -> int | None:
        at = bisect_left(self._keys, key)
        found = self._keys[at : at + 1] == [key] and self._arrays.key_whole[at]
        return int(self._arrays.key_place[at]) if found else None

    def is_whole(self, key: str) -> bool | None:
        """False for a short form, and None for no name."""
        at = bisect_left(self._keys, key)
        return bool(self._arrays.key_whole[at]) if self._keys[at : at + 1] == [key] else None

    def mentions(self, sentence: str) -> list[NameSpan]:
        units = whole_words(sentence)
        texts = [unit.word for unit in units]
        forms = _forms_among(texts)
        found, first, taken = [], 0, 0
        while first < len(units):
            last, at = max(self._names_from(texts, forms, first), key=itemgetter(0), default=(first, -1))
            if at >= 0 and len(self._keys[at]) > (1 if is_cjk(self._keys[at]) else 2):
                prominence = float(self._arrays.place_prominence[self._arrays.key_place[at]])
                first, last = _with_station_word(sentence, units, taken, first, last)
                whole = bool(self._arrays.key_whole[at])
                found.append(NameSpan(units[first].start, units[last].end, prominence, whole))
                first, taken = last, last + 1
            first += 1
        return found

    def _names_from(
        self, texts: list[str], forms: Callable[[str], list[str]], first: int, key: str = ""
    ) -> Iterator[tuple[int, int]]:
        """The last unit and the key of each name that starts at a unit, or goes on there from a `key`."""
        stop = lexicon().stop
        while key and first < len(texts) and texts[first] in stop:
            first += 1
        if first == len(texts) or texts[first] in stop:
            return
        text, goes_on = texts[first], False
        may_be_inflected = self._starting(key + text[:_SAME_START]) is not None
        for form in (text, *forms(text)) if may_be_inflected else ():
            if (at := self._starting(key + form)) is not None:
                goes_on = True
                if self._keys[at] == key + form:
                    yield first, at
                yield from self._names_from(texts, forms, first + 1, key + form)
        if key and not goes_on and text in _CJK_LINKS and texts[first - 1] not in _CJK_LINKS:
            yield from self._names_from(texts, forms, first + 1, key)

    def _starting(self, start: str) -> int | None:
        at = bisect_left(self._keys, start)
        return at if at < len(self._keys) and self._keys[at].startswith(start) else None


def _forms_among(texts: list[str]) -> Callable[[str], list[str]]:
    """What else each word may be, in the languages that the sentence may be in.

    An ending of one letter needs a sign of its language, or "Italian" would be Finnish for "of Italia".
    """
    known = known_words(texts, {})
    languages = [each for each in likeliest(known) if each in inflecting(*_TABLES)]
    return lambda text: [
        form
        for language in languages
        for form in base_forms(text, language, *_TABLES)
        if len(form) > _SAME_START and (known[language] or len(form) < len(text) - 1)
    ]


def _with_station_word(text: str, units: list[Token], free: int, first: int, last: int) -> tuple[int, int]:
    """A station is mostly named without this word, and asked for with it."""

    def adjoins(at: int) -> bool:
        return 0 < at < len(units) and not text[units[at - 1].end : units[at].start].strip()

    leading, following = _station_words()
    if adjoins(last + 1) and (after := following.at(units, last + 1)):
        return first, after.stop - 1
    before = leading.find(units[max(free, first - 2) : first]) if adjoins(first) else []
    if before and before[-1].end == units[first - 1].end:
        first -= before[-1].stop - before[-1].first
    return first, last


@cache
def _station_words() -> tuple[Phrases[None], Phrases[None]]:
    """Those before a name, and those after it."""
    kinds = [word for word in lexicon().words.values() if word.role == "kind"]
    metro, station = (
        [word.text for word in kinds if kind in word.concepts] for kind in ("#metro", "#station")
    )
    return (
        Phrases((table.get("before_station", ""), None) for table in word_lists("places")),
        Phrases(names=((f"{line} {word}", None) for line in ("", *metro) for word in station)),
    )
