"""Planning a tour, and telling it."""

from datetime import datetime
from functools import partial

from actions.clauses import fills_hours
from actions.commands import Edit, Find, Length, Pick
from actions.payloads import Payload
from actions.places import whereabouts
from actions.reply import Reply
from actions.spots.changes import unasked_changes
from actions.spots.continuing import starting_point, tell_what_carries_over
from actions.spots.following import is_under_way
from actions.spots.itinerary import edited
from actions.spots.schedule import drop_passed_end
from actions.spots.shortfalls import limit_in_words, misses, tell_kinds_lacked, tell_shortfalls
from actions.spots.suggesting import suggest_sights
from actions.spots.tastes import set_travel, travel, way_to
from actions.state.sights import Itinerary
from actions.trip.hazards import tell_hazards
from actions.trip.ordering import with_kinds_joined
from actions.trip.planning import Refused
from actions.trip.rides import with_ferries_as_rides
from actions.trip.times import moment_in_words
from actions.turn import Turn
from engine.base.clock import in_zone, seconds_between
from engine.language.times import When
from engine.operations.geojson import JourneyProperties
from engine.operations.routes import NoRouteError
from engine.operations.tour_stops import KindStop
from engine.operations.tours import LONGEST_MINUTES, NoSpotsError, Tour, TourRequest, plan_tour
from engine.operations.transit import ride_in_words

_DAYTIME = range(9, 16)  # outside these hours a morning start is offered
_LONGER_MINUTES = (240, 300, 420)  # tried when no length was given, and what was asked for does not fit
_MORNING = When(hour=10)


def changes_tour(edit: Edit) -> bool:
    """While a tour is in focus, all but somewhere to go now is about it."""
    goals = [said for said in edit.having("destination") if said.share is None]
    is_its_end = (edit.having("via") or edit.arrive) and not edit.subject
    return not goals or bool(is_its_end or edit.having("drop", "swap", "visited"))


def begins_tour(edit: Edit) -> bool:
    """Right after suggestions, "add the second one" and "we have three hours" ask for one."""
    is_of_a_tour = fills_hours(edit) or not edit.given.isdisjoint({"whole_day", "with_meal"})
    return is_of_a_tour and not edit.having("destination", None)


def edit_tour(turn: Turn, edit: Edit) -> Payload:
    set_travel(turn, edit := with_kinds_joined(turn, with_ferries_as_rides(edit)))
    old, before = turn.state.tour, starting_point(turn, edit)
    after, swaps = edited(turn, before, edit), bool(edit.having("swap") and not edit.having("via", None))
    if before.stops and after.stops and _gives_up_a_stop(before, after):
        # A stop is not given up for something that cannot be had.
        for what in (unfound := planned_tour(turn, after).unfound):
            turn.reply.cannot("tour.unfound", what=what)
        if unfound:
            return tell_tour(turn, before)
    told = len(turn.reply.lines)
    payload = tell_tour(
        turn,
        after,
        wants_more="more_stops" in edit.changes or swaps or (edit.count or 0) > len(before.stops) > 0,
        may_grow=True,
        before=before if before.stops else None,
    )
    if isinstance(payload.content, Tour) and (tour := turn.state.tour):
        tell_what_carries_over(turn, edit, old, before)
        asked, had, got = (
            [s for s in each.stops if s in tour.stops and s in after.stops] for each in (after, before, tour)
        )
        if (
            old
            and edit.said
            and not edit.new
            and _outline(old) == _outline(tour)
            and not told
            and after.stops
        ):
            turn.reply.lines.insert(told, turn.reply.words("tour.same"))
        if had != asked != got:
            turn.reply.cannot("tour.not_reversed")
        if "fewer_stops" in edit.changes and len(tour.stops) >= len(before.stops) > 0:
            turn.reply.cannot("tour.all_asked")
        if tour.diet != before.diet and tour.diet and not (tour.meals or after.meal):
            turn.reply.cannot("tour.diet_unused", words=turn.reply.words.quoted(tour.diet))
            turn.reply.button(
                turn.reply.words("button.tour_meal"), Edit(subject="tour", changes=("with_meal",))
            )
    return payload


