"""Durations, distances, speeds, clock times and bare numbers, in digits or words.

Each word becomes a letter for its part in a measure, so one grammar serves every language:
"an hour and a half", "un'ora e mezza" and "1時間半" all read as amount, unit, fraction.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from text_to_num import text2num

from assistant.understanding.lexicon import Lexicon
from assistant.understanding.result import Value

_LETTERS = {
    "one": "a",
    "amount": "N",
    "fraction": "F",
    "plus": "P",
    "glue": "x",
    "range": "-",
    "and": "&",
    "minutes": "T",
    "duration": "D",
    "km": "K",
    "kmh": "V",
    "per_hour": "v",
    "clock": "c",
    "am": "m",
    "pm": "p",
}
_AMOUNT = "(?:(?:N-)?a?Nx*P?|aP?|[aN]?x?F)[xa]*"
_GRAMMAR = re.compile(
    f"(?P<pace>vN[KV]|NV)|(?P<time>[mp]?(?:Cc?|Nc(?:F|NT?)?)[mp]?|N[mp])"
    f"|(?P<duration>a?D|{_AMOUNT}T(?:[PF]T?|&?NT|&?N(?![KVc]))?)|(?P<distance>{_AMOUNT}K[PF]?)|(?P<number>NP?)"
)
_HAN_DIGITS = frozenset("〇零一二两三四五六七八九十百千")
_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d00)")
_LONGEST_NUMBER = 6  # words or characters
_MOST_MINUTES_AS_M = 90  # "20m" is a time and "800m" a distance


class Measure(NamedTuple):
    start: int
    end: int
    kind: str
    value: Value


class _Part(NamedTuple):
    letter: str
    value: float
    start: int
    end: int


def find_measures(words: Sequence[str], lexicon: Lexicon) -> Iterator[Measure]:
    parts = list(_parts(words, lexicon))
    for match in _GRAMMAR.finditer("".join(part.letter for part in parts)):
        found, kind = parts[match.start() : match.end()], str(match.lastgroup)
        if kind == "duration" and found[-1].letter == "N" and found[-1].value < 5:
            found.pop()  # "1h30" has minutes, but the 一 of 1時間一周 is none
        start, end = found[0].start, found[-1].end
        if kind == "time":
            if clock := _clock(found):
                yield Measure(start, end, kind, clock)
        elif kind == "distance" and words[end - 1] == "m" and _total(found) * 1000 <= _MOST_MINUTES_AS_M:
            yield Measure(start, end, "duration", round(_total(found) * 1000, 3))
        else:
            yield Measure(start, end, kind, round(_total(found), 3))


def _parts(words: Sequence[str], lexicon: Lexicon) -> Iterator[_Part]:
    listed = {start: (end, entry) for start, end, entry in lexicon.measures.find(words)}
    at = 0
    while at < len(words):
        end, part = at + 1, ("-" if words[at] in "-~〜–" else " ", 0.0)
        if at in listed:
            end, (kind, value) = listed[at]
            part = _LETTERS[kind], value
        elif clock := _CLOCK.fullmatch(words[at]):
            part = "C", int(clock[1]) * 60 + int(clock[2])
        elif list(words[at : at + 3]) == ["1", "/", "2"]:
            end, part = at + 3, ("F", 0.5)
        elif number := _number(words, at, lexicon):
            end, part = number[0], ("N", number[1])
        yield _Part(*part, at, end)
        at = end


def _number(words: Sequence[str], at: int, lexicon: Lexicon) -> tuple[int, float] | None:
    """Where the number that starts here ends, and its value."""
    word = words[at]
    if word[0].isdigit():
        plain = re.sub("[.,]", "", word) if _THOUSANDS.fullmatch(word) else word.replace(",", ".")
        return (at + 1, float(plain)) if re.fullmatch(r"\d{1,6}(\.\d+)?", plain) else None
    if word in _HAN_DIGITS:
        return _han_number(words, at)
    if lexicon.language in ("ja", "zh") or _spelt(word, lexicon.language) is None:
        return None
    for end in range(min(len(words), at + _LONGEST_NUMBER), at, -1):
        value = _spelt(" ".join(words[at:end]), lexicon.language)
        if value is not None and words[end - 1] not in ("and", "e"):
            has_tenths = end + 1 < len(words) and words[end] in ("point", "virgola")
            tenths = _spelt(words[end + 1], lexicon.language) if has_tenths else None
            return (end, value) if tenths is None else (end + 2, value + tenths / 10)
    return None


def _spelt(words: str, language: str) -> float | None:
    try:
        return float(text2num(words, language))
    except ValueError:
        return None


def _han_number(words: Sequence[str], at: int) -> tuple[int, float] | None:
    from cn2an import cn2an

    end = at
    while end < min(len(words), at + _LONGEST_NUMBER) and words[end] in _HAN_DIGITS:
        if words[end] == "千" and words[end + 1 : end + 2] == ["米"]:
            break
        end += 1
    if words[end : end + 1] == ["点"] and _HAN_DIGITS.intersection(words[end + 1 : end + 2]):
        end += 0 if "十" in words[end + 1 : end + 3] else 2  # 一点五 is 1.5, but 三点十五 is a time
    digits = "".join(words[at:end]).replace("〇", "零")
    # Two digits side by side are a range: 二三十 is twenty or thirty.
    digits = re.sub("[一二两三四五六七八](?=[二两三四五六七八九])", "", digits)
    try:
        return end, float(cn2an(re.sub("^(?=[百千])", "一", digits), "normal"))
    except ValueError:
        return None


def _total(parts: Sequence[_Part]) -> float:
    total, amount, unit = 0.0, None, 0.0
    for letter, value, _, _ in parts:
        if letter in "TKV":
            total, amount, unit = total + (amount or 0.0) * value, None, value
        elif letter == "D":
            return value
        elif letter in "PF" and unit:
            total += value * unit
        elif letter == "P":
            amount = (amount or 1) + value
        elif letter == "F":
            amount = (amount or 1) * value
        elif letter == "N" or (letter == "a" and amount is None):
            amount = value
    return total + (amount or 0.0)


def _clock(parts: Sequence[_Part]) -> str | None:
    """ "17:30"; with a final "?" where morning or afternoon is left open."""
    letters = [part.letter for part in parts]
    numbers = [part.value for part in parts if part.letter in "CN"]
    minutes = numbers[0] if "C" in letters else numbers[0] * 60 + sum(numbers[1:]) + 30 * ("F" in letters)
    return clock_text(minutes, "p" if "p" in letters else "m" if "m" in letters else "")


def clock_text(minutes: float, half: str = "") -> str | None:
    hour, minute = divmod(int(minutes), 60)
    if hour > 24:
        return None
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    return f"{hour % 24:02}:{minute:02}" + ("?" if not half and 1 <= hour <= 12 else "")
