"""How well some words describe a place that is already known, as "the Kluuvi pharmacy" may."""

from collections.abc import Iterator
from enum import IntEnum

from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.operations.finding import KindRequest, names_a_kind, places_of_kind
from engine.places.likeness import is_among, share_a_word
from engine.places.words import Word, name_key, name_words
from engine.text.inflection import base_forms

__all__ = ["Fit", "are_of_one_kind", "fit", "share_a_word"]

_NAME_KEYS = ("name", "alt_name", "short_name", "brand")


class Fit(IntEnum):
    NONE = 0
    LOOSE = 1  # only words of its street, or of the label that it was shown with
    PART = 2  # a word of any of its names, or its street with its kind
    WHOLE = 3  # the name that it was shown with


def fit(city: LiveCity, text: str, place: Place, language: Language) -> Fit:
    """Each of the words must be in one of its names or in its street's, or else tell its kind."""
    said = [word for word in name_words(text) if word.role != "spare"]
    names = [name_words(name) for name in _names(city, place)]
    if said and name_key(said) == name_key(names[0]):
        return Fit.WHOLE
    own = [word for name in names for word in name]
    rest = [word for word in said if not any(is_among(form, own) for form in _forms(word, language))]
    is_named = any(word.role != "kind" for word in said if word not in rest)
    if not rest or (is_named and _tells_kind(city, rest, place)):
        return Fit.PART if is_named else Fit.LOOSE if said else Fit.NONE
    around = name_words(f"{city.places.street_at(place, language) or ''} {_label(city, place, language)}")
    left = [word for word in rest if not is_among(word, around)]
    if len(left) == len(rest) or (left and not _tells_kind(city, left, place)):
        return Fit.NONE
    return Fit.PART if left or is_named else Fit.LOOSE


def are_of_one_kind(city: LiveCity, one: Place, other: Place) -> bool:
    kinds = [[each.category for each in city.directory.at(place)[:1]] for place in (one, other)]
    return any(kinds[0]) and kinds[0] == kinds[1]


def _forms(word: Word, language: Language) -> list[Word]:
    """With and without an ending of its case: "Raxin" is "of Rax"."""
    return [word, *map(Word, base_forms(word.text, language, "names"))]


def _names(city: LiveCity, place: Place) -> Iterator[str]:
    yield place.name or ""
    for listing in city.directory.at(place)[:1]:
        yield from (name for key, name in listing.tags.items() if key.partition(":")[0] in _NAME_KEYS)


def _label(city: LiveCity, place: Place, language: Language) -> str:
    return "".join(each.label(language) or "" for each in city.directory.at(place)[:1])


def _tells_kind(city: LiveCity, words: list[Word], place: Place) -> bool:
    what = " ".join(word.text for word in words)[:200]
    return names_a_kind(what) and bool(places_of_kind(city, KindRequest(what=what, places=[place])))
