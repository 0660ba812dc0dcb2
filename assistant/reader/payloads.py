"""Buttons, as /NAME{fields}: a command by its own name, or an intent with entities as Rasa has them."""

import re
from contextlib import suppress
from typing import Any

import orjson
from pydantic import TypeAdapter, ValidationError

from actions.commands import Command, Unused
from actions.message import spoken_language
from actions.payloads import Json
from assistant.reader.marked import UNITS

COMMANDS = TypeAdapter(list[Command])
_PAYLOAD = re.compile(r"\s*/([A-Za-z_]\w*)\s*(\{.*\})?\s*", re.DOTALL)
_CHANGES = {
    "reverse_route": "reverse",
    "shorten_route": "shorter",
    "lengthen_route": "longer",
    "other_route": "others",
    "lift_limit": "no_limit",
    "drop_stops": "no_stops",
    "drop_wishes": "no_wishes",
}
_INTENTS: dict[str, Json] = {
    **{name: {"do": "small_talk", "topic": name} for name in ("greet", "thank", "goodbye")},
    **{name: {"do": "edit", "changes": [change]} for name, change in _CHANGES.items()},
    **{f"{name}_note": {"do": "change_note", "how": name} for name in ("move", "delete", "report")},
    **{f"transit_{name}": {"do": "ask_transit", "topic": name} for name in ("status", "opinion")},
    "transit_report": {"do": "report"},
    "review_note": {"do": "change_note", "how": "appeal"},
    "add_note": {"do": "add_note"},
    "list_notes": {"do": "ask_notes"},
    "show_trip": {"do": "show"},
    "help": {"do": "ask_product"},
    "explain_route": {"do": "ask_route", "topics": ["why"]},
    "how_far": {"do": "ask_route", "topics": ["distance", "duration"]},
    "directions": {"do": "guide"},
    "next_step": {"do": "guide", "step": "next"},
    "repeat": {"do": "guide", "step": "again"},
    "plan_route": {"do": "edit"},
    "go_to_spot": {"do": "edit", "subject": "trip", "new": True},
    "plan_tour": {"do": "edit", "subject": "tour", "new": True},
    "change_tour": {"do": "edit", "subject": "tour"},
    "suggest_spots": {"do": "find", "what": "sights"},
    "show_streets": {"do": "find", "what": "streets"},
}
_ITEM_ROLES = {"swap": "swap", "seen": "visited", "like": "like"}


def read_payload(text: str) -> tuple[str, Command] | None:
    """Its name and its command; None if the text is no payload."""
    if not (match := _PAYLOAD.fullmatch(text)):
        return None
    try:
        name, fields = match[1], orjson.loads(match[2] or "{}")
    except orjson.JSONDecodeError:
        return None
    with suppress(ValidationError):
        return name, COMMANDS.validate_python([fields | {"do": name, "said": ""}])[0]
    try:
        return name, COMMANDS.validate_python([_of_intent(name, fields)])[0]
    except (ValueError, TypeError):  # a value that no field takes, such as a latitude of 100
        return name, Unused(do="unsure")


def _of_intent(name: str, entities: Json) -> Json:
    command, ordinal = _INTENTS.get(name, {"do": name}), entities.get("ordinal")
    place = _place(entities["place"], None) if "place" in entities else None
    match command["do"]:
        case "set_trip":
            return command | {"values": entities}
        case "choose" | "pick":
            return {"do": "pick", "number": entities.get("number", ordinal)}
        case "set_language":
            return command | {"language": spoken_language(entities.get("language"))}
        case "ask_transit" | "report":
            return command | {"words": entities.get("transit_text", "")}
        case "add_note":
            return command | {"words": entities.get("note", ""), "place": place}
        case "change_note":
            return command | {"note": {"id": entities.get("note_id"), "number": ordinal}, "place": place}
        case "ask_notes":
            return command | {"scope": "own" if entities.get("mine") else "place", "place": place}
        case "edit" | "find":
            return (
                command
                | _details(entities, place)
                | ({"changes": []} if ordinal and name == "drop_stops" else {})
            )
    return command if name in _INTENTS or not entities else {"do": "unsure"}


def _details(entities: Json, place: Json | None) -> Json:
    places = [_place(entities[role], role) for role in ("origin", "destination", "via") if role in entities]
    if "ordinal" in entities:
        places.append(
            {
                "form": "item",
                "number": entities["ordinal"],
                "role": _ITEM_ROLES.get(entities.get("cue", ""), "drop"),
            }
        )
    hour, _, minute = str(entities.get("time", "")).partition(":")
    return {name: entities[name] for name in ("mode", "step_free", "pace", "loop") if name in entities} | {
        "places": [*places, place] if place else places,
        "wishes": [{"word": entities["wish"]}] if "wish" in entities else [],
        "lengths": [
            {"amount": entities[name], "unit": unit} for name, unit in UNITS.items() if name in entities
        ],
        "depart": {"hour": hour, "minute": minute or 0} if hour else None,
    }


def _place(given: Any, role: str | None) -> Json:
    return {"role": role} | (
        {"words": given} if isinstance(given, str) else {"form": "point", "point": given}
    )
