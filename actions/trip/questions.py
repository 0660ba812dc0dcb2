"""Asking for the one thing that a trip still lacks."""

from actions.payloads import QuestionPayload, Role, point
from actions.speech import SPOKEN_ITEMS
from actions.trip.draft import Draft, Mention
from actions.turn import Turn

LOOP_MINUTES = 30


def ask(turn: Turn, draft: Draft, role: Role) -> QuestionPayload:
    turn.set("asked", True)
    mention = draft.doubt
    if mention:
        ask_about(turn, mention)
    else:
        _ask_for(turn, draft)
    return {
        "kind": "question",
        "language": turn.language,
        "field": role,
        "reason": mention.problem if mention and mention.problem else "missing",
        "said": mention.text if mention else None,
        "candidates": [point(place) for place in mention.candidates] if mention else [],
        "trip": draft.report(),
    }


def ask_what_to_change(turn: Turn, draft: Draft) -> QuestionPayload:
    turn.say("ask.change")
    return {
        "kind": "question",
        "language": turn.language,
        "field": "change",
        "reason": "missing",
        "said": None,
        "candidates": [],
        "trip": draft.report(),
    }


def ask_about(turn: Turn, mention: Mention, action: str = "action_settle_place") -> None:
    options = [{str(mention.role): place.model_dump()} for place in mention.candidates]
    turn.offer(action, options, mention.labels)
    if mention.problem == "missing":
        turn.say("ask.here" if mention.form != "there" else "ask.there")
    elif turn.is_spoken and options:
        _read_out(turn, mention)
    elif mention.problem == "ambiguous":
        turn.say("ask.which", said=mention.text)
    else:
        turn.say(
            "place.none_of_kind" if mention.form == "nearest" else "place.unknown",
            said=mention.text,
            city=turn.city.name,
        )
        turn.say("ask.did_you_mean" if options else "ask.another_name")
    if len(options) == 1:
        turn.propose(action, **options[0])
    if mention.role in ("via", "avoid"):
        turn.button(turn.words("button.leave_out"), "deny")


def _read_out(turn: Turn, mention: Mention) -> None:
    """A listener sees no buttons."""
    if len(mention.labels) == 1:
        turn.say("spoken.confirm", place=mention.labels[0])
        return
    turn.say("ask.which" if mention.problem == "ambiguous" else "spoken.which", said=mention.text)
    turn.lines += [f"{number}. {label}" for number, label in enumerate(mention.labels[:SPOKEN_ITEMS], 1)]


def _ask_for(turn: Turn, draft: Draft) -> None:
    turn.offer("action_settle_place", [])
    if draft.origin:
        turn.say("ask.destination", origin=turn.words.place(draft.origin))
        offer_loop(turn, draft)
    elif draft.destination:
        turn.say("ask.origin_for", destination=turn.words.place(draft.destination))
    elif not draft.is_started and turn.message.intent != "plan_route":
        turn.say("talk.no_trip")
    else:
        turn.say("ask.origin" if draft.loop or draft.has("destination") else "ask.both")


def offer_loop(turn: Turn, draft: Draft) -> None:
    minutes = draft.max_minutes or LOOP_MINUTES
    turn.button(
        turn.words("button.loop", time=turn.words.minutes(minutes)), "plan_route", loop=True, duration=minutes
    )
