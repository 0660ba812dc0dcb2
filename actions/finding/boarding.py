"""Where to board, in a city whose timetable cannot tell."""

from actions.commands import AskTransit, Find, Wish
from actions.finding.searching import search_places
from actions.payloads import Payload
from actions.turn import Turn
from engine.operations.sentences import has_cue, is_long_haul, is_off_the_map, stop_kind_in


def where_to_board(turn: Turn, asked: AskTransit) -> Payload | None:
    """The piers or stops of the vehicle that it names, if it asks where they are or is to leave the map."""
    kind = stop_kind_in(asked.words)
    is_beyond = bool(
        kind and asked.towards and is_long_haul(kind) and is_off_the_map(turn.city, asked.towards)
    )
    if not (kind and (is_beyond or has_cue(asked.said, "where"))):
        return None
    is_beyond &= not has_cue(asked.said, "where")
    if is_beyond:
        turn.reply.cannot("find.beyond", place=asked.towards)
    near = (asked.place.model_copy(update={"role": "near"}),) if asked.place else ()
    no_metro = (Wish(word="metro station", role="avoid"),) * is_long_haul(kind)
    payload = search_places(turn, Find(what="places", words=kind, places=near, filters=no_metro))
    if asked.towards and not is_beyond and payload.kind == "places" and turn.state.listed:
        turn.reply.cannot("find.which_service", place=asked.towards)
    return payload
