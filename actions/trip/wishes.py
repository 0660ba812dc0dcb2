"""How an edit changes a trip's wishes, mode and pace."""

from collections.abc import Sequence

from actions.commands import Details, Edit, Wish
from actions.reply import Reply
from actions.state.draft import Draft
from actions.turn import Turn
from engine.operations.along import thing_called
from engine.operations.routes import MAX_WORDS, Mode
from engine.operations.scores import UnknownWordError, WishRequest, find_quality, qualities, read_wish
from engine.operations.words import is_a_clause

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


def edit_wishes(turn: Turn, draft: Draft, wishes: Sequence[Wish]) -> None:
    insisted = False
    for wish in wishes:
        if thing_called(wish.word) == "pushing":
            draft.avoid_pushing = wish.role != "drop"
            continue
        word = scorable(turn, wish.word)
        if word is None:
            turn.reply.cannot("wish.unknown", word=wish.word)
        elif wish.role == "drop":
            # "I don't mind the noise" drops quiet, which is how the trip holds "not noisy".
            drop_wish(draft, word if word in draft.words else _opposite(word) or word)
        else:
            insisted |= _add_wish(turn.reply, draft, word, wish)
    if insisted:
        # Asking again for what the best route already serves can only be met by going further.
        allow_more_detour(draft)


def with_filters_as_wishes(draft: Draft, edit: Edit) -> Edit:
    """With no stop of a kind for it to be about, "not too noisy" is said of the streets."""
    has_kind = draft.chosen or any(said.form == "nearest" for said in edit.places)
    wishes = () if has_kind else tuple(each for each in edit.filters if find_quality(each.word))
    filters = tuple(each for each in edit.filters if each not in wishes)
    return edit.model_copy(update={"wishes": edit.wishes + wishes, "filters": filters})


def scorable(turn: Turn, said: str) -> str | None:
    """The word under which the city scores this wish, if it can."""
    try:
        wish = read_wish(turn.city, WishRequest(word=said[:200]))
        if wish.read_as and is_a_clause(said, turn.language):  # "he can drink" is no word for nightlife
            return None
    except UnknownWordError:
        turn.reply.unknown.append(("unknown_words", said))
        return None
    if wish.read_as:
        turn.reply.read_as(said, turn.reply.words.quoted([wish.read_as]))
    return wish.word


def _add_wish(reply: Reply, draft: Draft, word: str, wish: Wish) -> bool:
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
            reply.cannot("wish.too_many", word=reply.words.label(word), limit=MAX_WORDS)
            return False
        if avoided:
            draft.avoid += (word,)
            if wish.said and word != "green":  # which the route's own lines tell of
                reply.say(
                    "edit.now_avoiding",
                    words=reply.words("quoted", text=wish.said),
                )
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


def allow_more_detour(draft: Draft, *, past_limits: bool = False) -> None:
    if past_limits:
        draft.max_minutes = draft.max_km = None
    draft.detour = min(
        MAX_DETOUR, max(USUAL_DETOUR, 2 * (USUAL_DETOUR if draft.detour is None else draft.detour))
    )


def edit_travel(reply: Reply, draft: Draft, details: Details) -> None:
    """The mode, the pace and a need for no steps. Only `actions.access` takes such a need away."""
    before = draft.mode
    if details.not_mode == draft.mode:
        draft.mode = "walk"
    # Someone in a wheelchair also asks for "a walk to the park", and may do so within a journey by tram.
    if details.mode == "wheelchair" and before == "transit" and len(details.given) > 1:
        draft.step_free = True
    elif details.mode and (details.mode, before) != ("walk", "wheelchair"):
        draft.mode = details.mode
    if draft.mode != before and ({draft.mode, before} != {"walk", "transit"} or "jogging" in draft.want):
        draft.pace_kmh = None
    if before == "bike" != draft.mode and all(wish.word != "cycling" for wish in details.wishes):
        drop_wish(draft, "cycling")
    if draft.mode == "walk" and not draft.pace_kmh and "jogging" in draft.want:
        draft.pace_kmh = JOGGING_KMH
    draft.step_free |= bool(details.step_free)
    if details.pace is not None and draft.mode == "car":
        reply.cannot("mode.car_pace")
    elif details.pace is not None:
        pace = details.pace
        draft.pace_kmh = PACES_KMH.get((draft.mode, pace)) if isinstance(pace, str) else pace


def _opposite(word: str) -> str | None:
    quality = qualities().get(word)
    return quality.opposite if quality else None
