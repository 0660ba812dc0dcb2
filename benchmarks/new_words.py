"""A chat's route on Milan and on ten copies of it, with a word that the worker has not scored, and again.

python -m benchmarks.new_words DATA

The figures are the worker's processor time. It needs Linux's /proc. A second table tells how far Milan's
scores move when it is smoothed by cells and ranked against a sample, as a large city is.
"""

import json
import os
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np

from benchmarks.cities import TEN_MILANS, built
from benchmarks.first_requests import TOKEN, processor_ms
from benchmarks.harness import Client, print_table, serving
from benchmarks.load import workers_of
from benchmarks.routing import milan_walks
from engine.city.live import LiveCity
from engine.scoring.mrf import laplacian
from engine.scoring.rates import spread

WORDS = (
    *("romantic", "artsy", "fashionable", "historic", "scenic", "waterside", "elegant"),
    *("bakeries", "museums", "churches", "fountains", "cafes", "bars", "markets"),
)
CITIES = ("milan", TEN_MILANS)


def main(data: Path) -> None:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        servers = {name: stack.enter_context(serving(built(data, name))) for name in CITIES}
        for _, port in servers.values():
            Client(port).wait_until_warm()

        def turn_ms(name: str, sender: str, word: str, here: object) -> float:
            (server, port), text = servers[name], f"a quiet walk from here to the Duomo, {word} if you can"
            [worker], client = workers_of(server.pid), Client(port, TOKEN)
            body, before = (
                json.dumps({"sender": sender, "message": text, "metadata": here}),
                processor_ms(worker),
            )
            reply = client.ask("/webhooks/rest/webhook", body.encode())
            spent = processor_ms(worker) - before
            client.close()
            assert b'"local_scores":{"quiet":' in reply, reply[:500]
            return spent

        for number, (word, walk) in enumerate(zip(("green", *WORDS), milan_walks(data), strict=False)):
            for kind in ("A new word", "The same word, from another visitor"):
                for name in CITIES:
                    spent = turn_ms(name, f"{name} {number} {kind}", word, walk["origin"])
                    times[kind][name] += [spent] * (number > 0)  # the first scores "quiet" too
    rows = [(kind, *map(median, by_city.values())) for kind, by_city in times.items()]
    print_table(["Median ms", "Milan", "Ten Milans", "Ratio"], [(*row, row[2] / row[1]) for row in rows])


def errors(folder: Path) -> None:
    def scores(city: LiveCity) -> np.ndarray:
        return np.array([city.scorer.score(word).scores for word in WORDS])

    exact = scores(LiveCity(folder))
    with patch("engine.base.patchwork.LARGE_CITY", 0):
        city = LiveCity(folder)
        moved = {"The sample": np.abs(scores(city) - exact)}
        model, links = city.scorer.model, laplacian(city.streets)
        voices, metres = model.weights.text_voices, model.weights.edge_m
        field, smoother = spread(model.corpus, voices, model.map.all_levels(), links, model.fit.eps, metres)
        model.rates = replace(model.rates, field=field, smoother=smoother)
        city.scorer.forget()
        moved["That, and cells of ten edges"] = np.abs(scores(city) - exact)
    rows = [
        (name, 100 * float(each.mean()), *100 * np.percentile(each, [95, 99])) for name, each in moved.items()
    ]
    print_table(["Percentile points from the exact score", "Mean", "p95", "p99"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WAYWORD_HOME=home, WAYWORD_TOKEN=TOKEN)
        main(Path(sys.argv[1]))
        errors(built(Path(sys.argv[1]), "milan"))
