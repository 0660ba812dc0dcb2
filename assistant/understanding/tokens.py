"""Tokens with their offsets: a word, a number, a mark, or one Japanese or Chinese character.

Single characters need no dictionary, so a name that no dictionary holds can still end anywhere.
"""

import re
from typing import NamedTuple

from engine.text.fold import CJK, HAN, KANA, fold_with_offsets

CLAUSE_MARKS = frozenset(",.;:!?、。()—…\n")

_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)*|[^\W\d_{CJK}]+|[-=]*>+|[^\s'_]|\n")
_ARROWS = ">⇒➡➔⟶"
_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile(f"[{KANA}]")
_HIRAGANA = re.compile("[\u3041-\u309f]")


class Token(NamedTuple):
    """`word` is folded. `shape` is one of lower, title, upper, digits, han, hiragana, katakana, mark."""

    word: str
    start: int
    end: int
    shape: str


def tokenize(text: str) -> list[Token]:
    folded, offsets = fold_with_offsets(text)
    tokens = []
    for match in _TOKEN.finditer(folded):
        word, start = match[0], offsets[match.start()]
        end = max(offsets[match.end()], start + 1)
        joins_words = word == "-" and text[start - 1 : start].isalnum() and text[end : end + 1].isalpha()
        if word[-1] in _ARROWS:
            tokens.append(Token("→", start, end, "mark"))
        elif not joins_words:
            tokens.append(Token(word, start, end, _shape(word, text[start:end])))
    return tokens


def key(phrase: str) -> str:
    """The phrase as a lexicon looks it up."""
    return " ".join(token.word for token in tokenize(phrase))


def _shape(word: str, typed: str) -> str:
    if word[0].isdigit():
        return "digits"
    if word[0] >= "\u3000":
        if _HAN.match(word):
            return "han"
        if _KANA.match(word):
            return "hiragana" if _HIRAGANA.match(typed) else "katakana"
    if not word.isalpha():
        return "mark"
    if typed.islower():
        return "lower"
    return "upper" if len(typed) > 1 and typed.isupper() else "title"
