"""The index from words to names, and how well each place fits a question's words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from engine.arrays import Floats, Ints, ranges
from engine.categories import Category, find_category
from engine.folder import CityFolder
from engine.places.sound import consonants, sound_key
from engine.places.words import WEIGHTS, Word, is_cjk, lexicon

FAMILIES = ("other", "street", "station", "stop", "district", "waterway", "fixture")

# How good each way of matching a word is.
_TRANSLATED = 0.96
_BY_TAG = 0.96
_PART = 0.94
_INFLECTED = 0.88
_TYPOS = (1.0, 0.86, 0.76)
_SOUND = 0.93
_MOST_SPELLINGS = 200
_LAST_CHARACTER = "\U0010ffff"


class Arrays(NamedTuple):
    """Term `t` occurs in `posting_name[first_posting[t]:first_posting[t + 1]]`.

    A term is a word, two joined words, a "#concept" or an "=key=value" tag. The lists of strings
    are UTF-8, one to a line.
    """

    terms: Ints  # sorted
    first_posting: Ints
    posting_name: Ints
    posting_share: Floats  # how much of that name the term is
    sounds: Ints
    sound_term: Ints
    keys: Ints  # sorted: whole names, and the short forms of prominent ones
    key_place: Ints  # the most prominent place with that key
    key_whole: Ints
    name_place: Ints
    name_bonus: Floats
    place_xy: Floats
    place_radius_m: Floats
    place_prominence: Floats
    place_family: Ints


class Hit(NamedTuple):
    """Terms `first` to `last - 1` match a word."""

    first: int
    last: int
    quality: float
    share: float = 1.0


class Fits(NamedTuple):
    """Places that explain some of a question's words."""

    place: Ints
    coverage: Floats  # the share of the place's best name that was said
    quality: Floats  # 1 if every word was spelt as on the map
    missed: Floats  # the share of the question that the place does not explain
    bonus: Floats


def pack(strings: Iterable[str]) -> Ints:
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def unpack(packed: Ints) -> list[str]:
    return packed.tobytes().decode().splitlines()


