"""The one Rasa action: slots and a message's commands in, slot events and the reply out."""

from collections.abc import Callable
from datetime import datetime

from pydantic import ValidationError
from rasa_sdk.events import Restarted, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker

from actions.commands import Command, Find, Unused
from actions.declining import refuse_language
from actions.message import Metadata, UserMessage
from actions.payloads import Declined, Json, Payload
from actions.picks import as_meant, bound_buttons
from actions.reply import Reply, payload_of
from actions.respond import respond
from actions.speech import for_the_ear
from actions.state.conversation import Conversation
from actions.state.released import upgraded
from actions.turn import Turn
from engine.base.budget import TooCostlyError
from engine.base.caller import Caller
from engine.base.errors import NoStreetsError
from engine.language.codes import LANGUAGES
from engine.operations.city import LiveCity
from engine.operations.results import to_plain
from engine.operations.words import wording_of

Watch = Callable[[Turn, UserMessage], Callable[[Payload], None]]

_REFUSALS = {ValidationError: "bad_value", NoStreetsError: "no_streets", TooCostlyError: "too_costly"}


class Converse(Action):
    def __init__(self, city: LiveCity, watch: Watch) -> None:
        """`watch` is called before each turn, and what it gives is called with the turn's outcome."""
        self._city, self._watch = city, watch

    def name(self) -> str:
        return "action_converse"

    # The SDK takes plain functions too. The work is CPU-bound, so callers run it in a thread.
    def run(  # type: ignore[override]
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object
    ) -> list[Json]:
        message, slots = UserMessage(), tracker.slots
        try:
            message = UserMessage.model_validate(tracker.latest_message)
            turn = self._turn(tracker, message)
            done = self._watch(turn, message)
            with self._city.clock.set_to(_now(message.metadata, self._city)):
                payload = _respond(turn, message)
        except (ValidationError, NoStreetsError, TooCostlyError) as error:  # then nothing changes
            turn = self._turn(tracker, message)
            done = self._watch(turn, message)
            payload = _refuse(turn.reply, _REFUSALS[type(error)])
        done(payload)
        reply, state = turn.reply, turn.state
        common: Json = {
            "trip": state.trip.report(),
            "can_undo": bool(state.earlier),
            "readings": reply.readings,
            "not_honoured": reply.not_honoured,
        }
        common |= {"again": payload_of(payload.again)} if payload.again else {}
        common |= {"handoff": to_plain(reply.handoff)} if reply.handoff else {}
        dispatcher.utter_message(
            text=for_the_ear(reply.lines, reply.language) if reply.is_spoken else "\n".join(reply.lines),
            buttons=[dict(button) for button in bound_buttons(turn)],
            json_message={
                "kind": payload.kind,
                "language": reply.language,
                **to_plain(payload.content),
                **to_plain(common),
            },
        )
        if turn.is_forgotten:
            return [Restarted()]
        if message.metadata.aside:
            return []
        state.language, state.buttons = reply.language, _by_title(reply)
        after = dict.fromkeys(slots) | state.model_dump(mode="json", exclude_defaults=True)
        return [SlotSet(name, value) for name, value in after.items() if value != slots.get(name)]

    def _turn(self, tracker: Tracker, message: UserMessage) -> Turn:
        """The language stays the conversation's, or a client's new one, if the message may be in it."""
        state, metadata = conversation_of(tracker.slots), message.metadata
        switched = metadata.language if metadata.aside or metadata.language != state.client_language else None
        present, possible = switched or state.language, [c for c in message.languages if c in LANGUAGES]
        told = present if present in possible else next(iter(possible), message.language)
        language = told or present or "en"
        question, just_named = state.question, state.just_named
        state.client_language, state.question, state.just_named = (
            switched or state.client_language,
            None,
            None,
        )
        reply = Reply(self._city, language, is_spoken=metadata.voice)
        caller = message.caller or Caller.account(tracker.sender_id)
        return Turn(self._city, caller, metadata, state, reply, question, just_named, message.is_payload)


def conversation_of(slots: Json) -> Conversation:
    return Conversation.model_validate(
        upgraded({name: value for name, value in slots.items() if value is not None})
    )


def _respond(turn: Turn, message: UserMessage) -> Payload:
    """A button's title, typed or spoken, stands for its command. It confirms only what was just asked."""
    if not message.is_payload and (pressed := turn.state.buttons.get(wording_of(message.text))):
        turn.is_explicit = isinstance(pressed, Unused) or bool(turn.question and turn.question.confirms)
        turn.reply.speak(turn.state.language or turn.language)
        return respond(turn, [pressed])
    lacked = _lacked_language(turn, message)
    commands = [as_meant(turn, command) for command in message.commands]
    return refuse_language(turn, lacked) if lacked else respond(turn, commands)


def _by_title(reply: Reply) -> dict[str, Command]:
    known = (button for button in reply.buttons if button["payload"] in reply.commands)
    return {wording_of(button["title"]): reply.commands[button["payload"]] for button in known}


def _lacked_language(turn: Turn, message: UserMessage) -> str | None:
    """An emergency is answered in any case, and a note may be written in any language."""
    code = next(iter(message.languages), turn.language)
    is_note = turn.question and turn.question.expects == "words"
    is_urgent = any(command.do == "emergency" for command in message.commands)
    return None if code in LANGUAGES or is_note or is_urgent else code


def _now(metadata: Metadata, city: LiveCity) -> datetime | None:
    return metadata.now and metadata.now.replace(tzinfo=metadata.now.tzinfo or city.timezone)


def _refuse(reply: Reply, why: str) -> Payload:
    reply.cannot(f"decline.{why}")
    if why == "no_streets":
        reply.button(reply.words("example.spots"), Find(what="sights"))
    return Payload("out_of_scope", Declined("not_understood" if why == "bad_value" else "unavailable"))
