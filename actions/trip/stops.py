"""How an edit changes where a trip starts, ends and passes. Names stay unplaced until they are located."""

from actions.commands import Edit, PlaceRef, Role
from actions.places import each_item, is_called, places_called, pointed_at, unplaced
from actions.referents import of_kind
from actions.state.conversation import Named, nth
from actions.state.draft import Draft, TripRole
from actions.trip.kinds import is_kind, kind_asked
from actions.trip.lengths import drop_length
from actions.trip.locating import SAME_PLACE_M, is_at
from actions.trip.ordering import stop_meant
from actions.trip.starting import start_afresh
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.fitting import are_of_one_kind, share_a_word
from engine.operations.places import PlaceRequest, resolve_place
from engine.operations.sentences import has_cue, is_denied

ROLES: dict[Role | None, TripRole] = {
    "origin": "origin",
    "destination": "destination",
    "end": "destination",
    "via": "via",
    "avoid": "avoid",
}


def edit_stops(turn: Turn, draft: Draft, edit: Edit) -> None:
    is_asked = turn.question is not None and turn.question.expects == "place" and not turn.question.command
    # With one end known the other is still wanted, whatever was talked of meanwhile.
    asked = draft.gap() if is_asked or draft.has("destination") or draft.loop else None
    places = [said for said in _without_remark(turn, draft, edit) if said.role not in ("visited", "like")]
    places = _told_apart(turn, each_item(turn.state, places))
    if len(places) == 1 and not draft.gap() and _switch_branch(turn, draft, places[0]):
        return
    if not (draft.gap() or draft.loop or edit.loop) and [said.role for said in places] == ["near"]:
        reply, past = turn.reply, places[0].model_copy(update={"role": "via"})  # it is no new start
        reply.cannot("edit.near_what", said=past.words)
        reply.button(reply.words("button.past", place=past.words), Edit(subject="trip", places=(past,)))
        return
    places = [_allowed_again(turn, draft, said) for said in places]
    dropped = [
        *(said for said in places if said.role in ("drop", "swap") and said not in edit.places),
        *edit.having("drop", "swap"),
        *(said for said in edit.having("visited") if said.form == "item"),
    ]
    freed = [role for place in dropped if (role := _drop(turn, draft, place, edit))]
    if not (freed or asked) and len(places) == 1 and places[0].role is None:
        freed = _corrected(turn, draft, places[0], edit)
    added = [place for place in places if place not in dropped]
    added, freed = _replacing(turn, draft, added, freed)
    roles = _roles(added, freed, asked, is_loop=bool(edit.loop), was_loop=draft.loop)
    if "origin" in roles and ("destination" in roles or edit.loop) and draft.has("origin") and not freed:
        goals = (each for said in edit.having("destination") for each in pointed_at(turn, said, draft.origin))
        is_new_start = not edit.subject and any(is_at(each, draft.destination) for each in goals)
        draft.origin, draft.destination, draft.unsettled = None, None, ()
        if (turn.state.last_route or not is_asked) and not is_new_start:
            start_afresh(draft, edit)
    if "destination" in roles and roles.count("via") > 1:  # the whole way is told anew
        draft.via = ()
    # A place that could not be found is given up once the user talks of something else.
    for lost in draft.unsettled:
        if lost.problem == "unknown" or (lost.problem and lost.role in ("via", "avoid")):
            draft.settle(lost)
            if lost.role not in roles:
                turn.reply.cannot("place.left_out", said=lost.text)
    for place, role in sorted(zip(added, roles, strict=True), key=lambda each: each[0].share or 0.5):
        sought = unplaced(turn.state, place, role)
        sought.kind, sought.share = kind_asked(place, edit) if is_kind(sought) else None, place.share
        sought.minutes = place.minutes
        if place.time:
            turn.reply.cannot("edit.stop_has_no_time", said=place.words)
        draft.expect(sought)
    _inherit(turn.state.trip, draft, edit)
    if edit.loop or _implies_loop(
        draft, edit, has_start="origin" in roles or bool(draft.origin or turn.position)
    ):
        _make_loop(draft, has_length=bool(edit.lengths), has_places=bool(roles))
    elif "destination" in roles:
        if draft.loop and not turn.state.last_route:
            # "I have 20 minutes" only looked like a loop while there was nowhere to go.
            draft.max_minutes, draft.max_km = draft.loop_minutes, draft.loop_km
        if edit.having("end") and draft.has_length and turn.state.last_route:  # it is as long, but one way
            draft.loop = False
        draft.end_loop()


def _inherit(before: Draft, draft: Draft, edit: Edit) -> None:
    """A stop that replaces another gets its place in the order."""
    gone = [stop for stop in before.via if stop not in draft.via]
    new = [each for each in draft.unsettled if each.role == "via"]
    is_apart = edit.subject or (edit.having("drop") and edit.having("via"))
    if len(gone) == len(new) == 1 and not is_apart:
        new[0].index = before.via.index(gone[0]) if new[0].share is None else None


