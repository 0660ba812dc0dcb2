"""Telling a language that Wayword lacks, which the networks would take for its nearest kin."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from engine.language.codes import LANGUAGES
from engine.language.folders import read_language
from engine.text.fold import fold
from engine.text.languages import stop_words
from engine.text.tokens import Token

_FEWEST_WORDS = 2


def unspoken_language(text: str, tokens: Sequence[Token]) -> str | None:
    """That of most of the tokens' letters, or with more words of its own than any of ours has."""
    letters = [each for token in tokens for each in text[token.start : token.end] if each.isalpha()]
    scripts = Counter(unicodedata.name(each, "").partition(" ")[0] for each in letters if not each.isascii())
    for script, count in scripts.most_common(1):
        if 2 * count > len(letters) and (code := read_language("other", "signs")["scripts"].get(script)):
            return str(code)
    words = {token.word for token in tokens}
    marks = read_language("other", "signs")["letters"]
    count, code = max(
        (len(words & own) + any(each in marks.get(code, "") for each in letters), code)
        for code, own in _words().items()
    )
    ours = (len(words & stop_words(language) - _words()[code]) for language in LANGUAGES)
    return code if count >= _FEWEST_WORDS and count > max(ours) else None


@cache
def _words() -> dict[str, frozenset[str]]:
    table = read_language("other", "signs")["words"]
    return {code: frozenset(fold(words).split()) for code, words in table.items()}
