"""Moving about in what has been planned: showing it, guiding along it, undoing, and a bare yes or no."""

from actions.access import ask_to_lift
from actions.commands import Edit, Find, Guide, PickRoute, Steer
from actions.directions import give_step, lead_to_start, list_steps
from actions.finding.searching import search_places
from actions.payloads import Asked, Payload
from actions.spots.suggesting import suggest_sights
from actions.spots.touring import tell_again
from actions.trip.editing import pick_route, replan
from actions.trip.planning import ask_for_gap, plan
from actions.trip.starting import standing
from actions.trip.summary import tell_route
from actions.turn import Turn


def show(turn: Turn) -> Payload:
    state = turn.state
    if state.tour and state.follows_tour:
        return tell_again(turn, state.tour)
    return tell_route(turn, plan(turn)) if state.trip.is_started else turn.reply.talk("no_trip")


def repeat(turn: Turn) -> Payload:
    """Whatever is in focus."""
    if turn.state.focus == "sights":
        return suggest_sights(turn, Edit(subject="sights"))
    return search_places(turn, Find(what="places")) if turn.state.focus == "places" else show(turn)


def show_tour(turn: Turn) -> Payload:
    if turn.state.tour:
        return tell_again(turn, turn.state.tour)
    if not turn.state.trip.gap():  # a route with stops may be called one
        return show(turn)
    turn.reply.button(turn.reply.words("button.tour"), Edit(subject="tour", new=True))
    return turn.reply.talk("no_tour")


def guide(turn: Turn, command: Guide) -> Payload:
    told = turn.state.step
    if command.step == "again" and told is None:
        return repeat(turn)
    if not (turn.state.trip.is_started or turn.state.follows_tour):
        return turn.reply.talk("no_trip")
    if command.step == "to_start":
        return lead_to_start(turn)
    if command.step == "all" and not turn.reply.is_spoken:
        return list_steps(turn)
    moved = {"next": 1, "previous": -1, "again": 0}.get(command.step)
    wanted = 0 if told is None or moved is None else max(0, told + moved)
    return give_step(turn, wanted, looks_back=command.step == "previous")


def pick_of_its_trip(turn: Turn, command: PickRoute) -> Payload:
    """A route's button brings its own trip back. One whose trip is forgotten changes nothing."""
    trips = (turn.state.trip, *(plans.trip for plans in reversed(turn.state.earlier)))
    if trip := next((each for each in trips if not each.gap() and each.key == command.of), None):
        return pick_route(turn, command.number, trip.model_copy(deep=True))
    turn.state.question = turn.question
    return turn.reply.talk("old_button")


def undo(turn: Turn) -> Payload:
    """What was planned before may not have met an access need that was given since. The need stays."""
    state = turn.state
    if not state.earlier:
        return turn.reply.talk("nothing_to_undo")
    *state.earlier, last = state.earlier
    if state.access == "no_stairs" and not last.trip.needs_level:
        state.lift_access()
    state.keep(last.trip.model_copy())
    state.tour, state.focus = last.tour, "tour" if last.focus == "tour" else "trip"
    turn.reply.say("tour.undone" if state.focus == "tour" else "edit.undone")
    payload = show(turn)
    if state.access and not last.trip.needs_level:
        ask_to_lift(turn)
    return payload


def affirm(turn: Turn) -> Payload:
    """A "yes" that stands for nothing."""
    is_asked = turn.question and turn.question.expects == "place" and not turn.question.command
    return ask_for_gap(turn) if is_asked and turn.state.trip.gap() else turn.reply.talk("okay")


def never_mind(turn: Turn) -> Payload:
    """Give up the open question and the guidance. A trip that is left half made gives way to the last."""
    state = turn.state
    if turn.question and turn.question.confirms:
        return turn.reply.talk("unchanged")
    state.give_up_doubts()
    state.approach_from = None
    state.step, state.listed = None, [] if turn.question else state.listed
    if state.trip.is_started and (state.trip.gap() or state.trip.unsettled) and state.focus == "trip":
        if state.earlier and (state.last_route or state.tour):
            *state.earlier, last = state.earlier
            state.keep(last.trip.model_copy())
            state.focus = "tour" if last.focus == "tour" else "trip"
        else:
            state.keep(standing(state.trip))
    return turn.reply.talk("never_mind")


def deny(turn: Turn) -> Payload:
    state, question, draft = turn.state, turn.question, turn.state.trip.model_copy(deep=True)
    if question and question.confirms:
        return turn.reply.talk("unchanged")
    if (
        question
        and question.expects == "yes"
        and not draft.gap()
        and not state.last_route
        and state.focus == "trip"
    ):
        turn.reply.say("ask.change")
        return Payload("question", Asked("change"))
    if question and question.expects == "place":
        state.listed = []
        if not question.command and (refused := draft.doubt):
            draft.settle(refused)
            # The trip stands without a stop, or with the end that it had before.
            if refused.candidates or not draft.gap():
                return replan(turn, draft)
            state.keep(draft)
    if not question and (state.last_route or state.tour):
        if state.earlier:
            turn.reply.button(turn.reply.words("guess.undo"), Steer(do="undo"))
        return turn.reply.talk("not_right")
    return turn.reply.talk("never_mind")
