"""Self-corrections: "to Kiasma, no wait, the market" reads as "to the market"."""

from collections.abc import Sequence

from assistant.understanding.roles import KINDS
from assistant.understanding.sentence import BREAK, Mention, Unit

_MAY_COME_BETWEEN = frozenset({"CORRECT", "FILLER", "ARTICLE", "NOT", "CHANGE"})
_LONGEST_GAP = 14  # tokens


def without_corrected(units: Sequence[Unit]) -> tuple[list[Unit], dict[Mention, Mention]]:
    """The units without what was taken back, and for each replacement the mention that it replaced."""
    kept: list[Unit] = []
    replaced: dict[Mention, Mention] = {}
    for unit in units:
        if unit.mention and (at := _corrected(kept, unit.mention)) is not None:
            earlier = kept[at].mention
            assert earlier
            if unit.mention.kind == "number" and earlier.kind != "number":
                # "forty minutes, no, fifty" keeps the unit.
                hours = earlier.kind == "duration" and float(earlier.value) >= 60 > 6 * float(
                    unit.mention.value
                )
                value = float(unit.mention.value) * (60 if hours else 1)
                unit = kept[at]._replace(mention=unit.mention._replace(kind=earlier.kind, value=value))
            assert unit.mention
            replaced[unit.mention] = earlier
            del kept[at:]
        kept.append(unit)
    return kept, replaced


def _corrected(before: Sequence[Unit], mention: Mention) -> int | None:
    """Where a mention of the same sort stands, with nothing but a correction after it."""
    corrects = False
    for at in range(len(before) - 1, max(-1, len(before) - _LONGEST_GAP), -1):
        unit = before[at]
        if unit.mention:
            # In "not Stockmann, sorry, the theatre" the first place is one of the trip, not a slip.
            negated = any("NOT" in other.cues or "CORRECT" in other.cues for other in before[at - 1 : at])
            return at if corrects and not negated and _same_sort(unit.mention, mention) else None
        if unit.word != BREAK and unit.word != "-" and _MAY_COME_BETWEEN.isdisjoint(unit.cues):
            return None
        # A "no" that stands alone corrects; one that leads the next phrase negates it.
        lone_no = unit.word == "no" and (
            mention.kind != "place" or at < len(before) - 1 or before[at - 1].mention
        )
        corrects = corrects or "CORRECT" in unit.cues or bool(lone_no)
    return None


def _same_sort(earlier: Mention, later: Mention) -> bool:
    families = {KINDS[earlier.kind].family, KINDS[later.kind].family}
    return families in ({"place"}, {"length"}, {"length", "number"}) or earlier.kind == later.kind == "number"
