"""Words whose sense the rest of the message decides: "park", or "charger" beside "my car is electric"."""

from functools import cache
from typing import NamedTuple

from engine.base.budget import unmetered
from engine.finding.needs import Need, need
from engine.finding.recognising import things_in
from engine.language.folders import read_languages
from engine.text.phrases import Phrases
from engine.text.tokens import tokenize


class _Sense(NamedTuple):
    """data/languages/en/finding.yml explains the fields."""

    need: str
    mode: str | None
    words: Phrases[None]
    beside: Phrases[None] | None
    unless: Phrases[None] | None


def need_in_context(what: str, message: str, mode: str) -> Need | None:
    """None if the words mean what they do by themselves, as "phone charger" does beside any car."""
    own, around = tokenize(what), tokenize(message)
    for sense in _senses():
        words = [what[match.start : match.end] for match in sense.words.find(own)]
        if (
            words
            and sense.mode in (None, mode)
            and (not sense.beside or sense.beside.find(around))
            and not (sense.unless and sense.unless.find(around))
            and all(thing in words for thing in things_in(what))
        ):
            return need(sense.need)
    return None


@cache
@unmetered()
def _senses() -> list[_Sense]:
    def listed(written: str | None) -> Phrases[None] | None:
        return Phrases([(written, None)]) if written else None

    return [
        _Sense(
            each["need"],
            each.get("mode"),
            Phrases([(each["words"], None)]),
            listed(each.get("beside")),
            listed(each.get("unless")),
        )
        for table in read_languages("finding").values()
        for each in table.get("senses", ())
    ]
