"""Why the route goes this way."""

from actions.commands import Edit, Guide
from actions.payloads import Payload
from actions.reply import Reply
from actions.trip.avoiding import tell_avoided
from actions.trip.gains import extra_minutes, tell_doubts, tell_gain
from actions.trip.planning import Planned, plan
from actions.trip.sightings import what_slows
from actions.turn import Turn
from engine.language.wording import points
from engine.operations.explanations import explain
from engine.operations.scores import Evidence

NAMED_PER_WORD = 3


def tell_why(turn: Turn) -> Payload:
    reply, words, planned = turn.reply, turn.reply.words, plan(turn)
    found, shortest = explain(turn.city, planned.routes, planned.selected, turn.language), planned.shortest
    _aim(reply, planned)
    tell_avoided(turn.city, reply, planned)
    if planned.draft.mode in ("bike", "car") and not planned.draft.words:
        reply.lines += filter(None, [what_slows(turn.city, words, [planned.route])])
    if planned.draft.words:
        tell_gain(turn.city, reply, planned)
        for word, grounds in found.grounds.items():
            _grounds(reply, word, grounds)
        if shortest and found.skipped:
            reply.say("why.skips", streets=words.list(found.skipped), time=words.minutes(shortest.minutes))
        if not turn.metadata.cards:
            _scores(reply, planned)
        if set(planned.draft.words) - planned.unjudged - planned.routes.shares.keys():
            reply.say("why.scale")
    tell_doubts(reply, planned)
    reply.button(words("button.directions"), Guide())
    reply.button(words("button.others"), Edit(subject="trip", changes=("others",)))
    if extra_minutes(planned):
        reply.button(words("button.quickest"), Edit(subject="trip", changes=("no_wishes",)))
    return Payload("explanation", found)


def _aim(reply: Reply, planned: Planned) -> None:
    """What the search looked for, and under which rules."""
    words, trip = reply.words, planned.routes.trip
    wishes = [words.quoted(trip.want)] if trip.want else []
    wishes += [words("why.avoiding", words=words.quoted(trip.avoid))] if trip.avoid else []
    length = words.length(trip.loop_minutes, trip.loop_km)
    reply.lines += [notice.text for notice in planned.routes.notices if not planned.selected]
    if planned.selected:
        reply.say("why.chosen", number=planned.selected + 1)
    elif planned.route.has_ride:
        reply.say("transit.why")
    elif not wishes:
        mode = words("mode.walk" if planned.route.legs else f"mode.{trip.mode}")
        if length or not any(notice.kind == "after_dark" for notice in planned.routes.notices):
            reply.say("why.length" if length else "why.quickest", length=length, mode=mode)
    elif length:
        reply.say("why.best_of_length", wishes=words.list(wishes), length=length)
    else:
        limit = words.length(trip.max_minutes, trip.max_km)
        reply.say("why.best_within" if limit else "why.best", wishes=words.list(wishes), limit=limit)
    if trip.needs_level:
        reply.say("why.step_free")
    if trip.via:
        reply.say("why.stops", stops=words.list([words.place(place) for place in trip.via]))


def _scores(reply: Reply, planned: Planned) -> None:
    words = reply.words
    scores = [
        words(
            "gain.score_avoided" if word in planned.draft.avoid else "gain.score",
            score=points(score),
            word=words.quoted([word]),
        )
        for word, score in planned.route.local_scores.items()
        if word not in planned.unjudged
    ]
    if scores:
        reply.say("gain.scores", scores=words.list(scores))


def _grounds(reply: Reply, word: str, grounds: Evidence) -> None:
    words, sentences = reply.words, []
    if grounds.reasons:
        reasons = [words("why.more" if r.more else "why.less", thing=r.label) for r in grounds.reasons]
        sentences.append(words("why.reasons", reasons=words.list(reasons)))
    if names := [place.name for place in grounds.places if place.name][:NAMED_PER_WORD]:
        sentences.append(words("why.places", names=words.list(names)))
    if grounds.excerpts:
        post = grounds.excerpts[0]
        sentences.append(words("why.post", text=post.credited(words("quoted", text=post.text))))
    if grounds.measured:
        sentences.append(words("why.measured"))
    if sentences:
        reply.say("why.evidence", word=words.quoted([word]), sentences=words.sentences(sentences))
