"""What a rightly read message about a tour comes to. It is a Saturday, at eleven."""

import pytest

DAY = "<tour> [5 hours|target] from [Kamppi Chapel|from]"
MUSTS = f"{DAY}, with [Ateneum|via] and [Helsinki Cathedral|via], ending at [Stockmann|end]"


def names(reply):
    return [stop["name"] for stop in reply["stops"]]


def kinds(reply):
    return [stop["category"].lower() for stop in reply["stops"]]


def stop(reply, name):
    return reply["stops"][names(reply).index(name)]


def meals(reply):
    return [each for each in reply["stops"] if each["meal"]]


def clock(moment):
    return moment[11:16]


def stay(stop):
    enters, leaves = (60 * int(stop[key][11:13]) + int(stop[key][14:16]) for key in ("enters", "leaves"))
    return leaves - enters


@pytest.mark.parametrize(
    ("first", "last"), [("Ateneum", "Helsinki Cathedral"), ("Helsinki Cathedral", "Ateneum")]
)
def test_a_stop_comes_first_or_last_also_after_other_changes(mean, first, last):
    for line in (
        f"{DAY}, [{first}|via] [first|share early] and [{last}|via] [last|share late]",
        "<edit> make it [4 hours|length]",
        "<edit> add a [cafe|via kind]",
    ):
        reply = mean(line)
        assert (names(reply)[0], names(reply)[-1]) == (first, last)
    assert names(mean(f"<edit> [{last}|place] [first|share early] after all"))[0] == last


def test_a_stop_comes_halfway_or_at_its_time(mean):
    reply = mean(f"{DAY}, [Helsinki Cathedral|via] [halfway|share]")
    assert "12:30" <= clock(stop(reply, "Helsinki Cathedral")["enters"]) <= "14:10"
    reply = mean("<edit> [Helsinki Cathedral|via] at [3|share], and [lunch|via kind] around [12|share]")
    [lunch] = meals(reply)
    assert "14:50" <= clock(stop(reply, "Helsinki Cathedral")["enters"]) <= "15:15"
    assert "11:50" <= clock(lunch["enters"]) <= "12:15"
    [lunch] = meals(mean("<edit> make it [Tuesday|when]"))
    assert "2030-06-18T11:50" <= lunch["enters"][:16] <= "2030-06-18T12:15"


def test_a_time_that_cannot_be_kept_is_owned_up_to(mean):
    reply = mean(
        "<tour> [2 hours|target] from [Kiasma|from], [Ateneum|via] at [4|share], and [dinner|via kind]"
    )
    assert (names(reply)[-1], meals(reply)) == ("Ateneum", [])
    assert [word for line in reply["not_honoured"] for word in ("Ateneum", "dinner") if word in line] == [
        "Ateneum",
        "dinner",
    ]


def test_a_tour_of_no_given_length_grows_for_what_was_asked(mean):
    reply = mean("<tour> from [Kiasma|from], with [Ateneum|via] at [2 pm|share]")
    assert (clock(stop(reply, "Ateneum")["enters"])[:2] in ("13", "14"), reply["not_honoured"]) == (True, [])


@pytest.mark.parametrize(
    "change",
    [
        "<edit> no [churches|avoid]",
        "<edit> I like [parks|want green]",
        "<edit others> other stops",
        "<edit fewer_stops> fewer stops",
        "<edit> start at [Kiasma|from]",
        "<edit> be done by [3|arrive]",
        "<edit reverse> the other way round",
        "<tour> actually a tour of [3 hours|target]",
        "<tour> a tour with more [art|want artsy], [tomorrow|depart]",
    ],
)
def test_the_must_sees_the_end_and_the_need_for_no_steps_outlast_a_change(mean, change):
    reply = mean(f"{MUSTS}, [no stairs|step_free]", change)
    assert {"Ateneum", "Helsinki Cathedral"} <= set(names(reply))
    assert (reply["end"]["name"], reply["step_free"]) == ("Stockmann", True)
    assert reply["origin"]["name"] == "Kamppi Chapel" or "Kiasma" in change


