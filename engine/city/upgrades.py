"""Opening a city that an earlier Wayword built, without its inputs and without writing to its folder.

A city records the steps that it has had, and a new build counts as having had them all. The missing ones
run once, on a copy in `upgraded/` of the home folder, which links to the arrays that they leave alone.
"""

import hashlib
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from engine.base.errors import WaywordError
from engine.base.resources import home
from engine.language.codes import LANGUAGES
from engine.storage.folder import CityFolder, new_folder, open_folder
from engine.storage.manifest import DATABASE, MANIFEST, builds, is_city, read_manifest, unheld

# A step changes the copy as a build would, and returns the names of what only a rebuild can give.
# It imports what it needs itself, so that opening a current city stays quick.
Step = Callable[[CityFolder], list[str]]


def _country(folder: CityFolder) -> list[str]:
    from engine.places.countries import add_country

    add_country(folder)
    return []


def _slim(folder: CityFolder) -> list[str]:
    from engine.city.slimming import slim

    if "networks" in folder.facts:
        slim(folder)
    return []


def _forks(folder: CityFolder) -> list[str]:
    from engine.city.slimming import add_forks

    if "networks" in folder.facts:
        add_forks(folder)
    return []


def _features_in_arrays(folder: CityFolder) -> list[str]:
    from engine.city.slimming import tables_to_arrays

    tables_to_arrays(folder)
    return []


def _paged_signals(folder: CityFolder) -> list[str]:
    from engine.storage.pages import paged

    if "signals" in folder.facts:
        folder.save("signals", paged(folder.array("signals", "levels")))
    return []


def _stems(folder: CityFolder) -> list[str]:
    from engine.city.restemming import restem

    restem(folder)
    return []


def _grid_in_strips(folder: CityFolder) -> list[str]:
    from engine.streets.build import refile_segments

    if "networks" in folder.facts:
        refile_segments(folder)
    return []


def _hazards(folder: CityFolder) -> list[str]:
    from engine.routing.build import add_hazards

    return ["hazards at single points"] if "networks" in folder.facts and not add_hazards(folder) else []


def _directory(folder: CityFolder) -> list[str]:
    from engine.finding.build import add_directory

    return [] if add_directory(folder) else ["the texts of its spots file, in answers about a place"]


def _facts(folder: CityFolder) -> list[str]:
    from engine.osm.features import all_features
    from engine.streets.facts import build_facts
    from engine.streets.graph import Streets

    if "networks" in folder.facts:
        build_facts(folder, Streets(folder), all_features(folder))
    return []


def _sun(folder: CityFolder) -> list[str]:
    from engine.osm.features import all_features
    from engine.streets.graph import Streets
    from engine.sun.build import build_sun

    if "networks" in folder.facts:
        build_sun(folder, Streets(folder), all_features(folder))
    return []


def _hours(folder: CityFolder) -> list[str]:
    from engine.routing.build import add_hours

    lacks_some = "networks" in folder.facts and not add_hours(folder)
    return ["ways and turns that are allowed only at some hours"] if lacks_some else []


def _hierarchy(folder: CityFolder) -> list[str]:
    from engine.routing.build import add_hierarchy

    if "networks" in folder.facts:
        add_hierarchy(folder)
    return []


def _timetable_details(folder: CityFolder) -> list[str]:
    from engine.transit.timetable.build import add_details

    if not folder.facts.get("transit"):
        return []
    add_details(folder)
    return ["the timetable's signs by stop, booked stops, through runs, narrow transfer rules and stations"]


def _names(folder: CityFolder) -> list[str]:
    from engine.city.renaming import rename

    rename(folder)
    return []


# In the order that they run. Cities store these names, so a released one never changes.
STEPS: dict[str, Step] = {
    "country": _country,
    "slim": _slim,
    "forks": _forks,
    "features in arrays": _features_in_arrays,
    "paged signals": _paged_signals,
    "grid in strips": _grid_in_strips,
    "stems": _stems,
    "hazards": _hazards,
    "directory": _directory,
    "facts": _facts,
    "sun": _sun,
    "hours": _hours,
    "hierarchy": _hierarchy,
    "timetable details": _timetable_details,
    f"names in {' '.join(sorted(LANGUAGES))}": _names,  # so it runs again when a language is added
}


def open_upgraded(directory: Path) -> CityFolder:
    """The city in `directory`, as today's code reads it."""
    original = open_folder(directory)
    _remove_unneeded_copies()
    missing = [name for name in STEPS if name not in original.facts.get("steps", [])]
    if not missing:
        return original
    copy = home() / "upgraded" / hashlib.sha256(bytes(directory.resolve())).hexdigest()[:16]
    copy.parent.mkdir(exist_ok=True)
    stored = (original.path / DATABASE).stat()
    made_of = [str(original.path.resolve()), stored.st_mtime_ns, stored.st_size, *missing]
    with FileLock(copy.with_suffix(".lock")):
        if not is_city(copy) or read_manifest(copy).facts["made_of"] != made_of:
            with new_folder(copy, like=original) as folder:
                lacks = [lack for name in missing for lack in STEPS[name](folder)]
                folder.facts.update(steps=list(STEPS), lacks=lacks, made_of=made_of)
        return open_folder(copy, like=original)


def _remove_unneeded_copies() -> None:
    """Those that nobody has open, of cities that have since been built again, moved or removed."""
    for copy in [manifest.parent for manifest in (home() / "upgraded").glob(f"*/{MANIFEST}")]:
        with suppress(OSError, WaywordError), ExitStack() as locks:  # a copy in use is left for later
            locks.enter_context(FileLock(copy.with_suffix(".lock"), blocking=False))
            source = Path(read_manifest(copy).facts["made_of"][0])
            if not is_city(source.parent) or read_manifest(source.parent).path != source:
                for build in builds(copy):
                    locks.enter_context(unheld(build))
                (copy / MANIFEST).unlink()
                shutil.rmtree(copy)
