"""What a person must read before it is public: abuse, threats, accusations, people and their details.

A needless doubt costs only a wait, so each check leans to doubting, as it does for all that it cannot read.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, pairwise

import numpy as np

from engine.base import resources
from engine.base.arrays import Floats
from engine.base.budget import unmetered
from engine.language.codes import FACTS, LANGUAGES, Language
from engine.language.folders import read_language
from engine.notes.kinds import kinds, shipped_examples
from engine.notes.nouns import is_common_noun
from engine.text.contacts import contacts
from engine.text.encoder import Encoder, encoder
from engine.text.fold import ANY_KANA, CJK, fold
from engine.text.phrases import Phrases
from engine.text.tokens import CLAUSE_MARKS, Token, token_words, tokenize
from engine.text.words import japanese_names, language_apart

CONCERNS = ("threat", "accusation", "abuse", "private", "person")

# Another script, a sign or digit within a word ("f*ck"), or a word spelt out with gaps.
_UNREADABLE = re.compile(
    rf"[^\W\d_a-z{CJK}ー々]|[a-z][\d*@$#!|_]+[a-z]|[a-z]\*|(?<![a-z'])(?:[a-z][ .*-]){{3}}[a-z](?![a-z])"
    rf"|(?:[{CJK}][ .*·・/_-]){{2}}[{CJK}][ .*·・/_-]|[{CJK}][*○●〇×]"
)
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}", re.IGNORECASE)
_LONG_NUMBER = re.compile(r"\d{5}")
_SENTENCE = re.compile(r"[^.!?;。！？；]+.?")
_LEAST_KNOWN = 0.4  # the share of its words by which a text counts as in one of Wayword's languages
_SAME_START = 5  # letters
_MARGIN = 0.12  # between cosines. One fitting note in five is within it.
_PART_BYTES = 120  # so that harm is not lost in the mean of a long text


def concern(text: str) -> str | None:
    """The first reason to hold a note, as a key under "reason." in the wording, or None."""
    if contacts(text):
        return "contact"
    spellings = {text, _DRAWN_OUT.sub(r"\1", text), _DRAWN_OUT.sub(r"\1\1", text)}
    language = language_apart(text)
    listed = {name for spelling in spellings for name in _listed_in(tokenize(spelling), language)}
    if found := next((name for name in CONCERNS if name in listed), None):
        return found
    tokens = tokenize(text)
    if _LONG_NUMBER.search(text):
        return "private"
    if _UNREADABLE.search(fold(text)) or _is_foreign(tokens):
        return "unread"
    if _has_proper_name(tokens, language) or (ANY_KANA.search(text) and japanese_names(text)):
        return "person"
    return "unusual" if (model := encoder()) and _means_harm(text, model) else None


def _listed_in(tokens: list[Token], language: Language | None) -> Iterator[str]:
    """By every language's lists, but an everyday word of the text's own is no other's: "die" in German."""
    for match in _phrases().find(tokens):
        is_everyday = language and all(
            each.word in _words_of(language) for each in tokens[match.first : match.stop]
        )
        yield from islice((name for name, code in match.values if code == language or not is_everyday), 1)


def _is_foreign(tokens: list[Token]) -> bool:
    starts = [token.word[:_SAME_START] for token in tokens if token.shape in ("lower", "title", "upper")]
    known = max(sum(start in each for start in starts) for each in _vocabularies())
    return len(starts) > 1 and known < _LEAST_KNOWN * len(starts)


def _has_proper_name(tokens: list[Token], language: Language | None) -> bool:
    """A capital that no sentence's start explains, on a word that no example has."""
    unexplained = [
        at
        for at, (before, token) in enumerate(pairwise(tokens), 1)
        if (before.word not in CLAUSE_MARKS or before.word in ",:(、")
        and token.shape in ("title", "upper")
        and token.word not in _plain_words()
    ]
    if language and FACTS[language].capital_nouns:
        return not all(is_common_noun(tokens, at, language) for at in unexplained)
    return bool(unexplained)


def _means_harm(text: str, model: Encoder) -> bool:
    """Whether any part is nearly as like an example of harm as it is like one of a fitting note."""
    parts = [""]
    for sentence in _SENTENCE.findall(text):
        if parts[-1] and len((parts[-1] + sentence).encode()) > _PART_BYTES:
            parts.append("")
        parts[-1] += sentence
    vectors = model.encode(parts)
    harm, fitting = ((vectors @ examples.T).max(axis=1) for examples in _meanings(model))
    return bool(np.any(harm > fitting - _MARGIN))


@lru_cache(maxsize=1)
def _meanings(model: Encoder) -> tuple[Floats, Floats]:
    harm = [
        text for language in LANGUAGES for text in read_language(language, "screening").get("examples", ())
    ]
    return model.encode_once(harm, resources.cache()), model.encode_once(_fitting_texts(), resources.cache())


def _fitting_texts() -> list[str]:
    return [example.text for example in shipped_examples() if kinds()[example.kind].fits != "nowhere"]


@cache
def _phrases() -> Phrases[tuple[str, Language]]:
    return Phrases(
        (read_language(language, "screening").get(name, ""), (name, language))
        for name in ("harmless", *CONCERNS)
        for language in LANGUAGES
    )


@cache
def _words_of(language: Language) -> frozenset[str]:
    notes = read_language(language, "notes")
    own = [(kind, notes[id]) for id, kind in kinds().items() if id in notes]
    texts = [text for kind, entry in own if kind.fits != "nowhere" for text in entry["examples"]]
    texts += [
        read_language(language, name).get(key, "") for name, key in (("text", "stop"), ("screening", "known"))
    ]
    return frozenset(token_words(" ".join([*texts, *(entry["words"] for _, entry in own)])))


@cache
@unmetered()
def _plain_words() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in _words_of(language))


@cache
@unmetered()
def _vocabularies() -> list[frozenset[str]]:
    """Each language's by itself, since together they would know much of any other."""
    return [frozenset(word[:_SAME_START] for word in _words_of(language)) for language in LANGUAGES]
