"""What the word lists and the city's names tell of a whole sentence, whatever was marked in it."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from engine.city.live import LiveCity
from engine.finding.cues import cue_spans, has_cue, is_just
from engine.finding.questions import named_in
from engine.finding.recognising import (
    condition_before,
    conditions_in,
    conditions_of,
    is_listed,
    means_or,
    needs_in,
    things_in,
)
from engine.finding.wants import read_want
from engine.operations.places import PlaceRequest, resolve_place
from engine.osm.categories import find_category
from engine.places.mentions import NameSpan
from engine.text.fold import fold, has_cjk
from engine.text.negation import negated
from engine.text.tokens import tokenize

__all__ = [
    "Connection",
    "Name",
    "asks_for_a_kind",
    "branch_in",
    "conditions_of",
    "connection_in",
    "end_after",
    "errands_in",
    "has_cue",
    "hired_in",
    "is_a_category",
    "is_a_name",
    "is_a_thing",
    "is_denied",
    "is_findable",
    "is_joined_to",
    "is_joined_to_the_way",
    "is_just",
    "is_long_haul",
    "is_off_the_map",
    "is_parking",
    "landmark_in",
    "locates",
    "name_on_signs",
    "names_in",
    "pier_in",
    "sights_in",
    "sought_around",
    "stop_kind_in",
    "thing_in",
    "wayside_in",
    "without_asides",
]

Connection = Literal["flight", "ship", "train", "appointment"]

_KNOWN = 0.45  # prominence
_KATAKANA = re.compile("[ァ-ヺ][ァ-ヺー・]{3,}")
_MOST_RUNS = 3
_BESIDE = 2  # words, or characters of Japanese and Chinese, between a name and its "near"
_ERRANDS = ("shop/", "amenity/atm", "amenity/post", "amenity/pharmacy", "amenity/toilets")
_LANDMARKS = ("tourism/artwork/statue", "amenity/fountain", "historic/monument", "historic/memorial")
_LONG_HAUL = ("railway/station", "amenity/ferry_terminal")
_STOPS = ("amenity/ferry_terminal", "boat_trip", "railway/", "highway/bus_stop", "amenity/bus_station")


class Name(NamedTuple):
    words: str
    is_near: bool  # it has a word such as "near" beside it


def names_in(city: LiveCity, sentence: str, without: Sequence[str] = ()) -> list[Name]:
    """Outside the words `without`. A lesser place's name counts only if it is written as a name."""
    found, nears = [], cue_spans(sentence, "near")
    for span in city.places.mentions(sentence) or _in_katakana(city, sentence):
        words = sentence[span.start : span.end]
        is_proper = has_cjk(words) or (words[0].isupper() and (span.start > 0 or " " in words))
        is_taken = any(fold(words) in fold(each) or fold(each) in fold(words) for each in without if each)
        if (is_proper or span.prominence >= _KNOWN) and not (is_taken or _is_plain(words)):
            gaps = (
                sentence[span.end : near.start] if near.start >= span.end else sentence[near.end : span.start]
                for near in nears
                if near.end <= span.start or has_cjk(sentence[near.start : near.end])
            )
            found.append(Name(words, any(len(tokenize(gap)) < _BESIDE for gap in gaps)))
    return found


def _is_plain(words: str) -> bool:
    """A chain's name is not."""
    return is_listed(words) or bool(find_category(words))


def _in_katakana(city: LiveCity, sentence: str) -> list[NameSpan]:
    """Foreign names, which the map has in other letters."""
    runs = [run for run in _KATAKANA.finditer(sentence) if not _is_plain(run[0])][:_MOST_RUNS]
    return [NameSpan(*run.span(), 0, False) for run in runs if _is_on_the_map(city, run[0])]


def name_on_signs(city: LiveCity, words: str) -> str | None:
    """The map's name for a shop that was written in katakana."""
    is_foreign = _KATAKANA.fullmatch(words) and not is_findable(city, words)
    place = resolve_place(city, PlaceRequest(text=words[:200])).place if is_foreign else None
    return place.name if place and place.name and is_findable(city, place.name) else None


def _is_on_the_map(city: LiveCity, words: str) -> bool:
    outcome = resolve_place(city, PlaceRequest(text=words[:200])).outcome
    return outcome != "unknown"


def branch_in(city: LiveCity, sentence: str, one: str, other: str) -> str | None:
    """The words for a place with its street, if the two are that: "Hesburger on Kasarmikatu"."""
    between, is_there, _ = sentence.partition(one)[2].partition(other)
    if not (is_there and is_just(between.strip(), "on_street")) or _is_plain(one) or _is_plain(other):
        return None
    both = f"{one}{between}{other}"[:200]
    place, *parts = (resolve_place(city, PlaceRequest(text=each[:200])).place for each in (both, one, other))
    street = place and city.places.street_at(place)
    is_on_it = (
        place and street and place.name != street and any(each and each.name == street for each in parts)
    )
    return both if is_on_it else None


def is_denied(words: str, sentence: str) -> bool:
    """Whether a negation of the sentence reaches the words."""
    start, tokens = sentence.find(words), tokenize(sentence)
    inside = [at for at, token in enumerate(tokens) if start <= token.start < start + len(words)]
    return start >= 0 and bool(inside) and negated(tokens, [(inside[0], inside[-1] + 1)])[0]


