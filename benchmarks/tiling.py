"""A generated large city: copies of a real map side by side, joined by roads."""

from collections.abc import Sequence
from pathlib import Path

import osmium

COLUMNS = 5
_ID_STEP = 10**11


def tile(
    files: Sequence[Path], target: Path, copies: int, size: tuple[float, float]
) -> list[tuple[float, float]]:
    """Write the copies, `size` degrees apart. Returns each one's shift in (lon, lat); the first has none."""
    shifts = [(copy % COLUMNS * size[0], copy // COLUMNS * size[1]) for copy in range(copies)]
    with osmium.SimpleWriter(str(target)) as writer:
        for copy, (east, north) in enumerate(shifts):
            step = copy * _ID_STEP
            for item in (item for file in files for item in osmium.FileProcessor(file)):
                if item.is_node():
                    writer.add_node(
                        item.replace(id=item.id + step, location=(item.lon + east, item.lat + north))
                    )
                elif item.is_way():
                    writer.add_way(
                        item.replace(id=item.id + step, nodes=[node.ref + step for node in item.nodes])
                    )
                else:
                    members = [(member.type, member.ref + step, member.role) for member in item.members]
                    writer.add_relation(item.replace(id=item.id + step, members=members))
        joins = [(copy - 1, copy) for copy in range(copies) if copy % COLUMNS]
        joins += [(copy - COLUMNS, copy) for copy in range(COLUMNS, copies)]
        junction = _main_road_node(files[0])
        for number, pair in enumerate(joins):
            nodes = [junction + copy * _ID_STEP for copy in pair]
            tags = {"highway": "primary", "tunnel": "yes"}
            writer.add_way(osmium.osm.mutable.Way(id=copies * _ID_STEP + number, nodes=nodes, tags=tags))
    return shifts


def _main_road_node(file: Path) -> int:
    roads = osmium.FileProcessor(file, osmium.osm.WAY).with_filter(
        osmium.filter.TagFilter(("highway", "secondary"))
    )
    return max((len(road.nodes), road.nodes[0].ref) for road in roads if road.is_way())[1]
