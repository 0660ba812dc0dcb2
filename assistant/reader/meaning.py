"""From labelled clauses to commands. Times and lengths are read by the one grammar."""

from collections.abc import Iterator
from itertools import compress

from actions.commands import Command, Edit, Unused
from actions.payloads import Json
from assistant.reader.labels import (
    ACTS,
    LENGTH_ROLES,
    USES,
    WISH_ROLES,
    Clause,
    Span,
)
from assistant.reader.linking import counts_stops, tells_order
from assistant.reader.marked import CALLED, UNITS, Marked
from assistant.reader.payloads import COMMANDS
from assistant.reader.placing import in_order, is_of_the_stops, places_of, stays_of
from assistant.reader.timing import parts_of_day, schedule_of, when_of
from engine.finding.recognising import means_or
from engine.language.codes import FACTS, Language
from engine.routing.things import shunned_lift, things_named
from engine.scoring.qualities import find_quality
from engine.spots.kinds import kinds_in
from engine.text.fold import fold
from engine.text.measures.finding import find_measures
from engine.text.negation import negated
from engine.text.tokens import tokenize

# The acts that are a command as they stand.
_PLAIN: dict[str, Json] = {
    **{act: {"do": act} for act in ("never_mind", "undo", "start_over", "forget_me", "emergency", "cannot")},
    **{act: {"do": "small_talk", "topic": act} for act in ("greet", "thank", "goodbye")},
    **{act: {"do": "ask_product", "topic": act} for act in ("help", "privacy")},
    "yes": {"do": "affirm"},
    "no": {"do": "deny"},
    "bg": {"do": "background"},
}
_DETAILED: dict[str, Json] = {
    "go": {"do": "edit", "subject": "trip"},
    "edit": {"do": "edit"},
    "tour": {"do": "edit", "subject": "tour", "new": True},
    "edit_tour": {"do": "edit", "subject": "tour"},
    **{act: {"do": "find", "what": act} for act in ("sights", "streets", "events")},
    "find": {"do": "find", "what": "places"},
}
_STRENGTHS = {"strong": 2, "weak": 0.5}


def commands_of(text: str, clause: Clause, language: Language | None) -> list[Command]:
    """A span that has no value comes after them, as `unsure`. An edit is nothing without its values."""
    reading, said = _Reading(text, clause, language), text[clause.start : clause.end].strip()
    try:
        commands = [{"said": said} | command for command in reading.commands()]
        unread = [Unused(do="unsure", said=each) for each in reading.unread]
        return [
            *(each for each in COMMANDS.validate_python(commands) if not (unread and is_empty(each))),
            *unread,
        ]
    except ValueError:  # a value that no field takes
        return [Unused(do="unsure", said=said)]


def is_empty(command: Command) -> bool:
    return isinstance(command, Edit) and not (command.given or command.subject)


def _act_of(clause: Clause) -> str:
    """Where the act has no room for a span, the span tells what the clause does."""
    roles = {span.role for span in clause.spans}
    if clause.act == "bg" and roles and USES["edit"] >= roles:
        return "edit"
    if (
        clause.act in ("edit", "sights", "ask_place")
        and "what" in roles
        and roles.isdisjoint(("to", "via", "drop", "swap"))
    ):
        return "find"
    is_timed = "depart" in roles and clause.flags & {"duration", "arrival"}  # "and if I leave at five?"
    if clause.act == "ask_route" and (is_timed or ("arrive" in roles and "departure" in clause.flags)):
        return "edit"
    if clause.act == "ask_place" and roles == {"want"} and "address" in clause.flags:
        return "streets"  # "where is it green?"
    if clause.act == "ask_place" and "place" not in roles and clause.flags & {*ACTS["ask_route"]} - {"other"}:
        return "ask_route"  # a topic of routes alone
    if clause.act == "pick" and "number" not in roles and roles - {"place", "to"}:
        return "edit"
    return clause.act


