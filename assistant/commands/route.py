from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from assistant.commands import city_option, travel_options
from assistant.terminal import CAVEAT, echo, evidence_text, hazard_lines, reading_lines

if TYPE_CHECKING:
    from engine.operations.explanations import Explanation
    from engine.operations.routes import Plan, Route, Routes, Trip


_NOTABLE_GAP_M = 60


@click.command()
@city_option
@click.option("--from", "origin", required=True, metavar="PLACE", help="A name, an address or LAT,LON.")
@click.option("--to", "destination", metavar="PLACE", help="Leave it out for a loop.")
@click.option("--via", multiple=True, metavar="PLACE", help="A stop on the way; repeatable.")
@click.option("--want", multiple=True, metavar="WORD", help="What the streets should be like; repeatable.")
@click.option("--avoid", multiple=True, metavar="WORD", help="A word, a street or a place; repeatable.")
@click.option("--avoid-reported", is_flag=True, help="By transit, go round what riders report.")
@click.option("--depart", metavar="TIME", help="When to leave, such as 2027-05-01T08:30. Default: now.")
@click.option("--arrive", metavar="TIME", help="By when to be there. With --depart, the gap is a limit.")
@click.option("--max-minutes", type=float, help="A hard limit. Default: a quarter more than the quickest.")
@click.option("--max-km", type=float, help="A hard limit.")
@click.option("--loop-minutes", type=float, help="The time that a loop, or a stroll with --to, should fill.")
@click.option("--loop-km", type=float, help="The same as a distance.")
@click.option("--alternatives", type=int, default=0, help="Up to 3 more routes.")
@travel_options
@click.option("--why", is_flag=True, help="Also say why the route goes this way.")
@click.option("--format", "form", type=click.Choice(["text", "geojson", "gpx"]), default="text")
def route(city_dir: Path | None, form: str, why: bool, **fields: Any) -> None:
    """Plan a route or a loop."""
    from assistant.validation import from_options
    from engine.base.budget import COMMAND_SECONDS, budget
    from engine.operations.city import open_city
    from engine.operations.gpx import gpx_of
    from engine.operations.results import to_json
    from engine.operations.routes import TripRequest, plan_trip

    if why and form != "text":
        raise click.UsageError("--why goes with the text format. POST /api/explain gives it as JSON.")
    asked, city = from_options(TripRequest, fields), open_city(city_dir)
    with budget(COMMAND_SECONDS):
        routes = plan_trip(city, asked)
    if form != "text":
        click.echo(gpx_of(city, routes).content if form == "gpx" else to_json(routes))
        return
    echo(*reading_lines(routes.readings), *_lines(routes.trip, routes.plan), *_doubts(routes))
    if why:
        from engine.operations.explanations import explain

        echo("", "Why this way:", *_reasons(explain(city, routes, 0, asked.language)))


def _doubts(routes: "Routes") -> list[str]:
    best = routes.features[0].properties
    return [
        *(
            f"Someone reports the way blocked at {lat:.5f},{lon:.5f}; unconfirmed."
            for lat, lon in best.reported_blocked
        ),
        *(f"There is little data on {word!r} along this route." for word in best.little_data),
        *(proviso.text for proviso in best.provisos),
        *(f"{word}: {CAVEAT}" for word in routes.caveats),
    ]


def _reasons(why: "Explanation") -> list[str]:
    if not why.comparisons:
        aim = (
            "the nearest to the length asked for"
            if why.trip.loop_minutes or why.trip.loop_km
            else "the quickest"
        )
        return [f"No wish was given, so it is {aim} that was found."]
    lines = [
        f"{each.label} {each.score:.0%}"
        + ("" if each.shortest_score is None else f", against {each.shortest_score:.0%} on the quickest")
        for each in why.comparisons
    ]
    lines += [f"It leaves out {' and '.join(why.skipped)}."] if why.skipped else []
    return lines + [evidence_text(word, evidence) for word, evidence in why.grounds.items()]


def _lines(trip: "Trip", plan: "Plan") -> list[str]:
    names = [place.label for place in (trip.origin, *trip.via, trip.destination or trip.origin)]
    lines = [" → ".join(names)]
    lines += [
        f"The route passes {gap} m from {name}."
        for name, gap in dict(zip(names, plan.gaps_m, strict=True)).items()
        if gap > _NOTABLE_GAP_M
    ]
    lines += [notice.text for notice in plan.notices]
    if plan.target_met is False:
        lines.append("No route of the length asked for was found. This is the nearest.")
    for number, each in enumerate(plan.routes, 1):
        lines += ["", f"Route {number}: " * (len(plan.routes) > 1) + _summary(each)]
        if plan.shortest and abs(each.distance_m - plan.shortest.distance_m) >= 1:
            lines.append(f"The quickest: {_summary(plan.shortest)}")
        if number == 1 and not each.proven_best and plan.target_met is None:
            lines.append("This is the best route found. It keeps the limit, but is not proven best.")
        if (facts := each.facts).ascent_m is not None:
            lines.append(
                f"Up {facts.ascent_m} m, down {facts.descent_m} m, steepest {facts.steepest_percent:.0f}%."
            )
        if facts.sun_m:
            lines.append(f"In the sun, if the sky is clear: {facts.sun_m} m.")
        lines += hazard_lines(each.hazards)
        lines += [f"It cannot keep clear of {place.label}." for place in each.unavoided]
        lines += [
            f"It may cross {place.label}, whose outline the map lacks." for place in each.without_outline
        ]
        if report := each.step_free:
            lines.append(
                f"The map shows no steps. Confirmed easy on wheels: {report.confirmed_m} m. "
                f"Not recorded: {report.unrecorded_m} m, and the kerbs of {report.unrecorded_crossings} "
                f"crossings. Lifts: {report.lifts}."
            )
        lines += [
            f"{index:3}. {step.text}" + f" ({step.distance_m} m)" * bool(step.distance_m)
            for index, step in enumerate(each.steps, 1)
        ]
    return lines


def _summary(route: "Route") -> str:
    scores = "".join(f", {word} {score:.0%}" for word, score in route.scores.items())
    times = f", {route.depart:%Y-%m-%d %H:%M} to {route.arrive:%H:%M}"
    return f"{route.minutes:.0f} min, {route.distance_m / 1000:.2f} km{times}{scores}"
