"""The word lists of each language's content.yml."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from engine.base.budget import unmetered
from engine.language.folders import read_languages
from engine.text.languages import Multilingual
from engine.text.measures.chart import Measure
from engine.text.phrases import Match
from engine.text.tokens import tokenize


@cache
@unmetered()
def cues(section: str) -> Multilingual[str]:
    """Each phrase's value is the name of its list."""
    sections = ((code, table.get(section, {})) for code, table in read_languages("content").items())
    lists = ((code, each if isinstance(each, dict) else {section: each}) for code, each in sections)
    return Multilingual((phrases, code, name) for code, each in lists for name, phrases in each.items())


def cues_in(text: str, section: str) -> set[str]:
    return {name for match in cues(section).find(tokenize(text)) for name in match.values}


def is_only(text: str, section: str, name: str | None = None) -> bool:
    """Whether the text is one of the phrases, and nothing more."""
    words = [token for token in tokenize(text) if token.shape != "mark"]
    match = cues(section).at(words, 0) if words else None
    return bool(match and match.stop == len(words) and (name or section) in match.values)


def without_cues(text: str, section: str) -> str:
    return blanked(text, cues(section).find(tokenize(text)))


def blanked(text: str, spans: Iterable[Match[Any] | Measure]) -> str:
    for span in spans:
        text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text
