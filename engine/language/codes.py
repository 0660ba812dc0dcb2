"""The languages that Wayword speaks: the folders of data/languages/ that have a language.yml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from engine.base.errors import WaywordError
from engine.base.resources import read_yaml, shipped


@dataclass(frozen=True, kw_only=True)
class Facts:
    """A language.yml."""

    name: str  # in the language itself
    called: Sequence[str] = ()  # what a request for it may call it, in any language
    rank: int = 99  # its place in menus, and so its key on the phone
    locale: str | None = None  # for plurals, dates, units and lists, if not the code alone
    script: str = "Latin"
    spaces: bool = True  # between words
    joins_with_and: bool = True  # false if its "and" joins only nouns, so that lists take commas alone
    capital_nouns: bool = False
    has_cases: bool = False  # a visitor's noun may have an ending that does not fit a reply
    first_day: str = "1"  # of a month, in a date
    # Words of a phrase that change before some values: [as written, the value's start as a pattern, as said].
    joints: Sequence[Sequence[str]] = ()
    noun_first: bool = False  # before its adjective
    borrowed: bool = False  # its words turn up in any text, as "piazza" does, so they count when in doubt
    name_tags: Sequence[str] = ()  # of the map, tried after name:CODE
    time_zones: Sequence[str] = ()  # a city in one of them gets this edition of Wikipedia
    schema_locales: Sequence[str] = ()  # of the OpenStreetMap tagging schema
    spoken_amounts: Mapping[str, str] = field(default_factory=dict)  # in place of those that voices misread
    speech: str  # the tag for a browser's recogniser and voice
    phone: Mapping[str, str]  # Twilio's `recogniser`, and the `language` and `voice` that it speaks with


def read_facts(file: Path) -> Facts:
    try:
        return Facts(**read_yaml(file))
    except TypeError as error:
        raise WaywordError(
            f"{file} has a field too few or too many: {str(error).partition(') ')[2]}."
        ) from None


_FOUND = {file.parent.name: read_facts(file) for file in shipped("data", "languages").glob("*/language.yml")}
FACTS = dict(sorted(_FOUND.items(), key=lambda found: (found[1].rank, found[0])))
LANGUAGES = tuple(FACTS)

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]  # so that pydantic checks it, and OpenAPI lists the codes
