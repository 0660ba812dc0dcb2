"""A text cut into the phrases of the finding lists, and the words between them."""

from collections.abc import Sequence
from itertools import compress, dropwhile, groupby
from typing import NamedTuple

from engine.finding.needs import Entry, phrases, vocabulary
from engine.language.codes import FACTS, Language
from engine.osm.categories import find_category
from engine.text.languages import known_words, likeliest, listed_by, plain_languages, stop_words
from engine.text.negation import negated
from engine.text.phrases import Match
from engine.text.tokens import Token, tokenize

_ENDING = 3  # so many hiragana beside a known word are its ending or a particle


class Part(NamedTuple):
    """A listed phrase as it was typed, or words that no list has."""

    said: str
    entry: Entry | None
    is_denied: bool = False
    start: int = 0

    def is_of(self, *lists: str) -> bool:
        return self.entry is not None and self.entry.list in lists

    @property
    def end(self) -> int:
        return self.start + len(self.said)

    @property
    def id(self) -> str:
        return self.entry.id if self.entry else ""


def parts_of(text: str, told: Language | None = None, prefers: str = "needs") -> list[Part]:
    """Without the words that add nothing.

    Of lists that share a phrase, that of the language `told` has it, and then the one it `prefers`.
    """
    tokens = tokenize(text)
    matches, language = _matches(tokens, told)
    if (plain := _as_listed(tokens, matches, told)) != tokens:
        tokens, (matches, language) = plain, _matches(plain, told)
    taken = {at for match in matches for at in range(match.first, match.stop)}
    entries = {
        (match.first, match.stop): min(
            match.values, key=lambda each: (each.language != language, each.list != prefers)
        )
        for match in matches
    }
    is_native = any(entry.language == language for entry in entries.values())
    # In "camera shop", the camera is no Italian room.
    spans: dict[tuple[int, int], Entry | None] = {
        span: None if is_native and entry.list == "alone" and entry.language != language else entry
        for span, entry in entries.items()
        if entry.id not in ("filler", "not")
    }
    for is_known, run in groupby(range(len(tokens)), lambda at: at in taken or tokens[at].shape == "mark"):
        ats = list(run)
        is_ending = (
            bool(matches) and len(ats) <= _ENDING and all(tokens[at].shape == "hiragana" for at in ats)
        )
        if not is_known and not is_ending:
            spans[ats[0], ats[-1] + 1] = None
    ordered = sorted(spans)
    deniable = [span for span in ordered if not (entry := spans[span]) or entry.id != "or"]
    denied = set(compress(deniable, negated(tokens, deniable)))
    parts = (
        Part(
            text[tokens[at].start : tokens[stop - 1].end],
            spans[at, stop],
            (at, stop) in denied,
            tokens[at].start,
        )
        for at, stop in ordered
    )
    return list(dropwhile(lambda part: part.id == "with", parts))


def _matches(tokens: list[Token], told: Language | None) -> tuple[list[Match[Entry]], Language]:
    """Those of the languages that the text may be in, and the likeliest one.

    "Pain relief" is no French bread, and "Café das offen hat" has no hats.
    """
    matches = _whole_words(phrases().find(tokens), tokens)
    listed = listed_by((match, [entry.language for entry in match.values]) for match in matches)
    known = known_words([token.word for token in tokens], listed)
    likely, covered = likeliest(known), set().union(*listed.values())
    is_covered = all(token.shape == "mark" or at in covered for at, token in enumerate(tokens))
    sure = {*plain_languages(), told}
    for each in likely:
        beats_english = known[each] >= known["en"] or len(known[each]) > len(known["en"])
        if (beats_english or FACTS[each].borrowed) and (not told or is_covered or len(known[each]) > 1):
            sure.add(each)
    if not sure.issuperset(listed):
        matches = _whole_words(phrases().find(tokens, lambda entry: entry.language in sure), tokens)
    language, kept = told or likely[0], []
    for match in matches:
        is_small = match.stop - match.first == 1 and tokens[match.first].word in stop_words(language)
        own = [
            each
            for each in match.values
            if not is_small or each.language == language or each.list == "asides"
        ]
        kept += [match._replace(values=own)] * bool(own)
    return kept, language


def _as_listed(tokens: list[Token], matches: list[Match[Entry]], told: Language | None) -> list[Token]:
    """With each word that no phrase has in the form that a list has, and a compound as its two parts."""
    taken = {at for match in matches for at in range(match.first, match.stop)}
    languages = [told] if told else likeliest(known_words([token.word for token in tokens], {}))
    plain = []
    for at, token in enumerate(tokens):
        if at in taken or token.shape not in ("lower", "title", "upper"):
            plain.append(token)
        elif forms := vocabulary().listed_as(token.word, languages):
            plain.append(token._replace(word=forms[0]))
        elif (both := vocabulary().compound(token.word, languages)) and not find_category(token.word):
            cut = min(token.start + both[2], token.end)
            plain += [token._replace(word=both[0], end=cut), token._replace(word=both[1], start=cut)]
        else:
            plain.append(token)
    return plain


def _whole_words(matches: list[Match[Entry]], tokens: Sequence[Token]) -> list[Match[Entry]]:
    """パン, bread, is no part of パンツ, and neither is 薬, medicine, of 薬膳."""
    taken = {at for match in matches for at in range(match.first, match.stop)}

    def is_cut_out(match: Match[Entry]) -> bool:
        shape = tokens[match.first].shape
        beside = [at for at in (match.first - 1, match.stop) if 0 <= at < len(tokens) and at not in taken]
        is_short = match.stop - match.first <= {"katakana": 2, "han": 1}.get(shape, 0)
        is_particle = match.value.list == "asides" and shape == "han"
        return is_short and not is_particle and any(tokens[at].shape == shape for at in beside)

    return [match for match in matches if not is_cut_out(match)]


def as_category(part: Part) -> Part:
    category = None if part.entry else find_category(part.said)
    return part._replace(entry=Entry("needs", category.id, "en")) if category else part
