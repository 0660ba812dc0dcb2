"""Planning a tour, and telling it."""

from datetime import datetime

from actions.clauses import fills_hours
from actions.commands import Edit, Find, Length, Pick, PlaceRef
from actions.payloads import Payload
from actions.places import whereabouts
from actions.reply import Reply
from actions.spots.changes import unasked_changes
from actions.spots.continuing import starting_point, tell_what_carries_over
from actions.spots.fitting import as_planned, fitted, planned_tour
from actions.spots.itinerary import edited
from actions.spots.schedule import drop_passed_end
from actions.spots.shortfalls import limit_in_words, offer_more_distance, tell_kinds_lacked, tell_shortfalls
from actions.spots.suggesting import suggest_sights
from actions.spots.tastes import set_travel, way_to
from actions.state.conversation import Named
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
from engine.operations.tours import LONGEST_MINUTES, NoSpotsError, Tour
from engine.operations.transit import ride_in_words

_DAYTIME = range(9, 16)  # outside these hours a morning start is offered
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
    mode = turn.state.trip.mode
    set_travel(turn, edit := with_kinds_joined(turn, with_ferries_as_rides(edit)))
    old, before = turn.state.tour, starting_point(turn, edit)
    after, swaps = (
        edited(turn, before, edit.model_copy(update={"mode": None}) if edit.mode == mode else edit),
        bool(edit.having("swap") and not edit.having("via", None)),
    )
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
        if edit.given == {"mode"} and edit.mode == mode == "walk" and before.stops and tour.stops:
            _offer_the_walk(turn, tour)
        if before.stops and len(new := [stop for stop in tour.stops if stop not in before.stops]) == 1:
            turn.state.just_named = Named(role="via", place=new[0])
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


def _offer_the_walk(turn: Turn, tour: Itinerary) -> None:
    """One who walks already and says so again may want no visits."""
    assert tour.origin and tour.last_place
    stops = (
        PlaceRef.at(stop, "via") for stop in tour.stops if stop != tour.last_place and stop not in tour.meals
    )
    places = (PlaceRef.at(tour.origin, "origin"), *stops, PlaceRef.at(tour.last_place, "destination"))
    walk = Edit(subject="trip", new=True, places=places, depart=tour.start and When.at(tour.start))
    turn.reply.say("tour.offer_walk")
    turn.reply.button(turn.reply.words("button.tour_walk"), walk)
    turn.propose(walk)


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
        tour = fitted(turn, itinerary.model_copy(update={"origin": origin}), may_grow=may_grow)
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
    state.tour, state.focus, state.spoken_of = as_planned(itinerary, tour), "tour", None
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
    offer_more_distance(turn, itinerary, tour)
    _buttons(reply, tour, state.tour)
    return Payload("tour", tour)


def tell_again(turn: Turn, itinerary: Itinerary) -> Payload:
    """With no stop more than it had."""
    payload = tell_tour(turn, itinerary.model_copy(update={"most_stops": len(itinerary.stops) or None}))
    if tour := turn.state.tour:
        turn.state.tour = tour.model_copy(update={"most_stops": itinerary.most_stops})
    return payload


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
