"""A city's content as it stood at one version, with what is worked out from it."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from engine.base.budget import loaded_once, unmetered
from engine.base.errors import WaywordError
from engine.content.items import Alias, Event, Item, Sight
from engine.places.own_names import OwnName, OwnNames
from engine.places.words import key_of
from engine.storage.folder import CityFolder
from engine.text.phrases import Phrases
from engine.text.tokens import tokenize

if TYPE_CHECKING:
    from engine.finding.directory import Directory
    from engine.spots.spots import Spots

Kind = TypeVar("Kind", bound=Item)
Derived = TypeVar("Derived")


class UnknownItemError(WaywordError):
    code = "not_found"

    def __init__(self, kind: str, id: str) -> None:
        super().__init__(f"None of the {kind} has the id {id[:60]!r}. List them to see their ids.")


class Built(Protocol):
    """The city without its content."""

    folder: CityFolder

    @property
    def built_spots(self) -> "Spots": ...
    @property
    def built_directory(self) -> "Directory": ...


class Edition:
    """It never changes, so it is safe to share between threads. Each kind is parsed on first use."""

    def __init__(self, stored: Iterable[tuple[str, str]], built: Built) -> None:
        self._built = built
        self._stored: dict[str, list[str]] = {}
        self._kept: dict[object, Any] = {}
        for kind, item in stored:
            self._stored.setdefault(kind, []).append(item)

    def has(self, kind: type[Item]) -> bool:
        return kind.KIND in self._stored

    def all(self, kind: type[Kind]) -> list[Kind]:
        """By id."""
        items = map(kind.model_validate_json, self._stored.get(kind.KIND, ()))
        return self._once(kind, lambda: sorted(items, key=lambda item: item.id))

    def one(self, kind: type[Kind], id: str) -> Kind:
        if found := next((item for item in self.all(kind) if item.id == id), None):
            return found
        raise UnknownItemError(kind.KIND, id)

    def derived(self, make: Callable[["Edition"], Derived]) -> Derived:
        """What `make` gives of this edition, worked out once."""
        return self._once(make, lambda: make(self))

    def events_of(self, calendar: str) -> list[Event]:
        return [event for event in self.all(Event) if event.calendar == calendar]

    @loaded_once
    def spots(self) -> "Spots":
        from engine.content.sights import spots_with

        built = self._built
        return spots_with(built.folder, built.built_spots, self.all(Sight))

    @loaded_once
    def directory(self) -> "Directory":
        from engine.content.sights import directory_with

        built = self._built
        return directory_with(built.folder, built.built_directory, self.all(Sight))

    @loaded_once
    def names(self) -> OwnNames:
        aliases = (
            OwnName(each.alias, each.language, each.place.place) for each in self.all(Alias) if each.place
        )
        sights = (
            OwnName(name, language, sight.site.place)
            for sight in self.all(Sight)
            for language, name in sight.own_names.items()
        )
        return OwnNames([*aliases, *sights])

    def in_known_words(self, text: str, *, whole: bool = False) -> str:
        """With each alias of a wish or a kind of place replaced by its word, or only one that is `whole`."""
        for match in reversed(self._words.find(tokenize(text))) if self._words else ():
            if not whole or key_of(text) == key_of(text[match.start : match.end]):
                text = text[: match.start] + match.value + text[match.end :]
        return text

    @loaded_once
    def _words(self) -> Phrases[str] | None:
        words = [(each.alias, each.word) for each in self.all(Alias) if each.word]
        return Phrases(names=words) if words else None

    def _once(self, key: object, make: Callable[[], Derived]) -> Derived:
        if key not in self._kept:
            with unmetered():
                self._kept[key] = make()
        kept: Derived = self._kept[key]
        return kept
