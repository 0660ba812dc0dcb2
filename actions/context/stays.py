"""Which stops a time to be spent is for: "ten minutes at each church", "5 extra minutes for the ATM"."""

from actions.commands import Edit, PlaceRef
from actions.spots.naming import of_its_kind
from actions.trip.ordering import stop_meant
from actions.turn import Turn
from engine.operations.tours import LONGEST_MINUTES


def with_stays(turn: Turn, edit: Edit) -> Edit:
    edit = _length_as_stay(turn, edit)
    for each in (said for said in edit.places if said.form == "all_items" and said.minutes):
        edit = _at_each(turn, edit, each)
    return edit


def _at_each(turn: Turn, edit: Edit, each: PlaceRef) -> Edit:
    """Give the minutes to the stops that the message lists, or the plan's. A stop's own time stands."""
    held, timed = turn.state.stops, {"minutes": each.minutes}
    listed = [said for said in edit.having("via") if not said.minutes]
    alike = [] if edit.new or edit.having("destination") else of_its_kind(turn, each, held)
    stops, listed = (alike, []) if alike else ([] if edit.new or len(listed) > 1 else list(held), listed)
    if not (stops or listed):  # it is of those that a tour is yet to choose
        return edit
    places = (
        *(PlaceRef.at(stop, "via").model_copy(update=timed) for stop in stops),
        *(said.model_copy(update=timed) if said in listed else said for said in edit.places if said != each),
    )
    return edit.model_copy(update={"places": places})


def _length_as_stay(turn: Turn, edit: Edit) -> Edit:
    """Minutes beside nothing but a stop that the trip has are to be spent there. A tour has its own rule."""
    trip = turn.state.trip
    if turn.state.follows_tour or edit.given - {"longer", "shorter"} != {"places", "lengths"}:
        return edit
    said, length = edit.places[0], edit.lengths[0]
    is_one = len(edit.places) == len(edit.lengths) == len(edit.having("via", "near", None)) == 1
    if not is_one or length.unit != "minutes" or length.role == "target":
        return edit
    stop = stop_meant(turn, trip, said, list(trip.via))
    present = dict(trip.stays).get(stop, 0) if stop else 0
    minutes = {"more": present + length.amount, "less": present - length.amount}.get(length.role or "")
    minutes = length.amount if minutes is None else minutes
    if not (stop and 0 < minutes <= LONGEST_MINUTES) or (length.role == "limit" and said.role != "near"):
        return edit
    stay = PlaceRef.at(stop, "via").model_copy(update={"minutes": minutes})
    return edit.model_copy(update={"places": (stay,), "lengths": (), "changes": ()})
