"""Text for a terminal, as several commands print it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from engine.operations.places import Reading
    from engine.operations.routes import Hazard
    from engine.operations.scores import Evidence

CAVEAT = "This score describes lighting and liveliness. It is no promise of safety."
_CONTROL_CHARACTERS = dict.fromkeys([*range(10), *range(11, 32), *range(127, 160)], " ")


def harmless(text: str) -> str:
    """Names on the map and people's words must not steer the terminal."""
    return text.translate(_CONTROL_CHARACTERS)


def echo(*lines: str) -> None:
    click.echo(harmless("\n".join(lines)))


def hazard_lines(hazards: Iterable["Hazard"]) -> list[str]:
    return [
        f"Take care: {hazard.text}{f' for {hazard.distance_m} m' * bool(hazard.distance_m)}, "
        f"at {hazard.lat:.5f},{hazard.lon:.5f}."
        for hazard in hazards
    ]


def reading_lines(readings: Iterable["Reading"]) -> list[str]:
    return [f"Read {said!r} as {meant!r}." for said, meant in readings]


def evidence_text(subject: str, evidence: "Evidence") -> str:
    """The score, and under it what earned it."""
    doubt = ", from little data" if evidence.little_data else ""
    reasons = [f"{reason.label} {'above' if reason.more else 'below'} average" for reason in evidence.reasons]
    lines = [
        f"{subject}: {evidence.score:.2f} (confidence {evidence.confidence:.2f}{doubt})",
        "; ".join(["measured"] * evidence.measured + reasons),
        ", ".join(place.name or place.kind.lower() for place in evidence.places),
        *(excerpt.credited(f'"{excerpt.text}"') for excerpt in evidence.excerpts),
    ]
    return "\n  ".join("".join(filter(str.isprintable, line)) for line in lines if line)
