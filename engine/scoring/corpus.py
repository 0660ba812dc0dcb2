"""The city's texts, its posts and then its map objects, as arrays of words grouped into documents."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats, Ints, offsets, ranges
from engine.language.codes import Language
from engine.osm.categories import category_of
from engine.osm.features import Feature, Tags
from engine.scoring.ground import Ground
from engine.scoring.meanshift import mean_shift
from engine.scoring.posts import Posts
from engine.text.fold import fold
from engine.text.stems import own_stem
from engine.text.words import Term, terms

BANDWIDTH_M = 50.0  # of a cluster of posts, which joins a map object at most this far away
STREET_WITHIN_M = 200.0  # a text farther from every street is left out
_STREETS_PER_DOCUMENT = 4
_LEAST_SHARE = 0.05  # of the texts' words, from which a language is one of the city's
_PLACE_KEYS = frozenset(("amenity", "shop", "tourism", "leisure", "historic", "craft", "office"))
_NAMED_KEYS = frozenset(
    ("building", "natural", "waterway", "landuse", "place", "public_transport", "man_made")
)
_TEXT_KEYS = ("name", "name:en", "description", "cuisine", "sport", "artwork_type", "clothes")


class Corpus(NamedTuple):
    """A word is a spelling, and words share stems. A document is the texts of one place."""

    first_token: Ints  # of each text
    token_word: Ints
    token_negated: Bools
    word_stem: Ints
    first_posting: Ints  # of each stem
    postings: Ints  # tokens, by stem
    text_author: Ints  # each map object is its own author
    text_wording: Ints  # the same for texts with the same words
    text_feature: Ints  # -1 for a post
    text_document: Ints
    document_xy: Floats
    document_edges: Ints  # the streets beside each

    @property
    def post_count(self) -> int:
        return int(np.count_nonzero(self.text_feature < 0))

    @property
    def token_text(self) -> Ints:
        return np.repeat(np.arange(len(self.text_author), dtype=np.int32), np.diff(self.first_token))

    def text_of(self, tokens: Ints) -> Ints:
        return np.searchsorted(self.first_token, tokens.astype(self.first_token.dtype), side="right") - 1

    def find(self, stems: Sequence[int]) -> Ints:
        """The first token of each place where these stems follow one another."""
        tokens = self.postings[self.first_posting[stems[0]] : self.first_posting[stems[0] + 1]]
        if len(stems) > 1:
            tokens = tokens[tokens + len(stems) <= self.first_token[self.text_of(tokens) + 1]]
        for step, stem in enumerate(stems[1:], 1):
            tokens = tokens[self.word_stem[self.token_word[tokens + step]] == stem]
        return tokens

    def onto_edges(self, by_document: Floats, edge_count: int) -> Floats:
        """Share each document's amount among its streets."""
        shares = np.repeat(by_document / _STREETS_PER_DOCUMENT, _STREETS_PER_DOCUMENT)
        return np.bincount(self.document_edges.ravel(), shares, edge_count).astype(np.float32)

    def by_document(self, texts: Ints | slice, amounts: Floats) -> Floats:
        return np.bincount(self.text_document[texts], amounts, len(self.document_xy)).astype(np.float64)


class Vocabulary(NamedTuple):
    words: dict[str, int]  # folded
    stems: dict[str, int]
    word_stem: list[int]
    shown: list[str]  # each word as it was first written
    languages: list[Language]  # those stemmed apart that the texts are written in


def build_corpus(
    posts: Posts, post_xy: Floats, features: Sequence[Feature], ground: Ground
) -> tuple[Corpus, Vocabulary]:
    """Every post must be near a street."""
    from scipy.spatial import KDTree

    samples = KDTree(np.column_stack((ground.sample_x, ground.sample_y)), balanced_tree=False)
    objects, object_xy = _map_objects(features, ground)
    near = samples.query(object_xy)[0] <= STREET_WITHIN_M
    objects, object_xy = objects[near], object_xy[near]

    centres, cluster = mean_shift(post_xy, BANDWIDTH_M)
    metres, document = KDTree(object_xy).query(centres, distance_upper_bound=BANDWIDTH_M)
    alone = np.isinf(metres)
    document[alone] = len(objects) + np.arange(alone.sum())
    document_xy = np.concatenate((object_xy, centres[alone]))
    metres, nearest = samples.query(document_xy, k=_STREETS_PER_DOCUMENT)
    nearest = np.where(metres <= metres[:, :1] + BANDWIDTH_M, nearest, nearest[:, :1])

    texts = chain(posts.texts, (_describe(features[index].tags) for index in objects.tolist()))
    counts, signed_words, wordings, vocabulary = _tokenise(texts)
    word_stem = np.array(vocabulary.word_stem, dtype=np.int32)
    first_posting, postings = index_stems(word_stem[signed_words >> 1])
    corpus = Corpus(
        first_token=offsets(counts),
        token_word=signed_words >> 1,
        token_negated=(signed_words & 1).astype(bool),
        word_stem=word_stem,
        first_posting=first_posting,
        postings=postings,
        text_author=_joined(posts.authors, posts.authors.max(initial=-1) + 1 + np.arange(len(objects))),
        text_wording=np.unique(wordings, return_inverse=True)[1].astype(np.int32),
        text_feature=_joined(np.full(len(posts.texts), -1), objects),
        text_document=_joined(document[cluster], np.arange(len(objects))),
        document_xy=document_xy,
        document_edges=ground.sample_edge[nearest].astype(np.int32),
    )
    return corpus, vocabulary


