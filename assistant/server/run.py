"""The supervisor: it holds the listening socket, and keeps workers running on the newest build."""

import gc
import importlib
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from assistant.server.logs import log_as_json
from assistant.server.orders import Orders
from engine.base.errors import WaywordError
from engine.base.settings import settings
from engine.storage.integrity import stamp, verify
from engine.storage.manifest import read_manifest, remove_if_unused

WATCH_S = 0.5
RESTART_S = 5  # after a worker could not be replaced
_LIKELY_CAUSES = {
    signal.SIGKILL: ", which is how the system ends a process when memory runs out",
    signal.SIGBUS: ", as when a file of the city or the model is overwritten while in use",
    signal.SIGSEGV: ", a crash in compiled code",
}

logger = logging.getLogger(__name__)


def run_server(city_dir: Path, *, host: str, port: int, workers: int) -> None:
    settings.check()
    log_as_json()
    name = read_manifest(city_dir).facts["name"]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        message = f"Cannot listen on {host}:{port} ({error.strerror}). Try another --host or --port."
        raise WaywordError(message) from error
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="wayword-") as scratch:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch  # noqa: TID251  (for the workers)
        os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # noqa: TID251  (or each thread hoards what it frees)
        # A search touches little of its large arrays, and each touch would cost two megabytes.
        os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")  # noqa: TID251
        supervisor = _Supervisor(city_dir, listener, workers, Path(scratch))
        try:
            supervisor.start(workers)
            print(f"Wayword is serving {name} at {address}", flush=True)
            supervisor.watch()
        finally:
            listener.close()
            supervisor.stop(list(supervisor.workers))


class _Supervisor:
    def __init__(self, city_dir: Path, listener: socket.socket, count: int, scratch: Path) -> None:
        self._relays = scratch if count > 1 else None
        self._city_dir, self._listener, self._count = city_dir, listener, count
        self._tried = self._stamp()
        self._builds: set[Path] = set()  # those that workers were started on
        self.workers: list[BaseProcess] = []

    def start(self, count: int) -> None:
        """Returns when they are ready. If one fails, none is kept."""
        context, earlier = multiprocessing.get_context("spawn"), len(self.workers)
        manifest, pipes = read_manifest(self._city_dir), [context.Pipe() for _ in range(count)]
        warmth = context.Pipe(duplex=False)
        orders = Orders(self._city_dir, self._listener, self._relays, not self.workers, *warmth)
        for _, theirs in pipes:
            worker = context.Process(target=_work, args=(orders, theirs))
            worker.start()
            self.workers.append(worker)
            theirs.close()
        orders.warming.close()
        try:
            verify(manifest)  # while they import their code
            for ours, _ in pipes:
                with suppress(OSError):
                    ours.send("The city may be opened")
            for (ours, _), started in zip(pipes, self.workers[earlier:], strict=True):
                _wait_until_ready(started, ours)
        except WaywordError:
            self.stop(self.workers[earlier:])
            raise
        self._builds.add(manifest.path)

    def stop(self, workers: list[BaseProcess]) -> None:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
            self.workers.remove(worker)

    def watch(self) -> None:
        seen, restart_at = self._tried, 0.0
        while True:
            wait([worker.sentinel for worker in self.workers], WATCH_S)
            for worker in [worker for worker in self.workers if not worker.is_alive()]:
                logger.error("Worker %s %s", worker.pid, _how_it_ended(worker))
                self.stop([worker])
            before, seen = seen, self._stamp()
            try:
                # A copy that is under way goes on changing. One that only pauses fails its checksums.
                if seen == before and seen not in (self._tried, None):
                    self._tried = seen
                    self._replace_all()
                elif len(self.workers) < self._count and time.monotonic() >= restart_at:
                    self.start(self._count - len(self.workers))
            except (WaywordError, OSError) as error:
                restart_at = time.monotonic() + RESTART_S
                logger.error("No new worker was started, and %d carry on. %s", len(self.workers), error)

    def _replace_all(self) -> None:
        old = list(self.workers)
        self.start(self._count)
        self.stop(old)
        for build in self._builds:
            remove_if_unused(build)
        self._builds = {build for build in self._builds if build.exists()}
        logger.warning("Now serving the rebuilt city")

    def _stamp(self) -> str | None:
        """None while the folder is missing, as when it is being copied into place."""
        try:
            return stamp(read_manifest(self._city_dir))
        except (WaywordError, OSError):
            return None


def _wait_until_ready(worker: BaseProcess, pipe: Connection) -> None:
    try:
        fault = pipe.recv()
    except (EOFError, OSError):
        worker.join()
        fault = f"A worker {_how_it_ended(worker)} before it was ready."
    if fault:
        raise WaywordError(fault)


def _how_it_ended(worker: BaseProcess) -> str:
    status = worker.exitcode or 0
    if status >= 0:
        return f"exited with status {status}"
    ended_by = signal.Signals(-status)
    return f"was killed by {ended_by.name}{_LIKELY_CAUSES.get(ended_by, '')}"


def _work(orders: Orders, supervisor: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the supervisor too, which stops us in order
    log_as_json()
    gc.disable()  # until the worker has loaded
    try:
        _import_socketio_without_its_clients()
        from assistant.server.worker import work

        supervisor.recv()
        work(orders, when_ready=lambda: supervisor.send(None))
    except WaywordError as error:
        supervisor.send(str(error))
    except Exception:
        logger.exception("A worker failed")
        sys.exit(1)


def _import_socketio_without_its_clients() -> None:
    """The libraries that only they need, and can do without, take a tenth of a worker's start."""
    absent: dict[str, Any] = dict.fromkeys({"aiohttp", "requests", "websocket"} - sys.modules.keys())
    sys.modules.update(absent)
    importlib.import_module("socketio")
    for name in absent:
        del sys.modules[name]
