"""House numbers."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from engine.base.arrays import Floats
from engine.base.geo import Plane
from engine.osm.features import Feature, Tags
from engine.places.words import key_of, lexicon
from engine.storage.folder import CityFolder

_NUMBER = r"(?P<number>\d{1,4}(?:-\d{1,4}){0,2}(?:[ /]?(?:bis|ter|quater|[a-z])\b)?)"
_NUMBER_LAST = re.compile(rf"(?P<street>.*\D)(?<![\d-]){_NUMBER}号?", re.IGNORECASE)
_NUMBER_FIRST = re.compile(rf"{_NUMBER},? (?P<street>\D.*|\d+(?:[a-z][a-z])? \D.*)", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r"(?:[ ,]+(?:n[or.°]*|numero|number|civico|al|#))*[ ,]*$", re.IGNORECASE)
# What may follow the street and number: ", 20121 Milano".
_NEXT_PART = re.compile(r",\s*|\s+(?=\d{5}\b)")
_COMPASS = re.compile(r"(?<=\d) ([a-z])\.? (?=\w)", re.IGNORECASE)
_POSTCODE = re.compile(r"\b(\d{5})\b")
_RANGE = re.compile(r"(\d{1,6})[-–](\d{1,6})")
_BLOCK = re.compile(r"([\d一二三四五六七八九]+)(?:丁目|番地?)(?=\d)")
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_FURTHEST_GUESS = 12  # house numbers


class Address(NamedTuple):
    street: str
    number: str
    xy: tuple[float, float]


def read_addresses(features: Sequence[Feature], plane: Plane) -> list[Address]:
    written = [(parts, feature.geometry) for feature in features if (parts := _written(feature.tags))]
    points = shapely.centroid(np.array([shape for _, shape in written], dtype=object))
    xy = plane.to_xy(np.column_stack([shapely.get_x(points), shapely.get_y(points)])).round().tolist()
    return [
        Address(street, number, (x, y))
        for ((street, numbers), _), (x, y) in zip(written, xy, strict=True)
        for number in re.split("[;,]", numbers)
        if np.isfinite(x)
    ]


def save_addresses(folder: CityFolder, addresses: list[Address]) -> None:
    keys = {street: key_of(street) for street in {address.street for address in addresses}}
    rows = ((keys[street], _plain(number), *xy) for street, number, xy in addresses)
    columns = {"street": str, "number": str, "x": float, "y": float}
    folder.create_table("addresses", columns, rows, key=tuple(columns))


def split_localities(text: str) -> tuple[str, list[str]]:
    """An address, and the districts, towns and postcodes after it."""
    for found in _NEXT_PART.finditer(text):
        if split_address(text[: found.start()]):
            parts = (each for part in text[found.end() :].split(",") for each in _POSTCODE.split(part))
            return text[: found.start()], [part.strip() for part in parts if part.strip()]
    return text, []


def split_address(text: str) -> tuple[str, str] | None:
    """The street and the number of "via Solferino 14", "14 High Street" or "神宮前1丁目2番3号"."""
    text = _COMPASS.sub(
        lambda found: f" {lexicon().compass.get(found[1].upper(), found[1])} ", _hyphenated(text)
    )
    found = _NUMBER_LAST.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)
    return (_NUMBER_SIGN.sub("", found["street"]), _plain(found["number"])) if found else None


def houses_on(folder: CityFolder, street: str) -> list[Address]:
    rows = folder.query("SELECT number, x, y FROM addresses WHERE street = ?", [key_of(street)])
    return [Address(street, number, (x, y)) for number, x, y in rows]


def houses_around(folder: CityFolder, xy: Floats, within_m: float) -> list[Address]:
    """Nearest first. Each `street` is a key, not a name."""
    sql = "SELECT street, number, x, y, (x - ?1) * (x - ?1) + (y - ?2) * (y - ?2) AS square FROM addresses"
    rows = folder.query(f"{sql} WHERE square <= ?3 ORDER BY square", [*xy.tolist(), within_m**2])
    return [Address(street, number, (x, y)) for street, number, x, y, _ in rows]


def find_house(houses: list[Address], number: str) -> Address | None:
    """The house itself, or else the one with the closest number, preferably on the same side."""

    def gap(house: Address) -> float:
        return min(
            (abs(wanted - other) + (wanted - other) % 2 * 3 for other in _span(house.number)), default=1e9
        )

    wanted = next(_span(number))
    closest = min(
        houses,
        key=lambda house: (house.number != number, not has_number(house, number), gap(house)),
        default=None,
    )
    return closest if closest and (has_number(closest, number) or gap(closest) <= _FURTHEST_GUESS) else None


def has_number(house: Address, number: str) -> bool:
    """A building numbered 40-70 has the even numbers between, and one numbered 1-4 has them all."""
    if not (ends := _RANGE.fullmatch(house.number)) or not number.isdecimal():
        return house.number == number
    first, last = int(ends[1]), int(ends[2])
    return int(number) in range(first, last + 1, 1 if (last - first) % 2 else 2)


def _span(number: str) -> Iterator[int]:
    return (int(digits) for digits in re.findall(r"\d{1,6}", number)[:1])


def _written(tags: Tags) -> tuple[str, str] | None:
    number = tags.get("addr:housenumber")
    if not number:
        return None
    if street := tags.get("addr:street") or tags.get("addr:place"):
        return street, number
    # Japan numbers blocks, not streets: 神宮前, 1丁目, block 2, house 3.
    parts = (tags.get(f"addr:{part}", "") for part in ("quarter", "neighbourhood"))
    block = tags.get("addr:block_number")
    found = split_address("".join(parts) + (f"{block}-" if block else "") + number)
    return found if found and found[0] else None


def _hyphenated(text: str) -> str:
    text = re.sub(r"(?<=\d)[−ー‐–の](?=\d)", "-", unicodedata.normalize("NFKC", text).strip())
    return _BLOCK.sub(lambda block: f"{block[1].translate(_DIGITS)}-", text)


def _plain(number: str) -> str:
    return re.sub(r"[\s/]", "", number).lower()
