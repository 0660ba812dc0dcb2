"""What riders agree on.

Each thing that a rider said is one disruption. It counts the riders who said that or more, so it is never
wider than what each of them said.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from engine.text.fold import fold
from engine.transit.messages.events import UNKNOWN_CAUSE, USUAL_DELAY_S, Disruption, Event, Report, Target
from engine.transit.messages.opinions import count_riders
from engine.transit.timetable.catalogue import Catalogue

RIDERS_TO_AGREE = 2
HORIZON_S = 3600  # how long after the last report a journey that heeds it keeps away
_ALONG_THE_LINE = ("SIGNIFICANT_DELAYS", "REDUCED_SERVICE")
_LINE_CODE = re.compile(r"[A-Z]{0,2}\d{1,4}[A-Z]?")


class Trouble(NamedTuple):
    """One effect on one part of the network. Unless it is `precise`, it may be on less than that part."""

    effect: str
    target: Target
    precise: bool

    @property
    def reach(self) -> tuple[str, str, str, str]:
        """Its line, vehicle, direction, and stop or stretch; "" where it is not confined to one."""
        target = self.target
        stops = "\n".join(sorted(fold(name) for name in (target.stop, target.to_stop) if name))
        return fold(target.line or ""), target.vehicle or "", fold(target.direction or ""), stops

    @property
    def id(self) -> str:
        return sha256(repr((self.effect, self.reach, self.precise)).encode()).hexdigest()[:12]


def troubles_in(event: Event, catalogue: Catalogue) -> Iterator[Trouble]:
    """In the city's own names, since any other name is a rider's words, which no one else is shown."""
    for target in event.targets:
        lines = catalogue.lines_called(target.line, target.vehicle) if target.line else []
        if target.line and not lines and not _LINE_CODE.fullmatch(target.line):
            continue
        served = catalogue.stops_on(lines)
        placed = target
        for fields in (("stop", "to_stop"), ("direction",)):
            named = [catalogue.stops_called(name) for field in fields if (name := getattr(target, field))]
            if not all(stops and (not served or served.intersection(stops)) for stops in named):
                placed = placed.model_copy(update=dict.fromkeys(fields))
        runs = lines if target.line else any(target.vehicle in (None, n.vehicle) for n in catalogue.lines)
        if placed.line or placed.stop or placed.vehicle:
            yield Trouble(event.effect, placed, event.precise and placed == target and bool(runs))


def riders_disruptions(
    reports: Sequence[Report], catalogue: Catalogue, decided: Collection[str], to_bind: float
) -> list[Disruption]:
    """Without those whose ids the operator has `decided`. One is binding if `to_bind` riders agree."""
    said: dict[str, tuple[Trouble, list[Report]]] = {}
    for report in reports:
        for trouble in troubles_in(report.event, catalogue):
            said.setdefault(trouble.id, (trouble, []))[1].append(report)
    by_line = defaultdict(list)
    for id, (trouble, own) in said.items():
        if id not in decided:
            by_line[trouble.reach[0]].append((trouble, own))
    disruptions = []
    for line, troubles in by_line.items():
        others = troubles + (by_line.get("", []) if line else [])
        for trouble, _ in troubles:
            backing = [report for other, own in others if _includes(other, trouble) for report in own]
            disruptions.append(_disruption(trouble, backing, to_bind))
    return disruptions


def _includes(wider: Trouble, narrower: Trouble) -> bool:
    """Whether a rider who said the one has also said the other."""
    if not (wider.precise and narrower.precise):
        return wider.id == narrower.id
    covers = all(ours in ("", theirs) for ours, theirs in zip(wider.reach, narrower.reach, strict=True))
    # Delays hold along all of a line, so trouble at one stop does not vouch for them.
    if narrower.effect in _ALONG_THE_LINE and narrower.target.line:
        if wider.effect == "NO_SERVICE":
            return covers and not wider.target.stop
        covers = covers and bool(wider.target.line or not wider.target.stop)
    return covers and wider.effect == narrower.effect


def _disruption(trouble: Trouble, reports: Sequence[Report], to_bind: float) -> Disruption:
    reports = sorted(reports, key=lambda report: -report.at)
    causes = Counter(report.event.cause for report in reports if report.event.cause != UNKNOWN_CAUSE)
    delays = [report.event.delay_s for report in reports if report.event.effect == trouble.effect]
    event = Event(
        effect=trouble.effect,
        cause=causes.most_common(1)[0][0] if causes else UNKNOWN_CAUSE,
        targets=(trouble.target,),
        periods=((0, reports[0].at + HORIZON_S),),
        delay_s=min(delays, key=lambda delay_s: delay_s or USUAL_DELAY_S),
        precise=trouble.precise,
    )
    riders = count_riders([(report.author, report.rider) for report in reports])
    is_agreed = trouble.precise and riders >= RIDERS_TO_AGREE
    return Disruption(
        event,
        sources=tuple(dict.fromkeys(report.source for report in reports)),
        at=reports[0].at,
        riders=riders,
        confirmed=is_agreed,
        binding=is_agreed and riders >= to_bind,
        id=trouble.id,
    )
