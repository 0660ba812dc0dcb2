"""The order of stops, kinds that a plan already has, and a tour's distance. It is a Saturday, at eleven."""

import pytest

from assistant.reader.examples import parse_example
from assistant.reader.meaning import commands_of

TOUR = "<tour> [4 hours|target] from [Kamppi Chapel|from], with [Ateneum|via] and [Helsinki Cathedral|via]"
WALK = "<go> from [Kamppi Chapel|from] to [Market Square|to] via [Ateneum|via] and [Helsinki Cathedral|via]"


def names(reply):
    return [stop["name"] for stop in reply.get("stops") or reply.trip["via"]]


def asked(reply):
    """The numbers of the stops that were chosen for a kind."""
    return [number for number, stop in enumerate(reply["stops"]) if stop["kind"]]


def read(line):
    text, [clause] = parse_example(line)
    [edit] = commands_of(text, clause, None)
    return edit


@pytest.mark.parametrize(
    ("line", "pairs"),
    [
        ("<edit> a [P|via kind] break after the [Q|via]", ["QP"]),
        ("<edit> only [one|condition] [P|via kind], and AFTER [Q|via]", ["QP"]),
        ("<edit> after [Q|via], a [P|via kind]", ["QP"]),
        ("<edit> [P|via] before [Q|place]", ["PQ"]),
        ("<edit> [P|via kind] [after the Q|share]", ["QP"]),
        ("<edit> and the [P|via] after the Q", ["QP"]),
        ("<tour> [P|via] and after [Q|via]", ["PQ"]),
        ("<tour> [P|via], [Q|via], [R|via]. In that order", ["PQ", "QR"]),
        ("<tour> [P|via], then the [Q|via]", ["PQ"]),
        ("<edit> un [P|via kind] dopo il [Q|via]", ["QP"]),
        ("<edit> [P|via] prima del [Q|via]", ["PQ"]),
        ("<edit> [Q|via]のあとに[P|via]", ["QP"]),
        ("<edit> [P|via kind]は[Q|via]の前に", ["PQ"]),
        ("<tour> [P|via]、[Q|via]の順で", ["PQ"]),
        ("<edit> 把[P|via kind]放在[Q|via]之后", ["QP"]),
        ("<edit> [在Q之前|share]喝[P|via kind]", ["PQ"]),
        ("<tour> [P|via], [Q|via], not necessarily in that order", []),
        ("<edit> [P|via] after all", []),
        ("<edit> a [P|via kind] before I get there", []),
        ("<edit> [P|via]の前は通りたい", []),
        ("<tour> [P|via] and [Q|via] before [6|arrive]", []),
    ],
)
def test_small_words_give_the_order(line, pairs):
    places = read(line).places
    assert [
        o.words + p.words if after else p.words + o.words for p in places for o, after in p.sides
    ] == pairs


@pytest.mark.parametrize("plan", [TOUR, WALK])
def test_stops_change_places_and_a_kind_comes_where_it_was_asked(mean, plan):
    planned = set(names(mean(plan)))
    for first, second in (("Helsinki Cathedral", "Ateneum"), ("Ateneum", "Helsinki Cathedral")):
        found = names(mean(f"<edit> [{first}|via] before [{second}|via]"))
        assert found.index(first) < found.index(second) and set(found) <= planned
        assert len(found) >= len(planned) - 1
    for line, is_after in (("[Helsinki Cathedral|via]", True), ("[Ateneum|via]", False)):
        reply = mean(f"<edit> [coffee|via kind] {'after' if is_after else 'before'} {line}")
        stops = names(reply)
        [cafe] = asked(reply) if plan == TOUR else [n for n, name in enumerate(stops) if name not in found]
        assert cafe > stops.index("Helsinki Cathedral") if is_after else cafe < stops.index("Ateneum")
    assert "which stop “dentist” is" in mean("<edit> [Ateneum|via] [after the dentist|share]").text


def test_a_list_keeps_its_order_and_ends_where_it_began(mean):
    stops = ["Helsinki Cathedral", "Museum of Modern Art Kiasma", "Ateneum"]
    listed = ", ".join(f"[{name}|via]" for name in ("Kamppi Chapel", *stops, "Kamppi Chapel"))
    reply = mean(f"<tour> {listed}. In that order")
    assert names(reply) == stops and reply["origin"]["name"] == reply["end"]["name"] == "Kamppi Chapel"
    assert [
        name for name in names(mean("<edit> make it [5 hours|length], [art|want]")) if name in stops
    ] == stops


def test_a_kind_is_added_once_unless_another_is_asked_for(mean):
    first = mean(TOUR, "<edit> add a [cafe|via kind]")
    again = mean("<edit> I want [coffee|via kind]")
    assert names(again) == names(first) and "already stops at" in again.text
    two = mean("<edit> add another [cafe|via kind]")
    assert len(asked(two)) == 2
    gone = names(two)[asked(two)[0]]
    assert len(asked(mean(f"<edit> I need one [cafe|via kind], remove [{gone}|drop]"))) == 1
    assert len(asked(mean("<edit> another [cafe|via kind]", "<edit> only one [cafe|via kind]"))) == 1


def test_two_kinds_are_one_stop_if_one_place_is_both(mean):
    assert len(asked(mean(TOUR, "<edit> a [coffee|via kind] break with [ice cream|via kind]"))) == 1
    assert len(asked(mean("<edit> a [pharmacy|via kind] with a [florist|via kind]"))) == 3


def test_a_tour_keeps_its_distance_and_tells_it(mean):
    free = mean("<tour loop> [4 hours|target] from [Kamppi Chapel|from]")
    assert free["distance_m"] > 2000 and "km in all" in free.text
    for line in ("<edit> we can't walk more than [1.5 km|limit]", "<edit> we like [art|want]"):
        reply = mean(line)
        legs = sum(leg["properties"]["distance_m"] for leg in reply["routes"]["features"])
        assert reply["stops"] and legs == pytest.approx(reply["distance_m"], abs=10)
        assert reply["distance_m"] <= 1500 and "couldn't use" not in reply.text
    assert mean("<edit no_limit no_wishes> no limit, and anything will do")["distance_m"] > 1500


def test_stops_are_said_to_be_chosen_again_only_if_they_changed(mean):
    first = mean("<tour> [3 hours|target] from [Kamppi Chapel|from]")
    same = mean("<edit> [on foot|mode walk]")
    assert names(same) == names(first) and "chosen the stops again" not in same.text
    assert "chosen the stops again" in mean("<edit> make it [green|want]").text


def test_a_sight_is_a_match_only_by_what_it_is(mean):
    assert "good match" not in mean("<sights> anything with [sushi|want] near [Kiasma|near]?").text
    assert "The streets around it" in mean("<sights> somewhere [well lit|want]").text


def test_sights_around_a_named_place_come_nearest_first(mean):
    reply = mean("<sights> what is there around [Kiasma|near]? we walk at [1.5 km/h|pace]")
    assert len(reply["spots"]) == 3 and all(spot["minutes"] <= 15 for spot in reply["spots"])


def test_a_stop_is_moved_and_timed_in_one_message(mean):
    mean("<go> [Kiasma|from] to [Market Square|to] via [Stockmann|via] and [Ateneum|via]")
    reply = mean("<edit> [Ateneum|via] [first|share early]. <edit> [10 min|condition] at [each|via all]")
    assert [stop["name"] for stop in reply.trip["via"]] == ["Ateneum", "Stockmann"]
    assert "20 min at" in reply.text