def _allowed_again(turn: Turn, draft: Draft, said: PlaceRef) -> PlaceRef:
    """In "Kiasma is fine", a bare name of what the trip avoids is no new goal."""
    meant = pointed_at(turn, said, draft.origin) if said.role is None and draft.avoid_places else []
    place = next((each for each in draft.avoid_places if any(is_at(each, one) for one in meant)), None)
    return PlaceRef.at(place, "drop") if place else said


def with_only_those(turn: Turn, draft: Draft, edit: Edit) -> Edit:
    """Take out the stops that the edit does not name. Gives it without the places that the trip keeps."""
    held = [*draft.via, *filter(None, [draft.destination])]
    meant = {said: stop_meant(turn, draft, said, held) for said in edit.having("via", "destination", None)}
    draft.via = tuple(stop for stop in draft.via if stop in meant.values())
    rest = (said for said in edit.places if not meant.get(said) or said.role == "destination")
    return edit.model_copy(update={"places": tuple(rest)})


def _replacing(
    turn: Turn, draft: Draft, added: list[PlaceRef], freed: list[TripRole]
) -> tuple[list[PlaceRef], list[TripRole]]:
    """What takes the place of an end that was dropped, as in "Y instead of X"."""
    roles = [place.role for place in added]
    if freed == ["origin"] and draft.loop and roles in (["via"], ["end"], ["destination"]):
        draft.origin, draft.loop, freed = turn.state.trip.origin, False, ["destination"]
    if freed == ["destination"] and roles == ["via"]:
        added = [added[0].model_copy(update={"role": None})]
    if freed == ["destination"] and draft.via and not added:
        draft.via, draft.destination = draft.via[:-1], draft.via[-1]
    return added, freed


def _told_apart(turn: Turn, places: list[PlaceRef]) -> list[PlaceRef]:
    """In "to the Starbucks near the station", the station says which one, and is no part of the trip."""
    for at, near in enumerate(places):
        said = places[at - 1 if at else 1 % len(places)]  # Japanese and Chinese say it first
        if (
            near.role != "near"
            or said.form != "name"
            or said.role not in ("origin", "destination", "via", None)
        ):
            continue
        anchors = pointed_at(turn, near, turn.state.trip.origin)
        found = places_called(turn, said.words, anchors[0], surely=True) if anchors else []
        if not anchors:
            turn.reply.cannot("place.left_out", said=near.words)
        meant = PlaceRef.at(min(found, key=anchors[0].metres_to), said.role) if found else said
        return [meant if each is said else each for each in places if each is not near]
    return places


def _without_remark(turn: Turn, draft: Draft, edit: Edit) -> list[PlaceRef]:
    """In "he's old, 2 km is plenty", a remark that looks like a name must not hold up the change."""
    if not draft.gap() and len(edit.places) == 1 < len(edit.given):
        [place] = edit.places
        if place.role is None and place.form == "name" and not places_called(turn, place.words, draft.origin):
            turn.reply.cannot("place.left_out", said=place.words)
            return []
    return list(edit.places)


def _roles(
    places: list[PlaceRef], freed: list[TripRole], asked: TripRole | None, *, is_loop: bool, was_loop: bool
) -> list[TripRole]:
    """A place without a role replaces one just dropped, or answers the question, or fills a free end."""
    taken = {ROLES.get(place.role) for place in places}
    bare = [place for place in places if place.role not in ROLES]
    free: list[TripRole] = [*freed, *([asked] if asked else [])]
    starts = is_loop or any(place.role for place in bare)  # such as "near the station"
    if (len(bare) > 1 and len(freed) < 2) or "destination" in taken or starts or (was_loop and not free):
        free = [*freed, "origin"]
    free = [role for role in dict.fromkeys((*free, "destination", "origin")) if role not in taken]

    def role_of(place: PlaceRef) -> TripRole:
        # Of three or more bare names, the last is the destination and those between are stops.
        return free.pop(0) if free and (place is bare[0] or place is bare[-1]) else "via"

    return [ROLES.get(place.role) or role_of(place) for place in places]


def _switch_branch(turn: Turn, draft: Draft, said: PlaceRef) -> bool:
    """After a route to one shop of a chain: "no, the one near X"."""
    for anchor in places_called(turn, said.words, draft.origin)[:1] if said.role == "near" else ():
        for role in ("destination", "origin"):
            if (end := getattr(draft, role)) and end.name:
                request = PlaceRequest(text=end.name, near=anchor, nearest=True, language=turn.language)
                other = resolve_place(turn.city, request).place
                if other and other.name == end.name and not is_at(other, end):
                    setattr(draft, role, other)
                    return True
    return False


