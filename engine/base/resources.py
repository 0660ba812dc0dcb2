"""Where the shipped data and the user's own state are."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
import yaml

from engine.base.settings import settings


def shipped(*parts: str) -> Path:
    """A path such as `data/modes.yml` or `config.yml`, in a checkout or an installed wheel."""
    root = Path(__file__).parents[2]
    installed = root / "wayword_files"
    return (installed if installed.is_dir() else root).joinpath(*parts)


def read_typed_yaml(path: Path, loader: Any = yaml.CSafeLoader) -> Any:
    """An operator's file. Text that is pasted from a page has hard spaces, which YAML takes for letters."""
    return yaml.load(path.read_bytes().replace("\xa0".encode(), b" "), Loader=loader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def cache() -> Path:
    """The folder for what is made from shipped data alone, which all homes of one user share.

    A service's user may have no such folder, and then it is in the home.
    """
    folder = platformdirs.user_cache_path("wayword", appauthor=False)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else home() / "cache"


def home() -> Path:
    """The folder for live state and the built demo city; only its owner can read it."""
    folder = settings.home or platformdirs.user_data_path("wayword", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
