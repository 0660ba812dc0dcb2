"""Which build is a city's current one.

Each build writes a subfolder, then replaces `city.json`, which names it and has its files' checksums. So a
reader sees the old city or the new one, never a mixture. An old build is removed once nobody reads it.

The subfolder is named for its number and its content, so that a city from elsewhere can be copied over one
that is being served.
"""

import fcntl
import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Error as SqliteError
from typing import Any, NamedTuple

from engine.base.errors import WaywordError

FORMAT = 2
MANIFEST = "city.json"
DATABASE = "city.sqlite"
_BUILD = re.compile(r"build-(\d+)(-[0-9a-f]{8})?")


class Manifest(NamedTuple):
    path: Path
    facts: dict[str, Any]
    sums: dict[str, str]  # by file name; format 1 has none


def is_city(directory: Path) -> bool:
    return (directory / MANIFEST).is_file()


def builds(directory: Path) -> dict[Path, int]:
    """Each build's folder, finished or not, and its number."""
    return {path: int(named[1]) for path in directory.iterdir() if (named := _BUILD.fullmatch(path.name))}


def read_manifest(directory: Path) -> Manifest:
    if not is_city(directory):
        raise WaywordError(f"{directory} is not a city. Make one with `wayword build DIR --osm FILE`.")
    with damage_reported(directory):
        written = json.loads((directory / MANIFEST).read_bytes())
        if written["format"] > FORMAT:
            raise WaywordError(
                f"{directory} has city format {written['format']}, and this Wayword reads up to {FORMAT}. "
                "Upgrade Wayword, or build the city again."
            )
        return Manifest(directory / f"build-{written['build']}", written["facts"], written.get("sums", {}))


def publish(draft: Path, facts: dict[str, Any]) -> None:
    """Make a finished build the current one. Its files reach the disk before the manifest does."""
    sums = {file.name: checksum(file) for file in sorted(draft.iterdir())}
    name = f"{draft.name}-{zlib.crc32(json.dumps(sums).encode()):08x}"
    written = {"format": FORMAT, "build": name.removeprefix("build-"), "facts": facts, "sums": sums}
    (draft / MANIFEST).write_text(json.dumps(written, indent=1, sort_keys=True))
    for file in draft.iterdir():
        with file.open("rb") as opened:
            os.fsync(opened.fileno())
    (draft.rename(draft.with_name(name)) / MANIFEST).replace(draft.parent / MANIFEST)


def checksum(file: Path) -> str:
    total = 0
    with file.open("rb") as opened:
        while block := opened.read(1 << 20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"


def hold(build: Path) -> int:
    """Keep a build from being removed, until the returned descriptor is closed."""
    descriptor = os.open(build, os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_SH)
    return descriptor


def remove_if_unused(build: Path) -> None:
    """Unless it is the current one, or somebody holds it."""
    if build != read_manifest(build.parent).path and build.exists():
        with suppress(BlockingIOError), unheld(build):
            shutil.rmtree(build, ignore_errors=True)


@contextmanager
def unheld(build: Path) -> Iterator[None]:
    """Keep others from holding a build. Raises BlockingIOError if somebody does."""
    descriptor = os.open(build, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def damage_reported(directory: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, KeyError, TypeError, SqliteError) as error:
        raise WaywordError(
            f"The city in {directory} is damaged ({error}). Build or copy it again."
        ) from error
