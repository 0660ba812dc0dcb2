"""Numbers among tokens, in digits or in words."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress

import text_to_num

from engine.text.measures.chart import Measure
from engine.text.tokens import Token

_DIAL = re.compile(r"([01]?\d|2[0-4])([:.])([0-5]\d)")
_DATE = re.compile(r"([0-3]?\d)\.([01]?\d)(?:\.(\d{4}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d00)")
_PLAIN = re.compile(r"\d{1,6}(\.\d+)?")
_HAN_DIGITS = frozenset("〇零一二两三四五六七八九十百千")
_HAN_RANGE = re.compile("[一二两三四五六七八](?=[二两三四五六七八九])")  # 二三十 is twenty or thirty
_LONGEST_HAN = 6


def in_digits(tokens: Sequence[Token]) -> Iterator[Measure]:
    """Each `number`; for 08:30 or 8.30 the hour, the minute, and whether it has a leading zero; and dates."""
    for at, (word, _, _, shape) in enumerate(tokens):
        if shape == "digits":
            if dial := _DIAL.fullmatch(word):
                kind = "digits" if dial[2] == ":" else "dotted_digits"
                yield Measure(at, at + 1, kind, (int(dial[1]), int(dial[3]), word[0] == "0"))
            if day := _DATE.fullmatch(word):
                kind = "dotted_date" if day[3] else "dotted_day"
                yield Measure(at, at + 1, kind, tuple(map(int, filter(None, day.groups()))))
            plain = re.sub("[.,]", "", word) if _THOUSANDS.fullmatch(word) else word.replace(",", ".")
            if _PLAIN.fullmatch(plain):
                yield Measure(at, at + 1, "number", float(plain))


def in_letters(tokens: Sequence[Token], language: str, accents: Mapping[str, str]) -> Iterator[Measure]:
    """Each `number` and `nth`, in a language that text2num knows. It needs the `accents` that tokens lack."""
    words = [token.word for token in tokens]
    for plain, accented in accents.items():
        words = [word.replace(plain, accented) for word in words]
    for found in text_to_num.find_numbers(list(map(_Word, words)), language, 0):
        yield Measure(found.start, found.end, "nth" if found.is_ordinal else "number", found.value)


def in_han(tokens: Sequence[Token], joints: Container[int]) -> Iterator[Measure]:
    """Each `number`. A run of digits is cut only at `joints`, where a word ends or begins: 周五|十点."""
    is_digit = [*(token.word in _HAN_DIGITS for token in tokens), False]
    for start in range(len(tokens)):
        end = start
        while is_digit[end] and end < start + _LONGEST_HAN and (not is_digit[start - 1] or start in joints):
            end += 1
            if not is_digit[end] or end in joints:
                from cn2an import cn2an

                digits = _HAN_RANGE.sub("", "".join(t.word for t in tokens[start:end]).replace("〇", "零"))
                with suppress(ValueError, KeyError):  # as it has both for what is no number
                    value = cn2an(re.sub("^(?=[百千])", "一", digits), "normal")
                    yield Measure(start, end, "number", float(value))


class _Word(text_to_num.Token):  # type: ignore[misc]
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word