def _outline(tour: Itinerary) -> tuple[object, ...]:
    return tour.origin, tour.stops, tour.end, tour.starts, tour.ends, tour.km


def _gives_up_a_stop(before: Itinerary, after: Itinerary) -> bool:
    """For one of a kind."""
    is_sought = any(kind.what and not kind.at and kind not in before.kinds for kind in after.kinds)
    return is_sought and after.diet == before.diet and not set(before.stops) <= set(after.stops)


def tell_tour(
    turn: Turn,
    itinerary: Itinerary,
    *,
    wants_more: bool = False,
    may_grow: bool = False,
    before: Itinerary | None = None,
) -> Payload:
    """Plan an itinerary, and make it the conversation's. `before` is the plan that it is a change of."""
    state, reply, words, is_first = turn.state, turn.reply, turn.reply.words, not turn.state.tour
    origin, itinerary = (
        itinerary.origin or whereabouts(turn),
        drop_passed_end(reply, itinerary, turn.city.now()),
    )
    try:
        tour = _roomy(turn, itinerary.model_copy(update={"origin": origin}), may_grow=may_grow)
    except NoSpotsError:
        return suggest_sights(turn, Find(what="sights"))
    except NoRouteError:
        reply.cannot("spots.off_map", place=origin and words.place(origin))
        return Payload("no_route", Refused("far_from_street"))
    is_of_a_list = itinerary.most_stops and not itinerary.stops
    if not (
        is_of_a_list
        or before
        or itinerary.minutes
        or itinerary.back_by
        or itinerary.lasts == tour.allowed_minutes
    ):
        reply.say("tour.usual_time", time=words.minutes(tour.allowed_minutes))
    if origin is None:
        reply.say("tour.usual_start", place=tour.origin.name)
    tell_shortfalls(reply, itinerary, tour, wants_more=wants_more)
    state.tour, state.focus, state.spoken_of = _as_planned(itinerary, tour), "tour", None
    tell_kinds_lacked(turn, itinerary, tour)
    reply.lines += unasked_changes(turn, before, itinerary, state.tour) if before else []
    _tell(reply, tour, itinerary, turn.city.now(), in_text=not turn.metadata.cards)
    for way in (feature.properties for feature in tour.routes.features):
        if isinstance(way, JourneyProperties):
            reply.lines += [
                f"• {ride_in_words(turn.city, leg, turn.language)}" for leg in way.legs if leg.line
            ]
            reply.lines += [notice.text for notice in way.notices if notice.text not in reply.lines]
    tell_hazards(reply, tour.hazards)
    if tour.stops and is_first and not turn.metadata.cards:
        reply.say("tour.how_to_change")
    starts = [tour.origin, *(stop.place for stop in tour.stops)]
    turn.offer([way_to(stop.place, start, stop.id) for stop, start in zip(tour.stops, starts, strict=False)])
    _buttons(reply, tour, state.tour)
    return Payload("tour", tour)


def tell_again(turn: Turn, itinerary: Itinerary) -> Payload:
    """With no stop more than it had."""
    payload = tell_tour(turn, itinerary.model_copy(update={"most_stops": len(itinerary.stops) or None}))
    if tour := turn.state.tour:
        turn.state.tour = tour.model_copy(update={"most_stops": itinerary.most_stops})
    return payload


