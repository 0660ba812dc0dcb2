"""How a city's folder and the cache keep what they are given."""

import os
from typing import NamedTuple

import numpy as np
import pytest
import shapely

from engine.base.caches import UNUSED_S, made_once
from engine.osm.features import Feature, all_features, features_named, features_tagged, save_features
from engine.storage.folder import new_folder, open_folder
from engine.storage.pages import paged


class Pair(NamedTuple):
    one: np.ndarray
    other: np.ndarray


def test_equal_arrays_are_stored_once_and_still_change_apart(tmp_path):
    with new_folder(tmp_path / "city") as folder:
        folder.save("a", Pair(np.arange(3), np.arange(3)))
        folder.save("b", Pair(np.arange(3), np.arange(3)[::-1]))
    city = open_folder(tmp_path / "city")
    assert len(list(city.path.glob("*.npy"))) == 2
    city.load("a", Pair).one[0] = 7
    assert np.array(city.load("b", Pair)).tolist() == [[0, 1, 2], [2, 1, 0]]
    with new_folder(tmp_path / "copy", like=city) as folder:
        folder.save("a", Pair(np.ones(3), np.zeros(3)))
    copy = open_folder(tmp_path / "copy", like=city)
    assert np.array(copy.load("a", Pair) + copy.load("b", Pair)).tolist() == [
        [1, 1, 1],
        [0, 0, 0],
        [0, 1, 2],
        [2, 1, 0],
    ]
    assert city.load("a", Pair).one.tolist() == [0, 1, 2]


SHAPES = [
    "POINT (179.9999999 -89.9999999)",
    "POINT (9.123456789 45)",
    "LINESTRING (9.1234567 45, -180 0.0000001)",
    "POLYGON ((0 0, 1 0, 1 1, 0 0))",
    "POLYGON ((0 0, 9 0, 9 9, 0 0), (5 1, 6 1, 6 2, 5 1))",
    "MULTIPOLYGON (((0 0, 1 0, 1 1, 0 0)), ((3 3, 4 3, 4 4, 3 3)))",
    "LINESTRING (1 1, 2 2, 1 1)",
]
TAGS = [
    {"name": "Mill", "a": ""},
    {},
    {"name:ja": "水車", "note": '"name":"Mill"'},
    {"z": "\\", "name": 'Mill"s'},
    {"names": "Mill"},
    {"name": "Mill Lane"},
    {"a": "", "name": "Mill"},
]


def test_features_come_back_as_they_were_stored(tmp_path):
    ids = ["n1", "n-2", "w13400000000", "w4", "r5", "r6", "w7"]
    features = list(map(Feature, ids, TAGS, shapely.from_wkt(SHAPES)))
    with new_folder(tmp_path) as folder:
        save_features(folder, features)
    city, world = open_folder(tmp_path), [-180, -90, 180, 90]
    assert all_features(city) == features
    assert [list(each.tags) for each in all_features(city)] == list(map(list, TAGS))
    assert {each.osm_id for each in features_named(city, "Mill", world)} == {"n1", "w7"}
    assert {each.osm_id for each in features_tagged(city, "name", world)} == {"n1", "w4", "r6", "w7"}
    assert features_tagged(city, "nam", world) == features_named(city, "Mill", [50, 50, 51, 51]) == []


def test_the_cache_drops_what_nobody_has_asked_for_in_a_week(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.base.caches.cache", lambda: tmp_path)
    made = []

    def folder(kind, name):
        return made_once(kind, name, lambda draft: made.append((draft / "file").write_bytes(name)))

    stale, recent, asked, other = (
        *(folder("net", name) for name in (b"a", b"b", b"c")),
        folder("word", b"a"),
    )
    for each, weeks in ((stale, 1.5), (recent, 0.5), (asked, 9), (other, 9)):
        os.utime(each, (0, each.stat().st_mtime - weeks * UNUSED_S))
    with (stale / "file").open("rb") as still_open:
        assert (folder("net", b"c") / "file").read_bytes() == b"c"
        assert still_open.read() == b"a"
    assert {each for each in tmp_path.iterdir() if each.is_dir()} == {recent, asked, other}
    assert len(made) == 4


@pytest.mark.parametrize("width", [1, 31, 32, 33, 500])
def test_a_paged_table_reads_as_the_table(width):
    chance = np.random.default_rng(width)
    table = (chance.integers(-9, 9, (6, width)) * (chance.random((6, width)) < 0.02)).astype(np.int16)
    stored = paged(table)
    assert len(stored.pages) == len(np.unique(stored.pages, axis=0))
    for row in range(len(table)):
        spans = [slice(*sorted(chance.integers(width + 40, size=2))) for _ in range(20)]
        for columns in (slice(None), chance.integers(width, size=9), *spans):
            assert stored.row(row, columns, width).tolist() == table[row, columns].tolist()
