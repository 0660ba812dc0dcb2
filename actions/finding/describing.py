"""Answering a question about one place. It changes no plan."""

from dataclasses import replace
from datetime import datetime, timedelta

from actions.commands import AskPlace, Edit, Find, PlaceRef, PlaceTopic, Wish
from actions.emergency import landmark_in_sight
from actions.finding.searching import search_places
from actions.payloads import Asked, Payload
from actions.places import is_the_city, require
from actions.referents import first_of_kind
from actions.state.conversation import Question, nth
from actions.trip.locating import is_at
from actions.turn import HaltError, Turn
from engine.base.clock import in_zone
from engine.base.geo import Place
from engine.operations.describing import LONGEST_QUESTION, DescribeRequest, Description, describe_place
from engine.operations.finding import names_a_kind, things_in
from engine.operations.routes import MAX_WORDS
from engine.operations.sentences import asks_for_a_kind, is_findable, sought_around

_MOST_TOLD = 8
_SOON = timedelta(hours=4)  # a plan for just after midnight is still tonight's


def tell_of_place(turn: Turn, command: AskPlace) -> Payload:
    """Of each place of the list, for "when do they close?"."""
    listed = [item.place for item in turn.state.listed if item.place]
    if not (command.place and command.place.form == "all_items" and len(listed) > 1):
        return _tell_of_one(turn, command)
    asked = [command.model_copy(update={"place": PlaceRef.at(each)}) for each in listed[:_MOST_TOLD]]
    told = [_described(turn, each) for each in asked]
    for each in told:
        (_tell_answers if each.answers and "about" not in each.topics else _tell)(turn, each)
    if any(each.answers for each in told) and "booking" in command.topics and "about" not in command.topics:
        turn.reply.say("describe.cannot_book")
    if len(listed) > _MOST_TOLD:
        turn.reply.cannot("find.most", count=_MOST_TOLD)
    return Payload("place", replace(told[0], places=[card for each in told for card in each.places]))


def _described(turn: Turn, command: AskPlace) -> Description:
    reply, when, now = turn.reply, command.when, turn.city.now()
    time = None if when and when.in_minutes == 0 else when.resolve(now) if when else _day_in_mind(turn)
    request = DescribeRequest(
        place=_meant(turn, command),
        called=command.place.words[:200] if command.place else None,
        question=command.said[:LONGEST_QUESTION],
        topics=tuple(dict.fromkeys(_topics(command))),
        wishes=tuple(wish.word[:200] for wish in command.wishes if wish.word.strip())[:MAX_WORDS],
        time=time,
        whole_day=bool(time and (not when or (when.hour, when.part, when.in_minutes) == (None, None, None))),
        language=turn.language,
    )
    told = describe_place(turn.city, request)
    for said, meant in told.readings:
        reply.read_as(said, meant)
    return told


def _topics(command: AskPlace) -> list[PlaceTopic]:
    """ "Can I go inside today?" is about the hours."""
    is_timed = command.when and not command.wishes and "hours" not in command.topics
    return ["hours" if each == "other" and is_timed else each for each in command.topics or ("about",)]


def _day_in_mind(turn: Turn) -> datetime | None:
    """The later day that the list or the plan in focus is for."""
    state = turn.state
    planned = (
        state.tour.start if state.tour and state.follows_tour else state.trip.depart or state.trip.arrive
    )
    time = (state.search.time if state.focus == "places" and state.search else None) or planned
    time, now = time and in_zone(time, turn.city.timezone), turn.city.now()
    return time if time and time - now > _SOON and time.date() > now.date() else None


def _sought_there(turn: Turn, command: AskPlace, told: Description) -> str | None:
    """What is asked for near the place, or in one that has no door: then the answer is a search."""
    said, [card] = command.place, told.places
    if said and (said.near or said.form == "nearest"):
        return None
    if thing := sought_around(
        command.said.replace(said.words, ",") if said and len(said.words) > 2 else command.said
    ):
        return thing
    is_outdoors = card.tags.get("leisure") in ("park", "garden") or "place" in card.tags or not card.id
    return turn.reply.words.label("toilets") if is_outdoors and "toilets" in command.topics else None


def _tell_of_one(turn: Turn, command: AskPlace) -> Payload:
    reply, told = turn.reply, _described(turn, command)
    if thing := _sought_there(turn, command, told):
        if answers := [each for each in told.answers if each.recorded and each.topic != "other"]:
            _tell_answers(turn, replace(told, answers=answers))
        near = PlaceRef.at(told.places[0].place, "near")
        free = (Wish(word="free"),) * ("fee" in command.topics and not answers)
        return search_places(turn, Find(what="places", words=thing, places=(near,), filters=free))
    card, is_item = told.places[0], command.place and command.place.form == "item"
    is_plain = (
        told.answers and "about" not in told.topics and not any(each.condition for each in told.answers)
    )
    if is_item and is_plain and card.category and asks_for_a_kind(command.said):  # "is the third a canteen?"
        reply.say("describe.is", name=card.name, category=card.category)
    _tell(turn, told, has_more=_has_more(command, told))
    turn.state.last_asked = command
    place = told.places[0].place
    turn.state.spoken_of = next((item.place for item in turn.state.listed if is_at(place, item.place)), place)
    if turn.city.has_streets:
        reply.button(
            reply.words("button.take_me"), Edit(subject="trip", places=(PlaceRef.at(place, "destination"),))
        )
    return Payload("place", told)


