"""A table of content, as the fields of the requests that would add it. docs/content.md has the columns."""

import hashlib
import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.base.errors import WaywordError
from engine.content.items import in_language
from engine.language.codes import Language
from engine.language.folders import word_lists
from engine.tables import ReadOptions
from engine.tables.table import Box
from engine.tables.translated import TranslatedTable
from engine.text.fold import fold
from engine.text.phrases import expanded

Fields = dict[str, Any]

_TRANSLATED = ("name", "text", "trail", "trail_text", "question", "answer")
_WHERE, _SHOWN = ("lat", "lon"), ("link", "picture", "credit")
_TIMES = ("date", "starts", "start_hour", "ends", "end_hour")


class _Layout(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...]
    fields: Callable[[Fields], Fields]


def read_items(
    kind: str, file: Path, language: Language, options: ReadOptions, area: Box, most: int
) -> tuple[dict[int, Fields], list[str]]:
    """By line, and remarks. A row or a cell that cannot be read refuses the file."""
    required, optional, fields_of = _LAYOUTS[kind]
    names = (*required, *optional)
    translated = [name for name in names if name in _TRANSLATED]
    table = TranslatedTable(
        file, required, optional, translated=translated, language=language, options=options, area=area
    )
    rows = {}
    for cells in table:
        if table.report.blanked:
            break
        row = {name: cell for name, cell in zip(names, cells, strict=True) if cell not in (None, "-")}
        try:
            rows[table.line] = {name: value for name, value in fields_of(row).items() if value is not None}
        except ValueError as error:
            raise WaywordError(f"Nothing of {file} was added. Line {table.line}: {error}") from None
        if len(rows) > most * (20 if kind == "trails" else 1):
            raise WaywordError(f"A city may have {most:,} {kind}, and {file} has more. Give fewer.")
    if faults := table.report.skipped + table.report.blanked:
        raise WaywordError(f"Nothing of {file} was added. Correct its rows: {table.report.reasons(faults)}.")
    others = table.other_headings()
    remarks = [f"Columns not used: {', '.join(others)[:300]}."] if others else []
    return _trails(file, rows) if kind == "trails" else rows, remarks


def _common(row: Fields, *names: str) -> Fields:
    """An id that no address could hold stands for one that it can."""
    id = row.get("id")
    if id and not re.fullmatch(r"\w[\w.-]{0,63}", id, re.ASCII):
        id = hashlib.sha256(id.encode()).hexdigest()[:12]
    return {"id": id} | {name: row.get(name) for name in names}


def _place(row: Fields, name: str | None) -> Any:
    if ("lat" in row) != ("lon" in row):
        raise ValueError("Give both lat and lon, or neither.")
    return {"name": name, "lat": row["lat"], "lon": row["lon"]} if "lat" in row else name


def _choice(row: Fields, column: str, allowed: tuple[str, ...]) -> str | None:
    if column not in row:
        return None
    if (meant := _choices().get(_plain(row[column]))) not in allowed:
        raise ValueError(f"The {column} {row[column][:40]!r} is none of {', '.join(allowed)}.")
    return meant


def _plain(cell: str) -> str:
    """A phone puts a full stop after what is typed."""
    return fold(cell).rstrip(".。")


@cache
def _choices() -> dict[str, str]:
    lists = (each for table in word_lists("content") for each in table.get("cells", {}).items())
    return {fold(word): meant for meant, words in lists for word in expanded(words)}


def _alias(row: Fields) -> Fields:
    language = row.get("language", "").lower() or None
    return {
        "alias": row["alias"],
        "word": row.get("word"),
        "language": language,
        "place": _place(row, row.get("place")),
    }


def _sight(row: Fields) -> Fields:
    return _common(row, "name", "text", "category", "hours", "minutes", *_SHOWN) | {
        "place": _place(row, row.get("place")),
        "status": _choice(row, "status", ("listed", "featured", "hidden")),
    }


def _stop(row: Fields) -> Fields:
    stop = {"place": _place(row, row["place"])} | {
        name: row[name] for name in ("text", "minutes") if name in row
    }
    return _common(row, "order", *_SHOWN) | {
        "name": row.get("trail"),
        "text": row.get("trail_text"),
        "stop": stop,
    }


