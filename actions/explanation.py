"""Why the route goes this way."""

from actions.payloads import ExplanationPayload, Payload
from actions.trip.editing import current
from actions.trip.planning import Planned, with_plan
from actions.trip.riding import rides
from actions.trip.summary import LEAST_DETOUR_MINUTES, comparisons, evidence, pins, tell_doubts, tell_gain
from actions.turn import ChatAction, Turn
from engine.scoring.evidence import Evidence

NAMED_PER_WORD = 3


class ExplainRoute(ChatAction):
    def answer(self, turn: Turn) -> Payload:
        return with_plan(turn, current(turn), _explain)


def _explain(turn: Turn, planned: Planned) -> ExplanationPayload:
    words, draft, route, shortest = turn.words, planned.draft, planned.route, planned.plan.shortest
    _aim(turn, planned)
    if draft.words:
        tell_gain(turn, planned)
    found = evidence(turn, planned)
    for word, grounds in found.items():
        _grounds(turn, word, grounds)
    if shortest and draft.words:
        ours = {step.street for step in route.steps}
        steps = sorted(shortest.steps, key=lambda step: -step.distance_m)
        if skipped := list(dict.fromkeys(s.street for s in steps if s.street and s.street not in ours))[:2]:
            turn.say("why.skips", streets=words.list(skipped), time=words.minutes(shortest.minutes))
    if draft.words:
        turn.say("why.scale")
    tell_doubts(turn, planned)
    turn.button(words("button.directions"), "directions")
    turn.button(words("button.others"), "other_route")
    if shortest and route.minutes - shortest.minutes >= LEAST_DETOUR_MINUTES:
        turn.button(words("button.quickest"), "drop_wishes")
    return {
        "kind": "explanation",
        "language": turn.language,
        "trip": planned.trip,
        "comparisons": comparisons(turn, planned),
        "evidence": pins(found),
    }


def _aim(turn: Turn, planned: Planned) -> None:
    """What the search looked for, and under which rules."""
    words, draft = turn.words, planned.draft
    wishes = [words.quoted(draft.want)] if draft.want else []
    wishes += [words("why.avoiding", words=words.quoted(draft.avoid))] if draft.avoid else []
    length = words.length(draft.loop_minutes, draft.loop_km)
    mode = words("mode.walk" if planned.route.legs else f"mode.{draft.mode}")
    turn.lines += [notice.text for notice in planned.plan.notices if not planned.selected]
    if planned.selected:
        turn.say("why.chosen", number=planned.selected + 1)
    elif rides(planned.route):
        turn.say("transit.why")
    elif not wishes:
        turn.say("why.length" if length else "why.quickest", length=length, mode=mode)
    elif length:
        turn.say("why.best_of_length", wishes=words.list(wishes), length=length)
    else:
        limit = words.length(draft.max_minutes, draft.max_km)
        turn.say("why.best_within" if limit else "why.best", wishes=words.list(wishes), limit=limit)
    if draft.step_free or draft.mode == "wheelchair":
        turn.say("why.step_free")
    if draft.via:
        turn.say("why.stops", stops=words.list([words.place(place) for place in draft.via]))


def _grounds(turn: Turn, word: str, grounds: Evidence) -> None:
    words, sentences = turn.words, []
    if grounds.reasons:
        reasons = [
            words("why.more" if r.more else "why.less", thing=r.label, count=1 + r.label.endswith("s"))
            for r in grounds.reasons
        ]
        sentences.append(words("why.reasons", reasons=words.list(reasons)))
    if names := [place.name for place in grounds.places if place.name][:NAMED_PER_WORD]:
        sentences.append(words("why.places", names=words.list(names)))
    if grounds.excerpts:
        post = grounds.excerpts[0]
        sentences.append(words("why.post", text=post.credited(words("quoted", text=post.text))))
    if grounds.measured:
        sentences.append(words("why.measured"))
    if sentences:
        turn.say("why.evidence", word=words.quoted([word]), sentences=words("list.sentences").join(sentences))
