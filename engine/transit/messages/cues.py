"""A transit message made ready for reading, and the listed phrases in it."""

import re
import unicodedata
from typing import NamedTuple

from engine.text.contacts import without_links
from engine.text.fold import fold, fold_with_offsets
from engine.text.languages import Multilingual
from engine.text.phrases import Phrases
from engine.text.tokens import tokenize

Cues = Multilingual[tuple[str, str]]  # each with its kind and value

_EMPHASIS = re.compile("[#*_]")
_GLUED = re.compile(r"(?<=[A-Za-z][a-z]{2})(?=[A-Z]?\d)|(?<=[A-Z]{3})(?=\d)")  # as in #busX73 and #tram5


class Cue(NamedTuple):
    """A phrase of the list `kind`, or of its sublist `value`."""

    kind: str
    value: str
    start: int
    end: int


class Text:
    """`plain` is folded. `shown` has the capitals and script of the message, character for character."""

    def __init__(self, text: str) -> None:
        text = _EMPHASIS.sub(" ", without_links(unicodedata.normalize("NFKC", text)))
        self._written = self.shown = _GLUED.sub(" ", text).strip()
        self.plain, self._offsets = fold_with_offsets(self._written)
        if len(self.plain) != len(self.shown):
            typed = zip((self._written[at] for at in self._offsets[:-1]), self.plain, strict=True)
            self.shown = "".join(char if len(fold(char)) == 1 else plain for char, plain in typed)
        self.tokens = tokenize(self.shown)

    def written(self, start: int, end: int) -> str:
        return self._written[self._offsets[start] : self._offsets[end]]

    def cues(self, phrases: Cues | Phrases[tuple[str, str]]) -> list[Cue]:
        return [Cue(*match.value, match.start, match.end) for match in phrases.find(self.tokens)]
