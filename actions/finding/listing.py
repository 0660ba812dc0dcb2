"""The reply that lists the places found, and what picking one does."""

from actions.commands import Edit, Find, PlaceRef, Wish
from actions.emergency import tell_numbers
from actions.reply import Reply
from actions.state.conversation import Item
from actions.state.search import Search
from actions.turn import Turn
from engine.base.clock import seconds_between
from engine.base.geo import Place
from engine.language.times import When
from engine.operations.finding import FoundCard, FoundPlaces, diets_in, with_diets
from engine.operations.places import map_reach
from engine.operations.sentences import is_parking


def tell_found(turn: Turn, search: Search, found: FoundPlaces) -> None:
    reply, words = turn.reply, turn.reply.words
    what = search.what or words.list(search.filters)
    for said, meant in found.readings:
        reply.read_as(said, meant)
    if not (found.places or found.is_understood):
        reply.unknown.append(("unknown_words", what))
    if found.is_urgent:
        tell_numbers(turn)
    if not found.places:
        what = with_diets(what, search.filters, words)
        length = words.length(search.max_minutes, search.max_km)
        why = (
            "all_closed"
            if found.all_closed
            else "no_more"
            if search.shown
            else "none_within"
            if length
            else "none_along"
            if found.along_route
            else "none"
        )
        (reply.say if search.shown else reply.cannot)(f"find.{why}", what=what, length=length)
        reply.lines += filter(None, [map_reach(turn.city, turn.language) if why == "none" else None])
        return
    now = turn.city.now()
    when = words("day.at", day=words.day(found.time.date(), now.date()), clock=words.clock(found.time))
    key = ("find.along" if found.along_route else "find.near") + "_at" * (
        abs(seconds_between(now, found.time)) > 600
    )
    reply.say(key, what=what, place=found.origin and words.place(found.origin), when=when)
    for number, card in enumerate(() if turn.metadata.cards else found.places, len(turn.listed_so_far) + 1):
        details = [
            *_way(reply, found, card),
            card.hours,
            *card.facts,
            None if reply.is_spoken else card.reason,
        ]
        category = words("tour.details", text=card.category) if card.category not in (None, card.name) else ""
        reply.say(
            "find.item",
            number=number,
            name=card.name,
            category=category,
            details=words("spots.between").join(filter(None, details)),
        )
    reply.lines += [*found.notices, *found.not_honoured]
    reply.not_honoured += found.not_honoured


def _way(reply: Reply, found: FoundPlaces, card: FoundCard) -> list[str]:
    words, time = reply.words, reply.words.minutes(card.minutes)
    if card.detour_minutes is None:
        return [
            words(
                "spots.way_about" if found.estimated else "spots.way",
                time=time,
                mode=words(f"mode.{found.mode}"),
            )
        ]
    adds = words(
        "find.on_the_way" if card.detour_minutes < 0.5 else "find.detour",
        time=words.minutes(card.detour_minutes),
    )
    return [adds, words("find.after", time=time)]


def title_of(reply: Reply, search: Search, card: FoundCard) -> str:
    return reply.words("button.add_stop" if search.along_route else "button.go_to", place=card.name)


def item_of(turn: Turn, search: Search, card: FoundCard) -> Item:
    """A place along the route becomes a stop of it. To any other, a new trip starts where the user is."""
    if search.along_route:
        is_tour = turn.state.follows_tour
        command = Edit(subject="tour" if is_tour else "trip", places=(PlaceRef.at(card.place, "via"),))
    elif is_parking(search.what) and turn.state.last_route and turn.state.trip.mode in ("car", "bike"):
        command = Edit(places=(PlaceRef.at(card.place, "destination"),))  # the drive ends there
    else:
        # A search by a place at a later time is for when the user has got there.
        origin: Place | None = (search.time and search.near) or search.origin or search.near
        origin = search.origin if is_parking(search.what) else origin  # one parks before one is there
        ends = (*([PlaceRef.at(origin, "origin")] if origin else []), PlaceRef.at(card.place, "destination"))
        mode = search.mode or turn.state.trip.mode  # as its time was told
        command = Edit(
            subject="trip", new=True, places=ends, mode=mode, depart=search.time and When.at(search.time)
        )
    return Item(command=command, place=card.place, id=card.id)


def offer_more(reply: Reply, search: Search, found: FoundPlaces) -> None:
    words = reply.words
    if len(found.places) == search.count:
        reply.button(words("button.more_places"), Find(what="places", changes=("others",)))
    if any(card.open is False for card in found.places):
        reply.button(words("button.open_only"), Find(what="places", filters=(Wish(word="open"),)))
    for diet in filter(diets_in, () if found.places or search.shown else search.filters):
        reply.button(
            words("button.without", what=diet), Find(what="places", filters=(Wish(word=diet, role="drop"),))
        )
    if found.wider:
        near = (PlaceRef.at(found.origin, "near"),) if found.origin else ()
        reply.button(
            words("button.wider", what=found.wider), Find(what="places", words=found.wider, places=near)
        )
