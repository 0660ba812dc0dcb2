"""What is asked of a tour, and its limits."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from engine.base.geo import Place
from engine.language.codes import Language
from engine.osm.hours import Hours
from engine.routing.route import Route
from engine.routing.trip import Trip
from engine.spots.slots import Slot
from engine.spots.suggestions import (
    Visitor,
    estimated_metres,
)

SHORTEST_MINUTES, LONGEST_MINUTES = 15, 720
MOST_STOPS = 14
_WISH_DETOUR = 1.12  # the time kept for a route to follow the wishes
_PAUSES = 1.1  # the time of a leg against that of its length, for crossings and the like


class OwnStop(NamedTuple):
    """A stop that is no spot. One that was not `asked` for gives way to those that were, without a word."""

    stay: float
    hours: Hours
    asked: bool = True


@dataclass(frozen=True, kw_only=True)
class Outing:
    """The tour ends at its last stop unless it has an `end`."""

    visitor: Visitor
    origin: Place
    minutes: float
    end: Place | None = None
    must: Sequence[Place] = ()  # stops that the user has asked for
    keep: Sequence[Place] = ()  # stops of an earlier tour, which stay if they can
    own: Mapping[Place, OwnStop] = field(default_factory=dict)  # of those in `must`
    slots: Mapping[Place, Slot] = field(default_factory=dict)  # likewise
    of_kinds: Collection[Place] = ()  # likewise; they give way to those that were named
    stay: float | None = None  # at each spot, in place of its usual minutes
    haste: float = 1  # the share of its usual length that a visit takes
    order: Sequence[Place] = ()  # all the stops of that tour
    pairs: Sequence[tuple[Place, Place]] = ()  # of stops, the first of which was asked to come first
    keeps_order: bool = False  # a stop is rather left out than made out of turn
    most_stops: int | None = None
    most_m: float = np.inf  # over all legs, but for rides
    journey: Callable[[Trip], Route | None] | None = None  # the way by transit, for a rider
    language: Language = "en"

    @property
    def detour(self) -> float:
        """The time kept for a leg, against that of the plain route."""
        travel = self.visitor.travel
        return _WISH_DETOUR if travel.want or travel.avoid else 1

    @property
    def most_travel(self) -> float:
        """A little more than the minutes that the distance allows. The routes then tell what it comes to."""
        if self.journey:
            return np.inf
        return _PAUSES * self.detour * self.most_m / estimated_metres(1, self.visitor.travel)
