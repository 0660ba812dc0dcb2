"""What the operator has added to a city: JSON items by kind and id, and a version that counts the changes."""

from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.live.database import Database

_MIGRATIONS = (
    "CREATE TABLE content (city TEXT, kind TEXT, id TEXT, item TEXT NOT NULL, PRIMARY KEY (city, kind, id))",
    "CREATE TABLE content_versions (city TEXT PRIMARY KEY, version BIGINT NOT NULL)",
    # `jpeg` is in base 64.
    """CREATE TABLE content_pictures (
        city TEXT, id TEXT, added DOUBLE PRECISION NOT NULL, jpeg TEXT NOT NULL, PRIMARY KEY (city, id)
    )""",
    # When each calendar was last tried and last read, and why the last try failed.
    """CREATE TABLE content_checks (
        city TEXT, id TEXT, tried DOUBLE PRECISION, read DOUBLE PRECISION, fault TEXT, PRIMARY KEY (city, id)
    )""",
)


class Check(NamedTuple):
    tried: float
    read: float | None
    fault: str | None


class ContentStore:
    """One city's. Put and remove items only within `changing`."""

    def __init__(self, database: Database, city: str) -> None:
        self._database, self._city = database, city
        database.migrate("content", _MIGRATIONS)

    def version(self) -> int:
        rows = self._database.execute("SELECT version FROM content_versions WHERE city = ?", [self._city])
        return int(rows[0][0]) if rows else 0

    def items(self) -> list[tuple[str, str]]:
        """The kind and the JSON of each."""
        return self._database.execute("SELECT kind, item FROM content WHERE city = ?", [self._city])

    def counts(self) -> dict[str, int]:
        sql = "SELECT kind, count(*) FROM content WHERE city = ? GROUP BY kind"
        return dict(self._database.execute(sql, [self._city]))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keep all of the block's changes or none."""
        with self._database.transaction(f"content {self._city}"):
            yield
            self._database.execute(
                "INSERT INTO content_versions VALUES (?, 1) "
                "ON CONFLICT (city) DO UPDATE SET version = content_versions.version + 1",
                [self._city],
            )

    def put(self, kind: str, id: str, item: str) -> None:
        self._database.execute(
            "INSERT INTO content VALUES (?, ?, ?, ?) "
            "ON CONFLICT (city, kind, id) DO UPDATE SET item = excluded.item",
            [self._city, kind, id, item],
        )

    def remove(self, kind: str, id: str) -> None:
        sql = "DELETE FROM content WHERE city = ? AND kind = ? AND id = ?"
        self._database.execute(sql, [self._city, kind, id])

    def keep_checks(self, kind: str) -> None:
        """Only those of the items of this kind that there are."""
        self._database.execute(
            "DELETE FROM content_checks WHERE city = ? AND id NOT IN "
            "(SELECT id FROM content WHERE city = ? AND kind = ?)",
            [self._city, self._city, kind],
        )

    def picture(self, id: str) -> bytes | None:
        sql = "SELECT jpeg FROM content_pictures WHERE city = ? AND id = ?"
        return next((b64decode(jpeg) for (jpeg,) in self._database.execute(sql, [self._city, id])), None)

    def put_picture(self, id: str, jpeg: bytes, now: float) -> None:
        self._database.execute(
            "INSERT INTO content_pictures VALUES (?, ?, ?, ?) "
            "ON CONFLICT (city, id) DO UPDATE SET added = excluded.added",
            [self._city, id, now, b64encode(jpeg).decode()],
        )

    def erase_pictures(self, before: float, kept: Collection[str | None]) -> None:
        sql = "SELECT id FROM content_pictures WHERE city = ? AND added < ?"
        for (id,) in self._database.execute(sql, [self._city, before]):
            if id not in kept:
                sql = "DELETE FROM content_pictures WHERE city = ? AND id = ? AND added < ?"
                self._database.execute(sql, [self._city, id, before])

    def checks(self) -> dict[str, Check]:
        sql = "SELECT id, tried, read, fault FROM content_checks WHERE city = ?"
        return {id: Check(*rest) for id, *rest in self._database.execute(sql, [self._city])}

    def claim_check(self, id: str, now: float, unless_since: float) -> bool:
        """Of all the workers that find a calendar due, one gets to read it."""
        sql = "UPDATE content_checks SET tried = ? WHERE city = ? AND id = ? AND tried < ? RETURNING 1"
        return bool(self._database.execute(sql, [now, self._city, id, unless_since]))

    def note_check(self, id: str, now: float, fault: str | None) -> None:
        self._database.execute(
            """INSERT INTO content_checks VALUES (?, ?, ?, ?, ?) ON CONFLICT (city, id) DO UPDATE SET
               tried = excluded.tried, fault = excluded.fault,
               read = coalesce(excluded.read, content_checks.read)""",
            [self._city, id, now, None if fault else now, fault],
        )
