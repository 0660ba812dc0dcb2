from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from assistant.commands import city_option, travel_options
from assistant.terminal import echo, hazard_lines, reading_lines

if TYPE_CHECKING:
    from engine.operations.tours import Tour

_LEFT_OUT = {
    "closed": "is closed then, or likely to be",
    "no_room": "does not fit in the time",
    "steps": "is not accessible without steps",
}


@click.command()
@city_option
@click.option(
    "--from", "origin", metavar="PLACE", help="A name, an address or LAT,LON. Default: the main sight."
)
@click.option("--to", "destination", metavar="PLACE", help="Where to end. Default: at the last stop.")
@click.option("--loop", is_flag=True, help="End where it starts.")
@click.option("--minutes", type=float, help="From 15 to 720. Default: until --arrive, or else 180.")
@click.option("--depart", metavar="TIME", help="Such as 2027-05-01T10:00. Default: now.")
@click.option("--arrive", metavar="TIME", help="When it must be over.")
@click.option("--stop", "kinds", multiple=True, metavar="KIND", help="A stop such as a cafe; repeatable.")
@click.option("--meal", is_flag=True, help="Stop to eat, even if it spans no mealtime.")
@click.option(
    "--no-meal", "no_meals", multiple=True, type=click.Choice(["lunch", "dinner"]), help="Skip one."
)
@click.option("--via", multiple=True, metavar="PLACE", help="A stop that it must have; repeatable.")
@click.option("--want", multiple=True, metavar="WORD", help="What the stops should be like; repeatable.")
@click.option("--avoid", multiple=True, metavar="WORD", help="What they should not be like; repeatable.")
@click.option("--most-stops", type=int, help="Up to 14.")
@travel_options
@click.option("--format", "form", type=click.Choice(["text", "json", "gpx"]), default="text")
def tour(city_dir: Path | None, form: str, **fields: Any) -> None:
    """Plan a tour of the sights that fits a time."""
    from assistant.validation import from_options
    from engine.base.budget import COMMAND_SECONDS, budget
    from engine.operations.city import open_city
    from engine.operations.gpx import gpx_of
    from engine.operations.results import to_json
    from engine.operations.tours import TourRequest, plan_tour

    fields["kinds"] = [{"what": what} for what in fields["kinds"]]
    asked, city = from_options(TourRequest, fields), open_city(city_dir)
    with budget(COMMAND_SECONDS):
        planned = plan_tour(city, asked)
    if form == "text":
        echo(*reading_lines(planned.readings), *_stops(planned), *_doubts(planned))
    else:
        click.echo(to_json(planned) if form == "json" else gpx_of(city, planned.routes).content)


def _stops(tour: "Tour") -> list[str]:
    if not tour.stops:
        return ["No open spot fits in that time. Try more time, another hour or another start."]
    lines = [
        f"From {tour.origin.label}, {tour.starts:%Y-%m-%d %H:%M} to {tour.ends:%H:%M}, "
        f"with {tour.travel_minutes:.0f} min on the way ({tour.distance_m / 1000:.1f} km)"
    ]
    for number, stop in enumerate(tour.stops, 1):
        details = "; ".join(filter(None, (stop.category, stop.reason, stop.hours)))
        lines.append(
            f"{number:3}. {stop.enters:%H:%M}–{stop.leaves:%H:%M} {stop.name}"
            + f" ({details})" * bool(details)
        )
    return [*lines, f"     {tour.ends:%H:%M} {tour.end.label}"] if tour.end else lines


def _doubts(tour: "Tour") -> list[str]:
    lines = [f"{place.label} {_LEFT_OUT[why]}, so it is left out." for place, why in tour.left_out]
    lines += [f"No place for {what!r} is open and within reach." for what in tour.unfound]
    lines += [*tour.caveats, *hazard_lines(tour.hazards)]
    if unsure := [stop.name for stop in tour.stops if stop.check_hours]:
        lines.append(f"Opening hours are not known for: {', '.join(unsure)}.")
    if tour.stops and not tour.suits:
        lines.append("Nothing that meets the wishes is open and within reach, so these are other sights.")
    if tour.stops and tour.estimated:
        lines.append("This city has no streets, so the times between stops are estimates.")
    return lines
