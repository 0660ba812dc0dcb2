"""A built city together with its live state and the clock: what operations run on."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from engine.base.budget import loaded_once
from engine.base.clock import Clock
from engine.base.settings import settings
from engine.city.built import City
from engine.language.codes import Language
from engine.storage.integrity import verify_once

if TYPE_CHECKING:
    from engine.base.geo import Place
    from engine.base.patchwork import Patchwork
    from engine.brand.brand import Branding
    from engine.content.content import Content
    from engine.finding.directory import Directory
    from engine.insight.counting import Counting
    from engine.live.closures import Closure, Closures
    from engine.live.database import Database
    from engine.live.feedback import Feedback
    from engine.live.notes import NoteStore
    from engine.live.quotas import Quotas
    from engine.notes.lifecycle import Notes
    from engine.places.search import Places
    from engine.routing.route import Plan
    from engine.routing.router import Router
    from engine.routing.times import TravelTimes
    from engine.routing.trip import Trip
    from engine.scoring.scorer import Scorer
    from engine.spots.spots import Spots
    from engine.transit.transit import Transit


class LiveCity(City):
    def __init__(self, directory: Path, clock: Clock | None = None) -> None:
        super().__init__(directory)
        self.clock = clock or Clock()

    def now(self) -> datetime:
        return self.clock.now(self.timezone)

    @loaded_once
    def scorer(self) -> "Scorer":
        from engine.scoring.scorer import Scorer

        return Scorer(
            self.folder, self.streets, self.note_store, lambda word: self.content.now().in_known_words(word)
        )

    @loaded_once
    def content(self) -> "Content":
        from engine.content.content import Content
        from engine.live.content import ContentStore

        return Content(ContentStore(self.database, self.name), self)

    @property
    def spots(self) -> "Spots":
        return self.content.now().spots

    @property
    def directory(self) -> "Directory":
        return self.content.now().directory

    @loaded_once
    def places(self) -> "Places":
        from engine.places.search import Places

        return Places(
            self.folder, self.streets if self.has_streets else None, lambda: self.content.now().names
        )

    @loaded_once
    def database(self) -> "Database":
        """One for all, so that a transaction can span subjects."""
        from engine.live.database import Database

        return Database()

    @loaded_once
    def quotas(self) -> "Quotas":
        from engine.live.quotas import Quotas

        return Quotas(self.database, self.clock)

    @loaded_once
    def closures(self) -> "Closures":
        from engine.live.closures import Closures

        closures = Closures(self.database, self.name, self.clock)
        closures.adopt(self._has_streets_of)
        return closures

    def _has_streets_of(self, closure: "Closure") -> bool:
        from engine.routing.costs import CostModel

        return self.has_streets and len(CostModel(self.streets).edges_closed(closure)) > 0

    def _scores(self, word: str, time: datetime) -> "Patchwork":
        return self.scorer.score(word, time=time).patchwork

    @loaded_once
    def note_store(self) -> "NoteStore":
        from engine.live.notes import NoteStore

        def restem() -> None:
            from engine.scoring.live import marks

            store.mark_again(marks)

        store = NoteStore(self.database, self.name, self.bounds, self.clock, shown=settings.notes != "off")
        self.database.migrate("note_marks", [restem])  # once more whenever stems change
        return store

    @loaded_once
    def notes(self) -> "Notes":
        from engine.notes.checker import Checker
        from engine.notes.lifecycle import Notes
        from engine.notes.publishing import Publishing
        from engine.notes.surroundings import Surroundings

        surroundings = Surroundings(self.folder, self.streets if self.has_streets else None)
        checker = Checker(surroundings, self.note_store)
        publishing = Publishing(settings.notes, self.note_store, self.quotas, self.name)
        return Notes(
            self.note_store, checker, publishing, self.closures, lambda closure: self.router.close(closure)
        )

    @loaded_once
    def router(self) -> "Router":
        from engine.routing.router import Router

        return Router(
            self.folder,
            self.streets,
            self._scores,
            self.closures,
            self.now,
            lambda word: self.scorer.share_of(word),
        )

    @loaded_once
    def times(self) -> "TravelTimes":
        from engine.routing.times import TravelTimes

        return TravelTimes(self.folder, self.streets, self.closures, self.router)

    @loaded_once
    def transit(self) -> "Transit":
        from engine.transit.transit import Transit

        return Transit(
            self.folder,
            self.database,
            self.closures,
            self.clock,
            lambda: (self.streets, self.router),
            self.name_in,
        )

    @loaded_once
    def branding(self) -> "Branding":
        from engine.brand.brand import Branding
        from engine.live.brand import BrandStore

        return Branding(BrandStore(self.database, self.name))

    def name_in(self, language: Language) -> str:
        """For visitors: as the office has set it, or else as that language calls the city."""
        return self.branding.lately().texts_in(language).city or self.places.city_name(self.name, language)

    @loaded_once
    def counting(self) -> "Counting":
        from engine.insight.counting import Counting
        from engine.live.insight import InsightStore

        store, digest = InsightStore(self.database, self.name), self.quotas.digest
        return Counting(
            store, self.clock, self.timezone, lambda text: digest(f"{self.name} {text}"), self._map_name
        )

    def _map_name(self, place: "Place") -> str | None:
        """In English, whichever language the place was found in."""
        if name := next((listing.name("en") for listing in self.directory.at(place)), None):
            return name
        namesake = self.places.exact(place.name or "")
        return namesake.name if namesake and namesake.metres_to(place) <= namesake.radius_m + 1 else None

    @loaded_once
    def feedback(self) -> "Feedback":
        from engine.live.feedback import Feedback

        return Feedback(self.database, self.name, self.clock)

    def plan(self, trip: "Trip", *, alternatives: int = 0, language: Language = "en") -> "Plan":
        """For any mode. Raises NoRouteError or TooLongError if there is no route."""
        planner = self.transit if trip.mode == "transit" else self.router
        return planner.plan(trip, alternatives=alternatives, language=language)


def open_city(directory: Path | None) -> LiveCity:
    """The city in `directory`, or else the demo city, which is built on first use."""
    from engine.city.demo import demo_directory

    verify_once(directory := directory or demo_directory())
    return LiveCity(directory)
