"""A city is upgraded once, all or nothing, and its own folder is only read."""

import gc
import os
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from engine.city.build import Sources, build_city
from engine.city.built import City
from engine.city.upgrades import STEPS
from engine.places.words import lexicon
from engine.storage.folder import new_folder
from engine.streets.graph import SIGNS
from tests.maps import Sketch


class Lengths(NamedTuple):
    edge_m: np.ndarray


@pytest.fixture
def old(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("version-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.setenv("WAYWORD_HOME", str(tmp_path / "home"))
    return tmp_path / "city"


@pytest.fixture
def runs(monkeypatch):
    runs = []

    def double(folder):
        runs.append(folder.path)
        folder.save("graph", Lengths(folder.load("graph", Lengths).edge_m * 2))
        folder.query("DELETE FROM places")
        return ["kerbs"]

    monkeypatch.setitem(STEPS, "double", double)
    return runs


def contents(directory):
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


def test_many_workers_share_one_upgrade_that_leaves_the_folder_as_it_was(old, runs):
    before = contents(old)
    with ThreadPoolExecutor(4) as workers:
        cities = list(workers.map(City, [old] * 4))
    assert len(runs) == 1
    for city in cities:
        assert np.array_equal(city.streets.graph.edge_m, 2 * np.load(old / "build-1" / "graph.edge_m.npy"))
        assert city.folder.query("SELECT * FROM places") == []
        assert "kerbs" in city.lacks
    assert contents(old) == before


def test_an_upgrade_that_fails_leaves_nothing_half_done(old, runs, monkeypatch):
    monkeypatch.setitem(STEPS, "last", lambda folder: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        City(old)
    monkeypatch.setitem(STEPS, "last", lambda folder: [])
    assert np.array_equal(City(old).streets.graph.edge_m, 2 * np.load(old / "build-1" / "graph.edge_m.npy"))


def test_another_city_in_the_same_folder_is_upgraded_anew(old, runs):
    City(old)
    os.utime(old / "build-1" / "city.sqlite", (1, 1))
    City(old)
    assert len(runs) == 2


def test_an_upgraded_city_outlives_a_new_build_in_its_folder(old, runs):
    city = City(old)
    with new_folder(old):
        pass
    assert city.streets.graph.edge_m.sum() > 0


@pytest.mark.parametrize("fate", ["built again", "removed"])
def test_an_upgraded_copy_is_removed_once_no_city_needs_it_and_nobody_reads_it(old, tmp_path, fate):
    other = shutil.copytree(old, tmp_path / "other")
    kept, city = City(other).folder.path, City(old)
    copy = city.folder.path.parent
    if fate == "removed":
        shutil.rmtree(old)
    else:
        with new_folder(old):
            pass
    City(other)
    assert city.folder.path.exists()
    del city
    gc.collect()
    assert City(other).folder.path == kept
    assert not copy.exists()


def test_a_city_gains_the_names_and_words_of_languages_that_came_later(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYWORD_HOME", str(tmp_path / "home"))
    street = {"highway": "residential", "name": "Am Graben", "name:fr": "Rue du Fossé"}
    nodes = {
        "c": {"amenity": "cafe", "name": "Der Hecht", "name:es": "El Lucio"},
        "h": {"addr:street": "Am Graben", "addr:housenumber": "5"},
    }
    town = Sketch("a-c-h-b", {"achb": street}, nodes=nodes)
    with monkeypatch.context() as before:
        before.setattr(lexicon(), "stop", lexicon().stop - {"am", "der"})
        before.setattr("engine.streets.naming.LANGUAGES", ("en",))
        before.setattr("engine.city.build.STEPS", [name for name in STEPS if not name.startswith("names in")])
        build_city(tmp_path / "city", Sources(osm=[town.write(tmp_path / "town.osm")]))
    city = City(tmp_path / "city")
    assert city.streets.names("fr")[1:2] + city.streets.names(SIGNS)[1:2] == ["Rue du Fossé", "Am Graben"]
    found = [city.places.find(text, language="es") for text in ("Hecht", "Am Graben 5")]
    assert [(each.place.name, each.guessed) for each in found] == [
        ("Der Hecht", False),
        ("Am Graben 5", False),
    ]
    assert city.places.resolve("Lucio", language="es").name == "El Lucio"
