"""Finding places by what people call them, and naming points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Discriminator, Field, Tag

from engine.base.budget import check
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.items import Sight
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.registry import operation
from engine.places.errors import (
    LONGEST_TEXT,
    AmbiguousPlaceError,
    Candidate,
    Found,
    ListedPlace,
    NoPositionError,
    PlaceError,
    UnknownPlaceError,
)
from engine.places.likeness import share_a_word
from engine.routing.trip import Word
from engine.text.fold import fold, has_cjk

__all__ = [
    "Candidate",
    "NamedPlace",
    "Outcome",
    "PlaceError",
    "PlaceReader",
    "PlaceRequest",
    "PlacesQuery",
    "PointRequest",
    "ProminentRequest",
    "Reading",
    "Resolved",
    "local_name",
    "map_reach",
    "name_point",
    "names_the_city",
    "prominent_places",
    "resolve_place",
    "suggest_places",
]

MOST_CANDIDATES = 5
_ONE_STOP_M = 500
_SMALL_MAP_M = 8000
LOW_CONFIDENCE = 0.4  # a recogniser's, below which even a plain name is confirmed

NamedPlace = Annotated[
    Annotated[Word, Tag("name")] | Annotated[Place, Tag("position")],
    Discriminator(lambda given: "name" if isinstance(given, str) else "position"),
]
Outcome = Literal["found", "guessed", "doubtful", "ambiguous", "unknown", "needs_position"]


class Reading(NamedTuple):
    """`said` was taken to mean `meant`."""

    said: str
    meant: str


class PlaceReader:
    """Finds the places of one request, and keeps what it had to guess."""

    def __init__(self, city: LiveCity, language: Language) -> None:
        self._city, self._language = city, language
        self.readings: list[Reading] = []

    def place(self, given: str | Place, near: Place | None = None) -> Place:
        """Raises PlaceError."""
        if isinstance(given, Place):
            return given
        check()
        found = _find(self._city, given, near, self._language)
        if found.guessed:
            self.readings.append(Reading(given, _label(self._city, found, given, self._language)))
        return found.place

    def sight(self, given: str | Place, near: Place) -> Place:
        """As `place`, where a spot is meant."""
        if isinstance(given, str):
            asked = PlaceRequest(text=given, near=near, language=self._language, sight=True)
            _, place, guess, _ = resolve_place(self._city, asked)
            if place:
                self.readings += [Reading(given, guess)] if guess else []
                return place
        return self.place(given, near)


class PlacesQuery(BaseModel):
    q: str | None = Field(default=None, max_length=LONGEST_TEXT)
    lat: float | None = Field(default=None, ge=-90, le=90)
    lon: float | None = Field(default=None, ge=-180, le=180)
    language: Language = "en"
    limit: int = Field(default=8, ge=1, le=50)


@dataclass
class Places:
    places: list[ListedPlace]


@operation("GET /api/places")
def suggest_places(city: LiveCity, request: PlacesQuery) -> Places:
    """Suggest places for a text that may be unfinished, or name a point."""
    if (request.lat is None) != (request.lon is None):
        raise WaywordError("Give both lat and lon, or neither.")
    point = None if request.lat is None or request.lon is None else Place(lat=request.lat, lon=request.lon)
    if request.q is not None:
        found = city.places.search(request.q, near=point, language=request.language, limit=request.limit)
    elif point is not None:
        found = [city.places.name_at(point, request.language)]
    else:
        raise WaywordError("Give q, the text to look for, or lat and lon, the point to name.")
    return Places([candidate.listed() for candidate in found])


class PointRequest(BaseModel):
    point: Place
    language: Language = "en"


@operation()
def name_point(city: LiveCity, request: PointRequest) -> Candidate:
    """Name a point after the place or the street that it is at, if there is one."""
    return city.places.name_at(request.point, request.language)


def local_name(city: LiveCity, place: Place, language: Language) -> str | None:
    """What its signs say, if the language calls it otherwise."""
    return city.places.sign(place, language)


def names_the_city(city: LiveCity, text: str) -> bool:
    """Whether the words are the city's own name, in any language, and so no place in it."""
    return city.places.is_the_city(text, city.name)


def map_reach(city: LiveCity, language: Language) -> str | None:
    """A sentence on how far the map goes, if it is so small that a well-known place may lie beyond it."""
    (west, south, east, north), words = city.bounds, wording(language)
    corner, middle = Place(lat=south, lon=west), Place(lat=(south + north) / 2, lon=(west + east) / 2)
    sides = [corner.metres_to(Place(lat=south, lon=east)), corner.metres_to(Place(lat=north, lon=west))]
    if max(sides) > _SMALL_MAP_M or not (known := city.places.prominent(5, language)):
        return None
    width, height = (words.metres(max(round(side, -2), 100)) for side in sides)
    return words("find.reach", width=width, height=height, place=min(known, key=middle.metres_to).name)


class ProminentRequest(BaseModel):
    count: int = Field(default=3, ge=1, le=50)
    language: Language = "en"


@operation()
def prominent_places(city: LiveCity, request: ProminentRequest) -> list[Place]:
    """List the best-known sights and stations, well apart from each other."""
    hidden = [each.place for each in city.content.now().all(Sight) if each.status == "hidden"]
    places = city.places.prominent(request.count + len(hidden), request.language)
    return [place for place in places if all(place.metres_to(each) > 1 for each in hidden)][: request.count]


