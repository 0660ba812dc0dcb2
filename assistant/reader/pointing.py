"""Whether the small words around a place point back at one that was shown: "the Kluuvi one", "that cafe"."""

from functools import cache

from actions.commands import Pointing
from assistant.reader.labels import Span
from engine.language.folders import read_languages
from engine.text.languages import Multilingual
from engine.text.tokens import tokenize


def pointing_back(text: str, span: Span) -> tuple[Span, Pointing | None]:
    """The span without any such words, and how they point."""
    tokens = tokenize(text)
    inside = [at for at, token in enumerate(tokens) if span.start <= token.start < span.end]
    found: list[tuple[Span, Pointing | None]] = []
    for match in _phrases().find(tokens) if inside else ():
        first, last = inside[0], inside[-1]
        before: Pointing = "one" if "one" in match.values else "that"
        after: Pointing = "one" if "then_one" in match.values else "that"
        leads = {"that", "one", *["article"] * (span.sort == "kind")}.intersection(match.values)
        if leads and match.first <= first <= match.stop <= last:
            found.append((span._replace(start=tokens[match.stop].start), before))
        elif f"then_{after}" in match.values and first < match.first <= last + 1 <= match.stop:
            found.append((span._replace(end=tokens[match.first - 1].end), after))
    return found[-1] if found else (span, None)


@cache
def _phrases() -> Multilingual[str]:
    tables = ((code, table.get("pointing", {})) for code, table in read_languages("plans").items())
    return Multilingual((phrases, code, name) for code, table in tables for name, phrases in table.items())
