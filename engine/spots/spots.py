"""A built city's spots."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import orjson

from engine.base.arrays import Bools, Floats, Ints
from engine.base.budget import loaded_once
from engine.base.errors import WaywordError
from engine.base.geo import Place, Plane
from engine.language.codes import Language
from engine.language.wording import capitalised
from engine.osm.hours import Hours, calendar_of
from engine.osm.outlines import nodes_on, outline_of
from engine.spots.counts import Counts, load_matrix
from engine.spots.kinds import PLAIN_SIGHT, kind_of_category, kinds, kinds_named
from engine.spots.ranking import PRIOR, Ranker
from engine.spots.similarity import Texts
from engine.storage.folder import CityFolder
from engine.text.fold import fold
from engine.text.stems import stemmings
from engine.text.words import stems_in, terms

_MUST_SEES, _MUST_SEE_RENOWN = 4, 0.75
_FEATURED, _LISTED = 0.95, 0.5  # the least interest of one that the operator features, or only lists
_SAME_M = 15
_SMALL_M = 40  # of a radius
_NAMESAKE_M = 300


class UnknownSpotError(WaywordError):
    code = "unknown_place"


class Arrays(NamedTuple):
    xy: Floats
    radius_m: Floats
    interest: Floats
    kind: Ints
    minutes: Floats  # 0 where the kind's apply
    edge: Ints  # the nearest street, or -1
    visitors: Floats


class _Row(NamedTuple):
    id: str
    name: str
    translations: str
    category: str | None
    hours: str | None
    wheelchair: str | None


class OwnSpot(NamedTuple):
    """The operator's word on the built spot `number`, or without one a further spot."""

    number: int | None
    id: str
    place: Place
    names: dict[Language, str]
    text: str
    category: str | None
    hours: str | None
    minutes: float | None
    is_featured: bool
    is_hidden: bool


