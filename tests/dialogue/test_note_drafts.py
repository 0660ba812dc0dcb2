"""What is told of a street or a lift is offered as a note, and published only after a yes."""

import pytest

from tests.dialogue.plans import HERE


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("<report> btw, the lamp outside Ateneum is broken", "Ateneum"),
        ("<report> the pavement is closed on Mikonkatu", "Mikonkatu"),
        ("<report> the lift at the station is out, <add_note> can you note that?", "Central Railway Station"),
    ],
)
def test_trouble_in_the_street_is_drafted_at_the_place_named(mean, line, place):
    reply = mean(line, **HERE)
    assert reply.kind == "question" and f"{place}, for anyone to read? “the " in reply.text


def test_a_draft_can_be_moved_and_is_kept_only_after_a_yes(mean):
    mean("<report> there's a wobbly bench", **HERE)
    assert "at Kiasma" in mean("<edit> no, by [Kiasma|near]", **HERE).text
    assert "wobbly" not in mean("<notes own> my notes").text
    mean("<report> there's a wobbly bench outside Kiasma", **HERE)
    assert mean("<yes> yes")["note"]["text"] == "there's a wobbly bench outside Kiasma"
    assert mean("<delete_note> delete the one about the [wobbly bench|about]", "<yes> yes")["deleted"]


@pytest.mark.parametrize(
    "line", ["<report> it's moving, cancel that report", "<delete_note> delete my reports"]
)
def test_a_report_can_be_withdrawn(mean, line):
    assert "noted it" in mean("<report> tram 9 is stuck").text
    assert mean(line, "<no> no")["topic"] == "unchanged"
    assert "withdrawn all" in mean(line, "<yes> yes").text
    assert "no report of yours" in mean(line, "<yes> yes").text


def test_a_number_in_words_answers_which_line(mean):
    assert "Which line" in mean("<report> the trams are stuck").text
    assert "tram 7" in mean("<pick> [seven|number], for ages now").text
    mean("<report> cancel my report", "<yes> yes")
