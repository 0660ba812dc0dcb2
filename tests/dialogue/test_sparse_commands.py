"""Commands as a client or a language model sends them: places without words, times without a zone."""

import pytest

from tests.dialogue.plans import TO_OODI


@pytest.mark.parametrize("time", ["depart", "arrive"])
def test_hours_are_of_the_day_of_a_trip_whose_time_has_no_zone(mean, do, time):
    mean(TO_OODI)
    do({"do": "set_trip", "values": {time: "2030-06-18T14:00"}})
    assert "Tuesday" in mean("<ask_place hours> when is [Ateneum|place] open?").text


@pytest.mark.parametrize(
    ("forms", "said"),
    [(["end"], "a cafe on the way or at the end"), (["start", "end"], "a cafe near the start and the end")],
)
def test_a_search_may_be_near_places_that_have_no_words(mean, do, forms, said):
    mean(TO_OODI)
    places = [{"form": form, "role": "near"} for form in forms]
    search = {"do": "find", "what": "places", "words": "cafe", "along_route": len(forms) == 1}
    assert do(search | {"places": places, "said": said})["places"]


def test_two_questions_in_one_keep_the_things_of_both(mean, do):
    mean(TO_OODI)
    reply = do(
        {"do": "ask_route", "topics": ["distance"]},
        {"do": "ask_route", "topics": ["other"], "things": ["lifts"]},
    )
    assert "lift" in reply.text
