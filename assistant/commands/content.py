from pathlib import Path
from typing import Any

import click

from assistant.commands import INPUT_FILE, city_option, reading_options
from engine.language.codes import LANGUAGES

_KINDS = ("aliases", "sights", "trails", "events", "answers")
_language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    default="en",
    help="Of texts that do not say theirs. Default: en.",
)


@click.group()
def content() -> None:
    """Add your own aliases, sights, trails, events and answers. Running servers use them at once."""


@content.command("import")
@city_option
@click.argument("kind", type=click.Choice(_KINDS))
@click.argument("file", type=INPUT_FILE)
@click.option("--replace", is_flag=True, help="Remove those of this kind that the file lacks.")
@_language_option
@reading_options
def import_(city_dir: Path | None, kind: Any, file: Path, replace: bool, language: str, reading: Any) -> None:
    """Add the rows of a table, or the events of an .ics file."""
    from engine.operations.city import open_city
    from engine.operations.content_files import import_file

    done = import_file(
        open_city(city_dir), kind, file, language, reading, replaces=replace, reads_beside=True
    )
    click.echo(
        "\n".join([f"{kind.capitalize()}: {done.saved:,} saved, {done.removed:,} removed.", *done.remarks])
    )


@content.command()
@city_option
@click.argument("url")
@_language_option
def follow(city_dir: Path | None, **fields: Any) -> None:
    """Take events from an iCalendar feed. A running server reads it again every hour."""
    from assistant.validation import from_options
    from engine.operations.calendars import CalendarRequest, add_calendar
    from engine.operations.city import open_city

    added = add_calendar(open_city(city_dir), from_options(CalendarRequest, fields))
    click.echo("\n".join([f"Calendar {added.id}. Events to come: {added.events:,}.", *added.remarks]))


@content.command("list")
@city_option
@click.option("--json", "as_json", is_flag=True, help="With every field, as GET /api/content gives them.")
def list_(city_dir: Path | None, as_json: bool) -> None:
    """List the content, with its ids."""
    from engine.operations.city import NoFields, open_city
    from engine.operations.content import list_content
    from engine.operations.results import to_json

    listed = list_content(open_city(city_dir), NoFields())
    lines = {
        "aliases": [(a.id, f"{a.alias} = {a.place.label if a.place else a.word}") for a in listed.aliases],
        "sights": [
            (s.id, f"{s.called('en')} ({'on the map' if s.is_mapped else 'new'}, {s.status})")
            for s in listed.sights
        ],
        "trails": [
            (t.id, f"{t.called('en')}: {', '.join(s.place.label for s in t.stops)}") for t in listed.trails
        ],
        "events": [(e.id, f"{e.times[0].starts:%Y-%m-%d}  {e.called('en')}") for e in listed.events],
        "answers": [(a.id, a.question("en")) for a in listed.answers],
        "calendars": [(c.id, f"{c.url}  {c.fault or ''}".rstrip()) for c in listed.calendars],
    }
    text = "\n".join(f"{kind}  {id}  {line}" for kind, each in lines.items() for id, line in each)
    click.echo(to_json(listed).decode() if as_json else text or "There is no content yet.")


@content.command()
@city_option
@click.argument("kind", type=click.Choice((*_KINDS, "calendars")))
@click.argument("id")
def remove(city_dir: Path | None, **fields: Any) -> None:
    """Remove one item. A calendar's events go with it."""
    from engine.operations.city import open_city
    from engine.operations.content import ItemId, remove_content

    remove_content(open_city(city_dir), ItemId(**fields))
