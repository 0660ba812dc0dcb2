"""Suggestions and a tour while they are being talked about. Spots go by id, which outlives a rebuild."""

from collections.abc import Collection
from datetime import datetime
from typing import Self

from pydantic import BaseModel

from engine.base.clock import after
from engine.base.geo import Place
from engine.operations.tour_stops import KindStop, Meal, Order, TimedStop

MEALS: tuple[Meal, ...] = ("lunch", "dinner")


class Wishes(BaseModel):
    """What the spots should be, and the conditions that they must meet or lack."""

    want: list[str] = []
    avoid: list[str] = []
    filters: list[str] = []
    without: list[str] = []


class Outing(Wishes):
    """What the user has seen, and the last suggestions."""

    visited: list[str] = []  # oldest first
    seen_before: list[str] = []  # left out, but not where the user is coming from
    offered: list[str] = []
    passed: list[str] = []  # offered before "something else"
    refused: list[str] = []
    like: str | None = None
    top: bool = False  # the must-sees, rather than what is next
    count: int | None = None
    time: datetime | None = None  # None for now
    within: float | None = None  # minutes
    is_around: bool = False  # the origin was named as what they should be near
    furthest: float | None = None  # the minutes to the furthest of those offered
    origin: Place | None = None
    goal: Place | None = None  # of the conversation's trip, when spots were last suggested


class Itinerary(Wishes):
    """`stops` are the last plan's. A change keeps those that it can, unless it calls for others.

    `ids` are those of the stops' cards and `stays` their minutes, and `meal_names` say which meal each of
    `meals` is. A place stays in `must`, and a meal in `kinds`, also while it is left out.
    """

    origin: Place | None = None
    has_own_start: bool = False
    end: Place | None = None
    loop: bool = False
    minutes: float | None = None
    max_km: float | None = None
    km: float = 0  # of the last plan
    start: datetime | None = None  # None for now
    back_by: datetime | None = None
    margin: int = 0  # minutes to have in hand before `back_by`, for a train or the like
    lasts: float | None = None  # the minutes that the last plan had
    starts: datetime | None = None  # with `ends`, of the last plan
    ends: datetime | None = None
    is_begun: bool = False
    must: list[Place] = []
    timed: list[TimedStop] = []
    kinds: list[KindStop] = []
    order: Order = ()
    meal: bool = False  # whether one was asked for
    diet: list[str] = []
    no_food: list[str] = []
    no_meals: list[Meal] = []
    unwanted: list[str] = []
    stops: list[Place] = []
    ids: list[str | None] = []
    stays: list[int] = []
    meals: list[Place] = []
    meal_names: list[Meal] = []
    most_stops: int | None = None
    stay_minutes: float | None = None  # at each sight
    trail: str | None = None  # the id of the operator's, that it follows

    @property
    def last_place(self) -> Place | None:
        """Where it ends: at its start, at an end of its own, or at its last stop."""
        return self.origin if self.loop else self.end or next(reversed(self.stops), None)

    @property
    def over_by(self) -> datetime | None:
        return self.back_by and after(self.back_by, -60 * self.margin)

    @property
    def meals_to_skip(self) -> list[Meal]:
        """While its stops are settled, it gets no further meal unasked."""
        is_settled = self.stops and self.most_stops and not self.meal
        had = {*self.meal_names, *(kind.meal for kind in self.kinds)}
        return [meal for meal in MEALS if meal in self.no_meals or (is_settled and meal not in had)]

    def stay_at(self, stop: Place) -> int | None:
        return dict(zip(self.stops, self.stays, strict=False)).get(stop)

    def unplanned(self) -> Self:
        """With all that was asked, and none of what was chosen."""
        kinds = [kind.model_copy(update={"at": None, "meal": None}) for kind in self.kinds if kind.what]
        return self.model_copy(
            update={"stops": [], "most_stops": None, "kinds": kinds, "meals": [], "meal_names": []}
        )

    def leave_out(self, stops: Collection[Place]) -> None:
        self.ids = [id for id, stop in zip(self.ids, self.stops, strict=False) if stop not in stops]
        self.stays = [stay for stay, stop in zip(self.stays, self.stops, strict=False) if stop not in stops]
        self.stops = [each for each in self.stops if each not in stops]
        self.must = [each for each in self.must if all(each.metres_to(stop) > 1 for stop in stops)]
        self.timed = [each for each in self.timed if each.at in self.must]
        self.kinds = [each for each in self.kinds if each.at not in stops]
