"""Where the city is most like a word."""

from dataclasses import dataclass

from actions.commands import Edit, Find, PlaceRef, Wish
from actions.payloads import Asked, Payload
from actions.places import find, is_the_city, unplaced
from actions.state.conversation import Item, Question
from actions.trip.summary import SUGGESTED_WISHES
from actions.trip.wishes import scorable
from actions.turn import Turn
from engine.base.geo import Place
from engine.language.wording import capitalised, points
from engine.operations.scores import BestStreets, StreetsRequest, best_streets

BUTTONS = 3


@dataclass
class ShownStreets(BestStreets):
    avoided: bool


def find_streets(turn: Turn, command: Find) -> Payload:
    reply, words, state = turn.reply, turn.reply.words, turn.state
    known = [(word, wish) for wish in command.wishes if (word := scorable(turn, wish.word))]
    if not known or not state.trip.is_started:  # "and green?"
        state.question = Question(expects="wish", command=command)
    if not known:
        said = command.wishes[0].word if command.wishes else None
        reply.say("streets.unknown" if said else "streets.which_word", word=said)
        for word in SUGGESTED_WISHES:
            reply.button(capitalised(words.label(word)), Find(what="streets", wishes=(Wish(word=word),)))
        return Payload("question", Asked("word", "unknown" if said else "missing", said))
    (word, wish), near = known[0], _near(turn, command)
    now, least = turn.city.now(), wish.role == "avoid"
    time = command.depart and command.depart.resolve(now)
    request = StreetsRequest(word=word, least=least, near=near, language=turn.language, time=time)
    best = best_streets(turn.city, request)
    if any(each.kind == "no_terrain" for each in best.provisos):
        reply.cannot("streets.no_terrain")
        best.streets = []
        return Payload("streets", ShownStreets(**vars(best), avoided=request.least))
    key = ("streets.least" if request.least else "streets.best") + ("_near" if near else "")
    reply.say(
        key if best.streets else "streets.none", word=words.quoted([word]), place=near and words.place(near)
    )
    for number, street in enumerate(best.streets, 1):
        reply.say("streets.item", number=number, name=street.name, score=points(street.score))
    if others := [each.word for each in command.wishes if each.word != wish.word]:
        reply.cannot("streets.one_word", words=words.quoted(others))
    used = {"wishes", "kinds", "places", *["depart"] * bool(best.times)}
    if command.given - used or len(command.places) > 1:
        reply.unused(command.said, in_part=True)
    if best.out_of_season:
        reply.lines.append(best.out_of_season)
    for proviso in best.provisos:
        if best.time and not proviso.unmet:
            reply.say("streets.at", time=words.moment(best.time, now.date()))
        (reply.cannot if proviso.unmet else reply.say)(f"proviso.{proviso.kind}")
    if best.caveat:
        reply.say("doubt.safety")
    goals = [street.place for street in best.streets]
    turn.offer(
        [
            Item(command=Edit(subject="trip", places=(PlaceRef.at(goal, "destination"),)), place=goal)
            for goal in goals
        ],
        [words("button.go_to", place=goal.name) for goal in goals[:BUTTONS]],
    )
    state.spoken_of, state.focus = next(iter(goals), None), "trip"
    again = command.model_copy(update={"places": (PlaceRef.at(near),) if near else ()})
    return Payload("streets", ShownStreets(**vars(best), avoided=request.least), again)


def _near(turn: Turn, command: Find) -> Place | None:
    """The part of the city that the user asks about; None for all of it."""
    if not command.places or is_the_city(turn, said := command.places[-1]):
        return None
    if not (place := find(turn, unplaced(turn.state, said))):
        turn.reply.cannot("streets.whole_city", said=said.words)
    return place
