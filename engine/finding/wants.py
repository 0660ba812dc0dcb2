"""From someone's own words for a thing to the listings that offer it. docs/finding.md has the order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.finding.compounds import casts_doubt, without_any_place
from engine.finding.directory import NAME, NOTHING, TEXT, Directory
from engine.finding.guessing import guess_need, need_meaning, respelt
from engine.finding.needs import Entry, Filter, Need, conditions_of, filters, need
from engine.finding.opening import LEADS, NAMED_TIMES, OpenAt, read_opening
from engine.finding.parts import Part, as_category, parts_of
from engine.language.codes import FACTS, Language
from engine.osm.categories import find_category
from engine.places.words import translations
from engine.text.measures.finding import find_measures

_OF_HOURS = frozenset(("open", *NAMED_TIMES))


class Condition(NamedTuple):
    filter: Filter
    is_wanted: bool


@dataclass
class Want:
    """`rows` offer the thing, whatever the conditions. `mentioning` are those that have the very `words`.

    `unanswered` are the words that the map cannot tell, and `unmatched` those that no name or text has.
    `guess` is a need that was only guessed at. `item` is a dish or a product, with the need that was taken
    for it. `choices` are the things that "or" joins, with their rows, and `unwanted` the rows that were ruled
    out. `part` is the need of a word that could not stand for the whole.
    """

    rows: Ints = field(default_factory=lambda: NOTHING)
    needs: list[Need] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    words: str = ""
    mentioning: Ints = field(default_factory=lambda: NOTHING)
    must_be_open: bool = False
    open_at: OpenAt | None = None
    wants_renown: bool = False
    unanswered: list[str] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    guess: Need | None = None
    item: tuple[str, Need] | None = None
    choices: list[tuple[str, Ints]] = field(default_factory=list)
    unwanted: Ints = field(default_factory=lambda: NOTHING)
    part: Need | None = None
    wants_reviews: bool = False


def read_want(
    directory: Directory,
    what: str,
    wanted: Sequence[str] = (),
    unwanted: Sequence[str] = (),
    language: Language = "en",
) -> Want:
    """`wanted` and `unwanted` are conditions in the user's words."""
    want = Want()
    what, wanted = _with_sort(what, wanted, language)
    parts = _without_time(want, what, parts_of(what, language), language)
    further = [
        part._replace(is_denied=part.is_denied != is_denied)
        for texts, is_denied in ((wanted, False), (unwanted, True))
        for text in texts
        for part in _condition_parts(want, text, language, is_denied=is_denied)
    ]
    if not _read_whole(directory, want, what, parts):
        _read_in_parts(directory, want, what, parts, further)
    for part in further:
        _narrow(directory, want, part)
    # "Fully vegan, not just a vegan option" still asks for vegan food.
    want.conditions = [
        each
        for each in want.conditions
        if each.is_wanted or each._replace(is_wanted=True) not in want.conditions
    ]
    _add_facilities(directory, want)
    return want


def _with_sort(what: str, wanted: Sequence[str], language: Language) -> tuple[str, Sequence[str]]:
    """ "Irish" is no condition of a pub, but makes another kind of it."""
    for text in (each for each in wanted if what and not all(p.entry for p in parts_of(each, language))):
        parts = parts_of(f"{text} {what}", language)
        if len(parts) == 1 and parts[0].is_of("needs") and parts[0].start == 0:
            return parts[0].said, [each for each in wanted if each != text]
    return what, wanted


def _without_time(want: Want, what: str, parts: list[Part], language: Language) -> list[Part]:
    """Takes the time out of "Sunday brunch" or "pharmacy open past nine", but not out of "TGI Fridays"."""
    asides = {part.id for part in parts if part.is_of("asides") and not part.is_denied}
    kinds = ("time", "number") if asides & LEADS else ("time",)
    spans = find_measures(what, kinds=kinds) if len(parts) > 1 and not all(p.entry for p in parts) else []
    timely = [
        part
        for part in parts
        if not part.entry and any(s.start <= part.start <= s.end - len(part.said) for s in spans)
    ]
    if timely and (open_at := read_opening(what, asides, language)):
        want.open_at, want.must_be_open = open_at, True
        return [part for part in parts if part not in timely and part.id not in LEADS]
    return parts


