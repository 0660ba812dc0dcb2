"""The manual is true: its links lead somewhere, its conversations are today's, and its commands work."""

import re
import shlex
import subprocess
import textwrap

import click
import pytest

from assistant.cli import wayword as command_line
from assistant.dialogue.dialogue import Dialogue
from engine.base.settings import Setting, Settings
from engine.city.live import LiveCity
from scripts.manual import FENCED, PAGES, ROOT, with_replies
from tests.serving import TOKEN, serving

TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
SOURCES = [
    "actions", "assistant", "benchmarks", "data", "deploy", "engine", "scripts", "tests",
]  # fmt: skip
UNTIL_STOPPED = {"serve", "chat", "mcp"}


def pages(having=lambda page: True):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if having(page)], ids=lambda page: page.name
    )


def shell_blocks(page):
    return [textwrap.dedent(block["body"]) for block in FENCED.finditer(TEXTS[page]) if block["kind"] == "sh"]


def commands(block):
    """The words of each line, as far as any redirection."""
    lines = (line.partition(" > ")[0] for line in block.replace("\\\n", "").splitlines())
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def runnable(page):
    """Calls of Wayword and its API, but for a block that starts by saying what else it needs."""
    blocks = [block for block in shell_blocks(page) if not block.startswith("# Needs ")]
    return [
        words
        for block in blocks
        for words in commands(block)
        if words[0] == "curl" or (words[0] == "wayword" and words[1] not in UNTIL_STOPPED)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, start):
    name, _, anchor = link.partition("#")
    target = start.parent / name if name else start
    return target.exists() and (not anchor or anchor in anchors(target))


@pages()
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", TEXTS[page]))
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose)
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\]\((docs/[\w-]+\.md)", TEXTS[ROOT / "README.md"])
    assert {ROOT / link for link in linked} == set(ROOT.glob("docs/*.md"))


def test_pages_that_the_source_names_exist():
    kinds = {".py", ".js", ".yml", ".yaml", ".conf"}
    files = [file for folder in SOURCES for file in (ROOT / folder).rglob("*") if file.suffix in kinds]
    named = {
        (file, link.decode())
        for file in [*files, ROOT / "Makefile"]
        for link in re.findall(rb"docs/[\w-]+\.md(?:#[\w-]+)?", file.read_bytes())
        if "vendor" not in file.parts
    }
    assert named
    assert [(file, link) for file, link in named if not leads_somewhere(link, ROOT / "README.md")] == []


def test_every_setting_is_documented():
    names = {field.name for field in vars(Settings).values() if isinstance(field, Setting)}
    manual = " ".join(text for page, text in TEXTS.items() if page.parent.name == "docs")
    assert names - set(re.findall(r"WAYWORD_\w+", manual)) == set()


@pytest.fixture(scope="module")
def dialogue(demo, home, tmp_path_factory):
    """The demo, without the closures and notes that other tests have added."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WAYWORD_HOME", str(tmp_path_factory.mktemp("conversations")))
        city = LiveCity(home / "demo")
        assert city.database
    return Dialogue(city, turn_seconds=60)


@pages(lambda page: "```chat" in TEXTS[page])
def test_conversations_are_as_shown(page, dialogue):
    today = with_replies(TEXTS[page], dialogue)
    assert today == TEXTS[page], "if the new replies are right, run `python -m scripts.manual conversations`"


@pages(shell_blocks)
def test_commands_parse(page):
    subprocess.run(["bash", "-n"], input="".join(shell_blocks(page)), text=True, check=True)
    for words in [words for block in shell_blocks(page) for words in commands(block)]:
        while words and re.match(r"[A-Z_]+=", words[0]):
            words.pop(0)
        if words and re.fullmatch(r"(.*/)?wayword", words[0]):
            command, arguments = command_line, words[1:]
            while isinstance(command, click.Group):
                command = command.get_command(click.Context(command), arguments.pop(0))
                assert command, words
            _, left_over, _ = command.make_parser(click.Context(command)).parse_args(arguments)
            assert left_over == [], words


@pytest.fixture(scope="module")
def own_settings(demo, home, tmp_path_factory):
    """The demo with live state of its own, since the manual's commands change it."""
    return {"WAYWORD_CITY": str(home / "demo"), "WAYWORD_HOME": str(tmp_path_factory.mktemp("manual"))}


@pytest.fixture(scope="module")
def own_server(own_settings):
    with serving(env=own_settings) as server:
        yield server


@pytest.mark.service
@pages(runnable)
def test_commands_work(page, wayword, own_settings, own_server, tmp_path, monkeypatch):
    for name, value in own_settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(ROOT / "data")
    for program, *arguments in runnable(page):
        if program == "wayword":
            status, _, errors = wayword(*arguments)
        else:
            assert any(word.startswith("localhost:5005/") for word in arguments), arguments
            arguments = [
                word.replace("localhost:5005", own_server.url).replace("$WAYWORD_TOKEN", TOKEN)
                for word in arguments
            ]
            call = subprocess.run(["curl", "-sS", "--fail-with-body", *arguments], capture_output=True)
            status, errors = call.returncode, call.stderr + call.stdout
        assert status == 0, (arguments, errors)
