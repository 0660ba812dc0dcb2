from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from engine.base.clock import Clock
from engine.base.patchwork import Patchwork
from engine.live.closures import Closures
from engine.live.database import Database
from engine.osm.features import save_features
from engine.osm.map import read_osm
from engine.routing.build import build_networks
from engine.routing.router import Router
from engine.routing.trip import Trip
from engine.storage.folder import new_folder, open_folder
from engine.streets.build import build_streets
from engine.streets.graph import Streets
from engine.sun.build import build_sun

NOON = datetime(2027, 6, 9, 12, tzinfo=ZoneInfo("Europe/Rome"))  # a Wednesday


class Town:
    """A sketch's streets and router. A way's score for a word is its tag of that name, or 0.5."""

    def __init__(self, sketch, folder, elevation=()):
        self.sketch = sketch
        osm = read_osm([sketch.write(folder.with_suffix(".osm"))])
        with new_folder(folder) as building:
            building.facts.update(timezone="Europe/Rome", country="DE")
            save_features(building, osm.features)
            streets = build_streets(building, osm)
            self.report = build_sun(building, streets, osm.features)
            if elevation:
                from engine.terrain.build import build_terrain

                self.report += build_terrain(building, streets, elevation)
            build_networks(building, streets, osm)
        self.folder = built = open_folder(folder)
        self.streets = Streets(built)
        self.closures = Closures(Database(folder / "live.sqlite"), "Town", Clock())
        self.router = Router(
            built,
            self.streets,
            self.scores,
            self.closures,
            lambda: NOON,
            {"shady": "shade", "sunny": "sun"}.get,
        )

    def score(self, word, time=None):
        by_way = np.array([float(tags.get(word, 0.5)) for tags in self.streets.way_tags], dtype=np.float32)
        return by_way[self.streets.graph.edge_way]

    def scores(self, word, time):
        return Patchwork.of(self.score(word))

    def plan(self, stops, *, alternatives=0, language="en", **options):
        """`stops` are nodes of the sketch. One alone, or the first again at the end, makes a loop."""
        origin, *others = (self.sketch[name] for name in stops)
        destination = others.pop() if others else None
        destination = None if destination == origin else destination
        trip = Trip(origin=origin, via=others, destination=destination, **options)
        return self.router.plan(trip, alternatives=alternatives, language=language)

    def route(self, stops, **options):
        return self.plan(stops, **options).routes[0]

    def nodes(self, route):
        """The sketch's nodes that a route passes, in order."""
        names = {(self.sketch[name].lon, self.sketch[name].lat): name for name in self.sketch.cells}
        return "".join(names.get(tuple(corner), "") for corner in route.line.tolist())

    def path(self, stops, **options):
        return self.nodes(self.route(stops, **options))


@pytest.fixture
def town(tmp_path):
    numbers = count()
    return lambda sketch, *elevation: Town(sketch, tmp_path / f"town{next(numbers)}", elevation)
