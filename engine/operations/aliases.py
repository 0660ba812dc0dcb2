"""The operator's other names for places, and other words for wishes and kinds of place."""

from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from engine.base.errors import WaywordError
from engine.city.live import LiveCity
from engine.content.items import Alias
from engine.finding.recognising import names_a_kind
from engine.language.codes import Language
from engine.operations.content_sites import id_for, site_of
from engine.operations.places import NamedPlace
from engine.operations.registry import operation
from engine.places.phrases import read_phrase
from engine.places.words import key_of
from engine.routing.trip import Word
from engine.scoring.qualities import find_quality
from engine.spots.kinds import kinds_named


class AliasRequest(BaseModel):
    """Give the `place` that the alias names, or the known `word` that it means: a wish or a kind of place."""

    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"alias": "the big library", "place": "Oodi"}]}
    )

    alias: Word
    place: NamedPlace | None = None
    word: Word | None = None
    language: Language | None = None

    @model_validator(mode="after")
    def _means_one_thing(self) -> Self:
        if (self.place is None) == (self.word is None):
            raise ValueError("give either the place that the alias names or the word that it means")
        if not key_of(self.alias):
            raise ValueError("an alias needs letters or digits")
        return self


@operation("POST /api/content/aliases", token=True, status=201)
def add_alias(city: LiveCity, request: AliasRequest) -> Alias:
    """Give a place another name, or make an unknown word mean a known one."""
    return city.content.add(alias_of(city, request))


def alias_of(city: LiveCity, request: AliasRequest) -> Alias:
    alias, word, site = request.alias, request.word, request.place and site_of(city, request.place)
    if word and _is_known(alias):
        raise WaywordError(f"{alias!r} already means a wish or a kind of place, so it needs no alias.")
    if word and not (_is_known(word) or kinds_named(word)):
        raise WaywordError(
            f"{word!r} is no wish or kind of place that Wayword knows. Give one such as quiet or pharmacy."
        )
    if site and read_phrase("here", alias) is not None:
        raise WaywordError(f"{alias!r} means the visitor's own position. Choose another alias.")
    return Alias(
        id=id_for(key_of(alias), request.language, bool(word)),
        alias=alias,
        language=request.language,
        place=site.model_copy(update={"name": site.name or alias}) if site else None,
        word=word,
    )


def _is_known(word: str) -> bool:
    return bool(find_quality(word)) or names_a_kind(word)


def in_known_words(city: LiveCity, text: str, *, whole: bool = False) -> str:
    """With each of the operator's aliases of a wish or a kind of place replaced by its word."""
    return city.content.now().in_known_words(text, whole=whole)
