"""An iCalendar file's events, with each time at which they are on in the coming year."""

import html
import re
from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice
from typing import Any, NamedTuple

import icalendar
import recurring_ical_events

from engine.base.clock import in_zone
from engine.base.errors import WaywordError
from engine.content.items import Showing, web_address
from engine.finding.facts import LONGEST_OWN_TEXT
from engine.tables.values import to_text

DAYS_AHEAD = 366
_MOST_TIMES = 100_000
_TOO_OFTEN = {"SECONDLY", "MINUTELY"}
_BREAK = re.compile(r"<(br|/p|/div|/li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][A-Za-z\d]*(\s[^<>]*)?/?>")


class Entry(NamedTuple):
    """`point` is a latitude and a longitude. `language` is as the file tags the name, if it does."""

    uid: str
    name: str
    text: str | None
    language: str | None
    venue: str | None
    point: tuple[float, float] | None
    link: str | None
    category: str | None


class Read(NamedTuple):
    """`faults` name the events that were left out, and say why."""

    events: dict[Entry, list[Showing]]
    faults: list[str]


def _tidied(text: str) -> str:
    """Each property on one line, without the spaces that an editor has left at its end."""
    unfolded = re.sub(r"\n[ \t]", "", re.sub(r"[\r\n]+", "\n", text))
    return "\n".join(line.rstrip(" \t") for line in unfolded.split("\n"))


def read_calendar(content: bytes, now: datetime) -> Read:
    """Times without a zone are in that of `now`. Private events are left out."""
    try:
        calendar = icalendar.Calendar.from_ical(_tidied(content.decode("utf-8-sig")))
        if calendar.name != "VCALENDAR":
            raise ValueError
    except UnicodeError:
        raise WaywordError("The calendar is not UTF-8 text. Export it again.") from None
    except ValueError:
        raise WaywordError(
            "This is no whole iCalendar file. Give the calendar's .ics export or feed."
        ) from None
    series, read = defaultdict(list), Read(defaultdict(list), [])
    for number, event in enumerate(calendar.events):
        series[str(event.get("UID") or number)].append(event)
    room, is_cancelled = _MOST_TIMES, str(calendar.get("METHOD")).upper() == "CANCEL"
    for uid, events in series.items():
        try:
            found = _showings(calendar.copy(), events, uid, now)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
            read.faults.append(f"{_text(events[0], 'SUMMARY') or uid[:60]} ({str(error)[:100]})")
            continue
        if (room := room - len(found)) < 0:
            raise WaywordError(f"The calendar has over {_MOST_TIMES:,} dates in a year. Give a smaller one.")
        for entry, showing in found:
            read.events[entry].append(
                showing.model_copy(update={"cancelled": True}) if is_cancelled else showing
            )
    return read


def _showings(alone: Any, events: list[Any], uid: str, now: datetime) -> list[tuple[Entry, Showing]]:
    """One series at a time, so that a faulty one costs no other and can be named."""
    for event in events:
        _check(event)
        alone.add_component(event)
    today, found = datetime.combine(now, time(), now.tzinfo), []
    for each in recurring_ical_events.of(alone).between(today, timedelta(days=DAYS_AHEAD)):
        name = _text(each, "SUMMARY") or _text(events[0], "SUMMARY")
        if not name:
            raise ValueError("it has no name")
        if str(each.get("CLASS", events[0].get("CLASS", "PUBLIC"))).upper() == "PUBLIC":
            found.append((_entry(each, uid, name), _showing(each, now.tzinfo)))
    return sorted(found, key=lambda pair: pair[1].starts.timestamp())


def _check(event: Any) -> None:
    if "DTSTART" not in event:
        raise ValueError("it has no start")
    start, zone = event["DTSTART"].dt, event["DTSTART"].params.get("TZID")
    if zone and isinstance(start, datetime) and not start.tzinfo:
        raise ValueError(f"its time zone {zone} is unknown")
    if any(_TOO_OFTEN.intersection(rule.get("FREQ", ())) for rule in _each(event, "RRULE")):
        raise ValueError("it repeats more often than hourly")


def _showing(event: Any, zone: tzinfo | None) -> Showing:
    first, last = event["DTSTART"].dt, event["DTEND"].dt
    is_a_day = not isinstance(first, datetime)
    starts, ends = _moment(first, zone), _moment(max(last, first + timedelta(days=is_a_day)), zone)
    is_cancelled = str(event.get("STATUS")).upper() in ("CANCELLED", "CANCELED")
    is_a_day |= starts.time() == ends.time() == time() and ends > starts  # as Outlook writes one
    return Showing(starts=starts, ends=ends, all_day=is_a_day, cancelled=is_cancelled)


def _moment(given: date, zone: tzinfo | None) -> datetime:
    return in_zone(given if isinstance(given, datetime) else datetime.combine(given, time()), zone)


def _entry(event: Any, uid: str, name: str) -> Entry:
    link = point = None
    with suppress(ValueError):
        link = web_address(_text(event, "URL") or "")
    with suppress(ValueError, AttributeError, KeyError):
        point = event["GEO"].latitude, event["GEO"].longitude
    categories = [str(each) for listed in _each(event, "CATEGORIES") for each in getattr(listed, "cats", ())]
    text, venue = _text(event, "DESCRIPTION"), _text(event, "LOCATION")
    return Entry(
        uid,
        " ".join(name.split())[:200],
        text and (text if len(text) <= LONGEST_OWN_TEXT else f"{text[: LONGEST_OWN_TEXT - 1]}…"),
        next((each.params.get("LANGUAGE") for each in _each(event, "SUMMARY")), None),
        venue and ", ".join(venue.splitlines())[:200],
        point,
        link,
        ", ".join(islice(filter(None, map(to_text, categories)), 5))[:200] or None,
    )


def _each(event: Any, name: str) -> list[Any]:
    given = event.get(name, [])
    return given if isinstance(given, list) else [given]


def _text(event: Any, name: str) -> str | None:
    """Google's calendars have HTML in their descriptions."""
    given = str(next(iter(_each(event, name)), ""))[:20_000]
    return to_text(given if name == "URL" else html.unescape(_TAG.sub("", _BREAK.sub("\n", given))))
