"""From a network's scores for each token to the likeliest clauses and spans."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from assistant.reader.labels import ACTS, PLACE_ROLES, RIVALS, ROLES, USES, WISH_ROLES, Clause, Span
from assistant.reader.networks import Outputs
from engine.base.arrays import Floats, Ints, compiled
from engine.text.tokens import Token

_ACT_WEIGHT = 0.35  # a clause's tokens do not judge its act each for itself
_SPAN_WEIGHT = 0.5
_NAME_BOND, _WORD_BOND = 4, 6
_KEENNESS = 0.8  # log odds for a span, since a dropped detail goes unseen and a needless one shows
_SURE_OF_NO_SPAN = 0.6
_SAID_ONCE = {"pace", "mode", "step_free"}  # so that further words for one add nothing
_SURE_OF_QUALITY = 0.6  # that a wish is some quality; below this it is the word as typed


class Read(NamedTuple):
    """`acts` are the likeliest for the clause, with their chances. `missed` words may have been a span."""

    clause: Clause
    acts: list[tuple[str, float]]
    missed: Sequence[tuple[int, int]] = ()


def read_clauses(
    tokens: Sequence[Token], scores: Mapping[str, Floats], outputs: Outputs, names: Sequence[tuple[int, int]]
) -> list[Read]:
    bonds = _bonds(tokens, names)
    spans = list(_spans(tokens, scores, outputs, bonds))
    cuts = scores["starts"][:, :1] - bonds
    for first, stop, _ in spans:
        cuts[first + 1 : stop] = -30  # no clause starts within a span
    # A span speaks against the acts that have no use for it, or it would be dropped unseen.
    uses = _uses(tuple(outputs.roles), tuple(outputs.acts))
    roles = np.exp(_log_shares(scores["roles"]))
    against = _SPAN_WEIGHT * np.log(roles @ uses + 1e-9)
    found = []
    for first, stop, _ in _runs(_ACT_WEIGHT * (_log_shares(scores["acts"]) + against), cuts):
        chances = np.exp(_log_shares(scores["acts"][first:stop].mean(0) + against[first:stop].min(0)))
        acts = [(outputs.acts[at], float(chances[at])) for at in np.argsort(-chances)[:3]]
        odds = dict(
            zip(outputs.flags, np.logaddexp.reduce(scores["flags"][first:stop]).tolist(), strict=True)
        )
        flags = {flag for flag, value in odds.items() if value > 0}
        flags -= {flag for rivals in RIVALS for flag in sorted(rivals, key=odds.__getitem__)[:-1]}
        if acts[0][0] in ("ask_place", "ask_route"):  # a question is about something
            flags.add(max(odds.keys() & ACTS[acts[0][0]], key=odds.__getitem__))
        inside = tuple(span for start, _, span in spans if first <= start < stop)
        clause = Clause(tokens[first].start, tokens[stop - 1].end, acts[0][0], frozenset(flags), inside)
        told = [outputs.roles.index(role) for role in ("", *_SAID_ONCE & {span.role for span in inside})]
        unmarked = roles[first:stop, told].sum(1)
        found.append(Read(clause, acts, list(_missed(tokens[first:stop], unmarked, inside))))
    return found


def language_chances(
    tokens: Sequence[Token], scores: Floats, clauses: Sequence[Clause], outputs: Outputs
) -> tuple[dict[str, float], list[Token]]:
    """With the tokens that tell it: the words outside names."""
    names = [
        span for clause in clauses for span in clause.spans if span.role in PLACE_ROLES and not span.sort
    ]
    telling = [
        at
        for at, token in enumerate(tokens)
        if token.shape not in ("digits", "mark")
        and not any(name.start <= token.start < name.end for name in names)
    ]
    chances = np.exp(_log_shares(scores[telling].mean(0))).tolist() if telling else []
    return dict(zip(outputs.languages, chances, strict=False)), [tokens[at] for at in telling]


def _missed(tokens: Sequence[Token], unmarked: Floats, spans: Sequence[Span]) -> Iterator[tuple[int, int]]:
    """Runs of words that are in doubt, unless they only border on a span."""
    for is_doubted, group in groupby(zip(tokens, unmarked < _SURE_OF_NO_SPAN, strict=True), itemgetter(1)):
        run = [token for token, _ in group if token.shape != "mark"]
        if is_doubted and run and run[-1].end - run[0].start > 1:
            start, end = run[0].start, run[-1].end
            if not any(span.start - 1 <= end and start <= span.end + 1 for span in spans):
                yield start, end


def _bonds(tokens: Sequence[Token], names: Sequence[tuple[int, int]]) -> Floats:
    """The log odds against a cut before each token: within a known name or word, or one in katakana."""
    bonds = np.zeros((len(tokens), 1))
    for at, (before, token) in enumerate(pairwise(tokens), 1):
        if before.shape == token.shape == "katakana" and before.end == token.start:
            bonds[at] = _WORD_BOND
        elif any(start < token.start < end for start, end in names):
            bonds[at] = _NAME_BOND
    return bonds


def _spans(
    tokens: Sequence[Token], scores: Mapping[str, Floats], outputs: Outputs, bonds: Floats
) -> Iterator[tuple[int, int, Span]]:
    is_span = np.arange(len(outputs.roles)) > 0
    starts = scores["starts"][:, 1:] * is_span  # what is no span has no start
    for first, stop, label in _runs(_log_shares(scores["roles"]) + _KEENNESS * is_span, starts - bonds):
        if (role := outputs.roles[label]) not in ROLES:
            continue
        allowed = _sorts_of(role, tuple(outputs.sorts))
        chances = np.exp(_log_shares(scores["sorts"][first:stop].mean(0)[allowed]))
        sort, degree = outputs.sorts[allowed[chances.argmax()]], ""
        if role in WISH_ROLES:
            is_quality = np.sort(chances[1:])[-2:].sum() > _SURE_OF_QUALITY  # two may be near of kin
            sort, degree = (
                sort * bool(is_quality),
                outputs.degrees[scores["degrees"][first:stop].mean(0).argmax()],
            )
        yield first, stop, Span(tokens[first].start, tokens[stop - 1].end, role, sort or None, degree or None)


@cache
def _uses(roles: tuple[str, ...], acts: tuple[str, ...]) -> Floats:
    return np.array([[not role or role in USES.get(act, ()) for act in acts] for role in roles], np.float32)


@cache
def _sorts_of(role: str, sorts: tuple[str, ...]) -> list[int]:
    return [
        at for at, sort in enumerate(sorts) if sort in ROLES[role] or (not sort and not role.endswith("mode"))
    ]


def _runs(scores: Floats, starts: Floats) -> list[tuple[int, int, int]]:
    labels, is_first = best_runs(
        scores.astype(np.float64), np.broadcast_to(starts, scores.shape).astype(np.float64)
    )
    firsts = np.flatnonzero(is_first).tolist()
    return [
        (first, stop, int(labels[first]))
        for first, stop in zip(firsts, [*firsts[1:], len(labels)], strict=True)
    ]


@compiled
def best_runs(scores: Floats, starts: Floats) -> tuple[Ints, Ints]:
    """Viterbi: each token's label, and whether a run starts there, by the log odds in `starts`."""
    count, kinds = scores.shape
    best, before, is_new = scores[0].copy(), np.zeros(count, np.int64), np.ones((count, kinds), np.int64)
    for at in range(1, count):
        before[at], top = best.argmax(), best.max()
        for label in range(kinds):
            afresh = top + starts[at, label]
            is_new[at, label] = afresh > best[label]
            best[label] = max(afresh, best[label]) + scores[at, label]
    labels, is_first, label = np.empty(count, np.int64), np.empty(count, np.int64), best.argmax()
    for at in range(count - 1, -1, -1):
        labels[at], is_first[at] = label, is_new[at, label]
        label = before[at] if is_first[at] else label
    return labels, is_first


def _log_shares(scores: Floats) -> Floats:
    shifted = scores - scores.max(-1, keepdims=True)
    shares: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return shares
