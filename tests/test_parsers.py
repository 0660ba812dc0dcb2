"""Seeded properties of our small parsers: what is written reads back, and no text makes one crash."""

import gzip
import json
import math
import random
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone

import pytest

from assistant.reader.examples import read_examples
from assistant.reader.payloads import read_payload
from engine.base.errors import WaywordError
from engine.base.resources import read_typed_yaml
from engine.content.ical import read_calendar
from engine.content.tables import read_items
from engine.osm.conditions import quantity
from engine.places.addresses import find_house, split_address, split_localities
from engine.places.phrases import read_position
from engine.scoring.excerpts import excerpt
from engine.spots.catalogue import read_spots
from engine.spots.gpx import Gpx
from engine.streets.rules import access_table, ferry_seconds
from engine.tables import ReadOptions, Table, values
from engine.transit.timetable.gtfs import clock_seconds, day_number
from engine.transit.timetable.osm_lines import hex_colour

WORLD = (-180, -90, 180, 90)
SIGNS = "0 1 7 12 31 60 99 2024 00 ９ ² ½ ٣ 一 十 半 . , : / - − + ° ' \" % @ # ( ) { } [ ] e E N S W T Z"
WORDS = "h m km min pm cm mph PT UTC inf nan 年 月 時 分 点 丁目 号 via marzo POINT null"
PIECES = [*SIGNS.split(), *WORDS.split(), " ", " ", "\n", "\0", "9" * 30, "9" * 400]


@pytest.fixture
def rng():
    return random.Random(0)


def noise(rng, count=2_000):
    return ["".join(rng.choices(PIECES, k=rng.randint(1, 7))) for _ in range(count)]


@pytest.mark.parametrize(
    "read",
    [
        values.to_degrees,
        lambda text: values.to_number(text, lambda _: ","),
        lambda text: (time := values.to_time(text, UTC, lambda _: True)) and time.timestamp(),
        lambda text: values.to_position(text)[0],
        clock_seconds,
        day_number,
    ],
    ids=["degrees", "number", "time", "position", "gtfs_clock", "gtfs_day"],
)
def test_a_cell_gives_a_finite_value_or_a_value_error(rng, read):
    for text in noise(rng):
        with suppress(ValueError):
            assert math.isfinite(read(text) or 0), text


def test_no_tag_or_message_makes_a_parser_fail(rng):
    for text in noise(rng):
        assert 0 <= (quantity(text) or 0) < math.inf, text
        assert 0 < ferry_seconds({"duration": text}, 100) < 30 * 86_400, text
        assert len(hex_colour(text) or "#123456") == 7, text
        assert (place := read_position(text)) is None or abs(place.lat) <= 90, text
        assert (address := split_address(text)) is None or find_house([], address[1]) is None, text
        assert (parse := read_payload(f"/a{text}")) is None or parse[0][0] == "a", text


def test_numbers_read_back_in_any_style(rng):
    for _ in range(500):
        number = round(rng.uniform(-1, 1) * 10 ** rng.randrange(9), places := rng.randrange(5))
        group, mark = rng.choice([(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ","), ("", ".")])
        text = f"{abs(number):,.{places}f}".translate({ord(","): group, ord("."): mark})
        text = rng.choice(["-{}", "−{}", "({})", "{}-"]).format(text) if number < 0 else text
        assert values.to_number(text, lambda _, mark=mark: mark) == number, text


def test_degrees_read_back_in_any_style(rng):
    for _ in range(500):
        whole, minutes, seconds = rng.randrange(180), rng.randrange(60), rng.randrange(600) / 10
        size, side = whole + minutes / 60 + seconds / 3600, rng.choice("NSEW")
        sign = -1 if side in "SW" else 1
        for text in (
            f"{sign * size:.7f}".replace(".", ","),
            f"{size:.7f}° {side}",
            f"{whole}°{minutes}'{seconds}\"{side}",
            f"{side} {whole}° {minutes}′ {seconds}″",
            f"{whole}º {minutes + seconds / 60:.6f}' {side.lower()}",
        ):
            assert values.to_degrees(text) == pytest.approx(sign * size, abs=1e-6), text


