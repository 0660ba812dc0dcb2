"""Varied copies of the examples, so that a network learns from how a thing is said and not from its names."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from assistant.reader.labels import LENGTH_ROLES, PLACE_ROLES, TIME_ROLES, WISH_ROLES, Clause, Labelled, Span
from engine.text.fold import has_cjk

# These acts mean something else, or nothing, beside another clause.
_ALONE = frozenset({"pick", "yes", "no", "never_mind", "undo", "add_note", "emergency", "guide", "forget_me"})
_HOSTS = ("go", "edit", "tour", "edit_tour")
# An edit with no other roles or flags than these means the same at the end of any of the `_HOSTS`.
_ADDABLE = {
    "",
    "via",
    "off",
    "want",
    "avoid",
    "mode",
    "step_free",
    "pace",
    "limit",
    "depart",
    "arrive",
    "share",
}
_ADDABLE |= {"no_stops", "no_wishes", "no_limit", "any_order", "other_way", "loop"}
_MARKS = re.compile(r"(?<!\d)[,.!?;、。，！？]|[,.!?;、。，！？](?!\d)")


class Part(NamedTuple):
    """Words, and the labels of the span that they are, if any."""

    words: str
    role: str = ""
    sort: str | None = None
    degree: str | None = None

    @property
    def is_name(self) -> bool:
        return self.role in PLACE_ROLES and not self.sort

    @property
    def family(self) -> str | None:
        """Spans of one family can take each other's place."""
        if self.role in PLACE_ROLES:
            return {None: "name", "kind": "kind"}.get(self.sort)
        if self.role in LENGTH_ROLES and self.role != "length":
            return "length"
        if self.role in TIME_ROLES and not self.words[0].isdigit() and len(self.words) > 4:
            return "time"
        return (
            f"wish {self.degree}"
            if self.role in WISH_ROLES
            else self.role
            if self.role in ("what", "filter", "text")
            else None
        )


class Piece(NamedTuple):
    """A clause that has been taken apart."""

    act: str
    flags: frozenset[str]
    parts: list[Part]


class Variations:
    def __init__(self, examples: Mapping[str, Sequence[Labelled]], seed: int) -> None:
        self._chance = Random(seed)
        self._spans: dict[tuple[str, str | None], list[Part]] = defaultdict(list)
        self._clauses: dict[tuple[str, bool], list[Piece]] = defaultdict(list)
        self._details: dict[tuple[str, bool], list[Piece]] = defaultdict(list)
        for language, listed in examples.items():
            for piece in (piece for example in listed for piece in _taken_apart(example)):
                if _is_addable(piece):
                    self._details[language, bool(piece.flags)].append(piece)
                if piece.act not in _ALONE and (piece.act != "edit" or len(piece.parts) > 3):
                    self._clauses[language, piece.act == "bg"].append(piece)
                for part in piece.parts:
                    self._spans[language, part.family].append(part)
                    if part.is_name and not has_cjk(part.words):
                        self._spans["any", "name"].append(part)

    def vary(self, example: Labelled, language: str) -> Labelled:
        chance, pieces = self._chance, _taken_apart(example)
        if len(pieces) > 2 and chance.random() < 0.2:
            del pieces[chance.randrange(len(pieces))]
        details, last = self._details[language, chance.random() < 0.3], pieces[-1]
        if (
            details
            and last.act in _HOSTS
            and _labels(last) - {"", "place", "number"}
            and chance.random() < 0.2
        ):
            pieces[-1] = _with_detail(last, chance.choice(details))
        others = self._clauses[language, chance.random() < 0.5 and pieces[0].act != "cannot"]
        can_grow = len(example.text) > 8 and all(piece.act not in _ALONE for piece in pieces)
        if others and can_grow and chance.random() < 0.25:
            pieces.insert(chance.choice((0, len(pieces))), chance.choice(others))
        style = chance.choices(("typed", "lower", "bare", "spoken"), (58, 17, 17, 8))[0]
        return _put_together(
            [
                piece._replace(
                    parts=[self._styled(self._swapped(part, language), style) for part in piece.parts]
                )
                for piece in pieces
            ]
        )

    def _swapped(self, part: Part, language: str) -> Part:
        chance, family = self._chance, part.family
        if not family or chance.random() > (0.6 if part.is_name else 0.2):
            return part
        other = chance.choice(
            self._spans["any" if part.is_name and chance.random() < 0.35 else language, family] or [part]
        )
        return part._replace(words=other.words, sort=other.sort)

    def _styled(self, part: Part, style: str) -> Part:
        chance, words = self._chance, part.words
        if style == "spoken" and part.is_name and len(words) > 5 and not has_cjk(words):
            words = self._misheard(words)
        if style in ("bare", "spoken") and not part.role:
            words = _MARKS.sub(chance.choice(("", " ")) if has_cjk(words) else "", words)
        if style in ("lower", "bare"):
            words = words.lower()
        if style != "spoken" and len(words) > 4 and chance.random() < 0.04:
            at = chance.randrange(1, len(words) - 2)
            if words[at : at + 2].isalpha() and words[at : at + 2].isascii():
                words = (
                    words[:at]
                    + chance.choice((words[at + 1] + words[at], words[at], words[at] * 2 + words[at + 1]))
                    + words[at + 2 :]
                )
        return part._replace(words=words)

    def _misheard(self, name: str) -> str:
        """A recogniser cuts a foreign name into words that it knows."""
        chance = self._chance
        at = chance.randrange(2, len(name) - 2)
        joint = chance.choice((" ", " ", " ", ", ", " a ", " in ", " the ", " and ", " on ", " you ", " it "))
        lead = chance.choice(("",) * 8 + ("a ", "at ", "S "))
        return lead + name[:at].strip() + joint + chance.choice((str.title, str.lower))(name[at:].strip())


def _labels(piece: Piece) -> set[str]:
    return {*piece.flags, *(part.role for part in piece.parts)}


def _is_addable(piece: Piece) -> bool:
    is_short = sum(len(part.words) for part in piece.parts) < 40
    return piece.act == "edit" and is_short and {""} < _labels(piece) <= _ADDABLE


def _with_detail(host: Piece, detail: Piece) -> Piece:
    """As one clause, unless the two would be at odds."""
    if host.flags and detail.flags:
        return host
    last = "".join(part.words for part in host.parts)[-1:]
    joint = ("、" if has_cjk(last) else "," * last.isalnum()) + " " * last.isascii()
    return Piece(host.act, host.flags | detail.flags, [*host.parts, Part(joint), *detail.parts])


def _taken_apart(example: Labelled) -> list[Piece]:
    pieces = []
    for clause in example.clauses:
        parts, at = [], clause.start
        for span in clause.spans:
            parts += [
                Part(example.text[at : span.start]),
                Part(example.text[span.start : span.end], *span[2:]),
            ]
            at = span.end
        pieces.append(Piece(clause.act, clause.flags, [*parts, Part(example.text[at : clause.end])]))
    return pieces


def _put_together(pieces: Sequence[Piece]) -> Labelled:
    text, clauses = "", []
    for act, flags, parts in pieces:
        text += " " * bool(text and not has_cjk(text[-3:]))
        start, spans = len(text), []
        for words, *labels in parts:
            spans += [Span(len(text), len(text + words), *labels)] * bool(labels[0])  # type: ignore[arg-type]
            text += words
        clauses.append(Clause(start, len(text), act, flags, tuple(spans)))
    return Labelled(text, tuple(clauses))
