"""Searches and questions about a place, on the demo city, from right labels and from incomplete ones."""

import pytest

HERE = {"lat": 60.1710, "lon": 24.9410}
TO_THE_MARKET = "<go> walk to [Market Square|to]"


def names(reply):
    return [card["name"] for card in reply["places"]]


@pytest.mark.parametrize(
    ("dish", "language", "instead"),
    [
        ("salmon soup", "en", "Finnish food"),
        ("シナモンロール", "ja", "カフェやパン屋"),
        ("三文鱼汤", "zh", "芬兰菜"),
        ("ombrello", "it", "empori"),
    ],
)
def test_a_dish_that_the_map_cannot_confirm_is_said_to_be_so(mean, dish, language, instead):
    [caveat] = mean(f"<find> [{dish}|what]", language=language, **HERE)["not_honoured"]
    assert dish in caveat and instead in caveat


def test_the_likeliest_kinds_come_first_and_a_kind_needs_no_caveat(mean):
    buns = mean("<find> [cinnamon rolls|what]", **HERE)["places"]
    assert all(card["tags"].get("shop") != "confectionery" for card in buns)
    wine = mean("<find> a [glass of wine|what] near [Musiikkitalo|near]", **HERE)
    assert wine["places"][0]["minutes"] < 8
    assert not mean("<find> [Finnish food|what]", **HERE)["not_honoured"]


def test_one_of_several_cuisines_is_a_record_of_a_diet(mean):
    found = mean("<find> [vegan lunch|what] near [Zucchini|near]", **HERE)
    assert "Zucchini" in names(found) and all("Vegan food" in card["facts"] for card in found["places"])


@pytest.mark.parametrize(
    "line",
    [
        "<find> a [cafe|what], not a [chain|no_filter]",
        "<find> a [local cafe|what]",
        "<find> [個人経営のカフェ|what]",
    ],
)
def test_a_name_with_several_branches_is_a_chain(mean, line):
    found = mean(line, **HERE)
    assert len(names(found)) == 3 and not found["not_honoured"]
    assert not any(name.startswith(("Espresso House", "Robert", "Starbucks")) for name in names(found))


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("<find> a [shop|what] where I can get [water|what]", 3),
        ("<find> [カフェ|what]で[シナモンロール|what]を食べたい", 3),
        ("<find> a [cafe|what] and a [bakery|what]", 4),
    ],
)
def test_two_words_for_one_need_are_one_search(mean, line, count):
    found = mean(line, **HERE)
    assert len(found["places"]) == count and not any("clothes" in c["tags"].values() for c in found["places"])


def test_one_walks_to_a_bike_for_hire(mean):
    found = mean("<go> [bike|mode bike] to [Ateneum|to]", "<find> can I rent a [bike|what]", **HERE)
    assert (found["mode"], found["places"][0]["tags"]["amenity"]) == ("walk", "bicycle_rental")
    assert mean("<pick> the [first|number]", **HERE).trip["mode"] == "walk"


def test_city_bikes_after_a_vain_search_are_what_is_sought(mean):
    found = mean("<find> a [tandem|what]", "<edit> what about [city bikes|mode bike]?", **HERE)
    assert found["places"][0]["tags"]["amenity"] == "bicycle_rental"


def test_a_sunset_is_watched_from_the_shore(mean):
    found = mean("<find> where to [watch the sunset|what]", **HERE)
    assert "The sun sets at 22:4" in found.text
    assert any(card["lat"] > 60.177 for card in found["places"])  # by Kaisaniemi bay, past nearer benches


def test_sights_along_the_route_are_listed(mean):
    found = mean(TO_THE_MARKET, "<find along> what will I pass that's [worth a photo|what]?", **HERE)
    assert found["along_route"] and "Ateneum" in names(found)


def test_without_a_timetable_a_ferry_still_has_its_pier(mean):
    found = mean("<departures> where do I get the [ferry|ride] to [Suomenlinna|to]?", **HERE)
    assert names(found) == ["Kolera-allas"] and "Suomenlinna" in found["not_honoured"][0]


def test_a_stop_for_a_need_is_no_name(mean):
    reply = mean(TO_THE_MARKET, "<edit> she needs a [nappy change|via] first", **HERE)
    assert reply.kind == "route" and "Try toilet" in reply.buttons


@pytest.mark.parametrize(
    "line",
    [
        "<find> a [supermarket|what] when I get there?",
        "<find> will a [supermarket|what] be open then?",
        "<find> a [supermarket|what] close to [the hall|near]",
        "<find> そこから一番近い[スーパー|what]",
        "<find> 到时候有[超市|what]吗",
        "<find> un [supermercato|what] lì vicino",
    ],
)
def test_a_search_by_the_end_of_the_trip_is_for_the_arrival(mean, line):
    found = mean("<go> to [Musiikkitalo|to] by [23:30|arrive]", line, **HERE)
    assert (found["origin"]["name"], found["time"][11:16]) == ("Musiikkitalo", "23:30")
    assert mean("<edit> no, near [me|near here]", **HERE)["time"][11:16] == "11:00"


