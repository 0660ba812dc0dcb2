"""A real server, in a process of its own on a free loopback port."""

import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
TOKEN = "test-token"
WAYWORD = [sys.executable, "-m", "assistant"]


class Server:
    def __init__(self, process, url):
        self.process, self.url = process, url

    def request(self, path, body=None, *, token=None, method=None, headers=None):
        """The status and the reply, parsed if it is JSON. A body makes it a POST."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **(headers or {})} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        try:
            reply = urllib.request.urlopen(
                urllib.request.Request(self.url + path, data, headers, method=method)
            )
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            content = reply.read()
            return reply.status, json.loads(
                content
            ) if "json" in reply.headers.get_content_type() else content


@contextmanager
def serving(*options, env=None, command=WAYWORD, cwd=ROOT, stderr=None):
    command = [*command, "serve", "--port", "0", *map(str, options)]
    env = os.environ | {"WAYWORD_TOKEN": TOKEN} | (env or {})
    with subprocess.Popen(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=stderr, text=True
    ) as process:
        try:
            greeting = process.stdout.readline()
            assert "http://" in greeting, "the server did not start"
            yield Server(process, greeting.split()[-1])
        finally:
            process.terminate()


def until(condition, seconds=120):
    """Wait for a condition's value to be true, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value
