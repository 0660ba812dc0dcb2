"""Answers that only mean something after the last reply: "the second one", "yes", "no"."""

from actions.payloads import Payload
from actions.smalltalk import smalltalk
from actions.trip.editing import current, replan
from actions.trip.questions import ask, ask_what_to_change
from actions.turn import ChatAction, Turn


class Choose(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        choices, draft = turn.slot("choices"), current(turn)
        entity = turn.message.last("ordinal") or turn.message.last("number")
        if entity is None:
            return turn.hand_over("action_affirm")
        number = int(entity.number)
        if not choices:
            if draft.gap():
                return smalltalk(turn, "nothing_to_choose")
            return turn.hand_over("action_select_route", {"number": max(number, 1)})
        if not 1 <= abs(number) <= len(choices):
            turn.cannot("choose.out_of_range", count=len(choices))
            return turn.hand_over("action_show_trip")
        chosen = choices[number - 1 if number > 0 else number]
        return turn.hand_over(chosen["action"], chosen["values"])


class Affirm(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        if proposal := turn.slot("proposal"):
            return turn.hand_over(proposal["action"], proposal["values"])
        draft = current(turn)
        if turn.slot("asked") and (role := draft.gap()):
            return ask(turn, draft, role)
        return smalltalk(turn, "okay")


class Deny(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        draft = current(turn)
        if not turn.slot("asked") or not draft.gap():
            if turn.slot("proposal") and not draft.gap() and not turn.slot("last_route"):
                return ask_what_to_change(turn, draft)
            return smalltalk(turn, "never_mind")
        if refused := draft.doubt:
            draft.settle(refused)
            # The trip stands without a stop, or with the end that it had before.
            if refused.candidates or not draft.gap():
                return replan(turn, draft)
        turn.set("trip", draft.to_slot() or None)
        turn.set("asked", None)
        turn.set("choices", None)
        return smalltalk(turn, "never_mind")
