"""A name as a list of words, with the translatable ones marked. Names and questions are cut alike."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from engine.base.resources import read_yaml, shipped
from engine.language.folders import word_lists
from engine.text.fold import HAN, fold
from engine.text.tokens import runs

Role = Literal["proper", "kind", "describing", "city", "spare"]

# How much of a name each word is: "Hotel Kämp" is mostly "Kämp".
WEIGHTS: dict[Role, float] = {"proper": 1.0, "describing": 0.7, "kind": 0.25, "city": 0.7, "spare": 0.1}

_SECTIONS: dict[str, Role] = {
    "kinds": "kind",
    "describing": "describing",
    "names": "proper",
    "cities": "city",
}
_HIRAGANA = "ぁ-ゖ"
_KATAKANA_WORD = re.compile("([ァ-ヺ][ァ-ヺー]*)")
# What links two words: 三人の鍛冶屋, 涩谷的星巴克.
_LINK = re.compile(rf"(?<![{_HIRAGANA}])[の的](?![{_HIRAGANA}])")
# 千駄ヶ谷, 千駄ケ谷 and 千駄が谷 are one name.
_KE = re.compile(rf"(?<=[{HAN}])[ヶケがノ](?=[{HAN}])")
_POSSESSIVE = re.compile(r"(?<=\w)['’`]s\b", re.IGNORECASE)
_ABBREVIATION = re.compile(r"\b([pcv])\.(zza|za|le|so)\b", re.IGNORECASE)
_ORDINAL_ENDINGS = ("", "st", "nd", "rd", "th")
_NUMBERED = re.compile(rf"(\d{{1,3}})(?:{'|'.join(_ORDINAL_ENDINGS)})")
_LONGEST_PHRASE = 3
_SHORTEST_STEM = 3


class Word(NamedTuple):
    """`concepts` are shared with the word's translations. A `glued` word continues a compound."""

    text: str
    role: Role = "proper"
    concepts: tuple[str, ...] = ()
    glued: bool = False

    def is_any(self, terms: frozenset[str]) -> bool:
        return self.text in terms or not terms.isdisjoint(self.concepts)


class Lexicon:
    def __init__(self, tables: list[dict[str, Any]]) -> None:
        self.stop = frozenset(word for table in tables for word in fold(table.get("stop", "")).split())
        self.tags: dict[str, list[str]] = {
            f"#{kind}": tags for kind, tags in read_yaml(shipped("data", "places", "kind_tags.yml")).items()
        }
        self.compass = {key: word for table in tables for key, word in table.get("compass", {}).items()}
        self.ordinals = {
            spelling: spellings
            for table in tables
            for spellings in map(str.split, table.get("ordinals", ()))
            for spelling in spellings
        }
        self.words: dict[str, Word] = {}
        self._endings: list[str] = []
        for section, role in _SECTIONS.items():
            for table in tables:
                for concept, spellings in table.get(section, {}).items():
                    self._add(spellings, role, f"#{concept}")
        for table in tables:
            if "spare" in table:
                self._add(table["spare"], "spare")
        self.long_words = [word for word in self.words if len(word) >= 6]
        self.phrase_starts = frozenset(word.partition(" ")[0] for word in self.words if " " in word)
        self.ending = re.compile(rf"(.{{{_SHORTEST_STEM},}}?)({'|'.join(self._endings)})")
        cjk = sorted((word for word in self.words if is_cjk(word)), key=len, reverse=True)
        self.cjk = re.compile(
            f"({'|'.join(word for word in cjk if len(word) > 1)}"
            f"|[{''.join(word for word in cjk if len(word) == 1)}](?=$|前|[东西南北]口))"
        )

    def _add(self, spellings: str, role: Role, *concept: str) -> None:
        for spelling in spellings.split(", "):
            text = fold(_LINK.sub(" ", spelling).removeprefix("-"))
            earlier = self.words.get(text, Word(text, role))
            self.words[text] = earlier._replace(concepts=tuple(dict.fromkeys(earlier.concepts + concept)))
            if spelling.startswith("-"):
                self._endings.append(text)


