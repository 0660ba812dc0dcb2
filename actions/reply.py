"""A reply while it is being worded."""

from typing import Literal

from actions.commands import Command
from actions.payloads import Button, Payload, Talk
from actions.speech import spoken_wording
from engine.base.geo import Place
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.brand import city_name
from engine.operations.city import LiveCity
from engine.operations.finding import as_echoed
from engine.operations.places import Reading, local_name

QUOTED_CHARACTERS = 120


class Reply:
    def __init__(self, city: LiveCity, language: Language, *, is_spoken: bool) -> None:
        self.is_spoken, self._city = is_spoken, city
        self.lines: list[str] = []
        self.buttons: list[Button] = []
        self.commands: dict[str, Command] = {}  # by the payload of a button
        self.readings: list[Reading] = []
        self.not_honoured: list[str] = []
        self.unknown: list[tuple[Literal["unknown_places", "unknown_words"], str]] = []  # to be counted
        self.handoff: object = None  # the content of one that is not the reply's main part
        self.speak(language)

    def speak(self, language: Language) -> None:
        self.language, self.words = language, (spoken_wording if self.is_spoken else wording)(language)

    @property
    def city_name(self) -> str:
        return city_name(self._city, self.language)

    def say(self, key: str, /, **values: object) -> None:
        """Any phrase may name the `city`. Its `what` is the words of a search."""
        if "what" in values:
            values["what"] = as_echoed(str(values["what"]), self.language)
        self.lines.append(self.words(key, city=self.city_name, **values))

    def signed(self, place: Place) -> str:
        """Its name, and the one on its signs, which a voice could not pronounce."""
        name = self.words.place(place)
        sign = None if self.is_spoken else local_name(self._city, place, self.language)
        return self.words.signed(name, name, sign)

    def read_as(self, said: str, meant: str) -> None:
        """Own up to a guess."""
        self.readings.append(Reading(said, meant))
        self.say("read_as", said=said, meant=meant)

    def cannot(self, key: str, /, **values: object) -> None:
        """Name a part of the request that is not honoured."""
        self.say(key, **values)
        self.not_honoured.append(self.lines[-1])

    def unused(self, said: str, *, in_part: bool = False) -> None:
        """Quote back words that nothing was done with."""
        key = "unused.unnamed" if not said else "unused.part" if in_part else "unused.whole"
        if not (in_part and self.words(key, said=shortened(said)) in self.lines):
            self.cannot(key, said=shortened(said))

    def button(self, title: str, command: Command) -> None:
        payload = payload_of(command)
        self.buttons.append({"title": title, "payload": payload})
        self.commands[payload] = command

    def talk(self, topic: str, **values: object) -> Payload:
        self.say(f"talk.{topic}", **values)
        return Payload("smalltalk", Talk(topic))


def payload_of(command: Command) -> str:
    fields = command.model_dump_json(exclude_defaults=True, exclude={"said"}).partition(",")[2]
    return f"/{command.do}{'{' * bool(fields)}{fields}"


def shortened(text: str) -> str:
    return text if len(text) <= QUOTED_CHARACTERS else f"{text[: QUOTED_CHARACTERS - 1]}…"
