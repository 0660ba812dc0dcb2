"""The things that a route may have on it, by the words of each language's route.yml."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from engine.base.budget import unmetered
from engine.language.folders import read_languages
from engine.routing.trip import Mode
from engine.text.languages import Multilingual
from engine.text.negation import negated
from engine.text.tokens import tokenize

Thing = Literal[
    "crossings",
    "traffic_lights",
    "crossing_aids",
    "kerbs",
    "lifts",
    "stairs",
    "cobbles",
    "unpaved",
    "tunnels",
    "unlit",
    "covered",
    "bridges",
    "tram_tracks",
    "one_way",
    "pedestrian",
    "pushing",
    "benches",
    "ice",  # and all else that the weather leaves
    "streets",
    "stops",
    "parks",
]
_HIDING = "other"


def things_named(text: str) -> list[Thing]:
    """In their order, each once."""
    found = (match.value for match in _lists("things").find(tokenize(text)))
    return list(dict.fromkeys(each for each in found if each != _HIDING))


def thing_called(words: str) -> Thing | None:
    """The thing that the words are, and no more: "Bridge Street" is none."""
    tokens = tokenize(words)
    is_whole = any(each.stop - each.first == len(tokens) for each in _lists("things").find(tokens))
    return next(iter(things_named(words)), None) if is_whole else None


def names_lifts(rides: Iterable[str]) -> bool:
    return any(thing_called(words) == "lifts" for words in rides)


def shunned_lift(text: str) -> str | None:
    """The word for a lift, if the text wants none: "no lifts", "avoid the elevator"."""
    tokens = tokenize(text)
    things, verbs = _lists("things").find(tokens), _lists("shunning").find(tokens)
    denials = negated(tokens, [(each.first, each.stop) for each in things])
    for thing, is_denied in zip(things, denials, strict=True):
        is_shunned = len(things) == 1 and bool(verbs)
        if thing.value == "lifts" and is_denied != is_shunned:
            return text[thing.start : thing.end]
    return None


def asks_to_do_without(text: str) -> bool:
    return any(_lists(name).find(tokenize(text)) for name in ("shunning", "without"))


def does_not_mind(text: str) -> bool:
    return bool(_lists("not_minding").find(tokenize(text)))


def is_meant_to_last(text: str) -> bool:
    """As "always" and "from now on" are."""
    return bool(_lists("lasting").find(tokenize(text)))


def asks_how_long(text: str) -> bool:
    return bool(_lists("how_long").find(tokenize(text)))


def mode_named(text: str) -> Mode | None:
    return next((match.value for match in reversed(_lists("modes").find(tokenize(text)))), None)


@cache
@unmetered()
def _lists(name: str) -> Multilingual[Any]:
    tables = {code: table.get(name, "") for code, table in read_languages("route").items()}
    return Multilingual(
        (written, code, key)
        for code, table in tables.items()
        for key, written in (table if isinstance(table, dict) else {name: table}).items()
    )
