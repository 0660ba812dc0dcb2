"""What a request for a tour starts from: the tour so far if it is the same outing, or else the last list."""

from datetime import datetime

from actions.commands import Edit, Role
from actions.places import pointed_at
from actions.spots.tastes import tastes
from actions.state.conversation import Conversation
from actions.state.draft import Draft
from actions.state.sights import Itinerary
from actions.trip.starting import arrival_to_come
from actions.turn import Turn
from engine.base.clock import in_zone
from engine.base.geo import Place
from engine.operations.tours import MOST_STOPS

SHORTEST_VISIT_MINUTES = 45  # a shorter walk past some sights is a walk
_SAME_START_M = 400


def starting_point(turn: Turn, edit: Edit) -> Itinerary:
    state, tour = turn.state, turn.state.tour
    if tour and not edit.new:
        return tour
    if tour and _goes_on(turn, tour, edit):
        origin = tour.origin if tour.has_own_start else turn.position or tour.origin
        want = [] if tastes(turn, edit).want else tour.want
        return tour.unplanned().model_copy(update={"origin": origin, "want": want})
    if state.focus == "trip" and _was_meant_as_a_tour(state, edit):
        return _of_the_walk(state.trip)
    if state.focus != "sights":
        return Itinerary(start=_after_the_trip(turn, edit))
    outing = state.outing
    wished = outing.model_dump(include={"want", "avoid", "filters", "without"})
    return Itinerary(**wished, start=outing.time, unwanted=outing.refused)


def _was_meant_as_a_tour(state: Conversation, edit: Edit) -> bool:
    """As a long walk was, if a tour is asked for right after it, of no other place or day."""
    trip = state.trip
    is_long_walk = trip.mode in ("walk", "wheelchair") and (trip.loop_minutes or 0) >= SHORTEST_VISIT_MINUTES
    is_other = edit.depart or edit.having("origin", "near") or "jogging" in trip.want
    return bool(state.last_route and edit.said and is_long_walk and not is_other)


def _of_the_walk(trip: Draft) -> Itinerary:
    return Itinerary(
        origin=trip.origin,
        has_own_start=not trip.from_here,
        end=trip.destination,
        loop=trip.loop,
        must=list(trip.via[:MOST_STOPS]),
        minutes=trip.loop_minutes,
        start=trip.depart,
        back_by=trip.arrive,
    )


def _after_the_trip(turn: Turn, edit: Edit) -> datetime | None:
    """A tour of a later trip's places is in its stead, and one around its end comes after it."""
    trip, goal = turn.state.trip, turn.state.trip.destination
    if edit.depart or edit.arrive or not (goal and (arrival := arrival_to_come(turn))):
        return None

    def is_by_the_goal(*roles: Role) -> bool:
        places = (each for said in edit.having(*roles) for each in pointed_at(turn, said, goal))
        return any(each.metres_to(goal) < _SAME_START_M for each in places)

    return (
        arrival if is_by_the_goal("origin", "near") else trip.depart if is_by_the_goal("via", "end") else None
    )


def tell_what_carries_over(turn: Turn, edit: Edit, old: Itinerary | None, before: Itinerary) -> None:
    """Of the places that an earlier message asked for. `before` is what this one started from."""
    reply, words, tour = turn.reply, turn.reply.words, turn.state.tour
    if not (edit.new and old and tour) or old.trail or _is_over(turn, old):
        return
    kept = [words.place(place) for place in _asked_for(before) if place in _asked_for(tour)]
    present = (*tour.stops, *_asked_for(tour))
    lost = [
        words.place(place)
        for place in _asked_for(old)
        if place not in _asked_for(before) and all(place.metres_to(each) > 1 for each in present)
    ]
    if kept:
        reply.say("tour.kept", places=words.list(kept))
        reply.button(words("button.tour_afresh"), edit)
    if lost:
        reply.say("tour.not_kept", places=words.list(lost))


def _asked_for(tour: Itinerary) -> list[Place]:
    return list(dict.fromkeys(filter(None, (*tour.must, tour.end))))


def _goes_on(turn: Turn, tour: Itinerary, edit: Edit) -> bool:
    """A button, another area, or two of another day, start and must-sees make another outing."""
    if not edit.said or tour.trail or _is_over(turn, tour):
        return False
    now = turn.city.now()
    day = edit.depart and edit.depart.date(now.date())
    is_another_day = bool(day and day != in_zone(tour.start or now, now.tzinfo).date())
    elsewhere = [
        said.role
        for said in edit.having("origin", "near")
        if tour.origin
        and all(each.metres_to(tour.origin) > _SAME_START_M for each in pointed_at(turn, said, tour.origin))
    ]
    musts = [said.form for said in edit.having("via") if said.form != "nearest"]
    is_of_a_list = "all_items" in musts and turn.state.focus != "tour"
    return not (is_of_a_list or "near" in elsewhere or is_another_day + bool(elsewhere) + bool(musts) > 1)


def _is_over(turn: Turn, tour: Itinerary) -> bool:
    return bool(tour.ends and tour.ends < turn.city.now())