def connection_in(sentence: str) -> Connection | None:
    """What the writer has to catch. A vehicle that they came by or travel by is none."""
    hidden = cue_spans(sentence, "no_connection")
    kinds: tuple[Connection, ...] = get_args(Connection)
    for kind in kinds:
        if any(all(not h.start < s.end <= h.end for h in hidden) for s in cue_spans(sentence, kind)):
            return kind
    return None


def sought_around(sentence: str) -> str | None:
    """What a question asks to be found near its place."""
    return thing_in(sentence) if has_cue(sentence, "near_it") and not has_cue(sentence, "here") else None


def landmark_in(sentence: str) -> str | None:
    """The words for a statue or a fountain, which is asked about by where it stands."""
    return _first_need(sentence, _LANDMARKS)


def locates(sentence: str, name: str) -> bool:
    """Whether the name follows a word such as "in" or "outside"."""
    before = sentence.partition(name)[0]
    spans = (*cue_spans(before, "on_street"), *cue_spans(before, "near"))
    return any(len(tokenize(before[span.end :])) < _BESIDE for span in spans)


def thing_in(sentence: str) -> str | None:
    """The last thing that the sentence names, with the condition right before it."""
    thing, conditions = next(reversed(things_in(sentence)), None), conditions_in(sentence)
    if not thing:  # "an accessible toilet" is listed whole, as a condition
        return next((each for each in reversed(conditions) if any(map(things_in, each.split()))), None)
    return " ".join(filter(None, (condition_before(thing, sentence), thing)))


def is_joined_to(name: str, other: str, sentence: str) -> bool:
    """Whether only "and" or "or" stands between the two."""
    between = sentence.partition(name)[2].partition(other)[0].strip(" ,、") if name and other else ""
    return bool(between) and (means_or(between) or is_just(between, "apart"))


def is_joined_to_the_way(name: str, sentence: str) -> bool:
    """Whether the name is an alternative to the way, as in "on the way or at Oodi"."""
    ways = cue_spans(sentence, "along") if name else []
    return any(means_or(sentence[way.end :].partition(name)[0]) for way in ways)


def is_findable(city: LiveCity, words: str) -> bool:
    """Whether they mean any kind, or any place of the city."""
    want = read_want(city.directory, city.content.now().in_known_words(words))
    return bool(want.needs or len(want.rows))


def is_a_category(text: str) -> bool:
    return bool(find_category(text))


def is_a_name(city: LiveCity, text: str) -> bool:
    """Whether the words are one of the city's names, and written as that, whatever else they may mean."""
    is_whole = any(span.end - span.start == len(text) for span in city.places.mentions(text))
    return is_whole and text[1:] != text[1:].lower() and not find_category(text)


def is_a_thing(text: str) -> bool:
    """Whether the words are a kind of place, and neither a condition nor a food."""
    kinds = [each for _, each in needs_in(text)]
    is_condition = bool(named_in(text)) or any(each.is_dish for each in kinds)
    return bool(kinds) and is_listed(text) and not is_condition


def asks_for_a_kind(question: str) -> bool:
    """Whether it names a kind of business."""
    return any(each.has_door for _, each in needs_in(question))


def end_after(name: str, sentence: str) -> str | None:
    """The words for the trip's end, if they follow the name."""
    rest = sentence.partition(name)[2] if name else ""
    return next((rest[span.start : span.end] for span in cue_spans(rest, "venue")), None)


def without_asides(text: str) -> str:
    """What is left for a note, without the words that were meant for Wayword."""
    for span in reversed(cue_spans(text, "aside")):
        text = f"{text[: span.start].rstrip(' ,')} {text[span.end :].lstrip(' ,:?')}"
    return text.strip(" ,、，")


def errands_in(sentence: str) -> list[str]:
    """The words for what one stops for. Meals, vehicles and lodgings are more often why one goes at all."""
    found = (said for said, each in needs_in(sentence) if each.id.startswith(_ERRANDS) and not each.is_meal)
    return list(dict.fromkeys(found))


def hired_in(sentence: str) -> str | None:
    """The words for a vehicle that can be hired, such as "city bikes"."""
    return next((said for said, each in needs_in(sentence) if each.is_hired), None)


def is_parking(words: str) -> bool:
    """Whether it is somewhere to leave a car or a bike."""
    return any(each.id.endswith("parking") or each.id == "bike_return" for _, each in needs_in(words))


def sights_in(sentence: str) -> str | None:
    """The words that ask for sights, such as "worth a photo"."""
    return next((said for said, each in needs_in(sentence) if each.id == "sights"), None)


def stop_kind_in(sentence: str) -> str | None:
    """The words for a vehicle that is boarded at a kind of stop, such as "ferry"."""
    return next((said for said, each in needs_in(sentence) if each.id.startswith(_STOPS)), None)


def wayside_in(sentence: str) -> str | None:
    """The words for a seat, drinking water or a bin."""
    return _first_need(sentence, ("seat", "water", "bin"))


def pier_in(words: str) -> str | None:
    return _first_need(words, ("amenity/ferry_terminal",))


def is_long_haul(vehicle: str) -> bool:
    """Whether it is a train or a ferry."""
    return any(each.id in _LONG_HAUL for _, each in needs_in(vehicle))


def is_off_the_map(city: LiveCity, name: str) -> bool:
    """Whether the map has neither the name nor any like it."""
    found = resolve_place(city, PlaceRequest(text=name[:200]))
    return found.outcome == "unknown" and not found.candidates


def _first_need(sentence: str, ids: tuple[str, ...]) -> str | None:
    """The first words of the sentence that name one of these needs."""
    return next((said for said, each in needs_in(sentence) if each.id in ids), None)
