"""The one phrase matcher: it finds listed phrases among tokens. docs/word-lists.md has the notation."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from engine.base.errors import WaywordError
from engine.text.tokens import CLAUSE_MARKS, UNSPACED, Token, token_words

T = TypeVar("T")
Keeps = Callable[[T], bool] | None  # tells the values whose lists count

_GAP_WORDS, _GAP_CHARACTERS = 3, 12
_WORDS_REMEMBERED = 4096
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]|'")
_SMILEY = re.compile(r"[:;]-?[()]")
# Wildcards go through the tokeniser as a letter, a digit and two marks that no list has.
_ENDING, _NUMBER, _WORDS, _CHARACTERS = "ǂ", "߀", "\ue000", "\ue001"
_WILDCARDS = str.maketrans({"*": _ENDING, "~": _WORDS, "…": _CHARACTERS})
_WILD = re.compile(f"[{_ENDING}{_NUMBER}{_WORDS}{_CHARACTERS}]")
_FULL_WIDTH = str.maketrans("，（）［］｜＊＃～’", ",()[]|*#~'")
_NUMBERS = (_NUMBER, f"{_NUMBER}+", f"{_NUMBER}-{_NUMBER}")
_WITHIN_A_PHRASE = ("-", "\n")


class Match(NamedTuple, Generic[T]):
    """A phrase at the characters `start:end`, which are the tokens `first:stop`.

    `values` are those of every list that has the phrase, in their order.
    """

    values: list[T]
    start: int
    end: int
    first: int
    stop: int

    @property
    def value(self) -> T:
        return self.values[0]


class _Phrase(NamedTuple, Generic[T]):
    size: float  # as it is written
    order: int
    is_solid: bool  # written in one piece, as "m1" and ":)" are, and so only found in one piece
    is_katakana: bool  # folding makes デモ, a demonstration, the same as でも, "but"
    values: list[T]


class Phrases(Generic[T]):
    """A tree of tokens, kept flat: a node is the words that lead to it. Safe to share between threads."""

    def __init__(self, lists: Iterable[tuple[str, T]] = (), *, names: Iterable[tuple[str, T]] = ()) -> None:
        """`lists` are in the notation, each with a value for its phrases. `names` are taken to the letter."""
        self._phrases: dict[str, tuple[_Phrase[T], ...]] = {}
        # Phrases that follow each other with one value share what they can, which halves the memory.
        self._order, self._values = 0, list[T]()
        self._shared: dict[tuple[float, bool, bool], tuple[_Phrase[T]]] = {}
        self._nodes: set[str] = set()
        self._wild: dict[str, dict[str, list[str]]] = {}  # by node, and by the first letter or three
        self._opened = lru_cache(_WORDS_REMEMBERED)(partial(self._next, ""))
        for written, value in lists:
            for phrase in expanded(written):
                marked = phrase.replace(" * ", " ~ ").translate(_WILDCARDS)
                is_solid = not any(char in phrase for char in " -~…#")
                for number in _NUMBERS if "#" in phrase else _NUMBERS[:1]:
                    words = token_words(marked.replace("#", number))
                    # Nothing ends a Japanese or Chinese word, so * after one adds nothing.
                    self._add([word for word in words if word != _ENDING], phrase, value, is_solid)
        for name, value in names:
            self._add(token_words(name), name, value, False)

    def find(self, tokens: Sequence[Token], keeps: Keeps[T] = None) -> list[Match[T]]:
        """From left to right, the longest phrase at each place. None overlap."""
        found, free = [], 0
        for first in self._starts(tokens):
            if first >= free and (match := self.at(tokens, first, keeps)):
                found.append(match)
                free = match.stop
        return found

    def find_all(self, tokens: Sequence[Token], keeps: Keeps[T] = None) -> Iterator[Match[T]]:
        """Also the phrases within or across others."""
        for first in self._starts(tokens):
            within = tokens
            while len(within) > first and (match := self.at(within, first, keeps)):
                yield match
                within = tokens[: match.stop - 1]

    def at(self, tokens: Sequence[Token], first: int, keeps: Keeps[T] = None) -> Match[T] | None:
        """The longest phrase that starts with this token."""
        best: tuple[tuple[float, int, int], list[T], int] | None = None
        reached = [(self._opened(tokens[first].word), first + 1)]
        for nodes, stop in reached:
            for node in nodes:
                for phrase in self._phrases.get(node, ()):
                    rank = phrase.size, -stop, -phrase.order
                    values = list(filter(keeps, phrase.values)) if keeps else phrase.values
                    if (
                        values
                        and (not best or rank > best[0])
                        and _is_written_so(phrase, tokens, first, stop)
                    ):
                        best = rank, values, stop
                if node in self._nodes and stop < len(tokens):
                    word = tokens[stop].word
                    if further := self._next(node, word):
                        reached.append((further, stop + 1))
                    if word in _WITHIN_A_PHRASE and stop + 1 < len(tokens):
                        reached.append((self._next(node, tokens[stop + 1].word), stop + 2))
                    for gap in self._wild[node].get("", ()) if node in self._wild else ():
                        reached += [([f"{node} {gap}"], end) for end in _gap_ends(gap, tokens, stop)]
        if not best:
            return None
        _, values, stop = best
        return Match(values, tokens[first].start, tokens[stop - 1].end, first, stop)

    def _starts(self, tokens: Sequence[Token]) -> list[int]:
        opened = self._opened
        return [first for first, token in enumerate(tokens) if opened(token.word)]

    def _next(self, node: str, word: str) -> list[str]:
        """The nodes that a word leads to."""
        exact = f"{node} {word}"
        nodes = [exact] if exact in self._nodes or exact in self._phrases else []
        if wild := self._wild.get(node):
            for start in (_NUMBER,) if word[0].isdigit() else (word[:1], word[:3])[: len(word)]:
                if start in wild:
                    nodes += [f"{node} {each}" for each in wild[start] if _fits(each, word)]
        return nodes

    def _add(self, words: list[str], written: str, value: T, is_solid: bool) -> None:
        node = ""
        for word in words:
            self._nodes.add(node)
            if wildcard := _WILD.search(word):
                letters = word[: 3 if wildcard.start() >= 3 else 1] if word[0].isalpha() else ""
                filed = self._wild.setdefault(node, {})
                alike = filed.setdefault(_NUMBER if word[0].isdigit() else letters, [])
                alike += [word] * (word not in alike)
            node = f"{node} {word}"
        form = is_solid and len(words) > 1, "ァ" <= written[:1] <= "ヴ"
        if self._values != [value]:
            self._order, self._values, self._shared = self._order + 1, [value], {}
        known = self._phrases.get(node, ())
        if same := next((phrase for phrase in known if phrase[2:4] == form), None):
            both = same if value in same.values else same._replace(values=[*same.values, value])
            self._phrases[node] = tuple(both if phrase is same else phrase for phrase in known)
        else:
            # An open ending counts for less than a letter, and "10-15" for more than "10".
            size = len(written) - 1.5 * written.endswith("*") + len(node) - len(node.rstrip(f" +-{_NUMBER}"))
            own = self._shared.setdefault((size, *form), (_Phrase(size, self._order, *form, self._values),))
            self._phrases[node] = known + own


def expanded(written: str) -> Iterator[str]:
    """Each phrase of a list, with each of its choices made."""
    for entry in written.translate(_FULL_WIDTH).split(","):
        if choice := _CHOICE.search(entry):
            optional = "" if choice[2] is None else f"|{choice[2]}"
            for option in (choice[1] or optional or " |" * (choice[0] == "'")).split("|"):
                yield from expanded(entry[: choice.start()] + option + entry[choice.end() :])
        elif any(bracket in entry for bracket in "()[]") and not _SMILEY.fullmatch(entry.strip()):
            raise WaywordError(f"The phrase {entry.strip()!r} has an unclosed bracket. Close it.")
        elif entry.strip():
            yield " ".join(entry.split())


def _is_written_so(phrase: _Phrase[T], tokens: Sequence[Token], first: int, stop: int) -> bool:
    if phrase.is_solid:
        for at in range(first + 1, stop):
            if tokens[at - 1].end < tokens[at].start:
                return False
    return not phrase.is_katakana or tokens[first].shape == "katakana"


def _gap_ends(gap: str, tokens: Sequence[Token], first: int) -> Iterator[int]:
    """Where a phrase may go on after a gap. No gap leaves its clause."""
    words = 0
    for stop in range(first, len(tokens)):
        yield stop
        token = tokens[stop]
        words += token.start > tokens[stop - 1].end or token.shape in UNSPACED
        is_full = words > _GAP_WORDS if gap == _WORDS else token.end - tokens[first - 1].end > _GAP_CHARACTERS
        if is_full or token.word in CLAUSE_MARKS:
            return


def _fits(wild: str, word: str) -> bool:
    if wild.find(_ENDING) == len(wild) - 1:
        return word.startswith(wild[:-1])
    return _pattern(wild).fullmatch(word) is not None


@cache
def _pattern(wild: str) -> re.Pattern[str]:
    return re.compile(re.escape(wild).replace(_ENDING, ".*").replace(_NUMBER, r"\d[\d.,:]*"))
