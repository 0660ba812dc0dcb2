"""What is recorded of one place."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, Self, cast, get_args

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.finding import facts
from engine.finding.cues import has_cue
from engine.finding.directory import TEXT, Listing
from engine.finding.needs import Need, phrases
from engine.finding.questions import Question, days_asked, named_in, question_of, things_asked
from engine.finding.recognising import is_an_item
from engine.language.codes import Language
from engine.language.wording import Wording, capitalised, wording
from engine.operations.cards import Card, card_at
from engine.operations.places import NamedPlace, PlaceReader, Reading
from engine.operations.registry import operation
from engine.operations.spots import Moment, Words
from engine.osm.features import Tags
from engine.scoring.evidence import LITTLE_CONFIDENCE
from engine.scoring.qualities import find_quality
from engine.spots.sketches import origins
from engine.spots.suggestions import standing_of
from engine.text.fold import fold
from engine.text.tokens import tokenize

__all__ = [
    "LONGEST_QUESTION",
    "Answer",
    "CardsRequest",
    "DescribeRequest",
    "Description",
    "Topic",
    "describe_place",
    "place_cards",
]

Topic = Literal[
    "about",
    "hours",
    "fee",
    "access",
    "address",
    "phone",
    "website",
    "booking",
    "dogs",
    "children",
    "toilets",
    "food",
    "maker",
    "age",
    "other",
]

LONGEST_QUESTION = 500
_ORIGINS = ("maker", "age")
_AROUND_M = 120  # the streets of a point
_DISTRICT_M = 400  # and of a district that the map has as a point
_SAMPLES = np.stack(np.meshgrid(*[np.linspace(-1, 1, 9)] * 2), axis=-1).reshape(-1, 2)
_LEVELS = ((0.62, "above"), (0.38, "middling"), (0, "below"))


class DescribeRequest(BaseModel):
    """`near` favours the places around it. `wishes` are words such as "safe", which the streets there answer.

    `question` is in the user's own words. The conditions and topics that it names are answered too.
    The hours are those at `time`, or with `whole_day` those of its day. `called` is what a place given
    as a position was called: a stop that has only a sight's name, such as "Duomo", stands for the sight,
    unless a district has that name too.
    """

    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"place": "Ateneum", "topics": ["hours", "fee"]}]}
    )

    place: NamedPlace
    called: str | None = Field(default=None, max_length=200)
    near: Place | None = None
    topics: tuple[Topic, ...] = Field(default=("about",), min_length=1, max_length=len(get_args(Topic)))
    question: str = Field(default="", max_length=LONGEST_QUESTION)
    wishes: Words = ()
    time: Moment | None = None
    whole_day: bool = False
    language: Language = "en"

    @model_validator(mode="after")
    def _has_a_day(self) -> Self:
        if self.whole_day and not self.time:
            raise ValueError("whole_day needs a time, on the day that is meant")
        return self


class Answer(NamedTuple):
    """Unless it is `recorded`, the text says that it is not. A `condition` gets a yes or a no."""

    topic: Topic
    text: str
    recorded: bool
    condition: str | None = None


@dataclass
class Description:
    """`places` has its one card. `answers` are to what was asked, and `facts` the rest that is known.

    `about` is somebody's text, to be shown with its `credit`.
    """

    places: list[Card]
    topics: list[Topic]
    answers: list[Answer]
    facts: list[str]
    about: str | None
    credit: str | None
    address: str | None
    phone: str | None
    website: str | None
    readings: list[Reading]


@operation("POST /api/places/describe")
def describe_place(city: LiveCity, request: DescribeRequest) -> Description:
    """Say what a place is, when it is open and what else is recorded of it."""
    reader, words = PlaceReader(city, request.language), wording(request.language)
    place, time = reader.place(request.place, request.near), request.time or city.now()
    time = time.replace(tzinfo=time.tzinfo or city.timezone).astimezone(city.timezone)
    place, (west, south, east, north) = _meant(city, place, request, reader), city.bounds
    is_typed_point = isinstance(request.place, str) and not place.name
    if is_typed_point and not (south <= place.lat <= north and west <= place.lon <= east):
        raise WaywordError(f"{place.lat:g},{place.lon:g} is outside this city's map. Latitude comes first.")
    listings, shown = city.directory.at(place), card_at(city, request.language, place, time)
    tags = {key: value for each in reversed(listings) for key, value in each.tags.items()}
    if (spot := city.spots.at(place)) is not None and not listings:
        shown.id, shown.category = city.spots.rows[spot].id, city.spots.label(spot, request.language)
    hours = city.directory.hours_of(listings) or (
        None if spot is None or listings else city.spots.rows[spot].hours
    )
    known = {topic: facts.answers(topic, tags, words) for topic in facts.TOPICS}
    known |= {topic: [*filter(None, [origins(tags, words, topic)])] for topic in _ORIGINS}
    known["website"] = [shown.link] if shown.link else known["website"]
    known["hours"] = _hours(city, words, hours, time, request)
    wished = {wish: _condition_in(wish, not listings or "place" in tags) for wish in request.wishes}
    names = (place.name, request.called, *(wish for wish, condition in wished.items() if not condition))
    named = [*named_in(request.question, names), *filter(None, wished.values())]
    question = question_of(request.topics, named)
    topics = cast(list[Topic], question.topics) or ["other"]
    about = facts.about(tags, [text for each in listings for text in each.texts], request.language)
    if about:  # which may well tell what no tag does
        topics = list(
            dict.fromkeys("about" if each in _ORIGINS and not known[each] else each for each in topics)
        )
    if "address" in topics:
        known["address"] = known["address"] or _whereabouts(city, words, place)
    answers = [_verdict(condition, tags, words) for condition in question.conditions]
    for wish in (wish for wish, condition in wished.items() if not condition):
        answers += _of_the_streets(city, words, place, tags, wish)
    offers = [_offers(city, words, listings, *each) for each in things_asked(request.question, names)]
    answers += offers
    topics = [each for each in topics if not (offers and each == "food" and not known[each])] or ["other"]
    if has_cue(request.question, "worth"):
        answers.append(_standing(city, words, spot))
    for topic in topics:
        if topic not in ("about", "other"):
            text = words.sentences(
                each if topic == "website" else words("describe.sentence", text=each) for each in known[topic]
            )
            answers.append(Answer(topic, text or words(f"unrecorded.{topic}"), bool(text)))
            answers += _missing_price(question, tags, words) if topic == "fee" else []
    told = {
        "hours",
        "address",
        "phone",
        "website",
        *_ORIGINS,
        *(topic for topic in topics if topic != "other"),
    }
    rest = list(filter(None, [origins(tags, words)]))
    rest += [each for topic, texts in known.items() if topic not in told for each in texts]
    answered = {facts.recorded(condition, tags, words) for condition in question.conditions}
    rest = [each for each in rest if each not in answered]
    return Description(
        places=[shown],
        topics=topics,
        answers=answers,
        facts=[each for each in dict.fromkeys(rest) if all(each not in answer.text for answer in answers)],
        about=about and about.text,
        credit=about and about.credit,
        address=facts.address(tags),
        phone=facts.phone(tags),
        website=shown.link or facts.website(tags),
        readings=reader.readings,
    )


def _meant(city: LiveCity, place: Place, request: DescribeRequest, reader: PlaceReader) -> Place:
    if not place.name:
        beside = city.directory.beside(place)
        return city.directory.place(beside.row, beside.name(request.language)) if beside else place
    called = request.place if isinstance(request.place, str) else None if request.wishes else request.called
    is_stop = any(each.is_stop for each in city.directory.at(place)[:1])
    if not is_stop or fold(called or "") != fold(place.name) or city.places.is_a_district(place.name):
        return place
    spot = city.spots.at(place, loosely=True)
    sight = place if spot is None else city.spots.place(spot, request.language)
    if sight.name and fold(sight.name) != fold(place.name):
        reader.readings.append(Reading(place.name, sight.name))
    return sight


def _hours(
    city: LiveCity, words: Wording, hours: str | None, time: datetime, request: DescribeRequest
) -> list[str]:
    opening, now = city.spots.calendar.opening(hours, time), city.now()
    if opening.open is None:
        return [words("hours.as_written", hours=hours)] if hours else []
    day, that_day = words.day(time.date(), now.date()), facts.day_hours(opening.day, time, words)
    status = facts.status(opening, time, now, words)
    if request.whole_day:
        days = {each.date(): each for each in (*days_asked(request.question, now), time)}
        return [_on_day(city, words, hours, days[each]) for each in sorted(days)]
    is_one_span = bool(opening.open) and [closes for _, closes in opening.day] == [opening.changes]
    if is_one_span:  # its end is all that the status would add
        spans = facts.spans_of(opening.day, words)
        status = words("hours.open" if request.time else "hours.open_now", spans=spans)
    if request.time:
        status = capitalised(
            words("hours.of_day", day=words("day.at", day=day, clock=words.clock(time)), hours=status)
        )
    if is_one_span or not (that_day and opening.changes):
        return [str(status)]
    return [str(status), capitalised(words("hours.of_day", day=day, hours=that_day))]


def _on_day(city: LiveCity, words: Wording, hours: str | None, time: datetime) -> str:
    opening, now = city.spots.calendar.opening(hours, time), city.now()
    told = facts.day_hours(opening.day, time, words) or facts.status(opening, time, now, words)
    day = words.day(time.date(), now.date())
    return capitalised(words("hours.of_day", day=day, hours=told or words("hours.unrecorded")))


def _whereabouts(city: LiveCity, words: Wording, place: Place) -> list[str]:
    street = city.places.street_at(place, words.language)
    return [words("known.beside", street=street)] if street and street != place.name else []


def _condition_in(wish: str, is_area: bool) -> str | None:
    """A condition such as "wifi" is answered by the tags, and an area's quality by its streets."""
    entries = (entry for match in phrases().find(tokenize(wish)) for entry in match.values)
    condition = next((each.id for each in entries if each.list == "filters"), None)
    return None if is_area and find_quality(wish) else condition


