"""A timed tour of several spots."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import combinations, pairwise

from pydantic import ConfigDict, Field

from engine.base.clock import after, in_zone, seconds_between
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.items import Trail, in_language
from engine.language.codes import Language
from engine.language.wording import wording
from engine.operations.cards import Card, TrailCard, card, trail_card
from engine.operations.conditions import sift
from engine.operations.geojson import FeatureCollection, feature_collection
from engine.operations.places import NamedPlace, PlaceReader, Reading
from engine.operations.registry import operation
from engine.operations.spots import Moment, VisitRequest, Words
from engine.operations.tour_stops import Filled, KindStop, Order, TimedStop, Wanted, fill
from engine.routing.route import Hazard, Plan, Route
from engine.routing.trip import MAX_WORDS, Mode, Trip, TripError, TripOptions
from engine.scoring.qualities import find_quality
from engine.spots.meals import Meal, sittings
from engine.spots.outing import LONGEST_MINUTES, MOST_STOPS, SHORTEST_MINUTES, Outing, OwnStop
from engine.spots.suggestions import Visitor, is_behind_steps
from engine.spots.tours import LeftOut, Stop, fit_in_haste, fit_tour

__all__ = [
    "LONGEST_MINUTES",
    "MOST_KINDS",
    "MOST_PAIRS",
    "MOST_STOPS",
    "SHORTEST_MINUTES",
    "USUAL_MINUTES",
    "LeftOut",
    "NoSpotsError",
    "StopCard",
    "Tour",
    "TourRequest",
    "plan_tour",
]

USUAL_MINUTES = 180
MOST_KINDS = 6
MOST_PAIRS = 2 * MOST_STOPS
_START_EVERY_S = 300


class NoSpotsError(WaywordError):
    def __init__(self, city: str) -> None:
        super().__init__(f"{city} has no spots to start a tour at. Give an origin.")


class TourRequest(VisitRequest):
    """It starts at the main sight unless it has an `origin`, and by default at the next full five minutes.

    It ends at its last stop, unless it has a `destination` or is a `loop`. `via` are stops that it must have,
    and `keep` those of an earlier tour, which stay if they can. Its streets follow the qualities among `want`
    and `avoid`, and then `streets_want` and `streets_avoid`.

    It is over by `arrive`, and without `minutes` fills the time until then. `kinds` are stops such as a cafe.
    It stops for the meals that it spans but for `no_meals`, and with `meal` for one in any case. They
    meet the conditions in `diet`, and are of no kind in `no_food`.
    `timed` are stops that it must have at some point, or for some minutes. Of each pair in `order`, the first
    stop comes first; words stand for the stop of that kind. `max_km` limits all legs together, but for rides.
    Stops of the `trail` with this id are made even while closed, and no sights are added unasked.
    `stay_minutes` is the time at each sight that has none of its own.
    With `may_hurry`, visits are cut by up to half if that makes room for stops that it must have.
    """

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"origin": "Kamppi Chapel", "minutes": 120, "want": ["artsy"]}]}
    )

    origin: NamedPlace | None = None
    minutes: float | None = Field(default=None, ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)
    depart: Moment | None = None
    arrive: Moment | None = None
    destination: NamedPlace | None = None
    loop: bool = False
    via: tuple[NamedPlace, ...] = Field(default=(), max_length=MOST_STOPS)
    keep: tuple[Place, ...] = Field(default=(), max_length=MOST_STOPS)
    kinds: tuple[KindStop, ...] = Field(default=(), max_length=MOST_KINDS + 2)  # and two meals
    timed: tuple[TimedStop, ...] = Field(default=(), max_length=MOST_STOPS)
    order: Order = Field(default=(), max_length=MOST_PAIRS)
    max_km: float | None = Field(default=None, gt=0)
    meal: bool = False
    diet: Words = ()
    no_food: Words = ()
    no_meals: tuple[Meal, ...] = ()
    most_stops: int | None = Field(default=None, ge=1)
    streets_want: Words = ()
    streets_avoid: Words = ()
    trail: str | None = None
    stay_minutes: float | None = Field(default=None, gt=0, le=LONGEST_MINUTES)
    may_hurry: bool = False


@dataclass
class StopCard(Card):
    """`minutes` is the way from the stop before. With `check_hours` it has a door, and unknown hours.

    It may be a `meal`, be chosen for a `kind`, or be seen only from `outside` since it has steps.
    """

    minutes: float
    arrives: datetime
    enters: datetime
    leaves: datetime
    check_hours: bool
    meal: Meal | None
    kind: str | None
    outside: bool


@dataclass
class Tour:
    """It has no stops if none fits. `routes` has a LineString for each leg that there is a route for.

    `left_out` are stops that were asked for, and `unfound` kinds. `suits` is whether a stop meets a wish, if
    there is one. `allowed_minutes` is the time that it was to fill. `caveats` are sentences on
    how a stop that was chosen for a kind falls short of it. The `mistimed` stops are made, but not when or
    for as long as was asked, and the `untimely` kinds have an hour that the tour does not reach.
    """

    origin: Place
    end: Place | None
    mode: Mode
    step_free: bool
    stops: list[StopCard]
    routes: FeatureCollection
    starts: datetime
    ends: datetime
    minutes: float
    travel_minutes: float
    distance_m: int  # but for rides
    last_leg_minutes: float | None
    estimated: bool
    left_out: list[LeftOut]
    mistimed: list[Place]
    untimely: list[str]
    unfound: list[str]
    caveats: list[str]
    allowed_minutes: float
    suits: bool
    hurried: bool
    unknown_words: list[str]
    unanswered: list[str]
    readings: list[Reading]
    trail: TrailCard | None

    @property
    def hazards(self) -> list[Hazard]:
        return [hazard for leg in self.routes.features for hazard in leg.properties.hazards]


@operation("POST /api/tour")
def plan_tour(city: LiveCity, request: TourRequest) -> Tour:
    """Plan a tour of the sights that fits a time.

    Raises NoRouteError if its start is off the map.
    """
    request, reader = request.in_known_words(city), PlaceReader(city, request.language)
    sifted = sift(city, request.filters, request.without, request.language)
    outing = _outing(city, request, reader, sifted.unmet)
    starts, travel = outing.visitor.time, outing.visitor.travel
    due = sittings(starts, outing.minutes, asked=request.meal, skipped=request.no_meals)
    filled = fill(
        city,
        outing,
        Wanted(
            request.kinds,
            request.timed,
            due,
            request.diet,
            request.no_food,
            request.filters,
            request.unwanted,
            request.order,
        ),
    )
    trail = next((each for each in city.content.now().all(Trail) if each.id == request.trail), None)
    fit = fit_in_haste if request.may_hurry and not trail else fit_tour
    tour = fit(city, _along(city, filled.outing, trail) if trail else filled.outing)
    stops = [_stop_card(city, request, stop, filled, trail) for stop in tour.stops]
    request.check_words(tour.unknown_words + sifted.unanswered)
    return Tour(
        origin=outing.origin,
        end=outing.end,
        mode="transit" if any(leg.route and leg.route.legs for leg in tour.legs) else travel.mode,
        step_free=travel.needs_level,
        stops=stops,
        routes=feature_collection(
            city, Plan([leg.route for leg in tour.legs if leg.route], None, []), travel.mode, request.language
        ),
        starts=_to_the_minute(starts),
        ends=_to_the_minute(city.spots.calendar.after(starts, tour.minutes)),
        minutes=round(tour.minutes, 1),
        travel_minutes=round(sum(leg.minutes for leg in tour.legs), 1),
        distance_m=round(sum(leg.metres for leg in tour.legs)),
        last_leg_minutes=round(tour.last_leg.minutes, 1) if tour.last_leg else None,
        estimated=not city.has_streets,
        left_out=tour.left_out,
        mistimed=[
            stop.place for stop in tour.stops if stop.place in tour.mistimed or filled.is_off_time(stop)
        ],
        untimely=filled.untimely,
        unfound=filled.unfound,
        caveats=filled.caveats + (_closed(stops, request.language) if trail else []),
        allowed_minutes=outing.minutes,
        suits=tour.suits,
        hurried=tour.is_hurried,
        unknown_words=tour.unknown_words,
        unanswered=sifted.unanswered,
        readings=reader.readings,
        trail=trail_card(trail, request.language) if trail else None,
    )


def _along(city: LiveCity, outing: Outing, trail: Trail) -> Outing:
    """A sight that has steps is left to the rules for any tour."""
    always, own = city.spots.calendar.hours(None, None, outing.visitor.time), dict(outing.own)
    for place in outing.must:
        spot, stop = city.spots.at(place), trail.stop_at(place)
        if stop and (spot is None or not is_behind_steps(city, outing.visitor, spot)):
            own[place] = OwnStop(stop.minutes, always)
    order = [place for stop in trail.stops for place in outing.must if trail.stop_at(place) is stop]
    is_reordered = any((second, first) in outing.pairs for first, second in combinations(order, 2))
    pairs = [*outing.pairs, *(() if is_reordered else pairwise(order))]
    if (outing.most_stops or 0) <= len(outing.must):  # no other sight takes the place of one that is left out
        outing = replace(outing, visitor=replace(outing.visitor, unwanted=range(len(city.spots))))
    return replace(outing, own=own, pairs=pairs, keeps_order=True)


def _closed(stops: list[StopCard], language: Language) -> list[str]:
    words, names = wording(language), [stop.name for stop in stops if stop.open is False]
    return [words("trail.closed", places=words.list(names), count=len(names))] if names else []


def _outing(city: LiveCity, request: TourRequest, reader: PlaceReader, unmet: list[int]) -> Outing:
    spots = city.spots
    if request.loop and request.destination:
        raise WaywordError("A loop ends where it starts. Give loop or destination, not both.")
    if not request.origin and not len(spots):
        raise NoSpotsError(city.name)
    origin = reader.place(request.origin or spots.place(int(spots.renown.argmax()), request.language))
    starts, minutes = _span(city, request)
    visitor = Visitor(
        time=starts,
        unwanted=spots.known(request.unwanted) + unmet,
        want=request.want,
        avoid=request.avoid,
        travel=_travel(request),
    )
    end = reader.place(request.destination, origin) if request.destination else None
    return Outing(
        visitor=visitor,
        origin=origin,
        minutes=minutes,
        end=origin if request.loop else end,
        must=[reader.sight(place, origin) for place in request.via],
        keep=request.keep,
        order=request.keep,
        most_stops=request.most_stops,
        stay=request.stay_minutes,
        most_m=1000 * (request.max_km or math.inf),
        journey=partial(_journey, city, request.language) if request.mode == "transit" else None,
        language=request.language,
    )


def _journey(city: LiveCity, language: Language, walk: Trip) -> Route | None:
    with suppress(TripError):
        route = city.plan(walk.model_copy(update={"mode": "transit"}), language=language).routes[0]
        return route if route.has_ride else None
    return None


def _span(city: LiveCity, request: TourRequest) -> tuple[datetime, float]:
    """The start and the minutes. With only an end that is far off, the start is counted back from it."""
    soonest = (city.clock() // _START_EVERY_S + 1) * _START_EVERY_S
    starts = in_zone(request.depart or datetime.fromtimestamp(soonest, city.timezone), city.timezone)
    if not request.arrive:
        return starts, request.minutes or USUAL_MINUTES
    ends = in_zone(request.arrive, city.timezone)
    room = seconds_between(starts, ends) // 60
    if room < SHORTEST_MINUTES:
        raise WaywordError(f"A tour takes {SHORTEST_MINUTES} minutes or more. Give a later time for arrive.")
    if room > LONGEST_MINUTES and not request.depart:
        minutes = request.minutes or USUAL_MINUTES
        return after(ends, -60 * minutes), minutes
    return starts, min(request.minutes or LONGEST_MINUTES, room)


def _travel(request: TourRequest) -> TripOptions:
    """The tour's own wishes overrule the standing ones that they contradict."""
    wanted, avoided = (
        list(filter(None, map(find_quality, words))) for words in (request.want, request.avoid)
    )
    want, avoid = [quality.id for quality in wanted], [quality.id for quality in avoided]
    overruled = {*want, *avoid, *(quality.opposite for quality in wanted)}
    want += [word for word in request.streets_want if word not in overruled]
    avoid += [word for word in request.streets_avoid if word not in overruled]
    return request.travel().model_copy(
        update={"want": tuple(want[:MAX_WORDS]), "avoid": tuple(avoid[:MAX_WORDS])}
    )


