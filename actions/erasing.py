"""What is kept about the user, erasing it, and starting afresh."""

from actions.commands import Steer
from actions.payloads import Payload
from actions.reply import Reply
from actions.smalltalk import suggest
from actions.state.conversation import Conversation
from actions.turn import Turn
from engine.base.settings import settings
from engine.operations.city import NoFields
from engine.operations.feedback import KEPT_DAYS, count_own_exchanges, erase_own_exchanges
from engine.operations.notes import InLanguage, delete_all_notes, own_notes
from engine.operations.transit import RiderData, count_rider_data, forget_rider


def tell_what_is_kept(turn: Turn) -> Payload:
    turn.reply.say("forget.kept", things=_kept(turn))
    turn.reply.button(turn.reply.words("button.forget"), Steer(do="forget_me"))
    payload = turn.reply.talk("privacy")
    turn.reply.say("forget.counts", days=KEPT_DAYS)
    if settings.llm_url:
        turn.reply.say("forget.llm")
    return payload


def forget(turn: Turn) -> Payload:
    reply = turn.reply
    if not turn.is_explicit:
        reply.say("forget.kept", things=_kept(turn))
        reply.say("forget.ask")
        return turn.confirm(Steer(do="forget_me"), reply.words("button.forget"))
    notes = delete_all_notes(turn.city, InLanguage(), turn.caller).count
    rider = forget_rider(turn.city, NoFields(), turn.caller)
    exchanges = erase_own_exchanges(turn.city, NoFields(), turn.caller)
    reply.say("forget.done", things=_things(reply, notes, rider, exchanges))
    turn.state, turn.is_forgotten = Conversation(), True
    return reply.talk("forget")


def start_over(turn: Turn) -> Payload:
    """It can be undone. Typed, it may have been misread, so an access need stays."""
    old = turn.state
    access = None if turn.is_explicit else old.access
    turn.state = Conversation(client_language=old.client_language, access=access, earlier=old.earlier)
    turn.question = turn.just_named = None
    suggest(turn)
    payload = turn.reply.talk("restart")
    if access:
        turn.reply.say("access.still")
    return payload


def _kept(turn: Turn) -> str:
    notes = own_notes(turn.city, InLanguage(), turn.caller).notes
    rider = count_rider_data(turn.city, NoFields(), turn.caller)
    return _things(turn.reply, len(notes), rider, count_own_exchanges(turn.city, NoFields(), turn.caller))


def _things(reply: Reply, notes: int, rider: RiderData, exchanges: int) -> str:
    words, counts = reply.words, {"notes": notes, "reports": rider.reports, "opinions": rider.opinions}
    counts["exchanges"] = exchanges
    counted = [words(f"forget.{name}", count=count) for name, count in counts.items() if count]
    return words.list([words("forget.conversation"), *counted])
