"""Notes as files for the operator. No export says who wrote what."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime, tzinfo
from typing import Literal

import orjson

from engine.live.notes import Note
from engine.tables import plain_cell

Format = Literal["geojson", "csv"]
CONTENT_TYPES: dict[Format, str] = {"geojson": "application/geo+json", "csv": "text/csv; charset=utf-8"}
_COLUMNS = ("id", "lat", "lon", "time", "verdict", "category", "reason", "moderated", "text")


def export(notes: Iterable[Note], format: Format, timezone: tzinfo) -> bytes:
    rows = (_row(note, timezone) for note in notes)
    if format == "geojson":
        return orjson.dumps({"type": "FeatureCollection", "features": [_feature(row) for row in rows]})
    text = io.StringIO()
    csv.writer(text).writerow(_COLUMNS)
    # Quotes keep a text in its cell where a spreadsheet splits at semicolons or tabs too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(plain_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads Japanese.


def _row(note: Note, timezone: tzinfo) -> tuple[object, ...]:
    time = datetime.fromtimestamp(note.created, timezone).isoformat(timespec="seconds")
    return (
        note.id,
        note.lat,
        note.lon,
        time,
        note.status,
        note.kind,
        note.reason,
        bool(note.decided),
        note.text,
    )


def _feature(row: tuple[object, ...]) -> dict[str, object]:
    properties = dict(zip(_COLUMNS, row, strict=True))
    geometry = {"type": "Point", "coordinates": [properties.pop("lon"), properties.pop("lat")]}
    return {"type": "Feature", "geometry": geometry, "properties": properties}