class Spots:
    """A spot is its number here. Only its id outlives a rebuild. Safe to share between threads."""

    def __init__(self, folder: CityFolder, own: Sequence[OwnSpot] = ()) -> None:
        facts, self._folder = folder.facts["spots"], folder
        self.arrays = folder.load("spots", Arrays)
        self.plane = Plane(*folder.facts["centre"])
        self.calendar = calendar_of(folder)
        self.rows = [_Row(*row[1:]) for row in folder.query("SELECT * FROM spots ORDER BY number")]
        self.kind_names: list[str] = [name if name in kinds() else PLAIN_SIGHT for name in facts["kinds"]]
        self._own = self._take(own)
        self.featured, self.hidden = np.zeros((2, len(self)), dtype=bool)
        for spot, each in self._own.items():
            self.featured[spot], self.hidden[spot] = each.is_featured, each.is_hidden
        arrays = self.arrays
        self.numbers = {row.id: number for number, row in enumerate(self.rows)}
        self.kinds = [kinds()[name] for name in self.kind_names]
        groups = [kinds()[name].group or name for name in self.kind_names]
        self.group: Ints = np.unique(groups, return_inverse=True)[1][arrays.kind]
        usual = np.array([kind.minutes for kind in self.kinds])[arrays.kind]
        self.minutes: Floats = np.where(arrays.minutes > 0, arrays.minutes, usual)
        texts = Texts(load_matrix(folder, "by_spot", len(self)), load_matrix(folder, "by_term", 0, len(self)))
        pairs = (load_matrix(folder, name, len(self), len(self)) for name in Counts._fields[1:])
        weights = np.array([facts["weights"][name] for name in PRIOR], np.float32)
        self.ranker = Ranker(arrays.xy, arrays.interest, texts, Counts(arrays.visitors, *pairs), weights)
        self._has_gates = cache(self._look_for_gates)
        self.has_visits = bool(arrays.visitors.any())

    def _take(self, own: Sequence[OwnSpot]) -> dict[int, OwnSpot]:
        """Write them into the rows and arrays, and give them by number."""
        if own:
            more = sum(each.number is None for each in own)
            self.arrays = Arrays._make(
                np.concatenate([column, np.zeros((more, *column.shape[1:]), column.dtype)])
                for column in self.arrays
            )
            self.kind_names += [name for name in kinds() if name not in self.kind_names]
        arrays, taken = self.arrays, {}
        for each in own:
            spot, kind = (
                len(self) if each.number is None else each.number,
                kind_of_category(each.category or ""),
            )
            if each.number is None:
                self.rows.append(_Row(each.id, each.place.label, "{}", None, None, None))
                kind = kind or next(iter(kinds_named(" ".join(each.names.values()))), PLAIN_SIGHT)
                arrays.xy[spot], arrays.radius_m[spot] = self.xy(each.place), each.place.radius_m
                arrays.edge[spot] = -1
            if kind:
                arrays.kind[spot] = self.kind_names.index(kind)
            row = self.rows[spot]
            self.rows[spot] = row._replace(
                translations=orjson.dumps(orjson.loads(row.translations) | each.names).decode(),
                category=None
                if each.category and kind_of_category(each.category)
                else each.category or row.category,
                hours=each.hours or row.hours,
            )
            arrays.minutes[spot] = each.minutes or arrays.minutes[spot]
            arrays.interest[spot] = max(arrays.interest[spot], _FEATURED if each.is_featured else _LISTED)
            taken[spot] = each
        return taken

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def renown(self) -> Floats:
        """0 to 1: the interest and, where they are known, the visitors."""
        renown = self.arrays.interest
        if self.has_visits:
            people = np.sqrt(self.arrays.visitors)
            renown = (0.5 * renown + 0.65 * people / people.max()).clip(0, 1)
        return np.where(self.hidden, 0, np.where(self.featured, np.maximum(renown, _FEATURED), renown))

    @cached_property
    def must_sees(self) -> Bools:
        """The few that no visitor would pass over for being one more of their kind."""
        least = max(np.sort(self.renown)[-_MUST_SEES:].min(initial=1), _MUST_SEE_RENOWN)
        found: Bools = self.renown >= least
        return found

    @cached_property
    def has_steps(self) -> Bools:
        return np.array([row.wheelchair == "no" for row in self.rows], dtype=bool)

    def number(self, id: str) -> int:
        if id not in self.numbers:
            raise UnknownSpotError(f"No spot has the id {id[:60]!r}. Use the ids that suggestions have.")
        return self.numbers[id]

    def known(self, ids: Sequence[str]) -> list[int]:
        """The numbers of those that this build still has."""
        return [self.numbers[id] for id in ids if id in self.numbers]

    def place(self, spot: int, language: Language = "en") -> Place:
        row, (lon, lat) = self.rows[spot], self.plane.to_lonlat(self.arrays.xy[spot]).tolist()
        name = orjson.loads(row.translations).get(language, row.name)
        return Place(
            name=name, lat=round(lat, 7), lon=round(lon, 7), radius_m=round(self.arrays.radius_m[spot])
        )

    def label(self, spot: int, language: Language) -> str:
        """The operator's own category, or else its kind."""
        label = self.rows[spot].category or self.kinds[self.arrays.kind[spot]].label(language)
        return capitalised(label)

    def hours(self, spot: int, start: datetime, *, assume: bool = True) -> Hours:
        """With `assume`, a spot whose hours are not known keeps those usual for its kind."""
        kind, stated = self.kinds[self.arrays.kind[spot]], self.rows[spot].hours
        usual = kind.hours if assume and (not kind.gated or self._has_gates(spot)) else None
        return self.calendar.hours(stated, usual, start)

    def _look_for_gates(self, spot: int) -> bool:
        """One gate may be that of a yard next door."""
        area = outline_of(self._folder, self.place(spot)) if "networks" in self._folder.facts else None
        if area is None:
            return False
        gates = [node for node in nodes_on(self._folder, area, "barrier") if node.tags["barrier"] == "gate"]
        return area.tags.get("barrier") in ("fence", "wall") or len(gates) >= 2

    def has_door(self, spot: int) -> bool:
        kind = self.kinds[self.arrays.kind[spot]]
        return kind.hours is not None and not kind.open_air

    def has_front(self, spot: int) -> bool:
        """Whether there is something to see from outside, as there is not of a viewpoint or a zoo."""
        return not self.kinds[self.arrays.kind[spot]].themes.keys().isdisjoint(("architecture", "sheltered"))

    def xy(self, place: Place) -> Floats:
        return self.plane.to_xy(np.array([place.lon, place.lat]))

    def at(self, place: Place, *, loosely: bool = False, within_m: float = _SAME_M) -> int | None:
        """The spot that a place is: its namesake nearby, or else the one on that very point.

        `loosely` also takes the spot that the place is named after, as a station "Duomo" is.
        """
        metres, name = self.ranker.metres_from(self.xy(place)), fold(place.name or "")
        near: list[int] = sorted(np.flatnonzero(metres < _NAMESAKE_M).tolist(), key=metres.__getitem__)
        names = {spot: self._names(spot) for spot in near}
        same = [spot for spot in near if name in names[spot]]
        if loosely and name and not same:
            same = [spot for spot in near if any(name in each for each in names[spot])]
            same.sort(key=lambda spot: -self.renown[spot])
        # A cemetery is not the artwork in its middle.
        alike = (spot for spot in near if place.radius_m < _SMALL_M + 4 * self.arrays.radius_m[spot])
        return next(iter(same or [spot for spot in alike if metres[spot] < within_m]), None)

    def _names(self, spot: int) -> list[str]:
        row = self.rows[spot]
        return [fold(name) for name in (row.name, *orjson.loads(row.translations).values())]

    def mentioning(self, text: str) -> Floats:
        """How much each spot's texts speak of these words."""
        stems = [stem for each in stemmings(term.word for term in terms(text)) for stem in each]
        sql = "SELECT DISTINCT number FROM spot_terms JOIN json_each(?) ON stem = value"
        rows = self._folder.query(sql, [orjson.dumps(stems).decode()])
        found = self.ranker.texts.about(np.array([row[0] for row in rows], dtype=int), np.ones(len(rows)))
        own = [spot for spot, said in self._own_stems.items() if not said.isdisjoint(stems)]
        found[own] = found.max(initial=0) or 1
        return found

    @loaded_once
    def _own_stems(self) -> dict[int, set[str]]:
        return {spot: stems_in(each.text) for spot, each in self._own.items()}