def _verdict(condition: str, tags: Tags, words: Wording) -> Answer:
    text = words("describe.sentence", text=facts.verdict_in_words(condition, tags, words))
    return Answer("other", text, facts.verdict(condition, tags) != "unrecorded", condition)


def _offers(city: LiveCity, words: Wording, listings: list[Listing], said: str, sought: Need) -> Answer:
    """Whether it has a sauna or serves pizza: by its kind, by a tag of that name, or by its texts."""
    directory, rows = city.directory, [each.row for each in listings]
    own = next(filter(None, (each.tags.get(sought.id.rpartition("/")[2]) for each in listings)), None)
    is_so = np.isin(rows, directory.mentioning(said, TEXT)).any() or (
        not is_an_item(said) and np.isin(rows, directory.meeting(sought.tags)).any()
    )
    verdict = own if own in ("yes", "no") else "yes" if is_so else "unrecorded"
    text = words("describe.sentence", text=words(f"verdict.{verdict}", label=capitalised(said)))
    return Answer("other", text, verdict != "unrecorded", sought.id)


def _standing(city: LiveCity, words: Wording, spot: int | None) -> Answer:
    known = words("describe.no_sight")
    if spot is not None:
        known = words("describe.sentence", text=words(f"reason.{standing_of(city.spots, spot).why}"))
    return Answer("other", words.sentences([known, words("describe.no_reviews")]), True)


