"""How a request's stops bear on each other, by the small words of plans.yml between and around them."""

from functools import cache
from itertools import pairwise

from actions.payloads import Json
from assistant.reader.labels import Span
from assistant.reader.marked import Marked
from engine.finding.recognising import means_or
from engine.language.codes import Language
from engine.language.folders import read_languages
from engine.text.fold import fold
from engine.text.languages import Multilingual, conjunctions
from engine.text.measures.finding import find_measures
from engine.text.phrases import Match
from engine.text.tokens import CLAUSE_MARKS, tokenize

_PLANS = ("go", "edit", "tour", "edit_tour")
_SIDES = ("after", "before")
_MOST_NAME_TOKENS, _ARTICLE_LETTERS = 5, 3


class Links:
    def __init__(self, said: Marked) -> None:
        self._said, self._text = said, said.text
        self._is_plan = said.clause.act in _PLANS and bool(said.spans("via", "place", "share"))
        self._found = _phrases().find(tokenize(said.text)) if self._is_plan else []

    def link(self, places: dict[Span, Json]) -> None:
        """Give the places their `after`, `before` and `among`."""
        if not self._is_plan:
            return
        spans = [span for span in places if places[span]["role"] in ("via", None, "near", "destination")]
        stops = [span for span in spans if places[span]["role"] in ("via", None)]
        for other in spans:
            if relation := self._relation(other, stops, is_edit=self._said.clause.act.startswith("edit")):
                self._relate(places, *relation)
        is_listed = any("in_order" in m.values and m.start >= self._said.clause.start for m in self._found)
        listed = [span for span in stops if places[span]["role"] == "via"]
        for first, second in pairwise(listed):
            is_free = "after" not in places[second] and "before" not in places[second]
            if is_free and (is_listed or self._ending("then", first.end, second.start)):
                self._relate(places, second, "after", first)
        for goal, stop in pairwise(spans):  # "to X, and after that an ATM"
            is_next = places[goal]["role"] == "destination" and stop in listed and stop is spans[-1]
            if is_next and not places[stop].keys() & _SIDES and self._is_then(goal, stop):
                self._relate(places, stop, "after", goal)
        for stop in listed:
            places[stop] = self._unmarked(stop) | self._among(stop, listed) | places[stop]

    def _is_then(self, first: Span, second: Span) -> bool:
        """Not with the "then" of "X then, and a cafe", which says nothing of time."""
        return any(
            "then" in match.values and first.end + 1 < match.start and match.end <= second.start
            for match in self._found
        )

    def within(self, span: Span) -> Json:
        """The relation that a span such as "after the castle" holds, if it does."""
        inside = [match for match in self._found if span.start <= match.start and match.end <= span.end]
        if any("between" in match.values for match in inside) and not self._said.value(
            span, "time", "duration"
        ):
            return self._between(span, next(match for match in inside if "between" in match.values))
        for match, side in ((match, side) for match in inside for side in _SIDES):
            if side in match.values and (words := self._name(match.end, span.end)):
                return {side: {"words": words}}
            if f"then_{side}" in match.values:
                start = next((m.end for m in inside if "topic" in m.values and m.start == span.start), None)
                if words := self._name(start or span.start, match.start):
                    return {side: {"words": words}}
        return {}

    def _between(self, span: Span, word: Match[str]) -> Json:
        """Two stops by name, or else "them"."""
        joins = (
            t
            for t in tokenize(self._text[: span.end])
            if t.start > word.end and t.word in conjunctions("and")
        )
        join = next(joins, None)
        return {"after": {"words": self._name(word.end, join.start)} if join else {"form": "all_items"}}

    def has_read(self, span: Span) -> bool:
        """Whether it is part of a phrase such as "in that order" or "only one"."""
        read = {"in_order", "only", "then_only", "another", "then_another"}
        return any(
            m.start <= span.start and span.end <= m.end and not read.isdisjoint(m.values) for m in self._found
        )

    def _relation(self, other: Span, stops: list[Span], *, is_edit: bool) -> tuple[Span, str, Span] | None:
        """A stop, and on which side of which it comes, if small words at `other` say so."""
        earlier = next((each for each in reversed(stops) if each.end <= other.start), None)
        later = next((each for each in stops if each.start >= other.end), None)
        for side in _SIDES:
            if match := self._ending(side, earlier.end if earlier else 0, other.start):
                between = [t.word for t in tokenize(self._text[earlier.end : match.start])] if earlier else []
                is_apart = not earlier or any(
                    word in CLAUSE_MARKS or word in conjunctions("and") for word in between
                )
                if earlier and is_apart and not (later or is_edit) and side == "after":  # "A, and after B"
                    return (other, side, earlier) if other in stops else None
                stop = later if is_apart and later else earlier
            elif self._starting(f"then_{side}", other.end):
                is_topic = earlier and self._ending("topic", earlier.end, other.start)
                is_beside = earlier and other.start - earlier.end == 1  # "A and B, and then"
                stop = earlier if is_topic or not (later or is_beside) else later
            else:
                continue
            return (stop, side, other) if stop else None
        return None

    def _relate(self, places: dict[Span, Json], stop: Span, side: str, other: Span) -> None:
        places[stop] |= {side: {key: places[other][key] for key in ("form", "words", "number")}}
        for span in (stop, other):
            places[span]["role"] = "via" if places[span]["role"] in (None, "near") else places[span]["role"]

    def _unmarked(self, stop: Span) -> Json:
        """In "gelato after the castle", the castle may have no span."""
        clause = self._said.clause
        for side in _SIDES:
            if match := self._starting(side, stop.end):
                marks = (
                    t.start for t in tokenize(self._text) if t.word in (*CLAUSE_MARKS, *conjunctions("and"))
                )
                end = min(clause.end, next((at for at in marks if at >= match.end), clause.end))
                is_marked = any(span.start < end and span.end > match.start for span in clause.spans)
                if not is_marked and (words := self._name(match.end, end)):
                    return {side: {"words": words}}
        return {}

    def _among(self, stop: Span, stops: list[Span]) -> Json:
        earlier = [each for each in stops if each.end <= stop.start]
        if earlier and _is_or(self._text[earlier[-1].end : stop.start]):
            return {"among": "either"}
        if stop.sort != "kind":
            return {}
        for among in ("another", "only"):
            if self._ending(among, 0, stop.start) or self._starting(f"then_{among}", stop.end):
                return {"among": among}
        kinds = [each for each in earlier if each.sort == "kind"]
        return {"among": "same"} if kinds and self._ending("with", kinds[-1].end, stop.start) else {}

    def _name(self, start: int, end: int) -> str:
        words = self._text[start:end].strip(" '’")
        is_name = 0 < len(words.split()) <= _MOST_NAME_TOKENS and not self._starting("no_place", start)
        return words if is_name else ""

    def _ending(self, name: str, start: int, end: int) -> Match[str] | None:
        """The phrase with which these characters end."""
        last = next(
            (match for match in reversed(self._found) if start <= match.start and match.end <= end), None
        )
        return last if last and name in last.values and not tokenize(self._text[last.end : end]) else None

    def _starting(self, name: str, start: int) -> Match[str] | None:
        first = next((match for match in self._found if match.start >= start), None)
        return (
            first
            if first and name in first.values and not tokenize(self._text[start : first.start])
            else None
        )


