"""From input files to a city folder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import tzfpy
from tqdm import tqdm

from engine.basemap.build import build_basemap
from engine.errors import WaywordError
from engine.features import save_features
from engine.folder import new_folder
from engine.osm import read_osm
from engine.places.build import build_places
from engine.routing.build import build_networks
from engine.scoring.build import STAGES, build_scores
from engine.streets.build import build_streets
from engine.tables import ReadOptions


@dataclass(frozen=True, kw_only=True)
class Sources:
    osm: Sequence[Path]
    posts: Sequence[Path] = ()
    measurements: Sequence[tuple[str, Path]] = ()  # a quality and its file
    aliases: Sequence[Path] = ()
    reading: ReadOptions = ReadOptions()  # noqa: RUF009 (it is frozen)
    name: str | None = None
    timezone: str | None = None
    seed: int = 0


def build_city(directory: Path, sources: Sources, *, show_progress: bool = False) -> list[str]:
    """Build the city, replacing any that is in `directory` only at the end. Returns a report, in lines."""
    if sources.timezone and sources.timezone not in available_timezones():
        raise WaywordError(f"{sources.timezone!r} is not a time zone. Give a name such as Europe/Rome.")
    name = sources.name or directory.resolve().name
    bar = tqdm(
        total=4 + len(STAGES),
        disable=not show_progress,
        desc="",
        leave=False,
        bar_format="{desc} {bar:20} {elapsed}",
    )

    def begin(stage: str) -> None:
        bar.n += show_progress and bool(bar.desc)
        bar.set_description_str(f"Building {name}: {stage}")

    with bar, new_folder(directory) as folder:
        begin("reading the map")
        osm = read_osm(sources.osm)
        save_features(folder, osm.features)
        begin("streets")
        streets = build_streets(folder, osm)
        build_basemap(folder, osm.features, streets)
        begin("routing")
        build_networks(folder, streets, osm)
        folder.facts["name"] = name
        folder.facts["timezone"] = sources.timezone or tzfpy.get_tz(*streets.plane)
        reading = replace(sources.reading, timezone=ZoneInfo(folder.facts["timezone"]))
        km = streets.graph.edge_m.sum() / 1000
        report = [f"{name}: {km:,.0f} km of streets, {len(osm.features):,} map features."]
        begin("places")
        report += build_places(folder, streets, osm.features, aliases=sources.aliases, options=reading)
        report += build_scores(
            folder,
            streets,
            osm.features,
            sources.posts,
            seed=sources.seed,
            measurement_files=sources.measurements,
            options=reading,
            begin=begin,
        )
    return report
