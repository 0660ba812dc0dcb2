"""Whether the way passes a place: "do we pass the Duomo?", "does it take us by a pharmacy?"."""

from actions.commands import PlaceRef
from actions.places import named, pointed_at
from actions.referents import of_kind
from actions.route_questions.subject import UNDER_WAY_M, Subject
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.base.clock import after
from engine.base.geo import Place
from engine.language.wording import Wording
from engine.operations.along import Passage, nearest_passage, of_kind_along, passage_at_stop
from engine.operations.finding import names_a_kind
from engine.operations.places import PlaceRequest, resolve_place
from engine.operations.routes import Route

_AT_HAND_M = 15


def tell_passing(turn: Turn, subject: Subject, said: PlaceRef, *, is_timed: bool) -> Passage | None:
    """None, with a word on why, if there is no such place."""
    if not (places := _places_meant(turn, subject.routes, said)):
        return None
    reply, words, passage = turn.reply, turn.reply.words, nearest_passage(turn.city, subject.routes, places)
    via = () if subject.is_tour else turn.state.trip.via
    if stop := next((each for each in via if any(is_at(each, place) for place in places)), None):
        passage = passage_at_stop(subject.routes[0], stop, via.index(stop)) or passage
    if is_timed and passage.how == "ends":  # the time of arrival is all that was asked
        return passage
    place = named(turn, passage.place)
    name, away, run = words.place(place), words.metres(passage.away_m), words.metres(passage.run_m)
    key = "at_hand" if passage.how == "beside" and passage.away_m <= _AT_HAND_M else passage.how
    sentences = [words(f"passes.{key}", place=name, away=away, run=run)]
    if not passage.is_passed:
        reply.button(words("button.past", place=name), subject.edit(places=(PlaceRef.at(place, "via"),)))
    elif passage.how not in ("starts", "ends"):
        sentences.append(_how_far_on(words, subject, passage, has_stops=via[:1] not in ((), (stop,))))
    reply.lines.append(words.sentences(sentences))
    return passage


def _places_meant(turn: Turn, routes: list[Route], said: PlaceRef) -> list[Place]:
    """Of "a pharmacy" or "Starbucks", any will do."""
    reply, text = turn.reply, said.words[:200]
    if said.form not in ("name", "nearest"):
        if not (places := pointed_at(turn, said.model_copy(update={"role": "via"}))):
            reply.cannot("passes.which")
        return places
    if planned := of_kind(turn, said, [*turn.state.trip.via, turn.state.trip.destination]):  # "the market"
        return [planned]
    lon, lat = routes[len(routes) // 2].line.mean(axis=0).tolist()
    request = PlaceRequest(text=text, near=Place(lat=lat, lon=lon), language=turn.language)
    outcome, place, label, candidates = resolve_place(turn.city, request)
    is_kind = said.form == "nearest" or names_a_kind(text)
    if place and not is_kind:
        if label:
            reply.read_as(text, label)
        return [place]
    if place and said.form == "name" and nearest_passage(turn.city, routes, [place]).is_passed:
        return [place]  # "the station" is the main one
    places = [each.place for each in candidates if outcome == "ambiguous" and not is_kind]
    if is_kind or outcome == "ambiguous":
        # "The Duomo" is a kind too, but the station of that name is not meant.
        or_name = said.form == "nearest" or not place
        places += of_kind_along(turn.city, routes, text, turn.language, or_name=or_name)
    if not (places := places or list(filter(None, [place]))):
        reply.cannot("place.none_of_kind" if is_kind else "place.unknown", said=text)
    return places


def _how_far_on(words: Wording, subject: Subject, passage: Passage, *, has_stops: bool) -> str:
    """The time is not told where a ride or a stay may come before."""
    if subject.ahead is None:
        key = "passes.after" if passage.after_m >= UNDER_WAY_M else "passes.at_once"
        minutes = (subject.travel_minutes or subject.minutes) * passage.after_m / max(subject.distance_m, 1)
        key = (
            "passes.after_time"
            if key == "passes.after" and not (subject.is_tour or subject.rides or has_stops)
            else key
        )
        time, clock = words.minutes(minutes), words.clock(after(subject.depart, 60 * round(minutes)))
        return words(key, distance=words.metres(passage.after_m), time=time, clock=clock)
    ahead_m = passage.after_m - (1 - subject.ahead) * subject.distance_m
    is_behind = ahead_m + passage.run_m < -UNDER_WAY_M
    key = "behind" if is_behind else "ahead" if ahead_m > UNDER_WAY_M else "here"
    return words(f"passes.{key}", distance=words.metres(abs(ahead_m)))
