"""A built city. Each subject is opened, and its code imported, on first use."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from engine.errors import NoStreetsError
from engine.folder import open_folder
from engine.languages import Language

if TYPE_CHECKING:
    from engine.live.closures import Closures
    from engine.live.database import Database
    from engine.live.notes import NoteStore
    from engine.notes.book import NoteBook
    from engine.places.search import Places
    from engine.routing.route import Plan
    from engine.routing.router import Router
    from engine.routing.times import TravelTimes
    from engine.routing.trip import Trip
    from engine.scoring.scorer import Scorer
    from engine.spots.spots import Spots
    from engine.streets.graph import Streets
    from engine.transit.transit import Transit


class City:
    def __init__(self, directory: Path) -> None:
        self.folder = open_folder(directory)
        self.name: str = self.folder.facts["name"]
        self.timezone = ZoneInfo(self.folder.facts["timezone"])
        self.bounds: list[float] = self.folder.facts["bounds"]  # west, south, east, north
        self.has_streets = "networks" in self.folder.facts  # not if it was built from spots alone

    @cached_property
    def streets(self) -> "Streets":
        from engine.streets.graph import Streets

        if not self.has_streets:
            raise NoStreetsError(self.name)
        return Streets(self.folder)

    @cached_property
    def places(self) -> "Places":
        from engine.places.search import Places

        return Places(self.folder, self.streets if self.has_streets else None)

    @cached_property
    def scorer(self) -> "Scorer":
        from engine.scoring.scorer import Scorer

        return Scorer(self.folder, self.streets, self.note_store)

    @cached_property
    def database(self) -> "Database":
        """One connection, so that a transaction can span subjects."""
        from engine.live.database import Database

        return Database()

    @cached_property
    def closures(self) -> "Closures":
        from engine.live.closures import Closures

        return Closures(self.database)

    @cached_property
    def note_store(self) -> "NoteStore":
        from engine.live.notes import NoteStore

        return NoteStore(self.database)

    @cached_property
    def notes(self) -> "NoteBook":
        from engine.notes.book import NoteBook
        from engine.notes.checker import Checker
        from engine.notes.surroundings import Surroundings

        surroundings = Surroundings(self.folder, self.streets if self.has_streets else None)
        checker = Checker(surroundings, self.note_store, self.bounds)
        return NoteBook(self.note_store, checker, self.closures, lambda closure: self.router.close(closure))

    @cached_property
    def router(self) -> "Router":
        from engine.routing.router import Router

        return Router(self.folder, self.streets, lambda word: self.scorer.score(word).scores, self.closures)

    @cached_property
    def times(self) -> "TravelTimes":
        from engine.routing.times import TravelTimes

        return TravelTimes(self.folder, self.streets, self.closures)

    @cached_property
    def spots(self) -> "Spots":
        from engine.spots.spots import Spots

        return Spots(self.folder)

    @cached_property
    def transit(self) -> "Transit":
        from engine.transit.transit import Transit

        return Transit(self.folder, self.database, self.closures, lambda: (self.streets, self.router))

    def plan(self, trip: "Trip", *, alternatives: int = 0, language: Language = "en") -> "Plan":
        """For any mode. Raises NoRouteError or TooLongError if there is no route."""
        planner = self.transit if trip.mode == "transit" else self.router
        return planner.plan(trip, alternatives=alternatives, language=language)


def open_city(directory: Path | None) -> City:
    """The city in `directory`, or else the demo city, which is built on first use."""
    from engine.demo import demo_directory

    return City(directory or demo_directory())
