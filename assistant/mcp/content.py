"""The results of the tools for the operator's content. A feed's words may be anyone's, so they are quoted."""

from actions.payloads import Json
from assistant.mcp import results
from assistant.mcp.places import reference
from assistant.mcp.results import Call, quoted
from engine.operations.answers import Answers
from engine.operations.events import EventCard, Events
from engine.operations.tours import Tour
from engine.operations.trails import TrailCard, TrailRequest, Trails


def events(call: Call, request: object, found: Events) -> Json:
    def told(event: EventCard) -> Json:
        return {
            "name": event.name,
            "when": event.when,
            "starts": results.time(event.starts),
            "venue": event.venue,
            "send_as": event.place and reference(call.city, event.place),
            "link": event.link,
            "quoted": quoted("the listing", [event.text]),
        }

    call.readings += found.readings
    return {
        "period": found.period,
        "found": len(found.events),
        "events": list(map(told, found.events)),
        "more": found.more or None,
        "cancelled": list(map(told, found.cancelled)),
        "not_as_asked": list(map(told, found.instead)),
        "caveats": [*call.reply().lines, *found.caveats],
    }


def trails(call: Call, request: object, listed: Trails) -> Json:
    told = [_trail(call, each) | {"stops": [stop.label for stop in each.stops]} for each in listed.trails]
    return {"found": len(told), "trails": told}


def trail(call: Call, request: TrailRequest, tour: Tour) -> Json:
    return {"trail": tour.trail and _trail(call, tour.trail)} | results.tour(call, request, tour)


def answers(call: Call, request: object, found: Answers) -> Json:
    return {
        "found": len(found.answers),
        "fit": found.fit and ("perhaps to another question" if found.fit == "near" else "to this question"),
        "answers": [
            {"question": each.question, "link": each.link, "quoted": quoted(call.city.name, [each.text])}
            | {
                "place": each.place and each.place.name,
                "send_as": each.place and reference(call.city, each.place),
            }
            for each in found.answers
        ],
    }


def _trail(call: Call, card: TrailCard) -> Json:
    return {
        "id": card.id,
        "name": card.name,
        "link": card.link,
        "quoted": quoted(call.city.name, [card.text]),
    }
