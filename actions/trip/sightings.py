"""Where along a way its things are, in words."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from actions.trip.planning import Planned
from engine.language.wording import Wording
from engine.operations.along import Sighting, survey_along, thing_called
from engine.operations.city import LiveCity
from engine.operations.routes import Route

MOST_PLACES = 4
_AT_START_M, _NOTABLE_M = 15, 20


def bench_gaps(words: Wording, benches: Sequence[Sighting], whole_m: float) -> str:
    """How many there are, and the longest way without one."""
    if not benches:
        return words("thing.benches", count=0)
    rests = [0, *(each.after_m for each in benches), whole_m]
    start, end = max(pairwise(rests), key=lambda gap: gap[1] - gap[0])
    gap = words(
        "thing.bench_gap", distance=words.metres(end - start), start=place_in_words(words, Sighting(start))
    )
    return words.sentences([words("thing.benches", count=len(benches)), gap])


def tram_tracks(words: Wording, tracks: Sequence[Sighting]) -> str:
    """A stretch that is longer than a street is wide follows them. The others only cross."""
    tracks = [each if each.length_m >= 2 * _NOTABLE_M else each._replace(length_m=0) for each in tracks]
    along = [each for each in tracks if each.length_m]
    told = along if along and len(tracks) > MOST_PLACES else tracks
    count, where = (
        words("thing.tram_tracks", count=len(tracks)),
        where_in_words(words, told, by_length=bool(along)),
    )
    followed = words("thing.along_tracks", distance=words.metres(total_m(along))) if along else ""
    return words.sentences([count, followed, where] if told is along else [count, where, followed])


def wished_facts(city: LiveCity, words: Wording, planned: Planned) -> list[str]:
    """Traffic lights, cover and tunnels in words, each only if a wish is about it."""
    route, draft, facts, lengths = planned.route, planned.draft, [], {}
    if "few_lights" in draft.want:
        lights = survey_along(city, [route], "traffic_lights", words.language)
        facts.append(words("fact.traffic_lights", count=len(lights)))
    if "sheltered" in draft.want:
        lengths["covered"] = total_m(survey_along(city, [route], "covered", words.language))
    if "sheltered" in draft.avoid:  # which is how tunnels are shunned
        lengths["tunnel_m"] = route.facts.tunnel_m or 0
    return facts + [
        words(
            "fact.amount" if metres else "fact.none",
            distance=words.metres(metres),
            where=words(f"where.{name}"),
        )
        for name, metres in lengths.items()
    ]


def wished_sentences(city: LiveCity, words: Wording, planned: Planned) -> list[str]:
    """As `wished_facts`, for those that take a sentence of their own."""
    route, sentences = planned.route, []
    if "benches" in planned.draft.want and not route.legs:
        sentences.append(
            bench_gaps(words, survey_along(city, [route], "benches", words.language), route.distance_m)
        )
    if "tram_tracks" in map(thing_called, planned.draft.avoid):
        tracks = survey_along(city, [route], "tram_tracks", words.language)
        sentences.append(tram_tracks(words, tracks))
    return sentences


def what_slows(city: LiveCity, words: Wording, routes: Sequence[Route], *, but_pushing: bool = False) -> str:
    """A sentence on the pushing, cobbles and lights that slow a bike or car. Empty if none do."""
    by_bike = [route for route in routes if route.mode == "bike"]
    lengths = {
        "pushing": 0 if but_pushing else sum(route.pushed_m for route in by_bike),
        "cobbles_m": sum(route.facts.cobbles_m or 0 for route in by_bike),
    }
    causes = [
        words("fact.amount", distance=words.metres(metres), where=words(f"where.{name}"))
        for name, metres in lengths.items()
        if metres >= _NOTABLE_M
    ]
    if lights := survey_along(city, routes, "traffic_lights", words.language):
        causes.append(words("fact.traffic_lights", count=len(lights)))
    return words("thing.slowed", facts=words.list(causes)) if causes else ""


def total_m(sightings: Sequence[Sighting]) -> int:
    return round(sum(each.length_m for each in sightings))


def where_in_words(words: Wording, sightings: Sequence[Sighting], *, by_length: bool = False) -> str:
    """A sentence on where the things are. Of many, it names the first or the longest."""
    told = sorted(sightings, key=attrgetter("length_m"), reverse=True) if by_length else sightings
    places = [
        place_in_words(words, each, with_length=by_length and len(told) > 1)
        for each in sorted(told[:MOST_PLACES], key=attrgetter("after_m"))
    ]
    key = "thing.where" if len(told) <= MOST_PLACES else "thing.longest" if by_length else "thing.first"
    return words(key, places=words.list(places)) if places else ""


def place_in_words(words: Wording, sighting: Sighting, *, with_length: bool = False) -> str:
    key = "thing.after" if sighting.after_m >= _AT_START_M else "thing.at_start"
    key = "thing.at_end" if sighting.is_at_end else key
    place = words(key, distance=words.metres(sighting.after_m))
    details = [
        sighting.street,
        words.metres(sighting.length_m) if with_length and sighting.length_m else None,
    ]
    listed = words("route.hazard_comma").join(filter(None, details))
    return words("route.hazard", hazard=place, details=listed) if listed else place
