"""What a traveller asks for, and why it may be refused."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from engine.base.clock import Moment
from engine.base.errors import WaywordError
from engine.base.geo import Place
from engine.base.notices import Notice

Mode = Literal["walk", "wheelchair", "bike", "car", "transit"]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]

MAX_VIA = 20
MAX_WORDS = 10
MAX_ALTERNATIVES = 3
MAX_TRIP_KM = 500  # as the crow flies, from each place to the next


class TripOptions(BaseModel):
    """All of a trip but its places.

    `stress` weighs a word of `want` or `avoid` against the others, which weigh 1. A loop length
    together with a destination asks for a stroll that fills that length.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="forbid")

    want: tuple[Word, ...] = Field(default=(), max_length=MAX_WORDS)
    avoid: tuple[Word, ...] = Field(default=(), max_length=MAX_WORDS)
    stress: dict[Word, Annotated[float, Field(ge=0.1, le=10)]] = Field(default_factory=dict)
    mode: Mode = "walk"
    step_free: bool = False
    pace_kmh: float | None = Field(default=None, ge=0.5, le=60)
    max_minutes: float | None = Field(default=None, gt=0)
    max_km: float | None = Field(default=None, gt=0)
    loop_minutes: float | None = Field(default=None, gt=0, le=720)
    loop_km: float | None = Field(default=None, gt=0, le=200)
    last_stop_late: bool = False  # a loop or stroll fills its length before its last stop, and not after
    avoid_pushing: bool = False  # by bike: go a long way round what is only open on foot
    avoid_reported: bool = False  # for transit: go round what riders report, confirmed or not
    prefer_lit: bool = True  # after dark, on foot, where that costs little
    rides: tuple[Word, ...] = Field(
        default=(), max_length=MAX_WORDS
    )  # for transit: only these vehicles and lines
    avoid_rides: tuple[Word, ...] = Field(default=(), max_length=MAX_WORDS)
    run: Literal["first", "last", "earlier", "later"] | None = None  # for transit: in place of the next
    depart: Moment | None = None  # with neither time, it leaves now
    arrive: Moment | None = None  # at the latest

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.pace_kmh and self.mode == "car":
            raise ValueError("pace_kmh is for walk, wheelchair and bike; a car's speed comes from the roads")
        if self.loop_minutes and self.loop_km:
            raise ValueError("give loop_minutes or loop_km, not both")
        return self

    @property
    def needs_level(self) -> bool:
        """Whether steps bar the way."""
        return self.mode == "wheelchair" or self.step_free

    def leaving(self, time: datetime) -> Self:
        return self.model_copy(update={"depart": time, "arrive": None})


class Trip(TripOptions):
    """No destination means a loop. An avoided place that bears a street's name avoids that street."""

    origin: Place
    destination: Place | None = None
    via: tuple[Place, ...] = Field(default=(), max_length=MAX_VIA)
    # Those that were given as places, and the words to avoid that turned out to name one.
    avoid_places: tuple[Place, ...] = Field(default=(), max_length=2 * MAX_WORDS)


class TripError(WaywordError):
    """A trip cannot be made. `notices` are what led to that, such as why a journey became a walk."""

    notices: tuple[Notice, ...] = ()

    def __str__(self) -> str:
        return " ".join([*(notice.text for notice in self.notices), super().__str__()])

    def details(self) -> dict[str, object]:
        return {"notices": [notice._asdict() for notice in self.notices]} if self.notices else {}


class NoRouteError(TripError):
    """No way that the mode may use joins the trip's places."""

    code = "no_route"


class ClosedError(NoRouteError):
    """There is a way at other times. The one that is blocked `opens` then, if that is known."""

    def __init__(self, opens: datetime | None) -> None:
        super().__init__("The map shows no other way at that time. Try another time.")
        self.opens = opens

    def details(self) -> dict[str, object]:
        return super().details() | {"opens": self.opens and self.opens.isoformat()}


class FarFromStreetError(NoRouteError):
    def __init__(self, place: Place, mode: Mode, within_m: float) -> None:
        super().__init__(
            f"No street for mode {mode} is within {within_m:.0f} m of {place.label}. "
            "Choose a point inside the city's map, latitude first."
        )
        self.place, self.within_m = place, within_m


class TooLongError(TripError):
    """`minutes` and `km` are limits that would work, rounded up."""

    code = "too_long"

    def __init__(self, minutes: int, km: float) -> None:
        super().__init__(
            f"The shortest route needs {minutes} min and {km:g} km, which is over the limit. Raise the limit."
        )
        self.minutes, self.km = minutes, km


class TooLateError(TooLongError):
    """The limit is the gap between `depart` and `arrive`."""

    def __init__(self, minutes: int, km: float, soonest: datetime) -> None:
        super().__init__(minutes, km)
        self.soonest = soonest
        self.args = (
            f"The quickest route needs {minutes} min and arrives at {soonest:%Y-%m-%d %H:%M}, "
            "which is too late. Leave earlier, or give only one of depart and arrive.",
        )
