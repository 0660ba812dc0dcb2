"""Whole names by their sound, as a recogniser cuts and spells them its own way: "camp he chapel"."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from engine.base.arrays import Floats, Ints
from engine.base.budget import unmetered
from engine.language.codes import FACTS, Language
from engine.language.folders import read_language
from engine.places.index import Arrays, unpack
from engine.places.phones import Lexicon, likeness, phones, weight
from engine.places.sound import in_latin
from engine.places.words import key_of, name_words
from engine.text.fold import fold, has_cjk
from engine.text.words import readings

MOST_NAMES = 20_000  # among more, something always sounds alike
_WELL_KNOWN = 400  # names that are always compared; the others must be spelt somewhat alike
_MOST_SOUGHT = 2000  # names that are looked for in a whole sentence
_SHORTLIST = 40
_EQUALLY_KNOWN = 30  # places; after these, the chance that one is asked for falls with its rank
_FAME = 0.65
_WORTH_ASKING, _ENOUGH, _AMPLE = 0, 4, 7  # evidence
_ALIKE, _NEAR, _PLAIN = 0.5, 0.62, 0.75  # likeness
_CLOSE = 1.5  # evidence, by which a match must lead the next


class Match(NamedTuple):
    """`likeness` is 1 for the same sounds. `evidence` also grows with the name's length and its fame."""

    place: int
    likeness: float
    evidence: float


class Run(NamedTuple):
    """The words from `first` up to `stop` sound like a name."""

    first: int
    stop: int
    evidence: float


class _Names(NamedTuple):
    """Best known first, as spelt and as a language reads them. `rarity` counts against a match."""

    phones: list[str]
    lexicon: Lexicon
    places: Ints
    weights: Floats
    rarity: Floats
    sought: Ints


class Hearing:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._names = cache(self._read_names)
        self.matches = lru_cache(maxsize=1024)(self._matches)  # a recogniser's guesses share most words

    def _matches(self, text: str, language: Language) -> list[Match]:
        """Best first, each place once."""
        names, found = self._names(language), []
        for heard in sounds_of(text, language):
            near = process.extract(heard, names.phones, scorer=Indel.normalized_similarity, limit=_SHORTLIST)
            tried = np.array([*range(len(names.phones))[:_WELL_KNOWN], *(at for _, _, at in near)], np.int32)
            scores = names.lexicon.scores(heard, tried)
            alike, evidence = (
                likeness(scores, weight(heard) + names.weights[tried]),
                scores - names.rarity[tried],
            )
            found += [
                Match(int(names.places[tried[at]]), float(alike[at]), float(evidence[at]))
                for at in np.flatnonzero(alike >= _ALIKE)
            ]
        best = {match.place: match for match in sorted(found, key=lambda match: match.evidence)}
        return sorted(best.values(), key=lambda match: -match.evidence)

    def runs(self, words: Sequence[str], language: Language) -> list[Run]:
        """Of folded words. Only well-known names are looked for."""
        names = self._names(language)
        tried = names.sought
        scores, firsts = names.lexicon.runs([phones(_as_read(in_latin(w), language)) for w in words], tried)
        evidence = scores - names.rarity[tried, None]
        is_alike = (evidence >= _ENOUGH) & (likeness(scores, 2 * names.weights[tried, None]) >= _NEAR)
        return [
            Run(int(firsts[name, last]), int(last) + 1, float(evidence[name, last]))
            for name, last in np.argwhere(is_alike)
        ]

    def _read_names(self, language: Language) -> _Names:
        with unmetered():
            keys, places = unpack(self._arrays.keys), self._arrays.key_place
            kept = np.argsort(-self._arrays.place_prominence[places], kind="stable")[:MOST_NAMES]
            spelt = "\n".join(in_latin(keys[at]) for at in kept)
            written, read = (
                dict.fromkeys(zip(phones(each).split("\n"), places[kept].tolist(), strict=False))
                for each in (spelt, _as_read(spelt, language))
            )
            fame = self._arrays.place_prominence
            said = sorted(
                (each for each in written | read if len(each[0]) > 2), key=lambda each: -fame[each[1]]
            )
            sounds, owners = [each for each, _ in said], np.array([each for _, each in said], np.int32)
            ranks = np.searchsorted(np.sort(-fame), -fame[owners], side="right")
            return _Names(
                sounds,
                Lexicon.of(sounds),
                owners,
                weights=np.array([weight(each) for each in sounds], np.float32),
                rarity=_FAME * np.log1p(ranks / _EQUALLY_KNOWN),
                sought=np.flatnonzero([each in read for each in said])[:_MOST_SOUGHT],
            )


def sounds_of(text: str, language: Language) -> set[str]:
    """With and without its small words, which may be syllables of the name, and as the language reads it."""
    read = fold(text)
    if FACTS[language].script == "Japanese" and has_cjk(text):  # a recogniser picks any kanji with the sound
        read = fold("".join(kana for _, kana in readings(text)))
    spellings = {
        key_of(text),
        *("".join(filter(str.isalpha, each)) for each in (fold(text), _as_read(read, language))),
    }
    return {sounds for spelling in spellings if len(sounds := phones(in_latin(spelling))) > 2}


def sounding_like(text: str, phrases: tuple[str, ...], language: Language) -> tuple[str, float]:
    """The phrase that sounds most like the text, and its likeness."""
    lexicon, weights = _phrases(phrases, language)
    heard = phones(_as_read(in_latin(fold(text)), language))
    alike = likeness(lexicon.scores(heard, np.arange(len(phrases))), weight(heard) + weights)
    return phrases[alike.argmax()], float(alike.max())


@cache
def _phrases(phrases: tuple[str, ...], language: Language) -> tuple[Lexicon, Floats]:
    sounds = [phones(in_latin(_as_read(fold(each), language).replace(" ", ""))) for each in phrases]
    return Lexicon.of(sounds), np.array([weight(each) for each in sounds], np.float32)


def _as_read(text: str, language: Language) -> str:
    for pattern, letters in read_language(language, "places").get("heard_as", {}).items():
        text = re.sub(pattern, letters, text)
    return text


def likeliest(matches: list[Match]) -> tuple[list[Match], bool]:
    """The matches that are worth asking about, and whether the first is so plain that nobody need ask."""
    close = [each for each in matches if each.evidence >= max(_WORTH_ASKING, matches[0].evidence - _CLOSE)]
    if len(close) != 1:
        return close, False
    _, alike, evidence = close[0]
    return close, (alike >= _PLAIN and evidence >= _ENOUGH) or (alike >= _NEAR and evidence >= _AMPLE)


def is_part_of(text: str, name: str) -> bool:
    """Whether each word is one of the name's, as "the Hilton" is."""
    return all(word.text in fold(name) for word in name_words(text))
