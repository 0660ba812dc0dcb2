"""A time as people give it, which is seldom whole: "Monday at 8", "tonight", "in an hour"."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Part = Literal["morning", "afternoon", "evening", "night"]
Sun = Literal["sunrise", "sunset", "dusk"]

_USUAL_HOUR: dict[Part | None, int] = {"morning": 9, "afternoon": 14, "evening": 19, "night": 21, None: 10}
_LAST_HOUR: dict[Part | None, int] = {"morning": 11, "afternoon": 17, "evening": 23, "night": 23, None: 23}
_FIRST_WAKING_HOUR = 7  # "tomorrow at 8" is in the morning, and "tomorrow at 3" is not
GRACE = timedelta(minutes=10)  # "at 14:00", said at 14:03, is no wish to wait a day
_DAY_FIELDS = {"days_ahead", "weeks_ahead", "weekday", "day"}
_Day = date  # within `When`, that name is a method's


class When(BaseModel):
    """Only what was said is set."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    in_minutes: float | None = Field(default=None, ge=0, le=525_600)  # 0 is "now"
    days_ahead: int | None = Field(default=None, ge=-366, le=366)  # 0 is "today"
    weeks_ahead: int | None = Field(default=None, ge=-52, le=52)  # in weeks that begin on Monday
    weekday: int | None = Field(default=None, ge=0, le=6)  # 0 is Monday; the first from `days_ahead` on
    year: int | None = Field(default=None, ge=1971, le=2999)
    month: int | None = Field(default=None, ge=1, le=12)
    day: int | None = Field(default=None, ge=1, le=31)
    part: Part | None = None
    hour: int | None = Field(default=None, ge=0, le=23)
    minute: int = Field(default=0, ge=0, le=59)
    half_unknown: bool = False  # "at 5" may be 05:00 or 17:00
    sun: Sun | None = None  # which a city turns into an hour

    @classmethod
    def at(cls, moment: datetime) -> "When":
        return cls(
            year=moment.year, month=moment.month, day=moment.day, hour=moment.hour, minute=moment.minute
        )

    def said(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)

    @property
    def has_clock(self) -> bool:
        return self.hour is not None or self.in_minutes is not None

    @property
    def is_time_of_day(self) -> bool:
        return self.in_minutes is None and self.said().keys().isdisjoint(_DAY_FIELDS)

    def day_alone(self) -> "When":
        return When(**self.model_dump(include=_DAY_FIELDS | {"month", "year"}))

    def joined(self, other: "When") -> "When | None":
        """Both as one time, or None if they are two: "Monday" and "Tuesday", or "now" and "at 8"."""
        mine, theirs = self.said(), other.said()
        if "in_minutes" in mine | theirs or any(mine[key] != theirs[key] for key in mine.keys() & theirs):
            return None
        if self.hour is not None and other.hour is not None:
            return None
        return When(**mine | theirs)

    def resolve(self, now: datetime, *, before: datetime | None = None) -> datetime:
        """The next such time. `before`, a time that this one corrects, gives the day or hour left unsaid.

        It is in the past only if the day that was said has no such time left.
        """
        # Times of one zone compare by their wall clocks, which repeat and skip an hour. Timestamps do not.
        if self.in_minutes is not None:
            return datetime.fromtimestamp(now.timestamp() + 60 * self.in_minutes, now.tzinfo)
        today, before = now.date(), before and before.astimezone(now.tzinfo)
        said = self.date(today)
        day = said or (before.date() if before and before.date() > today else None)
        if day is None:
            days = [today + timedelta(ahead) for ahead in (-1, 0, 1)]
        elif self.said().keys() & _DAY_FIELDS == {"weekday"}:
            days = [day, day + timedelta(7)]
        else:  # "tonight at 1", said after midnight, is of yesterday's night
            days = [day - timedelta(1), day] if day == today and self.part == "night" else [day]
        moments = [moment for each in days for moment in self._on(each, now, before, is_said=bool(said))]
        coming = [moment for moment in moments if moment >= now.timestamp() - GRACE.total_seconds()]
        if before and not said and self.half_unknown:  # "make it 8", of a trip at 19:00
            coming = sorted(coming, key=lambda moment: abs(moment - before.timestamp()))[:1]
        best = min(coming, default=max(moments))
        return datetime.fromtimestamp(best, now.tzinfo)

    def date(self, today: date) -> _Day | None:
        """The next such day, which may be today. None if no day was said, or none is like that."""
        if self.day is not None:
            for year in [self.year] if self.year else range(today.year, today.year + 9):
                for month in [self.month] if self.month else range(1, 13):
                    with suppress(ValueError):  # the month has no such day
                        if (found := date(year, month, self.day)) >= today or self.year:
                            return found
            return None
        if self.said().keys().isdisjoint(_DAY_FIELDS):
            return None
        if self.weeks_ahead is not None:
            within = 0 if self.weekday is None else self.weekday - today.weekday()
            return today + timedelta(7 * self.weeks_ahead + within)
        first = today + timedelta(self.days_ahead or 0)
        return first if self.weekday is None else first + timedelta((self.weekday - first.weekday()) % 7)

    def hours(self) -> list[int]:
        """What the hour may be, counted from the start of its day: "tonight at 1" is 25."""
        if self.hour is None:
            return [_USUAL_HOUR[self.part]]
        early = self.hour % 12
        if self.part is None or self.hour > 12:
            return [early, early + 12] if self.half_unknown and self.part is None else [self.hour]
        if self.part in ("evening", "night") and early < (5 if self.part == "night" else 3):
            return [early + 24]
        return [early if self.part == "morning" else early + 12]

    def _on(self, day: _Day, now: datetime, before: datetime | None, *, is_said: bool) -> list[float]:
        """The timestamps that this may mean on that day."""
        hours, minute, is_today = self.hours(), self.minute, day == now.date()
        if self.hour is None and self.part is None and before:
            hours, minute = [before.hour], before.minute
        elif len(hours) > 1 and is_said and not is_today:
            hours = [hours[hours[0] < _FIRST_WAKING_HOUR]]
        walls = [
            datetime.combine(day, time(), now.tzinfo) + timedelta(hours=h, minutes=minute) for h in hours
        ]
        # The second of a repeated hour counts too. An hour that is skipped becomes the one after it.
        stamps = [max(w.timestamp(), w.replace(fold=fold).timestamp()) for w in walls for fold in (0, 1)]
        is_open = now.hour <= _LAST_HOUR[self.part] or self.days_ahead == 0
        if self.hour is None and is_today and is_open and (self.part or self.weekday is None):
            return [max(stamps[0], now.timestamp())]  # "this afternoon", said at three
        return stamps