def test_a_must_see_without_room_is_named_and_comes_back(mean):
    assert "Helsinki Cathedral" in " ".join(mean(MUSTS, "<edit> [20 minutes|length]")["not_honoured"])
    assert "Helsinki Cathedral" in names(mean("<edit> [4 hours|length]"))
    assert "Stockmann" in mean("<edit loop> and back").text.splitlines()[0]
    assert "Helsinki Cathedral" not in names(
        mean("<edit> drop [Helsinki Cathedral|drop]", "<edit> [3 hours|length]")
    )


def test_another_outing_says_what_it_leaves_behind(mean):
    reply = mean(MUSTS, "<tour> and [tomorrow|depart] a tour from [Kauppatori|from], no [museums|avoid]")
    assert (reply["end"], "without Ateneum" in reply.text) == (None, True)


@pytest.mark.parametrize(
    "line",
    [
        "<edit> no more [museums|avoid]",
        "<edit> drop both [museums|drop kind]",
        "<edit> drop the [museums|drop]",
        "<edit> drop [both|drop all] [museums|drop]",
    ],
)
def test_all_of_a_kind_go_and_the_other_stops_stay(mean, line):
    before = mean(f"{DAY}, with [museums|want] and [parks|want] and [churches|want]")
    others = {each["name"] for each in before["stops"] if "museum" not in each["category"].lower()}
    assert len(names(before)) - len(others) >= 2
    reply = mean(line)
    assert others <= set(names(reply))
    for each in (reply, mean("<edit> make it [4 hours|length]")):
        assert not [kind for kind in kinds(each) if "museum" in kind]


def test_the_meal_is_swapped_and_keeps_to_a_diet(mean):
    mean("<tour> from [Kiasma|from] until [9 pm|arrive]")
    lunch, dinner = meals(mean("<edit> swap [dinner|swap] for [sushi|via kind]"))
    assert (lunch["kind"], dinner["kind"], dinner["meal"]) == (None, "sushi", "dinner")
    lunch, dinner = meals(mean("<edit> [pizza for lunch|via kind]"))
    assert ("pizza" in str(lunch["tags"]).lower(), dinner["kind"]) == (True, "sushi")
    for meal in meals(mean("<edit> I'm [vegetarian|filter]")) or [None]:
        assert "veg" in str(meal["tags"])


def test_a_second_kind_of_food_replaces_the_one_meal(mean):
    reply = mean(f"{DAY} with [sushi|via kind]", "<edit> [pizza|via kind] instead")
    assert [each["kind"] for each in reply["stops"] if each["kind"]] == ["pizza"]


def test_a_diet_waits_for_a_meal(mean):
    assert mean("<tour> [2 hours|target] from [Kiasma|from], we're [vegan|filter]")["not_honoured"]
    [meal] = meals(mean("<edit with_meal> with a meal"))
    assert "vegan" in str(meal["tags"])


def test_more_time_at_a_stop(mean):
    before = mean(MUSTS)
    reply = mean("<edit longer> more time at [Ateneum|place]")
    assert stay(stop(reply, "Ateneum")) > stay(stop(before, "Ateneum"))
    reply = mean("<edit> [2 hours|length] at [Ateneum|place]", "<edit> add a [cafe|via kind]")
    assert (stay(stop(reply, "Ateneum")), reply["allowed_minutes"]) == (120, 300)


@pytest.mark.parametrize(
    ("hours", "starts", "minutes"),
    [
        ("this [afternoon|depart]", "15T14:00", 240),
        ("[half a day|target]", "15T11:05", 240),
        ("[tomorrow|depart] [morning|depart]", "16T09:00", 180),
        ("[tomorrow|depart], for the [morning|target]", "16T09:00", 180),
        ("[tonight|depart]", "15T19:00", 240),
        ("until [dinner|arrive]", "15T11:05", 475),
        ("after [lunch|depart] until [5|arrive]", "15T14:00", 180),
        ("done by [4 pm|arrive] [tomorrow|arrive]", "16T10:00", 360),
    ],
)
def test_vague_hours_get_a_span_that_the_reply_names(mean, hours, starts, minutes):
    reply = mean(f"<tour> from [Kiasma|from], {hours}")
    assert (reply["starts"][8:16], reply["allowed_minutes"]) == (starts, minutes)
    assert f"{starts[3:]} and ends at {clock(reply['ends'])}" in reply.text


