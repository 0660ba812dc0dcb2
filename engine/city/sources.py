"""What a city is built from."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from zoneinfo import available_timezones

from engine.base.errors import WaywordError
from engine.spots.gpx import is_gpx
from engine.spots.visits import RESIDENT_DAYS
from engine.tables import ReadOptions, Table
from engine.tables.table import Box

_ROWS_TRIED = 2_000


@dataclass(frozen=True, kw_only=True)
class Sources:
    osm: Sequence[Path] = ()
    place: str | None = None  # whose map is downloaded
    bbox: Box | None = None
    posts: Sequence[Path] = ()
    wikipedia: bool = False
    wikipedia_languages: Sequence[str] = ()
    measurements: Sequence[tuple[str, Path]] = ()  # a quality and its file
    spots: Path | None = None
    only_spots: bool = False  # and none of the map's sights
    visits: Sequence[Path] = ()
    resident_days: int = RESIDENT_DAYS
    gtfs: Sequence[Path] = ()
    gtfs_encoding: str | None = None
    elevation: Sequence[Path] = ()
    aliases: Sequence[Path] = ()
    reading: ReadOptions = ReadOptions()  # noqa: RUF009 (it is frozen)
    name: str | None = None
    timezone: str | None = None
    seed: int = 0

    @property
    def has_map(self) -> bool:
        return bool(self.osm or self.place)

    @property
    def has_wikipedia(self) -> bool:
        return self.wikipedia or bool(self.wikipedia_languages)

    @property
    def gtfs_reading(self) -> ReadOptions:
        """GTFS is UTF-8 by its standard, so it takes no encoding that may be meant for another table."""
        has_tables = self.posts or self.measurements or self.spots or self.visits or self.aliases
        return replace(
            self.reading, encoding=self.gtfs_encoding or (None if has_tables else self.reading.encoding)
        )

    def check(self) -> None:
        """Refuse at once what would otherwise fail after a download or a long stage."""
        if self.timezone and self.timezone not in available_timezones():
            raise WaywordError(f"{self.timezone!r} is not a time zone. Give a name such as Europe/Rome.")
        if self.only_spots and not self.spots:
            raise WaywordError("--only-spots needs a list of spots. Give --spots FILE.")
        if not self.has_map:
            self._check_without_map()
        tables: list[tuple[Path, tuple[str, ...]]] = [
            *((file, ("lat", "lon", "text")) for file in self.posts),
            *((file, ("geometry", "value")) for _, file in self.measurements),
            *((file, ("id", "name", "lat", "lon")) for file in [self.spots] if file),
            *((file, ("user", "time")) for file in self.visits if file.is_file() and not is_gpx(file)),
            *((file, ("alias",)) for file in self.aliases),
        ]
        for file, columns in tables:
            deque(islice(Table(file, columns, options=self.reading), _ROWS_TRIED), maxlen=0)
        if self.elevation and not find_spec("rasterio"):
            raise WaywordError(
                '--elevation needs rasterio. Run `pip install ".[elevation]"` in Wayword\'s folder.'
            )
        for file in self.elevation:
            from engine.terrain.models import check_model

            check_model(file)

    def _check_without_map(self) -> None:
        if not self.spots:
            raise WaywordError("A city needs a map or spots. Give --place NAME, --osm FILE or --spots FILE.")
        needing = {
            "--posts": self.posts,
            "--wikipedia": self.has_wikipedia,
            "--measurements": self.measurements,
            "--gtfs": self.gtfs,
            "--elevation": self.elevation,
            "--bbox": self.bbox,
        }
        if option := next((option for option, given in needing.items() if given), None):
            raise WaywordError(f"{option} needs a map. Give --place NAME or --osm FILE.")
