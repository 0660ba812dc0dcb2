"""What the finding lists make of some words, whatever the city has."""

from collections.abc import Sequence

from engine.finding.needs import Need, need
from engine.finding.parts import as_category, parts_of
from engine.osm.categories import find_category
from engine.text.fold import fold

_DIETS = ("vegan", "vegetarian", "gluten_free", "lactose_free", "halal", "kosher")


def names_a_kind(text: str) -> bool:
    """Whether a list or a category has the words, whatever the city has."""
    parts = [as_category(part) for part in parts_of(text)]
    return bool(find_category(text)) or (
        all(part.entry for part in parts) and any(part.is_of("needs", "alone", "brands") for part in parts)
    )


def is_listed(text: str) -> bool:
    """Whether the lists have every one of the words, as a kind, a condition or an aside."""
    return all(part.entry and not part.is_of("brands") for part in parts_of(text))


def is_a_condition(text: str) -> bool:
    """Whether people ask that of a place, as they do "quiet" and "covered"."""
    return any(part.is_of("filters", "asides") for part in parts_of(text, prefers="filters"))


def is_an_item(text: str) -> bool:
    """Whether it is one dish or product."""
    return any(part.entry and part.entry.is_item for part in parts_of(text))


def same_kind(one: str, other: str) -> bool:
    """Whether both mean one kind of place, as "coffee" and "cafe" do."""
    ids = [
        {part.id or fold(part.said) for part in parts_of(text) if not part.is_of("filters", "asides")}
        for text in (one, other)
    ]
    return bool(ids[0] & ids[1])


def same_condition(one: str, other: str) -> bool:
    """Whether both ask the same of a place, as "terrace" and "outdoor seating" do."""
    ids = [
        {part.id or fold(part.said) for part in parts_of(text, prefers="filters")} for text in (one, other)
    ]
    return bool(ids[0] & ids[1])


def things_in(sentence: str) -> list[str]:
    """The words for what can be found, such as "pizza", but for those that are denied."""
    return [part.said for part in parts_of(sentence) if part.is_of("needs", "brands") and not part.is_denied]


def needs_in(sentence: str) -> list[tuple[str, Need]]:
    """Likewise, each with its need, and without chains."""
    return [(p.said, need(p.id)) for p in parts_of(sentence) if p.is_of("needs") and not p.is_denied]


def conditions_in(sentence: str) -> list[str]:
    """Likewise, the words for a condition, such as "step-free"."""
    return [part.said for part in parts_of(sentence) if part.is_of("filters") and not part.is_denied]


def is_food(text: str) -> bool:
    return any(each.is_meal or each.is_dish for _, each in needs_in(text))


def condition_before(thing: str, sentence: str) -> str | None:
    """The words right before the thing that narrow it down: "cheap" or "step-free"."""
    before = sentence.partition(thing)[0].rstrip() if thing and thing in sentence else ""
    last = next(reversed(parts_of(before, prefers="filters")), None)
    if not (last and before.endswith(last.said)) or last.is_denied:
        return None
    return last.said if last.is_of("filters") or last.id in ("unrecorded", "local") else None


def conditions_of(thing: str, sentence: str, marked: Sequence[str]) -> list[tuple[str, bool]]:
    """What a sentence asks of a thing outside the `marked` words, each with whether it is wanted."""
    is_eaten = is_food(thing) or not thing
    wanted = [*diets_in(sentence) * is_eaten, *filter(None, [condition_before(thing, sentence)])]
    denied = (part for part in parts_of(sentence) if part.is_denied and is_eaten)
    unwanted = [p.said for p in denied if p.is_of("brands") or (p.is_of("needs") and need(p.id).is_dish)]
    return [
        (words, words in wanted)
        for words in dict.fromkeys((*wanted, *unwanted))
        if not any(words in each or same_condition(words, each) for each in marked)
    ]


def diets_in(sentence: str) -> list[str]:
    """Likewise, the words for a diet."""
    return [
        part.said
        for part in parts_of(sentence, prefers="filters")
        if part.id in _DIETS and not part.is_denied
    ]


def means_or(text: str) -> bool:
    return [part.id for part in parts_of(text)] == ["or"]
