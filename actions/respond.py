"""A whole message: its requests are carried out in turn, and what they say becomes one reply."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from actions import declining
from actions.clauses import is_about_the_user, is_search, needs_a_plan
from actions.commands import AskPlace, Command, Edit, Emergency, Find, Unused
from actions.content.aliases import with_known_words
from actions.content.reading import beside_content, with_content
from actions.context.answers import as_answer
from actions.context.appointments import note_appointment
from actions.context.senses import in_context
from actions.context.transit_answers import with_withdrawal
from actions.dispatch import carry_out
from actions.finding.merging import is_covered, one_for_each_need
from actions.finding.unmarked import with_unmarked
from actions.notes.drafting import with_drafts
from actions.payloads import Asked, Button, Kind, Payload, Talk
from actions.reply import shortened
from actions.requests import made_whole, requests_of
from actions.route_questions.asked import with_pushing_meant, with_thing_shunned
from actions.spots.children import tell_of_children
from actions.state.conversation import Item
from actions.turn import Turn
from engine.operations.finding import FoundPlaces

_COURTESIES = ("greet", "thank", "okay", "never_mind", "restart", "language")  # unsaid before a request
_ASIDES = ("greet", "thank", "help", "language", "languages", "noted")
_PLANS = ("route", "tour", "no_route")
_ANSWERS = ("pick", "affirm", "deny", "share_position", "set_trip")


class _Part(NamedTuple):
    """What one request adds to the reply. `listed` is its list, if it made one."""

    payload: Payload
    lines: list[str]
    not_honoured: list[str]
    buttons: list[Button]
    listed: list[Item]
    asks: bool
    goes_on: bool  # from where the route before it ends


def respond(turn: Turn, commands: Sequence[Command]) -> Payload:
    """Carry out each command, and give the payload of the main one. What is not used is quoted back."""
    # An emergency goes before all else, and is never taken for the answer to a question.
    urgent: Sequence[Command] = [command for command in commands if isinstance(command, Emergency)][:1]
    commands = with_withdrawal([with_known_words(turn.city, command) for command in commands])
    note_appointment(turn, commands)
    commands = with_pushing_meant(turn, with_thing_shunned(commands))
    answer = None if urgent else as_answer(turn, commands)
    if urgent and turn.position:  # what is sought beside it may be the help that is needed
        urgent = [*urgent, *filter(is_search, commands)]
    commands = made_whole(urgent or answer or with_content(turn, commands))
    requests = requests_of(turn, one_for_each_need(turn, with_unmarked(turn, with_drafts(turn, commands))))
    unused = [command for command in commands if isinstance(command, Unused) and command.do != "background"]
    if not requests:
        requests, unused = [unused[0] if unused else commands[0]], unused[1:]
    waiting = list(turn.question.then) if turn.question else []
    if waiting and (answer or _goes_on(turn, requests[0])):
        requests, waiting = requests + waiting, []
    left_out = list(turn.reply.not_honoured)  # by the answer
    parts, later = _carry_out_all(turn, requests)
    main = _compose(turn, parts, left_out)
    tell_of_children(turn, commands, main)
    _keep_waiting(turn, later)
    for clause in unused:
        if not is_covered(turn, clause, requests):
            declining.mention(turn, clause)
    if _is_aside(main) and turn.question and turn.question.expects not in ("yes", "position"):
        turn.state.question = turn.state.question or turn.question
    elif _topic(main) not in ("never_mind", "restart", "forget") and not urgent:
        for command in waiting:
            if all(command.do != each.do for each in requests):  # or it was asked again
                turn.reply.unused(command.said)
    turn.state.note_mentioned()
    if not turn.state.question:
        turn.state.give_up_doubts()
    return main


def _goes_on(turn: Turn, command: Command) -> bool:
    """Whether this continues what the last reply asked about, so that what waited may follow."""
    asked = turn.question.command if turn.question else None
    return command.do in _ANSWERS or (isinstance(command, Edit) and asked in (None, command))


def _carry_out_all(turn: Turn, requests: list[Command]) -> tuple[list[_Part], list[Command]]:
    """Also gives the requests that must wait for an answer."""
    before, is_payload, parts = turn.state.plans(), turn.is_explicit, list[_Part]()
    later, metadata = list[Command](), turn.metadata
    for at, request in enumerate(requests):
        turn.is_explicit = is_payload and at == 0
        command, others = in_context(turn, request), requests[:at] + requests[at + 1 :]
        # A client draws the main result only, so one that is beside others is told in full.
        is_beside = isinstance(command, Find | AskPlace) and not all(map(is_search, requests)) and others
        turn.metadata = metadata.model_copy(update={"cards": False}) if is_beside else metadata
        goes_on = is_search(command) and parts and isinstance(parts[-1].payload.content, FoundPlaces)
        turn.listed_so_far = parts[-1].listed if goes_on else ()
        part = _part(turn, command)
        if goes_on and part.payload.kind == "places":
            part = _both_searches(parts.pop(), part)
        if command.do == "undo":
            before = turn.state.plans()
        is_remark = others and is_about_the_user(command) and not any(map(needs_a_plan, others))
        if is_remark and _lacks_a_place(part.payload) and (parts or requests[at + 1 :]):
            turn.state.question = None  # "I'm at X" beside a question asks for no route
            continue
        if (
            parts
            and parts[-1].asks
            and parts[-1].payload.kind == "route_answer"
            and part.payload.kind in _PLANS
        ):
            parts[-1] = parts[-1]._replace(lines=parts[-1].lines[:-1], asks=False)  # its offer is overtaken
            turn.state.question = turn.state.question if part.asks else None
        parts.append(part)
        if _topic(part.payload) == "never_mind" and command.do == "deny":
            break
        if part.payload.kind == "question" and not _can_go_on(part.payload, requests[at + 1 :]):
            later = requests[at + 1 :]
            break
    if not turn.is_forgotten:
        turn.state.remember(before)
    return parts, later


def _can_go_on(asked: Payload, rest: Sequence[Command]) -> bool:
    """A place that may be beyond the map holds up no search that has no need of it."""
    content = asked.content
    is_lost = isinstance(content, Asked) and content.reason == "unknown" and not content.candidates
    finds = [each for each in rest if isinstance(each, Find) and not (each.along_route or each.places)]
    return is_lost and 0 < len(finds) == len(rest)


def _part(turn: Turn, command: Command) -> _Part:
    reply, listed, question = turn.reply, turn.state.listed, turn.state.question
    reply.lines, reply.not_honoured, reply.buttons = [], [], []
    payload = beside_content(turn, command, carry_out)
    state = turn.state
    made = [] if state.listed is listed else state.listed
    asks, goes_on = state.question is not question, isinstance(command, Edit) and "onward" in command.changes
    return _Part(payload, reply.lines, reply.not_honoured, reply.buttons, made, asks, goes_on)


def _both_searches(first: _Part, second: _Part) -> _Part:
    """One list of cards. "More" and the like would be about the second alone, so only picks stay."""
    one, other = first.payload.content, second.payload.content
    assert isinstance(one, FoundPlaces) and isinstance(other, FoundPlaces)
    return second._replace(
        payload=Payload("places", replace(other, places=[*one.places, *other.places])),
        lines=first.lines + second.lines,
        not_honoured=first.not_honoured + second.not_honoured,
        buttons=list(filter(_picks, first.buttons + second.buttons)),
    )


def _picks(button: Button) -> bool:
    return button["payload"].startswith("/pick{")


def _compose(turn: Turn, parts: list[_Part], left_out: list[str]) -> Payload:
    """One text, one list to pick from, and the buttons that still hold."""
    reply = turn.reply
    reply.lines, reply.not_honoured, reply.buttons, told = [*left_out], left_out, [], list[_Part]()
    for at, part in enumerate(parts):
        if _is_outdated(part, parts[at + 1 :]):
            reply.lines += [line for line in part.lines if line in part.not_honoured]
        else:
            reply.lines += [line for line in part.lines if line not in reply.lines]
            told.append(part)
        reply.not_honoured += [line for line in part.not_honoured if line not in reply.not_honoured]
    main = min(reversed(told), key=lambda part: get_args(Kind).index(part.payload.kind))
    lister = next((part for part in (main, *reversed(told)) if part.listed), main)
    asker = next((part for part in reversed(told) if part.asks), main)
    if lister.listed:
        turn.state.listed = lister.listed
    for part in (main, lister, asker):
        reply.buttons += [
            button
            for button in part.buttons
            if button not in reply.buttons and (part is lister or not _picks(button))
        ]
    handoffs = (part.payload.content for part in told if part.payload.kind == "handoff" and part is not main)
    reply.handoff = next(handoffs, None)
    return main.payload


def _is_outdated(part: _Part, later: list[_Part]) -> bool:
    """A courtesy leads up to what follows, and a route that is planned again is told once."""
    kind = part.payload.kind
    plans = (each for each in later if not each.goes_on)
    is_replanned = kind in _PLANS and any(each.payload.kind in (kind, "no_route") for each in plans)
    return is_replanned or (bool(later) and _topic(part.payload) in _COURTESIES)


def _keep_waiting(turn: Turn, later: list[Command]) -> None:
    question = turn.state.question
    if question:
        later = [command for command in later if command.do != "affirm"]  # it would outweigh the real answer
        question.then += later
    for said in dict.fromkeys(command.said for command in later):
        if not question:
            turn.reply.unused(said)
        elif said and not (question.command and question.command.said == said):
            turn.reply.cannot("unused.later", said=shortened(said))


def _lacks_a_place(payload: Payload) -> bool:
    asked = payload.content
    return isinstance(asked, Asked) and asked.reason == "missing" and asked.field in ("origin", "destination")


def _is_aside(payload: Payload) -> bool:
    """A question outlasts a thank-you or something off the topic."""
    return payload.kind in ("out_of_scope", "answer") or _topic(payload) in _ASIDES


def _topic(payload: Payload) -> str | None:
    return payload.content.topic if isinstance(payload.content, Talk) else None
