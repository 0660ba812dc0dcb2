"""What an edit leaves of a tour's stops, and telling what else had to change."""

from actions.commands import Edit
from actions.spots.tastes import Tastes
from actions.state.sights import Itinerary
from actions.turn import Turn
from engine.base.clock import in_zone, seconds_between
from engine.base.geo import Place
from engine.operations.spots import names_spots

_TASTES = ("want", "avoid", "filters", "without")
_FRAME = ("origin", "end", "loop", "minutes", "back_by")
_SAME_PART_HOURS = 3
_SAME_AREA_M = 1500
_MORE_TIME_S = 900


def with_what_stays(turn: Turn, tour: Itinerary, before: Itinerary, edit: Edit, wished: Tastes) -> Itinerary:
    """Other tastes, modes, areas or hours call for other stops. Else only more time or distance adds any."""
    changed = {name for name in (*_TASTES, *_FRAME) if getattr(tour, name) != getattr(before, name)}
    is_far = bool(tour.origin and before.origin and tour.origin.metres_to(before.origin) > _SAME_AREA_M)
    may_go_further = bool(before.max_km and (tour.max_km is None or tour.max_km > before.max_km))
    tastes = changed.intersection(_TASTES) - _met_by_dropping(before, wished)
    if tastes and tour.stops and (edit.having("swap") or (edit.having("drop") and wished.want)):
        return tour.model_copy(update={"most_stops": len(before.stops)})  # they are of the new stop
    if tastes or edit.mode or is_far or _is_another_time_of_day(turn, tour, before):
        return tour.unplanned()
    if changed.intersection(_FRAME) and not (before.stops and tour.stops):
        return tour.unplanned()
    lacked = [stop for stop in tour.must if stop not in tour.stops]
    if may_go_further and lacked:  # which is what the room is for
        return tour.model_copy(update={"most_stops": len(tour.stops) + len(lacked)})
    has_room = may_go_further or _has_more_time(tour, before, changed)
    return tour.model_copy(update={"most_stops": None}) if has_room else tour


def _has_more_time(tour: Itinerary, before: Itinerary, changed: set[str]) -> bool:
    if tour.minutes:
        return "minutes" in changed and tour.minutes > (before.lasts or 0)
    is_later = tour.back_by and before.ends and seconds_between(before.ends, tour.back_by) >= _MORE_TIME_S
    return bool(is_later and changed & {"back_by", "minutes"})


def _is_another_time_of_day(turn: Turn, tour: Itinerary, before: Itinerary) -> bool:
    if not before.starts or tour.start == before.start:
        return False
    hours = [
        in_zone(each, turn.city.timezone).hour for each in (tour.start or turn.city.now(), before.starts)
    ]
    return abs(hours[0] - hours[1]) > _SAME_PART_HOURS


def _met_by_dropping(before: Itinerary, wished: Tastes) -> set[str]:
    """The settings whose change leaves the other stops as they are."""
    is_of_kinds = wished.avoid and all(map(names_spots, wished.avoid)) and not wished.lifted
    return {"avoid", *["want"] * (not wished.want)} if is_of_kinds and before.stops else set()


def unasked_changes(turn: Turn, before: Itinerary, asked: Itinerary, tour: Itinerary) -> list[str]:
    """Each stop that went or came unasked, unless the reply names it. `asked` is the edited tour."""
    words, told = turn.reply.words, "\n".join(turn.reply.not_honoured)

    def names(places: list[Place]) -> str:
        return words.list([name for place in places if (name := words.place(place)) not in told])

    is_afresh = not asked.stops and asked.most_stops is None
    held = [
        stop
        for stop in before.stops
        if stop in asked.stops or (is_afresh and not _is_refused(stop, before, asked))
    ]
    wanted = (*before.stops, *tour.must, *(kind.at for kind in tour.kinds if kind.what))
    gone, new = (
        [s for s in these if s not in those] for these, those in ((held, tour.stops), (tour.stops, wanted))
    )
    lines = [words("tour.afresh" if gone or new else "tour.same_stops")] if is_afresh and tour.stops else []
    lines += [words("tour.gone", places=names(gone))] * bool(names(gone))
    kept = [stop for stop in tour.stops if stop in asked.stops]
    is_moved = (asked.order, _turns(asked)) != (before.order, _turns(before))
    is_as_asked = kept == [stop for stop in asked.stops if stop in kept]
    lines += [words("tour.reordered")] * (not (is_as_asked or is_moved))
    return lines + [words("tour.new", places=names(new))] * bool(names(new) and not is_afresh)


def _turns(tour: Itinerary) -> object:
    """When stops were asked to come."""
    return {(each.share, each.time) for each in (*tour.timed, *tour.kinds)} - {(None, None)}


def _is_refused(stop: Place, before: Itinerary, asked: Itinerary) -> bool:
    return dict(zip(before.stops, before.ids, strict=False)).get(stop) in asked.unwanted
