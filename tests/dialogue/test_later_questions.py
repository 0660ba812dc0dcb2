"""Questions and reports about what an earlier reply has named, rightly read."""

import pytest

from tests.dialogue.plans import HERE, LOOP, TO_OODI, stops


def test_that_pharmacy_is_the_one_of_the_plan(mean):
    [stop] = stops(mean(f"{TO_OODI} via a [pharmacy|via kind]", "<ask_route distance> how far?"))
    assert mean("<ask_place address> where is [that pharmacy|place there]?").text.startswith(stop)


def test_the_part_of_a_question_that_has_no_answer_is_named(mean):
    reply = mean("<ask_place hours other> is [Ateneum|place] open, and how high is the ceiling?")
    assert reply["not_honoured"] == ["I have nothing on the rest of your question."]


@pytest.mark.parametrize(
    ("place", "told"),
    [("Helsinki Cathedral", "Designed by Carl Ludvig Engel"), ("Vanha Kauppahalli", "not recorded")],
)
def test_who_made_it_is_told_or_said_to_be_unknown(mean, place, told):
    assert told in mean(f"<ask_place about> who designed [{place}|place]?").text.splitlines()[0]


def test_a_note_that_names_another_place_asks_where_it_belongs(mean):
    assert "at Kiasma" in mean("<add_note> [the lamp outside Kiasma is broken|text], note that", **HERE).text
    asked = mean("<add_note> [you can see Kiasma well|text], please note that", **HERE)
    assert (asked.kind, list(asked.buttons)) == ("question", ["Kiasma", "your location"])
    assert "at Kiasma" in mean("<pick> the [first|number]", **HERE).text


def test_a_doubtful_no_beside_a_request_is_not_asked_about(do):
    doubt = {"do": "unsure", "said": "no, not a loop", "guesses": [{"do": "deny"}]}
    trip = {"do": "edit", "subject": "trip", "places": [{"words": "Ateneum"}, {"words": "Oodi"}]}
    assert do(doubt, trip)["not_honoured"] == []


def test_a_report_says_so_when_it_cannot_name_the_station(mean):
    [line] = mean("<report> the lift in the metro at Kiasma is broken")["not_honoured"]
    assert "Kiasma" in line


def test_of_two_websites_the_one_with_its_name_is_given(mean):
    assert "https://ateneum.fi" in mean("<ask_place website> website of [Ateneum|place]?").text


def test_a_line_with_its_station_answers_which_line(mean):
    mean("<report> the escalator is broken")
    assert "noted it" in mean("<edit> the [metro|ride], at [Kiasma|to]").text


def test_a_condition_with_no_place_to_be_about_is_a_wish(mean):
    assert mean(TO_OODI, "<edit> not too [noisy|no_filter]").trip["want"] == ["quiet"]


def test_the_cafe_of_a_question_is_the_one_that_was_chosen(mean):
    [cafe] = stops(mean(f"{LOOP} via a [cafe|via kind]"))
    assert cafe in mean("<ask_route other> when do I reach the [cafe|place]?").text
