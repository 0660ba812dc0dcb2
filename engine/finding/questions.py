"""What a question about one place asks, by its own words: "does it have wifi and outdoor seating?"."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from engine.base.budget import unmetered
from engine.finding.cues import cue_spans, has_cue
from engine.finding.needs import Need, filters, listed_phrases
from engine.finding.recognising import needs_in
from engine.language.folders import read_languages
from engine.text.languages import Multilingual
from engine.text.measures.finding import find_when
from engine.text.tokens import tokenize

_CLAUSE_END = re.compile(r"[.?!。？！]")
_TOPICAL = ("eat", "amenity/toilets", "baby_change", "transit_tickets")  # which a topic answers


class Question(NamedTuple):
    """`conditions` are ids of filters, each to be answered by itself."""

    topics: list[str]
    conditions: list[str]
    is_of_childrens_fee: bool


def named_in(text: str, without: Iterable[str | None] = ()) -> list[str]:
    """The topics and filters that it names, outside the words `without`: the Dog Bar says nothing of dogs."""
    return [
        each.value for each in _phrases().find(tokenize(_apart(text, without))) if each.value != "nothing"
    ]


def things_asked(text: str, without: Iterable[str | None] = ()) -> list[tuple[str, Need]]:
    """What it asks whether the place has, beyond its topics and filters: "does it have a sauna?"."""
    sentences = [each for each in _CLAUSE_END.split(_apart(text, without, "it")) if has_cue(each, "has")]
    asking = (each for each in sentences if not has_cue(each, "near_it", "what_sort"))
    things = (thing for each in asking for thing in needs_in(_without_has(each)))
    return [
        (said, each)
        for said, each in things
        if not _phrases().find(tokenize(said)) and each.id not in _TOPICAL
    ]


def _without_has(sentence: str) -> str:
    """The German for "has" is an English word for a thing."""
    return _apart(sentence, [sentence[each.start : each.end] for each in cue_spans(sentence, "has")])


def days_asked(text: str, now: datetime) -> list[datetime]:
    """Each day that it names. "On Sunday too?" is also about today."""
    cuts = sorted(
        [
            0,
            *(each.start for each in cue_spans(text, "apart")),
            *(each.end() for each in _CLAUSE_END.finditer(text)),
            len(text),
        ]
    )
    whens = (find_when(text[start:end]) for start, end in pairwise(cuts))
    days = [when.resolve(now) for when in whens if when and not (when.has_clock or when.is_time_of_day)]
    return [*days, *[now] * (has_cue(text, "also") and len(days) < 2)]


def _apart(text: str, without: Iterable[str | None], instead: str = ",") -> str:
    for words in filter(None, without):
        text = re.sub(rf"(?<![a-z]){re.escape(words)}(?![a-z])", instead, text, flags=re.IGNORECASE)
    return text


def question_of(topics: Sequence[str], named: Sequence[str]) -> Question:
    """A condition is answered in place of the broad topic that it lies within, unless that is named too."""
    met = [filters()[each] for id in named if id in filters() for each in (id, *filters()[id].told_with)]
    conditions = [each for each in met if not each.topic]
    own = [*(id for id in named if id not in filters()), *(each.topic for each in met if each.topic)]
    is_of_childrens_fee = "children" in own and "children" not in topics and "fee" in (*topics, *own)
    broad = {topic for each in conditions for topic in each.within}
    kept = [*(each for each in topics if each not in broad), *own]
    return Question(
        [each for each in dict.fromkeys(kept) if each != "children" or not is_of_childrens_fee],
        list(dict.fromkeys(each.id for each in conditions)),
        is_of_childrens_fee,
    )


@cache
@unmetered()
def _phrases() -> Multilingual[str]:
    tables = ((code, table.get("questions", {})) for code, table in read_languages("finding").items())
    own = [(written, code, id) for code, table in tables for id, written in table.items()]
    conditions = ((text, each.language, each.id) for text, each in listed_phrases() if each.list == "filters")
    return Multilingual([*own, *conditions])
