"""The lines, vehicles, stops and direction that a message names."""

import re
from typing import NamedTuple, cast

from engine.text.fold import HAN, fold, has_cjk
from engine.text.languages import conjunctions
from engine.text.phrases import Phrases
from engine.transit.messages.cues import Cue, Cues, Text
from engine.transit.timetable.catalogue import Catalogue, Vehicle, hex_colour

_CODE = re.compile(r"(?<![a-z\d])[a-z]{0,2}\d{1,4}[a-z]?(?![a-z\d])|(?<![a-z\d'.])[a-z](?![a-z\d'])")
# Times, dates, sums of money and decimals. "2/4" is a date unless a line word stands before it.
_FIGURE = re.compile(r"\d+(?:[:.]\d+)+|\d+,\d\d\s?(?:€|eur)|[€$£¥]\s?\d+|\d+\s?[€$£%°]|\d+(?:st|nd|rd|th)\b")
_PLACING = ("at", "between", "towards")
_METRO_CODE = re.compile(r"mm?\d{1,2}")
_CONJUNCTION = "|".join(sorted({"ed", *conjunctions("and"), *conjunctions("or")}))
LISTED = re.compile(rf"\s*(?:[,、/&+・]|,?\s*(?:{_CONJUNCTION})\s|と|や|和|及|与|跟)?\s*")
_NAME = r"(?:[A-ZÀ-Þ][\w’'/-]*\.?|\d+(?:st|nd|rd|th))"
_PROPER = re.compile(
    rf"\s*((?:(?:via|viale|piazza|piazzale|largo|corso) )?{_NAME}(?: (?:[@&] )?{_NAME}){{0,4}})"
)
_NAMED_LINE = re.compile(rf"((?:{_NAME} ){{1,3}})[Ll]ine\b|\b[Ll]inea ({_NAME})")
_CJK_LINE = re.compile(rf"([{HAN}ァ-ヴーノ]{{1,6}}?(?:の[{HAN}])?)[線线綫](?![路上]|[内內]で)")
_CJK_STOP = re.compile(rf"[{HAN}ァ-ヴー]{{2,6}}(?=[駅站])")
_CJK_STRETCH = re.compile(
    rf"([{HAN}ァ-ヴー]{{2,6}}?)[駅站]?\s?[~〜至到-]\s?([{HAN}ァ-ヴー]{{2,6}}?)[駅站]?(?:之?[間间]|区)"
)
_CJK_BOUND = re.compile(rf"往([{HAN}]{{2,6}}?)方向|([{HAN}ァ-ヴー]{{2,6}})(?:方面|行き)")


class TransitName(NamedTuple):
    """`kind` is line, vehicle, stop or direction. `known` says that the city has it."""

    start: int
    end: int
    kind: str
    name: str
    vehicle: Vehicle | None = None
    known: bool = False


