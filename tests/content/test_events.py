from datetime import datetime

import pytest

from engine.base.errors import WaywordError
from engine.content.items import Event
from engine.operations.calendars import (
    READ_EVERY_S,
    STALE_AFTER_S,
    CalendarRequest,
    add_calendar,
    calendar_states,
    read_due_calendars,
)
from engine.operations.content_items import EventRequest, add_event
from engine.operations.events import EventsRequest, list_events, period_meant
from engine.text.measures.finding import find_when
from tests.content.conftest import SAMPLES, load, worker

CALENDAR = (SAMPLES / "calendar.ics").read_bytes()


def names(reply, field="events"):
    return [event["name"] for event in reply[field]]


def times_of(city, name):
    events = [event for event in city.content.now().all(Event) if name in event.name.values()]
    return sorted(
        (
            f"{each.starts:%m-%d %H:%M%z}",
            f"{each.ends:%m-%d %H:%M}",
            *["all day"] * each.all_day,
            *["off"] * each.cancelled,
        )
        for event in events
        for each in event.times
    )


def test_without_listings_it_says_so(say):
    assert "no listings" in say("what's on this weekend?").text


@pytest.mark.parametrize(
    "text",
    [
        "what's on this weekend?",
        "今週末のイベントは？",
        "这个周末有什么活动",
        "cosa c'è in programma questo fine settimana?",
    ],
)
def test_the_weekend_has_both_its_days_and_names_what_is_cancelled(city, say, text):
    load(city, "events")
    reply = say(text)
    assert names(reply)[1:] == ["Puppet Morning", "Glass Birds"] and "azz" in names(reply)[0]
    assert names(reply, "cancelled") == ["Rooftop Cinema"] and "Rooftop Cinema" in reply.text


def test_a_list_is_narrowed_moved_and_picked_from(city, mean):
    load(city, "events")
    assert names(mean("<events> any [concerts|what] [tomorrow|when]?")) == ["Harbour Jazz Night"]
    assert names(mean("<edit> [free|filter] events [on Sunday|when]")) == ["Puppet Morning"]
    assert names(mean("<events> anything for kids?")) == ["Puppet Morning"]
    assert "no events listed" in mean("<events> any [opera|what] this weekend?").text
    assert names(mean("<events> what's on?", "<status> and next weekend?")) == [
        "Lantern Festival",
        "Glass Birds",
    ]
    assert "can't give you a route" in mean("<pick> the [first|number] one").text
    assert mean("<go> from [Oodi|from] to the [second|to item] one").ends[1] == "Ateneum"


def test_an_events_name_leads_to_its_venue_unless_it_is_cancelled_or_is_a_places(city, mean):
    load(city, "events")
    add_event(city, EventRequest(name="Kiasma", starts="2030-06-20", venue="Ateneum"))
    reply = mean("<go> from [Ateneum|from] to [Harbour Jazz Night|to]")
    assert "Oodi" in reply.ends[1] and "tomorrow, 19:00–22:00" in reply.text
    assert mean("<go> to the [rooftop cinema|to]").text.startswith("Cancelled")
    assert "Kiasma" in mean("<go> from [Oodi|from] to [Kiasma|to]").ends[1]


def test_an_event_is_told_of_though_the_reader_took_its_name_for_another_topic(city, mean):
    load(city, "events")
    for line in ("tell me about Glass Birds", "Glass Birds", "when is glass birds?"):
        assert names(mean(f"<cannot> {line}")) == ["Glass Birds"]
    assert mean("<cannot> how are glass birds made?").kind == "out_of_scope"


def test_an_aside_lists_the_same_events_in_another_language_and_changes_nothing(city, say):
    load(city, "events")
    listed = say('/list_events{"words": ["concerts"]}', language="en")
    trip = say('/set_trip{"origin": "Kiasma", "destination": "Ateneum"}', language="en").trip
    assert names(say(listed["again"], language="it", aside=True)) == ["Notte jazz al porto"]
    assert say('/set_trip{"mode": "bike"}', language="en", aside=True).trip["mode"] == "bike"
    shown = say("/show_route")
    assert (shown.trip, shown["language"]) == (trip, "en")


def test_what_is_over_is_left_out_and_pages_follow_on(city):
    load(city, "events")
    city.clock.source.seconds = datetime.fromisoformat("2030-06-15T22:01+03:00").timestamp()
    pages = [list_events(city, EventsRequest(limit=1, skip=skip)) for skip in range(2)]
    assert [(page.events[0].name, page.more) for page in pages] == [("Puppet Morning", 1), ("Glass Birds", 0)]


@pytest.mark.parametrize(
    ("said", "today", "period"),
    [
        ("this weekend", 14, "06-15 00 to 06-17 00"),
        ("this weekend", 16, "06-15 00 to 06-17 00"),
        ("next weekend", 16, "06-22 00 to 06-24 00"),
        ("on Saturday", 14, "06-15 00 to 06-16 00"),
        ("on Sunday this weekend", 14, "06-16 00 to 06-17 00"),
        ("tonight", 14, "06-14 17 to 06-15 04"),
        ("next week", 14, "06-17 00 to 06-24 00"),
        ("a luglio", 14, "07-01 00 to 08-01 00"),
        ("7月20日", 14, "07-20 00 to 07-21 00"),
        ("下周末", 14, "06-22 00 to 06-24 00"),
        ("may I see them", 14, None),
    ],
)
def test_periods(city, said, today, period):
    found = period_meant(said, find_when(said), None, datetime(2030, 6, today, 11, tzinfo=city.timezone))
    assert (found and f"{found.starts:%m-%d %H} to {found.ends:%m-%d %H}") == period


