"""Writing a city's place index."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import orjson

from engine.base.geo import Plane
from engine.osm.categories import categories, category_of
from engine.osm.features import Feature, Tags
from engine.places.addresses import Address, read_addresses, save_addresses
from engine.places.aliases import add_aliases
from engine.places.articles import Article, add_articles
from engine.places.gather import Entry, clusters, gather_places
from engine.places.index import FAMILIES, TAG_SHARE, Arrays
from engine.places.index_writer import IndexWriter
from engine.places.kinds import PlaceKind, look_tags
from engine.places.words import Word, key_of, lexicon, name_words
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.streets.naming import translated_names
from engine.tables import ReadOptions
from engine.text.fold import ANY_HAN, ANY_KANA, fold
from engine.text.words import readings

_COLUMNS = {"id": int, "name": str, "spoken": str, "category": str, "names": str}
_REACH_M = 500  # A place further from any street is off the map.
_OFF_MAP_STREET = PlaceKind(prominence=0.1, family="street", gap_m=600)
_JAPANESE_SHARE = 0.05


def build_places(
    folder: CityFolder,
    streets: Streets | None,
    features: Sequence[Feature],
    *,
    aliases: Sequence[Path] = (),
    articles: Sequence[Article] = (),
    options: ReadOptions | None = None,
) -> tuple[list[Entry], list[str]]:
    """Returns the places and a report. The folder's facts must have the city's `centre` and `bounds`."""
    plane = Plane(*folder.facts["centre"])
    entries = gather_places(features, plane)
    add_articles(entries, articles, plane)
    addresses = read_addresses(features, plane)
    entries += _streets_known_only_from(addresses, entries)
    if streets is not None and entries:
        edges, _ = streets.nearest(
            plane.to_lonlat(np.array([entry.xy for entry in entries])), within_m=_REACH_M
        )
        entries = [
            entry
            for entry, edge in zip(entries, edges, strict=True)
            if edge >= 0 or entry.radius_m > _REACH_M
        ]
    west, south, east, north = folder.facts["bounds"]
    area = (west - 0.01, south - 0.01, east + 0.01, north + 0.01)
    reports = [str(add_aliases(entries, file, plane, area, options or ReadOptions())) for file in aliases]
    _add_readings(entries)
    words = {name: name_words(name) for entry in entries for name in entry.names}
    _add_echoes(entries, words)
    entries.sort(key=lambda entry: (not entry.names, -entry.prominence))
    city = _own_city(words, features)
    folder.save("places", _index(entries, words, city))
    folder.create_table("places", _COLUMNS, map(_row, enumerate(entries)), key="id")
    save_addresses(folder, addresses)
    named = sum(bool(entry.names) for entry in entries)
    folder.facts["places"] = {"city": sorted(city), "named": named, "heart": _heart(entries[:named])}
    return entries, [f"{named:,} named places, {len(addresses):,} addresses.", *reports]


def _streets_known_only_from(addresses: list[Address], entries: list[Entry]) -> Iterator[Entry]:
    known = {key_of(name) for entry in entries if entry.kind.family == "street" for name in entry.names}
    streets = dict.fromkeys(address.street for address in addresses)
    missing = {street: number for number, street in enumerate(streets) if key_of(street) not in known}
    houses = [address for address in addresses if address.street in missing]
    boxes = np.array([house.xy * 2 for house in houses])
    group = np.array([missing[house.street] for house in houses])
    for cluster in clusters(boxes, group, np.full(len(houses), _OFF_MAP_STREET.gap_m)):
        street, _, xy = houses[cluster[len(cluster) // 2]]
        yield Entry(
            {"name": street}, _OFF_MAP_STREET, xy, {street: -0.1}, [], 300, _OFF_MAP_STREET.prominence
        )


def _add_readings(entries: list[Entry]) -> None:
    """In Japan, a name that the map has only in kanji gets its reading, for those who ask by its sound."""
    names = [name for entry in entries for name in entry.names]
    if sum(bool(ANY_KANA.search(name)) for name in names) < _JAPANESE_SHARE * len(names):
        return
    for entry in entries:
        name = entry.tags.get("name", "")
        if ANY_HAN.search(name) and not any(other.isascii() for other in entry.names):
            spoken = (text if fold(text) in lexicon().words else kana for text, kana in readings(name))
            entry.names.setdefault(" ".join(spoken), -0.05)


def _add_echoes(entries: list[Entry], words: dict[str, list[Word]]) -> None:
    """A landmark lends its name to the stops and bars around it, even where the map cites no article."""
    bearers = defaultdict(list)
    for entry in entries:
        for text in {word.text for word in words.get(entry.tags.get("name", ""), ()) if word.role != "kind"}:
            bearers[text].append(entry.xy)
    positions = {text: np.array(xy) for text, xy in bearers.items() if len(xy) > 1}
    for entry in entries:
        own = [word.text for word in words.get(entry.tags.get("name", ""), ()) if word.role == "proper"]
        if entry.prominence >= 0.25 and own and all(text in positions for text in own):
            reach_m = 300 + entry.radius_m
            echoes = (
                min(int((np.abs(positions[text] - entry.xy).max(axis=1) < reach_m).sum()) for text in own) - 1
            )
            entry.prominence = min(1, entry.prominence + 0.03 * float(np.log2(1 + min(max(echoes, 0), 15))))


def _own_city(words: dict[str, list[Word]], features: Sequence[Feature]) -> frozenset[str]:
    """The terms for this city's name: the one that its names mention most, and the one in its addresses."""
    mentioned = Counter(word.concepts[0] for name in words.values() for word in name if word.role == "city")
    terms = {city for city, count in mentioned.most_common(1) if count >= 3}
    addressed = Counter(feature.tags["addr:city"] for feature in features if "addr:city" in feature.tags)
    for city, count in addressed.most_common(1):
        # In Tokyo this is a ward, which is no more the city than its neighbours are.
        if count > 0.7 * addressed.total() and not terms and len(cut := name_words(city)) == 1:
            terms.add(cut[0].text)
    return frozenset(terms)


