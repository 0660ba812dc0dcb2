"""When a part of a compound may stand for it: a cat cafe is a cafe, but a toilet brush is no toilet."""

from itertools import pairwise

from engine.finding.cues import is_just
from engine.finding.needs import need
from engine.finding.parts import Part
from engine.language.codes import FACTS
from engine.text.tokens import tokenize

_MEALS = ("eat", "amenity/restaurant", "amenity/fast_food", "snack")


def without_any_place(what: str, parts: list[Part]) -> list[Part]:
    """A recycling station is for recycling, and a juice bar for juice."""
    spare = [
        head
        for other, head in pairwise(parts)
        if other.is_of("needs")
        and _head_of(what, other, head, other) is head
        and is_just(head.said, "any_place")
    ]
    return [part for part in parts if part not in spare]


def casts_doubt(what: str, thing: Part, parts: list[Part]) -> Part | None:
    """The word beside it that makes another thing of it: an unknown head, or any, if it has many senses."""
    if not thing.is_of("needs") or need(thing.id).is_dish or thing.id in _MEALS:
        return None  # there is no end to the names of dishes
    for first, second in pairwise(parts):
        other = second if first is thing else first if second is thing else None
        if other and not (other.is_of("filters", "asides", "brands") or other.is_denied):
            head = _head_of(what, first, second, thing)
            if (head is other and not other.entry) or (head is thing and is_just(thing.said, "many_senses")):
                return other
    return None


def _head_of(what: str, first: Part, second: Part, known: Part) -> Part | None:
    """If the two are a compound in the language of the `known` one."""
    assert known.entry
    facts, between = FACTS[known.entry.language], what[first.end : second.start]
    if facts.noun_first:
        return first if is_just(between.strip(), "of") else None
    is_a_verb = any(token.shape == "hiragana" for token in tokenize(second.said)) or (
        facts.capital_nouns and between and second.said.islower()
    )
    return None if between.strip(" -") or is_a_verb else second
