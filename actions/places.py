"""From a place as it was spoken of to one on the map, or to the question about it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from rapidfuzz import fuzz

from actions.commands import Command, Details, Edit, PlaceRef, Steer
from actions.payloads import Asked, Payload
from actions.referents import rather_than, referent
from actions.speech import SPOKEN_ITEMS
from actions.state.conversation import Conversation, Item, Question, nth
from actions.state.draft import Problem, TripRole, Unplaced
from actions.turn import HaltError, Turn
from engine.base.geo import Place
from engine.operations.finding import FindRequest, find_places, names_a_kind
from engine.operations.namesakes import likeliest_namesake
from engine.operations.places import (
    Candidate,
    PlaceRequest,
    PointRequest,
    map_reach,
    name_point,
    names_the_city,
    resolve_place,
)
from engine.operations.routes import NoRouteError

_SAME_NAME = 85  # rapidfuzz's partial ratio
_LANDMARK = 0.45  # prominence
_PROBLEMS: dict[str, Problem] = {
    "needs_position": "missing",
    "unknown": "unknown",
    "ambiguous": "ambiguous",
    "doubtful": "doubtful",
}


def is_called(name: str | None, words: str) -> bool:
    return fuzz.partial_ratio(words.casefold(), (name or "").casefold()) >= _SAME_NAME


def unplaced(state: Conversation, said: PlaceRef, role: TripRole = "origin") -> Unplaced:
    """A reference is pinned at once, since the message may go on to change what it points at."""
    pinned, text = _pinned(state, said), said.words.strip()[:200]
    return Unplaced(
        role=role, text=text, form=said.form, points=said.points, candidates=[pinned] if pinned else []
    )


def _pinned(state: Conversation, said: PlaceRef) -> Place | None:
    trip, tour = state.trip, state.tour if state.follows_tour else None
    match said.form:
        case "there" if said.role in ("via", "avoid"):  # which cannot be one of the trip's own ends
            return state.spoken_of
        case "there":
            return next(iter(state.recent_places()), None)
        case "item":
            listed = [item.place for item in state.listed if item.place]
            return nth(listed or trip.via or (state.tour.stops if state.tour else []), said.number)
        case "start":
            return tour.origin if tour else trip.origin
        case "end" if tour:
            return tour.last_place
        case "end":
            return trip.origin if trip.loop else trip.destination
        case "lodging":
            return state.lodging
        case "here":  # for want of a position, where they said that they are, or will be
            if not (trip.destination or state.last_route):
                return trip.origin
            return trip.destination if said.role == "near" else None
    return said.point


def each_item(state: Conversation, places: Sequence[PlaceRef]) -> list[PlaceRef]:
    """With the last list's places for "all of those". To go to them all is to end at the last."""
    listed, found = [item.place for item in state.listed if item.place], []
    for said in places:
        if said.form == "all_items" and listed and said.role in ("destination", "via", "avoid", None):
            role = said.role or "destination"
            found += [PlaceRef.at(place, "avoid" if role == "avoid" else "via") for place in listed[:-1]]
            found.append(PlaceRef.at(listed[-1], role))
        else:
            found.append(said)
    return found


def pointed_at(turn: Turn, said: PlaceRef, near: Place | None = None) -> list[Place]:
    """Whatever a reference of any form may mean, without a word to the user."""
    if said.form in ("name", "nearest"):
        place = shown_place(turn, said)
        return [place] if place else places_called(turn, said.words, near)
    return list(filter(None, [find(turn, unplaced(turn.state, said))]))


