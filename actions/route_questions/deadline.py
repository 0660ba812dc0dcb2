"""Whether the plan is over in time: "will we be back by five?"."""

from actions.route_questions.subject import Subject
from actions.trip.deadlines import stays_on
from actions.turn import Turn
from engine.base.clock import after
from engine.language.times import When


def tell_if_in_time(turn: Turn, subject: Subject, by: When) -> None:
    """If it is not, a yes plans it for that time."""
    reply, stays = turn.reply, 0 if subject.is_tour else stays_on(turn.state.trip, subject.routes[0])
    deadline = by.resolve(subject.depart)
    wanted, arrival = reply.words.clock(deadline), after(subject.arrive, 60 * stays)
    if arrival.replace(second=0, microsecond=0) <= deadline:
        reply.say("time.in_time", wanted=wanted)
        return
    reply.cannot("time.after_deadline", wanted=wanted)
    reply.say("time.offer_deadline", wanted=wanted)
    change = subject.edit(arrive=When.at(deadline))
    reply.button(reply.words("time.button_in_time", wanted=wanted), change)
    turn.propose(change)
