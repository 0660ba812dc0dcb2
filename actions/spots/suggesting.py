"""What to see next."""

from datetime import datetime

from actions.clauses import TRAVEL
from actions.commands import Edit, Find, PlaceRef
from actions.payloads import Payload
from actions.places import find, is_the_city, require, unplaced, whereabouts
from actions.reply import Reply
from actions.spots.following import is_on_the_way, offer_next_stop
from actions.spots.naming import means_all
from actions.spots.tastes import Tastes, id_at, set_travel, tastes, tell_styles, travel, way_to
from actions.state.conversation import nth
from actions.state.sights import Outing
from actions.trip.times import coming, moment_in_words
from actions.turn import Turn
from engine.base.clock import after
from engine.base.geo import Place
from engine.operations.conditions import subject_of
from engine.operations.routes import NoRouteError
from engine.operations.spots import NextRequest, NextSpots, SpotsRequest, find_spots, names_spots, next_spots

LISTED, TOP_LISTED, MOST_LISTED = 3, 5, 20
REMEMBERED = 200  # spots
NEARBY_MINUTES = 15
_CLOSER = (0.5, 0.75, 0.95)  # of the way to the furthest that was offered
_ARRIVED_M = 150
_USED = {
    "places",
    "wishes",
    "kinds",
    "filters",
    "lengths",
    "depart",
    "others",
    "closer",
    "top",
    "no_wishes",
    "no_limit",
    *TRAVEL,
}


def refines_sights(edit: Edit) -> bool:
    """Right after suggestions, "quieter" and "I'm at the station" are about them, not about a route."""
    about_list = edit.having("origin", "near", "visited", "like", "drop", "swap", "avoid")
    is_reach = all(length.role == "limit" for length in edit.lengths)
    return len(about_list) == len(edit.places) and is_reach and edit.given <= _USED


def suggest_sights(turn: Turn, command: Find | Edit) -> Payload:
    """An Edit refines the last suggestions."""
    set_travel(turn, command)
    wished = tastes(turn, command)
    tell_styles(turn, command)
    outing = _edited(turn, command, wished)
    if isinstance(command, Find) and "others" not in command.changes:
        outing.top, outing.count = "top" in command.changes, command.count
        outing.time = outing.within = None
    outing.count = command.count or outing.count
    if command.depart:
        outing.time = coming(turn.reply, command.depart, turn.city.now(), outing.time)
    limits = [max(each.amount, 1) for each in command.lengths if each.unit == "minutes"]
    outing.within = limits[-1] if limits else None if "no_limit" in command.changes else outing.within
    outing.top = (outing.top or "top" in command.changes) and "closer" not in command.changes
    if (outing.count or 0) > MOST_LISTED:
        turn.reply.cannot("spots.too_many", count=MOST_LISTED)
        outing.count = MOST_LISTED
    if command.given - _USED or len(limits) < len(command.lengths) or wished.diet or wished.of_stops:
        turn.reply.unused(command.said, in_part=True)
    for ids in (outing.visited, outing.seen_before, outing.passed, outing.refused):
        ids[:] = list(dict.fromkeys(reversed(ids)))[REMEMBERED::-1]
    try:
        found = _search(turn, outing, command)
    except NoRouteError:
        turn.reply.cannot("spots.off_map", place=outing.origin and turn.reply.words.place(outing.origin))
        outing.origin = None
        found = _search(turn, outing, command)
    if isinstance(command, Find) and command.given <= {"places"} and not command.having("near", "like"):
        offer_next_stop(turn)
    _tell(turn.reply, found, outing, turn.city.now(), in_text=not turn.metadata.cards)
    for words_of in (outing.want, outing.avoid, outing.filters, outing.without):
        words_of[:] = [word for word in words_of if word not in (*found.unknown_words, *found.unanswered)]
    if found.time > after(max(turn.city.now(), outing.time or turn.city.now()), 60):  # "open tomorrow"
        outing.time = found.time
        outing.filters = [
            "open" if subject_of(turn.city, word) == "hours" else word for word in outing.filters
        ]
    outing.furthest = max((card.minutes for card in found.spots if card.minutes), default=None)
    outing.offered = [card.id for card in found.spots if card.id]
    state, words, has_buttons = (
        turn.state,
        turn.reply.words,
        turn.city.has_streets and not turn.metadata.cards,
    )
    state.outing, state.focus, state.spoken_of = (
        outing,
        "sights",
        found.spots[0].place if found.spots else None,
    )
    turn.offer(
        [way_to(card.place, outing.origin, card.id) for card in found.spots],
        [words("button.go_to", place=card.name) for card in found.spots[:LISTED] if has_buttons],
    )
    if found.spots:
        turn.reply.button(words("button.more_spots"), Edit(subject="sights", changes=("others",)))
    turn.reply.button(words("button.tour"), Edit(subject="tour", new=True))
    return Payload("spots", found)


