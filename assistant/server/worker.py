"""One worker's life: load, serve from the shared socket, and finish what it has begun before it stops."""

import asyncio
import ctypes
import gc
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from typing import Any

import uvloop
from sanic import Sanic
from sanic.http import Stage

from assistant.server.app import create_app
from assistant.server.connections import CountedConnection
from assistant.server.orders import Orders
from engine.operations.warming import warm_up_later

DRAIN_S = 20
_LINGER_S = 0.5  # for a request that is already on its way, on a connection that looks idle
_FIRST_REQUEST_S = 3  # a client does not try again if a new connection is closed on it


def work(orders: Orders, *, when_ready: Callable[[], object]) -> None:
    app = create_app(orders.city_dir)
    app.ctx.relays = orders.relays
    uvloop.run(_serve(app, orders, when_ready))


async def _serve(app: Sanic[Any, Any], orders: Orders, when_ready: Callable[[], object]) -> None:
    loop, stopping, app.ctx.warm = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    if supervisor := multiprocessing.parent_process():
        loop.add_reader(supervisor.sentinel, os._exit, 1)  # if it is killed, so are we

    def on_warm() -> None:
        loop.remove_reader(orders.all_warm)
        gc.freeze()
        _give_back_memory()
        app.ctx.warm.set()

    loop.add_reader(orders.all_warm, on_warm)
    server: Any = await app.create_server(
        sock=orders.listener,
        protocol=CountedConnection,
        backlog=1024,
        asyncio_server_kwargs={"start_serving": False},
    )
    await server.startup()
    await server.before_start()
    warm_up_later(app.ctx.city, then=orders.warming.close)
    if not orders.serves_cold:
        await app.ctx.warm.wait()
    loop.add_signal_handler(signal.SIGTERM, stopping.set)
    await server.start_serving()
    await server.after_start()
    gc.freeze()  # what is loaded by now stays, and the collector would pause requests to scan it
    gc.set_threshold(20_000)  # a single route's line would set off a collection
    gc.enable()
    when_ready()
    await stopping.wait()

    server.close()
    app.config.KEEP_ALIVE = False  # each reply now tells its client to connect again, to another worker
    stopped_at = time.monotonic()
    while (waited_s := time.monotonic() - stopped_at) < DRAIN_S:
        await asyncio.sleep(0.02)  # first, since a connection that was just accepted is not yet listed
        if not any(_is_busy(connection, waited_s) for connection in server.connections):
            break
    await server.before_stop()
    for connection in list(server.connections):
        connection.close()
    await server.after_stop()


def _give_back_memory() -> None:
    """glibc keeps what loading has freed, which is tens of megabytes."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _is_busy(connection: Any, waited_s: float) -> bool:
    """Socket.IO's connections never end by themselves; its own listener finishes their turns."""
    http = connection.http
    if waited_s < (_LINGER_S if connection.has_spoken else _FIRST_REQUEST_S):
        return True
    if http is None or http.stage is Stage.IDLE:
        return False
    return not (http.request and http.request.path.startswith("/socket.io"))
