"""The database of live state, shared by all workers.

Each subject brings its own tables, as a list of migrations. Keep its SQL to what SQLite and PostgreSQL
share: TEXT, BIGINT and DOUBLE PRECISION columns, `?` parameters, ON CONFLICT and RETURNING.
"""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from engine.errors import WaywordError
from engine.resources import home

BUSY_TIMEOUT_S = 30


class Database:
    """One connection, for any number of threads. Open it in the process that uses it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "live.sqlite"
        self._lock = threading.RLock()
        self._flushing = True
        try:
            self.path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.path, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
            )
            # SQLite does not wait its turn for a change of journal mode, and workers start together.
            with FileLock(f"{self.path}.lock"):
                self._connection.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
                )
            self.execute("CREATE TABLE IF NOT EXISTS versions (subject TEXT PRIMARY KEY, version BIGINT)")
        except sqlite3.DatabaseError as error:
            raise WaywordError(
                f"The live state in {self.path} cannot be opened ({error}). Restore it, or move it away."
            ) from error

    def migrate(self, subject: str, migrations: Sequence[str]) -> None:
        """Run those of a subject's statements that have not run here. Only ever append to the list."""
        with self.transaction():
            rows = self.execute("SELECT version FROM versions WHERE subject = ?", [subject])
            done = rows[0][0] if rows else 0
            if done > len(migrations):
                raise WaywordError(f"A newer Wayword wrote the {subject} in {self.path}. Upgrade Wayword.")
            for version, statement in enumerate(migrations[done:], done + 1):
                self.execute(statement)
                self.execute(
                    "INSERT INTO versions VALUES (?, ?) "
                    "ON CONFLICT (subject) DO UPDATE SET version = excluded.version",
                    [subject, version],
                )

    def execute(self, sql: str, parameters: Sequence[Any] = (), *, flush: bool = True) -> list[Any]:
        """Run one statement and give its rows. Outside a transaction, a change is on disk when this returns.

        Without `flush` it is quicker, and the change outlives a killed process but maybe not a power cut.
        """
        with self._lock:
            self._set_flushing(flush)
            return self._connection.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all of the block's changes or none. Other writers wait for it."""
        with self._lock:
            self.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def scrub(self) -> None:
        """Remove the copies of deleted rows that the write-ahead log still holds."""
        self.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _set_flushing(self, flush: bool) -> None:
        if flush != self._flushing and not self._connection.in_transaction:
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
            self._flushing = flush
