"""A process's threads, shared fairly. All work for a visitor runs here, each piece within a budget."""

import asyncio
import contextvars
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from engine.base.budget import REQUEST_SECONDS, budget
from engine.base.caller import Caller
from engine.base.errors import UnavailableError

Result = TypeVar("Result")

THREADS = 8
SOURCE_THREADS = 4
CALLER_THREADS = 2  # so that one guest leaves some of a hotel's threads to the others
RESERVED_THREADS = 2  # for sources that are not busy, however many others are
LONGEST_WAIT_S = 20  # less than a conversation's queue waits before it takes a worker for dead
GRACE_S = 0.1  # a phone that drops its connection does not lose an ordinary turn
# A source pays for its processor time with real time. It is busy while it owes much, or has work running.
_PRICE = 10
_BUSY_DEBT_S, _MOST_DEBT_S = 5, 60
_REMEMBERED = 5000


class BusyError(UnavailableError):
    def __init__(self) -> None:
        super().__init__("Too much work is waiting, so this was not begun. Try again shortly.")


@dataclass(eq=False)
class _Job:
    caller: Caller
    work: Callable[[], Any]
    outcome: asyncio.Future[Any]  # only its own loop may settle it


class Scheduler:
    """A free thread goes to the source that has used the least processor time lately."""

    def __init__(self) -> None:
        self._threads, self._lock = ThreadPoolExecutor(THREADS, "work"), threading.Lock()
        self._waiting: dict[str, list[_Job]] = {}
        self._running: list[Caller] = []
        self._paid_at: dict[str, float] = {}

    async def run(
        self,
        caller: Caller,
        work: Callable[[], Result],
        *,
        seconds: float = REQUEST_SECONDS,
        cancelled: threading.Event | None = None,
    ) -> Result:
        """Raises BusyError if no thread comes free in time.

        Setting `cancelled` cuts the budget to GRACE_S. Cancelling this call also drops work not yet begun.
        """
        cancelled, context = cancelled or threading.Event(), contextvars.copy_context()

        def within_budget() -> Result:
            with budget(seconds, cancelled=cancelled, grace_s=GRACE_S):
                return context.run(work)

        loop = asyncio.get_running_loop()
        job = _Job(caller, within_budget, loop.create_future())
        timer = loop.call_later(LONGEST_WAIT_S, self._refuse, job)
        with self._lock:
            self._waiting.setdefault(caller.source, []).append(job)
            self._start_jobs()
        try:
            result: Result = await job.outcome
            return result
        except asyncio.CancelledError:
            cancelled.set()
            self._refuse(job)
            raise
        finally:
            timer.cancel()

    def _refuse(self, job: _Job) -> None:
        """Unless it has begun."""
        with self._lock:
            if job in self._waiting.get(job.caller.source, ()) and self._take(job):
                job.outcome.set_exception(BusyError())

    def _take(self, job: _Job) -> bool:
        """Take a job out of its queue. False if nobody waits for it any more."""
        queue = self._waiting[job.caller.source]
        queue.remove(job)
        if not queue:
            del self._waiting[job.caller.source]
        return not job.outcome.cancelled()

    def _start_jobs(self) -> None:
        while self._waiting and len(self._running) < THREADS and (job := self._next_job()):
            if self._take(job):
                self._running.append(job.caller)
                self._threads.submit(self._do, job)

    def _next_job(self) -> _Job | None:
        if len(self._waiting) == 1 and not self._running:
            return next(iter(self._waiting.values()))[0]
        now, is_crowded = time.monotonic(), len(self._running) >= THREADS - RESERVED_THREADS
        of_caller, of_source = Counter(self._running), Counter(each.source for each in self._running)
        debts = {source: max(0, self._paid_at.get(source, 0) - now) for source in self._waiting}
        for source in sorted(debts, key=lambda source: (of_source[source], debts[source])):
            is_busy = of_source[source] or debts[source] > _BUSY_DEBT_S
            if of_source[source] < SOURCE_THREADS and not (is_busy and is_crowded):
                job = min(self._waiting[source], key=lambda job: of_caller.get(job.caller, 0))
                if of_caller[job.caller] < CALLER_THREADS:
                    return job
        return None

    def _do(self, job: _Job) -> None:
        started = time.thread_time()
        try:
            settle = partial(job.outcome.set_result, job.work())
        except BaseException as error:
            settle = partial(job.outcome.set_exception, error)
        with self._lock:
            self._running.remove(job.caller)
            self._charge(job.caller.source, time.thread_time() - started)
            self._start_jobs()
        # Last, or the loop would wake only to wait for this thread to let go of the interpreter.
        job.outcome.get_loop().call_soon_threadsafe(lambda: job.outcome.done() or settle())

    def _charge(self, source: str, processor_s: float) -> None:
        now = time.monotonic()
        paid_at = max(self._paid_at.get(source, now), now) + _PRICE * processor_s
        self._paid_at[source] = min(paid_at, now + _MOST_DEBT_S)
        if len(self._paid_at) > _REMEMBERED:
            self._paid_at = {source: at for source, at in self._paid_at.items() if at > now}


scheduler = Scheduler()
