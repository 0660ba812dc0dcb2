"""What networks store once, or not at all, reads as if each had its own."""

import numpy as np
import pytest

from engine.base.arrays import offsets
from engine.routing.network import LINK, Links, entries_of, load_network
from engine.routing.sharing import pooled


def links_of(lists):
    first = offsets(np.array(list(map(len, lists))))
    return Links(first[:-1], first[1:], np.array([link for own in lists for link in own], LINK))


@pytest.mark.parametrize("seed", range(20))
def test_pooled_networks_keep_their_own_links(seed):
    chance = np.random.default_rng(seed)

    def some():
        return [tuple(chance.integers(2, size=3).tolist()) for _ in range(chance.integers(3))]

    base = [some() for _ in range(12)]
    longer = [some() if chance.random() < 0.3 else own for own in base] + [some(), some()]
    networks = [base, longer, base[:7]]
    (first, _, pool), *others = pooled(list(map(links_of, networks)))
    for wanted, (starts, stops, links) in zip(
        networks, [(first[:-1], first[1:], pool), *others], strict=True
    ):
        assert [links[start:stop].tolist() for start, stop in zip(starts, stops, strict=True)] == wanted
    added = [own for state, own in enumerate(longer) if [own] != base[state : state + 1]]
    assert len(pool) == sum(map(len, base + added))


@pytest.mark.parametrize("name", ["walk-step-free", "bike-step-free", "car"])
def test_an_arcs_entries_are_all_the_links_that_travel_it(demo, name):
    network = load_network(demo.folder, name)
    first, stop, links = network.forward
    wanted = {
        (arc, state, wait)
        for state in range(len(first))
        for _, arc, wait in links[first[state] : stop[state]].tolist()
    }
    found = [
        (arc, state, wait)
        for arc in range(len(network.arcs.state))
        for state, _, wait in network.backward.links[entries_of(network.entries, arc)].tolist()
    ]
    assert len(network.entries.forks.arc) > 0
    assert sorted(found) == sorted(wanted)
