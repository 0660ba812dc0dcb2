"""The built wheel, installed and run outside the checkout."""

import os
import subprocess
import sys

import pytest

from tests.serving import ROOT, TOKEN, serving

pytestmark = pytest.mark.wheel


def test_the_wheel_serves_the_demo(tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "build", "--out-dir", tmp_path, ROOT], check=True)  # by way of the sdist
    subprocess.run([*uv, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    wheel, pins = next(tmp_path.glob("*.whl")), ROOT / "constraints.txt"
    subprocess.run([*uv, "pip", "install", "--python", tmp_path / "env", "-c", pins, wheel], check=True)
    command, env = [tmp_path / "env" / "bin" / "wayword"], {"WAYWORD_HOME": str(tmp_path / "home")}

    said = "a quiet walk from Kamppi Chapel to Ateneum\n"
    chat = subprocess.run(
        [*command, "chat"],
        input=said,
        cwd=tmp_path,
        env=os.environ | env,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "Ateneum" in chat.stdout
    assert " min" in chat.stdout

    with serving(command=command, cwd=tmp_path, env=env) as server:
        assert server.request("/")[0] == 200
        messages = server.request("/webhooks/rest/webhook", {"sender": "a", "message": said}, token=TOKEN)[1]
        assert [message["custom"]["kind"] for message in messages if "custom" in message] == ["route"]
