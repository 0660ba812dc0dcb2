"""Whether the stops that a message names can be found on its line."""

from engine.transit.messages.events import Target
from engine.transit.timetable.catalogue import Catalogue

ONE_PLACE_M = 1000  # stops of one name that are further apart are two places, as in two towns


def placed(target: Target, catalogue: Catalogue) -> tuple[Target, bool]:
    """The target and True; or, where a stop is not on the line or may be two, the whole line and False."""
    if target.stop_id or not target.stop:
        return target, True
    lines = catalogue.lines_called(target.line, target.vehicle) if target.line else []
    served = catalogue.stops_on(lines)

    def is_found(name: str) -> bool:
        stops = [catalogue.stops[n] for n in catalogue.stops_called(name) if n in served or not served]
        spots = [stop.place for stop in stops]
        return bool(spots) and all(spots[0].metres_to(spot) <= ONE_PLACE_M for spot in spots)

    if all(is_found(name) for name in (target.stop, target.to_stop) if name):
        return target, True
    is_line = target.line or target.vehicle
    return target.model_copy(update={"stop": None, "to_stop": None}) if is_line else target, False
