"""Taking the route or tour elsewhere: as a link, a GPX file, or directions in Google Maps."""

from dataclasses import dataclass

from actions.commands import Guide, HandOff
from actions.payloads import Json, Payload
from actions.spots.fitting import planned_tour
from actions.state.draft import Draft
from actions.trip.planning import plan
from actions.trip.starting import standing
from actions.turn import Turn
from engine.base.settings import settings
from engine.operations.geojson import FeatureCollection, as_one_route
from engine.operations.gpx import gpx_of
from engine.operations.links import BROWSER_WAYPOINTS, MapsLink, MapsRequest, maps_link, trip_fragment
from engine.operations.results import to_plain


@dataclass
class HandedOff:
    """`routes` has the one route, or a tour's legs. `link` lacks its start where the server has no address.

    `shared` is the trip that the link opens, with its route `selected`. `gpx` is the file, if asked for.
    """

    to: str
    routes: FeatureCollection
    shared: Json
    selected: int
    link: str
    maps_link: str
    gpx: str | None


def hand_off(turn: Turn, command: HandOff) -> Payload:
    state = turn.state
    is_tour = state.follows_tour
    if not (is_tour or state.trip.is_started):
        return turn.reply.talk("no_trip")
    draft, routes, selected = _tour(turn) if is_tour else _route(turn)
    if not routes.features:
        return turn.reply.talk("no_trip")
    line, shared = as_one_route(routes).line.tolist(), to_plain(draft.report())
    maps = maps_link(turn.city, MapsRequest(line=line, stops=list(draft.via), mode=draft.mode))
    link = f"{settings.public_url + '/' if settings.public_url else ''}#{trip_fragment(shared, selected)}"
    gpx = gpx_of(turn.city, routes).content.decode() if command.to == "gpx" else None
    handed = HandedOff(command.to, routes, shared, selected, link, maps.url, gpx)
    if turn.reply.is_spoken and not turn.metadata.cards:
        turn.reply.cannot("handoff.unseen")
        turn.reply.say("spoken.offer_steps")
        turn.propose(Guide(step="next"))
    else:
        _tell(turn, handed, draft, maps, is_tour=is_tour)
    return Payload("handoff", handed)


def _route(turn: Turn) -> tuple[Draft, FeatureCollection, int]:
    draft, routes, selected = plan(turn)
    return draft, FeatureCollection([routes.features[selected]], None, [], None, ()), selected


def _tour(turn: Turn) -> tuple[Draft, FeatureCollection, int]:
    """Its link opens the way through its stops."""
    assert turn.state.tour
    tour = planned_tour(turn, turn.state.tour)
    draft = standing(turn.state.trip, tour.origin)
    *via, end = [stop.place for stop in tour.stops] + ([tour.end] if tour.end else []) or [tour.origin]
    draft.via, draft.destination, draft.mode = tuple(via), end, tour.mode
    return draft, tour.routes, 0


def _tell(turn: Turn, handed: HandedOff, draft: Draft, maps: MapsLink, *, is_tour: bool) -> None:
    """A client that draws cards or attaches links has them from the payload."""
    reply, metadata = turn.reply, turn.metadata
    in_text, to = not (metadata.cards or metadata.attaches), handed.to
    if to == "link" and not (settings.public_url or metadata.cards):
        reply.cannot("handoff.no_address")
        to = "maps_app"
    if to == "gpx":
        reply.say("handoff.gpx")
    elif to == "link":
        reply.say("handoff.tour_link" if is_tour else "handoff.link")
        reply.lines += [handed.link] * in_text
    else:
        reply.say("handoff.maps" if maps.waypoints else "handoff.maps_ends")
        reply.lines += [handed.maps_link] * (not metadata.cards)
        if maps.waypoints > BROWSER_WAYPOINTS:
            reply.say("handoff.maps_app", count=BROWSER_WAYPOINTS)
        if maps.stops_left_out:
            reply.cannot("handoff.maps_stops", count=maps.stops_left_out)
        if draft.needs_level:
            reply.say("handoff.maps_steps")
    for other in ("link", "gpx", "maps_app") if not metadata.cards else ():
        if other not in (to, handed.to) and (other != "link" or settings.public_url):
            reply.button(reply.words(f"handoff.button_{other}"), HandOff(to=other))
