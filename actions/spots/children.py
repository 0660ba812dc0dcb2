"""Children who are spoken of are no wish, so the reply says that it did not go by them."""

from collections.abc import Sequence

from actions.commands import Command, Details, Edit, Wish
from actions.payloads import Payload
from actions.turn import Turn
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue


def tell_of_children(turn: Turn, commands: Sequence[Command], shown: Payload) -> None:
    plan = {"tour": turn.state.tour, "spots": turn.state.outing}.get(shown.kind)
    if not plan or not any(has_cue(command.said, "children") for command in commands):
        return
    is_change = any(isinstance(each, Edit) and not each.new for each in commands) and shown.kind == "tour"
    wished = (wish.word for each in commands if isinstance(each, Details) for wish in each.wishes)
    qualities = filter(None, map(find_quality, (*plan.want, *plan.avoid, *wished)))
    if not is_change and all(quality.id != "children" for quality in qualities):
        offer = Edit(subject="tour" if shown.kind == "tour" else "sights", wishes=(Wish(word="children"),))
        turn.reply.say("spots.not_for_children")
        turn.reply.button(turn.reply.words("button.for_children"), offer)
        turn.propose(offer)
