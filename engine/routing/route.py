"""What planning gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from engine.base.arrays import Bools, Floats, Ints
from engine.base.geo import Place
from engine.base.notices import Notice as Notice
from engine.streets.hazards import HazardKind


@dataclass  # without slots, which orjson writes twice as fast, and a route has dozens
class Step:
    """One instruction. It starts at `Route.line[point]` and holds for `distance_m`."""

    text: str
    distance_m: int
    manoeuvre: str
    street: str | None
    point: int
    lat: float
    lon: float
    hazards: tuple[HazardKind, ...] = ()  # before the next step; the text names them too
    side: Literal["left", "right"] | None = None  # of the street, for the sun or shade that was asked for
    sign: str | None = None  # what the signs of a new street say, if the language calls it otherwise

    def moved(self, points: int) -> "Step":
        """For a line that has so many more points before it."""
        return replace(self, point=self.point + points)


class Hazard(NamedTuple):
    """It lies along `Route.line[first_point : last_point + 1]`. For a ford or a kerb that may be a point."""

    kind: HazardKind
    text: str  # the kind, in the traveller's language
    distance_m: int
    street: str | None
    first_point: int
    last_point: int
    lat: float
    lon: float

    def moved(self, points: int) -> "Hazard":
        """For a line that has so many more points before it."""
        return self._replace(first_point=self.first_point + points, last_point=self.last_point + points)


class StepFreeReport(NamedTuple):
    """How much of a step-free route the map vouches for. It shows no step on any of it."""

    confirmed_m: int
    unrecorded_m: int
    unrecorded_crossings: int  # crossings whose kerbs the map does not describe
    lifts: int


class Profile(NamedTuple):
    """The route's heights, at distances from its start."""

    along_m: Floats
    height_m: Floats


class Park(NamedTuple):
    name: str
    distance_m: int


@dataclass(slots=True)
class Facts:
    """What a route passes, by the map. None is not known; docs/routing.md says what each one counts."""

    park_m: int | None = None
    parks: Sequence[Park] = ()  # those with names, the longest first
    waterside_m: int | None = None
    lit_m: int | None = None
    unlit_m: int | None = None
    lighting_unrecorded_m: int | None = None
    cobbles_m: int | None = None
    unpaved_m: int | None = None
    surface_unrecorded_m: int | None = None
    cycle_track_m: int | None = None
    traffic_m: int | None = None
    tunnel_m: int | None = None
    stairs: int | None = None  # flights
    stair_steps: int | None = None  # of those flights whose steps the map counts
    stairs_uncounted: int | None = None
    lifts: int | None = None
    ferries: int | None = None
    ferry_m: int | None = None
    sun_m: int | None = None
    ascent_m: int | None = None
    descent_m: int | None = None
    steepest_percent: float | None = None


@dataclass(slots=True)
class Leg:
    """A walk or a ride of a journey, along `Route.line[first_point : last_point + 1]`."""

    mode: str
    origin: Place
    destination: Place
    depart: datetime
    arrive: datetime
    distance_m: float
    first_point: int = 0
    last_point: int = 0
    line: str | None = None
    colour: str | None = None
    headsign: str | None = None
    stops: int = 0
    delay_minutes: int = 0
    every_minutes: int | None = None  # where the timetable gives only a frequency
    due: datetime | None = None  # when the timetable has it leave
    platform: str | None = None
    stays_aboard: bool = False  # it is the vehicle of the ride before
    minutes: float = field(init=False)

    def __post_init__(self) -> None:
        self.distance_m = round(self.distance_m, 1)
        self.minutes = round((self.arrive.timestamp() - self.depart.timestamp()) / 60, 2)


@dataclass(slots=True)
class Route:
    """A way through the streets, in stretches: one for each edge of the street graph that it uses.

    Stretch `i` follows `edges[i]` for `stretch_m[i]`, along `line[first_point[i] : first_point[i + 1] + 1]`.
    """

    line: Floats  # (lon, lat) rows
    edges: Ints
    stretch_m: Floats
    first_point: Ints
    distance_m: float
    minutes: float
    scores: dict[str, float]  # each wanted or avoided word's mean score per metre
    fit: Floats | None  # how well each stretch meets all the wishes, 0 to 1
    steps: list[Step]
    depart: datetime = field(kw_only=True)  # in the city's zone
    arrive: datetime = field(kw_only=True)
    local_scores: dict[str, float] = field(
        default_factory=dict
    )  # the same, among the streets around the trip
    proven_best: bool = False
    step_free: StepFreeReport | None = None
    mode: str = "walk"  # of its stretches
    pushed: Bools | None = None  # of a ride by bike: whether each stretch is on foot
    unkerbed: Sequence[int] = ()  # the first stretch of each of its `unrecorded_crossings`
    hazards: list[Hazard] = field(default_factory=list)  # in order
    unavoided: list[Place] = field(default_factory=list)  # those of `avoid_places` that its line meets
    without_outline: list[Place] = field(default_factory=list)  # those that it may cross unseen
    legs: Sequence[Leg] = ()  # of a journey by transit, whose stretches are those of its walks
    wait_minutes: float = 0  # of a journey: from the time asked for until it sets out
    notices: Sequence[Notice] = ()  # of a journey
    facts: Facts = field(default_factory=Facts)
    profile: Profile | None = None

    @property
    def pushed_m(self) -> float:
        return 0 if self.pushed is None else float(self.stretch_m[self.pushed].sum())

    @property
    def has_ride(self) -> bool:
        return any(leg.line for leg in self.legs)


class Plan(NamedTuple):
    """`routes` are best first. `shortest` is the quickest way between the same places; a loop has none."""

    routes: list[Route]
    shortest: Route | None
    gaps_m: list[int]  # from each place of the trip, in order, to the route
    target_met: bool | None = None  # for a loop or stroll: whether it is within a tenth of its length
    notices: tuple[Notice, ...] = ()
