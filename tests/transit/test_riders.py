"""Riders' reports warn. They change other people's journeys only by the operator's choice."""

import itertools
import random
import re
import time

import pytest

from engine.base.caller import Caller
from engine.base.errors import WaywordError
from engine.operations.city import NoFields
from engine.operations.transit import (
    REPORTS,
    RiderReport,
    TransitWords,
    count_rider_data,
    forget_rider,
    report_transit,
    transit_opinions,
    transit_status,
)
from engine.operations.transit_operator import (
    Decision,
    OverviewRequest,
    decide_transit_report,
    transit_overview,
)
from engine.routing.trip import TooLongError
from engine.transit.messages.events import Event, Report, Target
from engine.transit.messages.trust import situation_at
from engine.transit.timetable.schedule import CUT, NO_ALIGHTING, NO_BOARDING
from tests.transit.town import at

DOWN = "the 4 is not running"


def report(town, words, author, source=None):
    town.now += 1
    return report_transit(town.city, RiderReport(words=words), Caller(author, source or author))


def listed(town):
    return transit_status(town.city, TransitWords()).disruptions


def counts(town):
    return {each.title: each.riders for each in listed(town)}


def decide(town, start, action, **options):
    [id] = {each.id for each in listed(town) if each.text.startswith(start)}
    return decide_transit_report(town.city, Decision(disruption_id=id, action=action, **options))


def line(town, **options):
    return town.rides("h", "w", "12:20", **options).split()[0]


def notices(town, **options):
    return [notice.kind for notice in town.plan("h", "w", "12:20", **options).notices]


def test_any_number_of_riders_only_warn_and_offer_the_way_round(town):
    for rider in "abcde":
        report(town, DOWN, rider)
        assert (line(town), notices(town)) == ("4", ["disruption", "way_round"])
        assert (line(town, avoid_reported=True), notices(town, avoid_reported=True)) == ("55", ["rerouted"])
    assert [(each.riders, each.confirmed, each.binding) for each in listed(town)] == [(5, True, False)]


def test_no_way_round_is_offered_where_it_would_be_the_same(town):
    report(town, "tram 4 is 1 minute late", "ann")
    assert notices(town) == ["disruption"]


def test_the_operator_confirms_for_a_time(town):
    report(town, DOWN, "ann")
    assert decide(town, "Tram 4", "confirm", minutes=45).title == "tram 4: no service"
    report(town, "the 4 is running again", "ann")
    town.now += 16 * 60
    assert line(town) == "55" and "confirmed by the operator" in town.trouble()[0]
    town.now += 30 * 60
    assert line(town) == "4" and not listed(town)


@pytest.mark.parametrize(
    "lift", [lambda town: decide(town, "Tram 4", "dismiss"), lambda town: town.hears("Tram 4 has resumed")]
)
def test_the_operator_lifts_a_confirmation(town, lift):
    report(town, DOWN, "ann")
    decide(town, "Tram 4", "confirm")
    town.now += 1
    lift(town)
    assert line(town) == "4" and not listed(town)


def test_what_is_dismissed_stays_dismissed_and_nothing_else_does(town):
    town.hears("Tram 4 is diverted")
    report(town, DOWN, "ann")
    decide(town, "Tram 4: no service", "dismiss", minutes=30)
    assert report(town, DOWN, "bob").outcome == "withheld"
    assert list(counts(town)) == ["tram 4: diverted"]
    town.now += 31 * 60
    assert report(town, DOWN, "bob").outcome == "noted"


def test_the_operator_may_let_riders_reroute_everyone(town, monkeypatch):
    monkeypatch.setenv("WAYWORD_RIDERS_TO_REROUTE", "3")
    for rider, expected in zip("abc", ("4", "4", "55"), strict=True):
        report(town, DOWN, rider)
        assert line(town) == expected


