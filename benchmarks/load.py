"""100 conversations at once on Milan, a turn a second each, on loopback. It needs Linux's /proc."""

import argparse
import asyncio
import os
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp
import numpy as np
import orjson

from benchmarks.cities import built
from benchmarks.harness import Client, print_table, serving
from benchmarks.turns import sentences
from engine.city.live import LiveCity

CONVERSATIONS = 100
PERIODS = 5
FOLLOW_UPS = (
    "make it greener",
    "why this way?",
    "directions please",
    "the way back",
    "by bike",
    "shorter",
    "thanks",
    "where is it lively?",
    "what should I see next?",
)


def workers_of(supervisor: int) -> list[int]:
    children = Path(f"/proc/{supervisor}/task/{supervisor}/children").read_text().split()
    return [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def private_mb(supervisor: int) -> list[float]:
    """Of each worker: memory that is no file's and that no other process shares."""
    fields = [
        dict(line.split(":") for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:])
        for pid in workers_of(supervisor)
    ]
    return [int(each["Anonymous"].split()[0]) / 1000 for each in fields]


async def load(port: int, supervisor: int, requests: list[str], period_s: int) -> None:
    times: list[list[float]] = [[] for _ in range(PERIODS)]
    kinds: Counter[str] = Counter()
    start = time.perf_counter() + 1

    async def converse(session: aiohttp.ClientSession, number: int) -> None:
        chance = random.Random(number)
        for second in range(period_s * PERIODS):
            due = start + second + number / CONVERSATIONS
            await asyncio.sleep(due - time.perf_counter())
            body = {
                "sender": str(number),
                "message": chance.choice(FOLLOW_UPS if (second + number) % 3 and second else requests),
            }
            try:
                async with session.post(f"http://127.0.0.1:{port}/webhooks/rest/webhook", json=body) as reply:
                    kinds[orjson.loads(await reply.read())[-1]["custom"]["kind"]] += 1
            except aiohttp.ClientError:
                kinds["error"] += 1
            # Counted from when it was due, so that a slow reply also counts against those that it delays.
            times[second // period_s].append(1000 * (time.perf_counter() - due))

    async def memory() -> list[list[float]]:
        readings = []
        for period in range(1, PERIODS + 1):
            await asyncio.sleep(start + period_s * period - time.perf_counter())
            readings.append(await asyncio.to_thread(private_mb, supervisor))
        return readings

    headers, pool = {"Authorization": f"Bearer {os.environ['WAYWORD_TOKEN']}"}, aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(headers=headers, connector=pool, raise_for_status=True) as session:
        readings, *_ = await asyncio.gather(memory(), *(converse(session, n) for n in range(CONVERSATIONS)))
    rows = [
        (
            period * period_s,
            len(ms),
            *np.percentile(ms, [50, 99, 100]).tolist(),
            " + ".join(f"{mb:.0f}" for mb in reading),
        )
        for period, (ms, reading) in enumerate(zip(times, readings, strict=True), 1)
    ]
    print_table(["Until second", "Turns", "Median ms", "p99 ms", "Slowest ms", "Workers' private MB"], rows)
    print(f"Errors: {kinds.pop('error', 0)}. p99 of all: {np.percentile(times, 99):.0f} ms.")
    print(f"Replies: {dict(kinds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seconds", type=int, default=300)
    options = parser.parse_args()
    city = built(options.data, "milan")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(WAYWORD_HOME=scratch, WAYWORD_TOKEN="benchmark")
        requests = sentences(LiveCity(city), 5000)
        with serving(city, workers=2) as (server, port):
            Client(port).wait_until_warm()
            asyncio.run(load(port, server.pid, requests, options.seconds // PERIODS))


if __name__ == "__main__":
    main()