def test_times_read_back_in_any_style(rng):
    zone = timezone(timedelta(hours=9))
    styles = [
        "%Y-%m-%dT%H:%M:%S%z",
        "%Y/%m/%d %H:%M",
        "%d.%m.%Y %H.%M",
        "%m/%d/%y %I:%M %p",
        "%d-%m-%Y %H:%M",
    ]
    styles += [
        "%Y年%m月%d日 %H時%M分",
        "%d %B %Y %H:%M",
        "%a, %d %b %Y %H:%M:%S GMT%z",
        "%Y%m%d%H%M",
        "%Y.%m.%d %H:%M",
    ]
    for _ in range(100):
        time = datetime(2002, 1, 1, tzinfo=zone) + timedelta(minutes=rng.randrange(15_000_000))
        for style in styles:
            text = time.strftime(style)
            assert values.to_time(text, zone, lambda _, style=style: style[1] == "d") == time, text
        for text in (f"{time.timestamp():.0f}", f"{time.timestamp() * 1000:.0f}"):
            assert values.to_time(text, zone, None) == time, text


def test_tag_quantities_read_back_in_any_unit(rng):
    for _ in range(100):
        size = rng.randrange(1, 400) / 10
        for unit, factor in (("", 1), (" m", 1), ("%", 1), (" cm", 0.01), ("mm", 0.001), (" mph", 1.609)):
            text = f"{size}{unit}".replace(".", rng.choice(".,"))
            assert quantity(text) == pytest.approx(size * factor), text
        feet, inches = rng.randrange(1, 20), rng.randrange(12)
        assert quantity(f"{feet}'{inches}\"") == pytest.approx(0.3048 * feet + 0.0254 * inches)
        assert quantity(f"{feet} ft") == pytest.approx(0.3048 * feet)
        assert quantity(f".{inches}") == float(f".{inches}")


def test_durations_and_timetable_clocks_read_back(rng):
    for _ in range(100):
        hours, minutes = rng.randrange(30), rng.randrange(1, 60)
        seconds = 3600 * hours + 60 * minutes
        assert clock_seconds(f"{hours}:{minutes:02}:07") == seconds + 7
        for text in (
            f"{hours:02}:{minutes:02}",
            f"{hours}:{minutes}:00",
            f"PT{hours}H{minutes}M",
            f"{seconds // 60}",
        ):
            assert ferry_seconds({"duration": text}, 1) == access_table().ferry_boarding_seconds + seconds


def test_typed_positions_read_back(rng):
    for _ in range(200):
        lat, lon = round(rng.uniform(-90, 90), 5), round(rng.uniform(-180, 180), 5)
        north, east = f"{abs(lat):.5f}°{'NS'[lat < 0]}", f"{abs(lon):.5f}°{'EW'[lon < 0]}"
        pair = f"{lat:.5f},{lon:.5f}"
        written = [pair, f"({pair})", f"geo:{pair};u=5", f"https://maps.example/@{pair},17z"]
        for text in (
            *written,
            f"{north} {east}",
            f"{east}, {north}",
            f"{lat:.5f}; {lon:.5f}".replace(".", ","),
        ):
            place = read_position(text)
            assert (place.lat, place.lon) == (lat, lon), text


def test_addresses_split_where_they_were_joined(rng):
    for _ in range(200):
        street = rng.choice(
            ["via Solferino", "Mill Lane", "Corso XXII Marzo", "Via 4 Novembre", "Töölönkatu"]
        )
        number = f"{rng.randrange(1, 2000)}{rng.choice(['', 'a', 'B', '/c'])}"
        for style in (
            "{0} {1}",
            "{0}, {1}",
            "{0} n. {1}",
            "{1} {0}",
            "{0} {1}, Milano",
            "{0} {1}, 20121 Milano",
        ):
            text = style.format(street, number)
            address, _ = split_localities(text)
            assert split_address(address) == (street, number.replace("/", "").lower()), text
        parts = [rng.randrange(1, 10) for _ in range(3)]
        for style in ("神宮前{}丁目{}番{}号", "神宮前{}-{}-{}", "神宮前{}丁目{}−{}"):
            assert split_address(style.format(*parts)) == ("神宮前", "{}-{}-{}".format(*parts))


def test_payloads_carry_any_value(rng):
    for text in noise(rng, 200):
        fields = {text: [text, None, {"lat": 1.5}], "word": text}
        _, command = read_payload("/set_trip" + json.dumps(fields, ensure_ascii=rng.random() < 0.5))
        assert command.values == fields


def test_an_excerpt_is_short_and_names_no_address(rng):
    for before, after in zip(noise(rng, 300), noise(rng, 300), strict=True):
        shown = excerpt(f"{before} anna@example.org quiet https://example.org/anna {after}", "quiet")
        assert ("quiet" in shown, "anna" in shown, len(shown) < 100) == (True, False, True), shown


def damaged(rng, whole):
    at = rng.randrange(len(whole))
    return whole[:at] + rng.choice([b"", rng.choice(PIECES).encode() + whole[at + rng.randrange(4) :]])


