"""What a reply must own up to, on maps drawn for it."""

import json

from tests.maps import Sketch


def trip(sketch, origin, destination=None, **fields):
    ends = {
        "origin": sketch[origin].model_dump(),
        "destination": destination and sketch[destination].model_dump(),
    }
    return f"/set_trip{json.dumps(ends | fields)}"


STREET = Sketch(
    """
    A----B----C-D

    .

    .

    P
    """,
    {"AB": "wheelchair=yes", "BC": "highway=path", "CD": "highway=steps"},
)


def test_a_reply_says_what_the_map_cannot_give(say_in):
    say = say_in(STREET)
    text = say(trip(STREET, "A", "C", step_free=True)).text
    assert "confirms 100 m as step-free" in text and "no details for the other 100 m" in text
    assert "only comes within 120 m" in say(trip(STREET, "P", "C", step_free=False)).text
    assert "little data on “fashionable”" in say(trip(STREET, "A", "C", want=["fashionable"])).text
    assert "You asked for 5 km" in say(trip(STREET, "A", loop_km=5, want=[]))["not_honoured"][0]