def test_questions_and_the_way_to_a_stop_change_nothing(mean):
    tour = mean(MUSTS)
    assert (
        clock(stop(tour, "Ateneum")["enters"])
        in mean("<ask_route arrival> when are we at [Ateneum|place]?").text
    )
    for line in (
        "<ask_route distance> how far is it?",
        "<ask_place hours> is [stop 2|place item] open?",
        "<go> take me to the [first|to item] stop",
    ):
        assert mean(line).kind != "tour"
        assert mean("<show the_tour> show my tour")["stops"] == tour["stops"]


def test_a_stop_is_known_by_any_of_its_names(mean):
    before, reply = mean(MUSTS), mean("<edit shorter> less time at [Tuomiokirkko|place]")
    assert stay(stop(reply, "Helsinki Cathedral")) < stay(stop(before, "Helsinki Cathedral"))
    assert reply["allowed_minutes"] == 300


def test_a_stop_that_was_asked_about_keeps_its_time_or_is_named_as_left_out(mean):
    assert mean(DAY, "<edit> add [Zorblax|via] at [3|share]").kind == "question"
    assert "14:50" <= clock(stop(mean("<edit> [Ateneum|place]"), "Ateneum")["enters"]) <= "15:15"
    for line in ("<edit> add a [cafe|via kind]", "<edit> drop the [museums|drop kind]"):
        reply = mean("<edit> add [Zorblax|via]", line)
        assert "Zorblax" in reply["not_honoured"][0]
    assert not [kind for kind in kinds(reply) if "museum" in kind]


def test_a_kind_of_food_is_left_out_and_an_end_of_a_kind_comes_last(mean):
    [meal] = meals(mean(f"{DAY} with [sushi|via kind]", "<edit> no [sushi|avoid] after all"))
    assert "sushi" not in str(meal["tags"]).lower()
    assert mean("<edit> finish at a [pub|end kind]")["stops"][-1]["kind"] == "pub"


def test_a_tour_is_walked_stop_by_stop_and_keeps_its_times(mean):
    tour, later = mean(MUSTS), {"now": "2030-06-15T12:00"}
    assert mean("<go> to the [next stop|to item]").ends == ["Kamppi Chapel", names(tour)[0]]
    assert mean("<go> to the [next stop|to item]", **later).ends == names(tour)[:2]
    assert f"tour is {names(tour)[2]}" in mean("<sights> what next?", **later).text
    assert mean("<show the_tour> my tour", **later)["stops"][1]["enters"] == tour["stops"][1]["enters"]
    mean("<go> to [stop 3|to item]", **later)
    assert "Helsinki Cathedral" not in names(mean("<edit> skip the [cathedral|drop]", **later))


def test_a_number_of_stops_and_an_end_that_is_taken_back(mean):
    reply = mean(MUSTS, "<edit> just [3|count] stops")
    assert (len(names(reply)), reply["allowed_minutes"]) == (3, 300)
    assert mean("<edit> end at [Hotel Kämp|end]", "<edit> forget [Hotel Kämp|drop]")["end"] is None


def test_an_evening_tour_that_moves_to_the_day_gets_what_is_open_then(mean):
    reply = mean("<tour> a tour from [Kiasma|from]", "<edit> [Tuesday|when]", now="2030-06-15T22:00")
    assert any(each["hours"] and "18:00" in each["hours"] for each in reply["stops"])


def test_two_stops_change_places_and_fewer_stops_cost_no_must_see(mean):
    first, second, *_ = names(mean("<tour> [Ateneum|via] and [Helsinki Cathedral|via], [2|count] stops"))
    assert names(mean("<edit> swap [stop 1|swap item] with [stop 2|via item]")) == [second, first]
    reply = mean("<edit fewer_stops> fewer stops")
    assert (names(reply), len(reply["not_honoured"])) == ([second, first], 1)


def test_an_end_before_the_start_is_not_taken_for_the_small_hours(mean):
    reply = mean("<tour> from [Kiasma|from] at [4 pm|depart]", "<edit> back by [3|arrive]")
    assert (reply["allowed_minutes"], "15:00" in reply["not_honoured"][0]) == (180, True)
