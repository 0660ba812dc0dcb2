"""Which events are on, and which of them are of a kind or have a name."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from engine.content.cues import cues, cues_in, is_only, without_cues
from engine.content.edition import Edition
from engine.content.items import Event, Showing
from engine.content.periods import Period
from engine.language.codes import Language
from engine.places.words import key_of
from engine.text.negation import negated
from engine.text.tokens import tokenize
from engine.text.words import Term, is_among, stems_in, terms

_ONGOING = timedelta(days=3)  # what lasts longer, or is on more often, comes after the rest
_OFTEN = 3
_WITHOUT_END = timedelta(hours=1)  # for which one that has no end counts as on


class On(NamedTuple):
    """An event, with those of its times that were asked about."""

    event: Event
    times: list[Showing]

    @property
    def is_cancelled(self) -> bool:
        return all(each.cancelled for each in self.times)

    @property
    def first(self) -> Showing:
        return min(self.times, key=lambda each: each.cancelled)


def on_during(events: Iterable[Event], period: Period, language: Language) -> list[On]:
    """The soonest first, and then what goes on and on. One that feeds of two languages have is given once."""
    found: dict[object, On] = {}
    for event in sorted(events, key=lambda event: (language not in event.name, "en" not in event.name)):
        if times := [
            each for each in event.times if each.starts < period.ends and _end(each) > period.starts
        ]:
            found.setdefault((event.uid, times[0].starts) if event.uid else event.id, On(event, times))
    return sorted(found.values(), key=lambda on: (_is_ongoing(on, period), on.first.starts, on.event.id))


def _end(showing: Showing) -> datetime:
    return showing.ends if showing.ends > showing.starts else showing.starts + _WITHOUT_END


def _is_ongoing(on: On, period: Period) -> bool:
    is_long = on.first.starts < period.starts and on.first.ends - on.first.starts > _ONGOING
    times = on.event.times
    return is_long or (len(times) > _OFTEN and times[_OFTEN].starts - times[0].starts < 2 * _ONGOING)


def asks_for_all(words: str) -> bool:
    return _asked(words) == (set(), set())


def asks_for_more(said: str) -> bool:
    return is_only(said, "more")


def asks_whats_on(said: str) -> bool:
    return bool(cues_in(said, "whats_on"))


def kinds_in(said: str) -> list[str]:
    """The words for kinds of event, but for those that are denied."""
    tokens = tokenize(said)
    found = [each for each in cues("events").find(tokens) if "any" not in each.values]
    denials = negated(tokens, [(each.first, each.stop) for each in found])
    return [
        said[each.start : each.end] for each, is_denied in zip(found, denials, strict=True) if not is_denied
    ]


def is_about(event: Event, words: str) -> bool:
    """Whether it has each of the words, or for a kind such as "concerts" another word of that kind."""
    kinds, asked = _asked(words)
    has_kinds, has_stems = _told(
        "\n".join([*event.name.values(), *event.text.values(), event.category or ""])
    )
    is_free = {"free"} if "free" in kinds and cues_in(event.category or "", "free") else set()
    return kinds <= has_kinds | is_free and is_among(asked, has_stems)


@lru_cache(maxsize=256)
def _asked(words: str) -> tuple[set[str], set[Term]]:
    narrow = (words[match.start : match.end] for match in cues("narrow").find(tokenize(words)))
    broad = without_cues(without_cues(words, "narrow"), "free")
    kinds = (cues_in(broad, "events") - {"any"}) | cues_in(words, "free")
    return kinds, {term for text in (*narrow, without_cues(broad, "events")) for term in terms(text)}


@lru_cache(maxsize=8192)
def _told(text: str) -> tuple[set[str], set[str]]:
    kinds = {name for match in cues("events").find_all(tokenize(text)) for name in match.values}
    return kinds, stems_in(text)


def called(edition: Edition, words: str) -> list[Event]:
    """Those that have this name, with or without a word for their kind or a year: "the Lux festival"."""
    by_name = edition.derived(_by_name)
    return by_name.get(key_of(words)) or by_name.get(_core(words), [])


def _by_name(edition: Edition) -> dict[str, list[Event]]:
    found: dict[str, list[Event]] = {}
    for event in edition.all(Event):
        for key in {key(name) for name in event.name.values() for key in (key_of, _core)} - {""}:
            found.setdefault(key, []).append(event)
    return found


def _core(name: str) -> str:
    return key_of(" ".join(word for word in without_cues(name, "events").split() if not word.isdigit()))
