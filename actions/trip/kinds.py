"""Stops and destinations that are given as a kind: choosing one, and choosing again."""

from contextlib import suppress
from typing import Any

from actions.commands import Edit, Find, PlaceRef, Wish
from actions.places import find, is_called, pointed_at, unplaced
from actions.state.conversation import nth
from actions.state.draft import Chosen, Draft, KindAsked, TripRole, Unplaced
from actions.turn import Turn
from engine.base.geo import Place
from engine.operations.finding import (
    ChoiceRequest,
    FoundPlaces,
    KindRequest,
    choose_place,
    places_of_kind,
)
from engine.operations.routes import MAX_WORDS, TripError, TripRequest
from engine.operations.sentences import is_a_category

_REMEMBERED = 30  # ids that were turned down
_DECISIVE = ("mode", "step_free", "depart", "arrive", "origin", "destination")


def is_kind(sought: Unplaced) -> bool:
    return sought.form == "nearest" and sought.role in ("via", "destination")


def kind_asked(said: PlaceRef, edit: Edit, earlier: KindAsked | None = None) -> KindAsked:
    """What the edit says of a place of a kind, on top of what was said before."""
    earlier = earlier or KindAsked()
    wanted, unwanted = (
        [each.word[:200] for each in edit.filters if each.role == role] for role in ("want", "avoid")
    )
    return KindAsked(
        near=said.near or (earlier.near if said.share is None else None),
        share=earlier.share if said.share is None and not said.near else said.share,
        filters=[*earlier.filters, *wanted][-MAX_WORDS:],
        without=[*earlier.without, *unwanted][-MAX_WORDS:],
        skip=earlier.skip[-_REMEMBERED:],
    )


def choose_again(turn: Turn, draft: Draft, edit: Edit) -> Edit:
    """Carry out "a different cafe", "another one" and "one with a terrace". Gives the rest of the edit."""
    places, wants_other = list(edit.places), "others" in edit.changes
    for said in edit.having("drop", "swap"):
        if chosen := _chosen(turn, draft, said):
            places.remove(said)
            new = next(
                (each for each in places if each.form == "nearest" and each.role in (None, "via")), None
            )
            if new or (not places and (said.role == "swap" or wants_other or edit.filters)):
                places, wants_other = [each for each in places if each is not new], False
                reopen(draft, chosen, new or said, edit, words=new.words if new else chosen.sought.text)
            else:
                if (
                    not places and said.form == "name" and not is_a_category(said.words)
                ):  # it may be only this one that is not wanted
                    _offer_another(turn, chosen)
                places.insert(0, PlaceRef.at(chosen.place, "drop"))
    if (
        places == list(edit.places)
        and len(places) <= 1
        and (wants_other or edit.filters or edit.having("near"))
    ):
        said, just = places[0] if places else PlaceRef(form="there"), turn.just_named
        if said.form == "nearest":
            chosen = _chosen(turn, draft, said) if wants_other else None
        else:  # "another one" is another route, unless the last message was about the stop
            chosen = draft.chosen_as() if said.role == "near" or not places else None
            chosen = chosen if chosen and (not wants_other or (just and just.place == chosen.place)) else None
        if chosen:
            said = PlaceRef(near=said.model_copy(update={"role": None})) if said.role == "near" else said
            reopen(draft, chosen, said, edit, words=chosen.sought.text, is_refused=wants_other)
            places, wants_other = [], False
    changes = tuple(each for each in edit.changes if each != "others" or wants_other)
    return edit.model_copy(update={"places": tuple(places), "changes": changes})


def _offer_another(turn: Turn, chosen: Chosen) -> None:
    reply, what = turn.reply, chosen.sought.text
    if chosen.sought.role == "via":
        unwanted = (Wish(word=chosen.place.name, role="avoid"),) if chosen.place.name else ()
        another = Edit(
            subject="trip", places=(PlaceRef(form="nearest", words=what, role="via"),), filters=unwanted
        )
        reply.say("kind.offer_another", what=what)
        reply.button(reply.words("button.another_stop"), another)
        turn.propose(another)


def _chosen(turn: Turn, draft: Draft, said: PlaceRef) -> Chosen | None:
    """The place that is meant, if it was chosen as a kind or is of the kind that is said."""
    if said.form != "nearest":
        meant = [nth(draft.via, said.number)] if said.form == "item" else pointed_at(turn, said, draft.origin)
        named = (
            each
            for each in draft.chosen
            if (each.place in meant or (said.form == "name" and is_called(each.place.name, said.words)))
            and each.place in (*draft.via, draft.destination)
        )
        return draft.chosen_as() if said.form == "there" else next(named, None)
    if chosen := draft.chosen_as(said.words):
        return chosen
    held = [*draft.via, *filter(None, [draft.destination])]
    for place, id in places_of_kind(turn.city, KindRequest(what=said.words[:200], places=held)):
        role: TripRole = "via" if place in draft.via else "destination"
        return Chosen(place=place, id=id, sought=Unplaced(role=role, text=said.words[:200], form="nearest"))
    return None


