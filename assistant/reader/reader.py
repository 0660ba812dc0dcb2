"""The entry point: a message in, its commands out, in Rasa's parse format."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from rapidfuzz import fuzz

from actions.commands import Command, Find, Unused
from assistant.reader.decoding import Read, language_chances, read_clauses
from assistant.reader.inputs import MOST_TOKENS, listed_words
from assistant.reader.labels import Clause, Span
from assistant.reader.meaning import commands_of, is_empty
from assistant.reader.networks import Networks
from assistant.reader.payloads import read_payload
from assistant.reader.unspoken import unspoken_language
from engine.base.budget import unmetered
from engine.base.resources import home, shipped
from engine.city.built import City
from engine.language.codes import FACTS, LANGUAGES
from engine.text.encoder import Encoder, encoder
from engine.text.fold import fold
from engine.text.languages import stop_words
from engine.text.tokens import Token, tokenize

SURE = 0.5  # of a clause's act; below this the user is asked
_SURE_OF_QUESTION = 0.3  # an answer changes nothing, and shows what was understood
_QUESTIONS = ("find", "sights", "ask_place", "ask_route", "status", "departures")
_FAINT = 0.12  # an act less likely than this is not worth offering
_NEARLY = 90  # rapidfuzz's ratio of a name with a slip in it
_SURE_OF_DANGER = 0.25
_SURE_OF_LANGUAGE = 0.85
_PLAUSIBLE_LANGUAGE = 0.01
_FEW_WORDS, _FEW_CHARACTERS = 2, 5  # so few may be of several languages
_loading = threading.Lock()


class Reading(NamedTuple):
    """`languages` are those that the message may be in, likeliest first. A bare name tells none."""

    text: str
    commands: list[Command]
    languages: Sequence[str] = ()
    clauses: Sequence[Clause] = ()
    confidence: float = 1.0
    payload: str | None = None  # the name of a button

    def for_rasa(self) -> dict[str, Any]:
        """The intent is the act of the longest clause. Rasa hands the whole of this to the action."""
        main = max(
            self.clauses, key=lambda clause: (clause.act != "bg", clause.end - clause.start), default=None
        )
        intent = {"name": self.payload or (main.act if main else "cannot"), "confidence": self.confidence}
        entities = [
            {
                "entity": span.role,
                "start": span.start,
                "end": span.end,
                "value": self.text[span.start : span.end],
            }
            for clause in self.clauses
            for span in clause.spans
        ]
        return {
            "text": self.text,
            "intent": intent,
            "intent_ranking": [intent],
            "entities": entities,
            "language": next((code for code in self.languages if code in LANGUAGES), None),
            "languages": list(self.languages),
            "commands": [command.model_dump(mode="json", exclude_defaults=True) for command in self.commands],
            "is_payload": self.payload is not None,
        }


class Reader:
    """Safe to share between threads. It takes up the large network once the multilingual model is there."""

    def __init__(self, city: City | None = None) -> None:
        self._city = city

    def read(self, text: str) -> Reading:
        text = text.encode(errors="replace").decode()  # half of a surrogate pair cannot be stored
        if payload := read_payload(text):
            return Reading(text, [payload[1]], payload=payload[0])
        every = tokenize(text)
        tokens, network = every[:MOST_TOKENS], _network()
        if all(token.shape == "mark" for token in tokens):
            return Reading(text, [Unused(do="cannot", said=text.strip())])
        head = text[: tokens[-1].end]
        names = [(name.start, name.end) for name in self._city.places.mentions(head)] if self._city else []
        scores = network.scores(head, tokens, names)
        found = _notes_whole(
            text, read_clauses(tokens, scores, network.outputs, names + listed_words(tokens)), names
        )
        found = [leg for each in found for leg in _legs(each)]
        is_number, whole = head.strip().isdecimal(), (tokens[0].start, len(head))
        if (
            is_number
            or (whole in names and _is_no_request(found))
            or self._is_misspelt_name(head, tokens, found)
        ):
            bare = Span(*whole, "number" if is_number else "place")
            found = [Read(Clause(*whole, "edit", frozenset(), (bare,)), [("edit", 1.0)])]
        clauses = [each.clause for each in found]
        languages = _languages(text, *language_chances(tokens, scores["languages"], clauses, network.outputs))
        language = next((code for code in languages if code in LANGUAGES), None)
        commands = _with_missed(text, found, [_commands(text, each, language) for each in found], language)
        if rest := text[clauses[-1].end :].strip():
            commands.append(Unused(do="unsure", said=rest))
        return Reading(text, commands, languages, clauses, round(min(each.acts[0][1] for each in found), 4))

    def _is_misspelt_name(self, text: str, tokens: Sequence[Token], found: list[Read]) -> bool:
        """A few words, of which a long one has no label, that are all but one of the city's names."""
        spans = [span for each in found for span in each.clause.spans]
        loose = [each for each in tokens if all(not span.start <= each.start < span.end for span in spans)]
        is_open = all(each.clause.act in ("edit", "bg", "cannot") for each in found)
        if not (
            self._city and is_open and 1 < len(tokens) <= 4 and any(len(each.word) > 4 for each in loose)
        ):
            return False
        names = (fold(each.place.name or "") for each in self._city.places.search(text, limit=1))
        return any(_NEARLY <= fuzz.ratio(name, fold(text)) < 100 for name in names)


def network_file(name: str) -> Path:
    """The operator's own, if they have trained one."""
    own = home() / "reader" / f"{name}.onnx"
    return own if own.is_file() else shipped("data", "reader", own.name)


def _network() -> Networks:
    with _loading, unmetered():
        return _loaded(encoder())


@cache
def _loaded(model: Encoder | None) -> Networks:
    return Networks(network_file, model)


