"""How many crossings, lifts, benches and the like the way has, and where along it they are."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter

from actions.route_questions.subject import Share, Subject
from actions.trip.sightings import (
    MOST_PLACES,
    bench_gaps,
    place_in_words,
    total_m,
    tram_tracks,
    what_slows,
    where_in_words,
)
from actions.turn import Turn
from engine.operations.along import Thing, survey_along

_MOST_STREETS = 5
_NOTABLE_M = 20
_BY_LENGTH = ("covered", "bridges", "one_way", "pedestrian")


class ThingTeller:
    """`shares` are the lengths that it has named."""

    def __init__(self, turn: Turn, subject: Subject) -> None:
        self._turn, self._words, self._subject = turn, turn.reply.words, subject
        self._keeps_to_roads = turn.state.trip.mode in ("bike", "car")
        self.shares: list[Share] = []
        self._found = cache(lambda thing: survey_along(turn.city, subject.routes, thing, turn.language))

    def lines(self, things: Sequence[Thing]) -> list[str]:
        """One for each thing that no topic tells of."""
        tellers: dict[Thing, Callable[[], list[str]]] = {
            "crossings": self._crossings,
            "traffic_lights": self._lights,
            "crossing_aids": self._aids,
            "kerbs": self._kerbs,
            "lifts": self._lifts,
            "tram_tracks": lambda: [tram_tracks(self._words, self._found("tram_tracks"))],
            "pushing": self._pushing,
            "benches": self._benches,
            "streets": self._streets,
            "stops": self._stops,
        }
        if (
            "crossings" in things
            and self._turn.state.access in ("step_free", "wheelchair")
            and self._found("kerbs")
        ):
            things = list(dict.fromkeys(("kerbs", *things)))  # "which crossings are those?"
        if "crossings" in things and not self._keeps_to_roads:  # which tell of their lights
            del tellers["traffic_lights"]
        told = (
            self._length(thing) if thing in _BY_LENGTH else tellers[thing]()
            for thing in things
            if thing in tellers or thing in _BY_LENGTH
        )
        return list(filter(None, map(self._words.sentences, told)))

    def where(self, *things: Thing, by_length: bool = False) -> str:
        return where_in_words(
            self._words, [each for thing in things for each in self._found(thing)], by_length=by_length
        )

    def _crossings(self) -> list[str]:
        words, crossings = self._words, self._found("crossings")
        without = [each for each in crossings if not each.has_lights]
        sentences = [words("thing.crossings", count=len(crossings))]
        if 0 < len(without) < len(crossings):
            places = words.list([place_in_words(words, each) for each in without[:MOST_PLACES]])
            key = "thing.unsignalled" if len(without) <= MOST_PLACES else "thing.first_unsignalled"
            count = len(crossings) - len(without)
            return [*sentences, words("thing.some_signalled", count=count), words(key, places=places)]
        key = "thing.none_signalled" if without else "thing.all_signalled"
        return [
            *sentences,
            where_in_words(words, crossings),
            words(key, count=len(crossings)) if crossings else "",
        ]

    def _lights(self) -> list[str]:
        lights = self._found("traffic_lights")
        return [self._words("thing.lights", count=len(lights)), self.where("traffic_lights")]

    def _aids(self) -> list[str]:
        crossings = self._found("crossings")
        audible, tactile = (sum(map(attrgetter(name), crossings)) for name in ("is_audible", "is_tactile"))
        if not crossings:
            return [self._words("thing.crossings", count=0)]
        return [self._words("thing.aids", count=len(crossings), audible=audible, tactile=tactile)]

    def _kerbs(self) -> list[str]:
        """Only a step-free route has them looked up."""
        reports = [route.step_free for route in self._subject.routes if route.step_free]
        if count := sum(report.unrecorded_crossings for report in reports):
            return [self._words("level.kerbs", count=count), self.where("kerbs")]
        return [self._words("thing.low_kerbs" if reports else "thing.kerbs_unchecked")]

    def _lifts(self) -> list[str]:
        count = self._subject.facts.lifts
        return (
            [self._words("level.lifts", count=count), self.where("lifts")]
            if count
            else [self._words("thing.no_lift")]
        )

    def _pushing(self) -> list[str]:
        words, metres = self._words, total_m(self._found("pushing"))
        if self._turn.state.trip.mode != "bike":
            return []
        slowed = what_slows(self._turn.city, words, self._subject.routes, but_pushing=True)
        if not metres:
            return [words("thing.no_pushing"), slowed]
        pushed = words("thing.pushing", distance=words.metres(metres))
        return [pushed, self.where("pushing", by_length=True), slowed]

    def _benches(self) -> list[str]:
        return [bench_gaps(self._words, self._found("benches"), self._subject.distance_m)]

    def _length(self, thing: Thing) -> list[str]:
        words, metres, where = self._words, total_m(self._found(thing)), self._words(f"where.{thing}")
        if not metres:
            return [words("answer.none", where=where)]
        self.shares.append(Share(where, metres))
        amount = words("fact.amount", distance=words.metres(metres), where=where)
        return [
            words("answer.shown", facts=amount, whole=words.metres(self._subject.distance_m)),
            self.where(thing, by_length=True),
            words("thing.keeps_direction")
            if thing == "one_way" and self._turn.state.trip.mode == "car"
            else "",
        ]

    def _streets(self) -> list[str]:
        """The longest, in their order. A path's or a platform's number is no name."""
        lengths = Counter[str]()
        for step in (step for route in self._subject.routes for step in route.steps):
            if step.street and not step.street.isdecimal():
                lengths[step.street] += step.distance_m
        longest = {name for name, metres in lengths.most_common(_MOST_STREETS) if metres >= _NOTABLE_M}
        names = [name for name in lengths if name in longest]
        return [self._words("answer.streets", names=self._words.list(names))] if names else []

    def _stops(self) -> list[str]:
        state, words = self._turn.state, self._words
        stops = state.tour.stops if state.tour and self._subject.is_tour else state.trip.via
        return [words("thing.stops", count=len(stops), names=words.list(list(map(words.place, stops))))]
