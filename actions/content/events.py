"""What is on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from actions.commands import AskPlace, Command, Details, Edit, Find, ListEvents, PlaceRef
from actions.joining import joined
from actions.payloads import Payload
from actions.places import is_the_city, require
from actions.reply import Reply
from actions.speech import SPOKEN_ITEMS
from actions.spots.suggesting import suggest_sights
from actions.state.conversation import Item, Question, nth
from actions.turn import Turn
from engine.operations.events import (
    EventCard,
    Events,
    EventsRequest,
    asks_for_more,
    asks_whats_on,
    event_asked_about,
    event_called,
    find_when,
    has_events,
    kinds_in,
    list_events,
    period_alone,
    period_meant,
)
from engine.operations.routes import MAX_WORDS

_LISTED = 5
_MOST_LISTED = 10
_OF_A_TIME = {"depart", "arrive", "when"}
_USED = {"places", "wishes", "kinds", "filters", *_OF_A_TIME, "mode", "step_free", "pace"}


def with_events(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """An event's name stands for it or for its venue, and "and tomorrow?" goes on from a list of them."""
    if not has_events(turn.city):
        return list(commands)
    now, last = turn.city.now(), turn.question and turn.question.more
    commands = list(map(_as_whats_on, commands))
    asks = any(isinstance(each, Find) and each.what == "events" for each in commands)
    unread = [
        each for each in commands if each.do == "unsure" and asks and period_meant(each.said, None, None, now)
    ]
    if isinstance(last, ListEvents) and (further := _further(turn, last, commands)):
        return [further]
    return [each for command in commands if command not in unread for each in _with_named(turn, command)]


def _as_whats_on(command: Command) -> Command:
    """Of a clause that names events and was read as no request of its own."""
    is_bare = isinstance(command, Edit) and not (command.subject or command.places)
    is_bare = is_bare and isinstance(command, Edit) and all(each.role == "want" for each in command.wishes)
    if not ((is_bare or command.do == "unsure") and asks_whats_on(command.said)):
        return command
    when = command if isinstance(command, Edit) else Details(said=command.said, when=find_when(command.said))
    return joined(Find(what="events"), when)


def _further(turn: Turn, last: ListEvents, commands: Sequence[Command]) -> Command | None:
    said = max((each.said for each in commands), key=len)
    said += "".join(f" {each.said}" for each in commands if each.said not in said)
    if asks_for_more(said) or all(isinstance(each, Edit) and each.given == {"others"} for each in commands):
        return last
    period = period_alone(said, turn.city.now())
    return last.model_copy(update=period._asdict() | {"skip": 0}) if period else None


def _with_named(turn: Turn, command: Command) -> list[Command]:
    if command.do in ("cannot", "unsure") and (
        event := event_asked_about(turn.city, command.said, turn.language)
    ):
        return [ListEvents(id=event.id, said=command.said)]
    if isinstance(command, AskPlace) and command.place and (event := _meant(turn, command.place)):
        is_of_venue = event.place and not set(command.topics) <= {
            "about",
            "hours",
            "address",
            "website",
            "other",
            "fee",
            "booking",
        }
        at_venue = event.place and command.model_copy(update={"place": PlaceRef.at(event.place)})
        return [at_venue if is_of_venue and at_venue else ListEvents(id=event.id, said=command.said)]
    if not isinstance(command, Details):
        return [command]
    places, told = list(command.places), list[Command]()
    for at, said in enumerate(command.places):
        if not (event := _meant(turn, said)):
            continue
        is_asked = isinstance(command, Find) and command.what == "events"
        is_alone = isinstance(command, Edit) and not (command.subject or said.role)
        if is_asked or is_alone or event.cancelled or not event.place:
            return [ListEvents(id=event.id, said=command.said)]
        named = event.place.model_copy(update={"name": event.place.name or event.name})
        places[at] = said.model_copy(update={"form": "point", "point": named, "words": "", "number": None})
        if said.form == "name":
            told.append(ListEvents(id=event.id))  # it may not be on yet
    return [*told, command.model_copy(update={"places": tuple(places)})]


def _meant(turn: Turn, said: PlaceRef) -> EventCard | None:
    item = nth(turn.state.listed, said.number) if said.form == "item" else None
    if item and isinstance(item.command, ListEvents):
        return next(
            iter(list_events(turn.city, EventsRequest(id=item.command.id, language=turn.language)).events),
            None,
        )
    return event_called(turn.city, said.words, turn.language) if said.form == "name" else None


