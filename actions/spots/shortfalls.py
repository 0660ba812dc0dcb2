"""Telling where a tour falls short of what was asked."""

from actions.commands import Edit, Length
from actions.reply import Reply
from actions.state.sights import Itinerary
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.scores import find_quality
from engine.operations.spots import names_spots
from engine.operations.tour_stops import KindRequest, stops_of_kind
from engine.operations.tours import Tour

MANY_STOPS = 10
_MUCH_MINUTES = 45


def misses(itinerary: Itinerary, tour: Tour) -> int:
    """How many of the stops that were asked for more time might help."""
    return (
        len(tour.mistimed)
        + 2 * len(tour.untimely)
        + 2 * sum(why == "no_room" and _is_asked(itinerary, place) for place, why in tour.left_out)
    )


def spare_minutes(tour: Tour) -> int:
    """The time that it leaves unused, if that is much and it has few stops."""
    spare = int(tour.allowed_minutes - tour.minutes)
    is_much = spare >= max(_MUCH_MINUTES, tour.allowed_minutes / 4)
    return spare if is_much and len(tour.stops) < MANY_STOPS else 0


def limit_in_words(reply: Reply, itinerary: Itinerary) -> str:
    return reply.words.metres(1000 * itinerary.max_km) if itinerary.max_km else ""


def tell_shortfalls(reply: Reply, itinerary: Itinerary, tour: Tour, *, wants_more: bool) -> None:
    words, kept = reply.words, len(itinerary.stops)
    distance = limit_in_words(reply, itinerary)
    km = "_km" if distance else ""  # either limit may be the one that binds
    for word in tour.unknown_words:
        reply.cannot("wish.unknown", word=words.label(word))
        reply.unknown.append(("unknown_words", word))
    if tour.unanswered:
        reply.cannot("find.unanswered", words=words.quoted(tour.unanswered))
    is_thinned = (itinerary.most_stops or kept) < kept
    chosen = [place for place, why in tour.left_out if why == "no_room" and not _is_asked(itinerary, place)]
    for place, why in tour.left_out:
        if place not in chosen:
            reply.cannot(f"tour.{why}{km * (why == 'no_room')}", place=words.place(place), distance=distance)
    if chosen and not is_thinned:
        reply.cannot(
            f"tour.made_room{km}", places=words.list(list(map(words.place, chosen))), distance=distance
        )
    if tour.hurried:
        reply.say("tour.hurried")
    for stop in tour.stops:
        if stop.place in tour.mistimed:
            times = {"enters": words.clock(stop.enters), "leaves": words.clock(stop.leaves)}
            reply.cannot("tour.mistimed", place=stop.name, **times)
    for what in tour.untimely:
        reply.cannot("tour.untimely", what=what)
    for what in tour.unfound:
        reply.cannot("tour.unfound", what=what)
    reply.lines += tour.caveats
    reply.not_honoured += tour.caveats
    if itinerary.meal and not any(stop.meal for stop in tour.stops):
        reply.cannot("tour.no_meal")
    for stop in tour.stops:
        if stop.outside and stop.place not in itinerary.stops:
            reply.say("tour.outside", place=stop.name)
    if wants_more and len(tour.stops) <= kept and not tour.unfound:
        reply.cannot(f"tour.no_more{km}", distance=distance)
    has_hours = (itinerary.minutes or itinerary.back_by) and not (itinerary.most_stops or itinerary.trail)
    if tour.stops and has_hours and not kept and (spare := spare_minutes(tour)):
        reply.say("tour.spare", time=words.minutes(spare))
    if tour.stops and not tour.suits:
        reply.cannot(
            "tour.none_suits", words=words.quoted([w for w in itinerary.want if w not in tour.unknown_words])
        )


def tell_kinds_lacked(turn: Turn, itinerary: Itinerary, tour: Tour) -> None:
    """Of a tour that is planned afresh, and meets other wishes."""
    stops = tuple(stop.place for stop in tour.stops)
    for word in filter(names_spots, itinerary.want if stops and tour.suits and not itinerary.stops else ()):
        if not (find_quality(word) or stops_of_kind(turn.city, KindRequest(what=word, stops=stops))):
            turn.reply.cannot("tour.none_of_kind", what=word)


def offer_more_distance(turn: Turn, itinerary: Itinerary, tour: Tour) -> None:
    """If there is time for a stop that was asked for, but not within the limit."""
    is_lacking = any(why == "no_room" and _is_asked(itinerary, place) for place, why in tour.left_out)
    others = (stop for stop in tour.stops if not (stop.kind or stop.place in itinerary.must))
    needed = tour.minutes - sum((stop.leaves - stop.enters).total_seconds() / 60 for stop in others)
    if itinerary.max_km and is_lacking and tour.allowed_minutes - needed >= _MUCH_MINUTES:
        km, words = itinerary.max_km + 1, turn.reply.words
        more = Edit(subject="tour", lengths=(Length(amount=km, unit="km"),))
        turn.reply.say("tour.offer_km", distance=words.metres(1000 * km))
        turn.reply.button(words("button.allow", length=words.metres(1000 * km)), more)
        turn.propose(more)


def _is_asked(itinerary: Itinerary, place: Place) -> bool:
    """Any other is a stop that the last plan chose."""
    asked = [*itinerary.must, *(kind.at for kind in itinerary.kinds if kind.what and kind.at)]
    is_among = [any(place.metres_to(each) <= 1 for each in these) for these in (asked, itinerary.stops)]
    return is_among[0] or not is_among[1]
