"""Starting the server's processes."""

import logging
import socket
from functools import partial
from pathlib import Path

from sanic import Sanic
from sanic.worker.loader import AppLoader

from assistant.server.app import create_app
from engine.errors import WaywordError


def run_server(city_dir: Path, *, host: str, port: int, workers: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    loader = AppLoader(factory=partial(create_app, city_dir))
    app = loader.load()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise WaywordError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Try another --host or --port."
        ) from error
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"

    def announce(app: Sanic) -> None:  # type: ignore[type-arg]
        print(f"Wayword is serving {app.ctx.city.name} at {address}", flush=True)

    if workers == 1:
        app.after_server_start(announce)
        app.run(sock=listener, single_process=True, motd=False, access_log=False)
    else:
        app.main_process_ready(announce)
        app.prepare(sock=listener, workers=workers, motd=False, access_log=False)
        Sanic.serve(primary=app, app_loader=loader)
