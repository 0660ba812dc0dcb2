"""The processor time that one request may take, so that no visitor holds a thread for long.

Whoever takes a request opens a `budget` on the thread that does the work. Long work calls `check` now and
then, which refuses when all is spent. Work that only makes an answer better is wrapped in `improving`, and
stops sooner. Outside a budget, as in a build, nothing is ever stopped.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from engine.base.errors import WaywordError

REQUEST_SECONDS = 1.0
TURN_SECONDS = 2.0  # a message may hold several requests, and a tour is planned more than once
COMMAND_SECONDS = 60.0  # at the command line nobody else is waiting
_IMPROVING_SHARE = 0.7  # the rest is kept for finishing the best answer found

Loaded = TypeVar("Loaded")


class TooCostlyError(WaywordError):
    code = "too_costly"

    def __init__(self) -> None:
        super().__init__(
            "This takes more work than one request may. Ask for fewer stops or wishes, or a shorter trip."
        )


@dataclass
class _Budget:
    seconds: float
    cancelled: threading.Event | None
    grace_s: float
    started: float
    held: dict[object, Any] = field(default_factory=dict)


class _Meter(threading.local):
    """One thread's budget, and its processor time but for the pauses."""

    budget: _Budget | None = None
    refuses_at = 1.0  # the share spent
    pauses = 0
    unmetered_s = 0.0
    paused_at = 0.0

    def seconds(self) -> float:
        return (self.paused_at if self.pauses else time.thread_time()) - self.unmetered_s

    def share_spent(self) -> float:
        if not self.budget or self.pauses:
            return 0.0
        spent_s = self.seconds() - self.budget.started
        if self.budget.cancelled and self.budget.cancelled.is_set() and spent_s >= self.budget.grace_s:
            return 1.0
        return spent_s / self.budget.seconds

    def pause(self) -> None:
        if not self.pauses:
            self.paused_at = time.thread_time()
        self.pauses += 1

    def resume(self) -> None:
        self.pauses -= 1
        if not self.pauses:
            self.unmetered_s += time.thread_time() - self.paused_at


meter = _Meter()


@contextmanager
def budget(
    seconds: float = REQUEST_SECONDS, *, cancelled: threading.Event | None = None, grace_s: float = 0
) -> Iterator[None]:
    """Give this thread so much processor time for the block. Within another budget, that one holds.

    Any thread may set `cancelled`, as when the client has left, and so spend all but the first `grace_s`.
    """
    outer = meter.budget
    meter.budget = outer or _Budget(seconds, cancelled, grace_s, meter.seconds())
    try:
        yield
    finally:
        meter.budget = outer


def held() -> dict[object, Any]:
    """Where this request keeps what must not change under it. Outside a budget, nothing is kept."""
    return meter.budget.held if meter.budget else {}


def running_low() -> bool:
    """Whether to settle for the best answer found so far."""
    return meter.share_spent() >= _IMPROVING_SHARE


def check() -> None:
    """Raise TooCostlyError if the budget is spent."""
    if meter.share_spent() >= meter.refuses_at:
        raise TooCostlyError


@contextmanager
def unmetered() -> Iterator[None]:
    """For what a process loads once: it is not charged, and never cut short. Also works as a decorator."""
    meter.pause()
    try:
        yield
    finally:
        meter.resume()


@contextmanager
def improving() -> Iterator[None]:
    """For work that an answer can do without: once the budget is running low, a `check` ends the block."""
    outer, meter.refuses_at = meter.refuses_at, _IMPROVING_SHARE
    try:
        with suppress(TooCostlyError):
            yield
    finally:
        meter.refuses_at = outer


def loaded_once(load: Callable[[Any], Loaded]) -> "cached_property[Loaded]":
    """A cached property that is `unmetered`."""
    return cached_property(unmetered()(load))
