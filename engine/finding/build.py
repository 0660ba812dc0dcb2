"""Writing a city's directory."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import orjson
import shapely
from scipy.spatial import KDTree

from engine.base.arrays import Floats
from engine.base.geo import Plane
from engine.finding.directory import ID, NAME, TEXT, WHOLE_NAME, Arrays, Text, search_terms
from engine.finding.needs import conditions_of
from engine.osm.categories import category_of
from engine.osm.features import Feature, Tags, all_features
from engine.osm.tag_index import TagIndex
from engine.places.gather import middles, names_of
from engine.places.kinds import kinds_of
from engine.scoring.corpus import Corpus
from engine.spots.catalogue import Spot
from engine.storage.folder import CityFolder
from engine.text.fold import fold

_DESCRIBING = re.compile(r"description(:\w+)?|cuisine|sport|clothes|beauty|vending|healthcare:speciality")
_WIKIPEDIA = re.compile(r"Wikipedia: (.+), CC BY-SA 4\.0, https://([\w-]+)\.")
_CARED_FOR = ("opening_hours", "website", "contact:website", "phone", "contact:phone", "brand", "wheelchair")
_INCIDENTAL = frozenset(("entrance", "door", "building", "boundary", "landuse=grass"))  # to what a place is
_POST_M = 80
_NAMESAKE_M = 250
_SHORTEST_NAME = 4
_MOST_POSTS = 5  # of one place


@dataclass
class _Row:
    id: str
    tags: Tags
    xy: Floats
    radius_m: float = 0
    prominence: float = 0.5
    hours: str | None = None
    is_public: bool = True
    is_business: bool = False
    names: list[str] = field(default_factory=list)  # folded
    texts: list[Text] = field(default_factory=list)
    spot_ids: list[str] = field(default_factory=list)
    feature: int | None = None  # the stored one that has its tags


def build_directory(folder: CityFolder, features: Sequence[Feature], listed: Sequence[Spot]) -> None:
    """It reads the posts that the scores have stored, so it comes after them."""
    plane = Plane(*folder.facts["centre"])
    rows = _mapped(features, plane)
    _add_listed(rows, listed, plane)
    if rows and folder.has_table("posts"):
        _add_posts(rows, folder)
    rows.sort(key=lambda row: row.xy[0])
    hours = {each: at for at, each in enumerate(dict.fromkeys([None, *(row.hours for row in rows)]))}
    arrays = Arrays(
        xy=np.array([row.xy for row in rows], np.float32).reshape(-1, 2),
        radius_m=np.array([row.radius_m for row in rows], np.float32),
        known=np.array([_known(row) for row in rows], np.float32),
        is_named=np.array([bool(row.names) for row in rows], bool),
        is_public=np.array([row.is_public for row in rows], bool),
        hours=np.array([hours[row.hours] for row in rows], np.int32),
    )
    folder.save("directory", arrays)
    folder.create_table("directory_hours", {"hours": str, "id": int}, hours.items(), key="id")
    columns = {"row": int} | dict.fromkeys(("id", "tags", "category", "texts"), str)
    folder.create_table("directory", columns, map(_stored, enumerate(rows)), key="row")
    index, keys = TagIndex(row.tags for row in rows), sorted({key for row in rows for key in row.tags})
    by_key = ((key, orjson.dumps(index.by_value(key))) for key in keys)
    folder.create_table("directory_tags", {"key": str, "rows": bytes}, by_key, key="key")
    postings = defaultdict(list)
    for number, row in enumerate(rows):
        for term in dict.fromkeys(_terms(row)):
            postings[term].append(number)
    by_term = ((term, np.array(numbers, np.int32).tobytes()) for term, numbers in postings.items())
    folder.create_table("directory_terms", {"term": str, "rows": bytes}, by_term, key="term")


def add_directory(folder: CityFolder) -> bool:
    """For a city that was built without one. False if it had a spots file, whose texts it did not keep."""
    features = all_features(folder)
    build_directory(folder, features, [])
    mapped = {feature.osm_id for feature in features}
    return all(id in mapped for (id,) in folder.query("SELECT id FROM spots"))


def _mapped(features: Sequence[Feature], plane: Plane) -> list[_Row]:
    is_listed = TagIndex(feature.tags for feature in features).select(conditions_of("listed"))
    numbers = [at for at in np.flatnonzero(is_listed).tolist() if not features[at].geometry.is_empty]
    features = [features[at] for at in numbers]
    if not features:
        return []
    index = TagIndex(feature.tags for feature in features)
    outlines = shapely.transform(np.array([each.geometry for each in features], dtype=object), plane.to_xy)
    radii = np.sqrt(shapely.area(outlines) / math.pi).clip(0, 5000).tolist()
    is_private, is_business = (index.select(conditions_of(name)).tolist() for name in ("private", "business"))
    facts = zip(features, middles(outlines), radii, kinds_of(index), is_private, is_business, strict=True)
    return [
        _Row(
            id,
            tags,
            xy,
            radius_m,
            kind.prominence,
            tags.get("opening_hours"),
            not private,
            sells,
            _names(tags),
            feature=number,
        )
        for number, ((id, tags, _), xy, radius_m, kind, private, sells) in zip(numbers, facts, strict=True)
    ]


def _names(tags: Tags) -> list[str]:
    return list(dict.fromkeys(fold(name) for name, bonus in names_of(tags) if bonus > -0.1))


def _by_name(rows: Sequence[_Row]) -> dict[str, list[_Row]]:
    found = defaultdict(list)
    for row in rows:
        for name in row.names:
            found[name].append(row)
    return found


def _near(rows: Sequence[_Row], xy: Floats) -> list[_Row]:
    return [row for row in rows if math.dist(row.xy, xy) < _NAMESAKE_M + row.radius_m]


def _add_listed(rows: list[_Row], listed: Sequence[Spot], plane: Plane) -> None:
    """The operator's text and hours go to the spot's namesakes on the map, or else to a row of its own."""
    by_name = _by_name(rows)
    for spot in listed:
        xy = plane.to_xy(np.array([spot.lon, spot.lat]))
        if not (namesakes := _near(by_name.get(fold(spot.name), []), xy)):
            namesakes = [_Row(spot.id, spot.tags, xy, spot.radius_m, names=_names(spot.tags))]
            rows += namesakes
        main = max(namesakes, key=_known)
        main.spot_ids.append(spot.id)
        main.hours = spot.hours or main.hours
        main.texts += [Text("operator", spot.text)] if spot.text else []


def _add_posts(rows: list[_Row], folder: CityFolder) -> None:
    """An article goes to the place that cites it or has its title, and a post to the business that it names.

    A post's position alone does not tell which of the doors around it is meant.
    """
    corpus, by_name, citing = folder.load("corpus", Corpus), _by_name(rows), defaultdict(list)
    for row in rows:
        citing[row.tags.get("wikipedia", "").replace("_", " ")].append(row)
    # "Brera" in a post is the district, and not the bar that is named after it.
    taken = {name for row in rows if not row.is_business for name in row.names}
    sellers = [
        (name, row) for row in rows for name in row.names if len(name) >= _SHORTEST_NAME and name not in taken
    ]
    tree = KDTree(np.array([row.xy for _, row in sellers]).reshape(-1, 2))
    around = tree.query_ball_point(corpus.document_xy, _POST_M)
    for id, text, credit in folder.query("SELECT id, text, credit FROM posts"):
        document = corpus.text_document[id]
        if article := _WIKIPEDIA.match(credit or ""):
            title, language = article.groups()
            namesakes = _near(by_name.get(fold(title.partition(" (")[0]), []), corpus.document_xy[document])
            for row in citing.get(f"{language}:{title}") or namesakes:
                row.texts.append(Text("wikipedia", text, credit, language))
            continue
        folded = fold(text)
        for name, row in (sellers[at] for at in around[document]):
            is_named = name in folded and re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", folded)
            if is_named and len(row.texts) < _MOST_POSTS and all(each.text != text for each in row.texts):
                row.texts.append(Text("post", text, credit))


def _known(row: _Row) -> float:
    """By its kind, an article, translations, its size, texts about it, and how much the map records."""
    tags = row.tags
    fame = 0.3 * ("wikidata" in tags or "wikipedia" in tags) + 0.02 * min(len(row.names), 8)
    care = 0.03 * sum(key in tags for key in _CARED_FOR) + 0.04 * min(len(row.texts), 3)
    return min(1, 0.6 * row.prominence + fame + care + min(row.radius_m / 2000, 0.1))


def _stored(numbered: tuple[int, _Row]) -> tuple[object, ...]:
    number, row = numbered
    main = {key: value for key, value in row.tags.items() if _INCIDENTAL.isdisjoint((key, f"{key}={value}"))}
    category = category_of(main) or category_of(row.tags)
    texts = orjson.dumps(list(map(list, row.texts))).decode()
    tags = orjson.dumps(row.tags if row.feature is None else row.feature).decode()
    return number, row.id, tags, category and category.id, texts


def _terms(row: _Row) -> Iterator[str]:
    yield from (ID + id for id in (row.id, *row.spot_ids))
    yield from (WHOLE_NAME + name for name in row.names)
    if row.is_public:
        yield from (NAME + term for name in row.names for term in search_terms(name))
        tagged = [value for key, value in row.tags.items() if _DESCRIBING.fullmatch(key)]
        # An article speaks of much that its place does not offer.
        texts = [*tagged, *(each.text for each in row.texts if each.source != "wikipedia")]
        yield from (TEXT + term for text in texts for term in search_terms(text))