@pytest.mark.parametrize("callers", [("tab 1 home", "tab 2 home"), ("phone wifi", "phone mobile")])
def test_neither_a_new_browser_nor_a_new_address_is_a_new_rider(town, callers):
    for caller in callers:
        report(town, f"{DOWN}, awful", *caller.rsplit(" ", 1))
    [opinion] = transit_opinions(town.city, TransitWords(words="4")).opinions
    [history] = transit_overview(town.city, OverviewRequest(days=1)).sentiment.lines
    assert counts(town) == {"tram 4: no service": 1}
    assert (opinion.riders, opinion.negative, history.daily["negative"]) == (1, 1, [1])


def test_erasing_goes_by_author_and_gives_no_second_voice(town):
    ann = Caller("ann", "hotel")
    report(town, DOWN, *ann)
    report(town, "bus 55 is suspended", "bob", "hotel")
    kept = count_rider_data(town.city, NoFields(), ann)
    assert dict(kept) == {"reports": 1, "opinions": 1} and forget_rider(town.city, NoFields(), ann) == kept
    assert dict(forget_rider(town.city, NoFields(), ann)) == {"reports": 0, "opinions": 0}
    assert counts(town) == {"bus 55: no service": 1}
    report(town, DOWN, *ann)
    assert counts(town) == {"bus 55: no service": 1, "tram 4: no service": 1}


def test_an_address_has_a_quota_that_erasing_does_not_refill(town):
    for tab in range(REPORTS.most):
        assert report(town, DOWN, f"tab {tab}", "home").outcome == "noted"
        if tab:
            forget_rider(town.city, NoFields(), Caller(f"tab {tab}", "home"))
    assert report(town, "bus 55 is suspended", "new tab", "home").outcome == "too_many"
    assert report(town, "the 4 is running again", "tab 0", "home").outcome == "recovered" and not listed(town)
    assert report(town, DOWN, "bob").outcome == "noted"


def test_a_list_of_all_lines_is_no_report(town):
    lines = ", ".join(map(str, range(1, 60)))
    assert report(town, f"buses {lines} are suspended", "ann").outcome == "which_line"
    town.hears(f"buses {lines} are suspended", "bob")
    assert not listed(town)


def test_two_skipped_stops_do_not_close_the_line(town, monkeypatch):
    monkeypatch.setenv("WAYWORD_RIDERS_TO_REROUTE", "2")
    report(town, "tram 4 is not stopping at Bridge", "ann")
    report(town, "tram 4 is not stopping at Castle", "bob")
    assert counts(town) == {"tram 4: no service at Bridge": 1, "tram 4: no service at Castle": 1}
    assert line(town) == line(town, avoid_reported=True) == "4"
    report(town, DOWN, "cat")
    assert counts(town)["tram 4: no service at Bridge"] == 2 and line(town) == "4"


def test_one_rider_may_report_two_stops(town):
    report(town, "Bridge station is closed", "ann")
    report(town, "Castle station is closed", "ann")
    assert len(listed(town)) == 2


@pytest.mark.parametrize(
    "words",
    [
        "tram 77 is suspended",
        "tram 4 is not stopping at Narnia Cross",
        "tram 4 is not stopping at Eastgate",
        "tram 4 is suspended between Abbey and Narnia Cross",
        "tram 4 towards Narnia Cross is suspended",
    ],
)
def test_what_the_city_lacks_is_never_confirmed_or_repeated(town, monkeypatch, words):
    monkeypatch.setenv("WAYWORD_RIDERS_TO_REROUTE", "2")
    for rider in "abc":
        report(town, words, rider)
    [told] = listed(town)
    assert not told.confirmed and "Narnia" not in told.model_dump_json() and "only in part" in told.title
    assert line(town, avoid_reported=True) == "4"
    with pytest.raises(WaywordError, match="cannot be confirmed"):
        decide(town, "Tram", "confirm")


def test_a_made_up_name_of_a_line_reaches_no_one(town):
    assert report(town, "the Rude Words Line is suspended", "ann").outcome == "withheld" and not listed(town)


def test_a_direction_that_no_run_has_does_not_close_both(town):
    report(town, "tram 4 towards Bridge is suspended", "ann")
    decide(town, "Tram 4", "confirm")
    assert (line(town), notices(town)) == ("4", ["disruption"])