def index_stems(token_stem: Ints) -> tuple[Ints, Ints]:
    """A corpus's `first_posting` and `postings`."""
    return offsets(np.bincount(token_stem)), np.argsort(token_stem, kind="stable").astype(np.int32)


def _joined(of_posts: Ints, of_objects: Ints) -> Ints:
    return np.concatenate((of_posts, of_objects)).astype(np.int32)


def _map_objects(features: Sequence[Feature], ground: Ground) -> tuple[Ints, Floats]:
    """The features that are places, and the middle of each."""
    places = np.array(
        [index for index, feature in enumerate(features) if _is_place(feature.tags)], dtype=np.int64
    )
    counts = ground.first_site[places + 1] - ground.first_site[places]
    places, counts = places[counts > 0], counts[counts > 0]
    xy = ground.site_xy[ranges(ground.first_site[places], counts)].astype(np.float64)
    return places, np.add.reduceat(xy, offsets(counts)[:-1]) / counts[:, None]


def _is_place(tags: Tags) -> bool:
    if "name" in tags:
        return not (
            _PLACE_KEYS.isdisjoint(tags) and _NAMED_KEYS.isdisjoint(tags) and tags.get("railway") != "station"
        )
    return "shop" in tags or "cuisine" in tags or "historic" in tags


def _describe(tags: Tags) -> str:
    category = category_of(tags)
    parts = [*(tags[key] for key in _TEXT_KEYS if key in tags), category.label() if category else ""]
    return ". ".join(dict.fromkeys(parts))


def _tokenise(texts: Iterable[str]) -> tuple[Ints, Ints, Ints, Vocabulary]:
    """Tokens in each text; each token as twice its word, plus one if negated; and texts' hashes."""
    vocabulary = Vocabulary({}, {}, [], [], [])

    class Codes(dict[Term, int]):
        def __missing__(self, term: Term) -> int:
            _, word, negated, _ = term
            number = vocabulary.words.setdefault(fold(word), len(vocabulary.words))
            if number == len(vocabulary.shown):
                vocabulary.shown.append(word)
            self[term] = code = 2 * number + negated
            return code

    codes, counts, tokens, hashes = Codes(), array("i"), array("i"), array("q")
    uses = Counter[Term]()
    for text in texts:
        uses.update(found := terms(text))
        coded = tuple([codes[term] for term in found])
        tokens.extend(coded)
        counts.append(len(coded))
        hashes.append(hash(coded))  # of integers, so the same in every run
    _add_stems(vocabulary, uses)
    return np.array(counts), np.array(tokens), np.array(hashes), vocabulary


def _add_stems(vocabulary: Vocabulary, uses: Counter[Term]) -> None:
    """A spelling that two languages share has the stem that it has most often."""
    by_language, by_stem = Counter[Language | None](), Counter[tuple[str, str]]()
    for term, count in uses.items():
        by_language[term.language] += count
        by_stem[fold(term.word), term.stem] += count
    vocabulary.languages.extend(
        code for code, count in by_language.most_common() if code and count >= _LEAST_SHARE * uses.total()
    )
    stems: dict[str, str] = {}
    for (word, stem), _ in by_stem.most_common():
        stems.setdefault(word, stem)
    # Words of one stem in such a language join the commonest of them, also those of texts too short to tell.
    used = {term.stems[-1] for term in uses if term.language in vocabulary.languages}
    joined: dict[str, str] = {}
    for word, stem in stems.items():
        own = (own_stem(vocabulary.shown[vocabulary.words[word]], code) for code in vocabulary.languages)
        if shared := next((each for each in own if each in used), None):
            stems[word] = joined.setdefault(shared, stem)
    ids = vocabulary.stems
    vocabulary.word_stem.extend(ids.setdefault(stems[word], len(ids)) for word in vocabulary.words)
    ids.update({own: ids[stem] for own, stem in joined.items()})
