"""The same trip by other means: "how long would it be if I walked?"."""

from actions.commands import AskRoute, Edit, Wish
from actions.route_questions.subject import Subject
from actions.trip.planning import how
from actions.trip.times import moment_in_words, told_arrival
from actions.trip.wishes import drop_wish, edit_travel
from actions.turn import Turn
from engine.operations.routes import TripError, plan_trip


def tell_supposed(turn: Turn, subject: Subject, question: AskRoute) -> bool:
    """False if it supposes nothing new. The trip stays as it is, and a yes or the button changes it."""
    reply, words, trip = turn.reply, turn.reply.words, turn.state.trip
    change, draft = Edit(subject="trip", mode=question.mode, pace=question.pace), trip.model_copy()
    if question.mode == "walk" and "jogging" in trip.want:  # a run is on foot too
        change = change.model_copy(update={"wishes": (Wish(word="jogging", role="drop"),)})
        drop_wish(draft, "jogging")
    edit_travel(reply, draft, change)
    if (draft.mode, draft.pace_kmh) == (trip.mode, trip.pace_kmh):
        return False
    if subject.is_tour:
        reply.cannot("suppose.not_of_tours")
        return False
    draft.max_minutes = None
    if draft.loop_minutes:  # it is to be the same way round, however long that takes
        draft.loop_minutes, draft.loop_km = None, round(subject.distance_m / 1000, 2)
    try:
        route = plan_trip(turn.city, draft.request(turn.language)).plan.routes[0]
    except TripError:
        reply.cannot("refuse.no_way", mode=how(reply, draft))
        return True
    if draft.mode == "transit" and not route.has_ride:
        if any(notice.kind == "no_timetable" for notice in route.notices):
            reply.cannot("ride.no_timetable")
        else:
            reply.lines += [notice.text for notice in route.notices]
        return True
    mode, now = how(reply, draft, route=route), turn.city.now()
    reply.say(
        "suppose.takes",
        time=words.minutes(route.minutes),
        mode=mode,
        distance=words.metres(route.distance_m),
        before=words.minutes(subject.minutes),
        usual=subject.mode,
    )
    if {"arrival", "departure"} & set(question.topics):
        leave, arrive = (
            moment_in_words(reply, each, now, beside=now) for each in (route.depart, told_arrival(route))
        )
        reply.say("answer.arrival_leaving", arrive=arrive, leave=leave)
    reply.say("suppose.offer")
    reply.button(words("button.switch"), change)
    turn.propose(change)
    return True