def _commands(text: str, read: Read, language: str | None) -> list[Command]:
    """A doubt between two acts matters only if they come to different commands. Danger needs no certainty."""
    clause, likely = read.clause, {act: chance for act, chance in read.acts if chance >= _FAINT}
    if likely.get("emergency", 0) >= _SURE_OF_DANGER:
        return commands_of(text, clause._replace(act="emergency"), language)
    commands = commands_of(text, clause, language)
    if "bg" in likely and is_empty(commands[0]):  # with no value to change, it was a remark
        return commands_of(text, clause._replace(act="bg"), language)
    kin = next((acts for acts in _KIN if clause.act in acts), {clause.act})
    least = _SURE_OF_QUESTION if clause.act in _QUESTIONS else SURE
    if sum(chance for act, chance in read.acts if act in kin) >= least:
        return commands
    others = (commands_of(text, clause._replace(act=act), language) for act in likely if act not in kin)
    guesses = tuple(each[0] for each in (commands, *others) if not isinstance(each[0], Unused))
    do: Literal["cannot", "unsure"] = "cannot" if clause.act == "cannot" else "unsure"
    return [Unused(do=do, said=text[clause.start : clause.end].strip(), guesses=guesses)]


def _with_missed(
    text: str, found: Sequence[Read], meant: Sequence[list[Command]], language: str | None
) -> list[Command]:
    """Beside a request, words that may have been a detail of it are quoted back."""
    has_request = any(
        read.clause.act in _DETAILED and not (isinstance(first, Unused) or is_empty(first))
        for read, [first, *_] in zip(found, meant, strict=True)
    )
    commands = []
    for read, own in zip(found, meant, strict=True):
        commands += own
        if (
            has_request
            and read.clause.act in (*_DETAILED, "bg")
            and not any(each.do == "unsure" for each in own)
        ):
            used = [each.words for each in own if isinstance(each, Find)]
            words = (text[start:end] for start, end in read.missed)
            words = (each for each in words if fold(each) not in stop_words(language or "en"))
            commands += [Unused(do="unsure", said=each) for each in words if not any(each in u for u in used)]
    return commands


_DETAILED = ("go", "edit", "tour", "edit_tour", "find", "sights")
_KIN = (
    {"go", "edit", "edit_tour", "pick"},
    {"tour", "sights"},
    {"bg", "cannot", "greet", "thank", "goodbye"},
    {"no", "never_mind"},
    {"help", "privacy"},
)


def _is_no_request(found: list[Read]) -> bool:
    """Then a message that is one of the city's names is that place."""
    return all(clause.act in ("bg", "cannot") or acts[0][1] < SURE for clause, acts, _ in found)


def _legs(read: Read) -> list[Read]:
    """ "Drive there and then walk to X" is two requests, since a trip has one mode."""
    clause = read.clause
    modes = [span for span in clause.spans if span.role == "mode" and span.sort in ("walk", "bike", "car")]
    goals = [span for span in clause.spans if span.role in ("to", "via")]
    if clause.act != "go" or len(modes) != 2 or modes[0].sort == modes[1].sort or len(goals) != 2:
        return [read]
    cut = min(modes[1].start, goals[1].start)
    if max(modes[0].end, goals[0].end) > cut:
        return [read]
    spans = [span._replace(role="to") if span in goals else span for span in clause.spans]
    first = Clause(clause.start, cut, "go", spans=tuple(span for span in spans if span.end <= cut))
    second = Clause(
        cut, clause.end, "go", clause.flags - {"loop"}, spans=tuple(span for span in spans if span.end > cut)
    )
    return [Read(first, read.acts), Read(second, read.acts)]


def _notes_whole(text: str, found: list[Read], names: Sequence[tuple[int, int]]) -> list[Read]:
    """What follows "add a note here:" is the note, whatever it reads like. A name before is its place."""
    for at, (clause, acts, _) in enumerate(found):
        written = [span for span in clause.spans if span.role == "text"]
        colon = next(
            (
                i
                for i in range(clause.start, clause.end)
                if text[i] in ":：" and not text[i + 1 : i + 2].isdigit()
            ),
            None,
        )
        if (
            clause.act == "add_note"
            and colon is not None
            and (not written or colon < written[0].start + 2)
            and text[colon + 1 :].strip()
        ):
            words = text[colon + 1 :].strip()
            words = words[1:-1] if words[0] in '"“«「' and words[-1] in '"”»」' and len(words) > 2 else words
            start = text.index(words, colon)
            before = [span for span in clause.spans if span.end <= colon and span.role != "text"]
            named = [
                Span(first, end, "near") for first, end in names if end == colon and text[first].isupper()
            ]
            spans = (*(before or named), Span(start, start + len(words), "text"))
            return [*found[:at], Read(clause._replace(end=len(text), spans=spans), acts)]
    return found


def _languages(text: str, chances: dict[str, float], telling: list[Token]) -> list[str]:
    """A word or two, or some Han characters alone, must not take a conversation out of its language."""
    if lacked := unspoken_language(text, telling):
        return [lacked]
    ranked = sorted((code for code in LANGUAGES if code in chances), key=chances.__getitem__, reverse=True)
    # A character that Japanese has no code for, such as 你, leaves no doubt.
    is_han = all(
        token.shape == "han" and text[token.start : token.end].encode("cp932", "ignore") for token in telling
    )
    is_short = len(telling) <= (_FEW_CHARACTERS if is_han else _FEW_WORDS)
    if not ranked or (not is_short and chances[ranked[0]] >= _SURE_OF_LANGUAGE):
        return ranked[:1]
    return [
        code for code in ranked if chances[code] >= _PLAUSIBLE_LANGUAGE or (is_han and not FACTS[code].spaces)
    ]
