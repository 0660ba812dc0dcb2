"""What leaves from a stop."""

from actions.commands import AskTransit, Edit, PlaceRef
from actions.finding.boarding import where_to_board
from actions.payloads import Asked, Payload
from actions.places import require
from actions.speech import SPOKEN_ITEMS
from actions.state.conversation import Question
from actions.transit import LISTED, tell_unknown
from actions.trip.editing import edit_trip
from actions.turn import Turn
from engine.base.clock import after
from engine.language.times import When
from engine.operations.departures import Departures, DeparturesRequest, transit_departures
from engine.operations.places import PlaceError
from engine.operations.transit import TransitWords, transit_subjects


def tell_departures(turn: Turn, command: AskTransit) -> Payload:
    """With no stop named, they are from the one last asked about, or where the rider boards or is."""
    reply, last = turn.reply, turn.state.last_route
    named = transit_subjects(turn.city, TransitWords(words=command.words))
    if command.run and not (command.place or named.lines) and last and len(last.rides) > 1:
        # The last run of the first line may miss the connection.
        return edit_trip(turn, Edit(subject="trip", changes=(command.run,), depart=command.when))
    command = _going_on(turn, command, names_nothing=not named.subject)
    told = _departures(turn, command)
    if told.outcome == "no_timetable" and (stops := where_to_board(turn, command)):
        return stops
    tell_unknown(reply, told)
    reply.lines += [told.title, *(f"• {each.text}" for each in told.departures)]
    if told.outcome == "which_stop":
        turn.state.question = Question(expects="place", command=command, role="origin")
        return Payload("question", Asked("origin"))
    if told.outcome == "no_timetable":
        reply.not_honoured.append(told.title)
    else:
        reply.lines += [*(each.text for each in told.disruptions[:LISTED]), told.checked]
        _offer_next(turn, command, told)
    stop = PlaceRef(words=told.stop.label) if told.stop else command.place
    return Payload("transit_status", told, command.model_copy(update={"place": stop}))


def _going_on(turn: Turn, command: AskTransit, *, names_nothing: bool) -> AskTransit:
    """What "and the last one?" leaves unsaid is as in the question before it."""
    before = turn.question.command if turn.question and turn.question.expects == "line" else None
    if command.place or not isinstance(before, AskTransit) or before.topic != "departures":
        return command
    words = before.words if names_nothing else command.words
    return command.model_copy(update={"words": words, "place": before.place, "towards": before.towards})


def _departures(turn: Turn, command: AskTransit) -> Departures:
    said, last = command.place, turn.state.last_route
    request = DeparturesRequest(
        words=command.words,
        language=turn.language,
        towards=command.towards[:200] or None,
        near=turn.position or turn.state.trip.origin,
        rides=last.rides if last else [],
        time=command.when and command.when.resolve(turn.city.now()),
        run="first" if command.run == "first_run" else "last" if command.run else None,
        limit=SPOKEN_ITEMS if turn.reply.is_spoken else LISTED,
    )
    if said:
        is_name = said.form == "name" and said.words.strip()
        request.stop = said.words[:200] if is_name else require(turn, command, said, "origin")
    try:
        return transit_departures(turn.city, request)
    except PlaceError:
        assert said
        request.stop = require(turn, command, said, "origin")
        return transit_departures(turn.city, request)


def _offer_next(turn: Turn, command: AskTransit, told: Departures) -> None:
    """Later departures; or, where no line goes straight to the goal, a journey with changes."""
    reply, stop, goal = turn.reply, told.stop, told.towards
    if stop and goal and not told.departures:
        ends = PlaceRef.at(stop, "origin"), PlaceRef.at(goal, "destination")
        changes = (command.run,) if command.run else ()
        journey = Edit(
            subject="trip", new=True, places=ends, mode="transit", depart=command.when, changes=changes
        )
        reply.say("transit.offer_journey")
        reply.button(reply.words("transit.button_plan"), journey)
        turn.propose(journey)
    elif stop:
        place, towards = PlaceRef(words=stop.label), goal.label if goal else ""
        asked = command.model_copy(
            update={"words": told.subject, "place": place, "towards": towards, "said": ""}
        )
        turn.state.question = Question(expects="line", command=asked)
        if told.departures and not command.run:
            # Another may leave in the same minute as the last that is listed.
            then = max(told.departures[-1].depart, after(told.departures[0].depart, 60))
            turn.state.question.more = later = asked.model_copy(update={"when": When.at(then)})
            reply.button(reply.words("transit.button_later_ones"), later)
