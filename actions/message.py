"""The user's message, read out of Rasa's dictionaries. It comes from outside, so all of it is checked."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from actions.commands import Command, Unused
from engine.base.caller import Caller
from engine.base.geo import Place
from engine.language.codes import LANGUAGES, Language
from engine.operations.routes import MAX_ALTERNATIVES
from engine.operations.spots import Moment

MAX_TRANSCRIPTS = 10


def spoken_language(tag: object) -> Language | None:
    """One of our languages for a tag such as `ja` or `zh-TW`."""
    start = str(tag).lower().replace("_", "-").partition("-")[0]
    return next((language for language in LANGUAGES if language == start), None)


class Transcript(BaseModel):
    """One of a speech recogniser's guesses."""

    text: str = Field(max_length=500)
    confidence: float | None = Field(default=None, ge=0, le=1)


class Metadata(BaseModel):
    """What a channel knows beside the text."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="allow")

    lat: float | None = Field(default=None, ge=-90, le=90)
    lon: float | None = Field(default=None, ge=-180, le=180)
    language: Annotated[Language | None, BeforeValidator(spoken_language)] = None
    alternatives: int = Field(default=0, ge=0, le=MAX_ALTERNATIVES)
    evidence: bool = False
    cards: bool = False  # the client draws the alternatives, so the text need not list them
    attaches: bool = False  # the client adds its own link to the trip
    aside: bool = False  # it is answered in `language`, and the conversation stays as it was
    voice: bool = False  # the message was spoken, and the reply will be
    confidence: float | None = Field(default=None, ge=0, le=1)  # the recogniser's, in the message
    heard: list[Transcript] = Field(default=[], max_length=MAX_TRANSCRIPTS)  # its other guesses, best first
    now: Moment | None = None  # when the turn counts as sent; the server takes it only with the token

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.lat is None) != (self.lon is None):
            raise ValueError("give both lat and lon")
        return self

    def position(self, name: str) -> Place | None:
        return None if self.lat is None or self.lon is None else Place(name=name, lat=self.lat, lon=self.lon)


class UserMessage(BaseModel):
    """Rasa's `latest_message`. Its text is only compared with the last reply's buttons.

    `languages` are all that it may be in, likeliest first, also those that we lack. A bare name tells none.
    """

    text: Annotated[str, BeforeValidator(lambda given: given or "")] = ""
    commands: list[Command] = Field(default=[Unused(do="unsure")], min_length=1)
    is_payload: bool = False
    languages: list[str] = []
    language: Language | None = None
    metadata: Annotated[Metadata, BeforeValidator(lambda given: given or {})] = Metadata()
    caller: Caller | None = None
