"""Which of the operator's answers a question asks for: by its words and, with the model, by its meaning."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.budget import check
from engine.content.cues import cues, cues_in, without_cues
from engine.content.edition import Edition
from engine.content.items import Answer
from engine.text.encoder import Encoder, encoder
from engine.text.fold import fold, has_cjk
from engine.text.languages import known_words, likeliest, stop_words
from engine.text.tokens import tokenize
from engine.text.words import terms, words

Fit = Literal["same", "sure", "near"]  # in the very words; in others; perhaps

MOST_OFFERED = 3
_SURE_SHARE = 0.66  # of the operator's words, where the visitor has used no others
_NEAR_SHARE = 0.5  # of both
_SURE_COSINE, _NEAR_COSINE = 0.85, 0.6
_LEAD = 0.08  # over the next answer


class Matched(NamedTuple):
    answer: Answer
    fit: Fit


class _Words(NamedTuple):
    stems: frozenset[str]
    denied: frozenset[str]
    asking: frozenset[str]
    origins: frozenset[str]


class _Question(NamedTuple):
    answer: Answer
    text: str
    words: _Words


def answers_to(edition: Edition, said: str, city: str, *, by_meaning: bool) -> list[Matched]:
    """One that is sure, or else a few that are near, the best first. Words are the quicker to go by."""
    questions, asked = edition.derived(_questions), _words(said)
    spare = _words(city).stems
    shares = np.array([_shares(asked.stems - spare, each.words.stems - spare) for each in questions]).reshape(
        -1, 2
    )
    is_alike = np.array([_asks_alike(asked, each.words) for each in questions], dtype=bool)
    is_alike &= not cues_in(said, "urgent")
    covered, covering = shares.T
    if sole := _sole(questions, (covered == 1) & (covering == 1) & is_alike):
        return [Matched(sole, "same")]
    if sole := _sole(questions, (covered == 1) & (covering >= _SURE_SHARE) & is_alike):
        return [Matched(sole, "sure")]
    nearness = np.where(shares.min(axis=1) >= _NEAR_SHARE, _NEAR_COSINE + 0.1 * shares.mean(axis=1), 0)
    if by_meaning and questions and asked.stems and (model := encoder()):
        check()
        cosines = edition.derived(_vectors) @ model.encode([said])[0]
        best, leading = int(cosines.argmax()), cosines >= cosines.max() - _LEAD
        # "In taxis" where the operator has "in restaurants" is another question, however like it sounds.
        is_swapped = covered[best] < 1 and covering[best] < 1
        if (
            cosines[best] >= _SURE_COSINE
            and is_alike[best]
            and not is_swapped
            and (sole := _sole(questions, leading))
        ):
            return [Matched(sole, "sure")]
        nearness = np.maximum(nearness, cosines)
    ranked = [
        questions[at].answer for at in np.argsort(-nearness, kind="stable") if nearness[at] >= _NEAR_COSINE
    ]
    return [Matched(each, "near") for each in {each.id: each for each in ranked}.values()][:MOST_OFFERED]


def prepare(edition: Edition) -> None:
    if edition.derived(_questions) and encoder():
        edition.derived(_vectors)


def _sole(questions: Sequence[_Question], chosen: Floats) -> Answer | None:
    answers = {questions[at].answer.id: questions[at].answer for at in np.flatnonzero(chosen).tolist()}
    return next(iter(answers.values())) if len(answers) == 1 else None


def _shares(asked: frozenset[str], own: frozenset[str]) -> tuple[float, float]:
    """Of the visitor's words and of the operator's, the share that the other has too."""
    both = len(asked & own)
    return (both / len(asked), both / len(own)) if both else (0, 0)


def _asks_alike(asked: _Words, own: _Words) -> bool:
    """The way to the airport is not the way from it."""
    is_denied_alike = bool(asked.denied) == bool(own.denied)
    return asked.asking == own.asking and is_denied_alike and own.origins <= asked.origins


@lru_cache(maxsize=16_384)
def _words(text: str) -> _Words:
    rest = without_cues(without_cues(text, "asking"), "idle")
    found = terms(rest)
    stems = frozenset(fold(term.stem) for term in found) | _false_friends(text, rest)
    tokens = tokenize(text)
    origins = [terms(text[each.end :])[:1] for each in cues("from").find(tokens)]
    origins += [terms(text[: each.start])[-1:] for each in cues("then_from").find(tokens)]
    return _Words(
        stems,
        frozenset(term.stem for term in found if term.negated),
        frozenset(cues_in(text, "asking")),
        frozenset(term.stem for each in origins for term in each),
    )


def _false_friends(text: str, part: str) -> set[str]:
    """The part's words that are stop words only in another language than the text's: "pour" is in French."""
    known = known_words([fold(word) for word in words(text)], {})
    own = stop_words(likeliest(known)[0])
    found = {fold(word) for word in words(part) if len(word) > 2 and not has_cjk(word)} - own
    return {word for word in found if any(word in stop_words(language) for language in known)}


def _questions(edition: Edition) -> list[_Question]:
    return [
        _Question(answer, text, _words(text))
        for answer in edition.all(Answer)
        for ways in answer.questions.values()
        for text in ways
    ]


def _vectors(edition: Edition) -> Floats:
    model = encoder()
    assert model
    return np.array([_vector(model, each.text) for each in edition.derived(_questions)])


@lru_cache(maxsize=16_384)
def _vector(model: Encoder, text: str) -> Floats:
    """Kept from one edition to the next."""
    vector: Floats = model.encode([text])[0]
    return vector
