"""What a trip is to keep away from, and how far its route does."""

from actions.commands import Edit, PlaceRef, Wish
from actions.reply import Reply
from actions.state.draft import Draft
from actions.trip.planning import Planned, plan
from actions.turn import Turn
from engine.operations.along import Passage, is_meant_to_last, names_lifts, nearest_passage, thing_called
from engine.operations.city import LiveCity

NO_PUSHING = Wish(word="pushing", role="avoid")
_LEAST_PARK_M, _WIDEST_STREET_M, _NOTABLE_PUSH_M = 10, 70, 150


def with_parks_meant(turn: Turn, edit: Edit) -> Edit:
    """ "Not through the park" shuns all parks, unless greenery is wanted: then it is the one on the route."""
    parks = [said for said in edit.having("avoid") if thing_called(said.words) == "parks"]
    if not parks:
        return edit
    state, places = turn.state, [said for said in edit.places if said not in parks]
    if edit.subject or not state.last_route or "green" not in state.trip.want:
        shunned = Wish(word="green", role="avoid", said=parks[0].words)
        return edit.model_copy(update={"places": tuple(places), "wishes": (*edit.wishes, shunned)})
    if len(parks) == len(edit.having("avoid")):  # else it is named beside
        places += [PlaceRef(words=park.name, role="avoid") for park in plan(turn).route.facts.parks[:1]]
    return edit.model_copy(update={"places": tuple(places)})


def keep_if_lasting(reply: Reply, draft: Draft, edit: Edit) -> bool:
    """Keep the avoided places for later trips, as "always avoid X" asks. True if that was confirmed."""
    words, is_asked = reply.words, is_meant_to_last(edit.said) and not edit.having("destination", "via")
    if is_asked and draft.avoid_places:
        draft.keeps_avoiding = True
        reply.say("avoid.lasting", places=words.list(list(map(words.place, draft.avoid_places))))
    elif is_asked and (edit.wishes or edit.rides or edit.step_free):
        reply.say("edit.lasting")
    else:
        return False
    return True


def tell_if_allowed_again(reply: Reply, before: Draft, draft: Draft, edit: Edit) -> None:
    """ "Still no X" may be read as taking X off what is avoided, so that is never done in silence."""
    if edit.having("drop") and (
        freed := [each for each in before.avoid_places if each not in draft.avoid_places]
    ):
        reply.say("avoid.no_longer", places=reply.words.list(list(map(reply.words.place, freed))))
        again = Edit(subject="trip", places=tuple(PlaceRef.at(each, "avoid") for each in freed))
        reply.button(reply.words("button.keep_avoiding"), again)


def tell_avoided(city: LiveCity, reply: Reply, planned: Planned) -> None:
    """Say what the route keeps clear of, and which avoided streets it only crosses."""
    words, draft, route = reply.words, planned.draft, planned.route
    passages = [nearest_passage(city, [route], [place]) for place in planned.avoided]
    passages = [each for each in passages if not _runs_beside(each)]
    for key, places in (
        ("route.avoids", [each.place for each in passages if each.how not in ("meets", "follows")]),
        ("avoid.only_crosses", [each.place for each in passages if each.how in ("meets", "follows")]),
    ):
        if places:
            reply.say(key, places=words.list(list(map(words.place, places))))
    if "green" in draft.avoid and route.facts.park_m is not None and route.facts.park_m < _LEAST_PARK_M:
        reply.say("avoid.parks")
    if names_lifts(draft.avoid_rides) and not route.facts.lifts and not route.has_ride:
        reply.say("thing.no_lift")


def tell_unavoided(city: LiveCity, reply: Reply, planned: Planned) -> None:
    """Say what the route could not avoid, and how much of each is left."""
    words, draft, route, left = reply.words, planned.draft, planned.route, []
    for place in (*route.unavoided, *planned.avoided):
        passage = nearest_passage(city, [route], [place])
        if place not in route.unavoided and not _runs_beside(passage):
            continue
        key = "avoid.left" if passage.run_m else "avoid.within" if passage.away_m else "avoid.touched"
        details = words(key, distance=words.metres(passage.run_m or passage.away_m))
        left.append(words("route.hazard", hazard=words.place(place), details=details))
    if left:
        reply.cannot("route.unavoided", places=words.list(left))
    if unseen := [place for place in route.without_outline if place not in route.unavoided]:
        reply.say("route.without_outline", places=words.list(list(map(words.place, unseen))))
    if "green" in draft.avoid and (route.facts.park_m or 0) >= _LEAST_PARK_M:
        reply.cannot("avoid.parks_left", distance=words.metres(route.facts.park_m or 0))
    if names_lifts(draft.avoid_rides) and route.legs and (route.has_ride or route.facts.lifts):
        reply.cannot("avoid.station_lifts")


def tell_pushing(reply: Reply, planned: Planned) -> None:
    """Say how far the bike is pushed, if that is far or was to be avoided."""
    words, metres = reply.words, planned.route.pushed_m
    if planned.draft.avoid_pushing and planned.draft.mode == "bike":
        reply.say("avoid.pushing_left" if metres >= 1 else "thing.no_pushing", distance=words.metres(metres))
    elif metres >= _NOTABLE_PUSH_M:
        reply.say("thing.pushing", distance=words.metres(metres))
        reply.button(words("button.no_pushing"), Edit(subject="trip", wishes=(NO_PUSHING,)))


def _runs_beside(passage: Passage) -> bool:
    """Whether the route follows the street for longer than it takes to cross a boulevard."""
    return passage.how == "follows" and passage.run_m > _WIDEST_STREET_M