def _roomy(turn: Turn, itinerary: Itinerary, *, may_grow: bool) -> Tour:
    tour = plan_tour(turn.city, _request(turn, itinerary))
    for minutes in _LONGER_MINUTES if may_grow and not (itinerary.minutes or itinerary.back_by) else ():
        if minutes > tour.allowed_minutes and misses(itinerary, tour):
            most = itinerary.most_stops + 1 if itinerary.most_stops and not itinerary.stops else None
            changed = itinerary.model_copy(
                update={"lasts": minutes, "most_stops": most or itinerary.most_stops}
            )
            longer = plan_tour(turn.city, _request(turn, changed))
            if most and not any(stop.meal for stop in longer.stops):  # the one more was for a meal
                changed.most_stops = itinerary.most_stops
                longer = plan_tour(turn.city, _request(turn, changed))
            tour = min(tour, longer, key=partial(misses, itinerary))
    own = [*itinerary.stops, *itinerary.must]
    fillers = [stop for stop in tour.stops if not (stop.kind or stop.meal or stop.place in own)]
    has_lost_meal = itinerary.most_stops and itinerary.meals and not any(stop.meal for stop in tour.stops)
    has_lost_stop = any(why == "no_room" and place in itinerary.stops for place, why in tour.left_out)
    if fillers and (has_lost_stop or (has_lost_meal and set(itinerary.meals) <= set(itinerary.stops))):
        # A stop that had to go is not followed by one that nobody asked for.
        kept = [stop.place for stop in tour.stops if stop not in fillers]
        fewer = itinerary.model_copy(update={"most_stops": len(kept) or None, "lasts": tour.allowed_minutes})
        tour = plan_tour(turn.city, _request(turn, fewer))
    return tour


def planned_tour(turn: Turn, itinerary: Itinerary) -> Tour:
    """One that was told before, without a word to the user."""
    itinerary = itinerary.model_copy(update={"most_stops": len(itinerary.stops) or None})
    return plan_tour(turn.city, _request(turn, drop_passed_end(turn.reply, itinerary, turn.city.now())))


def _request(turn: Turn, tour: Itinerary) -> TourRequest:
    trip, outing, now = turn.state.trip, turn.state.outing, turn.city.now()
    return TourRequest(
        **travel(turn),
        origin=tour.origin,
        minutes=tour.minutes or (None if tour.back_by else tour.lasts),
        arrive=tour.over_by,
        depart=tour.starts
        if is_under_way(tour, now)
        else tour.start
        if tour.start and tour.start > now
        else None,
        destination=tour.end,
        loop=tour.loop,
        via=tuple(tour.must),
        keep=tuple(tour.stops),
        kinds=tuple(tour.kinds),
        timed=tuple(tour.timed),
        order=tour.order,
        max_km=tour.max_km,
        meal=tour.meal,
        diet=tuple(tour.diet),
        no_food=tuple(tour.no_food),
        filters=tuple(tour.filters),
        without=tuple(tour.without),
        no_meals=tuple(tour.meals_to_skip),
        may_hurry=bool(tour.minutes or tour.back_by),
        most_stops=tour.most_stops,
        want=tuple(tour.want),
        avoid=tuple(tour.avoid),
        unwanted=(*tour.unwanted, *outing.visited, *outing.seen_before),
        streets_want=trip.want,
        streets_avoid=trip.avoid,
        trail=tour.trail,
    )


