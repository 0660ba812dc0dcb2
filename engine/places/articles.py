"""What Wikipedia adds to the map's places: further names, and how widely each is known."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.base.geo import Plane
from engine.language.codes import LANGUAGES
from engine.places.gather import Entry
from engine.places.kinds import PlaceKind
from engine.places.words import key_of

_TITLE, _REDIRECT = -0.02, -0.05  # what such a name adds to a match
_FAME = 0.025  # prominence, for each doubling of its languages
_SAME_M = 300
_OWN_PLACE_FROM = 5  # languages, for what the map lacks to become a place
_OWN_PLACE = PlaceKind(prominence=0.35)
_QUALIFIER = re.compile(r"\s*[(（].*[)）]$|, .*")


class Article(NamedTuple):
    """`titles` are by language, its own first. `item` is its id in Wikidata."""

    lon: float
    lat: float
    item: str | None
    titles: dict[str, str]
    redirects: list[str]


def add_articles(entries: list[Entry], articles: Sequence[Article], plane: Plane) -> None:
    """An article is of the places that cite it, or else of its namesake nearby, or else is a new place."""
    citing, called = defaultdict(list), defaultdict(list)
    for entry in entries if articles else ():
        cited = {tags.get(key) for tags in entry.part_tags for key in ("wikidata", "wikipedia")}
        for each in filter(None, cited):
            citing[each.replace("_", " ")].append(entry)
        for key in {key_of(name) for name in entry.names}:
            called[key].append(entry)
    for article in articles:
        x, y = plane.to_xy(np.array([article.lon, article.lat])).tolist()
        titles = {language: _QUALIFIER.sub("", title) or title for language, title in article.titles.items()}
        ids = [article.item or "", *(f"{language}:{title}" for language, title in article.titles.items())]
        found = next(filter(None, map(citing.get, ids)), [])
        if not found:
            namesakes = [each for title in titles.values() for each in called.get(key_of(title), ())]
            near = [each for each in namesakes if math.dist(each.xy, (x, y)) < _SAME_M + each.radius_m]
            found = [each for each in near if _may_be_its_subject(each, article)]
            found = sorted(
                found, key=lambda each: (each.kind.family in ("station", "stop"), -each.prominence)
            )[:1]
        if not found and len(titles) >= _OWN_PLACE_FROM:
            name = next(iter(titles.values()))
            found = [Entry({"name": name}, _OWN_PLACE, (x, y), {name: 0}, prominence=_OWN_PLACE.prominence)]
            entries += found
        for entry in found:
            _add(entry, titles, article.redirects)


def _may_be_its_subject(entry: Entry, article: Article) -> bool:
    """The Last Supper is not the bar next door that has its name."""
    is_another = article.item and entry.tags.get("wikidata", article.item) != article.item
    is_a_shop = entry.kind.prominence <= 0.2 and len(article.titles) >= _OWN_PLACE_FROM
    return not is_another and not (
        is_a_shop and not entry.tags.keys().isdisjoint(("amenity", "shop", "public_transport"))
    )


def _add(entry: Entry, titles: dict[str, str], redirects: list[str]) -> None:
    spoken = {f"name:{language}": titles[language] for language in LANGUAGES if language in titles}
    entry.tags = spoken | entry.tags
    names = dict.fromkeys((_QUALIFIER.sub("", each) or each for each in redirects), _REDIRECT)
    entry.names = names | dict.fromkeys(titles.values(), _TITLE) | entry.names
    if not entry.articles:
        entry.articles = len(titles)
        entry.prominence = min(1, entry.prominence + _FAME * math.log2(len(titles)))
