"""How an edit changes a tour."""

from actions.clauses import TRAVEL
from actions.commands import Edit, PlaceRef
from actions.spots.changes import with_what_stays
from actions.spots.naming import is_a_meal, stops_called, stops_meant, with_stops_meant, without_unknown
from actions.spots.schedule import edit_schedule
from actions.spots.stops import edit_places
from actions.spots.tastes import Tastes, is_a_wish, tastes, tell_styles
from actions.spots.timing import is_of_a_stay, set_stay
from actions.state.sights import MEALS, Itinerary
from actions.trip.deadlines import MARGINS, margin_for
from actions.turn import Turn
from engine.operations.conditions import subject_of
from engine.operations.finding import names_a_kind, same_kind
from engine.operations.routes import MAX_WORDS
from engine.operations.spots import names_spots
from engine.operations.tour_stops import KindRequest, is_meal, meal_named, stops_of_kind

_LEAST_KM, _SHORT_WALK_KM, _LESS_WALKING = 0.1, 1.5, 0.7
_USED = {
    *("places", "wishes", "kinds", "filters", "lengths", "loop", "depart", "arrive", "rides", *TRAVEL),
    *("reverse", "shorter", "longer", "others", "more_stops", "fewer_stops", "whole_day", "no_wishes"),
    *(
        "with_meal",
        "earlier",
        "later",
        "no_limit",
        "only",
        "any_order",
        "top",
    ),  # a tour has the top sights anyway
}


def edited(turn: Turn, before: Itinerary, edit: Edit) -> Itinerary:
    """Halts with a question about a place that cannot be found."""
    edit = without_unknown(turn, with_stops_meant(turn, before, edit))
    tour, wished = before.model_copy(deep=True), tastes(turn, edit)
    if each := next((said for said in edit.places if said.form == "all_items" and said.minutes), None):
        tour.stay_minutes = each.minutes
        edit = edit.model_copy(update={"places": tuple(said for said in edit.places if said != each)})
    if is_of_a_stay(edit) and stops_called(turn, tour, edit.places[0]):
        for stop in stops_meant(turn, tour, edit, edit.places[0]):
            if stop in tour.stops:
                set_stay(tour, stop, edit)
        tour.most_stops = len(tour.stops) or None
        return tour
    edit_schedule(turn.reply, tour, edit, turn.city.now(), before.minutes or before.lasts)
    edit_places(turn, tour, edit, wished)
    _edit_distance(tour, edit)
    _edit_tastes(turn, tour, edit, wished)
    tell_styles(turn, edit)
    _edit_end(turn, tour, before, edit)
    if "reverse" in edit.changes:
        tour.stops.reverse()
        tour.order = tuple((second, first) for first, second in tour.order)
    if edit.given - _USED:
        turn.reply.unused(edit.said, in_part=True)
    tour = with_what_stays(turn, tour, before, edit, wished)
    if "only" in edit.changes and before.stops:
        _keep_only(turn, tour, before, edit)
    elif not before.stops and _is_of_a_list(edit):
        tour.most_stops = len(tour.must) + len(tour.kinds) + tour.meal or None
    if edit.count:
        tour.most_stops = edit.count
    return tour


def _keep_only(turn: Turn, tour: Itinerary, before: Itinerary, edit: Edit) -> None:
    """The stops that the edit names, or else those that were asked for."""
    named = [stop for said in edit.having("via", None) for stop in stops_called(turn, tour, said)]
    named = [stop for stop in named if stop in before.stops or stop in tour.must]
    asked = [*tour.must, *(kind.at for kind in tour.kinds if kind.what)]
    if kept := [*named, *(each for each in tour.must if each not in before.must)] or asked:
        tour.leave_out([stop for stop in (*tour.stops, *tour.must) if stop not in kept])
        tour.meal = "with_meal" in edit.changes and not any(is_meal(turn.city, k.what) for k in tour.kinds)
        tour.most_stops = len(tour.must) + len(tour.kinds) + tour.meal or None
    else:
        turn.reply.unused(edit.said)


