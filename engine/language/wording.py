"""All that Wayword says: each language's phrases, and its amounts, dates and lists from Babel.

Babel is imported where it is used, since it takes 50 ms and a route's directions need none of it.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Literal

from engine.base.geo import Place
from engine.language.codes import FACTS, Language
from engine.language.folders import language_files, read_language

if TYPE_CHECKING:
    from babel import Locale

# A phrase with a {count} may have forms: `=1` for a number, `one` or another of CLDR's plurals, and `other`.
Phrase = str | dict[str, str]
Length = Literal["short", "long"]
Unit = Literal["hour", "minute", "meter", "kilometer"]


@cache
def own_phrases(language: Language) -> dict[str, Phrase]:
    """Those of the language's wording/ folder."""
    tables = (
        read_language(language, f"wording/{file.stem}") for file in language_files(language, "wording/*.yml")
    )
    return {key: phrase for table in tables for key, phrase in table.items()}


@cache
def _phrases(language: Language) -> dict[str, Phrase]:
    return own_phrases("en") | own_phrases(language)


@cache
def _qualities(language: Language) -> dict[str, list[str]]:
    return read_language("en", "qualities") | read_language(language, "qualities")


class Wording:
    """`words(key, **values)` is a phrase with its blanks filled in; in English if the language lacks it."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.facts = FACTS[language]
        self.phrases: Mapping[str, Phrase] = _phrases(language)
        self.space = " " if self.facts.spaces else ""

    def __call__(self, key: str, /, **values: Any) -> str:
        phrase = self.phrases[key]
        if isinstance(phrase, dict):
            count = values["count"]
            phrase = phrase.get(f"={count}") or phrase.get(self.locale.plural_form(count), phrase["other"])
        for written, start, said in self.facts.joints:
            for name, value in values.items() if written in phrase else ():
                if re.match(start, str(value)):
                    phrase = re.sub(rf"\b{written}(?={{{name}}})", said, phrase)
        text = phrase.format_map(values)
        # A sentence may start with words such as "tram 4" or "your location".
        return capitalised(text) if phrase.startswith("{") and phrase.endswith(".") else text

    @property
    def locale(self) -> "Locale":
        return _locale(self.facts.locale or self.language)

    def number(self, number: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(round(number, 1), "0.#", self.locale)

    def amount(self, number: float, unit: Unit) -> str:
        # A region's own abbreviations are longer: "35 mins" in Britain.
        return self._spaced(format_amount(number, unit, "short", self.language))

    def minutes(self, minutes: float) -> str:
        return self.space.join(self._hours_and_minutes(minutes))

    def metres(self, metres: float) -> str:
        metres = round(metres, 1)  # as a result has it, from which the widget rounds in the same way
        if metres < 995:
            return self.amount(round(metres) if metres < 20 else round(metres / 10) * 10, "meter")
        return self.amount(round(metres / 100) / 10, "kilometer")

    def length(self, minutes: float | None, km: float | None) -> str:
        """Whichever of the two are given."""
        parts = [self.minutes(minutes)] if minutes else []
        return self.list([*parts, self.metres(km * 1000)] if km else parts)

    def clock(self, moment: datetime | time) -> str:
        """The time of day as the moment's own clock shows it, on 24 hours."""
        from babel.dates import format_skeleton

        return format_skeleton(
            "Hm", datetime.min.replace(hour=moment.hour, minute=moment.minute), locale=self.locale
        )

    def closing(self, moment: datetime) -> str:
        """As `clock`, but midnight is the end of a day."""
        clock = self.clock(moment)
        return clock if moment.hour or moment.minute else re.sub("0+", "24", clock, count=1)

    def full_date(self, day: date) -> str:
        """Such as "5 January 2027"."""
        from babel.dates import format_date

        return self._with_first_day(format_date(day, "long", self.locale))

    def day(self, day: date, today: date) -> str:
        """Such as "today", "tomorrow" or "Monday 5 January"; a day that is far off has its year."""
        from babel.dates import format_date, match_skeleton

        ahead = (day - today).days
        if ahead in (0, 1):
            return self("day.tomorrow" if ahead else "day.today")
        if abs(ahead) > 180:
            return self.full_date(day)
        patterns = self.locale.datetime_skeletons
        nearest = patterns[match_skeleton("MMMMEEEEd", patterns)].pattern
        # Most languages list only a pattern with a short weekday or month. E is a weekday within a sentence.
        nearest = nearest.replace("c", "E")
        pattern = re.sub(r"(E|MMM)\1*M?", lambda field: field[0][0] * 4, nearest)
        return self._with_first_day(format_date(day, pattern, self.locale))

    def moment(self, moment: datetime, today: date, *, with_day: bool = True) -> str:
        """Such as "tomorrow at 08:00", or "at 08:00"."""
        if not with_day:
            return self("time.at", clock=self.clock(moment))
        key = "time.near_day_at" if 0 <= (moment.date() - today).days <= 1 else "time.day_at"
        return self(key, day=self.day(moment.date(), today), clock=self.clock(moment))

    def ago(self, seconds: float) -> str:
        """In minutes up to two hours, and in hours up to two days."""
        from babel.dates import format_timedelta

        if seconds < 60:
            return self("day.just_now")
        unit: Literal["minute", "hour", "day"] = (
            "minute" if seconds < 7200 else "hour" if seconds < 172_800 else "day"
        )
        one = timedelta(**{f"{unit}s": 1})
        whole = timedelta(seconds=seconds) // one * one
        length: Length = "short" if unit == "minute" else "long"
        text = format_timedelta(-whole, unit, math.inf, add_direction=True, format=length, locale=self.locale)
        return self._spaced(text)

    def list(self, items: Sequence[str]) -> str:
        from babel.lists import format_list

        if not self.facts.joins_with_and:
            return self("list.comma").join(items)
        return format_list(items, locale=self.locale)

    def sentences(self, sentences: Iterable[str]) -> str:
        return self.space.join(filter(None, sentences))

    def label(self, word: str) -> str:
        """A built-in quality's name in this language; any other word as it is."""
        names = _qualities(self.language).get(word)
        return names[0] if names else word

    def quoted(self, words: Sequence[str]) -> str:
        return self.list([self("quoted", text=self.label(word)) for word in words])

    def languages(self) -> str:
        """Those that Wayword speaks, this one first."""
        return self.list([self.language_name(code) for code in dict.fromkeys((self.language, *FACTS))])

    def language_name(self, language: Language) -> str:
        return FACTS[language].name

    def place(self, place: Place) -> str:
        return place.name or self("place.pin")

    def signed(self, text: str, name: str | None, sign: str | None) -> str:
        """The text with what the signs say beside the name in it."""
        if not (name and sign) or sign.casefold() in name.casefold():
            return text
        before, found, after = text.rpartition(name)
        return before + found + self("tour.details", text=sign) + after if found else text

    def _hours_and_minutes(self, minutes: float) -> Sequence[str]:
        hours, rest = divmod(whole_minutes(minutes), 60)
        parts: tuple[tuple[int, Unit], ...] = ((hours, "hour"), (rest, "minute"))
        return [self.amount(count, unit) for count, unit in parts if count]

    def _with_first_day(self, date: str) -> str:
        return re.sub(r"\b1\b", self.facts.first_day, date)

    def _spaced(self, text: str) -> str:
        """CLDR sets a space after a number in Japanese, which running text does not."""
        return text.replace(" ", self.space)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def points(score: float) -> int:
    """A score out of 100, as the widget rounds that of a result."""
    return int(100 * round(score, 3) + 0.5)


def whole_minutes(minutes: float) -> int:
    """As they are said, and as the widget rounds those of a result."""
    return max(1, int(round(minutes, 2) + 0.5))


@cache
def wording(language: Language) -> Wording:
    return Wording(language)


@lru_cache(maxsize=4096)
def format_amount(number: float, unit: Unit, length: Length, locale: str) -> str:
    from babel.units import format_unit

    kind = "length" if unit.endswith("meter") else "duration"
    return format_unit(
        number if number % 1 else int(number), f"{kind}-{unit}", length, "0.#", _locale(locale)
    )


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code, sep="-")
