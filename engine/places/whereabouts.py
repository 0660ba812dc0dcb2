"""A position as one would tell it over the phone: a street, a house or a corner, and a landmark."""

import numpy as np
from pydantic import BaseModel

from engine.base.arrays import Floats
from engine.base.geo import Place
from engine.language.codes import Language
from engine.places.addresses import houses_around
from engine.places.describe import Describer, street_names
from engine.places.index import FAMILIES, Arrays
from engine.places.words import key_of
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets

_HOUSE_M = 35
_CORNER_M = 50
_LANDMARK_M = 1500
_M_PER_PROMINENCE = 400  # the best-known place is preferred to an unknown one that is this much nearer


class Whereabouts(BaseModel):
    """`house` is the nearest address, and `corner` a street that meets `street` close by.

    `landmark_m` is to the landmark's middle. Off the map, only the coordinates are known.
    """

    lat: float
    lon: float
    street: str | None
    house: str | None
    corner: str | None
    landmark: str | None
    landmark_m: int | None


def whereabouts(
    point: Place,
    language: Language,
    folder: CityFolder,
    arrays: Arrays,
    describer: Describer,
    streets: Streets | None,
) -> Whereabouts:
    xy, gap_m = describer.xy(point), describer.metres(point)
    family = arrays.place_family[: len(gap_m)]
    is_solid = np.isin(family, (FAMILIES.index("other"), FAMILIES.index("station")))

    def house() -> str | None:
        """Addresses hold only the key of their street or quarter, so its name is sought nearby."""
        edge_m = gap_m - 2 * arrays.place_radius_m[: len(gap_m)]
        near = np.flatnonzero(~is_solid & (edge_m < 1000))
        for address in houses_around(folder, xy, _HOUSE_M)[:1]:
            for place in near[np.argsort(edge_m[near])]:
                if key_of(describer.local_name(place)) == address.street:
                    return f"{describer.place(place, language).name} {address.number}"
        return None

    marks = np.flatnonzero(is_solid & (gap_m < _LANDMARK_M))
    ranked = marks[np.argsort(gap_m[marks] - _M_PER_PROMINENCE * arrays.place_prominence[marks])]
    street = describer.street_at(point, language)
    return Whereabouts(
        lat=round(point.lat, 5),
        lon=round(point.lon, 5),
        street=street,
        house=house(),
        corner=_corner(streets, street, xy, language) if streets and street else None,
        landmark=describer.place(ranked[0], language).name if len(ranked) else None,
        landmark_m=max(10, round(int(gap_m[ranked[0]]), -1)) if len(ranked) else None,
    )


def _corner(streets: Streets, street: str, xy: Floats, language: Language) -> str | None:
    graph, names = streets.graph, streets.labels.edge_name
    nodes = np.unique(graph.edge_nodes[streets.edges_named(street)])
    gap_m = np.hypot(*(streets.grid.xy[graph.node_point[nodes]] - xy).T)
    for node in nodes[np.argsort(gap_m)][: np.count_nonzero(gap_m < _CORNER_M)]:
        for other in street_names(streets, names[(graph.edge_nodes == node).any(axis=1)], language):
            if other != street:
                return other
    return None
