"""Keeps what the manual shows true: `python -m scripts.manual conversations`, or `picture`."""

import asyncio
import io
import os
import re
import secrets
import shutil
import sys
import tempfile
import textwrap
from pathlib import Path

import click

from assistant.dialogue.dialogue import Dialogue
from engine.operations.city import open_city

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^(?P<indent> *)```(?P<kind>\w*)\n(?P<body>.*?)^ *```$", re.MULTILINE | re.DOTALL)
SATURDAY_MORNING = "2030-06-15T11:00"


def with_replies(page: str, dialogue: Dialogue) -> str:
    """The page, with today's replies to the "> " lines of each `chat` block, which is one conversation."""

    def replay(block: re.Match[str]) -> str:
        if block["kind"] != "chat":
            return block[0]
        sender, turns = secrets.token_hex(8), []
        for message in re.findall(r"^> (.*)", block["body"], re.MULTILINE):
            reply = asyncio.run(dialogue.respond(sender, message, {"now": SATURDAY_MORNING}))
            lines = [textwrap.fill(line, 120) for line in reply[0]["text"].splitlines()]
            turns.append("\n".join([f"> {message}", *lines, ""]))
        return "```chat\n" + "\n".join(turns) + "```"

    return FENCED.sub(replay, page)


@click.group()
def manual() -> None:
    """Works on the demo city, as the tests do: with a new home folder, and without the multilingual model."""
    for name in [name for name in os.environ if name.startswith("WAYWORD_")]:
        del os.environ[name]
    home = click.get_current_context().with_resource(tempfile.TemporaryDirectory())
    os.environ.update(WAYWORD_HOME=home, WAYWORD_MODEL="off")


@manual.command()
def conversations() -> None:
    """Write today's replies into the pages. Read the changes before you commit them."""
    dialogue = Dialogue(open_city(None), turn_seconds=60)
    for page in PAGES:
        old = page.read_text(encoding="utf-8")
        if (new := with_replies(old, dialogue)) != old:
            page.write_text(new, encoding="utf-8")
            click.echo(page.relative_to(ROOT))


@manual.command()
def picture() -> None:
    """Take docs/images/widget.png, of a desktop beside a phone. It needs Chromium."""
    from PIL import Image
    from playwright.sync_api import sync_playwright

    from tests.serving import serving
    from tests.widget.visiting import TRIP, Visit

    height, gap = 900, 20
    scenes = [(1120, "en", "light", TRIP), (375, "ja", "dark", "Kiasmaから大聖堂まで静かな道で")]
    sheet, left = (
        Image.new("RGB", (sum(scene[0] + gap for scene in scenes) + gap, height + 2 * gap), "#e3eeea"),
        gap,
    )
    with (
        serving(command=[sys.executable, "-m", "tests.stopped_clock"]) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        for width, locale, theme, message in scenes:
            viewport = {"width": width, "height": height}
            visit = Visit(browser, server.url, viewport=viewport, locale=locale, color_scheme=theme,
                          before=lambda page: page.set_default_timeout(180_000))  # fmt: skip
            visit.say(message)
            visit.drawn("routes")
            sheet.paste(Image.open(io.BytesIO(visit.page.screenshot())), (left, gap))
            visit.page.context.close()
            left += width + gap
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(ROOT / "docs/images/widget.png", optimize=True)


if __name__ == "__main__":
    manual()
