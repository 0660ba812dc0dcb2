"""Questions about one stop of the tour: "when do we get to Ateneum?", "how long at stop 3?"."""

from actions.commands import PlaceRef
from actions.spots.fitting import planned_tour
from actions.spots.naming import is_a_meal, stops_called
from actions.turn import Turn


def tell_of_stop(turn: Turn, said: PlaceRef) -> bool:
    """Gives whether the words are for a stop, or for several."""
    itinerary, words = turn.state.tour, turn.reply.words
    if itinerary and is_a_meal(said.words) and not stops_called(turn, itinerary, said):
        turn.reply.cannot("tour.not_a_stop", said=said.words)
        return True
    if not (itinerary and (meant := stops_called(turn, itinerary, said))):
        return False
    tour, told = planned_tour(turn, itinerary), False
    starts = [tour.origin, *(stop.place for stop in tour.stops)]
    for number, (stop, before) in enumerate(zip(tour.stops, starts, strict=False), 1):
        if any(stop.place.metres_to(each) < 1 for each in meant):
            told = True
            turn.reply.say(
                "tour.stop_times",
                place=stop.name,
                number=number,
                time=words.minutes(stop.minutes),
                before=words.place(before),
                enters=words.clock(stop.enters),
                leaves=words.clock(stop.leaves),
            )
    return told
