"""How a message changes a trip's wishes, mode and pace."""

from typing import get_args

from actions.message import Entity
from actions.trip.draft import Draft
from actions.turn import Turn
from engine.routing.trip import MAX_WORDS, Mode
from engine.scoring.meaning import UnknownWordError
from engine.scoring.qualities import qualities

USUAL_DETOUR = 0.25
MAX_DETOUR = 2.0
MAX_STRESS = 8.0
JOGGING_KMH = 9.0
PACES_KMH: dict[tuple[Mode, str], float] = {
    ("walk", "slow"): 3.5,
    ("walk", "fast"): 6,
    ("wheelchair", "slow"): 2.5,
    ("wheelchair", "fast"): 6,
    ("bike", "slow"): 11,
    ("bike", "fast"): 21,
}


def edit_wishes(turn: Turn, draft: Draft) -> None:
    insisted = False
    for wish in turn.message.all("wish"):
        word = scorable(turn, wish.text)
        if word is None:
            turn.cannot("wish.unknown", word=wish.text)
        elif wish.role == "drop":
            # "I don't mind the noise" drops quiet, which is how the trip holds "not noisy".
            drop_wish(draft, word if word in draft.words else _opposite(word) or word)
        else:
            insisted |= add_wish(turn, draft, word, wish)
    if insisted:
        # Asking again for what the best route already serves can only be met by going further.
        allow_more_detour(draft)


def scorable(turn: Turn, said: str) -> str | None:
    """The word under which the city scores this wish, if it can."""
    try:
        score = turn.city.scorer.score(said)
    except UnknownWordError:
        return None
    if score.read_as:
        turn.read_as(said, turn.words.quoted([score.read_as]))
    return score.word


def add_wish(turn: Turn, draft: Draft, word: str, wish: Entity) -> bool:
    """Returns whether the user asks for more of a wish that the trip has."""
    avoided, opposite = wish.role == "avoid", _opposite(word)
    if avoided and opposite:
        word, opposite, avoided = opposite, word, False
    known = word in (draft.avoid if avoided else draft.want)
    insists = known and wish.more
    stress = draft.stress.get(word, 1) * 2 if insists else wish.strength
    if not known:
        drop_wish(draft, word)
        draft.want = tuple(w for w in draft.want if avoided or (w != opposite and _opposite(w) != word))
        if len(draft.words) >= MAX_WORDS:
            turn.cannot("wish.too_many", word=turn.words.label(word), limit=MAX_WORDS)
            return False
        if avoided:
            draft.avoid += (word,)
        else:
            draft.want += (word,)
    weights = draft.stress | ({word: min(stress, MAX_STRESS)} if stress != 1 else {})
    draft.stress = {w: weight for w, weight in weights.items() if w in draft.words}
    return insists


def drop_wish(draft: Draft, word: str) -> None:
    if word == "jogging" and word in draft.want:
        draft.pace_kmh = None
    draft.want = tuple(w for w in draft.want if w != word)
    draft.avoid = tuple(w for w in draft.avoid if w != word)
    draft.stress = {w: weight for w, weight in draft.stress.items() if w != word}


def drop_all_wishes(draft: Draft) -> None:
    for word in draft.words:
        drop_wish(draft, word)
    draft.detour = None


def allow_more_detour(draft: Draft) -> None:
    draft.detour = min(
        MAX_DETOUR, max(USUAL_DETOUR, 2 * (USUAL_DETOUR if draft.detour is None else draft.detour))
    )


def edit_mode(turn: Turn, draft: Draft) -> None:
    before = draft.mode
    for mode in turn.message.all("mode"):
        if mode.role == "drop":
            draft.mode = "walk" if draft.mode == mode.value else draft.mode
        elif mode.value not in get_args(Mode):
            turn.cannot("mode.unplanned")
        elif mode.value == "wheelchair" and draft.mode == "transit" and len(turn.message.entities) > 1:
            pass  # "by tram, in a wheelchair"
        elif mode.value == "walk" and draft.mode == "transit" != before:
            pass  # "take the tram, then a quiet walk"
        # Someone in a wheelchair also asks for "a walk to the park", and must not be sent down steps.
        elif not (
            mode.value == "walk"
            and draft.mode == "wheelchair"
            and not turn.message.has_only("mode", "step_free")
        ):
            draft.mode = mode.value
    if draft.mode == "transit" and "wheelchair" in (before, *(m.value for m in turn.message.all("mode"))):
        draft.step_free = True
    if draft.mode != before:
        draft.pace_kmh = None
    if draft.mode == "walk" and not draft.pace_kmh and "jogging" in draft.want:
        draft.pace_kmh = JOGGING_KMH
    if step_free := turn.message.last("step_free"):
        draft.step_free = step_free.value is True
    if (pace := turn.message.last("pace")) and draft.mode == "car":
        turn.cannot("mode.car_pace")
    elif pace:
        named = pace.text in ("slow", "fast")
        draft.pace_kmh = PACES_KMH.get((draft.mode, pace.text)) if named else pace.number


def _opposite(word: str) -> str | None:
    quality = qualities().get(word)
    return quality.opposite if quality else None
