"""Greetings, help, fresh starts, and what the assistant cannot do."""

from actions.message import spoken_language
from actions.payloads import OutOfScopePayload, Payload, SmalltalkPayload
from actions.trip.draft import Draft
from actions.trip.locating import answers_with_a_name
from actions.turn import ChatAction, Turn

KEPT_ON_RESTART = ("language", "client_language")


def smalltalk(turn: Turn, topic: str) -> SmalltalkPayload:
    turn.say(f"talk.{topic}", city=turn.city.name)
    return {"kind": "smalltalk", "language": turn.language, "topic": topic}


def suggest(turn: Turn) -> None:
    """Buttons with things to ask, about this city's own places."""
    words, places = turn.words, turn.city.places.prominent(3, turn.language)
    if not turn.city.has_streets:
        turn.button(words("example.spots"), "suggest_spots")
        turn.button(words("button.tour"), "plan_tour")
        return
    if len(places) == 3:
        first, second, third = (words.place(place) for place in places)
        for text in (
            words("example.way", origin=first, destination=second),
            words("example.loop", origin=third),
        ):
            turn.buttons.append({"title": text, "payload": text})
    turn.button(words("example.streets"), "show_streets", wish="lively")
    turn.button(words("example.spots"), "suggest_spots")


class Greet(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        suggest(turn)
        return smalltalk(turn, "greet" if turn.city.has_streets else "greet_spots")


class Help(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        suggest(turn)
        payload = smalltalk(turn, "help")
        # Each capability's wording adds its own line.
        turn.lines += [turn.words(key) for key in sorted(turn.words.phrases) if key.startswith("help.")]
        return payload


class Courtesy(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        return smalltalk(turn, turn.message.intent)


class StartOver(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        for name in turn.slots.keys() - KEPT_ON_RESTART:
            turn.set(name, None)
        if turn.message.last("place"):  # "start again: from A to B"
            turn.slots = {}
            return turn.hand_over("action_plan_route")
        suggest(turn)
        return smalltalk(turn, "restart")


class ForgetMe(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        for action in self.context.actions.values():
            action.forget(turn.sender)
        turn.forgotten = True
        return smalltalk(turn, "forget")


class SetLanguage(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        asked = turn.message.last("language")
        language = spoken_language(asked.value) if asked else None
        if language:
            turn.speak(language)
        return smalltalk(turn, "language" if language else "languages")


class Decline(ChatAction):
    """Also answers each intent that no rule names."""

    def answer(self, turn: Turn) -> Payload:
        message, draft = turn.message, Draft.from_slot(turn.slot("trip"))
        off_topic = message.intent in ("out_of_scope", "plan_route")
        if message.intent == "out_of_scope" and answers_with_a_name(turn):
            return turn.hand_over("action_plan_route", {"place": message.text})
        turn.say("decline.off_topic" if off_topic else "decline.unavailable", city=turn.city.name)
        if draft.is_started:
            turn.button(turn.words("button.my_trip"), "show_trip")
        else:
            suggest(turn)
        return OutOfScopePayload(
            kind="out_of_scope", language=turn.language, reason="off_topic" if off_topic else "unavailable"
        )