class PlaceRequest(BaseModel):
    """`near` favours the places around it, and `here` is the user's own position.

    With `nearest`, the text is a kind or a chain, and the one nearest `near` is meant. With `sight`, a spot
    is meant: "Duomo" is the cathedral and not its station. A text that was `spoken` is also matched by its
    sound, and `confidence` is the recogniser's.
    """

    text: str
    near: Place | None = None
    here: Place | None = None
    language: Language = "en"
    nearest: bool = False
    sight: bool = False
    spoken: bool = False
    confidence: float | None = None


class Resolved(NamedTuple):
    """`found` and `guessed` have a `place`, and a guess or a new name has a `label` for the user.

    `ambiguous` has the `candidates` to choose from, `doubtful` those that may have been heard, and `unknown`
    any near misses.
    """

    outcome: Outcome
    place: Place | None = None
    label: str | None = None
    candidates: Sequence[Candidate] = ()


@operation()
def resolve_place(city: LiveCity, request: PlaceRequest) -> Resolved:
    """Find the place that some words mean, or say what stands in the way."""
    found = _by_spelling(city, request)
    resolved = found if isinstance(found, Resolved) else _resolved(city, request, found)
    may_be_misheard = (
        request.spoken and not request.nearest and not (isinstance(found, Found) and found.stands_in)
    )
    if may_be_misheard and resolved.outcome in ("found", "guessed", "unknown"):
        resolved = _by_sound(city, request, resolved)
    return _as_sight(city, resolved, request.language) if request.sight else resolved


def _by_spelling(city: LiveCity, request: PlaceRequest) -> Found | Resolved:
    text, near, language = request.text, request.near or request.here, request.language
    try:
        if request.nearest:
            return Found(city.places.nearest(text, near, language)) if near else Resolved("needs_position")
        if request.sight and not near:
            near = next(iter(city.places.prominent(1)), None)
        return _find(city, text, near, language, request.here)
    except NoPositionError:
        return Resolved("needs_position")
    except AmbiguousPlaceError as error:
        return Resolved("ambiguous", candidates=error.candidates[:MOST_CANDIDATES])
    except UnknownPlaceError as error:
        return Resolved("unknown", candidates=error.candidates[:MOST_CANDIDATES])


def _find(
    city: LiveCity, text: str, near: Place | None, language: Language, here: Place | None = None
) -> Found:
    """On the map, or else among the timetable's stops, which the map may lack."""
    try:
        return city.places.find(text, near=near, language=language, here=here)
    except UnknownPlaceError:
        if not city.folder.facts.get("transit"):
            raise
        catalogue = city.transit.catalogue
        stops = (catalogue.stops[number] for number in catalogue.stops_called(text.strip()))
        from engine.transit.timetable.stop_names import unqualified  # a route needs no transit

        places = [Place(name=unqualified(stop.name), lat=stop.lat, lon=stop.lon) for stop in stops]
        if not places or any(places[0].metres_to(each) > _ONE_STOP_M for each in places):
            raise
        return Found(places[0])


def _resolved(city: LiveCity, request: PlaceRequest, found: Found) -> Resolved:
    if not found.guessed:
        return Resolved("found", found.place, _renamed_stop(city, found.place, request))
    return Resolved("guessed", found.place, _label(city, found, request.text, request.language))


def _renamed_stop(city: LiveCity, place: Place, request: PlaceRequest) -> str | None:
    """Its name and kind, if it was asked for by quite another name. It may be called after a place nearby."""
    if request.nearest or has_cjk(request.text) or not place.name or fold(place.name) in fold(request.text):
        return None
    stops = (
        []
        if share_a_word(request.text, place.name)
        else [each for each in city.directory.at(place)[:1] if each.is_stop]
    )
    return next(
        (Candidate(place, each.label(request.language)).label for each in stops if "old_name" in each.tags),
        None,
    )


def _by_sound(city: LiveCity, request: PlaceRequest, spelt: Resolved) -> Resolved:
    """A sure match is `found`, since a reply names its places and a listener cannot check a spelling."""
    if spelt.outcome == "found" and spelt.place:
        candidates, is_sure = [Candidate(spelt.place)], True
    else:
        candidates, is_sure = city.places.by_sound(request.text, request.language, spelt.place)
    if is_sure and (request.confidence is None or request.confidence >= LOW_CONFIDENCE):
        return Resolved("found", candidates[0].place)
    return Resolved("doubtful", candidates=candidates) if candidates else spelt


def _as_sight(city: LiveCity, resolved: Resolved, language: Language) -> Resolved:
    """Of several places, the best-known spot."""
    spots, options = (
        city.spots,
        [each.place for each in resolved.candidates if resolved.outcome == "ambiguous"],
    )
    at = (spots.at(place, loosely=True) for place in ([resolved.place] if resolved.place else options))
    if not (numbers := [spot for spot in at if spot is not None]):
        return resolved
    place = spots.place(max(numbers, key=lambda spot: float(spots.renown[spot])), language)
    return Resolved("found", place) if resolved.outcome == "found" else Resolved("guessed", place, place.name)


def _label(city: LiveCity, found: Found, said: str, language: Language) -> str:
    """By which to tell the user of a guess."""
    if not found.stands_in:
        return _told_apart(city, found.place, said, language)
    kind = next((each.label(language) for each in city.directory.at(found.place) if each.is_stop), None)
    return wording(language)("place.stands_in", place=Candidate(found.place, kind).label)


def _told_apart(city: LiveCity, place: Place, said: str, language: Language) -> str:
    """The name, and for one branch of a chain also where it is."""
    if place.name and not _is_all_of(place.name, said):
        return place.name
    around = city.places.name_at(place, language)
    return (around._replace(place=place) if place.name else around).label


def _is_all_of(name: str, said: str) -> bool:
    """Whether the words have the name as it is, so that it alone would explain nothing."""
    return f" {fold(name)} " in f" {fold(said)} "
