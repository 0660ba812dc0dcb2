"""Choosing paths that are open when they are passed, and saying what that changed."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from engine.base.notices import Notice
from engine.language.wording import Wording
from engine.routing.curfews import Bars, Breach, Curfews
from engine.routing.legs import totals
from engine.routing.planner import Choice
from engine.routing.search import Path
from engine.routing.timing import Timing
from engine.routing.trip import ClosedError, NoRouteError, TooLongError
from engine.streets.naming import name_in
from engine.streets.schedules import Bar

_LEAST_SPAN_S = 900
_NOTABLE_S, _NOTABLE_M = 30, 25
_MOST_NAMED = 2


class Passing(NamedTuple):
    """For one trip. `pace` multiplies the network's times."""

    curfews: Curfews
    timing: Timing
    pace: float
    words: Wording
    now: Callable[[], datetime]

    def choose(self, choose: Callable[[Bars], Choice]) -> tuple[Choice, Bars, list[Notice]]:
        """Few trips meet any hours, so it plans without them first, and again only if one is broken."""
        bars: Bars = frozenset()
        free = choice = choose(bars)
        blocked: list[Breach] = []
        while breaches := [each for paths in _all(choice) for each in self._breaches(paths, bars)]:
            blocked += self._breaches(choice.routes[0], bars)
            span_s = max(2 * totals(free.routes[0])[0], _LEAST_SPAN_S) * (-1 if self.timing.is_arrival else 1)
            bars |= self.curfews.lasting(self.timing.moment, span_s) | {each[:2] for each in breaches}
            try:
                choice = choose(bars)
            except NoRouteError:
                causes = blocked or breaches
                opens = [self.curfews.lifted(each) for each in causes]
                times = [time for time in opens if time]
                error = ClosedError(max(times) if len(times) == len(opens) else None)
                error.notices = tuple(self._told("closed", causes))
                raise error from None
            except TooLongError as too_long:
                too_long.notices = tuple(self._told("closed", blocked or breaches))
                raise
        return choice, bars, self._notices(free, choice, blocked) if blocked else []

    def _breaches(self, paths: Sequence[Path], bars: Bars) -> list[Breach]:
        """Those that the search did not know of."""
        if not self.curfews.meets_any(paths):
            return []
        depart, network = self.timing.span(totals(paths)[0])[0], self.curfews.network(bars)
        return [
            each for each in self.curfews.breaches(paths, depart, network, self.pace) if each[:2] not in bars
        ]

    def _notices(self, free: Choice, choice: Choice, blocked: list[Breach]) -> list[Notice]:
        words, extra_s = self.words, totals(choice.routes[0])[0] - totals(free.routes[0])[0]
        moved = [now - before for now, before in zip(choice.gaps_m, free.gaps_m, strict=True)]
        if max(moved) > _NOTABLE_M:
            kind = "closed_end" if max(moved[1:]) > _NOTABLE_M and choice.quickest else "closed_start"
            return self._told(kind, blocked, words(f"shut.{kind}"))
        if choice.target_met is None and extra_s >= _NOTABLE_S:  # a loop is as long as before
            return self._told(
                "closed_detour", blocked, words("shut.detour", time=words.minutes(extra_s / 60))
            )
        grounds = [each for each in blocked if self._is_named_ground(each)]
        return self._told("closed_detour", grounds, words("shut.round"))

    def _is_named_ground(self, breach: Breach) -> bool:
        schedule = self.curfews.schedules[breach.number]
        return schedule.kind == "area" and bool(schedule.names)

    def _told(self, kind: str, breaches: list[Breach], *then: str) -> list[Notice]:
        """An area stands for its gates and paths."""
        areas = [each for each in breaches if self.curfews.schedules[each.number].kind == "area"]
        causes: dict[str, Breach] = {}
        for each in areas or breaches:
            causes.setdefault(self._cause(each), each)
        said = [part for cause in list(causes)[:_MOST_NAMED] for part in (cause, *self._until(causes[cause]))]
        return [Notice(kind, self.words.sentences([*said, *then]))] if said else []

    def _cause(self, breach: Breach) -> str:
        kind, names, *_ = self.curfews.schedules[breach.number]
        key = kind if breach.bar == Bar.SHUT or kind == "oneway" else breach.bar.name.lower()
        name = name_in(names, self.words.language)
        return self.words(f"shut.{key}_named" if name else f"shut.{key}", name=name)

    def _until(self, breach: Breach) -> list[str]:
        kind = self.curfews.schedules[breach.number].kind
        if breach.bar != Bar.SHUT or kind in ("oneway", "turn") or not (opens := self.curfews.lifted(breach)):
            return []
        key = "shut.runs" if kind == "ferry" else "shut.opens"
        return [self.words(key, time=self.words.moment(opens, self.now().date()))]


def _all(choice: Choice) -> list[list[Path]]:
    is_other = choice.quickest and choice.quickest is not choice.routes[0]
    return [*choice.routes, choice.quickest] if choice.quickest and is_other else choice.routes
