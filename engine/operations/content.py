"""Listing and removing the operator's content. docs/content.md describes each kind."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from engine.city.live import LiveCity
from engine.content.items import Alias, Answer, Event, Sight, Trail
from engine.operations.calendars import CalendarState, calendar_states
from engine.operations.city import NoFields
from engine.operations.closures import Removed
from engine.operations.registry import operation


@dataclass
class AllContent:
    aliases: list[Alias]
    sights: list[Sight]
    trails: list[Trail]
    events: list[Event]
    answers: list[Answer]
    calendars: list[CalendarState]


@operation("GET /api/content", token=True)
def list_content(city: LiveCity, request: NoFields) -> AllContent:
    """List all that the operator has added."""
    now = city.content.now()
    events = sorted(now.all(Event), key=lambda event: event.times[0].starts)
    return AllContent(
        now.all(Alias), now.all(Sight), now.all(Trail), events, now.all(Answer), calendar_states(city)
    )


class ItemId(BaseModel):
    kind: Literal["aliases", "sights", "trails", "events", "answers", "calendars"]
    id: str


@operation("DELETE /api/content/{kind}/{id}", token=True)
def remove_content(city: LiveCity, request: ItemId) -> Removed:
    """Remove one item. A calendar's events go with it."""
    city.content.remove(request.kind, request.id)
    return Removed(removed=request.id)
