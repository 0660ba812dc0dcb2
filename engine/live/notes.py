"""Notes as they are stored. They have positions only, so they outlive a rebuild of the city.

A city's notes are those on its map, which keeps apart the cities of one home whatever they are called.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.budget import held
from engine.base.clock import Clock
from engine.base.geo import Place, Plane
from engine.live.database import Database

NEVER = 1e12  # as the end of a note that does not lapse
# A note's band is its row of the map, 111 m high. With the longitude it makes a plain index a spatial one.
_BANDS_PER_DEGREE = 1000
_MOST_STRIPS = 200
_BEYOND_BOUNDS_M = 500

_MIGRATIONS = (
    """CREATE TABLE notes (
        id TEXT PRIMARY KEY, author TEXT NOT NULL, text TEXT NOT NULL,
        lat DOUBLE PRECISION NOT NULL, lon DOUBLE PRECISION NOT NULL,
        status TEXT NOT NULL, kind TEXT NOT NULL, reason TEXT NOT NULL, metres DOUBLE PRECISION,
        created DOUBLE PRECISION NOT NULL, ends DOUBLE PRECISION NOT NULL, decided BIGINT NOT NULL,
        closure TEXT, band BIGINT NOT NULL, voice DOUBLE PRECISION NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX notes_by_place ON notes (status, band, lon, lat, created, ends, id)",
    "CREATE INDEX notes_by_author ON notes (author)",
    "CREATE INDEX notes_by_end ON notes (ends)",
    "CREATE INDEX notes_by_kind ON notes (kind, band, lon)",
    "CREATE INDEX notes_by_decision ON notes (decided, status, band, lon)",
    """CREATE TABLE note_marks (
        mark TEXT, note TEXT, strength DOUBLE PRECISION NOT NULL, PRIMARY KEY (mark, note)
    )""",
    "CREATE INDEX note_marks_by_note ON note_marks (note)",
    "CREATE TABLE note_examples (text TEXT PRIMARY KEY, kind TEXT NOT NULL)",
    "CREATE TABLE note_versions (subject TEXT PRIMARY KEY, version BIGINT NOT NULL)",
    "INSERT INTO note_versions VALUES ('evidence', 0), ('examples', 0)",
    "ALTER TABLE notes ADD COLUMN vetted TEXT NOT NULL DEFAULT 'review'",
    "ALTER TABLE notes ADD COLUMN reports BIGINT NOT NULL DEFAULT 0",
    "UPDATE notes SET vetted = CASE WHEN reason = 'operator_reject' THEN 'review' ELSE status END",
    # Version 0.1.0 published what vetting accepted. Those notes now wait for the operator.
    "DELETE FROM note_marks WHERE note IN (SELECT id FROM notes WHERE decided = 0)",
    "UPDATE notes SET status = 'review', voice = 0 WHERE status = 'accept' AND decided = 0",
    "CREATE TABLE note_refusals (trace TEXT PRIMARY KEY, ends DOUBLE PRECISION NOT NULL)",
    "CREATE TABLE note_lessons (city TEXT, text TEXT, kind TEXT NOT NULL, PRIMARY KEY (city, text))",
    # These name no city, and serve each one until it is given its own.
    "INSERT INTO note_lessons SELECT '', text, kind FROM note_examples",
    "DROP TABLE note_examples",
)


class Note(NamedTuple):
    """`author` is a digest, and is shown to nobody.

    `status` is where it stands: public (accept), waiting (review) or turned down (reject).
    `vetted`, `kind`, `reason` and `metres` are vetting's verdict.
    """

    id: str
    author: str
    text: str
    lat: float
    lon: float
    status: str
    kind: str
    reason: str
    metres: float | None
    created: float
    ends: float = NEVER
    decided: int = 0  # 1 once the operator has given the status
    closure: str | None = None  # the id of the closure that confirmed it
    vetted: str = "review"
    reports: int = 0  # by visitors, since the operator last looked

    @property
    def place(self) -> Place:
        return Place(lat=self.lat, lon=self.lon)


