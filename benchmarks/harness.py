"""What benchmarks share: peers' environments, timing, a loopback client and tables."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs


def peer_python(name: str, python: str, packages: Sequence[str]) -> Path:
    """The interpreter of an environment of its own with these packages, kept in the user's cache."""
    folder, uv = platformdirs.user_cache_path("wayword") / "peers" / name, [sys.executable, "-m", "uv", "-q"]
    if not folder.exists():
        subprocess.run([*uv, "venv", "--python", python, folder], check=True)
    subprocess.run([*uv, "pip", "install", "--python", folder, *packages], check=True)
    return folder / "bin" / "python"


def milliseconds(
    call: Callable[[Any], object], inputs: Iterable[Any], clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    times = []
    for each in inputs:
        start = clock()
        call(each)
        times.append((clock() - start) * 1000)
    return times


def side_by_side(
    runs: dict[str, Callable[[], list[float]]], rounds: int = 5
) -> dict[str, tuple[float, float]]:
    """Each run's median and 95th percentile over its inputs.

    The runs take turns, so that a busy moment hits all alike. An input's time is its median over the
    rounds, after one round of warming up.
    """
    times = [{name: run() for name, run in runs.items()} for _ in range(rounds + 1)][1:]
    by_input = {name: np.median([each[name] for each in times], axis=0) for name in runs}
    return {name: (float(np.median(ms)), float(np.percentile(ms, 95))) for name, ms in by_input.items()}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def listening(command: Sequence[object], port: int, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Run a server until the block ends. The block starts once it takes connections."""
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, **options) as server:
        try:
            while server.poll() is None:
                try:
                    socket.create_connection(("127.0.0.1", port)).close()
                    break
                except ConnectionRefusedError:
                    time.sleep(0.05)
            yield server
        finally:
            server.terminate()


@contextmanager
def serving(city: Path, *, workers: int = 1) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """Wayword's server and its port, once it is ready."""
    command = [
        sys.executable,
        "-m",
        "assistant",
        "serve",
        f"--city={city}",
        "--port=0",
        f"--workers={workers}",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server, int(server.stdout.readline().rpartition(":")[2])
        finally:
            server.terminate()


class Client:
    """HTTP on one kept-alive loopback connection. A library's client would cost as much as the servers do."""

    def __init__(self, port: int, token: str = "") -> None:
        self._port, self._token = port, token
        self._connection: socket.socket | None = None

    def ask(self, path: str, body: bytes = b"") -> bytes:
        if self._connection is None:
            self._connection = socket.create_connection(("127.0.0.1", self._port))
            self._replies = self._connection.makefile("rb")
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive\r\n"
        head += f"Authorization: Bearer {self._token}\r\n" + f"Content-Length: {len(body)}\r\n" * bool(body)
        self._connection.sendall(head.encode() + b"\r\n" + body)
        status, length = self._replies.readline(), 0
        while line := self._replies.readline().strip().lower():
            length = int(line.split(b":")[1]) if line.startswith(b"content-length") else length
        reply = self._replies.read(length)
        if b" 200 " not in status:
            raise RuntimeError(f"{path} answered {status!r} {reply[:200]!r}")
        return reply

    def wait_until_warm(self) -> None:
        while True:
            with suppress(RuntimeError):  # a 503, while it is still loading
                self.ask("/health")
                return
            time.sleep(0.05)

    def time_each(self, requests: Iterable[tuple[str, bytes]]) -> list[float]:
        """On a new connection, since servers drop idle ones."""
        self.close()
        return milliseconds(lambda request: self.ask(*request), requests)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def print_table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heading, ["---"] * len(heading), *rows):
        print(
            "| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in row) + " |"
        )
    print(flush=True)
