from pathlib import Path
from typing import Any

import click

from assistant.commands import INPUT_FILE


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--osm", type=INPUT_FILE, multiple=True, required=True, help="A .osm.pbf or .osm map; repeatable."
)
@click.option("--name", help="The city's name. Default: the folder's.")
@click.option("--timezone", help="Such as Europe/Rome. Default: from the map's position.")
@click.option(
    "--seed", type=click.IntRange(0, 2**31 - 1), default=0, help="The same seed gives the same city."
)
def build(directory: Path, **sources: Any) -> None:
    """Build a city in DIR from a map and posts."""
    from engine.build import Sources, build_city

    for line in build_city(directory, Sources(**sources), show_progress=True):
        click.echo(line)