def _condition_parts(want: Want, text: str, language: Language, *, is_denied: bool) -> list[Part]:
    parts = parts_of(text, language, prefers="filters")
    asides = {part.id for part in parts if part.is_of("asides") and not part.is_denied}
    if asides & (_OF_HOURS | LEADS) and len(parts) > 1 and (open_at := read_opening(text, asides, language)):
        want.open_at, want.must_be_open = open_at, True
        return [part for part in parts if part.is_of("filters", "asides")]
    if any(part.is_of("filters") or part.id in _OF_HOURS for part in parts):
        return parts
    if (
        (dishes := [p for p in parts if _is_food(p) and need(p.id).is_dish])
        and all(part.id in ("eat", "amenity/restaurant") or part in dishes for part in parts)
        and len(dishes) == 1
    ):
        return dishes  # "Asian food"
    # One that the map cannot answer is named whole, and not in pieces.
    if len(parts) == 1 and parts[0].entry and (not parts[0].is_denied or _is_food(parts[0])):
        return [parts[0]._replace(said=text)]
    if all(part.id == "or" or (_is_food(part) and not part.is_denied) for part in parts) and is_denied:
        return [part for part in parts if part.id != "or"]
    return [
        Part(text, next((part.entry for part in parts if part.id in ("rated", "unrecorded")), None))
    ] * bool(parts)


def _is_food(part: Part) -> bool:
    return part.is_of("needs") and (need(part.id).is_meal or need(part.id).is_dish)


def _read_whole(directory: Directory, want: Want, what: str, parts: list[Part]) -> bool:
    """Words that no one phrase covers may together be a category, as "dog park" is, or a name."""
    if len(parts) == 1 and parts[0].entry:
        return False
    is_unlisted = any(not part.entry for part in parts)
    category = find_category(what) or find_category(" ".join(part.said for part in parts))
    if category and (is_unlisted or "cuisine" not in category.tag_sets[0]):
        _add_need(directory, want, need(category.id), what)
    elif is_unlisted and len(parts) > 1 and not any(part.is_of("filters") for part in parts):
        want.rows = want.mentioning = _businesses(directory, directory.mentioning(what, NAME))
        want.words = what if len(want.rows) else ""
    return bool(want.needs or len(want.rows))


def _read_in_parts(
    directory: Directory, want: Want, what: str, parts: list[Part], further: list[Part]
) -> None:
    """One part says what the thing is, and the others narrow it down."""
    # Beside other words, one that is also a category's is seldom meant so: "fix a zip" wants no zip line.
    as_kinds = [as_category(part) for part in parts]
    is_sole = sum(not part.is_of("filters", "asides") for part in parts) == 1
    parts = [
        kind if is_sole or (kind.is_of("needs") and len(directory.meeting(need(kind.id).tags))) else part
        for part, kind in zip(parts, as_kinds, strict=True)
    ]
    parts = _as_goods(without_any_place(what, _with_names(directory, parts)))
    unlisted = [part for part in parts if not part.entry and not part.is_denied]
    things = [part for part in parts if part.is_of("needs", "alone", "brands") and not part.is_denied]
    heads = _heads([part for part in things if not (unlisted and part.is_of("alone"))], parts)
    if len(heads) == 1 and not _stands_for_all(directory, want, what, heads[0], parts):
        return
    if heads:
        for head in heads:
            _add_thing(directory, want, head)
        want.choices = [(head.said, _rows_of(directory, head)) for head in heads if len(heads) > 1]
    elif unlisted:
        heads = [*unlisted, *things]
        _read_unlisted(directory, want, what, parts)
    elif implied := [filters()[part.id].on for part in (*parts, *further) if part.is_of("filters")]:
        _add_need(directory, want, need(implied[0]), "")
    for part in parts:
        # In "sushi restaurant" and "dinner at a pizzeria", the meal adds nothing.
        is_spare = (
            part in things
            and part.is_of("needs", "alone")
            and (
                need(part.id).is_meal
                or any(part.id in (each.id, each.otherwise) for each in want.needs)
                or (part.is_of("alone") and not any(each.is_dish for each in want.needs))
            )
        )
        if part not in heads and not is_spare:
            _narrow(directory, want, part)
    if len(heads) == 1 and heads[0].is_of("needs") and (want.item or heads[0].id.startswith("shop/")):
        _name_item_whole(want, what, heads[0], parts)


