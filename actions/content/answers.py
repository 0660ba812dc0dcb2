"""The operator's answers. One stands in only for a reply that had nothing to give; else it is offered."""

from collections.abc import Callable, Sequence

from actions.commands import (
    AskPlace,
    AskProduct,
    AskRoute,
    AskTransit,
    Command,
    Edit,
    Find,
    GiveAnswer,
    PlaceRef,
    Unused,
)
from actions.payloads import Asked, Declined, Payload
from actions.turn import Turn
from engine.operations.answers import (
    LONGEST_QUESTION,
    AnswerCard,
    Answers,
    QuestionRequest,
    answer_with_id,
    find_answers,
    has_answers,
)
from engine.operations.finding import FoundPlaces, names_a_kind, things_in

_MAY_ASK = Edit | Find | AskPlace | AskRoute | AskTransit | AskProduct | Unused


def with_answers(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """A clause that we have no means for may be one that the operator has answered."""

    def answered(command: Command) -> Command:
        found = _answers(turn, command, by_meaning=True) if command.do in ("cannot", "unsure") else None
        is_sure = found and found.fit in ("same", "sure")
        return GiveAnswer(id=found.answers[0].id, said=command.said) if found and is_sure else command

    return list(map(answered, commands)) if len(commands) > 1 and has_answers(turn.city) else list(commands)


def or_answer(turn: Turn, command: Command, carry_out: Callable[[Turn, Command], Payload]) -> Payload:
    """Carry out the command as ever. Then see whether the operator has a better answer, or a further one."""
    if not (isinstance(command, _MAY_ASK) and command.said and has_answers(turn.city)):
        return carry_out(turn, command)
    reply, before, readings = turn.reply, turn.state.model_copy(deep=True), list(turn.reply.readings)
    payload = carry_out(turn, command)
    has_failed = _has_failed(turn, command, payload)
    falls_short = has_failed or (
        not isinstance(command, Edit) and (payload.kind == "question" or bool(reply.not_honoured))
    )
    found = _answers(turn, command, by_meaning=falls_short)
    is_sure = found.fit in ("same", "sure")
    is_declined = isinstance(payload.content, Declined) and payload.content.reason != "unavailable"
    if found.answers and ((has_failed and is_sure) or is_declined):
        turn.state, reply.readings = before, readings
        reply.lines, reply.not_honoured, reply.buttons = [], [], []
        return _tell(turn, found.answers[0]) if is_sure else _ask_which(turn, command, found.answers)
    if found.fit == "same":
        at = 0 if payload.kind == "question" else len(reply.lines)  # a question is the last thing said
        reply.lines[at:at] = _in_full(turn, found.answers[0])
    elif found.answers:
        reply.say("answer.also", questions=reply.words.quoted([each.question for each in found.answers]))
        _offer(turn, found.answers)
    return payload


def _answers(turn: Turn, command: Command, *, by_meaning: bool) -> Answers:
    said = command.said[:LONGEST_QUESTION] or " "
    return find_answers(
        turn.city, QuestionRequest(question=said, by_meaning=by_meaning, language=turn.language)
    )


def _has_failed(turn: Turn, command: Command, payload: Payload) -> bool:
    """Whether the reply gives nothing that was asked for. One that asks where a trip starts is on its way."""
    content = payload.content
    if payload.kind in ("out_of_scope", "smalltalk") or isinstance(command, Unused):
        return True
    if isinstance(content, FoundPlaces):
        return bool(content.not_honoured) or not (
            content.is_understood and (content.places or content.all_closed)
        )
    if isinstance(command, AskPlace | AskRoute) and not command.place:  # so it was taken to be of the plan
        return payload.kind == "question" or (bool(turn.reply.not_honoured) or "other" in command.topics)
    if isinstance(command, Find) and command.what == "places" and payload.kind == "question":
        return bool(command.words) and not (names_a_kind(command.words) or things_in(command.words))
    return isinstance(content, Asked) and content.reason == "unknown"


def give_answer(turn: Turn, command: GiveAnswer) -> Payload:
    answer = answer_with_id(turn.city, command.id, turn.language)
    return _tell(turn, answer) if answer else turn.reply.talk("content_gone")


def _tell(turn: Turn, answer: AnswerCard) -> Payload:
    reply = turn.reply
    reply.lines += _in_full(turn, answer, with_link=not turn.metadata.cards)
    if answer.place:
        turn.state.spoken_of = answer.place
    if answer.place and turn.city.has_streets:
        way = Edit(subject="trip", new=True, places=(PlaceRef.at(answer.place, "destination"),))
        reply.button(reply.words("button.take_me"), way)
    return Payload("answer", answer)


def _in_full(turn: Turn, answer: AnswerCard, *, with_link: bool = True) -> list[str]:
    """With the operator's own question, so that the visitor sees what it is that is answered."""
    link = [answer.link] if answer.link and with_link and not turn.reply.is_spoken else []
    return [turn.reply.words("answer.heading", question=answer.question), answer.text, *link]


def _ask_which(turn: Turn, command: Command, answers: list[AnswerCard]) -> Payload:
    is_one = len(answers) == 1 or turn.reply.is_spoken
    turn.reply.say("answer.one" if is_one else "answer.which", question=answers[0].question)
    _offer(turn, answers)
    if is_one:
        turn.propose(GiveAnswer(id=answers[0].id))
    return Payload("question", Asked("meaning", "ambiguous", command.said))


def _offer(turn: Turn, answers: list[AnswerCard]) -> None:
    for answer in answers:
        turn.reply.button(answer.question, GiveAnswer(id=answer.id))
