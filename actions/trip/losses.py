"""What an edit takes from a trip without having been asked to. It is named, so that nothing goes unseen."""

from actions.commands import Edit, PlaceRef, Wish
from actions.referents import stop_for
from actions.state.draft import Draft
from actions.trip.locating import is_at
from actions.turn import Turn
from engine.base.geo import Place

_TAKES_STOPS = {"no_stops", "only", "others", "reverse", "onward"}
_MOST_BUTTONS = 2


def tell_losses(turn: Turn, draft: Draft, edit: Edit) -> None:
    """Name the stops and wishes that were lost, unless the new trip shares no end with the last."""
    before, reply, words = turn.state.trip, turn.reply, turn.reply.words
    ends = [place for place in (draft.origin, draft.destination) if place]
    is_related = any(is_at(place, end) for place in ends for end in (before.origin, before.destination))
    if not (turn.state.last_route and edit.said and is_related) or draft.loop > before.loop:
        return
    if (stops := _lost_stops(turn, draft, edit)) and words("edit.afresh") not in reply.lines:
        reply.say("edit.goal_left_out", place=words.list(list(map(words.place, stops))))
    for stop in stops[:_MOST_BUTTONS]:
        again = PlaceRef(form="point", point=stop, role="via", share=0)
        reply.button(words("button.past", place=words.place(stop)), Edit(subject="trip", places=(again,)))
    if wishes := _lost_wishes(before, draft, edit):
        reply.say("edit.wishes_left_out")
        reply.button(words("button.earlier_wishes"), Edit(wishes=tuple(wishes)))


def _lost_stops(turn: Turn, draft: Draft, edit: Edit) -> list[Place]:
    """The stops that went unasked. After "add X, then on to Y" the old goal is one of them."""
    if edit.having("drop", "swap", "avoid", "visited", None) or not _TAKES_STOPS.isdisjoint(edit.changes):
        return []
    before = turn.state.trip
    adds = edit.having("via") and edit.having("destination") and not edit.subject
    had = (*before.via, *filter(None, [before.destination] if adds else []))
    reopened = (each.kind.instead_of.place for each in draft.unsettled if each.kind and each.kind.instead_of)
    sought = (stop_for(turn, before, each.text) for each in draft.unsettled)
    kept = (draft.origin, *draft.via, draft.destination, *reopened, *sought)
    return [stop for stop in had if not any(is_at(stop, each) for each in kept)]


def _lost_wishes(before: Draft, draft: Draft, edit: Edit) -> list[Wish]:
    """Only a new trip with wishes of its own lets go of the last one's."""
    had = [Wish(word=word) for word in before.want if word != "jogging"]
    had += [Wish(word=word, role="avoid") for word in before.avoid]
    is_renewed = edit.subject and edit.having("destination") and "no_wishes" not in edit.changes
    is_taken_back = any(wish.role == "drop" for wish in edit.wishes)
    return [wish for wish in had if wish.word not in draft.words and is_renewed and not is_taken_back]