class NameFinder:
    def __init__(self, things: Cues, catalogue: Catalogue) -> None:
        self._things, self._catalogue = things, catalogue
        lines = catalogue.lines
        names = {name: ("stop", shown) for name, shown in catalogue.shown_names.items()}
        for name, own in catalogue.line_names.items():
            if (
                name not in names
                and not _CODE.fullmatch(name)
                and len({lines[line].name for line in own}) == 1
            ):
                names[name] = "line", lines[own[0]].name
        self._names = Phrases(names=(entry for entry in names.items() if not entry[0].isdigit()))

    def find(self, text: Text, *, loosely: bool = False) -> tuple[list[TransitName], list[Cue]]:
        """The mentions in order, and the listed words that they were found by.

        `loosely` is for a text that is sure to be about stops, so that any word which names one counts.
        """
        cues = text.cues(self._things)
        near = _Neighbours(text.plain, cues)
        found = self._named(text, cues, near, loosely)
        found += [line for line in self._numbered(text, cues, near) if not _overlaps(line, found)]
        for guess in _guessed(text, cues):
            found += [] if _overlaps(guess, found) else [guess]
        vehicles = [c for c in cues if c.kind in ("vehicle", "vehicles") and not _overlaps(c, found)]
        found += [TransitName(c.start, c.end, "vehicle", "", cast(Vehicle, c.value)) for c in vehicles]
        return sorted(found, key=lambda mention: mention.start), cues

    def _named(self, text: Text, cues: list[Cue], near: "_Neighbours", loosely: bool) -> list[TransitName]:
        found = [
            self._line(c.start, c.end, self._called(c), None) for c in cues if c.kind in ("line", "colour")
        ]
        for name in text.cues(self._names):
            before, after = near.before(name.start), near.after(name.end)
            written = text.shown[name.start : name.end]
            # A stop may be called Park or Police, so one word alone needs a capital or a word like "at".
            plain_word = written.isalpha() and written.isascii() and (written.islower() or not name.start)
            pointed = before in (*_PLACING, "and") or after in ("stop", "line_word")
            if plain_word and not (pointed or loosely) and len(written) < 8:
                continue
            if name.kind == "line":
                found = [mention for mention in found if not _overlaps(mention, [name])]
                found.append(self._line(name.start, name.end, name.value, None))
            elif not _overlaps(name, found) and after != "line_word":
                kind = "direction" if before == "towards" or after == "bound" else "stop"
                found.append(TransitName(name.start, name.end, kind, name.value, known=True))
        return found

    def _called(self, cue: Cue) -> str:
        """Milan's red line is its M1, while Boston's is called so."""
        colour = hex_colour(cue.value.split()[0]) if cue.kind == "colour" else None
        if colour and not self._catalogue.lines_called(cue.value):
            return self._catalogue.metro_coloured(colour) or cue.value
        return cue.value

    def _numbered(self, text: Text, cues: list[Cue], near: "_Neighbours") -> list[TransitName]:
        plain, lines = text.plain, list[TransitName]()
        waiting: list[Cue] = []  # a list of numbers whose line word may follow, as in "2、4号线"
        for code in self._codes(text, cues):
            before, after = near.cue_before(code.start), near.cue_after(code.end)
            if after and after.kind == "unit":
                continue
            waiting = waiting if waiting and LISTED.fullmatch(plain, waiting[-1].end, code.start) else []
            word, is_letter = self._line_word(code, before, after), code.value.isalpha()
            continues = bool(lines) and not is_letter and _continues(plain, lines[-1], code.start, before)
            if word or continues or self._stands_alone(code, before, after, plain):
                vehicle = cast(Vehicle | None, word.value or None if word and word.value != "any" else None)
                vehicle = vehicle or (lines[-1].vehicle if continues and code.value[0].isdigit() else None)
                listed = waiting if after and (word is after or after.kind == "verb") else []
                lines += [self._line(each.start, each.end, each.value, vehicle) for each in (*listed, code)]
                if word and word is after:
                    lines[-1] = lines[-1]._replace(end=word.end)
                waiting = []
            elif not is_letter:
                waiting.append(code)
        return lines

    def _codes(self, text: Text, cues: list[Cue]) -> list[Cue]:
        """Every number or letter that could be a line's, also one that is written as a word."""
        figures = [match.span() for match in _FIGURE.finditer(text.plain)]
        codes = [cue for cue in cues if cue.kind == "numeral"]
        for match in _CODE.finditer(text.plain):
            start, name = match.start(), match[0].upper()
            if (name.isalpha() and not text.shown[start].isupper()) or any(
                a <= start < b for a, b in figures
            ):
                continue
            if self._catalogue.lines_called(name) or not _is_no_line(text.shown, start, name):
                codes.append(Cue("code", name, start, match.end()))
        return sorted(codes, key=lambda code: code.start)

    def _line_word(self, code: Cue, before: Cue | None, after: Cue | None) -> Cue | None:
        """The word that makes a number a line: "tram 4", "the 4 bus", "4号线"; not "4 trams"."""
        name = code.value
        if name.isalpha():
            kinds = ("line_word", "vehicle") if self._catalogue.lines_called(name) else ("line_word",)
            opens = name == "I" or (name == "A" and not code.start and after and after.kind == "vehicle")
            return next((cue for cue in (after, before) if cue and cue.kind in kinds and not opens), None)
        if after and after.kind == "after_number":
            return after if after.value != "any" or not (before and before.kind == "vehicle") else before
        if before and before.kind in ("vehicle", "vehicles", "line_word"):
            return before
        if after and after.kind in ("vehicle", "line_word"):
            is_count = code.kind == "numeral" or (not before and (name == "1" or after.kind == "line_word"))
            return None if is_count else after
        return None

    def _stands_alone(self, code: Cue, before: Cue | None, after: Cue | None, plain: str) -> bool:
        name, known = code.value, bool(self._catalogue.lines_called(code.value))
        follows_article = before is not None and before.kind == "article"
        if before and before.kind in ("stop", "numbered"):
            return False
        if name.isalpha() or code.kind == "numeral":
            return known and follows_article and name not in ("A", "I", "1")
        if _METRO_CODE.fullmatch(name.lower()) or (known and not name.isdigit()):
            return True
        if "/" in (plain[code.end : code.end + 1], plain[code.start - 1 : code.start]):
            return False
        opens = not plain[: code.start].strip() or plain[: code.start].rstrip()[-1] in ".!?"
        is_subject = after is not None and after.kind == "verb" and not (before and before.kind in _PLACING)
        return follows_article or (
            known and (opens or is_subject) and not (after and after.kind == "vehicles")
        )

    def _line(self, start: int, end: int, name: str, vehicle: Vehicle | None) -> TransitName:
        catalogue = self._catalogue
        own = catalogue.lines_called(name, vehicle)
        if vehicle == "metro" or (not own and vehicle not in ("bus", "tram")):
            own = catalogue.lines_called(f"M{name}", "metro") or own  # "metro 1" is the M1
        if not own and vehicle == "bus" and name[0] != "M":
            return TransitName(start, end, "line", name, vehicle)
        if not own:
            return TransitName(
                start, end, "line", name, "metro" if _METRO_CODE.fullmatch(fold(name)) else vehicle
            )
        # With a tram 1 and a train 1, "the 1" is the one that serves more stops here.
        line = max((catalogue.lines[number] for number in own), key=lambda line: len(line.stops))
        return TransitName(start, end, "line", line.name, line.vehicle, True)


