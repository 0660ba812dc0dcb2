"""The index from words to names, and how well each place fits a question's words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from engine.base.arrays import Bools, Floats, Ints, ranges
from engine.base.budget import loaded_once
from engine.osm.categories import Category, find_category
from engine.places.sound import consonants, sound_key
from engine.places.words import WEIGHTS, Word, as_ordinals, is_cjk, lexicon
from engine.storage.folder import CityFolder

FAMILIES = ("other", "street", "station", "stop", "district", "waterway", "fixture")
TAG_SHARE = -1  # A tag is no part of a name.

# How good each way of matching a word is.
_TRANSLATED = 0.96
_BY_TAG = 0.96
_PART = 0.94
_POSSESSIVE = 0.93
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
    first_name: Ints  # of each place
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


class Postings(NamedTuple):
    name: Ints
    quality: Floats
    share: Floats


class Fits(NamedTuple):
    """Places that explain some of a question's words."""

    place: Ints
    coverage: Floats  # the share of the place's best name that was said
    quality: Floats  # 1 if every word was spelt as on the map
    missed: Floats  # the share of the question that the place does not explain
    bonus: Floats
    of_kind: Bools  # by its tags, it is the kind of place that was said


def pack(strings: Iterable[str]) -> Ints:
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def unpack(packed: Ints) -> list[str]:
    return packed.tobytes().decode().splitlines()