def find_events(turn: Turn, command: Find) -> Payload:
    if not has_events(turn.city):
        turn.reply.cannot("events.unknown")
        return suggest_sights(turn, Find(what="sights", places=command.places))
    kinds = [each.words for each in command.places if each.form == "nearest" and each.role == "via"]
    wishes = [*command.wishes, *command.kinds, *command.filters]
    words = [command.words, *kinds, *(each.said or each.word for each in wishes if each.role == "want")]
    places = [each for each in command.places if each.words not in kinds and not is_the_city(turn, each)]
    rest = reduce(
        lambda said, each: said.replace(each, " "),
        filter(None, [*words, *(each.words for each in command.places)]),
        command.said,
    )
    words += kinds_in(rest)  # that the reader did not mark
    period = period_meant(command.said, command.depart or command.when, command.arrive, turn.city.now())
    asked = ListEvents(
        **(period._asdict() if period else {}),
        words=tuple(dict.fromkeys(each[:200] for each in words if each.strip()))[:MAX_WORDS],
        near=require(turn, command, places[0], "origin", turn.position) if places else None,
        count=command.count,
    )
    if command.given - _USED or any(each.role != "want" for each in wishes):
        turn.reply.unused(command.said, in_part=True)
    return tell_events(turn, asked)


def tell_events(turn: Turn, command: ListEvents) -> Payload:
    reply, words = turn.reply, turn.reply.words
    limit = min(command.count or (SPOKEN_ITEMS if reply.is_spoken else _LISTED), _MOST_LISTED)
    fields = {name: value for name, value in command if name in EventsRequest.model_fields}
    found = list_events(turn.city, EventsRequest(**fields, limit=limit, language=turn.language))
    if command.id:
        return _tell_one(turn, found)._replace(again=command)
    asked = [words("events.with", words=words.quoted(command.words))] * bool(command.words)
    asked += [words("events.near", place=words.place(found.near))] if found.near else []
    period = found.period + (words("tour.details", text=words("list.comma").join(asked)) if asked else "")
    if found.events:
        reply.say("events.list", period=period)
    elif command.skip:
        reply.say("events.no_more", period=period)
    else:
        reply.say("events.none", period=period)
        is_later = bool(found.instead) and found.instead[0].starts >= found.ends
        reply.lines += [words("events.later" if is_later else "events.others")] * bool(found.instead)
    shown = found.events or found.instead
    if not turn.metadata.cards:
        reply.lines += [f"{number}. {_line(reply, each)}" for number, each in enumerate(shown, 1)]
    if found.cancelled:
        reply.say(
            "events.cancelled",
            events=words("events.between").join(_line(reply, each) for each in found.cancelled),
        )
    reply.lines += found.caveats
    items = [Item(command=ListEvents(id=each.id), place=each.place) for each in shown]
    turn.offer(items, [each.name for each in shown])
    more = command.model_copy(update={"skip": command.skip + len(found.events), "said": ""})
    turn.state.question = Question(expects="yes", more=more)
    if found.more:
        reply.button(words("button.more_events"), more)
    if not shown:
        reply.button(words("example.spots"), Find(what="sights"))
    return Payload("events", replace(found, events=shown, instead=[]), command)


def _tell_one(turn: Turn, found: Events) -> Payload:
    reply = turn.reply
    if not found.events:
        return reply.talk("content_gone")
    [event] = found.events
    reply.say("events.is_cancelled" if event.cancelled else "describe.sentence", text=_line(reply, event))
    if not turn.metadata.cards:
        reply.lines += filter(None, (event.text, None if reply.is_spoken else event.link))
    reply.lines += found.caveats
    turn.state.spoken_of = event.place
    if not event.place:
        reply.say("events.no_place")
    elif turn.city.has_streets and not event.cancelled:
        way = Edit(subject="trip", new=True, places=(PlaceRef.at(event.place, "destination"),))
        reply.button(reply.words("button.take_me"), way)
        turn.propose(way)
    return Payload("events", found)


def _line(reply: Reply, event: EventCard) -> str:
    details = reply.words("list.comma").join(filter(None, (event.when, event.venue)))
    return event.name + reply.words("tour.details", text=details)