def is_cjk(word: str) -> bool:
    return "\u3005" <= word[:1] <= "\u9fff"


def name_words(name: str) -> list[Word]:
    """Without stop words."""
    table = lexicon()
    pieces = list(_pieces(name))
    words: list[Word] = []
    at = 0
    while at < len(pieces):
        word, length = pieces[at], 1
        if word.text in table.phrase_starts:
            for size in range(min(_LONGEST_PHRASE, len(pieces) - at), 1, -1):
                if phrase := table.words.get(" ".join(piece.text for piece in pieces[at : at + size])):
                    word, length = phrase, size
                    break
        words.append(word)
        at += length
    # The last word may look like a stop word and be none: "Terminal A", or "via del" as it is typed.
    if len(words) > 1 and len(words[-1].text) > 1 and words[-1].text in table.stop:
        words[-1] = words[-1]._replace(role="spare")
    return [word for word in words[:-1] if word.text not in table.stop] + words[-1:]


def translations(text: str) -> list[str]:
    """The listed words that stand for this one in names: "scienza" for "science"."""
    concepts = set(lexicon().words.get(fold(text), Word(text)).concepts)
    return [word.text for word in lexicon().words.values() if concepts and concepts & set(word.concepts)]


def is_tagged_as(tags: Mapping[str, str], text: str) -> bool:
    """Whether a place may be called by this word for a kind, as a hostel is "the hotel"."""
    words = name_words(text)
    listed = {tag for word in words for concept in word.concepts for tag in lexicon().tags.get(concept, ())}
    return len(words) == 1 and any(f"{key}={value}" in listed for key, value in tags.items())


def is_called_a(name: str, text: str) -> bool:
    """Whether this word for a kind is the one in the name: San Siro Stadio is "the stadium"."""
    words, kinds = name_words(text), [word for word in name_words(name) if word.role == "kind"]
    return len(words) == len(kinds) == 1 and kinds[0].is_any(frozenset(words[0].concepts))


def as_ordinals(text: str) -> list[str]:
    """The other ways to write a numbered street's number: "47" for "47th", and "fifth" for "5"."""
    found = _NUMBERED.fullmatch(lexicon().ordinals.get(text, [text])[0])
    if not found:
        return []
    spellings = [found[1] + ending for ending in _ORDINAL_ENDINGS] + lexicon().ordinals.get(found[1], [])
    return [spelling for spelling in dict.fromkeys(spellings) if spelling != text]


def name_key(words: list[Word]) -> str:
    """Equal for names that differ only in spelling, spacing and stop words."""
    return "".join(word.text for word in words).replace(" ", "")


def key_of(name: str) -> str:
    return name_key(name_words(name))


def core_key(words: list[Word]) -> str:
    """The name without its kind: equal for "Shibuya" and "Shibuya Station"."""
    return name_key([word for word in words if word.role not in ("kind", "spare")] or words)


def _pieces(name: str) -> Iterator[Word]:
    if not name.isascii():
        name = _KE.sub("", unicodedata.normalize("NFKC", name))
        name = _LINK.sub(" ", name)
    for run in runs(_ABBREVIATION.sub(r"\1\2", _POSSESSIVE.sub("s", name))):
        for part in (run,) if run.isascii() else _KATAKANA_WORD.split(run):
            yield from _cut(part) if part.isalnum() else ()


@lru_cache(maxsize=1 << 16)
def _cut(run: str) -> tuple[Word, ...]:
    table = lexicon()
    text = fold(run)
    if text in table.words:
        parts = [text]
    elif is_cjk(text):
        parts = table.cjk.split(text)
    else:
        compound = table.ending.fullmatch(text)
        parts = list(compound.groups()) if compound else [text]
    words = [table.words.get(part) or Word(part) for part in parts if part]
    return (*words[:1], *(word._replace(glued=True) for word in words[1:]))


@cache
def lexicon() -> Lexicon:
    return Lexicon(word_lists("places"))
