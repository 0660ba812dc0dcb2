import sys
import zipfile

import numpy as np
import pytest
from PIL import Image

from engine.base.errors import WaywordError
from engine.city.sources import Sources
from engine.terrain.models import check_model, heights_at
from tests.elevation import PLANE, write_model
from tests.maps import Sketch

STREET = "a    b         c    d"  # 400 m
ALONG = np.column_stack((np.arange(0, 1000, 25.0), np.full(40, -100.0)))


def ramp(east, north):
    return 100 + 0.05 * east


def valley(east, north):
    return 100 - 30 * np.clip(1 - abs(east - 200) / 60, 0, 1)


@pytest.fixture
def model(tmp_path):
    return lambda height, name="model.tif", **options: write_model(tmp_path / name, height, **options)


def climb(route):
    return route.facts.ascent_m, route.facts.descent_m, route.facts.steepest_percent


def test_a_route_has_its_climb_and_profile(town, model):
    hill = town(Sketch(STREET, {"abcd": ""}), model(ramp))
    assert climb(hill.route("ad")) == (20, 0, 5)
    assert climb(hill.route("cb")) == (0, 10, 5)
    assert climb(hill.route("bdc")) == (14, 4, 5)
    along_m, height_m = hill.route("cb").profile
    assert height_m == pytest.approx(115 - 0.05 * along_m, abs=0.05)
    assert along_m[-1] == pytest.approx(200, abs=0.1)


def test_times_go_by_slope(town, model):
    sketch = Sketch(STREET, {"abcd": ""})
    flat, hill = town(sketch), town(sketch, model(ramp))
    assert climb(flat.route("ad")) == (None, None, None)
    for mode, up, down in (
        ("walk", 1.25, 0.93),
        ("wheelchair", 1.75, 1.03),
        ("bike", 1.75, 0.64),
        ("car", 1, 1),
    ):
        level = flat.route("ad", mode=mode).minutes
        times = [hill.route(stops, mode=mode).minutes / level for stops in ("ad", "da")]
        assert times == pytest.approx([up, down], abs=0.01)


def test_a_tagged_incline_outranks_the_model(town, model):
    sketch = Sketch(STREET, {"abcd": "incline=8%"})
    route = town(sketch, model(ramp)).route("ad")
    assert (route.minutes, route.facts.steepest_percent) == (town(sketch).route("ad").minutes, 8)


@pytest.mark.parametrize(("tags", "is_level"), [("bridge=yes", True), ("tunnel=yes", True), ("", False)])
def test_bridges_and_tunnels_are_level(town, model, tags, is_level):
    sketch = Sketch(
        "a    b    m    c    d\n\n          n", {"ab": "", "bm": tags, "mc": tags, "cd": "", "mn": tags}
    )
    ascent_m, _, steepest = climb(town(sketch, model(valley)).route("ad"))
    assert (ascent_m, steepest) == (0, 0) if is_level else ascent_m > 20


def test_the_noise_of_a_coarse_model_is_no_climb(town, model):
    noisy = model(lambda east, _: np.random.default_rng(0).normal(50, 2, len(east)).round(), cell_m=30)
    ascent_m, _, steepest = climb(town(Sketch("a" + " " * 49 + "b", {"ab": ""}), noisy).route("ab"))
    assert ascent_m <= 2
    assert steepest < 3


def test_a_wheelchair_goes_round_what_is_too_steep_or_is_warned(town, model):
    knoll = model(lambda east, north: np.clip(8 - 0.11 * np.hypot(east - 100, north), 0, None), cell_m=4)
    drawing = "a         b\n\n\n\n\n\n\nc         d"
    both, only = (
        town(Sketch(drawing, {"ab": "", "acdb": ""}), knoll),
        town(Sketch(drawing, {"ab": ""}), knoll),
    )
    assert (both.path("ab"), both.path("ab", mode="wheelchair")) == ("ab", "acdb")
    assert [hazard.kind for hazard in only.route("ab", mode="wheelchair").hazards] == ["steep_slope"]