class Area(NamedTuple):
    """A part of the map as a condition in SQL, with its values."""

    sql: str
    values: list[float]

    @classmethod
    def of_box(cls, west: float, south: float, east: float, north: float) -> "Area":
        bands = range(_band(south), _band(north) + 1)
        exact = "lon BETWEEN ? AND ? AND lat BETWEEN ? AND ?", [west, east, south, north]
        if not 0 < len(bands) <= _MOST_STRIPS:
            return cls(*exact)
        return cls(f"band IN ({_blanks(bands)}) AND {exact[0]}", [*bands, *exact[1]])

    @classmethod
    def around(cls, place: Place, radius_m: float) -> "Area":
        across, up = (radius_m / scale for scale in Plane(place.lon, place.lat).scale)
        return cls.of_box(place.lon - across, place.lat - up, place.lon + across, place.lat + up)

    @classmethod
    def beside(cls, line: Floats, radius_m: float) -> list["Area"]:
        """One strip for each band. The line's points must be nearer to each other than the radius."""
        across, up = (radius_m / scale for scale in Plane(*line[0]).scale)
        bands = np.floor((line[:, 1] + np.array([[-up], [up]])) * _BANDS_PER_DEGREE).astype(int).ravel()
        lowest, lons = bands.min(), np.tile(line[:, 0], 2)
        west, east = np.full((2, bands.max() - lowest + 1), [[np.inf], [-np.inf]])
        np.minimum.at(west, bands - lowest, lons - across)
        np.maximum.at(east, bands - lowest, lons + across)
        return [
            cls("band = ? AND lon BETWEEN ? AND ?", [band, *span])
            for band, span in enumerate(zip(west.tolist(), east.tolist(), strict=True), int(lowest))
        ]


_COLUMNS = ", ".join(Note._fields)


# Reported notes may be doing harm, and a blocked way is soon stale. Then come those likeliest to be accepted.
_WAITING = "(status = 'review' OR status = 'accept' AND (reports > 0 OR kind = 'blocked' AND decided = 0))"
_QUEUE_ORDER = "reports DESC, kind <> 'blocked', vetted, created, id"


