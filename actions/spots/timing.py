"""When one stop of a tour comes, and how long it takes."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from actions.commands import Edit, Length, PlaceRef
from actions.spots.schedule import minutes_of
from actions.state.sights import Itinerary
from engine.base.geo import Place
from engine.operations.tour_stops import Slot, TimedStop
from engine.operations.tours import LONGEST_MINUTES, USUAL_MINUTES

_WAKING_HOURS = range(8, 24)
_MORE_MINUTES, _LEAST_MINUTES = 20, 5
_STAY_CHANGES = ("longer", "shorter")


def timing_of(said: PlaceRef, start: datetime) -> dict[str, Any]:
    """As the fields of a `Timing`; none if nothing was said of it."""
    return _turn_of(said, start) | ({"minutes": said.minutes} if said.minutes else {})


def _turn_of(said: PlaceRef, start: datetime) -> dict[str, Any]:
    when = said.time
    if when is None or (when.part is None and not when.has_clock):
        return {} if said.share is None else {"share": said.share, "time": None}
    if when.in_minutes is not None:
        return {"share": None, "time": when.resolve(start).time().replace(second=0, microsecond=0)}
    if when.hour is None and (when.part == "morning" or when.hours()[0] <= start.hour):
        return {"share": 0, "time": None}
    hours = [hour % 24 for hour in when.hours()]
    hour = min(hours, key=lambda hour: (hour not in _WAKING_HOURS, hour < start.hour))
    return {"share": None, "time": time(hour, when.minute)}


def is_of_a_stay(edit: Edit) -> bool:
    """Whether its length may be that of a visit, as in "more time at X", and not the tour's."""
    is_bare = edit.given <= {"places", "lengths", *_STAY_CHANGES} and edit.given != {"places"}
    has_km = any(length.unit == "km" for length in edit.lengths)
    return (
        is_bare
        and not (edit.new or has_km)
        and len(edit.places) == len(edit.having(None, "near", "via")) == 1
    )


def set_stay(tour: Itinerary, stop: Place, edit: Edit) -> None:
    present = tour.stay_at(stop) or _MORE_MINUTES
    usual = Length(amount=present / 2, unit="minutes", role="less")
    if "longer" in edit.changes:
        usual = Length(amount=max(present / 2, _MORE_MINUTES), unit="minutes", role="more")
    minutes = minutes_of(edit.lengths[-1] if edit.lengths else usual, present)
    minutes = min(max(5 * round(minutes / 5), _LEAST_MINUTES), LONGEST_MINUTES)
    set_timing(tour, stop, {"minutes": minutes})


def set_timing(tour: Itinerary, stop: Place, timing: dict[str, Any]) -> None:
    """The stop is one that was asked for from then on. A tour whose length was not given grows with it."""
    if timing.get("minutes") and (present := tour.stay_at(stop)) and not (tour.minutes or tour.back_by):
        more = max(timing["minutes"] - present, 0)
        tour.lasts = min((tour.lasts or USUAL_MINUTES) + more, LONGEST_MINUTES)
    if kind := next((each for each in tour.kinds if each.at == stop), None):
        what = kind.what or "restaurant"
        tour.kinds[tour.kinds.index(kind)] = kind.model_copy(update=timing | {"what": what})
        return
    tour.must += [stop] * (stop not in tour.must)
    if timing:
        before = next((each for each in tour.timed if each.at == stop), TimedStop(at=stop))
        tour.timed = [*(each for each in tour.timed if each is not before), before.model_copy(update=timing)]


def give_way(tour: Itinerary, shares: Sequence[float | None]) -> None:
    """Only one stop can be the first or the last, so the one that was gives up its share."""
    taken, freed = {Slot(share).rank for share in shares} - {0}, {"share": None}
    tour.timed = [s.model_copy(update=freed) if Slot(s.share).rank in taken else s for s in tour.timed]
    tour.kinds = [s.model_copy(update=freed) if Slot(s.share).rank in taken else s for s in tour.kinds]
