"""The migration of a conversation that version 0.1.0 stored."""

from actions.payloads import Json


def upgraded(slots: Json) -> Json:
    """Most slots have kept their name and form. The others become `earlier`, `listed` and `question`."""
    new: Json = {}
    if trips := slots.get("earlier_trips"):
        new["earlier"] = [{"trip": trip} for trip in trips]
    if (slots.get("claim") or {}).get("action") == "action_after_tour":
        new["focus"] = "tour"
        if tour := slots.get("earlier_tour"):
            new["earlier"] = [
                *new.get("earlier", []),
                {"focus": "tour", "trip": slots.get("trip") or {}, "tour": tour},
            ]
    if choices := [each["values"] for each in slots.get("choices") or ()]:
        new["listed"] = [{"command": command} for values in choices if (command := _command(values))]
    if slots.get("asked"):
        new["question"] = {"expects": "place"}
    if text := (slots.get("note_draft") or {}).get("values", {}).get("note"):
        new["question"] = {"expects": "place", "command": {"do": "add_note", "words": text}}
    return slots | new


def _command(values: Json) -> Json | None:
    if "number" in values:
        return {"do": "pick_route", "number": values["number"]}
    if "note" in values:
        return {
            "do": "add_note",
            "words": values["note"],
            "place": {"form": "point", "point": values["place"]},
        }
    roles = [role for role in ("origin", "destination", "via", "avoid") if role in values]
    places = [{"form": "point", "point": values[role], "role": role} for role in roles]
    return {"do": "edit", "subject": "trip", "places": places} if places else None
