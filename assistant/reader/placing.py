"""The places that a clause gives, each with what is said of it."""

from collections.abc import Sequence
from itertools import pairwise

from actions.payloads import Json
from assistant.reader.labels import PLACE_ROLES, Span
from assistant.reader.linking import Links, close_ring, counts_stops, is_an_ordinal
from assistant.reader.marked import CALLED, Marked
from assistant.reader.pointing import pointing_back
from assistant.reader.timing import times_of
from engine.finding.cues import has_cue
from engine.text.fold import fold
from engine.text.measures.finding import find_measures
from engine.text.negation import negated
from engine.text.tokens import tokenize

_SHARES = {"early": 0.2, None: 0.5, "late": 0.8}
_MOST_ITEMS, _NEAR_WORDS = 20, 3
_LEAST_BARE_MINUTES, _MOST_BARE_MINUTES = 5, 180


def places_of(said: Marked) -> list[Json]:
    """A `near` belongs to the kind of place beside it, and a `share` to the stop."""
    spans = _with_landmarks(said, _without_glosses(said, _without_pronoun(said.spans(*PLACE_ROLES))))
    places = {span: _place(said, span) for span in spans}
    if not said.clause.act.startswith("edit"):  # where a stop may be named twice to insist on it
        close_ring(list(places.values()))
    links = Links(said)
    links.link(places)
    kinds = [span for span in spans if span.sort == "kind" and span.role in ("to", "via", "place")]
    stops = [span for span in spans if span.role in ("via", "place", "swap") or span in kinds]
    goals = [span for span in spans if span.role == "to"]
    for span in [span for span in places if places[span]["role"] == "near"] if kinds else ():
        places[_beside(span, kinds)]["near"] = places.pop(span) | {"role": None}
    for span in said.spans("condition"):
        if relation := links.within(span):
            places[_beside(span, stops)] |= relation
    for span in said.spans("share"):
        if (
            span in stays_of(said)
            or links.has_read(span)
            or (len(said.spans("share")) > len(stops) and _is_denied(said, span))
        ):
            continue
        if not stops and goals and "after" in (relation := links.within(span)):
            places[goals[-1]] |= relation
        elif not stops:
            said.not_read(span)
        elif (
            not (span.sort or links.within(span))
            and said.value(span, "time", "bare", "bare_part", "mealtime")
            and (times := times_of(said, [span]))
        ):
            places[_beside(span, stops)]["time"] = times[0][0]
        else:  # "late" stands in for "after the castle" if that is no stop
            relation = links.within(span)
            share = {"share": _SHARES[span.sort]} if span.sort or not relation else {}
            places[_beside(span, stops)] |= relation | share
    for span, stop in stays_of(said).items():
        place = places.setdefault(stop, {"form": "there", "words": "", "role": "via"})
        place["minutes"] = said.value(span, "duration") or said.value(span, "number")
    return [place | item for span, place in places.items() for item in _items(said, span) or [Json()]]


def _without_pronoun(spans: list[Span]) -> list[Span]:
    """In "I meant the station, keep me away from it", the name takes the role of the "it"."""
    match spans:
        case [Span(role="place" | "to", sort=None) as name, Span(role="off" | "drop", sort="there") as it]:
            return [name._replace(role=it.role)] if (name.role, it.role) != ("to", "drop") else spans
        case [Span(role="near", sort=None) as name, Span(role="near", sort="there")]:
            return [name]
    return spans


def _with_landmarks(said: Marked, spans: list[Span]) -> list[Span]:
    """In "at the Scandic by the station", the station is no second start."""
    landmarks = [
        span
        for end, span in pairwise(spans)
        if end.role == span.role in ("from", "to") and has_cue(said.text[end.end : span.start], "near")
        if len(tokenize(said.text[end.end : span.start])) <= _NEAR_WORDS
    ]
    return [span._replace(role="near") if span in landmarks else span for span in spans]


def _without_glosses(said: Marked, spans: list[Span]) -> list[Span]:
    """In "the first pharmacy", the second word only tells what the item is."""
    glosses = [
        span
        for item, span in pairwise(spans)
        if item.sort == "item" != span.sort
        and item.role == span.role
        and said.text[item.end : span.start].strip() in ("", "の", "的")
    ]
    return [span for span in spans if span not in glosses]


def _is_denied(said: Marked, span: Span) -> bool:
    """As the second is in "at the end, not at the start"."""
    tokens = tokenize(said.text[: span.end])
    return negated(tokens, [(sum(token.end <= span.start for token in tokens), len(tokens))])[0]


def is_of_the_stops(said: Marked, condition: Span) -> bool:
    """Whether `places_of` takes it in."""
    links = Links(said)
    return condition in stays_of(said) or links.has_read(condition) or bool(links.within(condition))