def _meant(turn: Turn, command: AskPlace) -> Place:
    """A place that the conversation has in view comes before its namesakes."""
    state, said = turn.state, command.place
    listed = [item.place for item in state.listed if item.place]
    stops = state.tour.stops if state.focus == "tour" and state.tour else state.trip.via
    kinds = things_in(said.words) if said and said.form == "there" else []  # "that pharmacy"
    if kinds and (place := first_of_kind(turn, kinds[0], [*state.in_view(), *listed])):
        return place
    if not said or said.form in ("there", "all_items"):
        named = state.just_named or turn.just_named
        added = named.place if named and named.role == "via" else None
        likely = (state.spoken_of, added, nth(listed, 1), state.trip.destination, nth(stops, 1))
        return next(filter(None, likely), None) or _ask_which(turn, command)
    if is_the_city(turn, said) and not command.wishes:
        turn.reply.cannot("place.the_city", said=said.words)
        return _ask_which(turn, command)
    if said.form == "item":
        return nth(listed, said.number) or nth(stops, said.number) or _ask_which(turn, command)
    if said.form in ("name", "nearest") and (chosen := state.trip.chosen_as(said.words)):
        return chosen.place
    is_pointed_at = said.form == "nearest" and (not said.near or said.near.form == "here")
    if is_pointed_at and not is_findable(turn.city, said.words) and (landmark := landmark_in_sight(turn)):
        turn.reply.read_as(said.words, turn.reply.words.place(landmark))  # "this white building"
        return landmark
    search = state.search
    near = turn.position or (search and (search.near or search.origin)) or state.trip.origin
    if said.near and turn.position and said.form == "nearest" and names_a_kind(said.near.words):
        # "This statue in the square" is in the square where one stands.
        near = require(turn, command, said.near.model_copy(update={"form": "nearest"}), "origin", near)
    elif said.near:
        near = require(turn, command, said.near, "origin", near)
    return require(turn, command, said, "destination", near)


def _ask_which(turn: Turn, command: AskPlace) -> Place:
    turn.reply.say("describe.which")
    turn.state.question = Question(expects="place", command=command)
    raise HaltError(Payload("question", Asked("destination")))


def _has_more(command: AskPlace, told: Description) -> bool:
    """Whether it asks something that has no topic, and for which the answers have nothing."""
    is_answered = any(each.topic == "other" or each.topic not in command.topics for each in told.answers)
    return "other" in command.topics and "about" not in command.topics and not is_answered


def _tell(turn: Turn, told: Description, *, has_more: bool = False) -> None:
    """What was asked comes first. A client that draws the card has the rest there."""
    reply, [card] = turn.reply, told.places
    if told.answers:
        _tell_answers(turn, told)
        if has_more:
            reply.cannot("describe.not_the_rest")
    is_open_question = "about" in told.topics or not told.answers
    if is_open_question:
        if "other" in told.topics and not told.answers:
            reply.cannot("describe.not_that", name=card.name)
        _tell_all(turn, told)
    if "booking" in told.topics:
        reply.say("describe.cannot_book")
    if reply.not_honoured or "booking" in told.topics:
        if told.website and "website" not in told.topics:
            reply.say("describe.try_website", website=told.website)
        if (
            told.phone
            and "phone" not in told.topics
            and (reply.is_spoken or not told.website or "booking" in told.topics)
        ):
            reply.say("describe.try_phone", phone=told.phone)


def _tell_answers(turn: Turn, told: Description) -> None:
    reply, key = turn.reply, "describe.verdicts" if told.answers[0].condition else "describe.named"
    reply.say(key, name=told.places[0].name, text=reply.words.sentences(each.text for each in told.answers))
    reply.not_honoured += [each.text for each in told.answers if not each.recorded]


def _tell_all(turn: Turn, told: Description) -> None:
    reply, words, [card] = turn.reply, turn.reply.words, told.places
    is_kind = card.category not in (None, card.name)
    reply.say(
        "describe.is" if is_kind else "describe.sentence",
        name=card.name,
        category=card.category,
        text=card.name,
    )
    address = told.address and "address" not in told.topics and words("known.address", value=told.address)
    facts = [each for each in ("hours" not in told.topics and card.hours, *told.facts, address) if each]
    if not (facts or told.about or told.website or told.answers):
        reply.say("describe.nothing", name=card.name)
    if turn.metadata.cards:
        return
    if told.about:
        credit = told.credit and (told.credit.partition(":")[0] if reply.is_spoken else told.credit)
        reply.lines.append(told.about + (words("tour.details", text=credit) if credit else ""))
    if facts:
        reply.lines.append(words.sentences(words("describe.sentence", text=each) for each in facts))
    if told.website and not reply.is_spoken and not reply.not_honoured and "website" not in told.topics:
        reply.say("describe.website", value=told.website)