def find(
    turn: Turn, sought: Unplaced, near: Place | None = None, *, sight: bool = False, end: Place | None = None
) -> Place | None:
    """The place meant. Else `sought` gets its problem, and any candidates. A stop is not its trip's `end`."""
    if sought.form not in ("name", "nearest"):
        place = (turn.position if sought.form == "here" else None) or next(iter(sought.candidates), None)
        sought.problem = None if place else "missing"
        return place
    start, trip = near or turn.position, turn.state.trip
    known = referent(turn, sought, (near, end))
    if known and known.is_sure:
        sought.problem = None
        return known.place
    if sought.form == "nearest" and start and (place := _nearest(turn, sought.text, start)):
        sought.problem = None
        return place
    request = PlaceRequest(
        text=sought.text,
        near=near,
        here=turn.position,
        language=turn.language,
        nearest=sought.form == "nearest",
        sight=sight,
        spoken=turn.reply.is_spoken,
        confidence=turn.metadata.confidence,
    )
    found = resolve_place(turn.city, request)
    if near and found.place == near and sought.role == "destination" and names_a_kind(sought.text):
        found = resolve_place(turn.city, request.model_copy(update={"near": None, "here": None}))  # another
    outcome, place, label, candidates = found
    if part := rather_than(turn, sought, known, found):
        is_plain = sought.points == "one" or (place and place.metres_to(part) < 1 and outcome == "found")
        outcome, place, label, candidates = "found", part, None if is_plain else part.name, ()
    if outcome == "ambiguous" and (meant := _likeliest(turn, sought, candidates)):
        outcome, place, label, candidates = "guessed", meant.place, meant.place.name, ()
    if outcome == "guessed" and place == turn.state.turned_down:
        outcome, place, label = "unknown", None, None
    if outcome == "unknown":  # One who names a place anew has turned down the one that they were given.
        given = (turn.state.spoken_of, turn.state.turned_down, trip.origin, trip.destination, *trip.via)
        candidates = [each for each in candidates if each.place not in given]
    if label:
        turn.reply.read_as(sought.text, label)
    if outcome == "unknown":
        turn.reply.unknown.append(("unknown_words" if request.nearest else "unknown_places", sought.text))
    sought.problem, sought.candidates = _PROBLEMS.get(outcome), [each.place for each in candidates]
    sought.labels = [str(each.place.name) if outcome == "doubtful" else each.label for each in candidates]
    return place


def _likeliest(turn: Turn, sought: Unplaced, candidates: Sequence[Candidate]) -> Candidate | None:
    """ "The museum" is asked about, however well one is known."""
    if names_a_kind(sought.text):
        return None
    trip = turn.state.trip
    planned = trip.request(turn.language) if turn.state.last_route and not trip.gap() else None
    meant = likeliest_namesake(turn.city, candidates, planned, turn.state.trip.selected)
    is_a_landmark = meant and meant.prominence >= _LANDMARK  # or its renown says nothing of where one is
    return meant if is_a_landmark or sought.role != "origin" else None


def _nearest(turn: Turn, what: str, start: Place) -> Place | None:
    """Only of the very kind that was said, since nothing is told of how it was found."""
    if not names_a_kind(what):
        return None
    with suppress(NoRouteError):
        found = find_places(turn.city, FindRequest(what=what, near=start, limit=1, language=turn.language))
        return next((card.place for card in found.places if not found.not_honoured), None)
    return None


def places_called(turn: Turn, text: str, near: Place | None = None, *, surely: bool = False) -> list[Place]:
    """Whatever the words may name, without a word to the user. `surely` leaves out guesses."""
    request = PlaceRequest(text=text[:200], near=near, here=turn.position, language=turn.language)
    outcome, place, _, candidates = resolve_place(turn.city, request)
    if outcome == "ambiguous":
        return [each.place for each in candidates]
    return [place] if place and not (surely and outcome == "guessed") else []


def whereabouts(turn: Turn) -> Place | None:
    """The user's position, or else the end of a route planned since the last suggestions."""
    trip, outing = turn.state.trip, turn.state.outing
    arrived = trip.destination if trip.destination != outing.goal else None
    search = turn.state.search
    searched = (search.origin or search.near) if search else None
    return turn.position or arrived or outing.origin or trip.origin or searched or turn.state.lodging


def is_the_city(turn: Turn, said: PlaceRef) -> bool:
    return said.form == "name" and names_the_city(turn.city, said.words)


