"""Changes to a tour that come after its first plan, rightly read."""

from tests.dialogue.plans import KIASMA, LOOP, TO_OODI, TOUR, visits


def test_a_stay_at_each_stop_of_a_tour(mean):
    reply = mean(TOUR, "<edit> [20 minutes|condition] at [each stop|via all]")
    minutes = [
        [int(each[key][11:13]) * 60 + int(each[key][14:16]) for key in ("enters", "leaves")]
        for each in reply["stops"]
    ]
    assert {leaves - enters for enters, leaves in minutes} == {20}


def test_only_keeps_what_was_asked_of_a_tour(mean):
    assert len(visits(mean(TOUR))) > 2
    assert sorted(visits(mean("<edit only> only the two I said"))) == ["Kamppi Chapel", KIASMA]
    assert visits(mean("<edit only> just [Kiasma|via]")) == [KIASMA]


def test_a_tour_of_three_names_has_no_others(mean):
    reply = mean("<tour> from [Stockmann|from] see [Kiasma|via], [Ateneum|via] and [Kamppi Chapel|via]")
    assert sorted(visits(reply)) == ["Ateneum", "Kamppi Chapel", KIASMA]


def test_a_tour_for_those_who_cannot_walk_far_is_short(mean):
    assert (
        mean("<tour> [3 hours|target] from [Ateneum|from], we can't [walk|no_mode walk] far")["distance_m"]
        <= 1500
    )


def test_a_tour_by_the_end_of_tomorrows_trip_is_tomorrow(mean):
    mean(f"{TO_OODI} [tomorrow|arrive] by [14:00|arrive]")
    assert mean("<tour> then [an hour|target] [nearby|near here]")["starts"][:16] == "2030-06-16T14:00"


def test_scrapping_a_tour_for_a_loop_gives_the_loop(mean):
    assert mean(TOUR, f"<edit> scrap the [museums|drop] {LOOP}").kind == "route"
