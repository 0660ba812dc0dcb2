"""Starting the server's processes. Workers share one listening socket."""

import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from assistant.server.app import create_app
from engine.city import City
from engine.errors import WaywordError

logger = logging.getLogger(__name__)


def run_server(city_dir: Path, *, host: str, port: int, workers: int) -> None:
    name = City(city_dir).name
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        message = f"Cannot listen on {host}:{port} ({error.strerror}). Try another --host or --port."
        raise WaywordError(message) from error
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"

    def announce() -> None:
        print(f"Wayword is serving {name} at {address}", flush=True)

    if workers == 1:
        _serve(city_dir, listener, announce)
    else:
        _supervise(city_dir, listener, workers, announce)


def _serve(city_dir: Path, listener: socket.socket, when_ready: Callable[[], object]) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    app = create_app(city_dir)
    app.after_server_start(lambda _: when_ready())
    app.run(sock=listener, single_process=True, motd=False, access_log=False)


def _work(city_dir: Path, listener: socket.socket, parent: Connection) -> None:
    _serve(city_dir, listener, lambda: parent.send("ready"))


def _supervise(city_dir: Path, listener: socket.socket, count: int, when_ready: Callable[[], object]) -> None:
    """Keep so many workers running until a signal comes. Sanic's own manager hangs if stopped as it starts."""
    context = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []

    def start(count: int) -> None:
        pipes = [context.Pipe(duplex=False) for _ in range(count)]
        for _, theirs in pipes:
            workers.append(context.Process(target=_work, args=(city_dir, listener, theirs)))
            workers[-1].start()
            theirs.close()
        try:
            for ours, _ in pipes:
                ours.recv()
        except EOFError:
            raise WaywordError("A worker could not start. The lines above give the cause.") from None

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        start(count)
        when_ready()
        while wait([worker.sentinel for worker in workers]):
            workers[:] = [worker for worker in workers if worker.is_alive()]
            logger.warning("A worker has stopped; starting another")
            start(count - len(workers))
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
