"""Which of a tour's stops were asked to come before which."""

from collections.abc import Sequence

from actions.commands import PlaceRef
from actions.spots.naming import stops_called
from actions.state.sights import Itinerary
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.finding import same_kind
from engine.operations.tour_stops import Slot
from engine.operations.tours import MOST_PAIRS

Stop = Place | str  # the words of a kind stand for its stop, which may be chosen again


def set_order(turn: Turn, tour: Itinerary, added: Sequence[tuple[PlaceRef, Stop]]) -> None:
    """What is said of a stop's place now overrules what was said of it before."""
    moved = [stop for said, stop in added if said.sides or said.share is not None or said.time]
    order = [pair for pair in tour.order if pair[0] not in moved and pair[1] not in moved]
    named = {said.called: stop for said, stop in added}
    for said, stop in added:
        for other, is_after in said.sides:
            if other.form == "all_items":
                order += _amid(tour, stop)
            elif (meant := named.get(other.called) or _stop(turn, tour, other)) and meant != stop:
                first, second = (meant, stop) if is_after else (stop, meant)
                order.append((first, second))
                _free(tour, first, rank=1)
                _free(tour, second, rank=-1)
            elif said.share is None:
                turn.reply.cannot("edit.order_unknown", said=other.words)
    tour.order = tuple(dict.fromkeys(order))[-MOST_PAIRS:]


def _amid(tour: Itinerary, stop: Stop) -> list[tuple[Stop, Stop]]:
    """Between the stops that were asked for, or else the tour's."""
    asked = [each for each in dict.fromkeys((*tour.stops, *tour.must)) if each in tour.must and each != stop]
    others = asked if len(asked) > 1 else [each for each in tour.stops if each != stop]
    middle = len(others) // 2
    return [(others[middle - 1], stop), (stop, others[middle])] if middle else []


def without_stand_in(turn: Turn, tour: Itinerary, said: PlaceRef) -> PlaceRef:
    """Without the share that only stands in for a stop which the tour has."""
    is_known = said.share is not None and any(_stop(turn, tour, other) for other, _ in said.sides)
    return said.model_copy(update={"share": None}) if is_known else said


def _stop(turn: Turn, tour: Itinerary, said: PlaceRef) -> Stop | None:
    stops = stops_called(turn, tour, said)
    kinds = (
        each.what for each in tour.kinds if each.what and said.words and same_kind(each.what, said.words)
    )
    return stops[0] if len(stops) == 1 else next(kinds, None)


def _free(tour: Itinerary, stop: Stop, *, rank: int) -> None:
    """One that is to follow another is no longer the first, and likewise for the last."""
    freed = {"share": None}
    tour.timed = [
        s.model_copy(update=freed) if s.at == stop and Slot(s.share).rank == rank else s for s in tour.timed
    ]
    tour.kinds = [
        s.model_copy(update=freed) if stop in (s.at, s.what) and Slot(s.share).rank == rank else s
        for s in tour.kinds
    ]
