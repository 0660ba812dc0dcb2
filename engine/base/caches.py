"""Folders in the cache that are slow to make, and are named for what they are made of."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from engine.base.resources import cache

UNUSED_S = 7 * 86_400


def made_once(kind: str, made_of: bytes, make: Callable[[Path], object]) -> Path:
    """`make` fills an empty folder. Others of the kind that nobody has asked for in a week are removed.

    Open its files at once. A process that has them open or mapped keeps them, even after that.
    """
    folder = cache()
    folder.mkdir(parents=True, exist_ok=True)
    ready = folder / f"{kind}-{hashlib.sha256(made_of).hexdigest()[:16]}"
    with FileLock(folder / f"{kind}.lock"):
        if not ready.exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                (draft := Path(scratch, kind)).mkdir()
                make(draft)
                draft.replace(ready)
        os.utime(ready)
        for other in list(folder.glob(f"{kind}-{'[0-9a-f]' * 16}")):
            if other.stat().st_mtime < ready.stat().st_mtime - UNUSED_S:
                with tempfile.TemporaryDirectory(
                    dir=folder
                ) as scratch:  # so no half of it is taken for ready
                    other.replace(Path(scratch, kind))
    return ready