def _stands_for_all(directory: Directory, want: Want, what: str, head: Part, parts: list[Part]) -> bool:
    """Where the words cast doubt on it, a name must have them, or the model take both for the same."""
    other = casts_doubt(what, head, parts)
    if not other or len(np.intersect1d(_rows_of(directory, head), directory.mentioning(other.said, NAME))):
        return True
    meant = need_meaning(what)
    if meant == need(head.id):
        return True
    if meant:
        want.guess = meant
        _add_need(directory, want, meant, "")
    else:
        want.part = need(head.id)
    return False


def _name_item_whole(want: Want, what: str, head: Part, parts: list[Part]) -> None:
    """What no shop confirms is "wool socks", and not "wool"."""
    left = (*want.unmatched, *want.unanswered)
    others = [part for part in parts if part.said in left and not (part.is_of("asides") or part.is_denied)]
    if others:
        want.item = (
            what[min(p.start for p in (head, *others)) : max(p.end for p in (head, *others))],
            need(head.id),
        )
        want.mentioning = NOTHING
        for told in (want.unmatched, want.unanswered):
            told[:] = [said for said in told if all(said != part.said for part in others)]


def _with_names(directory: Directory, parts: list[Part]) -> list[Part]:
    """Beside "or", the name of a business is a choice of its own."""
    beside = {at + step for at, part in enumerate(parts) if part.id == "or" for step in (-1, 1)}
    return [
        part._replace(entry=Entry("brands", part.said, "en"))
        if at in beside
        and not part.entry
        and len(_businesses(directory, directory.mentioning(part.said, NAME)))
        else part
        for at, part in enumerate(parts)
    ]


def _as_goods(parts: list[Part]) -> list[Part]:
    """Water from a shop comes in a bottle."""
    things = [part for part in parts if part.is_of("needs", "alone")]
    if not any(part.id in ("shops", "groceries") or part.id.startswith("shop/") for part in things):
        return parts
    sold = {part: Entry("needs", id, "en") for part in things if (id := need(part.id).sold_as)}
    return [part._replace(entry=sold.get(part, part.entry)) for part in parts]


def _heads(things: list[Part], parts: list[Part]) -> list[Part]:
    """The parts that say what the thing is: a chain, a dish, or the last noun; the first, if nouns lead."""
    if len(things) < 2:
        return things
    if any(part.id == "or" for part in parts):  # the shop of "a Moomin shop" is no choice of its own
        spare = [second for first, second in pairwise(parts) if first in things and second.is_of("alone")]
        return [part for part in things if part not in spare]
    things = [part for part in things if not part.is_of("alone")] or things
    wider = {need(part.id).otherwise for part in things if part.is_of("needs")}
    things = [part for part in things if part.id not in wider] or things
    special = [part for part in things if part.is_of("brands")] or [
        part for part in things if need(part.id).is_dish
    ]
    if special and all(
        part in special or need(part.id).is_meal or special[0].is_of("brands") for part in things
    ):
        things = special
    is_first = any(part.entry and FACTS[part.entry.language].noun_first for part in things)
    return things[:1] if is_first or any(part.id == "with" for part in parts) else things[-1:]


def _rows_of(directory: Directory, thing: Part) -> Ints:
    alone = Want()
    _add_thing(directory, alone, thing)
    return alone.rows


def _add_thing(directory: Directory, want: Want, part: Part) -> None:
    if part.is_of("brands"):
        want.rows = np.union1d(want.rows, _businesses(directory, directory.mentioning(part.id, NAME)))
    else:
        _add_need(directory, want, need(part.id), part.said)
        _note_item(directory, want, part)


def _note_item(directory: Directory, want: Want, part: Part) -> None:
    if part.entry and part.entry.is_item and not part.is_denied:
        kind = next((each for each in want.needs if each.id == part.id), next(iter(want.needs), None))
        want.item, want.words = (part.said, kind or need(part.id)), part.said
        want.mentioning = np.intersect1d(want.rows, directory.mentioning(part.said, NAME, TEXT))


