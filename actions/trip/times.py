"""When a trip leaves and arrives: how an edit sets that, and how the reply says it."""

from collections.abc import Sequence
from datetime import datetime

from actions.commands import Edit, SetTrip
from actions.reply import Reply
from actions.state.draft import Draft
from actions.trip.deadlines import SOON_MINUTES, margin_for, stays_on, tell_time_in_hand
from actions.trip.lengths import set_length
from actions.trip.locating import is_at
from engine.base.clock import after, in_zone, seconds_between
from engine.language.times import GRACE, When
from engine.language.wording import whole_minutes
from engine.operations.routes import ClosedError, Notice, Route, TooLateError
from engine.operations.sentences import has_cue

LONGEST_FILLED_MINUTES = 240  # "back by nine", said in the morning, is no wish to walk all day
_ABOUT_THEN_MINUTES, _STROLL_MINUTES = 60, 40
_WAKING_HOURS = range(5, 22)
SHIFT_MINUTES = 30  # what "earlier" and "later" come to without a timetable


def edit_times(reply: Reply, draft: Draft, edit: Edit, now: datetime, *, was_planned: bool) -> None:
    """Call this after the places and lengths are edited. What a time leaves unsaid is as it was."""
    is_back = "reverse" in edit.changes and draft.is_way_back
    is_next = "onward" in edit.changes or (has_cue(edit.said, "afterwards") and not edit.having("via"))
    draft.is_for_later = not edit.depart and (
        draft.is_for_later or is_back or (is_next and bool(edit.subject))
    )
    hour = now.replace(minute=now.minute // 5 * 5) if was_planned and now.hour in _WAKING_HOURS else None
    _set_times(reply, draft, edit, now, hour if edit.depart and is_only_day(edit.depart) else None)
    if edit.arrive or "earlier" in edit.changes or not draft.arrive:
        draft.margin = margin_for(edit) if draft.arrive else 0


def _set_times(reply: Reply, draft: Draft, edit: Edit, now: datetime, hour: datetime | None) -> None:
    """`hour` is that of a trip that left now, which it keeps on another day."""
    depart, arrive = (each and in_zone(each, now.tzinfo) for each in (draft.depart, draft.arrive))
    edit = edit if draft.loop else _with_one_clock(edit)
    said = edit.depart or edit.arrive
    if depart and said and edit.given & {"reverse", "onward"} and said.is_time_of_day:
        moment = said.resolve(depart)  # "and back at 5" is after the way there
        draft.depart, draft.arrive = (moment, None) if edit.depart else (None, moment)
        if not (edit.depart and edit.arrive):
            return
    if edit.depart and arrive and not edit.arrive and is_only_day(edit.depart):  # "make it Monday"
        arrive = coming(reply, edit.depart, now, arrive) or arrive
        depart = depart and coming(reply, edit.depart, now, depart)
    elif edit.depart and (leaves := coming(reply, edit.depart, now, depart or arrive or hour)):
        depart = leaves
        # A time to leave replaces one to arrive by, unless the two frame an outing, or it is a "what if".
        has_errands = bool(draft.via or edit.wishes) and edit.depart.in_minutes == 0
        if not (draft.loop or draft.depart or edit.is_asked or has_errands) or (
            arrive and seconds_between(depart, arrive) <= 0
        ):
            arrive = None
        elif arrive and has_errands and edit.wishes and not (draft.via or draft.loop):  # "a stroll first?"
            _fill(reply, draft, min(seconds_between(depart, arrive) / 60 - draft.margin, _STROLL_MINUTES))
    if edit.arrive:
        if edit.depart and depart and is_only_day(edit.depart):  # "tomorrow, to be there by nine"
            when = edit.arrive.joined(When(year=depart.year, month=depart.month, day=depart.day))
            depart, arrive = None, coming(reply, when or edit.arrive, now, arrive)
        elif edit.depart and depart:
            arrive = coming(reply, edit.arrive, depart, None)
            depart = None if arrive and seconds_between(depart, arrive) <= 0 else depart
        else:
            arrive = coming(reply, edit.arrive, now, arrive or depart) or arrive
            if depart and arrive and not _frames_outing(draft, depart, arrive):
                depart = None
        if arrive and draft.loop and not (draft.via or edit.lengths):
            _fill(reply, draft, seconds_between(depart or now, arrive) / 60)
    if edit.depart and depart and not arrive and seconds_between(now, depart) < 60:
        depart = None  # so that it goes on meaning now
    draft.depart, draft.arrive = depart, arrive


def on_the_same_day(edit: Edit, draft: Draft, before: Draft, now: datetime) -> Edit:
    """A trip that is told anew, from the same start at about the same hour, is the same day's."""
    name, last = "depart" if edit.depart else "arrive", before.depart or before.arrive
    said: When | None = getattr(edit, name)
    if not (said and last and said.is_time_of_day and draft.origin and is_at(draft.origin, before.origin)):
        return edit
    moment = said.resolve(now, before=last)
    is_near = abs(seconds_between(moment, last)) <= 60 * _ABOUT_THEN_MINUTES
    return (
        edit.model_copy(update={name: When.at(moment)})
        if is_near and not (draft.depart or draft.arrive)
        else edit
    )


def _with_one_clock(edit: Edit) -> Edit:
    """In "tonight, to be there by six", the evening is that of the six."""
    depart, arrive = edit.depart, edit.arrive
    if not (depart and arrive and depart.has_clock != arrive.has_clock and (both := depart.joined(arrive))):
        return edit
    return edit.model_copy(
        update={"depart": both if depart.has_clock else None, "arrive": both if arrive.has_clock else None}
    )


def split_shift(edit: Edit) -> tuple[Edit, float]:
    """The minutes of "20 minutes earlier", below zero for earlier, and the edit without that length."""
    sign = ("later" in edit.changes) - ("earlier" in edit.changes)
    amounts = [each for each in edit.lengths if each.unit != "km" and each.role not in ("limit", "target")]
    if not (sign and amounts):
        return edit, sign * SHIFT_MINUTES * (not (edit.depart or edit.arrive))
    rest = tuple(each for each in edit.lengths if each != amounts[-1])
    return edit.model_copy(update={"lengths": rest}), sign * min(amounts[-1].amount, 24 * 60)


def shift_times(
    reply: Reply, draft: Draft, now: datetime, minutes: float, appointment: datetime | None
) -> None:
    """A trip without a time of its own can only be early for an `appointment` that was spoken of."""
    seconds = 60 * minutes
    if (
        minutes < 0
        and appointment
        and appointment > now
        and not draft.arrive
        and draft.depart in (None, appointment)
    ):
        draft.depart, draft.arrive = None, appointment
    if minutes < 0 and seconds_between(now, in_zone(draft.depart or draft.arrive or now, now.tzinfo)) <= 0:
        reply.cannot("time.no_earlier")
        return
    draft.depart = draft.depart or (None if draft.arrive else now.replace(second=0, microsecond=0))
    draft.depart, draft.arrive = (
        each and after(in_zone(each, now.tzinfo), seconds) for each in (draft.depart, draft.arrive)
    )
    if draft.depart and seconds_between(now, draft.depart) <= 0:
        draft.depart = None


def drop_past_times(reply: Reply, draft: Draft, now: datetime) -> None:
    """A trip that was planned earlier, or opened from an old link, leaves now."""
    for name, grace_s in (("depart", GRACE.total_seconds()), ("arrive", 0)):
        moment = getattr(draft, name) and in_zone(getattr(draft, name), now.tzinfo)
        if moment and (past_s := seconds_between(moment, now)) > 0:
            setattr(draft, name, None)
            if past_s > grace_s:
                reply.cannot("time.passed", time=moment_in_words(reply, moment, now))


def tell_times(reply: Reply, draft: Draft, route: Route, notices: Sequence[Notice], now: datetime) -> None:
    """The day is named unless the route leaves now. One that is late has its times in a notice."""
    if late := [notice.text for notice in notices if notice.kind == "late"]:
        reply.not_honoured += late
        return
    is_untimed = draft.is_for_later and not (draft.depart or draft.arrive or route.has_ride)
    if is_untimed or stays_on(draft, route):  # `tell_stays` has the true times
        return
    leaves_now = abs(seconds_between(now, route.depart)) < 60 and not route.has_ride
    arrive = moment_in_words(reply, told_arrival(route), now, beside=route.depart)
    key = "time.now" if leaves_now else "time.leave"
    leave = moment_in_words(reply, route.depart, now)
    reply.say(key if draft.destination else f"{key}_loop", leave=leave, arrive=arrive)
    spare_s = seconds_between(now, route.depart)
    if draft.arrive and not (draft.depart or route.legs) and 60 <= spare_s <= 60 * SOON_MINUTES:
        reply.say("time.to_spare", time=reply.words.minutes(spare_s // 60))


def tell_stays(reply: Reply, draft: Draft, route: Route, now: datetime) -> None:
    """A route's own times have no stays."""
    words, minutes = reply.words, stays_on(draft, route)
    arrives = after(told_arrival(route), 60 * minutes)
    if minutes:
        is_later = seconds_between(now, route.depart) >= 60
        reply.say(
            "time.leave_with_stays" if is_later else "time.arrive_after_stays",
            time=words.minutes(minutes),
            places=words.list([words.place(stop) for stop in draft.via if stop in dict(draft.stays)]),
            leave=moment_in_words(reply, route.depart, now),
            moment=moment_in_words(reply, arrives, now, beside=route.depart if is_later else None),
        )
        if draft.arrive and not is_later:
            reply.lines[-1] = words.sentences([words("time.go_now"), reply.lines[-1]])
    tell_time_in_hand(reply, draft, route, arrives, now)


def tell_time_notices(reply: Reply, draft: Draft, notices: Sequence[Notice]) -> None:
    reply.lines += [notice.text for notice in notices]
    if draft.destination and not draft.words and any(notice.kind == "after_dark" for notice in notices):
        reply.button(reply.words("dark.button_quickest"), SetTrip(values={"prefer_lit": False}))


def closed(reply: Reply, error: ClosedError, now: datetime) -> SetTrip | None:
    """Gives the change that would make the trip work, if one is known."""
    reply.say("shut.no_way")
    if not error.opens:
        return None
    change = SetTrip(values={"depart": error.opens.isoformat(), "arrive": None})
    reply.button(reply.words("shut.button_then", time=moment_in_words(reply, error.opens, now)), change)
    return change


def told_arrival(route: Route) -> datetime:
    """The time to leave plus the minutes, as they are said, so that they add up. A ride's times stand."""
    if route.has_ride:
        return route.arrive
    return after(route.depart.replace(second=0), 60 * whole_minutes(route.minutes))


def too_late(reply: Reply, draft: Draft, error: TooLateError, now: datetime) -> SetTrip:
    """Gives the change that would make the trip work."""
    assert draft.arrive
    words, change = reply.words, SetTrip(values={"arrive": None})
    wanted = words.clock(in_zone(draft.arrive, now.tzinfo))
    soonest = moment_in_words(reply, error.soonest, now)
    reply.lines += [notice.text for notice in error.notices]
    reply.say("time.too_tight", wanted=wanted, time=words.minutes(error.minutes), arrive=soonest)
    reply.button(words("time.button_anyway"), change)
    reply.button(words("time.button_in_time", wanted=wanted), SetTrip(values={"depart": None}))
    return change


def moment_in_words(reply: Reply, moment: datetime, now: datetime, *, beside: datetime | None = None) -> str:
    return reply.words.moment(moment, now.date(), with_day=not beside or beside.date() != moment.date())


def is_only_day(when: When) -> bool:
    return when.in_minutes is None and when.hour is None and when.part is None


def _frames_outing(draft: Draft, depart: datetime, arrive: datetime) -> bool:
    """Whether a new time to arrive by goes with the time to leave that was given before."""
    return bool(draft.loop or draft.arrive) and 0 < seconds_between(depart, arrive) <= 12 * 3600


def coming(reply: Reply, when: When, now: datetime, before: datetime | None) -> datetime | None:
    """None, with a word on why, for a time that has passed or a day that does not exist."""
    now = now.replace(second=0, microsecond=0)
    if when.day and not when.date(now.date()):
        reply.cannot("time.no_such_day")
        return None
    moment = when.resolve(now, before=before)
    if seconds_between(moment, now) > GRACE.total_seconds():
        reply.cannot("time.passed", time=moment_in_words(reply, moment, now))
        return None
    return moment


def _fill(reply: Reply, draft: Draft, minutes: float) -> None:
    """A walk with no length of its own takes the time that there is."""
    if not draft.has_length and 1 <= minutes <= LONGEST_FILLED_MINUTES:
        set_length(reply, draft, "minutes", int(minutes))
