"""What replies need of the engine's reading of text."""

from engine.language.codes import Language
from engine.language.times import When
from engine.text.contacts import without_links
from engine.text.languages import stop_words
from engine.text.measures.finding import find_measures, find_when
from engine.text.tokens import tokenize
from engine.text.words import is_among, terms

__all__ = [
    "as_counted",
    "clock_in",
    "count_clocks",
    "day_to_come",
    "is_a_clause",
    "is_about",
    "without_links",
    "wording_of",
]


def is_about(text: str, subject: str) -> bool:
    """Whether the text has each of the subject's words, in any form."""
    wanted = terms(subject)
    return bool(wanted) and is_among(wanted, {each for term in terms(text) for each in term.stems})


def is_a_clause(text: str, language: Language) -> bool:
    """Whether small words such as "he" and "can" are most of it."""
    words = [token.word for token in tokenize(text)]
    return len(words) > 2 and 2 * sum(word in stop_words(language) for word in words) > len(words)


def as_counted(text: str, language: Language) -> tuple[int, str] | None:
    """The number and the rest of "the second playground"."""
    found = find_measures(text, language, ("item", "nth"))
    rest = (text[: found[0].start] + text[found[0].end :]).strip() if len(found) == 1 else ""
    return (int(found[0].value), rest) if rest else None


def day_to_come(text: str) -> When | None:
    """The day that a text names, if that is not past and has no hour of its own."""
    when = find_when(text)
    if (
        not when
        or when.has_clock
        or when.is_time_of_day
        or min(when.days_ahead or 0, when.weeks_ahead or 0) < 0
    ):
        return None
    return when


def clock_in(text: str) -> When | None:
    """The hour that a text names."""
    when = find_when(text) if text else None
    return when if when and when.hour is not None else None


def wording_of(text: str) -> str:
    """The same for texts that differ only in case, spacing or marks."""
    return " ".join(token.word for token in tokenize(text) if token.shape != "mark") or text


def count_clocks(text: str) -> int:
    """How many hours a text names."""
    return sum(each.value.hour is not None for each in find_measures(text, None, ("time",)))
