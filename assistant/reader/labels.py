"""What the reader tells of a message: each clause's act and flags, and each span's role and sort.

data/languages/labels.md says what each label means.
"""

from typing import NamedTuple, get_args

from actions.commands import Change, PlaceTopic, RouteTopic
from engine.operations.routes import Mode
from engine.scoring.qualities import qualities

_CHANGES = (*get_args(Change), "loop")
# Each act, with the flags that it may have.
ACTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("go", "edit", "tour", "edit_tour"), _CHANGES),
    "sights": ("others", "closer", "top"),
    "streets": (),
    "find": ("others", "closer", "along"),
    "events": (),
    "ask_place": get_args(PlaceTopic),
    "ask_route": get_args(RouteTopic),
    **dict.fromkeys(("status", "opinion", "report"), ()),
    "departures": ("first_run", "last_run"),
    "notes": ("own", "along"),
    "delete_note": ("all",),
    **dict.fromkeys(("add_note", "move_note", "appeal_note", "report_note"), ()),
    "guide": ("next", "what_next", "previous", "again"),
    "show": ("the_tour", "the_route"),
    "handoff": ("gpx", "maps_app"),
    **dict.fromkeys(("pick", "yes", "no", "never_mind", "undo", "start_over", "forget_me", "language"), ()),
    **dict.fromkeys(("help", "privacy", "greet", "thank", "goodbye", "emergency", "bg", "cannot"), ()),
}
# A clause has at most one flag of each of these.
RIVALS = (
    ("earlier", "later"),
    ("shorter", "longer"),
    ("more_stops", "fewer_stops"),
    ("first_run", "last_run"),
    ("loop", "reverse", "onward"),
    ("next", "what_next", "previous", "again"),
    ("gpx", "maps_app"),
)
FLAGS = tuple(dict.fromkeys(flag for flags in ACTS.values() for flag in flags))

PLACE_ROLES = ("from", "to", "via", "end", "off", "drop", "swap", "near", "seen", "like", "stay", "place")
WISH_ROLES = ("want", "avoid", "unwish")
TIME_ROLES = ("depart", "arrive", "when")
LENGTH_ROLES = ("limit", "target", "add", "cut", "length")
FORMS = ("kind", "here", "there", "item", "all", "start", "goal", "lodging")
DEGREES = ("more", "strong", "weak")
# Each role, with the sorts that it may have.
ROLES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(PLACE_ROLES, FORMS),
    **dict.fromkeys(WISH_ROLES, tuple(qualities())),
    **dict.fromkeys(("mode", "no_mode"), get_args(Mode)),
    "pace": ("slow", "fast"),
    **dict.fromkeys((*LENGTH_ROLES, "depart", "arrive", "when", "number", "count"), ()),
    "share": ("early", "late"),
    **dict.fromkeys(("step_free", "steps_ok", "ride", "no_ride", "what", "filter", "no_filter"), ()),
    **dict.fromkeys(("condition", "text", "about", "tongue"), ()),
}
_OF_NOTES = {"about", "number", "near", "to", "place"}
_ASKED = {"place", "near", "want", "avoid", "step_free", "mode", *TIME_ROLES}
_AROUND = {
    "near",
    "from",
    "stay",
    "count",
    "limit",
    "mode",
    "step_free",
    "filter",
    "no_filter",
    "when",
    "depart",
}
_PLANNED = ROLES.keys() - {"text", "about", "tongue"}
# The roles that each act has a use for. The others have none.
USES: dict[str, set[str]] = {
    **dict.fromkeys(("go", "tour", "edit_tour"), _PLANNED - {"what"}),
    "edit": _PLANNED,
    "find": {"what", "condition", "off", *_AROUND},
    "sights": {"seen", "like", "want", "avoid", *_AROUND},
    "streets": {"want", "avoid", *_AROUND},
    "events": {"what", "want", *_AROUND},
    **dict.fromkeys(("ask_place", "ask_route"), _ASKED),
    "status": {"when"},
    "departures": {"ride", "from", "to", "near", "place", *TIME_ROLES},
    "add_note": {"text", "near", "place"},
    **dict.fromkeys(("notes", "delete_note", "move_note", "appeal_note", "report_note"), _OF_NOTES),
    "pick": {"number", "place", "to"},
    "language": {"tongue"},
}
SORTS = tuple(dict.fromkeys(sort for sorts in ROLES.values() for sort in sorts))


class Span(NamedTuple):
    """Characters of the message."""

    start: int
    end: int
    role: str
    sort: str | None = None
    degree: str | None = None


class Clause(NamedTuple):
    start: int
    end: int
    act: str
    flags: frozenset[str] = frozenset()
    spans: tuple[Span, ...] = ()


class Labelled(NamedTuple):
    text: str
    clauses: tuple[Clause, ...]
