from pathlib import Path
from typing import Any

import click

from assistant.commands import INPUT_FILE


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--osm", type=INPUT_FILE, multiple=True, required=True, help="A .osm.pbf or .osm map; repeatable."
)
@click.option("--posts", type=INPUT_FILE, multiple=True, help="Posts: lat, lon, text, author; repeatable.")
@click.option(
    "--measurements",
    type=(str, INPUT_FILE),
    multiple=True,
    metavar="QUALITY FILE",
    help="Points, lines or areas with a value, as in `--measurements noisy noise.geojson`; repeatable.",
)
@click.option(
    "--aliases", type=INPUT_FILE, multiple=True, help="Your own names: alias, and place or lat, lon."
)
@click.option("--encoding", help="Of the tables, if not UTF-8: cp1252, cp932, utf-16...")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="For dates such as 01/02/2024.")
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="For numbers such as 1,234.")
@click.option(
    "--swap-lat-lon", is_flag=True, help="The tables have latitude and longitude the wrong way round."
)
@click.option("--name", help="The city's name. Default: the folder's.")
@click.option("--timezone", help="Such as Europe/Rome. Default: from the map's position.")
@click.option(
    "--seed", type=click.IntRange(0, 2**31 - 1), default=0, help="The same seed gives the same city."
)
def build(directory: Path, **sources: Any) -> None:
    """Build a city in DIR from a map and posts."""
    from engine.build import Sources, build_city
    from engine.tables import ReadOptions

    options = {name: sources.pop(name) for name in ("encoding", "date_order", "decimal", "swap_lat_lon")}
    sources["reading"] = ReadOptions(**options)
    for line in build_city(directory, Sources(**sources), show_progress=True):
        click.echo(line)
