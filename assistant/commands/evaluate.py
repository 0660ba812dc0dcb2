from pathlib import Path

import click

from assistant.commands import INPUT_FILE, city_option
from engine.scoring.methods import METHODS


@click.command()
@click.argument("truth", type=INPUT_FILE)
@click.option("--method", "methods", type=click.Choice(METHODS), multiple=True, help="Default: all of them.")
@city_option
def evaluate(truth: Path, methods: tuple[str, ...], city_dir: Path | None) -> None:
    """Compare the street-score methods against TRUTH: lat, lon, and a column of numbers for each word."""
    from engine.city import open_city
    from engine.scoring.evaluation import compare, read_truth

    city = open_city(city_dir)
    known = read_truth(truth, city.scorer, city.streets)
    click.echo("\n".join(known.notes), err=True)
    for line in compare(city.scorer, known, methods or METHODS):
        click.echo(line)
