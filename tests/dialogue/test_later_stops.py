"""Stops that are added, ordered or dropped after a first route, rightly read."""

import pytest

from tests.dialogue.plans import HERE, TO_OODI, WITH_STOPS, stops, visits


@pytest.mark.parametrize(("place", "left"), [("Kiasma|via", ["Kiasma"]), ("Oodi|via", []), ("Oodi|to", [])])
def test_only_keeps_the_places_named(mean, place, left):
    reply = mean(WITH_STOPS, f"<edit only> just [{place}]")
    assert (stops(reply), reply.ends) == (left, ["Ateneum", "Oodi"])


def test_the_best_order_is_shorter(mean):
    asked = mean(WITH_STOPS)
    best = mean("<edit any_order> in the best order")
    assert stops(best) == ["Stockmann", "Kiasma"] and best.route["distance_m"] < asked.route["distance_m"]


def test_a_place_that_is_named_twice_is_reached_once(mean):
    reply = mean(TO_OODI, "<go> I still want the [library|via]: [Kiasma|via], then the [library|to]")
    assert (stops(reply), reply.ends[1]) == (["Kiasma"], "Oodi")


def test_one_parks_at_the_destination(mean):
    reply = mean(
        "<go> [driving|mode car] from [Kiasma|from] to [Market Square|to], <find> where can I [park|what]?"
    )
    assert "from Market Square" in reply.text


def test_another_of_a_chosen_kind_takes_its_place(mean):
    before = stops(mean(f"{TO_OODI} via a [cafe|via kind]"))
    reply = mean("<find others> any other [cafe|what]?")
    assert reply.ends[1] == "Oodi" and len(stops(reply)) == 1 and stops(reply) != before


def test_a_stop_that_has_to_go_brings_in_no_other(mean):
    before = visits(mean("<tour> [3 hours|target]", "<edit> add [Cafe Engel|via]", **HERE))
    reply = mean("<edit> [Ateneum|via] for [90 min|condition], and drop the [last|drop item]", **HERE)
    assert set(visits(reply)) < set(before)


def test_a_name_that_is_also_a_word_for_a_kind_is_that_place(mean):
    assert mean("<find> [bars|what]", "<go> let's do [Vin-Vin|to]", **HERE).ends[1] == "Vin-Vin"


@pytest.mark.parametrize(
    ("errand", "count"), [("get some cash", 1), ("post a letter", 1), ("have a think", 0)]
)
def test_an_errand_on_the_way_is_a_stop_even_if_unmarked(mean, errand, count):
    assert len(stops(mean(f"{TO_OODI}, I need to {errand} on the way"))) == count


def test_a_kind_that_is_kept_is_not_added_again(mean):
    [kiosk] = stops(mean(f"{TO_OODI} via a [kiosk|via kind]"))
    assert sorted(stops(mean("<edit> add [Kiasma|via] and keep the [kiosk|via kind]"))) == sorted(
        ["Kiasma", kiosk]
    )


def test_no_need_for_the_park_drops_that_stop(mean):
    assert (
        stops(mean(f"{TO_OODI} via [Kaisaniemi Park|via]", "<edit> no need for the [park|unwish green]"))
        == []
    )


def test_there_is_the_stop_that_the_same_message_names(mean):
    reply = mean(
        WITH_STOPS, "<edit> [20 min|condition] at [Kiasma|via] <ask_place phone> its [number|place there]?"
    )
    assert "Kiasma: The phone number" in reply.text


def test_a_lone_stop_from_a_known_position_is_the_destination(mean):
    assert mean("<edit> [Kiasma|via] then", **HERE).ends[1] == "Kiasma"


def test_not_by_the_park_drops_that_stop(mean):
    reply = mean(f"{TO_OODI} via [Esplanadinpuisto|via]", "<edit> not by the [park|off]")
    assert (stops(reply), reply["not_honoured"]) == ([], [])
