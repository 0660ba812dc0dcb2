"""A city's content: read as an edition, which each worker keeps until any of them changes it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from engine.base.budget import held, unmetered
from engine.base.errors import WaywordError
from engine.content.edition import Built, Edition, Kind
from engine.content.items import ITEMS, Calendar, Item
from engine.live.content import ContentStore

MOST = {"aliases": 5000, "sights": 2000, "trails": 100, "events": 5000, "answers": 500, "calendars": 20}


class Content:
    def __init__(self, store: ContentStore, built: Built) -> None:
        self.store, self._built = store, built
        self._edition = lru_cache(maxsize=1)(self._read)

    def now(self) -> Edition:
        """One request sees one edition throughout, unless it makes a change itself."""
        kept = held()
        if self not in kept:
            kept[self] = self._edition(self.store.version())
        edition: Edition = kept[self]
        return edition

    def add(self, item: Kind) -> Kind:
        self.save([item])
        return item

    def save(
        self, items: Sequence[Item], replacing: Callable[[Edition], Iterable[Item]] = lambda _: ()
    ) -> int:
        """All or none. Each takes the place of the item of its kind that has its id.

        `replacing` chooses items to remove, of those that there are by then. Gives how many of them are gone.
        """
        ids = {(item.KIND, item.id) for item in items}
        with self.store.changing():
            present = self._edition(self.store.version())
            gone = [item for item in replacing(present) if (item.KIND, item.id) not in ids]
            for item in gone:
                self.store.remove(item.KIND, item.id)
            for item in items:
                self.store.put(item.KIND, item.id, item.model_dump_json(exclude_defaults=True))
            self.store.keep_checks(Calendar.KIND)
            for kind, count in self.store.counts().items():
                if count > MOST[kind]:
                    raise WaywordError(f"A city may have {MOST[kind]:,} {kind}. Remove some first.")
        held().pop(self, None)
        return len(gone)

    def remove(self, kind: str, id: str) -> None:
        """A calendar's events go with it."""

        def chosen(present: Edition) -> list[Item]:
            events = present.events_of(id) if kind == Calendar.KIND else []
            return [present.one(ITEMS[kind], id), *events]

        self.save([], chosen)

    @unmetered()
    def _read(self, version: int) -> Edition:
        return Edition(self.store.items(), self._built)
