"""One build of a city on disk: memory-mapped arrays and one SQLite file."""

import filecmp
import math
import mmap
import os
import shutil
import sqlite3
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from copy import deepcopy
from functools import lru_cache
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from engine.base.errors import WaywordError
from engine.storage.manifest import (
    DATABASE,
    builds,
    damage_reported,
    hold,
    is_city,
    publish,
    read_manifest,
    remove_if_unused,
)

if TYPE_CHECKING:
    from sqlite_utils.db import Table

LOCK = ".lock"
_BATCH = 500  # rows
_TWINS = "twins"  # among the facts

Arrays = TypeVar("Arrays", bound=NamedTuple)


class CityFolder:
    """One build's files. `facts` holds small JSON values, by subject."""

    def __init__(
        self, path: Path, facts: dict[str, Any], database: sqlite3.Connection, like: "CityFolder | None"
    ) -> None:
        self.path = path
        self.directory: Path = like.directory if like else path.parent  # as the operator knows the city
        self._like = like  # kept open, so that the files which this build links to are not removed
        self.facts = facts
        self._database = database
        self._lock = threading.Lock()

    def save(self, group: str, arrays: NamedTuple) -> None:
        for name, array in arrays._asdict().items():
            file = self.path / f"{group}.{name}.npy"
            file.unlink(missing_ok=True)  # never write through a link to another build
            np.save(file, np.ascontiguousarray(array))

    def load(self, group: str, kind: type[Arrays]) -> Arrays:
        return kind._make(self.array(group, name) for name in kind._fields)

    def array(self, group: str, name: str) -> NDArray[Any]:
        # Copy-on-write shares pages between workers, and to numba it is the type that the build compiled for.
        with damage_reported(self.directory):
            return _mapped(self.file(f"{group}.{name}.npy"))

    def file(self, name: str) -> Path:
        """Of arrays that are the same, one is kept."""
        stored: str = self.facts.get(_TWINS, {}).get(name, name)
        return self.path / stored

    def create_table(
        self,
        name: str,
        columns: Mapping[str, type],
        rows: Iterable[Sequence[Any]],
        *,
        key: str | tuple[str, ...] | None = None,
        index: str | None = None,
    ) -> None:
        """A table in place of any of that name. Of rows with the same `key`, the first is kept."""
        table = self._table(name).create(dict(columns), pk=key, replace=True)
        table.insert_all(chain([list(columns)], rows), ignore=True, batch_size=_BATCH)
        if index:
            table.create_index([index])

    def create_rtree(self, name: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """The columns are an id, the two ends of each dimension, and any others, marked with a +."""
        self.query(f"CREATE VIRTUAL TABLE {name} USING rtree({', '.join(columns)})")
        self._table(name).insert_all(chain([[each.lstrip("+") for each in columns]], rows), batch_size=_BATCH)

    def has_table(self, name: str) -> bool:
        return bool(self.query("SELECT 1 FROM sqlite_master WHERE name = ?", [name]))

    def _table(self, name: str) -> "Table":
        from sqlite_utils import Database

        return Database(self._database, execute_plugins=False).table(name)

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._lock:
            return self._database.execute(sql, parameters).fetchall()


def _mapped(file: Path) -> NDArray[Any]:
    """As `np.load` with mode "c", in a fifth of the time: a city has hundreds of arrays, and few shapes."""
    with file.open("rb", buffering=0) as opened:
        mapping = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_COPY)
    start = 10 + int.from_bytes(mapping[8:10], "little")
    shape, dtype = _shape_and_type(mapping[:start])
    return np.frombuffer(mapping, dtype, math.prod(shape), start).reshape(shape)


@lru_cache(maxsize=1024)
def _shape_and_type(header: bytes) -> tuple[tuple[int, ...], np.dtype[Any]]:
    np.lib.format.read_magic(stream := BytesIO(header))
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    return shape, dtype


def _remove_twins(build: Path) -> dict[str, str]:
    """Of files that are the same, keep the first. Returns its name for each of the others."""
    by_size: defaultdict[int, list[Path]] = defaultdict(list)
    twins = {}
    for file in sorted(build.glob("*.npy")):
        kept = by_size[file.stat().st_size]
        if twin := next((each for each in kept if filecmp.cmp(each, file, shallow=False)), None):
            twins[file.name] = twin.name
            file.unlink()
        else:
            kept.append(file)
    return twins


def open_folder(directory: Path, *, like: CityFolder | None = None) -> CityFolder:
    """The current build in `directory`. `like` is the build that it was copied from, if any."""
    path, facts, _ = read_manifest(directory)
    with damage_reported(directory):
        held = hold(path)
        address = f"{(path / DATABASE).resolve().as_uri()}?mode=ro&immutable=1"
        folder = CityFolder(path, facts, sqlite3.connect(address, uri=True, check_same_thread=False), like)
        weakref.finalize(folder, os.close, held)
        folder.query("SELECT count(*) FROM sqlite_master")
        return folder


@contextmanager
def new_folder(directory: Path, *, like: CityFolder | None = None) -> Iterator[CityFolder]:
    """A build, empty or a copy of `like`, that becomes the city in `directory` if the block ends well."""
    directory.mkdir(parents=True, exist_ok=True)
    if not is_city(directory) and not (directory / LOCK).exists() and any(directory.iterdir()):
        raise WaywordError(f"{directory} holds other files. Name a new or empty folder for the city.")
    (directory / LOCK).touch()
    with FileLock(directory / LOCK):
        number = max(builds(directory).values(), default=0) + 1
        path = directory / f"build-{number}"
        path.mkdir()
        try:
            if like:
                shutil.copyfile(like.path / DATABASE, path / DATABASE)
                for name in (*(file.name for file in like.path.glob("*.npy")), *like.facts.get(_TWINS, ())):
                    (path / name).symlink_to(like.file(name).resolve())
            with closing(sqlite3.connect(path / DATABASE, check_same_thread=False)) as database:
                database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                folder = CityFolder(path, deepcopy(like.facts) if like else {}, database, like)
                folder.facts.pop(_TWINS, None)
                yield folder
                database.commit()
                folder.facts[_TWINS] = _remove_twins(path)
        except BaseException:
            shutil.rmtree(path, ignore_errors=True)
            raise
        publish(path, folder.facts)
        for build in builds(directory):
            remove_if_unused(build)
