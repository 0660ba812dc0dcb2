"""OpenStreetMap's kinds of thing, by their names in each language and by their tags."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any

import orjson

from engine.base.budget import unmetered
from engine.base.errors import WaywordError
from engine.base.resources import shipped
from engine.language.codes import FACTS, LANGUAGES, Language
from engine.language.folders import read_languages, word_lists
from engine.osm.conditions import everyday_kinds
from engine.text.fold import fold
from engine.text.inflection import common_forms
from engine.text.languages import plain_languages, stop_words
from engine.text.stems import endings

_MOST_WORDS = 5
_MOST_READINGS = 64
_GONE_TO = ("amenity/", "shop/", "tourism/", "leisure/", "historic/", "craft/", "healthcare/", "cuisine/")


@dataclass(frozen=True, eq=False)
class Category:
    """A feature is of this category if it has all the tags of one of `tag_sets`; "*" is any value."""

    id: str
    tag_sets: tuple[Mapping[str, str], ...]
    names: Mapping[str, list[str]]
    weight: float = 1

    def matches(self, tags: Mapping[str, str]) -> bool:
        return any(_has_all(tags, wanted) for wanted in self.tag_sets)

    @property
    def is_gone_to(self) -> bool:
        """Unlike a kind of road or a planter."""
        return self.id.startswith(_GONE_TO)

    def label(self, language: Language = "en") -> str:
        return (self.names.get(language) or self.names["en"])[0]


def find_category(text: str, language: Language | None = None, *, loosely: bool = False) -> Category | None:
    """The category that the whole text names, in any form and language.

    The schema's French for a lifeboat station is "centre". So without a `language`, most languages' names
    count only for places that people go to, and with one, only its own and the English ones do.
    `loosely` also takes a search term that only one category has, such as "fashion" for clothes shops.
    """
    if text.lower() in stop_words("en"):  # "the" is no "thé"
        return None
    article, shop = _around("article"), _around("shop")
    phrase = article.sub("", " ".join(fold(text).replace("-", " ").split()))
    bare = shop.sub("", phrase)
    readings = [
        each
        for form in dict.fromkeys((phrase, bare, shop.sub("", bare)))
        for each in _readings(form, language)
    ]
    everyday, schema = _everyday_names(), _schema_names()
    for key, speakers in readings:
        found = [everyday[code][key] for code in speakers if key in everyday[code]]
        named = (
            (code, schema[code].get(key)) for code in sorted(speakers, key=lambda code: code != language)
        )
        found += [id for code, id in named if id and _counts(id, code, language)]
        if found:
            return categories()[found[0]]
    if loosely:
        return next((categories()[_terms()[key]] for key, _ in readings if key in _terms()), None)
    return None


def without_article(text: str) -> str:
    found = _around("article").match(text.lower())
    return text[found.end() :] if found else text


def category_of(tags: Mapping[str, str]) -> Category | None:
    """The most specific category that a feature with these tags is of."""
    best, best_fit = None, 0.0
    by_tag = _by_tag()
    for key, value in tags.items():
        for category, wanted, fit in (*by_tag.get((key, value), ()), *by_tag.get((key, "*"), ())):
            if fit > best_fit and _has_all(tags, wanted):
                best, best_fit = category, fit
    return best


@cache
@unmetered()
def categories() -> dict[str, Category]:
    """By id, such as "shop/books"."""
    found = {
        key: Category(key, (entry["tags"],), entry["names"], entry["weight"])
        for key, entry in _schema().items()
    }
    for key, conditions in everyday_kinds().items():
        tag_sets = tuple(
            dict(zip(each.written, values, strict=True))
            for each in conditions
            for values in product(*each.written.values())
        )
        names = {
            code: table[key].split(", ")
            for code, table in read_languages("categories").items()
            if key in table
        }
        found[key] = Category(key, tag_sets, names, found[key].weight if key in found else 1)
    return found


def _has_all(tags: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    for key, value in wanted.items():
        given = tags.get(key, "no")
        if given != value and (
            given == "no" or (value != "*" and value not in given.replace(" ", "").split(";"))
        ):
            return False
    return True


@lru_cache(maxsize=1024)
def _readings(phrase: str, told: Language | None) -> list[tuple[str, Sequence[Language]]]:
    """Index keys for the phrase as it is and as it may be listed, with the languages that would list it so.

    English endings go on any word: "gelaterias".
    """
    words = phrase.split()
    if not 0 < len(words) <= _MOST_WORDS:
        return []
    found: dict[str, list[Language]] = {_key(phrase): list(LANGUAGES)}
    for language in (
        code for code in LANGUAGES if told in (None, code) or code == "en" or FACTS[code].borrowed
    ):
        for choice in islice(product(*(_forms(word, language) for word in words)), _MOST_READINGS):
            found.setdefault(_key("".join(choice)), []).extend(LANGUAGES if language == "en" else [language])
    return list(found.items())


def _forms(word: str, language: Language) -> list[str]:
    if len(word) <= 3:
        return [word]
    singulars = (word[: -len(many)] + one for one, many in endings(language, "plural") if word.endswith(many))
    return list(dict.fromkeys((word, *singulars, *common_forms(word, language))))


def _counts(id: str, language: Language, told: Language | None) -> bool:
    if language == told or language in plain_languages():
        return True
    return told is None and (FACTS[language].borrowed or id.startswith(_GONE_TO))


@cache
def _around(part: str) -> re.Pattern[str]:
    return re.compile("|".join(table[part] for table in word_lists("places") if part in table))


def _key(name: str) -> str:
    return fold(name).replace(" ", "").replace("-", "").replace("'", "")


@cache
def _everyday_names() -> dict[Language, dict[str, str]]:
    return {
        language: {
            _key(name): key for key in everyday_kinds() if key in table for name in table[key].split(", ")
        }
        for language, table in read_languages("categories").items()
    }


@cache
@unmetered()
def _schema_names() -> dict[Language, dict[str, str]]:
    """Where categories share a name, the broadest has it, and any other comes before a kind of building."""
    keys = sorted(_schema(), key=lambda key: (key.startswith("building"), key.count("/")))
    terms = {key: entry["terms"] for key, entry in _read_schema().items()}
    return {language: _names_in(language, keys, terms) for language in LANGUAGES}


def _names_in(language: Language, keys: list[str], terms: dict[str, Any]) -> dict[str, str]:
    whole: dict[str, str] = {}
    parts: dict[str, str] = {}
    for key in keys:
        names = _schema()[key]["names"].get(language, [])
        for name in names:
            whole.setdefault(_key(name), key)
            if not name.isascii() or "/" in name:
                for part in re.split(r"[・/]|[(（].*", name):
                    parts.setdefault(_key(part), key)
        # The everyday word is often only a search term: "fontana" for "Fontana decorativa".
        head = "".join(names[:1]).lower().partition(" ")[0]
        for term in terms[key].get(language, ()):
            if term.endswith("屋") or (FACTS[language].noun_first and term == head):
                parts.setdefault(_key(term), key)
    return {name: key for name, key in (parts | whole).items() if name}


@cache
@unmetered()
def _terms() -> dict[str, str]:
    owners = defaultdict(set)
    for key, entry in _read_schema().items():
        for terms in entry["terms"].values():
            for term in terms:
                owners[_key(term)].add(key)
    broadest = {term: min(keys, key=len) for term, keys in owners.items()}
    return {
        term: key for term, key in broadest.items() if all(other.startswith(key) for other in owners[term])
    }


@cache
def _by_tag() -> dict[tuple[str, str], list[tuple[Category, Mapping[str, str], float]]]:
    """Categories under their first tag, with how well each fits a feature that has all its tags."""
    index = defaultdict(list)
    for key, category in categories().items():
        wanted = _schema()[key]["tags"] if key in _schema() else category.tag_sets[0]
        fit = category.weight * sum(0.5 if value == "*" else 1 for value in wanted.values())
        index[next(iter(wanted.items()))].append((category, wanted, fit))
    return dict(index)


@cache
@unmetered()
def _schema() -> dict[str, Any]:
    """Without the search terms, which are most of it."""
    return {key: entry | {"terms": None} for key, entry in _read_schema().items()}


def _read_schema() -> dict[str, Any]:
    path = shipped("data", "vendor", "id-tagging-schema", "categories.json")
    if not path.is_file():
        raise WaywordError(f"{path} is missing. Install Wayword with pip, or run `python hatch_build.py`.")
    table: dict[str, Any] = orjson.loads(path.read_bytes())
    return table