def reopen(
    draft: Draft, chosen: Chosen, said: PlaceRef, edit: Edit, *, words: str, is_refused: bool = True
) -> None:
    kind = kind_asked(said, edit, chosen.sought.kind)
    kind.skip, kind.instead_of = [*kind.skip, *[chosen.id] * is_refused], chosen
    role: TripRole = "via" if chosen.place in draft.via else "destination"
    draft.via = tuple(stop for stop in draft.via if stop != chosen.place)
    draft.destination = None if role == "destination" else draft.destination
    draft.expect(Unplaced(role=role, text=words.strip()[:200], form="nearest", kind=kind))
    draft.unsettled[-1].minutes = said.minutes or dict(draft.stays).get(chosen.place)


def doubt_choices(turn: Turn, draft: Draft) -> None:
    """A new mode, need, time or end may rule out what was chosen: it stays only if it still fits."""
    before = turn.state.trip
    draft.chosen = tuple(each for each in draft.chosen if each.place in (*draft.via, draft.destination))
    if any(getattr(draft, name) != getattr(before, name) for name in _DECISIVE):
        for chosen in [each for each in draft.chosen if each in before.chosen]:
            if (chosen.sought.role == "via") == (
                chosen.place in draft.via
            ):  # not if the trip was turned round
                reopen(draft, chosen, PlaceRef(), Edit(), words=chosen.sought.text, is_refused=False)
                draft.unsettled[-1].keep = chosen.id


def choose(turn: Turn, draft: Draft, sought: Unplaced) -> Place | None:
    """None if there is none, and then `sought` has its problem. The draft must have its other places."""
    reply, kind = turn.reply, sought.kind or KindAsked()
    found, earlier = _found(turn, draft, sought, kind), kind.instead_of
    if not (found.is_understood or earlier) and (place := find(turn, sought, draft.origin)):
        return place  # it was a name after all
    if not found.places:
        sought.problem = "unknown"
        if earlier and sought.keep and sought.role == "via":
            reply.cannot("kind.dropped", what=sought.text, place=reply.words.place(earlier.place))
            return None
        if earlier:
            reply.cannot("kind.no_other", what=sought.text, place=reply.words.place(earlier.place))
            return earlier.place
        if sought.role == "via":
            reply.cannot("kind.closed" if found.all_closed else "find.none_along", what=sought.text)
            if found.wider:
                offer = Find(what="places", words=found.wider, along_route=True)
                reply.button(reply.words("button.wider", what=found.wider), offer)
        return None
    [card] = found.places
    if card.id == sought.keep and earlier:
        return earlier.place
    for said, meant in found.readings:
        reply.read_as(said, meant)
    details = reply.words("list.comma").join(
        filter(None, (None if card.category == card.name else card.category, card.hours, *card.facts))
    )
    if details or earlier:
        details = details and reply.words("tour.details", text=details)
        reply.say("kind.chosen", what=sought.text, place=card.name, details=details)
    reply.lines += [*found.notices, *found.not_honoured]
    reply.not_honoured += found.not_honoured
    remembered = Unplaced(
        role=sought.role, text=sought.text, form="nearest", kind=kind.model_copy(update={"instead_of": None})
    )
    draft.chosen += (Chosen(place=card.place, id=card.id or "", sought=remembered),)
    return card.place


def _found(turn: Turn, draft: Draft, sought: Unplaced, kind: KindAsked) -> FoundPlaces:
    """A stop lies along the trip as it is without it. A destination that is closed beats none."""
    beside = _beside(turn, draft, kind.near)
    fields: dict[str, Any] = {name: getattr(draft, name) for name in ("mode", "step_free", "pace_kmh")}
    request = ChoiceRequest(
        **fields,
        what=sought.text or "?",
        near=draft.origin,
        beside=beside,
        time=draft.depart or draft.arrive,
        filters=tuple(kind.filters),
        without=tuple(kind.without),
        skip=tuple(kind.skip),
        keep=sought.keep,
        language=turn.language,
    )
    if sought.role == "destination":
        found = choose_place(turn.city, request)
        return (
            choose_place(turn.city, request.model_copy(update={"stay_minutes": None}))
            if found.all_closed and not found.places
            else found
        )
    if draft.destination or draft.via or draft.has_length:
        along = TripRequest.model_validate(draft.trip_fields() | {"max_minutes": None, "max_km": None})
        share = 0.5 if kind.share is None and draft.loop else kind.share
        with suppress(TripError):  # which the trip's own reply will explain
            return choose_place(
                turn.city,
                request.model_copy(update={"along": along, "near": None, "share": share, "time": None}),
            )
    return choose_place(turn.city, request)


def _beside(turn: Turn, draft: Draft, said: PlaceRef | None) -> Place | None:
    """The place that it should be near. The trip's own ends are those of this draft."""
    if not said:
        return None
    own = {
        "start": draft.origin,
        "end": draft.destination,
        "there": draft.destination or nth(draft.via, -1),
        "here": turn.position or draft.origin,
    }
    sought = unplaced(turn.state, said)
    place = own.get(said.form) or find(turn, sought, draft.origin)
    if not place and sought.problem == "ambiguous":  # "the cathedral" is the one that the trip goes to
        ends = list(filter(None, (draft.origin, *draft.via, draft.destination)))
        place = min(sought.candidates, key=lambda each: min(map(each.metres_to, ends)))
    if not place:
        turn.reply.cannot("place.left_out", said=said.words)
    return place
