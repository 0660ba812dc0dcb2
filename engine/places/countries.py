"""The country that a position is in, and its emergency numbers; and the names of countries."""

from functools import cache
from importlib.resources import files
from typing import Any

from engine.base.budget import unmetered
from engine.base.geo import Place
from engine.base.resources import read_yaml, shipped
from engine.language.codes import LANGUAGES
from engine.language.wording import wording
from engine.storage.folder import CityFolder
from engine.text.fold import fold


def country_at(place: Place) -> str | None:
    """Its ISO code, by the time zone there. The open sea has none."""
    import tzfpy

    zone = tzfpy.get_tz(place.lon, place.lat)
    for country, boxes in _table()["across_borders"].get(zone, {}).items():
        if any(
            west <= place.lon <= east and south <= place.lat <= north for west, south, east, north in boxes
        ):
            return str(country)
    return _zone_countries().get(zone)


def add_country(folder: CityFolder) -> None:
    lon, lat = folder.facts["centre"]
    folder.facts["country"] = country_at(Place(lat=lat, lon=lon))


def emergency_numbers(country: str | None) -> list[str]:
    """One for all services, or those of the police, ambulance and fire brigade; none if not known."""
    table = _table()
    one = [number for number, countries in table["one"].items() if country in countries.split()]
    return one or str(table["several"].get(country, "")).split()


def is_a_country(text: str) -> bool:
    """Whether that is its name in one of the chat's languages."""
    return fold(text) in _names()


@cache
@unmetered()
def _names() -> frozenset[str]:
    tables = (wording(language).locale.territories for language in LANGUAGES)
    return frozenset(fold(name) for table in tables for code, name in table.items() if code.isalpha())


@cache
def _table() -> Any:
    return read_yaml(shipped("data", "emergency.yml"))


@cache
def _zone_countries() -> dict[str, str]:
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    return {row[2]: row[0] for row in (line.split("\t") for line in lines if not line.startswith("#"))}
