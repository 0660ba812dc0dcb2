"""From a message's clauses to its requests: details join the request that they are about."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeVar

from actions.commands import (
    AddNote,
    AskPlace,
    AskRoute,
    AskTransit,
    Command,
    Details,
    Edit,
    Find,
    Guide,
    HandOff,
    Pick,
    PlaceRef,
    SmallTalk,
    Stay,
    Unused,
)
from actions.remarks import note_place, with_remarks
from actions.state.conversation import nth
from actions.turn import Turn
from engine.language.times import When
from engine.operations.finding import same_condition

Host = TypeVar("Host", bound=Details)

TRAVEL = {"mode", "not_mode", "step_free", "pace"}
SHARED_LIST = 2  # places for each of several searches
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
_TIMES = {"duration", "distance", "arrival", "departure"}


def requests_of(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """In the order in which to carry them out."""
    remarks = " ".join(each.said for each in commands if each.do == "background")
    note_place(turn, commands, remarks)
    requests = [with_remarks(turn, each, remarks) for each in commands if not isinstance(each, Unused)]
    requests = [each for command in requests for each in _stay(turn, command, requests)]
    if any(not isinstance(command, SmallTalk) and command.do != "background" for command in commands):
        requests = [command for command in requests if not isinstance(command, SmallTalk)]
    if len(requests) < 2:
        return requests
    if _is_a_lead_in(turn, requests[0], requests[1]):
        requests = requests[1:]
    if isinstance(first := requests[0], Pick) and (item := nth(turn.state.listed, first.number)):
        requests[0] = item.command if isinstance(item.command, Edit) else first  # "number 2, by bike"
    offer = turn.question.command if turn.question and not turn.question.confirms else None
    if first.do == "affirm" and isinstance(offer, Edit) and len(requests) > 1 and is_bare(requests[1]):
        requests[0] = offer  # "yes, if it adds no more than five minutes"
    requests = _in_one(_with_details(_with_topic(requests), is_touring=turn.state.focus == "tour"))
    searches = [command for command in requests if isinstance(command, Find) and command.what == "places"]
    if len(searches) > 1:  # they share one list, and any need to be open
        few = 1 if turn.reply.is_spoken else SHARED_LIST
        opening = {wish for each in searches for wish in each.filters if same_condition(wish.word, "open")}
        requests = [
            each.model_copy(
                update={"count": each.count or few, "filters": (*each.filters, *opening - {*each.filters})}
            )
            if isinstance(each, Find) and each in searches
            else each
            for each in requests
        ]
    plans = any(isinstance(each, Edit) and (each.subject or _has_stays(each)) for each in requests)
    is_due = not turn.state.follows_tour and any(isinstance(each, Edit) and each.arrive for each in requests)
    is_of_the_trip = turn.state.focus == "trip" or (turn.state.focus == "places" and is_due)
    subjects = ("trip", None) if is_of_the_trip and not turn.state.trip.gap() else ("trip",)
    if any(isinstance(each, Edit) and each.subject in subjects and each.given for each in requests):
        asked = {"is_asked": True} if any(map(_is_told_with_a_route, requests)) else {}
        requests = [
            each.model_copy(update=asked) if isinstance(each, Edit) and "onward" in each.changes else each
            for each in requests
            if not _is_told_with_a_route(each)
        ]
    return sorted(requests, key=lambda each: (each.do != "set_language", plans and needs_a_plan(each)))


def _has_stays(edit: Edit) -> bool:
    return any(said.minutes for said in edit.places)


def made_whole(commands: Sequence[Command]) -> list[Command]:
    """Beside other requests, one that names nothing is not understood. A search for a stop is an edit."""
    found: list[Command] = []
    requests = sum(not isinstance(command, Unused | SmallTalk) for command in commands)
    has_request, is_alone = requests > 0, requests < 2
    for command in commands:
        if any(_leads_up_to(command, other) for other in commands) or (has_request and _is_idle(command)):
            continue
        if (
            isinstance(command, Find)
            and command.what == "places"
            and not command.words
            and command.having("via")
        ):
            found.append(joined(Edit(), command))
        elif isinstance(command, Edit) and not (command.given or command.new or is_alone):
            found.append(command if command.subject == "trip" else Unused(do="unsure", said=command.said))
        else:
            found.append(command)
    return found


def _is_idle(command: Command) -> bool:
    """Beside a request, a doubtful "no" or "never mind" is not worth a question."""
    guesses = command.guesses if isinstance(command, Unused) and command.do == "unsure" else ()
    return bool(guesses) and guesses[0].do in ("affirm", "deny", "never_mind", "small_talk")


def _leads_up_to(command: Command, other: Command) -> bool:
    """As "can you add a note?" does, beside the note itself."""
    if isinstance(command, Find) and isinstance(other, Find) and command.what == other.what == "places":
        return bool(other.words) and not (command.words or command.given or command.along_route)
    return (
        isinstance(command, AddNote)
        and isinstance(other, AddNote)
        and bool(other.words) > bool(command.words or command.place)
    )


def needs_a_plan(command: Command) -> bool:
    return isinstance(command, AskRoute | Guide | HandOff) or (
        isinstance(command, Find) and command.along_route
    )


def is_bare(command: Command) -> bool:
    """Whether it gives details without saying of what."""
    return isinstance(command, Edit) and not command.subject


def is_about_the_user(command: Command) -> bool:
    """Where they are and how they get about holds for all that they ask."""
    return (
        isinstance(command, Edit)
        and not command.subject
        and command.given <= {"places", *TRAVEL}
        and len(command.having("origin")) == len(command.places)
    )


def fills_hours(details: Details) -> bool:
    """Whether sights with these details are a tour."""
    is_long = any(each.unit == "minutes" and each.amount >= 60 for each in details.lengths)
    return bool(is_long or details.arrive or details.loop or details.having("via", "end"))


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


def _is_told_with_a_route(command: Command) -> bool:
    return (
        isinstance(command, AskRoute)
        and _TIMES.issuperset(command.topics)
        and not (command.by or command.mode or (command.place and command.topics != ("departure",)))
    )


def _with_topic(requests: list[Command]) -> list[Command]:
    """In "the second one, is it open?", the place is what the question is about, and no destination."""
    match requests:
        case [first, AskPlace(place=None | PlaceRef(form="there")) as asked, *rest]:
            if isinstance(first, Edit) and not first.new and first.given == {"places"}:
                topic = first.places[0] if len(first.places) == 1 and first.having(None) else None
                if topic:
                    return [asked.model_copy(update={"place": topic}), *rest]
            if isinstance(first, Edit) and len(first.places) == 1 and (stops := first.having("via")):
                stop = PlaceRef(
                    form=stops[0].form, words=stops[0].words
                )  # "the bank first, when does it close?"
                return (
                    [first, asked.model_copy(update={"place": stop}), *rest]
                    if stop.form == "nearest"
                    else requests
                )
    return requests


def _stay(turn: Turn, command: Command, message: Sequence[Command]) -> list[Command]:
    """In "my hotel is X" and "from my hotel, the X", the name says what the lodging is.

    A request that says no other start sets out from there.
    """
    places = command.places if isinstance(command, Details) else ()
    if name := next((each for each in places if each.role == "stay"), None):
        details = [each for each in message if isinstance(each, Details)]
        said = [place for each in details for place in each.places if place is not name]
        is_placed = any(each.role in ("origin", "near") or each.form == "lodging" for each in said)
        is_asked = turn.state.trip.is_started and turn.state.trip.gap()
        is_request = any(not is_bare(each) for each in details)
        start = PlaceRef(form="lodging", role="origin" if is_request else None)
        rest = [each for each in places if each is not name and (each.form, each.role) != ("lodging", None)]
        return _split(command, name, rest + [start] * bool((is_request or is_asked) and not is_placed))
    for lodging, name in pairwise(places):
        is_it = name.role is None or lodging.role is None or name.role == lodging.role != "via"
        if lodging.form == "lodging" and name.form in ("name", "start", "end", "there", "here") and is_it:
            role = lodging.role or name.role
            rest = [each for each in places if each not in (lodging, name)]
            rest += [lodging.model_copy(update={"role": role})] if role else []
            return _split(command, name, rest)
    return [command]


def _split(command: Command, lodging: PlaceRef, rest: list[PlaceRef]) -> list[Command]:
    request = command.model_copy(update={"places": tuple(rest)})
    stay = Stay(place=lodging.model_copy(update={"role": None}), said=command.said)
    return [stay] if isinstance(request, Edit) and not (request.given or request.new) else [stay, request]


def _is_a_lead_in(turn: Turn, command: Command, then: Command) -> bool:
    """A "yes" or "no" before a request means nothing by itself, unless the last reply waits for it."""
    question = turn.question
    if command.do == "affirm":
        return not (question and (question.expects == "yes" or len(turn.state.listed) == 1))
    if isinstance(command, Edit) and command.given == {"places"} and not question:
        is_leaving = len(command.having("drop")) == len(command.places)  # "forget the sauna"
        is_for_a_loop = isinstance(then, Edit) and then.subject == "trip" and bool(then.loop)
        return is_leaving and not turn.state.trip.is_started and (is_for_a_loop or not turn.state.tour)
    if command.do == "never_mind" and (doubt := turn.state.trip.doubt):  # of a goal that was not found
        return (
            doubt.role == "destination" and isinstance(then, Edit) and bool(then.having("destination", "via"))
        )
    return command.do == "deny"


def _with_details(requests: list[Command], *, is_touring: bool) -> list[Command]:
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


def _in_one(requests: list[Command]) -> list[Command]:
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
    return first.model_copy(update=both | either | {"said": f"{first.said} {second.said}"})
