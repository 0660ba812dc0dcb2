"""Finding places by what people want: near a point, along a route, or as a trip's stop."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from engine.base.clock import in_zone
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.finding import facts
from engine.finding.chains import branches
from engine.finding.directory import Listing
from engine.finding.guessing import MEANINGS
from engine.finding.nearest import Along, Approach, Around, Going, Reached
from engine.finding.needs import Need, filters, need
from engine.finding.parts import parts_of
from engine.finding.questions import named_in
from engine.finding.recognising import (
    diets_in,
    is_a_condition,
    is_an_item,
    is_food,
    names_a_kind,
    same_condition,
    same_kind,
    things_in,
)
from engine.finding.search import Asked, Findings, Search
from engine.finding.senses import need_in_context
from engine.finding.wants import Want, read_want
from engine.language.codes import FACTS, Language
from engine.language.wording import Wording, wording
from engine.operations.cards import Card, access_in_words, listing_card
from engine.operations.places import NamedPlace, PlaceReader, Reading
from engine.operations.registry import operation
from engine.operations.routes import TripRequest, plan_trip
from engine.operations.spots import Ids, Moment, Words
from engine.operations.sunsets import keep_sunlit
from engine.osm.conditions import keys_of
from engine.places.kinds import category_label
from engine.places.words import is_called_a, is_tagged_as
from engine.routing.route import Route
from engine.routing.trip import MAX_ALTERNATIVES, Mode, NoRouteError, Trip, TripOptions

__all__ = [
    "MOST_PLACES",
    "ChoiceRequest",
    "FindRequest",
    "FoundCard",
    "FoundPlaces",
    "KindRequest",
    "any_meal",
    "choose_place",
    "diets_in",
    "find_places",
    "is_a_condition",
    "is_an_item",
    "is_food",
    "kind_in_context",
    "names_a_kind",
    "places_of_kind",
    "prepare_finding",
    "same_condition",
    "same_kind",
    "things_in",
    "with_diets",
]

MOST_PLACES = 20
STOP_MINUTES = 10  # for which a stop must stay open
_THIN_M = 1500  # The nearest is this far, in a city, where the map has gaps.
_WALK_KMH = 4.8  # in a city without streets


class FindRequest(BaseModel):
    """`what` is in the user's own words, and so are the conditions in `filters` and `without`.

    Give `near`, or a trip to search `along`, or both for the part of it that is still ahead. `route` is one
    of the trip's alternatives, and `share` how far along it the place should be. `time` is when one sets out.
    Along a trip, `max_minutes` limits the detour. `skip` has the ids of places that are not to be given.
    """

    model_config = ConfigDict(
        extra="forbid",
        allow_inf_nan=False,
        json_schema_extra={"examples": [{"what": "vegan lunch", "near": "Kamppi Chapel", "open": True}]},
    )

    what: Annotated[str, Field(max_length=200)]
    near: NamedPlace | None = None
    along: TripRequest | None = None
    route: int = Field(default=0, ge=0, le=MAX_ALTERNATIVES)
    share: float | None = Field(default=None, ge=0, le=1)
    filters: Words = ()
    without: Words = ()
    open: bool = False
    time: Moment | None = None
    limit: int = Field(default=3, ge=1, le=MOST_PLACES)
    skip: Ids = ()
    mode: Mode = "walk"
    step_free: bool = False
    pace_kmh: float | None = Field(default=None, ge=0.5, le=60)
    max_minutes: float | None = Field(default=None, gt=0)
    max_km: float | None = Field(default=None, gt=0)
    language: Language = "en"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not self.near and not self.along:
            raise ValueError("give near, a place to search from, or along, a trip")
        if not self.what.strip() and not self.filters:
            raise ValueError('give what to look for, such as "toilet"')
        return self

    def travel(self) -> TripOptions:
        """That of the trip, if there is one. Riders of public transport are timed on foot."""
        given = self.along or self
        mode = "walk" if given.mode == "transit" else given.mode
        return TripOptions(
            mode=mode, step_free=given.step_free, pace_kmh=None if mode == "car" else given.pace_kmh
        )


@dataclass
class FoundCard(Card):
    """`minutes` until one is there, and along a route the `detour_minutes` that it adds."""

    minutes: float
    detour_minutes: float | None
    facts: list[str]


@dataclass
class FoundPlaces:
    """Best first. `notices` and `not_honoured` are sentences. A search for `wider` finds more.

    Without streets, minutes are `estimated`. `is_understood`: the words mean any kind or place.
    `is_urgent`: it is for a doctor or the like, so a client should give the emergency number too.
    """

    places: list[FoundCard]
    origin: Place | None
    along_route: bool
    mode: Mode
    time: datetime
    estimated: bool
    is_understood: bool
    all_closed: bool
    wider: str | None
    notices: list[str]
    readings: list[Reading]
    not_honoured: list[str]
    is_urgent: bool = False


@operation("POST /api/places/find")
def find_places(city: LiveCity, request: FindRequest) -> FoundPlaces:
    """Find places of a kind, in everyday words, near a place or along a trip.

    Raises NoRouteError if `near` is off the map.
    """
    return choose_place(city, ChoiceRequest.model_construct(**dict(request), stay_minutes=None))


class ChoiceRequest(FindRequest):
    """The place must not be closed on arrival, nor `stay_minutes` later, unless those are null.

    It should be `beside` a place, if one is given. The one with the id `keep` comes first if it fits.
    """

    limit: int = Field(default=1, ge=1, le=MOST_PLACES)
    stay_minutes: float | None = Field(default=STOP_MINUTES, ge=0)
    beside: Place | None = None
    keep: str | None = None


@operation()
def choose_place(city: LiveCity, request: ChoiceRequest) -> FoundPlaces:
    """Choose a place of a kind to stop at, such as for a meal: open then, and with a way to it."""
    directory, reader, words = city.directory, PlaceReader(city, request.language), wording(request.language)
    near = reader.place(request.near) if request.near else None
    what = city.content.now().in_known_words(request.what)
    want = read_want(directory, what, request.filters, request.without, request.language)
    want.must_be_open |= request.open
    planned = plan_trip(city, request.along) if request.along else None
    routes, stops = (planned.plan.routes, planned.trip.via) if planned else ([], ())
    route = routes[request.route if request.route < len(routes) else 0] if routes else None
    leaves = in_zone(request.time or (route.depart if route else city.now()), city.timezone)
    time = want.open_at.time(leaves, city.now()) if want.open_at else leaves
    travel = request.travel()
    if not route and travel.mode in ("bike", "car") and any(each.is_hired for each in want.needs):
        travel = TripOptions(step_free=travel.step_free)
    travel = travel.leaving(time)
    notices = keep_sunlit(city, want, time, words) if need("sunset") in want.needs else []
    notices += [words("find.chains")] * any(each.filter.branches is not None for each in want.conditions)
    going = _going(city, travel)
    approach, start = _approach(going, request, near, route, stops)
    asked = Asked(
        time=time,
        limit=request.limit,
        skipped=directory.with_ids(request.skip),
        favoured=directory.with_ids([request.keep] if request.keep else []),
        level=travel.mode == "wheelchair",
        most_minutes=min(
            request.max_minutes or math.inf, 1000 * (request.max_km or math.inf) / going.metres_a_minute
        ),
        stop=request.stay_minutes,
        moment=want.open_at.moment(time) if want.open_at and time != leaves else None,
    )
    if city.has_streets and (travel.step_free or asked.level or asked.stop is not None):
        asked = asked._replace(
            can_reach=lambda reached: _has_way(city, start, directory.place(reached.row), travel)
        )
    search = Search(directory, city.spots.calendar, approach, want, asked)
    found = search.findings()
    closed = [
        directory.listing(each.row).name(request.language) for each in search.well_known_closed(found.reached)
    ]
    if names := list(dict.fromkeys(filter(None, closed))):
        notices.append(words("find.closed_then", places=words.list(names)))
    cards = [_card(city, words, want, each, asked, found) for each in found.reached]
    is_far = all((request.beside or start).metres_to(each.place) > _THIN_M for each in cards)
    is_thin = (
        bool(cards) and is_far and not (isinstance(approach, Along) or request.skip or want.wants_renown)
    )
    is_worth_widening = (is_thin and not found.instead) or (not cards and asked.stop is not None)
    wider = next((each.otherwise for each in want.needs if each.otherwise and is_worth_widening), None)
    wider = want.part.id if want.part and len(directory.meeting(want.part.tags)) else wider
    lacking = search.lacking() if cards and not found.instead else []
    guessed = [Reading(request.what, want.guess.label(request.language))] if want.guess and cards else []
    return FoundPlaces(
        places=cards,
        origin=near,
        along_route=request.along is not None,
        mode=travel.mode,
        time=time,
        estimated=not city.has_streets,
        is_understood=bool(want.needs or len(want.rows) or len(want.unwanted)),
        all_closed=found.all_closed,
        wider=wider and need(wider).label(request.language),
        notices=notices * bool(cards)
        + [words("find.thin")] * is_thin
        + [words("find.nearer")] * found.has_nearer,
        readings=[*reader.readings, *guessed],
        not_honoured=[words("find.lacking", words=words.quoted(lacking))] * bool(lacking)
        + _not_honoured(words, request, want, found, cards),
        is_urgent=any(each.is_urgent for each in want.needs),
    )


def prepare_finding(city: LiveCity) -> None:
    """Load the word lists and the directory, and encode the words that guesses go by."""
    read_want(city.directory, "pizza")
    named_in("wifi")
    names_a_kind("zzzzz")  # a word that no list has is tried in every form
    branches(city.directory)
    MEANINGS.prepare()


class KindRequest(BaseModel):
    what: str
    places: list[Place]


@operation()
def places_of_kind(city: LiveCity, request: KindRequest) -> list[tuple[Place, str]]:
    """Give those of the places that are of a kind, or else may be called so, each with its id."""
    rows = read_want(city.directory, request.what).rows
    listed = [(place, each) for place in request.places for each in city.directory.at(place)[:1]]
    # A stop or a square goes by its name, but Cathedral Books is no cathedral.
    ids = dict.fromkeys(request.places, "") | {
        place: each.id if each.is_stop else None for place, each in listed
    }
    return (
        [(place, each.id) for place, each in listed if each.row in rows]
        or [(place, each.id) for place, each in listed if is_tagged_as(each.tags, request.what)]
        or [
            (place, id)
            for place, id in ids.items()
            if id is not None and is_called_a(place.name or "", request.what)
        ]
    )


def with_diets(what: str, conditions: Sequence[str], words: Wording) -> str:
    """The words for a search that finds nothing, which a diet may be the cause of."""
    diets = [each for each in conditions if diets_in(each) and each not in what]
    return what + (words("tour.details", text=words.list(diets)) if diets else "")


def as_echoed(what: str, language: Language) -> str:
    """The words of a search, or where they may be inflected, the names of the things that they ask for."""
    parts = parts_of(what, language) if FACTS[language].has_cases else []
    if not all(
        each.entry and each.is_of("needs", "filters") and not (each.entry.is_item or each.is_denied)
        for each in parts
    ):
        return what
    named = ((need(each.id) if each.is_of("needs") else filters()[each.id]) for each in parts)
    return ", ".join(dict.fromkeys(each.label(language) for each in named)) or what


def any_meal(language: Language) -> str:
    return need("eat").label(language)


def kind_in_context(what: str, sentence: str, mode: Mode, language: Language) -> str | None:
    """The words to search for, if the sentence gives `what` another sense, as it may "park"."""
    meant = need_in_context(what, sentence, mode)
    return meant and meant.label(language)


def _approach(
    going: Going, request: ChoiceRequest, near: Place | None, route: Route | None, stops: tuple[Place, ...]
) -> tuple[Approach, Place]:
    """How places are measured, and where one sets out."""
    if route:
        lon, lat = route.line[0].tolist()
        start, way = Place(lat=lat, lon=lon), Along(going, route, stops, near, request.share)
        return Around(going, request.beside, way.minutes_to(request.beside)) if request.beside else way, start
    assert near
    around = Around(going, near)
    return Around(
        going, request.beside, around.minutes_to(request.beside)
    ) if request.beside else around, near


def _going(city: LiveCity, travel: TripOptions) -> Going:
    if not city.has_streets:
        return Going(city.directory, None, travel, (travel.pace_kmh or _WALK_KMH) * 1000 / 60)
    kmh = travel.pace_kmh or city.folder.facts["networks"][travel.mode]
    return Going(city.directory, city.times, travel, kmh * 1000 / 60)


def _has_way(city: LiveCity, origin: Place, goal: Place, travel: TripOptions) -> bool:
    """A table of times goes to the street below a terrace. Only a route shows whether steps bar the rest."""
    try:
        city.plan(Trip(origin=origin, destination=goal, **dict(travel)))
    except NoRouteError:
        return False
    return True


def _card(
    city: LiveCity, words: Wording, want: Want, reached: Reached, asked: Asked, found: Findings
) -> FoundCard:
    listing, there = city.directory.listing(reached.row), asked.there(city.spots.calendar, reached)
    shown, tags = (
        listing_card(city, words.language, listing, there, city.directory.hours(reached.row)),
        listing.tags,
    )
    shown.category = (
        _sought_as([found.instead] if found.instead else want.needs, listing, words) or shown.category
    )
    if want.words and reached.row in want.mentioning:
        shown.reason = facts.mention(want.words, tags, listing.texts, words)
    if want.must_be_open and shown.open is None:
        shown.hours = words("hours.unrecorded")
    told = [facts.recorded(each.filter.id, tags, words) for each in want.conditions]
    open_to_doubt = (each.filter.id for each in want.conditions if found.has_nearer)
    told += [
        facts.verdict_in_words(id, tags, words)
        for id in open_to_doubt
        if facts.verdict(id, tags) == "unrecorded"
    ]
    told += [facts.fee(tags, words), facts.entry(tags, words)]
    if asked.level:
        told.append(access_in_words(shown, words.language))
    namesakes = sum(
        city.directory.listing(each.row).tags.get("name") == tags.get("name") for each in found.reached
    )
    if "name" not in tags or "brand" in tags or namesakes > 1:  # which could else not be told apart
        street = facts.address(tags) or city.places.street_at(shown.place, words.language) or ""
        told.append(None if street.isdigit() else street)  # a platform is named by its number
    return FoundCard(
        **vars(shown),
        minutes=round(reached.minutes, 1),
        detour_minutes=None if reached.detour is None else round(reached.detour, 1),
        facts=list(dict.fromkeys(filter(None, told))),
    )


def _sought_as(needs: list[Need], listing: Listing, words: Wording) -> str | None:
    """A pizzeria that is also a drinks shop is called that, where drinks are sought."""
    keys = keys_of([tag for each in needs for tag in each.tags])
    if "shop" not in keys or "shop" not in listing.tags or (listing.category or "shop").split("/")[0] in keys:
        return None
    return category_label(f"shop/{listing.tags['shop']}", words.language)


def _not_honoured(
    words: Wording, request: FindRequest, want: Want, found: Findings, cards: list[FoundCard]
) -> list[str]:
    if not cards:
        return []
    told = [words("find.unanswered", words=words.quoted(want.unanswered))] if want.unanswered else []
    told += [words("find.no_reviews")] * want.wants_reviews
    if want.unmatched and not found.instead:
        told.append(words("find.unmatched", words=words.quoted(want.unmatched)))
    if found.instead:
        told.append(
            words(
                "find.instead",
                what=with_diets(request.what, request.filters, words),
                instead=found.instead.label(words.language),
            )
        )
    elif want.item:
        item, instead = want.item[0], want.item[1].label(words.language)
        sure = [card.name for card, at in zip(cards, found.reached, strict=True) if at.row in want.mentioning]
        key = "find.partly_confirmed" if sure else "find.unconfirmed"
        told += [words(key, item=item, instead=instead, places=words.list(sure))] * (len(sure) < len(cards))
    if found.unrecorded:
        labels = [each.filter.label(words.language) for each in found.unrecorded]
        told.append(words("find.unrecorded", words=words.quoted(labels)))
    if want.must_be_open and cards[0].open is None:
        told.append(words("find.no_hours"))
    return told