def test_a_repeat_keeps_to_the_clock_when_summer_time_ends(city):
    times = {
        "starts": "2030-10-20T18:00",
        "ends": "2030-10-20T19:00",
        "repeat": "weekly",
        "until": "2030-10-27",
    }
    add_event(city, EventRequest(name="Bells", **times))
    assert times_of(city, "Bells") == [
        ("10-20 18:00+0300", "10-20 19:00"),
        ("10-27 18:00+0200", "10-27 19:00"),
    ]
    with pytest.raises(WaywordError, match="ends before"):
        add_event(city, EventRequest(name="Bells", starts="2030-10-20", ends="2030-10-19"))


def test_a_calendar_file_with_repeats_zones_whole_days_and_cancellations(city):
    done = load(city, "events", SAMPLES / "calendar.ics")
    assert times_of(city, "Choir in the Chapel") == [
        ("10-12 18:00+0300", "10-12 19:00"),
        ("10-26 18:00+0300", "10-26 19:00"),
        ("11-02 18:00+0200", "11-02 19:00"),
        ("11-09 18:00+0200", "11-09 19:00", "off"),
        ("11-17 12:00+0200", "11-17 13:00"),
    ]
    assert times_of(city, "Fiera del libro") == [("06-15 00:00+0300", "06-17 00:00", "all day")]
    assert times_of(city, "Midnight Run") == [("06-15 00:30+0300", "06-15 01:30")]
    assert times_of(city, "Morning Talk") == [("06-18 10:00+0300", "06-18 10:00")]
    assert times_of(city, "Noon Band") == [("06-19 12:00+0300", "06-19 12:30")]
    assert not any(times_of(city, name) for name in ("Staff meeting", "Last Winter", "Zoneless", "Ticking"))
    assert "Zoneless (its time zone Mars/Olympus is unknown); Ticking" in done.remarks[0]
    cards = {card.name: card for card in list_events(city, EventsRequest(ends="2030-10-13", limit=9)).events}
    choir = cards["Choir in the Chapel"]
    assert (choir.text, choir.link) == ("Sung & played.\nFree entry.", "https://example.org/choir?a=1&copy=2")
    assert choir.place.name == "Kamppi Chapel" and cards["Fiera del libro"].place.name == "Book Tent"
    assert cards["Midnight Run"].link is None
    assert not list_events(city, EventsRequest(starts="2030-06-17T00:00", ends="2030-06-18T00:00")).events


def test_one_worker_reads_a_feed_each_hour_and_a_failing_one_keeps_its_events(city, demo, live_file, host):
    other = worker(demo, live_file)
    other.clock, host.files["/feed"] = city.clock, CALENDAR

    def after(seconds):
        city.clock.source.seconds += seconds
        host.asked.clear()
        for each in (other, city):
            read_due_calendars(each)
        return len(host.asked)

    added, version = add_calendar(city, CalendarRequest(url=f"{host.url}/feed")), city.content.store.version()
    assert (after(60), after(READ_EVERY_S), city.content.store.version()) == (0, 1, version)
    host.files["/feed"] = CALENDAR.replace(b"Noon Band", b"Noon Drums")
    assert after(READ_EVERY_S + 1) == 1 and times_of(city, "Noon Drums") and not times_of(city, "Noon Band")
    host.files["/feed"] = CALENDAR[:400]
    assert after(STALE_AFTER_S + 1) == 1 and times_of(city, "Noon Drums")
    assert "no whole iCalendar" in calendar_states(city)[0].fault
    assert "not been updated" in list_events(city, EventsRequest()).caveats[0]
    load(city, "events", replaces=True)
    assert times_of(city, "Noon Drums")
    assert added.id in city.content.store.checks()
    city.content.remove("calendars", added.id)
    assert added.id not in city.content.store.checks()
    assert not times_of(city, "Noon Drums") and times_of(city, "Glass Birds")
    with pytest.raises(WaywordError, match="answered 404"):
        add_calendar(city, CalendarRequest(url=f"{host.url}/none"))
    assert calendar_states(city) == []


def test_feeds_in_two_languages_give_each_event_once(city, host):
    host.files |= {"/en": CALENDAR, "/ja": CALENDAR.replace(b"Noon Band", "正午の楽団".encode())}
    for language in ("en", "ja"):
        add_calendar(city, CalendarRequest(url=f"{host.url}/{language}", language=language))
    for language, name in (("ja", "正午の楽団"), ("it", "Noon Band")):
        found = list_events(city, EventsRequest(starts="2030-06-19T00:00", language=language)).events
        assert [card.name for card in found] == [name]
