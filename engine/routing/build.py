"""Building each mode's network."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import compress

import numpy as np
import orjson

from engine.base.arrays import Bools, Floats, Ints, Records, grouped
from engine.osm.conditions import keys_of
from engine.osm.features import Tags, all_features, node_features
from engine.osm.map import OsmMap
from engine.routing.dijkstra import shortest_times
from engine.routing.hierarchy import build_hierarchy
from engine.routing.islands import connected_parts, on_islands
from engine.routing.network import (
    LANDMARKS,
    LINK,
    TICKS_PER_SECOND,
    UNREACHED,
    Arcs,
    Guide,
    Links,
    load_links,
    network_name,
    rules_of,
)
from engine.routing.night import Unlit
from engine.routing.sharing import NO_STOPS, forks_of, share_links
from engine.routing.states import Moves, States, joined, node_states, turn_states, without_through_traffic
from engine.storage.folder import CityFolder
from engine.streets.facts import build_facts
from engine.streets.graph import Graph, Streets
from engine.streets.hazards import HazardSurvey, hazard_table
from engine.streets.junctions import Junctions, build_junctions
from engine.streets.passages import Passages, Surveyor, road_crossings
from engine.streets.restrictions import Restrictions
from engine.streets.rules import ModeRules, modes
from engine.streets.schedules import Schedule, ScheduleSurvey, unlit_shares
from engine.streets.slopes import Slopes, open_terrain
from engine.streets.ways import TagSets, way_table


def build_networks(folder: CityFolder, streets: Streets, osm: OsmMap) -> None:
    graph = streets.graph
    way_tags, node_tags = _tag_sets(streets, osm.node_tags)
    junctions = build_junctions(graph, streets.grid, way_tags, node_tags)
    folder.save("junctions", junctions)
    surveyor = Surveyor(graph, streets.way_tags, way_tags, node_tags)
    slopes = _slopes(folder, graph)
    restrictions = Restrictions(osm.relations, graph, junctions)

    def build(rules: ModeRules, networks: dict[str, Passages]) -> None:
        """A mode's networks. A vehicle's share their bounds, as one that meets steps seldom takes them."""
        networks = {name: surveyor.settled(passages) for name, passages in networks.items()}
        by_node = {name: node_states(graph, passages) for name, passages in networks.items()}
        heads = np.max([each.after_arc for each in by_node.values()], axis=0)
        guide = None
        for name, passages in networks.items():
            states = by_node[name]
            moves, part = states.moves, connected_parts(graph, states.moves.arc)
            if rules.turns:
                states = turn_states(states, heads, passages, junctions, rules, restrictions)
                every = joined(*(each.moves for each in by_node.values()))
                guide = guide or _guide(streets, every, passages, rules, part)
            else:
                guide = _guide(streets, moves, passages, rules, part)
            states = without_through_traffic(states, passages.local)
            arcs = _arcs(states, passages, surveyor.snap_handicap_m, on_islands(graph, moves.arc, part))
            folder.save(f"{name}.arcs", arcs)
            folder.save(f"{name}.guide", guide._replace(state_node=states.node))
            _save_links(folder, name, states)
            folder.facts["networks"][name] = rules.kmh

    folder.facts["networks"] = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(add_hierarchy, folder)]
        for mode, rules in modes().items():
            passages = surveyor.passages(rules)
            if slopes:
                efforts = slopes.efforts(rules, passages.pushed).astype(np.float32)
                passages = passages._replace(seconds=passages.seconds * efforts)
            stepless = surveyor.without_steps(passages)
            networks: dict[str, Passages] = {mode: stepless if rules.step_free else passages}
            if rules.meets_steps:
                networks[network_name(mode, step_free=True)] = stepless
            jobs.append(pool.submit(build, rules, networks))
        for job in jobs:
            job.result()
    share_links(folder)
    _mark_hazards(folder, graph, way_tags, node_tags)
    build_facts(folder, streets, osm.features)
    _save_hours(
        folder,
        streets,
        ScheduleSurvey(folder, streets, osm.node_tags, osm.features, osm.relations, restrictions),
    )


def add_hierarchy(folder: CityFolder) -> None:
    folder.save("hierarchy", build_hierarchy(folder.load("graph", Graph)))


def add_hazards(folder: CityFolder) -> bool:
    """Give a stored city its hazards. Returns whether it has all: a node within an edge can have none."""
    streets, table = Streets(folder), hazard_table()
    nodes = {int(node.osm_id[1:]): node for node in node_features(folder)}
    way_tags, node_tags = _tag_sets(streets, {id: node.tags for id, node in nodes.items()})
    folder.save("junctions", build_junctions(streets.graph, streets.grid, way_tags, node_tags))
    _mark_hazards(folder, streets.graph, way_tags, node_tags)
    others = [nodes[id] for id in nodes.keys() - set(streets.graph.node_osm_id.tolist())]
    hazardous = TagSets.of([node.tags for node in others], table.keys).judge(table.is_at_node, bool)
    places = [complex(node.geometry.x, node.geometry.y) for node in compress(others, hazardous)]
    return not np.isin(places, streets.graph.lonlat @ np.array([1, 1j])).any()


def add_hours(folder: CityFolder) -> bool:
    """Give a stored city its hours. Returns whether it has all: it lacks what is only open at times."""
    streets, features = Streets(folder), all_features(folder)
    node_tags = {int(each.osm_id[1:]): each.tags for each in features if each.osm_id.startswith("n")}
    no_turns = Restrictions([], streets.graph, folder.load("junctions", Junctions))
    _save_hours(folder, streets, ScheduleSurvey(folder, streets, node_tags, features, [], no_turns))
    return not any(key.endswith(":conditional") for tags in streets.way_tags for key in tags)


def _save_hours(folder: CityFolder, streets: Streets, survey: ScheduleSurvey) -> None:
    def stored(name: str) -> str:
        arcs = folder.load(f"{name}.arcs", Arcs)

        def matters(schedule: Schedule) -> bool:
            own = list(schedule.arcs)
            usable = arcs.state[own] >= 0
            return bool((usable & ~arcs.pushed[own]).all() if schedule.kind == "turn" else usable.any())

        return orjson.dumps(list(map(list, filter(matters, survey.schedules(rules_of(name)))))).decode()

    # The networks are listed in the order in which their threads finished.
    rows = [(name, stored(name)) for name in sorted(folder.facts["networks"])]
    folder.create_table("schedules", {"network": str, "schedules": str}, rows, key="network")
    folder.save("unlit", Unlit(unlit_shares(streets)))


def _tag_sets(streets: Streets, by_node: Mapping[int, Tags]) -> tuple[TagSets, TagSets]:
    """The tags that routing reads, of each way and of each node."""
    keys = keys_of(way_table().snap_handicaps) | hazard_table().keys_read
    keys = keys.union(*(rules.keys_read for rules in modes().values()))
    node_tags = [by_node.get(id, {}) for id in streets.graph.node_osm_id.tolist()]
    return TagSets.of(streets.way_tags, keys), TagSets.of(node_tags, keys)


def _slopes(folder: CityFolder, graph: Graph) -> Slopes | None:
    terrain = open_terrain(folder)
    return Slopes(terrain, graph.edge_m) if terrain else None


def _mark_hazards(folder: CityFolder, graph: Graph, way_tags: TagSets, node_tags: TagSets) -> None:
    slopes = _slopes(folder, graph)
    steepest = slopes.steepest_percent() if slopes else np.zeros(len(graph.edge_m))
    survey = HazardSurvey(graph, way_tags, node_tags, road_crossings(graph, node_tags), steepest)
    for mode, rules in modes().items():
        for step_free in (False, True):
            name = network_name(mode, step_free=step_free)
            if name in folder.facts["networks"]:
                # A bicycle that is never carried still keeps to the carriageway.
                on_wheels = (step_free or rules.step_free) and not rules.turns
                who = {mode, "step_free"} if on_wheels else {mode}
                folder.save(f"{name}.hazards", survey.marks(who, folder.load(f"{name}.arcs", Arcs).seconds))


def _save_links(folder: CityFolder, name: str, states: States) -> None:
    moves = states.moves

    def links(owner: Ints, other: Ints) -> Links:
        first, order = grouped(owner, len(states.node))
        return Links(first, NO_STOPS, _records(LINK, other[order], moves.arc[order], moves.wait[order]))

    folder.save(f"{name}.forward", links(moves.tail, moves.head))
    folder.save(f"{name}.backward", links(moves.head, moves.tail))
    folder.save(f"{name}.forks", forks_of(load_links(folder, f"{name}.backward"), states.after_arc))


def _records(dtype: np.dtype[np.void], *columns: Ints | Floats) -> Records:
    records = np.empty(len(columns[0]), dtype)
    for name, column in zip(dtype.names or (), columns, strict=True):
        records[name] = column
    return records


def _arcs(states: States, passages: Passages, handicap_m: Floats, on_island: Bools) -> Arcs:
    return Arcs(
        state=states.after_arc.astype(np.int32),
        seconds=passages.seconds.astype(np.float32),
        pushed=passages.pushed,
        handicap_m=np.where(passages.usable[::2] | passages.usable[1::2], handicap_m, np.inf),
        on_island=on_island,
    )


def _guide(streets: Streets, moves: Moves, passages: Passages, rules: ModeRules, part: Ints) -> Guide:
    """Bounds from the network without its turns, which can only be quicker than the real one."""
    graph = streets.graph
    xy = streets.grid.xy[graph.node_point]
    chord_m = np.hypot(*(xy[graph.edge_nodes[:, 0]] - xy[graph.edge_nodes[:, 1]]).T)
    shrink = np.min(graph.edge_m[chord_m > 10] / chord_m[chord_m > 10], initial=1)
    seconds = passages.seconds[moves.arc] + moves.wait
    # On foot, time is nearly length, so one table can bound both.
    metres_per_second = 0 if rules.turns else rules.kmh / 3.6
    if metres_per_second:
        seconds = np.minimum(seconds, graph.edge_m[moves.arc >> 1] / metres_per_second)
    ticks = np.empty((2, LANDMARKS, len(xy)), dtype=np.int32)
    landmarks = _outposts(xy, part)
    for side, (owner, other, sign) in enumerate(((moves.tail, moves.head, 1), (moves.head, moves.tail, -1))):
        first, order = grouped(owner, len(xy))
        heads, weights = other[order], seconds[order].astype(np.float32)
        for column, landmark in enumerate(landmarks[side::2]):
            times = shortest_times(first, heads, weights, landmark)
            ticks[side, column] = sign * np.minimum(times * TICKS_PER_SECOND, UNREACHED)
    speed = np.array([metres_per_second], dtype=np.float32)
    nodes = np.arange(len(xy), dtype=np.int32)
    return Guide(nodes, ticks.reshape(2 * LANDMARKS, -1).T, (xy * shrink).astype(np.float32), speed)


def _outposts(xy: Floats, part: Ints) -> list[int]:
    """The outermost node of the largest connected part, in each sector around its middle.

    A landmark gives a tight bound for trips in line with it, so no two should share a direction.
    """
    nodes = np.flatnonzero(part == np.bincount(part).argmax())
    east, north = (xy[nodes] - np.median(xy[nodes], axis=0)).T
    sectors = np.rint(np.arctan2(north, east) / np.pi * LANDMARKS) % (2 * LANDMARKS)
    away_m = np.hypot(east, north)
    return [int(nodes[(away_m * (sectors == sector)).argmax()]) for sector in range(2 * LANDMARKS)]
