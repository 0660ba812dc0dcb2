"""Whole chat turns over HTTP, beside Rasa at its lightest, with an action that does nothing.

    python -m benchmarks.turns DATA [CONVERSATIONS]

Each line of CONVERSATIONS is `{"city": NAME, "now": TIME, "turns": [{"say": TEXT, "at": [LAT, LON]}]}`.
"""

import argparse
import asyncio
import os
import random
import secrets
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any

import aiohttp
import orjson

from benchmarks.cities import built
from benchmarks.harness import Client, free_port, print_table, serving
from engine.city.live import LiveCity
from scripts import real_rasa

PEER = Path(__file__).parent / "rasa_peer"
TOKEN = secrets.token_hex(16)
TURNS = 200
CLIENTS = 16
FURTHEST_M = 4000
ROUTES, NEW_WORDS = "Routes", "Routes with a new word"
ROUNDS = 4
LONG_CONVERSATION = 500
SENTENCES = {
    "could you get us from {a} over to {b}, somewhere {wish} if possible": ["quiet", "leafy", "lively"],
    "I'm at {a} and I'd love a {wish} walk to {b}": ["calm", "green", "fashionable", "historic"],
    "stamattina devo andare da {a} a {b} per una strada {wish}": ["tranquilla", "verde", "elegante"],
    "{a} から {b} まで{wish}道で歩きたいです": ["静かな", "おしゃれな", "緑の多い"],
    "我想从 {a} 走到 {b}，最好{wish}一点": ["安静", "热闹", "时尚"],
}

Conversation = list[dict[str, Any]]  # request bodies, without their sender
Workload = dict[str, list[Conversation]]  # by city


def sentences(city: LiveCity, count: int) -> list[str]:
    """Requests between the city's 200 best-known places, up to an hour's walk apart; no two are alike."""
    places, chance = city.places.prominent(200, "en"), random.Random(0)
    made: dict[str, None] = {}
    while len(made) < count:
        (a, b), (frame, wishes) = chance.sample(places, 2), chance.choice(list(SENTENCES.items()))
        if a.metres_to(b) <= FURTHEST_M:
            made[frame.format(a=a.name, b=b.name, wish=chance.choice(wishes))] = None
    return list(made)


def with_new_words(city: LiveCity, count: int) -> list[str]:
    """Each wishes for another word of the city's posts, which must be scored for every street."""
    model, places, chance = city.scorer.model, city.places.prominent(200, "en"), random.Random(1)
    words = [word for word in model.spellings(list(model.common_words)[:2000]) if word.isalpha()]
    pairs = [(a, b) for a in places for b in places if 0 < a.metres_to(b) <= FURTHEST_M]
    return [
        f"from {a.name} to {b.name}, the most {word} way"
        for (a, b), word in zip(chance.sample(pairs, count), chance.sample(words, count), strict=True)
    ]


def read_conversations(file: Path) -> Workload:
    found = defaultdict(list)
    for case in map(orjson.loads, file.read_bytes().splitlines()):
        turns = []
        for turn in case["turns"]:
            position = dict(zip(("lat", "lon"), turn.get("at") or case.get("at") or (), strict=False))
            turns.append({"message": turn["say"], "metadata": {"now": case["now"], **position}})
        found[case["city"]].append(turns)
    return found


def alone(texts: Sequence[str]) -> list[Conversation]:
    return [[{"message": text}] for text in texts]


def for_peer(conversations: Sequence[Conversation]) -> list[Conversation]:
    """With the keyword of its one rule, so that each message calls the action."""
    return [[turn | {"message": f"{turn['message']} go"} for turn in each] for each in conversations]


async def talk(url: str, conversations: Sequence[Conversation], clients: int = 1) -> list[float]:
    """Each turn's milliseconds."""
    times, waiting = [], iter(conversations)

    async def client(session: aiohttp.ClientSession) -> None:
        for conversation in waiting:
            sender = {"sender": secrets.token_hex(8)}
            for turn in conversation:
                start = time.perf_counter()
                async with session.post(f"{url}/webhooks/rest/webhook", json=sender | turn) as reply:
                    body = await reply.read()
                times.append(1000 * (time.perf_counter() - start))
                assert "custom" in orjson.loads(body)[-1]

    async with aiohttp.ClientSession(
        headers={"Authorization": f"Bearer {TOKEN}"}, raise_for_status=True
    ) as session:
        await asyncio.gather(*(client(session) for _ in range(clients)))
    return times


def latency(urls: dict[str, str], peer: str, workload: Workload) -> tuple[list[float], list[float]]:
    """Ours and the peer's. They take turns, so that a busy moment hits both."""
    ours, theirs = [], []
    for city, conversations in workload.items():
        for share in (conversations[start::ROUNDS] for start in range(ROUNDS)):
            ours += asyncio.run(talk(urls[city], share))
            theirs += asyncio.run(talk(peer, for_peer(share)))
    return ours, theirs