class _Neighbours:
    """The listed words on either side of a position, with at most a space between."""

    def __init__(self, plain: str, cues: list[Cue]) -> None:
        self._plain = plain
        self._ending = {cue.end: cue for cue in cues}
        self._starting = {cue.start: cue for cue in cues}

    def cue_before(self, at: int) -> Cue | None:
        while at and at not in self._ending and self._plain[at - 1] in " '":
            at -= 1
        cue = self._ending.get(at)
        return (
            self.cue_before(cue.start) or cue._replace(kind="article")
            if cue and cue.kind == "number"
            else cue
        )

    def cue_after(self, at: int) -> Cue | None:
        return self._starting.get(at + (self._plain[at : at + 1] in (" ", "-")))

    def before(self, at: int) -> str | None:
        return cue.kind if (cue := self.cue_before(at)) else None

    def after(self, at: int) -> str | None:
        return cue.kind if (cue := self.cue_after(at)) else None


def _is_no_line(shown: str, start: int, name: str) -> bool:
    """A time such as 0925 at the head of a notice, or the last letter of "Tseung Kwan O Line"."""
    if name.isalpha():
        word = shown[:start].split()[-1:]
        return bool(word) and word[0].istitle() and word[0] not in ("The", "Line", "Linea")
    return len(name) == 4 and name.isdigit() and (name[0] == "0" or not start)


def _continues(plain: str, last: TransitName, start: int, before: Cue | None) -> bool:
    """Whether a number goes on with a list of lines."""
    end = before.start if before and before.kind == "article" else start
    return last.end < end and LISTED.fullmatch(plain, last.end, end) is not None


def _guessed(text: Text, cues: list[Cue]) -> list[TransitName]:
    """Names that the city lacks, told by their capitals or by a word such as 線."""
    shown, found = text.shown, []
    listed = {cue.start: cue for cue in cues}

    def add(kind: str, start: int, end: int) -> None:
        # A listed word is no part of a name: "The Central Line", "今日山手線".
        for cue in cues:
            if cue.kind in ("numeral", "numbered", "unit") and not shown[cue.start - 1].isdigit():
                continue
            if cue.end > start and cue.start < end and (cue.start <= start or has_cjk(shown[cue.start])):
                start = cue.end if cue.end < end or cue.start <= start else start
                start += shown[start : start + 1] == " "
        if len(name := text.written(start, end).strip(" .")) > 1 and name.lower() != "line":
            found.append(TransitName(start, end, kind, name))

    for match in _NAMED_LINE.finditer(shown) if "ine" in shown else ():
        add("line", *(match.span(2) if match[2] else match.span()))
    if has_cjk(shown):
        for match in _CJK_LINE.finditer(shown):
            if match.end() - 1 in listed and listed[match.end() - 1].kind == "line_word":
                add("line", *match.span())
        for match in _CJK_STRETCH.finditer(shown):
            add("stop", max([match.start(1), *(m.end for m in found if m.end < match.end(1))]), match.end(1))
            add("stop", *match.span(2))
        for kind, pattern in (("direction", _CJK_BOUND), ("stop", _CJK_STOP)):
            for match in pattern.finditer(shown):
                add(kind, *match.span(match.lastindex or 0))
    for cue in cues:
        if cue.kind == "direction":
            found.append(TransitName(cue.start, cue.end, "direction", cue.value))
        continues = bool(found) and found[-1].kind == "stop" and found[-1].end >= cue.start - 2
        places = cue.kind in _PLACING or (cue.kind == "and" and continues)
        if places and (name := _PROPER.match(shown, cue.end)):
            add("direction" if cue.kind == "towards" else "stop", *name.span(1))
    return found


def _overlaps(span: TransitName | Cue, others: list[TransitName] | list[Cue]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)
