"""A language's words for times, lengths and numbers: those of its measures.yml, and Babel's."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from engine.language.codes import Language
from engine.language.folders import read_language
from engine.language.times import When
from engine.language.wording import Wording
from engine.text.phrases import expanded

Listed = tuple[str, tuple[str, Any]]  # phrases, with their kind and value

SIGNS = {"range": "-, –, 〜", "glue": "+", "dash": "-", "slash": "/", "m": "m"}  # of every language


def listed_words(language: Language) -> Iterator[Listed]:
    table, locale = read_language(language, "measures"), Wording(language).locale
    for kind, listed in [*SIGNS.items(), *table.get("words", {}).items()]:
        for value, phrases in listed.items() if isinstance(listed, dict) else [(1, listed)]:
            yield phrases, (kind, value)
    yield "1/2", ("fraction", 0.5)
    for kind, listed in table.get("times", {}).items():
        yield from ((phrases, (kind, When(**said))) for phrases, said in listed.items())
    # Short weekdays are left out, since many are also words: "sun", "sat".
    for use in ("format", "stand-alone"):
        yield from ((name, ("weekday", day)) for day, name in locale.days[use]["wide"].items())
    for use, width in (("format", "wide"), ("format", "abbreviated"), ("stand-alone", "wide")):
        yield from ((name.rstrip("."), ("month", month)) for month, name in locale.months[use][width].items())
    if table.get("plain_days"):
        yield from ((name, ("dating_weekday", day)) for day, name in locale.days["format"]["wide"].items())
    if table.get("compounds"):
        yield from _compounds(table, locale.days["stand-alone"]["wide"])


def _compounds(table: dict[str, Any], weekdays: dict[int, str]) -> Iterator[Listed]:
    """ "Freitagabend", and "kaksikymmentäviisi"."""
    parts = table["times"].get("bare_part", {}) | table["times"].get("part", {})
    for (weekday, day), (phrases, said) in product(weekdays.items(), parts.items()):
        words = [day + word for word in expanded(phrases) if " " not in word]
        yield ", ".join(words), ("moment", When(weekday=weekday, **said))
    numbers = table["words"].get("number", {})
    for tens, ones in product(range(20, 60, 10), range(1, 10)):
        pairs = product(expanded(numbers.get(tens, "")), expanded(numbers.get(ones, "")))
        yield ", ".join(map("".join, pairs)), ("number", tens + ones)