class Index:
    def __init__(self, folder: CityFolder) -> None:
        self.arrays = folder.load("places", Arrays)
        self.city: str | None = folder.facts["places"]["city"]

    @cached_property
    def terms(self) -> list[str]:
        return unpack(self.arrays.terms)

    def is_optional(self, word: Word) -> bool:
        return word.role == "spare" or self.city in word.concepts

    def fits(self, words: Sequence[Word], *, loosely: bool = False, unfinished: bool = False) -> Fits:
        """Strictly, the places that explain every word. `loosely` allows typos, sounds and missed words."""
        arrays = self.arrays
        hits = self._all_hits(words, loosely, unfinished)
        needed = [not self.is_optional(word) for word in words]
        needed = needed if any(needed) else [True] * len(words)
        weights = np.array([WEIGHTS[word.role] * need for word, need in zip(words, needed, strict=True)])
        weights /= weights.sum()
        # The candidates come from the rarest word, or loosely from any word that is not just a kind.
        postings = [self._postings(found) for found in hits]
        sources = sorted(np.flatnonzero(weights).tolist(), key=lambda at: len(postings[at][0]))
        sources = ([at for at in sources if words[at].role != "kind"] if loosely else []) or sources[:1]
        names = np.unique(np.concatenate([postings[at][0] for at in sources]))
        places = np.unique(arrays.name_place[names])
        names = _names_of(arrays.name_place, places)
        row_of_name = np.full(len(arrays.name_place), -1, dtype=np.int32)
        row_of_name[names] = np.arange(len(names))
        owner = np.searchsorted(places, arrays.name_place[names])
        coverage = np.zeros(len(names), dtype=np.float32)
        quality = np.zeros((len(words), len(places)), dtype=np.float32)
        for at, (name, goodness, share) in enumerate(postings):
            row = row_of_name[name]
            kept = row >= 0
            row = row[kept]
            covered = np.zeros_like(coverage)
            np.maximum.at(covered, row, share[kept])
            np.maximum.at(quality[at], owner[row], goodness[kept])
            coverage += covered
        coverage = np.minimum(coverage, 1)
        bonus = np.where(coverage > 0.99, arrays.name_bonus[names], np.minimum(arrays.name_bonus[names], 0))
        order = np.lexsort((np.where(coverage > 0, coverage + bonus, -1), owner))
        best = order[np.searchsorted(owner, np.arange(len(places)), side="right") - 1]
        missed = weights @ (quality == 0)
        mean = weights @ quality / np.maximum(1 - missed, 1e-6)
        kept = missed <= (0.5 if loosely else 0)
        return Fits(*(column[kept] for column in (places, coverage[best], mean, missed, bonus[best])))

    def split(self, word: Word) -> list[Word]:
        """A Japanese or Chinese word that no name has, as two that some do: 新宿高島屋."""
        text = word.text
        if is_cjk(text) and not word.concepts and text not in self._cjk_lines[0]:
            for cut in range(len(text) - 2, 1, -1):
                if self._exact(text[:cut], 1) and text[cut:] in self._cjk_lines[0]:
                    return [Word(text[:cut]), Word(text[cut:])]
        return [word]

    def of_category(self, category: Category) -> Ints:
        found = []
        for tags in category.tag_sets:
            each = [self._postings(self._tag(f"{key}={value}"))[0] for key, value in tags.items()]
            found.append(each[0] if len(each) == 1 else np.intersect1d(each[0], each[1]))
        places: Ints = np.unique(self.arrays.name_place[np.concatenate(found)])
        return places

    def _all_hits(self, words: Sequence[Word], loosely: bool, unfinished: bool) -> list[list[Hit]]:
        hits = [list(self._hits(word)) for word in words]
        for at, word in enumerate(words):
            if loosely:
                hits[at] += self._loose_hits(word)
            if at:  # "Monte Napoleone" for "Montenapoleone"
                joined = words[at - 1].text + word.text
                both = self._exact(joined, 0.99) or (
                    list(self._sounding(joined)) if loosely and is_cjk(joined) else []
                )
                hits[at - 1] += [hit._replace(share=0.5) for hit in both]
                hits[at] += [hit._replace(share=0.5) for hit in both]
        if unfinished:
            hits[-1].append(self._starting(words[-1].text, _TRANSLATED)._replace(share=0.9))
        return hits

    def _hits(self, word: Word) -> Iterator[Hit]:
        yield from self._exact(word.text, 1)
        for concept in word.concepts:
            yield from self._exact(concept, _TRANSLATED)
            for tag in lexicon().tags.get(concept, ()):
                yield from self._tag(tag)
        if is_cjk(word.text) and len(word.text) > 1 and word.role != "kind":
            yield from self._containing(word.text)

    def _loose_hits(self, word: Word) -> Iterator[Hit]:
        text = word.text
        if word.concepts:
            return
        if category := find_category(text):
            for tags in category.tag_sets:
                yield from self._tag("=".join(list(tags.items())[-1]))
        if not text.isalpha():
            return
        if len(text) >= (4 if is_cjk(text) else 5):
            allowed = 2 if len(text) >= 9 else 1
            for _, typos, term in process.extract(
                text, self._spelt(text), scorer=OSA.distance, score_cutoff=allowed, limit=20
            ):
                if typos:
                    term += self._words_start if not is_cjk(text) else self._cjk_start
                    yield Hit(term, term + 1, _TYPOS[int(typos)])
        if len(text) >= 5 and not is_cjk(text):  # "Sforza" for "Sforzesco", "Kamppi" for "Kampin"
            first, last, *_ = self._starting(text[: max(5, len(text) - 1)], 0)
            for term in range(first, min(last, first + _MOST_SPELLINGS)):
                if len(self.terms[term]) <= len(text) + 3:
                    yield Hit(term, term + 1, _INFLECTED if self.terms[term].startswith(text) else _TYPOS[2])
        yield from self._sounding(text)

    def _sounding(self, text: str) -> Iterator[Hit]:
        """Across scripts a name is only ever near its sound. In Latin letters it must be the same."""
        key = sound_key(text)
        if len(key) < 3:
            return
        least = 1 if text.isascii() else 0.7
        for sound, similarity, at in process.extract(
            key, self._sounds, scorer=Indel.normalized_similarity, score_cutoff=least, limit=30
        ):
            term = int(self.arrays.sound_term[at])
            other_consonants = Indel.distance(consonants(key), consonants(sound))
            quality = _SOUND - 0.5 * (1 - similarity) - 0.3 * other_consonants / len(key)
            if text.isascii() and self.terms[term].isascii():
                quality = _TYPOS[2 if len(key) < 6 else 1]
            yield Hit(term, term + 1, quality - 0.05 * (len(key) < 5 and similarity < 1))

    def _containing(self, text: str) -> Iterator[Hit]:
        """Japanese and Chinese names have no spaces, so any stretch of one may be a word."""
        lines, starts = self._cjk_lines
        at = lines.find(text)
        for _ in range(_MOST_SPELLINGS):
            if at < 0:
                return
            line = bisect_right(starts, at) - 1
            term = self._cjk_start + line
            share = len(text) / len(self.terms[term])
            # A short stretch inside a word in kana is mostly chance.
            if share < 1 and (text[0] > "ヿ" or len(text) >= 4):
                yield Hit(term, term + 1, _PART, share)
            at = lines.find(text, starts[line + 1])

    def _exact(self, term: str, quality: float) -> list[Hit]:
        at = bisect_left(self.terms, term)
        return [Hit(at, at + 1, quality)] if self.terms[at : at + 1] == [term] else []

    def _starting(self, prefix: str, quality: float) -> Hit:
        return Hit(
            bisect_left(self.terms, prefix), bisect_left(self.terms, prefix + _LAST_CHARACTER), quality
        )

    def _tag(self, tag: str) -> list[Hit]:
        if tag.endswith("=*"):
            return [self._starting(f"={tag[:-1]}", _BY_TAG)]
        return self._exact(f"={tag}", _BY_TAG)

    def _postings(self, hits: list[Hit]) -> tuple[Ints, Floats, Floats]:
        """The names that the hits occur in, with the quality and the share of each."""
        arrays = self.arrays
        hits = hits or [Hit(0, 0, 0)]
        spans = [slice(arrays.first_posting[hit.first], arrays.first_posting[hit.last]) for hit in hits]
        sizes = [span.stop - span.start for span in spans]
        quality, scale = np.repeat(np.array([hit[2:] for hit in hits], dtype=np.float32).T, sizes, axis=1)
        names = np.concatenate([arrays.posting_name[span] for span in spans])
        return names, quality, scale * np.concatenate([arrays.posting_share[span] for span in spans])

    def _spelt(self, text: str) -> list[str]:
        return self._cjk_terms if is_cjk(text) else self._other_terms

    @cached_property
    def _words_start(self) -> int:
        return bisect_left(self.terms, "a")

    @cached_property
    def _cjk_start(self) -> int:
        return bisect_left(self.terms, "\u3005")

    @cached_property
    def _other_terms(self) -> list[str]:
        return self.terms[self._words_start : self._cjk_start]

    @cached_property
    def _cjk_terms(self) -> list[str]:
        return self.terms[self._cjk_start :]

    @cached_property
    def _cjk_lines(self) -> tuple[str, list[int]]:
        starts = np.cumsum([0, *(len(term) + 1 for term in self._cjk_terms)]).tolist()
        return "\n".join(self._cjk_terms), starts

    @cached_property
    def _sounds(self) -> list[str]:
        return unpack(self.arrays.sounds)


def _names_of(name_place: Ints, places: Ints) -> Ints:
    first = np.searchsorted(name_place, places)
    return ranges(first, np.searchsorted(name_place, places, side="right") - first)
