"""Mends what the classifier cannot see, as it weighs a note's words but not how they are put together."""

from functools import cache

from engine.base.arrays import Floats
from engine.language.codes import LANGUAGES
from engine.language.folders import read_language
from engine.notes.kinds import BLOCKED, kinds
from engine.notes.spelling import keyword_counts
from engine.text.languages import Multilingual
from engine.text.negation import count_words, negated
from engine.text.tokens import CLAUSE_MARKS, tokenize

_SHORT_WORDS = 7
_SURE = 0.6  # the belief in a blocked way that stands although no listed word speaks of one


def mended(text: str, shares: Floats) -> Floats:
    """The shares of belief, without those in a blocked way or in junk that the text rules out."""
    tokens, order = tokenize(text), list(kinds())
    found = _phrases().find(tokens)
    denials = negated(tokens, [(match.first, match.stop) for match in found])
    said, denied = (
        {m.value for m, no in zip(found, denials, strict=True) if no is side} for side in (False, True)
    )
    named = [kinds()[id] for id, count in zip(order, keyword_counts(text), strict=True) if count]
    venues = [kind.id for kind in named if kind.fits == "place"]
    shares = shares.copy()

    def move(kind: str, heirs: list[str]) -> None:
        shares[[order.index(heir) for heir in heirs]] += shares[order.index(kind)] / len(heirs)
        shares[order.index(kind)] = 0

    is_over = "over" in said or ("shut" in denied and said.isdisjoint(("shut", "no_way")))
    is_of_a_way = not said.isdisjoint(("way", "no_way"))
    is_of_a_thing = "fixture" in said and "no_way" not in said and not {"shut", "way"} <= said
    is_a_guess = said.isdisjoint(("shut", "no_way")) and shares[order.index(BLOCKED)] < _SURE
    if is_over or "regular" in said or (venues and not is_of_a_way) or is_of_a_thing or is_a_guess:
        move(BLOCKED, venues if venues and not is_of_a_way else ["street"])
    is_short = count_words([token for token in tokens if token.word not in CLAUSE_MARKS]) <= _SHORT_WORDS
    if is_short and "opinion" in said and all(kind.fits != "nowhere" for kind in named):
        for junk in (kind.id for kind in kinds().values() if kind.fits == "nowhere"):
            move(junk, venues or ["street"])
    return shares


@cache
def _phrases() -> Multilingual[str]:
    tables = ((code, read_language(code, "notes").get("readings", {})) for code in LANGUAGES)
    return Multilingual((phrases, code, name) for code, table in tables for name, phrases in table.items())