def _is_or(text: str) -> bool:
    """Whether the text is "or", with or without an article after it."""
    words = [token.word for token in tokenize(text)]
    return means_or(text) or (len(words) == 2 and words[0] in conjunctions("or"))


def tells_order(text: str) -> bool:
    return any("in_order" in match.values for match in _phrases().find(tokenize(text)))


def counts_stops(words: str) -> bool:
    return bool(_words("stop").find(tokenize(words)))


def is_an_ordinal(words: str, language: Language | None) -> bool:
    """Whether the words only count, as "the first" and "the first stop" do. Those are never names."""
    if any(m.end - m.start == len(words) for m in _words("item").find(tokenize(words))):
        return True
    stops = _words("stop").find(tokenize(words))
    if not (stops or words.isascii()):  # without its dots, the Finnish for "from work" is "second"
        return False
    found = find_measures(words, language, ("item", "nth"))
    found = found or (find_measures(words, None, ("item", "nth")) if stops else [])
    read = [(each.start, each.end) for each in stops[:1]] + [(each.start, each.end) for each in found[:1]]
    left = [token.word for token in tokenize(words) if all(not a <= token.start < b for a, b in read)]
    return bool(found) and all(len(word) <= _ARTICLE_LETTERS and word.isascii() for word in left)


def close_ring(places: list[Json]) -> None:
    """A list of stops that begins and ends with one place starts and ends there."""
    stops = [place for place in places if place["role"] == "via"]
    if len(stops) > 2 and all(place["role"] not in ("origin", "destination", "end") for place in places):
        first, last = stops[0], stops[-1]
        if first["form"] == last["form"] != "nearest" and fold(first["words"]) == fold(last["words"]):
            first["role"], last["role"] = "origin", "end"


@cache
def _phrases() -> Multilingual[str]:
    tables = ((code, table.get("stops", {})) for code, table in read_languages("plans").items())
    return Multilingual((phrases, code, name) for code, table in tables for name, phrases in table.items())


@cache
def _words(name: str) -> Multilingual[str]:
    return Multilingual((table.get(name, ""), code, name) for code, table in read_languages("plans").items())
