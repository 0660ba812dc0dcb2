"""What a city knows of one concept: who speaks of it, where the map has it, and so each street's level."""

import zlib
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.budget import loaded_once
from engine.base.geo import Plane
from engine.base.patchwork import EVERYWHERE, ByEdge, Edges
from engine.scoring.adverts import are_adverts
from engine.scoring.corpus import Corpus
from engine.scoring.fitting import Fit
from engine.scoring.ground import Ground
from engine.scoring.live import Heard, LiveEvidence, Notes, quality_mark
from engine.scoring.measurements import Measured
from engine.scoring.mentions import Mentions, Phrase, phrase_mentions
from engine.scoring.mrf import Smoother
from engine.scoring.open_places import OpenPlaces
from engine.scoring.qualities import qualities
from engine.scoring.rates import Field, Rates
from engine.scoring.signals import MOST_CONFIDENCE, MapEvidence
from engine.scoring.topics import TopicModel
from engine.storage.folder import CityFolder
from engine.text.fold import fold
from engine.text.stems import languages_with, stemmings
from engine.text.words import Term

_VOICES_FOR_HALF_TRUST = 5  # in the whole city
_OBJECTS_FOR_HALF_TRUST = 2
_MOST_AGAINST = 0.5  # in log odds; about two standard deviations of the map's evidence
_ONLY_NAMED = 0.5  # a map object with the word in its name, against one of the category
_CATEGORY_WEIGHT = 0.5  # twice a word's usual: where the bookshops are is a fact of the map


class Weights(NamedTuple):
    text_voices: Floats
    heard: Floats  # how much is written around each edge, 0 to 1
    edge_m: Floats  # ferries count for nothing


class Concept(NamedTuple):
    """Phrases of the city's texts, with the quality (one that has signals) or the category that they name."""

    quality: str | None = None
    category: str | None = None
    phrases: tuple[Phrase, ...] = ()
    wordings: tuple[tuple[str, ...], ...] = ()  # the stems by which notes speak of it, if it is no quality


class Levels(NamedTuple):
    """For any edges: a concept's level, in log odds of a mention, and the confidence in it."""

    level: ByEdge
    confidence: ByEdge

    @classmethod
    def of(cls, level: Floats, confidence: Floats) -> "Levels":
        return cls(level.__getitem__, confidence.__getitem__)