def _trails(file: Path, stops: dict[int, Fields]) -> dict[int, Fields]:
    """A row that names no trail is of the one above. What a trail has may stand in any of its rows."""
    trails: dict[str, list[tuple[int, Fields]]] = {}
    name = None
    for line, row in stops.items():
        if not (name := in_language(row.get("name", {}), "en") or name):
            raise WaywordError(
                f"Nothing of {file} was added. Line {line}: Give its trail's name, under trail."
            )
        trails.setdefault(_plain(name), []).append((line, row))
    found = {}
    for lines in trails.values():
        rows = [row for _, row in lines]
        if len({"order" in row for row in rows}) > 1:
            raise WaywordError(
                f"Nothing of {file} was added. Line {lines[0][0]}: Number all its stops, or none."
            )
        trail = {
            key: value for row in reversed(rows) for key, value in row.items() if key not in ("stop", "order")
        }
        found[lines[0][0]] = trail | {
            "stops": [row["stop"] for row in sorted(rows, key=lambda r: r.get("order", 0))]
        }
    return found


def _event(row: Fields) -> Fields:
    """A day and its hour may be in one column or in two. An end at an earlier hour is after midnight."""
    starts, opens = _day_and_hour([row.get(name) for name in _TIMES[:3]])
    ends, closes = _day_and_hour([row.get(name) for name in _TIMES[3:]])
    repeat, until = _choice(row, "repeat", ("daily", "weekly")), row.get("until")
    if not starts:
        raise ValueError("Give the day on which it starts, under starts.")
    if isinstance(until, time):
        raise ValueError("Give a day under until.")
    has_daily_hours = any(isinstance(row.get(name), time) for name in _TIMES) and bool(opens)
    is_overnight = bool(opens and closes and closes <= opens)
    if has_daily_hours and ends and not until and (ends.date() - starts.date()).days > is_overnight:
        repeat, until, ends = repeat or "daily", ends, None  # 1 to 30 June, 10:00 to 18:00
    if closes and not ends:
        ends = starts + timedelta(days=is_overnight and closes != opens)
    return _common(row, "name", "text", "venue", "category", *_SHOWN) | {
        "starts": _written(starts, opens),
        "ends": ends and _written(ends, closes),
        "repeat": repeat,
        "until": until and until.date(),
        "place": _place(row, None),
        "cancelled": _choice(row, "status", ("listed", "cancelled")) == "cancelled",
    }


def _day_and_hour(cells: list[datetime | time | None]) -> tuple[datetime | None, time | None]:
    """A spreadsheet holds a day as its midnight."""
    moments = [cell for cell in cells if isinstance(cell, datetime)]
    moment = max(moments, key=lambda each: each.time() != time(), default=None)
    hours = [cell for cell in cells if isinstance(cell, time)]
    return moment, hours[0] if hours else moment.time() if moment and moment.time() != time() else None


def _written(day: datetime, hour: time | None) -> str:
    return (day.date() if hour is None else datetime.combine(day, hour, day.tzinfo)).isoformat()


def _answer(row: Fields) -> Fields:
    questions = {code: re.split(r"\s*[\n|]\s*", ways) for code, ways in row["question"].items()}
    return _common(row, "link") | {
        "questions": questions,
        "text": row["answer"],
        "place": _place(row, row.get("place")),
    }


_LAYOUTS = {
    "aliases": _Layout(("alias",), ("place", "word", "language", *_WHERE), _alias),
    "sights": _Layout(
        ("name",), ("id", "place", "text", "category", "hours", "minutes", "status", *_WHERE, *_SHOWN), _sight
    ),
    "trails": _Layout(
        ("place",), ("trail", "trail_text", "order", "text", "minutes", *_WHERE, *_SHOWN), _stop
    ),
    "events": _Layout(
        ("name",),
        ("id", "text", "venue", "category", "status", "repeat", "until", *_TIMES, *_WHERE, *_SHOWN),
        _event,
    ),
    "answers": _Layout(("question", "answer"), ("id", "link", "place", *_WHERE), _answer),
}
