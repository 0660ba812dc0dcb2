"""A place as front ends show it. docs/finding.md describes the fields."""

from dataclasses import KW_ONLY, dataclass
from datetime import datetime

from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.content.items import Trail, in_language
from engine.finding.directory import Listing, Own
from engine.finding.facts import About, about, access, cuisines, day_hours, status
from engine.language.codes import Language
from engine.language.wording import wording
from engine.osm.categories import categories
from engine.osm.hours import Hours
from engine.spots.sketches import sketch
from engine.spots.suggestions import Reason


@dataclass
class Card:
    """`category`, `reason` and `hours` are in the request's language. A bare point has no `id`.

    `tags` are the map's, as they are. `open` is for the time of being there, and null if that is not known.
    `text`, `link` and `picture` are the operator's. The picture is a path on this server.
    """

    id: str | None
    name: str
    lat: float
    lon: float
    radius_m: float
    category: str | None
    reason: str | None
    hours: str | None
    tags: dict[str, str]
    open: bool | None
    _: KW_ONLY
    text: str | None = None
    link: str | None = None
    picture: str | None = None
    picture_credit: str | None = None

    @property
    def place(self) -> Place:
        return Place(name=self.name, lat=self.lat, lon=self.lon, radius_m=self.radius_m)


@dataclass
class TrailCard:
    id: str
    name: str
    text: str | None
    link: str | None
    picture: str | None
    picture_credit: str | None
    stops: list[Place]
    loop: bool


def trail_card(trail: Trail, language: Language) -> TrailCard:
    name, text = trail.called(language), in_language(trail.text, language)
    stops = [stop.place.place(language) for stop in trail.stops]
    return TrailCard(
        trail.id, name, text, trail.link, picture_path(trail.picture), trail.credit, stops, trail.loop
    )


def card(
    city: LiveCity,
    language: Language,
    place: Place,
    spot: int | None,
    reason: Reason | None,
    hours: Hours,
    now: datetime,
    minutes: float = 0,
) -> Card:
    """Of a spot or a tour's stop, for one who is there `minutes` after `now`."""
    shown = card_at(city, language, place, city.spots.calendar.after(now, minutes))
    shown.reason = reason and _reason(city, language, reason)
    if spot is not None:
        row = city.spots.rows[spot]
        shown.id, shown.category = row.id, city.spots.label(spot, language)
        shown.tags = next(
            (city.directory.listing(int(at)).tags for at in city.directory.with_ids([row.id])), shown.tags
        )
        texts = [text for listing in city.directory.at(place)[:1] for text in listing.texts]
        own = [text for text in texts if text.language in (None, language)]
        told = About(shown.text, None) if shown.text else about({}, own, language)
        line = sketch(shown.tags, told and told.text, told and told.credit, wording(language))
        why = (
            None
            if line and reason and reason.why in ("main_sight", "known", "close", "other")
            else shown.reason
        )
        shown.reason = wording(language)("spots.between").join(filter(None, (line, why))) or None
        shown.hours = day_hours(hours.today or (), now.astimezone(city.timezone), wording(language))
        shown.open = city.spots.calendar.is_open(row.hours, city.spots.calendar.after(now, minutes))
    return shown


def card_at(city: LiveCity, language: Language, place: Place, there: datetime) -> Card:
    """Of whatever the map has at a place, under the place's own name."""
    name, position = wording(language).place(place), (place.lat, place.lon, place.radius_m)
    if not (listings := city.directory.at(place)):
        return Card(None, name, *position, None, None, None, {}, None)
    shown = listing_card(city, language, listings[0], there, city.directory.hours_of(listings))
    shown.name, (shown.lat, shown.lon, shown.radius_m) = place.name or shown.name, position
    shown.text = _own_text(listings, language)
    return shown


def listing_card(
    city: LiveCity, language: Language, listing: Listing, there: datetime, hours: str | None
) -> Card:
    words, label = wording(language), listing.label(language)
    place = city.directory.place(listing.row, listing.name(language) or label)
    kind = categories().get(listing.category or "")
    told = kind.tag_sets[0].get("cuisine") if kind else None  # by the label, as "Steakhouse" does
    served = [
        each
        for each in cuisines(listing.tags, words, told)
        if each.casefold() not in (label or "").casefold()
    ]
    opening = city.spots.calendar.opening(hours, there)
    own = listing.own or Own({}, None, None, None)
    return Card(
        id=listing.id,
        name=words.place(place),
        lat=place.lat,
        lon=place.lon,
        radius_m=place.radius_m,
        category=label and words("list.comma").join([label, *served]),
        reason=None,
        hours=status(opening, there.astimezone(city.timezone), city.now(), words),
        tags=listing.tags,
        open=opening.open,
        text=_own_text([listing], language),
        link=own.link,
        picture=picture_path(own.picture),
        picture_credit=own.credit,
    )


def picture_path(id: str | None) -> str | None:
    return id and f"pictures/{id}.jpg"


def _own_text(listings: list[Listing], language: Language) -> str | None:
    told = about(
        {}, [text for each in listings for text in each.texts if text.source == "operator"], language
    )
    return told.text if told else None


def access_in_words(card: Card, language: Language) -> str:
    """For a wheelchair, or that it is not recorded."""
    words = wording(language)
    return access(card.tags, words) or words("known.wheelchair.unrecorded")


def _reason(city: LiveCity, language: Language, reason: Reason) -> str:
    words = wording(language)
    other = None if reason.spot is None else city.spots.place(reason.spot, language).name
    key = "like_suits" if reason.why == "like" and reason.words else reason.why
    return words(
        f"reason.{key}",
        place=other,
        people=reason.people,
        words=words.quoted(reason.words),
        city=city.name_in(language),
    )
