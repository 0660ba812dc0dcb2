"""A clause with its marked spans, and the values that the one grammar reads in them."""

from collections.abc import Sequence
from typing import Any

from assistant.reader.labels import Clause, Span
from engine.finding.cues import is_just
from engine.language.codes import Language
from engine.text.measures.finding import find_measures

# The commands' words for the labels, where they differ.
CALLED = {
    "from": "origin",
    "to": "destination",
    "off": "avoid",
    "seen": "visited",
    "place": None,
    "kind": "nearest",
    "all": "all_items",
    "goal": "end",
    "unwish": "drop",
    "add": "more",
    "cut": "less",
    "length": None,
}
UNITS = {"duration": "minutes", "distance": "km", "number": None}


class Marked:
    """`unread` gathers the words of spans that give no value, to be quoted back."""

    def __init__(self, text: str, clause: Clause, language: Language | None) -> None:
        self.text, self.language = text, language
        self.clause = clause._replace(spans=_whole(text, clause.spans))
        self.unread: list[str] = []

    def spans(self, *roles: str) -> list[Span]:
        return [span for span in self.clause.spans if span.role in roles]

    def words(self, span: Span | Clause) -> str:
        return self.text[span.start : span.end].strip()

    def without(self, spans: Sequence[Span]) -> str:
        """The clause with commas in their place, so that offsets hold."""
        return "".join(
            "," if any(span.start <= at < span.end for span in spans) else self.text[at]
            for at in range(self.clause.start, self.clause.end)
        )

    def value(self, span: Span, *kinds: str) -> Any:
        """In the message's language, or else in any."""
        for language in dict.fromkeys((self.language, None)):
            if found := find_measures(self.words(span), language, kinds):
                return found[0].value
        return None

    def number(self, role: str) -> int | None:
        kinds = ("number",) if role == "count" else ("item", "nth", "number")
        values = (self.value(span, *kinds) for span in self.spans(role))
        return next((int(value) for value in values if value), None)

    def not_read(self, span: Span) -> Any:
        self.unread.append(self.words(span))


def _whole(text: str, spans: Sequence[Span]) -> tuple[Span, ...]:
    """Two names of one end with no word between them are one name, and so are two halves of a `share`."""
    whole: list[Span] = []
    for span in spans:
        last = whole[-1] if whole else None
        is_name = last and span.role in ("from", "to", "end") and not (last.sort or span.sort)
        is_one = last and last.role == span.role and (is_name or span.role == "share")
        is_one = last and is_one and _is_no_gap(text[last.end : span.start], span.role)
        whole.append(whole.pop()._replace(end=span.end) if is_one else span)
    return tuple(whole)


def _is_no_gap(between: str, role: str) -> bool:
    """The street of "the playground on X" is part of its name."""
    return between in ("", " ") or (role == "to" and is_just(between.strip(), "on_street"))
