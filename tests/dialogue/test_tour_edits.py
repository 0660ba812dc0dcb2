"""An edit of a tour changes what was asked, and the reply names whatever else had to change."""

import random
from datetime import datetime, timedelta

import pytest

STARTS = ("Kiasma", "Market Square", "Kamppi Chapel")
HOURS = ("", "of [2 hours|target]", "of [4 hours|target]", "until [15:00|arrive]")
SIGHTS = ("Oodi", "Ateneum", "Helsinki Cathedral", "Old Market Hall", "Swedish Theatre")
CHURCHES = "<tour> [3 hours|target] from [Kiasma|from] with [Helsinki Cathedral|via] and [Kamppi Chapel|via]"


def names(reply):
    return [stop["name"] for stop in reply["stops"]]


def meals(reply):
    return [stop["name"] for stop in reply["stops"] if stop["meal"]]


def random_edit(pick, tour):
    """Its line, the stop that it takes out, and whether it asks for a stop of the planner's choice."""
    number = pick.randrange(len(tour["stops"]))
    name, item = names(tour)[number], f"[stop {number + 1}|%s item]"
    return pick.choice(
        [
            (f"<edit> drop {item % 'drop'}", name, False),
            (f"<edit> swap {item % 'swap'}", name, True),
            (f"<edit> keep {item % 'via'}", None, False),
            (f"<edit> [{pick.choice((15, 45, 90))} minutes|condition] at {item % 'via'}", None, False),
            (f"<edit> add [{pick.choice(SIGHTS)}|via]", None, False),
            (f"<edit> add [{pick.choice(('a cafe', 'lunch', 'pizza'))}|via kind]", None, False),
            (f"<edit> finish at [{pick.choice(STARTS)}|end]", None, False),
            (f"<edit> be done by [{pick.choice(('13:00', '14:30'))}|arrive]", None, False),
            ("<edit shorter> shorter", None, False),
            ("<edit loop> and back to the start", None, False),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_what_was_not_spoken_of_stays_or_is_named(mean, seed):
    pick = random.Random(seed)
    before = mean(f"<tour> from [{pick.choice(STARTS)}|from] {pick.choice(HOURS)}")
    for _ in range(4):
        line, dropped, wants_one = random_edit(pick, before)
        after = mean(line, cards=True)  # so the text does not list the stops
        story = (line, names(before), names(after), after.text)
        assert (after["origin"], after["starts"]) == (before["origin"], before["starts"]), story
        for name in set(names(before)) - set(names(after)) - {dropped}:
            is_replaced = name in meals(before) and "via kind" in line and meals(after)
            assert name in after.text or is_replaced, story
        for stop in after["stops"]:
            is_asked = stop["kind"] or wants_one or any(s in line and s in stop["name"] for s in SIGHTS)
            assert stop["name"] in names(before) or is_asked or stop["name"] in after.text, story
        kept = [
            [name for name in names(one) if name in names(other)]
            for one, other in ((before, after), (after, before))
        ]
        assert kept[0] == kept[1] or "another order" in after.text, story
        assert len(meals(after)) <= 1 and len(set(names(after))) == len(names(after)), story
        if not after["stops"]:
            break
        before = after


def test_a_longer_stay_adds_no_lunch(mean):
    before = mean("<tour only> from [Oodi|from], just [Ateneum|via], [Kiasma|via] and a [cafe|via kind]")
    after = mean("<edit> [two hours|condition] in [Ateneum|via]")
    assert names(after) == names(before) and after["minutes"] == pytest.approx(before["minutes"] + 60, abs=2)


def test_visits_are_shortened_before_one_that_was_asked_for_goes(mean):
    reply = mean(
        "<go> a [90 minute|target] walk from [Kiasma|from] with [Ateneum|via], [Oodi|via], "
        "[Kamppi Chapel|via] and [Helsinki Cathedral|via]"
    )
    assert (reply.kind, len(reply["stops"]), reply["hurried"]) == ("tour", 4, True)
    assert reply["minutes"] <= 90 and "shorter than usual" in reply.text


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("a [2 hour|target] walk from [Oodi|from] to see the main things", "tour"),
        ("a [2 hour|target] walk from [Oodi|from]", "route"),
        (
            "[60 minutes|target] from [Oodi|from] via [Esplanadinpuisto|via], [Kaisaniemi Park|via]",
            "route",
        ),
    ],
)
def test_a_walk_for_the_sights_is_a_tour(mean, line, kind):
    assert mean(f"<go> {line}").kind == kind


def test_a_walk_that_was_meant_as_a_tour_keeps_its_time_and_stops(mean):
    reply = mean("<go> [2 hours|target] from [Oodi|from] via [Ateneum|via]", "<tour> I meant with visits")
    assert reply["allowed_minutes"] == 120 and "Ateneum" in names(reply) and "allowed" not in reply.text


