"""The entry point: a message in, Rasa's parse format out."""

from collections.abc import Sequence

import numpy as np

from assistant.understanding.corrections import without_corrected
from assistant.understanding.entities import build_entities
from assistant.understanding.intents import OUT_OF_SCOPE, intent_features
from assistant.understanding.language import guess_language
from assistant.understanding.linear import softmax
from assistant.understanding.models import load_models
from assistant.understanding.payloads import read_payload
from assistant.understanding.result import Entity, Intent, Parse
from assistant.understanding.roles import KINDS, NONE, assign_roles
from assistant.understanding.sentence import Sentence, Span, Unit, read, token_span
from assistant.understanding.spans import Tagged
from assistant.understanding.tokens import Token, tokenize
from engine.city import City
from engine.languages import Language

MOST_TOKENS = 300  # no request is this long, and the work must stay bounded
SHARPNESS = 4.0  # turns the classifier's margins into confidences
SURE = 0.985  # below this confidence the multilingual model is asked as well
SECOND_OPINION_WEIGHT = 1.2
RANKED = 3
_NEVER_AFTER_STREET_VIA = frozenset({"the", "la", "il", "piazza", "piazzale", "corso", "via", "viale", "parco"})


class Parser:
    """Safe to share between threads. The first one on a machine trains the models."""

    def __init__(self, city: City | None = None) -> None:
        self._city = city
        self._models = load_models()

    def parse(self, text: str) -> Parse:
        if payload := read_payload(text):
            return payload
        tokens = tokenize(text)[:MOST_TOKENS]
        if all(token.shape == "mark" for token in tokens):
            return _result(text, [{"name": OUT_OF_SCOPE, "confidence": 1.0}], [], None)
        names = self._names(text, tokens)
        language = self._language(tokens, names)
        sentence = read(text, tokens, names, self._models.lexicons[language])
        tagged = self._models.spans[language].tag(sentence)
        units = sentence.units(sentence.mentions(tagged))
        ranking = self._ranking(sentence, tagged)
        intent = ranking[0]["name"]
        places = [unit.mention[:2] for unit in units if unit.mention and unit.mention.kind == "place"]
        told, is_told = guess_language(self._models.languages, _outside(tokens, places))
        return _result(text, ranking, self._entities(sentence, units, intent), told if is_told else None)

    def _names(self, text: str, tokens: Sequence[Token]) -> list[Span]:
        found = self._city.places.mentions(text[: tokens[-1].end]) if self._city else []
        spans = ((token_span(tokens, name.start, name.end), name.prominence) for name in found)
        names = [span for span, prominence in spans if span and prominence >= self._fame_needed(tokens, *span)]
        return [_without_english_via(tokens, *span) for span in names if tokens[span[1] - 1].word != "via"]

    def _fame_needed(self, tokens: Sequence[Token], start: int, end: int) -> float:
        """A big city has a shop named for every other word, so everyday words must name somewhere famous."""
        words = tokens[start:end]
        if any(token.shape not in ("lower", "title") for token in words) or (
            start and words[0].shape == "title"
        ):
            return 0.0
        if all(token.word in self._models.languages for token in words):
            return 0.6 if len(words) == 1 else 0.35
        return 0.25 if len(words) == 1 else 0.0

    def _language(self, tokens: Sequence[Token], names: Sequence[Span]) -> Language:
        """The language whose models read the message. Names count only when nothing else tells."""
        rest = _outside(tokens, names)
        language, is_told = guess_language(self._models.languages, rest)
        if not is_told and [token.word for token in rest] == ["via"] and names:
            return "en"
        return language if is_told else guess_language(self._models.languages, [*rest, *rest, *tokens])[0]

    def _ranking(self, sentence: Sentence, tagged: Sequence[Tagged]) -> list[Intent]:
        model = self._models.intents
        odds = SHARPNESS * model.scores(intent_features(sentence, tagged))
        if softmax(odds).max() < SURE and not _is_bare(sentence, tagged):
            second = self._models.meaning.scores(sentence.text)
            odds = odds if second is None else odds + SECOND_OPINION_WEIGHT * second
        shares = softmax(odds)
        best = np.argsort(-shares)[:RANKED]
        return [{"name": model.labels[at], "confidence": round(float(shares[at]), 4)} for at in best]

    def _entities(self, sentence: Sentence, units: Sequence[Unit], intent: str) -> list[Entity]:
        carried = self._models.carried
        units, replaced = without_corrected(units)
        roles = assign_roles(self._models.roles, sentence, units, intent)
        roles = {m: role if (intent, KINDS[m.kind].entity) in carried else NONE for m, role in roles.items()}
        entities = build_entities(sentence, units, roles, replaced)
        if (intent, "note") in carried and (
            notes := self._models.notes[sentence.lexicon.language].tag(sentence)
        ):
            start, end = sentence.tokens[notes[0][0]].start, sentence.tokens[notes[-1][1] - 1].end
            entities = [entity for entity in entities if entity["end"] <= start or entity["start"] >= end]
            entities.append({"entity": "note", "start": start, "end": end, "value": sentence.text[start:end]})
        return sorted(entities, key=lambda entity: entity["start"])


def _without_english_via(tokens: Sequence[Token], start: int, end: int) -> Span:
    """ "via La Scala" is a stop on the way, though it spells a street."""
    is_preposition = tokens[start].word == "via" and tokens[start + 1].word in _NEVER_AFTER_STREET_VIA
    return start + is_preposition, end


def _is_bare(sentence: Sentence, tagged: Sequence[Tagged]) -> bool:
    """Whether the message is only a name, whose meaning as words would mislead."""
    rest = _outside(sentence.tokens, [span[:2] for span in tagged if span[2] == "place"])
    return bool(sentence.names) and all(token.shape == "mark" for token in rest)


def _outside(tokens: Sequence[Token], spans: Sequence[Span]) -> list[Token]:
    return [token for at, token in enumerate(tokens) if not any(start <= at < end for start, end in spans)]


def _result(text: str, ranking: list[Intent], entities: list[Entity], language: Language | None) -> Parse:
    return {
        "text": text,
        "intent": ranking[0],
        "intent_ranking": ranking,
        "entities": entities,
        "language": language,
    }
