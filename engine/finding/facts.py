"""What is recorded of a place, in words. What is not recorded is None, never a yes or a no."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from engine.base.clock import seconds_between
from engine.finding.directory import Text
from engine.finding.needs import filters
from engine.language.wording import Wording, capitalised
from engine.osm.categories import categories
from engine.osm.conditions import any_holds, keys_of
from engine.osm.features import Tags
from engine.osm.hours import Opening, Span
from engine.scoring.excerpts import excerpt
from engine.text.tokens import runs, token_words

LONGEST_OWN_TEXT = 1500  # an operator's, to be shown whole
_OPENING_CHARACTERS = 320
_SHORTEST_TEXT = 3  # words: less is a mapper's label, such as "Rotunda"
_SENTENCE_END = re.compile(r"(?<=[^\W\d_]{3}[.!?])\s+|(?<=。)|\n")
_WEB_ADDRESS = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?")


def first_of(tags: Tags, *keys: str) -> str | None:
    return next((tags[key].split(";")[0].strip() for key in keys if tags.get(key)), None)


def phone(tags: Tags) -> str | None:
    return first_of(tags, "phone", "contact:phone", "mobile", "contact:mobile")


def website(tags: Tags) -> str | None:
    """Anyone can edit the map, so only a web address is passed on. Of several, one with its name is best."""
    written = (first_of(tags, key) or "" for key in ("website", "contact:website", "url"))
    addresses, name = filter(None, map(_WEB_ADDRESS.fullmatch, written)), tags.get("name", "").lower()
    found = min(addresses, key=lambda each: name not in each[0], default=None)
    return found and ("" if found[1] else "https://") + found[0]


def address(tags: Tags) -> str | None:
    street = first_of(tags, "addr:street", "contact:street", "addr:place")
    number = first_of(tags, "addr:housenumber", "contact:housenumber")
    return tags.get("addr:full") or (street and f"{street} {number or ''}".strip())


def cuisines(tags: Tags, words: Wording, but: str | None = None) -> list[str]:
    values = [value.strip() for value in tags.get("cuisine", "").split(";")]
    known = (categories().get(f"cuisine/{value}") for value in values if value not in ("coffee_shop", but))
    return [category.label(words.language) for category in known if category][:3]


def day_hours(day: Sequence[Span], moment: datetime, words: Wording) -> str | None:
    """Such as "Open 10:00–18:00", of the moment's day."""
    if not day:
        return None
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    next_midnight = midnight + timedelta(days=1)
    if day[0][0] <= midnight and day[0][1] >= next_midnight:
        return words("hours.always")
    return words("hours.open", spans=spans_of(day, words))


def spans_of(day: Sequence[Span], words: Wording) -> str:
    return words("list.comma").join(f"{words.clock(opens)}–{words.closing(closes)}" for opens, closes in day)


def status(opening: Opening, moment: datetime, now: datetime, words: Wording) -> str | None:
    """Such as "Open until 20:00" or "Closed today, opens Tuesday 5 January at 10:00"."""
    is_open, changes, day = opening
    if is_open is None:
        return None
    if not changes:
        return words("hours.around_the_clock" if is_open else "hours.closed")
    is_soon = seconds_between(moment, changes) < 20 * 3600 if is_open else changes.date() == moment.date()
    values = {
        "clock": words.closing(changes) if is_open and is_soon else words.clock(changes),
        "day": words.day(changes.date(), now.date()),
    }
    if is_open:
        return words("hours.until" if is_soon else "hours.until_day", **values)
    if is_soon:
        return words("hours.opens", **values)
    return words(
        "hours.closed_today" if not day and moment.date() == now.date() else "hours.opens_day", **values
    )


def verdict(id: str, tags: Tags) -> Literal["yes", "no", "unrecorded"]:
    """What the tags say of one of the filters."""
    # As in a search, each part of a value such as "vegetarian;vegan" counts.
    several = (key for key in keys_of([*filters()[id].yes]) if ";" in tags.get(key, ""))
    parts = ({**tags, key: part.strip()} for key in several for part in tags[key].split(";"))
    if any(any_holds(filters()[id].yes, each) for each in (tags, *parts)):
        return "yes"
    return "no" if any_holds(filters()[id].no, tags) else "unrecorded"


def verdict_in_words(id: str, tags: Tags, words: Wording) -> str:
    """Such as "Wi-Fi: yes", which holds whichever way round the question was put."""
    label = filters()[id].label(words.language)
    return words(f"verdict.{verdict(id, tags)}", label=capitalised(label))


