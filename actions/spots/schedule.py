"""When a tour starts, how long it takes and by when it must be over."""

import math
from datetime import datetime

from actions.commands import Edit, Length
from actions.reply import Reply
from actions.spots.following import is_under_way
from actions.state.sights import Itinerary
from actions.trip.deadlines import MARGINS, margin_for
from actions.trip.editing import LENGTH_STEP
from actions.trip.times import coming, is_only_day, moment_in_words, split_shift
from engine.base.clock import after, in_zone, seconds_between
from engine.language.times import Part, When
from engine.operations.tours import LONGEST_MINUTES, SHORTEST_MINUTES, USUAL_MINUTES

DAY_MINUTES = 420
_MORNING_HOURS = (9, 10, 11, 12)
_PART_ENDS: dict[Part, int] = {"morning": 12, "afternoon": 18, "evening": 22, "night": 23}
_DAY_STARTS, _DAY_ENDS, _DAWN = 10, 20, 6  # hours
_OF_HOURS = {"depart", "arrive", "lengths", "longer", "shorter", "later", "earlier"}
_SMALL_HOURS, _DAY_HOURS = range(3, 7), range(8, 17)
_LEAST_VAGUE_MINUTES = 90
_PUT_BACK_S = 3600  # an end that is later by more is only a limit
_TO_THE_AIRPORT_MINUTES = 60
_SETTING_OUT_MINUTES = 5  # a tour for now starts at the next full five minutes


def edit_schedule(reply: Reply, tour: Itinerary, edit: Edit, now: datetime, lasts: float | None) -> None:
    """`lasts` is the length of the last plan. What a time leaves unsaid is as it was."""
    has_amount, (edit, shift), early = bool(edit.lengths), split_shift(edit), 0.0
    start, back_by = (each and in_zone(each, now.tzinfo) for each in (tour.start, tour.back_by))
    planned = tour.starts and in_zone(tour.starts, now.tzinfo)
    keeps_hour = planned and edit.depart and is_only_day(edit.depart) and planned.hour in _DAY_HOURS
    last = start or (planned if keeps_hour and not edit.new else None)
    if edit.depart and (said := coming(reply, _by_day(edit.depart), now, last)):
        day = When(year=said.year, month=said.month, day=said.day)
        if back_by:  # "make it Monday"
            back_by += said.date() - (start or now).date()
        if edit.arrive and is_only_day(edit.depart):  # "tomorrow, back by nine"
            edit = edit.model_copy(update={"arrive": edit.arrive.joined(day) or edit.arrive})
        start = said
    elif shift < 0 and (edit.arrive or (back_by and not start)):  # "back ten minutes early"
        early = -shift
    elif shift < 0 and has_amount and not start:  # it can only be over sooner
        length = seconds_between(tour.starts, tour.ends) / 60 if tour.starts and tour.ends else USUAL_MINUTES
        tour.minutes = length + shift
    elif shift:
        if shift < 0 and not start:
            reply.cannot("time.no_earlier")
        start = after(start or now.replace(second=0, microsecond=0), 60 * shift)
    tour.is_begun &= not (edit.new or edit.given & {"depart", "earlier", "later"})
    if "no_limit" in edit.changes:
        back_by = None
    if edit.arrive:
        since = max(now, start or now)
        back_by = coming(reply, _after_start(_as_end(edit.arrive, since), start), since, None) or back_by
        if back_by and edit.arrive.half_unknown and back_by.hour in _SMALL_HOURS:  # which nobody means
            back_by = after(back_by, -12 * 3600)
        is_put_back = bool(
            back_by
            and tour.ends
            and (edit.having("via") or 0 < seconds_between(tour.ends, back_by) <= _PUT_BACK_S)
        )
        if edit.new or is_put_back or (edit.depart and not is_only_day(edit.depart)):  # hours to be filled
            tour.minutes = None
    tour.start, tour.back_by = start if start and start > now else None, back_by
    _edit_length(reply, tour, edit, lasts or USUAL_MINUTES, start or now)
    if back_by and edit.arrive and not start and back_by.date() > now.date() and back_by.hour >= _DAWN:
        latest = after(back_by, -60 * (tour.minutes or USUAL_MINUTES))
        tour.start = latest if tour.minutes else min(latest, back_by.replace(hour=_DAY_STARTS, minute=0))
    _keep_margin(tour, edit, int(early), now)
    room = minutes_left(tour, now)
    if back_by and room is not None and edit.new and not edit.arrive and room < (tour.minutes or 60):
        reply.say("tour.past_end", clock=reply.words.clock(back_by))
        tour.back_by = None
    elif (
        edit.given & _OF_HOURS
        and back_by
        and room is not None
        and tour.minutes
        and room < tour.minutes
        and room >= SHORTEST_MINUTES
    ):
        reply.cannot(
            "tour.cut_short",
            clock=reply.words.clock(after(back_by, -60 * tour.margin)),
            time=reply.words.minutes(room),
        )


