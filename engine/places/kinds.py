"""The tables of kinds of place, in data/places/."""

from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np

from engine.base.arrays import Bools
from engine.base.resources import read_yaml, shipped
from engine.language.codes import Language
from engine.language.wording import capitalised
from engine.osm.categories import categories
from engine.osm.conditions import TagCondition
from engine.osm.tag_index import TagIndex


class PlaceKind(NamedTuple):
    prominence: float
    family: str = "other"
    gap_m: float = 60


def kinds_of(index: TagIndex) -> list[PlaceKind]:
    """Each object's kind: the first that fits."""
    rules = _table()["kinds"]
    ranks = np.full(index.count, len(rules))
    for rank, rule in reversed(list(enumerate(rules))):
        ranks[index.select(map(TagCondition, rule["tags"]))] = rank
    fields = ({key: rule[key] for key in rule.keys() - {"tags"}} for rule in (*rules, _table()["default"]))
    kinds = [PlaceKind(**each) for each in fields]
    return [kinds[rank] for rank in ranks.tolist()]


def are_listed(index: TagIndex, name: Literal["ignored", "unnamed"]) -> Bools:
    return index.select(map(TagCondition, _table()[name]))


def category_label(category: str | None, language: Language) -> str | None:
    """As visitors are shown it: see data/places/labels.yml."""
    shown = categories().get(_shown_as().get(category or "", category or ""))
    label = shown.label(language) if shown else ""
    return capitalised(label) or None


@cache
def _shown_as() -> dict[str, str]:
    table = read_yaml(shipped("data", "places", "labels.yml"))
    others = {each: shown for shown, ids in table["shown_as"].items() for each in ids}
    return others | dict.fromkeys(table["unshown"], "")


def is_particular(category: str) -> bool:
    return category in _table()["particular"]


def look_tags() -> dict[str, list[str]]:
    """The tags, as "key=value", that show each look."""
    tags: dict[str, list[str]] = _table()["looks"]
    return tags


def lends_its_name(concepts: tuple[str, ...]) -> bool:
    return any(concept[1:] in _table()["lend_names"] for concept in concepts)


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = read_yaml(shipped("data", "places", "kinds.yml"))
    return table