def _corrected(turn: Turn, draft: Draft, said: PlaceRef, edit: Edit) -> list[TripRole]:
    """A bare name takes the place of the one that it was mistaken for, or else of the one just named."""
    held = [Named(role="via", place=place) for place in draft.via]
    held += [Named(role="avoid", place=place) for place in draft.avoid_places]
    meant = pointed_at(turn, said, draft.origin)[:1] if held and said.form == "name" else []
    is_told = has_cue(edit.said, "meant")
    mistaken = (
        each
        for each in held
        for place in meant
        if share_a_word(said.words, each.place.name or "")
        or (is_told and are_of_one_kind(turn.city, place, each.place))
    )
    only = held[0] if draft.loop and len(draft.via) == 1 and not draft.has_length else None
    just = turn.just_named
    wrong = just if just and just.role in ("via", "avoid") else next(mistaken, just or only)
    if not wrong:
        return []
    _remove(draft, wrong.place)
    return [wrong.role]


def _remove(draft: Draft, place: Place) -> None:
    draft.via = tuple(other for other in draft.via if other != place)
    draft.avoid_places = tuple(other for other in draft.avoid_places if other != place)


def _drop(turn: Turn, draft: Draft, dropped: PlaceRef, edit: Edit) -> TripRole | None:
    """Take a place out of the trip, and give the role that it had."""
    is_corrected = bool(edit.having(None, "destination", "origin"))
    if dropped.form == "item":
        if stop := nth(draft.via, dropped.number):
            _remove(draft, stop)
            return "via"
        turn.reply.cannot("edit.no_such_stop")
        return None
    if dropped.form == "all_items":
        draft.via = ()
        return "via"
    is_named = dropped.form in ("name", "nearest")
    for sought in draft.unsettled:
        if offered := [
            each for each in sought.candidates if is_named and is_called(each.name, dropped.words)
        ]:
            turn.state.turned_down = offered[0]
        if is_called(sought.text, dropped.words) if is_named else sought.problem:
            draft.settle(sought)
            return sought.role
    kind = of_kind(turn, dropped, [*draft.via, draft.destination])  # "the park"
    found = [kind] if kind else pointed_at(turn, dropped, draft.origin)
    if dropped.form == "there":  # "not that one" is the place last named, or the only stop
        only = draft.via[0] if len(draft.via) == 1 else draft.destination
        found = list(filter(None, [turn.just_named.place if turn.just_named else only]))

    def mismatch(place: Place) -> float:
        """Up to 1 for the place that is meant."""
        by_name = 0.5 if is_named and is_called(place.name, dropped.words) else 2.0
        return min([by_name, *(place.metres_to(other) / (4 * SAME_PLACE_M) for other in found)])

    held: list[tuple[TripRole, Place | None]] = [("via", place) for place in draft.via]
    held += [("avoid", place) for place in draft.avoid_places]
    held += [
        ("destination", draft.destination),
        ("origin", draft.origin if dropped.form != "nearest" else None),
    ]
    matches = [(miss, role, place) for role, place in held if place and (miss := mismatch(place)) <= 1]
    if not matches:
        # "Not along X", of a street that the route happens to take.
        is_shunned = len(edit.places) == 1 or (not is_corrected and is_denied(dropped.words, edit.said))
        named = [each for each in found if dropped.form == "name" and is_called(each.name, dropped.words)]
        if is_shunned and named:
            draft.expect(unplaced(turn.state, PlaceRef.at(named[0]) if len(found) == 1 else dropped, "avoid"))
        elif not is_corrected:
            turn.reply.cannot("edit.not_in_trip", said=dropped.words)
        return None
    _, role, place = min(matches, key=lambda match: match[0])
    if role == "avoid" and is_denied(dropped.words, edit.said):  # "still no X"
        return None
    turn.state.turned_down = place
    if role in ("via", "avoid"):
        _remove(draft, place)
    else:
        setattr(draft, role, None)
    return role


def _implies_loop(draft: Draft, edit: Edit, *, has_start: bool) -> bool:
    """A length with nowhere to go is a loop: "half an hour from the station"."""
    lengths = [] if draft.has("destination") or draft.loop else edit.lengths
    return any(length.unit and (length.role != "limit" or has_start) for length in lengths)


def _make_loop(draft: Draft, *, has_length: bool, has_places: bool) -> None:
    """A destination becomes a stop ("to X and back"), or else the missing start ("a 3 km loop at X")."""
    for sought in draft.unsettled:
        if sought.role == "destination":
            sought.role = "origin" if has_length and not draft.has("origin") else "via"
    if draft.destination:
        if not (has_places or has_length or draft.has_length or draft.destination == draft.origin):
            draft.via += (draft.destination,)
        drop_length(draft)
        draft.max_minutes = draft.max_km = None
    draft.destination, draft.loop = None, True
