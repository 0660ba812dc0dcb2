"""Answers to questions about the route or the tour. They change neither."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from actions.commands import AskRoute, Edit, Guide, PlaceRef, Ride, RouteTopic, Wish
from actions.payloads import Payload
from actions.route_questions.deadline import tell_if_in_time
from actions.route_questions.passing import tell_passing
from actions.route_questions.rating import tell_rating
from actions.route_questions.riding import tell_rides
from actions.route_questions.subject import Share, Subject, subject_in_focus
from actions.route_questions.supposing import tell_supposed
from actions.route_questions.things import ThingTeller
from actions.spots.asking import tell_of_stop
from actions.trip.deadlines import stays_on
from actions.trip.gains import climb_in_words
from actions.trip.times import moment_in_words, tell_stays
from actions.trip.wishes import scorable
from actions.turn import Turn
from engine.base.clock import after
from engine.operations.along import Passage, Rating, Thing, next_dusk, rating_along
from engine.operations.routes import MAX_WORDS, Facts
from engine.operations.scores import qualities

_NOTABLE_M = 20  # less is not worth another route
_STEEP_PERCENT, _HILLY_M = 5, 15
_MOST_PARKS = 3
_ROUGH: list[Thing] = ["cobbles", "unpaved"]
# The facts that say all there is of a quality or its opposite, and those that go with its score.
_MEASURED_BY: dict[str, RouteTopic] = {
    "lit": "lighting",
    "shady": "shade",
    "flat": "slope",
    "smooth": "surface",
    "cycling": "cycle_tracks",
}
_BACKED_BY: dict[str, RouteTopic] = {
    "green": "parks",
    "quiet": "traffic",
    "noisy": "traffic",
    "car_free": "traffic",
    "safe": "lighting",
    "unsafe": "lighting",
}


@dataclass
class RouteAnswer:
    """`shares` are the lengths that the answer names, for a chart."""

    topics: list[RouteTopic]
    distance_m: float
    minutes: float
    facts: Facts
    shares: list[Share] = field(default_factory=list)
    passage: Passage | None = None
    ratings: list[Rating] = field(default_factory=list)


def answer_about_route(turn: Turn, question: AskRoute) -> Payload:
    subject = subject_in_focus(turn)
    topics: list[RouteTopic] = list(dict.fromkeys(question.topics)) or ["other"]
    answer = RouteAnswer(topics, round(subject.distance_m, 1), round(subject.minutes, 2), subject.facts)
    if (question.mode or question.pace) and tell_supposed(turn, subject, question):
        return Payload("route_answer", answer, question)
    _Answerer(turn, subject, answer).tell(question.place, question.wishes, question.things)
    if question.by:
        tell_if_in_time(turn, subject, question.by)
    if question.place and question.place.form not in ("name", "nearest"):  # "there" may be elsewhere by then
        question = question.model_copy(update={"place": answer.passage and PlaceRef.at(answer.passage.place)})
    return Payload("route_answer", answer, question)


class _Answerer:
    """Each topic's method gives its sentences, the answer first and then what the map leaves out."""

    def __init__(self, turn: Turn, subject: Subject, answer: RouteAnswer) -> None:
        self._turn, self._words, self._subject, self._answer = turn, turn.reply.words, subject, answer
        self._facts, self._is_tour = subject.facts, subject.is_tour
        self._offers: dict[str, Edit] = {}
        self._things, self._asked = ThingTeller(turn, subject), list[Thing]()

    def tell(self, place: PlaceRef | None, wishes: Sequence[Wish], things: Sequence[Thing]) -> None:
        reply, words, topics = self._turn.reply, self._words, self._answer.topics
        things = [each for each in things if not (self._subject.rides and each in ("streets", "stops"))]
        has_streets = self._facts.stairs is not None
        self._asked = things
        if place and self._is_tour and tell_of_stop(self._turn, place):
            topics = [
                topic for topic in topics if topic not in ("duration", "arrival", "departure", "distance")
            ]
        elif place and has_streets:
            is_timed = not {"arrival", "duration", "distance"}.isdisjoint(topics)
            self._answer.passage = tell_passing(self._turn, self._subject, place, is_timed=is_timed)
            if self._answer.passage and self._answer.passage.how == "stops":  # which has told how far it is
                topics = [topic for topic in topics if topic != "distance"]
        for wish in wishes[:MAX_WORDS] if has_streets else ():
            self._suiting(wish)
        told = self._things.lines(things) if has_streets else []
        reply.lines += told
        self._answer.shares += self._things.shares
        if "ice" in things:
            reply.cannot("thing.ice")
        if "lifts" in things and self._facts.lifts:
            self._offers["button.no_lift"] = self._subject.edit(rides=(Ride(words="lift", role="avoid"),))
        of_times = {"duration": self._duration, "arrival": self._arrival, "departure": self._departure}
        of_streets: dict[str, Callable[[], list[str]]] = {
            "distance": self._distance,
            "slope": self._slope,
            "stairs": self._stairs,
            "surface": self._surface,
            "lighting": self._lighting,
            "shade": self._shade,
            "parks": self._parks,
            "traffic": lambda: self._plain("traffic_m", less=Wish(word="quiet")),
            "cycle_tracks": lambda: self._plain("cycle_track_m", more=Wish(word="cycling")),
            "tunnels": lambda: [
                *self._plain("tunnel_m", less=Wish(word="sheltered", role="avoid")),
                self._things.where("tunnels", by_length=True),
            ],
            "ferry": self._ferry,
        }
        trip = self._turn.state.trip
        if not self._is_tour and stays_on(trip, self._subject.routes[0]):  # `tell_stays` has the true times
            topics = [topic for topic in topics if topic not in ("arrival", "departure")]
        for topic in (each for each in topics if each in of_times or (each in of_streets and has_streets)):
            reply.lines.append(words.sentences((of_times | of_streets)[topic]()))
        if not (self._is_tour or of_times.keys().isdisjoint(self._answer.topics)):
            tell_stays(reply, self._turn.state.trip, self._subject.routes[0], self._turn.city.now())
        if self._facts.ferries and not self._subject.rides and {"ferry", *of_times} & set(topics):
            reply.say("proviso.ferry_times")
        if not has_streets and (place or wishes or things or not of_streets.keys().isdisjoint(topics)):
            reply.cannot("answer.no_streets")
        elif self._subject.rides and (
            wishes or told or of_streets.keys() & set(topics) - {"distance", "ferry"}
        ):
            reply.say("answer.walks_only")
        if any(rating.caveat for rating in self._answer.ratings):
            reply.say("doubt.safety")
        if "unlit" in things and has_streets:
            reply.lines += filter(None, [self._things.where("unlit", by_length=True)])
        is_answered = place or wishes or told or (things and len(topics) > 1)
        if "other" in topics and not told:
            tell_rides(self._turn, self._subject)
        if "other" in topics and not is_answered and not reply.not_honoured:
            key = "answer.other" if len(topics) == 1 else "answer.rest"
            reply.cannot("answer.other_of_rides" if self._subject.rides else key)
        self._offer_changes()

    def _offer_changes(self) -> None:
        reply, words = self._turn.reply, self._words
        for key, edit in self._offers.items():
            reply.button(words(key), edit)
        if self._offers:
            key, edit = next(iter(self._offers.items()))
            reply.say(f"offer.{key.removeprefix('button.')}")
            self._turn.propose(edit)
        if self._turn.state.step is not None:
            reply.button(words("button.next"), Guide(step="next"))
        else:
            reply.button(words("button.directions"), Guide())

    def _offer(self, wish: Wish) -> None:
        if wish.word not in self._subject.wishes:
            self._offers[f"button.{wish.word}"] = self._subject.edit(wishes=(wish,))

    def _suiting(self, wish: Wish) -> None:
        """Facts answer where they can, so this may add a topic."""
        turn, reply, topics = self._turn, self._turn.reply, self._answer.topics
        if not (word := scorable(turn, wish.word)):
            reply.cannot("suits.unknown", word=wish.word)
            return
        quality = qualities().get(word)
        opposite = quality.opposite if quality else None
        measure = _MEASURED_BY.get(word) or _MEASURED_BY.get(opposite or "")
        if (topic := measure or _BACKED_BY.get(word)) and topic not in topics:
            topics.append(topic)
        if word == "waterside" and self._facts.waterside_m is not None:
            reply.lines += self._plain("waterside_m")
        if not measure and all(rating.word not in (word, opposite) for rating in self._answer.ratings):
            rating = rating_along(turn.city, self._subject.routes, word, turn.language)
            self._answer.ratings.append(rating)
            self._answer.shares += tell_rating(turn, rating)

    def _duration(self) -> list[str]:
        words, subject = self._words, self._subject
        time = words.minutes(subject.minutes)
        if subject.travel_minutes is not None:
            travel = words.minutes(subject.travel_minutes)
            return [words("answer.tour_duration", time=time, travel=travel, mode=subject.mode)]
        left = subject.ahead and words("answer.left", amount=words.minutes(subject.ahead * subject.minutes))
        return [words("answer.duration", time=time, mode=subject.mode), left or ""]

    def _distance(self) -> list[str]:
        words, subject = self._words, self._subject
        left = subject.ahead and words("answer.left", amount=words.metres(subject.ahead * subject.distance_m))
        boat = self._ferry() if self._facts.ferries and "ferry" not in self._answer.topics else []
        return [words("answer.distance", distance=words.metres(subject.distance_m)), *boat, left or ""]

    def _arrival(self) -> list[str]:
        subject, now = self._subject, self._turn.city.now()
        if subject.ahead and subject.depart <= after(now, 60):
            moment = after(now, 60 * subject.ahead * subject.minutes)
            return [self._words("answer.arrival", arrive=self._moment(moment))]
        key = "answer.tour_arrival" if self._is_tour else "answer.arrival_leaving"
        return [self._words(key, arrive=self._moment(subject.arrive), leave=self._moment(subject.depart))]

    def _departure(self) -> list[str]:
        subject = self._subject
        leave, arrive = self._moment(subject.depart), self._moment(subject.arrive)
        return [
            self._words(
                "answer.tour_departure" if self._is_tour else "time.leave", leave=leave, arrive=arrive
            )
        ]

    def _moment(self, moment: datetime) -> str:
        now = self._turn.city.now()
        return moment_in_words(self._turn.reply, moment, now, beside=now)

    def _slope(self) -> list[str]:
        words, facts = self._words, self._facts
        stairs = self._stairs() if facts.stairs and "stairs" not in self._answer.topics else []
        if facts.ascent_m is None or facts.descent_m is None:
            return [words("answer.no_heights"), *stairs]
        steepest = facts.steepest_percent or 0
        if steepest >= _STEEP_PERCENT or facts.ascent_m >= _HILLY_M:
            self._offer(Wish(word="flat"))
        return [*climb_in_words(words, facts), *stairs]

    def _stairs(self) -> list[str]:
        words, facts = self._words, self._facts
        sentences = [words("answer.stairs", count=facts.stairs)]
        if facts.stairs:
            self._offers["button.no_stairs"] = self._subject.edit(step_free="stairs")
            key = (
                "uncounted"
                if not facts.stair_steps
                else "some_counted"
                if facts.stairs_uncounted
                else "counted"
            )
            sentences += [self._things.where("stairs"), words(f"answer.steps_{key}", steps=facts.stair_steps)]
        lifts = facts.lifts if "lifts" not in self._asked else 0
        return [*sentences, words("level.lifts", count=lifts) if lifts else ""]

    def _surface(self) -> list[str]:
        facts = self._facts
        if facts.cobbles_m is None or facts.unpaved_m is None:
            return [self._words("answer.no_surface")]
        if facts.cobbles_m + facts.unpaved_m >= _NOTABLE_M:
            self._offer(Wish(word="smooth"))
        kinds = [each for each in _ROUGH if each in self._asked] or _ROUGH
        asked = [f"{each}_m" for each in kinds]
        rough = [name for name in asked if getattr(facts, name)]
        none = self._words("answer.none", where=self._words(f"where.{asked[0]}"))
        return [
            self._shown(*rough) if rough else none if len(asked) == 1 else self._words("answer.paved"),
            self._things.where(*kinds, by_length=True),
            self._unrecorded("surface", facts.surface_unrecorded_m),
        ]

    def _lighting(self) -> list[str]:
        facts = self._facts
        dusk = next_dusk(self._turn.city, self._subject.depart)
        is_dark = dusk and dusk < self._subject.arrive
        if is_dark and (facts.unlit_m or 0) + (facts.lighting_unrecorded_m or 0) >= _NOTABLE_M:
            self._offer(Wish(word="lit"))
        if facts.lit_m is None:
            return [self._words("answer.no_lighting"), self._daylight()]
        known = [name for name in ("lit_m", "unlit_m") if getattr(facts, name)]
        unrecorded = self._unrecorded("lighting", facts.lighting_unrecorded_m)
        return [self._shown(*known), unrecorded, self._daylight()]

    def _daylight(self) -> str:
        subject = self._subject
        if not (dusk := next_dusk(self._turn.city, subject.depart)):
            return ""
        key = "dark" if dusk <= subject.depart else "dusk" if dusk < subject.arrive else "light"
        return self._words(f"answer.{key}", clock=self._words.clock(dusk))

    def _shade(self) -> list[str]:
        words, facts = self._words, self._facts
        if facts.sun_m is None:
            return [words("answer.no_sun")]
        land_m = (facts.lit_m or 0) + (facts.unlit_m or 0) + (facts.lighting_unrecorded_m or 0)
        shade_m, leave = max(0, land_m - facts.sun_m), self._moment(self._subject.depart)
        if not facts.sun_m:
            return [words("answer.sunless", leave=leave)]
        if facts.sun_m >= _NOTABLE_M and "sunny" not in self._subject.wishes:
            self._offer(Wish(word="shady"))
        self._answer.shares += [
            Share(words("where.shade"), shade_m),
            Share(words("where.sun_m"), facts.sun_m),
        ]
        return [
            words("answer.shade", leave=leave, shade=words.metres(shade_m), sun=words.metres(facts.sun_m))
        ]

    def _parks(self) -> list[str]:
        words, facts = self._words, self._facts
        if facts.park_m is None:
            return [words("answer.no_parks")]
        names = [
            words("route.hazard", hazard=name, details=words.metres(metres))
            for name, metres in facts.parks[:_MOST_PARKS]
        ]
        parks = words("answer.parks", names=words.list(names)) if names else ""
        return [*self._plain("park_m", more=Wish(word="green")), parks]

    def _ferry(self) -> list[str]:
        facts = self._facts
        return [
            self._words(
                "answer.ferries", count=facts.ferries, distance=self._words.metres(facts.ferry_m or 0)
            )
        ]

    def _plain(self, name: str, *, more: Wish | None = None, less: Wish | None = None) -> list[str]:
        """A length of which one may want `more` or `less`."""
        metres = getattr(self._facts, name)
        if more and metres < self._subject.distance_m / 2:
            self._offer(more)
        if less and metres >= _NOTABLE_M:
            self._offer(less)
        return [
            self._shown(name) if metres else self._words("answer.none", where=self._words(f"where.{name}"))
        ]

    def _shown(self, *names: str) -> str:
        words = self._words
        shares = [Share(words(f"where.{name}"), getattr(self._facts, name)) for name in names]
        self._answer.shares += shares
        amounts = [
            words("fact.amount", distance=words.metres(metres), where=label) for label, metres in shares
        ]
        return words("answer.shown", facts=words.list(amounts), whole=words.metres(self._subject.distance_m))

    def _unrecorded(self, what: str, metres: int | None) -> str:
        if not metres or metres < _NOTABLE_M / 2:
            return ""
        self._answer.shares.append(Share(self._words("where.unrecorded"), metres))
        return self._words(f"answer.{what}_unrecorded", distance=self._words.metres(metres))
