"""Building a city folder, and what goes wrong."""

import pytest

from engine.city import City
from engine.resources import shipped
from tests.maps import Sketch

SKETCH = Sketch("A---B---C\n  p", {"ABC": "name=Mill_Lane"}, nodes={"p": "amenity=cafe name=Roma"})
DEMO = shipped("data", "demo", "helsinki.osm.pbf")


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_same_input_and_seed_give_the_same_city(demo, home, tmp_path, wayword):
    assert wayword("build", tmp_path / "again", "--osm", DEMO, "--name", "Helsinki")[0] == 0
    first, second = contents(home / "demo"), contents(tmp_path / "again")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
    assert demo.timezone.key == "Europe/Helsinki"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.osm", None, "does not exist"),
        ("cut.osm.pbf", DEMO.read_bytes()[:5000], "cannot be read"),
        ("page.osm", b"<html>Too many requests</html>", "cannot be read"),
        ("map.txt", b"", "cannot be read"),
        ("empty.osm", b'<osm version="0.6"/>', "no map objects"),
        ("cafe.opl", b"n1 Tamenity=cafe x11 y48\n", "no streets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_map_gets_one_line_and_leaves_the_old_city_whole(tmp_path, wayword, name, content, cause):
    city = tmp_path / "city"
    assert wayword("build", city, "--osm", SKETCH.write(tmp_path / "good.osm"))[0] == 0
    before = contents(city)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, _, errors = wayword("build", city, "--osm", tmp_path / name)
    assert (status, errors.count("\n")) == (2, 1)
    assert cause in errors
    assert contents(city) == before


def test_a_way_is_cut_where_its_nodes_are_missing(tmp_path, wayword):
    nodes = "".join(f"n{id} x11.00{id} y48\n" for id in (1, 2, 4, 5, 7))
    (tmp_path / "map.opl").write_text("w1 Thighway=path Nn1,n2,n3,n4,n5,n6,n7\n" + nodes)
    assert wayword("build", tmp_path / "city", "--osm", tmp_path / "map.opl")[0] == 0
    graph = City(tmp_path / "city").streets.graph
    assert sorted(graph.node_osm_id[graph.edge_nodes].tolist()) == [[1, 2], [4, 5]]


def test_a_folder_with_other_files_is_left_alone(tmp_path, wayword):
    status, _, errors = wayword("build", tmp_path, "--osm", SKETCH.write(tmp_path / "map.osm"))
    assert (status, "holds other files" in errors) == (2, True)
    assert [file.name for file in tmp_path.iterdir()] == ["map.osm"]


def test_a_damaged_city_is_named(tmp_path, wayword):
    wayword("build", tmp_path / "city", "--osm", SKETCH.write(tmp_path / "map.osm"))
    next((tmp_path / "city").rglob("graph.edge_m.npy")).write_bytes(b"")
    status, _, errors = wayword("route", "--city", tmp_path / "city", "--from", "Roma")
    assert (status, "is damaged" in errors) == (2, True)
