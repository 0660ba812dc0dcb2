"""The places and ids of the operator's content."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress

from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.items import Site
from engine.finding.recognising import names_a_kind
from engine.language.codes import LANGUAGES
from engine.places.errors import Candidate, PlaceError, UnknownPlaceError
from engine.spots.visits import around
from engine.text.fold import fold

_NAMESAKE_M = 250


def site_of(city: LiveCity, given: str | Place) -> Site:
    """A guess is refused, since visitors would be sent there without being told of it."""
    if isinstance(given, Place):
        west, south, east, north = around(city.bounds)
        if not (west <= given.lon <= east and south <= given.lat <= north):
            raise WaywordError(
                f"{given.lat:g}, {given.lon:g} is outside {city.name}'s map. Give the latitude first."
            )
        return _with_names(city, given, given.name) if given.name else Site(**dict(given))
    found = city.places.find(given)
    if names_a_kind(given) and not city.places.exact(given):
        raise UnknownPlaceError(given, [Candidate(found.place)])
    if not found.place.name:
        return site_of(city, found.place)
    if found.guessed and fold(found.place.name) != fold(given):
        raise UnknownPlaceError(given, [Candidate(found.place)])
    return _with_names(city, found.place, given)


def sight_site(city: LiveCity, given: str | Place) -> Site:
    """A bare name that a stop shares with a sight, as "Duomo" is, means the sight."""
    site = site_of(city, given)
    is_stop = isinstance(given, str) and any(each.is_stop for each in city.directory.at(site)[:1])
    spot = city.spots.at(site, loosely=True) if is_stop and fold(str(given)) == fold(site.label) else None
    return site if spot is None else site_of(city, city.spots.place(spot))


def venue_site(city: LiveCity, venue: str) -> Site | None:
    """A venue is often a name and then its address. Its last part may be only the city."""
    parts = [part.strip() for part in venue.replace("\n", ",").split(",")]
    for words in dict.fromkeys([venue, *parts[:2]]):
        with suppress(WaywordError):
            if words and not words.isdigit() and not city.places.is_the_city(words, city.name):
                return site_of(city, words)
    return None


def mapped_namesake(city: LiveCity, site: Site, names: Iterable[str]) -> Site | None:
    """The map's place at or near the site that has one of these names."""
    point = Place(lat=site.lat, lon=site.lon, radius_m=site.radius_m)
    for name in names:
        if any(name in listing.tags.values() for listing in city.built_directory.at(point)):
            return _with_names(city, point.model_copy(update={"name": name}), name)
        with suppress(PlaceError):
            place, guessed, _ = city.places.of_the_map().find(name, near=point)
            is_sure = not guessed and not (names_a_kind(name) and fold(place.label) != fold(name))
            if is_sure and place.metres_to(point) < _NAMESAKE_M + place.radius_m:
                return _with_names(city, place, name)
    return None


def _with_names(city: LiveCity, place: Place, called: str) -> Site:
    names = {}
    for language in LANGUAGES:
        if (own := city.content.now().names.named(called, language)) and own.metres_to(place) < 1:
            names[language] = own.label
        for each in city.places.of_the_map().search(called, near=place, language=language, limit=3):
            if each.place.name and each.place.metres_to(place) < 1:
                names.setdefault(language, each.place.name)
                break
    return Site(**dict(place), names={code: name for code, name in names.items() if name != place.name})


def id_for(*parts: object) -> str:
    """The same item gets the same id, so that sending it twice keeps one."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