def _by_its_value(text: str, span: Span, language: Language | None) -> Span:
    """The grammar outranks the network: a "pace" that is only a distance is a length."""
    words = text[span.start : span.end]
    found = find_measures(words, language, ("pace", "distance")) if span.role == "pace" else []
    return span._replace(role="length", sort=None) if [each.kind for each in found] == ["distance"] else span


class _Reading(Marked):
    def __init__(self, text: str, clause: Clause, language: Language | None) -> None:
        spans = tuple(_by_its_value(text, span, language) for span in clause.spans)
        super().__init__(text, clause._replace(act=_act_of(clause), spans=spans), language)
        self._flags = [flag for flag in ACTS[self.clause.act] if flag in clause.flags]
        # "Is there a pharmacy by X, and what is its number?"
        asked = (
            clause.flags - {"toilets", "food", "about", "address", "other"}
            if clause.act == "ask_place"
            else ()
        )
        self._asked = [flag for flag in ACTS["ask_place"] if flag in asked]
        if "any_order" in self._flags and tells_order(text):
            self._flags.remove("any_order")
        if self._flags == ["other_way"] and not self.spans(
            "to", "from", "via"
        ):  # which is said of a way back
            self._flags.append("reverse")

    def commands(self) -> Iterator[Json]:
        act, flags = self.clause.act, self._flags
        if act in _PLAIN:
            yield _PLAIN[act]
        elif act == "edit" and self.words(self.clause).strip(" .。").isdecimal():
            yield {"do": "pick", "number": self.words(self.clause).strip(" .。"), "bare": True}
        elif act == "find":  # each thing is a search of its own
            details = (
                _DETAILED[act]
                | self._details()
                | {"along_route": "along" in flags, "count": self.number("count")}
            )
            yield from (details | {"words": words} for words in self._things() or [""])
            if self._asked:
                yield {"do": "ask_place", "place": {"form": "there"}, "topics": self._asked, "said": ""}
        elif act in _DETAILED:
            is_asked = act in ("go", "edit") and self.words(self.clause)[-1:] in "?？"
            asked = {"is_asked": True} if is_asked else {}
            yield _DETAILED[act] | self._details() | {"count": self.number("count")} | asked
        else:
            # A need for no steps counts whatever else the clause is about.
            travel = self._travel()
            if act not in ("ask_place", "ask_route") and (
                travel.get("step_free") or travel.get("mode") == "wheelchair"
            ):
                yield {"do": "edit"} | travel
            if act in ("guide", "handoff") and self.spans("to", "from"):  # "turn by turn to the hotel"
                yield _DETAILED["go"] | self._details()
            yield self._other(act, flags)

    def _other(self, act: str, flags: list[str]) -> Json:
        places, flag = places_of(self), next(iter(flags), None)
        place, words = places[-1] | {"role": None} if places else None, self.words(self.clause)
        number = self.number("number") or next(
            (each["number"] for each in places if each.get("number")), None
        )
        match act:
            case "ask_place":
                own = [each for each in places if each["role"] != "near"]  # "is there a toilet near it?"
                return {
                    "do": act,
                    "place": own[-1] | {"role": None} if own else place,
                    "topics": flags or ["other"],
                    "wishes": self._wishes(),
                    "when": when_of(self),
                }
            case "ask_route":
                by = when_of(self) if self.spans("arrive") else None
                question = {"topics": flags or ["other"], "place": place, "wishes": self._wishes(), "by": by}
                travel = self._travel()
                return {"do": act, "mode": travel.get("mode"), "pace": travel.get("pace")} | question
            case "status" | "opinion" | "departures":
                goals = [each for each in places if each["role"] == "destination"]
                place = next((each | {"role": None} for each in reversed(places) if each not in goals), None)
                return {
                    "do": "ask_transit",
                    "topic": act,
                    "words": words,
                    "place": place,
                    "towards": "".join(each["words"] for each in goals[-1:] if each["form"] == "name"),
                    "when": when_of(self),
                    "run": flag,
                }
            case "report":
                return {"do": act, "words": words}
            case "notes":
                return {
                    "do": "ask_notes",
                    "scope": {"own": "own", "along": "route", None: "place"}[flag],
                    "place": place,
                }
            case "add_note":
                written = self.spans("text")
                text = self.text[written[0].start : written[-1].end] if written else ""
                return {"do": act, "words": text, "place": place}
            case "pick":
                if number or not places:
                    among = "stops" if counts_stops(words) else None
                    return {"do": act, "number": number, "among": among} if number else {"do": "affirm"}
                return {"do": "edit", "places": places}
            case "guide":
                return {"do": act, "step": flag or "all"}
            case "show":
                return {"do": {"the_tour": "show_tour", "the_route": "show_route", None: "show"}[flag]}
            case "handoff":
                return {"do": "hand_off", "to": flag or "link"}
            case "language":
                asked = fold(" ".join(map(self.words, self.spans("tongue")[-1:])) or words)
                known = (
                    code
                    for code, facts in FACTS.items()
                    if any(fold(name) in asked for name in (facts.name, *facts.called))
                )
                return {"do": "set_language", "language": next(known, None)}
        about = " ".join(map(self.words, self.spans("about"))) or None
        how = act.removesuffix("_note") + "_all" * (flag == "all")
        return {
            "do": "change_note",
            "how": how,
            "note": {"number": number, "about": about},
            "place": place if how == "move" else None,
        }

    def _things(self) -> list[str]:
        """ "A pub or a bar" is one, and so are two with no word between."""
        things: list[Span] = []
        for span in self.spans("what"):
            between = self.text[things[-1].end : span.start] if things else ","
            is_same = not between.strip() or means_or(between)
            things.append(things.pop()._replace(end=span.end) if is_same else span)
        return list(map(self.words, things))

    def _details(self) -> Json:
        wishes, places, is_loop = self._wishes(), places_of(self), "loop" in self._flags
        if self.clause.act != "find":  # what a search would be for is a stop here
            places += [
                {"form": "nearest", "words": self.words(span), "role": "via"} for span in self.spans("what")
            ]
        places, is_loop = in_order(places, is_loop=is_loop)
        rides = [
            {"words": self.words(span), "role": "want" if span.role == "ride" else "avoid"}
            for span in self.spans("ride", "no_ride")
        ]
        is_search = self.clause.act == "find"
        if not (is_search or self.spans("unwish") or self._lifts_allowed()) and (
            lift := shunned_lift(self.words(self.clause))
        ):  # however it is marked
            rides.append({"words": lift, "role": "avoid"})
        elif self._lifts_allowed():
            rides.append({"words": "lift", "role": "drop"})
        conditions = [span for span in self.spans("condition") if not is_of_the_stops(self, span)]
        self.unread += [] if is_search else map(self.words, conditions)
        return (
            self._travel()
            | schedule_of(self, is_outing=is_loop or "tour" in self.clause.act)
            | {
                "places": places,
                "wishes": wishes,
                "kinds": [
                    wish | {"word": wish["said"]} for wish in wishes if kinds_in(tokenize(wish["said"]))
                ],
                "filters": [
                    {"word": self.words(span), "role": "avoid" if span.role == "no_filter" else "want"}
                    for span in self.spans("filter", "no_filter", *["condition"] * is_search)
                ],
                "lengths": list(self._lengths()),
                "rides": rides,
                "changes": [flag for flag in self._flags if flag not in ("loop", "along")],
                "loop": is_loop or None,
            }
        )

    def _wishes(self) -> list[Json]:
        return [
            {
                "word": self._quality(span),
                "role": CALLED.get(span.role, span.role),
                "strength": _STRENGTHS.get(span.degree or "", 1),
                "more": span.degree == "more",
                "said": self.words(span),
            }
            for span in self._wish_spans()
        ]

    def _wish_spans(self) -> list[Span]:
        """Two that are one listed phrase, as "few" and "traffic lights" are, count as that."""
        spans: list[Span] = []
        for span in self.spans(*WISH_ROLES):
            both = spans[-1]._replace(end=span.end, sort=None) if spans else span
            is_one = (
                spans and not self.text[spans[-1].end : span.start].strip() and find_quality(self.words(both))
            )
            spans[len(spans) - bool(is_one) :] = [both if is_one else span]
        return [each for span in spans for each in self._split(span)]

    def _split(self, span: Span) -> list[Span]:
        """One that is two listed phrases, as "well lit busy" is, counts as both."""
        words = self.words(span)
        for token in () if find_quality(words) else tokenize(words)[1:]:
            if all(find_quality(part.strip()) for part in (words[: token.start], words[token.start :])):
                at = span.start + token.start
                return [span._replace(end=at, sort=None), span._replace(start=at, sort=None)]
        return [span]

    def _quality(self, span: Span) -> str:
        """The word lists outrank the network, but a denial in both words and role counts once: "few cars"."""
        words, is_avoided = self.words(span), span.role == "avoid"
        if listed := find_quality(words):
            return span.sort if is_avoided and span.sort and span.sort == listed.opposite else listed.id
        tokens = tokenize(words) if is_avoided else []
        known = [(at, each.id) for at, token in enumerate(tokens) if (each := find_quality(token.word))]
        denied = compress(known, negated(tokens, [(at, at + 1) for at, _ in known]))
        return span.sort or next((id for _, id in denied), words)

    def _lifts_allowed(self) -> list[Span]:
        """ "Lifts are fine" says nothing of stairs."""
        return [span for span in self.spans("steps_ok") if things_named(self.words(span)) == ["lifts"]]

    def _travel(self) -> Json:
        """ "A walk" is also said of an outing by wheelchair, and of part of a journey."""
        travel: Json = {}
        denied = [span.sort for span in self.spans("no_mode")]
        modes = [
            span.sort for span in self.spans("mode") if span.sort not in denied or span.sort == "walk"
        ] + ["transit"] * bool(self.spans("ride"))
        if self.clause.act == "edit" and {"walk", "car", "bike"}.issuperset(modes):
            modes = modes[-1:]  # "I'll leave the bike and walk"
        for preferred in ("walk", "car", "bike", "wheelchair", "transit"):
            travel |= {"mode": preferred} if preferred in modes else {}
        for span in self.spans("no_mode", "steps_ok", "pace"):
            if span in self._lifts_allowed():
                continue
            if span.role == "pace":
                travel["pace"] = self.value(span, "pace") or span.sort or self.not_read(span)
            else:
                travel |= {"not_mode": span.sort} if span.role == "no_mode" else {"step_free": False}
        shuns_lifts = shunned_lift(self.words(self.clause))
        needs = [things_named(self.words(span)) for span in self.spans("step_free")]
        needs = [things for things in needs if not (shuns_lifts and things == ["lifts"])]
        if "wheelchair" in modes and travel["mode"] != "wheelchair":
            travel["step_free"] = True
        elif needs:
            travel["step_free"] = "stairs" if all(things == ["stairs"] for things in needs) else True
        return travel

    def _lengths(self) -> Iterator[Json]:
        for span in self.spans(*LENGTH_ROLES, "number"):
            if span in (*parts_of_day(self), *stays_of(self)):
                continue
            found = find_measures(self.words(span), self.language, tuple(UNITS)) or find_measures(
                self.words(span), None, tuple(UNITS)
            )
            if measure := min(found, key=lambda each: each.kind == "number", default=None):
                role = None if span.role == "number" else CALLED.get(span.role, span.role)
                yield {"amount": measure.value, "unit": UNITS[measure.kind], "role": role}
            else:
                self.not_read(span)
