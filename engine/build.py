"""From input files to a city folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import tzfpy
from tqdm import tqdm

from engine.basemap.build import build_basemap
from engine.errors import WaywordError
from engine.features import Feature, save_features
from engine.folder import CityFolder, new_folder
from engine.geo import Plane
from engine.notes.surroundings import build_surroundings
from engine.osm import read_osm
from engine.places.build import build_places
from engine.routing.build import build_networks
from engine.scoring.build import STAGES, build_scores
from engine.spots.build import build_spots, locate_city
from engine.spots.catalogue import MapPlaces, Spot, read_spots, unmapped
from engine.spots.visits import RESIDENT_DAYS, around
from engine.streets.build import build_streets
from engine.streets.graph import Streets
from engine.tables import ReadOptions
from engine.transit.build import build_transit


@dataclass(frozen=True, kw_only=True)
class Sources:
    osm: Sequence[Path] = ()
    posts: Sequence[Path] = ()
    measurements: Sequence[tuple[str, Path]] = ()  # a quality and its file
    spots: Path | None = None
    visits: Sequence[Path] = ()
    resident_days: int = RESIDENT_DAYS
    gtfs: Sequence[Path] = ()
    aliases: Sequence[Path] = ()
    reading: ReadOptions = ReadOptions()  # noqa: RUF009 (it is frozen)
    name: str | None = None
    timezone: str | None = None
    seed: int = 0


def build_city(directory: Path, sources: Sources, *, show_progress: bool = False) -> list[str]:
    """Build the city, replacing any that is in `directory` only at the end. Returns a report, in lines."""
    if sources.timezone and sources.timezone not in available_timezones():
        raise WaywordError(f"{sources.timezone!r} is not a time zone. Give a name such as Europe/Rome.")
    if not sources.osm and not sources.spots:
        raise WaywordError("A city needs a map or spots. Give --osm FILE, --spots FILE or both.")
    if not sources.osm and (sources.posts or sources.measurements):
        raise WaywordError("Posts and measurements score streets, so they need a map. Give --osm FILE.")
    if not sources.osm and sources.gtfs:
        raise WaywordError("Journeys begin and end on foot, so a timetable needs a map. Give --osm FILE.")
    name = sources.name or directory.resolve().name
    bar = tqdm(
        total=6 + len(STAGES),
        disable=not show_progress,
        desc="",
        leave=False,
        bar_format="{desc} {bar:20} {elapsed}",
    )

    def begin(stage: str) -> None:
        bar.n += show_progress and bool(bar.desc)
        bar.set_description_str(f"Building {name}: {stage}")

    with bar, new_folder(directory) as folder:
        folder.facts["name"] = name
        features, streets, report = _build_map(folder, sources, begin) if sources.osm else ([], None, [])
        listed: list[Spot] = []
        if sources.spots:
            area = around(folder.facts["bounds"]) if streets else None
            listed, read = read_spots(sources.spots, area, sources.reading)
            report.append(str(read))
        if streets is None:
            locate_city(folder, listed)
        plane = Plane(*folder.facts["centre"])
        folder.facts["timezone"] = sources.timezone or tzfpy.get_tz(*plane)
        reading = replace(sources.reading, timezone=ZoneInfo(folder.facts["timezone"]))
        begin("places")
        named = [*features, *unmapped(listed, features)]
        entries, lines = build_places(folder, streets, named, aliases=sources.aliases, options=reading)
        report += lines
        build_surroundings(folder, plane, named)
        begin("spots")
        report += build_spots(
            folder,
            streets,
            MapPlaces(entries, features, plane),
            listed,
            sources.visits,
            resident_days=sources.resident_days,
            options=reading,
            seed=sources.seed,
        )
        if streets is not None:
            report += build_scores(
                folder,
                streets,
                features,
                sources.posts,
                seed=sources.seed,
                measurement_files=sources.measurements,
                options=reading,
                begin=begin,
            )
    return report


def _build_map(
    folder: CityFolder, sources: Sources, begin: Callable[[str], None]
) -> tuple[Sequence[Feature], Streets, list[str]]:
    begin("reading the map")
    osm = read_osm(sources.osm)
    save_features(folder, osm.features)
    begin("streets")
    streets = build_streets(folder, osm)
    build_basemap(folder, osm.features, streets)
    begin("routing")
    build_networks(folder, streets, osm)
    km = streets.graph.edge_m.sum() / 1000
    summary = f"{folder.facts['name']}: {km:,.0f} km of streets, {len(osm.features):,} map features."
    begin("transit")
    transit = build_transit(folder, streets, osm, sources.gtfs, sources.reading)
    return osm.features, streets, [summary, *transit]
