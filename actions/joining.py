"""Joining the clauses that are one request: details go into the request that they are about."""

from typing import Any, TypeVar

from actions.clauses import TRAVEL, fills_hours, is_about_the_user
from actions.commands import (
    AskPlace,
    AskRoute,
    AskTransit,
    Command,
    Details,
    Edit,
    Find,
    PlaceRef,
)
from engine.language.times import When

Host = TypeVar("Host", bound=Details)
_OF_A_SEARCH = {
    "places",
    "wishes",
    "kinds",
    "filters",
    "lengths",
    "depart",
    "when",
    "closer",
    "others",
    *TRAVEL,
}


def joined(host: Host, other: Details, *, other_is_later: bool = True) -> Host:
    """Both as one. A later value overrules an earlier, but the parts of a time add up."""
    first, last = (host, other) if other_is_later else (other, host)
    values: dict[str, Any] = {"said": " ".join(dict.fromkeys(filter(None, (first.said, last.said))))}
    for name in Details.model_fields.keys() - {"said"}:
        earlier, later = getattr(first, name), getattr(last, name)
        if isinstance(later, tuple):
            values[name] = earlier + later
        elif isinstance(earlier, When) and later:
            values[name] = earlier.joined(later) or later
        else:
            values[name] = earlier if later is None else later
    if isinstance(host, Edit | Find) and isinstance(other, Edit | Find):
        values["count"] = host.count or other.count
    if isinstance(host, Edit) and isinstance(other, Edit):
        values["is_asked"] = host.is_asked or other.is_asked
    if first.having("destination") and "onward" not in first.changes:  # which is then a stop on the way
        values["changes"] = tuple(each for each in values["changes"] if each != "onward")
    if first.step_free is True and last.step_free:  # a need outranks a dislike
        values["step_free"] = True
    if {first.mode, last.mode} & {"wheelchair"} and values["mode"] != "wheelchair":
        modes = (first.mode, last.mode)
        values |= {"mode": "wheelchair"} if "walk" in modes else {"step_free": True}
    return host.model_copy(update=values | {"places": _one_of_each_end(values["places"])})


def _one_of_each_end(places: tuple[PlaceRef, ...]) -> tuple[PlaceRef, ...]:
    """A name beats "here" and "there". Of two destinations the first is a stop, even "there"."""
    for role in ("origin", "destination"):
        ends = [place for place in places if place.role == role]
        named = [place for place in ends if place.form not in ("here", "there")] or ends[-1:]
        first = [place for place in ends[:1] if place.form == "there" and place not in named]
        kept = first + named if role == "destination" else named[-1:]
        places = tuple(
            place.model_copy(update={"role": "via"}) if place in kept and place != kept[-1] else place
            for place in dict.fromkeys(places)
            if place.role != role or place in kept
        )
    return places


def with_topic(requests: list[Command]) -> list[Command]:
    """In "the second one, is it open?", the place is what the question is about, and no destination."""
    match requests:
        case [first, AskPlace(place=None | PlaceRef(form="there")) as asked, *rest]:
            if isinstance(first, Edit) and not first.new and first.given == {"places"}:
                topic = first.places[0] if len(first.places) == 1 and first.having(None) else None
                if topic:
                    return [asked.model_copy(update={"place": topic}), *rest]
            if isinstance(first, Edit) and len(first.places) == 1 and (stops := first.having("via")):
                stop = PlaceRef(form=stops[0].form, words=stops[0].words)
                if stop.form == "nearest":  # "the bank first, when does it close?"
                    return [first, asked.model_copy(update={"place": stop}), *rest]
        case [AskRoute(place=PlaceRef(form="name") as named) as why, Edit(places=[it]) as edit, *rest]:
            if (it.form, it.role) == ("there", "avoid"):  # "why along X? avoid that street"
                avoided = (named.model_copy(update={"role": "avoid"}),)
                return [why, edit.model_copy(update={"places": avoided}), *rest]
    return requests


