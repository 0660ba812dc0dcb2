"""What a language's folder lacks or has wrong, measured against the English one."""

import re
import string
from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

import yaml
from babel import Locale, UnknownLocaleError

from engine.base.errors import WaywordError
from engine.base.resources import read_yaml, shipped
from engine.language.codes import read_facts
from engine.language.folders import language_files, read_language
from engine.language.wording import own_phrases

_OPTIONAL = ("inflection.yml",)
_WITH_EVERY_KEY = ("qualities", "categories")
_PLURALS = ("zero", "one", "two", "few", "many")
_KEY = re.compile(r"^([\w.]+):", re.MULTILINE)

Tables = dict[str, dict[str, Any]]  # by their path in the folder


def language_folders() -> list[Path]:
    return sorted(file.parent for file in shipped("data", "languages").glob("*/language.yml"))


def faults_of(folder: Path) -> list[str]:
    """Each starts with the file that it is in. The folder's name is the language's code."""
    tables, faults = _read(folder)
    needed = (file.name for file in language_files("en", "*.yml") if file.name not in _OPTIONAL)
    faults += [f"{name}: the file is missing." for name in needed if not (folder / name).is_file()]
    if not any(folder.glob("examples/*.txt")):
        faults.append("examples/: there is no .txt file, so few messages will be understood.")
    plurals: Container[str] = _PLURALS
    try:
        plurals = _plurals(folder) if "language.yml" in tables else plurals
    except WaywordError as error:
        faults.append(f"language.yml: {error}")
    for name in _WITH_EVERY_KEY:
        if (table := tables.get(f"{name}.yml")) is not None:
            faults += [
                f"{name}.yml: {key} has no words." for key in read_language("en", name) if not table.get(key)
            ]
    wording = {name: table for name, table in tables.items() if name.startswith("wording/")}
    faults += _of_phrases(folder, wording, own_phrases("en"), plurals, "wording/")
    if "widget.yml" in tables:
        widget = {"widget.yml": tables["widget.yml"]}
        faults += _of_phrases(folder, widget, read_language("en", "widget"), plurals, "widget.yml")
    return faults


def blanks(text: str) -> set[str]:
    """Raises ValueError for a brace that is not closed."""
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def _read(folder: Path) -> tuple[Tables, list[str]]:
    tables, faults = {}, []
    for file in sorted((*folder.glob("*.yml"), *folder.glob("wording/*.yml"))):
        name = file.relative_to(folder).as_posix()
        try:
            table = read_yaml(file) or {}
        except yaml.YAMLError as error:
            faults.append(f"{name}: it is no YAML in UTF-8: {' '.join(str(error).split())}")
            continue
        if isinstance(table, dict):
            tables[name] = table
        else:
            faults.append(f"{name}: it must have a `key: value` on each line.")
    return tables, faults


def _plurals(folder: Path) -> Container[str]:
    code = read_facts(folder / "language.yml").locale or folder.resolve().name
    try:
        return Locale.parse(code, sep="-").plural_form.tags
    except (UnknownLocaleError, ValueError):
        raise WaywordError(
            f"{code!r} is no language that Babel knows. Name the folder by its code, or give a `locale`."
        ) from None


def _of_phrases(
    folder: Path, tables: Tables, english: dict[str, Any], plurals: Container[str], where: str
) -> Iterator[str]:
    written = (
        key for name in tables for key in _KEY.findall((folder / name).read_text("utf-8-sig", "replace"))
    )
    yield from (f"{where}: {key} is written {n} times." for key, n in Counter(written).items() if n > 1)
    own = {key for table in tables.values() for key in table}
    yield from (f"{where}: {key} is missing, so it is said in English." for key in english if key not in own)
    for name, table in tables.items():
        for key, phrase in table.items():
            wrongs = (
                _of_phrase(phrase, english[key], plurals) if key in english else ["is no phrase of Wayword's"]
            )
            yield from (f"{name}: {key} {wrong}." for wrong in wrongs)


def _of_phrase(phrase: Any, english: Any, plurals: Container[str]) -> Iterator[str]:
    forms, model = (each if isinstance(each, dict) else {"other": each} for each in (phrase, english))
    needed = blanks(model["other"])
    if "other" not in forms:
        yield "lacks the form `other`"
    for form, text in forms.items():
        if form != "other" and form not in plurals and not re.fullmatch(r"=\d+", str(form)):
            yield f"has the form `{form}`, which this language's plurals lack"
        if text is not None and not isinstance(text, str):
            yield "is no text. Put it in quotes"
        elif not (text or "").strip() and (text is None or model["other"].strip()):
            yield "is empty"
        else:
            yield from _of_blanks(str(text), needed, needs_all=form == "other")


def _of_blanks(text: str, needed: set[str], *, needs_all: bool) -> Iterator[str]:
    try:
        own = blanks(text)
    except ValueError:
        yield "has a brace without its pair"
        return
    yield from (f"has {{{name}}}, which nothing fills" for name in sorted(own - needed))
    yield from (f"lacks {{{name}}}" for name in sorted(needed - own) if needs_all)