def recorded(id: str, tags: Tags, words: Wording) -> str | None:
    """A yes or a no as a fact, where the `known.ID` phrases have words for it."""
    answer = verdict(id, tags)
    key = f"known.{id}.{answer}"
    return words(key) if answer != "unrecorded" and key in words.phrases else None


def price(tags: Tags) -> str | None:
    return tags.get("charge") or (tags["fee"] if tags.get("fee", "")[:1].isdigit() else None)


def fee(tags: Tags, words: Wording) -> str | None:
    if charge := price(tags):
        return words("known.charge", charge=charge)
    return recorded("free", tags, words)


def access(tags: Tags, words: Wording) -> str | None:
    return (
        words("known.wheelchair.limited")
        if tags.get("wheelchair") == "limited"
        else recorded("wheelchair", tags, words)
    )


def entry(tags: Tags, words: Wording) -> str | None:
    return words("known.customers") if tags.get("access") == "customers" else None


def booking(tags: Tags, words: Wording) -> str | None:
    key = f"known.booking.{tags.get('reservation')}"
    return words(key) if key in words.phrases else None


def _food(tags: Tags, words: Wording) -> str | None:
    served = cuisines(tags, words)
    return words("known.cuisine", cuisines=words.list(served)) if served else None


def _filter(id: str) -> Callable[[Tags, Wording], str | None]:
    return lambda tags, words: recorded(id, tags, words)


def _labelled(key: str, value_of: Callable[[Tags], str | None]) -> Callable[[Tags, Wording], str | None]:
    return lambda tags, words: (value := value_of(tags)) and words(key, value=value)


# For each topic, what answers it.
_ANSWERS: dict[str, list[Callable[[Tags, Wording], str | None]]] = {
    "fee": [fee, entry],
    "access": [
        access,
        _filter("accessible_toilet"),
        _labelled("known.note", lambda tags: tags.get("wheelchair:description", "").rstrip(".")),
    ],
    "address": [_labelled("known.address", address)],
    "phone": [_labelled("known.phone", phone)],
    "website": [_labelled("describe.website", website)],
    "booking": [booking],
    "dogs": [_filter("dogs")],
    "children": [_filter("children"), _filter("changing_table")],
    "toilets": [_filter("toilets"), _filter("accessible_toilet"), _filter("changing_table")],
    "food": [_food, *map(_filter, ("vegan", "vegetarian", "gluten_free", "halal", "kosher", "takeaway"))],
    "other": list(map(_filter, ("outdoor_seating", "wifi", "cards", "air_conditioning"))),
}
TOPICS = tuple(_ANSWERS)


def answers(topic: str, tags: Tags, words: Wording) -> list[str]:
    return [text for answer in _ANSWERS.get(topic, ()) if (text := answer(tags, words))]


class About(NamedTuple):
    text: str
    credit: str | None


def about(tags: Tags, texts: Sequence[Text], language: str) -> About | None:
    """The operator's text, Wikipedia's opening or the map's description; in `language` if any is."""
    mapped = [
        Text("map", tags[key], None, key.partition(":")[2] or None)
        for key in (f"description:{language}", "description:en", "description")
        if len(token_words(tags.get(key, ""))) >= _SHORTEST_TEXT
    ]
    own = [each for each in texts if each.source != "post"]
    order = {language: 0, "en": 1}
    best = min(
        [*own, *mapped],
        key=lambda each: (each.source != "operator", order.get(each.language or "", 2)),
        default=None,
    )
    is_whole = best and best.source == "operator" and len(best.text) <= LONGEST_OWN_TEXT
    return best and About(best.text if is_whole else _opening(best.text), best.credit)


def _opening(text: str) -> str:
    ends = [found.start() for found in _SENTENCE_END.finditer(text[:_OPENING_CHARACTERS])]
    if len(text) <= _OPENING_CHARACTERS:
        return " ".join(text.split())
    return " ".join((text[: ends[-1]] if ends else f"{text[:_OPENING_CHARACTERS]}…").split())


def mention(said: str, tags: Tags, texts: Sequence[Text], words: Wording) -> str | None:
    """Where a text about the place has the words, with its credit."""
    described = [Text("map", value) for key, value in tags.items() if key.startswith("description")]
    for text in (*described, *(each for each in texts if each.source != "wikipedia")):
        for word in sorted(runs(said), key=len, reverse=True):
            if shown := excerpt(text.text, word):
                quoted = words("quoted", text=shown)
                return f"{quoted} ({text.credit})" if text.credit else quoted
    return None