def _edited(turn: Turn, command: Find | Edit, wished: Tastes) -> Outing:
    trip, outing = turn.state.trip, turn.state.outing.model_copy(deep=True)
    routed_to = trip.destination if trip.destination != outing.goal else None
    places = [place for place in command.places if not is_the_city(turn, place)]
    seen = [id for said in command.having("visited") for id in _pointed_at(turn, said, routed_to)]
    if seen:
        outing.seen_before += seen
        names = [
            turn.reply.words.place(spot.place)
            for spot in find_spots(turn.city, SpotsRequest(ids=tuple(seen), language=turn.language))
        ]
        turn.reply.say("spots.seen", places=turn.reply.words.list(names))
        outing.origin = turn.position or outing.origin or trip.origin
    elif not (isinstance(command, Edit) and outing.origin and turn.state.focus == "sights"):
        outing.origin, outing.is_around = whereabouts(turn), False
        if routed_to and outing.origin and outing.origin.metres_to(routed_to) < _ARRIVED_M:
            outing.visited += filter(None, [id_at(turn, routed_to)])
    outing.goal, likes = trip.destination, command.having("like")
    unwanted = command.having("drop", "swap", "avoid", "visited")
    kinds = [
        said for said in unwanted if (said.form == "nearest" or means_all(said)) and names_spots(said.words)
    ]
    wished.avoid += [said.words[:200] for said in kinds]
    for said in (each for each in unwanted if each not in kinds and each.role != "visited"):
        outing.refused += _refused(turn, said, outing.origin)
    named = _visited(turn, outing, [p for p in places if p.role in ("visited", "like") and p not in kinds])
    if named and not turn.position and not (likes and outing.origin):
        outing.origin = named[-1]
    wants_others, asks_anew = "others" in command.changes, isinstance(command, Find)
    is_wished = bool(wished.want or wished.avoid or wished.filters or wished.without or likes)
    is_narrowed = turn.state.focus == "sights" and not (wished.want or likes) and (is_wished or unwanted)
    if asks_anew and not is_narrowed and (is_wished or not (seen or (wants_others and not named))):
        outing.want, outing.filters, outing.passed, outing.like = [], [], [], None
    elif wants_others and not seen:
        outing.passed += outing.offered
    if any(map(names_spots, wished.want)):  # "parks, then" is no wish for museums as well
        outing.want = [word for word in outing.want if not names_spots(word)]
    wished.apply_to(outing, command)
    if likes:
        meant = [*(id_at(turn, place) for place in named), nth(outing.offered, likes[0].number)]
        meant += [id_at(turn, routed_to), id_at(turn, outing.origin), nth(outing.offered, 1)]
        outing.like = next(filter(None, meant), None)
    for said in places:
        starts = said.role in ("origin", "near") or (said.role is None and not named and not seen)
        # Without a position, "around here" is wherever the conversation has got to.
        if starts and (said.form != "here" or turn.position):
            outing.origin, outing.passed = require(turn, command, said, "origin", outing.origin), []
            outing.is_around = said.role == "near"
    return outing


def _pointed_at(turn: Turn, said: PlaceRef, routed_to: Place | None) -> list[str]:
    """The spots that "that", "the second" or "all of those" stand for."""
    state = turn.state
    is_of_tour = state.tour and (state.focus == "tour" or (state.focus == "trip" and is_on_the_way(state)))
    is_of_tour = is_of_tour and not (turn.is_explicit and state.outing.offered)  # a button on the list's card
    offered = [id or "" for id in state.tour.ids] if state.tour and is_of_tour else state.outing.offered
    if said.form == "all_items" and not routed_to:
        return list(filter(None, offered))
    that = id_at(turn, routed_to) or nth(offered, 1)
    meant = {"item": nth(offered, said.number), "there": that, "all_items": that}.get(said.form)
    return [meant] if meant else []


def _refused(turn: Turn, said: PlaceRef, near: Place | None) -> list[str]:
    """The spots that are not to be offered again."""
    ids = _pointed_at(turn, said, None)
    if not ids and said.form != "nearest":
        ids = list(filter(None, [id_at(turn, find(turn, unplaced(turn.state, said), near, sight=True))]))
    if not ids:
        turn.reply.unused(said.words)
    return ids


