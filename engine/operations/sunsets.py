"""When the sun rises and sets in a city, and the open places that it still reaches shortly before it sets."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

import numpy as np
from astral import Observer
from astral.sun import dusk, sunrise, sunset

from engine.city.live import LiveCity
from engine.finding.wants import Want
from engine.language.times import Sun, When
from engine.language.wording import Wording
from engine.sun.shade import open_sun

_TIMES: dict[Sun, Callable[..., datetime]] = {"sunrise": sunrise, "sunset": sunset, "dusk": dusk}
_BEFORE = timedelta(minutes=30)
_STREET_M = 40
_APART_M = 150  # A row of benches is one place.
_SUNNY = 0.6  # of a street's length
_BY_THE_WATER = 0.85  # its score


def by_the_clock(city: LiveCity, when: When) -> When | None:
    """With the hour of its `sun`: on its day, or else the next to come. None if that day has no such time."""
    now = city.now()
    days = [said] if (said := when.date(now.date())) else [now.date(), now.date() + timedelta(1)]
    times = [time for day in days if when.sun and (time := _time_of(city, when.sun, day))]
    if when.sun == "dusk" and times and not said and times[0] < now:  # it is dark already
        return When(in_minutes=0)
    return When.at(next((each for each in times if each >= now), times[-1])) if times else None


def _time_of(city: LiveCity, sun: Sun, day: date) -> datetime | None:
    lon, lat = city.folder.facts["centre"]
    try:
        return _TIMES[sun](Observer(lat, lon), day, tzinfo=city.timezone)
    except ValueError:  # beyond the polar circle
        return None


def keep_sunlit(city: LiveCity, want: Want, day: datetime, words: Wording) -> list[str]:
    """Narrow the want down, and give the sentences that say how. A viewpoint always stays."""
    directory, [sought] = city.directory, [each for each in want.needs if each.id == "sunset"][:1]
    rows, want.rows = want.rows, np.intersect1d(want.rows, directory.meeting(sought.best))
    if not (time := _time_of(city, "sunset", day.date())):
        return []
    told = [words("find.sunset", clock=words.clock(time))]
    if not (len(rows) and city.has_streets and (sun := open_sun(city.folder))):
        return told
    edges = city.streets.nearest(directory.plane.to_lonlat(directory.arrays.xy[rows]), within_m=_STREET_M)[0]
    is_lit = (
        (edges >= 0) & sun.skies.known[edges] & (sun.by_edge(time - _BEFORE, sunny=True)[edges] >= _SUNNY)
    )
    is_shore = is_lit & (city.scorer.score("waterside").scores[edges] >= _BY_THE_WATER)
    rows = rows[is_shore if is_shore.any() else is_lit]
    rows = rows[np.argsort(-directory.arrays.known[rows], kind="stable")]
    firsts = np.unique(directory.arrays.xy[rows] // _APART_M, axis=0, return_index=True)[1]
    want.rows = np.union1d(want.rows, rows[firsts])
    return [*told, *[words("find.open_to_the_west")] * bool(is_lit.any())]