def _missing_price(question: Question, tags: Tags, words: Wording) -> list[Answer]:
    if facts.verdict("free", tags) != "no" or (facts.price(tags) and not question.is_of_childrens_fee):
        return []
    return [Answer("fee", words(f"unrecorded.{'childrens_price' if facts.price(tags) else 'price'}"), False)]


def _of_the_streets(city: LiveCity, words: Wording, place: Place, tags: Tags, wish: str) -> list[Answer]:
    quality = find_quality(wish)
    if not quality or not city.has_streets:
        return [Answer("other", words("unrecorded.word", word=wish), False)]
    reach_m = max(place.radius_m, _DISTRICT_M if "place" in tags else _AROUND_M)
    points = city.streets.plane.to_lonlat(
        city.directory.xy(place) + reach_m * _SAMPLES[np.hypot(*_SAMPLES.T) <= 1]
    )
    edges, found = city.streets.nearest(points, within_m=_AROUND_M)[0], city.scorer.score(quality.id)
    edges, label = edges[edges >= 0], words.label(quality.id)
    if not len(edges) or found.confidence[edges].mean() < LITTLE_CONFIDENCE:
        answers = [Answer("other", words("describe.little_data", word=label), False)]
    else:
        score = float(found.scores[edges].mean())
        level = next(name for least, name in _LEVELS if score >= least)
        answers = [
            Answer(
                "other",
                words(
                    f"describe.{level}",
                    word=label,
                    percent=round(100 * score),
                    city=city.name_in(words.language),
                ),
                True,
            )
        ]
    return [
        *answers,
        *[Answer("other", words("doubt.safety"), True)] * city.scorer.meaning(quality.id).has_caveat,
    ]


class CardsRequest(BaseModel):
    """Each place with the time of being there."""

    places: list[tuple[Place, Moment]]
    language: Language = "en"


@operation()
def place_cards(city: LiveCity, request: CardsRequest) -> list[Card]:
    """Give a card for each of these that is a place on the map."""
    cards = (card_at(city, request.language, place, time) for place, time in request.places)
    return [card for card in cards if card.id]