def rate(conversations: dict[str, list[Conversation]]) -> float:
    """Turns a second. The keys are the servers' addresses."""
    start = time.perf_counter()
    turns = sum(len(asyncio.run(talk(url, each, CLIENTS))) for url, each in conversations.items())
    return turns / (time.perf_counter() - start)


def ageing(url: str, texts: Sequence[str]) -> float:
    """The time of a conversation's last turns over that of the same turns early in it."""
    turns = [{"message": texts[turn % len(texts)]} for turn in range(LONG_CONVERSATION)]
    times, count = asyncio.run(talk(url, [turns])), 2 * len(texts)
    return statistics.median(times[-count:]) / statistics.median(times[count : 2 * count])


@contextmanager
def wayword(city: Path, *, workers: int, warm: bool) -> Iterator[str]:
    with serving(city, workers=workers) as (_, port):
        if warm:
            Client(port).wait_until_warm()
        yield f"http://127.0.0.1:{port}"


def train_peer(work: Path) -> None:
    real_rasa.install()
    bot = shutil.copyfile(PEER / "bot.yml", work / "bot.yml")
    real_rasa.rasa("train", "-c", bot, "-d", bot, "--data", bot, "--out", work, "--fixed-model-name", "peer")


@contextmanager
def rasa(work: Path) -> Iterator[str]:
    action_port, port = free_port(), free_port()
    files = {"endpoints": work / "endpoints.yml", "credentials": work / "credentials.yml"}
    files["endpoints"].write_text(f"action_endpoint: {{url: 'http://127.0.0.1:{action_port}/webhook'}}")
    files["credentials"].write_text("rest:")
    python = real_rasa.ENVIRONMENT / "bin" / "python"
    command = [python, "-m", "rasa_sdk", "--actions=nothing", f"--port={action_port}", "--quiet"]
    with subprocess.Popen(command, cwd=PEER, env=os.environ | {"SANIC_HOST": "127.0.0.1"}) as actions:
        try:
            with real_rasa.serving_rasa(work / "peer.tar.gz", port, {}, **files):
                yield f"http://127.0.0.1:{port}"
        finally:
            actions.terminate()


def start_seconds(server: AbstractContextManager[str], first: Sequence[Conversation]) -> float:
    started = time.perf_counter()
    with server as url:
        asyncio.run(talk(url, first))
        return time.perf_counter() - started


@contextmanager
def afresh(cities: dict[str, Path]) -> Iterator[dict[str, str]]:
    """Each city's address, with workers that have seen no message yet."""
    with ExitStack() as servers:
        yield {
            name: servers.enter_context(wayword(city, workers=2, warm=True)) for name, city in cities.items()
        }


def compare(work: Path, cities: dict[str, Path], workloads: dict[str, Workload]) -> list[list[object]]:
    rows: list[list[Any]] = []
    with rasa(work) as peer:
        asyncio.run(talk(peer, for_peer(alone(["hello"] * 20))))
        with afresh(cities) as urls:
            for name, workload in workloads.items():
                times = latency(urls, peer, workload)
                rows.append([f"{name}: median ms", *map(statistics.median, times)])
                rows.append([f"{name}: p95 ms", *(statistics.quantiles(each, n=20)[-1] for each in times)])
        with afresh(cities) as urls:
            for name, workload in workloads.items():
                ours = rate({urls[city]: each for city, each in workload.items()})
                theirs = rate({peer: for_peer([each for own in workload.values() for each in own])})
                rows.append([f"{name}: turns a second", ours, theirs])
            texts = [turn["message"] for [turn] in workloads[ROUTES]["milan"][:25]]
            print(f"Turn {LONG_CONVERSATION:,} over an early one: {ageing(urls['milan'], texts):.2f}\n")
    first = workloads[ROUTES]["milan"][:1]
    ours = start_seconds(wayword(cities["milan"], workers=1, warm=False), first)
    rows.append(["Start to the first route, s", ours, start_seconds(rasa(work), for_peer(first))])
    return [[name, ours, theirs, ours / theirs] for name, ours, theirs in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with cities/milan")
    parser.add_argument("conversations", type=Path, nargs="?")
    options = parser.parse_args()
    talks = read_conversations(options.conversations) if options.conversations else {}
    cities = {name: built(options.data, name) for name in {"milan", *talks}}
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WAYWORD_TOKEN=TOKEN, WAYWORD_HOME=folder)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile, Rasa's most of all
        milan = LiveCity(cities["milan"])
        workloads = ({"Conversations": talks} if talks else {}) | {
            ROUTES: {"milan": alone(sentences(milan, TURNS))},
            NEW_WORDS: {"milan": alone(with_new_words(milan, TURNS // 2))},
        }
        train_peer(Path(folder))
        print_table(["", "Wayword", "Rasa, doing nothing", "Ratio"], compare(Path(folder), cities, workloads))


if __name__ == "__main__":
    main()
