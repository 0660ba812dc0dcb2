"""A translated name has the local one beside it where the visitor must find it on a sign."""

import json

import pytest

from engine.language.wording import wording

TRIP = {"places": [{"role": "origin", "words": "Kiasma"}, {"role": "destination", "words": "Dom"}]}
LOCAL = "Helsingin tuomiokirkko"


@pytest.mark.parametrize(("language", "name"), [("en", "Helsinki Cathedral"), ("zh", "赫爾辛基座堂")])
def test_the_destination_has_its_local_name_unless_it_is_spoken(say, language, name):
    both = wording(language).signed(name, name, LOCAL)
    assert LOCAL in both
    assert both in say(f"/edit{json.dumps(TRIP)}", language=language).text
    assert both in say("/directions").text.splitlines()[-1]
    assert LOCAL not in say("/show_trip", voice=True).text


def test_one_who_speaks_the_local_language_gets_it_once(say):
    assert say(f"/edit{json.dumps(TRIP)}", language="fi").text.count(LOCAL) == 1


def test_a_street_has_its_sign_where_it_begins(demo, say):
    places = [{"role": "origin", "words": "Helsinki Cathedral"}, {"role": "destination", "words": "Kiasma"}]
    places.insert(1, {"role": "via", "words": "Senate Square"})
    say(f"/edit{json.dumps({'places': places})}", language="en")
    assert "follow Helsinki Senate Square (Senaatintori)" in say("/directions").text