class Index:
    def __init__(self, folder: CityFolder) -> None:
        self.arrays = folder.load("places", Arrays)
        self._city = frozenset(folder.facts["places"]["city"])
        self.named: int = folder.facts["places"]["named"]  # Places without a name come after these.

    @loaded_once
    def terms(self) -> list[str]:
        return unpack(self.arrays.terms)

    def is_optional(self, word: Word) -> bool:
        return word.role == "spare" or word.is_any(self._city)

    def has(self, word: Word) -> bool:
        """Whether a name has the word, or a list translates it."""
        return bool(word.concepts or self._exact(word.text, 1))

    def bearer(self, term: str) -> int | None:
        """The most prominent place with the term in a name."""
        names = self._postings(self._exact(term, 1)).name
        return int(self.arrays.name_place[names[0]]) if len(names) else None

    def fits(self, words: Sequence[Word], *, loosely: bool = False, unfinished: bool = False) -> Fits:
        """Strictly, the places that explain every word. `loosely` allows typos, sounds and missed words."""
        postings = [self._postings(hits) for hits in self._all_hits(words, loosely, unfinished)]
        needed = [at for at, word in enumerate(words) if not self.is_optional(word)] or list(
            range(len(words))
        )
        weights = np.array([WEIGHTS[word.role] * (at in needed) for at, word in enumerate(words)])
        weights /= weights.sum()
        # The candidates come from the rarest word, or loosely from any word that is not just a kind.
        sources = [at for at in needed if words[at].role != "kind"] if loosely else []
        sources = sources or [min(needed, key=lambda at: len(postings[at].name))]
        places = np.unique(self.arrays.name_place[np.concatenate([postings[at].name for at in sources])])
        coverage, bonus, quality, of_kind = self._compare(places, postings)
        missed = weights @ (quality == 0)
        mean = weights @ quality / np.maximum(1 - missed, 1e-6)
        kept = missed <= (0.5 if loosely else 0)
        return Fits._make(column[kept] for column in (places, coverage, mean, missed, bonus, of_kind))

    def _compare(self, places: Ints, postings: list[Postings]) -> tuple[Floats, Floats, Floats, Bools]:
        """Per place: its best name's coverage and bonus, each word's quality, and whether a tag matched."""
        arrays = self.arrays
        first = arrays.first_name[places]
        counts = arrays.first_name[places + 1] - first
        names, owner = ranges(first, counts), np.repeat(np.arange(len(places)), counts)
        row_of_name = np.zeros(len(arrays.name_place), dtype=np.int32)  # 0 for the names of other places
        row_of_name[names] = np.arange(1, len(names) + 1)
        coverage = np.zeros(len(names), dtype=np.float32)
        quality = np.zeros((len(postings), len(places)), dtype=np.float32)
        of_kind = np.zeros(len(places), dtype=bool)
        for at, found in enumerate(postings):
            kept = np.flatnonzero(row_of_name[found.name])
            row, share = row_of_name[found.name[kept]] - 1, found.share[kept]
            covered = np.zeros_like(coverage)
            np.maximum.at(covered, row, share)
            np.maximum.at(quality[at], owner[row], found.quality[kept])
            of_kind[owner[row[share == TAG_SHARE]]] = True
            coverage += covered
        coverage = np.minimum(coverage, 1)
        # An alias's bonus is for the whole alias.
        bonus = np.where(coverage > 0.99, arrays.name_bonus[names], np.minimum(arrays.name_bonus[names], 0))
        best = np.lexsort((np.where(coverage > 0, coverage + bonus, -1), owner))[np.cumsum(counts) - 1]
        return coverage[best], bonus[best], quality, of_kind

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

    def tagged(self, tags: Iterable[str]) -> Ints:
        """The places with any of these tags, each written "key=value" or "key=*"."""
        names = self._postings([hit for tag in tags for hit in self._tag(tag)]).name
        places: Ints = np.unique(self.arrays.name_place[names])
        return places

    def _all_hits(self, words: Sequence[Word], loosely: bool, unfinished: bool) -> list[list[Hit]]:
        hits = [list(self._hits(word)) for word in words]
        # Typos are slow to look for, so words that some name has are spared if others explain the failure.
        unknown = [at for at, word in enumerate(words) if not hits[at] and not word.concepts]
        for at, word in enumerate(words):
            if loosely and not word.concepts:
                hits[at] += self._other_forms(word.text)
                hits[at] += self._misspellings(word.text) if at in unknown or not unknown else ()
            if at:  # "Monte Napoleone" for "Montenapoleone"
                joined = words[at - 1].text + word.text
                both = self._exact(joined, 0.99)
                if loosely and is_cjk(joined) and "kind" not in (word.role, words[at - 1].role):
                    both += self._sounding(joined)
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
        for spelling in as_ordinals(word.text):
            yield from self._exact(spelling, _TRANSLATED)
        if word.role == "proper" and word.text.isascii() and len(word.text) >= 4:  # St Elwy is St Elwy's
            yield from self._exact(word.text[:-1] if word.text[-1] == "s" else f"{word.text}s", _POSSESSIVE)
        if is_cjk(word.text) and len(word.text) > 1 and word.role != "kind":
            yield from self._containing(word.text)

    def _other_forms(self, text: str) -> Iterator[Hit]:
        """The word as a category ("bakery"), or with another ending ("Sforza" for "Sforzesco")."""
        if category := find_category(text):
            for tags in category.tag_sets:
                yield from self._tag("=".join(list(tags.items())[-1]))
        if len(text) >= 5 and text.isalpha() and not is_cjk(text):
            first, last, *_ = self._starting(text[: max(5, len(text) - 1)], 0)
            for term in range(first, min(last, first + _MOST_SPELLINGS)):
                if len(self.terms[term]) <= len(text) + 3:
                    yield Hit(term, term + 1, _INFLECTED if self.terms[term].startswith(text) else _TYPOS[2])

    def _misspellings(self, text: str) -> Iterator[Hit]:
        if not text.isalpha():
            return
        if len(text) >= 4:
            allowed = 2 if len(text) >= 9 else 1
            for length in range(len(text) - allowed, len(text) + allowed + 1):
                terms = self._by_length.get(length, [])
                for term, typos, _ in process.extract(
                    text, terms, scorer=OSA.distance, score_cutoff=allowed, limit=10
                ):
                    yield from self._exact(term, _TYPOS[2 if typos and len(text) == 4 else int(typos)])
            if meant := process.extractOne(text, lexicon().long_words, scorer=OSA.distance, score_cutoff=1):
                yield from (hit._replace(quality=_INFLECTED) for hit in self._hits(lexicon().words[meant[0]]))
        yield from self._sounding(text)

    def _sounding(self, text: str) -> Iterator[Hit]:
        """Across scripts a name is only ever near its sound. In Latin letters it must be the same."""
        key = sound_key(text)
        if len(key) < 3 + text.isascii():
            return
        latin, kana = self._sounds
        for sounds, skipped, in_kana in ((latin, 0, False), (kana, len(latin), True)):
            same_script = in_kana != text.isascii()
            least = 1 if same_script or len(key) < 4 else 0.9 if text.isascii() else 0.65
            if least == 1 and key not in sounds:
                continue
            found = process.extract(
                key, sounds, scorer=Indel.normalized_similarity, score_cutoff=least, limit=40
            )
            for sound, similarity, at in found:
                term = int(self.arrays.sound_term[skipped + at])
                other_consonants = Indel.distance(consonants(key), consonants(sound))
                quality = (
                    _SOUND
                    - 0.04 * (similarity < 1)
                    - 0.3 * (1 - similarity)
                    - 0.5 * other_consonants / len(key)
                )
                if same_script and text.isascii():
                    quality = _TYPOS[2 if len(key) < 6 else 1]
                if quality >= _TYPOS[2]:
                    yield Hit(term, term + 1, quality)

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

    def _postings(self, hits: list[Hit]) -> Postings:
        """The names that the hits occur in, with the quality and the share of each."""
        arrays = self.arrays
        hits = hits or [Hit(0, 0, 0)]
        spans = [slice(arrays.first_posting[hit.first], arrays.first_posting[hit.last]) for hit in hits]
        sizes = [span.stop - span.start for span in spans]
        quality, scale = np.repeat(np.array([hit[2:] for hit in hits], dtype=np.float32).T, sizes, axis=1)
        names = np.concatenate([arrays.posting_name[span] for span in spans])
        return Postings(
            names, quality, scale * np.concatenate([arrays.posting_share[span] for span in spans])
        )

    @cached_property
    def _cjk_start(self) -> int:
        return bisect_left(self.terms, "\u3005")

    @loaded_once
    def _by_length(self) -> dict[int, list[str]]:
        words = self.terms[bisect_left(self.terms, "a") :]
        return {length: list(terms) for length, terms in groupby(sorted(words, key=len), key=len)}

    @loaded_once
    def _cjk_lines(self) -> tuple[str, list[int]]:
        terms = self.terms[self._cjk_start :]
        starts = np.cumsum([0, *(len(term) + 1 for term in terms)]).tolist()
        return "\n".join(terms), starts

    @loaded_once
    def _sounds(self) -> tuple[list[str], list[str]]:
        """Of the terms in Latin letters, and of those in kana."""
        sounds = unpack(self.arrays.sounds)
        latin = int(np.searchsorted(self.arrays.sound_term, self._cjk_start))
        return sounds[:latin], sounds[latin:]