class Model:
    def __init__(self, folder: CityFolder, notes: Notes | None = None) -> None:
        self.folder = folder
        self.fit = Fit(**folder.facts["scores"]["fit"])
        self.languages = languages_with(folder.facts["scores"].get("languages", ()))
        self.post_count: int = folder.facts["scores"]["posts"]
        self.corpus = folder.load("corpus", Corpus)
        self.ground = folder.load("ground", Ground)
        self.weights = folder.load("weights", Weights)
        self.live = LiveEvidence(notes, self.ground, Plane(*folder.facts["centre"])) if notes else None
        self.map = MapEvidence(folder)
        self._open = OpenPlaces(folder, self.map, self.ground, self.weights.edge_m)
        self.measured = {
            id: folder.load(f"measured.{id}", Measured) for id in folder.facts["scores"]["measured"]
        }
        learnt = (
            folder.load("topics", TopicModel),
            folder.load("field", Field),
            folder.load("smoother", Smoother),
        )
        self.rates = Rates(self.corpus, self.weights.text_voices, *learnt)

    def slot(self, concept: Concept, time: datetime) -> datetime | None:
        """The time that stands for all those near this one, or None for what is the same at any hour."""
        every = qualities()[concept.quality].every_minutes if concept.quality else None
        return (
            datetime.fromtimestamp(round(time.timestamp() / 60 / every) * 60 * every, time.tzinfo)
            if every
            else None
        )

    def heard(self, concept: Concept) -> Heard:
        """The notes that speak of it now."""
        wordings = [[quality_mark(concept.quality)]] if concept.quality else concept.wordings
        return self.live.heard(wordings) if self.live else ()

    def levels(self, concept: Concept, time: datetime | None = None, notes: Heard = ()) -> Levels:
        found, measured = self._of_map_and_posts(concept, time), self.measured.get(concept.quality or "")
        if not notes and not measured:
            return found
        # Both are scaled by the levels of the whole city.
        level, confidence = (each(EVERYWHERE) for each in found)
        if self.live and notes:
            level, confidence = self.live.added(notes, level, confidence)
        if measured:
            level, confidence = measured.applied_to(level), confidence + (1 - confidence) * measured.trust
        return Levels.of(level, confidence)

    def _of_map_and_posts(self, concept: Concept, time: datetime | None) -> Levels:
        mentions = self.mentions(concept)
        *of_posts, mapped = self.fit.quality_weights.get(concept.quality or "", self.fit.word_weights)
        if concept.quality:
            signals, voice = qualities()[concept.quality].signals, qualities()[concept.quality].posts
            then = self._open.levels(list(signals), time) if time else None
            of_map = Levels(
                lambda edges: self.map.level(signals, then, edges) * mapped,
                partial(self.map.confidence, signals),
            )
        else:
            weight, voice = _CATEGORY_WEIGHT if concept.category else mapped, 1.0
            of_map = self._near_features(concept, mentions, weight)
        spoken = [mentions]
        if concept.quality and concept.phrases:
            spoken.append(phrase_mentions(self.corpus, concept.phrases))
        if not (support := voice * max(map(self.rates.support, spoken))):
            return of_map
        trust = support / (support + _VOICES_FOR_HALF_TRUST)
        said = self.rates.lift(voice * trust * np.array(of_posts), *spoken)

        def level(edges: Edges) -> Floats:
            return of_map.level(edges) + (_softly_floored(said(edges)) if concept.quality else said(edges))

        def confidence(edges: Edges) -> Floats:
            own = of_map.confidence(edges)
            return own + (1 - own) * (MOST_CONFIDENCE * trust) * self.weights.heard[edges]

        return Levels(level, confidence)

    def mentions(self, concept: Concept) -> Mentions:
        if not concept.quality:
            return phrase_mentions(self.corpus, concept.phrases)
        sql = "SELECT texts, strengths, tokens, stems FROM quality_mentions WHERE id = ?"
        [columns] = self.folder.query(sql, [concept.quality]) or [(b"",) * 4]
        return Mentions._make(map(np.frombuffer, columns, (np.int32, np.float32, np.int32, np.int32)))

    def phrase(self, parts: Sequence[Term]) -> Phrase | None:
        """The terms as a phrase, if some text has them in this order."""
        found = [ids for term in parts if (ids := self._ids(term.word))]
        if not parts or len(found) < len(parts):
            return None
        phrase = Phrase(*zip(*found, strict=True))
        return phrase if len(self.corpus.find(phrase.stems)) else None

    def _ids(self, word: str) -> tuple[int, int] | None:
        """Its stem and its spelling. The city's texts have told the language of each word that they use."""
        for (id,) in self.folder.query("SELECT id FROM words WHERE word = ?", [fold(word)]):
            return int(self.corpus.word_stem[id]), id
        stems = stemmings([word], self.languages)
        rows = (self.folder.query("SELECT id FROM stems WHERE stem = ?", each) for each in stems)
        return next(((id, -1) for found in rows for (id,) in found), None)

    def is_often_posted(self, phrase: Phrase) -> bool:
        texts = phrase_mentions(self.corpus, [phrase]).texts
        return bool(self.weights.text_voices[texts[texts < self.post_count]].sum() >= _VOICES_FOR_HALF_TRUST)

    def features(self, concept: Concept, mentions: Mentions) -> tuple[Ints, Floats]:
        """The map features of the concept's category or with its words, and their weights."""
        members = self.members(concept.category) if concept.category else np.empty(0, dtype=np.int32)
        named = self.corpus.text_feature[mentions.texts[mentions.strengths > 0.5]]
        named = np.setdiff1d(named[named >= 0], members)
        weights = np.concatenate((np.ones(len(members)), np.full(len(named), _ONLY_NAMED)))
        return np.concatenate((members, named)), weights

    def members(self, category: str) -> Ints:
        rows = self.folder.query("SELECT features FROM category_features WHERE id = ?", [category])
        return np.frombuffer(rows[0][0] if rows else b"", dtype=np.int32)

    @loaded_once
    def common_words(self) -> dict[int, float]:
        """Each stem's commonest spelling, with its voices, most spoken first."""
        corpus = self.corpus
        voices = np.bincount(corpus.token_word, self.weights.text_voices[corpus.token_text])
        order = np.argsort(-voices, kind="stable")
        best = order[np.sort(np.unique(corpus.word_stem[order], return_index=True)[1])]
        return dict(zip(best.tolist(), voices[best].tolist(), strict=True))

    @loaded_once
    def has_adverts(self) -> bool:
        """Whether the posts are by and large adverts for lodgings, by a sample of them."""
        sql = "SELECT substr(text, 1, 300) FROM posts WHERE id % ? = 0 AND credit IS NULL"
        return are_adverts([text for (text,) in self.folder.query(sql, [self.post_count // 100 + 1])])

    def spellings(self, words: list[int]) -> list[str]:
        sql = "SELECT shown FROM json_each(?) AS asked JOIN words ON words.id = value ORDER BY asked.key"
        return [shown for (shown,) in self.folder.query(sql, [str(words)])]

    def _near_features(self, concept: Concept, mentions: Mentions, weight: float) -> Levels:
        sql = "SELECT nearness FROM category_features WHERE id = ? AND nearness NOT NULL"
        nearness: Floats
        if rows := self.folder.query(sql, [concept.category]):
            nearness = np.frombuffer(zlib.decompress(rows[0][0]), dtype=np.float16)
            count = len(self.members(str(concept.category)))
        else:
            features, weights = self.features(concept, mentions)
            if not len(features):
                return Levels.of(*[np.broadcast_to(np.float32(0), self.map.mapped.shape)] * 2)
            nearness = self.ground.nearness(features, weights, self.ground.reach_of(features))
            count = weights.sum()
        trust = MOST_CONFIDENCE * float(count / (count + _OBJECTS_FOR_HALF_TRUST))

        def confidence(edges: Edges) -> Floats:
            """That a thing is there is surer than that it is absent."""
            near = nearness[edges].astype(np.float32)
            surest: Floats = np.maximum(trust * self.map.mapped[edges], MOST_CONFIDENCE * near / (near + 0.3))
            return surest

        return Levels(lambda edges: np.log1p(nearness[edges].astype(np.float32) * 3) * weight, confidence)


def _softly_floored(level: Floats) -> Floats:
    """That a district's posts say little of a quality must not outweigh the park that the map shows there."""
    floored: Floats = np.maximum(level, _MOST_AGAINST * np.tanh(np.minimum(level, 0) / _MOST_AGAINST))
    return floored
