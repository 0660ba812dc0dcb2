import random

import numpy as np
import pytest
import shapely

from engine.basemap.basemap import Basemap
from engine.basemap.heat import Heatmap
from engine.basemap.mvt import Shape, layer, paths_of
from engine.basemap.sea import sea_areas
from engine.basemap.tile import Tile, to_world
from tests.widget.vector_tiles import read_tile

ESPLANADI = (24.9475, 60.1675)


def tile_at(lonlat, zoom):
    return Tile(zoom, *(to_world(np.array([lonlat]))[0] * 2**zoom).astype(int).tolist())


def written(shapes, shape):
    paths = paths_of(np.array(shapes, dtype=object), np.arange(len(shapes)), shape)
    return read_tile(layer("it", shape, paths, [{"n": n} for n in range(len(shapes))])).get("it", [])


def test_tiles_are_numbered_as_on_other_maps():
    assert tile_at((13.3777, 52.5163), 14) == (14, 8800, 5373)  # the Brandenburg Gate


def test_random_lines_read_back_unchanged():
    rng = random.Random(1)
    reaches = [rng.choice((60, 4096, 2_000_000)) for _ in range(200)]
    lines = [[(rng.randint(-r, r), rng.randint(-r, r)) for _ in range(rng.randint(2, 40))] for r in reaches]
    read = written([shapely.LineString(line) for line in lines], Shape.LINE)
    assert read == [({"n": n}, [line]) for n, line in enumerate(lines)]


@pytest.mark.parametrize("turn", [1, -1])
def test_rings_turn_the_way_that_tells_holes_from_shells(turn):
    shell, hole = [(0, 0), (90, 0), (90, 90), (0, 90)], [(10, 10), (20, 10), (20, 20), (10, 20)]
    [(_, rings)] = written([shapely.Polygon(shell[::turn], [hole[::turn]])], Shape.AREA)
    assert [(shapely.LinearRing(ring).is_ccw, shapely.Polygon(ring).area) for ring in rings] == [
        (True, 8100),
        (False, 100),
    ]


def test_what_rounds_to_nothing_is_left_out():
    assert written([shapely.box(0, 0, 50, 0.2), shapely.LineString([(0, 0), (9, 9)])], Shape.AREA) == []
    assert written([shapely.LineString([(0, 0), (0.2, 0.2)])], Shape.LINE) == []


def test_the_demo_has_named_streets_parks_water_and_buildings(demo):
    layers = read_tile(Basemap(demo.folder).tile(tile_at(ESPLANADI, 14)))
    assert {"building", "park", "sea"} <= {properties["kind"] for properties, _ in layers["areas"]}
    assert "Pohjoisesplanadi" in {properties.get("name") for properties, _ in layers["lines"]}
    assert any("ja" in properties for properties, _ in layers["labels"])
    reach = [
        abs(n - 2048)
        for each in layers.values()
        for _, paths in each
        for path in paths
        for xy in path
        for n in xy
    ]
    assert max(reach) <= 2048 + 64


def test_far_views_leave_out_detail_and_other_places_are_empty(demo):
    basemap = Basemap(demo.folder)
    layers = read_tile(basemap.tile(tile_at(ESPLANADI, 11)))
    kinds = {properties["kind"] for features in layers.values() for properties, _ in features}
    assert "primary" in kinds and not kinds & {"building", "path", "cafe"}
    assert basemap.tile(tile_at((9.19, 45.46), 14)) == b""


def test_heat_puts_each_street_at_the_level_of_its_score(demo):
    streets, tile = demo.streets, tile_at(ESPLANADI, 15)
    edges = streets.edges_named("Pohjoisesplanadi")
    scores = np.full(len(streets), 0.25, dtype=np.float32)
    scores[edges] = 1
    levels = {
        each["level"]: paths for each, paths in read_tile(Heatmap(streets.graph).tile(tile, scores))["heat"]
    }
    assert levels.keys() == {12, 49}
    street = shapely.transform(
        shapely.multilinestrings(streets.lines(edges)), lambda xy: tile.to_units(to_world(xy))
    )
    assert street.buffer(1).contains(shapely.MultiLineString(levels[49]))


def streets_in(west, south, east, north):
    return np.random.default_rng(0).uniform((west, south), (east, north), (500, 2))


def is_sea(areas, x, y):
    return any(area.contains(shapely.Point(x, y)) for area in areas)


def test_the_sea_is_on_the_right_of_a_coast_that_the_extract_cuts():
    coast = [shapely.LineString([(0.01, 0.5), (0.5, 0.1)]), shapely.LineString([(0.5, 0.1), (0.99, 0.5)])]
    sea = sea_areas(coast, streets_in(0, 0.55, 1, 1))
    assert is_sea(sea, 0.1, 0.2) and is_sea(sea, 0.9, 0.2) and not is_sea(sea, 0.5, 0.4)


def test_an_island_lies_in_the_sea():
    sea = sea_areas([shapely.LineString([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])], streets_in(0, 0, 1, 1))
    assert is_sea(sea, 1.5, 0.5) and not is_sea(sea, 0.5, 0.5)


def test_a_scrap_of_coast_floods_no_streets():
    assert sea_areas([shapely.LineString([(0.2, 0.5), (0.8, 0.5)])], streets_in(0, 0, 1, 1)) == []
