"""The operator's trails. One that is taken becomes the conversation's tour, and can be changed as any."""

import math
from collections.abc import Sequence
from itertools import pairwise

from actions.commands import AskPlace, AskRoute, Command, Details, Edit, Find, TakeTrail, Unused, Wish
from actions.joining import joined
from actions.payloads import Payload
from actions.places import whereabouts
from actions.spots.fitting import planned_tour
from actions.spots.itinerary import edited
from actions.spots.tastes import set_travel
from actions.spots.touring import tell_tour
from actions.state.conversation import Item
from actions.state.sights import Itinerary
from actions.trip.rides import with_ferries_as_rides
from actions.turn import Turn
from engine.operations.routes import NoRouteError
from engine.operations.tours import LONGEST_MINUTES
from engine.operations.trails import (
    TrailCard,
    TrailMention,
    Trails,
    TrailsRequest,
    asks_for_trails,
    has_trails,
    list_trails,
    trail_in,
)
from engine.operations.words import wording_of

_NEAR_START_M = 1500  # from further off, a trail begins at its first stop
_SPARE_MINUTES = 10
_MOST_LISTED = 10


def with_trails(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """A clause that surely asks for a trail, or for the list of them, becomes a `TakeTrail`."""
    if not has_trails(turn.city):
        return list(commands)
    found = [_as_trail(turn, command) or command for command in commands]
    taken = [each for each in found if isinstance(each, TakeTrail) and each.said]
    # What the reader could not place may be a part of the name.
    return [
        each
        for each in found
        if not (isinstance(each, Unused) and any(each.said in other.said for other in taken))
    ]


def offer_trail(turn: Turn, command: Command) -> None:
    """Beside the reply to a clause that may have meant one."""
    mention = _mention(turn, command) if has_trails(turn.city) else None
    if mention and not (turn.state.tour and turn.state.tour.trail == mention.id):
        turn.reply.say("trail.offer", name=mention.name)
        turn.reply.button(mention.name, TakeTrail(id=mention.id))


def _mention(turn: Turn, command: Command) -> TrailMention | None:
    if not isinstance(command, Edit | Find | AskPlace | AskRoute | Unused) or command.do == "background":
        return None
    has_a_plan = turn.state.trip.is_started or bool(turn.state.tour) or _shapes_a_route(command)
    return trail_in(turn.city, command.said, turn.language, has_a_plan=has_a_plan)


def _shapes_a_route(command: Command) -> bool:
    """As "a loop of 5 km from the station" does."""
    if not isinstance(command, Details):
        return False
    is_wished = len(command.wishes) > 1 or any(each.role != "want" for each in command.wishes)
    return bool(
        is_wished or command.lengths or command.loop or command.having("origin", "destination", "near")
    )


def _as_trail(turn: Turn, command: Command) -> TakeTrail | None:
    mention, state = _mention(turn, command), turn.state
    if not mention:
        is_open = isinstance(command, Edit | Find | AskPlace | AskRoute | Unused)
        is_asked = is_open and not _shapes_a_route(command) and asks_for_trails(command.said)
        return TakeTrail(said=command.said) if is_asked else None
    is_on_it = bool(state.follows_tour and state.tour and state.tour.trail == mention.id)
    if not mention.is_sure or (
        isinstance(command, Find)
        and command.what in ("places", "events")
        and not _is_of(mention, command.words)
    ):
        return None
    if not isinstance(command, Details):
        is_of_another = (
            isinstance(command, AskPlace)
            and command.place
            and command.place.words
            and not _is_of(mention, command.place.words)
        )
        if is_of_another or (is_on_it and isinstance(command, AskRoute)):
            return None
        return TakeTrail(
            id=mention.id, said=command.said, asks=not isinstance(command, Unused) or mention.is_asked_about
        )

    def others(wishes: tuple[Wish, ...]) -> tuple[Wish, ...]:
        return tuple(each for each in wishes if not _is_of(mention, each.said or each.word))

    places = tuple(each for each in command.places if not _is_of(mention, each.words))
    rest = command.model_copy(
        update={
            "places": places,
            "wishes": others(command.wishes),
            "kinds": others(command.kinds),
            "filters": others(command.filters),
        }
    )
    is_elsewhere = any(each.form != "there" for each in rest.having("destination"))
    is_a_change = is_on_it and isinstance(command, Edit) and not command.new and rest.given - {"mode"}
    if is_elsewhere or is_a_change:
        return None
    return joined(TakeTrail(id=mention.id, asks=mention.is_asked_about), rest)


def _is_of(mention: TrailMention, words: str) -> bool:
    """Whether the reader took a part of the trail's name, or all of it, for these words."""
    one, other = wording_of(words), wording_of(mention.words)
    return bool(one) and (one in other or other in one)


def take_trail(turn: Turn, command: TakeTrail) -> Payload:
    trails = list_trails(turn.city, TrailsRequest(language=turn.language)).trails
    trail = next((each for each in trails if each.id == command.id), None)
    if not trails or (command.id and not trail):
        return turn.reply.talk("content_gone")
    if not trail:
        return _list(turn, trails[:_MOST_LISTED], len(trails))
    edit = with_ferries_as_rides(joined(Edit(subject="tour", new=True), command))
    if command.asks:
        return _describe(turn, trail)
    set_travel(turn, edit)
    before = _itinerary(turn, trail)
    after = edited(turn, before, edit)
    if not after.minutes and not after.back_by:
        after.lasts = _length(turn, after)
    _introduce(turn, trail)
    return tell_tour(turn, after, may_grow=True)


def _itinerary(turn: Turn, trail: TrailCard) -> Itinerary:
    first, here = trail.stops[0], whereabouts(turn)
    return Itinerary(
        trail=trail.id,
        origin=here if here and here.metres_to(first) <= _NEAR_START_M else first,
        end=first if trail.loop else None,
        must=trail.stops,
        order=tuple(pairwise(trail.stops)),
        no_meals=["lunch", "dinner"],
    )


def _length(turn: Turn, itinerary: Itinerary) -> float:
    """The minutes that it takes, with a few to spare."""
    try:
        minutes = planned_tour(turn, itinerary.model_copy(update={"lasts": LONGEST_MINUTES})).minutes
    except NoRouteError:
        return LONGEST_MINUTES
    return min(5 * math.ceil((1.15 * minutes + _SPARE_MINUTES) / 5), LONGEST_MINUTES)


def _introduce(turn: Turn, trail: TrailCard) -> None:
    reply = turn.reply
    reply.say("trail.intro", name=trail.name)
    if not turn.metadata.cards:
        reply.lines += filter(None, (trail.text, None if reply.is_spoken else trail.link))


def _describe(turn: Turn, trail: TrailCard) -> Payload:
    """A question changes no plan."""
    reply, words = turn.reply, turn.reply.words
    whole = _itinerary(turn, trail).model_copy(update={"origin": trail.stops[0], "lasts": LONGEST_MINUTES})
    _introduce(turn, trail)
    reply.say(
        "trail.stops", count=len(trail.stops), places=words("list.comma").join(map(words.place, trail.stops))
    )
    try:
        tour = planned_tour(turn, whole)
        if not tour.left_out:
            time, distance = words.minutes(tour.minutes), words.metres(tour.distance_m)
            reply.say("trail.length", time=time, distance=distance, mode=words(f"mode.{tour.mode}"))
    except NoRouteError:
        reply.cannot("spots.off_map", place=words.place(trail.stops[0]))
    reply.button(words("button.take_trail"), TakeTrail(id=trail.id))
    turn.propose(TakeTrail(id=trail.id))
    return Payload("trails", Trails([trail], is_one=True))


def _list(turn: Turn, trails: list[TrailCard], count: int) -> Payload:
    reply = turn.reply
    reply.say("trail.list", count=count)
    for number, each in enumerate([] if turn.metadata.cards else trails, 1):
        reply.say(
            "trail.item",
            number=number,
            name=each.name,
            count=len(each.stops),
            place=reply.words.place(each.stops[0]),
        )
    if count > len(trails):
        reply.cannot("find.most", count=len(trails))
    turn.offer([Item(command=TakeTrail(id=each.id)) for each in trails], [each.name for each in trails])
    return Payload("trails", Trails(trails))