class NoteStore:
    """One city's notes. Change them only within `changing`. Unless `shown`, none is evidence."""

    def __init__(
        self, database: Database, city: str, bounds: Sequence[float], clock: Clock, *, shown: bool = True
    ) -> None:
        self._database, self._city, self.clock, self.shown = database, city, clock, shown
        margin = _BEYOND_BOUNDS_M / np.array(Plane(bounds[0], (bounds[1] + bounds[3]) / 2).scale)
        west, south, east, north = (np.array(bounds) + np.concatenate((-margin, margin))).tolist()
        self._box: tuple[float, ...] = west, south, east, north
        self.area = Area.of_box(*self._box)
        # The plus signs keep SQLite from preferring this wide range to a query's own.
        self._on_map = f"+lon BETWEEN {west} AND {east} AND +lat BETWEEN {south} AND {north}"
        database.migrate("notes", _MIGRATIONS)

    def covers(self, place: Place) -> bool:
        west, south, east, north = self._box
        return west <= place.lon <= east and south <= place.lat <= north

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One transaction, in which no other worker changes a note. It is on disk when the block ends."""
        with self._database.transaction("notes"):
            yield

    def put(self, note: Note, marks: Mapping[str, float]) -> None:
        """Store a note, in place of any with its id. `marks` are what it says as evidence for scores."""
        row = [*note, _band(note.lat)]
        renewed = ", ".join(f"{column} = excluded.{column}" for column in (*Note._fields[1:], "band"))
        sql = f"INSERT INTO notes ({_COLUMNS}, band) VALUES ({_blanks(row)})"
        self._database.execute(f"{sql} ON CONFLICT (id) DO UPDATE SET {renewed}", row)
        self._mark(note.id, marks)

    def mark_again(self, marks: Callable[[str], Mapping[str, float]]) -> None:
        """Read anew the text of every note that has marks, in any city."""
        sql = "SELECT id, text FROM notes WHERE id IN (SELECT note FROM note_marks)"
        for note_id, text in self._database.execute(sql):
            self._mark(note_id, marks(text))
        self._advance("evidence")

    def _mark(self, note_id: str, marks: Mapping[str, float]) -> None:
        self._database.execute("DELETE FROM note_marks WHERE note = ?", [note_id])
        for mark, strength in marks.items():
            self._database.execute("INSERT INTO note_marks VALUES (?, ?, ?)", [mark, note_id, strength])

    def remove(self, note_id: str) -> None:
        self._database.execute("DELETE FROM note_marks WHERE note = ?", [note_id])
        self._database.execute("DELETE FROM notes WHERE id = ?", [note_id])

    def hand_over(self, author: str, heir: str) -> None:
        self._database.execute("UPDATE notes SET author = ? WHERE author = ?", [heir, author])

    def set_voices(self, voices: Mapping[str, float]) -> None:
        """Weigh notes by id, and tell every worker that the evidence has changed."""
        for note_id, voice in voices.items():
            self._database.execute("UPDATE notes SET voice = ? WHERE id = ?", [voice, note_id])
        self._advance("evidence")

    def scrub(self) -> None:
        self._database.scrub()

    def get(self, note_id: str) -> Note | None:
        return next(iter(self.by_ids([note_id])), None)

    def by_ids(self, ids: Sequence[str]) -> list[Note]:
        """In the order given."""
        found = {note.id: note for note in self._select(f"id IN ({_blanks(ids)})", ids)} if ids else {}
        return [found[id] for id in ids if id in found]

    def of_author(self, author: str) -> list[Note]:
        """Newest first."""
        return self._select("author = ?", [author], "ORDER BY created DESC")

    def confirmed(self) -> list[Note]:
        return self._select("kind = 'blocked' AND closure IS NOT NULL", [])

    def remove_lapsed(self) -> bool:
        """Gives whether any note had lapsed. A turn that sets the clock ahead erases nothing."""
        now = [self.clock.source()]
        self._database.execute("DELETE FROM note_refusals WHERE ends <= ?", now)
        lapsed = self._database.execute("SELECT id FROM notes WHERE ends <= ?", now)
        for (note_id,) in lapsed:
            self.remove(note_id)
        return bool(lapsed)

    def listed(self, area: Area, status: str) -> list[tuple[str, str]]:
        """The id and text of the notes with a status, newest first, or of the "queue", in its order."""
        condition, values = (_WAITING, []) if status == "queue" else ("status = ?", [status])
        order = _QUEUE_ORDER if status == "queue" else "created DESC, id"
        sql = f"""SELECT id, text FROM notes WHERE {condition} AND {area.sql} AND {self._on_map} AND ends > ?
                  AND reason <> 'outside' ORDER BY {order}"""
        return self._database.execute(sql, [*values, *area.values, self.clock()])

    def within(self, area: Area, status: str) -> list[Note]:
        """Oldest first."""
        condition = f"status = ? AND {area.sql} AND reason <> 'outside'"
        return self._select(condition, [status, *area.values], "ORDER BY created")

    def newest(self, area: Area, limit: int) -> list[Note]:
        """Of those that are public. The index alone finds them."""
        sql = f"SELECT id FROM notes WHERE status = 'accept' AND {area.sql} AND {self._on_map} AND ends > ?"
        rows = self._database.execute(
            f"{sql} ORDER BY created DESC LIMIT ?", [*area.values, self.clock(), limit]
        )
        return self.by_ids([id for (id,) in rows])

    def has_accepted(self, area: Area) -> bool:
        sql = f"SELECT 1 FROM notes WHERE status = 'accept' AND {area.sql} LIMIT 1"
        return bool(self._database.execute(sql, area.values))

    def has_unconfirmed(self, kind: str) -> bool:
        sql = "SELECT 1 FROM notes WHERE kind = ? AND status <> 'reject' AND closure IS NULL"
        return bool(self._database.execute(f"{sql} AND {self._on_map} LIMIT 1", [kind]))

    def positions(self, area: Area) -> list[tuple[str, float, float, float]]:
        """The id, longitude, latitude and time of each accepted note. The index alone answers this."""
        sql = f"SELECT id, lon, lat, created FROM notes WHERE status = 'accept' AND {area.sql} AND ends > ?"
        return self._database.execute(sql, [*area.values, self.clock()])

    def of_kind(self, area: Area, kind: str) -> list[Note]:
        """Those that are not rejected, oldest first."""
        found = self._select(f"kind = ? AND {area.sql}", [kind, *area.values], "ORDER BY created")
        return [note for note in found if note.status != "reject"]

    def approved_kinds(self, place: Place, within_m: float) -> set[str]:
        """The kinds of the notes near a point that the operator accepted."""
        area = Area.around(place, within_m)
        sql = f"SELECT DISTINCT kind FROM notes WHERE decided = 1 AND status = 'accept' AND {area.sql}"
        return {kind for (kind,) in self._database.execute(sql, area.values)}

    def version(self, subject: str = "evidence") -> int:
        """A request reads it once, unless it makes a change itself."""
        kept, sql = held(), "SELECT version FROM note_versions WHERE subject = ?"
        if (self, subject) not in kept:
            kept[self, subject] = self._database.execute(sql, [subject])[0][0]
        return int(kept[self, subject])

    def said(self, marks: Sequence[str]) -> tuple[Floats, Floats]:
        """Where the notes that have all these marks are, and their voices; a denial's is below zero."""
        marks = list(dict.fromkeys(marks)) if self.shown else []
        sql = f"""SELECT lon, lat, voice * strength FROM notes JOIN (
                      SELECT note, min(strength) AS strength FROM note_marks WHERE mark IN ({_blanks(marks)})
                      GROUP BY note HAVING count(*) = ?
                  ) AS marked ON note = id WHERE {self._on_map}"""
        rows = np.array(self._database.execute(sql, [*marks, len(marks)]) if marks else []).reshape(-1, 3)
        return rows[:, :2], rows[:, 2]

    def remember_refusal(self, traces: Sequence[str], ends: float) -> None:
        sql = "INSERT INTO note_refusals VALUES (?, ?) ON CONFLICT (trace) DO UPDATE SET ends = excluded.ends"
        for trace in traces:
            self._database.execute(sql, [trace, ends])

    def was_refused(self, trace: str) -> bool:
        sql = "SELECT 1 FROM note_refusals WHERE trace = ? AND ends > ?"
        return bool(self._database.execute(sql, [trace, self.clock()]))

    def examples(self) -> list[tuple[str, str]]:
        sql = "SELECT 1 FROM note_versions WHERE subject = ?"
        owner = self._city if self._database.execute(sql, [f"examples of {self._city}"]) else ""
        return self._database.execute("SELECT text, kind FROM note_lessons WHERE city = ?", [owner])

    def set_examples(self, examples: Mapping[str, str]) -> None:
        with self._database.transaction("notes"):
            self._database.execute("DELETE FROM note_lessons WHERE city = ?", [self._city])
            for example in examples.items():
                self._database.execute("INSERT INTO note_lessons VALUES (?, ?, ?)", [self._city, *example])
            sql = "INSERT INTO note_versions VALUES (?, 0) ON CONFLICT (subject) DO NOTHING"
            self._database.execute(sql, [f"examples of {self._city}"])
            self._advance("examples")

    def _advance(self, subject: str) -> None:
        self._database.execute("UPDATE note_versions SET version = version + 1 WHERE subject = ?", [subject])
        held().pop((self, subject), None)

    def _select(self, condition: str, values: Sequence[Any], order: str = "") -> list[Note]:
        """A note that was pinned off the map is no city's. Its author can reach it from any, to move it."""
        ours = f"({self._on_map} OR reason = 'outside')"
        sql = f"SELECT {_COLUMNS} FROM notes WHERE {condition} AND {ours} AND ends > ? {order}"
        return [Note._make(row) for row in self._database.execute(sql, [*values, self.clock()])]


def _band(lat: float) -> int:
    return math.floor(lat * _BANDS_PER_DEGREE)


def _blanks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