def test_a_small_gap_is_bridged_and_a_large_one_is_unknown(town, model):
    sketch = Sketch("a" + " " * 19 + "b" + " " * 29 + "c", {"ab": "", "bc": ""})
    gaps = model(lambda x, y: np.where((abs(x - 200) < 40) | (x > 600), -9999, ramp(x, y)), nodata=-9999)
    patchy = town(sketch, gaps)
    assert climb(patchy.route("ab"))[:2] == (20, 0)
    assert (climb(patchy.route("ac")), patchy.route("ac").profile) == ((None, None, None), None)
    assert patchy.report[-1] == "Terrain: heights for 40% of the streets."


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:25832", "EPSG:3857", "EPSG:31468", "EPSG:3035"])
def test_reads_any_projection(model, crs):
    read = heights_at([model(ramp, crs=crs)], PLANE, ALONG).metres
    assert read == pytest.approx(ramp(*ALONG.T), abs=0.1)


def test_reads_feet(model):
    feet = model(lambda *at: ramp(*at) / 0.3048, crs="+proj=utm +zone=32 +datum=WGS84 +units=ft")
    read, [report] = heights_at([feet], PLANE, ALONG)
    assert read == pytest.approx(ramp(*ALONG.T), abs=0.1)
    assert "read as feet" in report


def test_tiles_join_without_a_seam_and_the_finest_model_counts(model):
    tiles = [model(ramp, f"{x}.tif", cell_m=30, box=(x, -600, x + 690, 210)) for x in (-200, 490)]
    assert heights_at(tiles, PLANE, ALONG).metres == pytest.approx(ramp(*ALONG.T), abs=0.3)
    # Its gap is not declared as one.
    fine = model(lambda east, _: np.where(east < 310, 7.0, -32768), cell_m=2, box=(-50, -150, 400, -50))
    expected = np.where(ALONG[:, 0] < 310, 7, ramp(*ALONG.T))
    assert heights_at([*tiles, fine], PLANE, ALONG).metres == pytest.approx(expected, abs=0.3)


def test_reads_srtm_tiles_zipped_or_not(tmp_path):
    tile = tmp_path / "N47E011.hgt"
    np.tile(np.arange(500, 1701, dtype=">i2"), (1201, 1)).tofile(tile)
    with zipfile.ZipFile(zipped := tmp_path / "N47E011.hgt.zip", "w") as archive:
        archive.write(tile, tile.name)
    xy = ALONG + np.array([2000, -2000])
    expected = 500 + 1200 * (PLANE.to_lonlat(xy)[:, 0] - 11)
    for file in (tile, zipped):
        assert heights_at([file], PLANE, xy).metres == pytest.approx(expected, abs=0.2)


def test_names_what_is_wrong_with_a_model(town, model, tmp_path):
    (text := tmp_path / "heights.tif").write_text("lat,lon,height")
    with pytest.raises(WaywordError, match=r"heights\.tif cannot be read as an elevation model"):
        check_model(text)
    with pytest.raises(WaywordError, match="does not say where on Earth"):
        Image.new("F", (4, 4)).save(plain := tmp_path / "plain.tif")
        check_model(plain)
    cut = model(ramp, "cut.tif")
    cut.write_bytes(cut.read_bytes()[:9000])
    with pytest.raises(WaywordError, match="Give a whole GeoTIFF"):
        heights_at([cut], PLANE, ALONG)
    elsewhere = model(ramp, box=(9000, 0, 9500, 500))
    with pytest.raises(WaywordError, match=r"lies outside the map\. Give one that covers 48\.000, 11\.00"):
        town(Sketch(STREET, {"abcd": ""}), elsewhere)


def test_without_the_extra_a_build_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "rasterio", None)
    with pytest.raises(WaywordError, match=r'pip install "\.\[elevation\]"'):
        Sources(osm=[tmp_path / "map.osm"], elevation=[tmp_path / "heights.tif"]).check()
