"""What browsers may load, by its path under /widget/."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import orjson

from engine.base.resources import shipped
from engine.language.codes import FACTS, Language
from engine.language.folders import read_language
from engine.language.wording import wording

ROOT = Path(__file__).parent
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class File(NamedTuple):
    content_type: str
    gzipped: bytes
    etag: str


def file_at(path: str) -> File | None:
    return _load(path) if path in _readers() else None


def view_names() -> list[str]:
    return sorted(path.stem for path in ROOT.glob("views/*.js"))


@cache
def strings() -> dict[Language, dict[str, str]]:
    """Each language's widget.yml over the English one. A form other than `other` has the key KEY.FORM."""
    found = {}
    for code, facts in FACTS.items():
        table = {
            "page.own_name": facts.name,
            "page.speech_locale": facts.speech,
            "page.space": wording(code).space,
            "page.here": wording(code)("place.here"),
        }
        for key, phrase in (read_language("en", "widget") | read_language(code, "widget")).items():
            forms = phrase if isinstance(phrase, dict) else {"other": phrase}
            table |= {key if form == "other" else f"{key}.{form}": text for form, text in forms.items()}
        found[code] = table
    return found


@lru_cache(4)
def embed_script_in(fill: str, on_fill: str) -> File:
    """With a button of these colours."""
    return _file("embed.js", _embed_script().replace(b'["#0a7560", "#fff"]', orjson.dumps([fill, on_fill])))


@cache
def _load(path: str) -> File:
    return _file(path, _readers()[path]())


def _file(path: str, content: bytes) -> File:
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return File(_TYPES[Path(path).suffix], gzip.compress(content, 6), etag)


@cache
def _readers() -> dict[str, Callable[[], bytes]]:
    readers: dict[str, Callable[[], bytes]] = {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes
        for prefix, folder in (("", ROOT), ("vendor/", shipped("data", "vendor")))
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
    return readers | {
        "widget.css": partial(_joined, "styles/*.css", "views/*.css"),
        "operator.css": partial(_joined, "operator/styles/*.css"),
        "embed.js": _embed_script,
    }


def _joined(*patterns: str) -> bytes:
    return b"\n".join(path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern)))


def _embed_script() -> bytes:
    """With its few strings inside, since the host page's policy may forbid it to fetch them."""
    labels = {
        language: {
            key.removeprefix("embed."): text for key, text in table.items() if key.startswith("embed.")
        }
        for language, table in strings().items()
    }
    return (ROOT / "embed.js").read_bytes().replace(b"{ /* labels */ }", orjson.dumps(labels))