def test_a_track_reads_back_and_a_damaged_one_is_read_or_refused(rng, tmp_path):
    points = [(1.7e9 + 60 * at, rng.uniform(-180, 180), rng.uniform(-90, 90)) for at in range(5)]
    written = "".join(
        f'<trkpt lon="{lon}" lat="{lat}"><time>{datetime.fromtimestamp(time, UTC).isoformat()}</time></trkpt>'
        for time, lon, lat in points
    )
    whole = (
        f'<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg>{written}</trkseg></trk></gpx>'.encode()
    )
    for file, content in (
        (tmp_path / "a.gpx", whole),
        (tmp_path / "a.gpx.gz", gzip.compress(whole, mtime=0)),
    ):
        file.write_bytes(content)
        assert list(Gpx(file, WORLD)) == points
        for _ in range(100):
            file.write_bytes(damaged(rng, content))
            with suppress(WaywordError):
                assert len(list(Gpx(file, WORLD))) <= len(points)


@pytest.mark.parametrize("name", ["a.csv", "a.csv.gz", "a.jsonl", "a.geojson"])
def test_a_damaged_table_is_read_or_refused(rng, tmp_path, name):
    feature = {
        "geometry": {"type": "Point", "coordinates": [9.1, 45.2]},
        "properties": {"text": "a", "time": 1.7e9},
    }
    text = b'lat;lon;text;time\n45,2;9,1;"a;b";14.03.2024\n45,3;9,2;c;1.2.2024\n'
    whole = {
        "a.csv": text,
        "a.csv.gz": gzip.compress(text, mtime=0),
        "a.jsonl": "\n".join([json.dumps(feature)] * 2).encode(),
        "a.geojson": json.dumps({"type": "FeatureCollection", "features": [feature] * 2}).encode(),
    }[name]
    for _ in range(200):
        (tmp_path / name).write_bytes(damaged(rng, whole))
        with suppress(WaywordError):
            for lat, lon, text, _ in Table(tmp_path / name, ("lat", "lon", "text"), ("time",)):
                assert abs(lat) <= 90 and abs(lon) <= 180 and text


def test_examples_as_windows_saves_them(tmp_path):
    file = tmp_path / "examples.txt"
    file.write_text("<cannot>\xa0un caffè\r\n", encoding="utf-16")
    assert [example.text for example in read_examples(file)] == ["un caffè"]
    file.write_text("<cannot> un caffè", encoding="cp1252")
    with pytest.raises(WaywordError, match="not UTF-8"):
        read_examples(file)


def test_yaml_that_was_pasted_from_a_page(tmp_path):
    (tmp_path / "words.yml").write_text("effect:\n\xa0\xa0DETOUR:\xa0deviato\n", encoding="utf-8")
    assert read_typed_yaml(tmp_path / "words.yml") == {"effect": {"DETOUR": "deviato"}}


CALENDAR = """BEGIN:VCALENDAR
BEGIN:VEVENT
UID:1
SUMMARY:Jazz in\x20
 the park
DTSTART:20300618T183000Z
RRULE:FREQ=WEEKLY;COUNT=2
END:VEVENT
END:VCALENDAR
"""


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", " \t\n"])
def test_a_calendar_as_editors_leave_it(end):
    now, edited = datetime(2030, 6, 1, tzinfo=UTC), re.sub(r"\n(?! )", end, CALENDAR)
    read = read_calendar(edited.encode(), now)
    assert read == read_calendar(CALENDAR.encode(), now) and "Jazz in the park" in repr(read)


def test_a_full_stop_after_a_keyword_or_a_trails_name_changes_nothing(tmp_path):
    def items(kind, text):
        (file := tmp_path / "a.csv").write_text(text)
        return list(read_items(kind, file, "en", ReadOptions(), (-180, -90, 180, 90), 9)[0].values())

    [trail] = items("trails", "trail,stop\nMills,Old Mill\nMills.,New Mill")
    [event] = items("events", "name,starts,repeat\nJazz,2030-06-18 18:30,Weekly.")
    assert (len(trail["stops"]), event["repeat"]) == (2, "weekly")


@pytest.mark.parametrize("dash", ["–", " – ", "—", "〜"])
def test_a_spots_hours_with_any_dash(tmp_path, dash):
    def hours(dash):
        (file := tmp_path / "spots.csv").write_text(
            f"id,name,lat,lon,hours\n1,A,60,24,Tu{dash}Su 9:00{dash}17:00"
        )
        return read_spots(file, None, ReadOptions())[0][0].hours

    assert hours(dash) == hours("-") and "Tu-Su" in hours(dash)