def test_a_wish_about_streets_goes_to_the_route(mean):
    mean(TO_THE_MARKET, "<find> a [cafe|what]", **HERE)
    assert mean("<edit> somewhere [quiet|want quiet]", **HERE).kind == "places"
    assert mean("<edit> go by the [water|want waterside] instead", **HERE).trip["want"] == ["waterside"]


def test_an_unmarked_name_is_still_what_is_meant(mean):
    mean("<find> a [cafe|what]", **HERE)
    assert names(mean("<ask_place hours> Vabbè. Oodi a che ora chiude?", **HERE)) == ["Oodi"]
    assert mean("<find> a [toilet|what] near Kiasma", **HERE)["origin"]["name"] == "Kiasma"


def test_a_corrected_name_gets_the_same_question(mean):
    mean("<ask_place hours> when does [Kiasma|place] close? has it wifi?")
    again = mean("<edit> I meant [Ateneum|place], not [Kiasma|drop]")
    assert (names(again), again["topics"], again.trip) == (["Ateneum"], ["hours"], None)
    assert "Wi-Fi" in again.text
    assert mean("<ask_place about> what about [Stockmann|place]?")["topics"] == ["hours"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            "<ask_place hours> does [Ateneum|place] have a sauna? And when is it open?",
            ["Sauna: not recorded"],
        ),
        (
            "<ask_place hours> is [Ateneum|place] open on [Monday|when] too?",
            ["Today:", "Monday"],
        ),
        ("<ask_place about> is [Helsinki Cathedral|place] worth going to?", ["sight", "no reviews"]),
        ("<ask_place toilets> is [Ateneum|place] open, any toilet near [it|near there]?", ["from Ateneum:"]),
    ],
)
def test_each_part_of_a_question_is_answered(mean, line, told):
    text = mean(line).text
    assert all(each in text for each in told), text


def test_a_guess_is_owned_up_to_and_not_offered_again(mean):
    first = mean("<go> from [Kamppi|from] to [Ateneum|to]")
    assert first["readings"] == [{"said": "Kamppi", "meant": "Kamppi Chapel"}]
    asked = mean("<edit> I meant [Kamppi shopping centre|place], not the [chapel|drop]")
    assert asked.kind == "question" and not asked.buttons and "about 1 km by 1.7 km" in asked.text


@pytest.mark.parametrize("said", ["Marimekko on Mikonkatu", "ミコンカトゥのマリメッコ"])
def test_a_branch_is_told_by_its_street(demo, said):
    assert demo.places.street_at(demo.places.resolve(said)) == "Mikonkatu"


def test_a_branch_that_is_not_on_that_street_is_a_guess(demo):
    assert demo.places.find("Starbucks on Mikonkatu").guessed


def test_a_diet_outlasts_the_dish(mean):
    found = mean("<find> [ramen|what]", "<edit> any [vegan|filter] ones?", **HERE)
    assert "ramen (vegan)" in found.text and all("Vegan food" in card["facts"] for card in found["places"])
    assert "bakery (kosher)" in mean("<find> a [bakery|what], [kosher|filter]", **HERE).text


@pytest.mark.parametrize(
    ("lines", "tag"),
    [
        (["<edit> dying for a coffee, not [starbucks|no_filter]"], "cafe"),
        (["<find> a [toilet|what]", "<edit> [自転車|mode bike]を借りたい"], "bicycle_rental"),
        (["<find> a [cafe|what]", "<edit> a [library|via] would do"], "library"),
        (["<find> a [Lidl|what]", "<edit> any [other supermarket|filter]"], "supermarket"),
    ],
)
def test_a_thing_among_details_is_searched_for(mean, lines, tag):
    found = mean(*lines, **HERE)
    assert tag in found["places"][0]["tags"].values() and "Lidl”" not in found.text


def test_an_unmarked_condition_is_not_dropped(mean):
    assert "“cheap”" in mean("<find> any cheap [burger|what]?", **HERE)["not_honoured"][0]


def test_two_names_are_both_answered(mean):
    text = mean("<ask_place hours> when do [Ateneum|place] and [Kiasma|place] close?").text
    assert "Ateneum: Open" in text and "Kiasma: Open" in text


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("<go> take me to [Marimekko|to] on [Mikonkatu|to]", "Marimekko"),
        ("<go> [Mikonkatu|to]のマリメッコに行きたい", "Marimekko"),
        ("<ask_place hours> is [Marimekko|place] on [Mikonkatu|place] open?", "Marimekko"),
        ("<ask_place food> キアズマにカフェはありますか", "Kiasma"),
    ],
)
def test_a_name_that_was_marked_in_parts_or_not_at_all(mean, line, name):
    reply = mean(line, **HERE)
    [found] = names(reply)
    assert found.endswith(name) and not (reply.trip and reply.trip["via"])


def test_a_facility_alone_starts_a_search(mean):
    found = mean("<edit> anywhere with a [changing table|filter]?", **HERE)
    assert found["places"] and "next best" in found.text
