"""What suggestions and tours share: wishes for the spots, how the user gets about, and the way to one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from actions.commands import Details, Edit, PlaceRef
from actions.state.conversation import Item
from actions.state.sights import Wishes
from actions.trip.rides import change_ride
from actions.trip.wishes import edit_travel
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.conditions import subject_of
from engine.operations.finding import same_condition
from engine.operations.routes import MAX_WORDS
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue
from engine.operations.spots import SpotsRequest, find_spots, names_spots


@dataclass
class Tastes:
    """What one message wishes of the spots, of the meals, and of the stops that it asks for by kind."""

    want: list[str] = field(default_factory=list)
    avoid: list[str] = field(default_factory=list)
    filters: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    diet: list[str] = field(default_factory=list)
    of_stops: list[str] = field(default_factory=list)
    not_of_stops: list[str] = field(default_factory=list)
    lifted: list[str] = field(default_factory=list)  # taken back

    def apply_to(self, wishes: Wishes, details: Details, *, diet: Sequence[str] = ()) -> list[str]:
        """Add them to the earlier ones, but for those that they overrule. Gives the `diet` likewise."""
        said = [*self.want, *self.avoid, *self.filters, *self.without, *self.diet, *self.lifted]

        def merged(old: Sequence[str], new: list[str]) -> list[str]:
            kept = [word for word in old if not any(_is_same(word, each) for each in said)]
            return [*kept, *new][-MAX_WORDS:]

        for name in Wishes.model_fields:
            old = [] if "no_wishes" in details.changes else getattr(wishes, name)
            setattr(wishes, name, merged(old, getattr(self, name)))
        return merged(diet, self.diet)


def tastes(turn: Turn, details: Details) -> Tastes:
    """ "Museums" is a kind, although streets know it as a quality. "Free" is always a condition."""
    found, kinds = Tastes(), {kind.said for kind in details.kinds}
    wishes = [*details.kinds, *(wish for wish in details.wishes if not wish.said or wish.said not in kinds)]
    has_stop = any(said.form == "nearest" for said in details.having("via", None))
    tour = turn.state.tour if turn.state.focus == "tour" else None
    has_meal = "with_meal" in details.changes or bool(tour and tour.meals)
    for wish in list({wish.word: wish for wish in (*wishes, *details.filters)}.values())[:MAX_WORDS]:
        word, is_filter, is_wanted = wish.word[:200], wish in details.filters, wish.role == "want"
        quality, subject = find_quality(word), subject_of(turn.city, word)
        if wish.role == "drop":
            found.lifted += [word, *(each.word for each in details.wishes if each.said == wish.said)]
        elif is_filter and has_stop and subject != "fee":
            (found.of_stops if is_wanted else found.not_of_stops).append(word)
        elif subject == "outdoors" and not (quality or (is_filter and has_meal)):
            (found.avoid if is_wanted else found.want).append("sheltered")
        elif quality or (names_spots(word) and not subject) or not (subject or is_filter):
            (found.want if is_wanted else found.avoid).append(quality.id if quality and is_filter else word)
        elif is_wanted and (
            subject in ("food", "outdoors") or ("with_meal" in details.changes and subject != "fee")
        ):
            found.diet.append(word)
        else:
            (found.filters if is_wanted else found.without).append(word)
    return found


def tell_styles(turn: Turn, details: Details) -> None:
    """The map seldom records a building's style."""
    for wish in details.wishes:
        if wish.role == "want" and find_quality(wish.word) and has_cue(wish.said, "style"):
            turn.reply.cannot("wish.style", said=wish.said, word=turn.reply.words.label(wish.word))


def is_a_wish(word: str) -> bool:
    return bool(find_quality(word)) or names_spots(word)


def _is_same(one: str, other: str) -> bool:
    if is_a_wish(one):
        return one.casefold().removesuffix("s") == other.casefold().removesuffix("s")
    return same_condition(one, other)


def set_travel(turn: Turn, details: Details) -> None:
    """The mode and the pace are the trip's, so that they hold for the way to any spot."""
    draft = turn.state.trip.model_copy()
    edit_travel(turn.reply, draft, details)
    for ride in (each for each in details.rides if each.role != "want"):
        change_ride(turn, draft, ride)
    turn.state.keep(draft)
    if details.mode == "transit":
        turn.reply.cannot("transit.spots_on_foot")


def travel(turn: Turn) -> dict[str, Any]:
    """As the fields of a request."""
    trip = turn.state.trip
    fields = {"mode": trip.mode, "step_free": trip.step_free, "pace_kmh": trip.pace_kmh}
    return fields | {"avoid_rides": trip.avoid_rides, "language": turn.language, "lenient": True}


def id_at(turn: Turn, place: Place | None) -> str | None:
    return next((spot.id for spot in find_spots(turn.city, SpotsRequest(at=place))), None)


def way_to(place: Place, origin: Place | None, spot: str | None) -> Item:
    ends = [PlaceRef.at(origin, "origin")] if origin else []
    command = Edit(subject="trip", new=True, places=(*ends, PlaceRef.at(place, "destination")))
    return Item(command=command, place=place, id=spot)
