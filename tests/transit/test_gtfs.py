import zipfile
from datetime import date

import numpy as np
import pytest

from engine.base.errors import WaywordError
from engine.city.sources import Sources
from engine.tables import ReadOptions
from engine.transit.timetable.gtfs import read_feeds
from engine.transit.timetable.shapes import build_shapes
from tests.transit.conftest import Town
from tests.transit.town import MAP, TABLES, write_gtfs


def read(tmp_path, **changes):
    return read_feeds([write_gtfs(tmp_path / "feed.zip", **changes)], ReadOptions())


def test_files_as_people_save_them(tmp_path):
    saved = {
        name: [
            "\ufeff" + rows[0].upper().replace(",", "; ") + "\r",
            "",
            *(row.replace(",", ";") for row in rows[1:]),
        ]
        for name, rows in TABLES.items()
    }
    assert read(tmp_path, folder="export/", **saved) == read(tmp_path)


def test_whole_numbers_with_a_point(tmp_path):
    stops = [row.replace(",,2", ",,2.0").replace("1,,1", "1.0,,1.0") for row in TABLES["stops"]]
    assert stops != TABLES["stops"] and read(tmp_path, stops=stops) == read(tmp_path)


def test_seconds_with_a_thousands_point_are_not_taken_for_one_second(tmp_path):
    feeds = read(tmp_path, transfers=[TABLES["transfers"][0], "CS,CS,2,1.200", "A,A,2,120.000"])
    assert list(feeds.transfers.values()) == [120]
    assert "1 with a bad number" in feeds.notes[0]


def test_a_station_that_the_feed_lacks_is_told(tmp_path):
    feeds = read(tmp_path, stops=[row.replace(",CS,", ",cs,") for row in TABLES["stops"]])
    assert "parent_station, such as 'cs'" in feeds.notes[0]


def with_stops_in(encoding, path):
    with zipfile.ZipFile(write_gtfs(path, stops=None), "a") as archive:
        archive.writestr(
            "stops.txt", "\n".join(TABLES["stops"]).replace("Abbey", "Stjørdal").encode(encoding)
        )
    return [path]


def test_a_table_in_another_encoding(tmp_path):
    assert read_feeds(with_stops_in("utf-16", tmp_path / "a.zip"), ReadOptions()).stops[0].name == "Stjørdal"
    feed = with_stops_in("cp1252", tmp_path / "b.zip")
    with pytest.raises(WaywordError, match=r"b.zip: stops.txt is not UTF-8.*--gtfs-encoding"):
        read_feeds(feed, ReadOptions())
    named = ReadOptions(encoding="cp1252")
    for sources in (Sources(gtfs_encoding="cp1252", posts=feed), Sources(reading=named)):
        assert read_feeds(feed, sources.gtfs_reading).stops[0].name == "Stjørdal"


def test_the_encoding_of_posts_does_not_garble_a_feed(tmp_path):
    sources = Sources(posts=[tmp_path / "posts.csv"], reading=ReadOptions(encoding="cp1252"))
    feeds = read_feeds(with_stops_in("utf-8", tmp_path / "a.zip"), sources.gtfs_reading)
    assert feeds.stops[0].name == "Stjørdal"


def test_bad_rows_are_counted(tmp_path):
    feeds = read(tmp_path, stop_times=[*TABLES["stop_times"], "t4,5,nowhere,0:10:00,", "t4,6,E,soon,"])
    assert "1 naming an id that the feed lacks (first on line 18); 1 with a bad number" in feeds.notes[0]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stop_times": None}, "lacks stop_times.txt"),
        ({"calendar": None, "calendar_dates": None}, "lacks calendar.txt or calendar_dates.txt"),
        ({"agency": ["agency_timezone", "Mars/Olympus"]}, "not a time zone"),
        ({"trips": ["trip_id,service_id", "t4,daily"]}, r"feed\.zip: trips\.txt has no route_id column"),
    ],
)
def test_refusals(tmp_path, changes, cause):
    with pytest.raises(WaywordError, match=cause):
        read(tmp_path, **changes)