def _stop_card(
    city: LiveCity, request: TourRequest, stop: Stop, filled: Filled, trail: Trail | None
) -> StopCard:
    shown = card(city, request.language, stop.place, stop.spot, stop.reason, stop.hours, stop.enters)
    words, meal = wording(request.language), filled.meals.get(stop.place)
    if of_trail := trail and trail.stop_at(stop.place):
        text = in_language(of_trail.text, request.language) or shown.text
        shown.reason = " ".join(text.split()).rstrip(".。") if text else shown.reason
    if meal or stop.outside:
        shown.reason = words(f"reason.{meal or 'from_outside'}")
    has_door = city.spots.has_door(stop.spot) if stop.spot is not None else _is_business(shown)
    return StopCard(
        **vars(shown),
        minutes=round(stop.leg.minutes, 1),
        arrives=_to_the_minute(stop.arrives),
        enters=_to_the_minute(stop.enters),
        leaves=_to_the_minute(stop.leaves),
        check_hours=has_door and stop.hours.today is None and not (stop.outside or of_trail),
        meal=meal,
        kind=filled.kinds.get(stop.place),
        outside=stop.outside,
    )


def _is_business(shown: Card) -> bool:
    return not shown.tags.keys().isdisjoint(("amenity", "shop"))


def _to_the_minute(time: datetime) -> datetime:
    return time.replace(second=0, microsecond=0)
