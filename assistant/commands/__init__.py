"""One module per command. Each imports the engine inside its function, so that `--help` stays quick."""

from pathlib import Path

import click

INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)

city_option = click.option(
    "--city",
    "city_dir",
    type=click.Path(path_type=Path),
    envvar="WAYWORD_CITY",
    metavar="DIR",
    help="A folder made by `wayword build`. Default: WAYWORD_CITY, else the demo city.",
)