def _edit_distance(tour: Itinerary, edit: Edit) -> None:
    """Any distance is a limit."""
    if length := next((each for each in reversed(edit.lengths) if each.unit == "km"), None):
        changed = {"more": (tour.max_km or tour.km) + length.amount, "less": tour.km - length.amount}
        tour.max_km = max(changed.get(length.role or "", length.amount), _LEAST_KM)
    elif edit.not_mode == "walk" and edit.mode in (None, "walk"):  # "less walking"
        tour.max_km = max(round(_LESS_WALKING * tour.km, 1), _LEAST_KM) if tour.km else _SHORT_WALK_KM
    elif "no_limit" in edit.changes:
        tour.max_km = None


def _is_of_a_list(edit: Edit) -> bool:
    """ "A tour of those", or of three places by name, is of those alone, unless it has hours to fill."""
    forms = [said.form for said in edit.having("via", "end", "destination", None)]
    is_listed = "all_items" in forms or forms.count("item") > 1 or forms.count("name") > 2
    is_listed |= sum(bool(said.after) for said in edit.places) >= max(len(edit.having("via")) - 1, 2)
    is_listed |= "any_order" in edit.changes and bool(forms)
    has_hours = edit.given & {"lengths", "arrive", "whole_day"}
    return "only" in edit.changes or (is_listed and not has_hours)


def _edit_end(turn: Turn, tour: Itinerary, before: Itinerary, edit: Edit) -> None:
    """Whoever must be back by some time must not be left across town then."""
    is_between = edit.new and edit.lengths and margin_for(edit) in (MARGINS["train"], MARGINS["ship"])
    must_return = ((tour.back_by and not before.back_by) or is_between) and not tour.end
    if edit.having("end", "destination") and not tour.loop:
        return
    if edit.loop or (must_return and edit.loop is None):
        if tour.end:
            turn.reply.say("tour.end_given_up", place=turn.reply.words.place(tour.end))
        tour.loop, tour.end = True, None
    elif edit.loop is False:
        tour.loop = False


def _edit_tastes(turn: Turn, tour: Itinerary, edit: Edit, wished: Tastes) -> None:
    for word in [word for word in wished.avoid if is_a_meal(word)]:
        wished.avoid.remove(word)
        tour.meal, meal = False, meal_named(word)
        tour.no_meals = list(dict.fromkeys([*tour.no_meals, *([meal] if meal else MEALS)]))
        tour.leave_out(stops_called(turn, tour, PlaceRef(form="nearest", words=word)))
        tour.kinds = [each for each in tour.kinds if not same_kind(each.what, word)]
        tour.most_stops = tour.most_stops and len(tour.stops)
    for word in [word for word in wished.avoid if names_a_kind(word) and not is_a_wish(word)]:
        wished.avoid.remove(word)  # a tour stops at such a place only on request, or for a meal
        if is_meal(turn.city, word):
            tour.no_food = [*tour.no_food, word][-MAX_WORDS:]
            tour.leave_out(stops_of_kind(turn.city, KindRequest(what=word, stops=tuple(tour.meals))))
        asked = [each for each in tour.kinds if each.what and same_kind(each.what, word)]
        tour.kinds = [each for each in tour.kinds if each not in asked]
        tour.leave_out([each.at for each in asked if each.at])
        gone = [each for each in asked if each.at and each.at not in tour.meals]
        tour.most_stops = tour.most_stops and max(tour.most_stops - len(gone), 1)
    for word in filter(names_spots, wished.avoid):
        stops = stops_called(turn, tour, PlaceRef(form="nearest", words=word, role="avoid"))
        tour.kinds = [each for each in tour.kinds if not (each.what and same_kind(each.what, word))]
        tour.leave_out([stop for stop in stops if stop not in tour.must])
        for stop in (stop for stop in stops if stop in tour.must):
            turn.reply.say("tour.must_stays", place=turn.reply.words.place(stop))
    for word in [word for word in wished.filters if subject_of(turn.city, word) == "hours"]:
        wished.filters.remove(word)
        turn.reply.say("tour.all_open")
    if "with_meal" in edit.changes:
        tour.most_stops = tour.most_stops and tour.most_stops + (not tour.meals)
        tour.meal, tour.no_meals = True, []
    diet = wished.apply_to(tour, edit, diet=tour.diet)
    if diet != tour.diet:  # the meals are chosen again
        tour.stops = [stop for stop in tour.stops if stop not in tour.meals or stop in tour.must]
        tour.kinds = [
            each.model_copy(update={"at": None}) if each.at in tour.meals else each for each in tour.kinds
        ]
    tour.diet = diet