def without_the_city(turn: Turn, edit: Edit) -> Edit:
    """The city's own name is no place on a trip. That is said where nothing else takes its place."""
    cities = [said for said in edit.places if is_the_city(turn, said)]
    places = [said for said in edit.places if said not in cities]
    stops = [at for at, said in enumerate(places) if said.role == "via"]
    if stops and not edit.loop and (goals := edit.having("destination")) and goals[-1] in cities:
        # "To Ateneum in Helsinki" is read as a way past the one to the other.
        places[stops[-1]] = places[stops[-1]].model_copy(update={"role": "destination"})
    rest = edit.model_copy(update={"places": tuple(places)})
    for said in cities[-1:]:
        if not rest.given or (said.role == "destination" and not (rest.having("destination") or rest.loop)):
            turn.reply.cannot("place.the_city", said=said.words)
    return rest


def named(turn: Turn, place: Place) -> Place:
    """A point without a name gets that of its place or street."""
    name = place.name or name_point(turn.city, PointRequest(point=place, language=turn.language)).place.name
    return place.model_copy(update={"name": name and name[:200]})


def with_place(command: Command, place: PlaceRef) -> Command:
    """The command that asked for a place, with its answer."""
    if isinstance(command, Details):
        return command.model_copy(update={"places": (*command.places, place)})
    return command.model_copy(update={"place": place})


def require(turn: Turn, command: Command, said: PlaceRef, role: TripRole, near: Place | None = None) -> Place:
    """One of a command's places. Else it halts with a question, whose answer runs the command again."""
    sought = unplaced(turn.state, said, role)
    if place := find(turn, sought, near, sight=role == "via"):
        return place
    if isinstance(command, Details):
        command = command.model_copy(
            update={"places": tuple(each for each in command.places if each != said)}
        )
    stop = PlaceRef(form="point", role=said.role or role, share=said.share, time=said.time)
    turn.state.question = Question(
        expects="place", command=command, role=stop.role, said=sought.text, share=stop.share, time=stop.time
    )
    raise HaltError(
        ask_about(turn, sought, lambda place: with_place(command, stop.model_copy(update={"point": place})))
    )


def ask_about(turn: Turn, sought: Unplaced, choice: Callable[[Place], Command]) -> Payload:
    """Word the question, and list the candidates."""
    reply, labels = turn.reply, sought.labels
    labelled = zip(sought.candidates, labels, strict=False)
    turn.offer([Item(command=choice(place), place=place, label=label) for place, label in labelled], labels)
    if sought.problem == "missing":
        reply.say("ask.here" if sought.form in ("here", "name", "nearest") else "ask.there")
    elif reply.is_spoken and len(labels) == 1:
        reply.say("spoken.confirm", place=labels[0])
    elif reply.is_spoken and labels:  # a listener sees no buttons
        reply.say("ask.which" if sought.problem == "ambiguous" else "spoken.which", said=sought.text)
        reply.lines += [f"{number}. {label}" for number, label in enumerate(labels[:SPOKEN_ITEMS], 1)]
    elif sought.problem == "ambiguous":
        reply.say("ask.which", said=sought.text)
    else:
        reply.say("place.none_of_kind" if sought.form == "nearest" else "place.unknown", said=sought.text)
        reply.lines += filter(None, [map_reach(turn.city, turn.language)])
        reply.say("ask.did_you_mean" if labels else "ask.another_name")
    if sought.role in ("via", "avoid"):
        reply.button(reply.words("button.leave_out"), Steer(do="deny"))
    return Payload(
        "question", Asked(sought.role, sought.problem or "missing", sought.text, sought.candidates)
    )


def shown_place(turn: Turn, said: PlaceRef, besides: Sequence[Place | None] = ()) -> Place | None:
    """The place that the conversation has shown and that the words are for, without a word to the user."""
    known = referent(turn, said, besides)
    if (known and known.is_sure) or not (known or said.points == "one"):
        return known.place if known else None
    request = PlaceRequest(text=said.words[:200], here=turn.position, language=turn.language)
    return rather_than(turn, said, known, resolve_place(turn.city, request))
