import asyncio
import secrets

import pytest

from assistant.dialogue.dialogue import Dialogue
from assistant.reader.examples import parse_example
from assistant.reader.meaning import commands_of
from engine.base.resources import read_yaml, shipped

INTENTS = [name for file in shipped("data", "domain").iterdir() for name in read_yaml(file)["intents"]]


class Reply(dict):
    """A turn's `custom`, with its text and buttons."""

    def __init__(self, messages):
        [custom] = [message["custom"] for message in messages if "custom" in message]
        super().__init__(custom)
        self.kind, self.trip = custom["kind"], custom.get("trip")
        self.text = messages[0]["text"]
        self.buttons = {button["title"]: button["payload"] for button in messages[0].get("buttons", [])}

    @property
    def route(self):
        return self["routes"]["features"][self["selected"]]["properties"]

    @property
    def ends(self):
        return [place and place["name"] for place in (self.trip["origin"], self.trip["destination"])]


def talker(dialogue):
    """Says each text in one conversation, and gives the last reply."""

    def say(*texts, **metadata):
        return [Reply(asyncio.run(dialogue.respond(say.sender, text, metadata))) for text in texts][-1]

    say.sender = secrets.token_hex(8)
    return say


@pytest.fixture(scope="session")
def dialogue(demo):
    return Dialogue(demo)


@pytest.fixture
def say(dialogue):
    return talker(dialogue)


@pytest.fixture
def say_in(city_of):
    """Starts a conversation about a sketched map."""
    return lambda sketch: talker(Dialogue(city_of(sketch)))


@pytest.fixture
def do(dialogue):
    """Carries out the commands as one message of a conversation, on a Saturday morning."""
    slots = {}

    def run(*commands, metadata=None, **message):
        nonlocal slots
        message |= {"commands": commands, "metadata": {"now": "2030-06-15T11:00"} | (metadata or {})}
        slots, messages = dialogue.runner.turn("reader", slots, message)
        return Reply(messages)

    return run


def meant(line):
    """The commands of a message in the notation of the examples."""
    text, clauses = parse_example(line)
    return [each.model_dump(mode="json") for clause in clauses for each in commands_of(text, clause, "en")]


@pytest.fixture
def mean(do):
    """As `do`, for messages in the notation of the examples: what follows from a right reading."""

    def run(*lines, **metadata):
        for line in lines:
            reply = do(*meant(line), metadata=metadata)
        return reply

    return run


def at(name, role=None):
    return {"words": name, "role": role}


def edit(*places, **details):
    return {"do": "edit", "places": places, "said": "some words"} | details


def go(*places, **details):
    return edit(*places, subject="trip", **details)
