"""Finding times, durations, distances, paces and numbers in a text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from engine.language.codes import FACTS, LANGUAGES, Language
from engine.language.folders import read_language
from engine.language.times import When
from engine.language.wording import Wording
from engine.text.languages import known_words, outdone
from engine.text.measures.chart import Chart, Grammar, Measure, best_cover
from engine.text.measures.grammar import RULES
from engine.text.measures.numerals import in_digits, in_han, in_letters
from engine.text.measures.words import SIGNS, listed_words
from engine.text.phrases import Phrases
from engine.text.tokens import Token, tokenize

__all__ = ["Measure", "find_measures", "find_when", "measures_among"]

KINDS = ("time", "pace", "duration", "distance", "number")
MOST_TOKENS = 1_000

_GRAMMAR = Grammar(RULES)
_NUMBERS = ("number", "nth", "digits", "fraction")
_CLOSING = ("follower", "link", "part", "bare_part", "moment", "weekday", "which", "half")


def find_measures(text: str, language: Language | None = None, kinds: Sequence[str] = KINDS) -> list[Measure]:
    """The spans of characters, in order and without overlaps, in one language or in any.

    A `time` is a `When`, a `duration` is in minutes, a `distance` in km and a `pace` in km/h. Any other kind
    of the grammar can be asked for. "In an hour" is a time, or a duration if times are not asked for.
    """
    return measures_among(tokenize(text), language, kinds)


def find_when(text: str, language: Language | None = None) -> When | None:
    """The first time of a text, with what later words add: "tomorrow I need to be there by 8".

    "Now" gives way to any other time. Blank out the names of places first, as some read like times.
    """
    times: list[When] = [span.value for span in find_measures(text, language) if span.kind == "time"]
    when = min(times, key=lambda time: time.in_minutes == 0, default=None)
    for other in times:
        when = when and (when.joined(other) or when)
    return when


def measures_among(tokens: Sequence[Token], language: Language | None, kinds: Sequence[str]) -> list[Measure]:
    """As `find_measures`, for those who have the tokens."""
    tokens, languages = tokens[:MOST_TOKENS], (language,) if language else LANGUAGES
    listed, digits = _listed(tokens, languages), list(in_digits(tokens))
    speaking = (language,) if language else _speaking(tokens, listed) or languages[:1]
    charts = [_chart(tokens, each, listed[each], digits) for each in speaking]
    if all(_GRAMMAR.fitting(chart.kinds).kinds.isdisjoint(kinds) for chart in charts):
        return []
    # Numbers always compete, so that in "the 24 may be late" the 24 is one, and no date.
    rivals = list(dict.fromkeys(["ignored", *kinds, "number"]))
    found = [span for chart in charts for span in chart.parse(_GRAMMAR, rivals)]
    found.sort(key=lambda span: rivals.index(span.kind))
    return [
        Measure(
            tokens[first].start,
            tokens[stop - 1].end,
            kind,
            value if isinstance(value, When) else round(value, 3),
        )
        for first, stop, kind, value in best_cover(found)
        if kind in kinds
    ]


@cache
def _phrases(languages: tuple[Language, ...]) -> Phrases[tuple[Language, str, Any]]:
    return Phrases((words, (each, *meaning)) for each in languages for words, meaning in listed_words(each))


@cache
def _writes_day_first(language: Language) -> bool:
    pattern: str = Wording(language).locale.date_formats["short"].pattern
    return pattern.index("d") < pattern.index("M")


def _listed(tokens: Sequence[Token], languages: tuple[Language, ...]) -> dict[Language, list[Measure]]:
    """Every listed phrase, also those within or across others: the rules choose among them."""
    listed = defaultdict(list)
    for match in _phrases(languages).find_all(tokens):
        for language, kind, value in match.values:
            listed[language].append(Measure(match.first, match.stop, kind, value))
    return listed


def _speaking(tokens: Sequence[Token], listed: dict[Language, list[Measure]]) -> list[Language]:
    """Those that know some of the words, but for any that another fits better.

    So "hier" is no French yesterday in "ich bin hier um 5".
    """
    words = {at for at, token in enumerate(tokens) if token.shape != "mark"}
    known = {
        language: words & {at for span in spans if span.kind not in SIGNS for at in range(*span[:2])}
        for language in LANGUAGES
        if (spans := listed.get(language))
    }
    fitting = [each for each, ats in known.items() if ats]
    rivals = [each for each in fitting if FACTS[each].spaces and len(fitting) > 1]
    unlikely = outdone(known_words([token.word for token in tokens], known, rivals))
    return [each for each in fitting if each not in unlikely]


def _chart(
    tokens: Sequence[Token], language: Language, listed: list[Measure], digits: list[Measure]
) -> Chart:
    chart, spans = Chart(), [*listed, *digits, *_in_words(tokens, language, listed)]
    hiding = [span for span in listed if span.kind in ("at", "part")]
    for span in spans:
        if hiding and _is_hidden(span, hiding):
            continue
        chart.add(*span)
        # What stands beside a time but is no part of it leaves a span of no length.
        if span.kind in ("at", "by", "since", "on"):
            chart.add(span.end, span.end, f"after_{span.kind}", True)
        elif span.kind in _CLOSING:
            chart.add(span.start, span.start, "closed", True)
        if span.kind in ("moment", "weekday"):
            chart.add(span.end, span.end, "after_day", True)
    for end in {span.end for span in spans} if not chart.kinds.isdisjoint(_NUMBERS) else ():
        shape = tokens[end].shape if end < len(tokens) else "mark"
        chart.add(end, end, "closed", shape == "mark" or None)
        chart.add(end, end, "unnamed", shape != "title" or None)
        chart.add(end, end, "order", _writes_day_first(language))
    return chart


def _is_hidden(span: Measure, others: list[Measure]) -> bool:
    """ "Klo 10.10." has no date, and "après-midi" no noon."""
    if span.kind == "dotted_day":
        return any(each.kind == "at" and each.end == span.start for each in others)
    return span.kind == "whole" and any(
        each.kind == "part" and each.start < span.start and span.end <= each.end for each in others
    )


def _in_words(tokens: Sequence[Token], language: Language, listed: Sequence[Measure]) -> Iterator[Measure]:
    table = read_language(language, "measures")
    reader = table.get("numerals")
    if reader == "cn2an":
        yield from in_han(tokens, {at for span in listed if span.kind != "ignored" for at in span[:2]})
    elif reader == "text2num":
        articles = {span[:2] for span in listed if span.kind == "one"}
        numbers = in_letters(tokens, language, table.get("accents", {}))
        yield from (number for number in numbers if number[:2] not in articles)
