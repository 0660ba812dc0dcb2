"""What cannot be done or was not understood, and the nearest thing that can be done."""

from collections.abc import Callable

from actions.commands import (
    AskPlace,
    AskProduct,
    AskTransit,
    ChangeNote,
    Command,
    Edit,
    Find,
    PlaceRef,
    SetLanguage,
    SmallTalk,
    Unused,
)
from actions.payloads import Asked, Declined, Payload
from actions.reply import shortened
from actions.smalltalk import decline
from actions.state.conversation import Question
from actions.turn import Turn
from engine.language.codes import FACTS
from engine.language.folders import read_language
from engine.operations.errands import Errand, ErrandWords, read_errand

MOST_GUESSES = 3


def nearest_help(turn: Turn, command: Unused, carry_out: Callable[[Command], Payload]) -> Payload:
    """For a message with no other request."""
    state, reply = turn.state, turn.reply
    if command.do == "background":
        return reply.talk("noted")
    if not (state.trip.is_started or state.tour or state.listed or state.spoken_of or turn.question):
        command = command.model_copy(update={"guesses": tuple(filter(_stands_alone, command.guesses))})
    if command.guesses and command.do == "cannot":  # most likely, but the buttons offer the rest
        reply.cannot("decline.off_topic")
        _offer_guesses(turn, command)
        return Payload("out_of_scope", Declined("off_topic"))
    if command.guesses:
        _ask_which(turn, command)
        return Payload("question", Asked("meaning", "ambiguous", command.said))
    if command.do == "unsure":
        return decline(turn, command.said, "not_understood")
    errand = read_errand(turn.city, ErrandWords(words=command.said))
    if not errand.need:
        return decline(turn, command.said)
    refusal, instead = reply.words(f"errand.{errand.need}"), _instead(turn, errand)
    reply.lines.append(refusal)
    if instead and (isinstance(instead, AskPlace) or turn.position or state.trip.origin):
        payload = carry_out(instead)
        reply.not_honoured.insert(0, refusal)
        return payload
    reply.not_honoured.append(refusal)
    if instead:
        reply.button(_title(turn, instead), instead)
    return Payload("out_of_scope", Declined("unavailable"))


def _stands_alone(guess: Command) -> bool:
    """Whether it could open a conversation, as "show it again" and an edit of nothing could not."""
    if isinstance(guess, Edit):
        return bool(guess.given or guess.subject)
    return guess.do not in ("show", "affirm", "deny", "undo", "pick", "guide", "hand_off", "ask_route")


def mention(turn: Turn, command: Unused) -> None:
    """For one beside other requests: it is quoted back, and what may help is a button."""
    reply, is_asking = turn.reply, bool(turn.state.question)
    reply.unused(command.said)
    if command.guesses and command.do == "unsure" and not is_asking:
        reply.lines.pop()  # the question quotes it too
        _ask_which(turn, command)
    elif command.do == "cannot" and (errand := read_errand(turn.city, ErrandWords(words=command.said))).need:
        reply.lines[-1] = reply.words(f"errand.{errand.need}")
        if not is_asking and (instead := _instead(turn, errand)):
            reply.button(_title(turn, instead), instead)


def refuse_language(turn: Turn, code: str) -> Payload:
    """In that language too, unless a voice would have to read it."""
    reply = turn.reply
    own = read_language("other", "unspoken").get(code)
    if own and not reply.is_spoken:
        reply.lines.append(own.format(languages=", ".join(facts.name for facts in FACTS.values())))
    reply.cannot("talk.languages", languages=reply.words.languages())
    for language, facts in FACTS.items():
        reply.button(facts.name, SetLanguage(language=language))
    turn.state.question, turn.state.just_named = turn.question, turn.just_named
    return Payload("out_of_scope", Declined("language"))


def _instead(turn: Turn, errand: Errand) -> AskPlace | Find | None:
    state = turn.state
    if errand.need == "taxi":
        return Find(what="places", words=turn.reply.words("errand.taxi_rank"))
    earlier = state.lodging if errand.points_at == "lodging" else state.spoken_of or state.trip.destination
    place = errand.place or (earlier if errand.points_at else None)
    if errand.need in ("call", "booking") and place:
        return AskPlace(
            place=PlaceRef.at(place), topics=("phone",) if errand.need == "call" else ("phone", "website")
        )
    return None


def _ask_which(turn: Turn, command: Unused) -> None:
    reply, guesses = turn.reply, _offer_guesses(turn, command)
    title, is_one = next(iter(guesses)), len(guesses) == 1 or reply.is_spoken
    reply.say("guess.one" if is_one else "guess.which", said=shortened(command.said), title=title)
    turn.state.question = Question(expects="yes", command=guesses[title]) if is_one else None


def _offer_guesses(turn: Turn, command: Unused) -> dict[str, Command]:
    """A button holds its guess as a guess still, so that it skips no question that typing would get."""
    guesses: dict[str, Command] = {}
    for guess in command.guesses[:MOST_GUESSES]:
        guesses.setdefault(_title(turn, guess), guess)
    for title, guess in guesses.items():
        turn.reply.button(title, Unused(do="unsure", guesses=(guess,)))
    return guesses


def _title(turn: Turn, command: Command) -> str:
    """What the command would do, in a few words."""
    words, name, key = turn.reply.words, "", str(command.do)
    match command:
        case Edit():
            goals = command.having("destination") if command.subject == "trip" else []
            key, name = command.subject or key, "".join(goal.words for goal in goals if goal.form == "name")
            key = "edit" if key == "tour" and not command.new else key
        case Find():
            key, name = command.what, command.words
        case AskPlace(place=PlaceRef() as place):
            name = words.place(place.point) if place.point else place.words if place.form == "name" else ""
        case AskTransit() | AskProduct() | SmallTalk():
            key = command.topic
        case ChangeNote():
            key = f"{command.how.removesuffix('_all')}_note"
    if name:
        return words(f"guess.{key}_named", name=name[:40])
    return words(f"guess.{key}" if f"guess.{key}" in words.phrases else "guess.other")