def stays_of(said: Marked) -> dict[Span, Span]:
    """Each time to be spent at a stop, with the stop, or in an edit without one with itself.

    Beside "stop 4", any length is such a time.
    """
    stops = said.spans("via") or (said.spans("place") if said.clause.act == "edit" else [])
    is_numbered = [stop.sort for stop in stops] == ["item"]
    spans = said.spans("condition", *("limit", "target", "length") * is_numbered)
    spans += [span for span in said.spans("share") if not said.value(span, "time")]
    spans = [span for span in spans if _is_only_duration(said, span)]
    if len(spans) == len(stops):  # "20 minutes at A and an hour at B"
        return dict(zip(sorted(spans), stops, strict=True))
    return {span: _beside(span, stops or [span]) for span in spans if stops or said.clause.act == "edit"}


def _is_only_duration(said: Marked, span: Span) -> bool:
    """ "Ten minutes between stops" has more to it."""
    words = said.words(span)
    bare = find_measures(words, said.language, ("number",)) if span.role == "condition" else []
    if bare and bare[0].end - bare[0].start == len(words):  # "and five at the bank"
        return bool(_LEAST_BARE_MINUTES <= bare[0].value <= _MOST_BARE_MINUTES)
    found = find_measures(words, None, ("duration",))
    return len(found) == 1 and len(tokenize(words[: found[0].start] + words[found[0].end :])) <= 1


def _items(said: Marked, span: Span) -> list[Json]:
    """Each of several: "the first two", "stops 2 and 3"."""
    if span.sort not in ("item", "all") or said.clause.act.startswith("ask_"):
        return []
    words = said.words(span)
    found = find_measures(words, None, ("item", "nth", "number"))
    counted = {  # the "one" of "the second one"
        then
        for each, then in pairwise(found)
        if each.kind != "number" and not words[each.end : then.start].strip()
    }
    numbers = [int(each.value) for each in found if each not in counted]
    runs = find_measures(words, None, ("run",))
    if runs and found and found[-1].kind == "number" and found[-1].start >= runs[0].end:
        numbers = [int(runs[0].value) * n for n in range(1, min(int(found[-1].value), _MOST_ITEMS) + 1)]
    return [{"form": "item", "number": number} for number in sorted(numbers)] if len(numbers) > 1 else []


def _place(said: Marked, span: Span) -> Json:
    own, points = pointing_back(said.text, span) if span.sort in (None, "kind") else (span, None)
    span = (
        span._replace(sort="item")
        if span.sort in (None, "kind") and is_an_ordinal(said.words(span), said.language)
        else span
    )
    number = said.value(span, "item", "nth", "number") if span.sort == "item" else None
    form = (
        "there"
        if span.sort == "item" and not number
        else CALLED.get(span.sort or "name", span.sort or "name")
    )
    is_next = span.sort == "item" and said.clause.act in ("go", "edit") and said.value(span, "next_item")
    return {
        "form": "next_item" if is_next else form,
        "words": said.words(own),
        "role": CALLED.get(span.role, span.role),
        "number": number,
        "points": points,
    } | ({"among": "stops"} if number and counts_stops(said.words(span)) else {})


def _beside(span: Span, others: Sequence[Span]) -> Span:
    return min(others, key=lambda other: max(other.start - span.end, span.start - other.end))


def in_order(places: Sequence[Json], *, is_loop: bool) -> tuple[list[Json], bool]:
    """One start and one destination, any earlier ones being stops; and whether it ends where it starts."""
    starts = [place for place in places if place["role"] == "origin"]
    start = next(
        (place for place in reversed(starts) if place["form"] == "name"), starts[-1] if starts else None
    )
    ends = [place for place in places if place["role"] in ("destination", "end")]
    if ends and (last := ends[-1]):
        is_start = start is not None and _is_same(start, last)
        if is_start or (is_loop and last["form"] in ("start", "here", "lodging")):
            places, ends, is_loop = [place for place in places if place is not last], ends[:-1], True
    # Before a name, "there" is another place: "take me there, and then to X".
    ends = ends[:1] + [end for end in ends[1:] if end["form"] != "there"]
    kept = [
        place
        for place in places
        if place is start or place["role"] not in ("origin", "destination", "end") or place in ends
        if not (place["role"] == "via" and ends and _is_same(place, ends[-1]))
    ]
    for earlier, place in pairwise(kept):  # a stop that is told after a goal comes after it
        if (
            earlier in ends[:-1]
            and place["role"] == "via"
            and not place.keys() & {"after", "before", "share"}
        ):
            place["after"] = {key: earlier.get(key) for key in ("form", "words", "number")}
    return [place | {"role": "via"} if place in ends[:-1] else place for place in kept], is_loop


def _is_same(one: Json, other: Json) -> bool:
    return all(fold(str(one.get(key))) == fold(str(other.get(key))) for key in ("form", "words", "number"))
