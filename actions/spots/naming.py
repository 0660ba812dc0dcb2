"""Which of a tour's stops the words mean."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from actions.commands import Edit, PlaceRef
from actions.payloads import Asked, Payload
from actions.places import find, is_called, is_the_city, places_called, pointed_at, unplaced, whereabouts
from actions.state.conversation import Item, nth
from actions.state.sights import Itinerary
from actions.turn import HaltError, Turn
from engine.base.geo import Place
from engine.operations.finding import same_kind, things_in
from engine.operations.places import PlaceRequest, map_reach, resolve_place
from engine.operations.scores import find_quality
from engine.operations.sentences import has_cue, is_a_thing
from engine.operations.spots import SpotsRequest, find_spots, is_for_a_visit, is_plural, spot_kinds_in
from engine.operations.tour_stops import KindRequest, meal_named, stops_of_kind
from engine.operations.tours import MOST_STOPS
from engine.operations.words import is_about

_SAME_STOP_M = 60


def is_a_meal(words: str) -> bool:
    return any(same_kind(words, each) for each in ("lunch", "restaurant"))


def means_all(said: PlaceRef) -> bool:
    """Whether it is of all of a kind, as "the museums" is and "the museum" is not."""
    if said.form == "nearest" and said.role == "avoid":
        return True
    return said.form in ("name", "nearest") and is_plural(said.words)


def with_stops_meant(turn: Turn, tour: Itinerary, edit: Edit) -> Edit:
    """With the stops that "only the two churches", "the ones I said" and "swap it" stand for."""
    places: list[PlaceRef] = []
    is_stray = bool(edit.having("end")) and not turn.state.spoken_of  # "end at X, the bus leaves from there"
    is_leaving = any(said.form == "there" for said in edit.having("drop", "swap"))
    for said in (
        each for each in edit.places if not (is_leaving and (each.form, each.role) == ("there", "via"))
    ):
        if is_stray and (said.form, said.role) == ("there", "origin"):
            continue
        meant, is_only = list[Place](), "only" in edit.changes
        if said.role in ("via", None) and said.form in ("all_items", "name") and is_only:
            is_named = any(is_called(stop.name, said.words) for stop in tour.stops)
            is_group = (
                said.form == "all_items"
                or means_all(said)
                or not (is_named or places_called(turn, said.words))
            )
            alike = of_its_kind(turn, said, tour.stops) if is_group else []
            asked = [stop for stop in alike or tour.stops * (said.form == "all_items") if stop in tour.must]
            meant = asked or alike
        elif said.form == "there" and said.role in ("drop", "swap") and not turn.state.spoken_of:
            later = (edit.said.rfind(each.words) for each in edit.having("via", None) if each.words)
            lead = edit.said[: min((at for at in later if at >= 0), default=None)]
            named = [stop for stop in tour.stops if stop.name and is_about(lead, stop.name)]
            meant = named or of_its_kind(turn, PlaceRef(words=lead[-200:]), tour.stops)
            if len(meant) != 1 and tour.stops:
                raise HaltError(_ask_which(turn, edit, said, meant or tour.stops))
        elif (said.form, said.role) == ("nearest", "via") and _names_a_sight(turn, said.words):
            said = said.model_copy(update={"form": "name"})
        places += [said.model_copy(update={"form": "point", "point": stop}) for stop in meant] or [said]
    is_corrected = has_cue(edit.said, "meant") and edit.having(None) and not (edit.new or edit.having("swap"))
    if is_corrected and turn.just_named and turn.just_named.place in tour.stops:  # "I meant X"
        places.append(PlaceRef.at(turn.just_named.place, "swap"))
    sights = [wish for wish in edit.wishes if wish.role == "want" and _names_a_sight(turn, wish.said)]
    rest = {
        name: tuple(w for w in getattr(edit, name) if all(w.said != s.said for s in sights))
        for name in ("wishes", "kinds")
    }
    places += [PlaceRef(words=wish.said, role="via") for wish in sights]
    return edit.model_copy(update=rest | {"places": tuple(places)})


def _names_a_sight(turn: Turn, words: str) -> bool:
    """As "the white church" does, though it may be read as a wish or a kind."""
    if (
        not words
        or find_quality(words)
        or is_a_thing(words)
        or is_plural(words)
        or spot_kinds_in(words) == [words]
    ):
        return False
    return any(is_for_a_visit(turn.city, place) for place in places_called(turn, words)[:1])


def of_its_kind(turn: Turn, said: PlaceRef, stops: Sequence[Place]) -> list[Place]:
    """Those that "both churches" means."""
    for what in filter(None, (said.words, *things_in(said.words), *spot_kinds_in(said.words))):
        if alike := stops_of_kind(turn.city, KindRequest(what=what[:200], stops=tuple(stops[:MOST_STOPS]))):
            return alike
    return []


def without_unknown(turn: Turn, edit: Edit) -> Edit:
    """A name that the map has nothing like does not hold up the rest. Alone, it is asked about."""
    near = whereabouts(turn) or next(
        (p for said in edit.having("origin") for p in pointed_at(turn, said)), None
    )

    def is_unknown(said: PlaceRef) -> bool:
        request = PlaceRequest(text=said.words[:200], near=near, language=turn.language, sight=True)
        outcome, _, _, candidates = resolve_place(turn.city, request)
        is_known = things_in(said.words) == [said.words] or is_the_city(turn, said)
        return outcome == "unknown" and not (candidates or is_known)

    names = [said for said in edit.having("via", "end", "destination") if said.form == "name" and said.words]
    unknown = [said for said in names if is_unknown(said)]
    rest = edit.model_copy(update={"places": tuple(said for said in edit.places if said not in unknown)})
    if not unknown or edit.having("swap") or not (rest.given - {"only"} or edit.new):
        return edit
    for said in unknown:
        turn.reply.cannot("tour.unknown_place", said=said.words)
        turn.reply.unknown.append(("unknown_places", said.words))
    turn.reply.lines += filter(None, [map_reach(turn.city, turn.language)])
    return rest


def stops_called(turn: Turn, tour: Itinerary, said: PlaceRef) -> list[Place]:
    """By number, name or kind, without a word to the user. A must-see that was left out counts too."""
    if said.form == "item":
        return list(filter(None, [nth(tour.stops, said.number)]))
    if said.form == "all_items":
        return list(tour.stops)
    known, words = list(dict.fromkeys((*tour.stops, *tour.must))), said.words[:200]
    if said.form not in ("name", "nearest") or not words:
        place = find(turn, unplaced(turn.state, said))
        return [stop for stop in known if place and stop.metres_to(place) < 1]
    named, alike = [stop for stop in known if is_called(stop.name, words)], stops_alike(turn, tour, words)
    is_a_name = said.form == "name" and not named and [words] not in (things_in(words), spot_kinds_in(words))
    if len(alike) > 1 and is_a_name and (found := places_called(turn, words, tour.origin, surely=True)):
        return _stops_at(turn, known, found[0])  # "piazza del Senato" is not any square
    if alike and (
        means_all(said) or (set(named) <= set(alike) and (said.form == "nearest" or len(named) != 1))
    ):
        return alike
    best = max(
        named, key=lambda stop: fuzz.ratio(words.casefold(), (stop.name or "").casefold()), default=None
    )
    if best or said.form == "nearest":
        return [best] if best else []
    request = PlaceRequest(text=words, near=tour.origin, language=turn.language, sight=True)
    outcome, place, *_ = resolve_place(turn.city, request)
    return _stops_at(turn, known, place) if place and outcome != "guessed" else []


def _stops_at(turn: Turn, stops: Sequence[Place], place: Place) -> list[Place]:
    """The one that a place is under another name, if any."""
    nearest = min(stops, key=place.metres_to, default=None)
    if not nearest or place.metres_to(nearest) >= _SAME_STOP_M:
        return []
    own, other = (find_spots(turn.city, SpotsRequest(at=each)) for each in (place, nearest))
    return [nearest] if not own or own == other else []


def stops_meant(turn: Turn, tour: Itinerary, edit: Edit, said: PlaceRef) -> list[Place]:
    """Halts to ask which of several. Words for none of them give the spot that they name, if any."""
    stops = stops_called(turn, tour, said)
    if len(stops) > 1 and not (means_all(said) or said.form == "all_items"):
        raise HaltError(_ask_which(turn, edit, said, stops))
    if stops or said.form == "item":
        if not stops:
            turn.reply.cannot("edit.no_such_stop")
        return stops
    is_kind = said.form == "nearest" or means_all(said)
    told = len(turn.reply.lines)
    place = None if is_kind else find(turn, unplaced(turn.state, said), tour.origin, sight=True)
    if place and (stops := _stops_at(turn, (*tour.stops, *tour.must), place)):
        return stops
    if not place or (tour.stops and said.role not in ("avoid", "visited")):
        del turn.reply.lines[told:]  # how it was read is of no use then
        turn.reply.cannot("tour.not_a_stop", said=said.words)
    return [place] if place else []


def stops_alike(turn: Turn, tour: Itinerary, words: str) -> list[Place]:
    if is_a_meal(words) and tour.meals:
        meals = zip(tour.meals, tour.meal_names, strict=True)
        return [stop for stop, meal in meals if meal_named(words) in (meal, None) or meal == "meal"]
    chosen = [each.at for each in tour.kinds if each.at and each.what and same_kind(each.what, words)]
    alike = stops_of_kind(turn.city, KindRequest(what=words, stops=tuple(tour.stops)))
    return [stop for stop in tour.stops if stop in (*chosen, *alike)]


def _ask_which(turn: Turn, edit: Edit, said: PlaceRef, stops: list[Place]) -> Payload:
    def about(*meant: Place) -> Edit:
        pinned = (said.model_copy(update={"form": "point", "point": stop}) for stop in meant)
        places = (
            *(each for each in edit.places if (each.words, each.role) != (said.words, said.role)),
            *pinned,
        )
        return edit.model_copy(update={"places": places, "subject": "tour"})

    labels = [turn.reply.words.place(stop) for stop in stops]
    turn.offer([Item(command=about(stop), place=stop) for stop in stops], labels)
    if said.role in ("drop", "swap", "visited") and said.form != "there":
        turn.reply.button(turn.reply.words("button.all_of_them"), about(*stops))
    turn.reply.say("ask.there" if said.form == "there" else "ask.which", said=said.words)
    if turn.reply.is_spoken:
        turn.reply.lines += [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    return Payload("question", Asked("via", "ambiguous", said.words, stops))
