"""Streets that the operator has closed for a time."""

import secrets
from collections.abc import Callable
from functools import lru_cache

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from engine.base.budget import held
from engine.base.clock import Clock
from engine.base.geo import Place
from engine.live.database import Database

_MIGRATIONS = (
    "CREATE TABLE closures (id TEXT PRIMARY KEY, ends_at DOUBLE PRECISION, closure TEXT)",
    # `state` is closed, lifted or unplaced.
    """CREATE TABLE city_closures (
        city TEXT, id TEXT, ends_at DOUBLE PRECISION, closure TEXT, state TEXT, PRIMARY KEY (city, id)
    )""",
    # Those of version 0.1.0 name no city, so each city looks for its own among them: see `adopt`.
    "INSERT INTO city_closures SELECT '', id, ends_at, closure, 'unplaced' FROM closures",
    "DROP TABLE closures",
)


class Closure(BaseModel):
    """Closes to every mode an OSM way, a named street, an area, or the part of a street inside an area.

    An area without a radius is the one stretch of street nearest to it.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    until: AwareDatetime
    way: int | None = None
    street: str | None = Field(default=None, min_length=1, max_length=200)
    area: Place | None = None
    reason: str = Field(default="", max_length=500)


_parsed = lru_cache(maxsize=4096)(Closure.model_validate_json)


class Closures:
    """One city's."""

    def __init__(self, database: Database, city: str, clock: Clock) -> None:
        self._database, self._city, self._clock = database, city, clock
        database.migrate("closures", _MIGRATIONS)

    def add(self, closure: Closure) -> None:
        self._database.execute("DELETE FROM city_closures WHERE ends_at <= ?", [self._clock.source()])
        self._put(closure, "closed")

    def remove(self, closure_id: str) -> bool:
        """The row stays until its end, so that a lifted closure is not adopted again."""
        found = [closure for closure in (*self.current(), *self.unplaced()) if closure.id == closure_id]
        for closure in found:
            self._put(closure, "lifted")
        return bool(found)

    def current(self) -> tuple[Closure, ...]:
        """A request reads them once, however many legs it plans, unless it makes a change itself."""
        kept, now = held(), self._clock()
        if self not in kept:
            kept[self] = self._select("city = ? AND state = 'closed'", after=0)
        return tuple(closure for closure in kept[self] if closure.until.timestamp() > now)

    def unplaced(self) -> tuple[Closure, ...]:
        """Those without a city that may be this one's, and are not in force here."""
        taken = "SELECT id FROM city_closures WHERE city = ? OR state = 'closed'"
        return self._select("city = ? AND state = 'unplaced'") + self._select(
            f"city = '' AND id NOT IN ({taken})"
        )

    def adopt(self, is_on_map: Callable[[Closure], bool]) -> None:
        """Take over the closures without a city that close something on this one's map.

        A position or a way's id tells the city. A street's name alone does not, so only the first city
        that has the name closes the street, and any other lists the closure as unplaced.
        """
        unseen = self._select("city = '' AND id NOT IN (SELECT id FROM city_closures WHERE city = ?)")
        for closure in filter(is_on_map, unseen):
            with self._database.transaction(f"closure {closure.id}"):
                sql = "SELECT 1 FROM city_closures WHERE id = ? AND state = 'closed' AND city <> ?"
                by_name = closure.street and not closure.area
                is_taken = by_name and self._database.execute(sql, [closure.id, self._city])
                self._put(closure, "unplaced" if is_taken else "closed")

    def _put(self, closure: Closure, state: str) -> None:
        self._database.execute(
            "INSERT INTO city_closures VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (city, id) DO UPDATE SET state = excluded.state",
            [self._city, closure.id, closure.until.timestamp(), closure.model_dump_json(), state],
        )
        held().pop(self, None)

    def _select(self, condition: str, after: float | None = None) -> tuple[Closure, ...]:
        after = self._clock() if after is None else after
        sql = f"SELECT closure FROM city_closures WHERE {condition} AND ends_at > ? ORDER BY ends_at, id"
        return tuple(_parsed(row[0]) for row in self._database.execute(sql, [self._city, after]))
