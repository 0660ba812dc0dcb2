"""An upgrade step: the names of a city that was built with other languages, as a build would give them.

Each language adds words that names are cut by, such as its articles.
"""

from collections import defaultdict

import numpy as np
import orjson

from engine.base.geo import Plane
from engine.osm.features import Feature, Tags, all_features
from engine.places.addresses import read_addresses, save_addresses
from engine.places.index import FAMILIES, Arrays, unpack
from engine.places.index_writer import IndexWriter
from engine.places.words import name_words
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.streets.naming import save_names, spoken_name, translated_names


def rename(folder: CityFolder) -> None:
    features = all_features(folder)
    tags = _tags_by_name(features)
    if "networks" in folder.facts:
        _rename_streets(folder, features)
    for id, name, spoken in folder.query("SELECT id, name, spoken FROM places WHERE name IS NOT NULL"):
        both = orjson.dumps(translated_names(name, tags.get(name, {})) | orjson.loads(spoken)).decode()
        folder.query("UPDATE places SET spoken = ? WHERE id = ?", [both, id])
    _cut_anew(folder)
    save_addresses(folder, read_addresses(features, Plane(*folder.facts["centre"])))


def _tags_by_name(features: list[Feature]) -> dict[str, Tags]:
    """The translations that all who bear a name agree on."""
    values: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for _, tags, _ in features:
        for key in tags if "name" in tags else ():
            if key.startswith("name:"):
                values[tags["name"]][key].add(tags[key])
    return {
        name: {key: min(each) for key, each in own.items() if len(each) == 1} for name, own in values.items()
    }


def _rename_streets(folder: CityFolder, features: list[Feature]) -> None:
    """A street's own name was stored only among its spellings. It is the one whose tags give the others."""
    streets = Streets(folder)
    tags: dict[str, Tags] = defaultdict(dict)
    for each in (*(feature.tags for feature in features), *streets.way_tags):
        if name := each.get("name") or each.get("ref"):
            tags[name].update(each)
    written, spellings = defaultdict(list), defaultdict(set)
    for name in tags:
        written[name.casefold()].append(name)
    for id, spelling in folder.query("SELECT id, name FROM name_index"):
        spellings[id].add(spelling)

    def own_name(id: int, english: str) -> str:
        def fit(name: str) -> tuple[bool, int]:
            given = {value.casefold() for key, value in tags[name].items() if key.startswith("name")}
            return spoken_name(name, tags[name], "en") == english, -len(given ^ spellings[id])

        return max(
            (name for each in sorted(spellings[id]) for name in written[each]), key=fit, default=english
        )

    names = [own_name(id, english) for id, english in enumerate(streets.names("en")) if english]
    save_names(folder, [(name, tags[name]) for name in names])


def _cut_anew(folder: CityFolder) -> None:
    """Not every name is stored, so the index keeps what it has, and gains those now cut otherwise."""
    old, writer = folder.load("places", Arrays), IndexWriter(frozenset(folder.facts["places"]["city"]))
    had: list[dict[str, float]] = [{} for _ in old.name_place]
    terms = np.repeat(np.array(unpack(old.terms), dtype=object), np.diff(old.first_posting))
    for term, name, share in zip(terms, old.posting_name.tolist(), old.posting_share.tolist(), strict=True):
        had[name][term] = share
    for key, place, is_whole in zip(unpack(old.keys), old.key_place.tolist(), old.key_whole, strict=True):
        writer.keys[key] = (place, bool(is_whole))
    for place, main, others in folder.query("SELECT id, name, names FROM places ORDER BY id"):
        names = range(old.first_name[place], old.first_name[place + 1])
        for name in names:
            writer.add_name(place, had[name], float(old.name_bonus[name]))
        cuts = [{term for term in had[name] if term[0] != "="} for name in names]
        for words in map(name_words, filter(None, (main, *others.splitlines()))):
            if (shares := writer.shares(words, FAMILIES[old.place_family[place]])).keys() not in cuts:
                writer.add_name(place, shares, 0)
                writer.add_keys(place, words, 0, float(old.place_prominence[place]))
    folder.save("places", old._replace(**writer.arrays()))
