"""What people look for and the conditions that they set: data/finding/, and each language's finding.yml."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from engine.base.budget import unmetered
from engine.base.errors import WaywordError
from engine.base.resources import read_yaml, shipped
from engine.language.codes import FACTS, Language
from engine.language.folders import read_language, read_languages
from engine.osm.categories import categories
from engine.osm.conditions import TagCondition
from engine.text.inflection import Vocabulary, inflecting
from engine.text.phrases import Phrases, expanded
from engine.text.stems import inflected
from engine.text.tokens import token_words

Conditions = tuple[TagCondition, ...]
# The lists of a language's finding.yml, in the order in which they claim a phrase.
LISTS = ("needs", "items", "alone", "filters", "brands", "asides")
_THINGS = ("needs", "alone")


class Need(NamedTuple):
    """data/finding/needs.yml explains the fields."""

    id: str
    tags: Conditions
    otherwise: str | None = None
    is_dish: bool = False
    is_meal: bool = False
    has_door: bool = True
    is_cuisine: bool = False
    best: Conditions = ()
    renown: float = 0
    sold_as: str | None = None
    is_hired: bool = False
    is_urgent: bool = False

    def label(self, language: Language) -> str:
        if self.id in categories():
            label = categories()[self.id].label(language)
            return label if FACTS[language].capital_nouns else label.lower()
        return _first_phrase("needs", self.id, language)


class Filter(NamedTuple):
    """A place that meets neither `yes` nor `no` has nothing recorded. filters.yml explains the rest."""

    id: str
    yes: Conditions
    no: Conditions
    on: str  # the need that it implies by itself
    is_essential: bool
    best: Conditions
    stands_for: str | None
    topic: str | None
    within: tuple[str, ...]
    told_with: tuple[str, ...]
    branches: bool | None

    def label(self, language: Language) -> str:
        return _first_phrase("filters", self.id, language)


class Entry(NamedTuple):
    """What a phrase stands for. An item is one dish or product of a need."""

    list: str
    id: str
    language: Language
    is_item: bool = False


def _first_phrase(name: str, id: str, language: Language) -> str:
    listed = (read_language(code, "finding").get(name, {}).get(id) for code in (language, "en"))
    written: str = next(filter(None, listed), id)
    first = written.partition(",")[0]
    return first if first.replace("'", "").replace(" ", "").isalpha() else next(expanded(written))


@cache
def _table(name: str) -> dict[str, Any]:
    table: dict[str, Any] = read_yaml(shipped("data", "finding", f"{name}.yml"))
    return table


def _conditions(written: Any) -> Conditions:
    return tuple(map(TagCondition, written or ()))


@cache
def conditions_of(name: Literal["listed", "private", "business", "eatery", "kitchen", "ices"]) -> Conditions:
    return _conditions(_table("directory")[name])


@cache
def need(id: str) -> Need:
    """One of needs.yml, or a category. Raises WaywordError if a word list has an id that is neither."""
    entry, category = _table("needs").get(id, {}), categories().get(id)
    tags = entry.get("tags") or (entry.get("cuisine") and [{"cuisine": entry["cuisine"]}])
    if not tags and not category:
        raise WaywordError(f"A finding.yml lists {id!r}, which is no category and not in needs.yml.")
    conditions = _conditions(tags or (category and category.tag_sets))
    if kind := entry.get("spots"):
        conditions += _conditions(read_yaml(shipped("data", "spots", "kinds.yml"))["kinds"][kind]["tags"])
    is_dish = "cuisine" in entry or entry.get("dish", id.startswith("cuisine/"))
    is_cuisine = ("cuisine" in entry or id.startswith("cuisine/")) and id not in _table("directory")["treats"]
    return Need(
        id,
        conditions,
        entry.get("otherwise"),
        is_dish,
        entry.get("meal", False),
        entry.get("door", True),
        is_cuisine,
        _conditions(entry.get("best")),
        entry.get("renown", 0),
        entry.get("sold_as"),
        entry.get("hired", False),
        entry.get("urgent", False),
    )


def stand_ins(wanted: Need) -> list[Need]:
    """What to give for lack of it. For an urgent need, that may have a stand-in in turn."""
    found = [need(wanted.otherwise)] if wanted.otherwise else []
    further = found[0].otherwise if found and wanted.is_urgent else None
    return [*found, need(further)] if further else found


@cache
def filters() -> dict[str, Filter]:
    return {
        id: Filter(
            id,
            _conditions(entry["with"]),
            _conditions(entry.get("without")),
            entry.get("of", "anywhere"),
            entry.get("essential", False),
            _conditions(entry.get("best")),
            entry.get("stands_for"),
            entry.get("topic"),
            tuple(entry.get("within", ())),
            tuple(entry.get("told_with", ())),
            entry.get("branches"),
        )
        for id, entry in _table("filters").items()
    }


def listed_phrases() -> Iterator[tuple[str, Entry]]:
    """Each phrase of each list, and then the everyday names of categories."""
    for name in LISTS:
        for language, table in read_languages("finding").items():
            for id, written in table.get(name, {}).items():
                entry = Entry("needs" if name == "items" else name, id, language, name == "items")
                yield from ((phrase, entry) for phrase in expanded(written))
    for language, table in read_languages("categories").items():
        for id, written in table.items():
            yield from ((phrase, Entry("needs", id, language)) for phrase in expanded(written))


@cache
@unmetered()
def phrases() -> Phrases[Entry]:
    listed = list(listed_phrases())
    things = [(phrase, entry.language, entry) for phrase, entry in listed if entry.list in _THINGS]
    return Phrases([*inflected(things, "plural"), *(each for each in listed if each[1].list not in _THINGS)])


@cache
@unmetered()
def vocabulary() -> Vocabulary:
    """The words of the phrases that say what is wanted."""
    return Vocabulary(
        (word, entry.language)
        for phrase, entry in listed_phrases()
        if entry.language in inflecting("words") and entry.list != "brands" and entry.id != "filler"
        for word in token_words(phrase)
    )