@pytest.mark.parametrize(
    ("line", "latest"),
    [
        ("<tour loop> from [Kiasma|from], [3 hours|target] until we must be back", "14:00"),
        ("<tour> from [Kiasma|from], [3 hours|target] between trains", "13:50"),
        ("<tour> from [Kiasma|from], our train goes at [14:00|arrive]", "13:50"),
        ("<tour> from [Kiasma|from], the flight is at [17:00|arrive]", "14:00"),
        ("<tour earlier> from [Kiasma|from], back [half an hour|length] before [14:00|arrive]", "13:30"),
    ],
)
def test_it_is_over_in_good_time(mean, line, latest):
    reply = mean(line)
    assert reply["starts"][11:16] == "11:05" and "12:45" < reply["ends"][11:16] <= latest
    assert reply["end"] == reply["origin"]


def test_only_the_two_that_were_named_and_lunch_between(mean):
    reply = mean(CHURCHES, "<edit only> just [my two churches|via all], [lunch|via kind] [in between|share]")
    assert set(names(reply)[::2]) == {"Helsinki Cathedral", "Kamppi Chapel"}
    assert names(reply)[1:-1] == meals(reply)


def test_either_of_two_foods_is_one_meal(mean):
    assert len(meals(mean(CHURCHES, "<edit> lunch is [pizza|via kind] or [burgers|via kind]"))) == 1


def test_a_stop_that_is_named_twice_is_no_new_start(mean):
    reply = mean(CHURCHES, "<edit> keep [Oodi|via], and [Ateneum|via], but above all [Oodi|via]")
    assert "Kiasma" in reply["origin"]["name"]


def test_it_is_the_stop_that_the_remark_speaks_of(mean):
    mean(f"{CHURCHES} and [Ateneum|via]")
    assert "Ateneum" not in names(mean("<bg> A museum would bore him, <edit> so drop [it|drop there]"))


@pytest.mark.parametrize(
    "words", ["first stop", "prima tappa", "ersten Station", "première étape", "primera parada", "第一站"]
)
def test_the_first_stop_is_no_name(mean, words):
    first = names(mean(CHURCHES))[0]
    assert mean(f"<go> [{words}|to]").ends[1] == first


def test_an_unknown_name_does_not_lose_the_rest(mean):
    reply = mean(f"{CHURCHES} and [Zorblax|via]")
    assert "Helsinki Cathedral" in names(reply) and "Zorblax" in reply["not_honoured"][0]


def test_children_who_were_not_gone_by_are_offered(mean):
    assert "children in mind" in mean("<bg> We have two kids. <sights> What's near [Oodi|near]?").text
    assert "child-friendly" in (chosen := mean("<yes> yes").text) and "in mind" not in chosen


def test_a_wish_beside_a_swap_is_of_the_new_stop(mean):
    before = names(mean("<tour> [3 hours|target] from [Kiasma|from]"))
    after = names(mean("<edit> swap [Ateneum|swap] for something [outdoors|filter]"))
    assert set(before) - set(after) == {"Ateneum"} and len(after) == len(before)


def test_a_tour_indoors_has_no_squares_whatever_else_is_wanted(mean):
    reply = mean("<tour> [indoors|want sheltered], with [architecture|want], from [Kiasma|from]")
    assert reply["stops"] and not {stop["category"] for stop in reply["stops"]} & {"Square", "Public artwork"}


def test_short_stops_fill_the_time_or_the_rest_is_named(mean):
    reply = mean("<tour> [3 hours|target] from [Kiasma|from], [architecture|want], no [churches|avoid]")
    assert reply["minutes"] > 135 or "free" in reply.text


def test_a_tour_can_become_a_walk_past_its_stops(mean):
    stops = names(mean(CHURCHES))
    reply = mean("<edit> we only want to [walk|mode walk] by them", "<yes> yes")
    assert [*(stop["name"] for stop in reply.trip["via"]), reply.ends[1]] == stops


def test_one_that_leaves_now_can_be_over_earlier(mean):
    minutes = mean(CHURCHES)["minutes"]
    assert mean("<edit earlier> be back [20 minutes|length] earlier")["minutes"] <= minutes - 19


def test_a_time_at_each_sight_holds_for_a_new_tour(mean):
    reply = mean(
        "<tour> [2 hours|target] from [Kiasma|from], [a quarter of an hour|condition] at [each|via all]"
    )
    times = {
        datetime.fromisoformat(s["leaves"]) - datetime.fromisoformat(s["enters"]) for s in reply["stops"]
    }
    assert times == {timedelta(minutes=15)}


def test_i_meant_replaces_the_stop_that_was_just_added(mean):
    stops = names(mean(CHURCHES, "<edit> add [Stockmann|via]", "<edit> sorry, I meant [Oodi|place]"))
    assert "Stockmann" not in stops and any("Oodi" in name for name in stops)


def test_a_stop_beyond_the_limit_is_offered_and_takes_no_others_place(mean):
    short = "<tour> [200 minutes|target], [1 km|limit] from [Kiasma|from] with [Oodi|via] and [Ateneum|via]"
    before = mean(f"{short} and [Helsinki Cathedral|via]")
    after = mean("<yes> yes")
    assert "Shall I allow 2 km" in before.text and "Helsinki Cathedral" not in names(before)
    assert set(names(after)) - set(names(before)) == {"Helsinki Cathedral"}
