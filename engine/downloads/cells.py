"""Boxes small enough for one request."""

from engine.tables.table import Box


def cell(column: int, row: int, degrees: float) -> Box:
    """A cell of a grid over the world, so that every build asks for the same ones."""
    return _rounded(column * degrees, row * degrees, (column + 1) * degrees, (row + 1) * degrees)


def quarters(box: Box) -> list[Box]:
    west, south, east, north = box
    lon, lat = (west + east) / 2, (south + north) / 2
    return [
        _rounded(left, bottom, right, top)
        for left, right in ((west, lon), (lon, east))
        for bottom, top in ((south, lat), (lat, north))
    ]


def _rounded(west: float, south: float, east: float, north: float) -> Box:
    return round(west, 7), round(south, 7), round(east, 7), round(north, 7)