def with_details(requests: list[Command], *, is_touring: bool) -> list[Command]:
    """Each bare edit goes into the nearest request before it that can use it, or else into the next."""
    kept: dict[int, Command] = dict(enumerate(requests))
    for at, edit in enumerate(requests):
        if not isinstance(edit, Edit) or edit.subject or (is_touring and edit.having("drop", "swap")):
            continue
        hosts = [(i, host) for i, host in kept.items() if isinstance(host, Details) and _takes(host, edit)]
        if hosts and not is_about_the_user(edit):
            _, nearest = min(hosts, key=lambda each: (each[0] > at, abs(each[0] - at)))
            hosts = [(i, host) for i, host in hosts if host.said == nearest.said]  # "an ATM and a toilet"
        for i, host in hosts:
            assert isinstance(host, Edit | Find)
            kept[i] = joined(host, edit, other_is_later=i < at)
        if hosts:
            del kept[at]
    return list(kept.values())


def _takes(host: Details, edit: Edit) -> bool:
    if isinstance(host, Edit):
        return host.subject is not None
    if isinstance(host, Find) and host.what == "sights" and fills_hours(edit):
        return True
    if isinstance(host, Find) and host.along_route:  # how and when to go is said of the route
        return edit.given <= {"filters", "closer", "others"}
    if host.having("near") and edit.having("origin") and edit.given == {"places"}:
        return False  # a search that says where has no use for a start
    around = edit.having("origin", "near", "visited", "like", None)
    return edit.given <= _OF_A_SEARCH and len(around) == len(edit.places)


def in_one(requests: list[Command]) -> list[Command]:
    """Edits of one subject are one edit, so that a route is planned once, and so are questions."""
    found: list[Command] = []
    for command in requests:
        last = found[-1] if found else None
        if last and last.do == command.do == "undo":  # said twice, and meant once
            continue
        if isinstance(last, Edit) and isinstance(command, Edit) and _is_another_leg(last, command):
            rest = tuple(each for each in command.places if (each.role, each.form) != ("origin", "there"))
            found.append(command.model_copy(update={"places": rest, "changes": (*command.changes, "onward")}))
        elif isinstance(last, Edit) and isinstance(command, Edit) and last.subject == command.subject:
            found[-1] = joined(last, command).model_copy(update={"new": last.new or command.new})
        elif isinstance(last, Edit) and last.subject == "trip" and _is_of_the_journey(command):
            assert isinstance(command, AskTransit)
            runs = (command.run,) if command.run else ()
            found[-1] = joined(
                last, Edit(mode="transit", changes=runs, depart=command.when, said=command.said)
            )
        elif isinstance(last, Find) and isinstance(command, Find) and last.what == command.what == "sights":
            found[-1] = joined(last, command)
        elif isinstance(last, AskPlace | AskRoute) and (both := _one_question(last, command)):
            found[-1] = both
        else:
            found.append(command)
    return found


def _is_another_leg(first: Edit, second: Edit) -> bool:
    """A trip has one mode, so "walk me to the bikes, then cycle to X" is two."""
    is_otherwise = second.mode in ("walk", "bike", "car") and second.mode != (first.mode or "walk")
    is_otherwise |= second.mode == "transit" != first.mode and "onward" in second.changes
    return is_otherwise and all(
        each.subject == "trip" and each.having("destination") for each in (first, second)
    )


def _is_of_the_journey(command: Command) -> bool:
    """In "from A to B, when is the last one?", the question names no stop of its own."""
    return (
        isinstance(command, AskTransit)
        and command.topic == "departures"
        and not (command.place or command.towards)
    )


def _one_question(first: AskPlace | AskRoute, second: Command) -> Command | None:
    if not (isinstance(second, AskPlace | AskRoute) and second.do == first.do):
        return None
    if second.place and second.place != first.place and second.place.form != "there":
        return None
    is_a_choice = first.topics == ("other",) and not (first.wishes or first.said.endswith(("?", "？")))
    both = {
        "topics": (*(() if is_a_choice and first.place else first.topics), *second.topics),
        "wishes": first.wishes + second.wishes,
    }
    if isinstance(first, AskPlace) and isinstance(second, AskPlace):
        if first.when and second.when:
            return None
        said = " ".join(dict.fromkeys((first.said, second.said)))
        return first.model_copy(update=both | {"when": first.when or second.when, "said": said})
    assert isinstance(first, AskRoute) and isinstance(second, AskRoute)
    either = {name: getattr(first, name) or getattr(second, name) for name in ("by", "mode", "pace")}
    summed = {"things": first.things + second.things, "said": f"{first.said} {second.said}"}
    return first.model_copy(update=both | either | summed)
