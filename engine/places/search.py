"""Finding a place from what somebody calls it."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.budget import unmetered
from engine.base.geo import Place
from engine.language.codes import Language
from engine.language.wording import wording
from engine.osm.categories import find_category, without_article
from engine.places.city_names import listed_city
from engine.places.countries import is_a_country
from engine.places.describe import Describer
from engine.places.errors import (
    LONGEST_TEXT,
    AmbiguousPlaceError,
    BadPositionError,
    Candidate,
    Found,
    NoPositionError,
    PlaceError,
    UnknownPlaceError,
)
from engine.places.houses import Houses
from engine.places.index import Index
from engine.places.inflected import Inflected
from engine.places.mentions import Names, NameSpan
from engine.places.own_names import OwnNames
from engine.places.phrases import is_two_numbers, read_phrase, read_position
from engine.places.ranker import Answer
from engine.places.ranking import OTHER, as_completions, distinct, metres_from
from engine.places.resolver import Resolver
from engine.places.sound_search import Hearing, Run, is_part_of, likeliest
from engine.places.whereabouts import Whereabouts, whereabouts
from engine.places.words import key_of, name_words
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.text.fold import fold

_PUNCTUATION = ' .,!?。、！？"“”「」'
_NEAR_MISSES = 3
_AROUND_M = 150


class Heard(NamedTuple):
    """Best first; `sure` if the first needs no confirming."""

    candidates: list[Candidate]
    sure: bool


class Places:
    def __init__(
        self, folder: CityFolder, streets: Streets | None, own: Callable[[], OwnNames] = OwnNames
    ) -> None:
        index, self._own = Index(folder), own
        self._folder, self._streets = folder, streets
        self._arrays = index.arrays
        self._city_names: dict[tuple[str, Language], str] = {}
        self._heart = np.array(folder.facts["places"]["heart"])
        self._names = Names(index.arrays)
        self._hearing = Hearing(index.arrays)
        self._describer = Describer(folder, index.arrays, streets)
        self._resolver = Resolver(index, self._names, self._heart, self._describer.is_on)
        self._inflected = Inflected(index, self._names, self._describer)
        self._houses = Houses(folder, index.arrays, self._resolver, self._describer)

    def of_the_map(self) -> "Places":
        """Without the operator's own names."""
        places = copy(self)
        places._own = OwnNames
        return places

    def prepare(self) -> None:
        """Load what the first searches would otherwise wait for."""
        for text in ("zzzzz", "ヴァヴァ", "阿阿阿"):
            self.search(text)
        is_a_country("")
        self.name_at(self._describer.place_at(self._heart, None))

    def resolve(
        self, text: str, *, near: Place | None = None, language: Language = "en", here: Place | None = None
    ) -> Place:
        """The place that is meant, named in `language`, or a PlaceError.

        `near` favours places around it and is what "nearest" refers to; `here` is the user's own position.
        """
        return self.find(text, near=near, language=language, here=here).place

    def find(
        self, text: str, *, near: Place | None = None, language: Language = "en", here: Place | None = None
    ) -> Found:
        """As `resolve`, and whether the place is a guess that the user should be told of."""
        text = _tidy(text)
        if position := read_position(text):
            return Found(position)
        if is_two_numbers(text):
            raise BadPositionError(text)
        if read_phrase("here", text) is not None:
            if here is None:
                raise NoPositionError(text)
            return Found(here)
        said, text = text, self._plain(text, language)
        if own := self._own().named(text, language):
            return Found(own)
        xy = self._xy(near or here)
        if houses := self._houses.find(text, xy, language):
            if len(houses) > 1:
                choices = [self._describer.position(house.place, language) for house in houses]
                raise AmbiguousPlaceError(said, choices)
            return houses[0]
        answer = self._resolver.answer(text, xy, language)
        if answer is None and self._resolver.is_the_centre(text):
            return Found(self._centre(language), True)
        if answer and is_a_country(text):
            answer = self._of_a_countrys_name(text, answer, language)
        if (answer is None or answer.guessed) and (own := self._own().misspelt(text, language)):
            return Found(own, True)
        if (answer := answer or self._by_other_reading(text, xy, language)) is None:
            misses = self._resolver.near_misses(text, xy, _NEAR_MISSES)
            raise UnknownPlaceError(said, self._candidates(misses, language))
        if len(answer.places) > 1:
            raise AmbiguousPlaceError(said, self._candidates(answer.places, language))
        if answer.is_around:
            name = without_article(text)
            if all(word.role != "spare" for word in name_words(text)):
                name = wording(language)("place.around", name=name)
            return Found(
                self._describer.place_at(self._arrays.place_xy[answer.places[0]], name, _AROUND_M), True
            )
        return Found(
            self._describer.place(answer.places[0], language, text), answer.guessed, answer.stands_in
        )

    def nearest(self, text: str, near: Place, language: Language = "en") -> Place:
        """The nearest of a category ("cafe") or of a chain ("Starbucks")."""
        text = _tidy(text)
        what = (read_phrase("nearest", text) or {"what": text})["what"]
        places = self._resolver.by_kind.by_distance(self._plain(what, language), self._xy(near))
        if not len(places):
            raise UnknownPlaceError(text)
        return self._describer.place(places[0], language)

    def exact(self, text: str, language: Language = "en") -> Place | None:
        """The most prominent place whose whole name this is: no typos, parts or translations."""
        if len(text) > LONGEST_TEXT:
            return None
        text = self._plain(text, language)
        place = self._names.place_named(key_of(text))
        return self._own().named(text, language) or (
            None if place is None else self._describer.place(place, language)
        )

    def sign(self, place: Place, language: Language) -> str | None:
        """Its local name, if it bears the language's own name for it."""
        at = self._names.place_named(key_of(place.name or ""))
        if at is None or (named := self._describer.place(at, language)).name != place.name:
            return None
        local = self._describer.local_name(at)
        return local if local != place.name and named.metres_to(place) <= named.radius_m + _AROUND_M else None

    def is_known(self, text: str, *, by_a_guess: bool = False) -> bool:
        """Whether the words name a place, or several."""
        try:
            return not self.find(text).guessed or by_a_guess
        except PlaceError as error:
            return isinstance(error, AmbiguousPlaceError)

    def is_the_city(self, text: str, name: str) -> bool:
        """Whether the text names, in any language, the whole city, which its builder called `name`."""
        if not text.strip() or len(text) > LONGEST_TEXT:
            return False
        text = (read_phrase("city", _tidy(text)) or {"name": _tidy(text)})["name"]
        text = next(iter(self._inflected.in_any_language(text)), text)
        towns = (
            self._describer.place(town, "en").name or "" for town in self._resolver.localities.towns(text)
        )
        return any(fold(each) == fold(name) or self._resolver.is_own_city(each) for each in (text, *towns))

    @unmetered()
    def city_name(self, name: str, language: Language) -> str:
        """What the language calls the city that its builder called `name`: by our list, or the map."""
        if (name, language) not in self._city_names:
            towns = (
                self._describer.place(town, language).name for town in self._resolver.localities.towns(name)
            )
            self._city_names[name, language] = listed_city(name, language) or next(towns, None) or name
        return self._city_names[name, language]

    def is_a_district(self, text: str) -> bool:
        """Whether a district or a town has just this name."""
        return len(self._resolver.localities.towns(text)) > 0

    def by_sound(self, text: str, language: Language, guess: Place | None = None) -> Heard:
        """What a recogniser's words may name. `guess` is the place that their spelling suggests."""
        matches = self._hearing.matches(_tidy(text), language) if len(text) <= LONGEST_TEXT else []
        if guess and (find_category(text) or is_part_of(text, str(guess.name))):
            return Heard([Candidate(guess)], sure=True)
        close, sure = likeliest(matches)
        places = distinct(self._arrays, np.array([match.place for match in close], dtype=int), _NEAR_MISSES)
        found = [Candidate(self._describer.place(place, language)) for place in places]
        if guess and not sure and all(guess.name != each.place.name for each in found):
            found = [*found[: _NEAR_MISSES - 1], Candidate(guess)]
        return Heard(found, sure)

    def sounding_names(self, words: Sequence[str], language: Language) -> list[Run]:
        """The runs of a recogniser's words that sound like a well-known name. They may overlap."""
        return self._hearing.runs(words, language)

    def mentions(self, sentence: str) -> list[NameSpan]:
        """The longest names in a sentence, from left to right. Some are also plain words, such as "Forum"."""
        return self._own().among(sentence, self._names.mentions(sentence))

    def search(
        self, text: str, *, near: Place | None = None, language: Language = "en", limit: int = 8
    ) -> list[Candidate]:
        """Suggestions, best first, for a text that may be unfinished."""
        text, xy = _tidy(text), self._xy(near)
        if position := read_position(text):
            return [self.name_at(position, language)]
        if houses := self._houses.find(text, xy, language):
            return [self._describer.position(house.place, language) for house in houses[:limit]]
        phrase = read_phrase("nearest", text)
        completions = as_completions(self._resolver.ranker.ranking(name_words(text), xy, unfinished=True))
        places = completions.place
        if phrase or find_category(text):
            # "Duomo" is a landmark before it is a category, and "bar" may be the start of one's name.
            famous = completions.place[(completions.prominence > 0.6) & (completions.coverage > 0.6)]
            of_category = self._resolver.by_kind.by_distance(phrase["what"] if phrase else text, xy)
            places = np.concatenate([famous[:3], of_category, places])
        elif not len(places):
            answer = self._resolver.answer(self._plain(text, language), xy, language)
            places = answer.places if answer else self._resolver.near_misses(text, xy, limit)
        own = self._own().starting(text, language)[:_NEAR_MISSES]
        mapped = self._describer.without_repeats(places, language, limit)
        told = [next((each for each in mapped if each.place == place), Candidate(place)) for place in own]
        return list(dict.fromkeys([*told, *mapped]))[:limit]

    def prominent(self, count: int, language: Language = "en") -> list[Place]:
        """The best-known sights and stations, well apart from each other."""
        places = np.arange(min(self._folder.facts["places"]["named"], 40 * count))
        nearness = 0.3 / (1 + metres_from(self._arrays, places, self._heart) / 2000)
        is_sight = self._arrays.place_family[places] == OTHER
        places = places[np.argsort(-self._arrays.place_prominence[places] - nearness - 0.15 * is_sight)]
        return [self._describer.place(place, language) for place in distinct(self._arrays, places, count)]

    def name_at(self, point: Place, language: Language = "en") -> Candidate:
        """The point, named after the place or the street that it is at, if there is one."""
        return self._describer.point(point, language)

    def whereabouts(self, point: Place, language: Language = "en") -> Whereabouts:
        return whereabouts(point, language, self._folder, self._arrays, self._describer, self._streets)

    def street_at(self, point: Place, language: Language = "en") -> str | None:
        """The name of the street that a point is on or beside."""
        return self._describer.street_at(point, language)

    def _plain(self, text: str, language: Language) -> str:
        return self._inflected.plain(text, language, self._own())

    def _by_other_reading(self, text: str, xy: Floats | None, language: Language) -> Answer | None:
        for reading in self._inflected.other_readings(text, language):
            if not is_a_country(reading) and (answer := self._resolver.answer(reading, xy, language)):
                return answer._replace(guessed=True)
        return None

    def _centre(self, language: Language) -> Place:
        """Where the sights are thickest."""
        words, heart = wording(language), self._describer.place_at(self._heart, None)
        street = self.street_at(heart, language)
        name = words("place.centre") + (words("tour.details", text=street) if street else "")
        return self._describer.place_at(self._heart, name, _AROUND_M)

    def _of_a_countrys_name(self, text: str, answer: Answer, language: Language) -> Answer | None:
        """ "Argentina" may be Piazza Argentina, but "Finland" is no office or museum of Finland."""
        kept = [
            place
            for place in answer.places
            if self._arrays.place_family[place] != OTHER
            or fold(text) in map(fold, self._describer.names(place, language))
        ]
        return (
            answer._replace(places=np.array(kept), guessed=answer.guessed or len(kept) < len(answer.places))
            if kept
            else None
        )

    def _xy(self, place: Place | None) -> Floats | None:
        return None if place is None else self._describer.xy(place)

    def _candidates(self, places: Ints, language: Language) -> list[Candidate]:
        return [self._describer.candidate(place, language) for place in places]


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise UnknownPlaceError(text[:LONGEST_TEXT])
    return " ".join(text.encode(errors="ignore").decode().split()).strip(_PUNCTUATION)
