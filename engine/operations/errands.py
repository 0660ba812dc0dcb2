"""What a request that Wayword cannot serve is after, so that the nearest useful thing can be offered."""

from functools import cache
from typing import NamedTuple

from pydantic import BaseModel, Field

from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.language.folders import read_languages
from engine.operations.places import PlaceRequest, resolve_place
from engine.operations.registry import operation
from engine.text.languages import Multilingual
from engine.text.tokens import tokenize

_NEEDS = ("taxi", "weather", "booking", "call")  # "call a taxi" is the first that it names
_POINTERS = ("lodging", "place")
_KNOWN = 0.45  # prominence


class ErrandWords(BaseModel):
    words: str = Field(max_length=2000)


class Errand(NamedTuple):
    """`need` is None for what has nothing to do with being out in the city.

    `place` is one that the words name. Else they may point at the `lodging`, or the `place` last spoken of.
    """

    need: str | None = None
    place: Place | None = None
    points_at: str | None = None


@operation()
def read_errand(city: LiveCity, request: ErrandWords) -> Errand:
    """Tell whether words ask for a taxi, the weather, a booking or a call, and of which place."""
    text = request.words
    matches = _cues().find(tokenize(text))
    cues = {value for match in matches for value in match.values}
    need = next((need for need in _NEEDS if need in cues), None)
    if need not in ("booking", "call"):
        return Errand(need)
    names = [
        text[name.start : name.end]
        for name in city.places.mentions(text)
        if not any(match.start <= name.start and name.end <= match.end for match in matches)
    ]
    place = resolve_place(city, PlaceRequest(text=max(names, key=len))).place if names else None
    points_at = next((pointer for pointer in _POINTERS if pointer in cues), None)
    return Errand(need, place, points_at) if place or points_at else Errand()


@operation()
def place_named_in(city: LiveCity, request: ErrandWords) -> Place | None:
    """The last place that words name in full. A lesser one's name is too often a plain word."""
    text = request.words
    names = [name for name in city.places.mentions(text) if name.whole and name.prominence >= _KNOWN]
    resolved = (
        resolve_place(city, PlaceRequest(text=text[names[-1].start : names[-1].end])) if names else None
    )
    return resolved.place if resolved and resolved.outcome == "found" else None


@cache
def _cues() -> Multilingual[str]:
    tables = read_languages("errands").items()
    return Multilingual((phrases, code, cue) for code, table in tables for cue, phrases in table.items())