def test_not_a_zip(tmp_path):
    (tmp_path / "feed.zip").write_text("<html>Sign in</html>")
    with pytest.raises(WaywordError, match="cannot be read as a zip"):
        read_feeds([tmp_path / "feed.zip"], ReadOptions())


def test_two_feeds_with_the_same_ids_in_two_zones(town, tmp_path, wayword):
    second = write_gtfs(
        tmp_path / "second.zip",
        agency=["agency_timezone", "Europe/London"],
        routes=["route_id,route_long_name,route_type", "r4,Night Boat,1200"],
        calendar=None,
        calendar_dates=["service_id,date,exception_type", "daily,20250513,1"],
        trips=["route_id,service_id,trip_id", "r4,daily,t4"],
        stop_times=[TABLES["stop_times"][0], "t4,1,D,23:55,23:55", "t4,2,E,00:05,00:05"],
        frequencies=None,
    )
    inputs = [
        "--osm",
        MAP.write(tmp_path / "map.osm"),
        "--gtfs",
        write_gtfs(tmp_path / "first.zip"),
        "--gtfs",
        second,
    ]
    status, report, _ = wayword("build", tmp_path / "city", *inputs)
    assert status == 0 and "5 lines" in report
    both = Town(tmp_path / "city")
    assert both.rides("A", "E", "2025-05-14T00:00").startswith("4 Abbey 00:00 Castle")
    assert both.rides("D", "E", "2025-05-14T00:50") == "Night Boat Docks 00:55 Eastgate 01:05"
    ends = [f"--{end}={MAP[name].lat},{MAP[name].lon}" for end, name in (("from", "A"), ("to", "D"))]
    _, text, _ = wayword(
        "route", "--city", tmp_path / "city", *ends, "--mode=transit", "--depart=2025-05-13T08:01"
    )
    assert "take tram 4 towards Docks at 08:10" in text


def test_a_shape_that_passes_a_place_twice():
    out_and_back = np.array([(0, 0), (0.01, 0), (0.01, 0.0001), (0, 0.0001)])
    stops = np.array([(0.001, 0.00006), (0.009, 0), (0.002, 0.00004)])
    shapes = build_shapes([(stops, out_and_back)])
    assert shapes.lonlat[shapes.stop_point].tolist() == [[0.001, 0], [0.009, 0], [0.002, 0.0001]]


def test_lines_from_the_map(demo):
    catalogue = demo.transit.catalogue
    [tram], [metro] = catalogue.lines_called("4"), catalogue.lines_called("m1")
    assert (catalogue.lines[tram].vehicle, catalogue.lines[metro].colour) == ("tram", "#FF6319")
    assert "Lasipalatsi" in [catalogue.stops[stop].name for stop in catalogue.lines[tram].stops]


@pytest.mark.parametrize("day", ["20251225.0", "2.0251225E+07", "20.251.225", "20 251 225"])
def test_days_that_a_spreadsheet_took_for_numbers(tmp_path, day):
    calendar = [row.replace("20200101", day) for row in TABLES["calendar"]]
    feeds = read(tmp_path, calendar=calendar, calendar_dates=[TABLES["calendar_dates"][0], f"daily,{day},2"])
    assert feeds.exceptions[0][1] == feeds.services[0][2] == date(2025, 12, 25).toordinal()


def test_a_decimal_comma_and_a_shape_of_no_length(tmp_path):
    feeds = read(
        tmp_path,
        pathways=["from_stop_id;to_stop_id;pathway_mode;length", "C;CM;1;45,5"],
        shapes=["shape_id,shape_pt_sequence,shape_pt_lat,shape_pt_lon", "s,1,48,11", "s,2,48,11"],
        trips=["route_id,service_id,trip_id,shape_id", "r4,daily,t4,s", "r4,daily,t4back,", "r55,daily,t55,"],
    )
    assert (feeds.pathways[0].seconds, feeds.trips[0].shape) == (41, None)


def test_a_transfer_without_its_stop_is_counted(tmp_path):
    rows = ["from_stop_id,to_stop_id,transfer_type", ",A,3"]
    feeds = read_feeds([write_gtfs(tmp_path / "feed.zip", transfers=rows)], ReadOptions())
    assert "transfers.txt: 0 rows used, 1 skipped" in feeds.notes[0]
