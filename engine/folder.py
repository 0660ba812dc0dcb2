"""A built city on disk: memory-mapped arrays and one SQLite file.

Each build writes a numbered subfolder, then replaces `city.json`, which names it. So a reader sees
the old city or the new one, never a mixture.
"""

import json
import shutil
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from filelock import FileLock

from engine.errors import WaywordError

FORMAT = 1
MANIFEST = "city.json"
LOCK = ".lock"

Arrays = TypeVar("Arrays", bound=NamedTuple)


class CityFolder:
    """One build's files. `facts` holds small JSON values, by subject."""

    def __init__(self, path: Path, facts: dict[str, Any], database: sqlite3.Connection) -> None:
        self.path = path
        self.facts = facts
        self._database = database
        self._lock = threading.Lock()

    def save(self, group: str, arrays: NamedTuple) -> None:
        for name, array in arrays._asdict().items():
            np.save(self.path / f"{group}.{name}.npy", np.ascontiguousarray(array))

    def load(self, group: str, kind: type[Arrays]) -> Arrays:
        # Copy-on-write shares pages between workers, and to numba it is the type that the build compiled for.
        with _damage_reported(self.path.parent):
            files = (self.path / f"{group}.{name}.npy" for name in kind._fields)
            return kind._make(np.asarray(np.load(file, mmap_mode="c")) for file in files)

    def create_table(self, schema: str, insert: str, rows: Iterable[Sequence[Any]]) -> None:
        """Run the statements of `schema`, then `insert` for each row."""
        self._database.executescript(schema)
        self._database.executemany(insert, rows)

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._lock:
            return self._database.execute(sql, parameters).fetchall()


def is_city(directory: Path) -> bool:
    return (directory / MANIFEST).is_file()


def open_folder(directory: Path) -> CityFolder:
    if not is_city(directory):
        raise WaywordError(f"{directory} is not a city. Make one with `wayword build DIR --osm FILE`.")
    with _damage_reported(directory):
        manifest = json.loads((directory / MANIFEST).read_bytes())
        if manifest["format"] != FORMAT:
            raise WaywordError(
                f"{directory} has city format {manifest['format']}, and this Wayword reads {FORMAT}. "
                "Upgrade Wayword, or build the city again."
            )
        path = directory / f"build-{manifest['build']}"
        address = f"{(path / 'city.sqlite').resolve().as_uri()}?mode=ro&immutable=1"
        database = sqlite3.connect(address, uri=True, check_same_thread=False)
        database.execute("SELECT count(*) FROM sqlite_master")
        return CityFolder(path, manifest["facts"], database)


@contextmanager
def new_folder(directory: Path) -> Iterator[CityFolder]:
    """An empty build, which becomes the city in `directory` if the block ends without an error."""
    directory.mkdir(parents=True, exist_ok=True)
    if not is_city(directory) and not (directory / LOCK).exists() and any(directory.iterdir()):
        raise WaywordError(f"{directory} holds other files. Name a new or empty folder for the city.")
    with FileLock(directory / LOCK):
        earlier = {int(path.name[6:]): path for path in directory.glob("build-*") if path.name[6:].isdigit()}
        number = max(earlier, default=0) + 1
        path = directory / f"build-{number}"
        path.mkdir()
        database = sqlite3.connect(path / "city.sqlite", check_same_thread=False)
        try:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            folder = CityFolder(path, {}, database)
            yield folder
            database.commit()
            manifest = {"format": FORMAT, "build": number, "facts": folder.facts}
            (path / MANIFEST).write_text(json.dumps(manifest, indent=1, sort_keys=True))
        except BaseException:
            shutil.rmtree(path, ignore_errors=True)
            raise
        finally:
            database.close()
        (path / MANIFEST).replace(directory / MANIFEST)
        for old in earlier.values():
            shutil.rmtree(old, ignore_errors=True)


@contextmanager
def _damage_reported(directory: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, KeyError, TypeError, sqlite3.Error) as error:
        raise WaywordError(f"The city in {directory} is damaged ({error}). Build it again.") from error
