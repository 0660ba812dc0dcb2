"""Storing once the links that networks have in common."""

from collections import defaultdict

import numpy as np

from engine.base.arrays import Bools, Ints, offsets, ranges
from engine.routing.network import Forks, Links, load_links, rules_of
from engine.storage.folder import CityFolder

NO_STOPS = np.empty(0, np.int32)


def share_links(folder: CityFolder) -> None:
    """Networks that number their states alike get one array of links, of which a folder keeps one copy."""
    families = defaultdict(list)
    for name in sorted(folder.facts["networks"]):
        families[name.removesuffix("-step-free") if rules_of(name).turns else ""].append(name)
    for names in families.values():
        for side in ("forward", "backward") if names[1:] else ():
            groups = [f"{name}.{side}" for name in names]
            for group, links in zip(
                groups, pooled([load_links(folder, each) for each in groups]), strict=True
            ):
                folder.save(group, links)


def pooled(networks: list[Links]) -> list[Links]:
    """The first one's links, then those of the states in which the others differ from it."""
    base, *others = networks
    parts, spans = [base.links], [(offsets(base.stop - base.first), NO_STOPS)]
    for own in others:
        counts, differs = own.stop - own.first, _differing(base, own)
        first = np.resize(base.first, len(counts))
        first[differs] = sum(map(len, parts)) + offsets(counts[differs])[:-1]
        parts.append(own.links[ranges(own.first[differs], counts[differs])])
        spans.append((first, first + counts))
    links = np.concatenate(parts)
    return [Links(first, stop, links) for first, stop in spans]


def _differing(base: Links, own: Links) -> Bools:
    counts = own.stop - own.first
    states = np.arange(min(len(base.first), len(own.first)))
    states = states[counts[states] == (base.stop - base.first)[states]]
    theirs, ours = (each.links[ranges(each.first[states], counts[states])] for each in (base, own))
    differs = np.ones(len(counts), bool)
    differs[states] = False
    differs[states.repeat(counts[states])[theirs != ours]] = True
    return differs


def forks_of(backward: Links, arc_state: Ints) -> Forks:
    counts = backward.stop - backward.first
    arcs = backward.links["arc"][ranges(backward.first, counts)]
    states = np.arange(len(counts), dtype=np.int32).repeat(counts)
    pairs = np.unique(np.column_stack((arcs, states))[states != arc_state[arcs]], axis=0)
    return Forks(*pairs.T)
