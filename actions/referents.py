"""The places that the conversation has shown, which come before the rest of the map when one is named."""

from collections.abc import Sequence
from typing import NamedTuple

from actions.commands import PlaceRef
from actions.state.conversation import nth
from actions.state.draft import Draft, Unplaced
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.finding import KindRequest, names_a_kind, places_of_kind
from engine.operations.fitting import Fit, are_of_one_kind, fit
from engine.operations.places import Resolved
from engine.operations.sentences import is_a_category, is_a_name, is_just
from engine.operations.words import as_counted, wording_of

_AREA_M = 100  # others borrow the name of a place with this radius, or with none
_BESIDE_M = 150


class Referent(NamedTuple):
    """One that is not `sure` only has part of the words for a name, so that the map may know better."""

    place: Place
    is_sure: bool


def referent(turn: Turn, said: PlaceRef | Unplaced, besides: Sequence[Place | None] = ()) -> Referent | None:
    """Of those that fit alike, the one that was last in view. None of `besides` is meant by its kind."""
    state, words = turn.state, _words(said)
    if state.parked and is_just(words, "vehicle"):
        return Referent(state.parked, is_sure=True)
    if said.form in ("name", "nearest") and (place := _counted(turn, words)):
        return Referent(place, is_sure=True)
    if said.form != "name" and not (said.form == "nearest" and said.points):
        return None
    known = _known(turn, said)
    others = [each for each in known if each not in besides]
    is_named = any(wording_of(words) == wording_of(each.name or "") for each in known) and not is_a_category(
        words
    )
    if not is_named and (place := first_of_kind(turn, words, others)):
        return Referent(place, is_sure=True)
    fits = {place: fit(turn.city, words, place, turn.language) for place in known}
    items = [each for each in (*state.listed_places(), *state.shown) if fits[each] and said.points == "one"]
    if items:  # and not the place that lent it its name
        return Referent(min(items, key=lambda each: fits[each] == Fit.LOOSE), is_sure=True)
    if place := next((each for each in known if fits[each] == Fit.WHOLE and said.form == "name"), None):
        return Referent(place, is_sure=True)
    if place := next((each for each in others if fits[each] >= Fit.PART), None):
        is_its_kind = names_a_kind(words) and place in state.in_view()  # "the market" is Market Square
        return Referent(place, is_sure=is_its_kind)
    return None


def rather_than(
    turn: Turn, said: PlaceRef | Unplaced, known: Referent | None, found: Resolved
) -> Place | None:
    """The place that was shown, if that is likelier than what the whole map has for the words."""
    listed, place = turn.state.listed_places(), found.place
    if not known:  # "the one at the station" may be told by what it is beside
        nearest = min(listed, key=place.metres_to) if place and listed and said.points == "one" else None
        is_beside = place and nearest and place.metres_to(nearest) < _BESIDE_M + place.radius_m
        return nearest if is_beside and not names_a_kind(_words(said)) else None
    if not place or found.outcome == "guessed":
        return known.place
    if place.metres_to(known.place) < 1 and known.place not in listed:  # by the name that was said
        return None
    is_listed = known.place in listed and said.role != "origin"
    is_alike = are_of_one_kind(turn.city, place, known.place) and (is_listed or said.points)
    return known.place if is_alike or (is_listed and not 0 < place.radius_m < _AREA_M) else None


def of_kind(turn: Turn, said: PlaceRef | Unplaced, places: Sequence[Place | None]) -> Place | None:
    """As `first_of_kind`, for a name alone: "a restaurant" and "there" give None."""
    return first_of_kind(turn, _words(said), places) if said.form == "name" else None


def first_of_kind(turn: Turn, words: str, places: Sequence[Place | None]) -> Place | None:
    """The first of the places that "the restaurant" may be."""
    known = list(filter(None, places))
    if not (known and names_a_kind(words)) or is_a_name(turn.city, words):
        return None
    return next(
        (place for place, _ in places_of_kind(turn.city, KindRequest(what=words[:200], places=known))), None
    )


def stop_for(turn: Turn, draft: Draft, words: str) -> Place | None:
    """The stop that was chosen for these words, or else one that is of their kind."""
    chosen = draft.chosen_as(words) if words else None
    return chosen.place if chosen and chosen.place in draft.via else first_of_kind(turn, words, draft.via)


def named_in(turn: Turn, sentence: str) -> Place | None:
    """The one place of the last list whose name the sentence has, marked or not."""
    text = f" {wording_of(sentence)} "
    listed = (each for each in turn.state.listed_places() if each.name and not names_a_kind(each.name))
    found = [each for each in listed if f" {wording_of(str(each.name))} " in text]
    return found[0] if len(found) == 1 else None


def _counted(turn: Turn, words: str) -> Place | None:
    """ "The second playground" counts those of its kind that were listed."""
    if not (turn.state.shown and (counted := as_counted(words, turn.language))):
        return None
    number, kind = counted
    return nth([place for place in turn.state.shown if first_of_kind(turn, kind, [place])], number)


def _known(turn: Turn, said: PlaceRef | Unplaced) -> list[Place]:
    state = turn.state
    end = state.tour.end if state.tour and state.follows_tour and said.role == "destination" else None
    return list(dict.fromkeys(filter(None, (end, *state.in_view(), *state.listed_places(), *state.shown))))


def _words(said: PlaceRef | Unplaced) -> str:
    return said.words if isinstance(said, PlaceRef) else said.text
