import html
import random

import pytest

from assistant.channels.channel import Choice, Incoming, Pace
from assistant.channels.courier import Courier
from assistant.channels.credentials import read_credentials
from assistant.channels.text import shorten, split, units
from engine.base.clock import Clock
from engine.base.errors import WaywordError
from engine.city.live import LiveCity


def test_split_keeps_every_character_within_the_limit():
    choose = random.Random(1)
    for _ in range(200):
        text, limit = "".join(choose.choices("ab &<。😀\n", k=choose.randrange(200))), choose.randrange(6, 60)
        parts = split(text, limit, html.escape)
        assert all(0 < units(part) <= limit for part in parts)
        assert "".join("".join(map(html.unescape, parts)).split()) == "".join(text.split())
        assert units(shorten(text, limit, html.escape)) <= limit
    assert split("One two three.\nFour five six", 20) == ["One two three.", "Four five six"]


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(text, encoding="utf-8", **variables):
        (tmp_path / "credentials.yml").write_text(text, encoding=encoding)
        for name, value in {"WAYWORD_CREDENTIALS": str(tmp_path / "credentials.yml"), **variables}.items():
            monkeypatch.setenv(name, value)
        return read_credentials()

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rasa_projects_credentials_work(load, encoding):
    text = "rest:\r\nTelegram:\r\n  Access_Token: ${BOT}\r\n  verify: me\r\n  secret: 007\r\n"
    assert load(text, encoding, BOT="1:a") == {"telegram": {"access_token": "1:a", "secret": "007"}}
    assert load(text.replace(" ", "\xa0"))["telegram"] == {"access_token": "1:a", "secret": "007"}
    assert load(text, WAYWORD_TELEGRAM_ACCESS_TOKEN="2:b")["telegram"]["access_token"] == "2:b"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slack:\n  slack_token: hush", "WAYWORD_SLACK_SIGNING_SECRET"),
        ("line: {channel_access_token: hush, channel_secret: b}", "WAYWORD_PUBLIC_URL"),
        ("telegram:\n  access_token: ${NOT_SET}", "NOT_SET"),
        ("telegram:\n\taccess_token: hush", "line 2"),
        ("telegram: hush", "indented"),
        ("telegram:\naccess_token: hush", "indented"),
    ],
)
def test_a_mistake_is_named_without_the_secret(load, text, cause):
    with pytest.raises(WaywordError, match=cause) as error:
        load(text)
    assert "hush" not in str(error.value)


def test_an_account_is_one_source_in_every_group():
    alone, in_group, other = (
        Incoming("1", chat, user, {}).caller("line") for chat, user in (("u", "u"), ("g", "u"), ("g", "v"))
    )
    assert alone.source == in_group.source != other.source
    assert (alone.author, in_group.author) == ("line:u:u", "line:g:u")  # as stored notes have them


def test_workers_keep_one_pace_after_a_burst(demo, tmp_path, monkeypatch):
    monkeypatch.setenv("WAYWORD_HOME", str(tmp_path))
    cities = (LiveCity(demo.folder.path.parent, Clock(lambda: 1000.0)) for _ in range(2))
    couriers = [Courier({}, city, None, None) for city in cities]
    assert [each._reserve_send("chat", Pace(1, 2)) for each in couriers * 2] == [0, 0, 1, 2]


def test_a_choice_is_numbered_once():
    assert {Choice(title, "key", 2).numbered for title in ("To Toilets", "2. To Toilets")} == {
        "2. To Toilets"
    }
