"""What is disrupted, how riders feel, and riders' own reports."""

from datetime import datetime, time, timedelta

from actions.commands import AddNote, AskTransit, Report, SetTrip, Steer
from actions.payloads import Payload
from actions.reply import Reply
from actions.state.conversation import Question
from actions.turn import Turn
from engine.language.times import When
from engine.operations.city import NoFields
from engine.operations.errands import ErrandWords, place_named_in
from engine.operations.routes import Trip
from engine.operations.transit import (
    Correction,
    Receipt,
    RiderReport,
    StatusQuestion,
    Subjects,
    TransitWords,
    ask_transit_status,
    correct_report,
    forget_rider,
    report_transit,
    transit_opinions,
)

LISTED = 5
_SATURDAY = 5  # which is also how the weekend is read
_OFFERED_EFFECTS = ("delays", "stopped", "diverted")


def tell_status(turn: Turn, command: AskTransit) -> Payload:
    reply, draft = turn.reply, turn.state.trip
    trip = None if draft.gap() else Trip(**draft.trip_fields())
    last, until = turn.state.last_route, command.when and _end_of(command.when, turn.city.now())
    question = StatusQuestion(
        words=command.words,
        language=turn.language,
        trip=trip,
        rides=last.rides if trip and last else [],
        since=command.when and _start_of(command.when, turn.city.now()),
        until=until,
    )
    status = ask_transit_status(turn.city, question)
    tell_unknown(reply, status)
    found = status.disruptions
    if status.lacks_journey:
        reply.say("transit.no_journey")
    if not found and not status.runs:
        sure = "clear" if status.feed == "live" else "unheard"
        scope = {"journey": "way", "named": "of", "all": "all"}[status.scope]
        reply.say(f"transit.{sure}_{scope}", subject=status.subject)
    reply.lines += [*status.runs, *(disruption.text for disruption in found[:LISTED])]
    if len(found) > LISTED:
        reply.say("transit.more", count=len(found) - LISTED)
    reply.lines.append(status.checked)
    if (found or status.runs) and status.scope == "journey":
        reply.button(reply.words("transit.button_journey"), Steer(do="show"))
    if status.may_be_report:
        reply.button(reply.words("transit.button_report"), Report(words=command.words[:200]))
    turn.state.question = Question(
        expects="line", command=AskTransit(words=status.subject, when=command.when)
    )
    if status.has_way_round:
        offer_way_round(turn)
    return Payload("transit_status", status.model_copy(update={"disruptions": found[: 4 * LISTED]}), command)


def _start_of(when: When, now: datetime) -> datetime:
    """Of the day asked about, or of the week for "next week"."""
    day = when.resolve(now).date()
    return datetime.combine(day - timedelta(day.weekday() * _is_a_week(when)), time(), now.tzinfo)


def _is_a_week(when: When) -> bool:
    return when.weeks_ahead is not None and when.weekday is None


def _end_of(when: When, now: datetime) -> datetime:
    """Of the day asked about and its night; of the whole week, for "next week"; of Sunday, for a Saturday."""
    day = when.resolve(now).date()
    is_longer = _is_a_week(when) or when.weekday == _SATURDAY
    return datetime.combine(day + timedelta(7 - day.weekday() if is_longer else 1), time(4), now.tzinfo)


def offer_way_round(turn: Turn) -> None:
    """For a journey that meets trouble which only riders report."""
    reply, way_round = turn.reply, SetTrip(values={"avoid_reported": True})
    reply.say("transit.offer_way_round")
    reply.button(reply.words("transit.button_way_round"), way_round)
    turn.propose(way_round)


def tell_opinions(turn: Turn, command: AskTransit) -> Payload:
    told = transit_opinions(turn.city, TransitWords(words=command.words, language=turn.language))
    tell_unknown(turn.reply, told)
    turn.reply.lines += [opinion.text for opinion in told.opinions]
    if told.best and told.worst:
        turn.reply.say("transit.ranking", worst=told.worst.label, best=told.best.label)
        told.opinions += [told.best, told.worst]
    turn.state.question = Question(expects="line", command=AskTransit(topic="opinion"))
    return Payload("transit_opinion", told, command)


def take_report(turn: Turn, command: Report) -> Payload:
    reply = turn.reply
    if command.withdraws and not turn.is_explicit:
        reply.say("transit.ask_withdraw")
        return turn.confirm(command, reply.words("button.withdraw"))
    if command.withdraws:
        erased = forget_rider(turn.city, NoFields(), turn.caller)
        reply.say("transit.withdrawn" if erased.reports or erased.opinions else "transit.none_to_withdraw")
        return Payload("transit_report", Receipt(subject="", lines=[], unknown_lines=[], outcome="recovered"))
    if command.corrects:
        correction = Correction(words=command.words, kept=command.corrects, language=turn.language)
        receipt = correct_report(turn.city, correction, turn.caller)
    else:
        report = RiderReport(words=command.words, earlier=command.earlier, language=turn.language)
        receipt = report_transit(turn.city, report, turn.caller)
    tell_unknown(reply, receipt)
    reply.say(f"transit.{receipt.outcome}", subject=receipt.subject, event=receipt.title)
    if receipt.kept:
        turn.state.question = Question(expects="line", command=Report(corrects=receipt.kept))
    if receipt.outcome == "corrected" and receipt.title:
        reply.say("transit.corrected_event", event=receipt.title)
    elif receipt.outcome == "which_line" and not command.corrects:
        turn.state.question = Question(expects="line", command=Report(earlier=receipt.pending[:2000]))
        if not receipt.subject and (offer := command.earlier or command.words):
            reply.button(reply.words("guess.add_note"), AddNote(words=offer, is_draft=True))
    elif receipt.outcome == "what_is_wrong":
        for title in (reply.words(f"transit.button_{effect}") for effect in _OFFERED_EFFECTS):
            reply.button(title, Report(words=f"{receipt.subject}: {title}"))
        reply.button(reply.words("guess.add_note"), AddNote(words=command.words))
    elif receipt.outcome == "noted":
        agreed = [each.text for each in receipt.disruptions if each.confirmed and not each.upcoming]
        is_placed = any(each.points for each in receipt.disruptions)
        if not is_placed and (place := place_named_in(turn.city, ErrandWords(words=command.words))):
            reply.cannot("transit.no_such_stop", place=reply.words.place(place))
        reply.lines += agreed[:2] or [reply.words("transit.unconfirmed")]
    shown = receipt.model_copy(update={"disruptions": receipt.disruptions[:LISTED]})
    return Payload("transit_report", shown, AskTransit(words=receipt.subject) if shown.disruptions else None)


def tell_unknown(reply: Reply, named: Subjects) -> None:
    if named.unknown_lines:
        reply.say("transit.unknown_line", lines=reply.words.quoted(named.unknown_lines))
