"""Where a large place is entered. A trip keeps the place's middle, so the door follows the mode."""

from functools import lru_cache

from engine.base.geo import Place
from engine.osm.features import Tags
from engine.osm.outlines import nodes_on, outline_of
from engine.routing.trip import Trip, TripOptions
from engine.storage.folder import CityFolder

_LARGE_M = 8  # radius
_DOORS = {"main": 0, "yes": 1, "entrance": 1, "shop": 1, "secondary": 2}  # by `entrance`, the best first
_LEVEL = {"yes": 0, "designated": 0, "limited": 1, "no": 3}  # by `wheelchair`
_LEVEL_UNKNOWN = 2


class Doors:
    """Safe to share between threads."""

    def __init__(self, folder: CityFolder) -> None:
        self._folder = folder
        self._of = lru_cache(maxsize=4096)(self._read)

    def door(self, place: Place, options: TripOptions, toward: Place) -> Place:
        """The place at its best door, and of equal ones that nearest `toward`. Without any, as it is."""

        def rank(door: tuple[Place, Tags]) -> tuple[int, int, float]:
            at, tags = door
            level = _LEVEL.get(tags.get("wheelchair", ""), _LEVEL_UNKNOWN) if options.needs_level else 0
            return level, _DOORS[tags["entrance"]], at.metres_to(toward)

        doors = self._of(place) if place.radius_m >= _LARGE_M else []
        return min(doors, key=rank)[0] if doors else place

    def between_doors(self, trip: Trip) -> Trip:
        """The trip with each of its places at the door."""
        if all(
            not place or place.radius_m < _LARGE_M for place in (trip.origin, trip.destination, *trip.via)
        ):
            return trip
        first = next(iter(trip.via), trip.destination or trip.origin)
        places = [self.door(trip.origin, trip, first)]
        for place in (*trip.via, *filter(None, [trip.destination])):
            places.append(self.door(place, trip, places[-1]))
        via = tuple(places[1 : 1 + len(trip.via)])
        return trip.model_copy(
            update={"origin": places[0], "via": via, "destination": trip.destination and places[-1]}
        )

    def _read(self, place: Place) -> list[tuple[Place, Tags]]:
        area = outline_of(self._folder, place)
        if area is None or _is_open_ground(area.tags):
            return []
        return [
            (Place(name=place.name, lat=node.geometry.y, lon=node.geometry.x), node.tags)
            for node in nodes_on(self._folder, area, "entrance")
            if node.tags["entrance"] in _DOORS and node.tags.get("access") not in ("private", "no")
        ]


def _is_open_ground(tags: Tags) -> bool:
    """A way via a park should lead into it, and the doors around a square are those of its houses."""
    if "building" in tags or tags.get("fee") == "yes":
        return False
    is_park = tags.get("leisure") in ("park", "garden", "nature_reserve")
    return is_park or not tags.keys().isdisjoint(("place", "highway", "natural", "landuse"))