def test_a_turn_may_set_the_clock_either_way(town):
    report(town, DOWN, "ann")
    with town.city.clock.set_to(at("15:00")):
        assert not listed(town)
        report(town, "bus 55 is suspended, awful", "bob")
        assert list(counts(town)) == ["bus 55: no service"]
    assert list(counts(town)) == ["tram 4: no service"]
    with town.city.clock.set_to(at("2025-05-12T12:00")):
        assert not listed(town) and not town.news.opinions()


def test_a_refusal_says_why_the_journey_became_a_walk(town):
    with pytest.raises(TooLongError, match="does not cover") as refusal:
        town.plan("h", "w", "2019-01-01T12:00", max_minutes=5)
    assert [notice.kind for notice in refusal.value.notices] == ["outside_timetable"]


def test_agreement_is_never_wider_than_what_each_rider_said(town):
    """Judged by the timetable: what is shut or slowed for everyone, two riders would each shut or slow."""
    journeys, catalogue, chance = town.transit.journeys, town.transit.catalogue, random.Random(1)
    stops = [None, None, "Abbey", "Bridge", "Castle", "Docks", "Narnia"]

    def said(rider):
        name, vehicle = chance.choice([("4", "tram")] * 4 + [("55", "bus"), (None, None), (None, "tram")])
        stop, to_stop, direction = (
            chance.choice(stops),
            chance.choice(stops + [None] * 9),
            chance.choice(stops + [None] * 9),
        )
        target = Target(line=name, vehicle=vehicle, stop=stop, to_stop=stop and to_stop, direction=direction)
        event = Event(
            effect=chance.choice(["NO_SERVICE"] * 3 + ["SIGNIFICANT_DELAYS", "DETOUR"]), targets=(target,)
        )
        return Report(
            kind="disruption", event=event, source="chat", at=town.now, until=town.now + 9, author=rider
        )

    def harm(situation):
        """The rides, as pairs of calls on the next run of each trip, that are made impossible or late."""
        runs = journeys.day(at("12:00").date(), situation, step_free=False).runs
        shut, late = set(), set()
        for first, end in sample:
            for on, off in itertools.combinations(range(first, end), 2):
                flags = runs.flags
                if (
                    flags[on] & NO_BOARDING
                    or flags[off] & NO_ALIGHTING
                    or (flags[on + 1 : off + 1] & CUT).any()
                ):
                    shut.add((on, off))
                elif runs.arrival[off] > usual.arrival[off]:
                    late.add((on, off))
        return shut, late

    usual = town.transit.timetable.runs_on(at("12:00").date())
    soon = (usual.departure[usual.first_call[:-1]] + usual.epoch - town.now) // 600 == 1
    sample = [usual.first_call[run : run + 2] for run in soon.nonzero()[0]]
    agreed = 0
    for _ in range(150):
        reports = [said(rider) for rider in "abcd"]
        shut, late = harm(situation_at(town.now, reports, [], catalogue, 2))
        own = [harm(situation_at(town.now, [each], [], catalogue, 2).as_reported) for each in reports]
        assert all(sum(ride in theirs for theirs, _ in own) >= 2 for ride in shut)
        assert all(sum(ride in a | b for a, b in own) >= 2 for ride in late)
        agreed += bool(shut or late)
    assert agreed > 15


def test_the_command_line_lists_confirms_and_dismisses(town, town_dir, wayword):
    town.now = time.time()
    report(town, DOWN, "ann")
    [id] = re.findall(r"\[(\w+)\]", wayword("transit", "status", "--city", town_dir)[1])
    decide = ("transit", "decide", "--city", town_dir)
    assert wayword(*decide, "confirm", id, "--minutes", 0)[0] == 2
    assert wayword(*decide, "confirm", id)[1].startswith("Confirmed until") and listed(town)[0].binding
    assert wayword(*decide, "dismiss", id)[1].startswith("Dismissed until") and not listed(town)
    status, _, errors = wayword(*decide, "confirm", id)
    assert status == 2 and "No riders' report has the id" in errors
