"""Replies that read well in each language."""

import pytest

HERE = {"lat": 60.171, "lon": 24.941}


@pytest.mark.parametrize(
    ("language", "said", "echoed"),
    [("fi", "kahvilassa", "”kahvila”"), ("fi", "inva-vessaa", "”esteetön vessa”"), ("en", "loo", "“loo”")],
)
def test_an_inflected_search_is_called_by_its_kind(do, language, said, echoed):
    reply = do({"do": "find", "what": "places", "words": said}, metadata=HERE | {"language": language})
    assert echoed in reply.text


def test_buttons_that_are_alike_all_have_their_numbers(mean):
    titles = list(mean("<find> a [toilet|what]", **HERE).buttons)
    assert [title[:2] for title in titles[:3]] == ["1.", "2.", "3."]


def test_hours_are_told_once(mean):
    assert mean("<ask_place hours> is [Ateneum|place] open?").text == "Ateneum: Open now, 10:00–17:00."


def test_a_walk_in_place_of_a_ride_names_the_city_in_the_visitors_language(mean):
    reply = mean("<go> from [Kiasma|from] to [Ateneum|to] by [tram|ride]", language="ja")
    assert "ヘルシンキ" in reply.text
