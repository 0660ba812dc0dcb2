"""Small words of a sentence that say where, when or of what a search or a question is meant."""

from functools import cache
from typing import Literal

from engine.base.budget import unmetered
from engine.language.folders import read_languages
from engine.text.languages import Multilingual
from engine.text.phrases import Match
from engine.text.tokens import tokenize

Cue = Literal[
    "there",  # at the place last spoken of, or where the trip ends
    "then",  # when it ends
    "venue",  # words for that end
    "now",
    "here",
    "near",  # stands beside the name of a place to search around
    "near_it",  # around the place that a question is about
    "along",
    "route",  # the sentence is about the route
    "joined",  # stands between two words for one need
    "apart",  # or between two needs
    "has",  # asks whether a place has something
    "meant",  # corrects a name
    "what_about",  # asks the same of another place
    "also",  # beside another day, asks about today too
    "on_street",  # stands between a branch and its street
    "where",
    "what_sort",  # asks for more than a yes
    "instead",
    "vehicle",  # the user's own, as a place
    "worth",  # asks whether to go
    "street",  # a report is of something in the street
    "style",  # of architecture
    "available",  # asks for what only live figures tell
    "withdraw",  # takes back a report
    "aside",  # is no part of a note
    "of",  # stands between a noun and the one that narrows it, where nouns lead
    "any_place",  # adds nothing to a kind before it: "recycling point"
    "many_senses",  # means its kind only by itself: a blood bank is no bank
    # These are in plans.yml.
    "train",
    "ship",
    "flight",
    "appointment",
    "no_connection",
    "afterwards",
    "children",
    "seeing",
]


def cue_spans(text: str, cue: Cue) -> list[Match[None]]:
    return _phrases(cue).find(tokenize(text))


def has_cue(text: str, *cues: Cue) -> bool:
    return bool(text) and any(cue_spans(text, cue) for cue in cues)


def is_just(text: str, cue: Cue) -> bool:
    """Whether the text is that cue and no more, with or without its article."""
    return any(
        (span.start, span.end) == (0, len(each))
        for each in (text, f"the {text}", f"la {text}")
        for span in cue_spans(each, cue)
    )


@cache
@unmetered()
def _phrases(cue: Cue) -> Multilingual[None]:
    tables = (*read_languages("finding").items(), *read_languages("plans").items())
    return Multilingual((table.get("cues", {}).get(cue, ""), code, None) for code, table in tables)