def _heart(entries: list[Entry]) -> list[float]:
    """Where the prominent places are thickest."""
    if not entries:
        return [0, 0]
    xy = np.array([entry.xy for entry in entries[:500]])
    return list(entries[int((np.abs(xy[:, None] - xy).max(axis=2) < 1000).sum(axis=1).argmax())].xy)


def _index(entries: list[Entry], words: dict[str, list[Word]], city: frozenset[str]) -> Arrays:
    writer = IndexWriter(city)
    for place, entry in enumerate(entries):
        tagged = dict.fromkeys((term for tags in entry.part_tags for term in _tag_terms(tags)), TAG_SHARE)
        for name, bonus in (entry.names or {"": 0}).items():
            cut = words.get(name, [])
            writer.add_name(place, writer.shares(cut, entry.kind.family) | tagged, bonus)
            writer.add_keys(place, cut, bonus, entry.prominence)
            tagged = {}
    return Arrays(
        **writer.arrays(),
        place_xy=np.array([entry.xy for entry in entries], dtype=np.float32).reshape(-1, 2),
        place_radius_m=np.array([entry.radius_m for entry in entries], dtype=np.float32),
        place_prominence=np.array([entry.prominence for entry in entries], dtype=np.float32),
        place_family=np.array([FAMILIES.index(entry.kind.family) for entry in entries], dtype=np.int8),
    )


def _tag_terms(tags: Tags) -> Iterator[str]:
    for key in _searched_keys().intersection(tags):
        yield from (
            f"={key}={value.strip()}"
            for value in tags[key].split(";")
            if value != "no" and value.isprintable()
        )


@cache
def _searched_keys() -> frozenset[str]:
    keys = {key for category in categories().values() for tags in category.tag_sets for key in tags}
    listed = (*lexicon().tags.values(), *look_tags().values())
    return frozenset(keys | {tag.partition("=")[0] for tags in listed for tag in tags}) - {"name"}


def _row(numbered: tuple[int, Entry]) -> tuple[int, str | None, str, str | None, str]:
    place, entry = numbered
    name = entry.tags.get("name") or next(reversed(entry.names), None)
    other = translated_names(name, entry.tags) if name else {}
    main = {key: value for key, value in entry.tags.items() if key not in ("entrance", "door")}
    category = category_of(main) or category_of(entry.tags)
    current = [text for text, bonus in entry.names.items() if bonus > -0.03 and text != name]
    return place, name, orjson.dumps(other).decode(), category.id if category else None, "\n".join(current)
