import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assistant.commands import city_option
from assistant.terminal import harmless
from engine.base.errors import WaywordError
from engine.language.codes import LANGUAGES

if TYPE_CHECKING:
    from actions.payloads import Button, Message


@click.command()
@city_option
@click.option("--language", type=click.Choice(LANGUAGES), help="The language to start in.")
@click.option("--at", type=(float, float), metavar="LAT LON", help='Where "here" is.')
def chat(city_dir: Path | None, language: str | None, at: tuple[float, float] | None) -> None:
    """Talk to the assistant. A letter presses a button; Ctrl-D ends and erases the conversation."""
    import asyncio
    import secrets
    from contextlib import nullcontext

    from actions.message import Metadata
    from assistant.dialogue.dialogue import Dialogue
    from assistant.feeds.watch import watching
    from assistant.validation import from_options
    from engine.base.budget import COMMAND_SECONDS
    from engine.base.settings import settings
    from engine.operations.city import open_city
    from engine.operations.transit_operator import read_sources
    from engine.operations.warming import download_model, warm_up_later

    metadata = {"language": language} | ({"lat": at[0], "lon": at[1]} if at else {})
    from_options(Metadata, metadata)
    settings.check()
    city, sender = open_city(city_dir), f"terminal:{secrets.token_hex(16)}"
    dialogue = Dialogue(city, turn_seconds=COMMAND_SECONDS)
    download_model(background=True, progress=False)
    dialogue.erase_expired()
    interactive = sys.stdin.isatty()
    with asyncio.Runner() as loop, watching(city) if read_sources() else nullcontext():

        def send(text: str) -> list["Message"]:
            return loop.run(dialogue.respond(sender, text, metadata))

        try:
            buttons = _show(send("/greet")) if interactive else {}
            if interactive:
                import readline  # noqa: F401  (gives `input` line editing and history)

                warm_up_later(city)
            while (text := _read(interactive)) is not None:
                if not text:
                    continue
                try:
                    buttons = _show(
                        send(buttons[text.lower()]["payload"] if text.lower() in buttons else text)
                    )
                except WaywordError as error:
                    click.echo(f"{error}\n", err=True)
        finally:
            send("/forget_me")


def _read(interactive: bool) -> str | None:
    try:
        return input("> " if interactive else "").encode(errors="replace").decode().strip()
    except EOFError:
        return None


def _show(messages: list["Message"]) -> dict[str, "Button"]:
    """Print a reply, and give its buttons by letter."""
    buttons = [button for message in messages for button in message.get("buttons", [])]
    lettered = dict(zip("abcdefghijklmnopqrstuvwxyz", buttons, strict=False))
    text = "\n".join(message["text"] for message in messages if "text" in message)
    click.echo(harmless(text))
    custom = messages[-1]["custom"]
    if gpx := custom.get("handoff", custom).get("gpx"):
        click.echo(harmless(_save(gpx)))
    if lettered:
        row = "  ".join(f"[{letter}] {button['title']}" for letter, button in lettered.items())
        click.secho(harmless(row), dim=True)
    click.echo()
    return lettered


def _save(gpx: str) -> str:
    """Write it to the working folder, over no other file. Gives its path, or why it could not be written."""
    names = (Path(f"route{f'-{number}' * (number > 1)}.gpx") for number in count(1))
    file = next(name for name in names if not name.exists())
    try:
        file.write_text(gpx, encoding="utf-8")
    except OSError as error:
        return f"{file.absolute()} cannot be written ({error.strerror}). Start the chat in another folder."
    return str(file.absolute())
