"""Opening hours in words."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.finding.facts import day_hours
from engine.finding.opening import OpenAt
from engine.language.times import When
from engine.language.wording import wording

ZONE = ZoneInfo("Europe/Helsinki")


@pytest.mark.parametrize(("language", "told"), [("en", "Open 09:00–24:00"), ("fi", "Auki 9.00–24.00")])
def test_a_days_hours_are_in_the_languages_format(language, told):
    opens, closes = datetime(2030, 6, 15, 9, tzinfo=ZONE), datetime(2030, 6, 16, tzinfo=ZONE)
    assert day_hours([(opens, closes)], opens, wording(language)) == told


def test_the_minute_before_the_clocks_jump_is_a_real_one():
    jumped = datetime(2030, 3, 31, 4, tzinfo=ZONE)
    assert OpenAt(When(hour=4), may_close=True).moment(jumped).isoformat() == "2030-03-31T02:59:00+02:00"
