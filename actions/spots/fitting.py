"""From an itinerary to the tour that the planner makes of it, and back."""

from functools import partial

from actions.spots.following import is_under_way
from actions.spots.schedule import drop_passed_end
from actions.spots.shortfalls import MANY_STOPS, misses, spare_minutes
from actions.spots.tastes import travel
from actions.state.sights import Itinerary
from actions.turn import Turn
from engine.base.clock import seconds_between
from engine.operations.tour_stops import KindStop
from engine.operations.tours import Tour, TourRequest, plan_tour

_LONGER_MINUTES = (240, 300, 420)  # tried when no length was given, and what was asked for does not fit
_SHORT_STOP_MINUTES = 15


def fitted(turn: Turn, itinerary: Itinerary, *, may_grow: bool) -> Tour:
    """With `may_grow`, one whose length was not given takes as long as its wanted stops need."""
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
    if (
        tour.stops
        and not (itinerary.most_stops or itinerary.trail)
        and (more := spare_minutes(tour) // _SHORT_STOP_MINUTES)
    ):
        fuller = itinerary.model_copy(
            update={"most_stops": min(len(tour.stops) + more, MANY_STOPS), "lasts": tour.allowed_minutes}
        )
        tour = min(tour, plan_tour(turn.city, _request(turn, fuller)), key=spare_minutes)
    own = [*itinerary.stops, *itinerary.must]
    fillers = [stop for stop in tour.stops if not (stop.kind or stop.meal or stop.place in own)]
    has_lost_meal = itinerary.most_stops and itinerary.meals and not any(stop.meal for stop in tour.stops)
    has_lost_stop = any(why == "no_room" and itinerary.stops and place in own for place, why in tour.left_out)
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
        stay_minutes=tour.stay_minutes,
        want=tuple(tour.want),
        avoid=tuple(tour.avoid),
        unwanted=(*tour.unwanted, *outing.visited, *outing.seen_before),
        streets_want=trip.want,
        streets_avoid=trip.avoid,
        trail=tour.trail,
    )


def as_planned(itinerary: Itinerary, tour: Tour) -> Itinerary:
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