def _visited(turn: Turn, outing: Outing, places: list[PlaceRef]) -> list[Place]:
    """Add the places that were named as visited, and give those that could be found."""
    found = []
    for said in places:
        if said.form in ("name", "nearest", "point", "here"):
            if place := find(turn, unplaced(turn.state, said), outing.origin, sight=True):
                found.append(place)
            else:
                turn.reply.cannot("place.left_out", said=said.words)
    outing.visited += [id for place in found if (id := id_at(turn, place))]
    return found


def _search(turn: Turn, outing: Outing, command: Find | Edit) -> NextSpots:
    """Where nothing suits all wishes, the earlier give way, or else all but that for a roof."""
    is_indoors = "sheltered" in outing.want
    earlier = [
        word for word in outing.want if word != "sheltered" and (is_indoors or word in turn.state.outing.want)
    ]
    found = _nearer(turn, outing) if "closer" in command.changes else None
    found = found or _near_first(turn, outing)
    if found.spots or not earlier or earlier == outing.want:
        return found
    outing.want = [word for word in outing.want if word not in earlier]
    if (found := _near_first(turn, outing)).spots:
        turn.reply.cannot("spots.not_both", words=turn.reply.words.quoted(earlier))
    return found


def _near_first(turn: Turn, outing: Outing) -> NextSpots:
    """Around a named place, those further off only fill up the list."""
    if outing.within or not (outing.is_around and outing.origin):
        return _within(turn, outing, outing.within)
    near = _within(turn, outing, NEARBY_MINUTES)
    if len(near.spots) >= _count(outing):
        return near
    found, ids = _within(turn, outing, None), [card.id for card in near.spots]
    further = sorted((card for card in found.spots if card.id not in ids), key=lambda card: card.minutes or 0)
    found.spots = [*near.spots, *further][: _count(outing)]
    return found


def _count(outing: Outing) -> int:
    return outing.count or (TOP_LISTED if outing.top else LISTED)


def _nearer(turn: Turn, outing: Outing) -> NextSpots | None:
    """A whole list if there is one, or else the few that there are."""
    if not outing.origin:
        return None
    furthest, found = outing.furthest if turn.state.focus == "sights" else None, None
    for minutes in [share * furthest for share in _CLOSER] if furthest else [NEARBY_MINUTES]:
        if len((found := _within(turn, outing, minutes)).spots) >= (outing.count or LISTED):
            break
    if found and found.spots:
        found.spots.sort(key=lambda card: card.minutes or 0)
        return found
    if furthest:
        turn.reply.cannot("spots.none_closer")
    return None


def _within(turn: Turn, outing: Outing, minutes: float | None) -> NextSpots:
    request = NextRequest(
        **travel(turn),
        visited=tuple(outing.visited),
        unwanted=(*outing.seen_before, *outing.passed, *outing.refused),
        filters=tuple(outing.filters),
        without=tuple(outing.without),
        want=tuple(outing.want),
        avoid=tuple(outing.avoid),
        like=outing.like,
        origin=outing.origin,
        time=max(turn.city.now(), outing.time or turn.city.now()),
        top=outing.top,
        max_minutes=minutes,
        limit=_count(outing),
    )
    return next_spots(turn.city, request)


def _tell(reply: Reply, found: NextSpots, outing: Outing, now: datetime, *, in_text: bool) -> None:
    words, origin = reply.words, found.origin
    for word in found.unknown_words:
        reply.cannot("wish.unknown", word=words.label(word))
        reply.unknown.append(("unknown_words", word))
    if found.unanswered:
        reply.cannot("find.unanswered", words=words.quoted(found.unanswered))
    if found.time > after(now, 60):
        reply.say("spots.for_time", time=moment_in_words(reply, found.time, now))
    if found.spots and outing.top:
        reply.say("spots.intro_top")
    elif found.spots:
        reply.say("spots.intro_near" if origin else "spots.intro", place=origin and words.place(origin))
    else:
        judged = [
            word
            for word in (*outing.want, *outing.filters)
            if word not in (*found.unknown_words, *found.unanswered)
        ]
        reply.say("spots.none_suits" if judged else "spots.none", words=words.quoted(judged))
    way, mode = "spots.way_about" if found.estimated else "spots.way", words(f"mode.{found.mode}")
    for number, card in enumerate(found.spots if in_text else (), 1):
        away = None if card.minutes is None else words(way, time=words.minutes(card.minutes), mode=mode)
        hours = card.hours or (words("spots.shut") if card.open is False else None)
        details = words("spots.between").join(filter(None, (card.reason, away, hours)))
        reply.say("spots.item", number=number, name=card.name, category=card.category, details=details)
    if found.closed:
        reply.say("spots.closed")
    if found.spots and not origin:
        reply.say("spots.where")