def _add_need(directory: Directory, want: Want, wanted: Need, said: str) -> None:
    """A dish is also had where a name or a text has its word."""
    rows = directory.meeting(wanted.tags)
    if wanted.is_dish:
        want.words, want.mentioning = said, _serving(directory, said)
        rows = np.union1d(rows, want.mentioning)
    if wanted.is_cuisine:
        rows = np.setdiff1d(rows, directory.meeting(conditions_of("ices")))
    want.needs.append(wanted)
    want.rows = np.union1d(want.rows, rows) if len(want.rows) else rows


def _add_facilities(directory: Directory, want: Want) -> None:
    """An accessible toilet may be in any place, and a cafe's level door does not make one."""
    for facility in filters().values():
        if facility.stands_for and [each.id for each in want.needs] == [facility.on] and not want.words:
            same = (Condition(facility, True), Condition(filters()[facility.stands_for], True))
            if any(each in same for each in want.conditions):
                want.conditions = [same[0] if each in same else each for each in want.conditions]
                want.rows = np.union1d(want.rows, directory.meeting(facility.yes))


def _serving(directory: Directory, said: str) -> Ints:
    return np.intersect1d(directory.mentioning(said, NAME, TEXT), directory.meeting(conditions_of("eatery")))


def _are_eateries(directory: Directory, rows: Ints) -> bool:
    return 2 * len(np.intersect1d(rows, directory.meeting(conditions_of("eatery")))) > len(rows)


def _businesses(directory: Directory, rows: Ints) -> Ints:
    return np.intersect1d(rows, directory.meeting(conditions_of("business"))) if len(rows) else rows


def _read_unlisted(directory: Directory, want: Want, what: str, parts: list[Part]) -> None:
    """By a slip of the fingers, by names and texts, or else by a guess at the meaning."""
    words = " ".join(part.said for part in parts if not part.entry and not part.is_denied)
    vague = [part for part in parts if part.is_of("alone") and not part.is_denied]
    is_all = not any(part.is_of("alone", "filters") for part in parts)
    rows = _businesses(directory, directory.mentioning(words, NAME, TEXT))
    for part in vague:
        rows = np.intersect1d(rows, directory.meeting(need(part.id).tags))
    guess = None if vague else respelt(words)
    if len(rows) and not (guess and len(rows) < 3):
        want.words, want.rows, want.mentioning = words, rows, rows
    elif guess := guess or guess_need(words if is_all else what):
        want.guess = guess
        _add_need(directory, want, guess, "")


def _narrow(directory: Directory, want: Want, part: Part) -> None:
    """By a condition, a second kind or further words. What would leave nothing is named as unanswered."""
    if part.is_of("filters"):
        want.conditions.append(Condition(filters()[part.id], not part.is_denied))
    elif part.id in _OF_HOURS and not part.is_denied:
        want.must_be_open = True
        want.open_at = want.open_at or (OpenAt(NAMED_TIMES[part.id]) if part.id in NAMED_TIMES else None)
    elif part.id == "local" and not part.is_denied and _are_eateries(directory, want.rows):
        want.conditions.append(Condition(filters()["independent"], True))
    elif part.is_of("asides"):
        want.wants_renown |= part.id in ("renowned", "rated") and not part.is_denied
        want.wants_reviews |= part.id == "rated" and not part.is_denied
        if part.id in ("unrecorded", "local", *_OF_HOURS) or (
            part.id in ("renowned", "rated") and part.is_denied
        ):
            want.unanswered.append(part.said)
    else:
        part = as_category(part)
        found = [directory.mentioning(part.id if part.is_of("brands") else part.said, NAME, TEXT)]
        found += [directory.mentioning(word, NAME) for word in translations(part.said) if not part.entry]
        is_an_item = part.is_denied and part.entry and part.entry.is_item and need(part.id) in want.needs
        if part.is_of("needs", "alone") and not is_an_item:  # "no sports bars" rules out no other pub
            found.append(directory.meeting(need(part.id).tags))
        named = reduce(np.union1d, found)
        if part.is_denied and (len(named) or (part.entry and not is_an_item)):
            want.unwanted, want.rows = np.union1d(want.unwanted, named), np.setdiff1d(want.rows, named)
        elif not part.is_denied and len(rows := np.intersect1d(want.rows, named)):
            want.rows = rows
            _note_item(directory, want, part)
            if not part.entry:
                want.words, want.mentioning = part.said, rows
        else:
            is_a_name = not part.is_denied and (part.is_of("brands") or not part.entry)
            (want.unmatched if is_a_name else want.unanswered).append(part.said)
