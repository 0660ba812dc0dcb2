"""From the words of names to the arrays of the index."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np

from engine.base.arrays import offsets
from engine.places.index import pack
from engine.places.sound import sound_key
from engine.places.words import WEIGHTS, Word, core_key, is_cjk, lexicon, name_key
from engine.text.fold import ANY_HAN

_SHORT_FORMS_FROM = 0.35  # prominence
_OWN_CITY_WEIGHT = 0.03
_GIVEN_NAME_WEIGHT = 0.4


class IndexWriter:
    """Add the places in order, each with at least one name. `city` has the terms for the city's own."""

    def __init__(self, city: frozenset[str]) -> None:
        self._city = city
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._names: list[tuple[int, float]] = []
        self.keys: dict[str, tuple[int, bool]] = {}  # each with its place, and whether it is a whole name

    def shares(self, words: list[Word], family: str) -> dict[str, float]:
        """The terms of a name, and how much of the name each is."""
        weights = [_OWN_CITY_WEIGHT if word.is_any(self._city) else WEIGHTS[word.role] for word in words]
        if (
            family == "street" and words and words[0].role == "kind"
        ):  # Via Giuseppe Garibaldi is "via Garibaldi".
            weights[1:-1] = [min(weight, _GIVEN_NAME_WEIGHT) for weight in weights[1:-1]]
        total = sum(weights)
        shares: dict[str, float] = defaultdict(float)
        for word, weight in zip(words, weights, strict=True):
            for term in (word.text, *word.concepts):
                shares[term] += weight / total
            if " " in word.text:  # "modern art" is in "Modern Art Museum".
                for part in word.text.split():
                    for term in (part, *lexicon().words.get(part, Word(part)).concepts):
                        shares[term] += 0
        for (first, weight), (second, next_weight) in pairwise(zip(words, weights, strict=True)):
            named = "kind" not in (first.role, second.role) and is_cjk(first.text) == is_cjk(second.text)
            if second.glued or named:
                shares[first.text + second.text] = (weight + next_weight) / total
        return shares

    def add_name(self, place: int, shares: Mapping[str, float], bonus: float) -> None:
        for term, share in shares.items():
            self._postings[term].append((len(self._names), share))
        self._names.append((place, bonus))

    def add_keys(self, place: int, words: list[Word], bonus: float, prominence: float) -> None:
        if (key := name_key(words)) and (bonus > 0 or not self.keys.get(key, (0, False))[1]):
            self.keys[key] = (place, True)
        if words and prominence >= _SHORT_FORMS_FROM:
            local = [word for word in words if not word.is_any(self._city)] or words
            self.keys.setdefault(name_key(local), (place, False))
            if any(word.role == "proper" for word in local):
                self.keys.setdefault(core_key(local), (place, False))

    def arrays(self) -> dict[str, Any]:
        """The fields of `Arrays` that come from names."""
        postings, terms, keys = self._postings, sorted(self._postings), sorted(self.keys)
        rows = np.array([row for term in terms for row in postings[term]]).reshape(-1, 2)
        sounds = [
            (sound, at)
            for at, term in enumerate(terms)
            if not ANY_HAN.search(term) and len(sound := sound_key(term)) > 2
        ]
        name_place = np.array([place for place, _ in self._names], dtype=np.int32)
        return {
            "terms": pack(terms),
            "first_posting": offsets(np.array([len(postings[term]) for term in terms], dtype=np.int32)),
            "posting_name": rows[:, 0].astype(np.int32),
            "posting_share": rows[:, 1].astype(np.float32),
            "sounds": pack(sound for sound, _ in sounds),
            "sound_term": np.array([at for _, at in sounds], dtype=np.int32),
            "keys": pack(keys),
            "key_place": np.array([self.keys[key][0] for key in keys], dtype=np.int32),
            "key_whole": np.array([self.keys[key][1] for key in keys], dtype=np.int8),
            "first_name": offsets(np.bincount(name_place).astype(np.int32)),
            "name_place": name_place,
            "name_bonus": np.array([bonus for _, bonus in self._names], dtype=np.float32),
        }
