"""The word lists of each language's transit.yml, with the operator's additions."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import get_args

import yaml
from pydantic import TypeAdapter, ValidationError

from engine.base.errors import WaywordError
from engine.base.resources import read_typed_yaml
from engine.language.codes import Language
from engine.language.folders import read_languages
from engine.text.negation import JOINTS, negation_lists
from engine.transit.messages.cues import Cues
from engine.transit.messages.events import CAUSES, EFFECTS
from engine.transit.timetable.catalogue import Vehicle

Lists = dict[str, dict[str, str | dict[str, str]]]  # by section, kind and perhaps value
_Row = tuple[str, Language | None, tuple[str, str]]

_LISTS = TypeAdapter(Lists, config={"coerce_numbers_to_str": True})
_NEGATING = ("not", "not_after", *JOINTS)
_VALUES = dict.fromkeys(("effect", "weak", "negated"), EFFECTS) | {
    "cause": CAUSES,
    "vehicle": get_args(Vehicle),
    "vehicles": get_args(Vehicle),
    "after_number": (*get_args(Vehicle), "any"),
}


class Vocabulary:
    """Each section is searched apart, so a word may serve once in each. The operator's `own` file wins."""

    def __init__(self, own: Path | None = None) -> None:
        self._files: dict[Language | None, Lists] = {
            language: _LISTS.validate_python(lists) for language, lists in read_languages("transit").items()
        }
        if own and own.exists():
            self._files = {None: self._checked(own), **self._files}

    @cached_property
    def happenings(self) -> Cues:
        return Cues([*self._rows("happenings"), *_negations(*_NEGATING)])

    @cached_property
    def things(self) -> Cues:
        return Cues(self._rows("things"))

    @cached_property
    def goals(self) -> Cues:
        return Cues(self._rows("goals"))

    @cached_property
    def feelings(self) -> Cues:
        return Cues([*self._rows("feelings"), *_negations(*_NEGATING, "hardly")])

    @cached_property
    def topics(self) -> Cues:
        return Cues(self._rows("topics"))

    def _rows(self, section: str) -> Iterator[_Row]:
        for language, lists in self._files.items():
            for kind, listed in lists.get(section, {}).items():
                for value, phrases in ({"": listed} if isinstance(listed, str) else listed).items():
                    yield phrases, language, (kind, value)

    def _checked(self, file: Path) -> Lists:
        lists = _read(file)
        for section, kinds in lists.items():
            known = {kind for each in self._files.values() for kind in each.get(section, ())}
            for kind, listed in kinds.items():
                if not known or (section != "topics" and kind not in {*known, *_NEGATING, "line"}):
                    raise WaywordError(f"{file}: there is no list {section}: {kind}. See docs/transit.md.")
                values = [""] if isinstance(listed, str) else listed
                if kind in _VALUES and not set(values) <= set(_VALUES[kind]):
                    raise WaywordError(f"{file}: {kind} takes lists named {', '.join(_VALUES[kind])}.")
        return lists


def _negations(*kinds: str) -> list[_Row]:
    return [(phrases, None, (kind, "")) for phrases, kind in negation_lists() if kind in kinds]


def _read(file: Path) -> Lists:
    try:
        return _LISTS.validate_python(read_typed_yaml(file) or {})
    except yaml.YAMLError as error:
        raise WaywordError(f"{file} cannot be read: {error}") from error
    except ValidationError as error:
        where = ": ".join(map(str, error.errors()[0]["loc"][:2]))
        raise WaywordError(f"{file}: {where} must hold phrases with commas between them.") from error
