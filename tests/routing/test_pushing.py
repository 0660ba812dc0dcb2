"""A bike's way round what is only open on foot."""

from engine.routing.trip import Trip
from tests.maps import Sketch

TOWN = Sketch(
    """
A--B-C--D










   E-F
""",
    {"AB": "", "BC": "oneway=-1", "CD": "", "BEFC": ""},
    metres=30,
)


def test_pushing_against_a_one_way_street_can_be_avoided(city_of):
    trips = (
        Trip(origin=TOWN["A"], destination=TOWN["D"], mode="bike", avoid_pushing=each)
        for each in (False, True)
    )
    assert [round(city_of(TOWN).plan(trip).routes[0].pushed_m) for trip in trips] == [60, 0]