def _as_planned(itinerary: Itinerary, tour: Tour) -> Itinerary:
    asked, kinds = list(itinerary.kinds), []
    for stop in tour.stops:
        if kind := next((each for each in asked if each.what == stop.kind), None):
            asked.remove(kind)
            kinds.append(kind.model_copy(update={"at": stop.place, "meal": stop.meal}))
        elif stop.meal and all(stop.place.metres_to(each) > 1 for each in itinerary.must):
            kinds.append(KindStop(at=stop.place))
    held = [*itinerary.must, *(stop.place for stop in tour.stops), *(kind.what for kind in kinds)]
    planned = {
        "order": tuple(pair for pair in itinerary.order if all(stop in held for stop in pair)),
        "km": tour.distance_m / 1000,
        "origin": tour.origin,
        "lasts": tour.allowed_minutes,
        "starts": tour.starts,
        "ends": tour.ends,
        "kinds": kinds
        + [each.model_copy(update={"at": None}) for each in asked if each.what in tour.untimely],
        "stays": [int(seconds_between(stop.enters, stop.leaves) // 60) for stop in tour.stops],
        "ids": [stop.id for stop in tour.stops],
        "meal": itinerary.meal and any(stop.meal for stop in tour.stops),
        "meals": [stop.place for stop in tour.stops if stop.meal],
        "meal_names": [stop.meal for stop in tour.stops if stop.meal],
        "stops": [stop.place for stop in tour.stops],
        "filters": [word for word in itinerary.filters if word not in tour.unanswered],
        "without": [word for word in itinerary.without if word not in tour.unanswered],
        "want": [word for word in itinerary.want if word not in tour.unknown_words],
        "avoid": [word for word in itinerary.avoid if word not in tour.unknown_words],
    }
    return itinerary.model_copy(update=planned)


def _tell(reply: Reply, tour: Tour, itinerary: Itinerary, now: datetime, *, in_text: bool) -> None:
    words, start = reply.words, reply.words.place(tour.origin)
    if not tour.stops:
        time, distance = words.minutes(tour.allowed_minutes), limit_in_words(reply, itinerary)
        reply.say("tour.none_km" if distance else "tour.none", time=time, distance=distance, place=start)
        return
    reply.say(
        "tour.intro",
        time=words.minutes(seconds_between(tour.starts, tour.ends) / 60),
        place=start,
        count=len(tour.stops),
        travel=words.minutes(tour.travel_minutes),
        mode=words(f"mode.{tour.mode}"),
    )
    key = "tour.distance_walked" if tour.mode == "transit" else "tour.distance"
    lengths = [words(key, distance=words.metres(tour.distance_m))]
    lengths += [words("tour.within", distance=limit_in_words(reply, itinerary))] * bool(itinerary.max_km)
    reply.lines[-1] = words.sentences([reply.lines[-1], *lengths])
    reply.say("tour.starts", time=moment_in_words(reply, tour.starts, now), clock=words.clock(tour.ends))
    for number, stop in enumerate(tour.stops if in_text else (), 1):
        text = words("spots.between").join(filter(None, (stop.category, stop.reason, stop.hours)))
        times = {"enters": words.clock(stop.enters), "leaves": words.clock(stop.leaves)}
        reply.say(
            "tour.item",
            number=number,
            name=stop.name,
            details=text and words("tour.details", text=text),
            **times,
        )
    if tour.end and in_text:
        reply.say("tour.end", place=words.place(tour.end), clock=words.clock(tour.ends))
    if itinerary.back_by and itinerary.margin:
        due = in_zone(itinerary.back_by, now.tzinfo)
        reply.say(
            "time.in_hand", time=words.minutes(seconds_between(tour.ends, due) / 60), wanted=words.clock(due)
        )
    if tour.step_free and not tour.estimated:
        reply.say("why.step_free")
    if unsure := [stop.name for stop in tour.stops if stop.check_hours]:
        reply.say("tour.unknown_hours", places=words.list(unsure))
    if tour.estimated:
        reply.say("tour.estimated")


def _buttons(reply: Reply, tour: Tour, itinerary: Itinerary) -> None:
    words = reply.words
    if tour.stops and not tour.estimated and tour.origin.metres_to(tour.stops[0].place) > 1:
        reply.button(words("button.tour_start"), Pick(number=1))
    if tour.starts.hour not in _DAYTIME and not (itinerary.start and tour.stops):
        reply.button(words("button.tour_morning"), Edit(subject="tour", depart=_MORNING))
    if tour.stops and not tour.end:
        reply.button(words("button.tour_loop"), Edit(subject="tour", loop=True))
    is_open_ended = not (itinerary.back_by or (itinerary.trail and not tour.left_out))
    if is_open_ended and (minutes := tour.allowed_minutes + 60) <= LONGEST_MINUTES:
        reply.button(
            words("button.tour_longer"),
            Edit(subject="tour", lengths=(Length(amount=minutes, unit="minutes"),)),
        )
