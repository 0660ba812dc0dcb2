"""The tools: for each, its operation, the fields of it that a model may set, and when to use it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from actions.payloads import Json
from assistant.mcp import content, results
from assistant.mcp.results import Call
from assistant.validation import from_options
from engine.base.errors import WaywordError
from engine.operations.places import NamedPlace, PlaceReader
from engine.operations.spots import SpotsRequest, find_spots

_PLACE = "A name, a street address, LAT,LON, or an id from a result, such as id:n123."
_TIME = "The local date and time, such as 2030-05-17T14:30."
_GPX = "The page at map_link has a GPX file to download, for a watch."


class Tool(NamedTuple):
    """`fields` has what a model is told of each. Their types and limits are those of the operation's request.

    `adapt` turns the arguments that the request lacks, or has in another form, into its own.
    """

    name: str
    operation: str
    description: str
    fields: Mapping[str, str]
    required: tuple[str, ...]
    result: Callable[[Call, Any, Any], Json]
    adapt: Callable[[Call, Json], Json] = lambda call, arguments: arguments


class Adapted(BaseModel):
    """The types of those arguments."""

    origin: NamedPlace | None = None
    near: NamedPlace | None = None
    on_way_to: NamedPlace | None = None
    places: list[NamedPlace] = Field(default=[], min_length=1, max_length=10)
    visited: list[NamedPlace] = Field(default=[], max_length=20)
    kinds: list[str] = Field(default=[], max_length=6)
    coordinates: bool = False


def _route(call: Call, arguments: Json) -> Json:
    if not (arguments.get("rides") or arguments.get("avoid_rides")):
        return arguments
    if arguments.setdefault("mode", "transit") != "transit":
        raise WaywordError("rides and avoid_rides need the mode transit. For a wheelchair, add step_free.")
    return arguments


def _loop(call: Call, arguments: Json) -> Json:
    return arguments if arguments.keys() & {"loop_minutes", "loop_km"} else arguments | {"loop_minutes": 30}


def _tour(call: Call, arguments: Json) -> Json:
    return arguments | {"kinds": [{"what": what} for what in from_options(Adapted, arguments).kinds]}


def _search(call: Call, arguments: Json) -> Json:
    given, reader = from_options(Adapted, arguments), PlaceReader(call.city, call.language)
    if given.near and given.on_way_to:
        origin = reader.place(given.near)
        destination = reader.place(given.on_way_to, origin)
        call.places += [origin, destination]
        call.readings += reader.readings
        del arguments["near"], arguments["on_way_to"]
        travel = {name: arguments[name] for name in ("mode", "step_free", "language") if name in arguments}
        arguments["along"] = travel | {"origin": origin, "destination": destination}
    return arguments


def _points(call: Call, arguments: Json) -> Json:
    reader = PlaceReader(call.city, call.language)
    call.places += map(reader.place, from_options(Adapted, arguments).places)
    call.readings += reader.readings
    points = [place.model_dump() for place in call.places]
    return {"time": call.city.now()} | arguments | {"points": points, "evidence": len(points) == 1}


def _visits(call: Call, arguments: Json) -> Json:
    given, reader, spots = from_options(Adapted, arguments), PlaceReader(call.city, call.language), []
    origin = reader.place(given.origin) if given.origin else None
    for place in (reader.sight(each, origin) if origin else reader.place(each) for each in given.visited):
        if found := find_spots(call.city, SpotsRequest(at=place, loosely=True)):
            spots.append(found[0].id)
        else:
            call.places.append(place)
    call.readings += reader.readings
    return {"time": call.city.now()} | arguments | {"origin": origin, "visited": spots}


_TRAVEL = {
    "mode": "How they travel. wheelchair also shuns rough ground and steep slopes.",
    "step_free": "Never stairs, as with a pram or luggage. Nothing is remembered: send it with every call.",
}
_STREETS = {
    "want": "What the streets should be like, a word or short phrase each: shady, quiet, green, waterside, "
    "scenic, historic, lively, lit, flat, jogging, or any other word.",
    "avoid": "What the streets should not be like (noisy, crowded, hilly), or names of streets and places "
    "to keep away from.",
    "via": f"Stops on the way, in order. {_PLACE}",
    **_TRAVEL,
    "pace_kmh": "Their speed on the flat, such as 10 for a run. Not for cars.",
    "depart": f"When to leave; by default now. Shade, lighting and opening hours follow it. {_TIME}",
}
_SIGHTS = {
    "want": "What the sights should be or be like: museums, parks, architecture, artsy, or any other word.",
    "avoid": "What they should not be, such as churches.",
    **_TRAVEL,
}

TOOLS = (
    Tool(
        "plan_route",
        "plan_route",
        "Plan the way from one place to another in {city}, on foot or by wheelchair, bike, car or public "
        "transport. Use it for directions and travel times, and above all when the streets matter: in the "
        "shade at that hour, quiet, green, step-free. Gives the time, steps, caveats and a link to the map. "
        "To go to or past a kind of place or a chain, such as a pharmacy, call find_places first and use "
        f"its id. {_GPX}",
        {
            "origin": _PLACE,
            "destination": _PLACE,
            **_STREETS,
            "arrive": f"By when to be there, in place of depart. {_TIME}",
            "max_minutes": "A hard limit. Without one, wishes may add a quarter to the quickest time. If "
            "the user's limit is refused, tell them what the way takes.",
            "max_km": "A hard limit.",
            "rides": "By public transport, the vehicles or lines to keep to, such as tram or 'bus 24'.",
            "avoid_rides": "Those never to ride.",
        },
        ("origin", "destination"),
        results.route,
        _route,
    ),
    Tool(
        "plan_loop",
        "plan_route",
        "Plan a walk, run or ride in {city} that ends where it starts and has a given length, on streets "
        "that suit the wishes. Use it for exercise or a stroll. For sightseeing with stops, use plan_tour. "
        f"For a run give pace_kmh, and step_free to keep off stairs. {_GPX}",
        {
            "origin": f"Where it starts and ends. {_PLACE}",
            "loop_minutes": "The time to fill. Give this or loop_km; with neither it is 30 minutes.",
            "loop_km": "The distance to fill.",
            **_STREETS,
        },
        ("origin",),
        results.route,
        _loop,
    ),
    Tool(
        "plan_tour",
        "plan_tour",
        "Plan a timed sightseeing tour of {city}. It chooses and orders the sights, allows time at each, "
        "keeps to opening hours and adds lunch or dinner if it spans one. Use it for 'we have three hours'. "
        "For the steps between two of its stops, call plan_route with their ids.",
        {
            "origin": f"Where it starts; by default at the main sight. {_PLACE}",
            "minutes": "Its whole length; by default until arrive, or else 180.",
            "depart": f"When it starts; by default now. {_TIME}",
            "arrive": f"When it must be over. {_TIME}",
            "destination": f"Where it must end; by default at its last stop. {_PLACE}",
            "loop": "End where it starts.",
            "via": f"Sights that it must have. {_PLACE}",
            "kinds": "Further stops by their kind, such as cafe or vegan lunch.",
            **_SIGHTS,
            "streets_want": "What the streets between the stops should be like, such as shady.",
        },
        (),
        results.tour,
        _tour,
    ),
    Tool(
        "find_places",
        "find_places",
        "Find places of a kind in {city}, near a place or on the way to another: a pharmacy, a toilet, vegan "
        "lunch. Gives the best few, with travel time, opening hours and an id for the other tools. It knows "
        "no ratings or prices. For one place whose name you have, use describe_place.",
        {
            "what": "The kind of place, in everyday words, or a chain's name.",
            "near": f"Where to search from. {_PLACE}",
            "on_way_to": f"Search along the way from near to here, for the least detour. {_PLACE}",
            "open": "Leave out what is known to be closed on arrival. Places with unknown hours stay.",
            "time": "When they set out; by default now. What is open then comes first, so give it for a "
            f"later meal. {_TIME}",
            "filters": "Conditions, such as outdoor seating, wifi or wheelchair accessible.",
            "without": "What it must not be, such as a chain.",
            "max_minutes": "The longest travel time, or with on_way_to the longest detour.",
            "limit": "How many to give.",
            **_TRAVEL,
        },
        ("what", "near"),
        results.found,
        _search,
    ),
    Tool(
        "describe_place",
        "describe_place",
        "Say what the map records of one place or district in {city}: what it is, its hours, fee, access, "
        "address, phone and more. Use it for 'is X open on Monday?' and, with wishes, for 'is X a quiet "
        "area?'. It says so when something is not recorded, which does not mean no.",
        {
            "place": _PLACE,
            "topics": "What is asked. access is for wheelchairs.",
            "wishes": "Words to check, of the place (wifi, vegan) or of the streets around it (quiet, safe).",
            "time": f"For the hours at another time than now. {_TIME}",
        },
        ("place",),
        results.description,
    ),
    Tool(
        "score_streets",
        "score_points",
        "Score the street at each of some places in {city} for one word, from 0 to 100. Use it to compare "
        "addresses or meeting points: which is quietest, greenest or shadiest? For a single place it also "
        "gives the evidence. It judges one stretch of street, so for a district use describe_place.",
        {
            "word": "Such as quiet, green, lively, shady or safe, or any other word.",
            "places": _PLACE,
            "time": f"By default now. {_TIME}",
        },
        ("word", "places"),
        results.scores,
        _points,
    ),
    Tool(
        "suggest_sights",
        "next_spots",
        "Suggest sights in {city} to see next, from where someone is and what they have seen, leaving out "
        "those that will be closed. Use it for 'what is worth seeing?'. For a timed plan use plan_tour, and "
        "for food or services find_places.",
        {
            "origin": f"Where they are; by default at the last sight visited. {_PLACE}",
            "visited": f"Sights already seen, oldest first. {_PLACE}",
            **_SIGHTS,
            "top": "Give the city's best-known sights, however far and even if closed.",
            "time": f"When they set out; by default now. {_TIME}",
            "max_minutes": "The longest travel time from origin.",
            "limit": "How many to give.",
        },
        (),
        results.sights,
        _visits,
    ),
    Tool(
        "list_events",
        "list_events",
        "List what is on in {city}, from its own listings: concerts, markets, exhibitions. Gives each with "
        "its times, venue and link. An empty list means only that nothing is listed.",
        {
            "starts": f"From when; by default now. {_TIME}",
            "ends": f"Until when; by default for seven days. {_TIME}",
            "words": "What they must be about, such as concerts, children or free.",
            "near": f"Only those within 800 m. {_PLACE}",
            "limit": "How many to give.",
            "skip": "How many to pass over, for the next page.",
        },
        (),
        content.events,
    ),
    Tool(
        "list_trails",
        "list_trails",
        "List the themed trails that {city} has drawn up, with their stops. plan_trail then times one.",
        {},
        (),
        content.trails,
    ),
    Tool(
        "plan_trail",
        "plan_trail",
        "Plan one of the themed trails of {city} as a timed tour of its stops, in their order.",
        {
            "trail": "Its name or id, from list_trails.",
            "origin": f"Where to set out; by default at its first stop. {_PLACE}",
            "depart": f"When it starts; by default now. {_TIME}",
            **_TRAVEL,
        },
        ("trail",),
        content.trail,
    ),
    Tool(
        "common_question",
        "find_answers",
        "Look up the answer that {city} itself gives to a practical question, such as on tickets, tipping or "
        "luggage. Each answer comes with the question that it is to: use it only if that is what was asked.",
        {"question": "One short question."},
        ("question",),
        content.answers,
    ),
    Tool(
        "transit_departures",
        "transit_departures",
        "List the next, first or last departures of public transport from a stop in {city}, with any live "
        "delays. For a whole journey, use plan_route with the mode transit.",
        {
            "stop": f"A stop's name, or any place for the stops nearest it. {_PLACE}",
            "words": "Only these lines or vehicles, such as 'tram 4' or 'metro'.",
            "towards": "The name of a stop that it must go to.",
            "time": f"From when; by default now. {_TIME}",
            "run": "The first or last of the day, in place of the next.",
            "limit": "How many to give.",
        },
        ("stop",),
        results.departures,
    ),
    Tool(
        "transit_status",
        "transit_status",
        "List the delays, closures and strikes of public transport in {city}, from its operator and from "
        "riders. It knows the present and what is announced, not the past. An empty list means that all is "
        "well only if live_feed is 'live'.",
        {
            "words": "Lines, vehicles or stops, such as 'tram 4'. Leave it out for the whole city.",
            "until": f"Also what is announced up to then, if that is over a day ahead. {_TIME}",
        },
        (),
        results.status,
    ),
)