def _keep_margin(tour: Itinerary, edit: Edit, early: int, now: datetime) -> None:
    """It holds for a later deadline too. One that was not asked for leaves most of the time to the tour."""
    kept, tour.margin = tour.margin, 0
    usual, room = margin_for(edit), minutes_left(tour, now) or math.inf
    is_flying = usual == MARGINS["flight"]
    usual = int(min(usual + _TO_THE_AIRPORT_MINUTES * is_flying, room * (0.6 if is_flying else 0.15)))
    tour.margin = int(max(min(early or usual or kept, room - SHORTEST_MINUTES), 0))


def drop_passed_end(reply: Reply, tour: Itinerary, now: datetime) -> Itinerary:
    """Without a time to be back by that leaves no room for a tour."""
    room = minutes_left(tour, now)
    if not tour.back_by or room is None or room >= SHORTEST_MINUTES or is_under_way(tour, now):
        return tour
    reply.cannot("tour.no_time_left", time=moment_in_words(reply, in_zone(tour.back_by, now.tzinfo), now))
    return tour.model_copy(update={"back_by": None})


def minutes_left(tour: Itinerary, now: datetime) -> float | None:
    is_later = tour.start and tour.start > now
    start = tour.start if tour.start and is_later else after(now, 60 * _SETTING_OUT_MINUTES)
    return seconds_between(start, tour.over_by) // 60 if tour.over_by else None


def _by_day(start: When) -> When:
    """Nobody sets out to see the sights at ten at night without saying so."""
    if start.part == "night" and start.hour is None:
        return start.model_copy(update={"part": "evening"})
    is_morning = start.half_unknown and not start.part and start.hour in _MORNING_HOURS
    return start.model_copy(update={"half_unknown": False}) if is_morning else start


def _as_end(arrive: When, start: datetime) -> When:
    """ "Until the evening" is until it begins, and "this afternoon", once it has begun, until it is over."""
    if not arrive.part or arrive.has_clock:
        return arrive
    has_begun = arrive.part == "morning" or start.hour + 1 >= arrive.hours()[0]
    return arrive.model_copy(update={"part": None, "hour": _PART_ENDS[arrive.part]}) if has_begun else arrive


def _after_start(arrive: When, start: datetime | None) -> When:
    """The time is looked for from the start on, but its "tomorrow" was said today."""
    is_relative = arrive.days_ahead is not None or arrive.weeks_ahead is not None
    return (
        arrive.model_copy(update={"days_ahead": None, "weeks_ahead": None})
        if start and is_relative
        else arrive
    )


def minutes_of(length: Length, present: float) -> float:
    """A small number without a unit is of hours."""
    minutes = length.amount * (60 if not length.unit and length.amount * 60 <= LONGEST_MINUTES else 1)
    return {"more": present + minutes, "less": present - minutes}.get(length.role or "", minutes)


def _minutes_until(hour: int, start: datetime) -> float:
    return max(5 * ((60 * (hour - start.hour) - start.minute) // 5), _LEAST_VAGUE_MINUTES)


def _edit_length(reply: Reply, tour: Itinerary, edit: Edit, present: float, start: datetime) -> None:
    changes, part = edit.changes, edit.depart.part if edit.depart and not edit.depart.has_clock else None
    if length := next((each for each in reversed(edit.lengths) if each.unit != "km"), None):
        tour.minutes = minutes_of(length, present)
        is_due = length.role == "target" and edit.new and (edit.loop or margin_for(edit))
        if (length.role == "limit" or is_due) and tour.minutes > 2 * SHORTEST_MINUTES:
            tour.minutes -= _SETTING_OUT_MINUTES * (not tour.start)  # the time that one has runs from now
            tour.minutes -= 0 if tour.back_by else min(margin_for(edit), MARGINS["train"])
    elif ("shorter" in changes or "longer" in changes) and "fewer_stops" not in changes:
        tour.minutes = 5 * round(present * (1 + LENGTH_STEP * (1 if "longer" in changes else -1)) / 5)
    elif "whole_day" in changes:
        tour.minutes = None if tour.back_by else min(DAY_MINUTES, _minutes_until(_DAY_ENDS, start))
    elif part and not tour.back_by and (edit.new or not tour.minutes):
        tour.minutes = _minutes_until(_PART_ENDS[part], start if tour.start else after(start, 300))
    if tour.minutes is not None and not SHORTEST_MINUTES <= tour.minutes <= LONGEST_MINUTES:
        tour.minutes, spell = min(max(tour.minutes, SHORTEST_MINUTES), LONGEST_MINUTES), reply.words.minutes
        reply.cannot(
            "tour.length",
            shortest=spell(SHORTEST_MINUTES),
            longest=spell(LONGEST_MINUTES),
            time=spell(tour.minutes),
        )
