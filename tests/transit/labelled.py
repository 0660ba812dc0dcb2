"""The labelled messages beside this file."""

from pathlib import Path
from typing import NamedTuple

_SENTIMENTS = {"-": "negative", "0": "neutral", "+": "positive", "?": None}


class Labelled(NamedTuple):
    """`reading` is the effects that are right, or else the kind of a message that has no event."""

    reading: str
    cause: str
    lines: str
    sentiment: str | None
    text: str


def labelled(name):
    rows = Path(__file__).with_name(f"messages_{name}.txt").read_text(encoding="utf-8").splitlines()
    cells = (row.split("|") for row in rows if not row.startswith("#"))
    return [Labelled(*own[:3], _SENTIMENTS[own[3]], own[4]) for own in cells]


def is_read_right(message, event):
    if message.reading.islower() or event is None:
        return message.reading.islower() and event is None
    right_cause = message.cause in ("-", "?", event.cause)
    return (
        event.effect in message.reading.split() and right_cause and {*event.lines} == {*message.lines.split()}
    )
