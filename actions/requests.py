"""From a message's clauses to its requests, in the order in which to carry them out."""

from collections.abc import Sequence

from actions.clauses import is_bare, is_search, needs_a_plan
from actions.commands import (
    TIME_TOPICS,
    AddNote,
    AskRoute,
    Command,
    Edit,
    Find,
    Pick,
    SmallTalk,
    Unused,
)
from actions.joining import in_one, joined, with_details, with_topic
from actions.lodging import with_lodging_named
from actions.remarks import note_place, with_remarks
from actions.state.conversation import nth
from actions.turn import Turn
from engine.operations.finding import same_condition

SHARED_LIST = 2  # places for each of several searches


def requests_of(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """The commands that ask for something, each with the details that other clauses give it."""
    remarks = " ".join(each.said for each in commands if each.do == "background")
    note_place(turn, commands, remarks)
    requests = [with_remarks(turn, each, remarks) for each in commands if not isinstance(each, Unused)]
    requests = [each for command in requests for each in with_lodging_named(turn, command, requests)]
    if any(not isinstance(command, SmallTalk) and command.do != "background" for command in commands):
        requests = [command for command in requests if not isinstance(command, SmallTalk)]
    if len(requests) < 2:
        return requests
    if _is_a_lead_in(turn, requests[0], requests[1]):
        requests = requests[1:]
    if isinstance(first := requests[0], Pick) and (item := nth(turn.state.listed, first.number)):
        requests[0] = item.command if isinstance(item.command, Edit) else first  # "number 2, by bike"
    offer = turn.question.command if turn.question and not turn.question.confirms else None
    if first.do == "affirm" and isinstance(offer, Edit) and len(requests) > 1 and is_bare(requests[1]):
        requests[0] = offer  # "yes, if it adds no more than five minutes"
    requests = in_one(with_details(with_topic(requests), is_touring=turn.state.focus == "tour"))
    searches = [command for command in requests if is_search(command)]
    if len(searches) > 1:  # they share one list, and any need to be open
        few = 1 if turn.reply.is_spoken else SHARED_LIST
        opening = {wish for each in searches for wish in each.filters if same_condition(wish.word, "open")}
        requests = [
            each.model_copy(
                update={"count": each.count or few, "filters": (*each.filters, *opening - {*each.filters})}
            )
            if isinstance(each, Find) and each in searches
            else each
            for each in requests
        ]
    plans = any(isinstance(each, Edit) and (each.subject or _has_stays(each)) for each in requests)
    is_due = not turn.state.follows_tour and any(isinstance(each, Edit) and each.arrive for each in requests)
    is_of_the_trip = turn.state.focus == "trip" or (turn.state.focus == "places" and is_due)
    subjects = ("trip", None) if is_of_the_trip and not turn.state.trip.gap() else ("trip",)
    if any(isinstance(each, Edit) and each.subject in subjects and each.given for each in requests):
        asked = {"is_asked": True} if any(map(_is_told_with_a_route, requests)) else {}
        requests = [
            each.model_copy(update=asked) if isinstance(each, Edit) and "onward" in each.changes else each
            for each in requests
            if not _is_told_with_a_route(each)
        ]
    return sorted(requests, key=lambda each: (each.do != "set_language", plans and needs_a_plan(each)))


def _has_stays(edit: Edit) -> bool:
    return any(said.minutes for said in edit.places)


def _is_told_with_a_route(command: Command) -> bool:
    return (
        isinstance(command, AskRoute)
        and TIME_TOPICS.issuperset(command.topics)
        and not (command.by or command.mode or (command.place and command.topics != ("departure",)))
    )


def _is_a_lead_in(turn: Turn, command: Command, then: Command) -> bool:
    """A "yes" or "no" before a request means nothing by itself, unless the last reply waits for it."""
    question = turn.question
    if command.do == "affirm":
        return not (question and (question.expects == "yes" or len(turn.state.listed) == 1))
    if isinstance(command, Edit) and command.given == {"places"} and not question:
        is_leaving = len(command.having("drop")) == len(command.places)  # "forget the sauna"
        is_for_a_loop = isinstance(then, Edit) and then.subject == "trip" and bool(then.loop)
        return is_leaving and not turn.state.trip.is_started and (is_for_a_loop or not turn.state.tour)
    if command.do == "never_mind" and (doubt := turn.state.trip.doubt):  # of a goal that was not found
        return (
            doubt.role == "destination"
            and isinstance(then, Edit)
            and bool(then.having("destination", "via", None))
        )
    return command.do == "deny"


def made_whole(commands: Sequence[Command]) -> list[Command]:
    """Beside other requests, one that names nothing is not understood. A search for a stop is an edit."""
    found: list[Command] = []
    requests = sum(not isinstance(command, Unused | SmallTalk) for command in commands)
    has_request, is_alone = requests > 0, requests < 2
    for command in commands:
        if any(_leads_up_to(command, other) for other in commands) or (has_request and _is_idle(command)):
            continue
        if is_search(command) and not command.words and command.having("via"):
            found.append(joined(Edit(), command))
        elif isinstance(command, Edit) and not (command.given or command.new or is_alone):
            found.append(command if command.subject == "trip" else Unused(do="unsure", said=command.said))
        else:
            found.append(command)
    return found


def _is_idle(command: Command) -> bool:
    """Beside a request, a doubtful "no" or "never mind" is not worth a question."""
    guesses = command.guesses if isinstance(command, Unused) and command.do == "unsure" else ()
    return bool(guesses) and guesses[0].do in ("affirm", "deny", "never_mind", "small_talk")


def _leads_up_to(command: Command, other: Command) -> bool:
    """Whether it only announces the other, as "can you add a note?" does beside the note itself."""
    if is_search(command) and is_search(other):
        return bool(other.words) and not (command.words or command.given or command.along_route)
    return (
        isinstance(command, AddNote)
        and isinstance(other, AddNote)
        and bool(other.words) > bool(command.words or command.place)
    )
