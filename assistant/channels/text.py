"""Fitting text to a platform's limits."""

from bisect import bisect_right
from collections.abc import Callable

_BREAKS = ("\n", ". ", "。", " ", "、", "，")


def units(text: str) -> int:
    """Platforms count in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def split(text: str, limit: int, escape: Callable[[str], str] = str) -> list[str]:
    """Escaped parts within the limit, cut at the end of a line, else of a sentence, else of a word."""
    parts = []
    while text := text.strip():
        end = _fitting(text, limit, escape)
        if end < len(text):
            cuts = (at + len(mark) for mark in _BREAKS if (at := text.rfind(mark, end // 2, end)) > 0)
            end = next(cuts, end)
        parts.append(escape(text[:end].rstrip()))
        text = text[end:]
    return parts


def shorten(text: str, limit: int, escape: Callable[[str], str] = str) -> str:
    whole = escape(text)
    return whole if units(whole) <= limit else escape(text[: _fitting(text, limit - 1, escape)]) + "…"


def _fitting(text: str, limit: int, escape: Callable[[str], str]) -> int:
    return bisect_right(range(1, len(text) + 1), limit, key=lambda end: units(escape(text[:end])))
