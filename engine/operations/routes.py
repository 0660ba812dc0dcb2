"""Planning a trip, in any mode."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ConfigDict, Field

from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.geojson import FeatureCollection, feature_collection
from engine.operations.gpx import GPX, gpx_of
from engine.operations.places import NamedPlace, PlaceReader, Reading
from engine.operations.registry import Download, operation
from engine.operations.results import Unwritten
from engine.operations.timeliness import with_time_notices
from engine.routing.facts import summed
from engine.routing.ferries import names_ferries
from engine.routing.progress import Fix, fix_on
from engine.routing.route import Facts, Hazard, Notice, Plan, Route, Step
from engine.routing.things import names_lifts
from engine.routing.trip import (
    MAX_ALTERNATIVES,
    MAX_VIA,
    MAX_WORDS,
    ClosedError,
    FarFromStreetError,
    Mode,
    NoRouteError,
    TooLateError,
    TooLongError,
    Trip,
    TripError,
    TripOptions,
)
from engine.scoring.qualities import find_quality

__all__ = [
    "MAX_ALTERNATIVES",
    "MAX_VIA",
    "MAX_WORDS",
    "ClosedError",
    "Facts",
    "FarFromStreetError",
    "Fix",
    "Hazard",
    "Mode",
    "NoRouteError",
    "Notice",
    "Plan",
    "Route",
    "RouteRequest",
    "Routes",
    "Step",
    "TooLateError",
    "TooLongError",
    "Trip",
    "TripError",
    "TripOptions",
    "TripRequest",
    "fix_on",
    "names_ferries",
    "names_ferry_or_lift",
    "plan_route",
    "plan_trip",
    "summed",
]

MAX_DETOUR = 10
_OPTIONS = frozenset(TripOptions.model_fields)


class TripRequest(TripOptions):
    """Places are names or positions. `detour` is the share of the quickest time that wishes may add."""

    origin: NamedPlace
    destination: NamedPlace | None = None
    via: tuple[NamedPlace, ...] = Field(default=(), max_length=MAX_VIA)
    avoid_places: tuple[NamedPlace, ...] = Field(default=(), max_length=MAX_WORDS)
    detour: float | None = Field(default=None, ge=0, le=MAX_DETOUR)
    alternatives: int = Field(default=0, ge=0, le=MAX_ALTERNATIVES)
    language: Language = "en"


class RouteRequest(TripRequest):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"origin": "Kamppi Chapel", "destination": "Ateneum", "want": ["quiet"], "alternatives": 1},
                {"origin": {"lat": 60.172, "lon": 24.937}, "loop_km": 2, "mode": "wheelchair"},
            ]
        }
    )

    format: Literal["geojson", "gpx"] = "geojson"


@dataclass
class Routes(FeatureCollection):
    """Best first. `trip` is as it was planned: with its places found, and the limit that a detour comes to.

    `readings` are the names and words that were guessed at. `caveats` are the words whose scores describe
    lighting and liveliness, and are no promise of safety.
    """

    trip: Trip
    readings: list[Reading]
    caveats: list[str]
    shares: dict[str, str]  # the words whose scores are no ranks, but measure sun, shade or slope
    _plan: Unwritten[Plan]

    @property
    def plan(self) -> Plan:
        """The same routes, unrounded and with the streets that they use."""
        return self._plan


@operation("POST /api/route", files=[GPX])
def plan_route(city: LiveCity, request: RouteRequest) -> Routes | Download:
    """Plan a trip, as GeoJSON or GPX."""
    routes = plan_trip(city, request)
    return gpx_of(city, routes) if request.format == "gpx" else routes


def plan_trip(city: LiveCity, request: TripRequest) -> Routes:
    """Raises TripError, and for names and words PlaceError or UnknownWordError."""
    reader = PlaceReader(city, request.language)
    trip = _resolved(city, request, reader)
    if request.detour is not None:
        trip = _within_detour(city, trip, request.detour)
    plan = city.plan(trip, alternatives=request.alternatives, language=request.language)
    plan = with_time_notices(city, trip, plan, wording(request.language))
    words = {word: city.scorer.meaning(word) for word in (*trip.want, *trip.avoid)}
    return Routes(
        **vars(feature_collection(city, plan, trip.mode, request.language)),
        trip=trip,
        readings=reader.readings
        + [Reading(word, each.read_as) for word, each in words.items() if each.read_as],
        caveats=[word for word, meaning in words.items() if meaning.has_caveat],
        shares={word: measure for word in words if (measure := city.scorer.share_of(word))},
        _plan=plan,
    )


def names_ferry_or_lift(words: str) -> bool:
    """Those are ridden without a timetable, in any mode."""
    return names_ferries([words]) or names_lifts([words])


def _resolved(city: LiveCity, request: TripRequest, reader: PlaceReader) -> Trip:
    origin = reader.place(request.origin)
    fields: dict[str, Any] = {name: getattr(request, name) for name in _OPTIONS & request.model_fields_set}
    rides = [word for word in request.avoid if names_ferry_or_lift(word)]
    if rides:
        fields["avoid_rides"] = (*request.avoid_rides, *rides)[-MAX_WORDS:]
    avoided = {w: _place_called(city, w, request.language) for w in request.avoid if w not in rides}
    fields["avoid"] = tuple(word for word, place in avoided.items() if place is None)
    return Trip(
        origin=origin,
        destination=reader.place(request.destination, origin) if request.destination else None,
        via=tuple(reader.place(place, origin) for place in request.via),
        avoid_places=(
            *(reader.place(place, origin) for place in request.avoid_places),
            *filter(None, avoided.values()),
        ),
        **fields,
    )


def _place_called(city: LiveCity, word: str, language: Language) -> Place | None:
    """A quality or a category is a word, even if a bar has taken it for its name."""
    from engine.osm.categories import find_category

    return None if find_quality(word) or find_category(word) else city.places.exact(word, language)


def _within_detour(city: LiveCity, trip: Trip, detour: float) -> Trip:
    """A loop, a stroll and a journey by transit take their time from elsewhere."""
    is_timed = not trip.destination or trip.loop_minutes or trip.loop_km or trip.mode == "transit"
    if is_timed or not (trip.want or trip.avoid):
        return trip
    quickest = city.plan(trip.model_copy(update={"want": (), "avoid": (), "stress": {}})).routes[0].minutes
    # A tenth of a minute more, so that rounding never shuts out the quickest route itself.
    limit = math.ceil(quickest * (1 + detour) * 10 + 0.5) / 10
    return trip.model_copy(update={"max_minutes": min(limit, trip.max_minutes or limit)})
